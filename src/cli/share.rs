//! `starhoard share`: prints a link that holds a level.

use std::path::PathBuf;

use super::shared::{CommandOutput, CommandResult, LegendFlag};
use crate::{
    level::{
        ReadMode,
        link::{self, SAFE_LENGTH},
    },
    user_text::print_stderr,
};

#[derive(clap::Args)]
#[command(after_help = "The link holds the level itself, so nothing is uploaded. Any command takes it as LEVEL.")]
pub struct Args {
    /// A level's file or name
    level: PathBuf,
    #[command(flatten)]
    legend: LegendFlag,
    /// The address of a Starhoard page [default: STARHOARD_PAGE, or the page that this build was published with]
    #[arg(long, value_name = "URL")]
    base: Option<String>,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let level = self.legend.load(&self.level, ReadMode::Game)?;
        let setup = level.origin.link_setup().cloned().unwrap_or_default();
        let fragment = link::pack(&level, setup).map_err(|error| error.to_string())?;
        let address = link::address(&self.base.unwrap_or_else(link::default_page), &fragment);
        if address.len() > SAFE_LENGTH {
            print_stderr!(
                "warning: the link has {} characters, and some programs cut one at {SAFE_LENGTH}",
                address.len()
            );
        }
        Ok(CommandOutput::done(address))
    }
}
