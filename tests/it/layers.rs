//! Holds the source to the order of modules that docs/architecture.md draws.

use std::{collections::BTreeSet, fs, path::Path};

use crate::support::project;

/// A folder, and its modules from the lowest layer up. Those in one layer may not use each other.
const LAYERS: [(&str, &[&[&str]]); 4] = [
    (
        "",
        &[
            &["storage", "user_text"],
            &["files"],
            &["language"],
            &["grid"],
            &["search", "generate", "file_watcher", "process_group", "python"],
            &["level", "mapf"],
            &["sim"],
            &["bots", "puzzle", "script"],
            &["replay"],
            &["host"],
            &["launch", "tournament"],
            &["app"],
            &["cli"],
        ],
    ),
    (
        "sim",
        &[
            &["board"],
            &["agents"],
            &["navigation"],
            &["rules"],
            &["setup"],
            &["snapshot", "step"],
            &["scripted_player"],
        ],
    ),
    (
        "app",
        &[
            &["screens"],
            &["requests"],
            &["platform"],
            &["saves"],
            &["links", "time_slice", "ui"],
            &["view"],
            &["editor", "game", "import", "lab", "menus", "script"],
        ],
    ),
    ("app/game", &[&["flow"], &["input"], &["hud"]]),
];

/// The source of a module's files, without tests or comments.
fn sources(path: &Path) -> Vec<(String, String)> {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return Vec::new();
    }
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let Ok(text) = fs::read_to_string(path.with_extension("rs")) else { return Vec::new() };
    let code = text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim().starts_with("//"));
    vec![(path.strip_prefix(project("src")).unwrap().to_string_lossy().replace('\\', "/"), code.collect())]
}

/// Every path that a file names from `crate` or `super`, in full, such as `sim/board/Wall`.
fn paths_used(file: &str, code: &str) -> BTreeSet<String> {
    let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
    let parent = module.rsplit_once('/').unwrap_or_default().0;
    let spaced = code.replace("::", " :: ").replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let tokens = spaced.split(|letter: char| !(letter.is_alphanumeric() || "_:{},".contains(letter)));

    let (mut found, mut groups) = (BTreeSet::new(), Vec::new());
    let (mut path, mut continues) = (None::<String>, false);
    for token in tokens.filter(|token| !token.is_empty()) {
        match token {
            "crate" => path = Some(String::new()),
            "super" => path = Some(format!("/{parent}").trim_end_matches('/').into()),
            "{" => groups.push(path.clone().filter(|_| continues)),
            "," => path = groups.last().cloned().flatten(),
            "}" => path = groups.pop().and(None),
            "::" => {}
            name => {
                path = path.filter(|_| continues).map(|path| format!("{path}/{name}"));
                found.extend(path.iter().map(|path| path[1..].to_owned()));
            }
        }
        continues = matches!(token, "::" | "{" | ",");
    }
    found
}

#[test]
fn each_module_uses_only_the_layers_below_it() {
    let mut faults = Vec::new();
    for (folder, layers) in LAYERS {
        let in_folder = |module: &str| format!("{folder}/{module}").trim_start_matches('/').to_owned();
        for (height, layer) in layers.iter().enumerate() {
            for &module in *layer {
                let out_of_reach = layers[height..].concat().into_iter().filter(|other| *other != module);
                let out_of_reach: BTreeSet<_> = out_of_reach.map(in_folder).collect();
                let files = sources(&project("src").join(in_folder(module)));
                assert!(!files.is_empty(), "there is no module {module}");
                for (file, code) in files {
                    let used = paths_used(&file, &code);
                    faults.extend(used.intersection(&out_of_reach).map(|other| format!("{file} uses {other}")));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn imports_are_followed_through_groups() {
    let used = paths_used("app/ui/art.rs", "use crate::{app::{game::Undo, view}, sim}; use super::theme; f(a, b)");
    assert_eq!(Vec::from_iter(used), ["app", "app/game", "app/game/Undo", "app/ui/theme", "app/view", "sim"]);
}

#[test]
fn grids_searches_and_levels_need_neither_bevy_nor_clap() {
    for module in ["language", "grid", "search", "generate", "level", "mapf"] {
        for (file, code) in sources(&project("src").join(module)) {
            assert!(!code.contains("bevy::") && !code.contains("clap::"), "{file}");
        }
    }
}
