//! Dropping a maze or a pack from elsewhere on the window.

use bevy::prelude::*;

use super::TestApp;
use crate::{
    app::{
        import::{Import, UseMaze},
        platform::{DataFolder, FileOpened},
        screens::Screen,
    },
    files,
    grid::CellPos,
    launch::Launch,
    level::{Level, import::legend::Meaning},
};

impl TestApp {
    fn drop_file(launch: Launch, name: &str, bytes: &[u8]) -> Self {
        let mut game = Self::open(launch);
        let path = game.resource::<DataFolder>().0.join("dropped").join(name);
        files::write(&path, bytes).unwrap();
        game.app.world_mut().trigger(FileOpened(path));
        game.frames(4);
        game
    }
}

#[test]
fn a_maze_that_needs_a_choice_asks_and_is_then_saved_and_played_as_chosen() {
    let mut game = TestApp::drop_file(Launch::Title, "grid.txt", b"7 0 1\n0 1 0\n0 0 8");
    assert_eq!(game.screen(), Screen::Import);
    // The symbols are in order of their counts: 0, 1, 7 and 8.
    let mut import = game.app.world_mut().resource_mut::<Import>();
    import.set_meaning(2, Meaning::Goal);
    import.set_meaning(3, Meaning::Start);

    game.app.world_mut().trigger(UseMaze::Save);
    let saved = Level::load(game.resource::<DataFolder>().0.join("levels/grid.toml")).unwrap();
    assert_eq!((saved.starts(), saved.treasures()), (vec![CellPos::new(2, 2)], vec![CellPos::new(0, 0)]));
    assert_eq!(saved.grid().open_cells(), 7);

    game.app.world_mut().trigger(UseMaze::Play);
    assert_eq!((game.frames(4).screen(), game.positions()[0]), (Screen::Game, (2, 2)));
}

#[test]
fn a_maze_with_one_reading_is_listed_with_how_it_was_read_and_can_be_given_another() {
    let mut game =
        TestApp::drop_file(Launch::Title, "a.png", include_bytes!("../../../tests/samples/imports/marked.jpg"));
    assert!(game.screen() == Screen::Browser && game.shows("12x9 cells with thin walls"), "{:?}", game.texts());
    assert_eq!(game.tap(&[KeyCode::KeyI]).frames(3).screen(), Screen::Import);
}

#[test]
fn a_dropped_zip_lists_its_levels() {
    let mut game =
        TestApp::drop_file(Launch::Title, "mine.zip", include_bytes!("../../../tests/samples/imports/pack-1.zip"));
    assert_eq!(game.tap(&[KeyCode::Enter]).frames(3).level_name(), "One");
}
