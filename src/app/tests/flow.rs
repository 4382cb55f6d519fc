//! A game from its start to its result, and on to the next.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};

use super::TestApp;
use crate::{
    app::{
        game::flow::phase::GamePhase,
        requests::GameMode,
        saves::progress::Progress,
        screens::{Menu, Screen},
        view::camera::{BoardCamera, Framing},
    },
    bots::spec::BotSpec,
    grid::CellPos,
    host::Match,
    launch::Launch,
    level::Level,
    replay::Recorder,
    sim::{Board, Score, agents::Player},
};

const RACE: &str = "map = '''\nA...................$\nP....................'''";
const PUZZLE: &str = "turn_based = true\nwalls.count = 1\nmap = '''\nA....$\n......\nP.....'''";

#[test]
fn a_race_starts_when_its_countdown_ends() {
    let mut game = TestApp::play(RACE);
    assert_eq!((game.seconds(2.0).phase(), game.tick()), (Some(GamePhase::Countdown), 0));
    assert_eq!(game.seconds(1.5).phase(), Some(GamePhase::Running));
    assert!(game.tick() > 0);
}

#[test]
fn a_move_cuts_the_countdown_short() {
    let mut game = TestApp::play(RACE);
    assert_eq!(game.tap(&[ArrowRight]).phase(), Some(GamePhase::Running));
    assert_eq!(game.positions()[1], (1, 1));
}

#[test]
fn no_rival_of_a_crowd_is_called_walled_off_during_the_countdown() {
    let mut crowd = Match::new(Level::builtin("labyrinth"), 1, 1);
    crowd.setup.agents = Some(200);
    let mut game = TestApp::open(Launch::Game(crowd.into(), default()));
    assert_eq!(game.seconds(1.0).phase(), Some(GamePhase::Countdown));
    assert!(!game.shows("walled off"));
    assert!(TestApp::play("map = 'A#$.P'").seconds(1.0).shows("walled off"));
}

#[test]
fn time_stands_still_in_a_pause_and_under_a_menu() {
    for (key, phase, menu) in [(Enter, GamePhase::Paused, Menu::Closed), (Escape, GamePhase::Running, Menu::Pause)] {
        let mut game = TestApp::play(RACE);
        let paused_at = game.tap(&[ArrowRight, key]).tick();
        assert_eq!(game.seconds(1.0).state(), (Screen::Game, menu, Some(phase)));
        assert_eq!(game.tick(), paused_at);
        assert!(game.tap(&[key]).tick() > paused_at);
    }
}

#[test]
fn aiming_stops_time_and_ends_in_a_wall_or_in_nothing() {
    let mut game = TestApp::play(&format!("walls.count = 1\n{RACE}"));
    assert_eq!(game.tap(&[KeyE]).phase(), Some(GamePhase::Aiming));
    assert_eq!(game.seconds(4.0).tick(), 0);
    assert_eq!(game.tap(&[Escape]).state(), (Screen::Game, Menu::Closed, Some(GamePhase::Countdown)));

    // The cursor starts in front of the rival.
    assert_eq!(game.tap(&[KeyE, ArrowRight, KeyE]).phase(), Some(GamePhase::Running));
    assert!(!game.resource::<Board>().grid().is_open(CellPos::new(2, 0)));
}

#[test]
fn a_puzzle_waits_and_a_bump_costs_no_turn() {
    let mut game = TestApp::play(PUZZLE);
    assert_eq!(game.seconds(1.0).tap(&[ArrowLeft, ArrowDown]).tick(), 0);
    assert_eq!(game.tap(&[ArrowRight, KeyQ]).positions(), [(2, 0), (1, 2)]);
}

#[test]
fn undo_takes_back_one_move_at_a_time_and_returns_a_wall() {
    let mut game = TestApp::play(PUZZLE);
    let wall = CellPos::new(2, 0);
    assert!(!game.tap(&[ArrowRight, KeyE, KeyE]).resource::<Board>().grid().is_open(wall));
    assert_eq!(game.tap(&[KeyZ]).positions(), [(1, 0), (1, 2)]);
    assert!(game.resource::<Board>().grid().is_open(wall));
    assert!(!game.tap(&[KeyE, KeyE]).resource::<Board>().grid().is_open(wall));
    assert_eq!(game.tap(&[KeyZ, KeyZ, KeyZ]).positions(), [(0, 0), (0, 2)]);
}

#[test]
fn a_lost_puzzle_can_be_undone_or_tried_again() {
    let mut game = TestApp::play(PUZZLE);
    assert!(game.tap(&[KeyQ; 5]).run_to_result().shows(" wins"));
    assert_eq!(game.click("Undo").state(), (Screen::Game, Menu::Closed, Some(GamePhase::Running)));
    assert_eq!(game.tick(), 4);

    game.tap(&[KeyQ]).run_to_result().click("Retry");
    assert_eq!((game.menu(), game.tick(), game.positions()), (Menu::Closed, 0, vec![(0, 0), (0, 2)]));
    assert!(game.resource::<Progress>().best.is_empty());
}

