//! The bars above and below the lab's boards, and the keys that go with them.

use bevy_egui::egui::{self, Button, Key, RichText, Ui};

use super::{Lab, Request, bench::Bench, panes::Brush};
use crate::{
    app::{
        Screen,
        art::sprite,
        board::MAX_PANES,
        ui::{
            panels::{self, icon_button, pressed},
            widgets::shorten,
        },
    },
    search::{Algorithm, Options, narrate::Notation},
};

pub(super) fn top(ui: &mut Ui, lab: &mut Lab, bench: &mut Bench) -> Option<Request> {
    let mut request = None;
    ui.horizontal_wrapped(|ui| {
        let back = if lab.origin.0 == Screen::Game { "← Back to the game" } else { "← Back" };
        if ui.button(back).on_hover_text("Esc").clicked()
            || (pressed(ui, Key::Escape) && !egui::Popup::is_any_open(ui.ctx()))
        {
            request = Some(Request::Leave);
        }
        ui.label(RichText::new(shorten(&bench.name, 26)).heading().strong());
        ui.menu_button("Lessons ▼", |ui| {
            for (number, lesson) in (1..).zip(&lab.lessons) {
                match lesson {
                    Ok(lesson) if ui.button(format!("{number}. {}", lesson.level.name())).clicked() => {
                        request = Some(Request::Lesson(lesson.clone().into()))
                    }
                    Ok(_) => {}
                    Err(error) => drop(ui.colored_label(ui.visuals().error_fg_color, error.brief())),
                }
            }
            ui.separator();
            if ui.button("Playground").clicked() {
                request = Some(Request::Playground);
            }
        });
        if lab.course.is_none() {
            if ui.add_enabled(bench.options.len() < MAX_PANES, Button::new("+ Compare")).on_hover_text("C").clicked()
                || pressed(ui, Key::C)
            {
                add_search(bench);
            }
            ui.separator();
            for (brush, icon, name) in [
                (Brush::Block, sprite::BLOCK, "Block"),
                (Brush::ThinWall, sprite::THIN_WALL, "Thin wall"),
                (Brush::Mud, sprite::MUD, "Mud"),
            ] {
                if ui
                    .add(Button::image_and_text(panels::sprite(icon, 16.0), name).selected(lab.hand.brush == brush))
                    .clicked()
                {
                    lab.hand.brush = brush;
                }
            }
        }
        ui.separator();
        ui.selectable_value(&mut bench.notation, Notation::Xy, "x,y").on_hover_text("Column and row, from 0");
        ui.selectable_value(&mut bench.notation, Notation::RowColumn, "(row, column)")
            .on_hover_text("From 1, as in pyamaze");
    });
    request
}

/// The next algorithm that is not on show yet.
fn add_search(bench: &mut Bench) {
    let unused =
        Algorithm::traceable().find(|&algorithm| bench.options.iter().all(|options| options.algorithm != algorithm));
    if let Some(algorithm) = unused.filter(|_| bench.options.len() < MAX_PANES) {
        bench.options.push(Options { moves: bench.options[0].moves, ..Options::new(algorithm) });
        bench.search_again();
    }
}

pub(super) fn timeline(ui: &mut Ui, bench: &mut Bench) {
    let asked = |ui: &mut Ui, icon, key: Key| {
        let is_typed = ui.is_enabled() && pressed(ui, key) && !ui.input(|input| input.modifiers.shift);
        ui.add(icon_button(icon)).on_hover_text(key.name()).clicked() || is_typed
    };
    // Several presses can land in one slow frame.
    let presses = |ui: &Ui, key| ui.input(|input| input.num_presses(key)).max(1);
    ui.horizontal(|ui| {
        if asked(ui, sprite::FIRST, Key::Home) {
            bench.go_to(0);
        }
        if asked(ui, sprite::BACK, Key::ArrowLeft) {
            bench.go_to(bench.time.saturating_sub(presses(ui, Key::ArrowLeft)));
        }
        if asked(ui, if bench.is_playing { sprite::PAUSE } else { sprite::PLAY }, Key::Space) {
            bench.time = if bench.time == bench.last_time() { 0 } else { bench.time };
            bench.is_playing ^= true;
        }
        if asked(ui, sprite::FORWARD, Key::ArrowRight) {
            bench.go_to(bench.time + presses(ui, Key::ArrowRight));
        }
        if asked(ui, sprite::LAST, Key::End) {
            bench.go_to(bench.result_time());
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 310.0).max(60.0);
        let mut time = bench.time;
        let slider = ui.add(egui::Slider::new(&mut time, 0..=bench.last_time()).show_value(false).smart_aim(false));
        if slider.changed() {
            bench.go_to(time);
        }
        // With the focus it would take the arrow keys a second time.
        slider.surrender_focus();
        ui.add(egui::DragValue::new(&mut bench.speed).range(1.0..=100_000.0).max_decimals(0).suffix(" steps a second"));
        ui.label(format!("Step {} of {}", bench.time.min(bench.search_time()), bench.search_time()));
    });
    let keys = "← → step   ·   Space play   ·   drag the hero or the flag   ·   click paints, right click erases   ·   wheel zooms, middle drag or Shift+arrows pan, F fits   ·   T theme";
    ui.label(RichText::new(keys).small().weak());
}
