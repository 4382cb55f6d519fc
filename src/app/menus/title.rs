//! The title screen: Continue, and a page each for playing, watching, learning and making.

use bevy::prelude::*;

use super::{
    campaign::{Campaign, PlayCampaignLevel},
    title_items::{TitleItem, items_of},
};
use crate::{
    app::{
        platform::{IS_BROWSER, PickFiles},
        saves::{preferences::key_name, progress::Progress},
        screens::{FrameSet, Menu, OpenMenu, Quit, Screen},
        ui::{
            art::{self, sprite},
            bindings::CANCEL,
            buttons::OnPress,
            layout::{Layout, Reflow},
            menu::{MenuShape, dialog, menu_title, noted_menu_item},
            shortcuts::{Shortcut, Shortcuts},
            theme::{Role, ToggleTheme},
            timings::ToggleTimings,
            widgets::{BoxColours, boxed, centred, column, full_window, heading, icon, label, one_line, panel, row},
        },
    },
    language::tr,
    level::settings::Look,
};

/// The four pages, each with its name, what it is for, and its picture.
fn pages() -> [(Menu, &'static str, &'static str, usize); 4] {
    let picture = |look| sprite::character(look, sprite::IDLE);
    [
        (Menu::Play, tr!("menus-play"), tr!("menus-play-note"), picture(Look::Scout)),
        (Menu::Watch, tr!("menus-watch"), tr!("menus-watch-note"), picture(Look::Ghost)),
        (Menu::Learn, tr!("menus-learn"), tr!("menus-learn-note"), picture(Look::Owl)),
        (Menu::Make, tr!("menus-make"), tr!("menus-make-note"), picture(Look::Robot)),
    ]
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Home), spawn_home);
    for (page, ..) in pages() {
        app.add_systems(OnEnter(page), spawn_page);
    }
    let is_new_page = in_state(Screen::Title).and_then(state_changed::<Menu>);
    app.add_systems(Update, list_shortcuts.run_if(is_new_page).in_set(FrameSet::React));
}

fn last_item() -> (&'static str, KeyCode, OnPress) {
    if IS_BROWSER {
        (tr!("menus-open-file"), KeyCode::KeyO, PickFiles.into())
    } else {
        (tr!("menus-quit"), KeyCode::KeyQ, Quit.into())
    }
}

fn spawn_home(mut commands: Commands, campaign: Res<Campaign>, progress: Res<Progress>) -> Result {
    let next = campaign.next(&progress);
    let verb = if campaign.stars(&progress).0 > 0 { tr!("menus-continue") } else { tr!("menus-start") };
    let first = (
        tile(
            PlayCampaignLevel(next).into(),
            sprite::treasure(8),
            verb,
            format!("{}. {}", next + 1, campaign.level(next)?.shown_name()),
        ),
        Node { grid_column: GridPlacement::start_end(1, -1), ..tile_node() },
    );
    let tiles = pages().map(|(page, name, purpose, picture)| {
        (tile(OpenMenu(page).into(), picture, name, purpose.into()), tile_node())
    });
    let (last, _, on_last) = last_item();
    let minor = [(tr!("menus-settings"), OpenMenu(Menu::Settings).into()), (last, on_last)].map(minor_button);

    let menu = (
        MenuShape { columns: home_columns, column_width: Some(270.0) },
        Children::spawn((Spawn(first), SpawnIter(tiles.into_iter()), SpawnIter(minor.into_iter()))),
    );
    let motto = label(tr!("menus-motto"), 17.0, Role::Faint);
    commands.spawn((
        DespawnOnExit(Menu::Home),
        full_window(centred(column(6.0))),
        children![
            (ImageNode::new(art::LOGO), Reflow::new(fit_logo)),
            (panel(12.0), children![(motto, TextLayout::justify(Justify::Center)), menu]),
        ],
    ));
    Ok(())
}

fn home_columns(layout: &Layout) -> usize {
    if layout.is_short() && layout.size.x >= 740.0 { 4 } else { 2 }
}

fn tile_node() -> Node {
    boxed(row(8.0), 8.0, 8.0)
}

fn tile(on_press: OnPress, picture: usize, name: &'static str, note: String) -> impl Bundle {
    let words = (column(0.0), children![menu_title(name), one_line(note, 13.0, Role::Faint)]);
    let size = Reflow::new(|layout, node| {
        node.width = px(if layout.is_compact() { 32 } else { 48 });
        node.height = node.width;
    });
    (on_press, BoxColours::of_item(false), children![(icon(picture, 48.0), size), words])
}

fn minor_button((name, on_press): (&'static str, OnPress)) -> impl Bundle {
    let half_width =
        Reflow::new(|layout, node| node.grid_column = GridPlacement::span(home_columns(layout) as u16 / 2));
    let node = boxed(centred(Node { margin: UiRect::top(px(4)), ..default() }), 8.0, 3.0);
    (on_press, node, half_width, BoxColours::of_item(false), children![one_line(name, 16.0, Role::Text)])
}

fn fit_logo(layout: &Layout, node: &mut Node) {
    const SIZE: Vec2 = Vec2::new(624.0, 144.0);
    let room = Vec2::new(layout.size.x - 20.0, layout.size.y * 0.22);
    let size = SIZE * (room / SIZE).min_element().min(1.0);
    *node = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
}

fn spawn_page(mut commands: Commands, menu: Res<State<Menu>>, campaign: Res<Campaign>, progress: Res<Progress>) {
    let Some((page, name, ..)) = pages().into_iter().find(|(page, ..)| page == menu.get()) else { return };
    let button = |TitleItem { text, note, key, on_press }| {
        noted_menu_item(text, &note, &key.map(key_name).unwrap_or_default(), on_press)
    };
    let mut buttons: Vec<_> = items_of(page, &campaign, &progress).into_iter().map(button).collect();
    buttons.push(noted_menu_item(tr!("menus-back"), "", "Esc", OpenMenu(Menu::Home).into()));
    let shape = MenuShape {
        columns: |layout| if layout.is_short() && layout.size.x >= 740.0 { 2 } else { 1 },
        column_width: Some(470.0),
    };
    commands.spawn(dialog(
        page,
        children![heading(name, 48.0, Role::Accent), (shape, Children::spawn(SpawnIter(buttons.into_iter())))],
    ));
}

/// An item's letter works from the home page and all four pages, so that it is always one press away.
fn list_shortcuts(
    menu: Res<State<Menu>>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    shortcuts.0 = vec![Shortcut::key(KeyCode::KeyT, ToggleTheme), Shortcut::key(KeyCode::F3, ToggleTimings)];
    if **menu != Menu::Home {
        shortcuts.0.push(Shortcut::new(CANCEL, OpenMenu(menu.parent(Screen::Title))));
    }
    if **menu == Menu::Home || pages().iter().any(|(page, ..)| page == menu.get()) {
        let items = pages().into_iter().flat_map(|(page, ..)| items_of(page, &campaign, &progress));
        shortcuts.0.extend(items.filter_map(|item| Some(Shortcut::key(item.key?, item.on_press))));
        let (_, last_key, on_last) = last_item();
        shortcuts.0.extend([
            Shortcut::key(KeyCode::Space, PlayCampaignLevel(campaign.next(&progress))),
            Shortcut::key(KeyCode::KeyS, OpenMenu(Menu::Settings)),
            Shortcut::key(last_key, on_last),
        ]);
    }
}
