//! In a dark level, hides the walls that no person has seen and dims those out of sight.

use bevy::{asset::uuid_handle, image::ImageSampler, platform::collections::HashSet, prelude::*};
use image::{Rgba, RgbaImage};

use super::{is_on_show, pieces::depth};
use crate::{
    app::{Frame, art, lens::to_world, theme::Palette},
    grid::CellPos,
    sim::{Game, InGame, Phase, Position, Tick, memory::in_sight, person::Person},
};

const SHADE: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000008");
/// How much is hidden of a cell that was never seen, and of one that is remembered.
const OPACITY: [u8; 2] = [255, 190];

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Person, Seen>();
    // Also in every tick, since an undo runs many between two frames.
    app.add_systems(Tick, look.in_set(Phase::Begin).run_if(is_dark));
    let systems = (hang.run_if(resource_added::<Game>), look, shade).chain();
    app.add_systems(Update, systems.run_if(is_on_show.and_then(is_dark)).in_set(Frame::Draw));
}

/// The cells that a person has seen.
#[derive(Component, Debug, Default)]
pub(super) struct Seen(pub HashSet<CellPos>);

#[derive(Component, Debug)]
#[require(InGame)]
struct Shroud;

fn is_dark(game: Res<Game>) -> bool {
    game.level().settings.darkness.is_some() && game.opening.people() > 0
}

fn sight(game: &Game, position: &Position) -> impl Iterator<Item = CellPos> + use<> {
    in_sight(position.0, game.level().settings.darkness.unwrap_or(0))
}

fn look(game: Res<Game>, mut people: Query<(&Position, &mut Seen), Changed<Position>>) {
    for (position, mut seen) in &mut people {
        seen.0.extend(sight(&game, position));
    }
}

/// The shroud is a cell wider than the board on every side, to cover its outer wall.
fn hang(game: Res<Game>, mut commands: Commands) {
    let board = IVec2::new(game.level().size().width(), game.level().size().height()).as_vec2();
    let sprite = Sprite { image: SHADE, custom_size: Some(board + 2.0), ..default() };
    commands.spawn((Shroud, sprite, Transform::from_translation(to_world(board / 2.0, depth::DARKNESS))));
}

fn shade(
    (game, palette): (Res<Game>, Res<Palette>),
    people: Query<(&Position, Ref<Seen>)>,
    mut shroud: Single<&mut Sprite, With<Shroud>>,
    mut images: ResMut<Assets<Image>>,
) {
    shroud.color = palette.background;
    if !people.iter().any(|(_, seen)| seen.is_changed()) {
        return;
    }
    let (size, [unseen, remembered]) = (game.level().size(), OPACITY);
    let mut texels =
        RgbaImage::from_pixel(size.width() as u32 + 2, size.height() as u32 + 2, Rgba([255, 255, 255, unseen]));
    let known = people.iter().flat_map(|(_, seen)| &seen.into_inner().0).map(|&cell| (cell, remembered));
    let lit = people.iter().flat_map(|(position, _)| sight(&game, position)).map(|cell| (cell, 0));
    for (cell, opacity) in known.chain(lit) {
        if let Some(texel) = texels.get_pixel_mut_checked((cell.x + 1) as u32, (cell.y + 1) as u32) {
            texel.0[3] = opacity;
        }
    }
    art::put(&mut images, &SHADE, Image { sampler: ImageSampler::linear(), ..art::to_image(texels) });
}
