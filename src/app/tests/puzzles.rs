//! Help with a puzzle: hints, the forecast, what things are, going back and forth, and what the result says.

use bevy::prelude::{KeyCode::*, *};
use jiff::civil::date;

use super::TestApp;
use crate::{
    app::{
        game::flow::phase::GamePhase,
        platform::{CopyLink, LinkOpened},
        requests::{GameMode, OpenGame},
        saves::progress::{Best, Progress},
        screens::{Menu, Screen},
        view::camera::{BoardCamera, cell_centre},
    },
    grid::CellPos,
    host::Match,
    launch::Launch,
    level::Level,
    sim::Agent,
};

/// The player can spare two turns, and no more.
const RACE: &str = "turn_based = true\ngoal.score = 1\nagents = [{ brain = 'nearest' }]\nmap = '.P..$.....A'";

impl TestApp {
    fn campaign_level(name: &str) -> Self {
        Self::open(Launch::Game(Match::new(Level::load(format!("campaign/{name}")).unwrap(), 1, 1).into(), default()))
    }

    fn point_at(&mut self, x: i32, y: i32) -> &mut Self {
        let camera = self.resource::<BoardCamera>();
        let point = camera.to_screen(cell_centre(CellPos::new(x, y)), camera.pane());
        self.window().1.set_cursor_position(Some(point));
        self.frames(2)
    }

    #[track_caller]
    fn run_until_shown(&mut self, words: &str) -> &mut Self {
        self.run_until(|game| game.shows(words))
    }
}

#[test]
fn asking_gives_a_nudge_then_the_idea_then_the_next_move_from_here() {
    let mut game = TestApp::play(&format!("hints = ['Look east.', 'Walk east.']\n{RACE}"));
    assert!(!game.shows("east"));
    game.tap(&[KeyH]).run_until_shown("Look east.").tap(&[KeyH]).run_until_shown("Walk east.");
    game.tap(&[ArrowLeft, KeyH]).run_until_shown("Next: take 4 steps right.");
    assert!(!game.tap(&[ArrowRight]).shows("Next:"));
}

#[test]
fn a_lost_position_says_so_and_goes_back_to_the_last_one_that_can_be_won() {
    let mut game = TestApp::play(RACE);
    game.tap(&[ArrowLeft, KeyQ, KeyQ, KeyQ, KeyH]).run_until_shown("can no longer be won. H undoes 3 moves");
    assert_eq!(game.tap(&[KeyH]).tick(), 1);
    assert!(game.tap(&[ArrowRight; 4]).run_to_result().shows("You win!"));
}

#[test]
fn undone_moves_can_be_redone_until_another_is_made() {
    let mut game = TestApp::play(RACE);
    assert_eq!(
        game.tap(&[ArrowLeft, ArrowRight, ArrowRight, KeyZ, KeyZ, KeyZ, KeyY, KeyY]).positions(),
        [(8, 0), (1, 0)]
    );
    assert_eq!(game.tap(&[KeyQ, KeyY]).positions(), [(7, 0), (1, 0)]);
}

#[test]
fn a_restart_can_be_undone_and_then_the_moves_before_it() {
    let mut game = TestApp::play(RACE);
    assert_eq!(game.tap(&[ArrowRight, KeyQ, ArrowRight, KeyR]).tick(), 0);
    assert_eq!(game.tap(&[KeyZ]).positions(), [(7, 0), (3, 0)]);
    assert_eq!(game.tap(&[KeyZ]).positions(), [(8, 0), (2, 0)]);
}

#[test]
fn a_loss_says_who_took_what_and_when_beside_the_board_and_escape_keeps_the_game() {
    let mut game = TestApp::play(RACE);
    assert!(
        game.tap(&[KeyQ; 6]).run_to_result().frames(2).shows("Imp took the coin on turn 6, and reached the goal of 1.")
    );
    assert!(game.resource::<BoardCamera>().pane().max.x <= game.button("Retry").min.x);
    assert_eq!(game.tap(&[Escape]).seconds(2.0).state(), (Screen::Game, Menu::Closed, Some(GamePhase::Finished)));
    assert_eq!(game.tap(&[Escape]).menu(), Menu::Result);
}

#[test]
fn pointing_tells_what_a_thing_is_and_who_gets_there_first() {
    let mut game = TestApp::play(RACE);
    game.point_at(10, 0).run_until_shown("Imp goes for the nearest treasure. Next: coin in 6.");
    assert!(game.point_at(4, 0).shows("Coin: 1 point. You are first: you in 3, Imp in 6."));
    assert!(game.point_at(8, 0).shows("Floor: 1 turn to enter. Imp is first: Imp in 2, you in 7."));
    assert!(TestApp::campaign_level("13-weight-and-see").point_at(2, 9).shows("Pressure plate. Each step onto it"));
}

