//! The level browser and the list of replays: rows with thumbnails, beside a live preview.

mod rows;

use bevy::{input::mouse::AccumulatedMouseScroll, prelude::*};

use self::rows::{BrowserRow, RowContent};
use super::{list_and_preview, page_header};
use crate::{
    app::{
        notice::Notice,
        platform::{DataFolder, FileOpened, IS_BROWSER},
        requests::{GameSource, OpenEditor, OpenGame, OpenImport, OpenLab, PreviewStyle, Share, ShowPreview},
        saves::preferences::key_name,
        screens::{FrameSet, Screen, ShowScreen},
        ui::{
            bindings::{CANCEL, CONFIRM, arrow},
            buttons::OnPress,
            key_bar::key_bar,
            layout::Reflow,
            scroll::{PIXELS_PER_NOTCH, scroll_distance},
            shortcuts::{Shortcut, Shortcuts},
            text::shorten,
            theme::{Role, ToggleTheme},
            touch::Gestures,
            widgets::{BoxColours, boxed, centred, column, full_window, heading, key_label, label, one_line, row},
        },
        view::board::BoardPainter,
    },
    files,
    grid::Dir,
    host::random_seed,
    language::tr,
    level::{self, lesson::Lesson, origin::LevelOrigin},
    replay,
    sim::setup::clear_game,
};

const ROW_HEIGHT: f32 = 58.0;
/// Larger boards take too long to start for a preview while scrolling.
const MAX_PREVIEWED: usize = 300_000;

/// The rows that Page Up and Page Down move by.
const PAGE: isize = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Browser>().add_systems(OnEnter(Screen::Browser), (spawn_browser, list_shortcuts));
    app.add_observer(open_browser).add_observer(select_row).add_observer(open_selected);
    app.add_observer(open_file);
    let systems = (scroll_rows, show_selection).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Browser)).in_set(FrameSet::React));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BrowserList {
    #[default]
    Levels,
    Replays,
}

