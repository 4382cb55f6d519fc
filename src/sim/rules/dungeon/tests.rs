//! A small test for each rule, and the original engine's recorded matches.

use serde_json::{Value, json};

use super::*;
use crate::{
    grid::{CellPos, Dir},
    level::{Level, map::Map, tiles},
    replay::Replay,
    sim::{
        self, Action, GameOver, Position, Score, Setup, SimPlugin, Treasure,
        agents::{Fighter, LiveInput, Order, Seats, SightBuilder, TickInput, TickRecord},
        board::{Ammo, Bomb, Breakable, Flame, TreasureIndex},
        game::{Controller, GameConfig, Seat},
        setup::BotSeat,
    },
};

struct DungeonGame(App);

impl DungeonGame {
    /// Past the first tick, in which nobody acts. `rules` are lines of the `[dungeon]` table.
    fn new(map: &str, rules: &str) -> Self {
        let level = Level::from_toml(&format!("format = 1\nmap = '''\n{map}'''\n[dungeon]\n{rules}")).unwrap();
        let bots = vec![BotSeat { name: "Bot".into(), controller: Controller::Program }; level.starts().len()];
        let mut game = Self(App::new());
        Setup { bots, ..Setup::new(level, 1) }.start(game.0.add_plugins(SimPlugin).world_mut()).unwrap();
        game.wait(1);
        game
    }

    /// A word a tick, a letter a seat.
    fn play(&mut self, ticks: &str) -> &mut Self {
        let world = self.0.world_mut();
        for letters in ticks.split(' ') {
            let order = |(seat, letter)| Some(Order { seat, action: Action::from_letter(letter)? });
            let orders = (0..).zip(letters.chars()).filter_map(order).collect();
            sim::step(world, TickInput::Live(LiveInput { orders, ..default() }));
        }
        self
    }

    fn wait(&mut self, ticks: usize) -> &mut Self {
        self.play(&vec!["."; ticks].join(" "))
    }

    fn all<C: Component + Copy>(&mut self) -> Vec<C> {
        self.0.world_mut().query::<&C>().iter(self.0.world()).copied().collect()
    }

    /// Each seat's x, hit points, ammo and score.
    fn players(&self) -> Vec<[i32; 4]> {
        let player = |&agent: &Entity| {
            let (position, fighter, score) = self.0.world().entity(agent).components::<(&Position, &Fighter, &Score)>();
            [position.0.x, fighter.hp, fighter.ammo as i32, score.0 as i32]
        };
        self.0.world().resource::<Seats>().iter().map(player).collect()
    }

    fn winner(&self) -> Option<Option<u32>> {
        self.0.world().get_resource::<GameOver>().map(GameOver::winner)
    }
}

#[test]
fn blocks_bombs_and_players_stop_a_move() {
    assert_eq!(DungeonGame::new("%AA*", "").play("lr rl").players(), [[1, 3, 3, 0], [2, 3, 3, 0]]);
    assert_eq!(DungeonGame::new("A....A", "").play("b r l").players()[0], [1, 3, 2, 0]);
}

#[test]
fn of_two_who_want_one_cell_one_gets_it() {
    let places: Vec<_> = DungeonGame::new("A.A", "").play("rl").players().iter().map(|player| player[0]).collect();
    assert!(places == [1, 2] || places == [0, 1], "{places:?}");
}

#[test]
fn a_bomb_needs_ammo_and_a_cell_without_one() {
    assert_eq!(DungeonGame::new("A....A", "").play("b b").all::<Bomb>().len(), 1);
    assert_eq!(DungeonGame::new("A....A", "ammo = 1").play("b r b").all::<Bomb>().len(), 1);
}

#[test]
fn a_bomb_is_gone_after_34_ticks_and_hurts_after_35() {
    let mut game = DungeonGame::new("A.A", "");
    assert_eq!(game.play("b").wait(33).all::<Bomb>().len(), 1);
    assert_eq!((game.wait(1).all::<Bomb>().len(), game.players()[1][1]), (0, 3));
    assert_eq!(game.wait(1).players(), [[0, 2, 2, 25], [2, 2, 3, 0]], "only hurting another scores");
}

#[test]
fn a_ray_ends_on_the_first_block_and_at_a_thin_wall() {
    let mut game = DungeonGame::new("%%A...A", "fuse = 1");
    assert_eq!((game.play("b .").players()[0][3], game.all::<Breakable>().len()), (2, 1));
    assert_eq!(DungeonGame::new("+---+---+\n| A | A |\n+---+---+", "fuse = 1").play("b .").players()[1][1], 3);
}

