//! What the system or the browser has to say about languages. Unit tests hear none of it, and so run alike anywhere.

use std::path::PathBuf;

use super::catalog::FOLDER;
use crate::storage::STORAGE;

/// Where the user's own languages are.
pub(super) fn user_folder() -> Option<PathBuf> {
    if cfg!(test) { None } else { Some(STORAGE.data_dir().join(FOLDER)) }
}

/// The tags of the languages that the user reads, the best first.
pub(super) fn languages() -> Vec<String> {
    if cfg!(test) { Vec::new() } else { preferred_languages() }
}

/// `LANGUAGE` is read here so that it also works on Windows and macOS, whose own settings no variable changes.
#[cfg(not(target_family = "wasm"))]
fn preferred_languages() -> Vec<String> {
    let listed = std::env::var("LANGUAGE").unwrap_or_default();
    listed.split(':').filter(|tag| !tag.is_empty()).map(String::from).chain(sys_locale::get_locales()).collect()
}

#[cfg(target_family = "wasm")]
use page::preferred_languages;

#[cfg(target_family = "wasm")]
mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./page.js")]
    extern "C" {
        #[wasm_bindgen(js_name = browserLanguages)]
        pub fn preferred_languages() -> Vec<String>;
    }
}
