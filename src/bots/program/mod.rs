//! Agents run by other programs. All are asked after a tick, and the next one waits for them.

mod connection;
mod log;
mod reload;

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;
use connection::{BotConnection, BotEvent};
pub(crate) use log::BotErrors;
use log::BotNotes;
use reload::Reloader;

use super::{
    process::Process,
    protocol::{self, Recipient},
    spec::BotSpec,
};
use crate::python::DEFAULT_PYTHON;
use crate::sim::{
    Agent, Board, Game, GameOver, Phase, Sketch, Tick,
    agents::{Intent, NoteKind, Seats, SightBuilder, TickRecord, is_live},
    game::GameConfig,
};

const STARTUP_POLL: Duration = Duration::from_millis(5);

pub(super) fn plugin(app: &mut App) {
    let systems = (record_sketches, log::record_notes, send_states).chain();
    app.add_systems(Tick, systems.run_if(any_with_component::<Sketch>.and_then(is_live)).in_set(RunPrograms));
    app.configure_sets(Tick, RunPrograms.after(Phase::Judge).before(Phase::Publish));
}

/// It comes after the tick's result is known, and before the tick is recorded.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct RunPrograms;

/// How bot programs are run.
#[derive(Clone, Debug)]
pub(crate) struct BotOptions {
    pub python: PathBuf,
    pub move_timeout: Duration,
    /// Whether a bot is reloaded when its source changes.
    pub watch: bool,
}

impl Default for BotOptions {
    fn default() -> Self {
        Self { python: DEFAULT_PYTHON.into(), move_timeout: Duration::from_secs(3), watch: false }
    }
}

#[derive(Component)]
#[require(BotErrors, BotNotes, Sketch)]
pub(crate) struct Program {
    launcher: Launcher,
    connection: Option<BotConnection>,
    reloader: Option<Reloader>,
    /// The tick of the latest state that it was offered.
    asked_in_tick: Option<u32>,
    /// The tick of its latest counted error.
    failed_in_tick: Option<u32>,
    load_error: Option<String>,
}

/// All that it takes to start one seat's bot.
struct Launcher {
    spec: BotSpec,
    options: BotOptions,
    seat: u32,
}

impl Launcher {
    fn name_tick(&self, game: &Game) -> String {
        // The dungeon's own interface counts from one tick later.
        let is_numbered_apart = matches!(self.spec, BotSpec::Python(_)) && game.config.dungeon().is_some();
        let own_number = is_numbered_apart.then(|| format!(" (tick_number {})", game.tick.saturating_sub(1)));
        format!("At tick {}{}:", game.tick, own_number.unwrap_or_default())
    }

    /// `None` if the bot is built in, and so is no program.
    fn launch(&self, config: &GameConfig) -> Option<Result<BotConnection, String>> {
        let command = self.spec.command(&self.options.python, config.seed_of(self.seat))?;
        let runner = command.get_program().to_string_lossy().into_owned();
        let hint =
            if matches!(self.spec, BotSpec::Python(_)) { "; install Python 3, or name it with --python" } else { "" };
        Some(match Process::spawn(command, &config.seats[self.seat as usize].name) {
            Ok(process) => {
                Ok(BotConnection::new(process, protocol::start(config, self.seat), self.options.move_timeout))
            }
            Err(error) => Err(format!("cannot run {runner}: {error}{hint}")),
        })
    }
}

/// Starts the programs for the first seats of the game that has just begun.
pub(crate) fn launch_all(world: &mut World, bots: &[BotSpec], options: &BotOptions) {
    for (seat, spec) in (0..).zip(bots) {
        let launcher = Launcher { spec: spec.clone(), options: options.clone(), seat };
        let Some(launched) = launcher.launch(&world.resource::<Game>().config) else { continue };
        let load_error = launched.as_ref().err().cloned();
        let errors = BotErrors { latest: load_error.clone(), ..default() };
        let program = Program {
            reloader: options.watch.then(|| Reloader::new(spec)),
            launcher,
            connection: launched.ok(),
            asked_in_tick: None,
            failed_in_tick: None,
            load_error,
        };
        let agent = world.resource::<Seats>()[seat as usize];
        world.entity_mut(agent).insert((program, errors));
    }
}

/// Waits until every bot has loaded, and gives the seats of those that did not, each with the reason.
pub(crate) fn wait_until_loaded(world: &mut World) -> Vec<(u32, String)> {
    let mut programs = world.query::<&Program>();
    while programs.iter(world).any(|program| program.connection.as_ref().is_some_and(BotConnection::is_starting)) {
        receive(world, STARTUP_POLL);
    }
    let failure = |program: &Program| Some((program.launcher.seat, program.load_error.clone()?));
    let mut failures: Vec<_> = programs.iter(world).filter_map(failure).collect();
    failures.sort();
    failures
}

