//! What is kept from one run to the next: the player's settings and their best results.

mod file;
mod preferences;
mod progress;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};
pub(super) use preferences::{Control, Preferences, key_name};
pub(super) use progress::{Best, Progress};

use super::{Frame, ui::Notice};
use crate::files;

pub(super) fn plugin(app: &mut App) {
    let mut news = Vec::new();
    app.insert_resource(file::load::<Preferences>(&path(SETTINGS), &mut news).unwrap_or_default());
    app.insert_resource(file::load::<Progress>(&path(PROGRESS), &mut news).unwrap_or_default());
    report(&news, &mut app.world_mut().get_resource_or_init());
    let stores = (
        (fill_screen, store_preferences).run_if(resource_changed::<Preferences>),
        store_progress.run_if(resource_changed::<Progress>),
    );
    app.add_systems(Update, stores.in_set(Frame::Draw));
}

const SETTINGS: &str = "settings.toml";
const PROGRESS: &str = "progress.toml";

fn path(name: &str) -> PathBuf {
    files::data_dir().join("save").join(name)
}

fn report(news: &[String], notice: &mut Notice) {
    if !news.is_empty() {
        eprintln!("warning: {}", news.join("\nwarning: "));
        notice.warn(news.join("\n"));
    }
}

fn store_preferences(preferences: Res<Preferences>, mut notice: ResMut<Notice>) {
    if !preferences.is_added() {
        report(&file::update(&path(SETTINGS), |stored: &mut Preferences| stored.clone_from(&preferences)), &mut notice);
    }
}

/// Merges, since another window may have stored a win meanwhile.
fn store_progress(progress: Res<Progress>, mut notice: ResMut<Notice>) {
    if !progress.is_added() {
        report(&file::update(&path(PROGRESS), |stored: &mut Progress| stored.absorb(&progress)), &mut notice);
    }
}

fn fill_screen(preferences: Res<Preferences>, window: Single<&mut Window, With<PrimaryWindow>>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if preferences.full_screen { full } else { WindowMode::Windowed };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
