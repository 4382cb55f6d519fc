//! The bars above and below the lab's boards, and the keys that go with them.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Button, Key, Modifiers, RichText, Ui};

use super::{
    Lab, LeaveLab,
    experiment::{Experiment, traceable_algorithms},
    painting::LabBrush,
    saving::SaveBoard,
};
use crate::{
    app::{
        platform::CopyLink,
        requests::OpenLab,
        screens::Screen,
        ui::{
            art::sprite,
            panels::{self, pressed},
            playback::{self, PlaybackCommand},
            text::shorten,
        },
        view::board::MAX_PANES,
    },
    search::{Notation, Options},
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
        // A lesson has its whole title above its text.
        if !panels::layout(ui).is_narrow() && lab.progress.is_none() {
            ui.label(RichText::new(shorten(&experiment.name, 18)).heading().strong()).on_hover_text(&experiment.name);
        }
        ui.menu_button("Lessons ▼", |ui| egui::ScrollArea::vertical().show(ui, |ui| list_lessons(ui, lab, commands)));
        if is_roomy {
            tools(ui, lab, experiment, commands);
        } else {
            ui.menu_button("Tools ▼", |ui| {
                egui::ScrollArea::vertical().show(ui, |ui| tools(ui, lab, experiment, commands))
            });
        }
    });
    if lab.progress.is_none() && pressed(ui, Key::C) {
        add_search(experiment);
    }
    if lab.can_paint(experiment) {
        history_keys(ui, lab, experiment, commands);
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

fn history_keys(ui: &mut Ui, lab: &mut Lab, experiment: &mut Experiment, commands: &mut Commands) {
    let typed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    if typed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || typed(Modifiers::COMMAND, Key::Y) {
        lab.painter.history.redo(experiment);
    } else if typed(Modifiers::COMMAND, Key::Z) {
        lab.painter.history.undo(experiment);
    } else if typed(Modifiers::COMMAND, Key::S) {
        commands.trigger(SaveBoard);
    }
}

fn tools(ui: &mut Ui, lab: &mut Lab, experiment: &mut Experiment, commands: &mut Commands) {
    if lab.progress.is_none() {
        let compare = ui.add_enabled(experiment.runs.len() < MAX_PANES, Button::new("+ Compare"));
        if compare.on_hover_text("C").clicked() {
            add_search(experiment);
        }
        ui.separator();
    }
    if lab.can_paint(experiment) {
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
        let history = &mut lab.painter.history;
        if ui.add_enabled(history.can_undo(), Button::new("Undo")).on_hover_text("Ctrl+Z").clicked() {
            history.undo(experiment);
        }
        if ui.add_enabled(history.can_redo(), Button::new("Redo")).on_hover_text("Ctrl+Y").clicked() {
            history.redo(experiment);
        }
        if ui.button("Save").on_hover_text("Keep this board as a level. Ctrl+S").clicked() {
            commands.trigger(SaveBoard);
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
    if let Some(algorithm) = unused.filter(|_| experiment.runs.len() < MAX_PANES) {
        experiment.options.push(Options { moves: experiment.options[0].moves, ..Options::new(algorithm) });
        experiment.search_again();
    }
}

pub fn timeline(ui: &mut Ui, experiment: &mut Experiment) {
    let layout = panels::layout(ui);
    ui.horizontal(|ui| {
        for command in playback::buttons(ui, experiment.is_playing, [Key::ArrowLeft, Key::ArrowRight]) {
            match command {
                PlaybackCommand::First => experiment.go_to(0),
                PlaybackCommand::Back(steps) => experiment.go_to(experiment.time.saturating_sub(steps)),
                PlaybackCommand::Forward(steps) => experiment.go_to(experiment.time + steps),
                PlaybackCommand::Last => experiment.go_to(experiment.result_time()),
                PlaybackCommand::PlayOrPause => {
                    experiment.time = if experiment.time == experiment.last_time() { 0 } else { experiment.time };
                    experiment.is_playing ^= true;
                }
            }
        }
        if !layout.is_narrow() {
            slider_and_speed(ui, experiment, 130.0);
        }
        ui.label(format!("Step {} of {}", experiment.time.min(experiment.search_time()), experiment.search_time()));
    });
    if layout.is_narrow() {
        ui.horizontal(|ui| slider_and_speed(ui, experiment, 0.0));
    }
    if !layout.is_compact() && !experiment.programs.is_empty() {
        let keys = "← → step   ·   Space play   ·   wheel zooms, middle drag or Shift+arrows pan, F fits   ·   T theme";
        ui.label(RichText::new(keys).small().weak());
    } else if !layout.is_compact() {
        let keys = "← → step   ·   Space play   ·   drag the hero or the flag   ·   click paints, right click erases   ·   wheel zooms, middle drag or Shift+arrows pan, F fits   ·   T theme";
        let fingers = "Drag the hero or the flag   ·   tap to paint, and again to erase   ·   two fingers zoom and pan";
        ui.label(RichText::new(layout.by_input(keys, fingers)).small().weak());
    }
}

/// They take all of the row but the last `spare` UI units.
fn slider_and_speed(ui: &mut Ui, experiment: &mut Experiment, spare: f32) {
    const SPEED_WIDTH: f32 = 180.0;
    if let Some(time) = playback::slider(ui, experiment.time, experiment.last_time(), SPEED_WIDTH + spare) {
        experiment.go_to(time);
    }
    ui.add(
        egui::DragValue::new(&mut experiment.speed).range(1.0..=100_000.0).max_decimals(0).suffix(" steps a second"),
    );
}
