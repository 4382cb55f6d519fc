//! The game screen's shortcuts, which depend on who is playing and under which rules.

use KeyCode as K;
use bevy::prelude::*;

use super::{
    aiming::{AimOrRaiseWall, CancelAiming},
    mouse::pan_keys,
    player_controls::gamepad_controls,
    steering::MakeMove,
    touch::{TapsBuildWalls, TapsOnlyLook, ToggleLooking, ToggleWallTaps},
};
#[cfg(sound)]
use crate::app::ui::audio::ToggleMute;
use crate::{
    app::{
        game::flow::{
            current::CurrentGame,
            hints::{AskForHint, Hints, has_hints},
            leave::LeaveGame,
            phase::{GamePhase, StepOneTick, TogglePause},
            redo::Redo,
            seek::{RestartReplay, Seek},
            speed::ChangeSpeed,
            start::{NewBoard, Retry},
            undo::Undo,
        },
        notice::Notice,
        requests::{GameMode, OpenLab},
        saves::preferences::{PlayerControl, Preferences, key_name, keyboard::Keyboard},
        screens::{FrameSet, Menu, OpenMenu, Screen},
        ui::{
            bindings::{CANCEL, CONFIRM, arrow},
            shortcuts::{Shortcut, Shortcuts, move_off_taken_keys},
            theme::ToggleTheme,
            timings::ToggleTimings,
        },
        view::{
            camera::{BoardCamera, Framing, ToggleFollow, Zoom},
            options::{Overlays, SelectNextAgent, SelectedAgent, ToggleOverlay},
        },
    },
    grid::Dir,
    language::tr,
    launch::WindowOptions,
    level::moves::Move,
    sim::{
        GameOver,
        agents::Seats,
        navigation::{Brains, LastSearch},
    },
};

/// How far the arrows move through a replay.
const SEEK_SECONDS: i32 = 3;

pub fn plugin(app: &mut App) {
    app.add_observer(open_search_in_lab);
    app.add_systems(Update, list_shortcuts.run_if(in_state(Screen::Game)).in_set(FrameSet::Move));
}

#[derive(Event, Clone, Copy, Debug)]
struct OpenSearchInLab;

fn open_search_in_lab(
    _: On<OpenSearchInLab>,
    (seats, selected): (Res<Seats>, Res<SelectedAgent>),
    searched: Query<(), With<LastSearch>>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match seats.agent(selected.0).filter(|&agent| searched.contains(agent)) {
        Some(agent) => commands.trigger(OpenLab::LastSearchOf(agent)),
        None => notice.tell(tr!("controls-no-search")),
    }
}

