//! The bars above and below the lab's boards, and the keys that go with them.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Button, Key, RichText, Ui};

use super::{
    Lab, LeaveLab,
    experiment::{Experiment, traceable_algorithms},
    painting::LabBrush,
};
use crate::{
    app::{
        platform::CopyLink,
        requests::OpenLab,
        screens::Screen,
        ui::{
            art::sprite,
            panels::{self, icon_button, pressed},
            text::shorten,
        },
        view::board::MAX_PANES,
    },
    search::{Options, narrate::Notation},
};

pub fn top(ui: &mut Ui, lab: &mut Lab, experiment: &mut Experiment, commands: &mut Commands) {
    let is_shared = panels::bar_with_share(ui, |ui| {
        let is_roomy = panels::is_roomy(ui);
        let back = if lab.return_to.screen == Screen::Game && is_roomy { "← Back to the game" } else { "← Back" };
        if ui.button(back).on_hover_text("Esc").clicked()
            || (pressed(ui, Key::Escape) && !egui::Popup::is_any_open(ui.ctx()))
        {
            commands.trigger(LeaveLab);
        }
        if !panels::layout(ui).is_narrow() {
            ui.label(RichText::new(shorten(&experiment.name, if is_roomy { 26 } else { 18 })).heading().strong());
        }
        ui.menu_button("Lessons ▼", |ui| egui::ScrollArea::vertical().show(ui, |ui| list_lessons(ui, lab, commands)));
        if is_roomy {
            tools(ui, lab, experiment);
        } else {
            ui.menu_button("Tools ▼", |ui| egui::ScrollArea::vertical().show(ui, |ui| tools(ui, lab, experiment)));
        }
    });
    if lab.progress.is_none() && pressed(ui, Key::C) {
        add_search(experiment);
    }
    if is_shared {
        match lab.progress.as_ref().and_then(|progress| progress.lesson().built_in_number(&lab.lessons)) {
            Some(number) => commands.trigger(CopyLink::bare(format!("lesson={number}"))),
            None => commands.trigger(experiment.share()),
        }
    }
}

fn list_lessons(ui: &mut Ui, lab: &Lab, commands: &mut Commands) {
    for (number, lesson) in (1..).zip(&lab.lessons) {
        match lesson {
            Ok(lesson) if ui.button(format!("{number}. {}", lesson.level.name())).clicked() => {
                commands.trigger(OpenLab::Lesson(lesson.clone().into()));
            }
            Ok(_) => {}
            Err(error) => _ = ui.colored_label(ui.visuals().error_fg_color, error.brief()),
        }
    }
    ui.separator();
    if ui.button("Playground").clicked() {
        commands.trigger(OpenLab::Playground);
    }
}

fn tools(ui: &mut Ui, lab: &mut Lab, experiment: &mut Experiment) {
    if lab.progress.is_none() {
        let compare = ui.add_enabled(experiment.options.len() < MAX_PANES, Button::new("+ Compare"));
        if compare.on_hover_text("C").clicked() {
            add_search(experiment);
        }
        ui.separator();
        for (brush, icon, name) in [
            (LabBrush::Block, sprite::BLOCK, "Block"),
            (LabBrush::ThinWall, sprite::THIN_WALL, "Thin wall"),
            (LabBrush::Mud, sprite::MUD, "Mud"),
        ] {
            let button = Button::image_and_text(panels::sprite_image(icon, 16.0), name);
            if ui.add(button.selected(lab.painter.brush == brush)).clicked() {
                lab.painter.brush = brush;
            }
        }
        ui.separator();
    }
    ui.selectable_value(&mut experiment.notation, Notation::Xy, "x,y").on_hover_text("Column and row, from 0");
    ui.selectable_value(&mut experiment.notation, Notation::RowColumn, "(row, column)")
        .on_hover_text("From 1, as in pyamaze");
}

/// The next algorithm that is not on show yet.
fn add_search(experiment: &mut Experiment) {
    let unused = traceable_algorithms()
        .find(|&algorithm| experiment.options.iter().all(|options| options.algorithm != algorithm));
    if let Some(algorithm) = unused.filter(|_| experiment.options.len() < MAX_PANES) {
        experiment.options.push(Options { moves: experiment.options[0].moves, ..Options::new(algorithm) });
        experiment.search_again();
    }
}

pub fn timeline(ui: &mut Ui, experiment: &mut Experiment) {
    let asked = |ui: &mut Ui, icon, key: Key| {
        let is_typed = ui.is_enabled() && pressed(ui, key) && !ui.input(|input| input.modifiers.shift);
        ui.add(icon_button(ui, icon)).on_hover_text(key.name()).clicked() || is_typed
    };
    let layout = panels::layout(ui);
    // Several presses can land in one slow frame.
    let presses = |ui: &Ui, key| ui.input(|input| input.num_presses(key)).max(1);
    ui.horizontal(|ui| {
        if asked(ui, sprite::FIRST, Key::Home) {
            experiment.go_to(0);
        }
        if asked(ui, sprite::BACK, Key::ArrowLeft) {
            experiment.go_to(experiment.time.saturating_sub(presses(ui, Key::ArrowLeft)));
        }
        if asked(ui, if experiment.is_playing { sprite::PAUSE } else { sprite::PLAY }, Key::Space) {
            experiment.time = if experiment.time == experiment.last_time() { 0 } else { experiment.time };
            experiment.is_playing ^= true;
        }
        if asked(ui, sprite::FORWARD, Key::ArrowRight) {
            experiment.go_to(experiment.time + presses(ui, Key::ArrowRight));
        }
        if asked(ui, sprite::LAST, Key::End) {
            experiment.go_to(experiment.result_time());
        }
        if !layout.is_narrow() {
            slider_and_speed(ui, experiment, 130.0);
        }
        ui.label(format!("Step {} of {}", experiment.time.min(experiment.search_time()), experiment.search_time()));
    });
    if layout.is_narrow() {
        ui.horizontal(|ui| slider_and_speed(ui, experiment, 0.0));
    }
    if !layout.is_compact() {
        let keys = "← → step   ·   Space play   ·   drag the hero or the flag   ·   click paints, right click erases   ·   wheel zooms, middle drag or Shift+arrows pan, F fits   ·   T theme";
        let fingers = "Drag the hero or the flag   ·   tap to paint, and again to erase   ·   two fingers zoom and pan";
        ui.label(RichText::new(layout.by_input(keys, fingers)).small().weak());
    }
}

/// They take all of the row but the last `spare` UI units.
fn slider_and_speed(ui: &mut Ui, experiment: &mut Experiment, spare: f32) {
    const SPEED_WIDTH: f32 = 180.0;
    ui.spacing_mut().slider_width = (ui.available_width() - SPEED_WIDTH - spare).max(60.0);
    let mut time = experiment.time;
    let slider = ui.add(egui::Slider::new(&mut time, 0..=experiment.last_time()).show_value(false).smart_aim(false));
    if slider.changed() {
        experiment.go_to(time);
    }
    // With the focus it would take the arrow keys a second time.
    slider.surrender_focus();
    ui.add(
        egui::DragValue::new(&mut experiment.speed).range(1.0..=100_000.0).max_decimals(0).suffix(" steps a second"),
    );
}
