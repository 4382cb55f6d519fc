//! Turns what a person presses into one action a tick: keys, with early turns forgiven, and exact moves.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Action, Agent, Game, Hoard, Intent, Phase, Position, Stride, Tick,
    dungeon::Fallen,
    turn::{Edit, Turn, apply_edits, begin_turn, is_live},
    works::{Keys, Ways},
};
use crate::{
    grid::{CellPos, Dir},
    level::moves::{Move, Moves},
    search::Router,
};

/// How many cells before an opening a turn may be pressed.
const EARLY_CELLS: usize = 2;
/// The longest that [`play`] goes on, since a walk can be blocked for ever.
pub(crate) const MAX_PLAYED_TICKS: u32 = 100_000;

pub(super) fn plugin(app: &mut App) {
    let steer = steer_people.after(begin_turn).before(apply_edits).in_set(Phase::Begin);
    app.add_systems(Tick, steer.run_if(any_with_component::<Person>).run_if(is_live));
}

/// An agent that a person controls.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Person {
    /// 0 for the first player, 1 for the second.
    pub index: u8,
    /// Moves to make exactly as given, before any key counts.
    pub orders: Moves,
    /// What it did in each tick in which it was free to act.
    pub history: Moves,
    /// Directions held down, newest last.
    held: Vec<Dir>,
    /// Presses not yet acted on, so that a tap between two ticks still counts.
    pressed: VecDeque<Move>,
    /// The direction of the last step, while the steps are unbroken.
    heading: Option<Dir>,
}

impl Person {
    /// Takes over from any walk that was ordered.
    pub fn press(&mut self, next: Move) {
        const QUEUE: usize = 3;

        if matches!(self.orders.first(), Some(Move::WalkTo(_))) {
            self.orders = Moves::default();
        }
        if self.pressed.len() < QUEUE {
            self.pressed.push_back(next);
        }
    }

    pub fn hold(&mut self, dir: Dir, down: bool) {
        if !down {
            self.held.retain(|&held| held != dir);
        } else if !self.held.contains(&dir) {
            self.held.push(dir);
        }
    }

    /// Whether it has a move to spend a turn on. Bumping into a wall is none.
    pub fn has_move(&mut self, can_step: impl Fn(Dir) -> bool) -> bool {
        while self.pressed.pop_front_if(|next| matches!(*next, Move::Step(dir) if !can_step(dir))).is_some() {}
        !self.pressed.is_empty() || self.orders.first().is_some()
    }

    pub fn new(index: u8) -> Self {
        Self { index, ..default() }
    }

    fn next_key(&mut self, can_step: impl Fn(CellPos, Dir) -> bool, at: CellPos) -> Move {
        let opens_soon = |heading: Dir, turn: Dir| {
            let ahead = std::iter::successors(Some(at), |&cell| can_step(cell, heading).then(|| cell.step(heading)));
            turn.is_horizontal() != heading.is_horizontal()
                && ahead.skip(1).take(EARLY_CELLS).any(|cell| can_step(cell, turn))
        };
        while let Some(next) = self.pressed.pop_front() {
            let Move::Step(dir) = next else { return next };
            if can_step(at, dir) {
                return next;
            }
            if let Some(heading) = self.heading.filter(|&heading| opens_soon(heading, dir)) {
                self.pressed.push_front(next);
                return Move::Step(heading);
            }
        }
        // The newest key that leads anywhere wins, so holding two follows a staircase.
        let mut open = self.held.iter().rev().copied().filter(|&dir| can_step(at, dir));
        let newest = self.held.last().copied();
        let turn =
            open.find(|&dir| Some(dir) == newest || self.heading.is_none_or(|heading| dir != heading.opposite()));
        turn.map_or(Move::Wait, Move::Step)
    }
}

type Steered<'a> = (&'a Agent, &'a mut Person, &'a Position, &'a Stride, &'a Keys, &'a mut Intent);

