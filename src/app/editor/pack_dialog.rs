//! Chooses the levels of a new pack, and makes it: as a folder to play and edit, and as a zip to hand on.

use std::path::PathBuf;

use bevy_egui::egui::Ui;

use super::Editor;
use crate::{
    app::platform::{Download, IS_BROWSER},
    files::{self, Folder},
    language::tr,
    level::{
        Level, ReadMode,
        catalog::{self, CatalogEntry},
        pack::Pack,
        pack_writer::write_pack,
        pack_zip,
        text_limits::MAX_NAME_LENGTH,
    },
    storage::STORAGE,
};

#[derive(Debug)]
pub struct PackDialog {
    pub name: String,
    candidates: Vec<Candidate>,
    /// Indices into `candidates`, in the pack's order.
    chosen: Vec<usize>,
}

#[derive(Debug)]
enum Candidate {
    /// The level in the editor, with any changes that are not saved.
    Open(Box<Level>),
    Stored(CatalogEntry),
}

#[derive(Debug)]
pub struct MadePack {
    /// Where a desktop keeps the zip.
    pub zip: PathBuf,
    pub download: Download,
}

impl PackDialog {
    /// The open level comes first, and is ticked.
    pub fn new(editor: &Editor, known: Vec<CatalogEntry>) -> Self {
        let others =
            known.into_iter().filter(|entry| editor.path.is_none() || entry.origin.stored_path() != editor.path);
        let candidates =
            std::iter::once(Candidate::Open(editor.level.clone().into())).chain(others.map(Candidate::Stored));
        Self { name: tr!("editor-my-pack").into(), candidates: candidates.collect(), chosen: vec![0] }
    }

    pub fn is_ready(&self) -> bool {
        !self.chosen.is_empty() && !self.name.trim().is_empty()
    }

    pub fn show_levels(&mut self, ui: &mut Ui) {
        for (index, candidate) in self.candidates.iter().enumerate() {
            let name = match candidate {
                Candidate::Open(level) => tr!("editor-pack-open-level", name = level.name()),
                Candidate::Stored(entry) => entry.id.clone(),
            };
            let place = self.chosen.iter().position(|&other| other == index);
            let words = place.map_or(name.clone(), |place| format!("{}. {name}", place + 1));
            match (ui.checkbox(&mut place.is_some(), words).changed(), place) {
                (true, Some(place)) => drop(self.chosen.remove(place)),
                (true, None) => self.chosen.push(index),
                (false, _) => {}
            }
        }
    }

    pub fn levels(&self) -> Result<Vec<Level>, String> {
        let level = |&index: &usize| match &self.candidates[index] {
            Candidate::Open(level) => Ok((**level).clone()),
            Candidate::Stored(entry) => {
                Ok(Level::read(&entry.origin, ReadMode::Game).map_err(|error| error.brief())?.0)
            }
        };
        self.chosen.iter().map(level).collect()
    }

    pub fn make(&self) -> Result<MadePack, String> {
        let cannot = |error: std::io::Error| tr!("editor-cannot-make-pack", why = error.to_string());
        let name: String = self.name.trim().chars().take(MAX_NAME_LENGTH).collect();
        let folder = write_pack(&catalog::user_packs(), &name, &self.levels()?).map_err(cannot)?;
        let (pack, _) = Pack::open(Folder::Stored(folder.clone())).map_err(|error| error.brief())?;
        let (bytes, _) = pack_zip::write(&pack).map_err(cannot)?;

        // Beside its folder it would be listed as a second pack.
        let name = format!("{}.zip", files::stem(&folder));
        let zip = files::unused(&STORAGE.data_dir().join("exports").join(&name));
        if !IS_BROWSER {
            files::write(&zip, &bytes).map_err(cannot)?;
        }
        Ok(MadePack { zip, download: Download { name, bytes } })
    }
}
