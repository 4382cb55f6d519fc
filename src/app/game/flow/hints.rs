//! Hints on request: a nudge, the idea and then the next move, or the way back from a lost position.

use bevy::prelude::*;

use super::{
    current::CurrentGame,
    player_moves::MoveHistory,
    start::{GameStarted, NewBoard},
    undo::Undo,
};
use crate::{
    app::{
        screens::{FrameSet, Menu, OpenMenu, Screen},
        time_slice::TimeSlice,
    },
    level::{Level, moves::Move},
    puzzle::{
        Lookahead,
        forecast::can_look_ahead,
        hints::{Advice, advise},
        job::Job,
        solver::Solution,
        tips::Tip,
    },
    sim::navigation::Brains,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hints>().add_observer(ask).add_observer(forget_for_new_game);
    app.add_observer(|_: On<NewBoard>, mut hints: ResMut<Hints>| *hints = default());
    let systems = (drop_outdated_reply, think).chain().run_if(in_state(Screen::Game));
    app.add_systems(Update, systems.in_set(FrameSet::Input));
}

/// Asks for the next hint. If the last one offered to go back, it accepts.
#[derive(Event, Clone, Copy, Debug)]
pub struct AskForHint;

#[derive(Resource, Default)]
pub struct Hints {
    /// How many of the level's hints in words have been given.
    given: usize,
    /// The latest of them, which stays on show.
    words: Option<HintWords>,
    /// What was said of one position, with the moves that led to it.
    reply: Option<(Vec<Move>, HintReply)>,
    known_wins: Vec<Solution>,
    job: Option<Job<Advice>>,
}

/// Which hint it is and not its text, so that it follows a change of language.
enum HintWords {
    /// Its place among the level's own hints.
    Own(usize),
    Tip(Tip),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintReply {
    Thinking,
    /// A move, and how often in a row.
    Next(Move, usize),
    Lost {
        is_proven: bool,
        moves_to_undo: Option<usize>,
    },
}

impl Hints {
    /// The latest hint in words.
    pub fn words(&self, level: &Level) -> Option<String> {
        match self.words.as_ref()? {
            HintWords::Own(place) => level.shown_hints().get(*place).cloned(),
            HintWords::Tip(tip) => Some(tip.describe(level)),
        }
    }

    pub fn reply(&self) -> Option<HintReply> {
        self.reply.as_ref().map(|(_, reply)| *reply)
    }

    pub fn offers_to_go_back(&self) -> bool {
        matches!(self.reply(), Some(HintReply::Lost { moves_to_undo: Some(_), .. }))
    }

    fn give_words(&mut self, words: HintWords) {
        self.given += 1;
        self.words = Some(words);
    }
}

fn can_solve(current: &CurrentGame, brains: &Brains) -> bool {
    current.can_undo() && can_look_ahead(&current.game.config, brains)
}

pub fn has_hints(current: &CurrentGame, brains: &Brains) -> bool {
    can_solve(current, brains) || (current.players() > 0 && !current.game.level().shown_hints().is_empty())
}

fn forget_for_new_game(started: On<GameStarted>, mut hints: ResMut<Hints>) {
    if *started != GameStarted::Restarted {
        *hints = default();
    }
}

fn ask(
    _: On<AskForHint>,
    (current, brains): (CurrentGame, Res<Brains>),
    histories: Query<&MoveHistory>,
    mut hints: ResMut<Hints>,
    mut commands: Commands,
) {
    commands.trigger(OpenMenu(Menu::Closed));
    let Some(history) = histories.single().ok().filter(|_| can_solve(&current, &brains)) else {
        let next = hints.given.checked_rem(current.game.level().shown_hints().len()).map(HintWords::Own);
        return next.into_iter().for_each(|words| hints.give_words(words));
    };
    match hints.reply() {
        Some(HintReply::Thinking) => {}
        Some(HintReply::Lost { moves_to_undo: Some(count), .. }) => (0..count).for_each(|_| commands.trigger(Undo)),
        _ => {
            let (config, made) = (current.game.config.clone(), history.moves());
            let work = advise(Lookahead::new(&brains), config, made.clone(), hints.known_wins.clone());
            hints.job = Some(Job::new(work));
            hints.reply = Some((made, HintReply::Thinking));
        }
    }
}

fn drop_outdated_reply(history: Single<&MoveHistory, Changed<MoveHistory>>, mut hints: ResMut<Hints>) {
    if hints.reply.take_if(|(made, _)| *made != history.moves()).is_some() {
        hints.job = None;
    }
}

fn think(current: CurrentGame, mut hints: ResMut<Hints>, mut slice: TimeSlice) {
    let Some(advice) = hints.job.as_mut().and_then(|job| slice.run(|| job.advance())) else { return };
    hints.job = None;
    let Some((made, _)) = hints.reply.take() else { return };

    let (reply, win) = match advice {
        Advice::Winnable { win, tips } => {
            let words = match current.game.level().shown_hints().len() {
                0 => tips.get(hints.given).cloned().map(HintWords::Tip),
                count => (hints.given < count).then_some(HintWords::Own(hints.given)),
            };
            let reply = next_move(&win.moves[made.len().min(win.moves.len())..]).filter(|_| words.is_none());
            words.into_iter().for_each(|words| hints.give_words(words));
            (reply, Some(win))
        }
        Advice::Lost { is_proven, last_chance } => {
            let moves_to_undo = last_chance.as_ref().map(|chance| chance.moves_to_undo);
            (Some(HintReply::Lost { is_proven, moves_to_undo }), last_chance.map(|chance| chance.win))
        }
    };
    hints.reply = reply.map(|reply| (made, reply));
    if let Some(win) = win.filter(|win| !hints.known_wins.contains(win)) {
        hints.known_wins.push(win);
    }
}

fn next_move(rest: &[Move]) -> Option<HintReply> {
    let &next = rest.first()?;
    Some(HintReply::Next(next, rest.iter().take_while(|&&later| later == next).count()))
}
