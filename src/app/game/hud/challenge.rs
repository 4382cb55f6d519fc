//! Offers the win that came in a link, to watch or to beat.

use bevy::prelude::*;

use crate::{
    app::{
        game::flow::{sharing::WinToBeat, watch_replay::WatchReplay},
        screens::{FrameSet, Menu, OpenMenu, Screen},
        ui::{
            menu::{dialog, menu_grid, menu_item},
            text::{describe_ticks, shorten},
            theme::Role,
            widgets::{heading, label},
        },
    },
    language::tr,
};

pub fn plugin(app: &mut App) {
    let has_arrived = in_state(Screen::Game).and_then(resource_exists_and_changed::<WinToBeat>);
    app.add_systems(Update, open_challenge.run_if(has_arrived).in_set(FrameSet::React));
    app.add_systems(OnEnter(Menu::Challenge), spawn_challenge);
}

fn open_challenge(mut commands: Commands) {
    commands.trigger(OpenMenu(Menu::Challenge));
}

fn spawn_challenge(mut commands: Commands, win: If<Res<WinToBeat>>) {
    let WinToBeat(replay) = &**win;
    let level = &replay.config.level;
    let (name, time) = (shorten(&crate::level::modes::shown_name(level), 40), describe_ticks(level, replay.ticks()));
    let story = tr!("hud-challenge-story", level = name, time = time);
    let choices = vec![
        menu_item(tr!("hud-challenge-accept"), "Enter", OpenMenu(Menu::Closed).into()),
        menu_item(tr!("hud-challenge-watch"), "", WatchReplay::SharedWin.into()),
    ];
    commands.spawn(dialog(
        Menu::Challenge,
        children![
            heading(tr!("hud-challenge-title"), 48.0, Role::Accent),
            label(story, 17.0, Role::Text),
            menu_grid(choices)
        ],
    ));
}
