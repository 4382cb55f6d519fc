//! The rows that the editor's forms are made of: a caption, and fields that wrap under it if they must.

use std::ops::RangeInclusive;

use bevy_egui::egui::{DragValue, TextEdit, TextWrapMode, Ui, emath::Numeric};

use super::names::Unit;
use crate::{app::ui::panels::choose, level::text_limits::MAX_SHORT_NAME_LENGTH};

/// Fields line up after this width. The rows are no grid, in which one long caption would push every field aside.
const CAPTION_WIDTH: f32 = 110.0;

pub fn form(ui: &mut Ui, id: &str, rows: impl FnOnce(&mut Ui)) {
    ui.push_id(id, rows);
}

fn caption<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let cell = ui.horizontal(|ui| {
        ui.set_min_width(CAPTION_WIDTH);
        contents(ui)
    });
    cell.inner
}

pub fn row<R>(ui: &mut Ui, name: &str, fields: impl FnOnce(&mut Ui) -> R) {
    ui.horizontal_wrapped(|ui| {
        caption(ui, |ui| ui.label(name));
        fields(ui);
    });
}

/// A check box that gives a setting its usual value, or takes it away.
pub fn switch<'a, T>(ui: &mut Ui, name: &str, value: &'a mut Option<T>, usual: T) -> Option<&'a mut T> {
    let mut is_on = value.is_some();
    if ui.checkbox(&mut is_on, name).changed() {
        *value = is_on.then_some(usual);
    }
    value.as_mut()
}

/// A row whose caption is a [`switch`], and which has its fields only while that is on.
pub fn optional_row<T>(ui: &mut Ui, name: &str, value: &mut Option<T>, usual: T, fields: impl FnOnce(&mut Ui, &mut T)) {
    ui.horizontal_wrapped(|ui| {
        caption(ui, |ui| switch(ui, name, value, usual).is_some());
        if let Some(value) = value.as_mut() {
            fields(ui, value);
        }
    });
}

pub fn drag<N: Numeric>(value: &mut N, range: RangeInclusive<N>) -> DragValue<'_> {
    DragValue::new(value).range(range).speed(0.15).clamp_existing_to_range(false)
}

/// A whole number to drag, with its unit's words on whichever side the language puts them.
pub fn amount<N: Numeric>(value: &mut N, range: RangeInclusive<N>, unit: Unit) -> DragValue<'_> {
    let count = N::to_f64(*value) as u32;
    let words = unit.describe(count);
    let (before, after) = words.split_once(count.to_string().as_str()).unwrap_or_default();
    drag(value, range).prefix(before.to_owned()).suffix(after.to_owned())
}

pub fn number<N: Numeric>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<N>, unit: Unit) {
    row(ui, name, |ui| ui.add(amount(value, range, unit)));
}

pub fn optional_number(
    ui: &mut Ui,
    name: &str,
    value: &mut Option<u32>,
    usual: u32,
    range: RangeInclusive<u32>,
    unit: Unit,
) {
    optional_row(ui, name, value, usual, |ui, value| {
        ui.add(amount(value, range, unit));
    });
}

pub fn optional_text(ui: &mut Ui, value: &mut Option<String>, hint: &str) {
    let mut text = value.clone().unwrap_or_default();
    // Straight in a row that wraps, the field would take a whole line.
    let field =
        ui.horizontal(|ui| ui.add(TextEdit::singleline(&mut text).hint_text(hint).char_limit(MAX_SHORT_NAME_LENGTH)));
    if field.inner.changed() {
        *value = Some(text).filter(|text| !text.is_empty());
    }
}

/// A drop-down list that wraps a long choice, and so stays within the panel.
pub fn drop_down<T: Clone + PartialEq>(
    ui: &mut Ui,
    id: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
    choose(ui, id, value, choices, name);
}

/// A drop-down list whose first choice, called `unset`, is none of the others.
pub fn optional_drop_down<T: Clone + PartialEq>(
    ui: &mut Ui,
    id: &str,
    value: &mut Option<T>,
    choices: impl IntoIterator<Item = T>,
    unset: &str,
    name: impl Fn(&T) -> String,
) {
    let choices = [None].into_iter().chain(choices.into_iter().map(Some));
    drop_down(ui, id, value, choices, |choice| choice.as_ref().map_or_else(|| unset.to_owned(), &name));
}
