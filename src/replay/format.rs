//! The replay file: JSON lines. A header, a line for each tick with inputs, and the outcome.

use std::{collections::BTreeMap, fmt::Write, path::Path, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{HEARTBEAT, Replay};
use crate::{
    grid::CellPos,
    level::{
        Level, LevelError, Reading, catalog,
        fault::{Report, Spot, decode},
        home::Home,
        save,
        settings::MAX_AGENTS,
    },
    sim::{
        Action, Sketch, Treasure, Wall,
        opening::{Opening, Seat},
        summary::Summary,
        turn::{Edit, Turn},
    },
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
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
struct Line {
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
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<Summary>,
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a replay is plain data") + "\n"
}

pub(super) fn header(opening: &Opening) -> String {
    let Opening { level, seed, seats } = opening;
    line(&Header {
        starhoard_replay: VERSION,
        seed: *seed,
        seats: seats.clone(),
        art: level.home.pack_id(),
        level: save::to_toml(level, ""),
    })
}

pub(super) fn turn(turn: &Turn) -> String {
    let Turn { tick, edits, orders, treasure, ammo, sketches } = turn.clone();
    let mut letters = String::new();
    for (seat, letter) in orders.into_iter().filter_map(|(seat, action)| Some((seat, action.letter()?))) {
        let _ = write!(letters, "{seat}{letter}");
    }
    line(&Line {
        tick: Some(tick),
        edits,
        orders: letters,
        treasure,
        ammo,
        sketches: sketches.into_iter().collect(),
        end: None,
    })
}

pub(super) fn end(outcome: &Summary) -> String {
    line(&Line { end: Some(outcome.clone()), ..Line::default() })
}

pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Replay, LevelError> {
    // A crash can cut a character in two, so an unfinished last line goes before decoding.
    let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(bytes, |end| &bytes[..=end]);
    let text = decode(path.display(), bytes).or_else(|_| decode(path.display(), whole))?;
    let mut report = Report::new(path.display(), &text);
    let mut at = 0;
    let replay = parse(&text, &mut at).map_err(|why| report.error(Spot::line(at), why, "")).ok();
    Ok(report.finish(replay)?.0)
}

/// On an error, `at` is the line.
fn parse(text: &str, at: &mut usize) -> Result<Replay, String> {
    let mut lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).peekable();
    let (number, first) = lines.next().unwrap_or_default();
    *at = number;
    let opening = opening(first)?;
    let (mut turns, mut outcome) = (Vec::<Turn>::new(), None);
    while let Some((number, text)) = lines.next() {
        *at = number;
        let line: Line = match serde_json::from_str(text) {
            Ok(line) => line,
            Err(error) if error.is_eof() && lines.peek().is_none() => break,
            Err(error) => {
                return Err(format!("this line is damaged ({error}); delete it and the rest to play up to here"));
            }
        };
        let last = turns.last().map(|turn| turn.tick);
        let tick = line.end.as_ref().map(|end| end.ticks).or(line.tick).ok_or("this line has no `tick`")?;
        let too_early = if line.end.is_some() { Some(tick) < last } else { Some(tick) <= last };
        if too_early || tick > last.unwrap_or(0).saturating_add(HEARTBEAT) || outcome.is_some() {
            return Err(format!(
                "tick {tick} is out of place: ticks rise by at most {HEARTBEAT} a line, up to the end"
            ));
        }
        match line.end {
            Some(end) => outcome = Some(end),
            None => turns.push(to_turn(tick, line, &opening)?),
        }
    }
    Ok(Replay { opening, turns: turns.into(), outcome })
}

fn opening(text: &str) -> Result<Opening, String> {
    let json: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
    match json["starhoard_replay"].as_u64() {
        None => return Err("this is not a Starhoard replay; `--record FILE` writes one".into()),
        Some(version) if version > VERSION.into() => {
            return Err(format!("this replay's format is {version}; update Starhoard to play it"));
        }
        Some(_) => {}
    }
    let Header { seed, seats, art, level, .. } =
        Header::deserialize(json).map_err(|error| format!("the header is damaged: {error}"))?;
    let inside = Home { file: "its level.toml".into(), ..Home::default() };
    let (mut level, _) = Level::from_bytes(&inside, level.as_bytes(), Reading::Game).map_err(|error| error.brief())?;
    level.home = art.and_then(|id| catalog::installed(&id)).unwrap_or_default();
    if level.map.is_none()
        || seats.len() > MAX_AGENTS as usize + 2
        || seats.iter().any(|seat| !level.size().contains(seat.start))
    {
        return Err("the header is damaged: its seats do not fit its board".into());
    }
    let opening = Opening { level: Arc::new(level), seed, seats };
    opening.check_memory().map(|()| opening)
}

fn to_turn(tick: u32, line: Line, opening: &Opening) -> Result<Turn, String> {
    let order = |text: &str| {
        let letter = text.chars().last()?;
        Some((
            text.strip_suffix(letter)?.parse().ok().filter(|&seat: &u32| (seat as usize) < opening.seats.len())?,
            Action::from_letter(letter)?,
        ))
    };
    let orders = line.orders.split_inclusive(|letter: char| !letter.is_ascii_digit()).map(order).collect::<Option<_>>();
    let edited = line.edits.iter().map(|edit| match *edit {
        Edit::DropTreasure(at) | Edit::RaiseWall { at, .. } | Edit::ToggleWall(Wall::Block(at)) => at,
        Edit::ToggleWall(Wall::Thin(edge)) => edge.first(),
    });
    let drawn = line.sketches.values().flat_map(|sketch| sketch.path.iter().chain(&sketch.marks));
    let mut cells =
        line.treasure.iter().map(|treasure| treasure.at).chain(line.ammo.iter().chain(drawn).copied()).chain(edited);
    if let Some(cell) = cells.find(|&cell| !opening.level.size().contains(cell)) {
        return Err(format!("the cell {cell} is off the board"));
    }
    let orders = orders.ok_or("`orders` must be seats and letters, such as 1u0b")?;
    Ok(Turn {
        tick,
        edits: line.edits,
        orders,
        treasure: line.treasure,
        ammo: line.ammo,
        sketches: line.sketches.into_iter().collect(),
    })
}
