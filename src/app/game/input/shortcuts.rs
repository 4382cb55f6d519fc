//! The game screen's shortcuts, which depend on who is playing and under which rules.

use KeyCode as K;
use bevy::prelude::*;

use super::{
    aiming::{AimOrRaiseWall, CancelAiming},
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
        saves::preferences::{PlayerControl, Preferences, key_name},
        screens::{FrameSet, Menu, OpenMenu, Screen},
        ui::{
            bindings::{CANCEL, CONFIRM, arrow},
            shortcuts::{Shortcut, Shortcuts},
            theme::ToggleTheme,
            timings::ToggleTimings,
        },
        view::{
            camera::{BoardCamera, Framing, ToggleFollow, Zoom},
            options::{Overlays, SelectNextAgent, SelectedAgent, ToggleOverlay},
        },
    },
    grid::Dir,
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
        None => notice.tell("This agent has not searched yet. Tab picks another."),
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
        let back = Shortcut::new(CANCEL, OpenMenu(menu.parent(Screen::Game))).shown("Esc", "back");
        return shortcuts.0 = vec![Shortcut::key(K::KeyT, ToggleTheme), back];
    }
    if phase == GamePhase::Aiming {
        return shortcuts.0 = leave_gamepads_to_players(aiming_shortcuts(&preferences));
    }

    let is_watched = current.players() == 0;
    let has_result = current.live().is_some() && over.is_some_and(|over| !current.awaits_more_treasure(&over));
    let mut list = match current.players() {
        0 => watcher_shortcuts(&current, phase, &overlays, &builds_walls),
        1 => solo_shortcuts(&current, &preferences),
        _ => two_player_hints(&current, &preferences),
    };
    list.extend(tool_buttons(&current));
    if has_hints(&current, &brains) {
        let (does, button) = if hints.offers_to_go_back() { ("go back", "Back") } else { ("hint", "Hint") };
        list.push(Shortcut::key(K::KeyH, AskForHint).or(GamepadButton::Select).shown("H", does).button(button));
    }
    if current.is_turn_based() {
        list.push(Shortcut::click_only(ToggleLooking).button("Look").lit_if(only_look.0));
    }
    // In an open menu, Enter presses the focused button.
    if menu == Menu::Closed {
        list.extend(enter_shortcut(&current, &options, phase));
    }
    list.extend(restart_shortcuts(&current));
    // A player's bar stays short, but the view's keys work all the same.
    list.extend(view_shortcuts(&camera, is_watched).into_iter().map(|it| if is_watched { it } else { it.hidden() }));
    list.extend([
        Shortcut::new([K::Equal, K::NumpadAdd], Zoom::In).repeating(),
        Shortcut::new([K::Minus, K::NumpadSubtract], Zoom::Out).repeating(),
        Shortcut::key(K::Digit1, ToggleOverlay::Routes),
        Shortcut::key(K::F3, ToggleTimings),
        Shortcut::new(CANCEL, escape_action(menu, has_result)).shown("Esc", "menu").button("Menu"),
    ]);
    if *current.mode == GameMode::TestPlay && current.live().is_some() {
        list.push(Shortcut::key(K::F5, LeaveGame).shown("F5", "back to the editor").button("Edit"));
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
        Some(Shortcut::new(CONFIRM, StepOneTick).repeating().shown("Enter", "one tick"))
    } else if current.players() == 0 {
        Some(pause)
    } else {
        (!current.is_turn_based() || phase == GamePhase::Paused).then(|| pause.shown("Enter", "pause"))
    }
}

fn solo_shortcuts(current: &CurrentGame, preferences: &Preferences) -> Vec<Shortcut> {
    let name = |control| key_name(preferences.key(0, control));
    let settings = &current.game.level().settings;
    let steering = format!("{} / {}", preferences.steering_name(1), preferences.steering_name(0));

    let mut list = vec![Shortcut::hint(steering, "move"), Shortcut::hint("Click", "walk there")];
    if settings.walls.is_some() {
        list.push(
            Shortcut::click_only(AimOrRaiseWall(None)).shown(name(PlayerControl::Wall) + " / right click", "wall"),
        );
    }
    if settings.dungeon.is_some() {
        list.push(Shortcut::hint(name(PlayerControl::Bomb), "bomb"));
    }
    if current.is_turn_based() {
        // These keys are the player's controls as well, and are bound here for when a menu is open.
        let undo_keys = [0, 1].map(|set| preferences.key(set, PlayerControl::Undo));
        list.push(Shortcut::hint(name(PlayerControl::Wait), "wait"));
        list.push(Shortcut::new(undo_keys, Undo).shown(name(PlayerControl::Undo), "undo"));
        list.push(Shortcut::key(K::KeyY, Redo).or(GamepadButton::RightTrigger).repeating().shown("Y", "redo"));
    }
    list
}

/// What a touch screen has in place of the first player's keys.
fn tool_buttons(current: &CurrentGame) -> Vec<Shortcut> {
    let settings = &current.game.level().settings;
    let tools = [
        (settings.walls.is_some(), Shortcut::click_only(AimOrRaiseWall(None)).button("Wall")),
        (settings.dungeon.is_some(), Shortcut::click_only(MakeMove(Move::Bomb)).button("Bomb")),
        (current.is_turn_based(), Shortcut::click_only(MakeMove(Move::Wait)).button("Wait")),
        (current.can_undo(), Shortcut::click_only(Undo).button("Undo")),
        (current.can_undo(), Shortcut::click_only(Redo).button("Redo")),
    ];
    tools.into_iter().filter(|(is_used, _)| *is_used && current.players() > 0).map(|(_, button)| button).collect()
}

