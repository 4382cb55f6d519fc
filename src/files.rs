//! The file system: bounded reads, atomic writes, and folders that cannot be escaped.

use std::{
    borrow::Cow,
    fs,
    io::{self, Write},
    path::{Component, Path, PathBuf},
};

use include_dir::{Dir, include_dir};

/// Room for the largest board in the wordiest format.
const MAX_FILE_BYTES: u64 = 512 << 20;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Where the user's levels, packs and replays live.
pub fn data_dir() -> PathBuf {
    let usual = || directories::ProjectDirs::from("", "", "starhoard").map(|dirs| dirs.data_dir().to_owned());
    std::env::var_os("STARHOARD_DATA").map(PathBuf::from).or_else(usual).unwrap_or_else(|| "starhoard-data".into())
}

/// A file that ships inside the binary, by its path under `assets/`.
pub fn embedded(path: &str) -> &'static [u8] {
    ASSETS.get_file(path).unwrap_or_else(|| panic!("assets/{path} is part of the build")).contents()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let about = fs::metadata(path)?;
    if !about.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    if about.len() > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is over the limit of {} MB", MAX_FILE_BYTES >> 20)));
    }
    fs::read(path)
}

/// Writes a whole file, or leaves the old one as it was.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    write_with(path, |out| out.write_all(bytes.as_ref()))
}

/// As [`write`], for contents that are made piece by piece.
pub fn write_with<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    // Through a link, so that the link survives.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, never replaced.
        return fill(&mut fs::File::create(&path)?);
    }
    let folder = parent(&path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    let mut out = io::BufWriter::new(draft.as_file_mut());
    let result = fill(&mut out)?;
    out.into_inner()?.sync_all()?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&path)?;
    Ok(result)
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
    std::iter::once(path.to_owned()).chain(numbered).find(|path| !path.exists()).unwrap_or_default()
}

/// A folder whose files can be read by relative path, and nothing outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Folder {
    /// Under the embedded `assets/`.
    Embedded(PathBuf),
    Disk(PathBuf),
}

impl Folder {
    pub fn read(&self, relative: &Path) -> io::Result<Cow<'static, [u8]>> {
        let outside = || io::Error::other("it lies outside the folder");
        match self {
            Self::Embedded(root) => {
                let file = ASSETS.get_file(root.join(relative)).ok_or(io::ErrorKind::NotFound)?;
                Ok(file.contents().into())
            }
            Self::Disk(root) => {
                // First by spelling, so that the answer does not tell what exists out there.
                relative.components().try_fold(0u32, |depth, part| match part {
                    Component::Normal(_) => Ok(depth + 1),
                    Component::CurDir => Ok(depth),
                    Component::ParentDir => depth.checked_sub(1).ok_or_else(outside),
                    Component::RootDir | Component::Prefix(_) => Err(outside()),
                })?;
                let real = fs::canonicalize(root.join(relative))?;
                if real.starts_with(fs::canonicalize(root)?) { Ok(read(&real)?.into()) } else { Err(outside()) }
            }
        }
    }

    /// The names of the files and folders directly inside, sorted.
    pub fn list(&self) -> Vec<PathBuf> {
        let mut names: Vec<PathBuf> = match self {
            Self::Embedded(root) => {
                let entries = ASSETS.get_dir(root).into_iter().flat_map(Dir::entries);
                entries.filter_map(|entry| Some(entry.path().file_name()?.into())).collect()
            }
            Self::Disk(root) => {
                fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.file_name().into()).collect()
            }
        };
        names.sort();
        names
    }

    pub fn child(&self, name: &Path) -> Self {
        match self {
            Self::Embedded(root) => Self::Embedded(root.join(name)),
            Self::Disk(root) => Self::Disk(root.join(name)),
        }
    }

    /// The path of a file inside, as messages show it.
    pub fn path_of(&self, relative: &Path) -> PathBuf {
        match self {
            Self::Disk(root) if root == Path::new(".") => relative.to_owned(),
            Self::Embedded(root) | Self::Disk(root) => root.join(relative),
        }
    }
}
