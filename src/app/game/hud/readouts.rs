//! The HUD's words: the game's state, and the bots' errors.

use bevy::prelude::*;

use crate::{
    app::{
        game::flow::{current::CurrentGame, speed::GameSpeed},
        requests::GameMode,
        screens::{FrameSet, Screen},
        ui::{
            layout::Layout,
            text::{describe_ticks, minutes_and_seconds, shorten},
            widgets::{set_shown, set_text},
        },
    },
    bots::program::BotErrors,
    language::tr,
    sim::{
        Agent, Game, Searches,
        agents::{BotNote, NoteKind},
    },
};

/// A match with no limit has a last tick this high, which is not worth showing.
const UNLIMITED_TICKS: u32 = 1_000_000_000;
const MAX_BOTS_REPORTED: usize = 3;
const MAX_NOTES: usize = 4;
const MAX_ERROR_LINES: usize = 7;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_readouts.run_if(in_state(Screen::Game)).in_set(FrameSet::Draw));
}

/// On a text, says what it shows.
#[derive(Component, Clone, Copy, Debug)]
pub enum Readout {
    Title,
    Status,
    Totals,
    TimelineKey,
    /// In a replay it has what the bots printed or got wrong in this tick.
    BotErrors,
}

fn write_readouts(
    (current, searches, speed): (CurrentGame, Res<Searches>, Res<GameSpeed>),
    layout: Res<Layout>,
    bots: Query<(&Agent, &BotErrors)>,
    mut readouts: Query<(&Readout, &mut Text, &ChildOf)>,
    mut nodes: Query<&mut Node>,
) -> Result {
    for (readout, mut text, parent) in &mut readouts {
        let words = match readout {
            Readout::Title => shorten(&current.shown_name(), if layout.is_narrow() { 32 } else { 23 }),
            Readout::Status => status(&current, *speed),
            Readout::Totals => stars_at_stake(&current).unwrap_or_else(|| totals(&current.game, &searches)),
            Readout::TimelineKey => tr!("hud-timeline-key").into(),
            Readout::BotErrors if let Some(replay) = current.replay() => {
                let notes = replay.notes_at(current.game.tick).iter().take(MAX_NOTES);
                notes.map(|note| describe_note(&current.game, note)).collect::<Vec<_>>().join("\n\n")
            }
            Readout::BotErrors => {
                let reports = bots.iter().filter_map(|(agent, errors)| bot_report(agent, errors));
                reports.take(MAX_BOTS_REPORTED).collect::<Vec<_>>().join("\n\n")
            }
        };
        // The errors have a box of their own, which goes when there are none.
        if matches!(readout, Readout::BotErrors) {
            set_shown(&mut nodes.get_mut(parent.parent())?, !words.is_empty());
        }
        set_text(&mut text, &words);
    }
    Ok(())
}

fn status(current: &CurrentGame, speed: GameSpeed) -> String {
    let (tick, level) = (current.game.tick, current.game.level());
    let goal = level.settings.goal.score.map(|score| tr!("hud-first-to", score = score));
    let last_tick = match current.replay() {
        Some(replay) => Some(replay.ticks()),
        None => current.game.config.last_tick().filter(|&last| last < UNLIMITED_TICKS),
    };
    let time = match last_tick {
        Some(last) if current.is_turn_based() => tr!("hud-turn-of", turn = tick, last = last),
        None if current.is_turn_based() => tr!("hud-turn", turn = tick),
        Some(last) if current.players() > 0 => {
            let seconds = last.saturating_sub(tick).div_ceil(level.settings.pace);
            tr!("hud-time-left", time = minutes_and_seconds(seconds))
        }
        None if current.players() > 0 => describe_ticks(level, tick),
        Some(last) => tr!("hud-tick-of", tick = tick, last = last),
        None => tr!("hud-tick", tick = tick),
    };
    let speed = match speed.factor() {
        1.0 => None,
        f32::INFINITY => Some(tr!("hud-speed-flat-out").into()),
        slow if slow < 1.0 => Some(tr!("hud-speed-slow", divisor = (1.0 / slow).to_string())),
        fast => Some(tr!("hud-speed-fast", factor = fast.to_string())),
    };
    [goal, Some(time), speed].into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

/// The best stars that a player can still earn.
fn stars_at_stake(current: &CurrentGame) -> Option<String> {
    let level = current.game.level();
    let times = level.settings.stars.filter(|_| current.players() > 0)?;
    let medal = times.medal.filter(|&medal| current.game.tick <= medal);
    let is_daily = matches!(*current.mode, GameMode::Daily(_));
    let (two, three) = (describe_ticks(level, times.two), describe_ticks(level, times.three));
    Some(match (times.earned(current.game.tick), medal) {
        (3, Some(par)) if is_daily => tr!("hud-stake-par", time = three, par = par),
        (3, Some(medal)) => tr!("hud-stake-medal", time = three, medal = medal),
        (3, None) => tr!("hud-stake-three-stars", time = three),
        (2, _) => tr!("hud-stake-two-stars", time = two),
        _ => tr!("hud-stake-one-star").into(),
    })
}

fn totals(game: &Game, searches: &Searches) -> String {
    match searches.count {
        0 => tr!("hud-seed", seed = game.config.seed),
        _ => tr!("hud-analysed-and-seed", count = searches.analysed, seed = game.config.seed),
    }
}

fn bot_report(agent: &Agent, bot: &BotErrors) -> Option<String> {
    let text = last_lines(bot.latest.as_ref()?);
    Some(tr!("hud-bot-errors", name = agent.name, errors = bot.errors, timeouts = bot.timeouts, text = text))
}

fn describe_note(game: &Game, note: &BotNote) -> String {
    let name = shorten(&game.config.shown_name(note.seat), 20);
    match note.kind {
        NoteKind::Print => tr!("hud-bot-prints", name = name, text = last_lines(&note.text)),
        NoteKind::Error => tr!("hud-bot-fails", name = name, text = last_lines(&note.text)),
        NoteKind::Late => tr!("hud-bot-late", name = name),
    }
}

/// The end of a traceback says the most.
fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(|line| shorten(line, 160)).collect();
    lines[lines.len().saturating_sub(MAX_ERROR_LINES)..].join("\n")
}
