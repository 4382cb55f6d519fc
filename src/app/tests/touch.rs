//! A phone: taps, swipes and pinches, buttons that a finger can hit, and screens that fit.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::TestApp;
use crate::{
    app::{
        game::flow::phase::GamePhase,
        screens::{Menu, Screen},
        ui::{buttons::OnPress, layout::TOUCH_TARGET, scroll::ScrollArea, widgets::BoxColours},
        view::camera::{BoardCamera, cell_centre},
    },
    grid::CellPos,
    host::Match,
    launch::Launch,
    level::Level,
    sim::Board,
};

const UPRIGHT: Vec2 = Vec2::new(390.0, 844.0);
const ON_ITS_SIDE: Vec2 = Vec2::new(844.0, 390.0);
const PUZZLE: &str =
    "turn_based = true\nwalls.count = 1\nhint = 'Try {wall}.'\nmap = '''\nA......$\n........\nP.......'''";

impl TestApp {
    pub fn window(&mut self) -> (Entity, Mut<'_, Window>) {
        let world = self.app.world_mut();
        world.query::<(Entity, &mut Window)>().single_mut(world).unwrap()
    }

    fn resized(mut self, size: Vec2) -> Self {
        self.window().1.resolution.set(size.x, size.y);
        let world = self.app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        world.write_message(bevy::window::WindowResized { window, width: size.x, height: size.y });
        self.frames(4);
        self
    }

    /// A touch that is called off does nothing but show that a finger is in use.
    pub fn on_phone(self, size: Vec2) -> Self {
        let mut game = self.resized(size);
        game.touch(0, TouchPhase::Canceled, Vec2::ZERO).frames(4);
        game
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let window = self.window().0;
        self.app.world_mut().write_message(TouchInput { phase, position, window, force: None, id });
        self
    }

    fn tap_at(&mut self, point: Vec2) -> &mut Self {
        self.touch(0, TouchPhase::Started, point).touch(0, TouchPhase::Ended, point).frames(8)
    }

    pub fn tap_cell(&mut self, x: i32, y: i32) -> &mut Self {
        let camera = self.resource::<BoardCamera>();
        self.tap_at(camera.to_screen(cell_centre(CellPos::new(x, y)), camera.pane()))
    }

    fn swipe_from(&mut self, start: Vec2, way: Vec2) -> &mut Self {
        self.touch(0, TouchPhase::Started, start).frames(1);
        for part in 1..=4 {
            self.touch(0, TouchPhase::Moved, start + way * part as f32 / 4.0).frames(1);
        }
        self.touch(0, TouchPhase::Ended, start + way).frames(8)
    }

    fn swipe(&mut self, way: Vec2) -> &mut Self {
        self.swipe_from(self.resource::<BoardCamera>().pane().center(), way * 120.0)
    }

    /// Each text that is laid out, with its own place and that of the button which it is on.
    fn labels(&mut self) -> Vec<(String, Rect, Option<Rect>)> {
        let world = self.app.world_mut();
        let mut texts = world.query::<(Entity, &Text)>();
        let place = |entity| {
            let size = world.get::<ComputedNode>(entity).unwrap().size();
            Rect::from_center_size(world.get::<UiGlobalTransform>(entity).unwrap().translation, size)
        };
        let ancestors =
            |entity| std::iter::successors(Some(entity), |&child| world.get::<ChildOf>(child).map(ChildOf::parent));
        let button_of = |entity| ancestors(entity).find(|&it| world.get::<OnPress>(it).is_some()).map(place);
        let all = texts.iter(world).map(|(entity, text)| (text.0.clone(), place(entity), button_of(entity)));
        all.filter(|(_, place, _)| !place.is_empty()).collect()
    }

    #[track_caller]
    pub fn button(&mut self, words: &str) -> Rect {
        let found = self.labels().into_iter().find_map(|(text, _, button)| button.filter(|_| text == words));
        found.unwrap_or_else(|| panic!("no button says {words:?}"))
    }

    #[track_caller]
    pub fn tap_button(&mut self, words: &str) -> &mut Self {
        let button = self.button(words);
        self.tap_at(button.center())
    }

    /// No text runs off the side of the window or of its button, names a key, or is on a button too small to hit.
    #[track_caller]
    fn assert_fits_a_finger(&mut self) -> &mut Self {
        let (width, height) = self.window().1.size().into();
        let world = self.app.world_mut();
        for panel in world.query_filtered::<&ComputedNode, (With<ScrollArea>, With<BoxColours>)>().iter(world) {
            let is_all_shown = panel.content_size().y <= panel.size().y;
            assert!(is_all_shown || panel.size().y > height / 2.0, "a panel with room to grow is cut off: {panel:?}");
        }
        for (text, place, button) in self.labels() {
            let room = button.unwrap_or(Rect::new(0.0, 0.0, width, 0.0));
            assert!(place.min.x >= room.min.x.max(0.0) && place.max.x <= room.max.x.min(width), "{text:?} at {width}");
            assert!(button.is_none_or(|button| button.size().min_element() >= TOUCH_TARGET), "{text:?}: {button:?}");
            assert!(!["Esc", "Enter", "Space", "WASD", "Click"].iter().any(|key| text.contains(key)), "{text:?}");
        }
        self
    }
}

#[test]
fn a_tap_walks_and_the_buttons_wait_and_undo() {
    let mut game = TestApp::play(PUZZLE).on_phone(UPRIGHT);
    assert_eq!(game.tap_cell(2, 2).seconds(1.0).positions(), [(2, 0), (2, 2)]);
    assert_eq!(game.tap_button("Wait").positions(), [(3, 0), (2, 2)]);
    assert_eq!(game.tap_button("Undo").tap_button("Undo").positions(), [(1, 0), (1, 2)]);
    assert!(game.shows("Try [Wall]."));
}

