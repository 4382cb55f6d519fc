//! Writes a level in any format, and says what that format cannot hold.

use super::{
    Format, Level,
    drawing::{self, Style},
    map::Map,
    movingai, pyamaze, save,
    settings::Settings,
    tiles::{AGENT, PLAYER, Piece, TREASURE},
};
use crate::grid::{CellPos, Grid, Size};

pub(crate) struct Export {
    pub text: String,
    pub losses: Vec<String>,
}

/// A level with a generator must be baked first, unless the format is the native one.
pub(crate) fn export(level: &Level, format: Format) -> Result<Export, String> {
    if format == Format::Native {
        return Ok(Export { text: save::to_toml(level, &level.typed_text()), losses: Vec::new() });
    }
    let (map, legend, grid) = (level.map(), level.legend(), level.grid());
    let size = map.size();
    let starts: Vec<_> = map.find(AGENT).chain(map.find(PLAYER)).collect();
    let treasures = map.treasures(&legend);
    let has_blocks = grid.open_cells() < size.area();
    let mut losses = Vec::new();
    let mut lose = |lost: bool, what: &str| losses.extend(lost.then(|| what.to_owned()));
    let text = match format {
        Format::Pyamaze => {
            lose(has_blocks, "blocks become cells with four walls");
            lose(starts != [size.bottom_right()], "the start becomes the bottom right cell");
            lose(treasures != [CellPos::default()], "the goal becomes the top left cell");
            pyamaze::write(&grid)
        }
        Format::MovingAi => {
            lose(map.has_walls(), "thin walls become blocks, so the cell x,y moves to 2x+1,2y+1");
            lose(!starts.is_empty() || !treasures.is_empty(), "starts and treasure are left out");
            movingai::write(&if map.has_walls() { thicken(&grid)? } else { grid.clone() })
        }
        Format::Drawing => {
            lose(has_blocks, "blocks become cells with four walls");
            lose(
                level.spawn_rule().is_none(),
                "treasure keeps appearing after the drawn goals, as in any imported maze",
            );
            lose(starts.len() > 1, "only the first start is kept");
            lose(starts.is_empty(), "the start becomes the bottom left cell");
            let mut plain = Map::new(size);
            size.edges().for_each(|edge| plain.set_wall(edge, !grid.can_step(edge.first(), edge.side())));
            starts.iter().take(1).for_each(|&start| plain.set(start, AGENT));
            treasures.iter().for_each(|&goal| plain.set(goal, TREASURE));
            drawing::write(&plain, Style { post: Some('o'), agent: 'S', treasure: 'G', ..Style::default() })
        }
        Format::Native | Format::Tiled => return Err("Starhoard reads Tiled maps but does not write them".into()),
    };
    lose(grid.has_terrain(), "mud and other costs become plain floor");
    lose(
        map.pieces(&legend).any(|(_, piece)| matches!(piece, Piece::Soft | Piece::Ore | Piece::Ammo)),
        "soft blocks and ore become walls, and ammo is left out",
    );
    lose(!level.fixtures().is_empty(), "keys, doors, plates, bars, gates and portals become plain floor");
    let bare = Settings { name: level.settings.name.clone(), ..Settings::default() };
    let imported = Settings { spawn: Some(Default::default()), ..bare.clone() };
    lose(
        ![bare, imported].contains(&level.settings),
        "settings such as the goal, the agents and the level's own tiles are left out",
    );
    Ok(Export { text, losses })
}

/// The same maze at twice the size, with a block for each thin wall and post.
fn thicken(grid: &Grid) -> Result<Grid, String> {
    let small = grid.size();
    let size = Size::new(small.width() as usize * 2 + 1, small.height() as usize * 2 + 1)
        .map_err(|error| format!("with its thin walls as blocks, {error}"))?;
    let mut thick = Grid::new(size);
    size.cells().for_each(|pos| thick.set_block(pos, true));
    let double = |pos: CellPos| CellPos::new(pos.x * 2 + 1, pos.y * 2 + 1);
    small.cells().for_each(|pos| thick.set_block(double(pos), !grid.is_open(pos)));
    for edge in small.edges() {
        let (pos, side) = (edge.first(), edge.side());
        thick.set_block(double(pos).step(side), !grid.can_step(pos, side));
        if side.is_horizontal() && grid.can_cut(pos, side, side.turned(1)) {
            thick.set_block(double(pos).offset(1, 1), false);
        }
    }
    Ok(thick)
}
