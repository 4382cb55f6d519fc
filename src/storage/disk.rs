//! The file system, with bounded reads and atomic writes.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{Fill, Lock, Storage, check_size};

pub struct Disk;

impl Storage for Disk {
    fn data_dir(&self) -> PathBuf {
        let usual = || directories::ProjectDirs::from("", "", "starhoard").map(|dirs| dirs.data_dir().to_owned());
        std::env::var_os("STARHOARD_DATA").map(PathBuf::from).or_else(usual).unwrap_or_else(|| "starhoard-data".into())
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let about = fs::metadata(file)?;
        if !about.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        check_size(about.len())?;
        fs::read(file)
    }

    fn write(&self, file: &Path, fill: Fill) -> io::Result<()> {
        // A link is written through, so that it survives.
        let path = fs::canonicalize(file).or_else(|_| std::path::absolute(file))?;
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A pipe or a device is written to, never replaced.
            return fill(&mut File::create(&path)?);
        }

        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        let mut out = io::BufWriter::new(draft.as_file_mut());
        fill(&mut out)?;
        out.into_inner()?.sync_all()?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(&path)?;
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name().into()).collect()
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
    }

    fn lock(&self, name: &Path) -> io::Result<Lock> {
        fs::create_dir_all(name.parent().unwrap_or(name))?;
        let file = File::create(name)?;
        file.try_lock()?;
        Ok(Box::new(file))
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }
}
