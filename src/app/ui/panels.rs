//! egui, in the game's palette and fonts, for the lab's and the editor's panels.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPrimaryContextPass, EguiTextureHandle, EguiUserTextures, UiRenderOrder,
    egui::{self, Color32, FontFamily, FontId, Pos2, RichText, Stroke, TextStyle, Ui},
};

use super::{
    art::{self, ROWS, SIDE},
    theme::{Palette, Role},
};

/// Runs before any screen's panels.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StyleEgui;

/// The sprite sheet is the first and only picture that egui is given.
pub const SPRITE_TEXTURE: egui::TextureId = egui::TextureId::User(0);

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { ui_render_order: UiRenderOrder::BevyUiAboveEgui, ..default() });
    let id = app.world_mut().resource_mut::<EguiUserTextures>().add_image(EguiTextureHandle::Weak(art::SPRITES.id()));
    assert_eq!(id, SPRITE_TEXTURE);
    app.add_systems(EguiPrimaryContextPass, (install_fonts.run_if(run_once), restyle).in_set(StyleEgui));
}

fn install_fonts(mut contexts: EguiContexts) -> Result {
    let mut fonts = egui::FontDefinitions::default();
    // Ours come first. egui's own stay behind them for other alphabets.
    for (family, path) in [(FontFamily::Proportional, "fonts/text.ttf"), (FontFamily::Monospace, "fonts/title.ttf")] {
        fonts.font_data.insert(path.into(), Arc::new(egui::FontData::from_static(crate::files::embedded(path))));
        fonts.families.entry(family).or_default().insert(0, path.into());
    }
    let context = contexts.ctx_mut()?;
    context.set_fonts(fonts);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    Ok(())
}

fn restyle(mut contexts: EguiContexts, palette: Res<Palette>, scale: Res<UiScale>) -> Result {
    let context = contexts.ctx_mut()?;
    context.set_zoom_factor(scale.0);
    if !palette.is_changed() {
        return Ok(());
    }
    let role = |role| colour(palette.get(role));
    let mut visuals = if palette.is_light { egui::Visuals::light() } else { egui::Visuals::dark() };
    (visuals.panel_fill, visuals.window_fill) = (role(Role::Panel), role(Role::Panel));
    (visuals.extreme_bg_color, visuals.faint_bg_color) =
        (colour(palette.background.mix(&palette.panel, 0.4)), role(Role::Raised));
    (visuals.weak_text_color, visuals.error_fg_color) = (Some(role(Role::Faint)), role(Role::Danger));
    visuals.window_stroke = Stroke::new(2.0, role(Role::Edge));
    visuals.selection.bg_fill = colour(palette.panel.mix(&palette.accent, 0.35));
    visuals.selection.stroke = Stroke::new(1.0, role(Role::Text));
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, Role::Panel, Role::Edge),
        (&mut widgets.inactive, Role::Raised, Role::Edge),
        (&mut widgets.hovered, Role::Edge, Role::Accent),
        (&mut widgets.active, Role::Edge, Role::Accent),
        (&mut widgets.open, Role::Edge, Role::Edge),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (role(fill), role(fill));
        (widget.bg_stroke, widget.fg_stroke.color) = (Stroke::new(1.0, role(edge)), role(Role::Text));
        (widget.corner_radius, widget.expansion) = (4.into(), 0.0);
    }
    visuals.widgets.active.fg_stroke.color = role(Role::Accent);
    context.set_theme(if palette.is_light { egui::Theme::Light } else { egui::Theme::Dark });
    context.global_style_mut(|style| {
        style.visuals = visuals;
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = egui::vec2(7.0, 5.0);
        style.spacing.button_padding = egui::vec2(8.0, 3.0);
        style.spacing.interact_size.y = 24.0;
        style.spacing.combo_height = 400.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        let sizes = [
            (TextStyle::Small, 13.0),
            (TextStyle::Body, 15.0),
            (TextStyle::Button, 15.0),
            (TextStyle::Monospace, 15.0),
        ];
        style.text_styles = sizes.map(|(kind, size)| (kind, FontId::proportional(size))).into();
        style.text_styles.insert(TextStyle::Heading, FontId::monospace(24.0));
    });
    Ok(())
}

pub fn colour(colour: Color) -> Color32 {
    let [r, g, b, a] = colour.to_srgba().to_u8_array();
    Color32::from_rgba_unmultiplied(r, g, b, a)
}

pub fn to_egui(point: Vec2) -> Pos2 {
    Pos2::new(point.x, point.y)
}

pub fn from_egui(point: Pos2) -> Vec2 {
    Vec2::new(point.x, point.y)
}

/// The whole window, for panels to be cut from.
pub fn root(contexts: &mut EguiContexts) -> Result<Ui> {
    let context = contexts.ctx_mut()?;
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    Ok(Ui::new(context.clone(), "root".into(), builder))
}

pub fn frame(ui: &Ui) -> egui::Frame {
    egui::Frame::new().fill(ui.visuals().panel_fill).inner_margin(egui::Margin::symmetric(12, 8))
}

pub fn sprite_uv(index: usize) -> egui::Rect {
    let corner = egui::vec2((index as u32 % SIDE) as f32, (index as u32 / SIDE) as f32);
    let cell = egui::vec2(1.0 / SIDE as f32, 1.0 / ROWS as f32);
    egui::Rect::from_min_size((corner * cell).to_pos2(), cell).shrink(0.0002)
}

pub fn sprite_image(index: usize, size: f32) -> egui::Image<'static> {
    egui::Image::new((SPRITE_TEXTURE, egui::Vec2::splat(size))).uv(sprite_uv(index))
}

/// A button with one of the white icons on it.
pub fn icon_button(index: usize) -> egui::Button<'static> {
    egui::Button::image(sprite_image(index, 16.0)).image_tint_follows_text_color(true).min_size(egui::vec2(32.0, 26.0))
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(5.0);
    ui.label(RichText::new(title.to_uppercase()).small().strong().extra_letter_spacing(1.0));
}

/// A drop-down list. Returns whether the choice changed.
pub fn choose<T: Clone + PartialEq>(
    ui: &mut Ui,
    id: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) -> bool {
    let before = value.clone();
    egui::ComboBox::from_id_salt(id).selected_text(name(value)).show_ui(ui, |ui| {
        for choice in choices {
            let label = name(&choice);
            ui.selectable_value(value, choice, label);
        }
    });
    *value != before
}

/// Whether a plain key was pressed, outside any text field.
pub fn pressed(ui: &Ui, key: egui::Key) -> bool {
    !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key) && !input.modifiers.command)
}