fn list_shortcuts(
    (current, options, preferences): (CurrentGame, Res<WindowOptions>, Res<Preferences>),
    (menu, phase): (Res<State<Menu>>, Res<State<GamePhase>>),
    (overlays, camera, builds_walls): (Res<Overlays>, Res<BoardCamera>, Res<TapsBuildWalls>),
    (hints, brains, only_look): (Res<Hints>, Res<Brains>, Res<TapsOnlyLook>),
    over: Option<Res<GameOver>>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let (menu, phase) = (**menu, **phase);
    if matches!(menu, Menu::Settings | Menu::Keys) {
        let back = Shortcut::new(CANCEL, OpenMenu(menu.parent(Screen::Game))).shown("Esc", tr!("controls-does-back"));
        return shortcuts.0 = vec![Shortcut::key(K::KeyT, ToggleTheme), back];
    }
    if phase == GamePhase::Aiming {
        return shortcuts.0 = leave_gamepads_to_players(aiming_shortcuts(&preferences));
    }

    let is_watched = current.players() == 0;
    let has_result = current.live().is_some() && over.is_some_and(|over| !current.awaits_more_treasure(&over));
    let mut list = match current.players() {
        0 => watcher_shortcuts(&current, phase, &overlays, &builds_walls),
        1 => solo_shortcuts(&current, &preferences, menu),
        _ => two_player_hints(&current, &preferences),
    };
    list.extend(tool_buttons(&current));
    if has_hints(&current, &brains) {
        let (does, button) = if hints.offers_to_go_back() {
            (tr!("controls-does-go-back"), tr!("controls-button-go-back"))
        } else {
            (tr!("controls-does-hint"), tr!("controls-button-hint"))
        };
        list.push(Shortcut::key(K::KeyH, AskForHint).or(GamepadButton::Select).named(does).button(button));
    }
    if current.is_turn_based() {
        list.push(Shortcut::click_only(ToggleLooking).button(tr!("controls-button-look")).lit_if(only_look.0));
    }
    // In an open menu, Enter presses the focused button.
    if menu == Menu::Closed {
        list.extend(enter_shortcut(&current, &options, phase));
    }
    list.extend(restart_shortcuts(&current));
    // A player's bar stays short, but the view's keys work all the same.
    list.extend(view_shortcuts(&camera, is_watched).into_iter().map(|it| if is_watched { it } else { it.hidden() }));
    let minus_keys = [K::Minus, K::NumpadSubtract].into_iter().chain(Keyboard::current().digit_with('-'));
    list.extend([
        Shortcut::new([K::Equal, K::NumpadAdd], Zoom::In).repeating(),
        Shortcut::new(minus_keys, Zoom::Out).repeating(),
        Shortcut::key(K::Digit1, ToggleOverlay::Routes),
        Shortcut::key(K::F3, ToggleTimings),
        Shortcut::new(CANCEL, escape_action(menu, has_result))
            .shown("Esc", tr!("controls-does-menu"))
            .button(tr!("controls-button-menu")),
    ]);
    if *current.mode == GameMode::TestPlay && current.live().is_some() {
        list.push(
            Shortcut::key(K::F5, LeaveGame).named(tr!("controls-does-editor")).button(tr!("controls-button-edit")),
        );
    }
    // Keys that steer or pan go by position, so on some layouts they cover a shortcut's letter.
    if menu == Menu::Closed {
        let pans = pan_keys();
        let is_taken = |key: KeyCode| if is_watched { pans.contains(&key) } else { preferences.control(key).is_some() };
        move_off_taken_keys(&mut list, is_taken);
    }
    // The result has buttons of its own, and the board needs the room.
    if menu == Menu::Result {
        list = list.into_iter().map(|shortcut| shortcut.hidden().without_button()).collect();
    }
    shortcuts.0 = if is_watched || menu != Menu::Closed { list } else { leave_gamepads_to_players(list) };
}

fn leave_gamepads_to_players(list: Vec<Shortcut>) -> Vec<Shortcut> {
    let controls = gamepad_controls();
    list.into_iter().map(|shortcut| shortcut.without(&controls)).collect()
}

fn escape_action(menu: Menu, has_result: bool) -> OpenMenu {
    OpenMenu(match menu {
        Menu::Closed if has_result => Menu::Result,
        Menu::Closed => Menu::Pause,
        _ => Menu::Closed,
    })
}

fn enter_shortcut(current: &CurrentGame, options: &WindowOptions, phase: GamePhase) -> Option<Shortcut> {
    let pause = Shortcut::new(CONFIRM, TogglePause).lit_if(phase == GamePhase::Paused);
    if options.single_step {
        Some(Shortcut::new(CONFIRM, StepOneTick).repeating().named(tr!("controls-does-one-tick")))
    } else if current.players() == 0 {
        Some(pause)
    } else {
        (!current.is_turn_based() || phase == GamePhase::Paused).then(|| pause.named(tr!("controls-does-pause")))
    }
}