/// Takes in answers, waiting up to `wait` for each. It is true once the next tick may run.
pub(crate) fn collect_answers(world: &mut World, wait: Duration) -> bool {
    if !receive(world, wait) {
        return false;
    }
    // Bots start in their own time, so the first state goes out here. Later ones go after each tick.
    if world.run_system_cached(has_unsent_state).unwrap_or(false) && world.run_system_cached(send_states).is_ok() {
        return receive(world, wait);
    }
    true
}

/// For when the game has gone back to a snapshot that holds the bots' answers for its next tick.
///
/// A process cannot go back. It is simply sent the next state, unless it has died or was told that
/// the game is over, in which case it starts afresh.
#[cfg(feature = "gui")]
pub(crate) fn resume_after_undo(In(was_over): In<bool>, game: Res<Game>, mut programs: Query<&mut Program>) {
    for mut program in &mut programs {
        program.asked_in_tick = Some(game.tick);
        match &mut program.connection {
            Some(connection) if !was_over => connection.abandon_questions(),
            _ => program.connection = program.launcher.launch(&game.config).and_then(Result::ok),
        }
    }
}

fn receive(world: &mut World, wait: Duration) -> bool {
    world.run_system_cached_with(receive_answers, wait).unwrap_or(true)
}

fn has_unsent_state(game: Res<Game>, programs: Query<&Program>) -> bool {
    game.config.may_act(game.tick + 1) && programs.iter().any(|program| program.asked_in_tick != Some(game.tick))
}

fn send_states(sight: SightBuilder, over: Option<Res<GameOver>>, mut programs: Populated<(&Agent, &mut Program)>) {
    let sight = sight.build();
    let board_stamp = Some(sight.grid.stamp());
    for (agent, mut program) in &mut programs {
        if program.asked_in_tick.replace(sight.tick) == Some(sight.tick) {
            continue;
        }
        let me = sight.agents.iter().find(|seen| seen.seat == agent.seat && seen.alive);
        let (Some(connection), Some(me)) = (&mut program.connection, me) else { continue };

        let state = |connection: &BotConnection| {
            let needs_board = connection.known_board != board_stamp;
            protocol::state(&sight, Recipient { me, is_over: over.is_some(), needs_board, late: &connection.late })
        };
        if connection.ask(sight.tick, state) {
            connection.known_board = board_stamp;
        }
    }
}

type RunningBot<'a> = (&'a Agent, &'a mut Program, &'a mut BotErrors, &'a mut BotNotes, &'a mut Intent, &'a mut Sketch);

/// It is true once no bot owes an answer.
fn receive_answers(In(wait): In<Duration>, game: Res<Game>, board: Res<Board>, mut bots: Query<RunningBot>) -> bool {
    let mut have_all_answered = true;
    for (agent, mut program, mut errors, mut notes, mut intent, mut sketch) in &mut bots {
        program.reload_if_changed(agent, &game.config, &mut errors);
        let Some(connection) = &mut program.connection else { continue };

        let was_starting = connection.is_starting();
        let (mut error, mut bad_action) = (None, None);
        match connection.receive(wait) {
            BotEvent::Nothing | BotEvent::Ready => {}
            BotEvent::Answer(answer) => {
                intent.0 = answer.action();
                sketch.set_if_neq(answer.sketch(board.grid()));
                (error, bad_action) = (answer.error(), answer.bad_action());
                let printed = answer.printed().map_or_else(|| connection.process.take_printed(), str::to_owned);
                notes.add_printed(agent, &printed);
            }
            BotEvent::Timeout => {
                errors.timeouts += 1;
                notes.add(agent, NoteKind::Late, "");
                if let Some(times) = connection.just_given_up_after() {
                    errors.report(
                        agent,
                        "",
                        format!("it was late {times} times in a row, and is no longer waited for"),
                    );
                }
            }
            BotEvent::Error(why) => error = Some(why),
            BotEvent::Exited(why) if was_starting => {
                program.connection = None;
                program.load_error = Some(why.clone());
                errors.latest = Some(why);
            }
            BotEvent::Exited(why) => {
                program.connection = None;
                error = Some(why);
            }
        }

        // One error a tick is counted, however much garbage comes.
        let is_bad_action = error.is_none();
        if let Some(why) = error.or(bad_action)
            && program.failed_in_tick.replace(game.tick) != Some(game.tick)
        {
            errors.errors += 1;
            notes.add(agent, NoteKind::Error, &why);
            if !is_bad_action || !std::mem::replace(&mut errors.has_explained_moves, true) {
                errors.report(agent, &program.launcher.name_tick(&game), why);
            }
        }
        have_all_answered &= !program.connection.as_ref().is_some_and(BotConnection::is_awaited);
    }
    have_all_answered
}

fn record_sketches(mut record: ResMut<TickRecord>, sketches: Query<(&Agent, Ref<Sketch>), Changed<Sketch>>) {
    for (agent, sketch) in &sketches {
        if !sketch.is_added() || *sketch != Sketch::default() {
            record.sketches.push((agent.seat, Sketch::clone(&sketch)));
        }
    }
    record.sketches.sort_by_key(|(seat, _)| *seat);
}
