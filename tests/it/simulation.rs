//! The hunt through a headless `App` and the public API.

use bevy::prelude::*;
use starhoard::{
    grid::{CellPos, Dir, Edge},
    level::Level,
    sim::{
        self, Action, AddBrain, Agent, Board, Brain, Cell, Decision, Game, GameOver, Path, Position, Score, Searches,
        SeenAgent, Setup, Sight, SimPlugin, Treasure, Wall,
    },
};

struct Hunt(App);

impl Hunt {
    fn start(setup: &Setup) -> Self {
        let mut app = App::new();
        setup.start(app.add_plugins(SimPlugin).world_mut()).unwrap();
        Self(app)
    }

    fn drawn(drawing: &str) -> Self {
        Self::start(&Setup::new(Level::from_drawing(drawing).unwrap(), 1))
    }

    fn tick(&mut self, times: usize) -> &mut Self {
        for _ in 0..times {
            sim::tick(self.0.world_mut());
            self.0.update();
        }
        self
    }

    fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        self.0.world_mut().query::<&C>().iter(self.0.world()).cloned().collect()
    }

    fn spawn(&mut self, piece: impl Bundle) -> Entity {
        self.0.world_mut().spawn(piece).id()
    }

    fn at(&mut self) -> [i32; 2] {
        self.all::<Position>()[0].0.into()
    }

    fn searches(&self) -> u64 {
        self.0.world().resource::<Searches>().count
    }

    fn ended_at(&self) -> Option<u32> {
        self.0.world().contains_resource::<GameOver>().then(|| self.0.world().resource::<Game>().tick())
    }
}

fn cell(x: i32, y: i32) -> CellPos {
    CellPos::new(x, y)
}

#[test]
fn cells_walls_agents_and_treasure_are_entities() {
    let mut hunt = Hunt::drawn("+---+---+\n| A | # |\n+   +   +\n| ~   $ |\n+---+---+");
    assert_eq!(hunt.all::<Cell>().iter().map(|cell| cell.cost).collect::<Vec<_>>(), [1, 1, 3, 1]);
    assert_eq!(hunt.all::<Wall>(), [Wall::Thin(Edge::new(cell(0, 0), Dir::Right)), Wall::Block(cell(1, 0))]);
    assert_eq!((hunt.all::<Agent>().len(), hunt.all::<Treasure>()), (1, vec![Treasure::new(cell(1, 1), 1)]));
}

#[test]
fn an_agent_takes_one_step_a_tick_and_collects_in_the_tick_of_the_paths_cost() {
    let mut hunt = Hunt::drawn("A.~$");
    assert_eq!([(); 5].map(|()| hunt.tick(1).at()[0]), [1, 1, 1, 2, 3]);
    assert_eq!((hunt.all::<Score>(), hunt.all::<Treasure>().len(), hunt.ended_at()), (vec![Score(1)], 0, Some(5)));
}

#[test]
fn a_long_game_leaves_no_entities_behind() {
    let level = Level::from_toml(include_str!("../../assets/levels/labyrinth.toml")).unwrap();
    let mut hunt = Hunt::start(&Setup::new(level, 1));
    let [early, late] = [100, 5000].map(|ticks| {
        let treasure = hunt.tick(ticks).all::<Treasure>().len();
        hunt.0.world().entities().count_spawned() as usize - treasure
    });
    assert_eq!(early, late);
    assert!(hunt.all::<Score>().iter().all(|score| score.0 > 50));
}

#[test]
fn mud_is_walked_round_when_that_is_cheaper() {
    assert_eq!(Hunt::drawn("A~~$\n....").tick(9).ended_at(), Some(5));
}

#[test]
fn a_spawn_causes_a_search_and_an_idle_tick_does_not() {
    let mut hunt = Hunt::drawn("....A.........$");
    assert_eq!((hunt.tick(3).searches(), hunt.all::<Path>()[0].cells().len()), (1, 7));
    hunt.spawn(Treasure::new(cell(5, 0), 1));
    assert_eq!((hunt.tick(1).searches(), hunt.at()), (2, [6, 0]), "it turns back for the nearer one");
    hunt.spawn(Treasure::new(cell(0, 0), 1));
    assert_eq!(hunt.tick(1).searches(), 2, "a worse one is no cause");
}

#[test]
fn a_wall_that_comes_or_goes_changes_the_route_before_the_next_step() {
    let mut hunt = Hunt::drawn("A....$\n......");
    hunt.tick(1);
    let wall = hunt.spawn(Wall::Thin(Edge::new(cell(1, 0), Dir::Right)));
    assert_eq!(hunt.tick(1).at(), [1, 1]);
    hunt.0.world_mut().despawn(wall);
    assert_eq!((hunt.tick(1).at(), hunt.searches()), ([1, 0], 3));
}

