//! Writes a level for `convert` and `generate`, in the format that the file's name and the flags ask for.

use std::path::Path;

use super::{
    picture::{ImageFormat, plain_maze::PlainMaze},
    shared::{Failure, cannot_write},
};
use crate::{
    files,
    level::{
        Level,
        export::{TextFormat, export},
        origin::LevelOrigin,
    },
    search::{Moves, Problem, SearchMap, Searcher},
    user_text::print_stderr,
};

#[derive(clap::Args)]
pub struct FormatFlags {
    /// Write a .txt or .csv file as a matrix, with 1 for a wall and 0 for floor. A .json file always is one
    #[arg(long)]
    matrix: bool,
    /// Draw the shortest path on a .png or .svg picture
    #[arg(long)]
    solution: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputFormat {
    Text(TextFormat),
    Picture { format: ImageFormat, has_solution: bool },
}

impl FormatFlags {
    pub fn format(&self, path: &Path) -> Result<OutputFormat, Failure> {
        let refuse = |advice: &str| Err(format!("cannot write {}: {advice}", path.display()).into());
        let text = match (files::extension(path).as_str(), self.matrix) {
            ("png" | "svg", false) => {
                return Ok(OutputFormat::Picture { format: ImageFormat::still(path)?, has_solution: self.solution });
            }
            _ if self.solution => return refuse("--solution is for a picture, whose name ends with .png or .svg"),
            ("json", _) => TextFormat::JsonMatrix,
            ("txt", true) => TextFormat::Matrix(" "),
            ("csv", true) => TextFormat::Matrix(","),
            (_, true) => return refuse("end the name of a matrix with .txt, .csv or .json"),
            ("toml", _) => TextFormat::Native,
            ("txt", _) => TextFormat::Micromouse,
            ("csv", _) => TextFormat::Pyamaze,
            ("map", _) => TextFormat::MovingAi,
            _ => {
                return refuse(
                    "end its name with .toml (native), .csv (pyamaze), .map (Moving AI), .txt (micromouse), \
                     .json (a matrix), .png or .svg",
                );
            }
        };
        Ok(OutputFormat::Text(text))
    }
}

impl OutputFormat {
    /// Warns of whatever the format cannot hold, and returns those warnings.
    pub fn write(self, level: &Level, path: &Path) -> Result<Vec<String>, Failure> {
        let losses = match self {
            Self::Text(format) => write_text(level, format, path)?,
            Self::Picture { format, has_solution } => write_picture(level, format, has_solution, path)?,
        };
        for loss in &losses {
            print_stderr!("warning: {}: {loss}", path.display());
        }
        Ok(losses)
    }
}

fn write_text(level: &Level, format: TextFormat, path: &Path) -> Result<Vec<String>, Failure> {
    let mut export = export(level, format)?;
    files::write(path, export.text).map_err(cannot_write(path))?;

    // A native file names its tiles' pictures, which are not copied with it. In a pack they count from the pack's folder.
    let origin = LevelOrigin::of_file(path);
    let pictures = level.settings.tiles.values().filter_map(|tile| tile.sprite_file());
    for name in pictures.filter(|name| format == TextFormat::Native && origin.picture(name).is_err()) {
        let place = origin.folder.as_ref().map_or(name.into(), |folder| folder.path_of(name.as_ref()));
        export.losses.push(format!("copy the picture {name} to {}", place.display()));
    }
    Ok(export.losses)
}

fn write_picture(level: &Level, format: ImageFormat, has_solution: bool, path: &Path) -> Result<Vec<String>, Failure> {
    let (grid, start, goals) = (level.grid(), level.starts().first().copied(), level.treasures());
    let mut losses = Vec::new();
    if grid.has_terrain() || !level.fixtures().is_empty() {
        losses.push("mud, other costs and fixtures are drawn as plain floor; `solve --worksheet` shows them".into());
    }

    let mut solution = Vec::new();
    if has_solution {
        let start = start.filter(|_| !goals.is_empty()).ok_or("--solution needs a level with a start and a goal")?;
        let (fixtures, mut searcher) = (level.fixtures(), Searcher::default());
        let map = SearchMap::with_fixtures(&grid, &fixtures);
        let goal =
            searcher.nearest_of(map, start, &goals, Moves::Four).ok_or("there is no path, so no solution to draw")?;
        solution = searcher.solve(&Problem::new(map, start, goal)).path;
    }
    let maze = PlainMaze::new(&grid, start, &goals, &solution);
    files::write_with(path, |out| maze.write(out, format)).map_err(cannot_write(path))?;
    Ok(losses)
}
