//! The window's language: the one that was asked for, or else the saved one, or else the system's.

use bevy::prelude::*;

use super::preferences::Preferences;
use crate::{
    app::{
        notice::Notice,
        platform::{self, SetPageLanguage},
        screens::FrameSet,
    },
    language::{self, Language, catalog, tr},
};

/// It needs the preferences. The language is set at once, since later plugins may make text as they are built.
pub fn plugin(app: &mut App) {
    let language = chosen(app.world().resource(), app.world().resource());
    language::set_current(language);
    app.insert_resource(WindowLanguage(language));
    let systems = (follow_choice, report_faults.run_if(resource_changed::<WindowLanguage>));
    app.add_systems(Update, systems.chain().in_set(FrameSet::React));
}

/// The language that the window is in. It changes only when that does, for whatever has to make its text again.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Deref)]
pub(crate) struct WindowLanguage(pub &'static Language);

/// From `--language` or a page's address. It is not saved, and holds until a language is picked in the settings.
#[derive(Resource, Debug, Default)]
pub struct AskedLanguage(pub Option<&'static Language>);

impl AskedLanguage {
    /// It is `None` while the window follows the system, as it does if the saved language's files have gone.
    pub fn or_saved(&self, preferences: &Preferences) -> Option<&'static Language> {
        self.0.or_else(|| language::choose(Some(preferences.language.as_deref()?)).ok())
    }
}

fn chosen(asked: &AskedLanguage, preferences: &Preferences) -> &'static Language {
    asked.or_saved(preferences).unwrap_or_else(catalog::of_system)
}

/// Sets a language in which to tell of any trouble with the preferences themselves.
pub fn start_without_preferences(world: &mut World, warnings: &mut Vec<String>) {
    let in_address = platform::language_in_address();
    let mut asked = world.get_resource_or_init::<AskedLanguage>();
    asked.0 = asked.0.or_else(|| language::choose(Some(in_address.as_deref()?)).ok());
    language::set_current(asked.0.unwrap_or_else(catalog::of_system));
    if let (Some(tag), None) = (in_address, asked.0) {
        warnings.push(tr!("language-unknown", tag = tag, tags = catalog::list_tags()));
    }
}

fn follow_choice(
    (asked, preferences): (Res<AskedLanguage>, Res<Preferences>),
    mut shown: ResMut<WindowLanguage>,
    mut commands: Commands,
) {
    if !asked.is_changed() && !preferences.is_changed() {
        return;
    }
    let language = chosen(&asked, &preferences);
    if shown.set_if_neq(WindowLanguage(language)) {
        language::set_current(language);
    }
    commands.trigger(SetPageLanguage { tag: language.tag(), saved: preferences.language.clone() });
}

fn report_faults(shown: Res<WindowLanguage>, mut notice: ResMut<Notice>) {
    let faults = shown.0.faults();
    if !faults.is_empty() {
        notice.warn(tr!("language-faults", faults = faults.join("\n")));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_that_is_asked_for_comes_before_the_saved_one_and_that_before_the_systems() {
        let tag = |asked: Option<&str>, saved: Option<&str>| {
            let asked = AskedLanguage(asked.map(|tag| language::choose(Some(tag)).unwrap()));
            let preferences: Preferences =
                toml::from_str(&saved.map_or(String::new(), |tag| format!("language = '{tag}'"))).unwrap();
            chosen(&asked, &preferences).tag()
        };
        assert_eq!(tag(Some("ko"), Some("pt-BR")), "ko");
        assert_eq!(tag(None, Some("pt-BR")), "pt-BR");
        assert_eq!(tag(None, Some("eo")), "en");
        assert_eq!(tag(None, None), "en");
    }
}
