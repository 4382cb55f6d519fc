//! Draws the board from textures, one quad to a pane, so that its size costs nothing to draw.

pub mod texels;

use bevy::{
    asset::{RenderAssetUsages, embedded_asset},
    camera::visibility::RenderLayers,
    ecs::system::SystemParam,
    image::ImageSampler,
    prelude::*,
    render::{
        render_resource::{AsBindGroup, ShaderType},
        renderer::RenderDevice,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};
use image::RgbaImage;

use self::texels::{BoardStyle, Texels};
use super::camera::{BOARD_ONLY_LAYER, BoardCamera, to_world};
use crate::{
    app::{
        notice::Notice,
        screens::{FrameSet, Screen},
        ui::{
            art::{self, SpriteSheets},
            theme::Palette,
        },
    },
    grid::{CellPos, Size},
    language::tr,
    level::map::Map,
};

pub const MAX_PANES: usize = 4;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "board.wgsl");
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default());
    app.init_resource::<Textures>()
        .add_systems(Startup, spawn_panes)
        .add_systems(Update, place_panes.after(FrameSet::Draw));
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
struct BoardMaterial {
    #[uniform(0)]
    view: BoardView,
    #[texture(1)]
    tiles: Handle<Image>,
    #[texture(2)]
    #[sampler(3)]
    cells: Handle<Image>,
    #[texture(4)]
    vertices: Handle<Image>,
    #[texture(5)]
    tints: Handle<Image>,
}

#[derive(ShaderType, Clone, Copy, Debug, Default)]
struct BoardView {
    window: Vec4,
    board: Vec4,
    /// Its alpha is the share of it that deep rock gets.
    ambient: Vec4,
    /// Its alpha multiplies it.
    torch: Vec4,
}

impl Material2d for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://starhoard/app/view/board/board.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

#[derive(Resource, Debug)]
pub struct Textures {
    cells: Handle<Image>,
    vertices: Handle<Image>,
    tints: [Handle<Image>; MAX_PANES],
    size: Vec2,
}

impl FromWorld for Textures {
    fn from_world(world: &mut World) -> Self {
        let mut blank = || world.resource_mut::<Assets<Image>>().add(Image::transparent());
        Self { cells: blank(), vertices: blank(), tints: std::array::from_fn(|_| blank()), size: Vec2::ZERO }
    }
}

/// What screens use to put a board on show.
#[derive(SystemParam)]
pub struct BoardPainter<'w, 's> {
    textures: ResMut<'w, Textures>,
    images: ResMut<'w, Assets<Image>>,
    gpu: Option<Res<'w, RenderDevice>>,
    commands: Commands<'w, 's>,
}

impl BoardPainter<'_, '_> {
    /// A phone's GPU may not take textures as large as the largest boards'.
    fn can_draw(&self, size: Size) -> bool {
        self.gpu.as_ref().is_none_or(|gpu| size.longest_side() < gpu.limits().max_texture_dimension_2d)
    }

    pub fn show(&mut self, map: &Map, sheets: &SpriteSheets, style: BoardStyle) {
        if !self.can_draw(map.size()) {
            let message = tr!("game-board-too-large-to-draw", size = map.size().to_string());
            self.commands.queue(|world: &mut World| world.resource_mut::<Notice>().warn(message));
            return self.clear();
        }
        let Texels { cells, vertices } = Texels::new(map, sheets, style);
        self.textures.size = UVec2::from(cells.dimensions()).as_vec2();
        let data = |texels: RgbaImage| Image {
            sampler: ImageSampler::linear(),
            ..Image::from_dynamic(texels.into(), false, RenderAssetUsages::RENDER_WORLD)
        };
        art::replace_asset(&mut self.images, &self.textures.cells, data(cells));
        art::replace_asset(&mut self.images, &self.textures.vertices, data(vertices));
    }

    pub fn images(&mut self) -> &mut Assets<Image> {
        &mut self.images
    }

