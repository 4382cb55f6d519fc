//! Agents' sprites: where they are between two ticks, and how they stand or walk.

use std::f32::consts::{PI, TAU};

use bevy::{ecs::query::QueryData, platform::collections::HashMap, prelude::*};

use super::{
    GameJumped,
    camera::{BoardCamera, Framing, cell_centre, to_world},
    is_game_shown,
    options::SelectedAgent,
    pieces::{depth, set_frame, sprite_on_cell},
};
use crate::{
    app::{
        screens::{FrameSet, Screen},
        ui::{
            art::{cell_sprite, sprite},
            theme::Palette,
            widgets::visible_if,
        },
    },
    sim::{
        Agent, Game, Phase, Position, Tick,
        agents::{CurrentStep, Fallen, Player, Seats},
        navigation::Stuck,
    },
};

/// Lifts feet off the cell's lower wall.
const LIFT: Vec2 = Vec2::new(0.0, -0.1);
/// How far from the middle of a cell agents stand when they share it.
const SHARING_RADIUS: f32 = 0.27;
/// Only a portal takes anyone further than this in a tick, in cells squared.
const MAX_GLIDE_SQUARED: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.add_observer(add_agent_sprite).add_observer(snap_to_cells);
    app.add_systems(FixedPreUpdate, come_to_rest.run_if(is_game_shown));
    app.add_systems(Tick, glide_to_new_cells.in_set(Phase::Publish));
    let systems = (stand_apart, move_agents, animate_agents, show_badges, follow_selected_agent).chain();
    app.add_systems(Update, systems.run_if(is_game_shown).in_set(FrameSet::Move));
}

/// An agent's place at the last tick and at this one, and where it is drawn between them.
#[derive(Component, Clone, Copy, Debug)]
pub struct SmoothPosition {
    pub from: Vec2,
    pub to: Vec2,
    pub now: Vec2,
}

impl SmoothPosition {
    fn at(place: Vec2) -> Self {
        Self { from: place, to: place, now: place }
    }
}

/// How far an agent is drawn from its place, to make room for others on its cell. Nobody in a crowd does.
#[derive(Component, Clone, Copy, Debug, Default)]
struct Sidestep(Vec2);

/// The sign over an agent's head.
#[derive(Component, Debug)]
struct Badge;

fn add_agent_sprite(
    add: On<Add, Agent>,
    agents: Query<(&Agent, &Position)>,
    game: Res<Game>,
    mut commands: Commands,
) -> Result {
    let (agent, &Position(at)) = agents.get(add.entity)?;
    let body = sprite_on_cell(at, sprite::character(agent.look, sprite::IDLE), depth::AGENTS);
    let mut agent = commands.entity(add.entity);
    agent.insert((SmoothPosition::at(cell_centre(at)), body));
    // In a crowd, an agent is one sprite.
    if !game.is_crowded() {
        agent.insert(Sidestep::default()).insert(children![
            (cell_sprite(sprite::SHADOW), Transform::from_xyz(0.0, -0.06, -0.4)),
            (Badge, cell_sprite(sprite::POINTER), Transform::from_xyz(0.0, 0.75, 1.0), Visibility::Hidden),
        ]);
    }
    Ok(())
}

/// Where an agent is after a tick, which in mud is part of the way between two cells.
fn place_of(position: &Position, step: &CurrentStep) -> Vec2 {
    let progress = f32::from(step.ticks_done) / f32::from(step.ticks.max(1));
    cell_centre(position.0).lerp(cell_centre(step.destination(position)), progress)
}

/// Each fixed step starts where the last one ended, and goes nowhere unless a tick follows.
fn come_to_rest(mut agents: Query<&mut SmoothPosition>) {
    for mut smooth in &mut agents {
        smooth.from = smooth.to;
    }
}

fn glide_to_new_cells(mut agents: Query<(&Position, &CurrentStep, &mut SmoothPosition)>) {
    for (position, step, mut smooth) in &mut agents {
        let to = place_of(position, step);
        smooth.from = if smooth.to.distance_squared(to) > MAX_GLIDE_SQUARED { to } else { smooth.to };
        smooth.to = to;
    }
}

fn snap_to_cells(_: On<GameJumped>, mut agents: Query<(&Position, &CurrentStep, &mut SmoothPosition)>) {
    for (position, step, mut smooth) in &mut agents {
        *smooth = SmoothPosition::at(place_of(position, step));
    }
}

