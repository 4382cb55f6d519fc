//! The title screen's own menu.

use bevy::prelude::*;

use super::{
    browser::{BrowserList, OpenBrowser},
    campaign::{Campaign, PlayCampaignLevel},
};
use crate::{
    app::{
        platform::{IS_BROWSER, PickFiles, local_time},
        requests::{GameMode, OpenEditor, OpenGame, OpenLab},
        saves::{preferences::key_name, progress::Progress},
        screens::{FrameSet, Menu, OpenMenu, Quit, Screen},
        ui::{
            art,
            bindings::CANCEL,
            buttons::OnPress,
            layout::{Layout, Reflow},
            menu::{MenuShape, noted_menu_item},
            shortcuts::{Shortcut, Shortcuts},
            theme::{Role, ToggleTheme},
            timings::ToggleTimings,
            widgets::{centred, column, full_window, label, panel},
        },
    },
    level::{Level, catalog},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Home), spawn_title);
    let is_new_page = in_state(Screen::Title).and_then(state_changed::<Menu>);
    app.add_systems(Update, list_shortcuts.run_if(is_new_page).in_set(FrameSet::React));
}

struct TitleItem {
    text: &'static str,
    key: KeyCode,
    /// How far the player has got in it.
    note: Option<String>,
    on_press: OnPress,
}

fn title_items(campaign: &Campaign, progress: &Progress) -> Vec<TitleItem> {
    let item = |text, key, note, on_press| TitleItem { text, key, note, on_press };
    let watch = |name| OnPress::new(move |commands| commands.trigger(OpenGame::level(Level::builtin(name), 0)));
    let endless = OnPress::new(|commands| commands.trigger(OpenGame::endless(1)));
    let daily = OnPress::new(|commands| commands.trigger(OpenGame::daily(local_time().date())));

    let ((stars, most_stars), next) = (campaign.stars(progress), campaign.next(progress));
    let next_note = (stars > 0).then(|| format!("level {}", next + 1));
    let stars_note = (stars > 0).then(|| format!("★ {stars}/{most_stars}"));
    let endless_note = (progress.endless > 0).then(|| format!("best {}", progress.endless));
    let daily_note = (progress.stars(&GameMode::daily_id(local_time().date())) > 0).then(|| "✓".into());
    let mut items = vec![
        item("Play", KeyCode::Space, next_note, PlayCampaignLevel(next).into()),
        item("Campaign", KeyCode::KeyC, stars_note, OpenMenu(Menu::Campaign).into()),
        item("Endless", KeyCode::KeyN, endless_note, endless),
        item("Daily maze", KeyCode::KeyY, daily_note, daily),
        item("Custom game", KeyCode::KeyG, None, OpenMenu(Menu::Custom).into()),
        item("Dungeon", KeyCode::KeyD, None, OpenMenu(Menu::Dungeon).into()),
        item("Watch", KeyCode::KeyW, None, watch(catalog::DEFAULT_WATCH_LEVEL)),
        item("Swarm", KeyCode::KeyX, None, watch("swarm")),
        item("Levels", KeyCode::KeyV, None, OpenBrowser(BrowserList::Levels).into()),
        item("Replays", KeyCode::KeyR, None, OpenBrowser(BrowserList::Replays).into()),
        item("Lab", KeyCode::KeyL, None, OpenLab::Playground.into()),
        item("Editor", KeyCode::KeyE, None, OpenEditor::default().into()),
        item("Settings", KeyCode::KeyS, None, OpenMenu(Menu::Settings).into()),
    ];
    items.push(if IS_BROWSER {
        item("Open a file", KeyCode::KeyO, None, PickFiles.into())
    } else {
        item("Quit", KeyCode::KeyQ, None, Quit.into())
    });
    items
}

fn spawn_title(mut commands: Commands, campaign: Res<Campaign>, progress: Res<Progress>) {
    let button = |TitleItem { text, key, note, on_press }| {
        noted_menu_item(text, &note.unwrap_or_default(), &key_name(key), on_press)
    };
    let buttons: Vec<_> = title_items(&campaign, &progress).into_iter().map(button).collect();
    let columns = |layout: &Layout| if layout.is_short() { (layout.size.x as usize / 180).clamp(2, 4) } else { 2 };
    let menu = (MenuShape { columns, column_width: Some(290.0) }, Children::spawn(SpawnIter(buttons.into_iter())));
    let motto = label("Your rivals never take a wrong turn. Outwit them.", 17.0, Role::Faint);
    commands.spawn((
        DespawnOnExit(Menu::Home),
        full_window(centred(column(6.0))),
        children![
            (ImageNode::new(art::LOGO), Reflow::new(fit_logo)),
            (panel(12.0), children![(motto, TextLayout::justify(Justify::Center)), menu]),
        ],
    ));
}

fn fit_logo(layout: &Layout, node: &mut Node) {
    const SIZE: Vec2 = Vec2::new(624.0, 144.0);
    let room = Vec2::new(layout.size.x - 20.0, layout.size.y * 0.22);
    let size = SIZE * (room / SIZE).min_element().min(1.0);
    *node = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
}

fn list_shortcuts(
    menu: Res<State<Menu>>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    shortcuts.0 = vec![Shortcut::key(KeyCode::KeyT, ToggleTheme), Shortcut::key(KeyCode::F3, ToggleTimings)];
    if **menu == Menu::Home {
        let items = title_items(&campaign, &progress);
        shortcuts.0.extend(items.into_iter().map(|item| Shortcut::key(item.key, item.on_press)));
    } else {
        shortcuts.0.push(Shortcut::new(CANCEL, OpenMenu(menu.parent(Screen::Title))));
    }
}