#[test]
fn a_swipe_is_one_step_in_a_puzzle_and_runs_on_to_the_wall_in_a_race() {
    let mut puzzle = TestApp::play(PUZZLE).on_phone(UPRIGHT);
    assert_eq!(puzzle.swipe(Vec2::X).swipe(Vec2::NEG_Y).seconds(1.0).positions()[1], (1, 1));

    let mut race = TestApp::play("map = '''\nP.......#\n........$'''").on_phone(ON_ITS_SIDE);
    assert_eq!(race.swipe(Vec2::X).seconds(3.0).positions(), [(7, 0)]);
}

#[test]
fn the_first_tap_aims_a_wall_and_the_second_raises_it() {
    // The cursor starts on the first of these cells.
    for x in [1, 4] {
        let mut game = TestApp::play(PUZZLE).on_phone(ON_ITS_SIDE);
        assert_eq!(game.tap_button("Wall").tap_cell(x, 0).phase(), Some(GamePhase::Aiming));
        assert!(!game.tap_cell(x, 0).seconds(1.0).resource::<Board>().grid().is_open(CellPos::new(x, 0)));
        assert_eq!((game.tick(), game.positions()[1]), (1, (0, 2)));
    }
}

#[test]
fn a_pinch_zooms_and_neither_finger_walks() {
    let mut game = TestApp::play(PUZZLE).on_phone(UPRIGHT);
    let (zoom, centre) = (game.resource::<BoardCamera>().zoom, game.resource::<BoardCamera>().pane().center());
    let at = |x| centre + Vec2::X * x;
    game.touch(0, TouchPhase::Started, at(-40.0)).touch(1, TouchPhase::Started, at(40.0)).frames(1);
    game.touch(1, TouchPhase::Moved, at(120.0)).frames(1);
    game.touch(1, TouchPhase::Ended, at(120.0)).touch(0, TouchPhase::Ended, at(-40.0)).seconds(1.0);
    assert_eq!((game.resource::<BoardCamera>().zoom, game.tick()), (zoom * 2.0, 0));
    assert_eq!(game.tap_button("Fit").resource::<BoardCamera>().zoom, zoom);
}

#[test]
fn a_tap_on_a_menu_does_not_reach_the_board_under_it() {
    let mut game = TestApp::play(PUZZLE).on_phone(UPRIGHT);
    assert_eq!(game.tap_button("Menu").tap_button("Resume").seconds(1.0).menu(), Menu::Closed);
    assert_eq!(game.tick(), 0);
}

#[test]
fn a_drag_scrolls_a_page_and_presses_nothing() {
    let mut game = TestApp::open(Launch::Title).on_phone(Vec2::new(844.0, 320.0));
    let start = game.tap_button("Play").tap_button("Campaign").button("1").center();
    assert_eq!(game.swipe_from(start, Vec2::NEG_Y * 40.0).screen(), Screen::Title);
    assert_eq!(game.button("1").center().y, start.y - 40.0);
}

#[test]
fn every_page_fits_a_phone_held_either_way() {
    for size in [UPRIGHT, ON_ITS_SIDE] {
        let mut game = TestApp::open(Launch::Title).on_phone(size);
        for page in ["Watch", "Learn", "Make", "Settings"] {
            game.assert_fits_a_finger().tap_button(page).assert_fits_a_finger().tap_button("Back");
        }
        game.tap_button("Play");
        for (page, back) in
            [("Campaign", "◀ Back"), ("Custom game", "◀ Back"), ("Dungeon", "Back"), ("Levels", "◀ Back")]
        {
            game.assert_fits_a_finger().tap_button(page).assert_fits_a_finger().tap_button(back);
        }
        game.tap_button("Back").tap_button("Watch").tap_button("A hunt").assert_fits_a_finger();
        game.tap_button("Menu").assert_fits_a_finger().tap_button("Back to the menu").tap_button("Back");
        game.tap_button("Start").assert_fits_a_finger().play_recorded_win().assert_fits_a_finger();
        game.tap_button("Next level").assert_fits_a_finger();
    }
}

#[test]
fn a_small_window_keeps_its_text_and_every_rivals_card() {
    for size in [Vec2::new(420.0, 800.0), Vec2::new(800.0, 600.0)] {
        let mut crowd = Match::new(Level::builtin("labyrinth"), 1, 1);
        crowd.setup.agents = Some(6);
        let mut game = TestApp::open(Launch::Game(crowd.into(), default())).resized(size);
        let scores = game
            .labels()
            .into_iter()
            .filter(|(text, place, card)| text == "0" && card.is_some() && place.max.x <= size.x);
        assert_eq!((scores.count(), game.resource::<UiScale>().0), (7, 1.0));
    }
}

#[test]
fn a_trackpad_moves_through_the_levels_by_distance_and_not_by_frames() {
    use bevy::input::mouse::{MouseScrollUnit, MouseWheel};

    let mut game = TestApp::open(Launch::Title);
    let window = game.click("Play").click("Levels").window().0;
    for _ in 0..30 {
        let scroll = MouseWheel { unit: MouseScrollUnit::Pixel, x: 0.0, y: -4.0, window, phase: TouchPhase::Moved };
        game.app.world_mut().write_message(scroll);
        game.frames(1);
    }
    assert!(game.frames(2).texts().iter().any(|text| text.starts_with("3 of ")));
}
