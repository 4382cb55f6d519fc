//! The buttons that the pause menu and the result screen have in common.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::{
    game::flow::{
        current::CurrentGame,
        leave::{LeaveGame, ReturnScreen},
        seek::RestartReplay,
        start::{NewBoard, Retry},
        watch_replay::{SuspendedGame, WatchReplay},
    },
    requests::GameMode,
    screens::Screen,
    ui::{
        buttons::OnPress,
        menu::{menu_grid, menu_item},
    },
};

pub struct MenuChoice {
    text: &'static str,
    /// The key that also presses it.
    key: String,
    on_press: OnPress,
}

impl MenuChoice {
    pub fn new(text: &'static str, key: &str, on_press: impl Into<OnPress>) -> Self {
        Self { text, key: key.into(), on_press: on_press.into() }
    }
}

#[derive(SystemParam)]
pub struct GameChoices<'w> {
    pub current: CurrentGame<'w>,
    return_screen: Res<'w, ReturnScreen>,
    suspended: Option<Res<'w, SuspendedGame>>,
}

impl GameChoices<'_> {
    /// The ways to start again.
    pub fn restarts(&self) -> Vec<MenuChoice> {
        if self.current.replay().is_some() {
            vec![MenuChoice::new("Restart", "R", RestartReplay)]
        } else if let GameMode::Endless { .. } = *self.current.mode {
            vec![MenuChoice::new("New run", "R", Retry)]
        } else if !self.current.may_change_board() {
            vec![MenuChoice::new("Retry", "R", Retry)]
        } else if self.current.game.config.dungeon().is_some() {
            vec![MenuChoice::new("New map", "R", NewBoard), MenuChoice::new("Same map again", "", Retry)]
        } else {
            vec![MenuChoice::new("Retry", "R", Retry), MenuChoice::new("New maze", "N", NewBoard)]
        }
    }

    /// A menu of `choices`, and then the ways out of the game.
    pub fn menu_with_exits(&self, mut choices: Vec<MenuChoice>, leave_key: &str) -> impl Bundle + use<> {
        if self.current.live().is_some() {
            choices.push(MenuChoice::new("Watch the replay", "", WatchReplay));
        }
        let leave = match self.return_screen.0 {
            _ if self.suspended.is_some() => "Back to the game",
            Screen::Editor => "Back to the editor",
            Screen::Browser => "Back to the list",
            _ => "Back to the menu",
        };
        choices.push(MenuChoice::new(leave, leave_key, LeaveGame));
        menu_grid(1, choices.into_iter().map(|choice| menu_item(choice.text, &choice.key, choice.on_press)).collect())
    }
}