#[test]
fn ore_pays_on_its_third_hit() {
    let mut game = DungeonGame::new("*A...A", "fuse = 1\nhp = 9");
    assert_eq!(game.play("b b .").players()[0][3], 0);
    assert_eq!((game.play("b .").players()[0][3], game.all::<Breakable>().len()), (10, 0));
}

#[test]
fn overlapping_flames_each_count() {
    assert_eq!(DungeonGame::new("A%A", "fuse = 1").play("bb .").players(), [[0, 2, 2, 2], [2, 2, 2, 2]]);
    assert_eq!(DungeonGame::new("A.A", "fuse = 1").play("bb .").players(), [[0, 1, 2, 25], [2, 1, 2, 25]]);
}

#[test]
fn a_flame_sets_off_a_bomb_one_tick_later() {
    let mut game = DungeonGame::new("A........A", "fuse = 6");
    assert_eq!(game.play("b r r b r r").all::<Bomb>().len(), 1);
    assert_eq!(game.wait(1).all::<Bomb>().len(), 0);
}

#[test]
fn treasure_and_ammo_do_not_burn_and_are_picked_up() {
    assert_eq!(DungeonGame::new("A$!...A", "fuse = 1").play("b . r r").players()[0], [2, 2, 3, 1]);
}

#[test]
fn a_spent_bomb_comes_back_as_ammo_that_expires_and_comes_back() {
    let mut game = DungeonGame::new("A........A", "");
    assert_eq!(game.play("b").wait(68).all::<Ammo>().len(), 0);
    let counts = [1, 174, 1, 69, 1].map(|ticks| game.wait(ticks).all::<Ammo>().len());
    assert_eq!(counts, [1, 1, 0, 0, 1]);
}

#[test]
fn ammo_taken_in_its_last_tick_still_comes_back() {
    let mut game = DungeonGame::new("A!...A", "ammo_lifetime = 2\nammo_delay = 5");
    assert_eq!((game.play("r").players()[0][2], game.wait(5).all::<Ammo>().len()), (4, 1));
}

#[test]
fn treasure_comes_every_50_to_250_ticks() {
    let mut game = DungeonGame::new("A..................A", "");
    assert_eq!(game.wait(48).all::<Treasure>().len(), 0);
    assert!((4..=20).contains(&game.wait(951).all::<Treasure>().len()));
}

#[test]
fn the_fallen_block_the_way_and_the_last_one_standing_wins() {
    let mut game = DungeonGame::new("A..A..A", "fuse = 1\nhp = 1");
    assert_eq!((game.play("b . .l .l .l").players()[1][0], game.winner()), (1, None));
    assert_eq!(game.play(".b .").winner(), Some(Some(2)));
    assert_eq!(DungeonGame::new("AA", "fuse = 1\nhp = 1").play("b .").winner(), Some(None));
}

#[test]
fn at_the_limit_a_tie_goes_to_the_highest_seat_unless_all_are_level() {
    assert_eq!(DungeonGame::new("A$A$A", "[goal]\nticks = 2").play("rr").winner(), Some(Some(1)));
    assert_eq!(DungeonGame::new("A$A$", "[goal]\nticks = 2").play("rr").winner(), Some(None));
}

