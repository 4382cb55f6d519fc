//! Which states a beam search keeps: the most promising of each kind, so that one good-looking idea cannot crowd out the rest.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use super::lower_bound::LowerBound;
use crate::{
    grid::CellPos,
    search::{Problem, Searcher, Start},
    sim::{
        Position, Score, Wall,
        agents::{CurrentStep, Fallen, Fighter, Keys, Player, WallsLeft},
        board::{Breakable, TemporaryWall, TreasureIndex},
        navigation::NavigationMap,
    },
};

/// A rival that is further than this from the prize, in ticks, is as good as shut out.
const FAR: u32 = 60;
/// What a point, and each tick of the player's own way, count for against a tick of one rival's way.
const POINT_WEIGHT: i64 = 4;
const OWN_TICK_WEIGHT: i64 = 3;

/// What sets one line of play apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    cell: CellPos,
    score: u32,
    keys: Keys,
    bars_flipped: bool,
    walls_left: u32,
    ammo: u32,
    bomb: Option<CellPos>,
    breakables: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rank {
    kind: Kind,
    /// The higher it is, the better things stand for the player, wherever they are.
    promise: i64,
}

/// What a rival's way to the prize depends on, but for bombs.
#[derive(PartialEq, Eq, Hash)]
struct Way {
    start: Start,
    prize: CellPos,
    walls: Vec<CellPos>,
    keys: Vec<CellPos>,
    breakables: usize,
}

/// The ticks of the ways that have been searched.
#[derive(Default)]
pub(super) struct KnownWays {
    ticks: HashMap<Way, u32>,
    searcher: Searcher,
}

type PlayerAssets<'a> = (&'a Position, &'a Score, &'a Keys, Option<&'a WallsLeft>, Option<&'a Fighter>);
type IsRival = (Without<Player>, Without<Fallen>);

#[derive(SystemParam)]
pub(super) struct Ranker<'w, 's> {
    map: NavigationMap<'w>,
    treasure: Res<'w, TreasureIndex>,
    player: Single<'w, 's, PlayerAssets<'static>, With<Player>>,
    rivals: Query<'w, 's, (&'static Position, &'static CurrentStep, &'static Keys, &'static Score), IsRival>,
    walls: Query<'w, 's, (&'static Wall, &'static TemporaryWall)>,
    breakables: Query<'w, 's, (), With<Breakable>>,
}

impl Ranker<'_, '_> {
    /// A position is promising if the player has points, and the rivals are far from the richest treasure.
    pub fn rank(&self, bound: &mut LowerBound, known: &mut KnownWays) -> Rank {
        let (position, score, &keys, walls_left, fighter) = *self.player;
        let kind = Kind {
            cell: position.0,
            score: score.0,
            keys,
            bars_flipped: self.map.fixtures.bars_flipped,
            walls_left: walls_left.map_or(0, |walls| walls.0),
            ammo: fighter.map_or(0, |fighter| fighter.ammo),
            bomb: self.map.actual().blocked.iter().copied().min_by_key(|cell| cell.reading_order()),
            breakables: self.breakables.iter().len(),
        };

        let prize = self.treasure.cells().max_by_key(|&cell| self.treasure.value(cell));
        let mut ways = Vec::new();
        for (position, step, keys, _) in &self.rivals {
            let start = self.map.start(step.destination(position), keys);
            let ticks = prize.map_or(FAR, |prize| self.ticks_to(prize, start, bound, known));
            ways.push(i64::from(ticks + u32::from(step.ticks_left())));
        }
        let leader = self.rivals.iter().map(|(.., score)| score.0).max().unwrap_or(0);
        let lead = i64::from(score.0) - i64::from(leader);
        let closest = ways.iter().copied().min().unwrap_or(0);
        Rank { kind, promise: POINT_WEIGHT * lead + ways.iter().sum::<i64>() + closest }
    }

    /// A rival goes round the temporary walls, or in effect waits for them to fall.
    fn ticks_to(&self, prize: CellPos, start: Start, bound: &mut LowerBound, known: &mut KnownWays) -> u32 {
        let mut walls: Vec<_> = self.walls.iter().filter_map(|(wall, _)| wall.block()).collect();
        walls.sort_by_key(|cell| cell.reading_order());
        let keys = self.map.fixtures.iter().filter(|(_, fixture)| fixture.is_picked_up()).map(|(at, _)| at).collect();
        let key = Way { start, prize, walls, keys, breakables: self.breakables.iter().len() };
        let going_round = *known.ticks.entry(key).or_insert_with(|| {
            let outcome = known.searcher.solve(&Problem::new(self.map.actual(), start, prize));
            outcome.cost.map_or(FAR, |cost| cost.ticks().min(FAR))
        });

        let last_fall = self.walls.iter().map(|(_, wall)| wall.ticks_left).max();
        last_fall.map_or(going_round, |ticks| going_round.min(ticks.saturating_add(bound.distance(start.cell, prize))))
    }
}

/// The indices of the `width` states to keep, given each one's rank and the player's ticks to a win.
pub(super) fn choose(states: &[(Rank, u32)], width: usize) -> Vec<usize> {
    let mut order: Vec<_> = (0..states.len()).collect();
    order.sort_by_key(|&index| OWN_TICK_WEIGHT * i64::from(states[index].1.min(10 * FAR)) - states[index].0.promise);

    // The best of every kind comes before the second best of any.
    let mut taken = HashMap::<Kind, usize>::new();
    let mut with_turn: Vec<_> = order
        .into_iter()
        .map(|index| (*taken.entry(states[index].0.kind).and_modify(|count| *count += 1).or_default(), index))
        .collect();
    with_turn.sort_by_key(|&(turn, _)| turn);
    with_turn.into_iter().take(width).map(|(_, index)| index).collect()
}
