//! Pictures follow the language that is asked for, and nothing that a program reads does.

use crate::support::Sandbox;

const SOLVE: &str = "solve detour --seed 1 --image a.svg";

fn has_hangul(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

/// All the text in the picture.
fn words(sandbox: &Sandbox) -> String {
    let svg = sandbox.read("a.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    document.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text()).collect()
}

#[test]
fn a_picture_is_in_korean_while_the_output_stays_as_it_is() {
    let sandbox = Sandbox::new();
    for flags in ["", "--json"] {
        let english = sandbox.run(&format!("{SOLVE} {flags}"));
        assert!(english.code == 0 && !has_hangul(&words(&sandbox)), "{english:?}");
        let korean = sandbox.run(&format!("{SOLVE} {flags} --language ko"));
        assert!(has_hangul(&words(&sandbox)), "{korean:?}");
        assert_eq!((korean.code, korean.out, korean.err), (english.code, english.out, english.err));
    }
}

#[test]
fn a_picture_follows_the_system_unless_a_language_is_named() {
    let sandbox = Sandbox::new();
    for (flags, is_korean) in [("", true), ("--language en", false)] {
        let output = sandbox.command(&format!("{SOLVE} {flags}")).env("LANGUAGE", "fr:ko_KR").output().unwrap();
        assert!(output.status.success() && !has_hangul(&String::from_utf8_lossy(&output.stdout)));
        assert_eq!(has_hangul(&words(&sandbox)), is_korean);
    }
}

#[test]
fn the_data_folder_adds_a_language_and_overrides_a_message() {
    let sandbox = Sandbox::with("data/locales/eo/mine.ftl", "\u{feff}search-open = malfermita\r\nsearch-path = {\r\n");
    sandbox.run(&format!("{SOLVE} --language eo")).says(0, &["warning", "mine.ftl:2: "]);
    let added = words(&sandbox);
    assert!(added.contains("malfermita") && added.contains("closed") && added.contains("path"), "{added}");

    sandbox.write("data/locales/ko/mine.ftl", "search-open = OPEN");
    sandbox.run(&format!("{SOLVE} --language ko")).says(0, &[]);
    assert!(words(&sandbox).contains("OPEN") && has_hangul(&words(&sandbox)));
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let sandbox = Sandbox::with("data/locales/eo/mine.ftl", "language-name = Esperanto");
    for command in ["", "play", "watch", "lab", "edit", "dungeon", "replay a.replay", SOLVE] {
        sandbox.run(&format!("{command} --language xx")).says(2, &["no language `xx`", "en, eo, ko, pt-BR"]);
    }
}

#[test]
fn a_language_before_the_command_is_told_where_to_go() {
    Sandbox::new().run("--language ko watch labyrinth").says(2, &["put --language after the command"]);
}
