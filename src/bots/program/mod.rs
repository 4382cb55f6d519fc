//! Agents run by other programs. All are asked after a tick, and the next one waits for them.

mod link;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use link::{Link, News, PATIENCE};

use super::{
    process::Process,
    protocol::{self, Personal},
    spec::BotSpec,
};
use crate::{
    files::Watch,
    sim::{
        Agent, Board, Game, GameOver, Intent, Lookout, Phase, Seats, Sketch, Tick,
        opening::Opening,
        turn::{Turn, is_live},
    },
};

/// Different faults printed for each bot. Later ones are only counted.
const MAX_PRINTED_FAULTS: usize = 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (
            note_sketches.in_set(Phase::Act).run_if(any_with_component::<Sketch>).run_if(is_live),
            ask.in_set(Phase::Publish).run_if(any_with_component::<Program>),
        ),
    );
}

/// How bot programs are run.
#[derive(Clone, Debug)]
pub(crate) struct Hosting {
    pub python: PathBuf,
    pub move_timeout: Duration,
    /// Reload a bot when its source changes.
    pub watch: bool,
}

impl Default for Hosting {
    fn default() -> Self {
        Self { python: "python3".into(), move_timeout: Duration::from_secs(3), watch: false }
    }
}

/// A bot's record in this game.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Conduct {
    pub errors: u32,
    pub timeouts: u32,
    /// The latest thing to go wrong, to show under its name.
    pub trouble: Option<String>,
    printed: Vec<String>,
}

#[derive(Component)]
#[require(Conduct, Sketch)]
pub(crate) struct Program {
    spec: BotSpec,
    hosting: Hosting,
    link: Option<Link>,
    /// A newer version that is starting up, and takes over only if it loads.
    understudy: Option<Link>,
    watch: (Watch, Instant),
    /// The tick of the latest state that it was offered, and of its latest counted error.
    asked: Option<u32>,
    faulted: Option<u32>,
    /// Why it could not be loaded.
    stillborn: Option<String>,
}

fn launch(spec: &BotSpec, hosting: &Hosting, opening: &Opening, seat: u32) -> Option<Result<Link, String>> {
    let command = spec.command(&hosting.python, opening.seed_of(seat))?;
    let runner = command.get_program().to_string_lossy().into_owned();
    let hint = if matches!(spec, BotSpec::Python(_)) { "; install Python 3, or name it with --python" } else { "" };
    let process = Process::spawn(command, &opening.seats[seat as usize].name)
        .map_err(|error| format!("cannot run {runner}: {error}{hint}"));
    Some(process.map(|process| Link::new(process, protocol::start(opening, seat))))
}

/// Starts the programs for the first seats of the game that has just begun.
pub(crate) fn seat(world: &mut World, bots: &[BotSpec], hosting: &Hosting) {
    for (number, spec) in (0..).zip(bots) {
        let Some(link) = launch(spec, hosting, &world.resource::<Game>().opening, number) else { continue };
        let trouble = link.as_ref().err().cloned();
        let program = Program {
            spec: spec.clone(),
            hosting: hosting.clone(),
            link: link.ok(),
            understudy: None,
            watch: (Watch::new(&spec.sources()), Instant::now()),
            asked: None,
            faulted: None,
            stillborn: trouble.clone(),
        };
        let agent = world.resource::<Seats>()[number as usize];
        world.entity_mut(agent).insert((program, Conduct { trouble, ..default() }));
    }
}

/// Waits until every bot has loaded, and gives the seats of those that did not, each with the reason.
pub(crate) fn await_start(world: &mut World) -> Vec<(u32, String)> {
    let mut programs = world.query::<(&Agent, &Program)>();
    while programs.iter(world).any(|(_, program)| program.link.as_ref().is_some_and(Link::is_starting)) {
        let _ = world.run_system_cached_with(listen, Duration::from_millis(5));
    }
    let failure = |(agent, program): (&Agent, &Program)| Some((agent.seat, program.stillborn.clone()?));
    let mut failures: Vec<_> = programs.iter(world).filter_map(failure).collect();
    failures.sort();
    failures
}

/// Takes in answers, waiting up to `patience` for each. True once the next tick may run.
pub(crate) fn gather(world: &mut World, patience: Duration) -> bool {
    // The first state goes out here, as bots start in their own time. Later ones go after each tick.
    let settled = |world: &mut World| world.run_system_cached_with(listen, patience).unwrap_or(true);
    settled(world)
        && (!world.run_system_cached(needs_asking).unwrap_or(false)
            || world.run_system_cached(ask).is_err()
            || settled(world))
}

