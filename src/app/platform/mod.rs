//! What differs between a desktop and a browser. Screens trigger the events here, and one of the two answers.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod idle;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
use browser as host;
#[cfg(not(target_family = "wasm"))]
use desktop as host;
pub use host::{is_state_logged, language_in_address, local_time, log_state, prepare};

use crate::{language::tr, level::link::SAFE_LENGTH, storage::STORAGE};

/// For the few buttons and words that only one of the two has.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

pub fn plugin(app: &mut App) {
    app.init_resource::<DataFolder>().init_resource::<Device>().add_plugins((idle::plugin, host::plugin));
}

/// What the screen is like.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Device {
    /// Whether a finger is the usual way to point.
    pub has_touch_screen: bool,
    /// The page magnifies a canvas by this much, if one of its full size would be too large for the GPU.
    pub magnification: f32,
}

impl Default for Device {
    fn default() -> Self {
        Self { has_touch_screen: false, magnification: 1.0 }
    }
}

/// Where settings, progress and replays are kept.
#[derive(Resource, Debug)]
pub struct DataFolder(pub PathBuf);

impl Default for DataFolder {
    fn default() -> Self {
        Self(STORAGE.data_dir())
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

/// A page holds a copy of each file that is picked or dropped, but only until it is closed.
pub fn is_temporary(path: &Path) -> bool {
    IS_BROWSER && path.starts_with("opened")
}

fn link_copied(length: usize) -> String {
    if length > SAFE_LENGTH {
        tr!("platform-long-link-copied", length = length, limit = SAFE_LENGTH)
    } else {
        tr!("platform-link-copied").into()
    }
}

/// A file was dropped on the window, or picked.
#[derive(Event, Clone, Debug)]
pub struct FileOpened(pub PathBuf);

/// The page was opened at an address with this fragment, or its address was changed to it.
#[derive(Event, Clone, Debug)]
pub struct LinkOpened(pub String);

/// Puts the address with a fragment on the clipboard, after any words.
#[derive(Event, Clone, Debug)]
pub struct CopyLink {
    pub fragment: String,
    pub words: String,
}

impl CopyLink {
    pub fn bare(fragment: String) -> Self {
        Self { fragment, words: String::new() }
    }
}

/// Shows a browser's file picker.
#[derive(Event, Clone, Copy, Debug)]
pub struct PickFiles;

/// Has a browser save a file among the user's downloads.
#[derive(Event, Clone, Debug)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a desktop's files are on its disk already"))]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Event, Clone, Copy, Debug)]
pub struct SetFullScreen(pub bool);

/// Tells a page the window's language, and the saved choice, which it needs before the game has next loaded.
#[derive(Event, Clone, Debug)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a desktop has no words but the window's"))]
pub struct SetPageLanguage {
    pub tag: &'static str,
    pub saved: Option<String>,
}

/// Plays the file of this name in `assets/sound`.
#[cfg(sound)]
#[derive(Event, Clone, Copy, Debug)]
pub struct PlayClip {
    pub name: &'static str,
    pub gain: f32,
}

#[cfg(sound)]
#[derive(Event, Clone, Copy, Debug)]
pub struct SetMusicGain(pub f32);
