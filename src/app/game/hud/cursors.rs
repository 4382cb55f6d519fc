//! Draws what a click or a key would do: a player's walk, an aimed wall and its detours, or a watcher's wall.

use bevy::prelude::*;

use crate::{
    app::{
        game::flow::hints::{HintReply, Hints},
        game::input::{
            aim_preview::{AimPreview, WallPreview},
            aiming::AimCursor,
            forecasts::Forecasts,
            mouse::WallCursor,
        },
        screens::{FrameSet, Screen},
        ui::{
            art::{cell_sprite, sprite},
            theme::Palette,
            widgets::visible_if,
        },
        view::{
            camera::{cell_centre, edge_ends, to_world},
            floor_mesh::FloorMesh,
            pieces::depth,
            routes::DrawRoutes,
        },
    },
    level::moves::Move,
    sim::{
        Agent, Game, Position, Wall,
        agents::Player,
        navigation::memory::{Memory, cells_in_sight},
        rules::temporary_walls::WallRules,
    },
};

/// Detours are drawn side by side, so that several along one corridor all show.
const LANES: [f32; 3] = [0.0, 0.2, -0.2];
/// A longer reach covers most of the view, and shading it would say nothing.
const MAX_SHADED_REACH: u32 = 32;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Game), spawn_ghost_wall);
    let systems =
        (draw_wall_reach, draw_rivals_sight, draw_aim_preview, draw_hinted_move, draw_wall_cursor, show_ghost_wall)
            .chain()
            .after(DrawRoutes);
    app.add_systems(Update, systems.run_if(in_state(Screen::Game)).in_set(FrameSet::Draw));
}

/// The wall that is being aimed.
#[derive(Component, Debug)]
struct GhostWall;

fn spawn_ghost_wall(mut commands: Commands) {
    commands.spawn((GhostWall, DespawnOnExit(Screen::Game), cell_sprite(sprite::TEMPORARY_WALL), Visibility::Hidden));
}

fn draw_wall_reach(
    (game, aim, palette): (Res<Game>, Res<AimCursor>, Res<Palette>),
    (rules, positions): (WallRules, Query<&Position>),
    mut floor: ResMut<FloorMesh>,
) {
    let reach = game.level().settings.walls.and_then(|walls| walls.reach).filter(|&reach| reach <= MAX_SHADED_REACH);
    let Some((reach, from)) = reach.zip(aim.player.and_then(|player| positions.get(player).ok())) else { return };
    let in_reach = cells_in_sight(from.0, reach).filter(|&cell| rules.is_in_reach(from.0, cell));
    for cell in rules.bare_floor(in_reach.filter(|&cell| game.level().size().contains(cell))) {
        floor.dot(cell_centre(cell), 0.9, palette.text.with_alpha(0.09));
    }
}

/// A rival that knows only what it has seen shows what it sees now. In the dark that would give the board away.
fn draw_rivals_sight(
    (game, palette): (Res<Game>, Res<Palette>),
    rivals: Query<(&Agent, &Position, &Memory), Without<Player>>,
    mut floor: ResMut<FloorMesh>,
) {
    let is_shown = game.config.is_turn_based() && game.level().settings.darkness.is_none();
    for (agent, position, memory) in rivals.iter().filter(|_| is_shown) {
        for cell in cells_in_sight(position.0, memory.sight()).filter(|&cell| game.level().size().contains(cell)) {
            floor.dot(cell_centre(cell), 1.0, palette.of(agent.look).with_alpha(0.1));
        }
    }
}

/// Routes that are only a possibility are dotted.
fn draw_aim_preview(
    (game, preview, forecasts): (Res<Game>, Res<AimPreview>, Res<Forecasts>),
    (aim, palette): (Res<AimCursor>, Res<Palette>),
    mut floor: ResMut<FloorMesh>,
) {
    for &cell in preview.walk.iter().flat_map(|walk| &walk.cells) {
        floor.dot(cell_centre(cell), 0.12, palette.text.with_alpha(0.7));
    }
    for ((seat, _, detour), lane) in forecasts.changed_by_wall().zip(LANES.into_iter().cycle()) {
        for place in detour.route.iter().map(|&cell| cell_centre(cell) + lane) {
            floor.dot(place, 0.28, palette.background);
            floor.dot(place, 0.2, palette.of(game.config.seats[seat as usize].look));
        }
    }
    let end_of_walk = preview.walk.iter().filter_map(|walk| walk.cells.last().copied());
    for cell in end_of_walk.chain(preview.wall.map(|wall| wall.at)).chain(aim.pinned) {
        floor.brackets(cell_centre(cell), 1.1, palette.text);
    }
}

fn draw_hinted_move(
    (hints, palette): (Res<Hints>, Res<Palette>),
    player: Single<&Position, With<Player>>,
    mut floor: ResMut<FloorMesh>,
) {
    let cell = match hints.reply() {
        Some(HintReply::Next(Move::Wall(at), _)) => at,
        Some(HintReply::Next(Move::Step(dir), _)) => player.0.step(dir),
        _ => return,
    };
    floor.dot(cell_centre(cell), 0.9, palette.good.with_alpha(0.45));
    floor.brackets(cell_centre(cell), 1.1, palette.good);
}

fn draw_wall_cursor(cursor: Res<WallCursor>, palette: Res<Palette>, mut floor: ResMut<FloorMesh>) {
    match cursor.0 {
        Some(Wall::Block(cell)) => floor.brackets(cell_centre(cell), 1.0, palette.text),
        Some(Wall::Thin(edge)) => {
            let [from, to] = edge_ends(edge);
            floor.bar(from, to, 0.14, palette.accent.with_alpha(0.7));
        }
        None => {}
    }
}

fn show_ghost_wall(
    preview: Res<AimPreview>,
    ghost: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<GhostWall>>,
) {
    let (mut sprite, mut transform, mut visibility) = ghost.into_inner();
    visibility.set_if_neq(visible_if(preview.wall.is_some()));
    if let Some(WallPreview { at, error, .. }) = preview.wall {
        sprite.color = if error.is_some() { Color::srgba(1.0, 0.3, 0.3, 0.5) } else { Color::WHITE.with_alpha(0.75) };
        transform.translation = to_world(cell_centre(at), depth::EFFECTS);
    }
}
