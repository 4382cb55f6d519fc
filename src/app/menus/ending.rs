//! The campaign's ending. The rivals take a last bow, each in a letter of its own, and say what they have learnt.

use bevy::prelude::*;

use super::campaign::Campaign;
use crate::{
    app::{
        requests::{PreviewStyle, ShowPreview},
        saves::progress::Progress,
        screens::{FrameSet, Menu, OpenMenu},
        ui::{
            art::sprite,
            layout::Reflow,
            menu::{MenuShape, menu_item},
            sound::PlaySound,
            theme::Role,
            widgets::{BoxColours, centred, column, full_window, heading, icon, label, row},
        },
        view::camera::BoardViewport,
    },
    language::tr,
    level::{Level, modes::scenery, settings::Look},
};

/// The Observatory's place among the chapters.
const NIGHT_SKY: usize = 3;

/// Who is shown on each page, with its heading and its words.
fn farewells() -> [(Look, &'static str, &'static str); 7] {
    [
        (Look::Scout, tr!("menus-ending-clock"), tr!("menus-ending-clock-words")),
        (Look::Imp, tr!("menus-ending-imp"), tr!("menus-ending-imp-words")),
        (Look::Slime, tr!("menus-ending-slime"), tr!("menus-ending-slime-words")),
        (Look::Fox, tr!("menus-ending-fox"), tr!("menus-ending-fox-words")),
        (Look::Owl, tr!("menus-ending-owl"), tr!("menus-ending-owl-words")),
        (Look::Robot, tr!("menus-ending-robot"), tr!("menus-ending-robot-words")),
        (Look::Ghost, tr!("menus-ending-ghost"), tr!("menus-ending-ghost-words")),
    ]
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Ending), spawn_ending).add_observer(turn_page);
    app.add_systems(Update, show_page.run_if(in_state(Menu::Ending)).in_set(FrameSet::React));
}

/// The farewell that is on show. The tally comes after the last.
#[derive(Component, Debug)]
struct EndingPage(usize);

#[derive(Event, Clone, Copy, Debug)]
struct TurnPage;

fn spawn_ending(mut commands: Commands) -> Result {
    let level = Level { origin: scenery(NIGHT_SKY), ..Level::from_toml(include_str!("ending.toml"))? };
    commands.trigger(ShowPreview::running(level, PreviewStyle::Running));

    let page = (EndingPage(0), Node { flex_grow: 1.0, max_width: px(760), min_width: px(0), ..row(16.0) });
    let next = (
        MenuShape { columns: |_| 1, column_width: Some(190.0) },
        children![menu_item(tr!("menus-ending-next"), "Enter", TurnPage.into())],
    );
    let arrange = Reflow::new(|layout, node| {
        node.flex_direction = if layout.is_narrow() { FlexDirection::Column } else { FlexDirection::Row };
        node.min_height = px(if layout.is_narrow() {
            210
        } else if layout.is_short() {
            110
        } else {
            140
        });
    });
    let bar = centred(Node {
        padding: UiRect::axes(px(16), px(8)),
        border: UiRect::top(px(2)),
        flex_shrink: 0.0,
        ..row(20.0)
    });
    commands.spawn((
        DespawnOnExit(Menu::Ending),
        full_window(column(0.0)),
        children![
            (BoardViewport, Node { flex_grow: 1.0, ..default() }),
            (bar, arrange, BoxColours(Role::Panel, Role::Edge), children![page, next]),
        ],
    ));
    Ok(())
}

fn turn_page(_: On<TurnPage>, mut page: Single<&mut EndingPage>, mut commands: Commands) {
    if page.0 < farewells().len() {
        page.0 += 1;
    } else {
        commands.trigger(OpenMenu(Menu::Play));
    }
}

fn show_page(
    page: Single<(Entity, &EndingPage), Changed<EndingPage>>,
    (campaign, progress): (Res<Campaign>, Res<Progress>),
    mut commands: Commands,
) {
    let (entity, &EndingPage(number)) = *page;
    let (picture, title, words) = match farewells().get(number).copied() {
        Some((look, title, words)) => (sprite::portrait(look, false), title, words.into()),
        None => {
            commands.trigger(PlaySound::Win);
            let ((stars, most_stars), (medals, most_medals)) = (campaign.stars(&progress), campaign.medals(&progress));
            let tally = tr!(
                "menus-ending-tally",
                stars = stars,
                most_stars = most_stars,
                medals = medals,
                most_medals = most_medals
            );
            (sprite::MEDAL, tr!("menus-ending-hoard"), tally)
        }
    };
    let words = children![heading(title, 24.0, Role::Accent), label(words, 18.0, Role::Text)];
    commands
        .entity(entity)
        .despawn_children()
        .insert(children![icon(picture, 64.0), (Node { min_width: px(0), ..column(4.0) }, words)]);
}
