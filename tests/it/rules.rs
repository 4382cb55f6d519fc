//! Cases in which a rule once went wrong, through `run`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Sandbox, project, quoted};

fn run(level: &str, flags: &str) -> Value {
    let level = quoted(&project(&format!("tests/samples/rules/{level}.toml")));
    Sandbox::new().json(&format!("run {level} {flags}"))
}

fn scores(result: &Value) -> Vec<u64> {
    result["agents"].as_array().unwrap().iter().map(|agent| agent["score"].as_u64().unwrap()).collect()
}

#[test]
fn a_player_on_a_plate_that_no_route_needs_holds_nobody_up() {
    let result = run("plate", &format!("--seed 1 --ticks 100 --moves {}", "rl".repeat(40)));
    assert_eq!((&result["ticks"], scores(&result)), (&json!(29), vec![1, 1, 0]));
}

#[test]
fn one_key_opens_doors_for_one_agent_and_either_may_get_it() {
    let outcomes: BTreeSet<_> = (0..12).map(|seed| scores(&run("key", &format!("--seed {seed} --ticks 60")))).collect();
    assert_eq!(outcomes, [vec![0, 2], vec![2, 0]].into());
}

#[test]
fn treasure_keeps_coming_when_one_is_out_of_reach() {
    assert!(run("spawn", "--seed 1 --ticks 100")["collected"].as_u64().unwrap() > 0);
}

/// The orders are those that the first release records.
#[test]
fn in_the_first_tick_a_hunter_yields_to_what_a_bot_has_claimed() {
    let agents = "agents = [{ brain = 'treasure' }, { brain = 'hunter' }]";
    let sandbox = Sandbox::with(
        "a.toml",
        format!("format = 1\nmap = '''\n$#.$.P\n.1#.$.\n.A1$..\n.#$A..'''\nturn_based = true\n{agents}"),
    );
    sandbox.json("run a.toml --seed 397 --ticks 1 --moves l --record a.replay");
    assert_eq!(sandbox.lines("a.replay")[2]["orders"], "0u1l2l");
}
