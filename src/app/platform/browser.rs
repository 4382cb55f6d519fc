//! The game on a page. The other side of each call is in `page.js`, `words.js` or `sound.js`, in `web/page`.

use std::sync::{Mutex, mpsc};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use jiff::{Timestamp, civil::DateTime, tz::Offset};
use wasm_bindgen::prelude::*;

use super::{
    CopyLink, Device, Download, FileOpened, LinkOpened, PickFiles, PlayClip, SetFullScreen, SetMusicGain,
    SetPageLanguage, idle::Awake,
};
use crate::{
    app::{notice::Notice, requests::GameMode, screens::Screen},
    language::tr,
    launch::Launch,
    level::modes,
    sim::Game,
};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// The listener is given a kind of message, and its text.
    fn listen(listener: JsValue);

    #[wasm_bindgen(js_name = showReady)]
    fn show_ready();

    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure(details: &str);

    #[wasm_bindgen(js_name = showScreen)]
    fn show_screen(title: &str, takes_f5: bool);

    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(fragment: &str, words: &str);

    #[wasm_bindgen(js_name = pickFiles)]
    fn pick_files();

    fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(is_on: bool);

    #[wasm_bindgen(js_name = hasTouchScreen)]
    fn has_touch_screen() -> bool;

    fn magnification() -> f32;

    #[wasm_bindgen(js_name = secondsAheadOfUtc)]
    fn seconds_ahead_of_utc() -> i32;

    #[wasm_bindgen(js_name = isStateLogged)]
    pub fn is_state_logged() -> bool;

    #[wasm_bindgen(js_name = logState)]
    pub fn log_state(line: &str);
}

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = languageInAddress)]
    pub fn language_in_address() -> Option<String>;

    #[wasm_bindgen(js_name = followGame)]
    fn follow_game(tag: &str, saved: Option<String>);
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playClip)]
    fn play_clip(name: &str, gain: f32);

    #[wasm_bindgen(js_name = setMusicGain)]
    fn set_music_gain(gain: f32);
}

/// The frames that it takes to lay out a screen and compile its shaders.
const FRAMES_UNTIL_DRAWN: u32 = 5;

pub fn plugin(app: &mut App) {
    app.add_observer(|copy: On<CopyLink>| copy_link(&copy.fragment, &copy.words))
        .add_observer(|_: On<PickFiles>| pick_files())
        .add_observer(|file: On<Download>| download(&file.name, &file.bytes))
        .add_observer(|set: On<SetFullScreen>| set_full_screen(set.0))
        .add_observer(|set: On<SetPageLanguage>| follow_game(set.tag, set.saved.clone()))
        .add_observer(|play: On<PlayClip>| play_clip(play.name, play.gain))
        .add_observer(|set: On<SetMusicGain>| set_music_gain(set.0));
    app.add_systems(Startup, listen_to_page).add_systems(First, measure_device).add_systems(PreUpdate, read_messages);
    app.add_systems(Last, (name_screen, report_ready, report_exit.run_if(on_message::<AppExit>)));
}

/// The page has checked for WebGL2 before it fetched the game.
pub fn prepare(_: &Launch) -> Result<bool, String> {
    std::panic::set_hook(Box::new(|panic| show_failure(&panic.to_string())));
    Ok(true)
}

pub fn local_time() -> DateTime {
    Offset::from_seconds(seconds_ahead_of_utc()).unwrap_or(Offset::UTC).to_datetime(Timestamp::now())
}

#[derive(Resource)]
struct PageMessages(Mutex<mpsc::Receiver<(String, String)>>);

fn listen_to_page(event_loop: Res<EventLoopProxyWrapper>, mut commands: Commands) {
    let (sender, receiver) = mpsc::channel();
    let event_loop = (**event_loop).clone();
    let listener = Closure::<dyn Fn(String, String)>::new(move |kind, text| {
        // A still screen sleeps, so it has to be woken. Neither send can fail while the game runs.
        let _ = sender.send((kind, text));
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    listen(listener.into_js_value());
    commands.insert_resource(PageMessages(receiver.into()));
}

fn read_messages(
    mut messages: ResMut<PageMessages>,
    (mut notice, mut awake): (ResMut<Notice>, ResMut<Awake>),
    mut commands: Commands,
) {
    for (kind, text) in messages.0.get_mut().into_iter().flat_map(|receiver| receiver.try_iter()) {
        awake.keep();
        match kind.as_str() {
            "file" => commands.trigger(FileOpened(text.into())),
            "link" => commands.trigger(LinkOpened(text)),
            "copied" => notice.tell(super::link_copied(text.len())),
            _ => notice.warn(text),
        }
    }
}

fn measure_device(mut device: ResMut<Device>) {
    let has_touch_screen = if device.is_added() { has_touch_screen() } else { device.has_touch_screen };
    device.set_if_neq(Device { has_touch_screen, magnification: magnification() });
}

fn name_screen((screen, game): (Res<State<Screen>>, Option<Res<Game>>), mode: Res<GameMode>, mut shown: Local<String>) {
    let name = match (**screen, &game) {
        (Screen::Game, Some(game)) => modes::shown_name(game.level()),
        (Screen::Browser, _) => tr!("platform-title-browser").into(),
        (Screen::Lab, _) => tr!("menus-lab").into(),
        (Screen::Editor, _) => tr!("menus-editor").into(),
        (Screen::Import, _) => tr!("platform-title-import").into(),
        (Screen::Blank | Screen::Title | Screen::Game | Screen::Script, _) => String::new(),
    };
    if screen.is_changed() || *shown != name {
        let is_test_play = **screen == Screen::Game && *mode == GameMode::TestPlay;
        show_screen(&name, **screen == Screen::Editor || is_test_play);
        *shown = name;
    }
}

fn report_ready(frames: Res<FrameCount>, mut awake: ResMut<Awake>) {
    if frames.0 < FRAMES_UNTIL_DRAWN {
        awake.keep();
    } else if frames.0 == FRAMES_UNTIL_DRAWN {
        show_ready();
    }
}

/// A page offers no way to quit, so the app ends only after an error in the renderer.
fn report_exit() {
    show_failure("The renderer stopped.");
}
