use proptest::prelude::*;
use strum::VariantArray;

use super::{trace::Trace, *};
use crate::{
    grid::{Dir, Edge, Fixture, Fixtures, Size, WalkerState},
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
    // With only three portal numbers, many portals find a twin.
    let few_portals = Fixture::all().filter(|fixture| fixture.portal_number().is_none_or(|number| number <= 3));
    prop::sample::select(few_portals.collect::<Vec<_>>())
}

fn record(grid: &Grid, from: CellPos, to: CellPos, options: Options) -> Trace {
    Trace::record(&Problem { options, ..Problem::new(SearchMap::new(grid), from, to) })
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
        prop_assert!(Prepared::new(&grid, moves).find(&grid, from, to, &mut HierarchyScratch::default()).is_some());
        holds_its_promise(&grid, from, to, Options { algorithm: Algorithm::Prepared, moves, ..options })?;
    }

    #[test]
    fn untraced_astar_keeps_the_textbook_order((grid, from, to) in prop_oneof![boards(true), boards(false)], options in any_options()) {
        let (options, mut searcher) = (Options { moves: options.moves, ..Options::default() }, Searcher::default());
        searcher.find(&grid, to, from, options);
        prop_assert_eq!(searcher.find(&grid, from, to, options), record(&grid, from, to, options).outcome);
    }

    #[test]
    fn a_route_among_fixtures_costs_what_dijkstras_does_and_has_a_trace(
        (grid, from, to) in boards(true),
        picks in prop_oneof![0..4usize, 0..40usize].prop_flat_map(|count| prop::collection::vec((any::<prop::sample::Index>(), fixtures()), count)),
        state in 0..WalkerState::COUNT,
    ) {
        let (size, state) = (grid.size(), WalkerState::from_index(state));
        let fixtures: Fixtures = picks.iter().map(|(at, fixture)| (size.pos(at.index(size.area())), *fixture)).collect();
        let map = SearchMap::with_fixtures(&grid, &fixtures);
        let step = |(cell, state), dir| Some((map.step(cell, state, dir)?, u32::from(grid.cost(cell.step(dir)))));
        let around = |&node: &(CellPos, WalkerState)| Dir::ALL.into_iter().filter_map(move |dir| step(node, dir));
        let best = pathfinding::prelude::dijkstra(&(from, state), around, |node| node.0 == to).map(|(_, cost)| cost);

        let problem = Problem::new(map, Start { cell: from, state }, to);
        let outcome = Searcher::default().solve(&problem);
        prop_assert_eq!(outcome.cost.map(Cost::ticks), best);

        let walk = |(node, ticks), dir| step(node, dir).map(|(node, cost)| (node, ticks + cost));
        let walked = outcome.directions().and_then(|moves| moves.into_iter().try_fold(((from, state), 0), walk));
        prop_assert_eq!(walked.map(|(node, ticks)| (node.0, ticks)), best.map(|best| (to, best)));

        let trace = Trace::record(&problem);
        prop_assert_eq!((trace.end(), &trace.outcome), (outcome.expanded, &outcome));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_trace_reads_the_same_backwards_as_forwards((grid, from, to) in boards(true), options in any_options()) {
        prop_assume!(options.algorithm != Algorithm::Prepared);
        let trace = record(&grid, from, to, options);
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
        let problem = Problem { options, ..Problem::new(SearchMap::new(&grid), from, to) };
        prop_assert_eq!(trace.outcome, Searcher::default().solve_as_traced(&problem));
    }

    #[test]
    fn floods_and_mended_fields_rank_goals_as_the_general_loop_does(
        (grid, from, bomb) in boards(true),
        picks in prop::collection::vec((any::<prop::sample::Index>(), fixtures()), 0..25),
        changes in prop::collection::vec(any::<prop::sample::Index>(), 1..20),
        (state, has_bomb) in (0..WalkerState::COUNT, any::<bool>()),
    ) {
        let (size, start) = (grid.size(), Start { cell: from, state: WalkerState::from_index(state) });
        let fixtures: Fixtures = picks.iter().map(|(at, fixture)| (size.pos(at.index(size.area())), *fixture)).collect();
        let map = SearchMap { grid: &grid, fixtures: &fixtures, blocked: &[bomb][..has_bomb.into()] };
        let (mut field, mut flood) = (NearestField::new(size, fixtures.states_from(start.state)), Flood::default());
        let mut goals = HashSet::new();
        for cell in changes.iter().map(|pick| size.pos(pick.index(12) * size.area() / 12)) {
            if !goals.remove(&cell) {
                goals.insert(cell);
            }
            let (mut expected, mut unseen) = (Vec::new(), goals.clone());
            let note_goal = |cell, cost: Cost| {
                expected.extend(unseen.take(&cell).map(|cell| ReachedGoal { cell, ticks: cost.ticks() }));
                false
            };
            Searcher::default().dijkstra(map, start, Moves::Four, note_goal, &mut ());

            field.set_goals(map, size.cells().filter(|cell| goals.contains(cell)));
            prop_assert_eq!(field.nearest(start), expected.first().copied());
            prop_assert_eq!(flood.nearest_goals(map, start, usize::MAX, |cell| goals.contains(&cell)), expected);
        }
    }
}

fn trace(drawing: &str, options: Options) -> (Grid, Trace) {
    let level = Level::from_drawing(drawing).unwrap();
    (level.grid(), record(&level.grid(), level.starts()[0], level.treasures()[0], options))
}

#[test]
fn ties_go_to_the_lowest_h_then_row_then_column() {
    let (_, trace) = trace("G..\n...\n..S", Options::default());
    assert_eq!(
        (trace.outcome.actions().unwrap().as_str(), trace.outcome.analysed, trace.outcome.expanded),
        ("uull", 6, 5)
    );
}

#[test]
#[cfg(feature = "gui")]
fn each_tie_is_explained() {
    use narrate::why_taken;

    let (_, trace) = trace("G..\n...\n..S", Options::default());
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
#[cfg(feature = "gui")]
fn fetching_a_key_is_explained() {
    use narrate::{what_happened, why_taken};

    let level = Level::from_drawing("kSKG").unwrap();
    let (grid, fixtures) = (level.grid(), level.fixtures());
    let trace =
        Trace::record(&Problem::new(SearchMap::with_fixtures(&grid, &fixtures), level.starts()[0], [3, 0].into()));
    assert_eq!(what_happened(&trace, 1, trace.notes_at(1)[0]), "now with the gold key; new: queued with f = 1 + 3 = 4");
    assert_eq!(
        why_taken(&trace, 3, Notation::Xy).unwrap(),
        "Took (1,0) with the gold key: it is the only cell in the queue."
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
    let problem = Problem { options: trace.options, ..Problem::new(SearchMap::new(&grid), trace.from, trace.to) };
    let shortfall = Shortfall::measure(&problem, &trace.outcome).unwrap();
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
