//! Holds what people have pressed until a tick can use it, and makes the tick's input from it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::current::CurrentGame;
use crate::{
    app::view::GameJumped,
    grid::{CellPos, Dir},
    level::moves::{Move, MoveList},
    sim::{
        Agent, Game, Position,
        agents::{CurrentStep, Edit, Fallen, Keys, LiveInput, Player},
        game_state::AddGameState,
        navigation::{NavigationMap, WalkOrders},
    },
};

/// How many cells before an opening a turn may be pressed.
const EARLY_TURN_CELLS: usize = 2;
const MAX_BUFFERED_PRESSES: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_game_resource::<PendingEdits>().add_agent_component::<MoveHistory>().add_observer(clear_buffers);
    app.register_required_components::<Player, InputBuffer>().register_required_components::<Player, MoveHistory>();
    app.add_systems(FixedPreUpdate, drop_bumps.run_if(resource_exists::<Game>));
}

/// A watcher's edits, which the next tick makes.
#[derive(Resource, Clone, Debug, Default)]
pub struct PendingEdits(pub Vec<Edit>);

/// What a player did in each tick in which they were free to act.
#[derive(Component, Clone, Debug, Default)]
pub struct MoveHistory(pub MoveList);

impl MoveHistory {
    pub fn moves(&self) -> Vec<Move> {
        self.0.iter().collect()
    }
}

#[derive(Component, Debug, Default)]
pub struct InputBuffer {
    /// The walk to a cell that was clicked.
    walk: MoveList,
    /// The presses that are not yet acted on, so that a tap between two ticks still counts.
    pressed: VecDeque<Move>,
    /// The directions that are held down, newest last.
    held: Vec<Dir>,
    /// The direction in which a swipe has set the player running.
    running: Option<Dir>,
    /// The direction of the last step, while the steps are unbroken.
    heading: Option<Dir>,
}

impl InputBuffer {
    /// A key takes over from any walk.
    pub fn press(&mut self, next: Move) {
        self.walk = MoveList::default();
        self.running = None;
        if self.pressed.len() < MAX_BUFFERED_PRESSES {
            self.pressed.push_back(next);
        }
    }

    pub fn walk_to(&mut self, cell: CellPos) {
        self.walk = MoveList::repeat(Move::WalkTo(cell), 1);
        self.running = None;
    }

    pub fn swipe(&mut self, dir: Dir, keeps_running: bool) {
        self.press(Move::Step(dir));
        self.running = keeps_running.then_some(dir);
    }

    pub fn stop_running(&mut self) {
        self.running = None;
    }

    pub fn set_held(&mut self, dir: Dir, is_down: bool) {
        if !is_down {
            self.held.retain(|&held| held != dir);
        } else if !self.held.contains(&dir) {
            self.held.push(dir);
        }
    }

    pub fn has_move(&self) -> bool {
        !self.pressed.is_empty() || self.walk.first().is_some()
    }

    /// The move that the keys stand for at a cell. A turn that is pressed a little early is kept for its opening.
    fn next_key_move(&mut self, at: CellPos, can_step: impl Fn(CellPos, Dir) -> bool) -> Move {
        let opens_soon = |heading: Dir, turn: Dir| {
            let ahead = std::iter::successors(Some(at), |&cell| can_step(cell, heading).then(|| cell.step(heading)));
            turn.is_horizontal() != heading.is_horizontal()
                && ahead.skip(1).take(EARLY_TURN_CELLS).any(|cell| can_step(cell, turn))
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

        self.running.take_if(|dir| !can_step(at, *dir));
        if let Some(dir) = self.running {
            return Move::Step(dir);
        }

        // The newest key that leads anywhere wins, so holding two follows a staircase.
        let newest = self.held.last().copied();
        let turns_back = |dir: Dir| self.heading == Some(dir.opposite());
        let mut open = self.held.iter().rev().copied().filter(|&dir| can_step(at, dir));
        open.find(|&dir| Some(dir) == newest || !turns_back(dir)).map_or(Move::Wait, Move::Step)
    }
}

fn clear_buffers(_: On<GameJumped>, mut buffers: Query<&mut InputBuffer>) {
    for mut buffer in &mut buffers {
        *buffer = default();
    }
}

/// In a turn-based game, bumping into a wall must not cost a turn.
fn drop_bumps(
    game: Res<Game>,
    map: NavigationMap,
    mut players: Query<(&mut InputBuffer, &Position, &CurrentStep, &Keys)>,
) {
    for (mut buffer, position, step, keys) in &mut players {
        if game.config.is_turn_based() && !step.is_under_way() {
            let is_bump = |next: &mut Move| matches!(*next, Move::Step(dir) if !map.can_step(position.0, keys, dir));
            while buffer.pressed.pop_front_if(is_bump).is_some() {}
        }
    }
}

/// A run condition: the game is turn-based, and no player has a move to make or to finish.
pub fn is_waiting_for_move(
    current: Option<CurrentGame>,
    players: Query<(&InputBuffer, &CurrentStep), Without<Fallen>>,
) -> bool {
    current.is_some_and(|current| current.is_turn_based())
        && !players.is_empty()
        && players.iter().all(|(buffer, step)| !step.is_under_way() && !buffer.has_move())
}

/// Empties the buffers into the input of the coming tick.
pub fn take_input(
    map: NavigationMap,
    mut walks: WalkOrders,
    mut edits: ResMut<PendingEdits>,
    mut players: Query<(Entity, &Agent, &Position, &Keys, &mut InputBuffer, &mut MoveHistory)>,
) -> LiveInput {
    let mut input = LiveInput { edits: std::mem::take(&mut edits.0), ..default() };
    let by_seat = players.iter_mut().sort_by_key::<&Agent, _>(|agent| agent.seat);
    for (entity, agent, position, keys, mut buffer, mut history) in by_seat {
        if !walks.can_act(entity) {
            continue;
        }
        let next = match walks.next_move(entity, &mut buffer.walk) {
            Some(step) => step,
            None => buffer.next_key_move(position.0, |cell, dir| map.can_step(cell, keys, dir)),
        };
        buffer.heading = if let Move::Step(dir) = next { Some(dir) } else { None };
        history.0.push(next);
        input.add_move(agent.seat, next);
    }
    input
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        level::Level,
        sim::{self, Setup, SimPlugin, agents::TickInput},
    };

    /// Where the player ends after each tick's presses.
    fn walk(drawing: &str, ticks: &[&[Dir]]) -> CellPos {
        let mut app = App::new();
        let world = app.add_plugins((SimPlugin, plugin)).world_mut();
        Setup { players: 1, ..Setup::new(Level::from_drawing(drawing).unwrap(), 1) }.start(world).unwrap();
        for &presses in ticks {
            let mut buffer = world.query::<&mut InputBuffer>().single_mut(world).unwrap();
            for &dir in presses {
                buffer.press(Move::Step(dir));
            }
            let input = world.run_system_cached(take_input).unwrap();
            sim::step(world, TickInput::Live(input));
        }
        world.query_filtered::<&Position, With<Player>>().single(world).unwrap().0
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