impl BrowserList {
    fn title(self) -> &'static str {
        match self {
            Self::Levels => tr!("menus-levels"),
            Self::Replays => tr!("menus-replays"),
        }
    }

    /// What can be done with a row, each with its key. The first is what Enter does.
    fn actions(self) -> Vec<(&'static str, KeyCode, OpenSelected)> {
        let mut actions = match self {
            Self::Replays => vec![(tr!("menus-browser-watch"), KeyCode::Enter, OpenSelected::Game { players: 0 })],
            Self::Levels => vec![
                (tr!("menus-browser-play"), KeyCode::Enter, OpenSelected::Game { players: 1 }),
                (tr!("menus-browser-two-players"), KeyCode::Digit2, OpenSelected::Game { players: 2 }),
                (tr!("menus-browser-watch"), KeyCode::KeyW, OpenSelected::Game { players: 0 }),
                (tr!("menus-browser-lab"), KeyCode::KeyL, OpenSelected::InLab),
                (tr!("menus-browser-edit"), KeyCode::KeyE, OpenSelected::InEditor),
                (tr!("menus-browser-share"), KeyCode::KeyS, OpenSelected::AsLink),
                (tr!("menus-browser-legend"), KeyCode::KeyI, OpenSelected::InImport),
            ],
        };
        if IS_BROWSER {
            actions.push((tr!("menus-browser-download"), KeyCode::KeyD, OpenSelected::AsDownload));
        }
        actions
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub struct OpenBrowser(pub BrowserList);

#[derive(Event, Clone, Copy, Debug)]
enum SelectRow {
    At(usize),
    By(isize),
    /// The list moves with the selection, as it does under a finger.
    Dragged(isize),
}

#[derive(Event, Clone, Copy, Debug)]
enum OpenSelected {
    Game { players: u8 },
    InLab,
    InEditor,
    InImport,
    AsLink,
    AsDownload,
}

#[derive(Resource, Debug, Default)]
struct Browser {
    list: BrowserList,
    rows: Vec<BrowserRow>,
    selected: usize,
    /// The first row on screen.
    top: usize,
    /// The files that were dropped on the window, which stay listed until the game closes.
    dropped: Vec<std::path::PathBuf>,
    /// The selected row and the number of rows that were last drawn.
    drawn: Option<(usize, usize)>,
}

#[derive(Component, Debug)]
struct RowList;

#[derive(Component, Debug)]
struct BrowserCaption;

fn open_browser(open: On<OpenBrowser>, mut browser: ResMut<Browser>, mut commands: Commands) {
    browser.list = open.0;
    browser.selected = 0;
    browser.top = 0;
    commands.trigger(ShowScreen(Screen::Browser));
}

fn open_file(
    opened: On<FileOpened>,
    screen: Res<State<Screen>>,
    (mut browser, mut notice): (ResMut<Browser>, ResMut<Notice>),
    mut commands: Commands,
) {
    let path = &opened.0;
    if Lesson::is_lesson_file(path) {
        return match Lesson::read(&LevelOrigin::of_file(path)) {
            Ok((lesson, _)) => commands.trigger(OpenLab::Lesson(lesson.into())),
            Err(error) => notice.warn(error.brief()),
        };
    }
    browser.dropped.retain(|known| known != path);
    browser.dropped.insert(0, path.clone());
    let list = if replay::is_replay_file(path) { BrowserList::Replays } else { BrowserList::Levels };
    match (**screen, list) {
        (Screen::Blank | Screen::Title | Screen::Browser | Screen::Import, _) => {
            let origin = LevelOrigin::of_file(path);
            if list == BrowserList::Levels && level::needs_legend(&origin) {
                commands.trigger(OpenImport(origin));
            } else {
                commands.trigger(OpenBrowser(list));
            }
        }
        // The editor opens it.
        (Screen::Editor, BrowserList::Levels) => {}
        (_, BrowserList::Levels) => notice.tell(tr!("menus-browser-listed-level", name = files::stem(path))),
        (_, BrowserList::Replays) => notice.tell(tr!("menus-browser-listed-replay", name = files::stem(path))),
    }
}

fn list_shortcuts(browser: Res<Browser>, mut shortcuts: ResMut<Shortcuts>) {
    shortcuts.0 = vec![
        Shortcut::new(arrow(Dir::Up), SelectRow::By(-1)).repeating().shown("↑", tr!("menus-browser-key-up")),
        Shortcut::new(arrow(Dir::Down), SelectRow::By(1)).repeating().shown("↓", tr!("menus-browser-key-down")),
        Shortcut::key(KeyCode::PageUp, SelectRow::By(-PAGE)).repeating(),
        Shortcut::key(KeyCode::PageDown, SelectRow::By(PAGE)).repeating(),
        Shortcut::key(KeyCode::KeyT, ToggleTheme).named(tr!("menus-browser-key-theme")),
        Shortcut::new(CANCEL, ShowScreen(Screen::Title)).shown("Esc", tr!("menus-browser-key-back")),
    ];
    for (_, key, action) in browser.list.actions() {
        shortcuts.0.push(if key == KeyCode::Enter {
            Shortcut::new(CONFIRM, action)
        } else {
            Shortcut::key(key, action)
        });
    }
}

fn spawn_browser(mut commands: Commands, mut browser: ResMut<Browser>, folder: Res<DataFolder>) {
    browser.rows = match browser.list {
        BrowserList::Levels => rows::levels(&browser.dropped),
        BrowserList::Replays => rows::replays(&folder.replays(), &browser.dropped),
    };
    browser.selected = browser.selected.min(browser.rows.len().saturating_sub(1));
    browser.drawn = None;

    let body = list_and_preview(380.0, RowList, BrowserCaption);
    let has_keys = Reflow::shown_if(|layout| !layout.is_touch && !layout.is_compact());
    commands.spawn((
        DespawnOnExit(Screen::Browser),
        full_window(column(0.0)),
        children![body, (column(0.0), has_keys, children![key_bar()])],
    ));
}

/// A trackpad sends a little in every frame, so it adds up until it comes to a row.
fn scroll_rows(
    (scroll, gestures): (Res<AccumulatedMouseScroll>, Res<Gestures>),
    mut distance: Local<f32>,
    mut commands: Commands,
) {
    *distance += scroll_distance(&scroll, &gestures);
    let rows = (*distance / PIXELS_PER_NOTCH).trunc();
    if rows != 0.0 {
        *distance -= rows * PIXELS_PER_NOTCH;
        commands.trigger(if gestures.0.is_empty() {
            SelectRow::By(rows as isize)
        } else {
            SelectRow::Dragged(rows as isize)
        });
    }
}

fn select_row(select: On<SelectRow>, mut browser: ResMut<Browser>) {
    let wanted = match *select {
        SelectRow::At(index) => index,
        SelectRow::By(rows) => browser.selected.saturating_add_signed(rows),
        SelectRow::Dragged(rows) => {
            browser.top = browser.top.saturating_add_signed(rows);
            browser.selected.saturating_add_signed(rows)
        }
    };
    browser.selected = wanted.min(browser.rows.len().saturating_sub(1));
}

fn open_selected(open: On<OpenSelected>, browser: Res<Browser>, mut commands: Commands) {
    let Some(row) = browser.rows.get(browser.selected) else { return };
    match (row.content.clone(), *open) {
        (Some(RowContent::Broken(_)), OpenSelected::Game { .. }) | (_, OpenSelected::InImport) => {
            if row.takes_legend {
                commands.trigger(OpenImport(row.source.clone()));
            }
        }
        (Some(RowContent::Level(level)), OpenSelected::Game { players }) => {
            commands.trigger(OpenGame::level(*level, players))
        }
        (Some(RowContent::Level(level)), OpenSelected::InLab) => {
            commands.trigger(OpenLab::Level(level.with_generated_map(random_seed()).into()));
        }
        (Some(RowContent::Level(level)), OpenSelected::InEditor) => {
            commands.trigger(OpenEditor { level: Some(*level), path: None })
        }
        (Some(RowContent::Level(level)), OpenSelected::AsLink) => {
            commands.trigger(Share { level: *level, setup: default() })
        }
        (Some(_), OpenSelected::AsDownload) => {
            if let Some(file) = row.download() {
                commands.trigger(file);
            }
        }
        (Some(RowContent::Replay(replay)), _) => commands.trigger(OpenGame::replay(replay)),
        (Some(RowContent::Broken(_)) | None, _) => {}
    }
}

fn show_selection(
    mut commands: Commands,
    mut browser: ResMut<Browser>,
    list: Single<(Entity, &ComputedNode), With<RowList>>,
    caption: Single<Entity, With<BrowserCaption>>,
    mut painter: BoardPainter,
) {
    // This leaves room for the header and two headings.
    let (list, node) = *list;
    let room = (((node.size().y * node.inverse_scale_factor() - 100.0) / (ROW_HEIGHT + 4.0)) as usize).max(1);
    let selected = browser.selected;
    let before = browser.drawn.replace((selected, room));
    if before == Some((selected, room)) {
        return;
    }
    browser.top =
        browser.top.min(browser.rows.len().saturating_sub(room)).clamp((selected + 1).saturating_sub(room), selected);
    let Browser { rows, top, list: kind, .. } = &mut *browser;
    let (count, visible) = (rows.len(), *top..rows.len().min(*top + room));
    for row in &mut rows[visible.clone()] {
        row.load(painter.images());
    }
    commands.entity(list).despawn_children().with_children(|list| {
        let place = tr!("menus-browser-place", number = (selected + 1).min(count), count = count);
        list.spawn(page_header(kind.title(), place, ShowScreen(Screen::Title)));
        for index in visible.clone() {
            if index == visible.start || rows[index].group != rows[index - 1].group {
                list.spawn(one_line(rows[index].group.to_uppercase(), 13.0, Role::Faint));
            }
            list.spawn(list_row(&rows[index], index, index == selected));
        }
    });
    if before.is_some_and(|(was_selected, _)| was_selected == selected) {
        return;
    }
    let picked = rows.get(selected);
    commands.entity(*caption).despawn_children().with_children(|caption| describe(caption, picked, *kind));

    painter.clear();
    commands.queue(clear_game);
    let style = PreviewStyle::Running;
    match picked.and_then(|row| row.content.clone()) {
        Some(RowContent::Level(level)) if level.size().area() <= MAX_PREVIEWED => {
            commands.trigger(ShowPreview::running(*level, style));
        }
        Some(RowContent::Replay(replay)) if replay.config.level.size().area() <= MAX_PREVIEWED => {
            commands.trigger(ShowPreview { source: GameSource::Replay(replay), style });
        }
        _ => {}
    }
}

fn list_row(item: &BrowserRow, index: usize, is_selected: bool) -> impl Bundle + use<> {
    let (image, size) = item.thumbnail.clone().unwrap_or_default();
    let size = size * (Vec2::new(76.0, 48.0) / size.max(Vec2::ONE)).min_element();
    let thumbnail = (
        centred(Node { width: px(76), flex_shrink: 0.0, ..default() }),
        children![(ImageNode::new(image), Node { width: px(size.x), height: px(size.y), ..default() })],
    );
    let role = if matches!(item.content, Some(RowContent::Broken(_))) { Role::Danger } else { Role::Faint };
    (
        OnPress::from(SelectRow::At(index)),
        Node { height: px(ROW_HEIGHT), flex_shrink: 0.0, overflow: Overflow::clip(), ..boxed(row(12.0), 5.0, 0.0) },
        BoxColours::of_item(is_selected),
        children![
            thumbnail,
            (
                column(1.0),
                children![
                    one_line(shorten(&item.name, 27), 18.0, Role::Text),
                    one_line(item.facts.clone(), 13.0, role)
                ]
            )
        ],
    )
}

fn describe(caption: &mut ChildSpawnerCommands, picked: Option<&BrowserRow>, kind: BrowserList) {
    let Some(picked) = picked else {
        caption.spawn(heading(tr!("menus-browser-no-replays"), 24.0, Role::Accent));
        caption.spawn(label(tr!("menus-browser-no-replays-note"), 16.0, Role::Text));
        return;
    };
    caption.spawn(heading(shorten(&picked.name, 50), 24.0, Role::Accent));
    let mut actions = kind.actions();
    actions.retain(|(.., action)| picked.takes_legend || !matches!(action, OpenSelected::InImport));
    let about = match &picked.content {
        Some(RowContent::Level(level)) if !level.shown_description().is_empty() => level.shown_description().to_owned(),
        Some(RowContent::Broken(_)) if picked.takes_legend => {
            actions = vec![(tr!("menus-browser-choose"), KeyCode::Enter, OpenSelected::InImport)];
            tr!("menus-browser-legend-note").into()
        }
        Some(RowContent::Broken(why)) => {
            caption.spawn(label(shorten(why, 400), 16.0, Role::Danger));
            return;
        }
        _ => picked.warning.clone().unwrap_or_else(|| picked.source.path().display().to_string()),
    };
    let has_room = Reflow::shown_if(if picked.warning.is_some() { |_| true } else { |layout| !layout.is_short() });
    caption.spawn((label(about, 16.0, Role::Text), has_room));
    caption.spawn(Node { flex_wrap: FlexWrap::Wrap, ..row(6.0) }).with_children(|buttons| {
        for (index, (text, key, action)) in actions.into_iter().enumerate() {
            let paint = BoxColours(Role::Raised, if index == 0 { Role::Accent } else { Role::Edge });
            buttons.spawn((
                OnPress::from(action),
                boxed(centred(row(10.0)), 10.0, 5.0),
                Reflow::shown_if(if key == KeyCode::Digit2 { |layout| !layout.is_touch } else { |_| true }),
                paint,
                children![one_line(text, 18.0, Role::Text), key_label(key_name(key), 13.0)],
            ));
        }
    });
}
