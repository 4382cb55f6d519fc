//! Keeps the drawn board in step with the simulation's, and tints what searches analysed.

use bevy::prelude::*;

use super::{Session, is_on_show};
use crate::{
    app::{
        Frame, Screen,
        art::Wardrobe,
        board::{Dressing, Easel, rgba},
        theme::Palette,
    },
    grid::Dir,
    level::{
        map::Map,
        tiles::{BLOCK, FLOOR, MUD},
    },
    sim::{Agent, Board, Game, LastSearch, Wall, dungeon::Breakable, masonry::Temporary},
};

/// With more agents than this, only the picked one's search is shown; together they would be a blur.
const MOST_TINTED: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_board, tint_searches).run_if(is_on_show).in_set(Frame::Draw));
}

/// The level's map as the wall and cell entities have left it.
pub(in crate::app) fn current_map(game: &Game, board: &Board) -> Map {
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

type IsSprite = Or<(With<Breakable>, With<Temporary>)>;

fn draw_board(
    (game, board, wardrobe, screen): (Res<Game>, Res<Board>, Res<Wardrobe>, Res<State<Screen>>),
    breakables: Query<&Wall, IsSprite>,
    mut easel: Easel,
) {
    if !(board.is_changed() || wardrobe.is_changed() || screen.is_changed()) {
        return;
    }
    let mut map = current_map(&game, &board);
    // Soft blocks, ore and temporary walls are sprites, standing on floor.
    for wall in &breakables {
        if let Wall::Block(at) = *wall {
            map.set(at, FLOOR);
        }
    }
    spread_ground(&mut map, &game, &wardrobe);
    easel.show(&map, &wardrobe, Dressing::Game);
}

/// A start, a treasure or a fixture has no ground of its own, so it takes the sand or grass around it.
fn spread_ground(map: &mut Map, game: &Game, wardrobe: &Wardrobe) {
    let drawn = game.level().map();
    let is_ground =
        |symbol| wardrobe.slot(symbol).is_some_and(|(_, own)| own.is_natural() && !own.solid && own.cost == 1);
    for pos in drawn.size().cells().filter(|&pos| ![FLOOR, BLOCK, MUD].contains(&drawn.get(pos))) {
        if map.get(pos) == FLOOR || wardrobe.slot(map.get(pos)).is_some_and(|(_, own)| own.treasure.is_some()) {
            let around = Dir::ALL.map(|dir| drawn.get(pos.step(dir)));
            let count = |symbol| around.iter().filter(|&&other| other == symbol).count();
            if let Some(ground) = around.into_iter().find(|&symbol| is_ground(symbol) && count(symbol) > count(FLOOR)) {
                map.set(pos, ground);
            }
        }
    }
}

fn tint_searches(
    (session, board, palette, screen): (Res<Session>, Res<Board>, Res<Palette>, Res<State<Screen>>),
    searches: Query<(&Agent, Ref<LastSearch>)>,
    mut shown: Local<(bool, u32)>,
    mut easel: Easel,
) {
    let wanted = (session.shows_analysed, session.chosen);
    let is_crowd = searches.iter().len() > MOST_TINTED;
    let mut tinted: Vec<_> =
        searches.iter().filter(|(agent, _)| wanted.0 && (!is_crowd || agent.seat == wanted.1)).collect();
    let is_stale = std::mem::replace(&mut *shown, wanted) != wanted
        || board.is_added()
        || palette.is_changed()
        || screen.is_changed();
    if is_stale || tinted.iter().any(|(_, search)| search.is_changed()) {
        // The picked agent's cells go on last, over the others'.
        tinted.sort_by_key(|(agent, _)| (agent.seat == wanted.1, agent.seat));
        let alpha = if palette.is_light { 0.3 } else { 0.07 } * if is_crowd { 1.6 } else { 1.0 };
        let cells = tinted.iter().flat_map(|(agent, search)| {
            let colour = rgba(palette.of(agent.look), alpha);
            search.cells.iter().map(move |&cell| (cell, colour))
        });
        easel.tint(0, board.grid().size(), cells);
    }
}
