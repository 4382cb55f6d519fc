//! The whole window's `App` with no display and no renderer, driven by keys and by a clock of its own.

mod flow;
mod gamepad;
mod imports;
mod letters;
mod links;
mod puzzles;
mod replays;
mod touch;

use std::time::Duration;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};
use tempfile::TempDir;

use super::{
    add_screens, bevy_plugins,
    game::flow::{
        phase::{GamePhase, Resume},
        player_moves::InputBuffer,
    },
    notice::Notice,
    platform::DataFolder,
    screens::{Menu, Screen},
    ui::buttons::OnPress,
};
use crate::{
    host::{Match, Mods},
    launch::Launch,
    level::{
        Level,
        moves::{Move, MoveList},
    },
    sim::{Game, Position, agents::Seats},
};

const FRAME: Duration = Duration::from_millis(40);
/// It only keeps a failing test from hanging.
const MAX_FRAMES: usize = 5000;

struct TestApp {
    app: App,
    _data: TempDir,
}

impl TestApp {
    fn open(launch: Launch) -> Self {
        let no_renderer =
            RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
        let plugins = bevy_plugins()
            .set(no_renderer)
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        #[cfg(sound)]
        let plugins = plugins.disable::<bevy::audio::AudioPlugin>().disable::<bevy::gilrs::GilrsPlugin>();

        let data = TempDir::new().unwrap();
        let mut app = App::new();
        app.add_plugins(plugins)
            .insert_resource(DataFolder(data.path().into()))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        add_screens(&mut app, launch, &Mods(&|_| {}));
        app.finish();
        app.cleanup();

        let mut test = Self { app, _data: data };
        test.frames(4);
        test
    }

    /// Plays a level with one player. Its `format` line is added.
    fn play(settings: &str) -> Self {
        let level = Level::from_toml(&format!("format = 1\n{settings}")).unwrap();
        Self::open(Launch::Game(Match::new(level, 1, 1).into(), default()))
    }

    fn frames(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.app.update();
        }
        self
    }

    fn seconds(&mut self, seconds: f32) -> &mut Self {
        self.frames((seconds / FRAME.as_secs_f32()) as usize)
    }

    #[track_caller]
    fn run_until(&mut self, has_happened: impl Fn(&mut Self) -> bool) -> &mut Self {
        let has_happened = (0..MAX_FRAMES).any(|_| has_happened(self.frames(1)));
        assert!(has_happened, "still at {:?} in tick {}", self.state(), self.tick());
        self.frames(2)
    }

    #[track_caller]
    fn run_to_result(&mut self) -> &mut Self {
        self.run_until(|game| game.menu() == Menu::Result)
    }

    fn send_key(&mut self, key_code: KeyCode, state: ButtonState) {
        let world = self.app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        world.write_message(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
    }

    /// Taps each key, and leaves time for a move to be made.
    fn tap(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.send_key(key, ButtonState::Pressed);
            self.send_key(key, ButtonState::Released);
            self.frames(8);
        }
        self
    }

    /// Presses the button that bears these words.
    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Self {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, Entity)>();
        let labels = texts.iter(world).filter(|(text, _)| text.0 == words).map(|(_, label)| label);
        let parent = |child: &Entity| world.get::<ChildOf>(*child).map(ChildOf::parent);
        let mut ancestors = labels.flat_map(|label| std::iter::successors(Some(label), parent));
        let on_press = ancestors.find_map(|button| world.get::<OnPress>(button).cloned());
        let Some(on_press) = on_press else { panic!("no button says {words:?} among {:?}", self.texts()) };
        on_press.run(&mut world.commands());
        world.flush();
        self.frames(4)
    }

    fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect()
    }

    fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn screen(&self) -> Screen {
        **self.resource::<State<Screen>>()
    }

    fn menu(&self) -> Menu {
        **self.resource::<State<Menu>>()
    }

    fn phase(&self) -> Option<GamePhase> {
        self.app.world().get_resource::<State<GamePhase>>().map(|phase| **phase)
    }

    fn state(&self) -> (Screen, Menu, Option<GamePhase>) {
        (self.screen(), self.menu(), self.phase())
    }

    fn tick(&self) -> u32 {
        self.resource::<Game>().tick
    }

    fn level_name(&self) -> &str {
        self.resource::<Game>().level().name()
    }

    /// Where each agent stands, by seat. Players have the last seats.
    fn positions(&self) -> Vec<(i32, i32)> {
        let cells = self.resource::<Seats>().iter().map(|&agent| self.app.world().get::<Position>(agent).unwrap().0);
        cells.map(|cell| (cell.x, cell.y)).collect()
    }

    fn warning(&self) -> Option<&str> {
        let notice = self.resource::<Notice>();
        notice.is_error.then_some(&notice.text)
    }

    /// Opens the first campaign level from the title screen, and wins it with its recorded moves.
    fn win_first_level() -> Self {
        let mut game = Self::open(Launch::Title);
        game.click("Start").play_recorded_win();
        game
    }

    fn play_recorded_win(&mut self) -> &mut Self {
        let mut moves: MoveList = self.resource::<Game>().level().settings.win.as_ref().unwrap().moves.parse().unwrap();
        while let Some(next) = moves.first() {
            moves.pop_first();
            match next {
                Move::WalkTo(cell) => self.input_buffer().walk_to(cell),
                _ => self.input_buffer().press(next),
            }
            self.app.world_mut().run_system_cached(|mut time: Resume| time.skip_countdown()).unwrap();
            self.run_until(|game| !game.input_buffer().has_move() || game.phase() == Some(GamePhase::Finished));
        }
        self.run_to_result()
    }

    fn input_buffer(&mut self) -> Mut<'_, InputBuffer> {
        let world = self.app.world_mut();
        world.query::<&mut InputBuffer>().single_mut(world).unwrap()
    }
}
