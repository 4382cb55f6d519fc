//! What depends on the desktop: whether a window can open, when it sleeps, and where files are kept.

pub mod idle;
pub mod preflight;

use std::path::PathBuf;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<DataFolder>().add_plugins(idle::plugin);
}

/// Where settings, progress and replays are kept.
#[derive(Resource, Debug)]
pub struct DataFolder(pub PathBuf);

impl Default for DataFolder {
    fn default() -> Self {
        Self(crate::files::data_dir())
    }
}

impl DataFolder {
    pub fn save_file(&self, name: &str) -> PathBuf {
        self.0.join("save").join(name)
    }

    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }
}