fn solo_shortcuts(current: &CurrentGame, preferences: &Preferences, menu: Menu) -> Vec<Shortcut> {
    let name = |control| key_name(preferences.key(0, control));
    let settings = &current.game.level().settings;
    let steering = format!("{} / {}", preferences.steering_name(1), preferences.steering_name(0));

    let mut list = vec![
        Shortcut::hint(steering, tr!("controls-does-move")),
        Shortcut::hint(tr!("controls-key-click"), tr!("controls-does-walk")),
    ];
    if settings.walls.is_some() {
        let keys = tr!("controls-key-or-right-click", key = name(PlayerControl::Wall));
        list.push(Shortcut::click_only(AimOrRaiseWall(None)).shown(keys, tr!("controls-does-wall")));
    }
    if settings.dungeon.is_some() {
        list.push(Shortcut::hint(name(PlayerControl::Bomb), tr!("controls-does-bomb")));
    }
    if current.is_turn_based() {
        // These keys are the player's controls as well, and are bound here for when a menu is open.
        let undo_keys = (0..2).filter(|_| menu != Menu::Closed).map(|set| preferences.key(set, PlayerControl::Undo));
        list.push(Shortcut::hint(name(PlayerControl::Wait), tr!("controls-does-wait")));
        list.push(Shortcut::new(undo_keys, Undo).shown(name(PlayerControl::Undo), tr!("controls-does-undo")));
        list.push(
            Shortcut::key(K::KeyY, Redo).or(GamepadButton::RightTrigger).repeating().named(tr!("controls-does-redo")),
        );
    }
    list
}

/// What a touch screen has in place of the first player's keys.
fn tool_buttons(current: &CurrentGame) -> Vec<Shortcut> {
    let settings = &current.game.level().settings;
    let tools = [
        (settings.walls.is_some(), Shortcut::click_only(AimOrRaiseWall(None)).button(PlayerControl::Wall.shown_name())),
        (
            settings.dungeon.is_some(),
            Shortcut::click_only(MakeMove(Move::Bomb)).button(PlayerControl::Bomb.shown_name()),
        ),
        (current.is_turn_based(), Shortcut::click_only(MakeMove(Move::Wait)).button(PlayerControl::Wait.shown_name())),
        (current.can_undo(), Shortcut::click_only(Undo).button(PlayerControl::Undo.shown_name())),
        (current.can_undo(), Shortcut::click_only(Redo).button(tr!("controls-button-redo"))),
    ];
    tools.into_iter().filter(|(is_used, _)| *is_used && current.players() > 0).map(|(_, button)| button).collect()
}

fn two_player_hints(current: &CurrentGame, preferences: &Preferences) -> Vec<Shortcut> {
    let settings = &current.game.level().settings;
    let hint_for = |set: usize, who: &'static str| {
        let name = |control| key_name(preferences.key(set, control));
        let keys = [
            Some(preferences.steering_name(set)),
            settings.walls.is_some().then(|| tr!("controls-key-for-wall", key = name(PlayerControl::Wall))),
            settings.dungeon.is_some().then(|| tr!("controls-key-for-bomb", key = name(PlayerControl::Bomb))),
            current.is_turn_based().then(|| tr!("controls-key-for-wait", key = name(PlayerControl::Wait))),
        ];
        Shortcut::hint(keys.into_iter().flatten().collect::<Vec<_>>().join(", "), who)
    };
    vec![hint_for(0, tr!("controls-does-player-1")), hint_for(1, tr!("controls-does-player-2"))]
}

