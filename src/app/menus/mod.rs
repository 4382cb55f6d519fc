//! The title screen and its pages, and the lists of levels and replays. The settings also open over a paused game.

mod browser;
mod campaign;
mod modes;
mod setting_rows;
mod settings;
mod title;

use bevy::prelude::*;

use crate::{
    app::{
        requests::{PreviewStyle, ShowPreview},
        screens::{FrameSet, Menu, Screen},
        ui::{
            theme::Role,
            widgets::{BoxColours, column, full_window},
        },
        view::camera::BoardViewport,
    },
    level::Level,
};

const BACKDROP: &str = "
format = 1
pace = 5
generator = { algorithm = 'rooms', size = '29x18', mud = 7 }
spawn = { keep = 9, values = [1, 1, 2, 4, 8] }
agents = [{}, {}, {}, {}, {}, {}]
";
/// The width of a page that stands beside a preview, and the height of the caption under the preview.
const SIDEBAR: Vec2 = Vec2::new(500.0, 120.0);

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, campaign::plugin, modes::plugin, settings::plugin, setting_rows::plugin));
    app.add_plugins(browser::plugin).add_systems(OnEnter(Screen::Title), spawn_viewport);
    let is_new_page = in_state(Screen::Title).and_then(state_changed::<Menu>);
    app.add_systems(Update, place_preview.run_if(is_new_page).in_set(FrameSet::React));
}

fn spawn_viewport(mut commands: Commands) {
    commands.spawn((DespawnOnExit(Screen::Title), BoardViewport));
}

/// A page with a preview shows it beside itself. Behind the others a hunt runs.
fn place_preview(
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    preview: Option<Res<PreviewStyle>>,
    mut viewport: Single<&mut Node, With<BoardViewport>>,
    mut commands: Commands,
) {
    if matches!(**menu, Menu::Campaign | Menu::Custom) {
        let (left, bottom) = (px(SIDEBAR.x), px(SIDEBAR.y));
        **viewport =
            Node { position_type: PositionType::Absolute, left, bottom, right: px(0), top: px(0), ..default() };
        return;
    }
    **viewport = full_window(default());
    if screen.is_changed() || preview.is_none_or(|style| *style != PreviewStyle::Backdrop) {
        let level = Level::from_toml(BACKDROP).expect("the backdrop is a sound level");
        commands.trigger(ShowPreview::running(level, PreviewStyle::Backdrop));
    }
}

/// A page down the left of the window, with a caption under its preview.
pub fn sidebar(page: Menu, contents: impl Bundle, caption: impl Bundle) -> impl Bundle {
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
    let paint = BoxColours(Role::Panel, Role::Edge);
    let root = full_window(Node { align_items: AlignItems::End, ..default() });
    (DespawnOnExit(page), root, children![(side, paint, contents), (under, paint, caption)])
}
