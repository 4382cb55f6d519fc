//! The JSON lines that pass between the game and a bot. docs/protocol.md describes them.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::process::MAX_LINE;
use crate::{
    grid::{CellPos, Dir, Fixture, Grid},
    sim::{Action, SeenAgent, Sight, Sketch, board::FixtureIndex, game::GameConfig},
    user_text::one_line,
};

const VERSION: u32 = 1;
/// The most cells in a drawn path, or in the marks.
const MAX_SKETCH_CELLS: usize = 4096;
const MAX_TEXT: usize = 120;
const MAX_ERROR: usize = 4000;

pub(super) fn start(config: &GameConfig, seat: u32) -> String {
    let size = config.level.size();
    json!({
        "type": "start",
        "protocol": VERSION,
        "id": seat,
        "seed": config.seed_of(seat),
        "size": [size.width(), size.height()],
        "dungeon": config.dungeon(),
    })
    .to_string()
}

/// What is told to one bot alone.
pub(super) struct Recipient<'a> {
    pub me: &'a SeenAgent,
    pub is_over: bool,
    pub needs_board: bool,
    pub late: &'a [u32],
}

pub(super) fn state(sight: &Sight, Recipient { me, is_over, needs_board, late }: Recipient) -> String {
    let agents: Vec<_> = sight
        .agents
        .iter()
        .map(|agent| json!({"id": agent.seat, "position": agent.position, "score": agent.score, "alive": agent.alive}))
        .collect();
    let you = json!({
        "id": me.seat,
        "position": me.position,
        "score": me.score,
        "busy": me.busy,
        "hp": me.fighter.hp,
        "ammo": me.fighter.ammo,
        "keys": me.keys.iter().collect::<Vec<_>>(),
    });
    let mut state = json!({
        "type": "state",
        "tick": sight.tick,
        "is_over": is_over,
        "you": you,
        "agents": agents,
        "treasure": sight.treasure,
        "bombs": sight.bombs,
        "ammo": sight.ammo,
        "soft": sight.soft,
        "ore": sight.ore,
        "announced": sight.announced,
        "fixtures": fixtures(sight.fixtures),
        "late": late,
    });
    if needs_board {
        state["board"] = board(sight.grid);
    }
    state.to_string()
}

fn fixtures(index: &FixtureIndex) -> Value {
    let describe = |(at, fixture): (CellPos, Fixture)| {
        let mut fields = Map::from_iter([("at".into(), json!(at))]);
        if let Value::Object(own) = fixture.describe(index.twin(at), index.bars_flipped) {
            fields.extend(own);
        }
        fields
    };
    index.iter().map(describe).collect()
}

fn board(grid: &Grid) -> Value {
    let rows = |of: &dyn Fn(CellPos) -> Value| -> Value {
        let row = |y| (0..grid.size().width()).map(|x| of(CellPos::new(x, y))).collect::<Value>();
        (0..grid.size().height()).map(row).collect()
    };
    let exits =
        |cell| Dir::ALL.into_iter().filter(|&dir| grid.can_step(cell, dir)).map(Dir::letter).collect::<String>();
    json!({
        "costs": rows(&|cell| if grid.is_open(cell) { grid.cost(cell).into() } else { 0.into() }),
        "exits": rows(&|cell| exits(cell).into()),
    })
}

/// A line from a bot.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Answer {
    pub ready: bool,
    pub tick: Option<u32>,
    action: Value,
    path: Value,
    marks: Value,
    text: Value,
    error: Option<String>,
    printed: Value,
}

impl Answer {
    pub fn parse(line: &[u8]) -> Result<Self, String> {
        let shown = || String::from_utf8_lossy(&line[..line.len().min(80)]).trim().replace(char::is_control, " ");
        match serde_json::from_slice::<Self>(line) {
            _ if line.len() >= MAX_LINE => Err(format!("it sent a line of over {} MB", MAX_LINE >> 20)),
            Ok(answer) if answer.ready || answer.tick.is_some() || answer.error.is_some() => Ok(answer),
            Ok(_) => Err(format!("its answer has no `tick`: {}", shown())),
            Err(_) => Err(format!(
                "it sent a line that is not an answer in JSON (print to standard error instead): {}",
                shown()
            )),
        }
    }

    /// Anything unknown is waiting.
    pub fn action(&self) -> Action {
        self.action.as_str().and_then(|word| word.parse().ok()).and_then(Action::from_letter).unwrap_or_default()
    }

    /// Why its action is no move, unless it is one or is blank.
    pub fn bad_action(&self) -> Option<String> {
        let is_blank = self.action.is_null() || self.action.as_str().is_some_and(|word| word.trim().is_empty());
        let typed = self.action.as_str().map_or_else(|| self.action.to_string(), str::to_owned);
        (!is_blank && self.action() == Action::Wait).then(|| {
            format!(
                "it answered {:.40}, which is no move; answer u, d, l, r or b, or nothing to wait",
                one_line(&typed)
            )
        })
    }

    /// What it says that it printed while it thought.
    pub fn printed(&self) -> Option<&str> {
        self.printed.as_str()
    }

    pub fn error(&self) -> Option<String> {
        let error = self.error.as_ref()?.trim_end();
        // The end of a traceback says the most.
        Some(error[error.ceil_char_boundary(error.len().saturating_sub(MAX_ERROR))..].to_owned())
    }

    /// A drawing that is wrong costs only the cells that are wrong, never the move.
    pub fn sketch(&self, grid: &Grid) -> Sketch {
        let cells = |list: &Value| {
            let cells = list.as_array().into_iter().flatten().filter_map(|cell| CellPos::deserialize(cell).ok());
            cells.filter(|&cell| grid.size().contains(cell)).take(MAX_SKETCH_CELLS).collect()
        };
        let text =
            self.text.as_str().unwrap_or_default().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        Sketch { path: cells(&self.path), marks: cells(&self.marks), text: text.take(MAX_TEXT).collect() }
    }
}