fn watcher_shortcuts(
    current: &CurrentGame,
    phase: GamePhase,
    overlays: &Overlays,
    builds_walls: &TapsBuildWalls,
) -> Vec<Shortcut> {
    let is_paused = phase == GamePhase::Paused;
    let mut list = vec![
        Shortcut::key(K::Space, TogglePause)
            .or(GamepadButton::West)
            .named(tr!("controls-does-pause"))
            .button(tr!("controls-button-pause"))
            .lit_if(is_paused),
        Shortcut::key(K::Period, StepOneTick)
            .repeating()
            .named(tr!("controls-does-one-tick"))
            .button(tr!("controls-button-step")),
        Shortcut::key(K::BracketLeft, ChangeSpeed::Slower)
            .named(tr!("controls-does-slower"))
            .button(tr!("controls-button-slower")),
        Shortcut::key(K::BracketRight, ChangeSpeed::Faster)
            .named(tr!("controls-does-faster"))
            .button(tr!("controls-button-faster")),
    ];
    list.extend(match current.replay() {
        Some(_) => [
            Shortcut::new(arrow(Dir::Left), Seek::BySeconds(-SEEK_SECONDS))
                .repeating()
                .named(tr!("controls-does-rewind")),
            Shortcut::new(arrow(Dir::Right), Seek::BySeconds(SEEK_SECONDS))
                .repeating()
                .named(tr!("controls-does-forward")),
        ],
        None => [
            Shortcut::hint(tr!("controls-key-click"), tr!("controls-does-drop-treasure")),
            Shortcut::hint(tr!("controls-key-right-click"), tr!("controls-does-toggle-wall")),
        ],
    });
    if current.replay().is_some() {
        list.insert(
            1,
            Shortcut::key(K::Comma, Seek::OneTickBack)
                .repeating()
                .named(tr!("controls-does-tick-back"))
                .button(tr!("controls-button-tick-back")),
        );
    } else {
        list.push(Shortcut::click_only(ToggleWallTaps).button(tr!("controls-button-walls")).lit_if(builds_walls.0));
    }
    list.extend([
        Shortcut::key(K::Digit1, ToggleOverlay::Routes).named(tr!("controls-does-routes")).lit_if(overlays.routes),
        Shortcut::key(K::Digit2, ToggleOverlay::Footprints)
            .named(tr!("controls-does-footprints"))
            .lit_if(overlays.footprints),
        Shortcut::key(K::Digit3, ToggleOverlay::Analysed)
            .named(tr!("controls-does-analysed"))
            .button(tr!("controls-button-analysed"))
            .lit_if(overlays.analysed),
        Shortcut::key(K::Tab, SelectNextAgent).or(GamepadButton::North).named(tr!("controls-does-pick-agent")),
        Shortcut::key(K::KeyL, OpenSearchInLab).named(tr!("controls-does-lab")).button(tr!("controls-button-lab")),
        Shortcut::key(K::F3, ToggleTimings).named(tr!("controls-does-timings")),
    ]);
    list
}

fn aiming_shortcuts(preferences: &Preferences) -> Vec<Shortcut> {
    let (first, second) = (preferences.steering_name(1), preferences.steering_name(0));
    let wall_key = key_name(preferences.key(0, PlayerControl::Wall));
    vec![
        Shortcut::hint(tr!("controls-keys-or-mouse", first = first, second = second), tr!("controls-does-aim")),
        Shortcut::new(CONFIRM, AimOrRaiseWall(None))
            .shown(tr!("controls-key-or-click", key = wall_key), tr!("controls-does-raise-wall"))
            .button(tr!("controls-button-raise-wall")),
        Shortcut::new(CANCEL, CancelAiming)
            .shown("Esc", tr!("controls-does-cancel"))
            .button(tr!("controls-button-cancel")),
    ]
}

fn restart_shortcuts(current: &CurrentGame) -> Vec<Shortcut> {
    let retry = Shortcut::key(K::KeyR, Retry).named(tr!("controls-does-retry"));
    if current.replay().is_some() {
        vec![Shortcut::new([K::KeyR, K::Home], RestartReplay).named(tr!("controls-does-restart"))]
    } else if !current.may_change_board() {
        vec![retry]
    } else if current.game.config.dungeon().is_some() {
        vec![Shortcut::new([K::KeyR, K::KeyN], NewBoard).named(tr!("controls-does-new-map"))]
    } else {
        vec![retry, Shortcut::key(K::KeyN, NewBoard).named(tr!("controls-does-new-maze"))]
    }
}

fn view_shortcuts(camera: &BoardCamera, is_watched: bool) -> Vec<Shortcut> {
    let fit = Shortcut::key(K::KeyF, Zoom::Fit).named(tr!("controls-does-fit"));
    let follow = Shortcut::key(K::KeyC, ToggleFollow)
        .named(tr!("controls-does-follow"))
        .lit_if(camera.framing == Framing::Follow);
    vec![
        Shortcut::hint(tr!("controls-key-wheel-or-drag"), tr!("controls-does-zoom-pan")),
        if camera.framing == Framing::Fit { fit } else { fit.button(tr!("controls-button-fit")) },
        if is_watched || camera.framing == Framing::Free {
            follow.button(tr!("controls-button-follow"))
        } else {
            follow
        },
        Shortcut::key(K::KeyT, ToggleTheme).named(tr!("controls-does-theme")),
        #[cfg(sound)]
        Shortcut::key(K::KeyM, ToggleMute).named(tr!("controls-does-mute")),
    ]
}