/// People choose first, so that the agents plan round a new wall in the same tick.
fn steer_people(
    (game, hoard, ways): (Res<Game>, Res<Hoard>, Ways),
    mut turn: ResMut<Turn>,
    mut router: Local<Router>,
    mut people: Query<Steered, Without<Fallen>>,
) {
    let bombs = ways.bombs();
    let course = ways.course(&bombs);
    for (agent, mut person, &Position(at), stride, &keys, mut intent) in
        people.iter_mut().sort_by_key::<&Agent, _>(|agent| agent.seat)
    {
        if stride.dir.is_some() || !game.opening.may_act(game.tick) {
            continue;
        }
        let (gear, order) = (ways.works.gear(keys), person.orders.first());
        let route = match order {
            Some(Move::WalkTo(to)) => router.route(course, at, gear, to),
            Some(Move::Nearest) => router.nearest(course, at, gear, |cell| hoard.has(cell)),
            _ => None,
        };
        let steps = route.map(|route| route.moves).unwrap_or_default();
        let next = match order {
            Some(Move::WalkTo(_) | Move::Nearest) => steps.first().map_or(Move::Wait, |&dir| Move::Step(dir)),
            Some(exact) => exact,
            None => person.next_key(|cell, dir| course.step(cell, gear, dir).is_some(), at),
        };
        if steps.len() < 2 {
            person.orders.drop_first();
        }
        person.history.push(next);
        person.heading = None;
        match next {
            Move::Step(dir) => (intent.0, person.heading) = (Action::Move(dir), Some(dir)),
            Move::Bomb => intent.0 = Action::Bomb,
            Move::Wall(at) if ways.board.grid().size().contains(at) => {
                turn.edits.push(Edit::RaiseWall { seat: agent.seat, at })
            }
            _ => {}
        }
    }
}

/// Gives the game's one person moves to make.
pub(crate) fn order(world: &mut World, moves: Moves) {
    if let Ok(mut person) = world.query::<&mut Person>().single_mut(world) {
        person.orders = moves;
    }
}

/// Whether a person has orders left, or is still wading.
pub(crate) fn is_busy(world: &mut World) -> bool {
    let mut people = world.query_filtered::<(&Person, &Stride), Without<Fallen>>();
    people.iter(world).any(|(person, stride)| person.orders.first().is_some() || stride.dir.is_some())
}

/// Runs ticks until the game's one person has made these moves, or the game is over.
pub(crate) fn play(world: &mut World, moves: Moves) {
    order(world, moves);
    while world.resource::<Game>().tick < MAX_PLAYED_TICKS && is_busy(world) && super::tick(world) {
        world.resource_mut::<Messages<super::Happening>>().clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        level::Level,
        sim::{self, Setup, SimPlugin},
    };

    /// Where the player ends after each tick's presses.
    fn walk(drawing: &str, ticks: &[&[Dir]]) -> CellPos {
        let mut app = App::new();
        let world = app.add_plugins(SimPlugin).world_mut();
        Setup { people: 1, ..Setup::new(Level::from_drawing(drawing).unwrap(), 1) }.start(world).unwrap();
        for presses in ticks {
            let mut person = world.query::<&mut Person>().single_mut(world).unwrap();
            presses.iter().for_each(|&dir| person.press(Move::Step(dir)));
            sim::tick(world);
        }
        world.query_filtered::<&Position, With<Person>>().single(world).unwrap().0
    }

    #[test]
    fn a_tap_is_one_step() {
        assert_eq!(walk("P....$", &[&[Dir::Right], &[], &[]]), CellPos::new(1, 0));
    }

    #[test]
    fn two_taps_in_one_tick_both_count() {
        assert_eq!(walk("P..\n..$", &[&[Dir::Right, Dir::Down], &[]]), CellPos::new(1, 1));
    }

    #[test]
    fn an_early_turn_is_taken_at_the_next_opening() {
        assert_eq!(walk("P....$\n###.##", &[&[Dir::Right], &[Dir::Down], &[], &[], &[]]), CellPos::new(3, 1));
    }

    #[test]
    fn a_turn_far_too_early_is_dropped() {
        assert_eq!(walk("P.....$\n#####.#", &[&[Dir::Right], &[Dir::Down], &[], &[], &[]]), CellPos::new(1, 0));
    }
}
