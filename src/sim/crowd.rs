//! How thousands of hunters choose: by straight distance, from plots of the board, with no search.
//!
//! Only those whose treasure is gone choose again, and a new treasure calls the one hunter nearest
//! to it. So a spawn costs one search, and a collection one for each hunter that was after it.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{
    Agent, Hoard, Phase, Position, Tick,
    dungeon::Fallen,
    memory::Memory,
    targeting::{Aim, Target, choose_targets},
    works::Ways,
};
use crate::grid::{CellPos, Size};

/// With more agents than this, hunters choose as a crowd.
pub(super) const CROWD: usize = 200;
/// How many cells further off a treasure seems for each hunter that is after it already.
const JOSTLE: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, choose.before(choose_targets).in_set(Phase::Target).run_if(resource_exists::<Crowd>));
}

/// Exists in a game with a crowd: the revisions of the board and the hoard when it last chose.
#[derive(Resource, Debug, Default, PartialEq)]
pub(super) struct Crowd(u64, u64);

/// Things sorted into square plots, about one to each.
struct Plots {
    side: i32,
    size: IVec2,
    starts: Vec<u32>,
    things: Vec<u32>,
}

impl Plots {
    fn new(board: Size, cells: &[CellPos]) -> Self {
        let side = (board.area() / cells.len().max(1)).isqrt() as i32 + 1;
        let size = IVec2::new(board.width(), board.height()) / side + 1;
        let plot = |cell: &CellPos| (cell.y / side * size.x + cell.x / side) as usize;
        let mut starts = vec![0; size.element_product() as usize + 1];
        cells.iter().for_each(|cell| starts[plot(cell)] += 1);
        (1..starts.len()).for_each(|plot| starts[plot] += starts[plot - 1]);
        let mut things = vec![0; cells.len()];
        for (thing, plot) in (0..).zip(cells.iter().map(plot)) {
            starts[plot] -= 1;
            things[starts[plot] as usize] = thing;
        }
        Self { side, size, starts, things }
    }

    /// The thing with the lowest score, which is never below its distance. Looks no further than `rings` plots.
    fn best(&self, from: CellPos, rings: i32, score: impl Fn(usize) -> Option<u32>) -> Option<usize> {
        let (home, mut best) = (IVec2::new(from.x, from.y) / self.side, None::<(u32, u32)>);
        for ring in 0..=rings.min(self.size.max_element()) {
            if best.is_some_and(|(score, _)| score as i32 <= (ring - 1) * self.side) {
                break;
            }
            for y in (home.y - ring).max(0)..=(home.y + ring).min(self.size.y - 1) {
                let stride = if (y - home.y).abs() == ring { 1 } else { 2 * ring as usize };
                for x in (home.x - ring..=home.x + ring).step_by(stride).filter(|x| (0..self.size.x).contains(x)) {
                    let plot = (y * self.size.x + x) as usize;
                    let things = &self.things[self.starts[plot] as usize..self.starts[plot + 1] as usize];
                    best = things.iter().filter_map(|&thing| Some((score(thing as usize)?, thing))).chain(best).min();
                }
            }
        }
        best.map(|(_, thing)| thing as usize)
    }
}

type Member<'a> = (&'a Agent, &'a Position, &'a Aim, &'a mut Target);

fn choose(
    ways: Ways,
    hoard: Res<Hoard>,
    mut crowd: ResMut<Crowd>,
    mut agents: Query<Member, (Without<Fallen>, Without<Memory>)>,
) {
    let now = if ways.are_plain() { Crowd(ways.board.revision(), hoard.revision) } else { Crowd::default() };
    let board_changed = crowd.0 != now.0;
    if !crowd.set_if_neq(now) || !ways.are_plain() {
        return;
    }
    let (size, regions) = (ways.board.grid().size(), ways.board.regions());
    let treasure: Vec<_> = hoard.cells().filter(|&cell| ways.board.grid().is_open(cell)).collect();
    let homes: Vec<_> = treasure.iter().map(|&cell| regions.of_open(cell)).collect();
    // Both are only looked up, never iterated.
    let (numbers, rich): (HashMap<_, _>, HashSet<_>) =
        (treasure.iter().map(|cell| cell.packed()).zip(0..).collect(), homes.iter().collect());
    let mut hunters: Vec<_> = agents
        .iter_mut()
        .filter(|member| *member.2 == Aim::Crowd)
        .map(|(agent, at, _, target)| (agent.seat, at.0, target))
        .collect();
    hunters.sort_by_key(|hunter| hunter.0);
    let kept = |(_, at, target): &(_, CellPos, Mut<Target>)| {
        numbers
            .get(&target.0?.packed())
            .copied()
            .filter(|&number: &usize| !board_changed || homes[number] == regions.of_open(*at))
    };
    let mut choices: Vec<_> = hunters.iter().map(kept).collect();
    let mut claims = vec![0; treasure.len()];
    choices.iter().flatten().for_each(|&number| claims[number] += 1);

    let places: Vec<_> = hunters.iter().map(|hunter| hunter.1).collect();
    let plots = Plots::new(size, &places);
    for (number, &cell) in treasure.iter().enumerate() {
        let gains = |hunter: usize| {
            let (at, distance) = (places[hunter], places[hunter].manhattan(cell));
            let is_better = choices[hunter].is_none_or(|old| distance < at.manhattan(treasure[old]));
            (is_better && regions.of_open(at) == homes[number]).then_some(distance)
        };
        if claims[number] == 0
            && let Some(hunter) = plots.best(cell, 4, gains)
        {
            choices[hunter].replace(number).into_iter().for_each(|old| claims[old] -= 1);
            claims[number] = 1;
        }
    }

    let plots = Plots::new(size, &treasure);
    for ((_, at, target), choice) in hunters.iter_mut().zip(choices) {
        let choice = choice.or_else(|| {
            let home = Some(regions.of_open(*at)).filter(|home| rich.contains(home))?;
            let score = |number: usize| {
                (homes[number] == home).then(|| at.manhattan(treasure[number]) + JOSTLE * claims[number])
            };
            plots.best(*at, i32::MAX, score).inspect(|&number| claims[number] += 1)
        });
        target.set_if_neq(Target(choice.map(|number| treasure[number])));
    }
}