#[test]
fn a_wall_turns_an_agent_back_from_mud() {
    let mut hunt = Hunt::drawn("A~$\n~~~");
    hunt.tick(1).spawn(Wall::Block(cell(1, 0)));
    assert_eq!(hunt.tick(3).at(), [0, 1]);
}

#[test]
fn the_way_opens_only_when_the_last_wall_on_it_goes() {
    let mut hunt = Hunt::drawn("A.$");
    let walls = [(); 2].map(|()| hunt.spawn(Wall::Block(cell(1, 0))));
    let opened = walls
        .map(|wall| hunt.0.world_mut().despawn(wall) && hunt.0.world().resource::<Board>().grid().is_open(cell(1, 0)));
    assert_eq!(opened, [false, true]);
}

#[test]
fn a_walled_off_agent_retargets_or_waits_without_searching() {
    let mut hunt = Hunt::drawn("$.....A...$");
    hunt.tick(1).spawn(Wall::Block(cell(9, 0)));
    assert_eq!((hunt.tick(7).at(), hunt.searches()), ([0, 0], 2));
    assert_eq!((hunt.tick(100).searches(), hunt.all::<Path>().len(), hunt.ended_at()), (2, 0, None));
}

#[test]
fn of_two_who_arrive_together_the_seed_picks_one() {
    let level = Level::from_drawing("A.$.A").unwrap();
    let scores: Vec<_> =
        (0..16).map(|seed| Hunt::start(&Setup::new(level.clone(), seed)).tick(2).all::<Score>()).collect();
    assert!(scores.iter().all(|scores| scores[0].0 + scores[1].0 == 1));
    assert!(scores.contains(&vec![Score(1), Score(0)]) && scores.contains(&vec![Score(0), Score(1)]));
}

#[test]
fn treasure_spawns_only_within_reach_and_is_kept_up() {
    let mut hunt = Hunt::start(&Setup::new(Level::from_drawing("A....#.........").unwrap(), 3).treasures(2));
    for _ in 0..60 {
        let treasure = hunt.tick(1).all::<Treasure>();
        assert!(treasure.len() == 2 && treasure.iter().all(|treasure| treasure.at.x < 5), "{treasure:?}");
    }
}

#[test]
fn further_agents_start_in_the_largest_region() {
    let mut hunt = Hunt::start(&Setup::new(Level::from_drawing("A.#......").unwrap(), 3).agents(5));
    assert_eq!(hunt.all::<Position>().iter().filter(|position| position.0.x > 2).count(), 4);
}

#[test]
fn an_agent_takes_the_players_start_only_if_there_is_no_other() {
    assert_eq!((Hunt::drawn(".P.$").at(), Hunt::drawn(".PA$").all::<Position>()), ([1, 0], vec![Position(cell(2, 0))]));
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let play = |seed| Hunt::start(&Setup::new(Level::load("labyrinth").unwrap(), seed)).tick(200).all::<Position>();
    assert_eq!(play(5), play(5));
    assert_ne!(play(5), play(6));
}

#[test]
fn a_new_game_leaves_nothing_of_the_last() {
    let setup = Setup::new(Level::load("detour").unwrap(), 1);
    let mut hunt = Hunt::start(&setup);
    let counts = [(); 3].map(|()| {
        setup.start(hunt.tick(50).0.world_mut()).unwrap();
        hunt.0.world_mut().query::<Entity>().iter(hunt.0.world()).count()
    });
    assert_eq!(counts, [counts[0]; 3]);
}

#[test]
fn a_plugins_brain_steers_its_agent() {
    struct Contrary;

    impl Brain for Contrary {
        fn decide(&mut self, me: &SeenAgent, _: &Sight) -> Decision {
            if me.position.y == 0 { Decision::Act(Action::Move(Dir::Down)) } else { Decision::GoTo(cell(0, 1)) }
        }
    }

    let level = Level::from_toml("format = 1\nmap = '''\n...A$\n.....'''\n[[agents]]\nbrain = 'Contrary'").unwrap();
    let mut hunt = Hunt(App::new());
    assert!(Setup::new(level.clone(), 1).start(hunt.0.add_plugins(SimPlugin).world_mut()).is_err());
    Setup::new(level, 1).start(hunt.0.add_brain("contrary", |_| Contrary).world_mut()).unwrap();
    assert_eq!((hunt.tick(9).at(), hunt.searches()), ([0, 1], 1));
}