fn needs_asking(game: Res<Game>, programs: Query<&Program>) -> bool {
    game.opening.may_act(game.tick + 1) && programs.iter().any(|program| program.asked != Some(game.tick))
}

fn ask(lookout: Lookout, over: Option<Res<GameOver>>, mut programs: Query<(&Agent, &mut Program)>) {
    let (sight, revision) = (lookout.sight(), Some(lookout.board.revision()));
    for (agent, mut program) in &mut programs {
        let timeout = program.hosting.move_timeout;
        let is_new = program.asked.replace(sight.tick) != Some(sight.tick);
        let me = sight.agents.iter().find(|seen| seen.seat == agent.seat && seen.alive && is_new);
        let (Some(link), Some(me)) = (&mut program.link, me) else { continue };
        let personal = |link: &Link| {
            protocol::state(
                &sight,
                Personal { me, is_over: over.is_some(), with_board: link.board_revision != revision, late: &link.late },
            )
        };
        if link.ask(sight.tick, timeout, personal) {
            link.board_revision = revision;
        }
    }
}

type Listener<'a> = (&'a Agent, &'a mut Program, &'a mut Conduct, &'a mut Intent, &'a mut Sketch);

fn listen(In(patience): In<Duration>, game: Res<Game>, board: Res<Board>, mut programs: Query<Listener>) -> bool {
    let mut settled = true;
    for (agent, mut program, mut conduct, mut intent, mut sketch) in &mut programs {
        if program.hosting.watch {
            program.reload_if_changed(agent, &game.opening, &mut conduct);
        }
        let Some(link) = &mut program.link else { continue };
        let (was_starting, mut fault) = (link.is_starting(), None);
        match link.hear(patience) {
            News::None | News::Ready => {}
            News::Answer(answer) => {
                intent.0 = answer.action();
                sketch.set_if_neq(answer.sketch(board.grid()));
                fault = answer.error();
            }
            News::Timeout => {
                conduct.timeouts += 1;
                if link.timeouts_in_a_row == PATIENCE {
                    conduct
                        .complain(agent, format!("it was late {PATIENCE} times in a row, and is no longer waited for"));
                }
            }
            News::Fault(why) => fault = Some(why),
            News::Death(why) if was_starting => {
                (program.link, program.stillborn, conduct.trouble) = (None, Some(why.clone()), Some(why))
            }
            News::Death(why) => (program.link, fault) = (None, Some(why)),
        }
        // One error a tick, however much garbage comes.
        if let Some(why) = fault.filter(|_| program.faulted.replace(game.tick) != Some(game.tick)) {
            conduct.errors += 1;
            conduct.complain(agent, why);
        }
        settled &= !program.link.as_ref().is_some_and(Link::is_owing);
    }
    settled
}

impl Conduct {
    fn complain(&mut self, agent: &Agent, why: String) {
        if self.printed.len() < MAX_PRINTED_FAULTS && !self.printed.contains(&why) {
            self.printed.push(why.clone());
            why.lines().for_each(|line| eprintln!("[{}] {line}", agent.name));
        }
        self.trouble = Some(why);
    }
}

impl Program {
    fn reload_if_changed(&mut self, agent: &Agent, opening: &Opening, conduct: &mut Conduct) {
        let mut failure = None;
        if self.watch.1.elapsed() >= WATCH_INTERVAL {
            self.watch.1 = Instant::now();
            if self.watch.0.changed(&self.spec.sources()) {
                let link = launch(&self.spec, &self.hosting, opening, agent.seat).transpose();
                self.understudy = link.map_err(|why| failure = Some(why)).ok().flatten();
            }
        }
        match self.understudy.as_mut().map(|link| link.hear(Duration::ZERO)) {
            Some(News::Ready) => {
                (self.link, self.asked, conduct.trouble) = (self.understudy.take(), None, None);
                conduct.printed.clear();
                eprintln!("[{}] reloaded", agent.name);
            }
            Some(News::Death(why)) => (self.understudy, failure) = (None, Some(why)),
            _ => {}
        }
        if let Some(why) = failure {
            let outcome = if self.link.is_some() { ", so the old one plays on" } else { "" };
            conduct.complain(agent, format!("the new version does not load{outcome}:\n{why}"));
        }
    }
}

fn note_sketches(mut turn: ResMut<Turn>, sketches: Query<(&Agent, Ref<Sketch>), Changed<Sketch>>) {
    let drawn = sketches.iter().filter(|(_, sketch)| !sketch.is_added() || **sketch != Sketch::default());
    turn.sketches.extend(drawn.map(|(agent, sketch)| (agent.seat, Sketch::clone(&sketch))));
    turn.sketches.sort_by_key(|(seat, _)| *seat);
}
