//! Where a level came from, and so where its pictures are.

use std::{
    borrow::Cow,
    io::Cursor,
    path::{Path, PathBuf},
    sync::Arc,
};

use image::{ImageFormat, ImageReader, Limits, RgbaImage};

use super::{
    LevelError,
    import::legend::MazeLegend,
    link::{self, Link, LinkSetup},
    pack::{MANIFEST, Pack},
};
use crate::{
    files::{self, Folder},
    storage::STORAGE,
};

/// The longest side of a picture, in pixels.
const MAX_PICTURE_SIDE: u32 = 2048;

#[derive(Clone, Debug, Default)]
pub(crate) struct LevelOrigin {
    /// The pack's folder, or else the level's own. Nothing outside it is read.
    pub folder: Option<Folder>,
    /// The level's file, relative to the folder.
    pub file: PathBuf,
    pub pack: Option<Arc<Pack>>,
    /// The link that holds the level. The other fields then only say where its art is.
    pub link: Option<Arc<Link>>,
    /// What the characters or colours of the file mean, if the user has said.
    pub legend: Option<MazeLegend>,
}

impl LevelOrigin {
    pub fn in_folder(folder: &Folder, file: &Path) -> Self {
        Self { folder: Some(folder.clone()), file: file.to_owned(), ..Self::default() }
    }

    pub fn in_pack(pack: &Arc<Pack>, file: &Path) -> Self {
        Self { pack: Some(pack.clone()), ..Self::in_folder(&pack.folder, file) }
    }

    /// A file belongs to a pack whose manifest lies beside it or one folder up.
    pub fn of_file(path: &Path) -> Self {
        let canonical = STORAGE.canonical(path).unwrap_or_else(|_| path.to_owned());
        for root in canonical.ancestors().skip(1).take(2) {
            if STORAGE.is_file(&root.join(MANIFEST))
                && let Ok((pack, _)) = Pack::open(Folder::Stored(root.to_owned()))
                && let Ok(file) = canonical.strip_prefix(root)
            {
                return Self::in_pack(&Arc::new(pack), file);
            }
        }

        let folder = Folder::Stored(files::parent(path).to_owned());
        Self::in_folder(&folder, path.file_name().unwrap_or_default().as_ref())
    }

    /// The level's path, as messages show it.
    pub fn path(&self) -> PathBuf {
        if self.link.is_some() {
            return link::FILE_NAME.into();
        }
        self.folder.as_ref().map_or_else(|| self.file.clone(), |folder| folder.path_of(&self.file))
    }

    /// The level's chapter: the last one of its pack that starts at or before it.
    #[cfg(feature = "gui")]
    pub fn chapter(&self) -> Option<&super::pack::Chapter> {
        let manifest = &self.pack.as_ref()?.manifest;
        let index = manifest.levels.iter().position(|file| Path::new(file) == self.file)?;
        let levels_so_far = &manifest.levels[..=index];
        levels_so_far.iter().rev().find_map(|file| manifest.chapters.iter().find(|chapter| chapter.first == *file))
    }

    /// The name of a level in a pack: `pack/level`.
    pub fn pack_id(&self) -> Option<String> {
        Some(format!("{}/{}", self.pack.as_ref()?.folder.name()?, files::stem(&self.file)))
    }

    /// The level's file, unless it is built in or was never saved.
    pub fn stored_path(&self) -> Option<PathBuf> {
        let is_saved = matches!(self.folder, Some(Folder::Stored(_))) && self.file.file_name().is_some();
        is_saved.then(|| self.path())
    }

    pub fn bytes(&self) -> Result<Cow<'static, [u8]>, LevelError> {
        if let Some(link) = &self.link {
            return Ok(link.level_text.clone().into_bytes().into());
        }
        let bytes = match (&self.folder, &self.pack, self.stored_path()) {
            // A file outside any pack is the user's own, so it may be a symlink that leaves its folder.
            (_, None, Some(path)) => STORAGE.read(&path).map(Cow::from),
            (Some(folder), ..) => folder.read(&self.file),
            _ => Err(std::io::ErrorKind::NotFound.into()),
        };
        bytes.map_err(|error| LevelError::about(self.path().display(), format!("cannot read the file: {error}"), ""))
    }

    pub fn link_setup(&self) -> Option<&LinkSetup> {
        self.link.as_ref().map(|link| &link.setup)
    }

    pub fn picture(&self, name: &str) -> Result<RgbaImage, String> {
        let folder = self.folder.as_ref().ok_or("the level has no folder")?;
        let png = folder.read(name.as_ref()).map_err(|error| error.to_string())?;
        decode_picture(&png)
    }
}

pub(crate) fn decode_picture(png: &[u8]) -> Result<RgbaImage, String> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_PICTURE_SIDE);
    limits.max_image_height = Some(MAX_PICTURE_SIDE);

    let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
    reader.limits(limits);
    reader
        .decode()
        .map(|picture| picture.into_rgba8())
        .map_err(|error| format!("it is not a PNG of at most {MAX_PICTURE_SIDE} pixels a side ({error})"))
}
