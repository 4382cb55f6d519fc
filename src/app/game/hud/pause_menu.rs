//! The pause menu, which also opens when the window loses the focus during a race.

use bevy::{prelude::*, window::WindowFocused};

use super::choices::{GameChoices, MenuChoice};
use crate::{
    app::{
        game::flow::{current::CurrentGame, phase::GamePhase},
        screens::{FrameSet, Menu, OpenMenu, Screen},
        ui::{
            menu::{MenuShape, dialog},
            theme::Role,
            widgets::heading,
        },
    },
    language::tr,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), spawn_pause_menu);
    app.add_systems(Update, pause_when_unfocused.run_if(in_state(Screen::Game)).in_set(FrameSet::React));
}

fn spawn_pause_menu(mut commands: Commands, game: GameChoices) {
    let mut choices = vec![MenuChoice::new(tr!("hud-resume"), "Esc", OpenMenu(Menu::Closed))];
    choices.extend(game.restarts());
    choices.push(MenuChoice::new(tr!("hud-settings"), "", OpenMenu(Menu::Settings)));
    commands.spawn(dialog(
        Menu::Pause,
        children![heading(tr!("hud-paused"), 48.0, Role::Accent), game.menu_with_exits(choices, MenuShape::LIST)],
    ));
}

fn pause_when_unfocused(
    mut changes: MessageReader<WindowFocused>,
    (current, phase, menu): (CurrentGame, Res<State<GamePhase>>, Res<State<Menu>>),
    mut has_focus: Local<bool>,
    mut commands: Commands,
) {
    let is_under_way = !matches!(**phase, GamePhase::Paused | GamePhase::Finished) && **menu == Menu::Closed;
    let is_racing = is_under_way && current.players() > 0 && !current.is_turn_based();
    for change in changes.read() {
        // Some desktops open a window with the news that it has no focus.
        let had_focus = std::mem::replace(&mut *has_focus, change.focused);
        if had_focus && !change.focused && is_racing {
            commands.trigger(OpenMenu(Menu::Pause));
        }
    }
}
