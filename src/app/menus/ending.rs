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
    level::{Level, modes::scenery, settings::Look},
};

/// The Observatory's place among the chapters.
const NIGHT_SKY: usize = 3;

const FAREWELLS: [(Look, &str, &str); 7] = [
    (
        Look::Scout,
        "The clock stops",
        "The last gear comes to rest. For the first time, nobody is on the way to anywhere.",
    ),
    (
        Look::Imp,
        "The Imp",
        "\"I always took the shortest way to the nearest thing. It never struck me that someone else decided what was near.\"",
    ),
    (Look::Slime, "The Slime", "\"I saw the crown, and nothing else. I am told that there were other things.\""),
    (Look::Fox, "The Fox", "\"I believed every step that you took. I still think that was clever of me.\""),
    (Look::Owl, "The Owl", "\"Every one of my plans was perfect, for a maze that you had not yet changed.\""),
    (Look::Robot, "The Robot", "\"My chart was right about everything, except the walls.\""),
    (
        Look::Ghost,
        "The Ghost",
        "\"A* finds the best way through the world as it is. You found the best world for it to be in.\"",
    ),
];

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
        children![menu_item("Go on", "Enter", TurnPage.into())],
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
    if page.0 < FAREWELLS.len() {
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
    let (picture, title, words) = match FAREWELLS.get(number) {
        Some(&(look, title, words)) => (sprite::portrait(look, false), title, words.into()),
        None => {
            commands.trigger(PlaySound::Win);
            let ((stars, most_stars), (medals, most_medals)) = (campaign.stars(&progress), campaign.medals(&progress));
            let tally = format!("You have {stars} of {most_stars} stars and {medals} of {most_medals} medals.");
            (
                sprite::MEDAL,
                "The hoard is yours",
                format!("{tally} There is a new puzzle every day, and the editor is waiting."),
            )
        }
    };
    let words = children![heading(title, 24.0, Role::Accent), label(words, 18.0, Role::Text)];
    commands
        .entity(entity)
        .despawn_children()
        .insert(children![icon(picture, 64.0), (Node { min_width: px(0), ..column(4.0) }, words)]);
}
