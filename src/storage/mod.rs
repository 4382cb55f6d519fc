//! Where files are kept: the file system on a desktop, and the browser's own store on a page.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

use std::{
    any::Any,
    io::{self, Write},
    path::{Path, PathBuf},
};

#[cfg(not(target_family = "wasm"))]
pub const STORAGE: &dyn Storage = &disk::Disk;
#[cfg(target_family = "wasm")]
pub const STORAGE: &dyn Storage = &browser::Browser;

/// Room for the largest board in the wordiest format.
const MAX_FILE_BYTES: u64 = 512 << 20;

/// Writes a file's contents.
pub type Fill<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// Keeps a lock until it is dropped, or the program ends.
pub type Lock = Box<dyn Any + Send + Sync>;

#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window moves, removes and locks files"))]
pub trait Storage {
    /// Where the user's levels, packs and replays live.
    fn data_dir(&self) -> PathBuf;

    fn read(&self, file: &Path) -> io::Result<Vec<u8>>;

    /// Writes a whole file, or leaves the old one as it was. It makes any folder that is missing.
    fn write(&self, file: &Path, fill: Fill) -> io::Result<()>;

    /// The names of the files and folders directly inside, in no order.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    fn is_file(&self, path: &Path) -> bool;

    /// The one spelling of the path of something that exists.
    fn canonical(&self, path: &Path) -> io::Result<PathBuf>;

    /// Moves a file or a folder.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file, or a folder with all that it holds.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Fails if the lock of this name is held.
    fn lock(&self, name: &Path) -> io::Result<Lock>;

    fn exists(&self, path: &Path) -> bool {
        self.canonical(path).is_ok()
    }
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is over the limit of {} MB", MAX_FILE_BYTES >> 20)));
    }
    Ok(())
}
