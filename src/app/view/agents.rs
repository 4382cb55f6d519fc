//! Agents' sprites: where they are between two ticks, and how they stand or walk.

use std::f32::consts::{PI, TAU};

use bevy::{ecs::query::QueryData, prelude::*};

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
        game::{Controller, InGame},
        navigation::Stuck,
    },
};

/// Lifts feet off the cell's lower wall.
const LIFT: Vec2 = Vec2::new(0.0, -0.1);
/// How far from the middle of a cell agents stand when they share it.
const SHARING_RADIUS: f32 = 0.27;
/// Only a portal takes anyone further than this in a tick, in cells squared.
const MAX_GLIDE_SQUARED: f32 = 1.5;
/// More agents than this on one cell stand in a spiral, and fewer in a ring.
const MAX_IN_RING: usize = 6;
const GOLDEN_ANGLE: f32 = 2.399_963;
/// With this many agents in view, the flow begins to show, and the characters are gone.
const FLOW_FROM: usize = 2000;
const MAX_CHARACTERS: usize = 3500;

pub fn plugin(app: &mut App) {
    app.init_resource::<DrawnAgents>().add_observer(add_agent_sprite).add_observer(snap_to_cells);
    app.add_systems(FixedPreUpdate, come_to_rest.run_if(is_game_shown));
    app.add_systems(Tick, glide_to_new_cells.in_set(Phase::Publish));
    let systems =
        (interpolate, follow_selected_agent, pick_drawn_agents, stand_apart, draw_agents, show_badges).chain();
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

/// How far an agent is drawn from its place, to make room for others on its cell.
#[derive(Component, Clone, Copy, Debug, Default)]
struct Sidestep(Vec2);

/// The agents that are drawn as characters in this frame. From far out a crowd has none.
#[derive(Resource, Debug, Default)]
pub struct DrawnAgents {
    entities: Vec<Entity>,
    /// How far the flow has taken their place, from 0 to 1.
    pub flow: f32,
}

/// Draws whichever member of a crowd needs it, so that only those in view cost a sprite.
#[derive(Component, Debug)]
#[require(InGame)]
struct PooledSprite;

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
    let is_pooled =
        game.is_crowded() && matches!(game.config.seats[agent.seat as usize].controller, Controller::Brain(_));
    let mut agent = commands.entity(add.entity);
    agent.insert((SmoothPosition::at(cell_centre(at)), Sidestep::default()));
    if !is_pooled {
        agent.insert(body).insert(children![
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

fn interpolate(fixed: Res<Time<Fixed>>, mut agents: Query<&mut SmoothPosition>) {
    let fraction = fixed.overstep_fraction().min(1.0);
    for mut smooth in &mut agents {
        smooth.now = smooth.from.lerp(smooth.to, fraction);
    }
}

fn pick_drawn_agents(
    camera: Res<BoardCamera>,
    mut drawn: ResMut<DrawnAgents>,
    pooled: Query<(Entity, &SmoothPosition), Without<Sprite>>,
    with_own_sprite: Query<Entity, (With<SmoothPosition>, With<Sprite>)>,
) {
    let view = camera.view().inflate(2.0);
    let in_view = pooled.iter().filter(|(_, smooth)| view.contains(smooth.now)).map(|(entity, _)| entity);
    let DrawnAgents { entities, flow } = &mut *drawn;
    entities.clear();
    entities.extend(in_view.take(MAX_CHARACTERS));
    *flow = f32::inverse_lerp(FLOW_FROM as f32, MAX_CHARACTERS as f32, entities.len() as f32).max(0.0);
    if entities.len() == MAX_CHARACTERS {
        entities.clear();
    }
    entities.extend(&with_own_sprite);
}

/// Where the agent whose turn it is stands, among several on one cell.
fn place_among(turn: usize, count: usize) -> Vec2 {
    match count {
        1 => Vec2::ZERO,
        ..=MAX_IN_RING => Vec2::from_angle(PI + TAU * turn as f32 / count as f32) * SHARING_RADIUS,
        _ => {
            Vec2::from_angle(GOLDEN_ANGLE * turn as f32)
                * 2.0
                * SHARING_RADIUS
                * ((turn + 1) as f32 / count as f32).sqrt()
        }
    }
}

fn stand_apart(
    time: Res<Time>,
    drawn: Res<DrawnAgents>,
    mut agents: Query<(&Agent, &SmoothPosition, &mut Sidestep)>,
) -> Result {
    let place_and_seat = |&entity| {
        agents.get(entity).map(|(agent, smooth, _)| (smooth.to.to_array().map(f32::to_bits), agent.seat, entity))
    };
    let mut by_place = drawn.entities.iter().map(place_and_seat).collect::<Result<Vec<_>, _>>()?;
    by_place.sort_unstable();
    for sharing in by_place.chunk_by(|a, b| a.0 == b.0) {
        for (turn, &(.., entity)) in sharing.iter().enumerate() {
            let (.., mut sidestep) = agents.get_mut(entity)?;
            let decay_rate = if sidestep.is_added() { f32::INFINITY } else { 12.0 };
            sidestep.0.smooth_nudge(&place_among(turn, sharing.len()), decay_rate, time.delta_secs().max(0.001));
        }
    }
    Ok(())
}

#[derive(QueryData)]
struct AgentState {
    agent: &'static Agent,
    is_stuck: Has<Stuck>,
    is_fallen: Has<Fallen>,
    is_player: Has<Player>,
}

impl AgentStateItem<'_, '_> {
    /// Its frame of the sprite sheet.
    fn pose(&self, heading: Vec2, seconds: f32) -> usize {
        // The seat shifts the beat, so that agents do not move in step.
        let frame =
            |per_second: f32, frames: usize| (seconds * per_second + self.agent.seat as f32 * 0.37) as usize % frames;
        let column = match heading {
            _ if self.is_fallen => sprite::FALLEN,
            Vec2::ZERO if self.is_stuck => sprite::PUZZLED,
            Vec2::ZERO => sprite::IDLE + frame(2.0, 2),
            _ if heading.x != 0.0 => sprite::WALK_RIGHT + frame(10.0, 4),
            _ if heading.y < 0.0 => sprite::WALK_UP + frame(10.0, 4),
            _ => sprite::WALK_DOWN + frame(10.0, 4),
        };
        sprite::character(self.agent.look, column)
    }
}

fn draw_agents(
    (time, camera, drawn): (Res<Time>, Res<BoardCamera>, Res<DrawnAgents>),
    agents: Query<(AgentState, &SmoothPosition, &Sidestep, Has<Sprite>)>,
    mut bodies: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
    pool: Query<Entity, With<PooledSprite>>,
    mut commands: Commands,
) -> Result {
    let mut pool = pool.iter();
    for &entity in &drawn.entities {
        let (state, smooth, sidestep, has_own_sprite) = agents.get(entity)?;
        let heading = smooth.to - smooth.from;
        let frame = state.pose(heading, time.elapsed_secs());
        // Lower on the board is nearer, and the seat settles who is in front on one cell.
        let nearness = (smooth.now.y + (state.agent.seat % 16) as f32 / 200.0) / (camera.board.y + 1.0);
        let place = to_world(smooth.now + LIFT + sidestep.0, depth::AGENTS + nearness);
        let transform = Transform::from_translation(place).with_scale(Vec2::splat(camera.piece_scale()).extend(1.0));

        let Some(body) = has_own_sprite.then_some(entity).or_else(|| pool.next()) else {
            commands.spawn((PooledSprite, cell_sprite(frame), transform));
            continue;
        };
        let (mut sprite, mut old_transform, mut visibility) = bodies.get_mut(body)?;
        sprite.flip_x = heading.x < 0.0;
        sprite.color.set_alpha(if has_own_sprite { 1.0 } else { 1.0 - drawn.flow });
        set_frame(&mut sprite, frame);
        *old_transform = transform;
        visibility.set_if_neq(Visibility::Inherited);
    }
    for spare in pool {
        bodies.get_mut(spare)?.2.set_if_neq(Visibility::Hidden);
    }
    Ok(())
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
