//! What is kept from one run to the next: the player's settings and their best results.

mod file;
pub mod preferences;
pub mod progress;
#[cfg(test)]
mod tests;
mod window_language;

use bevy::prelude::*;

pub(crate) use self::window_language::{AskedLanguage, WindowLanguage};
use self::{preferences::Preferences, progress::Progress};
use super::platform::SetFullScreen;
use crate::{
    app::{notice::Notice, platform::DataFolder, screens::FrameSet},
    user_text::print_stderr,
};

pub fn plugin(app: &mut App) {
    let folder = app.world().resource::<DataFolder>();
    let (settings, progress) = (folder.save_file(SETTINGS), folder.save_file(PROGRESS));
    let mut warnings = Vec::new();
    window_language::start_without_preferences(app.world_mut(), &mut warnings);
    app.insert_resource(file::load::<Preferences>(&settings, &mut warnings).unwrap_or_default());
    app.add_plugins(window_language::plugin);
    app.insert_resource(file::load::<Progress>(&progress, &mut warnings).unwrap_or_default());
    report(&warnings, &mut app.world_mut().get_resource_or_init());
    let stores = (
        (apply_full_screen, store_preferences).run_if(resource_changed::<Preferences>),
        store_progress.run_if(resource_changed::<Progress>),
    );
    app.add_systems(Update, stores.in_set(FrameSet::Draw));
}

const SETTINGS: &str = "settings.toml";
const PROGRESS: &str = "progress.toml";

fn report(warnings: &[String], notice: &mut Notice) {
    if !warnings.is_empty() {
        print_stderr!("warning: {}", warnings.join("\nwarning: "));
        notice.warn(warnings.join("\n"));
    }
}

fn store_preferences(preferences: Res<Preferences>, folder: Res<DataFolder>, mut notice: ResMut<Notice>) {
    if !preferences.is_added() {
        report(
            &file::update(&folder.save_file(SETTINGS), |stored: &mut Preferences| stored.clone_from(&preferences)),
            &mut notice,
        );
    }
}

/// Merges, since another window may have stored a win meanwhile.
fn store_progress(progress: Res<Progress>, folder: Res<DataFolder>, mut notice: ResMut<Notice>) {
    if !progress.is_added() {
        report(
            &file::update(&folder.save_file(PROGRESS), |stored: &mut Progress| stored.merge(&progress)),
            &mut notice,
        );
    }
}

/// A browser can leave full screen by itself, and must not be sent back by a change to another setting.
fn apply_full_screen(preferences: Res<Preferences>, mut applied: Local<bool>, mut commands: Commands) {
    if std::mem::replace(&mut *applied, preferences.full_screen) != preferences.full_screen {
        commands.trigger(SetFullScreen(preferences.full_screen));
    }
}
