//! The daily puzzle. Random boards are drawn from the date, and the solver picks one that suits the day.
//!
//! Effort is counted in states and never in time, so a date gives the same puzzle on every machine.

use std::{ops::RangeInclusive, sync::Arc};

use jiff::civil::Date;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{
    Lookahead,
    solver::{Aid, Answer, Question, Solution, solve},
};
use crate::{
    generate::{GameRng, Generator, MazeSpec, random_below},
    grid::{CellPos, Size},
    level::{
        Level,
        furnish::{FixtureSet, Furnisher},
        moves::Move,
        settings::{AgentSettings, Goal, Settings, Stars, Walls, Win},
        tiles::{AGENT, PLAYER},
    },
    sim::{Path, game::GameConfig, navigation::Brains},
};

const SEED: u32 = 1;
/// After this many states the best board so far is taken.
const SEARCH_BUDGET: u64 = 8000;
const BUDGET_PER_QUESTION: u64 = 1500;
/// The states spent on making the chosen board's win quicker.
const PAR_BUDGET: u64 = 4000;
/// Starting a game takes about as long as this many states.
const COST_OF_A_START: u64 = 10;
const CROWN: u32 = 8;
/// By how many ticks a rival starts nearer to the crown than the player.
const RIVALS_LEAD: RangeInclusive<u32> = 2..=7;

/// What a day of the week asks for.
struct Recipe {
    size: (usize, usize),
    rivals: &'static [&'static str],
    /// How far the crown is from the player, if the maze is large enough.
    ticks_to_crown: u32,
    other_treasure: &'static [u32],
    walls: Walls,
    fixture_sets: usize,
    /// See [`Candidate::difficulty`].
    difficulty: u32,
}

const fn walls(count: u32, ticks: u32) -> Walls {
    Walls { count, ticks, reach: None }
}

/// From Monday to Sunday.
const WEEK: [Recipe; 7] = [
    Recipe {
        size: (8, 6),
        rivals: &["nearest"],
        ticks_to_crown: 10,
        other_treasure: &[2],
        walls: walls(1, 12),
        fixture_sets: 0,
        difficulty: 24,
    },
    Recipe {
        size: (9, 6),
        rivals: &["richest"],
        ticks_to_crown: 12,
        other_treasure: &[4, 2, 2],
        walls: walls(1, 9),
        fixture_sets: 1,
        difficulty: 30,
    },
    Recipe {
        size: (10, 7),
        rivals: &["nearest"],
        ticks_to_crown: 14,
        other_treasure: &[4, 2],
        walls: walls(1, 7),
        fixture_sets: 1,
        difficulty: 42,
    },
    Recipe {
        size: (10, 7),
        rivals: &["planner"],
        ticks_to_crown: 15,
        other_treasure: &[4, 2, 2],
        walls: walls(1, 7),
        fixture_sets: 2,
        difficulty: 46,
    },
    Recipe {
        size: (11, 7),
        rivals: &["richest"],
        ticks_to_crown: 16,
        other_treasure: &[4, 4, 2],
        walls: walls(1, 6),
        fixture_sets: 2,
        difficulty: 50,
    },
    Recipe {
        size: (11, 8),
        rivals: &["nearest"],
        ticks_to_crown: 18,
        other_treasure: &[4, 4, 2],
        walls: walls(2, 4),
        fixture_sets: 2,
        difficulty: 58,
    },
    Recipe {
        size: (12, 8),
        rivals: &["richest", "nearest"],
        ticks_to_crown: 19,
        other_treasure: &[4, 4, 2],
        walls: walls(2, 5),
        fixture_sets: 3,
        difficulty: 64,
    },
];

/// A board that can be won, but not without a wall, and so not by any order of clicks.
struct Candidate {
    config: Arc<GameConfig>,
    win: Solution,
    /// Whether no wall that is raised in the first turn wins alone.
    needs_timing: bool,
}

impl Candidate {
    /// The turns of its win, with 10 more for each wall and 15 more if the wall has to be timed.
    fn difficulty(&self) -> u32 {
        let walls = self.win.moves.iter().filter(|next| matches!(next, Move::Wall(_))).count() as u32;
        self.win.ticks + 10 * walls + if self.needs_timing { 15 } else { 0 }
    }
}

/// The solver, and the states that it has used.
struct Judge {
    game: Lookahead,
    states: u64,
}

