//! Measures text before it is laid out, since the room that it needs depends on the language.

use bevy_egui::egui::{Label, Response, TextStyle, TextWrapMode, Ui, WidgetText};

pub fn text_width(ui: &Ui, text: impl Into<WidgetText>) -> f32 {
    text.into().into_galley(ui, Some(TextWrapMode::Extend), f32::INFINITY, TextStyle::Body).size().x
}

/// The height of the text when it is wrapped to `width`.
pub fn text_height(ui: &Ui, text: impl Into<WidgetText>, width: f32) -> f32 {
    text.into().into_galley(ui, Some(TextWrapMode::Wrap), width, TextStyle::Body).size().y
}

/// The room that a button takes in a row, with the gap after it.
pub fn button_width(ui: &Ui, words: &str) -> f32 {
    text_width(ui, words) + 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x
}

/// A label that is cut to `width`. If that hides any of it, the pointer shows it whole.
pub fn fitted_label(ui: &mut Ui, text: impl Into<WidgetText>, width: f32) -> Response {
    let galley = text.into().into_galley(ui, Some(TextWrapMode::Truncate), width, TextStyle::Body);
    ui.add(Label::new(galley))
}
