//! The title screen and its pages. The settings also open over a paused game.

mod campaign;
mod dials;
mod modes;
mod settings;
mod title;

use bevy::prelude::*;
pub(super) use dials::Dial;

use super::{
    Frame, Menu, Screen,
    game::Session,
    lens::{Framing, Stage},
    theme::Role,
    ui::{
        Command,
        widgets::{Paint, column, screen},
    },
};
use crate::level::Level;

const BACKDROP: &str = "
format = 1
pace = 5
generator = { algorithm = 'rooms', size = '29x18', mud = 7 }
spawn = { keep = 9, values = [1, 1, 2, 4, 8] }
agents = [{}, {}, {}, {}, {}, {}]
";
/// The width of a page that stands beside a preview, and the height of the caption under the preview.
const SIDEBAR: Vec2 = Vec2::new(500.0, 120.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LastPage(Menu::Home));
    app.add_plugins((title::plugin, campaign::plugin, modes::plugin, settings::plugin, dials::plugin));
    app.add_systems(OnEnter(Screen::Title), |mut commands: Commands| {
        commands.spawn((DespawnOnExit(Screen::Title), Stage));
    });
    app.add_systems(Update, turn_pages.in_set(Frame::React));
    let is_new_page = in_state(Screen::Title).and_then(state_changed::<Menu>);
    app.add_systems(Update, set_stage.run_if(is_new_page).in_set(Frame::Input));
}

/// Where the title screen opens: the page that a game was started from.
#[derive(Resource, Debug)]
pub(super) struct LastPage(pub Menu);

fn turn_pages(
    mut asked: MessageReader<Command>,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    mut next: ResMut<NextState<Menu>>,
) {
    for &command in asked.read() {
        match (command, **menu) {
            (Command::Open(page), _) => next.set(page),
            (Command::Menu, Menu::Keys) => next.set(Menu::Settings),
            (Command::Menu, Menu::Settings) if **screen == Screen::Game => next.set(Menu::Pause),
            (Command::Menu, Menu::Campaign | Menu::Custom | Menu::Dungeon | Menu::Settings) => next.set(Menu::Home),
            _ => {}
        }
    }
}

/// A page with a preview shows it beside itself. Behind the others a hunt runs.
fn set_stage(
    (screen_state, menu): (Res<State<Screen>>, Res<State<Menu>>),
    session: Option<Res<Session>>,
    mut stage: Single<&mut Node, With<Stage>>,
    mut last: ResMut<LastPage>,
    mut commands: Commands,
) {
    last.0 = **menu;
    if matches!(**menu, Menu::Campaign | Menu::Custom) {
        let (left, bottom) = (px(SIDEBAR.x), px(SIDEBAR.y));
        **stage = Node { position_type: PositionType::Absolute, left, bottom, right: px(0), top: px(0), ..default() };
        return;
    }
    **stage = screen(default());
    if screen_state.is_changed() || session.is_none_or(|session| session.backdrop != Some(Framing::Cover)) {
        let level = Level::from_toml(BACKDROP).expect("the backdrop is a sound level");
        commands.queue(|world: &mut World| _ = Session::backdrop(level, Framing::Cover).start(world));
    }
}

/// A page down the left of the window, with a caption under its preview.
fn sidebar(page: Menu, contents: impl Bundle, caption: impl Bundle) -> impl Bundle {
    let side = Node {
        width: px(SIDEBAR.x),
        height: percent(100),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        padding: UiRect::axes(px(24), px(8)),
        border: UiRect::right(px(2)),
        ..column(10.0)
    };
    let under = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(SIDEBAR.y),
        padding: UiRect::axes(px(20), px(10)),
        border: UiRect::top(px(2)),
        ..column(5.0)
    };
    let paint = Paint(Role::Panel, Role::Edge);
    let root = screen(Node { align_items: AlignItems::End, ..default() });
    (DespawnOnExit(page), root, children![(side, paint, contents), (under, paint, caption)])
}
