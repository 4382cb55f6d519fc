//! The HUD's words: the game's state, and the bots' errors.

use bevy::prelude::*;

use crate::{
    app::{
        game::flow::{current::CurrentGame, speed::GameSpeed},
        requests::GameMode,
        screens::{FrameSet, Screen},
        ui::{
            text::{describe_ticks, minutes_and_seconds, shorten},
            widgets::{set_shown, set_text},
        },
    },
    bots::program::BotErrors,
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
    /// In a replay it has what the bots printed or got wrong in this tick.
    BotErrors,
}

fn write_readouts(
    (current, searches, speed): (CurrentGame, Res<Searches>, Res<GameSpeed>),
    bots: Query<(&Agent, &BotErrors)>,
    mut readouts: Query<(&Readout, &mut Text, &ChildOf)>,
    mut nodes: Query<&mut Node>,
) -> Result {
    for (readout, mut text, parent) in &mut readouts {
        let words = match readout {
            Readout::Title => shorten(current.game.level().name(), 21),
            Readout::Status => status(&current, *speed),
            Readout::Totals => stars_at_stake(&current).unwrap_or_else(|| totals(&current.game, &searches)),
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
    let goal = level.settings.goal.score.map(|score| format!("First to {score}"));
    let last_tick = match current.replay() {
        Some(replay) => Some(replay.ticks()),
        None => current.game.config.last_tick().filter(|&last| last < UNLIMITED_TICKS),
    };
    let time = match last_tick {
        Some(last) if current.is_turn_based() => format!("Turn {tick} of {last}"),
        None if current.is_turn_based() => format!("Turn {tick}"),
        Some(last) if current.players() > 0 => {
            format!("{} left", minutes_and_seconds(last.saturating_sub(tick).div_ceil(level.settings.pace)))
        }
        None if current.players() > 0 => describe_ticks(level, tick),
        Some(last) => format!("Tick {tick} of {last}"),
        None => format!("Tick {tick}"),
    };
    let speed = match speed.factor() {
        1.0 => None,
        f32::INFINITY => Some("flat out".into()),
        slow if slow < 1.0 => Some(format!("speed 1/{}", 1.0 / slow)),
        fast => Some(format!("speed ×{fast}")),
    };
    [goal, Some(time), speed].into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

/// The best stars that a player can still earn.
fn stars_at_stake(current: &CurrentGame) -> Option<String> {
    let level = current.game.level();
    let times = level.settings.stars.filter(|_| current.players() > 0)?;
    let medal = times.medal.filter(|&medal| current.game.tick <= medal);
    let medal_name = if matches!(*current.mode, GameMode::Daily(_)) { "par" } else { "medal" };
    Some(match times.earned(current.game.tick) {
        3 if let Some(medal) = medal => {
            format!("★★★ within {}  ·  {medal_name} {medal}", describe_ticks(level, times.three))
        }
        3 => format!("★★★ for a win within {}", describe_ticks(level, times.three)),
        2 => format!("★★☆ for a win within {}", describe_ticks(level, times.two)),
        _ => "★☆☆ for a win".into(),
    })
}

fn totals(game: &Game, searches: &Searches) -> String {
    match searches.count {
        0 => format!("Seed {}", game.config.seed),
        _ => format!("{} cells analysed  ·  seed {}", searches.analysed, game.config.seed),
    }
}

fn bot_report(agent: &Agent, bot: &BotErrors) -> Option<String> {
    Some(format!(
        "{} (errors: {}, timeouts: {})\n{}",
        agent.name,
        bot.errors,
        bot.timeouts,
        last_lines(bot.latest.as_ref()?)
    ))
}

fn describe_note(game: &Game, note: &BotNote) -> String {
    let name = shorten(&game.config.seats[note.seat as usize].name, 20);
    match note.kind {
        NoteKind::Print => format!("{name} prints:\n{}", last_lines(&note.text)),
        NoteKind::Error => format!("{name} fails:\n{}", last_lines(&note.text)),
        NoteKind::Late => format!("{name} answers too late, and loses its move."),
    }
}

/// The end of a traceback says the most.
fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(|line| shorten(line, 160)).collect();
    lines[lines.len().saturating_sub(MAX_ERROR_LINES)..].join("\n")
}
