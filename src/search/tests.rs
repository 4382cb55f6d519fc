use proptest::prelude::*;
use strum::VariantArray;

use super::{narrate::*, trace::Trace, *};
use crate::{
    grid::{Dir, Edge, Fixture, Fixtures, Gear, Size},
    level::Level,
    testing::seeded,
};

/// Boards with blocks, thin walls and perhaps mud, from nearly open to falling apart, and two open cells.
fn boards(mud: bool) -> impl Strategy<Value = (Grid, CellPos, CellPos)> {
    let odds = (0..40u8, prop_oneof![Just(0), 0..40u8]);
    (
        1..14usize,
        1..14usize,
        odds,
        prop::collection::vec([0..100u8, 0..100, 0..100, 0..100], 169),
        any::<[prop::sample::Index; 2]>(),
    )
        .prop_map(move |(width, height, (blocks, walls), rolls, ends)| {
            let size = Size::new(width, height).unwrap();
            let [from, to] = ends.map(|end| size.pos(end.index(size.area())));
            let mut grid = Grid::new(size);
            for (pos, [block, right, down, cost]) in size.cells().zip(rolls) {
                grid.set_block(pos, block < blocks && pos != from && pos != to);
                grid.set_thin_wall(Edge::new(pos, Dir::Right), right < walls);
                grid.set_thin_wall(Edge::new(pos, Dir::Down), down < walls);
                grid.set_cost(pos, if mud && cost < 30 { 2 + cost % 8 } else { 1 });
            }
            (grid, from, to)
        })
}

fn any_options() -> impl Strategy<Value = Options> {
    let heuristic = prop::option::of(prop::sample::select(Heuristic::VARIANTS));
    let (weight, moves) = (
        prop::sample::select(vec![0.0, 0.7, 1.0, 1.0, 1.0, 2.5]),
        prop::sample::select(vec![Moves::Four, Moves::Eight]),
    );
    (prop::sample::select(Algorithm::VARIANTS), heuristic, weight, moves)
        .prop_map(|(algorithm, heuristic, weight, moves)| Options { algorithm, heuristic, weight, moves })
}

fn fixtures() -> impl Strategy<Value = Fixture> {
    prop_oneof![
        (0..3u8).prop_map(Fixture::Key),
        (0..3u8).prop_map(Fixture::Door),
        Just(Fixture::Plate),
        any::<bool>().prop_map(|start_shut| Fixture::Bars { start_shut }),
        prop::sample::select(Dir::ALL.to_vec()).prop_map(Fixture::Gate),
        (1..4u8).prop_map(Fixture::Portal),
    ]
}

/// The cost of one legal step, worked out from the walls alone.
fn step_cost(grid: &Grid, from: CellPos, to: CellPos, moves: Moves) -> Option<u64> {
    let open = |a: CellPos, b: CellPos| {
        a.dir_to(b).is_some_and(|dir| grid.is_open(a) && grid.is_open(b) && !grid.has_thin_wall(Edge::new(a, dir)))
    };
    let corners = [CellPos::new(from.x, to.y), CellPos::new(to.x, from.y)];
    let is_diagonal = moves == Moves::Eight && corners.iter().all(|&corner| open(from, corner) && open(corner, to));
    let length = if open(from, to) { Cost::STRAIGHT } else { is_diagonal.then_some(Cost::DIAGONAL)? };
    Some(length.0 * u64::from(grid.cost(to)))
}

/// The `pathfinding` crate's Dijkstra, as an opinion that shares no code with ours.
fn best_cost(grid: &Grid, from: CellPos, to: CellPos, moves: Moves) -> Option<Cost> {
    let around = |&cell: &CellPos| {
        (0..9)
            .map(move |n| cell.offset(n % 3 - 1, n / 3 - 1))
            .filter_map(move |next| Some((next, step_cost(grid, cell, next, moves)?)))
    };
    pathfinding::prelude::dijkstra(&from, around, |&cell| cell == to).map(|(_, cost)| Cost(cost))
}

