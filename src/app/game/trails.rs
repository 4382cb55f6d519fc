//! What is drawn on the floor: routes, detours, footprints, bots' marks and blast warnings.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Session,
    aiming::Preview,
    chalk::Chalk,
    controls::WallCursor,
    is_in_front, is_on_show,
    pieces::{Glide, piece_scale},
};
use crate::{
    app::{
        Frame,
        lens::{Lens, ends, middle},
        theme::Palette,
    },
    grid::CellPos,
    sim::{
        Agent, Board, Game, Path, Phase, Position, Sketch, Tick, Wall,
        dungeon::{Bomb, blast},
    },
};

/// The agents whose routes and footprints are drawn, besides the picked one.
const MOST_DRAWN: u32 = 200;
const FOOTPRINTS: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Agent, Footprints>().add_systems(Tick, leave_footprints.in_set(Phase::Publish));
    let draw = (draw_blast_warnings, draw_footprints, draw_routes, (draw_preview, draw_cursor).run_if(is_in_front));
    app.add_systems(Update, draw.chain().run_if(is_on_show).in_set(Frame::Draw));
}

/// The cells that an agent has stood on, newest first.
#[derive(Component, Debug, Default)]
struct Footprints(VecDeque<CellPos>);

fn leave_footprints(session: Res<Session>, mut agents: Query<(&Agent, &Position, &mut Footprints), Changed<Position>>) {
    for (_, position, mut footprints) in agents.iter_mut().filter(|(agent, ..)| is_drawn(agent, &session)) {
        footprints.0.truncate(FOOTPRINTS);
        footprints.0.push_front(position.0);
    }
}

fn is_drawn(agent: &Agent, session: &Session) -> bool {
    agent.seat < MOST_DRAWN || agent.seat == session.chosen
}

fn draw_footprints(
    session: Res<Session>,
    palette: Res<Palette>,
    agents: Query<(&Agent, &Footprints)>,
    mut chalk: ResMut<Chalk>,
) {
    for (agent, Footprints(cells)) in
        agents.iter().filter(|(agent, _)| session.shows_footprints && is_drawn(agent, &session))
    {
        for (age, (&next, &cell)) in cells.iter().zip(cells.iter().skip(1)).enumerate() {
            let colour = palette.of(agent.look).with_alpha(0.7 * (1.0 - age as f32 / FOOTPRINTS as f32).powi(2));
            let way = (middle(next) - middle(cell)).normalize_or_zero();
            for foot in [-1.0, 1.0] {
                let heel = middle(cell) + (way * 0.14 + way.perp() * 0.11) * foot;
                chalk.bar(heel, heel + way * 0.08, 0.11, colour);
            }
        }
    }
}

type Walker<'a> = (&'a Agent, &'a Glide, &'a Position, Option<&'a Path>, Option<&'a Sketch>);

fn draw_routes(
    (session, palette, lens): (Res<Session>, Res<Palette>, Res<Lens>),
    agents: Query<Walker>,
    mut chalk: ResMut<Chalk>,
) {
    let width = (1.5 / lens.zoom).max(0.085);
    for (agent, glide, position, path, sketch) in
        agents.iter().filter(|(agent, ..)| session.shows_routes && is_drawn(agent, &session))
    {
        let colour = palette.of(agent.look);
        // Each seat has a lane of its own, so that routes along one corridor all show.
        let lane = Vec2::splat([0.0, 0.11, -0.11, 0.22, -0.22][agent.seat as usize % 5]) + Vec2::new(0.0, 0.04);
        if let Some(path) = path {
            let standing = (glide.to == middle(position.0)).then_some(glide.to);
            let places = [glide.now].into_iter().chain(standing).chain(path.cells().map(middle));
            let places: Vec<_> = places.map(|place| place + lane).collect();
            // A route breaks off at a portal, and goes on from its twin.
            for leg in places.chunk_by(|a, b| a.distance_squared(*b) < 4.0) {
                chalk.trail(leg.iter().copied(), width, colour, &palette);
            }
            path.cells()
                .next_back()
                .into_iter()
                .for_each(|target| chalk.brackets(middle(target), piece_scale(&lens), colour));
        }
        if let Some(sketch) = sketch {
            chalk.trail(sketch.path.iter().map(|&cell| middle(cell) + lane), width, colour, &palette);
            sketch.marks.iter().for_each(|&cell| chalk.dot(middle(cell), 0.6, colour.with_alpha(0.3)));
        }
    }
}

fn draw_blast_warnings(
    (time, game, board): (Res<Time>, Res<Game>, Res<Board>),
    bombs: Query<&Bomb>,
    mut chalk: ResMut<Chalk>,
) {
    let Some(rules) = game.opening.dungeon() else { return };
    for bomb in &bombs {
        let urgency = 1.0 - bomb.fuse as f32 / rules.fuse as f32;
        let pulse = if urgency > 0.7 { 0.1 * (time.elapsed_secs() * 20.0).sin() } else { 0.0 };
        let red = Color::srgb(1.0, 0.2, 0.1);
        let cells = blast(board.grid(), bomb.at, rules.power, |cell| bombs.iter().any(|other| other.at == cell));
        for cell in cells.into_iter().filter(|&cell| board.grid().is_open(cell)) {
            chalk.dot(middle(cell), 0.9, red.with_alpha(0.06 + 0.3 * urgency * urgency + pulse));
            chalk.brackets(middle(cell), 0.9, red.with_alpha(0.4 + 0.5 * urgency));
        }
    }
}

/// Routes that are only a possibility are dotted.
fn draw_preview(preview: Res<Preview>, palette: Res<Palette>, mut chalk: ResMut<Chalk>) {
    for &cell in preview.walk.iter().flat_map(|walk| &walk.cells) {
        chalk.dot(middle(cell), 0.12, palette.text.with_alpha(0.7));
    }
    for (detour, lane) in preview.detours.iter().zip([0.0, 0.2, -0.2].into_iter().cycle()) {
        for place in detour.cells.iter().map(|&cell| middle(cell) + lane) {
            chalk.dot(place, 0.28, palette.background);
            chalk.dot(place, 0.2, palette.of(detour.look));
        }
    }
    let ends = preview.walk.iter().filter_map(|walk| walk.cells.last().copied());
    for cell in ends.chain(preview.wall.map(|(cell, _)| cell)) {
        chalk.brackets(middle(cell), 1.1, palette.text);
    }
}

fn draw_cursor(cursor: Res<WallCursor>, palette: Res<Palette>, mut chalk: ResMut<Chalk>) {
    match cursor.0 {
        Some(Wall::Block(cell)) => chalk.brackets(middle(cell), 1.0, palette.text),
        Some(Wall::Thin(edge)) => chalk.bar(ends(edge)[0], ends(edge)[1], 0.14, palette.accent.with_alpha(0.7)),
        None => {}
    }
}
