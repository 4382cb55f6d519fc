//! The one palette that every screen draws from: dark, light, or a pack's own.

use bevy::prelude::*;

use super::art::SpriteSheets;
use crate::{
    app::{saves::preferences::Preferences, screens::FrameSet},
    level::{pack::PackPalette, settings::Look, tiles::Rgb},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Palette::DARK).init_resource::<ForceLightTheme>().add_observer(toggle_theme);
    app.add_systems(
        Update,
        choose_palette
            .run_if(
                resource_changed::<SpriteSheets>
                    .or_eager(resource_changed::<Preferences>)
                    .or_eager(resource_changed::<ForceLightTheme>),
            )
            .after(FrameSet::React)
            .before(FrameSet::Move),
    );
}

#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleTheme;

/// A program can ask for the light theme. That is not saved, and lasts until the theme is toggled.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ForceLightTheme(pub bool);

fn toggle_theme(_: On<ToggleTheme>, mut preferences: ResMut<Preferences>, mut forced: ResMut<ForceLightTheme>) {
    preferences.light = !(preferences.light || forced.0);
    forced.0 = false;
}

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Panel,
    /// Buttons and cards on a panel.
    Raised,
    Edge,
    Text,
    Faint,
    Accent,
    Danger,
    /// Dims the board behind a menu.
    Veil,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub is_light: bool,
    is_colour_safe: bool,
    pub background: Color,
    pub panel: Color,
    pub text: Color,
    pub accent: Color,
    pub danger: Color,
    pub good: Color,
    /// What the board's art is multiplied by, far from a torch and next to one.
    pub ambient: Color,
    pub torch: Color,
    /// The cells of a search.
    pub open: Color,
    pub closed: Color,
    pub current: Color,
    pub path: Color,
}

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

impl Palette {
    const DARK: Self = Self {
        is_light: false,
        is_colour_safe: false,
        background: hex(0x0f0d18),
        panel: hex(0x1c1829),
        text: hex(0xf1e8d6),
        accent: hex(0xffc94a),
        danger: hex(0xff7a6b),
        good: hex(0x7ddc8a),
        ambient: hex(0x9c9cc0),
        torch: hex(0xffcf96),
        open: hex(0x2f9e6a),
        closed: hex(0x3a62b8),
        current: hex(0xc98f14),
        path: hex(0xff7a5c),
    };
    const LIGHT: Self = Self {
        is_light: true,
        is_colour_safe: false,
        background: hex(0xd9c79c),
        panel: hex(0xf4ead0),
        text: hex(0x3a2b20),
        accent: hex(0xa8481c),
        danger: hex(0xb3261e),
        good: hex(0x20703a),
        ambient: hex(0xf6f2ea),
        torch: hex(0xffffff),
        open: hex(0x86d9a6),
        closed: hex(0x9dbdf0),
        current: hex(0xffc533),
        path: hex(0xd9442e),
    };

    pub fn get(&self, role: Role) -> Color {
        match role {
            Role::Panel => self.panel,
            Role::Raised => self.panel.mix(&self.text, 0.08),
            Role::Edge => self.panel.mix(&self.text, 0.24),
            Role::Text => self.text,
            Role::Faint => self.panel.mix(&self.text, 0.68),
            Role::Accent => self.accent,
            Role::Danger => self.danger,
            Role::Veil => self.background.with_alpha(if self.is_light { 0.55 } else { 0.8 }),
        }
    }

    /// A character's own colour, made darker to show on parchment.
    pub fn of(&self, look: Look) -> Color {
        const DEFAULT: [u32; 8] = [0xffd24a, 0x5ee0d0, 0xff5d5d, 0x7ddc5a, 0xb99bff, 0x55aaff, 0xff9a3d, 0xff85c8];
        // After Okabe and Ito's palette, with white and grey for its black.
        const SAFE: [u32; 8] = [0xf0e442, 0xffffff, 0xd55e00, 0x56b4e9, 0x999999, 0x0072b2, 0xe69f00, 0xcc79a7];

        let colour = Hsla::from(hex(if self.is_colour_safe { SAFE } else { DEFAULT }[look as usize]));
        match (self.is_light, self.is_colour_safe) {
            (false, _) => colour,
            (true, false) => colour.with_lightness(0.38),
            // Here lightness is part of what tells them apart.
            (true, true) => colour.with_lightness(if colour.lightness > 0.9 { 0.0 } else { colour.lightness * 0.7 }),
        }
        .into()
    }

    /// Blue against orange, wherever green stood against red.
    fn colour_safe(self) -> Self {
        let [good, open, closed, path] = if self.is_light {
            [0x0060a0, 0xf0d060, 0x8cc4ec, 0x9c2f70]
        } else {
            [0x56b4e9, 0xa87400, 0x0060a0, 0xffffff]
        }
        .map(hex);
        Self { is_colour_safe: true, good, open, closed, path, current: hex(0xcc79a7), ..self }
    }

    fn with(mut self, pack: &PackPalette) -> Self {
        let Self { background, panel, text, accent, ambient, torch, .. } = &mut self;
        for (colour, (_, own)) in [background, panel, text, accent, ambient, torch].into_iter().zip(pack.entries()) {
            if let Some(Ok(Rgb([r, g, b]))) = own.map(str::parse) {
                *colour = Color::srgb_u8(r, g, b);
            }
        }
        self
    }
}

fn choose_palette(
    (preferences, forced): (Res<Preferences>, Res<ForceLightTheme>),
    mut sheets: ResMut<SpriteSheets>,
    mut palette: ResMut<Palette>,
    mut clear: ResMut<ClearColor>,
) {
    let is_light = preferences.light || forced.0;
    sheets.reborrow().map_unchanged(|sheets| &mut sheets.is_light).set_if_neq(is_light);
    let of_pack = sheets.origin.pack.as_ref().and_then(|pack| pack.manifest.palette.as_ref());
    let of_chapter = sheets.origin.chapter().and_then(|chapter| chapter.palette.as_ref());
    let chosen = if is_light {
        Palette::LIGHT
    } else {
        of_pack.into_iter().chain(of_chapter).fold(Palette::DARK, Palette::with)
    };
    palette.set_if_neq(if preferences.colour_safe { chosen.colour_safe() } else { chosen });
    clear.0 = palette.background;
}
