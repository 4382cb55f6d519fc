//! A crowd from far out: its density as heat, its direction as streams, and its treasure as beacons.

use bevy::{asset::uuid_handle, image::ImageSampler, prelude::*};
use image::{Rgba, RgbaImage};

use super::{
    agents::{DrawnAgents, SmoothPosition},
    camera::{BoardCamera, cell_centre, to_world},
    floor_mesh::FloorMesh,
    is_game_shown,
    pieces::depth,
};
use crate::{
    app::{
        screens::FrameSet,
        ui::{art, theme::Palette, widgets::visible_if},
    },
    sim::{Agent, Game, Path, Treasure, game::InGame},
};

const HEAT_IMAGE: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000017");
/// The board is cut into square bins that hold about this many agents each, and no more than so many a side.
const AGENTS_PER_BIN: f32 = 1.5;
const MAX_BINS: f32 = 200.0;
/// How quickly the heat follows the crowd, in e-folds a second.
const HEAT_RATE: f32 = 3.0;
/// The colours of no agents, of the average density, and so on up to four times that.
const NIGHT_HEAT: [[u8; 4]; 5] =
    [[10, 8, 40, 120], [48, 30, 120, 170], [150, 40, 130, 200], [235, 90, 70, 220], [255, 200, 120, 235]];
const PARCHMENT_HEAT: [[u8; 4]; 5] =
    [[250, 240, 215, 190], [240, 205, 150, 200], [230, 150, 100, 215], [200, 80, 70, 225], [120, 30, 70, 235]];
/// There is one stream to about this area of the screen, and beacons shrink if each has less than that.
const AREA_PER_STREAM: f32 = 280.0;
const AREA_PER_BEACON: f32 = 900.0;
/// A stream's greatest length and its width, in UI units.
const STREAM: Vec2 = Vec2::new(15.0, 1.7);
/// A stream points at the cell this far along its agent's path, since single steps zigzag.
const STREAM_LOOKAHEAD: usize = 16;

pub fn plugin(app: &mut App) {
    let is_crowded = |game: Res<Game>| game.is_crowded();
    let has_flow = |drawn: Res<DrawnAgents>| drawn.flow > 0.0;
    let draw = (paint_heat, draw_streams, draw_beacons).chain().run_if(has_flow);
    let systems = (spawn_heat.run_if(not(any_with_component::<Heat>)), fade_heat, draw).chain();
    app.add_systems(Update, systems.run_if(is_game_shown.and_then(is_crowded)).in_set(FrameSet::Draw));
}

#[derive(Component, Debug)]
#[require(InGame)]
struct Heat {
    /// The cells to a side of a bin.
    bin_side: f32,
    bins: UVec2,
    /// Each bin's agents of late, as a multiple of the average. It is empty while the heat is hidden.
    densities: Vec<f32>,
}

fn spawn_heat(game: Res<Game>, mut commands: Commands) {
    let board = IVec2::new(game.level().size().width(), game.level().size().height()).as_vec2();
    let cells_per_bin = board.element_product() * AGENTS_PER_BIN / game.config.seats.len() as f32;
    let bin_side = cells_per_bin.sqrt().max(board.max_element() / MAX_BINS).max(1.0);
    let heat = Heat { bin_side, bins: (board / bin_side).round().max(Vec2::ONE).as_uvec2(), densities: Vec::new() };
    let sprite = Sprite { image: HEAT_IMAGE, custom_size: Some(board), ..default() };
    commands.spawn((heat, sprite, Transform::from_translation(to_world(board / 2.0, depth::HEAT))));
}

fn fade_heat(drawn: Res<DrawnAgents>, heat: Single<(&mut Heat, &mut Sprite, &mut Visibility)>) {
    let (mut heat, mut sprite, mut visibility) = heat.into_inner();
    sprite.color.set_alpha(drawn.flow);
    visibility.set_if_neq(visible_if(drawn.flow > 0.0));
    if drawn.flow == 0.0 {
        heat.densities.clear();
    }
}

