//! The solver's answers and its proofs.

use bevy::prelude::{Entity, In};
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::Puzzle;
use crate::{
    generate::GameRng,
    grid::Dir,
    level::moves::Move,
    puzzle::{
        job::finish,
        solver::{PlayerInfluence, Question, solve_assuming},
    },
    sim::{Snapshot, agents::CurrentStep, rules::move_errors::MoveRules},
};

/// A board of 4×3 with a random choice of what the rules have, but for bombs.
fn tiny_puzzle(seed: u64) -> Puzzle {
    let rng = &mut GameRng::seed_from_u64(seed);
    let extras = ["#~", "kK", "_=", "_:", "11", ">#", "A.", "m."][rng.random_range(0..8)];
    let mut cells: Vec<_> = format!("PA$$d{extras}.....").chars().collect();
    cells.shuffle(rng);
    let rows: Vec<_> = cells.chunks(4).map(String::from_iter).collect();
    let brain = ["nearest", "richest", "planner", "explorer", "hunter", "thief"][rng.random_range(0..6)];
    let goal = ["goal.score = 3", "goal.ticks = 5", ""][rng.random_range(0..3)];
    let walls =
        ["", "walls = { count = 1, ticks = 2 }", "walls = { count = 1, ticks = 9, reach = 1 }"][rng.random_range(0..3)];
    let tiles = "tiles = { d = { treasure = 2 }, m = { treasure = 1, cost = 2 } }";
    Puzzle::typed(&format!(
        "{goal}\n{walls}\n{tiles}\nagents = [{{ brain = '{brain}' }}]\nmap = '''\n{}'''",
        rows.join("\n")
    ))
}

fn legal_moves(In(player): In<Entity>, rules: MoveRules) -> Vec<Move> {
    let all = Dir::ALL.map(Move::Step).into_iter().chain(rules.map.board.grid().size().cells().map(Move::Wall));
    all.filter(|&next| rules.check(player, next).is_ok()).collect()
}

/// The first tick up to `last` in which any list of moves wins. It merges nothing and prunes nothing.
fn try_every_list(puzzle: &mut Puzzle, last: u32) -> Option<u32> {
    let game = &mut puzzle.game;
    if game.is_over() || game.game().tick == last {
        return game.is_won().then(|| game.game().tick);
    }
    let position = Snapshot::take(&mut game.world).unwrap();
    let mut moves = vec![Move::Wait];
    if !game.world.get::<CurrentStep>(game.player()).unwrap().is_under_way() {
        let player = game.player();
        moves.extend::<Vec<Move>>(game.world.run_system_cached_with(legal_moves, player).unwrap());
    }
    let seat = puzzle.config.seats.len() as u32 - 1;
    let after = |next| {
        position.restore(&mut puzzle.game.world);
        puzzle.game.tick(seat, next);
        try_every_list(puzzle, last)
    };
    moves.into_iter().filter_map(after).min()
}

#[test]
fn on_tiny_boards_it_agrees_with_trying_every_list_of_moves() {
    const LAST: u32 = 5;
    let mut verdicts = [0; 2];
    for seed in 0..40 {
        let mut puzzle = tiny_puzzle(seed);
        let answer = puzzle.solve(20_000);
        puzzle.game.start(&puzzle.config);
        let found = answer.win.map(|win| win.ticks).filter(|&ticks| ticks <= LAST);
        assert_eq!(found, try_every_list(&mut puzzle, LAST), "seed {seed}");
        verdicts[usize::from(found.is_some())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 8), "{verdicts:?}");
}

#[test]
fn sharing_a_tick_between_places_changes_no_answer() {
    let mut compared = 0;
    for seed in 100..160 {
        let mut puzzle = tiny_puzzle(seed);
        let shared = puzzle.solve(10_000);
        let question = Question::new(&puzzle.config, 10_000);
        let apart = finish(solve_assuming(&mut puzzle.game, question, PlayerInfluence::Position));
        if shared.is_proven && apart.is_proven {
            assert_eq!(shared.win.map(|win| win.ticks), apart.win.map(|win| win.ticks), "seed {seed}");
            compared += 1;
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn a_game_that_nobody_can_end_is_proven_lost() {
    // The key lies behind its own door.
    let answer = Puzzle::typed("walls.count = 1\nwalls.ticks = 2\nmap = 'P..Kk$#.A'").solve(5000);
    assert_eq!(answer.is_winnable(), Some(false));
}

#[test]
fn a_budget_that_runs_out_proves_nothing_and_the_answer_repeats() {
    let mut puzzle = Puzzle::named("campaign/14-unwitting-help");
    let answer = puzzle.solve(300);
    assert_eq!((answer.is_winnable(), answer.is_proven, answer.states), (None, false, 300));
    assert_eq!(puzzle.solve(3000), Puzzle::named("campaign/14-unwitting-help").solve(3000));
}

#[test]
fn a_bomb_is_laid_where_a_crate_is_in_the_way() {
    let rules = "goal.score = 1\nspawn.keep = 0\ndungeon = { hp = 1, power = 1, fuse = 3, soft_points = 0 }";
    let mut puzzle = Puzzle::typed(&format!("{rules}\nagents = [{{ brain = 'nearest' }}]\nmap = '..P%$##A'"));
    let win = puzzle.solve(20_000).win.unwrap();
    assert!(win.moves.contains(&Move::Bomb));
    assert_eq!(puzzle.ticks_to_win(&win.notation()), Some(win.ticks));
}
