//! The levels that can be asked for by name: built in, or installed in the data folder.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Format,
    fault::{LevelError, suggest},
    link::{self, Fragment, LinkError},
    origin::LevelOrigin,
    pack::{MANIFEST, Pack},
    pack_zip,
};
use crate::{
    files::{self, Folder},
    language::tr,
    storage::STORAGE,
};

/// The level that `play` opens by default.
pub(crate) const DEFAULT_PLAY_LEVEL: &str = "torchlit-halls";
/// The level that `watch` opens by default.
pub(crate) const DEFAULT_WATCH_LEVEL: &str = "labyrinth";

/// A level that has been found but not yet read.
#[derive(Clone, Debug)]
pub(crate) struct CatalogEntry {
    /// What to call it on the command line: `name`, or `pack/name`.
    pub id: String,
    pub origin: LevelOrigin,
}

/// A group of levels in the browser.
#[derive(Clone, Debug)]
pub(crate) struct LevelGroup {
    /// In the language that was current when the group was listed.
    pub title: String,
    pub entries: Vec<CatalogEntry>,
    /// Why a pack has no entries.
    pub error: Option<LevelError>,
}

impl LevelGroup {
    /// The level files that lie directly in `folders`, outside any pack.
    fn of_folders(title: &str, folders: &[Folder]) -> Self {
        let mut entries = Vec::new();
        for folder in folders {
            for name in folder.list() {
                // A picture here is more likely a tile's than a maze.
                if Format::of(&name).is_some_and(|format| format != Format::Picture) && !is_hidden(&name) {
                    entries
                        .push(CatalogEntry { id: files::stem(&name), origin: LevelOrigin::in_folder(folder, &name) });
                }
            }
        }
        Self { title: title.into(), entries, error: None }
    }

    /// The pack that a path names, if it names one.
    pub fn at(path: &Path) -> Option<Self> {
        let broken = |error| Self { title: files::stem(path), entries: Vec::new(), error: Some(error) };
        Some(pack_at(path)?.map_or_else(broken, Self::of_pack))
    }

    pub fn of_pack(folder: Folder) -> Self {
        let id = folder.name().unwrap_or_default();
        match Pack::open(folder) {
            Ok((pack, _)) => {
                let pack = Arc::new(pack);
                let entry = |file: &String| CatalogEntry {
                    id: format!("{id}/{}", files::stem(file.as_ref())),
                    origin: LevelOrigin::in_pack(&pack, file.as_ref()),
                };
                let entries = pack.manifest.levels.iter().map(entry).collect();
                Self { title: pack.shown_name().into(), entries, error: None }
            }
            Err(error) => Self { title: id, entries: Vec::new(), error: Some(error) },
        }
    }
}

fn is_hidden(name: &Path) -> bool {
    name.to_string_lossy().starts_with('.')
}

pub(crate) fn user_levels() -> PathBuf {
    STORAGE.data_dir().join("levels")
}

pub(crate) fn user_packs() -> PathBuf {
    STORAGE.data_dir().join("packs")
}

/// A level that ships with the game.
pub(crate) fn builtin(name: &str) -> LevelOrigin {
    LevelOrigin::in_folder(&Folder::Embedded("levels".into()), format!("{name}.toml").as_ref())
}

/// The folder of the campaign, which is an ordinary pack.
pub(crate) fn campaign() -> Folder {
    Folder::Embedded("packs/campaign".into())
}

/// Every level that ships with the game, in a pack or not.
pub(super) fn built_in_levels() -> Vec<CatalogEntry> {
    let packs = Folder::Embedded("packs".into());
    let mut groups = vec![LevelGroup::of_folders("", &[Folder::Embedded("levels".into())])];
    groups.extend(packs.list().iter().filter_map(|name| packs.child(name)).map(LevelGroup::of_pack));
    groups.into_iter().flat_map(|group| group.entries).collect()
}

pub(crate) fn level_groups() -> Vec<LevelGroup> {
    // Users also put files at the top of the data folder, or in the wrong subfolder, so all three are searched.
    let user_folders = [user_levels(), user_packs(), STORAGE.data_dir()].map(Folder::Stored);
    let mut level_groups = vec![
        LevelGroup::of_folders(tr!("levels-built-in"), &[Folder::Embedded("levels".into())]),
        LevelGroup::of_folders(tr!("levels-yours"), &user_folders),
    ];

    for parent in [Folder::Embedded("packs".into())].iter().chain(&user_folders) {
        for name in parent.list().into_iter().filter(|name| !is_hidden(name)) {
            if let Some(folder) = parent.child(&name)
                && folder.list().iter().any(|file| file == MANIFEST)
            {
                level_groups.push(LevelGroup::of_pack(folder));
            } else if matches!(parent, Folder::Stored(_)) && pack_zip::is_zip(&parent.path_of(&name)) {
                level_groups.extend(LevelGroup::at(&parent.path_of(&name)));
            }
        }
    }

    // A duplicate id gets its file extension added, so that every level can be asked for by name.
    let mut taken = HashSet::new();
    for entry in level_groups.iter_mut().flat_map(|group| &mut group.entries) {
        if !taken.insert(entry.id.to_lowercase()) {
            entry.id = format!("{}.{}", entry.id, files::extension(&entry.origin.file));
        }
    }
    level_groups
}

