//! `replay --summary`: a recorded game in a few lines.

use std::cmp::Reverse;

use bevy::prelude::World;
use serde_json::{Value, json};

use crate::{
    cli::{event_log::LogEntry, shared::counted},
    grid::CellPos,
    replay::{Replay, score_sheet::ScoreSheet},
    sim::{
        Game, GameEvent, GameOver,
        agents::{BotNote, NoteKind},
        game::{EndReason, GameConfig},
    },
    user_text::one_line,
};

const MAX_PLAYERS_TOLD: usize = 6;
const MAX_HITS_TOLD: usize = 8;

pub struct Story<'a> {
    config: &'a GameConfig,
    seats: Vec<SeatStory>,
    /// Whoever has the most points alone, and the tick since which they have.
    leader: Option<(usize, u32)>,
    top_score: u32,
}

#[derive(Clone, Debug, Default)]
struct SeatStory {
    score: u32,
    bombs: usize,
    errors: Mishaps,
    late_answers: Mishaps,
}

#[derive(Clone, Debug, Default, serde::Serialize)]
struct Mishaps {
    count: usize,
    first_tick: Option<u32>,
    /// The last line of the first one's text.
    #[serde(skip_serializing_if = "String::is_empty")]
    first: String,
}

impl Mishaps {
    fn add(&mut self, tick: u32, text: &str) {
        self.count += 1;
        if self.first_tick.is_none() {
            (self.first_tick, self.first) = (Some(tick), one_line(text.lines().last().unwrap_or_default()));
        }
    }

    fn tell(&self, name: &str, noun: &str) -> Option<String> {
        let detail = if self.first.is_empty() { ".".into() } else { format!(": {}", self.first) };
        Some(format!("{name} had {}, from tick {}{detail}", counted(self.count, noun), self.first_tick?))
    }
}

