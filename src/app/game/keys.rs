//! The game screen's keymap, which depends on who is playing and under which rules.

use bevy::prelude::*;

use super::{
    is_in_front,
    menus::Menu,
    session::{Session, Source},
};
use crate::{
    app::{
        Frame, Screen,
        lens::{Framing, Lens},
        ui::{Binding, Command, Keymap},
    },
    sim::Game,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, bind_keys.run_if(is_in_front).in_set(Frame::Move));
}

fn bind_keys(
    session: Res<Session>,
    game: Res<Game>,
    menu: Res<State<Menu>>,
    lens: Res<Lens>,
    mut keymap: ResMut<Keymap>,
) {
    use {Command as C, KeyCode as K};

    let key = |key, command| Binding::new(&[key], command);
    let (is_dungeon, is_replay) = (game.opening.dungeon().is_some(), matches!(session.source, Source::Replay(_)));
    let mut keys = match (session.people(), is_dungeon) {
        (0, _) => vec![key(K::Space, C::Pause).shown("Space", "pause"), key(K::Period, C::Step).shown(".", "one tick")],
        (1, false) => vec![Binding::hint("Arrows / WASD", "move")],
        (1, true) => vec![Binding::hint("Arrows / WASD", "move"), Binding::hint("Space", "bomb")],
        (_, false) => vec![Binding::hint("WASD", "player 1"), Binding::hint("Arrows", "player 2")],
        (_, true) => vec![Binding::hint("WASD, Space", "player 1"), Binding::hint("Arrows, right Shift", "player 2")],
    };
    if **menu == Menu::Closed {
        let enter =
            Binding::new(&[K::Enter, K::NumpadEnter], if session.staging.single_step { C::Step } else { C::Pause });
        let does = if session.staging.single_step { "one tick" } else { "pause" };
        keys.push(if session.people() > 0 || session.staging.single_step { enter.shown("Enter", does) } else { enter });
    }
    if session.people() == 0 {
        keys.extend([
            key(K::BracketLeft, C::Slower).shown("[", "slower"),
            key(K::BracketRight, C::Faster).shown("]", "faster"),
        ]);
        keys.extend(match is_replay {
            true => [
                key(K::ArrowLeft, C::Seek(-3)).shown("←", "back"),
                key(K::ArrowRight, C::Seek(3)).shown("→", "forward"),
            ],
            false => [Binding::hint("Click", "drop treasure"), Binding::hint("Right click", "toggle wall")],
        });
        keys.extend([
            key(K::Digit2, C::Footprints).shown("2", "footprints"),
            key(K::Digit3, C::Analysed).shown("3", "analysed"),
        ]);
        keys.extend([
            key(K::Tab, C::NextAgent).shown("Tab", "pick agent"),
            key(K::KeyL, C::Lab).shown("L", "its search in the lab"),
        ]);
    }
    let place = keys.iter().position(|known| known.sends(C::Footprints)).unwrap_or(keys.len());
    keys.insert(place, key(K::Digit1, C::Routes).shown("1", "routes"));
    keys.extend(match (is_replay, is_dungeon) {
        (true, _) => vec![Binding::new(&[K::KeyR, K::Home], C::Retry).shown("R", "restart")],
        (_, true) => vec![Binding::new(&[K::KeyR, K::KeyN], C::NewMaze).shown("R", "new map")],
        _ => vec![key(K::KeyR, C::Retry).shown("R", "retry"), key(K::KeyN, C::NewMaze).shown("N", "new maze")],
    });
    keys.extend([
        Binding::hint("Wheel / drag", "zoom, pan"),
        Binding::new(&[K::Equal, K::NumpadAdd], C::ZoomIn),
        Binding::new(&[K::Minus, K::NumpadSubtract], C::ZoomOut),
        key(K::KeyF, C::Fit).shown("F", "fit"),
        key(K::KeyC, C::Follow).shown("C", "follow"),
        key(K::KeyT, C::Theme).shown("T", "theme"),
        #[cfg(sound)]
        key(K::KeyM, C::Mute).shown("M", "mute"),
        key(K::Escape, C::Menu).shown("Esc", "menu"),
    ]);
    keys.extend((session.origin == Screen::Editor).then(|| key(K::F5, C::Back).shown("F5", "back to the editor")));
    keymap.bindings = keys;
    let switches = [
        (C::Routes, session.shows_routes),
        (C::Footprints, session.shows_footprints),
        (C::Analysed, session.shows_analysed),
        (C::Pause, session.is_paused),
        (C::Follow, lens.framing == Framing::Follow),
    ];
    keymap.on = switches.into_iter().filter_map(|(command, is_on)| is_on.then_some(command)).collect();
}
