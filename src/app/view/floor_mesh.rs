//! Lines and dots on the floor, gathered in each frame into one mesh.

use bevy::{
    asset::RenderAssetUsages, camera::visibility::NoFrustumCulling, mesh::PrimitiveTopology, prelude::*,
    sprite_render::AlphaMode2d,
};

use super::{camera::to_world, pieces::depth};
use crate::app::{
    screens::FrameSet,
    ui::{art, theme::Palette},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<FloorMesh>().add_systems(Startup, spawn_mesh).add_systems(Update, upload.after(FrameSet::Draw));
}

#[derive(Component, Debug)]
struct FloorMeshEntity;

/// This frame's triangles.
#[derive(Resource, Debug, Default)]
pub struct FloorMesh {
    corners: Vec<Vec3>,
    colours: Vec<[f32; 4]>,
}

impl FloorMesh {
    fn rect(&mut self, rect: Rect, colour: Color) {
        let Rect { min, max } = rect;
        let [a, b, c, d] =
            [min, Vec2::new(min.x, max.y), max, Vec2::new(max.x, min.y)].map(|corner| to_world(corner, 0.0));
        self.corners.extend([a, b, c, a, c, d]);
        self.colours.extend([colour.to_linear().to_f32_array(); 6]);
    }

    pub fn dot(&mut self, place: Vec2, size: f32, colour: Color) {
        self.rect(Rect::from_center_size(place, Vec2::splat(size)), colour);
    }

    /// A sliver that is widest at its head, and fades to nothing at its tail.
    pub fn streak(&mut self, tail: Vec2, head: Vec2, width: f32, colour: Color) {
        let side = (head - tail).normalize_or_zero().perp() * width / 2.0;
        self.corners.extend([tail, head + side, head - side].map(|corner| to_world(corner, 0.0)));
        self.colours.extend([colour.with_alpha(0.0), colour, colour].map(|colour| colour.to_linear().to_f32_array()));
    }

    /// A level or upright line with square ends.
    pub fn bar(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.rect(Rect::from_corners(from, to).inflate(width / 2.0), colour);
    }

    /// Joins places that are in line with each other, and dots those that are not. A turn back starts a new line.
    fn route(&mut self, places: impl Iterator<Item = Vec2>, width: f32, colour: Color) {
        let mut run: Option<[Vec2; 2]> = None;
        for place in places {
            let in_line = |from: Vec2| from.x == place.x || from.y == place.y;
            run = Some(match run {
                Some([from, to]) if in_line(from) && in_line(to) && (to - from).dot(place - to) >= 0.0 => [from, place],
                Some([from, to]) => {
                    self.bar(from, to, width, colour);
                    [if in_line(to) { to } else { place }, place]
                }
                None => [place, place],
            });
        }
        if let Some([from, to]) = run {
            self.bar(from, to, width, colour);
        }
    }

    /// A route with a shadow, so that it shows on a pack's pale floor too.
    pub fn trail(&mut self, places: impl Iterator<Item = Vec2>, width: f32, colour: Color, palette: &Palette) {
        let places: Vec<_> = places.collect();
        self.route(places.iter().map(|&place| place + width * 0.5), width, palette.background.with_alpha(0.7));
        self.route(places.into_iter(), width, colour);
    }

    pub fn brackets(&mut self, place: Vec2, size: f32, colour: Color) {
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
        FloorMeshEntity,
        Mesh2d(meshes.reserve_handle()),
        MeshMaterial2d(material),
        Transform::from_xyz(0.0, 0.0, depth::TRAILS),
        NoFrustumCulling,
    ));
}

fn upload(
    mut floor: ResMut<FloorMesh>,
    entity: Single<&Mesh2d, With<FloorMeshEntity>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    // A mesh cannot be empty.
    floor.dot(Vec2::ZERO, 0.0, Color::NONE);
    let FloorMesh { corners, colours } = std::mem::take(&mut *floor);
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours);
    art::replace_asset(&mut meshes, &entity.0, mesh);
}
