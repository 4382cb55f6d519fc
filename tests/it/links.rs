//! `share`, and links in the place of a level.

use serde_json::json;

use crate::support::{Sandbox, project};

fn share(sandbox: &Sandbox, arguments: &str) -> String {
    let link = sandbox.run(&format!("share {arguments}")).says(0, &[]).out.clone();
    assert_eq!(link.lines().count(), 1);
    format!("'{}'", link.trim())
}

#[test]
fn commands_give_the_same_answers_for_a_link_as_for_its_level() {
    let sandbox = Sandbox::new();
    for level in ["labyrinth", "campaign/09-stolen-key", "frostfall"] {
        let link = share(&sandbox, &format!("{level} --base https://example.org/game/#old"));
        assert!(link.starts_with("'https://example.org/game/#v1="), "{link}");
        for (command, field) in
            [("run {} --ticks 60 --seed 3", "state_hash"), ("solve {} --seed 3", "path"), ("check {}", "faults")]
        {
            let [of_level, of_link] = [level, &link].map(|input| sandbox.json(&command.replace("{}", input)));
            assert_eq!(of_link[field], of_level[field], "{command} {level}");
        }
    }
}

#[test]
fn a_link_carries_the_pictures_of_a_levels_own_tiles() {
    let sender = Sandbox::with("a.toml", "format = 1\nmap = 'Aw$'\ntiles.w = { cost = 4, sprite = 'lava.png' }");
    image::RgbaImage::new(16, 16).save(sender.path("lava.png")).unwrap();
    let link = share(&sender, "a.toml");
    assert_eq!(Sandbox::new().json(&format!("check {link}"))["faults"], json!([]));
}

#[test]
fn a_link_cut_short_is_not_mistaken_for_a_missing_file() {
    let sandbox = Sandbox::new();
    let link = share(&sandbox, "detour");
    sandbox.run(&format!("solve {}'", &link[..link.len() / 2])).says(2, &["cut short"]);
}

#[test]
fn links_of_version_1_still_open() {
    let links = std::fs::read_to_string(project("tests/samples/links-1.jsonl")).unwrap();
    assert!(links.lines().count() >= 3);
    for line in links.lines() {
        let sample: serde_json::Value = line.parse().unwrap();
        let result = Sandbox::new().json(&format!("run {} --ticks 40", sample["link"]));
        assert_eq!((&result["seed"], &result["state_hash"]), (&sample["seed"], &sample["state_hash"]));
    }
}