fn paint_heat(
    (time, palette): (Res<Time>, Res<Palette>),
    agents: Query<&SmoothPosition>,
    mut heat: Single<&mut Heat>,
    mut images: ResMut<Assets<Image>>,
) {
    let Heat { bin_side, bins, densities } = &mut **heat;
    let last = bins.as_ivec2() - 1;
    let index = |bin: IVec2| bin.clamp(IVec2::ZERO, last).dot(IVec2::new(1, last.x + 1)) as usize;
    let mut counts = vec![0.0; bins.element_product() as usize];
    for smooth in &agents {
        counts[index((smooth.now / *bin_side).as_ivec2())] += 1.0;
    }

    let average = agents.iter().len() as f32 / counts.len() as f32;
    let rate = if densities.is_empty() { f32::INFINITY } else { HEAT_RATE };
    densities.resize(counts.len(), 0.0);
    let colours = if palette.is_light { PARCHMENT_HEAT } else { NIGHT_HEAT };
    let texels = RgbaImage::from_fn(bins.x, bins.y, |x, y| {
        let bin = UVec2::new(x, y).as_ivec2();
        // A blur with the weights 1, 2, 1 each way hides the bins.
        let around = (0..9).map(|n| IVec2::new(n % 3 - 1, n / 3 - 1));
        let blurred: f32 =
            around.map(|offset| counts[index(bin + offset)] * (2 - offset.abs()).element_product() as f32).sum();
        let density = &mut densities[index(bin)];
        density.smooth_nudge(&(blurred / 16.0 / average), rate, time.delta_secs().max(0.001));
        heat_colour(&colours, *density)
    });
    art::replace_asset(&mut images, &HEAT_IMAGE, Image { sampler: ImageSampler::linear(), ..art::to_image(texels) });
}

fn heat_colour(colours: &[[u8; 4]], density: f32) -> Rgba<u8> {
    let [low, high] = [0, 1].map(|next| colours[(density as usize + next).min(colours.len() - 1)]);
    Rgba(std::array::from_fn(|channel| f32::from(low[channel]).lerp(high[channel].into(), density.fract()) as u8))
}

/// The whole board's area at the present zoom, in UI units.
fn board_area(camera: &BoardCamera) -> f32 {
    (camera.board * camera.zoom).element_product()
}

fn draw_streams(
    (camera, palette, drawn): (Res<BoardCamera>, Res<Palette>, Res<DrawnAgents>),
    agents: Query<(&Agent, &SmoothPosition, &Path)>,
    mut floor: ResMut<FloorMesh>,
) {
    // The lowest seats are picked, so that a stream stays with its agent from frame to frame.
    let (view, seats) = (camera.view(), board_area(&camera) / AREA_PER_STREAM);
    let colour = if palette.is_light { Color::srgb(0.1, 0.25, 0.5) } else { Color::srgb(0.6, 0.9, 1.0) };
    let Vec2 { x: length, y: width } = STREAM / camera.zoom;
    for (_, smooth, path) in
        agents.iter().filter(|(agent, smooth, _)| (agent.seat as f32) < seats && view.contains(smooth.now))
    {
        if let Some(ahead) = path.ahead().take(STREAM_LOOKAHEAD).last() {
            let tail = smooth.now - ((cell_centre(ahead) - smooth.now) * 2.0).clamp_length_max(length);
            floor.streak(tail, smooth.now, width, colour.with_alpha(0.55 * drawn.flow));
        }
    }
}

/// Each is a star of four rays, which are longer the more it is worth.
fn draw_beacons(
    (camera, palette, drawn): (Res<BoardCamera>, Res<Palette>, Res<DrawnAgents>),
    treasure: Query<&Treasure>,
    mut floor: ResMut<FloorMesh>,
) {
    let gold = if palette.is_light { Color::srgb(0.7, 0.42, 0.0) } else { Color::srgb(1.0, 0.85, 0.35) };
    let scale = (board_area(&camera) / treasure.iter().len() as f32 / AREA_PER_BEACON).sqrt().min(1.0) / camera.zoom;
    for &Treasure { at, value } in &treasure {
        let reach = (2.0 + 2.6 * (value.min(16) as f32).sqrt()) * scale;
        for ray in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            floor.streak(cell_centre(at) + ray * reach, cell_centre(at), reach * 0.5, gold.with_alpha(drawn.flow));
        }
    }
}