/// The folder of the pack that a path names, by its folder, its manifest or its zip.
pub(crate) fn pack_at(path: &Path) -> Option<Result<Folder, LevelError>> {
    let folder = if path.ends_with(MANIFEST) { files::parent(path) } else { path };
    if pack_zip::is_zip(folder) {
        return Some(pack_zip::open(folder));
    }
    STORAGE.is_file(&folder.join(MANIFEST)).then(|| Ok(Folder::Stored(folder.to_owned())))
}

pub(crate) fn installed(id: &str) -> Option<LevelOrigin> {
    level_groups().into_iter().flat_map(|group| group.entries).find(|entry| entry.id == id).map(|entry| entry.origin)
}

/// Finds a level by its path, its name or a link. A pack stands for its first level.
pub(crate) fn find(wanted: &Path) -> Result<LevelOrigin, LevelError> {
    if let Some(LevelGroup { entries, error, .. }) = LevelGroup::at(wanted) {
        return match entries.into_iter().next() {
            Some(first) => Ok(first.origin),
            None => Err(error.unwrap_or_else(|| LevelError::about(wanted.display(), "the pack has no levels", ""))),
        };
    }
    if STORAGE.is_file(wanted) {
        return Ok(LevelOrigin::of_file(wanted));
    }
    if let Some(zip) = wanted.ancestors().find(|folder| pack_zip::is_zip(folder)) {
        let (pack, _) = Pack::open(pack_zip::open(zip)?)?;
        return Ok(LevelOrigin::in_pack(&Arc::new(pack), wanted.strip_prefix(zip).unwrap_or(wanted)));
    }
    if let Some(fragment) = Fragment::of(&wanted.to_string_lossy()) {
        return follow_link(fragment);
    }
    named(wanted)
}

pub(crate) fn follow_link(fragment: Result<Fragment, LinkError>) -> Result<LevelOrigin, LevelError> {
    let about_link = |error: LinkError| LevelError::about(tr!("levels-link"), error.to_string(), "");
    match fragment.map_err(about_link)? {
        Fragment::Packed { version, data } => link::unpack(version, data).map_err(about_link),
        Fragment::Play(name) | Fragment::Watch(name) | Fragment::Lab(name) => {
            named(name.replace("%20", " ").replace("%2F", "/").as_ref())
        }
        Fragment::Daily(_) => {
            Err(LevelError::about("link", "this names a daily puzzle", "`starhoard daily --date` writes it as a level"))
        }
        Fragment::Lesson(_) => Err(LevelError::about("link", "this is a lesson, not a level", "open it in a browser")),
    }
}

fn named(wanted: &Path) -> Result<LevelOrigin, LevelError> {
    let name = wanted.to_string_lossy().to_lowercase();
    let entries: Vec<CatalogEntry> = level_groups().into_iter().flat_map(|group| group.entries).collect();
    if let Some(entry) = entry_named(&entries, &name) {
        return Ok(entry.origin.clone());
    }

    let error = if STORAGE.exists(wanted) {
        LevelError::about(wanted.display(), "this is a folder with no pack.toml", "name a level file inside it")
    } else if wanted.extension().is_some() {
        LevelError::about(wanted.display(), "there is no such file", "check the path")
    } else {
        let help = suggest(&name, entries.iter().map(|entry| &entry.id));
        LevelError::about(wanted.display(), "there is no such file or level", &help)
    };
    Err(error)
}

/// The level with this lowercase name, or else the first level of the pack with that name.
fn entry_named<'a>(entries: &'a [CatalogEntry], name: &str) -> Option<&'a CatalogEntry> {
    let slug = files::slug(name);
    let level = entries.iter().find(|entry| {
        let id = entry.id.to_lowercase();
        id == name || id == slug
    });
    level.or_else(|| {
        let pack_prefix = format!("{name}/");
        entries.iter().find(|entry| entry.id.to_lowercase().starts_with(&pack_prefix))
    })
}
