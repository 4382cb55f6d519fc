//! The controls for one search's algorithm, heuristic, weight and moves.

use bevy_egui::egui::{self, Ui};
use strum::VariantArray;

use super::{experiment::traceable_algorithms, measure::text_width};
use crate::{
    app::ui::panels,
    language::tr,
    search::{Heuristic, Moves, Options},
};

/// The width that they take in a row, besides that of their words.
const BARE_ROW_WIDTH: f32 = 218.0;

/// They are in a row if `width` has room for that, and otherwise in a menu.
pub fn show(ui: &mut Ui, options: &mut Options, width: f32) {
    if width >= row_width(ui) {
        return choose_options(ui, options);
    }
    // Several things are chosen in it, so a click inside does not close it.
    let menu = ui.button(format!("{} ▼", options.algorithm.title()));
    egui::Popup::from_toggle_button_response(&menu)
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| list_options(ui, options));
}

/// It allows for the longest choices, so that the row does not give way to the menu while one is being made.
fn row_width(ui: &Ui) -> f32 {
    let algorithms = traceable_algorithms().map(|it| text_width(ui, it.title())).fold(0.0, f32::max);
    let heuristics = Heuristic::VARIANTS.iter().map(|it| text_width(ui, it.title())).fold(0.0, f32::max);
    BARE_ROW_WIDTH + algorithms + heuristics + text_width(ui, tr!("lab-eight-ways"))
}

fn choose_options(ui: &mut Ui, options: &mut Options) {
    panels::choose(ui, "algorithm", &mut options.algorithm, traceable_algorithms(), |it| it.title().into());
    if options.algorithm.uses_heuristic() {
        let mut heuristic = options.heuristic();
        if panels::choose(ui, "heuristic", &mut heuristic, Heuristic::VARIANTS.iter().copied(), |it| it.title().into())
        {
            options.heuristic = Some(heuristic);
        }
        choose_weight(ui, options);
    }
    choose_moves(ui, options);
}

/// The same choices laid out in full, for a pane that has no room for them in a row.
fn list_options(ui: &mut Ui, options: &mut Options) {
    ui.set_width(320.0);
    egui::ScrollArea::vertical().show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for algorithm in traceable_algorithms() {
                ui.selectable_value(&mut options.algorithm, algorithm, algorithm.title());
            }
        });
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            if options.algorithm.uses_heuristic() {
                for &heuristic in Heuristic::VARIANTS {
                    if ui.selectable_label(options.heuristic() == heuristic, heuristic.title()).clicked() {
                        options.heuristic = Some(heuristic);
                    }
                }
                choose_weight(ui, options);
            }
            choose_moves(ui, options);
        });
    });
}

fn choose_weight(ui: &mut Ui, options: &mut Options) {
    ui.add(egui::DragValue::new(&mut options.weight).range(0.0..=10.0).speed(0.02).max_decimals(2).prefix("× "))
        .on_hover_text(tr!("lab-weight-tip"));
}

fn choose_moves(ui: &mut Ui, options: &mut Options) {
    let is_eight = options.moves == Moves::Eight;
    let words = if is_eight { tr!("lab-eight-ways") } else { tr!("lab-four-ways") };
    if ui.button(words).on_hover_text(tr!("lab-ways-tip")).clicked() {
        options.moves = if is_eight { Moves::Four } else { Moves::Eight };
    }
}