#[test]
fn a_player_who_is_shut_out_is_not_told_that_the_race_is_lost() {
    let mut game = TestApp::play("turn_based = true\nagents = [{ brain = 'nearest' }]\nmap = '.P=$...A_'");
    game.point_at(3, 0).run_until_shown("Imp in 4. You have no way there yet.");
}

#[test]
fn a_rival_that_will_change_its_mind_shows_what_it_wants_for_now_and_how_long_it_waits() {
    let mut game = TestApp::campaign_level("34-second-thoughts");
    game.run_until_shown("waits 7").tap(&[KeyQ; 6]).tap(&[KeyE]).point_at(11, 3).tap(&[KeyE]);
    game.point_at(9, 1).run_until_shown("For now it wants the coin. Next: crown");
}

#[test]
fn an_aimed_wall_tells_how_long_it_stands_and_the_true_delay() {
    let mut game = TestApp::campaign_level("05-fools-gold");
    game.tap(&[ArrowRight, ArrowUp, ArrowUp]).tap(&[ArrowRight; 6]).run_until(|game| game.tick() == 11);
    game.tap(&[KeyE]).point_at(7, 1).run_until_shown("A wall here stands 6 turns: Slime has the crown in 14 (+12).");
}

#[test]
fn on_a_phone_the_first_tap_on_a_rival_asks_about_it() {
    let mut game = TestApp::play(RACE).on_phone(Vec2::new(844.0, 390.0));
    assert_eq!(game.tap_cell(10, 0).run_until_shown("Imp goes for").tick(), 0);
    assert_eq!(game.tap_button("Look").tap_cell(4, 0).run_until_shown("Coin: 1 point").tick(), 0);
    assert_eq!(game.tap_button("Look").tap_cell(2, 0).seconds(1.0).tick(), 1);
}

#[test]
fn the_first_level_waits_for_the_player() {
    let mut game = TestApp::campaign_level("01-first-steps");
    assert_eq!(game.seconds(6.0).tick(), 0);
    assert!(game.tap(&[ArrowRight]).tick() > 0);
}

#[test]
fn two_who_start_on_one_cell_stand_apart() {
    let mut game = TestApp::play("turn_based = true\nmap = 'A...$'");
    assert_eq!(game.positions(), [(0, 0), (0, 0)]);
    let world = game.app.world_mut();
    let across: Vec<_> =
        world.query_filtered::<&Transform, With<Agent>>().iter(world).map(|it| it.translation.x).collect();
    assert!((across[0] - across[1]).abs() > 0.5);
}

#[test]
fn the_solvers_time_on_the_last_level_earns_a_medal_and_the_ending() {
    let mut game = TestApp::open(Launch::Title);
    game.app.world_mut().trigger(OpenGame::level(Level::load("campaign/40-heart-of-the-clock").unwrap(), 1));
    assert!(game.frames(4).play_recorded_win().shows("A medal"));
    assert!(game.click("The ending").shows("The clock stops"));
    assert!(game.tap(&[Enter; 7]).shows("3 of 120 stars and 1 of 34 medals"));
    assert!(game.tap(&[Enter]).shows("see it again"));
}

#[test]
fn a_daily_puzzle_opens_from_its_link_and_its_result_gives_the_streak_but_no_moves() {
    #[derive(Resource)]
    struct Copied(CopyLink);

    let mut game = TestApp::open(Launch::Title);
    let world = game.app.world_mut();
    world.resource_mut::<Progress>().add_win(&GameMode::daily_id(date(2027, 1, 3)), Best { stars: 1, ticks: 50 });
    world.add_observer(|copy: On<CopyLink>, mut commands: Commands| commands.insert_resource(Copied(copy.clone())));
    world.trigger(LinkOpened("#daily=2027-01-04".into()));
    game.run_until(|game| game.screen() == Screen::Game).play_recorded_win().click("Share your day");

    let (Copied(copied), par) = (game.resource(), game.tick());
    assert_eq!(copied.words, format!("Starhoard daily 2027-01-04 ★★★ 🏅 {par} turns, par {par}, streak 2 "));
    assert_eq!(copied.fragment, "daily=2027-01-04");
    assert_eq!([5, 6].map(|day| game.resource::<Progress>().daily_streak(date(2027, 1, day))), [2, 0]);
}

#[test]
fn the_list_of_replays_gives_the_date_the_result_and_the_turns() {
    let mut game = TestApp::play(RACE);
    game.tap(&[ArrowRight; 3]).run_to_result().click("Back to the menu").tap(&[KeyR]);
    let facts = game.texts().into_iter().find(|text| text.ends_with("won  ·  3 turns")).unwrap();
    assert!(facts[..10].parse::<jiff::civil::Date>().is_ok(), "{facts}");
}
