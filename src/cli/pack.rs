//! `starhoard pack`: checks a pack, and writes it as one file.

use std::path::PathBuf;

use serde_json::json;

use super::{
    check::Checker,
    shared::{CommandOutput, CommandResult, Status, cannot_write, counted, refuse_to_overwrite},
};
use crate::{
    files,
    host::Mods,
    level::{catalog, fault::Severity, pack::Pack, pack_zip},
    puzzle::review::REVIEW_BUDGET,
    user_text::print_stderr,
};

#[derive(clap::Args)]
#[command(
    after_help = "Example: starhoard pack my-pack -o my-pack.zip\n\nExits with 1, and writes nothing, if `check` finds an error."
)]
pub struct Args {
    /// A folder with a pack.toml
    folder: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, mods: &Mods) -> CommandResult {
        let file = self.output.display().to_string();
        if files::extension(&self.output) != "zip" {
            return Err(format!("cannot write {file}: end its name with .zip").into());
        }
        refuse_to_overwrite(&self.folder, Some(&self.output))?;
        let no_pack = || format!("{} is not a folder with a pack.toml", self.folder.display());
        let folder = catalog::pack_at(&self.folder).ok_or_else(no_pack)??;

        let faults = Checker::new(mods, REVIEW_BUDGET).pack(folder.clone());
        faults.iter().for_each(|fault| print_stderr!("{fault}\n"));
        let errors = faults.iter().filter(|fault| fault.severity != Severity::Warning).count();
        let (mut names, mut text) =
            (Vec::new(), format!("The pack has {}, so {file} is not written.", counted(errors, "error")));
        if errors == 0 {
            let bytes;
            (bytes, names) = pack_zip::write(&Pack::open(folder)?.0).map_err(cannot_write(&self.output))?;
            files::write(&self.output, bytes).map_err(cannot_write(&self.output))?;
            text = format!("Wrote {file}, with {}.", counted(names.len(), "file"));
        }
        if self.json {
            text = json!({"ok": errors == 0, "file": (errors == 0).then_some(file), "files": names, "faults": faults})
                .to_string();
        }
        Ok(CommandOutput { text, status: if errors == 0 { Status::Done } else { Status::No } })
    }
}
