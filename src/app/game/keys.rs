//! The game screen's keymap, which depends on who is playing and under which rules.

use bevy::prelude::*;

use super::{
    aiming::Aiming,
    is_in_front,
    session::{Session, Source},
};
use crate::{
    app::{
        Frame, Menu, Screen,
        lens::{Framing, Lens},
        saves::{Control, Preferences, key_name},
        ui::{Binding, Command, Keymap},
    },
    sim::Game,
};
use {Command as C, KeyCode as K};

const ENTER: [KeyCode; 2] = [K::Enter, K::NumpadEnter];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, bind_keys.run_if(is_in_front).in_set(Frame::Move));
}

fn key(key: KeyCode, command: Command) -> Binding {
    Binding::new(&[key], command)
}

fn player_keys(session: &Session, game: &Game, preferences: &Preferences) -> Vec<Binding> {
    let name = |set, control| key_name(preferences.key(set, control));
    let (has_walls, has_bombs) = (game.level().settings.walls.is_some(), game.opening.dungeon().is_some());
    if session.people() > 1 {
        let tools = [(has_walls, Control::Wall), (has_bombs, Control::Bomb), (session.is_turn_based(), Control::Wait)];
        let player = |(set, who)| {
            let tools = tools
                .iter()
                .filter(|tool| tool.0)
                .map(|(_, tool)| format!(", {} {}", tool.to_string().to_lowercase(), name(set, *tool)));
            Binding::hint(preferences.steering_name(set) + &tools.collect::<String>(), who)
        };
        return [(0, "player 1"), (1, "player 2")].map(player).into();
    }
    let undo = [0, 1].map(|set| preferences.key(set, Control::Undo));
    let all = [
        (true, Binding::hint(format!("{} / {}", preferences.steering_name(1), preferences.steering_name(0)), "move")),
        (true, Binding::hint("Click", "walk there")),
        (has_walls, Binding::new(&[], C::Wall).shown(name(0, Control::Wall) + " / right click", "wall")),
        (has_bombs, Binding::hint(name(0, Control::Bomb), "bomb")),
        (session.is_turn_based(), Binding::hint(name(0, Control::Wait), "wait")),
        (session.can_undo(), Binding::new(&undo, C::Undo).shown(name(0, Control::Undo), "undo")),
    ];
    all.into_iter().filter_map(|(applies, binding)| applies.then_some(binding)).collect()
}

fn watcher_keys(is_replay: bool) -> Vec<Binding> {
    let own = match is_replay {
        true => {
            [key(K::ArrowLeft, C::Seek(-3)).shown("←", "back"), key(K::ArrowRight, C::Seek(3)).shown("→", "forward")]
        }
        false => [Binding::hint("Click", "drop treasure"), Binding::hint("Right click", "toggle wall")],
    };
    let time = [
        key(K::Space, C::Pause).shown("Space", "pause"),
        key(K::Period, C::Step).shown(".", "one tick"),
        key(K::BracketLeft, C::Slower).shown("[", "slower"),
        key(K::BracketRight, C::Faster).shown("]", "faster"),
    ];
    let insight = [
        key(K::Digit1, C::Routes).shown("1", "routes"),
        key(K::Digit2, C::Footprints).shown("2", "footprints"),
        key(K::Digit3, C::Analysed).shown("3", "analysed"),
        key(K::Tab, C::NextAgent).shown("Tab", "pick agent"),
        key(K::KeyL, C::Lab).shown("L", "its search in the lab"),
        key(K::F3, C::Meter).shown("F3", "timings"),
    ];
    [&time[..], &own, &insight].concat()
}

fn aiming_keys(preferences: &Preferences) -> Vec<Binding> {
    vec![
        Binding::hint(format!("{} / {} / mouse", preferences.steering_name(1), preferences.steering_name(0)), "aim"),
        Binding::new(&ENTER, C::Wall).shown(key_name(preferences.key(0, Control::Wall)) + " / click", "raise the wall"),
        key(K::Escape, C::CancelWall).shown("Esc", "cancel"),
    ]
}

fn usual_keys(session: &Session, game: &Game, preferences: &Preferences, menu: Menu) -> Vec<Binding> {
    let (is_replay, is_watched) = (matches!(session.source, Source::Replay(_)), session.people() == 0);
    let mut keys = if is_watched { watcher_keys(is_replay) } else { player_keys(session, game, preferences) };
    keys.extend(match (menu, session.staging.single_step) {
        (Menu::Closed, true) => Some(Binding::new(&ENTER, C::Step).shown("Enter", "one tick")),
        (Menu::Closed, _) if is_watched => Some(Binding::new(&ENTER, C::Pause)),
        (Menu::Closed, _) if !session.is_turn_based() => Some(Binding::new(&ENTER, C::Pause).shown("Enter", "pause")),
        _ => None,
    });
    keys.extend(match (is_replay, session.may_reshuffle(), game.opening.dungeon()) {
        (true, ..) => vec![Binding::new(&[K::KeyR, K::Home], C::Retry).shown("R", "restart")],
        (_, false, _) => vec![key(K::KeyR, C::Retry).shown("R", "retry")],
        (.., Some(_)) => vec![Binding::new(&[K::KeyR, K::KeyN], C::NewMaze).shown("R", "new map")],
        (.., None) => vec![key(K::KeyR, C::Retry).shown("R", "retry"), key(K::KeyN, C::NewMaze).shown("N", "new maze")],
    });
    // A player's bar stays short. The view's keys work all the same.
    let view = [
        Binding::hint("Wheel / drag", "zoom, pan"),
        key(K::KeyF, C::Fit).shown("F", "fit"),
        key(K::KeyC, C::Follow).shown("C", "follow"),
        key(K::KeyT, C::Theme).shown("T", "theme"),
        #[cfg(sound)]
        key(K::KeyM, C::Mute).shown("M", "mute"),
    ];
    keys.extend(view.map(|binding| if is_watched { binding } else { binding.hidden() }));
    keys.extend([
        Binding::new(&[K::Equal, K::NumpadAdd], C::ZoomIn),
        Binding::new(&[K::Minus, K::NumpadSubtract], C::ZoomOut),
        key(K::Digit1, C::Routes),
        key(K::F3, C::Meter),
        key(K::Escape, C::Menu).shown("Esc", "menu"),
    ]);
    keys.extend((session.origin == Screen::Editor).then(|| key(K::F5, C::Back).shown("F5", "back to the editor")));
    keys
}

fn bind_keys(
    (session, game, menu): (Res<Session>, Res<Game>, Res<State<Menu>>),
    (lens, aiming, preferences): (Res<Lens>, Res<Aiming>, Res<Preferences>),
    mut keymap: ResMut<Keymap>,
) {
    keymap.is_steering = session.people() > 0 && **menu == Menu::Closed;
    keymap.bindings = match **menu {
        Menu::Settings | Menu::Keys => vec![key(K::KeyT, C::Theme), key(K::Escape, C::Menu).shown("Esc", "back")],
        _ if aiming.mason.is_some() => aiming_keys(&preferences),
        menu => usual_keys(&session, &game, &preferences, menu),
    };
    let switches = [
        (C::Routes, session.shows_routes),
        (C::Footprints, session.shows_footprints),
        (C::Analysed, session.shows_analysed),
        (C::Pause, session.is_paused),
        (C::Follow, lens.framing == Framing::Follow),
    ];
    keymap.on = switches.into_iter().filter_map(|(command, is_on)| is_on.then_some(command)).collect();
}
