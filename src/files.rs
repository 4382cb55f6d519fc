//! Names of files, the embedded assets, and folders that paths cannot escape.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    io::{self, Write},
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use include_dir::{Dir, include_dir};

use crate::storage::STORAGE;

/// The folders of `assets/` that ship inside the binary. A page fetches its sounds once they can be played, and
/// the Hangul font once it has Hangul to draw.
static ASSETS: &[(&str, Dir)] = &[
    ("art", include_dir!("$CARGO_MANIFEST_DIR/assets/art")),
    #[cfg(not(target_family = "wasm"))]
    ("fonts", include_dir!("$CARGO_MANIFEST_DIR/assets/fonts")),
    #[cfg(target_family = "wasm")]
    ("fonts", Dir::new("", LATIN_FONTS)),
    ("lessons", include_dir!("$CARGO_MANIFEST_DIR/assets/lessons")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/assets/levels")),
    ("locales", include_dir!("$CARGO_MANIFEST_DIR/assets/locales")),
    ("packs", include_dir!("$CARGO_MANIFEST_DIR/assets/packs")),
    ("templates", include_dir!("$CARGO_MANIFEST_DIR/assets/templates")),
    #[cfg(all(sound, not(target_family = "wasm")))]
    ("sound", include_dir!("$CARGO_MANIFEST_DIR/assets/sound")),
];

#[cfg(target_family = "wasm")]
const LATIN_FONTS: &[include_dir::DirEntry] = &[
    include_dir::DirEntry::File(include_dir::File::new("text.ttf", include_bytes!("../assets/fonts/text.ttf"))),
    include_dir::DirEntry::File(include_dir::File::new("title.ttf", include_bytes!("../assets/fonts/title.ttf"))),
];

/// The embedded folder that a path under `assets/` starts in, and the rest of the path.
fn split_asset_path(path: &Path) -> Option<(&'static Dir<'static>, &Path)> {
    ASSETS.iter().find_map(|(name, folder)| Some((folder, path.strip_prefix(name).ok()?)))
}

fn asset(path: &Path) -> Option<&'static [u8]> {
    let (folder, rest) = split_asset_path(path)?;
    Some(folder.get_file(rest)?.contents())
}

fn asset_folder(path: &Path) -> Option<&'static Dir<'static>> {
    let (folder, rest) = split_asset_path(path)?;
    if rest.as_os_str().is_empty() { Some(folder) } else { folder.get_dir(rest) }
}

/// A file that ships inside the binary, by its path under `assets/`.
pub fn embedded(path: &str) -> &'static [u8] {
    asset(path.as_ref()).unwrap_or_else(|| panic!("assets/{path} is part of the build"))
}

/// Writes a whole file, or leaves the old one as it was.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    write_with(path, |out| out.write_all(bytes.as_ref()))
}

/// As [`write`], for contents that are made piece by piece.
pub fn write_with<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    let mut result = None;
    STORAGE.write(path, Box::new(|out| fill(out).map(|value| result = Some(value))))?;
    Ok(result.expect("a file that was written was filled"))
}

/// The folder that holds a file, which is `.` for a bare name.
pub fn parent(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file's ending in lower case, without the dot.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A name made safe for use as a file name.
pub fn slug(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    if slug.is_empty() { "untitled".into() } else { slug }
}

/// `path`, or the first of `path-2`, `path-3`… that is not taken.
pub fn unused(path: &Path) -> PathBuf {
    let numbered = (2..).map(|n| path.with_file_name(format!("{}-{n}", stem(path))).with_extension(extension(path)));
    std::iter::once(path.to_owned()).chain(numbered).find(|path| !STORAGE.exists(path)).unwrap_or_default()
}

/// A folder whose files can be read by relative path, and nothing outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Folder {
    /// Under the embedded `assets/`.
    Embedded(PathBuf),
    Stored(PathBuf),
    /// The files that came in a link or a zip. `archive` is the zip's path, or empty.
    InMemory {
        archive: PathBuf,
        files: Arc<BTreeMap<PathBuf, Vec<u8>>>,
    },
}

impl Folder {
    pub fn read(&self, relative: &Path) -> io::Result<Cow<'static, [u8]>> {
        let outside = || io::Error::other("it lies outside the folder");
        match self {
            Self::Embedded(root) => Ok(asset(&root.join(relative)).ok_or(io::ErrorKind::NotFound)?.into()),
            Self::InMemory { files, .. } => {
                let found = files.get(relative).or_else(|| files.get(&within_folder(relative)?));
                Ok(found.ok_or(io::ErrorKind::NotFound)?.clone().into())
            }
            Self::Stored(root) => {
                // First by spelling, so that the answer does not tell what exists out there.
                if leaves_its_folder(relative) {
                    return Err(outside());
                }
                let real = STORAGE.canonical(&root.join(relative))?;
                if real.starts_with(STORAGE.canonical(root)?) {
                    Ok(STORAGE.read(&real)?.into())
                } else {
                    Err(outside())
                }
            }
        }
    }

    /// The names of the files and folders directly inside, sorted.
    pub fn list(&self) -> Vec<PathBuf> {
        let mut names: Vec<PathBuf> = match self {
            Self::Embedded(root) => {
                let entries = asset_folder(root).into_iter().flat_map(Dir::entries);
                entries.filter_map(|entry| Some(entry.path().file_name()?.into())).collect()
            }
            Self::Stored(root) => STORAGE.list(root),
            Self::InMemory { files, .. } => files.keys().cloned().collect(),
        };
        names.sort();
        names
    }

    /// A folder inside it. Files in memory are in none.
    pub fn child(&self, name: &Path) -> Option<Self> {
        match self {
            Self::Embedded(root) => Some(Self::Embedded(root.join(name))),
            Self::Stored(root) => Some(Self::Stored(root.join(name))),
            Self::InMemory { .. } => None,
        }
    }

    /// The path of a file inside, as messages show it.
    pub fn path_of(&self, relative: &Path) -> PathBuf {
        match self {
            Self::Embedded(root) | Self::Stored(root) if root != Path::new(".") => root.join(relative),
            Self::Embedded(_) | Self::Stored(_) => relative.to_owned(),
            Self::InMemory { archive, .. } => archive.join(relative),
        }
    }

    /// A zip has the name of the folder that it unpacks to, so that progress in one counts for the other.
    pub fn name(&self) -> Option<String> {
        let name = match self {
            Self::InMemory { archive, .. } => archive.file_stem()?.to_owned(),
            _ => self.path_of("".as_ref()).file_name()?.to_owned(),
        };
        Some(name.to_string_lossy().into_owned())
    }
}

/// Whether a relative path, by its spelling, leads out of the folder that it starts in.
pub fn leaves_its_folder(relative: &Path) -> bool {
    within_folder(relative).is_none()
}

/// A relative path with no `.` or `..` in it, unless it leads out of the folder that it starts in.
pub fn within_folder(relative: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for part in relative.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            Component::ParentDir | Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(plain)
}
