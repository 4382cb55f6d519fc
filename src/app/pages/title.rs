//! The title screen's own menu.

use bevy::prelude::*;

use super::campaign::Campaign;
use crate::{
    app::{
        Frame, Menu, Screen, art, browser,
        game::{Occasion, Session},
        go,
        saves::{Progress, key_name},
        theme::Role,
        ui::{
            Binding, Command, Keymap,
            menu::{menu, menu_item},
            widgets::{centred, column, label, panel, screen},
        },
    },
    host::{Launch, Match, Staging, usual_seed},
    level::{Level, catalog},
};

const ITEMS: [(&str, KeyCode, Command); 14] = [
    ("Play", KeyCode::Space, Command::Continue),
    ("Campaign", KeyCode::KeyC, Command::Open(Menu::Campaign)),
    ("Endless", KeyCode::KeyN, Command::Endless),
    ("Daily maze", KeyCode::KeyY, Command::Daily),
    ("Custom game", KeyCode::KeyG, Command::Open(Menu::Custom)),
    ("Dungeon", KeyCode::KeyD, Command::Open(Menu::Dungeon)),
    ("Watch", KeyCode::KeyW, Command::Start(0)),
    ("Swarm", KeyCode::KeyX, Command::Swarm),
    ("Levels", KeyCode::KeyV, Command::Levels),
    ("Replays", KeyCode::KeyR, Command::Replays),
    ("Lab", KeyCode::KeyL, Command::Lab),
    ("Editor", KeyCode::KeyE, Command::Edit),
    ("Settings", KeyCode::KeyS, Command::Open(Menu::Settings)),
    ("Quit", KeyCode::KeyQ, Command::Quit),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Home), spawn_title);
    app.add_systems(Update, (bind_keys, obey).run_if(in_state(Screen::Title)).in_set(Frame::React));
}

fn spawn_title(mut commands: Commands, progress: Res<Progress>, campaign: Res<Campaign>) {
    let (stars, most) = campaign.stars(&progress);
    let has_daily = Occasion::today().id().is_some_and(|id| progress.stars(&id) > 0);
    let item = |(text, key, command): (&str, KeyCode, Command)| {
        let note = match command {
            Command::Continue if stars > 0 => format!("level {}  ·  ", campaign.next(&progress) + 1),
            Command::Open(Menu::Campaign) if stars > 0 => format!("★ {stars}/{most}  ·  "),
            Command::Endless if progress.endless > 0 => format!("best {}  ·  ", progress.endless),
            Command::Daily if has_daily => "✓  ·  ".into(),
            _ => String::new(),
        };
        menu_item(text, &(note + &key_name(key)), command)
    };
    commands.spawn((
        DespawnOnExit(Menu::Home),
        screen(centred(column(10.0))),
        children![
            (ImageNode::new(art::LOGO), Node { width: px(624), height: px(144), flex_shrink: 0.0, ..default() }),
            (
                panel(centred(column(12.0))),
                children![
                    label("Your rivals never take a wrong turn. Outwit them.", 17.0, Role::Faint),
                    menu(2, ITEMS.map(item).into()),
                ],
            ),
        ],
    ));
}

fn bind_keys(menu: Res<State<Menu>>, mut keymap: ResMut<Keymap>) {
    let own = ITEMS.iter().filter(|_| **menu == Menu::Home).map(|&(_, key, command)| (key, command));
    let always = [(KeyCode::KeyT, Command::Theme), (KeyCode::Escape, Command::Menu), (KeyCode::F3, Command::Meter)];
    keymap.bindings = own.chain(always).map(|(key, command)| Binding::new(&[key], command)).collect();
}

fn obey(mut asked: MessageReader<Command>, mut commands: Commands) {
    let watch = |name| {
        let level = Level::builtin(name);
        let seed = usual_seed(&level);
        Launch::Game(Match::new(level, seed, 0).into(), Staging::default())
    };
    for &command in asked.read() {
        commands.queue(move |world: &mut World| match command {
            Command::Start(_) => go(world, watch(catalog::SHOW_LEVEL)),
            Command::Swarm => go(world, watch("swarm")),
            Command::Endless => Session::endless(1).open(world),
            Command::Daily => Session::daily().open(world),
            Command::Lab => go(world, Launch::Lab(None)),
            Command::Edit => go(world, Launch::Editor(None, None)),
            Command::Levels | Command::Replays => browser::open(world, command == Command::Replays),
            _ => {}
        });
    }
}