pub(crate) async fn daily_puzzle(date: Date) -> Level {
    let recipe = &WEEK[date.weekday().to_monday_zero_offset() as usize];
    let as_number = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut rng = GameRng::seed_from_u64(as_number as u64);
    // With no mod's brains, it is the same for everyone.
    let mut judge = Judge { game: Lookahead::new(&Brains::default()), states: 0 };

    let miss = |candidate: &Candidate| candidate.difficulty().abs_diff(recipe.difficulty);
    let mut best: Option<Candidate> = None;
    let Candidate { config, win, .. } = loop {
        let found = judge.try_out(&draw_board(recipe, &mut rng)).await;
        best = best.into_iter().chain(found).min_by_key(miss);
        if let Some(chosen) = best.take_if(|best| miss(best) <= 3 || judge.states >= SEARCH_BUDGET) {
            break chosen;
        }
    };

    let quicker = judge.ask(Question { known_win: Some(win.clone()), ..Question::new(&config, PAR_BUDGET) }).await;
    let par = quicker.win.unwrap_or(win);
    let mut level = Level::clone(&config.level);
    level.settings.name = format!("Daily {date}");
    level.settings.description = format!("The puzzle for {}. Par is {} turns.", date.strftime("%A"), par.ticks);
    level.settings.stars = Some(Stars::with_medal(par.ticks));
    level.settings.win = Some(Win { seed: SEED, moves: par.notation() });
    level
}

fn draw_board(recipe: &Recipe, rng: &mut GameRng) -> Level {
    const SETS: [FixtureSet; 4] =
        [FixtureSet::Gate, FixtureSet::KeyAndDoor, FixtureSet::PlateAndBars, FixtureSet::Portals];

    let size = Size::new(recipe.size.0, recipe.size.1).expect("it is within the limits");
    let generator = *[Generator::Kruskal, Generator::Wilson].choose(rng).expect("there are two");
    let mut board =
        Furnisher::new(MazeSpec { generator, size, loops: 70, bias: None, mud: 6 }.generate(rng.random()), rng);
    let first_set = random_below(rng, SETS.len());
    for set in SETS.into_iter().cycle().skip(first_set).take(recipe.fixture_sets) {
        board.add_fixtures(set);
    }
    place_pieces(&mut board, recipe);

    let goal = (CROWN + recipe.other_treasure.iter().sum::<u32>()) / 2 + 1;
    let rival = |&brain: &&str| AgentSettings { brain: Some(brain.into()), ..AgentSettings::default() };
    board.into_level(Settings {
        hint: format!(
            "Get {goal} points, or the most when nothing is left. {{wall}} aims a wall, which stands {} turns.",
            recipe.walls.ticks
        ),
        turn_based: true,
        pace: 10,
        goal: Goal { score: Some(goal), ticks: None },
        walls: Some(recipe.walls),
        agents: recipe.rivals.iter().map(rival).collect(),
        ..Settings::default()
    })
}

/// Puts the crown far from the player and the rivals a little nearer to it, which makes a close race likely.
fn place_pieces(board: &mut Furnisher, recipe: &Recipe) -> Option<()> {
    let player = board.put_anywhere(PLAYER)?;
    let own_ticks = board.ticks_from(player);
    let own = |cell| own_ticks.get(&cell).copied().unwrap_or(0);

    let crown = board.best_free_cell(|cell| own(cell).min(recipe.ticks_to_crown))?;
    board.put_treasure(crown, CROWN);
    for &value in recipe.other_treasure {
        board.put_treasure(board.best_free_cell(|cell| own(cell).min(recipe.ticks_to_crown / 3))?, value);
    }

    let from_crown = board.ticks_from(crown);
    let lead = |cell| from_crown.get(&cell).map_or(0, |&ticks| own(crown).saturating_sub(ticks));
    for _ in recipe.rivals {
        board.put(board.best_free_cell(|cell| RIVALS_LEAD.contains(&lead(cell)))?, AGENT);
    }
    Some(())
}

impl Judge {
    async fn ask(&mut self, question: Question) -> Answer {
        let answer = solve(&mut self.game, question).await;
        self.states += answer.states + COST_OF_A_START;
        answer
    }

    async fn try_out(&mut self, level: &Level) -> Option<Candidate> {
        let config = self.game.solo_game(level, SEED.into()).ok()?;
        let any_win = Question { takes_any_win: true, ..Question::new(&config, BUDGET_PER_QUESTION) };
        let without_walls = Question { without: Some(Aid::Walls), ..any_win.clone() };
        if self.ask(without_walls.clone()).await.is_winnable() != Some(false) {
            return None;
        }
        let win = self.ask(any_win).await.win?;

        // A win that hangs on a lucky tie is not fair.
        for other_seed in 2..6 {
            let other = self.game.solo_game(level, other_seed).ok()?;
            self.game.play(&other, win.moves.iter().copied().collect()).await?;
            self.states += u64::from(win.ticks) + COST_OF_A_START;
        }

        let mut needs_timing = !matches!(win.moves[0], Move::Wall(_));
        for cell in self.first_routes(&config) {
            let question = Question { opening: vec![Move::Wall(cell)], ..without_walls.clone() };
            needs_timing = needs_timing && self.ask(question).await.win.is_none();
        }
        Some(Candidate { config, win, needs_timing })
    }

    /// The cells of the routes that the rivals set out on.
    fn first_routes(&mut self, config: &Arc<GameConfig>) -> Vec<CellPos> {
        self.game.start(config);
        let world = &mut self.game.world;
        let mut cells: Vec<_> = world.query::<&Path>().iter(world).flat_map(Path::ahead).collect();
        cells.sort_by_key(|cell| cell.reading_order());
        cells.dedup();
        cells
    }
}
