//! The level browser and the list of replays: rows with thumbnails, beside a live preview.

mod shelf;

use bevy::{input::mouse::AccumulatedMouseScroll, prelude::*};
use shelf::{Content, Row};

use super::{
    Frame, Screen,
    board::Easel,
    game::Session,
    go,
    lens::{Framing, Lens, Stage},
    show,
    theme::Role,
    ui::{
        Binding, Command, Keymap, Notice, key_bar,
        widgets::{Paint, boxed, centred, column, heading, label, one_line, row, screen, shorten},
    },
};
use crate::{
    files,
    host::{Launch, Match, Staging, random_seed, usual_seed},
    sim,
};

const ROW_HEIGHT: f32 = 58.0;
/// Larger boards take too long to start for a preview while scrolling.
const MOST_PREVIEWED: usize = 300_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browser>().add_systems(OnEnter(Screen::Browser), spawn_browser);
    app.add_systems(Update, take_drops.in_set(Frame::Input));
    app.add_systems(Update, (obey, refresh).chain().run_if(in_state(Screen::Browser)).in_set(Frame::React));
}

#[derive(Resource, Debug, Default)]
struct Browser {
    lists_replays: bool,
    rows: Vec<Row>,
    chosen: usize,
    /// The first row on screen.
    top: usize,
    /// Files dropped on the window, which stay listed until the game closes.
    dropped: Vec<std::path::PathBuf>,
    /// The chosen row and the number of rows that were last drawn.
    drawn: Option<(usize, usize)>,
}

#[derive(Component, Debug)]
struct List;

#[derive(Component, Debug)]
struct Caption;

pub(super) fn open(world: &mut World, lists_replays: bool) {
    let mut browser = world.resource_mut::<Browser>();
    (browser.lists_replays, browser.chosen, browser.top) = (lists_replays, 0, 0);
    show(world, Screen::Browser);
}

fn take_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut browser: ResMut<Browser>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        browser.dropped.retain(|known| known != path);
        browser.dropped.insert(0, path.clone());
        let is_replay = shelf::is_replay(path);
        if matches!(**screen, Screen::Title | Screen::Browser) {
            commands.queue(move |world: &mut World| open(world, is_replay));
        } else {
            notice.tell(format!(
                "{} is now listed under {} on the title screen",
                files::stem(path),
                if is_replay { "Replays" } else { "Levels" }
            ));
        }
    }
}

fn spawn_browser(mut commands: Commands, mut browser: ResMut<Browser>, mut keymap: ResMut<Keymap>) {
    use {Command as C, KeyCode as K};

    browser.rows =
        if browser.lists_replays { shelf::replays(&browser.dropped) } else { shelf::levels(&browser.dropped) };
    (browser.chosen, browser.drawn) = (browser.chosen.min(browser.rows.len().saturating_sub(1)), None);
    let key = |key, command| Binding::new(&[key], command);

    keymap.bindings = vec![
        key(K::ArrowUp, C::Scroll(-1)).shown("↑", "up"),
        key(K::ArrowDown, C::Scroll(1)).shown("↓", "down"),
        key(K::PageUp, C::Scroll(-8)),
        key(K::PageDown, C::Scroll(8)),
        key(K::KeyT, C::Theme).shown("T", "theme"),
        key(K::Escape, C::Back).shown("Esc", "back"),
    ];
    keymap.bindings.extend(actions(browser.lists_replays).iter().map(|&(_, _, code, command)| key(code, command)));
    let side = Node {
        width: px(370),
        flex_shrink: 0.0,
        padding: UiRect::axes(px(12), px(8)),
        border: UiRect::right(px(2)),
        overflow: Overflow::clip(),
        ..column(4.0)
    };
    let caption = Node {
        padding: UiRect::axes(px(20), px(12)),
        border: UiRect::top(px(2)),
        min_height: px(140),
        flex_shrink: 0.0,
        ..column(8.0)
    };
    let preview = (
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(0.0) },
        children![(Stage, Node { flex_grow: 1.0, ..default() }), (Caption, caption, Paint(Role::Panel, Role::Edge))],
    );
    let body = (
        Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..default() },
        children![(List, side, Paint(Role::Panel, Role::Edge)), preview],
    );
    commands.spawn((DespawnOnExit(Screen::Browser), screen(column(0.0)), children![body, key_bar()]));
}

fn actions(lists_replays: bool) -> &'static [(&'static str, &'static str, KeyCode, Command)] {
    if lists_replays {
        return &[("Watch", "Enter", KeyCode::Enter, Command::WatchReplay)];
    }
    &[
        ("Play", "Enter", KeyCode::Enter, Command::Start(1)),
        ("Two players", "2", KeyCode::Digit2, Command::Start(2)),
        ("Watch", "W", KeyCode::KeyW, Command::Start(0)),
        ("Lab", "L", KeyCode::KeyL, Command::Lab),
        ("Edit", "E", KeyCode::KeyE, Command::Edit),
    ]
}

