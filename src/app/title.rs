//! The title screen, with a hunt running behind its menu.

use bevy::prelude::*;

use super::{
    Frame, Screen, art, browser,
    game::Session,
    go,
    lens::{Framing, Stage},
    theme::Role,
    ui::{
        Binding, Command, Focus, Keymap, menu_item,
        widgets::{Paint, centred, column, label, panel, screen},
    },
};
use crate::{
    host::{Launch, Match, Staging, random_seed},
    level::{Level, catalog},
};

const BACKDROP: &str = "
format = 1
pace = 5
generator = { algorithm = 'rooms', size = '29x18', mud = 7 }
spawn = { keep = 9, values = [1, 1, 2, 4, 8] }
agents = [{}, {}, {}, {}, {}, {}]
";

const ITEMS: [(&str, &str, KeyCode, Command); 9] = [
    ("Play", "Enter", KeyCode::Space, Command::Start(1)),
    ("Two players", "2", KeyCode::Digit2, Command::Start(2)),
    ("Dungeon", "D", KeyCode::KeyD, Command::Dungeon),
    ("Watch", "W", KeyCode::KeyW, Command::Start(0)),
    ("Levels", "V", KeyCode::KeyV, Command::Levels),
    ("Lab", "L", KeyCode::KeyL, Command::Lab),
    ("Editor", "E", KeyCode::KeyE, Command::Edit),
    ("Replays", "R", KeyCode::KeyR, Command::Replays),
    ("Quit", "Q", KeyCode::KeyQ, Command::Quit),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_title);
    app.add_systems(Update, obey.run_if(in_state(Screen::Title)).in_set(Frame::React));
}

fn spawn_title(mut commands: Commands, mut keymap: ResMut<Keymap>) {
    let keys = ITEMS.map(|(_, _, key, command)| Binding::new(&[key], command));
    keymap.bindings = [&keys[..], &[Binding::new(&[KeyCode::KeyT], Command::Theme)]].concat();
    commands.queue(|world: &mut World| {
        let level = Level::from_toml(BACKDROP).expect("the backdrop is a sound level");
        Session::backdrop(level, Framing::Cover).start(world);
    });
    let items = ITEMS.map(|(text, key, _, command)| menu_item(text, key, command));
    commands.spawn((
        DespawnOnExit(Screen::Title),
        Stage,
        screen(centred(column(14.0))),
        children![
            (ImageNode::new(art::LOGO), Node { width: px(624), height: px(144), flex_shrink: 0.0, ..default() }),
            (
                panel(centred(column(12.0))),
                children![
                    label("Race agents that never take a wrong turn", 16.0, Role::Faint),
                    (Focus::default(), column(4.0), Children::spawn(SpawnIter(items.into_iter()))),
                    (
                        Button,
                        Command::Theme,
                        Paint(Role::Panel, Role::Panel),
                        children![label("T  dark or light", 14.0, Role::Faint)]
                    ),
                ],
            ),
        ],
    ));
}

fn obey(mut asked: MessageReader<Command>, mut commands: Commands) {
    let game =
        |name, people| Launch::Game(Match::new(Level::builtin(name), random_seed(), people).into(), Staging::default());
    for &command in asked.read() {
        let launch = match command {
            Command::Start(0) => game(catalog::SHOW_LEVEL, 0),
            Command::Start(people) => game(catalog::FIRST_LEVEL, people),
            Command::Dungeon => game("dungeon", 1),
            Command::Lab => Launch::Lab(None),
            Command::Edit => Launch::Editor(None, None),
            Command::Levels | Command::Replays => {
                commands.queue(move |world: &mut World| browser::open(world, command == Command::Replays));
                continue;
            }
            _ => continue,
        };
        commands.queue(|world: &mut World| go(world, launch));
    }
}
