//! A program written against the first release, which uses every item that it made public.
//!
//! Add to it, but never change what is here: if it stops compiling, so do other people's programs.

use std::{collections::HashSet, error::Error, process::ExitCode};

use bevy::prelude::*;
use clap::ValueEnum;
use starhoard::{
    bots::BotsPlugin,
    grid::{CellPos, Dir, Edge, Grid, Size, SizeError},
    level::{Level, LevelError},
    search::{Algorithm, Cost, Heuristic, Moves, Options, Outcome, Refusal, Searcher},
    sim::{
        self, Action, AddBrain, Agent, Board, Brain, Cell, Decision, Game, GameOver, Path, Position, Score, Searches,
        SeenAgent, Setup, SetupError, Sight, SimPlugin, Sketch, Tick, Treasure, Wall,
    },
};
use strum::VariantArray;

const _RUN: fn() -> ExitCode = starhoard::run;
const _RUN_WITH: fn(fn(&mut App)) -> ExitCode = starhoard::run_with;

fn message_of(error: impl Error + Clone + Send + Sync) -> String {
    error.to_string()
}

fn to_json_and_back<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> (String, T) {
    let text = serde_json::to_string(value).unwrap();
    let read = serde_json::from_str(&text).unwrap();
    (text, read)
}

#[test]
fn cells_directions_and_edges() {
    const CELL: CellPos = CellPos::new(1, 0).step(Dir::Down);
    assert_eq!((CELL, CELL.manhattan(CellPos::default())), (CellPos { x: 1, y: 1 }, 2));
    assert_eq!(CELL.dir_to([0, 1].into()), Some(Dir::Left));
    assert_eq!((<[i32; 2]>::from(CELL), CELL.to_string().parse::<CellPos>()), ([1, 1], Ok::<_, String>(CELL)));
    assert_eq!(to_json_and_back(&CELL), ("[1,1]".into(), CELL));
    assert_eq!(Dir::ALL, [Dir::Up, Dir::Right, Dir::Down, Dir::Left]);
    assert_eq!(Dir::ALL.map(|dir| dir.opposite().letter()), ['d', 'l', 'u', 'r']);

    let edge = Edge::new(CELL, Dir::Up);
    assert_eq!(edge.cells(), [CellPos::new(1, 0), CELL]);
    assert_eq!(to_json_and_back(&edge), (r#"{"cell":[1,0],"below":true}"#.into(), edge));
    assert_eq!(HashSet::from([(CELL, Dir::Up, edge); 2]).len(), 1);
}

#[test]
fn sizes_and_grids() {
    let size = Size::new(3, 2).unwrap();
    assert_eq!((size.width(), size.height(), size.cells().count()), (3, 2, 6));
    assert_eq!((size.contains(CellPos::new(3, 0)), size.to_string().parse()), (false, Ok::<_, String>(size)));
    let error: SizeError = Size::new(0, 1).unwrap_err();
    assert!(message_of(error).contains("out of range"));

    let (corner, mut grid) = (CellPos::new(0, 0), Grid::new(size));
    grid.set_block(CellPos::new(2, 1), true);
    grid.set_cost(corner, 4);
    grid.set_thin_wall(Edge::new(corner, Dir::Right), true);
    assert_eq!((grid.size(), grid.open_cells(), grid.cost(corner), grid.is_open(corner)), (size, 5, 4, true));
    assert!(grid.has_thin_wall(Edge::new(corner, Dir::Right)) && !grid.can_step(corner, Dir::Right));
    assert_eq!(grid.neighbours(corner).collect::<Vec<_>>(), [CellPos::new(0, 1)]);
    assert_ne!(grid.clone(), Grid::new(size));
}

#[test]
fn levels() {
    let level = Level::from_toml("format = 1\nname = 'Row'\nmap = 'A.$'").unwrap();
    assert_eq!((level.name(), level.starts(), level.treasures()), ("Row", vec![[0, 0].into()], vec![[2, 0].into()]));
    assert_eq!(level.grid(), Level::from_drawing("A.$").unwrap().grid());
    assert_ne!(level.clone(), Level::load("labyrinth").unwrap());
    let error: LevelError = Level::from_toml("format = 1\nmap = 'A?$'").unwrap_err();
    assert!(message_of(error).contains("level.toml:2"));
}

#[test]
fn searches() {
    use Algorithm::*;
    use Heuristic::*;

    let grid = Level::from_drawing("A~$\n...").unwrap().grid();
    let (from, to, mut searcher) = (CellPos::new(0, 0), CellPos::new(2, 0), Searcher::default());
    let mut options = Options::new(Prepared);
    (options.heuristic, options.weight, options.moves) = (Some(Octile), 1.0, Moves::Four);
    searcher.prepare(&grid, options);
    assert_eq!((options.algorithm, options.caveat(&grid)), (Prepared, None));

    let outcome = searcher.find(&grid, from, to, Options::default());
    assert_eq!((outcome.steps(), outcome.actions().as_deref()), (Some(2), Some("rr")));
    let Outcome { path, cost, analysed, expanded, refusal, .. } = outcome.clone();
    assert_eq!((path.len(), analysed, expanded, refusal), (3, 4, 3, None));
    assert_ne!(outcome, Outcome::default());

    let cost: Cost = cost.unwrap();
    assert_eq!(((cost * 3 + cost - cost).as_whole(), cost.as_f64(), cost.to_string()), (Some(12), 4.0, "4".into()));
    assert!(cost > Cost::default() && serde_json::to_string(&cost).unwrap() == "4");

    assert_eq!(searcher.find(&grid, from, to, Options::new(Jps)).refusal, Some(Refusal::UnevenCosts));
    assert!(message_of(Refusal::Diagonals).contains("four") && message_of(Refusal::Circled).contains("circle"));

    let algorithms = [Astar, Dijkstra, Bfs, Dfs, Greedy, Bidirectional, Jps, WallFollower, Prepared];
    let heuristics = [Manhattan, Euclidean, Octile, Chebyshev, Zero];
    assert!(Algorithm::VARIANTS.starts_with(&algorithms) && Heuristic::VARIANTS.starts_with(&heuristics));
    assert_eq!((Algorithm::default(), WallFollower.to_string()), (Astar, "wall-follower".into()));
    assert_eq!(to_json_and_back(&(Jps, Zero)), (r#"["jps","zero"]"#.into(), (Jps, Zero)));
    assert!(schemars::schema_for!((Algorithm, Heuristic)).to_value().to_string().contains("chebyshev"));
    assert_eq!((Algorithm::from_str("bfs", false), Heuristic::from_str("zero", false)), (Ok(Bfs), Ok(Zero)));
    assert_eq!((Moves::from_str("8", false), Moves::default()), (Ok(Moves::Eight), Moves::Four));
}

/// Waits, lays a bomb, steps, walks to a cell and hunts, one after the other.
struct Tourist;

impl Brain for Tourist {
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision {
        let SeenAgent { seat, position, score, alive, busy, .. } = *me;
        let Sight { tick, grid, agents, treasure, bombs, ammo, soft, ore, announced, .. } = sight.clone();
        assert!(alive && busy == 0 && score == 0 && grid.is_open(position) && agents[seat as usize] == *me);
        assert!([bombs, ammo, soft, ore].concat().is_empty() && announced.is_empty() && treasure.len() == 1);
        match tick {
            0 => Decision::Act(Action::default()),
            1 => Decision::Act(Action::Bomb),
            2 => Decision::Act(Action::Move(Dir::Right)),
            3 => Decision::GoTo(position.step(Dir::Right)),
            _ => Decision::Hunt,
        }
    }

    fn sketch(&self) -> Option<Sketch> {
        let mut sketch = Sketch::default();
        (sketch.path, sketch.marks, sketch.text) = (Vec::new(), vec![CellPos::new(0, 0)], "here".into());
        Some(sketch)
    }
}

#[derive(Resource, Default)]
struct TicksSeen(u32);

#[test]
fn a_game_with_a_brain_and_a_system_of_ones_own() {
    let mut app = App::new();
    app.add_plugins((SimPlugin, BotsPlugin)).add_brain("tourist", |_seed: u64| Tourist);
    app.init_resource::<TicksSeen>().add_systems(Tick, |mut seen: ResMut<TicksSeen>| seen.0 += 1);
    let world = app.world_mut();
    let level = Level::from_toml("format = 1\nmap = 'A....$'\nagents = [{ name = 'T', brain = 'tourist' }]").unwrap();
    Setup::new(level, 7).agents(1).clone().start(world).unwrap();

    assert!((0..5).all(|_| sim::tick(world)));
    let (agent, &Position(at), path) = world.query::<(&Agent, &Position, &Path)>().single(world).unwrap();
    assert_eq!((agent.seat(), agent.name(), at.x), (0, "T", 3));
    assert_eq!((path.cells().len(), path.cells().next_back()), (2, Some(CellPos::new(5, 0))));

    while sim::tick(world) {}
    let Searches { count, analysed, waited, .. } = *world.resource::<Searches>();
    assert_eq!((count, analysed, waited), (2, 6, 0));
    assert_eq!((world.resource::<Game>().tick(), world.resource::<TicksSeen>().0), (7, 7));
    assert_eq!((world.resource::<GameOver>().winner(), world.resource::<Game>().level().name()), (Some(0), "level"));
    assert_eq!(world.query::<&Score>().single(world).unwrap(), &Score(1));

    let sketch = Tourist.sketch().unwrap();
    assert_eq!(to_json_and_back(&sketch), (r#"{"marks":[[0,0]],"text":"here"}"#.into(), sketch.clone()));
    assert!(world.spawn(sketch).contains::<Sketch>() && Action::default() == Action::Wait);
}

#[test]
fn pieces_spawned_by_hand() {
    let mut app = App::new();
    let world = app.add_plugins(SimPlugin).world_mut();
    let level = Level::from_drawing("A...").unwrap();
    let error: SetupError = Setup::new(level.clone(), 1).agents(u32::MAX).start(world).unwrap_err();
    assert!(message_of(error).contains("at most"));
    Setup::new(level, 1).treasures(0).start(world).unwrap();

    let (near, far) = (CellPos::new(1, 0), CellPos::new(3, 0));
    world.spawn(Cell { at: near, cost: 2 });
    world.spawn(Wall::Block(far));
    world.spawn(Wall::Thin(Edge::new(near, Dir::Right)));
    let treasure = Treasure::new(near, 5);
    world.spawn(treasure);
    let grid = world.resource::<Board>().grid();
    assert_eq!((grid.cost(near), grid.is_open(far), grid.can_step(near, Dir::Right)), (2, false, false));

    while sim::tick(world) {}
    assert_eq!(world.query::<&Score>().single(world).unwrap().0, treasure.value);
    assert_eq!(to_json_and_back(&treasure), (r#"{"at":[1,0],"value":5}"#.into(), Treasure::new(treasure.at, 5)));
    assert_eq!(to_json_and_back(&Wall::Block(far)), (r#"{"block":[3,0]}"#.into(), Wall::Block(far)));
}

#[test]
fn a_mod_orders_its_systems_reads_events_and_goes_back() {
    use starhoard::sim::{GameEvent, Phase, Snapshot};

    #[derive(Resource, Default)]
    struct Log(Vec<String>);

    #[derive(Clone)]
    struct Counter(u32);

    impl Brain for Counter {
        fn decide(&mut self, _: &SeenAgent, _: &Sight) -> Decision {
            self.0 += 1;
            Decision::Act(if self.0 <= 2 { Action::Move(Dir::Right) } else { Action::Wait })
        }

        fn snapshot(&self) -> Option<Box<dyn Brain>> {
            Some(Box::new(self.clone()))
        }
    }

    fn log_place(position: Single<&Position>, mut log: ResMut<Log>) {
        log.0.push(format!("x={}", position.0.x));
    }

    fn log_pickups(mut events: MessageReader<GameEvent>, mut log: ResMut<Log>) {
        for event in events.read() {
            if let GameEvent::TreasureCollected { seat, at, value, .. } = event {
                log.0.push(format!("{seat} took {value} at {}", at.x));
            }
        }
    }

    let mut app = App::new();
    app.add_plugins(SimPlugin).init_resource::<Log>().add_brain("counter", |_| Counter(0));
    app.add_systems(Tick, (log_place.after(Phase::Plan).before(Phase::Move), log_pickups.in_set(Phase::Publish)));
    let world = app.world_mut();
    let level = Level::from_toml("format = 1\nmap = 'A.$'\nagents = [{ brain = 'counter' }]").unwrap();
    Setup::new(level, 1).start(world).unwrap();
    sim::tick(world);
    let snapshot = Snapshot::take(world).unwrap();
    sim::tick(world);
    snapshot.restore(world);
    sim::tick(world);
    assert_eq!(snapshot.tick(), 1);
    assert_eq!(world.resource::<Log>().0, ["x=0", "x=1", "0 took 1 at 2", "x=1", "0 took 1 at 2"]);
}
