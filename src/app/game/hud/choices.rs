//! The buttons that the pause menu and the result screen have in common.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        game::flow::{
            current::CurrentGame,
            daily::ShareDailyResult,
            leave::{LeaveGame, ReturnScreen},
            seek::RestartReplay,
            sharing::{DownloadReplay, ShareGame, WinToBeat, is_shareable_win},
            start::{NewBoard, Retry},
            watch_replay::{SuspendedGame, WatchReplay},
        },
        platform::IS_BROWSER,
        requests::GameMode,
        screens::Screen,
        ui::{
            buttons::OnPress,
            menu::{MenuShape, menu_item, two_line_menu_item},
        },
    },
    language::tr,
    sim::GameOver,
};

pub struct MenuChoice {
    text: String,
    note: Option<&'static str>,
    /// The key that also presses it.
    key: String,
    on_press: OnPress,
}

impl MenuChoice {
    pub fn new(text: impl ToString, key: &str, on_press: impl Into<OnPress>) -> Self {
        Self { text: text.to_string(), note: None, key: key.into(), on_press: on_press.into() }
    }

    pub fn with_note(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }
}

#[derive(SystemParam)]
pub struct GameChoices<'w> {
    pub current: CurrentGame<'w>,
    return_screen: Res<'w, ReturnScreen>,
    suspended: Option<Res<'w, SuspendedGame>>,
    over: Option<Res<'w, GameOver>>,
    pub win_to_beat: Option<Res<'w, WinToBeat>>,
}

impl GameChoices<'_> {
    /// The ways to start again.
    pub fn restarts(&self) -> Vec<MenuChoice> {
        if self.current.replay().is_some() {
            vec![MenuChoice::new(tr!("hud-restart"), "R", RestartReplay)]
        } else if let GameMode::Endless(_) = *self.current.mode {
            vec![MenuChoice::new(tr!("hud-new-run"), "R", Retry)]
        } else if !self.current.may_change_board() {
            vec![MenuChoice::new(tr!("hud-retry"), "R", Retry)]
        } else if self.current.game.config.dungeon().is_some() {
            vec![MenuChoice::new(tr!("hud-new-map"), "R", NewBoard), MenuChoice::new(tr!("hud-same-map"), "", Retry)]
        } else {
            vec![MenuChoice::new(tr!("hud-retry"), "R", Retry), MenuChoice::new(tr!("hud-new-maze"), "N", NewBoard)]
        }
    }

    /// A menu of `choices`, and then the ways out of the game.
    pub fn menu_with_exits(&self, mut choices: Vec<MenuChoice>, shape: MenuShape) -> impl Bundle + use<> {
        if self.current.live().is_some() {
            choices.push(MenuChoice::new(tr!("hud-watch-replay"), "", WatchReplay::Own));
            if self.win_to_beat.is_some() {
                choices.push(MenuChoice::new(tr!("hud-watch-win-to-beat"), "", WatchReplay::SharedWin));
            }
            if IS_BROWSER && self.over.is_some() {
                choices.push(MenuChoice::new(tr!("hud-download-replay"), "", DownloadReplay));
            }
            let has_won = is_shareable_win(&self.current, self.over.as_deref());
            choices.push(match (*self.current.mode, has_won) {
                (GameMode::Daily(_), _) => MenuChoice::new(tr!("hud-share-day"), "", ShareDailyResult),
                (_, true) => MenuChoice::new(tr!("hud-share-win"), "", ShareGame),
                (_, false) => MenuChoice::new(tr!("hud-share-level"), "", ShareGame),
            });
        }
        let leave = match self.return_screen.0 {
            _ if self.suspended.is_some() => tr!("hud-back-to-game"),
            Screen::Editor => tr!("hud-back-to-editor"),
            Screen::Lab => tr!("hud-back-to-lesson"),
            Screen::Browser => tr!("hud-back-to-list"),
            _ => tr!("hud-back-to-menu"),
        };
        choices.push(MenuChoice::new(leave, "", LeaveGame));
        let spawn_items = |menu: &mut ChildSpawner| {
            for MenuChoice { text, note, key, on_press } in choices {
                match note {
                    Some(note) => menu.spawn(two_line_menu_item(&text, note, on_press)),
                    None => menu.spawn(menu_item(&text, &key, on_press)),
                };
            }
        };
        (shape, Children::spawn(SpawnWith(spawn_items)))
    }
}
