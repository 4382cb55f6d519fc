//! The translations that came with the game. Every copy of it has them, so a link only names them.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{LevelText, Translations};
use crate::level::{Level, ReadMode, catalog, save};

/// By the id of their level.
static BUILT_IN: LazyLock<BTreeMap<String, Translations<LevelText>>> = LazyLock::new(|| {
    let read = |entry: catalog::CatalogEntry| {
        let (level, _) = Level::read(&entry.origin, ReadMode::Plain).expect("built-in levels are sound");
        (entry.id, level.settings.translations)
    };
    catalog::built_in_levels().into_iter().map(read).collect()
});

/// For each language tag, the id of the built-in level that has the translation.
pub(crate) type Sources = BTreeMap<String, String>;

/// The level without the translations that are exactly a built-in level's, and where to find those again.
pub(crate) fn leave_out(level: &Level) -> (Level, Sources) {
    let (mut level, mut sources) = (level.clone(), Sources::new());
    level.settings.translations.retain(|tag, text| {
        let source = BUILT_IN.iter().find(|(_, all)| all.get(tag) == Some(&*text));
        sources.extend(source.map(|(id, _)| (tag.clone(), id.clone())));
        source.is_none()
    });
    (level, sources)
}

/// Adds what [`leave_out`] took to the text of a level's file. A source that this release lacks is passed over.
pub(crate) fn restore(level_text: String, sources: &Sources) -> String {
    let found = sources.iter().filter_map(|(tag, id)| Some((tag.clone(), BUILT_IN.get(id)?.get(tag)?.clone())));
    let translations: Translations<LevelText> = found.collect();
    if translations.is_empty() {
        return level_text;
    }
    format!("{level_text}\n{}", save::translation_tables(&translations))
}

#[cfg(feature = "gui")]
impl crate::level::settings::Settings {
    /// Drops the built-in translation of each text that differs from `before`, since it would hide the new words.
    /// Translations that someone typed are theirs to mend.
    pub fn drop_outdated_translations(&mut self, before: &Self) {
        let lost_names: Vec<&str> = before
            .own_names()
            .filter(|name| self.translations.values().any(|text| text.names.contains_key(*name)))
            .filter(|name| !self.own_names().any(|kept| kept == *name))
            .collect();

        for (tag, text) in &mut self.translations {
            let built_in = || BUILT_IN.values().filter_map(|all| all.get(tag));
            if self.name != before.name && built_in().any(|other| other.name == text.name) {
                text.name.clear();
            }
            if self.description != before.description && built_in().any(|other| other.description == text.description) {
                text.description.clear();
            }
            if self.hint != before.hint && built_in().any(|other| other.hint == text.hint) {
                text.hint.clear();
            }
            if self.hints != before.hints && built_in().any(|other| other.hints == text.hints) {
                text.hints.clear();
            }
            for &name in &lost_names {
                if built_in().any(|other| other.names.get(name) == text.names.get(name)) {
                    text.names.remove(name);
                }
            }
        }
    }
}
