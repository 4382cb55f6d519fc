//! Files and folders over the flat store of `web/page/storage.js`. A folder exists while a file is in it.

use std::{
    collections::BTreeSet,
    io,
    path::{Component, Path, PathBuf},
};

use wasm_bindgen::prelude::*;

use super::{Fill, Lock, Storage, check_size};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = fileNames)]
    fn file_names() -> Vec<String>;

    #[wasm_bindgen(js_name = fileSize)]
    fn file_size(name: &str) -> Option<f64>;

    #[wasm_bindgen(js_name = readFile)]
    fn read_file(name: &str) -> Vec<u8>;

    /// Gives the reason if the file cannot be kept.
    #[wasm_bindgen(js_name = writeFile)]
    fn write_file(name: &str, bytes: &[u8]) -> Option<String>;

    #[wasm_bindgen(js_name = removeFile)]
    fn remove_file(name: &str);

    #[wasm_bindgen(js_name = tryLock)]
    fn try_lock(name: &str) -> bool;

    fn unlock(name: &str);
}

pub struct Browser;

/// A path with no `.` or `..` in it, from the top of the store.
fn normalised(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => normal.push(name),
            Component::ParentDir => _ = normal.pop(),
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    normal
}

fn key(path: &Path) -> String {
    normalised(path).to_string_lossy().into_owned()
}

/// The files at or under a path, each relative to it.
fn files_under(path: &Path) -> Vec<PathBuf> {
    let root = normalised(path);
    file_names().iter().filter_map(|name| Some(Path::new(name).strip_prefix(&root).ok()?.to_owned())).collect()
}

impl Storage for Browser {
    fn data_dir(&self) -> PathBuf {
        PathBuf::new()
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        check_size(file_size(&key(file)).ok_or(io::ErrorKind::NotFound)? as u64)?;
        Ok(read_file(&key(file)))
    }

    fn write(&self, file: &Path, fill: Fill) -> io::Result<()> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        write_file(&key(file), &bytes).map_or(Ok(()), |why| Err(io::Error::other(why)))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let names: BTreeSet<_> =
            files_under(folder).iter().filter_map(|file| Some(file.iter().next()?.into())).collect();
        names.into_iter().collect()
    }

    fn is_file(&self, path: &Path) -> bool {
        file_size(&key(path)).is_some()
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        if files_under(path).is_empty() { Err(io::ErrorKind::NotFound.into()) } else { Ok(normalised(path)) }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        for file in files_under(from) {
            let bytes = self.read(&from.join(&file))?;
            self.write(&to.join(&file), Box::new(|out| out.write_all(&bytes)))?;
        }
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        for file in files_under(path) {
            remove_file(&key(&path.join(file)));
        }
        Ok(())
    }

    fn lock(&self, name: &Path) -> io::Result<Lock> {
        if try_lock(&key(name)) { Ok(Box::new(HeldLock(key(name)))) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }
}

struct HeldLock(String);

impl Drop for HeldLock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}
