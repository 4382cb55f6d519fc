//! A pack as one zip file. It is unpacked only into memory.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{
    Format, LevelError,
    pack::{MANIFEST, Pack},
};
use crate::{
    files::{self, Folder},
    storage::STORAGE,
};

const MAX_UNPACKED_BYTES: u64 = 128 << 20;
const MAX_FILES: usize = 4096;
const MAX_FOLDER_DEPTH: usize = 8;
/// What a pack may need or come with, besides levels and pictures.
const COMPANION_ENDINGS: [&str; 6] = ["tsx", "tsj", "tx", "tj", "json", "md"];

pub(crate) fn is_zip(path: &Path) -> bool {
    files::extension(path) == "zip" && STORAGE.is_file(path)
}

pub(crate) fn open(path: &Path) -> Result<Folder, LevelError> {
    let refuse = |message: String, help| LevelError::about(path.display(), message, help);
    let all = STORAGE
        .read(path)
        .and_then(unpack)
        .map_err(|error| refuse(format!("cannot open the zip: {error}"), "make it again with `starhoard pack`"))?;

    // A file manager zips the folder itself, and not only what it holds.
    let manifests: Vec<_> = all.keys().filter(|name| name.ends_with(MANIFEST)).collect();
    let least_depth = manifests.iter().map(|name| name.iter().count()).min();
    let mut outermost = manifests.iter().filter(|name| Some(name.iter().count()) == least_depth);
    let root = match (outermost.next(), outermost.next()) {
        (Some(manifest), None) => manifest.parent().unwrap_or(manifest).to_owned(),
        (None, _) => return Err(refuse(format!("the zip has no {MANIFEST}"), "unpack it, and open a file from it")),
        _ => return Err(refuse("the zip holds several packs".into(), "unpack it, and open one of them")),
    };
    let inside = all.into_iter().filter_map(|(name, bytes)| Some((name.strip_prefix(&root).ok()?.to_owned(), bytes)));
    Ok(Folder::InMemory { archive: path.to_owned(), files: Arc::new(inside.collect()) })
}

fn too_large() -> io::Error {
    io::Error::other(format!("a pack holds at most {MAX_FILES} files and {} MB", MAX_UNPACKED_BYTES >> 20))
}

fn unpack(bytes: Vec<u8>) -> io::Result<BTreeMap<PathBuf, Vec<u8>>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    if archive.len() > MAX_FILES || archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_BYTES.into()) {
        return Err(too_large());
    }

    let (mut all, mut bytes_left) = (BTreeMap::new(), MAX_UNPACKED_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let typed = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        let name = files::within_folder(typed.as_ref()).filter(|_| !typed.contains(':') && !entry.is_symlink());
        let name = name.ok_or_else(|| io::Error::other(format!("`{typed}` leads out of the pack")))?;
        if typed.ends_with('/') || name.starts_with("__MACOSX") {
            continue;
        }
        // The size that a zip declares may be a lie.
        let mut contents = Vec::new();
        entry.take(bytes_left + 1).read_to_end(&mut contents)?;
        bytes_left = bytes_left.checked_sub(contents.len() as u64).ok_or_else(too_large)?;
        all.insert(name, contents);
    }
    Ok(all)
}

/// The zip's bytes, and the names in it. The same files always give the same bytes.
pub(crate) fn write(pack: &Pack) -> io::Result<(Vec<u8>, Vec<String>)> {
    let mut found: Vec<_> =
        pack.manifest.levels.iter().filter_map(|name| files::within_folder(name.as_ref())).collect();
    find_files(&pack.folder, Path::new(""), &mut found)?;
    let mut names: Vec<_> = found.iter().map(|name| name.to_string_lossy().replace('\\', "/")).collect();
    names.sort();
    names.dedup();

    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let (mut zip, mut bytes_left) = (ZipWriter::new(Cursor::new(Vec::new())), MAX_UNPACKED_BYTES);
    for name in &names {
        let contents = pack.folder.read(name.as_ref()).map_err(|error| io::Error::other(format!("{name}: {error}")))?;
        bytes_left = bytes_left.checked_sub(contents.len() as u64).ok_or_else(too_large)?;
        zip.start_file(name, options)?;
        zip.write_all(&contents)?;
    }
    Ok((zip.finish()?.into_inner(), names))
}

/// Hidden files and those of other kinds are left out, since they may be private.
fn find_files(folder: &Folder, prefix: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    for name in folder.list().into_iter().filter(|name| !name.to_string_lossy().starts_with('.')) {
        let is_wanted = Format::of(&name).is_some()
            || COMPANION_ENDINGS.contains(&files::extension(&name).as_str())
            || ["readme", "license", "licence"].contains(&files::stem(&name).to_lowercase().as_str());
        match folder.child(&name) {
            _ if found.len() >= MAX_FILES => return Err(too_large()),
            _ if is_wanted => found.push(prefix.join(name)),
            Some(child) if prefix.iter().count() < MAX_FOLDER_DEPTH => find_files(&child, &prefix.join(name), found)?,
            _ => {}
        }
    }
    Ok(())
}