fn two_player_hints(current: &CurrentGame, preferences: &Preferences) -> Vec<Shortcut> {
    let settings = &current.game.level().settings;
    let tools = [
        (PlayerControl::Wall, settings.walls.is_some()),
        (PlayerControl::Bomb, settings.dungeon.is_some()),
        (PlayerControl::Wait, current.is_turn_based()),
    ];
    let hint_for = |set, who| {
        let mut keys = preferences.steering_name(set);
        for (tool, _) in tools.into_iter().filter(|(_, is_used)| *is_used) {
            keys += &format!(", {} {}", tool.to_string().to_lowercase(), key_name(preferences.key(set, tool)));
        }
        Shortcut::hint(keys, who)
    };
    vec![hint_for(0, "player 1"), hint_for(1, "player 2")]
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
            .shown("Space", "pause")
            .button("Pause")
            .lit_if(is_paused),
        Shortcut::key(K::Period, StepOneTick).repeating().shown(".", "one tick").button("Step"),
        Shortcut::key(K::BracketLeft, ChangeSpeed::Slower).shown("[", "slower").button("Slower"),
        Shortcut::key(K::BracketRight, ChangeSpeed::Faster).shown("]", "faster").button("Faster"),
    ];
    list.extend(match current.replay() {
        Some(_) => [
            Shortcut::new(arrow(Dir::Left), Seek::BySeconds(-SEEK_SECONDS)).repeating().shown("←", "back"),
            Shortcut::new(arrow(Dir::Right), Seek::BySeconds(SEEK_SECONDS)).repeating().shown("→", "forward"),
        ],
        None => [Shortcut::hint("Click", "drop treasure"), Shortcut::hint("Right click", "toggle wall")],
    });
    if current.replay().is_some() {
        list.insert(1, Shortcut::key(K::Comma, Seek::OneTickBack).repeating().shown(",", "tick back").button("Back"));
    } else {
        list.push(Shortcut::click_only(ToggleWallTaps).button("Walls").lit_if(builds_walls.0));
    }
    list.extend([
        Shortcut::key(K::Digit1, ToggleOverlay::Routes).shown("1", "routes").lit_if(overlays.routes),
        Shortcut::key(K::Digit2, ToggleOverlay::Footprints).shown("2", "footprints").lit_if(overlays.footprints),
        Shortcut::key(K::Digit3, ToggleOverlay::Analysed)
            .shown("3", "analysed")
            .button("Analysed")
            .lit_if(overlays.analysed),
        Shortcut::key(K::Tab, SelectNextAgent).or(GamepadButton::North).shown("Tab", "pick agent"),
        Shortcut::key(K::KeyL, OpenSearchInLab).shown("L", "its search in the lab").button("Lab"),
        Shortcut::key(K::F3, ToggleTimings).shown("F3", "timings"),
    ]);
    list
}

fn aiming_shortcuts(preferences: &Preferences) -> Vec<Shortcut> {
    let steering = format!("{} / {} / mouse", preferences.steering_name(1), preferences.steering_name(0));
    let wall_key = key_name(preferences.key(0, PlayerControl::Wall));
    vec![
        Shortcut::hint(steering, "aim"),
        Shortcut::new(CONFIRM, AimOrRaiseWall(None))
            .shown(wall_key + " / click", "raise the wall")
            .button("Raise the wall"),
        Shortcut::new(CANCEL, CancelAiming).shown("Esc", "cancel").button("Cancel"),
    ]
}

fn restart_shortcuts(current: &CurrentGame) -> Vec<Shortcut> {
    let retry = Shortcut::key(K::KeyR, Retry).shown("R", "retry");
    if current.replay().is_some() {
        vec![Shortcut::new([K::KeyR, K::Home], RestartReplay).shown("R", "restart")]
    } else if !current.may_change_board() {
        vec![retry]
    } else if current.game.config.dungeon().is_some() {
        vec![Shortcut::new([K::KeyR, K::KeyN], NewBoard).shown("R", "new map")]
    } else {
        vec![retry, Shortcut::key(K::KeyN, NewBoard).shown("N", "new maze")]
    }
}

fn view_shortcuts(camera: &BoardCamera, is_watched: bool) -> Vec<Shortcut> {
    let fit = Shortcut::key(K::KeyF, Zoom::Fit).shown("F", "fit");
    let follow = Shortcut::key(K::KeyC, ToggleFollow).shown("C", "follow").lit_if(camera.framing == Framing::Follow);
    vec![
        Shortcut::hint("Wheel / drag", "zoom, pan"),
        if camera.framing == Framing::Fit { fit } else { fit.button("Fit") },
        if is_watched || camera.framing == Framing::Free { follow.button("Follow") } else { follow },
        Shortcut::key(K::KeyT, ToggleTheme).shown("T", "theme"),
        #[cfg(sound)]
        Shortcut::key(K::KeyM, ToggleMute).shown("M", "mute"),
    ]
}
