//! The settings page, and the page on which keys are changed.

use bevy::prelude::*;
use strum::VariantArray;

use super::setting_rows::Setting;
use crate::app::{
    saves::preferences::{PlayerControl, Preferences, key_name},
    screens::{FrameSet, Menu, OpenMenu, Screen},
    ui::{
        key_queue::{KeyQueue, TakeKeys},
        layout::Layout,
        menu::{MenuShape, dialog, menu_item, menu_row, menu_title},
        theme::Role,
        widgets::{heading, label, one_line, set_text},
    },
};

const SETTINGS: [(&str, Setting); 7] = [
    ("Sounds", Setting::Volume),
    ("Music", Setting::Music),
    ("Full screen", Setting::FullScreen),
    ("Interface size", Setting::Scale),
    ("Theme", Setting::Theme),
    ("Colours", Setting::Colours),
    ("Motion", Setting::Motion),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().add_observer(start_rebinding).add_observer(reset_keys);
    app.add_systems(OnEnter(Menu::Settings), spawn_settings).add_systems(OnEnter(Menu::Keys), spawn_keys);
    app.add_systems(OnExit(Menu::Keys), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None);
    app.add_systems(PreUpdate, bind_next_key.in_set(TakeKeys));
    app.add_systems(Update, name_keys.run_if(in_state(Menu::Keys)).in_set(FrameSet::Draw));
}

fn spawn_settings(mut commands: Commands, screen: Res<State<Screen>>, layout: Res<Layout>) {
    let keys = layout.by_input(Some(menu_item("Keys", "", OpenMenu(Menu::Keys).into())), None);
    // With keys it is always one column, since left and right change a setting.
    let columns = |layout: &Layout| if layout.is_touch && layout.is_short() && !layout.is_narrow() { 2 } else { 1 };
    let rows = Children::spawn((
        SpawnIter(SETTINGS.into_iter().map(|(name, setting)| setting.row(name))),
        SpawnIter(keys.into_iter()),
        Spawn(menu_item("Back", "Esc", OpenMenu(Menu::Settings.parent(**screen)).into())),
    ));
    commands.spawn(dialog(
        Menu::Settings,
        children![heading("Settings", 48.0, Role::Accent), (MenuShape { columns, column_width: Some(440.0) }, rows)],
    ));
}

/// One control of one player. On a text, that text names its key.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
struct KeySlot {
    set: usize,
    control: PlayerControl,
}

/// The control that the next key is bound to.
#[derive(Resource, Debug, Default)]
struct Rebinding(Option<KeySlot>);

#[derive(Event, Clone, Copy, Debug)]
struct StartRebinding(KeySlot);

#[derive(Event, Clone, Copy, Debug)]
struct ResetKeys;

fn spawn_keys(mut commands: Commands) {
    let titles = ["PLAYER 1", "PLAYER 2"].into_iter().map(|title| one_line(title, 14.0, Role::Faint));
    let slots = PlayerControl::VARIANTS.iter().flat_map(|&control| [0, 1].map(|set| KeySlot { set, control }));
    let keys = slots.map(|slot| {
        let key = (slot, one_line("", 17.0, Role::Accent));
        (menu_row(StartRebinding(slot).into()), children![menu_title(&slot.control.to_string()), key])
    });
    let last =
        [menu_item("Reset all", "", ResetKeys.into()), menu_item("Back", "Esc", OpenMenu(Menu::Settings).into())];
    let rows = Children::spawn((SpawnIter(titles), SpawnIter(keys), SpawnIter(last.into_iter())));
    commands.spawn(dialog(
        Menu::Keys,
        children![
            heading("Keys", 36.0, Role::Accent),
            (MenuShape { columns: |_| 2, column_width: Some(290.0) }, rows),
            label("Playing alone, you can use both sets.", 15.0, Role::Faint),
        ],
    ));
}

/// Pressing the same row again gives up, which is how someone with only a gamepad gets out.
fn start_rebinding(start: On<StartRebinding>, mut rebinding: ResMut<Rebinding>) {
    rebinding.0 = (rebinding.0 != Some(start.0)).then_some(start.0);
}

fn reset_keys(_: On<ResetKeys>, mut preferences: ResMut<Preferences>) {
    preferences.reset_keys();
}

fn bind_next_key(
    (mut queue, mut keys): (ResMut<KeyQueue>, ResMut<ButtonInput<KeyCode>>),
    mut rebinding: ResMut<Rebinding>,
    mut preferences: ResMut<Preferences>,
) {
    if let Some(KeySlot { set, control }) = rebinding.0
        && let Some(key) = queue.take_pressed(&mut keys)
    {
        rebinding.0 = None;
        if !matches!(key, KeyCode::Escape | KeyCode::Unidentified(_)) {
            preferences.bind(set, control, key);
        }
    }
}

fn name_keys(preferences: Res<Preferences>, rebinding: Res<Rebinding>, mut names: Query<(&KeySlot, &mut Text)>) {
    for (&slot, mut text) in &mut names {
        let name = key_name(preferences.key(slot.set, slot.control));
        set_text(&mut text, if rebinding.0 == Some(slot) { "press a key…" } else { &name });
    }
}
