//! The title screen and its pages, and the lists of levels and replays. The settings also open over a paused game.

mod browser;
mod campaign;
mod ending;
mod modes;
mod setting_rows;
mod settings;
mod title;
mod title_items;

use bevy::prelude::*;

use crate::{
    app::{
        requests::{PreviewStyle, ShowPreview},
        screens::{FrameSet, Menu, Screen},
        ui::{
            buttons::OnPress,
            layout::Reflow,
            scroll::ScrollArea,
            theme::Role,
            widgets::{BoxColours, boxed, centred, column, full_window, heading, key_label, one_line, row},
        },
        view::camera::BoardViewport,
    },
    language::tr,
    level::Level,
};

const BACKDROP: &str = "
format = 1
pace = 5
generator = { algorithm = 'rooms', size = '29x18', mud = 7 }
spawn = { keep = 9, values = [1, 1, 2, 4, 8] }
agents = [{}, {}, {}, {}, {}, {}]
";
pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, campaign::plugin, modes::plugin, settings::plugin, setting_rows::plugin));
    app.add_plugins((browser::plugin, ending::plugin));
    // A page that is opened again, as for a new language, loses its backdrop with no change of state.
    let on_new_page = show_backdrop.run_if(on_message::<StateTransitionEvent<Menu>>).run_if(in_state(Screen::Title));
    app.add_systems(Update, on_new_page.in_set(FrameSet::React));
}

/// A hunt runs behind each page that has no preview of its own.
fn show_backdrop(
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    preview: Option<Res<PreviewStyle>>,
    mut commands: Commands,
) {
    if matches!(**menu, Menu::Campaign | Menu::Custom | Menu::Ending) {
        return;
    }
    commands.spawn((DespawnOnExit(**menu), DespawnOnExit(Screen::Title), BoardViewport, full_window(default())));
    if screen.is_changed() || preview.is_none_or(|style| *style != PreviewStyle::Backdrop) {
        let level = Level::from_toml(BACKDROP).expect("the backdrop is a sound level");
        commands.trigger(ShowPreview::running(level, PreviewStyle::Backdrop));
    }
}

/// A list, and a preview with a caption under it. They stand side by side, or the preview above in a narrow window.
fn list_and_preview(list_width: f32, list: impl Bundle, caption: impl Bundle) -> impl Bundle {
    let arrange = Reflow::new(|layout, node| {
        node.flex_direction = if layout.is_narrow() { FlexDirection::ColumnReverse } else { FlexDirection::Row };
    });
    let size_list = Reflow::new(move |layout, node| {
        let is_under = layout.is_narrow();
        node.width = if is_under { Val::Auto } else { px(list_width.min(layout.size.x * 0.52)) };
        node.height = if is_under { percent(55) } else { Val::Auto };
        node.border = if is_under { UiRect::top(px(2)) } else { UiRect::right(px(2)) };
        node.padding = UiRect::axes(px(if layout.is_compact() { 10 } else { 16 }), px(8));
    });
    let size_caption = Reflow::new(|layout, node| {
        node.min_height = px(if layout.is_compact() { 90 } else { 130 });
        node.padding = if layout.is_compact() { UiRect::axes(px(10), px(6)) } else { UiRect::axes(px(20), px(10)) };
    });

    let paint = BoxColours(Role::Panel, Role::Edge);
    let rest = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..column(0.0) };
    let list = (Node { flex_shrink: 0.0, overflow: Overflow::scroll_y(), ..column(4.0) }, size_list, paint, list);
    let caption = (Node { flex_shrink: 0.0, border: UiRect::top(px(2)), ..column(5.0) }, size_caption, paint, caption);
    let preview = (rest.clone(), children![(BoardViewport, Node { flex_grow: 1.0, ..default() }), caption]);
    (rest, arrange, children![list, preview])
}

/// A page of the title screen that has a preview.
fn sidebar(page: Menu, contents: impl Bundle, caption: impl Bundle) -> impl Bundle {
    let centred_column = Node { margin: UiRect::vertical(Val::Auto), flex_shrink: 0.0, ..column(8.0) };
    let list = (ScrollArea, children![(centred_column, contents)]);
    (DespawnOnExit(page), full_window(column(0.0)), children![list_and_preview(500.0, list, caption)])
}

/// The top of a page: the way back, its name, and a note.
fn page_header(name: &'static str, note: String, back: impl Into<OnPress>) -> impl Bundle {
    let button = (
        back.into(),
        boxed(centred(row(8.0)), 10.0, 3.0),
        BoxColours(Role::Raised, Role::Raised),
        children![one_line(tr!("menus-back-arrow"), 16.0, Role::Text), key_label("Esc", 13.0)],
    );
    let name =
        (heading(name.to_owned(), 36.0, Role::Accent), TextLayout::no_wrap(), Node { flex_grow: 1.0, ..default() });
    (Node { flex_shrink: 0.0, ..row(12.0) }, children![button, name, one_line(note, 16.0, Role::Faint)])
}
