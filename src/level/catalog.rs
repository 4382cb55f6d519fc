//! The levels that can be asked for by name: built in, or installed in the data folder.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Format,
    fault::{LevelError, suggest},
    home::Home,
    pack::{MANIFEST, Pack},
};
use crate::files::{self, Folder};

/// The level that `play` opens by default.
pub(crate) const FIRST_LEVEL: &str = "torchlit-halls";
/// The level that `watch` opens by default.
pub(crate) const SHOW_LEVEL: &str = "labyrinth";

/// A level that has been found but not yet read.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// What to call it on the command line: `name`, or `pack/name`.
    pub id: String,
    pub home: Home,
}

/// A group of levels in the browser.
#[derive(Clone, Debug)]
pub(crate) struct Shelf {
    pub title: String,
    pub entries: Vec<Entry>,
    /// Why a pack has no entries.
    pub error: Option<LevelError>,
}

impl Shelf {
    fn loose(title: &str, folders: &[Folder]) -> Self {
        let entries = folders.iter().flat_map(|folder| {
            let names = folder.list().into_iter().filter(|name| Format::of(name).is_some() && !is_hidden(name));
            names.map(move |name| Entry { id: files::stem(&name), home: Home::in_folder(folder, &name) })
        });
        Self { title: title.into(), entries: entries.collect(), error: None }
    }

    pub fn of_pack(folder: Folder) -> Self {
        let path = folder.path_of("".as_ref());
        let id = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        match Pack::open(folder) {
            Ok((pack, _)) => {
                let pack = Arc::new(pack);
                let entry = |file: &String| Entry {
                    id: format!("{id}/{}", files::stem(file.as_ref())),
                    home: Home::in_pack(&pack, file.as_ref()),
                };
                let entries = pack.manifest.levels.iter().map(entry).collect();
                Self { title: pack.manifest.name.clone(), entries, error: None }
            }
            Err(error) => Self { title: id, entries: Vec::new(), error: Some(error) },
        }
    }
}

fn is_hidden(name: &Path) -> bool {
    name.to_string_lossy().starts_with('.')
}

pub(crate) fn user_levels() -> PathBuf {
    files::data_dir().join("levels")
}

pub(crate) fn user_packs() -> PathBuf {
    files::data_dir().join("packs")
}

/// A level that ships with the game.
pub(crate) fn builtin(name: &str) -> Home {
    Home::in_folder(&Folder::Embedded("levels".into()), format!("{name}.toml").as_ref())
}

/// The folder of the campaign, which is an ordinary pack.
pub(crate) fn campaign() -> Folder {
    Folder::Embedded("packs/campaign".into())
}

pub(crate) fn shelves() -> Vec<Shelf> {
    // People drop things at the top of the data folder too, and in the wrong one of its folders.
    let own = [user_levels(), user_packs(), files::data_dir()].map(Folder::Disk);
    let mut shelves =
        vec![Shelf::loose("Built in", &[Folder::Embedded("levels".into())]), Shelf::loose("Your levels", &own)];
    for parent in [Folder::Embedded("packs".into())].iter().chain(&own) {
        let packs = parent.list().into_iter().filter(|name| !is_hidden(name)).map(|name| parent.child(&name));
        shelves.extend(packs.filter(|folder| folder.list().iter().any(|name| name == MANIFEST)).map(Shelf::of_pack));
    }
    // A name that is taken gets its ending, so that every level can be asked for.
    let mut taken = std::collections::HashSet::new();
    for entry in shelves.iter_mut().flat_map(|shelf| &mut shelf.entries) {
        if !taken.insert(entry.id.to_lowercase()) {
            entry.id = format!("{}.{}", entry.id, files::ending(&entry.home.file));
        }
    }
    shelves
}

/// The folder of the pack that a path names, by its folder or its manifest.
pub(crate) fn pack_at(path: &Path) -> Option<Folder> {
    let folder = if path.ends_with(MANIFEST) { files::parent(path) } else { path };
    folder.join(MANIFEST).is_file().then(|| Folder::Disk(folder.to_owned()))
}

pub(crate) fn installed(id: &str) -> Option<Home> {
    shelves().into_iter().flat_map(|shelf| shelf.entries).find(|entry| entry.id == id).map(|entry| entry.home)
}

/// Finds a level by its path or its name. A pack stands for its first level.
pub(crate) fn find(wanted: &Path) -> Result<Home, LevelError> {
    if let Some(folder) = pack_at(wanted) {
        let Shelf { entries, error, .. } = Shelf::of_pack(folder);
        let empty = || LevelError::about(wanted.display(), "the pack has no levels", "");
        return entries.into_iter().next().map(|entry| entry.home).ok_or_else(|| error.unwrap_or_else(empty));
    }
    if wanted.is_file() {
        return Ok(Home::of_file(wanted));
    }
    let name = wanted.to_string_lossy().to_lowercase();
    let entries: Vec<_> = shelves().into_iter().flat_map(|shelf| shelf.entries).collect();
    let by_id = |fits: &dyn Fn(&str) -> bool| entries.iter().find(|entry| fits(&entry.id.to_lowercase()));
    match by_id(&|id| id == name || id == files::slug(&name))
        .or_else(|| by_id(&|id| id.starts_with(&format!("{name}/"))))
    {
        Some(entry) => Ok(entry.home.clone()),
        None if wanted.is_dir() => Err(LevelError::about(
            wanted.display(),
            "this is a folder with no pack.toml",
            "name a level file inside it",
        )),
        None if wanted.extension().is_some() => {
            Err(LevelError::about(wanted.display(), "there is no such file", "check the path"))
        }
        None => Err(LevelError::about(
            wanted.display(),
            "there is no such file or level",
            &suggest(&name, entries.iter().map(|entry| &entry.id)),
        )),
    }
}
