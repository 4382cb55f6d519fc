//! The text of a level, a pack or a lesson in other languages. Whatever a language lacks is shown as first written.

pub(super) mod built_in;
pub(super) mod check;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

use super::{
    Level,
    pack::Pack,
    settings::Settings,
    text_limits::{
        MAX_DESCRIPTION_LENGTH, MAX_HINT_LENGTH, MAX_HINT_ON_REQUEST_LENGTH, MAX_HINTS_ON_REQUEST,
        MAX_LESSON_TITLE_LENGTH, MAX_NAME_LENGTH, MAX_PAGE_LENGTH, MAX_PAGES, MAX_SHORT_NAME_LENGTH,
    },
};
use crate::language;

/// The most languages that one file can be translated into.
pub(super) const MAX_LANGUAGES: usize = 50;

/// Each translation under its language tag, as the file spells it.
pub(crate) type Translations<T> = BTreeMap<String, T>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LevelText {
    /// The level's `name` in this language.
    #[schemars(length(max = MAX_NAME_LENGTH))]
    pub name: String,
    /// The level's `description` in this language.
    #[schemars(length(max = MAX_DESCRIPTION_LENGTH))]
    pub description: String,
    /// The level's `hint` in this language. Keep {move} and the like as they are.
    #[schemars(length(max = MAX_HINT_LENGTH))]
    pub hint: String,
    /// All of the level's `hints` in this language, in the same order.
    #[schemars(length(max = MAX_HINTS_ON_REQUEST), inner(length(max = MAX_HINT_ON_REQUEST_LENGTH)))]
    pub hints: Vec<String>,
    /// The names of agents and tiles in this language, each under the `name` that the level gives it.
    #[schemars(extend("additionalProperties" = { "type": "string", "maxLength": MAX_SHORT_NAME_LENGTH }))]
    pub names: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PackText {
    /// The pack's `name` in this language.
    #[schemars(length(max = MAX_NAME_LENGTH))]
    pub name: String,
    /// The pack's `description` in this language.
    #[schemars(length(max = MAX_DESCRIPTION_LENGTH))]
    pub description: String,
    /// The names of chapters in this language, each under the `name` that the pack gives it.
    #[schemars(extend("additionalProperties" = { "type": "string", "maxLength": MAX_NAME_LENGTH }))]
    pub names: BTreeMap<String, String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct LessonText {
    #[schemars(length(max = MAX_LESSON_TITLE_LENGTH))]
    pub title: String,
    #[schemars(length(max = MAX_PAGES), inner(length(max = MAX_PAGE_LENGTH)))]
    pub pages: Vec<String>,
}

/// Takes any letter case, and `_` for `-`.
fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    // The standard keeps longer codes in reserve, so they would let a word such as "korean" pass.
    tag.parse::<LanguageIdentifier>().ok().filter(|tag| !tag.language.is_empty() && tag.language.as_str().len() <= 3)
}

/// The tag itself is nearest, then the bare language, then another country's form of it. Other languages have none.
fn distance(offered: &str, wanted: &LanguageIdentifier) -> Option<u8> {
    let offered = parse_tag(offered)?;
    let has_other_script = offered.script.zip(wanted.script).is_some_and(|(offered, wanted)| offered != wanted);
    if offered.language != wanted.language || has_other_script {
        None
    } else if offered == *wanted {
        Some(0)
    } else if offered.region.is_none() {
        Some(1)
    } else {
        Some(2)
    }
}

/// A part of the translation nearest to `tag` among those that have that part.
fn nearest<'a, T, Part>(all: &'a Translations<T>, tag: &str, part: impl Fn(&'a T) -> Option<Part>) -> Option<Part> {
    let wanted = parse_tag(tag)?;
    let offers = all.iter().filter_map(|(offered, text)| Some((distance(offered, &wanted)?, part(text)?)));
    offers.min_by_key(|(distance, _)| *distance).map(|(_, part)| part)
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

/// One text in the language of `tag`, or else `base`.
pub(super) fn translate<'a, T>(
    base: &'a str,
    all: &'a Translations<T>,
    tag: &str,
    part: impl Fn(&'a T) -> Option<&'a String>,
) -> &'a str {
    nearest(all, tag, |text| part(text).filter(|words| !is_blank(words))).map_or(base, String::as_str)
}

impl LevelText {
    /// Hints build on each other, so they are translated all together or not at all.
    fn first_hints(&self, count: usize) -> Option<&[String]> {
        self.hints.get(..count).filter(|hints| !hints.iter().any(|hint| is_blank(hint)))
    }
}

impl Settings {
    /// The names that the level gives to its agents and its tiles.
    fn own_names(&self) -> impl Iterator<Item = &str> {
        let of_agents = self.agents.iter().filter_map(|agent| agent.name.as_deref());
        of_agents.chain(self.tiles.values().filter_map(|tile| tile.name.as_deref()))
    }

    #[cfg(feature = "gui")]
    fn hints_in(&self, tag: &str) -> &[String] {
        nearest(&self.translations, tag, |text| text.first_hints(self.hints.len())).unwrap_or(self.hints.as_slice())
    }
}

impl Level {
    pub(crate) fn shown_name(&self) -> &str {
        let Settings { name, translations, .. } = &self.settings;
        translate(name, translations, language::current().tag(), |text| Some(&text.name))
    }

    #[cfg(feature = "gui")]
    pub(crate) fn shown_description(&self) -> &str {
        let Settings { description, translations, .. } = &self.settings;
        translate(description, translations, language::current().tag(), |text| Some(&text.description))
    }

    #[cfg(feature = "gui")]
    pub(crate) fn shown_hint(&self) -> &str {
        let Settings { hint, translations, .. } = &self.settings;
        translate(hint, translations, language::current().tag(), |text| Some(&text.hint))
    }

    /// There are as many in every language.
    #[cfg(feature = "gui")]
    pub(crate) fn shown_hints(&self) -> &[String] {
        self.settings.hints_in(language::current().tag())
    }

    /// The name of one of the level's agents or tiles. Any other word comes back as it is.
    #[cfg(feature = "gui")]
    pub(crate) fn shown_word<'a>(&'a self, name: &'a str) -> &'a str {
        translate(name, &self.settings.translations, language::current().tag(), |text| text.names.get(name))
    }
}

impl Pack {
    pub fn shown_name(&self) -> &str {
        let manifest = &self.manifest;
        translate(&manifest.name, &manifest.translations, language::current().tag(), |text| Some(&text.name))
    }

    /// The name of one of the pack's chapters.
    #[cfg(feature = "gui")]
    pub fn shown_word<'a>(&'a self, name: &'a str) -> &'a str {
        translate(name, &self.manifest.translations, language::current().tag(), |text| text.names.get(name))
    }
}

#[cfg(test)]
mod tests;
