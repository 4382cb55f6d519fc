//! Makes a new pack from levels.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    Level,
    document::FORMAT,
    pack::{MANIFEST, Manifest, SHEETS},
    save,
};
use crate::{files, storage::STORAGE};

/// Writes a new pack under `parent`, with the pictures that its levels use, and returns its folder.
pub(crate) fn write_pack(parent: &Path, name: &str, levels: &[Level]) -> io::Result<PathBuf> {
    let destination = files::unused(&parent.join(files::slug(name)));

    // The pack is written in a hidden folder and then moved, so that a failure leaves no half-made pack.
    let hidden = files::unused(&parent.join(".new-pack"));
    let written = write_files(&hidden, name, levels).and_then(|()| STORAGE.rename(&hidden, &destination));
    if written.is_err() {
        // The first error is the one to report.
        let _ = STORAGE.remove(&hidden);
    }
    written.map(|()| destination)
}

fn write_files(folder: &Path, name: &str, levels: &[Level]) -> io::Result<()> {
    // The palette and the sheets come from the first level that is already in a pack.
    let source_pack = levels.iter().find_map(|level| level.origin.pack.as_ref());
    if let Some(pack) = source_pack {
        for (sheet, _) in SHEETS {
            if let Ok(png) = pack.folder.read(sheet.as_ref()) {
                files::write(&folder.join(sheet), png)?;
            }
        }
    }

    let mut manifest = Manifest {
        format: FORMAT,
        name: name.into(),
        description: String::new(),
        levels: Vec::new(),
        palette: source_pack.and_then(|pack| pack.manifest.palette.clone()),
        chapters: Vec::new(),
        translations: Default::default(),
    };
    for level in levels {
        manifest.levels.push(copy_level(level, folder)?);
    }
    let manifest_text = toml::to_string_pretty(&manifest).map_err(io::Error::other)?;
    files::write(&folder.join(MANIFEST), manifest_text)
}

/// Writes a level and its tiles' pictures into a pack's folder, and returns the level's path in the pack.
fn copy_level(level: &Level, folder: &Path) -> io::Result<String> {
    let relative = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/");

    let mut level = level.clone();
    for tile in level.settings.tiles.values_mut() {
        if let (Some(sprite), Some(source)) = (tile.sprite_file(), &level.origin.folder) {
            let file_name = format!("tile-{}.png", files::slug(&files::stem(sprite.as_ref())));
            let copy = files::unused(&folder.join("art").join(file_name));
            files::write(&copy, source.read(sprite.as_ref())?)?;
            tile.sprite = Some(relative(&copy));
        }
    }

    let file_name = format!("{}.toml", files::slug(level.name()));
    let path = files::unused(&folder.join("levels").join(file_name));
    files::write(&path, save::to_toml(&level, &level.typed_text()))?;
    Ok(relative(&path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{ReadMode, catalog};

    #[test]
    fn a_new_pack_holds_its_levels_and_their_pictures() {
        let folder = tempfile::tempdir().unwrap();
        let levels = ["frostfall", "detour", "detour"].map(|name| Level::load(name).unwrap());
        let root = write_pack(folder.path(), "Été", &levels).unwrap();
        let group = catalog::LevelGroup::of_pack(files::Folder::Stored(root));
        assert_eq!((group.title.as_str(), group.entries.len()), ("Été", 3));
        for (entry, original) in group.entries.iter().zip(&levels) {
            let (level, faults) = Level::read(&entry.origin, ReadMode::Plain).unwrap();
            assert_eq!((level.grid(), faults), (original.grid(), Vec::new()));
        }
    }
}