    pub fn clear(&mut self) {
        self.textures.size = Vec2::ZERO;
    }

    /// Colours cells of one pane, in place of whatever colours it had.
    pub fn tint(&mut self, pane: usize, size: Size, tints: impl IntoIterator<Item = (CellPos, [u8; 4])>) {
        let can_draw = self.can_draw(size);
        let mut tints = tints.into_iter().filter(|&(pos, _)| can_draw && size.contains(pos)).peekable();
        let (width, height) = if tints.peek().is_some() { (size.width(), size.height()) } else { (1, 1) };
        let mut texels = RgbaImage::new(width as u32, height as u32);
        for (pos, colour) in tints {
            texels[(pos.x as u32, pos.y as u32)].0 = colour;
        }
        art::replace_asset(
            &mut self.images,
            &self.textures.tints[pane],
            Image::from_dynamic(texels.into(), true, RenderAssetUsages::RENDER_WORLD),
        );
    }
}

pub fn rgba(colour: Color, alpha: f32) -> [u8; 4] {
    colour.to_srgba().with_alpha(alpha).to_u8_array()
}

#[derive(Component, Debug)]
struct Pane(usize);

fn spawn_panes(
    mut commands: Commands,
    textures: Res<Textures>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let quad = meshes.add(Rectangle::default());
    for (index, tints) in textures.tints.iter().cloned().enumerate() {
        let material = BoardMaterial {
            view: default(),
            tiles: art::TILES,
            cells: textures.cells.clone(),
            vertices: textures.vertices.clone(),
            tints,
        };
        commands.spawn((
            Pane(index),
            Mesh2d(quad.clone()),
            MeshMaterial2d(materials.add(material)),
            RenderLayers::from_layers(&[0, BOARD_ONLY_LAYER]),
        ));
    }
}

fn place_panes(
    (camera, palette, textures, screen): (Res<BoardCamera>, Res<Palette>, Res<Textures>, Res<State<Screen>>),
    mut panes: Query<(&Pane, &mut Transform, &mut Visibility, &MeshMaterial2d<BoardMaterial>)>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let linear = |colour: Color, alpha| colour.to_linear().with_alpha(alpha).to_vec4();
    let is_even = screen.shows_board_only() && !palette.is_light;
    let has_line_walls = matches!(**screen, Screen::Lab | Screen::Import | Screen::Script);
    for (Pane(index), mut transform, mut visibility, material) in &mut panes {
        // Only the part of a pane that the board covers is drawn, since software renderers pay by the pixel.
        let covered = camera.panes.get(*index).filter(|_| textures.size != Vec2::ZERO).map(|&pane| {
            let [low, high] = [Vec2::splat(-0.5), textures.size + 0.5].map(|corner| camera.to_screen(corner, pane));
            (pane, pane.intersect(Rect::from_corners(low, high)))
        });
        let covered = covered.filter(|(_, quad)| !quad.is_empty());
        visibility.set_if_neq(if covered.is_some() { Visibility::Visible } else { Visibility::Hidden });
        let Some((pane, quad)) = covered else { continue };
        transform.translation = to_world(camera.to_board(quad.center(), camera.pane()), 0.0);
        transform.scale = (quad.size() / camera.zoom).extend(1.0);
        // Writing the material also makes it pick up textures that were replaced.
        let Some(mut material) = materials.get_mut(material) else { continue };
        let [low, high] = [quad.min, quad.max].map(|corner| camera.to_board(corner, pane));
        material.view = BoardView {
            window: Vec4::new(low.x, low.y, high.x, high.y),
            board: textures.size.extend(camera.zoom * camera.density).extend(f32::from(has_line_walls)),
            ambient: linear(
                if is_even { Color::srgb(0.85, 0.85, 0.9) } else { palette.ambient },
                if palette.is_light { 0.8 } else { 0.2 },
            ),
            torch: linear(palette.torch, if palette.is_light { 1.0 } else { 1.75 }),
        };
    }
}
