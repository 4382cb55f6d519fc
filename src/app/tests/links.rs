//! Sharing from one window, and opening the link in another.

use bevy::prelude::*;

use super::TestApp;
use crate::{
    app::{
        game::flow::phase::GamePhase,
        platform::{CopyLink, LinkOpened},
        saves::progress::Progress,
        screens::{Menu, Screen},
    },
    launch::Launch,
    level::{
        Level,
        lesson::Lesson,
        link::{self, LinkSetup},
    },
    sim::{Board, Game},
};

#[derive(Resource)]
struct Copied(String);

impl TestApp {
    fn follow(fragment: &str) -> Self {
        let mut game = Self::open(Launch::Title);
        game.app.world_mut().trigger(LinkOpened(format!("#{fragment}")));
        game.frames(4);
        game
    }

    /// Presses a button, and gives the fragment that it copies.
    fn share(&mut self, button: &str) -> String {
        self.app.add_observer(|copy: On<CopyLink>, mut commands: Commands| {
            commands.insert_resource(Copied(copy.fragment.clone()))
        });
        self.click(button).resource::<Copied>().0.clone()
    }
}

#[test]
fn a_shared_win_can_be_watched_and_matched_and_earns_no_campaign_stars() {
    let mut sender = TestApp::win_first_level();
    let (ticks, end) = (sender.tick(), sender.positions());
    let mut game = TestApp::follow(&sender.share("Share this win"));
    assert_eq!(game.seconds(4.0).menu(), Menu::Challenge);

    game.click("Watch the win").run_until(|game| game.phase() == Some(GamePhase::Finished));
    assert_eq!((game.tick(), game.positions()), (ticks, end));
    game.tap(&[KeyCode::Escape]).click("Back to the game").click("Try to beat it");
    assert_eq!(game.tick(), 0);
    assert!(game.play_recorded_win().shows("shared win") && !game.shows("Next level"));
    assert!(game.resource::<Progress>().best.is_empty());
}

#[test]
fn moves_that_do_not_win_are_not_offered_as_a_win() {
    let setup = LinkSetup { seed: Some(1), win: Some("3l".into()), ..default() };
    let game = TestApp::follow(&link::pack(&Level::load("campaign").unwrap(), setup).unwrap());
    assert_eq!((game.screen(), game.menu()), (Screen::Game, Menu::Closed));
    assert!(game.warning().unwrap().contains("cannot be played out"));
}

#[test]
fn a_custom_game_opens_on_the_maze_that_was_on_show() {
    let mut sender = TestApp::open(Launch::Title);
    let game = TestApp::follow(&sender.click("Play").click("Custom game").share("Share this maze"));
    assert_eq!((game.screen(), game.positions()), (Screen::Game, sender.positions()));
    assert!(game.resource::<Board>().grid() == sender.resource::<Board>().grid());
}

#[test]
fn a_link_can_name_a_level_or_a_lesson() {
    let players = |game: TestApp| (game.screen(), game.resource::<Game>().config.player_count());
    assert_eq!(players(TestApp::follow("level=campaign/02-count-the-ticks")), (Screen::Game, 1));
    assert_eq!(players(TestApp::follow("watch=Detour")), (Screen::Game, 0));
    assert_eq!(["lab=detour", "lesson=2"].map(|fragment| TestApp::follow(fragment).screen()), [Screen::Lab; 2]);
}

#[test]
fn a_bad_link_leaves_the_title_screen_with_a_message() {
    for (fragment, words) in [("v1=eNqr", "cut short"), ("level=detuor", "detour"), ("lesson=0", "no lesson")] {
        let game = TestApp::follow(fragment);
        assert_eq!(game.screen(), Screen::Title);
        assert!(game.warning().unwrap().contains(words), "{:?}", game.warning());
    }
}

#[test]
fn a_built_in_lesson_is_shared_by_its_number() {
    let mut lessons: Vec<_> = Lesson::all().into_iter().flatten().collect();
    lessons[2].level = Level::builtin("detour");
    let numbers: Vec<_> = lessons[..4].iter().map(|lesson| lesson.built_in_number(&Lesson::all())).collect();
    assert_eq!(numbers, [Some(1), Some(2), None, Some(4)]);
}
