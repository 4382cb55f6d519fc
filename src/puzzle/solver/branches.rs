//! The different ticks that can follow a state, one for each thing that the player could do to the game.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Aid, places::Place};
use crate::{
    grid::{CellPos, CellSet, Dir},
    level::moves::Move,
    sim::{
        Agent, Game, Path, Position, Wall,
        agents::{Keys, Player, WallsLeft},
        board::{Breakable, TreasureIndex},
        rules::{dungeon::blast_cells, move_errors::MoveRules},
    },
};

/// Where walls and bombs are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ToolUse {
    /// Only where they meet the next cells of a rival's route, or a bomb breaks a block.
    OnRoutes {
        cells_ahead: usize,
    },
    Anywhere,
}

/// One tick to simulate.
pub(super) struct Branch {
    pub made: Move,
    /// The cell that the move is made from. A wait is the same from anywhere.
    pub from: Option<CellPos>,
    /// Where the player may be afterwards.
    pub places: Vec<Place>,
}

pub(super) struct BranchRequest<'a> {
    pub places: &'a [Place],
    pub tools: ToolUse,
    pub without: Option<Aid>,
    /// Whether a step onto plain floor leaves the rest of the game as a wait would.
    pub are_steps_harmless: bool,
}

#[derive(Default)]
pub(super) struct Branches {
    pub all: Vec<Branch>,
    /// Whether a wall or a bomb that the rules allow was left out.
    pub has_gaps: bool,
}

#[derive(SystemParam)]
pub(super) struct BranchLister<'w, 's> {
    game: Res<'w, Game>,
    rules: MoveRules<'w, 's>,
    treasure: Res<'w, TreasureIndex>,
    player: Single<'w, 's, (Entity, &'static Keys, Option<&'static WallsLeft>), With<Player>>,
    rivals: Query<'w, 's, (&'static Agent, &'static Position, Option<&'static Path>), Without<Player>>,
    breakables: Query<'w, 's, &'static Wall, With<Breakable>>,
}

impl BranchLister<'_, '_> {
    pub fn list(&self, request: &BranchRequest) -> Branches {
        let ready: Vec<_> = request.places.iter().filter(|place| place.is_ready(self.game.tick)).collect();
        let mut branches = Branches { all: self.waits_and_steps(request, &ready), has_gaps: false };
        if !ready.is_empty() {
            self.add_walls(request, &ready, &mut branches);
            self.add_bomb(request, ready[0], &mut branches);
        }
        branches
    }

    /// The first branch is the wait, which all the harmless steps share.
    fn waits_and_steps(&self, request: &BranchRequest, ready: &[&Place]) -> Vec<Branch> {
        let (map, now) = (self.rules.map.actual(), self.game.tick);
        let state = self.rules.map.fixtures.state_with(self.player.1.0);
        let mut branches = vec![Branch { made: Move::Wait, from: None, places: request.places.to_vec() }];
        let (mut held, mut entered) = (CellSet::new(map.grid.size()), CellSet::new(map.grid.size()));
        held.extend(request.places.iter().map(|place| place.cell));

        for (place, dir) in ready.iter().flat_map(|place| Dir::ALL.map(|dir| (place, dir))) {
            let Some((landing, _)) = map.step(place.cell, state, dir) else { continue };
            let ahead = place.cell.step(dir);
            let changes_board = map.fixtures.get(ahead).is_some_and(|fixture| fixture.changes_the_board());
            if changes_board && request.without == Some(Aid::Key(ahead)) {
                continue;
            }

            let after = || place.after(Move::Step(dir), now, landing, map.grid.cost(ahead).into());
            if request.are_steps_harmless && !changes_board && !self.treasure.has(landing) {
                if held.insert(landing) {
                    branches[0].places.push(after());
                }
            } else if entered.insert(ahead) {
                branches.push(Branch { made: Move::Step(dir), from: Some(place.cell), places: vec![after()] });
            }
        }
        branches
    }

    fn add_walls(&self, request: &BranchRequest, ready: &[&Place], branches: &mut Branches) {
        if self.player.2.is_none_or(|walls| walls.0 == 0) || request.without == Some(Aid::Walls) {
            return;
        }
        let cells = match request.tools {
            ToolUse::OnRoutes { cells_ahead } => self.rules.walls.bare_floor(self.routes(cells_ahead).into_iter()),
            ToolUse::Anywhere => self.rules.walls.bare_floor(self.game.level().size().cells()),
        };
        branches.has_gaps |= request.tools != ToolUse::Anywhere;

        for at in cells {
            let builders = ready.iter().filter(|it| it.cell != at && self.rules.walls.is_in_reach(it.cell, at));
            let places: Vec<_> = builders.map(|it| it.after(Move::Wall(at), self.game.tick, it.cell, 1)).collect();
            if let Some(first) = places.first() {
                branches.all.push(Branch { made: Move::Wall(at), from: Some(first.cell), places });
            }
        }
    }

    /// Only the dungeon has bombs, and there a state has just one place.
    fn add_bomb(&self, request: &BranchRequest, place: &Place, branches: &mut Branches) {
        let Some(dungeon) = self.game.config.dungeon() else { return };
        if self.rules.check(self.player.0, Move::Bomb).is_err() {
            return;
        }
        if let ToolUse::OnRoutes { cells_ahead } = request.tools {
            let blast = blast_cells(self.rules.map.board.grid(), place.cell, dungeon.power, |_| false);
            let mut targets = self.routes(cells_ahead.max(dungeon.fuse as usize));
            targets.extend(self.rivals.iter().map(|(_, position, _)| position.0));
            targets.extend(self.breakables.iter().filter_map(|wall| wall.block()));
            if !blast.iter().any(|cell| targets.contains(cell)) {
                branches.has_gaps = true;
                return;
            }
        }
        let places = vec![place.after(Move::Bomb, self.game.tick, place.cell, 1)];
        branches.all.push(Branch { made: Move::Bomb, from: Some(place.cell), places });
    }

    /// The next cells of each rival's route, by seat.
    fn routes(&self, cells_ahead: usize) -> Vec<CellPos> {
        let by_seat = self.rivals.iter().sort_by_key::<&Agent, _>(|agent| agent.seat);
        by_seat.filter_map(|(.., path)| path).flat_map(|path| path.ahead().take(cells_ahead)).collect()
    }
}
