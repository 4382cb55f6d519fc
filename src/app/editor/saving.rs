//! Saving a level, and the drafts that bring unsaved work back after a crash.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{
    files::{self, Folder},
    host::random_seed,
    language::tr,
    level::{
        Level, ReadMode,
        fault::decode,
        origin::LevelOrigin,
        save::{copy_pictures, to_toml},
    },
    storage::{Lock, STORAGE},
};

/// The first line of a draft names the file that it belongs in.
const DRAFT_OF: &str = "# Unsaved work on: ";

#[derive(Debug, PartialEq, Eq)]
pub enum SaveError {
    /// The file holds some other level. It can be replaced if the user says so.
    Differs,
    Failed(String),
}

/// Writes a level, keeping the comments and line ends of what the file held. It is replaced
/// only if it holds `expected`, or with `force` if it holds any level that can be read.
pub fn save(level: &Level, path: &Path, expected: Option<&Level>, force: bool) -> Result<(), SaveError> {
    let shown_path = path.display().to_string();
    let failed = |why: String| SaveError::Failed(tr!("editor-cannot-save", path = shown_path, why = why));
    let (origin, mut typed, mut is_crlf) = (LevelOrigin::of_file(path), level.typed_text(), false);
    match STORAGE.read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(failed(error.to_string())),
        Ok(bytes) => {
            let unreadable = |error: crate::level::LevelError| {
                SaveError::Failed(tr!("editor-cannot-replace", path = shown_path, why = error.brief()))
            };
            let (old, _) = Level::from_bytes(&origin, &bytes, ReadMode::Plain).map_err(unreadable)?;
            if expected != Some(&old) && !force {
                return Err(SaveError::Differs);
            }
            if expected.is_some() {
                (typed, is_crlf) =
                    (decode("", &bytes).map_err(unreadable)?, bytes.windows(2).any(|pair| pair == b"\r\n"));
            }
        }
    }
    let text = to_toml(level, &typed);
    Level::from_bytes(&origin, text.as_bytes(), ReadMode::Plain).map_err(|error| failed(error.brief()))?;
    copy_pictures(level, path)
        .and_then(|()| files::write(path, if is_crlf { text.replace('\n', "\r\n") } else { text }))
        .map_err(|error| failed(error.to_string()))
}

pub fn drafts_folder() -> PathBuf {
    STORAGE.data_dir().join("drafts")
}

/// One editor's draft. It holds a lock, which the system lets go of if the editor dies.
#[derive(Debug)]
pub struct Draft {
    path: PathBuf,
    _lock: Lock,
}

impl Draft {
    fn claim(path: PathBuf) -> io::Result<Self> {
        Ok(Self { _lock: STORAGE.lock(&path.with_extension("lock"))?, path })
    }

    pub fn new(folder: &Path) -> io::Result<Self> {
        // Named by the time, so that the newest comes last.
        let time = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S");
        Self::claim(folder.join(format!("draft-{time}-{}.toml", random_seed())))
    }

    /// The newest draft that no running editor holds, with its level and the file that it is for.
    pub fn abandoned(folder: &Path) -> Option<(Self, Level, Option<PathBuf>)> {
        let paths: Vec<_> = Folder::Stored(folder.into())
            .list()
            .into_iter()
            .map(|name| folder.join(name))
            .filter(|path| files::extension(path) == "toml")
            .collect();
        paths.into_iter().rev().find_map(|path| {
            let draft = Self::claim(path).ok()?;
            let text = String::from_utf8(STORAGE.read(&draft.path).ok()?).ok()?;
            let target =
                text.lines().next()?.strip_prefix(DRAFT_OF).filter(|target| !target.is_empty()).map(PathBuf::from);
            let origin = target.as_deref().map(LevelOrigin::of_file).unwrap_or_default();
            Some((draft, Level { origin, ..Level::from_toml(&text).ok()? }, target))
        })
    }

    pub fn write(&self, level: &Level, target: Option<&Path>) -> io::Result<()> {
        let target = target.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.into())).unwrap_or_default();
        files::write(
            &self.path,
            format!("{DRAFT_OF}{}\n{}", target.to_string_lossy().replace(char::is_control, ""), to_toml(level, "")),
        )
    }

    pub fn discard(self) {
        // Failing here costs no more than an offer to restore what is already saved.
        let _ = STORAGE.remove(&self.path).and(STORAGE.remove(&self.path.with_extension("lock")));
    }
}