fn holds_its_promise(grid: &Grid, from: CellPos, to: CellPos, options: Options) -> Result<(), TestCaseError> {
    let outcome = Searcher::default().find(grid, from, to, options);
    let best = best_cost(grid, from, to, options.moves);
    if outcome.refusal.is_some() {
        prop_assert!(outcome.path.is_empty() && matches!(options.algorithm, Algorithm::Jps | Algorithm::WallFollower));
        return Ok(());
    }
    prop_assert_eq!(outcome.cost.is_some(), best.is_some());
    if best.is_some() {
        let walked: Option<u64> =
            outcome.path.windows(2).map(|step| step_cost(grid, step[0], step[1], options.moves)).sum();
        prop_assert_eq!(
            (outcome.path[0], outcome.path[outcome.path.len() - 1], walked.map(Cost)),
            (from, to, outcome.cost)
        );
    }
    if options.caveat(grid).is_none() {
        prop_assert_eq!(outcome.cost, best);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn astar_finds_dijkstras_cost_or_no_path((grid, from, to) in boards(true)) {
        prop_assert_eq!(Searcher::default().find(&grid, from, to, Options::default()).cost, best_cost(&grid, from, to, Moves::Four));
    }

    #[test]
    fn every_search_gives_a_legal_path_and_the_best_if_it_promises_to((grid, from, to) in prop_oneof![boards(true), boards(false)], options in any_options()) {
        holds_its_promise(&grid, from, to, options)?;
    }

    #[test]
    fn jump_points_and_both_ways_are_exact((grid, from, to) in boards(false), options in any_options()) {
        holds_its_promise(&grid, from, to, Options { algorithm: Algorithm::Jps, ..options })?;
        holds_its_promise(&grid, from, to, Options { algorithm: Algorithm::Bidirectional, ..options })?;
    }

    #[test]
    fn the_prepared_graph_alone_is_exact((grid, from, to) in prop_oneof![boards(true), boards(false)], options in any_options()) {
        let moves = if grid.has_terrain() { Moves::Four } else { options.moves };
        prop_assert!(Prepared::new(&grid, moves).find(&grid, from, to, &mut Climbs::default()).is_some());
        holds_its_promise(&grid, from, to, Options { algorithm: Algorithm::Prepared, moves, ..options })?;
    }

    #[test]
    fn untraced_astar_keeps_the_textbook_order((grid, from, to) in prop_oneof![boards(true), boards(false)], options in any_options()) {
        let (options, mut searcher) = (Options { moves: options.moves, ..Options::default() }, Searcher::default());
        searcher.find(&grid, to, from, options);
        prop_assert_eq!(searcher.find(&grid, from, to, options), Trace::record(&grid, from, to, options).outcome);
    }

    #[test]
    fn a_route_among_fixtures_costs_what_dijkstras_does((grid, from, to) in boards(true), picks in prop::collection::vec((any::<prop::sample::Index>(), fixtures()), 0..40), keys in 0..8u8) {
        let (size, gear) = (grid.size(), Gear { keys, flipped: false });
        let fixtures: Fixtures = picks.iter().map(|(at, fixture)| (size.pos(at.index(size.area())), *fixture)).collect();
        let course = Course { grid: &grid, fixtures: &fixtures, avoid: &[] };
        let step = |(cell, gear): (CellPos, Gear), dir| Some((course.step(cell, gear, dir)?, u32::from(grid.cost(cell.step(dir)))));
        let around = |&node: &(CellPos, Gear)| Dir::ALL.into_iter().filter_map(move |dir| step(node, dir));
        let best = pathfinding::prelude::dijkstra(&(from, gear), around, |node| node.0 == to).map(|(_, cost)| cost);
        let route = Router::default().route(course, from, gear, to);
        prop_assert_eq!(route.as_ref().map(|route| route.ticks), best);
        let walk = |(node, ticks), dir| step(node, dir).map(|(node, cost)| (node, ticks + cost));
        let walked = route.and_then(|route| route.moves.into_iter().try_fold(((from, gear), 0), walk));
        prop_assert_eq!(walked.map(|(node, ticks)| (node.0, ticks)), best.map(|best| (to, best)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_trace_reads_the_same_backwards_as_forwards((grid, from, to) in boards(true), options in any_options()) {
        prop_assume!(options.algorithm != Algorithm::Prepared);
        let trace = Trace::record(&grid, from, to, options);
        let state = |t| (grid.size().cells().map(|cell| trace.cell_at(cell, t)).collect::<Vec<_>>(), trace.queue_at(t, 500));
        let forwards: Vec<_> = (0..=trace.end()).map(state).collect();
        for t in (0..=trace.end()).rev() {
            prop_assert_eq!(&state(t), &forwards[t]);
            let (cells, (queue, _)) = &forwards[t];
            prop_assert_eq!(cells.iter().flatten().count().saturating_sub(1), trace.analysed_at(t));
            if t < trace.end() && options.algorithm != Algorithm::WallFollower {
                prop_assert_eq!(queue.first().copied(), trace.taken_at(t + 1));
            }
        }
        prop_assert_eq!(trace.outcome, Searcher::default().find(&grid, from, to, options));
    }

    #[test]
    fn the_shared_field_knows_the_nearest_goal_as_goals_come_and_go((grid, from, _) in boards(true), changes in prop::collection::vec(any::<prop::sample::Index>(), 1..20)) {
        let (mut field, mut goals) = (NearestField::new(grid.size()), Vec::new());
        for cell in changes.iter().map(|pick| grid.size().pos(pick.index(grid.size().area().min(12)))) {
            if goals.contains(&cell) {
                goals.retain(|&goal| goal != cell);
                field.update(&grid, &[cell], &[]);
            } else {
                goals.push(cell);
                field.update(&grid, &[], &[cell]);
            }
            let best = goals.iter().filter(|&&goal| grid.is_open(goal)).filter_map(|&goal| best_cost(&grid, from, goal, Moves::Four)?.as_whole()).min();
            prop_assert_eq!(field.nearest(from).map(|(_, ticks)| u64::from(ticks)), best);
        }
    }
}

fn trace(drawing: &str, options: Options) -> (Grid, Trace) {
    let level = Level::from_drawing(drawing).unwrap();
    (level.grid(), Trace::record(&level.grid(), level.starts()[0], level.treasures()[0], options))
}

#[test]
fn ties_go_to_the_lowest_h_then_row_then_column() {
    let (_, trace) = trace("G..\n...\n..S", Options::default());
    assert_eq!(
        (trace.outcome.actions().unwrap().as_str(), trace.outcome.analysed, trace.outcome.expanded),
        ("uull", 6, 5)
    );
    assert_eq!(
        why_taken(&trace, 3, Notation::RowColumn).unwrap(),
        "Took (1, 3): f ties at 4 and h at 2 with (2, 2); it is in a higher row."
    );
    assert_eq!(
        why_taken(&trace, 4, Notation::Xy).unwrap(),
        "Took (1,0): f ties at 4 with (1,1); its h is lower, 1 against 2."
    );
}

#[test]
fn a_wall_follower_says_when_it_circles_an_island() {
    assert_eq!(
        trace("S....\n.....\n..G..\n.....\n.....", Options::new(Algorithm::WallFollower)).1.outcome.refusal,
        Some(Refusal::Circled)
    );
}

#[test]
fn jump_points_refuse_mud() {
    assert_eq!(trace("S~G", Options::new(Algorithm::Jps)).1.outcome.refusal, Some(Refusal::UnevenCosts));
}

#[test]
fn breadth_first_is_told_how_much_the_mud_cost_it() {
    let (grid, trace) = trace("S~~G\n....", Options::new(Algorithm::Bfs));
    let shortfall = Shortfall::measure(&grid, trace.options, &trace.outcome).unwrap();
    assert_eq!((shortfall.best.as_whole(), shortfall.missed_by.as_whole()), (Some(5), Some(2)));
}

#[test]
fn tables_are_made_again_when_the_board_changes() {
    let mut grid = Level::from_drawing("...\n...").unwrap().grid();
    let mut searcher = Searcher::default();
    let mut costs = |grid: &Grid| {
        [Algorithm::Jps, Algorithm::Prepared].map(|algorithm| {
            searcher.find(grid, CellPos::new(0, 0), CellPos::new(2, 0), Options::new(algorithm)).steps()
        })
    };
    assert_eq!(costs(&grid), [Some(2); 2]);
    grid.set_block(CellPos::new(1, 0), true);
    assert_eq!(costs(&grid), [Some(4); 2]);
}
