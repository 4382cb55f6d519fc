//! Watching a replay, moving through it, and coming back from it.

use bevy::prelude::KeyCode::*;

use super::{TestApp, flow::win_endless_round};
use crate::app::{
    game::flow::{phase::GamePhase, seek::Seek},
    requests::GameMode,
    screens::{Menu, Screen},
};
use crate::{
    launch::Launch,
    replay::Recorder,
    sim::agents::{BotNote, NoteKind},
};

#[test]
fn a_paused_game_goes_on_after_its_replay() {
    let mut game = TestApp::play("turn_based = true\nmap = '''\nA..............$\nP...............'''");
    let before = game.tap(&[ArrowRight; 6]).positions();
    assert!(game.tap(&[Escape]).click("Watch the replay").tick() < 6);

    game.tap(&[Escape]).click("Back to the game");
    assert_eq!((game.menu(), game.tick(), game.positions()), (Menu::Pause, 6, before));
    assert_eq!(game.tap(&[Escape, ArrowRight]).positions(), [(7, 0), (7, 1)]);
    assert_eq!(game.tap(&[KeyZ, KeyZ]).positions(), [(5, 0), (5, 1)]);
}

#[test]
fn the_next_level_is_still_offered_after_the_replay_of_a_win() {
    let mut game = TestApp::win_first_level();
    let first = game.level_name().to_owned();
    assert_eq!(game.click("Watch the replay").tap(&[Escape]).click("Back to the game").menu(), Menu::Result);
    assert_ne!(game.click("Next level").level_name(), first);
}

#[test]
fn an_endless_run_outlives_the_replay_of_a_round() {
    let mut game = win_endless_round();
    game.tap(&[Enter, ArrowRight, Escape]).click("Watch the replay");
    game.tap(&[Escape]).click("Back to the game");
    assert!(matches!(game.resource::<GameMode>(), GameMode::Endless(run) if run.round == 2));
    assert!(game.click("Resume").run_to_result().shows("The run ends in round 2"));
}

#[test]
fn a_kept_replay_opens_from_the_title_and_leads_back_to_the_list() {
    let mut game = TestApp::win_first_level();
    let ticks = game.tick();
    game.click("Back to the menu").tap(&[KeyR, Enter]);
    assert_eq!((game.screen(), game.warning()), (Screen::Game, None));
    assert_eq!(game.run_until(|game| game.phase() == Some(GamePhase::Finished)).tick(), ticks);
    assert_eq!(game.tap(&[Escape]).click("Back to the list").screen(), Screen::Browser);
}

#[test]
fn seeking_shows_each_tick_as_it_was_played() {
    let mut game = TestApp::play("generator.size = '9x7'\nspawn.keep = 2\nagent_count = 3\npace = 20");
    let mut played = std::collections::BTreeMap::new();
    while game.frames(1).tick() < 100 {
        played.insert(game.tick(), game.positions());
    }
    game.tap(&[Escape]).click("Watch the replay").tap(&[Space]);
    for tick in [90, 3, 64, 63, 33, 0, 99] {
        game.app.world_mut().trigger(Seek::ToTick(tick));
        assert_eq!((game.frames(2).tick(), &game.positions()), (tick, &played[&tick]));
    }
}

#[test]
fn a_replay_steps_back_and_shows_what_a_bot_printed_in_that_tick() {
    let mut live = TestApp::play("turn_based = true\nmap = '''\nA..............$\nP...............'''");
    let mut replay = Recorder::replay(live.tap(&[ArrowRight; 6]).app.world_mut()).unwrap();
    let mut records = replay.records.to_vec();
    let note = BotNote { seat: 0, kind: NoteKind::Print, text: "going east".into() };
    records.iter_mut().find(|record| record.tick == 4).unwrap().notes.push(note);
    replay.records = records.into();

    let mut game = TestApp::open(Launch::Replay(replay));
    game.run_until(|game| game.phase() == Some(GamePhase::Finished));
    assert!(!game.tap(&[Comma, Comma]).shows("going east"));
    assert!(game.tap(&[Comma]).seconds(1.0).shows("going east"));
    assert_eq!((game.tick(), game.phase()), (3, Some(GamePhase::Paused)));
}
