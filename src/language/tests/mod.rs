//! Choosing a language, and what its messages come to. None of these sets the language of the process.

mod shipped;
mod source;

use std::{fs, thread};

use super::{Language, catalog, choose, current, decimal, in_language, text, tr, user_files::MAX_BYTES};

/// Esperanto, from these files in a data folder.
fn added(files: &[(&str, &[u8])]) -> &'static Language {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("eo")).unwrap();
    for (name, bytes) in files {
        fs::write(data.path().join("eo").join(name), bytes).unwrap();
    }
    let all: &'static [Language] = catalog::discover(Some(data.path())).leak();
    let language = catalog::best_match(&["eo"], all).unwrap();
    // This reads the files while they are still there.
    language.faults();
    language
}

#[test]
fn the_nearest_language_is_chosen() {
    for (asked, tag) in [("ko-KR", "ko"), ("pt", "pt-BR"), ("pt-PT", "pt-BR"), ("pt_br.UTF-8", "pt-BR"), ("C", "en")] {
        assert_eq!(choose(Some(asked)).unwrap().tag(), tag);
    }
    assert_eq!(choose(None).unwrap().tag(), "en");
    assert_eq!(catalog::best_match(&["fr", "?", "ko", "en"], catalog::all()).map(Language::tag), Some("ko"));
    for unknown in ["fr", "", "../ko"] {
        assert!(choose(Some(unknown)).unwrap_err().ends_with("en, ko, pt-BR"));
    }
}

#[test]
fn another_language_holds_only_for_its_closure_and_its_thread() {
    in_language(choose(Some("pt-BR")).unwrap(), || {
        assert_eq!((tr!("menus-back"), decimal(2.5, 2).as_str()), ("Voltar", "2,50"));
        assert_eq!(thread::spawn(|| current().tag()).join().unwrap(), "en");
    });
    assert_eq!((tr!("menus-back"), decimal(2.5, 2).as_str()), ("Back", "2.50"));
}

#[test]
fn numbers_choose_plurals_and_keep_every_digit() {
    assert!(tr!("menus-custom-rules", goal = 25, walls = 1).contains("with 1 wall to"));
    assert!(tr!("menus-custom-rules", goal = 25, walls = 2).contains("with 2 walls to"));
    assert_eq!(tr!("menus-endless-best", round = u64::MAX), format!("best {}", u64::MAX));
}

#[test]
fn english_stands_in_for_what_an_added_language_lacks() {
    let file = "\u{feff}# Esperanto {\r\nmenus-back = Reen{\" \"}\r\nmenus-endless-best =\r\n    plej { $round }\r\n";
    let language = added(&[("a.ftl", file.as_bytes()), ("notes.txt", b"{"), ("._a.ftl", b"\0")]);
    assert_eq!((language.name(), language.faults().len()), ("eo", 0));
    in_language(language, || {
        assert_eq!([tr!("menus-back"), tr!("menus-quit"), text("no-such-id")], ["Reen ", "Quit", "no-such-id"]);
        assert_eq!(tr!("menus-endless-best", round = 3), "plej 3");
    });
}

#[test]
fn a_faulty_message_is_reported_by_its_line_and_the_others_are_kept() {
    let nested = format!("menus-endless-best = {}", "{ $round ->\n*[other] ".repeat(9999));
    let braces = format!("menus-endless-best = {}", "{".repeat(99_999));
    for (faulty, line) in [
        ("menus-endless-best = { $round", 2),
        ("menus-endless-best = { round }", 2),
        ("menus-endless-best = { $ronda }", 2),
        ("menus-endless-best = {\"\\u한\"}", 2),
        ("menus-endless-best =\n    a\n    b }", 4),
        ("menus-endless-best", 2),
        ("한글", 2),
        (braces.as_str(), 2),
        (nested.as_str(), 102),
    ] {
        let language = added(&[("a.ftl", format!("\n{faulty}\n\nmenus-back = Reen\n").as_bytes())]);
        let faults = language.faults();
        assert!(faults.len() == 1 && faults[0].contains(&format!("a.ftl:{line}: ")), "{faulty:.50}: {faults:?}");
        in_language(language, || {
            assert_eq!((tr!("menus-back"), tr!("menus-endless-best", round = 3).as_str()), ("Reen", "best 3"));
        });
    }
}

#[test]
fn a_file_that_is_too_large_or_not_utf_8_is_left_out() {
    let huge = vec![b'\n'; MAX_BYTES];
    let language = added(&[("a.ftl", b"menus-quit = Fini\nmenus-back = \xe9"), ("b.ftl", huge.as_slice())]);
    let faults = language.faults();
    assert!(faults[0].contains("a.ftl:2: this is not UTF-8") && faults[1].contains("limit of 1 MB"), "{faults:?}");
    assert_eq!(in_language(language, || tr!("menus-quit")), "Quit");
}

#[test]
fn a_copy_of_any_shipped_language_is_a_sound_start_for_another() {
    for language in catalog::all() {
        let shipped = catalog::shipped_files(language.tag());
        let files: Vec<_> = shipped.iter().map(|(name, text)| (name.to_str().unwrap(), text.as_bytes())).collect();
        let copy = added(&files);
        assert!(copy.faults().is_empty(), "{:?}", copy.faults());
        assert_eq!(copy.name(), language.name());
    }
}
