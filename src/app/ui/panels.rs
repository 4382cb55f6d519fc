//! egui, in the game's palette and fonts, for the lab's and the editor's panels.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPrimaryContextPass, EguiTextureHandle, EguiUserTextures, UiRenderOrder,
    egui::{self, Color32, FontFamily, FontId, Pos2, RichText, Stroke, TextStyle, Ui},
};

use super::{
    art::{self, ROWS, SIDE},
    fonts::HangulFont,
    layout::{Layout, TOUCH_TARGET},
    theme::{Palette, Role},
    touch::Gestures,
};
use crate::app::screens::Screen;
use crate::{files, language::tr};

/// Runs before any screen's panels.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StyleEgui;

/// The sprite sheet is the first and only picture that egui is given.
pub const SPRITE_TEXTURE: egui::TextureId = egui::TextureId::User(0);

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { ui_render_order: UiRenderOrder::BevyUiAboveEgui, ..default() });
    let id = app.world_mut().resource_mut::<EguiUserTextures>().add_image(EguiTextureHandle::Weak(art::SPRITES.id()));
    assert_eq!(id, SPRITE_TEXTURE);
    let install_fonts = install_fonts.run_if(resource_changed::<HangulFont>);
    app.add_systems(EguiPrimaryContextPass, (install_fonts, restyle, share_input).in_set(StyleEgui));
}

fn install_fonts(mut contexts: EguiContexts, hangul: Res<HangulFont>) -> Result {
    let mut fonts = egui::FontDefinitions::default();
    let (text, title) = (files::embedded("fonts/text.ttf"), files::embedded("fonts/title.ttf"));
    // Each goes in front of those before it. egui's own stay behind them all, for other alphabets.
    let both = [FontFamily::Proportional, FontFamily::Monospace];
    for (name, file, families) in
        [("hangul", hangul.0, &both[..]), ("text", Some(text), &both[..]), ("title", Some(title), &both[1..])]
    {
        let Some(file) = file else { continue };
        fonts.font_data.insert(name.into(), Arc::new(egui::FontData::from_static(file)));
        for family in families {
            fonts.families.entry(family.clone()).or_default().insert(0, name.into());
        }
    }
    let context = contexts.ctx_mut()?;
    context.set_fonts(fonts);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    Ok(())
}

fn restyle(mut contexts: EguiContexts, (palette, layout): (Res<Palette>, Res<Layout>), scale: Res<UiScale>) -> Result {
    let context = contexts.ctx_mut()?;
    context.set_zoom_factor(scale.0);
    if !palette.is_changed() && !layout.is_changed() {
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
        style.spacing.item_spacing = egui::vec2(if layout.is_narrow() { 4.0 } else { 7.0 }, 5.0);
        style.spacing.button_padding = egui::vec2(8.0, 3.0);
        style.spacing.interact_size = layout.by_input(egui::vec2(40.0, 24.0), egui::Vec2::splat(TOUCH_TARGET));
        style.spacing.icon_width = layout.by_input(14.0, 20.0);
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

/// Panels are plain functions of a `Ui`, so what they all need is kept in egui's own memory.
fn share_input(
    mut contexts: EguiContexts,
    (layout, gestures, screen): (Res<Layout>, Res<Gestures>, Res<State<Screen>>),
) -> Result {
    let context = contexts.ctx_mut()?;
    // The click or the tap that opened a screen is in this frame's input too, and must not paint on it.
    let gestures = if screen.is_changed() { default() } else { gestures.clone() };
    if screen.is_changed() {
        context.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::PointerButton { .. })));
    }
    context.data_mut(|data| {
        data.insert_temp(egui::Id::NULL, *layout);
        data.insert_temp::<Gestures>(egui::Id::NULL, gestures);
    });
    Ok(())
}

pub fn layout(ui: &Ui) -> Layout {
    ui.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
}

pub fn gestures(ui: &Ui) -> Gestures {
    ui.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
}

/// Whether there is room for a panel on each side of the board, and for every tool in the top bar.
pub fn is_roomy(ui: &Ui) -> bool {
    let layout = layout(ui);
    layout.size.x >= 1100.0 && !layout.is_short()
}

/// A panel of a fixed width, in a roomy window.
pub fn side_panel(ui: &Ui, panel: egui::Panel, width: f32) -> egui::Panel {
    panel.frame(frame(ui)).resizable(false).exact_size(width)
}

/// The one panel of a window that is not roomy: under the board if the window is upright, and otherwise beside it.
pub fn only_panel(ui: &Ui, name: &'static str) -> egui::Panel {
    let layout = layout(ui);
    let panel = if layout.is_upright() {
        egui::Panel::bottom(egui::Id::new((name, "under"))).exact_size(layout.size.y * 0.32)
    } else {
        egui::Panel::right(egui::Id::new((name, "beside"))).exact_size((layout.size.x * 0.45).min(320.0))
    };
    panel.frame(frame(ui)).resizable(false)
}

/// A bar with Share at its right end. Returns whether that was pressed.
pub fn bar_with_share(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> bool {
    let from_right = egui::Layout::right_to_left(egui::Align::Center);
    let bar = ui.horizontal(|ui| {
        ui.with_layout(from_right, |ui| {
            let share = ui.button(tr!("panels-share")).on_hover_text(tr!("panels-share-tip"));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), contents);
            share.clicked()
        })
    });
    bar.inner.inner
}

/// A button that names its key, if there are keys.
pub fn key_button<'a>(ui: &Ui, words: &'a str, key: &'a str) -> egui::Button<'a> {
    let button = egui::Button::new(words);
    if layout(ui).is_touch || !is_roomy(ui) { button } else { button.shortcut_text(key) }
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
    egui::Frame::new().fill(ui.visuals().panel_fill).inner_margin(if layout(ui).is_compact() {
        egui::Margin::symmetric(8, 4)
    } else {
        egui::Margin::symmetric(12, 8)
    })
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
pub fn icon_button(ui: &Ui, index: usize) -> egui::Button<'static> {
    egui::Button::image(sprite_image(index, 16.0))
        .image_tint_follows_text_color(true)
        .min_size(layout(ui).by_input(egui::vec2(32.0, 26.0), egui::Vec2::splat(TOUCH_TARGET)))
}

/// A small square of colour, for a legend.
pub fn swatch(ui: &mut Ui, fill: Color32) -> egui::Rect {
    let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(13.0), egui::Sense::hover());
    ui.painter().rect_filled(rect, 2.0, fill);
    rect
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
