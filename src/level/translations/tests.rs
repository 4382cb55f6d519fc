use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

use super::*;
use crate::{
    files::Folder,
    level::{
        ReadMode, catalog,
        fault::Fault,
        lesson::Lesson,
        link::{self, LinkSetup},
        origin::LevelOrigin,
        save,
    },
};

const SHIPPED_TAGS: [&str; 2] = ["pt-BR", "ko"];

const TYPED: &str = r#"format = 1
name = "Cellar"
description = "Damp."
hints = ["One.", "Two."]
map = "P.w$"

[tiles.w]
name = "Pond"

[translations.pt]
name = "Cave"
description = "Húmida."
hints = ["Um.", "Dois."]

# From a friend.
[translations.pt_br]
name = "Porão"
names = { Pond = "Lago" }

[translations.KO]
name = "지하실"
hints = ["하나.", "둘."]
"#;

fn typed_level() -> Level {
    Level::from_toml(TYPED).unwrap()
}

fn name_in<'a>(level: &'a Level, tag: &str) -> &'a str {
    translate(level.name(), &level.settings.translations, tag, |text| Some(&text.name))
}

fn folder_with(file: &str, text: &str) -> Folder {
    let files = BTreeMap::from([(PathBuf::from(file), text.as_bytes().to_vec())]);
    Folder::InMemory { archive: PathBuf::new(), files: Arc::new(files) }
}

fn origin_of(file: &str, text: &str) -> LevelOrigin {
    LevelOrigin::in_folder(&folder_with(file, text), file.as_ref())
}

fn level_faults(text: &str) -> Vec<Fault> {
    let read = Level::read(&origin_of("a.toml", text), ReadMode::Check { brains: &[] });
    read.map_or_else(|error| error.0, |(_, faults)| faults)
}

#[track_caller]
fn assert_reports(faults: &[Fault], line: usize, words: &str) {
    assert!(faults.iter().any(|fault| fault.line == Some(line) && fault.message.contains(words)), "{faults:#?}");
}

fn through_link(level: &Level) -> Level {
    Level::load(link::pack(level, LinkSetup::default()).unwrap()).unwrap()
}

#[test]
fn tags_match_as_people_type_them() {
    let level = typed_level();
    let cases = [("pt-BR", "Porão"), ("pt", "Cave"), ("pt-PT", "Cave"), ("ko-KR", "지하실"), ("en", "Cellar")];
    for (tag, name) in cases {
        assert_eq!(name_in(&level, tag), name, "{tag}");
    }
}

#[test]
fn another_country_will_do_but_another_script_will_not() {
    let distance_to = |offered: &str, wanted: &str| distance(offered, &parse_tag(wanted).unwrap());
    assert_eq!(distance_to("pt-PT", "pt-BR"), Some(2));
    assert_eq!(distance_to("sr-Latn", "sr-Cyrl"), None);
    for word in ["", "korean", "português", "und", "pt BR"] {
        assert_eq!(parse_tag(word), None, "{word}");
    }
}

#[test]
fn what_a_translation_lacks_comes_from_the_bare_language_and_then_the_base() {
    let Settings { description, translations, .. } = typed_level().settings;
    for (tag, expected) in [("pt-BR", "Húmida."), ("ko", "Damp.")] {
        assert_eq!(translate(&description, &translations, tag, |text| Some(&text.description)), expected);
    }
    for (tag, expected) in [("pt-BR", "Lago"), ("ko", "Pond")] {
        assert_eq!(translate("Pond", &translations, tag, |text| text.names.get("Pond")), expected);
    }
}

#[cfg(feature = "gui")]
#[test]
fn every_language_has_as_many_hints_as_the_base() {
    let mut settings = typed_level().settings;
    assert_eq!(settings.hints_in("pt-BR"), ["Um.", "Dois."]);
    settings.hints.push("Three.".into());
    assert_eq!(settings.hints_in("pt-BR"), ["One.", "Two.", "Three."]);
    settings.hints.truncate(1);
    assert_eq!(settings.hints_in("pt-BR"), ["Um."]);
}

#[test]
fn saving_keeps_translations_and_their_comments() {
    let level = typed_level();
    assert_eq!(save::to_toml(&level, TYPED), TYPED);
    assert_eq!(Level::from_toml(&save::to_toml(&level, "")).unwrap(), level);
}

