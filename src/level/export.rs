//! Writes a level in any format, and says what that format cannot hold.

use super::{
    Level,
    drawing::{self, DrawingStyle},
    map::Map,
    movingai, pyamaze, save,
    settings::Settings,
    tiles::{AGENT, PLAYER, Piece, TREASURE},
};
use crate::grid::{CellPos, Grid, Size};

/// The formats of text that a level can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextFormat {
    Native,
    Micromouse,
    Pyamaze,
    MovingAi,
    /// 1 for a wall and 0 for floor, with this between the cells.
    Matrix(&'static str),
    JsonMatrix,
}

pub(crate) struct Export {
    pub text: String,
    /// A warning for each thing in the level that the format cannot hold.
    pub losses: Vec<String>,
}

/// A level with a generator must be baked first, unless the format is the native one.
pub(crate) fn export(level: &Level, format: TextFormat) -> Result<Export, String> {
    if format == TextFormat::Native {
        return Ok(Export { text: save::to_toml(level, &level.typed_text()), losses: Vec::new() });
    }

    let map = level.map();
    let legend = level.legend();
    let grid = level.grid();
    let size = map.size();
    let starts: Vec<_> = map.find(AGENT).chain(map.find(PLAYER)).collect();
    let treasures = map.treasures(&legend);
    let has_blocks = grid.open_cells() < size.area();

    let mut losses: Vec<String> = Vec::new();
    let mut warn_if = |is_lost: bool, warning: &str| {
        if is_lost {
            losses.push(warning.to_owned());
        }
    };

    let text = match format {
        TextFormat::Pyamaze => {
            warn_if(has_blocks, "blocks become cells with four walls");
            warn_if(starts != [size.bottom_right()], "the start becomes the bottom right cell");
            warn_if(treasures != [CellPos::default()], "the goal becomes the top left cell");
            pyamaze::write(&grid)
        }
        TextFormat::MovingAi | TextFormat::Matrix(_) | TextFormat::JsonMatrix => {
            warn_if(map.has_walls(), "thin walls become blocks, so the cell x,y moves to 2x+1,2y+1");
            warn_if(!starts.is_empty() || !treasures.is_empty(), "starts and treasure are left out");
            let blocks = if map.has_walls() { &thin_walls_to_blocks(&grid)? } else { &grid };
            match format {
                TextFormat::Matrix(separator) => matrix_rows(blocks, separator).join("\n") + "\n",
                TextFormat::JsonMatrix => format!("[\n  [{}]\n]\n", matrix_rows(blocks, ", ").join("],\n  [")),
                _ => movingai::write(blocks),
            }
        }
        TextFormat::Micromouse => {
            warn_if(has_blocks, "blocks become cells with four walls");
            warn_if(
                level.spawn_rule().is_none(),
                "treasure keeps appearing after the drawn goals, as in any imported maze",
            );
            warn_if(starts.len() > 1, "only the first start is kept");
            warn_if(starts.is_empty(), "the start becomes the bottom left cell");
            write_micromouse(&grid, starts.first().copied(), &treasures)
        }
        TextFormat::Native => unreachable!("it was written above"),
    };

    let has_dungeon_pieces =
        map.pieces(&legend).any(|(_, piece)| matches!(piece, Piece::Soft | Piece::Ore | Piece::Ammo));
    warn_if(grid.has_terrain(), "mud and other costs become plain floor");
    warn_if(has_dungeon_pieces, "soft blocks and ore become walls, and ammo is left out");
    warn_if(!level.fixtures().is_empty(), "keys, doors, plates, bars, gates and portals become plain floor");

    // Importing gives a level one of these two settings, so a level that has them loses nothing.
    let bare = Settings { name: level.settings.name.clone(), ..Settings::default() };
    let imported = Settings { spawn: Some(Default::default()), ..bare.clone() };
    let has_own_settings = level.settings != bare && level.settings != imported;
    warn_if(has_own_settings, "settings such as the goal, the agents and the level's own tiles are left out");

    Ok(Export { text, losses })
}

fn matrix_rows(grid: &Grid, separator: &str) -> Vec<String> {
    let digit = |x, y| if grid.is_open(CellPos::new(x, y)) { "0" } else { "1" };
    let row = |y| (0..grid.size().width()).map(|x| digit(x, y)).collect::<Vec<_>>().join(separator);
    (0..grid.size().height()).map(row).collect()
}

/// A drawing with only thin walls, `S` for the start and `G` for each goal.
fn write_micromouse(grid: &Grid, start: Option<CellPos>, goals: &[CellPos]) -> String {
    let mut map = Map::new(grid.size());
    for edge in grid.size().edges() {
        map.set_wall(edge, !grid.can_step(edge.first(), edge.side()));
    }
    if let Some(start) = start {
        map.set(start, AGENT);
    }
    for &goal in goals {
        map.set(goal, TREASURE);
    }
    drawing::write(&map, DrawingStyle { post: Some('o'), agent: 'S', treasure: 'G', ..DrawingStyle::default() })
}

/// The same maze at twice the size, with a block for each thin wall and post.
fn thin_walls_to_blocks(grid: &Grid) -> Result<Grid, String> {
    let old_size = grid.size();
    let new_size = Size::new(old_size.width() as usize * 2 + 1, old_size.height() as usize * 2 + 1)
        .map_err(|error| format!("with its thin walls as blocks, {error}"))?;
    let scaled = |pos: CellPos| CellPos::new(pos.x * 2 + 1, pos.y * 2 + 1);

    let mut blocks = Grid::new(new_size);
    for pos in new_size.cells() {
        blocks.set_block(pos, true);
    }
    for pos in old_size.cells() {
        blocks.set_block(scaled(pos), !grid.is_open(pos));
    }
    for edge in old_size.edges() {
        let pos = edge.first();
        let side = edge.side();
        blocks.set_block(scaled(pos).step(side), !grid.can_step(pos, side));

        // A post that no wall touches is left open, so that diagonal moves stay possible.
        if side.is_horizontal() && grid.can_cut(pos, side, side.turned(1)) {
            blocks.set_block(scaled(pos).offset(1, 1), false);
        }
    }
    Ok(blocks)
}
