//! Keeps the drawn board in step with the simulation's, and tints what searches analysed.

use bevy::prelude::*;

use super::{
    board::{BoardPainter, rgba, texels::BoardStyle},
    is_game_shown,
    options::{Overlays, SelectedAgent},
};
use crate::{
    app::{
        screens::{FrameSet, Screen},
        ui::{art::SpriteSheets, theme::Palette},
    },
    grid::Dir,
    level::{
        map::Map,
        tiles::{BLOCK, FLOOR, MUD},
    },
    sim::{
        Agent, Board, Game, Wall,
        board::{Breakable, TemporaryWall},
        navigation::LastSearch,
    },
};

/// With more agents than this, only the picked one's search is shown; together they would be a blur.
const MAX_TINTED: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_board, tint_searches).run_if(is_game_shown).in_set(FrameSet::Draw));
}

/// The level's map as the wall and cell entities have left it.
pub fn current_map(game: &Game, board: &Board) -> Map {
    let (drawn, legend, grid) = (game.level().map(), game.level().legend(), board.grid());
    let mut map = Map::from_grid(grid);
    for pos in grid.size().cells() {
        let (symbol, tile) = (drawn.get(pos), legend.tile(drawn.get(pos)));
        let still_holds = tile.is_solid() != grid.is_open(pos) && tile.cost == grid.cost(pos);
        if still_holds
            && ![FLOOR, BLOCK, MUD].contains(&symbol)
            && game.level().settings.tiles.contains_key(&*symbol.encode_utf8(&mut [0; 4]))
        {
            map.set(pos, symbol);
        }
    }
    map
}

type IsSprite = Or<(With<Breakable>, With<TemporaryWall>)>;

fn draw_board(
    (game, board, sheets, screen): (Res<Game>, Res<Board>, Res<SpriteSheets>, Res<State<Screen>>),
    breakables: Query<&Wall, IsSprite>,
    mut painter: BoardPainter,
) {
    if !(board.is_changed() || sheets.is_changed() || screen.is_changed()) {
        return;
    }
    let mut map = current_map(&game, &board);
    // Soft blocks, ore and temporary walls are sprites, standing on floor.
    for wall in &breakables {
        if let Wall::Block(at) = *wall {
            map.set(at, FLOOR);
        }
    }
    spread_ground(&mut map, &game, &sheets);
    painter.show(&map, &sheets, BoardStyle::Game);
}

/// A start, a treasure or a fixture has no ground of its own, so it takes the sand or grass around it.
fn spread_ground(map: &mut Map, game: &Game, sheets: &SpriteSheets) {
    let drawn = game.level().map();
    let is_ground =
        |symbol| sheets.slot(symbol).is_some_and(|(_, own)| own.is_natural() && !own.solid && own.cost == 1);
    for pos in drawn.size().cells().filter(|&pos| ![FLOOR, BLOCK, MUD].contains(&drawn.get(pos))) {
        if map.get(pos) == FLOOR || sheets.slot(map.get(pos)).is_some_and(|(_, own)| own.treasure.is_some()) {
            let around = Dir::ALL.map(|dir| drawn.get(pos.step(dir)));
            let count = |symbol| around.iter().filter(|&&other| other == symbol).count();
            if let Some(ground) = around.into_iter().find(|&symbol| is_ground(symbol) && count(symbol) > count(FLOOR)) {
                map.set(pos, ground);
            }
        }
    }
}

fn tint_searches(
    (overlays, selected): (Res<Overlays>, Res<SelectedAgent>),
    (board, palette, screen): (Res<Board>, Res<Palette>, Res<State<Screen>>),
    searches: Query<(&Agent, Ref<LastSearch>)>,
    mut shown_count: Local<usize>,
    mut painter: BoardPainter,
) {
    let is_crowd = searches.iter().len() > MAX_TINTED;
    let is_tinted = |agent: &Agent| overlays.analysed && (!is_crowd || agent.seat == selected.0);
    let mut tinted: Vec<_> = searches.iter().filter(|(agent, _)| is_tinted(agent)).collect();

    let has_other_searches = std::mem::replace(&mut *shown_count, tinted.len()) != tinted.len()
        || tinted.iter().any(|(_, search)| search.is_changed());
    if !(has_other_searches || selected.is_changed() || board.is_added() || palette.is_changed() || screen.is_changed())
    {
        return;
    }

    // The picked agent's cells go on last, over the others'.
    tinted.sort_by_key(|(agent, _)| (agent.seat == selected.0, agent.seat));
    let alpha = if palette.is_light { 0.3 } else { 0.07 } * if is_crowd { 1.6 } else { 1.0 };
    let cells = tinted.iter().flat_map(|(agent, search)| {
        let colour = rgba(palette.of(agent.look), alpha);
        search.analysed_cells.iter().map(move |&cell| (cell, colour))
    });
    painter.tint(0, board.grid().size(), cells);
}
