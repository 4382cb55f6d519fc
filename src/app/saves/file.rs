//! Reads and writes a save file without ever writing over one that could not be read.

use std::{io, path::Path};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    files,
    language::tr,
    level::{
        LevelError,
        document::{Document, FORMAT},
        fault::{Report, decode},
    },
    storage::STORAGE,
};

pub trait Saved: Default + Serialize + DeserializeOwned + JsonSchema {}

#[derive(Deserialize)]
struct FormatOnly {
    format: u32,
}

/// What is stored, or a fresh start if nothing sound is. `None` if the file must be left alone.
pub fn load<T: Saved>(path: &Path, warnings: &mut Vec<String>) -> Option<T> {
    let shown = path.display().to_string();
    let mut leave = |warning: String| {
        warnings.push(warning);
        None
    };
    let text = match STORAGE.read(path) {
        Ok(bytes) => decode(&shown, &bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Some(T::default()),
        Err(error) => return leave(tr!("platform-save-left-alone", file = shown, why = error.to_string())),
    };
    if text.as_ref().is_ok_and(|text| toml::from_str(text).is_ok_and(|FormatOnly { format }| format > FORMAT)) {
        return leave(tr!("platform-save-newer", file = shown));
    }
    let damage = match text.and_then(|text| parse(path, &text)) {
        Ok(value) => return Some(value),
        Err(error) => error.brief(),
    };
    let aside = files::unused(&path.with_file_name(format!("{}-damaged.toml", files::stem(path))));
    if let Err(error) = STORAGE.rename(path, &aside) {
        return leave(tr!("platform-save-left-alone", file = shown, why = format!("{damage} ({error})")));
    }
    warnings.push(tr!("platform-save-damaged", file = aside.display().to_string(), damage = damage));
    Some(T::default())
}

fn parse<T: Saved>(path: &Path, text: &str) -> Result<T, LevelError> {
    let mut report = Report::new(path.file_name().unwrap_or_default().display(), text);
    let value = Document::read::<T>(&mut report).map(|(value, _)| value);
    report.finish(value).map(|(value, _)| value)
}

/// Changes what is stored. Gives whatever the user should be told.
pub fn update<T: Saved>(path: &Path, change: impl FnOnce(&mut T)) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(mut stored) = load(path, &mut warnings) {
        change(&mut stored);
        let written = toml::to_string(&stored).map_err(io::Error::other).and_then(|text| files::write(path, text));
        if let Err(error) = written {
            warnings.push(tr!("platform-cannot-save", file = path.display().to_string(), why = error.to_string()));
        }
    }
    warnings
}