fn stand_apart(time: Res<Time>, mut agents: Query<(&Agent, &SmoothPosition, &mut Sidestep)>) {
    let mut by_place = HashMap::<[u32; 2], Vec<Mut<Sidestep>>>::new();
    for (_, smooth, sidestep) in agents.iter_mut().sort_by_key::<&Agent, _>(|agent| agent.seat) {
        by_place.entry(smooth.to.to_array().map(f32::to_bits)).or_default().push(sidestep);
    }
    for sharing in by_place.values_mut() {
        let count = sharing.len() as f32;
        let radius = if count > 1.0 { SHARING_RADIUS } else { 0.0 };
        for (turn, sidestep) in sharing.iter_mut().enumerate() {
            let wanted = Vec2::from_angle(PI + TAU * turn as f32 / count) * radius;
            let decay_rate = if sidestep.is_added() { f32::INFINITY } else { 12.0 };
            sidestep.0.smooth_nudge(&wanted, decay_rate, time.delta_secs().max(0.001));
        }
    }
}

fn move_agents(
    fixed: Res<Time<Fixed>>,
    camera: Res<BoardCamera>,
    mut agents: Query<(&Agent, Option<&Sidestep>, &mut SmoothPosition, &mut Transform)>,
) {
    let scale = Vec2::splat(camera.piece_scale()).extend(1.0);
    for (agent, sidestep, mut smooth, mut transform) in &mut agents {
        smooth.now = smooth.from.lerp(smooth.to, fixed.overstep_fraction().min(1.0));
        // Lower on the board is nearer, and the seat settles who is in front on one cell.
        let nearness = (smooth.now.y + (agent.seat % 16) as f32 / 200.0) / (camera.board.y + 1.0);
        let place = smooth.now + LIFT + sidestep.map_or(Vec2::ZERO, |sidestep| sidestep.0);
        *transform = Transform::from_translation(to_world(place, depth::AGENTS + nearness)).with_scale(scale);
    }
}

#[derive(QueryData)]
struct AgentState {
    agent: &'static Agent,
    is_stuck: Has<Stuck>,
    is_fallen: Has<Fallen>,
    is_player: Has<Player>,
}

fn animate_agents(time: Res<Time>, mut agents: Query<(AgentState, &SmoothPosition, &mut Sprite)>) {
    for (state, smooth, mut body) in &mut agents {
        // The seat shifts the beat, so that agents do not move in step.
        let frame = |per_second: f32, frames: usize| {
            (time.elapsed_secs() * per_second + state.agent.seat as f32 * 0.37) as usize % frames
        };
        let heading = smooth.to - smooth.from;
        let column = match heading {
            _ if state.is_fallen => sprite::FALLEN,
            Vec2::ZERO if state.is_stuck => sprite::PUZZLED,
            Vec2::ZERO => sprite::IDLE + frame(2.0, 2),
            _ if heading.x != 0.0 => sprite::WALK_RIGHT + frame(10.0, 4),
            _ if heading.y < 0.0 => sprite::WALK_UP + frame(10.0, 4),
            _ => sprite::WALK_DOWN + frame(10.0, 4),
        };
        body.flip_x = heading.x < 0.0;
        set_frame(&mut body, sprite::character(state.agent.look, column));
    }
}

/// A stuck agent has a question mark. Players have a pointer, and so has the picked one of several rivals.
fn show_badges(
    (time, palette, screen): (Res<Time>, Res<Palette>, Res<State<Screen>>),
    (game, selected): (Res<Game>, Res<SelectedAgent>),
    agents: Query<AgentState>,
    mut badges: Query<(&ChildOf, &mut Sprite, &mut Visibility, &mut Transform), With<Badge>>,
) -> Result {
    let has_several_rivals = game.config.seats.len() - game.config.player_count() > 1;
    let bob = 0.05 * (time.elapsed_secs() * 5.0).sin();
    for (owner, mut badge, mut visibility, mut transform) in &mut badges {
        let state = agents.get(owner.parent())?;
        let is_picked = state.is_player || (has_several_rivals && state.agent.seat == selected.0);
        visibility
            .set_if_neq(visible_if(state.is_stuck || (is_picked && !state.is_fallen && **screen == Screen::Game)));

        let (frame, colour, size, height) = if state.is_stuck {
            (sprite::QUESTION, Color::WHITE, 1.0, 0.9)
        } else {
            (sprite::POINTER, palette.of(state.agent.look), 0.6, 0.6)
        };
        set_frame(&mut badge, frame);
        badge.color = colour;
        transform.scale = Vec3::splat(size);
        transform.translation.y = height + bob;
    }
    Ok(())
}

fn follow_selected_agent(
    (time, seats, selected): (Res<Time>, Res<Seats>, Res<SelectedAgent>),
    agents: Query<Ref<SmoothPosition>>,
    mut camera: ResMut<BoardCamera>,
) {
    if camera.framing == Framing::Follow
        && let Some(Ok(smooth)) = seats.agent(selected.0).map(|agent| agents.get(agent))
    {
        let decay_rate = if smooth.is_added() { f32::INFINITY } else { 6.0 };
        camera.centre.smooth_nudge(&smooth.now, decay_rate, time.delta_secs().max(0.001));
    }
}
