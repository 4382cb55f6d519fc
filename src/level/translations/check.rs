//! Warns of text that would not be shown as its writer meant, in any language.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::{LessonText, Translations, parse_tag};
use crate::{
    language::letters::undrawable,
    level::{
        document::Document,
        fault::Report,
        pack::Manifest,
        placeholders::{Placeholder, words_in_braces},
        settings::Settings,
    },
};

/// A file in a script that no font has would otherwise get a warning for every line.
const MAX_WARNINGS: usize = 20;
/// The most characters that one warning lists.
const MAX_LISTED: usize = 5;

pub(crate) fn level(settings: &Settings, document: &Document, report: &mut Report) {
    let mut checker = Checker { document, report, warnings: 0 };
    checker.letters(&["name"], &settings.name);
    checker.letters(&["description"], &settings.description);
    checker.hint(&["hint"], &settings.hint);
    checker.list(&["hints"], &settings.hints, Checker::hint);
    for (index, agent) in settings.agents.iter().enumerate() {
        checker.letters(&["agents", &index.to_string(), "name"], agent.name.as_deref().unwrap_or_default());
    }
    for (key, tile) in &settings.tiles {
        checker.letters(&["tiles", key, "name"], tile.name.as_deref().unwrap_or_default());
    }

    let own_names: BTreeSet<&str> = settings.own_names().collect();
    for (tag, text) in &settings.translations {
        checker.tag(tag);
        checker.letters(&["translations", tag, "name"], &text.name);
        checker.letters(&["translations", tag, "description"], &text.description);
        checker.hint(&["translations", tag, "hint"], &text.hint);
        checker.names(tag, &text.names, &own_names, "agent or tile");

        let (path, count) = (["translations", tag.as_str(), "hints"], settings.hints.len());
        checker.list(&path, &text.hints, Checker::hint);
        if text.hints.len() > count {
            checker.warn(&path, format!("there are more hints here than the level's {count}"), "remove the rest");
        } else if !text.hints.is_empty() && text.first_hints(count).is_none() {
            let message = format!("not all of the level's {count} hints are here, so these are not shown");
            checker.warn(&path, message, "translate every one");
        }
    }
}

pub(crate) fn pack(manifest: &Manifest, document: &Document, report: &mut Report) {
    let mut checker = Checker { document, report, warnings: 0 };
    checker.letters(&["name"], &manifest.name);
    checker.letters(&["description"], &manifest.description);
    for (index, chapter) in manifest.chapters.iter().enumerate() {
        checker.letters(&["chapters", &index.to_string(), "name"], &chapter.name);
    }

    let chapters: BTreeSet<&str> = manifest.chapters.iter().map(|chapter| chapter.name.as_str()).collect();
    for (tag, text) in &manifest.translations {
        checker.tag(tag);
        checker.letters(&["translations", tag, "name"], &text.name);
        checker.letters(&["translations", tag, "description"], &text.description);
        checker.names(tag, &text.names, &chapters, "chapter");
    }
}

pub(in crate::level) fn lesson(
    title: &str,
    pages: &[&str],
    translations: &Translations<LessonText>,
    document: &Document,
    report: &mut Report,
) {
    let mut checker = Checker { document, report, warnings: 0 };
    checker.letters(&["title"], title);
    for (index, page) in pages.iter().enumerate() {
        checker.letters(&["pages", &index.to_string(), "text"], page);
    }

    for (tag, text) in translations {
        checker.tag(tag);
        checker.letters(&["translations", tag, "title"], &text.title);

        let (path, count) = (["translations", tag.as_str(), "pages"], pages.len());
        checker.list(&path, &text.pages, Checker::letters);
        if text.pages.len() > count {
            checker.warn(&path, format!("there are more pages here than the lesson's {count}"), "remove the rest");
        }
    }
}

/// Each `path` is the keys and indices that lead to a value in the file.
struct Checker<'c, 'd, 'r> {
    document: &'c Document<'d>,
    report: &'c mut Report<'r>,
    warnings: usize,
}

impl Checker<'_, '_, '_> {
    fn tag(&mut self, tag: &str) {
        if parse_tag(tag).is_none() {
            let message = format!("\"{tag}\" is not a language tag, so this translation is never shown");
            self.warn(&["translations", tag], message, "write one such as ko, fr or pt-BR");
        }
    }

    fn names(&mut self, tag: &str, names: &BTreeMap<String, String>, known: &BTreeSet<&str>, kind: &str) {
        for (name, translated) in names {
            let path = ["translations", tag, "names", name.as_str()];
            self.letters(&path, translated);
            if !known.contains(name.as_str()) {
                self.warn(&path, format!("no {kind} has the name \"{name}\""), "spell it exactly as its `name` does");
            }
        }
    }

    fn list(&mut self, path: &[&str], texts: &[String], check: fn(&mut Self, &[&str], &str)) {
        for (index, text) in texts.iter().enumerate() {
            let index = index.to_string();
            let mut path: Vec<&str> = path.to_vec();
            path.push(&index);
            check(self, &path, text);
        }
    }

    fn hint(&mut self, path: &[&str], text: &str) {
        self.letters(path, text);
        let is_known = |word: &&str| Placeholder::VARIANTS.iter().any(|known| known.to_string() == *word);
        for word in words_in_braces(text).filter(|word| !is_known(word)) {
            let known: Vec<String> = Placeholder::VARIANTS.iter().map(|known| known.in_braces()).collect();
            let message = format!("{{{word}}} names no control, so it is shown as it is written");
            self.warn(path, message, &format!("in every language, write one of {}", known.join(", ")));
        }
    }

    fn letters(&mut self, path: &[&str], text: &str) {
        let missing = undrawable(text);
        if missing.is_empty() {
            return;
        }
        // A terminal may lack the character too, so its number goes with it.
        let spell = |letter: &char| format!("{letter} (U+{:04X})", u32::from(*letter));
        let listed: Vec<String> = missing.iter().take(MAX_LISTED).map(spell).collect();
        let more = if missing.len() > MAX_LISTED { " and more" } else { "" };
        let message = format!("these characters cannot be drawn: {}{more}", listed.join(", "));
        self.warn(path, message, "none of the game's fonts has them, so choose others");
    }

    fn warn(&mut self, path: &[&str], message: String, help: &str) {
        if self.warnings < MAX_WARNINGS {
            self.warnings += 1;
            self.report.warn(self.document.span(path), message, help);
        }
    }
}
