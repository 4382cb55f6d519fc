//! The replay file: JSON lines. A header, a line for each tick with inputs, and the outcome.

use std::{collections::BTreeMap, fmt::Write, path::Path, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{MAX_TICKS_BETWEEN_LINES, Replay};
use crate::{
    grid::CellPos,
    level::{
        Level, LevelError, ReadMode, catalog,
        fault::{Report, Span, decode},
        origin::LevelOrigin,
        save,
        settings::MAX_AGENTS,
    },
    sim::{
        Action, Sketch, Treasure,
        agents::{BotNote, Edit, Order, TickRecord},
        game::{GameConfig, Seat},
        setup::check_memory_limit,
        summary::Summary,
    },
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct ReplayHeader {
    starhoard_replay: u32,
    seed: u64,
    seats: Vec<Seat>,
    /// The pack level whose art it uses, if that is installed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    art: Option<String>,
    /// The level in the native format, with its board drawn out.
    level: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ReplayLine {
    #[serde(skip_serializing_if = "Option::is_none")]
    tick: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edits: Vec<Edit>,
    /// Each seat's number and its letter, such as `1u0b`.
    #[serde(skip_serializing_if = "String::is_empty")]
    orders: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    treasure: Vec<Treasure>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ammo: Vec<CellPos>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    sketches: BTreeMap<u32, Sketch>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<BotNote>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<Summary>,
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a replay is plain data") + "\n"
}

pub(super) fn header_line(config: &GameConfig) -> String {
    let GameConfig { level, seed, seats } = config;
    json_line(&ReplayHeader {
        starhoard_replay: VERSION,
        seed: *seed,
        seats: seats.clone(),
        art: level.origin.pack_id(),
        level: save::to_toml(level, ""),
    })
}

pub(super) fn tick_line(record: &TickRecord) -> String {
    let TickRecord { tick, edits, orders, treasure, ammo, sketches, notes } = record.clone();
    let mut letters = String::new();
    for Order { seat, action } in orders {
        if let Some(letter) = action.letter() {
            let _ = write!(letters, "{seat}{letter}");
        }
    }
    json_line(&ReplayLine {
        tick: Some(tick),
        edits,
        orders: letters,
        treasure,
        ammo,
        sketches: sketches.into_iter().collect(),
        notes,
        end: None,
    })
}

pub(super) fn end_line(outcome: &Summary) -> String {
    json_line(&ReplayLine { end: Some(outcome.clone()), ..ReplayLine::default() })
}

pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Replay, LevelError> {
    // A crash can cut a character in two, so an unfinished last line goes before decoding.
    let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(bytes, |end| &bytes[..=end]);
    let text = decode(path.display(), bytes).or_else(|_| decode(path.display(), whole))?;
    let mut report = Report::new(path.display(), &text);
    let mut at = 0;
    let replay = parse(&text, &mut at).map_err(|why| report.error(Span::line(at), why, "")).ok();
    Ok(report.finish(replay)?.0)
}

/// On an error, `at` is left at the number of the line that caused it.
fn parse(text: &str, at: &mut usize) -> Result<Replay, String> {
    let mut lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).peekable();
    let (number, first) = lines.next().unwrap_or_default();
    *at = number;
    let config = read_header(first)?;
    let (mut records, mut outcome) = (Vec::<TickRecord>::new(), None);
    while let Some((number, text)) = lines.next() {
        *at = number;
        let line: ReplayLine = match serde_json::from_str(text) {
            Ok(line) => line,
            Err(error) if error.is_eof() && lines.peek().is_none() => break,
            Err(error) => {
                return Err(format!("this line is damaged ({error}); delete it and the rest to play up to here"));
            }
        };
        let last = records.last().map(|record| record.tick);
        let tick = line.end.as_ref().map(|end| end.ticks).or(line.tick).ok_or("this line has no `tick`")?;
        let too_early = if line.end.is_some() { Some(tick) < last } else { Some(tick) <= last };
        if too_early || tick > last.unwrap_or(0).saturating_add(MAX_TICKS_BETWEEN_LINES) || outcome.is_some() {
            return Err(format!(
                "tick {tick} is out of place: ticks rise by at most {MAX_TICKS_BETWEEN_LINES} a line, up to the end"
            ));
        }
        match line.end {
            Some(end) => outcome = Some(end),
            None => records.push(read_record(tick, line, &config)?),
        }
    }
    Ok(Replay { config: config.into(), records: records.into(), outcome })
}

fn read_header(text: &str) -> Result<GameConfig, String> {
    let json: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
    match json["starhoard_replay"].as_u64() {
        None => return Err("this is not a Starhoard replay; `--record FILE` writes one".into()),
        Some(version) if version > VERSION.into() => {
            return Err(format!("this replay's format is {version}; update Starhoard to play it"));
        }
        Some(_) => {}
    }
    let ReplayHeader { seed, seats, art, level, .. } =
        ReplayHeader::deserialize(json).map_err(|error| format!("the header is damaged: {error}"))?;
    let inside = LevelOrigin { file: "its level.toml".into(), ..LevelOrigin::default() };
    let (mut level, _) = Level::from_bytes(&inside, level.as_bytes(), ReadMode::Game).map_err(|error| error.brief())?;
    level.origin = art.and_then(|id| catalog::installed(&id)).unwrap_or_default();
    if level.map.is_none()
        || seats.len() > MAX_AGENTS as usize + 2
        || seats.iter().any(|seat| !level.size().contains(seat.start))
    {
        return Err("the header is damaged: its seats do not fit its board".into());
    }
    let config = GameConfig { level: Arc::new(level), seed, seats };
    check_memory_limit(&config)?;
    Ok(config)
}

fn read_record(tick: u32, line: ReplayLine, config: &GameConfig) -> Result<TickRecord, String> {
    let ReplayLine { edits, orders, treasure, ammo, sketches, notes, .. } = line;
    if let Some(note) = notes.iter().find(|note| note.seat as usize >= config.seats.len()) {
        return Err(format!("a note is for seat {}, which the game does not have", note.seat));
    }
    let drawn = sketches.values().flat_map(|sketch| sketch.path.iter().chain(&sketch.marks));
    let mut cells = treasure
        .iter()
        .map(|treasure| treasure.at)
        .chain(ammo.iter().chain(drawn).copied())
        .chain(edits.iter().map(|edit| edit.cell()));
    if let Some(cell) = cells.find(|&cell| !config.level.size().contains(cell)) {
        return Err(format!("the cell {cell} is off the board"));
    }

    let orders = orders
        .split_inclusive(|letter: char| !letter.is_ascii_digit())
        .map(|text| read_order(text).filter(|order| (order.seat as usize) < config.seats.len()))
        .collect::<Option<_>>()
        .ok_or("`orders` must be seats and letters, such as 1u0b")?;
    Ok(TickRecord { tick, edits, orders, treasure, ammo, sketches: sketches.into_iter().collect(), notes })
}

/// Reads a seat's number and one letter, such as `12u`.
fn read_order(text: &str) -> Option<Order> {
    let letter = text.chars().last()?;
    Some(Order { seat: text.strip_suffix(letter)?.parse().ok()?, action: Action::from_letter(letter)? })
}
