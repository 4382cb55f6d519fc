//! The settings page, and the page on which keys are changed.

use bevy::prelude::*;
use strum::VariantArray;

use super::Dial;
use crate::app::{
    Frame, Menu,
    input::Rebinding,
    saves::{Control, Preferences, key_name},
    theme::Role,
    ui::{
        Command,
        menu::{Focus, dialog, grid, menu_item, menu_row, menu_title},
        widgets::{heading, label, one_line, set_text},
    },
};

const DIALS: [(&str, Dial); 7] = [
    ("Sounds", Dial::Volume),
    ("Music", Dial::Music),
    ("Full screen", Dial::FullScreen),
    ("Interface size", Dial::Scale),
    ("Theme", Dial::Theme),
    ("Colours", Dial::Colours),
    ("Motion", Dial::Motion),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn_settings).add_systems(OnEnter(Menu::Keys), spawn_keys);
    app.add_systems(OnExit(Menu::Keys), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None);
    app.add_systems(Update, (obey, name_keys).chain().run_if(in_state(Menu::Keys)).in_set(Frame::React));
}

fn spawn_settings(mut commands: Commands) {
    let rows = (
        SpawnIter(DIALS.into_iter().map(|(name, dial)| dial.row(name))),
        Spawn(menu_item("Keys", "", Command::Open(Menu::Keys))),
        Spawn(menu_item("Back", "Esc", Command::Menu)),
    );
    let rows = (Focus { at: 0, columns: 1 }, grid(1), Children::spawn(rows));
    commands.spawn(dialog(Menu::Settings, children![heading("Settings", 48.0, Role::Accent), rows]));
}

/// On the text that names a control's key.
#[derive(Component, Debug)]
struct KeyName(usize, Control);

fn spawn_keys(mut commands: Commands) {
    let titles = ["PLAYER 1", "PLAYER 2"].into_iter().map(|title| one_line(title, 14.0, Role::Faint));
    let keys = Control::VARIANTS.iter().flat_map(|&control| [(0, control), (1, control)]).map(|(set, control)| {
        let name = (KeyName(set, control), one_line("", 17.0, Role::Accent));
        (menu_row(Command::Rebind(set, control), 290.0), children![menu_title(&control.to_string()), name])
    });
    let last = [menu_item("Reset all", "", Command::ResetKeys), menu_item("Back", "Esc", Command::Menu)];
    let rows = Children::spawn((SpawnIter(titles), SpawnIter(keys), SpawnIter(last.into_iter())));
    commands.spawn(dialog(
        Menu::Keys,
        children![
            heading("Keys", 36.0, Role::Accent),
            (Focus { at: 0, columns: 2 }, grid(2), rows),
            label("Playing alone, you can use both sets.", 15.0, Role::Faint),
        ],
    ));
}

fn obey(mut asked: MessageReader<Command>, mut preferences: ResMut<Preferences>, mut rebinding: ResMut<Rebinding>) {
    for &command in asked.read() {
        match command {
            Command::Rebind(set, control) => rebinding.0 = Some((set, control)),
            Command::ResetKeys => preferences.reset_keys(),
            _ => {}
        }
    }
}

fn name_keys(preferences: Res<Preferences>, rebinding: Res<Rebinding>, mut names: Query<(&KeyName, &mut Text)>) {
    for (&KeyName(set, control), mut text) in &mut names {
        let name = key_name(preferences.key(set, control));
        set_text(&mut text, if rebinding.0 == Some((set, control)) { "press a key…" } else { &name });
    }
}