#[test]
fn undo_takes_a_bot_back_one_step_and_keeps_its_moves_in_the_recording() {
    let folder = tempfile::tempdir().unwrap();
    let bot = folder.path().join("right.py");
    std::fs::write(&bot, "class Agent:\n    def next_move(self, game, me):\n        return 'r'\n").unwrap();
    let level = Level::from_toml(include_str!("../../../tests/samples/rules/undo-bot.toml")).unwrap();
    let bots = vec![BotSpec::Python(bot)];
    let mut game = TestApp::open(Launch::Game(Match { bots, ..Match::new(level, 1, 1) }.into(), default()));

    let step_right = |game: &mut TestApp| {
        let before = game.tick();
        game.tap(&[ArrowRight]).run_until(|game| game.tick() > before);
    };
    for _ in 0..5 {
        step_right(&mut game);
    }
    assert_eq!(game.positions(), [(6, 3), (6, 1)]);
    assert_eq!(game.tap(&[KeyZ]).positions(), [(5, 3), (5, 1)]);
    step_right(&mut game);
    step_right(&mut game);
    assert_eq!(game.positions(), [(7, 3), (7, 1)]);

    assert_eq!(Recorder::replay(game.app.world_mut()).unwrap().ticks(), 6);
    game.tap(&[Escape]).click("Watch the replay").run_until(|game| game.phase() == Some(GamePhase::Finished));
    assert_eq!(game.positions(), [(7, 3), (7, 1)]);
}

#[test]
fn a_win_is_kept_and_leads_to_the_next_level() {
    let mut game = TestApp::win_first_level();
    assert!(game.shows("You win!"));
    assert_eq!(game.resource::<Progress>().stars("campaign/01-first-steps"), 3);
    assert_eq!(game.tap(&[Enter]).level_name(), Level::load("campaign/02-count-the-ticks").unwrap().name());
    assert_eq!((game.menu(), game.tick()), (Menu::Closed, 0));
}

/// Starts an endless run, and hands its first round to the player.
pub fn win_endless_round() -> TestApp {
    let mut game = TestApp::open(Launch::Title);
    let world = game.click("Play").click("Endless").app.world_mut();
    world.query_filtered::<&mut Score, With<Player>>().single_mut(world).unwrap().0 = 1000;
    game.run_to_result();
    game
}

#[test]
fn an_endless_run_goes_on_after_a_win_and_starts_again_after_a_loss() {
    let mut game = win_endless_round();
    let GameMode::Endless(run) = *game.resource() else { panic!("it is an endless run") };
    let upgrade = run.offers()[2];
    assert_eq!(*game.click(&upgrade.to_string()).resource::<GameMode>(), GameMode::Endless(run.next_round(upgrade)));
    assert_eq!(game.resource::<Progress>().endless, 1);
    assert!(game.run_to_result().shows("The run ends in round 2"));
    assert_eq!(game.click("New run").level_name(), "Endless: round 1");
}

#[test]
fn a_game_waits_behind_the_lab() {
    let mut game = TestApp::open(Launch::Title);
    let paused_at = game.click("Watch").click("A hunt").seconds(1.0).tap(&[Space]).tick();
    assert_eq!(game.tap(&[KeyL]).screen(), Screen::Lab);
    assert_eq!(game.tap(&[Escape]).state(), (Screen::Game, Menu::Closed, Some(GamePhase::Paused)));
    assert_eq!(game.tick(), paused_at);
}

#[test]
fn the_key_that_opens_watch_mode_does_not_pan_it() {
    let mut game = TestApp::open(Launch::Title);
    game.send_key(KeyW, ButtonState::Pressed);
    assert_eq!(game.frames(5).resource::<BoardCamera>().framing, Framing::Fit);
    game.send_key(KeyW, ButtonState::Released);
    assert_eq!(game.frames(2).tap(&[KeyW]).resource::<BoardCamera>().framing, Framing::Free);
}

#[test]
fn a_changed_key_steers_at_once() {
    let mut game = TestApp::play(PUZZLE);
    game.tap(&[Escape]).click("Settings").click("Keys");
    // The first slot is the first player's "up".
    assert_eq!(game.tap(&[Enter, KeyI, Escape, Escape, Escape]).menu(), Menu::Closed);
    assert_eq!(game.tap(&[KeyW, KeyI]).positions()[1], (0, 1));
}

#[test]
fn a_locked_level_does_not_open() {
    let mut game = TestApp::open(Launch::Title);
    assert_eq!(game.click("Play").click("Campaign").tap(&[ArrowRight, ArrowRight, Enter]).screen(), Screen::Title);
    assert_eq!(game.tap(&[ArrowLeft, Enter]).screen(), Screen::Game);
    assert_eq!(game.tap(&[Escape]).click("Back to the menu").menu(), Menu::Campaign);
}
