//! The one palette that every screen draws from: dark, light, or a pack's own.

use bevy::prelude::*;

use super::{Frame, art::Wardrobe, ui::Command};
use crate::level::{pack::PackPalette, settings::Look, tiles::Rgb};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Palette::DARK);
    app.add_systems(
        Update,
        (toggle_theme, choose_palette.run_if(resource_changed::<Wardrobe>)).chain().in_set(Frame::React),
    );
}

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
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
pub(super) struct Palette {
    pub is_light: bool,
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
        let colour =
            hex([0xffd24a, 0x5ee0d0, 0xff5d5d, 0x7ddc5a, 0xb99bff, 0x55aaff, 0xff9a3d, 0xff85c8][look as usize]);
        if self.is_light { Hsla::from(colour).with_lightness(0.38).into() } else { colour }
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

fn toggle_theme(mut commands: MessageReader<Command>, mut wardrobe: ResMut<Wardrobe>) {
    for _ in commands.read().filter(|command| **command == Command::Theme) {
        wardrobe.is_light ^= true;
    }
}

fn choose_palette(wardrobe: Res<Wardrobe>, mut palette: ResMut<Palette>, mut clear: ResMut<ClearColor>) {
    let own = wardrobe.home.pack.as_ref().and_then(|pack| pack.manifest.palette.clone());
    palette.set_if_neq(if wardrobe.is_light { Palette::LIGHT } else { Palette::DARK.with(&own.unwrap_or_default()) });
    clear.0 = palette.background;
}