fn obey(
    mut asked: MessageReader<Command>,
    scroll: Res<AccumulatedMouseScroll>,
    mut browser: ResMut<Browser>,
    mut commands: Commands,
) {
    let wheel = (scroll.delta.y != 0.0).then(|| Command::Scroll(-scroll.delta.y.signum() as i8));
    for command in asked.read().copied().chain(wheel) {
        let last = browser.rows.len().saturating_sub(1);
        let content = browser.rows.get(browser.chosen).and_then(|row| row.content.as_ref());
        let launch = match (command, content) {
            (Command::Back, _) => Launch::Title,
            (Command::Start(people), Some(Content::Level(level))) => {
                Launch::Game(Match::new(*level.clone(), usual_seed(level), people).into(), Staging::default())
            }
            (Command::Lab, Some(Content::Level(level))) => Launch::Lab(Some(level.clone().baked(random_seed()).into())),
            (Command::Edit, Some(Content::Level(level))) => Launch::Editor(Some(level.clone()), None),
            (Command::WatchReplay, Some(Content::Replay(replay))) => Launch::Replay(replay.clone()),
            (command, _) => {
                browser.chosen = match command {
                    Command::Scroll(rows) => browser.chosen.saturating_add_signed(rows.into()).min(last),
                    Command::Pick(row) => row.min(last),
                    _ => browser.chosen,
                };
                continue;
            }
        };
        commands.queue(|world: &mut World| go(world, launch));
    }
}

fn refresh(
    mut commands: Commands,
    (mut browser, lens): (ResMut<Browser>, Res<Lens>),
    (list, caption): (Single<Entity, With<List>>, Single<Entity, With<Caption>>),
    mut easel: Easel,
) {
    // Room for the title, the key bar and a few shelf headings.
    let room = (((lens.window.y - 170.0) / (ROW_HEIGHT + 4.0)) as usize).max(1);
    let chosen = browser.chosen;
    if browser.drawn.replace((chosen, room)) == Some((chosen, room)) {
        return;
    }
    browser.top = browser.top.clamp((chosen + 1).saturating_sub(room), chosen);
    let Browser { rows, top, lists_replays, .. } = &mut *browser;
    let (count, visible) = (rows.len(), *top..rows.len().min(*top + room));
    rows[visible.clone()].iter_mut().for_each(|row| row.load(easel.images()));
    commands.entity(*list).despawn_children().with_children(|list| {
        let title = heading(if *lists_replays { "Replays" } else { "Levels" }, 36.0, Role::Accent);
        let place = label(format!("{} of {count}", (chosen + 1).min(count)), 14.0, Role::Faint);
        list.spawn((Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) }, children![title, place]));
        for index in visible.clone() {
            if index == visible.start || rows[index].shelf != rows[index - 1].shelf {
                list.spawn(one_line(rows[index].shelf.to_uppercase(), 13.0, Role::Faint));
            }
            list.spawn(list_row(&rows[index], index, index == chosen));
        }
    });
    let picked = rows.get(chosen);
    commands.entity(*caption).despawn_children().with_children(|caption| describe(caption, picked, *lists_replays));
    let preview = match picked.and_then(|row| row.content.as_ref()) {
        Some(Content::Level(level)) if level.size().area() <= MOST_PREVIEWED => {
            Some(Session::backdrop(*level.clone(), Framing::Fit))
        }
        Some(Content::Replay(replay)) if replay.opening.level.size().area() <= MOST_PREVIEWED => {
            Some(Session { backdrop: Some(Framing::Fit), ..Session::replay(replay.clone()) })
        }
        _ => None,
    };
    easel.clear();
    commands.queue(|world: &mut World| {
        sim::opening::clear(world);
        preview.map(|preview| preview.start(world));
    });
}

fn list_row(item: &Row, index: usize, is_chosen: bool) -> impl Bundle + use<> {
    let (image, size) = item.thumbnail.clone().unwrap_or_default();
    let size = size * (Vec2::new(76.0, 48.0) / size.max(Vec2::ONE)).min_element();
    let thumbnail = (
        centred(Node { width: px(76), flex_shrink: 0.0, ..default() }),
        children![(ImageNode::new(image), Node { width: px(size.x), height: px(size.y), ..default() })],
    );
    let role = if matches!(item.content, Some(Content::Broken(_))) { Role::Danger } else { Role::Faint };
    (
        Button,
        Command::Pick(index),
        Node { height: px(ROW_HEIGHT), flex_shrink: 0.0, overflow: Overflow::clip(), ..boxed(row(12.0), 5.0, 0.0) },
        if is_chosen { Paint(Role::Edge, Role::Accent) } else { Paint(Role::Raised, Role::Raised) },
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

fn describe(caption: &mut ChildSpawnerCommands, picked: Option<&Row>, lists_replays: bool) {
    let Some(picked) = picked else {
        caption.spawn(heading("No replays yet", 24.0, Role::Accent));
        caption.spawn(label(
            "Each game that you finish is kept here. You can also drop a replay on this window.",
            16.0,
            Role::Text,
        ));
        return;
    };
    caption.spawn(heading(shorten(&picked.name, 50), 24.0, Role::Accent));
    let about = match &picked.content {
        Some(Content::Level(level)) if !level.settings.description.is_empty() => level.settings.description.clone(),
        Some(Content::Broken(why)) => {
            caption.spawn(label(shorten(why, 400), 16.0, Role::Danger));
            return;
        }
        _ => picked.source.path().display().to_string(),
    };
    caption.spawn(label(about, 16.0, Role::Text));
    caption.spawn(Node { flex_wrap: FlexWrap::Wrap, ..row(8.0) }).with_children(|buttons| {
        for (index, &(text, key, _, command)) in actions(lists_replays).iter().enumerate() {
            let paint = Paint(Role::Raised, if index == 0 { Role::Accent } else { Role::Edge });
            buttons.spawn((
                Button,
                command,
                boxed(row(10.0), 12.0, 5.0),
                paint,
                children![one_line(text, 18.0, Role::Text), one_line(key, 13.0, Role::Faint)],
            ));
        }
    });
}
