//! Everything drawn on the floor, as one mesh: routes, footprints, bots' marks and blast warnings.

use std::collections::VecDeque;

use bevy::{
    asset::RenderAssetUsages, camera::visibility::NoFrustumCulling, mesh::PrimitiveTopology, prelude::*,
    sprite_render::AlphaMode2d,
};

use super::{
    Session,
    controls::WallCursor,
    is_in_front, is_on_show,
    pieces::{Glide, depth, piece_scale},
};
use crate::{
    app::{
        Frame, art,
        lens::{Lens, ends, middle, to_world},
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
    app.register_required_components::<Agent, Footprints>().init_resource::<Chalk>();
    app.add_systems(Startup, spawn_mesh).add_systems(Tick, leave_footprints.in_set(Phase::Publish));
    let draw = (draw_blast_warnings, draw_footprints, draw_routes, draw_cursor.run_if(is_in_front));
    app.add_systems(Update, (draw.chain().run_if(is_on_show), upload).chain().in_set(Frame::Draw));
}

/// The cells that an agent has stood on, newest first.
#[derive(Component, Debug, Default)]
struct Footprints(VecDeque<CellPos>);

#[derive(Component, Debug)]
struct TrailMesh;

/// This frame's triangles.
#[derive(Resource, Debug, Default)]
struct Chalk {
    corners: Vec<Vec3>,
    colours: Vec<[f32; 4]>,
}

impl Chalk {
    fn rect(&mut self, rect: Rect, colour: Color) {
        let Rect { min, max } = rect;
        let [a, b, c, d] =
            [min, Vec2::new(min.x, max.y), max, Vec2::new(max.x, min.y)].map(|corner| to_world(corner, 0.0));
        self.corners.extend([a, b, c, a, c, d]);
        self.colours.extend([colour.to_linear().to_f32_array(); 6]);
    }

    fn dot(&mut self, place: Vec2, size: f32, colour: Color) {
        self.rect(Rect::from_center_size(place, Vec2::splat(size)), colour);
    }

    /// A level or upright line with square ends.
    fn bar(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.rect(Rect::from_corners(from, to).inflate(width / 2.0), colour);
    }

    /// Joins places that are in line with each other, and dots those that are not.
    fn route(&mut self, places: impl Iterator<Item = Vec2>, width: f32, colour: Color) {
        let mut run: Option<[Vec2; 2]> = None;
        for place in places {
            let in_line = |from: Vec2| from.x == place.x || from.y == place.y;
            run = Some(match run {
                Some([from, to]) if in_line(from) && in_line(to) => [from, place],
                Some([from, to]) => {
                    self.bar(from, to, width, colour);
                    [if in_line(to) { to } else { place }, place]
                }
                None => [place, place],
            });
        }
        run.into_iter().for_each(|[from, to]| self.bar(from, to, width, colour));
    }

    /// A route with a shadow, so that it shows on a pack's pale floor too.
    fn trail(&mut self, places: impl Iterator<Item = Vec2>, width: f32, colour: Color, palette: &Palette) {
        let places: Vec<_> = places.collect();
        self.route(places.iter().map(|&place| place + width * 0.5), width, palette.background.with_alpha(0.7));
        self.route(places.into_iter(), width, colour);
    }

    fn brackets(&mut self, place: Vec2, size: f32, colour: Color) {
        for way in [Vec2::ONE, -Vec2::ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            let corner = place + way * size * 0.46;
            self.bar(corner, corner - way * Vec2::X * size * 0.18, size / 16.0, colour);
            self.bar(corner, corner - way * Vec2::Y * size * 0.18, size / 16.0, colour);
        }
    }
}

fn spawn_mesh(mut commands: Commands, meshes: Res<Assets<Mesh>>, mut materials: ResMut<Assets<ColorMaterial>>) {
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
    commands.spawn((
        TrailMesh,
        Mesh2d(meshes.reserve_handle()),
        MeshMaterial2d(material),
        Transform::from_xyz(0.0, 0.0, depth::TRAILS),
        NoFrustumCulling,
    ));
}

fn leave_footprints(mut agents: Query<(&Position, &mut Footprints), Changed<Position>>) {
    for (position, mut footprints) in &mut agents {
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
            chalk.trail(places.map(|place| place + lane), width, colour, &palette);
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

fn draw_cursor(cursor: Res<WallCursor>, palette: Res<Palette>, mut chalk: ResMut<Chalk>) {
    match cursor.0 {
        Some(Wall::Block(cell)) => chalk.brackets(middle(cell), 1.0, palette.text),
        Some(Wall::Thin(edge)) => chalk.bar(ends(edge)[0], ends(edge)[1], 0.14, palette.accent.with_alpha(0.7)),
        None => {}
    }
}

fn upload(mut chalk: ResMut<Chalk>, trails: Single<&Mesh2d, With<TrailMesh>>, mut meshes: ResMut<Assets<Mesh>>) {
    // A mesh cannot be empty.
    chalk.dot(Vec2::ZERO, 0.0, Color::NONE);
    let Chalk { corners, colours } = std::mem::take(&mut *chalk);
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours);
    art::put(&mut meshes, &trails.0, mesh);
}
