//! Recorded wins: the campaign's, and those of anyone's pack.

use crate::support::Sandbox;

#[test]
fn every_campaign_level_replays_to_three_stars_and_takes_thought() {
    let result = Sandbox::new().json("check --campaign --budget 2000");
    assert_eq!((result["wins_verified"].as_u64(), result["faults"].as_array().map(Vec::len)), (Some(40), Some(0)));
}

fn level(moves: &str) -> String {
    format!(
        "format = 1\nstars = {{ two = 5, three = 3 }}\nwin = {{ seed = 1, moves = '{moves}' }}\nmap = 'P..$......A'"
    )
}

#[test]
fn a_recorded_win_that_is_slow_or_no_win_is_an_error() {
    assert_eq!(Sandbox::with("a.toml", level("3r")).json("check a.toml")["wins_verified"], 1);
    Sandbox::with("a.toml", level(". 3r")).run("check a.toml").says(1, &["earns 2 of 3 stars"]);
    Sandbox::with("a.toml", level("2r")).run("check a.toml").says(1, &["has not won"]);
}

#[test]
fn a_packs_fourth_level_must_not_fall_to_a_plain_walk() {
    let sandbox =
        Sandbox::with("p/pack.toml", "format = 1\nname = 'P'\nlevels = ['1.toml', '2.toml', '3.toml', '4.toml']");
    (1..=4).for_each(|number| sandbox.write(&format!("p/{number}.toml"), level("3r")));
    let ran = sandbox.run("check p");
    assert!(ran.says(1, &["4.toml", "simply walking"]).out.starts_with("1 error"));
}
