//! Packs: a folder with a manifest, ordered levels, and perhaps its own art and palette.

use std::{collections::BTreeMap, io};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    document::{Document, FORMAT},
    fault::{Fault, LevelError, Report, decode, suggest},
    origin::decode_picture,
    text_limits::{MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH},
    tiles::Rgb,
    translations::{self, MAX_LANGUAGES, PackText, Translations},
};
use crate::files::Folder;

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
    pub(super) format: u32,
    /// The name in the level browser.
    #[schemars(length(min = 1, max = MAX_NAME_LENGTH))]
    pub name: String,
    /// A sentence for the level browser.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = MAX_DESCRIPTION_LENGTH))]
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
    /// The pack's text in other languages, each under its tag, such as ko or pt-BR.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(extend("maxProperties" = MAX_LANGUAGES))]
    pub translations: Translations<PackText>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chapter {
    /// The name in menus.
    #[schemars(length(min = 1, max = MAX_NAME_LENGTH))]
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
    /// The path of the chapter's replacement for one of the [`SHEETS`]. The file may not exist.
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
        let path = folder.path_of(MANIFEST.as_ref());
        let bytes = folder.read(MANIFEST.as_ref()).map_err(|error| {
            let message = format!("cannot read the pack's manifest: {error}");
            LevelError::about(path.display(), message, "a pack is a folder with a pack.toml")
        })?;
        let text = decode(path.display(), &bytes)?;

        let mut report = Report::new(path.display(), &text);
        let Some((manifest, document)) = Document::read::<Manifest>(&mut report) else {
            return report.finish(None);
        };
        check_palette(manifest.palette.as_ref(), &[], &document, &mut report);
        check_chapters(&manifest, &document, &mut report);
        check_sheets(&manifest, &folder, &mut report);
        translations::check::pack(&manifest, &document, &mut report);
        report.finish(Some(Self { folder, manifest }))
    }
}

/// `table` is the path in the manifest of the table that holds the palette.
fn check_palette(palette: Option<&PackPalette>, table: &[&str], document: &Document, report: &mut Report) {
    let Some(palette) = palette else { return };
    for (key, color) in palette.entries() {
        if let Some(Err(why)) = color.map(str::parse::<Rgb>) {
            report.error(document.span(&[table, &["palette", key]].concat()), why, "");
        }
    }
}

fn check_chapters(manifest: &Manifest, document: &Document, report: &mut Report) {
    for (index, chapter) in manifest.chapters.iter().enumerate() {
        check_palette(chapter.palette.as_ref(), &["chapters", &index.to_string()], document, report);
    }
    for (index, chapter) in manifest.chapters.iter().enumerate() {
        if !manifest.levels.contains(&chapter.first) {
            let span = document.span(&["chapters", &index.to_string(), "first"]);
            let help = suggest(&chapter.first, &manifest.levels);
            report.flaw(span, "this is not one of `levels`", &help);
        }
    }
}

fn check_sheets(manifest: &Manifest, folder: &Folder, report: &mut Report) {
    for chapter in &manifest.chapters {
        for (name, size) in SHEETS {
            if let Some(replacement) = chapter.sheet(name) {
                check_sheet(&replacement, size, folder, report);
            }
        }
    }
    for (name, size) in SHEETS {
        check_sheet(name, size, folder, report);
    }
}

/// Every sheet is optional, so a missing file is not reported.
fn check_sheet(name: &str, (width, height): (u32, u32), folder: &Folder, report: &mut Report) {
    match folder.read(name.as_ref()).map(|png| decode_picture(&png)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Ok(Ok(sheet)) if sheet.dimensions() == (width, height) => {}
        _ => {
            let message = format!("{name} is not a PNG of {width}x{height} pixels inside the pack");
            report.flaw(None, message, "the built-in art is used in its place");
        }
    }
}
