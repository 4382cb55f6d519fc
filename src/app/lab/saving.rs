//! Saves the lab's board as a level.

use bevy::prelude::*;

use super::{Lab, experiment::Experiment};
use crate::{
    app::{
        notice::Notice,
        platform::{DataFolder, Download, IS_BROWSER},
    },
    files,
    language::tr,
    level::save::{copy_pictures, to_toml},
    storage::STORAGE,
};

pub fn plugin(app: &mut App) {
    app.add_observer(save_board);
}

#[derive(Event, Clone, Copy, Debug)]
pub struct SaveBoard;

/// The file that the lab last wrote, and what it wrote there.
#[derive(Debug)]
pub struct SavedBoard {
    path: std::path::PathBuf,
    text: String,
}

fn save_board(
    _: On<SaveBoard>,
    (mut lab, experiment, data): (ResMut<Lab>, Res<Experiment>, Res<DataFolder>),
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let level = experiment.to_level();
    let (name, text) = (files::slug(level.name()) + ".toml", to_toml(&level, ""));
    // Only a file that still holds the lab's last save is replaced.
    let is_own = |saved: &&SavedBoard| STORAGE.read(&saved.path).is_ok_and(|bytes| bytes == saved.text.as_bytes());
    let path = match lab.saved.as_ref().filter(is_own) {
        Some(saved) => saved.path.clone(),
        None => files::unused(&data.0.join("levels").join(&name)),
    };
    if IS_BROWSER {
        commands.trigger(Download { name, bytes: text.clone().into_bytes() });
    }

    match copy_pictures(&level, &path).and_then(|()| files::write(&path, &text)) {
        Ok(()) if IS_BROWSER => notice.tell(tr!("lab-saved-and-downloaded")),
        Ok(()) => notice.tell_at_length(tr!("lab-saved-as", path = path.display().to_string())),
        Err(error) => {
            return notice.warn(tr!("lab-cannot-save", path = path.display().to_string(), error = error.to_string()));
        }
    }
    lab.saved = Some(SavedBoard { path, text });
}
