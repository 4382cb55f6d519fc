//! Other people's files and their known answers, from the folder that `STARHOARD_CORPUS` names.

use std::{fs, path::PathBuf};

use serde_json::json;

use crate::support::{Sandbox, quoted};

fn corpus(path: &str) -> PathBuf {
    fs::canonicalize(std::env::var("STARHOARD_CORPUS").unwrap()).unwrap().join(path)
}

/// The rows below a header, split at tabs.
fn rows(path: &str) -> Vec<Vec<String>> {
    let rows: Vec<Vec<_>> = fs::read_to_string(corpus(path))
        .unwrap()
        .lines()
        .skip(1)
        .map(|line| line.split('\t').map(String::from).collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(corpus(folder)).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|own| own == ending)).collect();
    assert!(!paths.is_empty());
    paths
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs STARHOARD_CORPUS")]
fn pyamaze_mazes_give_the_textbook_counts() {
    for row in rows("pyamaze/expected.tsv") {
        let found = Sandbox::new().json(&format!("solve {}", quoted(&corpus("pyamaze").join(&row[0]))));
        assert_eq!(["cells", "steps", "analysed"].map(|field| found[field].to_string()), row[1..], "{}", row[0]);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs STARHOARD_CORPUS")]
fn micromouse_mazes_give_the_fewest_steps() {
    for row in rows("micromouse/expected.tsv") {
        let ran = Sandbox::new().run(&format!("solve {} --json", quoted(&corpus("micromouse").join(&row[0]))));
        match row[2].as_str() {
            "no goal" => assert!(ran.says(2, &["no goal"]).out.is_empty()),
            "no path" => assert_eq!(ran.says(1, &[]).json()["found"], json!(false)),
            _ => assert_eq!(["cells", "steps"].map(|field| ran.json()[field].to_string()), row[1..], "{}", row[0]),
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs STARHOARD_CORPUS")]
fn moving_ai_maps_open_and_give_the_published_lengths() {
    for map in files("movingai", "map") {
        Sandbox::new().run(&format!("check {}", quoted(&map))).says(0, &[]);
        let Ok(queries) = fs::read_to_string(map.with_added_extension("scen")) else { continue };
        let query: Vec<_> = queries.trim().lines().last().unwrap().split_whitespace().collect();
        for algorithm in ["astar", "jps", "bidirectional"] {
            let ends = format!("--from {},{} --to {},{}", query[4], query[5], query[6], query[7]);
            let found =
                Sandbox::new().json(&format!("solve {} {ends} --moves 8 --algorithm {algorithm}", quoted(&map)));
            assert!(
                (found["cost"].as_f64().unwrap() - query[8].parse::<f64>().unwrap()).abs() < 0.011,
                "{map:?} {algorithm}"
            );
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs STARHOARD_CORPUS")]
fn unmarked_tiled_maps_are_told_what_to_mark_and_open_once_marked() {
    let mut converted = Vec::new();
    for map in [files("tiled", "tmx"), files("tiled/folder", "tmx")].concat() {
        Sandbox::new().run(&format!("solve {}", quoted(&map))).says(2, &["name a layer `walls`"]);
        let marked = fs::read_to_string(&map).unwrap().replace("<layer ", "<layer class=\"walls\" ");
        let name = if map.starts_with(corpus("tiled/folder")) { "folder/a.tmx" } else { "a.tmx" };
        let sandbox = Sandbox::with(name, marked);
        sandbox.write("tilesheet.tsx", fs::read(corpus("tiled/tilesheet.tsx")).unwrap());
        sandbox.run(&format!("convert {name} a.map")).says(0, &[]);
        converted.push(sandbox.read("a.map"));
    }
    assert!(converted.iter().all(|map| map.contains('@')));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs STARHOARD_CORPUS")]
fn jump_points_give_every_published_length() {
    for scenario in files("movingai", "scen") {
        assert_eq!(Sandbox::new().json(&format!("bench {} --algorithm jps", quoted(&scenario)))["wrong"], 0);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs STARHOARD_CORPUS")]
fn multi_agent_scenarios_get_sound_plans() {
    // The rest need more time than a test should take.
    for row in &rows("mapf/expected.tsv")[..3] {
        let (sandbox, scenario) = (Sandbox::new(), corpus("mapf").join(&row[0]));
        let result =
            sandbox.json(&format!("mapf {} --agents {} --seconds 2 --paths a.json", quoted(&scenario), row[1]));
        let trip = |query: &Vec<String>| [4, 6].map(|x| query[x..x + 2].join(",").parse().unwrap());
        let trips: Vec<_> = rows(&format!("mapf/{}", row[0])).iter().take(row[1].parse().unwrap()).map(trip).collect();
        let level = starhoard::level::Level::load(&scenario).unwrap();
        assert_eq!(crate::solid::checked_cost(&sandbox.read("a.json"), &level, &trips), result["sum_of_costs"]);
        assert_eq!(result["lower_bound"].to_string(), row[2]);
    }
}
