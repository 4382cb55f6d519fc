//! Small numbers on the board: the ticks until a rival arrives, a wall falls or a treasure comes.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    app::{
        game::{
            flow::current::CurrentGame,
            input::aim_preview::{AimPreview, WallPreview},
        },
        screens::{FrameSet, Screen},
        ui::{
            art::TEXT_FONT,
            theme::{Palette, Role},
            widgets::{set_shown, set_text},
        },
        view::{
            camera::{BoardCamera, cell_centre},
            labels::{BoardLabel, board_label, place_labels},
            options::{Overlays, SelectedAgent},
        },
    },
    grid::CellPos,
    sim::{
        Agent, Game, GameOver, Path, Wall,
        agents::{CurrentStep, RestSchedule},
        board::{AnnouncedTreasure, Bomb, TemporaryWall},
        navigation::NavigationMap,
    },
};

const MAX_TAGS: usize = 32;
/// With more agents than this, only the picked one's arrival is shown.
const MAX_TIMED: usize = 8;
/// With cells smaller than this, tags would hide the board.
const MIN_ZOOM: f32 = 14.0;
const HEIGHT: f32 = 19.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Tags>().add_systems(Startup, spawn_pool);
    let is_under_way = in_state(Screen::Game).and_then(not(resource_exists::<GameOver>));
    let add_tags = (tag_preview, tag_arrivals, tag_timers).chain().run_if(is_under_way);
    app.add_systems(Update, (add_tags, show_tags).chain().before(place_labels).in_set(FrameSet::Draw));
}

/// This frame's tags. Those on one cell are stacked above it.
#[derive(Resource, Debug, Default)]
struct Tags(Vec<(CellPos, String, Color)>);

impl Tags {
    fn add(&mut self, at: CellPos, text: impl ToString, colour: Color) {
        self.0.push((at, text.to_string(), colour));
    }
}

/// On the text of one of the pool of labels.
#[derive(Component, Debug)]
struct Tag(usize);

fn spawn_pool(mut commands: Commands) {
    for slot in 0..MAX_TAGS {
        let pill = Node { padding: UiRect::axes(px(5), px(0)), border_radius: BorderRadius::all(px(5)), ..default() };
        let words =
            (Tag(slot), Text::default(), TextFont::from_font_size(15.0).with_font(TEXT_FONT), TextLayout::no_wrap());
        commands.spawn((board_label(Vec2::ZERO), children![(pill, children![words])]));
    }
}

fn tag_preview(preview: Res<AimPreview>, palette: Res<Palette>, mut tags: ResMut<Tags>) {
    if let Some(walk) = &preview.walk
        && let Some(&end) = walk.cells.last()
    {
        tags.add(end, format!("you {}", walk.ticks), palette.text);
    }
    let Some(WallPreview { at, error }) = preview.wall else { return };
    if let Some(error) = error {
        tags.add(at, error, palette.danger);
    }
    for detour in &preview.detours {
        tags.add(at, detour.extra_ticks.map_or("cut off".into(), |extra| format!("+{extra}")), palette.of(detour.look));
    }
}

fn tag_arrivals(
    (game, map): (Res<Game>, NavigationMap),
    (overlays, selected, palette): (Res<Overlays>, Res<SelectedAgent>, Res<Palette>),
    agents: Query<(&Agent, &CurrentStep, &Path, Option<&RestSchedule>)>,
    mut tags: ResMut<Tags>,
) {
    let is_timed =
        |agent: &Agent| overlays.routes && (game.config.seats.len() <= MAX_TIMED || agent.seat == selected.0);
    for (agent, step, path, rests) in agents.iter().filter(|(agent, ..)| is_timed(agent)) {
        if let Some(target) = path.cells().next_back() {
            tags.add(target, path.ticks_to_go(map.actual(), step, rests), palette.of(agent.look));
        }
    }
}

fn tag_timers(
    (current, palette): (CurrentGame, Res<Palette>),
    (walls, announced, bombs): (Query<(&Wall, &TemporaryWall)>, Query<&AnnouncedTreasure>, Query<&Bomb>),
    mut tags: ResMut<Tags>,
) {
    for (wall, temporary) in &walls {
        if let Some(at) = wall.block() {
            tags.add(at, temporary.ticks_left, palette.get(Role::Faint));
        }
    }
    // In real time these pass too quickly to read.
    if current.is_turn_based() {
        for AnnouncedTreasure { treasure, due_tick } in &announced {
            tags.add(treasure.at, format!("in {}", due_tick.saturating_sub(current.game.tick)), palette.accent);
        }
        for bomb in &bombs {
            tags.add(bomb.at, bomb.fuse, palette.danger);
        }
    }
}

fn show_tags(
    (camera, palette, overlays): (Res<BoardCamera>, Res<Palette>, Res<Overlays>),
    mut tags: ResMut<Tags>,
    mut texts: Query<(&Tag, &mut Text, &mut TextColor, &ChildOf)>,
    mut pills: Query<(&mut BackgroundColor, &ChildOf)>,
    mut labels: Query<(&mut BoardLabel, &mut Node)>,
) -> Result {
    let is_wanted = camera.zoom >= MIN_ZOOM && overlays.text;
    let mut heights = HashMap::<CellPos, f32>::new();
    let stack = |(cell, words, colour)| {
        let height = heights.entry(cell).and_modify(|height| *height += HEIGHT).or_insert(HEIGHT / 2.0);
        (cell_centre(cell) - Vec2::Y * (0.4 + *height / camera.zoom), words, colour)
    };
    let tags: Vec<_> = std::mem::take(&mut tags.0).into_iter().filter(|_| is_wanted).map(stack).collect();
    for (Tag(slot), mut text, mut text_colour, pill) in &mut texts {
        let (mut fill, root) = pills.get_mut(pill.parent())?;
        let (mut label, mut node) = labels.get_mut(root.parent())?;
        set_shown(&mut node, *slot < tags.len());
        if let Some((place, words, colour)) = tags.get(*slot) {
            set_text(&mut text, words);
            text_colour.set_if_neq(TextColor(palette.panel));
            label.0 = *place;
            fill.0 = *colour;
        }
    }
    Ok(())
}
