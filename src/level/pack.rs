//! Packs: a folder with a manifest, ordered levels, and perhaps its own art and palette.

use std::{
    io,
    path::{Path, PathBuf},
};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Level,
    document::{Document, FORMAT},
    fault::{Fault, LevelError, Report, decode, suggest},
    home::decode_picture,
    save,
    tiles::Rgb,
};
use crate::files::{self, Folder};

pub(crate) const MANIFEST: &str = "pack.toml";

/// The sheets that a pack can replace, each with its size in pixels.
pub(crate) const SHEETS: [(&str, (u32, u32)); 3] =
    [("art/tiles.png", (256, 80)), ("art/tiles-light.png", (256, 80)), ("art/sprites.png", (256, 256))];

/// A Starhoard pack.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(title = "Starhoard pack")]
#[serde(deny_unknown_fields)]
pub(crate) struct Manifest {
    /// The version of the pack format.
    #[schemars(range(min = 1, max = FORMAT))]
    format: u32,
    /// The name in the level browser.
    #[schemars(length(min = 1, max = 80))]
    pub name: String,
    /// A sentence for the level browser.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = 400))]
    pub description: String,
    /// The level files, in order, relative to this one.
    #[schemars(length(max = 1000))]
    pub levels: Vec<String>,
    /// Colours for the dark theme, each such as "#3a7bd5".
    pub palette: Option<PackPalette>,
    /// Runs of levels with a name and a look of their own, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 100))]
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chapter {
    /// The name in menus.
    #[schemars(length(min = 1, max = 80))]
    pub name: String,
    /// Its first level, as `levels` spells it.
    pub first: String,
    /// A folder whose tiles.png, tiles-light.png and sprites.png are used before those in art/.
    pub art: Option<String>,
    /// Colours for the dark theme, in place of the pack's.
    pub palette: Option<PackPalette>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PackPalette {
    /// Around the board.
    pub background: Option<String>,
    /// The HUD and the menus.
    pub panel: Option<String>,
    /// Writing.
    pub text: Option<String>,
    /// Headings and highlights.
    pub accent: Option<String>,
    /// The light far from a torch.
    pub ambient: Option<String>,
    /// The light of a torch.
    pub torch: Option<String>,
}

impl PackPalette {
    pub fn entries(&self) -> [(&'static str, Option<&str>); 6] {
        let Self { background, panel, text, accent, ambient, torch } = self;
        [
            ("background", background),
            ("panel", panel),
            ("text", text),
            ("accent", accent),
            ("ambient", ambient),
            ("torch", torch),
        ]
        .map(|(key, color)| (key, color.as_deref()))
    }
}

impl Chapter {
    /// Where its own version of one of the [`SHEETS`] would be.
    pub fn sheet(&self, usual: &str) -> Option<String> {
        Some(format!("{}/{}", self.art.as_ref()?, usual.trim_start_matches("art/")))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pack {
    pub folder: Folder,
    pub manifest: Manifest,
}

impl Pack {
    pub fn open(folder: Folder) -> Result<(Self, Vec<Fault>), LevelError> {
        let shown = folder.path_of(MANIFEST.as_ref());
        let bytes = folder.read(MANIFEST.as_ref()).map_err(|error| {
            LevelError::about(
                shown.display(),
                format!("cannot read the pack's manifest: {error}"),
                "a pack is a folder with a pack.toml",
            )
        })?;
        let text = decode(shown.display(), &bytes)?;
        let mut report = Report::new(shown.display(), &text);
        let manifest = Document::read::<Manifest>(&mut report).map(|(manifest, document)| {
            let mut check_palette = |palette: &Option<PackPalette>, table: &[&str]| {
                for (key, color) in palette.iter().flat_map(PackPalette::entries) {
                    if let Some(Err(why)) = color.map(str::parse::<Rgb>) {
                        report.error(document.spot(&[table, &["palette", key]].concat()), why, "");
                    }
                }
            };
            check_palette(&manifest.palette, &[]);
            let chapters = || manifest.chapters.iter().enumerate().map(|(index, chapter)| (index.to_string(), chapter));
            chapters().for_each(|(index, chapter)| check_palette(&chapter.palette, &["chapters", &index]));
            for (index, chapter) in chapters().filter(|(_, chapter)| !manifest.levels.contains(&chapter.first)) {
                let help = suggest(&chapter.first, &manifest.levels);
                report.flaw(document.spot(&["chapters", &index, "first"]), "this is not one of `levels`", &help);
            }
            let own = manifest
                .chapters
                .iter()
                .flat_map(|chapter| SHEETS.map(|(name, size)| Some((chapter.sheet(name)?, size))));
            for (name, size) in own.flatten().chain(SHEETS.map(|(name, size)| (name.to_owned(), size))) {
                match folder.read(name.as_ref()).map(|png| decode_picture(&png)) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                    Ok(Ok(sheet)) if sheet.dimensions() == size => {}
                    _ => report.flaw(
                        None,
                        format!("{name} is not a PNG of {}x{} pixels inside the pack", size.0, size.1),
                        "the built-in art is used in its place",
                    ),
                }
            }
            manifest
        });
        report.finish(manifest.map(|manifest| Self { folder, manifest }))
    }

    /// Writes a new pack under `parent`, with the pictures that its levels use, and gives its folder.
    pub fn gather(parent: &Path, name: &str, levels: &[Level]) -> io::Result<PathBuf> {
        let root = files::unused(&parent.join(files::slug(name)));
        // A draft beside it, so that a failure leaves no half-made pack.
        std::fs::create_dir_all(parent)?;
        let draft = tempfile::Builder::new().prefix(".").tempdir_in(parent)?;
        let folder = draft.path().join("pack");
        let donor = levels.iter().find_map(|level| level.home.pack.as_ref());
        let palette = donor.and_then(|pack| pack.manifest.palette.clone());
        let mut manifest = Manifest {
            format: FORMAT,
            name: name.into(),
            description: String::new(),
            levels: Vec::new(),
            palette,
            chapters: Vec::new(),
        };
        for (sheet, _) in SHEETS {
            if let Some(Ok(png)) = donor.map(|pack| pack.folder.read(sheet.as_ref())) {
                files::write(&folder.join(sheet), png)?;
            }
        }
        let relative = |path: &Path| path.strip_prefix(&folder).unwrap_or(path).to_string_lossy().replace('\\', "/");
        for level in levels {
            let mut level = level.clone();
            for tile in level.settings.tiles.values_mut() {
                if let (Some(sprite), Some(home)) = (tile.sprite_file(), &level.home.folder) {
                    let copy = files::unused(
                        &folder.join("art").join(format!("tile-{}.png", files::slug(&files::stem(sprite.as_ref())))),
                    );
                    files::write(&copy, home.read(sprite.as_ref())?)?;
                    tile.sprite = Some(relative(&copy));
                }
            }
            let path = files::unused(&folder.join("levels").join(format!("{}.toml", files::slug(level.name()))));
            files::write(&path, save::to_toml(&level, &level.typed_text()))?;
            manifest.levels.push(relative(&path));
        }
        files::write(&folder.join(MANIFEST), toml::to_string_pretty(&manifest).map_err(io::Error::other)?)?;
        std::fs::rename(&folder, &root)?;
        Ok(root)
    }
}