#[test]
fn an_arena_has_its_blocks_and_room_round_each_player() {
    for seed in 0..20 {
        let config = Setup::new(Level::builtin("dungeon"), seed).agents(4).config(&default()).unwrap();
        let (map, grid) = (config.level.map(), config.level.grid());
        assert_eq!(
            [tiles::BLOCK, tiles::SOFT, tiles::ORE, tiles::AMMO].map(|symbol| map.find(symbol).count()),
            [18, 20, 5, 1]
        );
        for Seat { start, .. } in &config.seats {
            assert!(Dir::ALL.iter().all(|&dir| grid.can_step(*start, dir) || !grid.size().contains(start.step(dir))));
            assert!(Dir::ALL.iter().any(|&dir| grid.can_step(start.step(dir), dir)));
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs STARHOARD_CORPUS")]
fn the_corpus_matches_play_out_the_same() {
    let folder = std::path::Path::new(&std::env::var("STARHOARD_CORPUS").unwrap()).join("dungeon");
    let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(paths.len(), 21);
    for path in paths {
        let lines: Vec<Value> =
            std::fs::read_to_string(&path).unwrap().lines().map(|line| line.parse().unwrap()).collect();
        play_recording(&lines, &path.display().to_string());
    }
}

fn play_recording(lines: &[Value], name: &str) {
    let [board, ticks @ .., result] = lines else { panic!("{name} is empty") };
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let number = |value: &Value| value.as_i64().unwrap() as i32;
    // The recordings count y from the bottom.
    let height = number(&board["size"][1]);
    let cells = |value: &Value| {
        list(value).iter().map(|cell| CellPos::new(number(&cell[0]), height - 1 - number(&cell[1]))).collect::<Vec<_>>()
    };
    let mut map = Map::new(crate::grid::Size::new(number(&board["size"][0]) as usize, height as usize).unwrap());
    for (key, symbol) in [("ib", tiles::BLOCK), ("sb", tiles::SOFT), ("ob", tiles::ORE), ("ammo", tiles::AMMO)] {
        cells(&board[key]).into_iter().for_each(|cell| map.set(cell, symbol));
    }
    let mut level = Level::new(name, map);
    (level.settings.dungeon, level.settings.goal.ticks) =
        (Some(default()), Some(number(&board["max_iterations"]) as u32 + 2));
    let seat = |start| Seat {
        name: String::new(),
        look: crate::level::settings::Look::Imp,
        start,
        controller: Controller::Program,
    };
    let order = |order: &Value| {
        let letter = order[1].as_str().unwrap().chars().next().unwrap();
        Order { seat: number(&order[0]) as u32, action: Action::from_letter(letter).unwrap_or(Action::Bomb) }
    };
    let records = (1..).zip(ticks).map(|(tick, line)| TickRecord {
        tick,
        orders: list(&line["orders"]).iter().map(order).collect(),
        treasure: cells(&line["new_treasure"]).into_iter().map(|at| Treasure::new(at, 1)).collect(),
        ammo: cells(&line["new_ammo"]),
        ..default()
    });
    let mut game = DungeonGame(App::new());
    let config =
        GameConfig { level: level.into(), seed: 0, seats: cells(&board["players"]).into_iter().map(seat).collect() };
    let replay = Replay { config: config.into(), records: records.collect(), outcome: None };
    replay.begin(game.0.add_plugins(SimPlugin).world_mut());
    let sorted =
        |cells: Vec<CellPos>| cells.into_iter().map(<[i32; 2]>::from).collect::<std::collections::BTreeSet<_>>();
    let mut broken = Vec::new();
    for (tick, line) in (1..).zip(ticks) {
        assert!(replay.step(game.0.world_mut()), "{name} ended before tick {tick}");
        let mut flames: Vec<_> =
            game.all::<Flame>().iter().map(|flame| json!([flame.at.x, height - 1 - flame.at.y, flame.owner])).collect();
        let mut recorded_flames = list(&line["flames"]);
        [&mut flames, &mut recorded_flames].into_iter().for_each(|flames| flames.sort_by_key(Value::to_string));
        let world = game.0.world_mut();
        let due = world.resource::<AmmoDrops>().0.iter().filter(|&&due| due == tick).count();
        let treasure = world.resource::<TreasureIndex>().cells().collect();
        let (players, bombs, ammo, standing) = world
            .run_system_cached(|builder: SightBuilder| {
                let sight = builder.build();
                (sight.agents, sight.bombs, sight.ammo, [sight.soft, sight.ore].concat())
            })
            .unwrap();
        let players = players
            .iter()
            .map(|it| json!([it.position.x, height - 1 - it.position.y, it.fighter.hp, it.fighter.ammo, it.score]));
        broken.extend(cells(&line["broken"]));
        let unbroken =
            [cells(&board["sb"]), cells(&board["ob"])].concat().into_iter().filter(|cell| !broken.contains(cell));
        assert_eq!(
            (players.collect(), bombs, flames, due, [ammo, treasure, standing].map(sorted)),
            (
                list(&line["players"]),
                cells(&line["bombs"]),
                recorded_flames,
                list(&line["new_ammo"]).len(),
                [cells(&line["ammo"]), cells(&line["treasure"]), unbroken.collect()].map(sorted)
            ),
            "{name}, tick {tick}"
        );
    }
    assert_eq!(
        (json!(game.winner().unwrap()), json!(ticks.len())),
        (result["winner_pid"].clone(), result["iteration"].clone()),
        "{name}"
    );
}
