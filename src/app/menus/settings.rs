//! The settings page, and the page on which keys are changed.

use bevy::prelude::*;
use strum::VariantArray;

use super::setting_rows::Setting;
use crate::{
    app::{
        saves::preferences::{PlayerControl, Preferences, key_name},
        screens::{FrameSet, Menu, OpenMenu, Screen},
        ui::{
            key_queue::{KeyQueue, TakeKeys},
            layout::Layout,
            menu::{MenuShape, dialog, menu_item, menu_row, menu_title},
            theme::Role,
            widgets::{heading, label, one_line, set_text},
        },
    },
    language::tr,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().add_observer(start_rebinding).add_observer(reset_keys);
    app.add_systems(OnEnter(Menu::Settings), spawn_settings).add_systems(OnEnter(Menu::Keys), spawn_keys);
    app.add_systems(OnExit(Menu::Keys), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None);
    app.add_systems(PreUpdate, bind_next_key.in_set(TakeKeys));
    app.add_systems(Update, name_keys.run_if(in_state(Menu::Keys)).in_set(FrameSet::Draw));
}

fn spawn_settings(mut commands: Commands, screen: Res<State<Screen>>, layout: Res<Layout>) {
    let settings = [
        Setting::Language.row(tr!("settings-language")),
        Setting::Volume.row(tr!("settings-sounds")),
        Setting::Music.row(tr!("settings-music")),
        Setting::FullScreen.row(tr!("settings-full-screen")),
        Setting::Scale.row(tr!("settings-scale")),
        Setting::Theme.row(tr!("settings-theme")),
        Setting::Colours.row(tr!("settings-colours")),
        Setting::Motion.row(tr!("settings-motion")),
    ];
    let keys = layout.by_input(Some(menu_item(tr!("settings-keys"), "", OpenMenu(Menu::Keys).into())), None);
    // With keys it is always one column, since left and right change a setting.
    let columns = |layout: &Layout| if layout.is_touch && layout.is_short() && !layout.is_narrow() { 2 } else { 1 };
    let rows = Children::spawn((
        SpawnIter(settings.into_iter()),
        SpawnIter(keys.into_iter()),
        Spawn(menu_item(tr!("settings-back"), "Esc", OpenMenu(Menu::Settings.parent(**screen)).into())),
    ));
    commands.spawn(dialog(
        Menu::Settings,
        children![
            heading(tr!("settings-title"), 48.0, Role::Accent),
            (MenuShape { columns, column_width: Some(440.0) }, rows)
        ],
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
    let titles = [tr!("settings-player-1"), tr!("settings-player-2")]
        .into_iter()
        .map(|title| one_line(title, 14.0, Role::Faint));
    let slots = PlayerControl::VARIANTS.iter().flat_map(|&control| [0, 1].map(|set| KeySlot { set, control }));
    let keys = slots.map(|slot| {
        let key = (slot, label("", 17.0, Role::Accent), TextLayout::justify(Justify::Right));
        (menu_row(StartRebinding(slot).into()), children![menu_title(slot.control.shown_name()), key])
    });
    let last = [
        menu_item(tr!("settings-reset-keys"), "", ResetKeys.into()),
        menu_item(tr!("settings-back"), "Esc", OpenMenu(Menu::Settings).into()),
    ];
    let rows = Children::spawn((SpawnIter(titles), SpawnIter(keys), SpawnIter(last.into_iter())));
    commands.spawn(dialog(
        Menu::Keys,
        children![
            heading(tr!("settings-keys"), 36.0, Role::Accent),
            (MenuShape { columns: |_| 2, column_width: Some(290.0) }, rows),
            label(tr!("settings-both-sets"), 15.0, Role::Faint),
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
        set_text(&mut text, if rebinding.0 == Some(slot) { tr!("settings-press-a-key") } else { &name });
    }
}