#[test]
fn saving_removes_the_languages_and_names_that_are_gone() {
    let mut level = typed_level();
    level.settings.translations.remove("KO");
    level.settings.translations.get_mut("pt_br").unwrap().names.clear();
    assert_eq!(Level::from_toml(&save::to_toml(&level, TYPED)).unwrap(), level);

    level.settings.translations.clear();
    assert!(!save::to_toml(&level, "").contains("translations"));
}

#[test]
fn a_link_carries_the_senders_own_translations_and_only_names_the_built_in_ones() {
    assert_eq!(through_link(&typed_level()), typed_level());

    let mut level = Level::builtin("detour");
    assert!(built_in::leave_out(&level).0.settings.translations.is_empty());
    assert_eq!(through_link(&through_link(&level)), level);

    level.settings.translations.get_mut("ko").unwrap().name = "진흙길".into();
    level.settings.translations.insert("fr".into(), LevelText { name: "Détour".into(), ..LevelText::default() });
    assert_eq!(Vec::from_iter(built_in::leave_out(&level).1.into_keys()), ["pt-BR"]);
    assert_eq!(through_link(&level), level);

    level.settings.translations.clear();
    assert_eq!(through_link(&level), level);
}

#[test]
fn a_link_that_names_an_unknown_source_opens_without_it() {
    let sources = built_in::Sources::from([("ko".into(), "gone".into()), ("fr".into(), "detour".into())]);
    assert_eq!(built_in::restore(TYPED.into(), &sources), TYPED);
}

#[cfg(feature = "gui")]
#[test]
fn new_words_drop_the_built_in_translation_of_the_old_ones_but_not_a_typed_one() {
    for (mut level, expected) in [(Level::builtin("detour"), "Mine"), (typed_level(), "지하실")] {
        let before = level.settings.clone();
        level.settings.name = "Mine".into();
        level.settings.drop_outdated_translations(&before);
        assert_eq!(name_in(&level, "ko"), expected);
        assert!(level.settings.translations.values().any(|text| !text.description.is_empty()));
    }
}

#[test]
fn check_says_where_a_levels_text_would_not_be_shown() {
    let faults = level_faults(
        "format = 1\nname = '\u{10a00}'\nhints = ['a', 'b']\nmap = 'P.$'\n[translations.korean]\nhints = ['a']\n\
         [translations.fr]\nhints = ['a', 'b', 'c']\nnames = { Nobody = 'Personne' }\nhint = '\u{10a10}'",
    );
    assert_reports(&faults, 2, "U+10A00");
    assert_reports(&faults, 5, "not a language tag");
    assert_reports(&faults, 6, "not all of the level's 2 hints");
    assert_reports(&faults, 8, "more hints");
    assert_reports(&faults, 9, "no agent or tile");
    assert_reports(&faults, 10, "U+10A10");
}

#[test]
fn check_names_a_misspelt_control_in_any_hint_and_lets_other_braces_be() {
    let faults = level_faults(
        "format = 1\nhint = '{move} {1, 2} {} {'\nhints = ['{Wall}']\nmap = 'P.$'\n\
         [translations.pt]\nhint = 'Ande com {mover}'\nhints = ['{wall} ou { undo }']",
    );
    assert_reports(&faults, 3, "{Wall} names no control");
    assert_reports(&faults, 6, "{mover} names no control");
    assert_reports(&faults, 7, "{ undo } names no control");
    assert_eq!(faults.len(), 3, "{faults:#?}");
}

#[test]
fn check_says_where_a_packs_or_a_lessons_text_would_not_be_shown() {
    let manifest = "format = 1\nname = 'a'\nlevels = []\n[translations.fr]\nname = '\u{10a00}'\nnames = { A = 'b' }";
    let (_, faults) = Pack::open(folder_with("pack.toml", manifest)).unwrap();
    assert_reports(&faults, 5, "cannot be drawn");
    assert_reports(&faults, 6, "no chapter");

    let lesson =
        "format = 1\ntitle = 'a'\nmap = 'S.G'\n[[pages]]\ntext = '\u{10a00}'\n[translations.fr]\npages = ['a', 'b']";
    let (_, faults) = Lesson::read(&origin_of("a.lesson.toml", lesson)).unwrap();
    assert_reports(&faults, 5, "cannot be drawn");
    assert_reports(&faults, 7, "more pages");
}

