//! Turns the keys that a person presses into one action a tick, forgiving early turns.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Action, Board, Game, Intent, Phase, Position, Stride, Tick};
use crate::grid::{CellPos, Dir, Grid};

/// How many cells before an opening a turn may be pressed.
const EARLY_CELLS: usize = 2;
/// Presses that can wait for their tick.
const QUEUE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, steer_people.in_set(Phase::Steer));
}

/// An agent that a person controls.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Person {
    /// 0 for the first player, 1 for the second.
    pub index: u8,
    /// Directions held down, newest last.
    held: Vec<Dir>,
    /// Presses not yet acted on, so that a tap between two ticks still counts.
    pressed: VecDeque<Action>,
    /// The direction of the last step, while the steps are unbroken.
    heading: Option<Dir>,
}

impl Person {
    pub fn new(index: u8) -> Self {
        Self { index, ..default() }
    }

    pub fn press(&mut self, action: Action) {
        if self.pressed.len() < QUEUE {
            self.pressed.push_back(action);
        }
    }

    pub fn hold(&mut self, dir: Dir, down: bool) {
        if !down {
            self.held.retain(|&held| held != dir);
        } else if !self.held.contains(&dir) {
            self.held.push(dir);
        }
    }

    fn next_action(&mut self, grid: &Grid, at: CellPos) -> Action {
        while let Some(action) = self.pressed.pop_front() {
            let Action::Move(dir) = action else { return action };
            if grid.can_step(at, dir) {
                return action;
            }
            if let Some(heading) = self.heading.filter(|&heading| opens_soon(grid, at, heading, dir)) {
                self.pressed.push_front(action);
                return Action::Move(heading);
            }
        }
        // The newest key that leads anywhere wins, so holding two follows a staircase.
        let open = || self.held.iter().rev().copied().filter(|&dir| grid.can_step(at, dir));
        let newest = self.held.last().copied();
        let turn =
            open().find(|&dir| Some(dir) == newest || self.heading.is_none_or(|heading| dir != heading.opposite()));
        turn.map_or(Action::Wait, Action::Move)
    }
}

fn opens_soon(grid: &Grid, at: CellPos, heading: Dir, turn: Dir) -> bool {
    let ahead = std::iter::successors(Some(at), |&cell| grid.can_step(cell, heading).then(|| cell.step(heading)));
    turn.is_horizontal() != heading.is_horizontal()
        && ahead.skip(1).take(EARLY_CELLS).any(|cell| grid.can_step(cell, turn))
}

fn steer_people(game: Res<Game>, board: Res<Board>, mut people: Query<(&mut Person, &Position, &Stride, &mut Intent)>) {
    for (mut person, position, stride, mut intent) in &mut people {
        if stride.dir.is_none() && game.opening.may_act(game.tick) {
            intent.0 = person.next_action(board.grid(), position.0);
            person.heading = if let Action::Move(dir) = intent.0 { Some(dir) } else { None };
        }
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
            presses.iter().for_each(|&dir| person.press(Action::Move(dir)));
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
