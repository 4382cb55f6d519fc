//! In a dark level, hides the walls that no player has seen and dims those out of sight.

use bevy::{asset::uuid_handle, image::ImageSampler, platform::collections::HashSet, prelude::*};
use image::{Rgba, RgbaImage};

use super::{camera::to_world, is_game_shown, pieces::depth};
use crate::{
    app::{
        screens::FrameSet,
        ui::{art, theme::Palette},
    },
    grid::CellPos,
    sim::{
        Game, Phase, Position, Tick, agents::Player, game::InGame, game_state::AddGameState,
        navigation::memory::cells_in_sight,
    },
};

const FOG_IMAGE: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000008");
/// How much is hidden of a cell that was never seen, and of one that is remembered.
const OPACITY: [u8; 2] = [255, 190];

pub fn plugin(app: &mut App) {
    app.register_required_components::<Player, SeenCells>().add_agent_component::<SeenCells>();
    // It also runs in every tick, since a frame can hold many.
    app.add_systems(Tick, look_around.in_set(Phase::Edit).run_if(is_dark));
    let systems = (spawn_fog.run_if(not(any_with_component::<Fog>)), look_around, paint_fog).chain();
    app.add_systems(Update, systems.run_if(is_game_shown.and_then(is_dark)).in_set(FrameSet::Draw));
}

/// The cells that a player has seen.
#[derive(Component, Clone, Debug, Default)]
pub struct SeenCells(pub HashSet<CellPos>);

#[derive(Component, Debug)]
#[require(InGame)]
struct Fog;

fn is_dark(game: Option<Res<Game>>) -> bool {
    game.is_some_and(|game| game.level().settings.darkness.is_some() && game.config.player_count() > 0)
}

fn sight(game: &Game, position: &Position) -> impl Iterator<Item = CellPos> + use<> {
    cells_in_sight(position.0, game.level().settings.darkness.unwrap_or(0))
}

fn look_around(game: Res<Game>, mut players: Query<(&Position, &mut SeenCells), Changed<Position>>) {
    for (position, mut seen) in &mut players {
        seen.0.extend(sight(&game, position));
    }
}

/// The fog is a cell wider than the board on every side, to cover its outer wall.
fn spawn_fog(game: Res<Game>, mut commands: Commands) {
    let board = IVec2::new(game.level().size().width(), game.level().size().height()).as_vec2();
    let sprite = Sprite { image: FOG_IMAGE, custom_size: Some(board + 2.0), ..default() };
    commands.spawn((Fog, sprite, Transform::from_translation(to_world(board / 2.0, depth::DARKNESS))));
}

fn paint_fog(
    (game, palette): (Res<Game>, Res<Palette>),
    players: Query<(&Position, Ref<SeenCells>)>,
    mut fog: Single<&mut Sprite, With<Fog>>,
    mut images: ResMut<Assets<Image>>,
) {
    fog.color = palette.background;
    if !players.iter().any(|(_, seen)| seen.is_changed()) {
        return;
    }
    let (size, [unseen, remembered]) = (game.level().size(), OPACITY);
    let mut texels =
        RgbaImage::from_pixel(size.width() as u32 + 2, size.height() as u32 + 2, Rgba([255, 255, 255, unseen]));
    let known = players.iter().flat_map(|(_, seen)| &seen.into_inner().0).map(|&cell| (cell, remembered));
    let lit = players.iter().flat_map(|(position, _)| sight(&game, position)).map(|cell| (cell, 0));
    for (cell, opacity) in known.chain(lit) {
        if let Some(texel) = texels.get_pixel_mut_checked((cell.x + 1) as u32, (cell.y + 1) as u32) {
            texel.0[3] = opacity;
        }
    }
    art::replace_asset(&mut images, &FOG_IMAGE, Image { sampler: ImageSampler::linear(), ..art::to_image(texels) });
}
