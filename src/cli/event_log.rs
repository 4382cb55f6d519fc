//! What `--events` writes: a line of JSON for each thing that happens.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::sim::{
    GameEvent,
    agents::{BotNote, NoteKind},
};

#[derive(Clone, Copy, Debug)]
pub enum LogEntry<'a> {
    Game(GameEvent),
    Bot(&'a BotNote),
}

/// `run` has only the three kinds that its readers know.
pub fn write_hunt_entry(out: &mut dyn Write, tick: u32, entry: LogEntry) -> io::Result<()> {
    use GameEvent::{PathFound, TreasureCollected, TreasureSpawned};
    match entry {
        LogEntry::Game(TreasureSpawned { .. } | PathFound { .. } | TreasureCollected { .. }) => {
            write_entry(out, tick, entry)
        }
        _ => Ok(()),
    }
}

pub fn write_entry(out: &mut dyn Write, tick: u32, entry: LogEntry) -> io::Result<()> {
    let (name, fields) = match entry {
        LogEntry::Game(event) => describe(event),
        LogEntry::Bot(BotNote { seat, kind: NoteKind::Late, .. }) => ("late", json!({"agent": seat})),
        LogEntry::Bot(BotNote { seat, kind: NoteKind::Error, text }) => ("error", json!({"agent": seat, "text": text})),
        LogEntry::Bot(BotNote { seat, kind: NoteKind::Print, text }) => ("print", json!({"agent": seat, "text": text})),
    };
    let mut line = serde_json::Map::from_iter([("tick".into(), json!(tick)), ("event".into(), json!(name))]);
    if let Value::Object(fields) = fields {
        line.extend(fields);
    }
    writeln!(out, "{}", Value::Object(line))
}

fn describe(event: GameEvent) -> (&'static str, Value) {
    match event {
        GameEvent::TreasureAnnounced { at } => ("announce", json!({"at": at})),
        GameEvent::TreasureSpawned { at } => ("spawn", json!({"at": at})),
        GameEvent::TreasureCollected { seat, at, value } => {
            ("collect", json!({"at": at, "agent": seat, "value": value}))
        }
        GameEvent::PathFound { seat, at, ticks } => ("plan", json!({"at": at, "agent": seat, "cost": ticks})),
        GameEvent::KeyTaken { seat, at } => ("key", json!({"at": at, "agent": seat})),
        GameEvent::BarsFlipped { seat, at } => ("plate", json!({"at": at, "agent": seat})),
        GameEvent::Teleported { seat, from, to } => ("portal", json!({"at": from, "agent": seat, "to": to})),
        GameEvent::WallRaised { seat, at } => ("wall", json!({"at": at, "agent": seat})),
        GameEvent::WallFell { at } => ("wall_falls", json!({"at": at})),
        GameEvent::AmmoCollected { seat, at } => ("ammo", json!({"at": at, "agent": seat})),
        GameEvent::BombLaid { seat, at } => ("bomb", json!({"at": at, "agent": seat})),
        GameEvent::BombExploded { seat, at } => ("blast", json!({"at": at, "agent": seat})),
        GameEvent::BombScored { seat, at, points, target } => {
            ("score", json!({"at": at, "agent": seat, "value": points, "for": target}))
        }
        GameEvent::AgentHurt { seat, at, by } => ("hit", json!({"at": at, "agent": seat, "by": by})),
    }
}