impl<'a> Story<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        let seats = vec![SeatStory::default(); replay.config.seats.len()];
        Self { config: &replay.config, seats, leader: None, top_score: 0 }
    }

    pub fn add(&mut self, tick: u32, entry: LogEntry) {
        match entry {
            LogEntry::Game(GameEvent::BombLaid { seat, .. }) => self.seats[seat as usize].bombs += 1,
            LogEntry::Game(
                GameEvent::TreasureCollected { seat, value: points, .. } | GameEvent::BombScored { seat, points, .. },
            ) => self.add_points(tick, seat as usize, points),
            LogEntry::Bot(BotNote { seat, kind: NoteKind::Error, text }) => {
                self.seats[*seat as usize].errors.add(tick, text)
            }
            LogEntry::Bot(BotNote { seat, kind: NoteKind::Late, .. }) => {
                self.seats[*seat as usize].late_answers.add(tick, "")
            }
            _ => {}
        }
    }

    fn add_points(&mut self, tick: u32, seat: usize, points: u32) {
        let score = self.seats[seat].score.saturating_add(points);
        self.seats[seat].score = score;
        if self.leader.is_none_or(|(leader, _)| leader != seat) && score >= self.top_score {
            self.leader = (score > self.top_score).then_some((seat, tick));
        }
        self.top_score = self.top_score.max(score);
    }

    fn name(&self, seat: usize) -> String {
        let name = &self.config.seats[seat].name;
        let is_shared = self.config.seats.iter().filter(|other| other.name == *name).nth(1).is_some();
        one_line(name) + &if is_shared { format!(" (seat {seat})") } else { String::new() }
    }

    /// The best seats, from the winner down.
    fn ranking(&self, winner: Option<u32>) -> Vec<usize> {
        let mut seats: Vec<_> = (0..self.seats.len()).collect();
        seats.sort_by_key(|&seat| (Some(seat as u32) != winner, Reverse(self.seats[seat].score)));
        seats.truncate(MAX_PLAYERS_TOLD);
        seats
    }

    /// `world` holds the game at the replay's end.
    pub fn tell(&self, world: &World) -> Vec<String> {
        let (over, sheet) = (world.get_resource::<GameOver>(), world.resource::<ScoreSheet>());
        let ranking = self.ranking(over.and_then(GameOver::winner));
        let mut lines = vec![self.tell_outcome(world.resource(), over, &ranking)];
        for &seat in &ranking {
            let SeatStory { score, bombs, .. } = self.seats[seat];
            let sources = Some(sheet.sources(seat as u32, score).describe()).filter(|sources| !sources.is_empty());
            let bombs = self.config.dungeon().map(|_| format!("; {} laid", counted(bombs, "bomb"))).unwrap_or_default();
            lines.push(format!("  {}: {}{bombs}.", self.name(seat), sources.unwrap_or("no points".into())));
        }
        lines.extend(self.tell_lead(sheet, &ranking));

        // These are the positions that a Python bot sees.
        let place = |at: CellPos| format!("({}, {})", at.x, self.config.level.size().height() - 1 - at.y);
        for hit in sheet.hits.iter().take(MAX_HITS_TOLD) {
            let whose = if hit.by == hit.seat { "its own".into() } else { format!("{}'s", self.name(hit.by as usize)) };
            lines.push(format!(
                "Tick {}: {} is hit at {} by {whose} bomb.",
                hit.tick,
                self.name(hit.seat as usize),
                place(hit.at)
            ));
        }
        let more_hits = sheet.hits.len().saturating_sub(MAX_HITS_TOLD);
        lines
            .extend((more_hits > 0).then(|| format!("And {}; --events has them all.", counted(more_hits, "more hit"))));

        for &seat in &ranking {
            lines.extend(self.seats[seat].errors.tell(&self.name(seat), "error"));
            lines.extend(self.seats[seat].late_answers.tell(&self.name(seat), "late answer"));
        }
        lines
    }

    fn tell_outcome(&self, game: &Game, over: Option<&GameOver>, ranking: &[usize]) -> String {
        let scores = ranking.iter().map(|&seat| self.seats[seat].score.to_string()).collect::<Vec<_>>().join("–");
        let Some(over) = over else { return format!("The recording stops at tick {}, with {scores}.", game.tick) };
        let how = match over.reason {
            EndReason::Knockout => "by a knockout",
            EndReason::Time => "when time runs out",
            EndReason::Score => "on reaching the goal",
            EndReason::NoTreasure => "when the treasure runs out",
            EndReason::Arrived => "when every agent is on its goal",
        };
        let result = over.winner().map_or("It is a draw,".into(), |seat| format!("{} wins", self.name(seat as usize)));
        format!("{result} {scores} {how}, at tick {}.", game.tick)
    }

    fn tell_lead(&self, sheet: &ScoreSheet, ranking: &[usize]) -> Option<String> {
        let (leader, since) = self.leader?;
        let rival =
            ranking.iter().copied().filter(|&seat| seat != leader).max_by_key(|&seat| self.seats[seat].score)?;
        let [ahead, behind] = [leader, rival].map(|seat| sheet.sources(seat as u32, self.seats[seat].score).named());
        let gaps =
            ahead.into_iter().zip(behind).map(|((source, ours), (_, theirs))| (ours.saturating_sub(theirs), source));
        let (gap, source) = gaps.max()?;
        Some(format!(
            "{} leads on points from tick {since}, and gains most on {source}: {gap} more.",
            self.name(leader)
        ))
    }

    pub fn to_json(&self, world: &World) -> Value {
        let (over, sheet) = (world.get_resource::<GameOver>(), world.resource::<ScoreSheet>());
        let agent = |(seat, story): (usize, &SeatStory)| {
            json!({
                "name": self.config.seats[seat].name,
                "score": story.score,
                "score_from": sheet.sources(seat as u32, story.score),
                "bombs": story.bombs,
                "errors": story.errors,
                "late_answers": story.late_answers,
            })
        };
        let hits =
            sheet.hits.iter().map(|hit| json!({"tick": hit.tick, "at": hit.at, "agent": hit.seat, "by": hit.by}));
        json!({
            "ticks": world.resource::<Game>().tick,
            "is_over": over.is_some(),
            "winner": over.and_then(GameOver::winner),
            "agents": self.seats.iter().enumerate().map(agent).collect::<Vec<_>>(),
            "hits": hits.collect::<Vec<_>>(),
            "story": self.tell(world),
        })
    }
}