#[test]
fn translations_are_limited_in_length_and_in_number() {
    let long = "a".repeat(81);
    let faults = level_faults(&format!("map = 'P$'\n[translations.fr]\nname = '{long}'\nnames.a = '{long}'"));
    assert_reports(&faults, 3, "from 0 to 80");
    assert_reports(&faults, 4, "from 0 to 40");

    let tables: Vec<String> = (0..=MAX_LANGUAGES).map(|number| format!("es-{number:03} = {{}}")).collect();
    let faults = level_faults(&format!("map = 'P$'\n[translations]\n{}", tables.join("\n")));
    assert_reports(&faults, 2, &format!("from 0 to {MAX_LANGUAGES}"));
}

/// The words in braces, such as `move`, in order of the alphabet.
fn placeholders(text: &str) -> Vec<&str> {
    let mut found: Vec<&str> = text.split(['{', '}']).skip(1).step_by(2).collect();
    found.sort_unstable();
    found
}

#[track_caller]
fn assert_translates(base: &str, translated: &str) {
    assert_eq!(is_blank(translated), is_blank(base), "{base}");
    assert_eq!(placeholders(translated), placeholders(base), "{base}");
}

#[test]
fn every_built_in_level_is_wholly_translated_and_can_be_drawn() {
    for entry in catalog::built_in_levels() {
        let settings = Level::read(&entry.origin, ReadMode::Plain).unwrap().0.settings;
        let mut shown = vec![&settings.name, &settings.description, &settings.hint];
        shown.extend(&settings.hints);
        let own_names: BTreeSet<&str> = settings.own_names().collect();

        for tag in SHIPPED_TAGS {
            let text = settings.translations.get(tag).unwrap_or_else(|| panic!("{} has no {tag}", entry.id));
            let mut translated = vec![&text.name, &text.description, &text.hint];
            translated.extend(&text.hints);
            assert_eq!(translated.len(), shown.len(), "{} in {tag}", entry.id);
            for (base, translated) in shown.iter().zip(&translated) {
                assert_translates(base, translated);
            }
            assert!(text.names.keys().eq(own_names.iter()), "{} in {tag}", entry.id);
            for words in translated.into_iter().chain(text.names.values()).chain(shown.iter().copied()) {
                assert!(language::letters::undrawable(words).is_empty(), "{words}");
            }
        }
    }
}

#[test]
fn every_built_in_pack_is_wholly_translated_and_can_be_drawn() {
    let packs = Folder::Embedded("packs".into());
    for name in packs.list() {
        let (Pack { manifest, .. }, faults) = Pack::open(packs.child(&name).unwrap()).unwrap();
        assert!(faults.is_empty(), "{faults:#?}");
        for tag in SHIPPED_TAGS {
            let text = &manifest.translations[tag];
            assert_translates(&manifest.name, &text.name);
            assert_translates(&manifest.description, &text.description);
            for chapter in &manifest.chapters {
                assert_translates(&chapter.name, &text.names[&chapter.name]);
            }
        }
    }
}

#[test]
fn every_built_in_lesson_is_wholly_translated_and_can_be_drawn() {
    let lessons = Folder::Embedded("lessons".into());
    for name in lessons.list() {
        let (lesson, faults) = Lesson::read(&LevelOrigin::in_folder(&lessons, &name)).unwrap();
        assert!(faults.is_empty(), "{faults:#?}");
        for tag in SHIPPED_TAGS {
            assert_translates(lesson.level.name(), &lesson.level.settings.translations[tag].name);
            for page in &lesson.pages {
                assert_translates(&page.text, &page.translations[tag]);
            }
        }
    }
}

#[test]
fn the_sample_of_translated_files_still_opens() {
    let sample = Folder::Stored(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/v1/translated").into());
    let origin = |file: &str| LevelOrigin::in_folder(&sample, file.as_ref());

    let (level, _) = Level::read(&origin("level.toml"), ReadMode::Plain).unwrap();
    assert_eq!((name_in(&level, "pt-BR"), name_in(&level, "ko")), ("Exemplo", "예제"));
    let (lesson, faults) = Lesson::read(&origin("first.lesson.toml")).unwrap();
    assert_eq!((name_in(&lesson.level, "ko"), faults), ("예제 강의", Vec::new()));
    let (pack, faults) = Pack::open(sample.clone()).unwrap();
    assert_eq!((pack.manifest.translations["ko"].names["One"].as_str(), faults), ("하나", Vec::new()));
}
