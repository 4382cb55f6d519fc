//! Small numbers on the board: the ticks until a rival arrives, a wall falls or a treasure comes.

use bevy::{platform::collections::HashMap, prelude::*};

use super::inspector::{Inspector, MAX_TARGETS};
use crate::{
    app::{
        game::{
            flow::current::CurrentGame,
            input::{
                aim_preview::{AimPreview, WallPreview},
                forecasts::Forecasts,
            },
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
    language::tr,
    sim::{
        Agent, Game, GameOver, Path, Position, Wall,
        agents::Player,
        board::{AnnouncedTreasure, Bomb, TemporaryWall},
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

fn tag_preview(
    (game, preview, forecasts): (Res<Game>, Res<AimPreview>, Res<Forecasts>),
    palette: Res<Palette>,
    mut tags: ResMut<Tags>,
) {
    if let Some(walk) = &preview.walk
        && let Some(&end) = walk.cells.last()
    {
        tags.add(end, tr!("hud-tag-you", ticks = walk.ticks), palette.text);
    }
    let (Some(WallPreview { at, error, .. }), Some(walls)) = (preview.wall, game.level().settings.walls) else {
        return;
    };
    match error {
        Some(error) => tags.add(at, error, palette.danger),
        None => tags.add(at, tr!("hud-tag-stands", ticks = walls.ticks), palette.get(Role::Faint)),
    }
    for (seat, before, after) in forecasts.changed_by_wall() {
        let colour = palette.of(game.config.seats[seat as usize].look);
        let Some(first) = after.pickups.first() else {
            tags.add(at, tr!("hud-tag-cut-off"), colour);
            continue;
        };
        let delay = after.delay_against(before).filter(|_| before.pickups[0].at == first.at);
        tags.add(at, delay.map_or(tr!("hud-tag-turns-away").into(), |delay| format!("{delay:+}")), colour);
        tags.add(first.at, tr!("hud-tag-then", ticks = first.ticks), colour);
    }
}

/// Each rival shows when it gets to its next target, and the one that is pointed at shows its later ones too.
fn tag_arrivals(
    (game, inspector): (Res<Game>, Inspector),
    (overlays, selected, palette): (Res<Overlays>, Res<SelectedAgent>, Res<Palette>),
    mut tags: ResMut<Tags>,
) {
    let (seats, pointed_at) = (&game.config.seats, inspector.rival());
    let is_timed = |seat| overlays.routes && (seats.len() <= MAX_TIMED || seat == selected.0);
    for (number, seat) in (0..).zip(seats).filter(|&(number, _)| is_timed(number)) {
        let shown = if pointed_at == Some(number) { MAX_TARGETS } else { 1 };
        for arrival in inspector.targets(number).into_iter().take(shown) {
            tags.add(arrival.at, arrival.ticks, palette.of(seat.look));
        }
        if let Some(target) = inspector.passing_target(number) {
            tags.add(target, tr!("hud-tag-for-now"), palette.of(seat.look));
        }
    }
}

fn tag_timers(
    (current, palette): (CurrentGame, Res<Palette>),
    (walls, announced, bombs): (Query<(&Wall, &TemporaryWall)>, Query<&AnnouncedTreasure>, Query<&Bomb>),
    rivals: Query<(&Agent, &Position, &Path), Without<Player>>,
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
            let ticks = due_tick.saturating_sub(current.game.tick);
            tags.add(treasure.at, tr!("hud-tag-in", ticks = ticks), palette.accent);
        }
        for (agent, position, path) in rivals.iter().filter(|(.., path)| path.delay > 0).take(MAX_TIMED) {
            tags.add(position.0, tr!("hud-tag-waits", ticks = path.delay), palette.of(agent.look));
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
