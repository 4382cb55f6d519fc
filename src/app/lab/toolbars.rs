//! The bars above and below the lab's boards, and the keys that go with them.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Button, Key, Modifiers, RichText, Ui};

use super::{
    Lab, LeaveLab,
    experiment::{Experiment, traceable_algorithms},
    measure::{button_width, fitted_label},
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
        },
        view::board::MAX_PANES,
    },
    language::tr,
    search::{Notation, Options},
};

/// The tools go into a menu sooner than leave the board's name less room than this.
const LEAST_NAME_WIDTH: f32 = 80.0;
const ICON_SIZE: f32 = 16.0;

pub fn top(ui: &mut Ui, lab: &mut Lab, experiment: &mut Experiment, commands: &mut Commands) {
    let is_shared = panels::bar_with_share(ui, |ui| {
        let is_roomy = panels::is_roomy(ui);
        let back =
            if lab.return_to.screen == Screen::Game && is_roomy { tr!("lab-back-to-game") } else { tr!("lab-back") };
        if ui.button(back).on_hover_text("Esc").clicked()
            || (pressed(ui, Key::Escape) && !egui::Popup::is_any_open(ui.ctx()))
        {
            commands.trigger(LeaveLab);
        }
        let spare = ui.available_width() - button_width(ui, tr!("lab-lessons"));
        let row_width = tools_width(ui, lab, experiment);
        let are_tools_in_row = is_roomy && spare - row_width >= LEAST_NAME_WIDTH;
        // A lesson has its whole title above its text.
        if !panels::layout(ui).is_narrow() && lab.progress.is_none() {
            let room = spare - if are_tools_in_row { row_width } else { button_width(ui, tr!("lab-tools")) };
            fitted_label(ui, RichText::new(&experiment.shown_name).heading().strong(), room);
        }
        ui.menu_button(tr!("lab-lessons"), |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| list_lessons(ui, lab, commands))
        });
        if are_tools_in_row {
            tools(ui, lab, experiment, commands);
        } else {
            ui.menu_button(tr!("lab-tools"), |ui| {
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
            Ok(lesson) if ui.button(format!("{number}. {}", lesson.level.shown_name())).clicked() => {
                commands.trigger(OpenLab::Lesson(lesson.clone().into()));
            }
            Ok(_) => {}
            Err(error) => _ = ui.colored_label(ui.visuals().error_fg_color, error.brief()),
        }
    }
    ui.separator();
    if ui.button(tr!("lab-playground")).clicked() {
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

fn brushes() -> [(LabBrush, usize, &'static str); 3] {
    [
        (LabBrush::Block, sprite::BLOCK, tr!("lab-block")),
        (LabBrush::ThinWall, sprite::THIN_WALL, tr!("lab-thin-wall")),
        (LabBrush::Mud, sprite::MUD, tr!("lab-mud")),
    ]
}

/// The room that [`tools`] takes in a row.
fn tools_width(ui: &Ui, lab: &Lab, experiment: &Experiment) -> f32 {
    const SEPARATOR: f32 = 13.0;

    let width_of = |buttons: &[&str]| buttons.iter().map(|words| button_width(ui, words)).sum::<f32>();
    let mut width = width_of(&["x,y", tr!("lab-row-column")]);
    if lab.progress.is_none() {
        width += width_of(&[tr!("lab-compare")]) + SEPARATOR;
    }
    if lab.can_paint(experiment) {
        let names = brushes().map(|(.., name)| name);
        width += width_of(&names) + names.len() as f32 * (ICON_SIZE + ui.spacing().icon_spacing);
        width += width_of(&[tr!("lab-undo"), tr!("lab-redo"), tr!("lab-save")]) + SEPARATOR;
    }
    // A name before them has a gap after it too.
    width + ui.spacing().item_spacing.x
}

fn tools(ui: &mut Ui, lab: &mut Lab, experiment: &mut Experiment, commands: &mut Commands) {
    if lab.progress.is_none() {
        let compare = ui.add_enabled(experiment.runs.len() < MAX_PANES, Button::new(tr!("lab-compare")));
        if compare.on_hover_text("C").clicked() {
            add_search(experiment);
        }
        ui.separator();
    }
    if lab.can_paint(experiment) {
        for (brush, icon, name) in brushes() {
            let button = Button::image_and_text(panels::sprite_image(icon, ICON_SIZE), name);
            if ui.add(button.selected(lab.painter.brush == brush)).clicked() {
                lab.painter.brush = brush;
            }
        }
        let history = &mut lab.painter.history;
        if ui.add_enabled(history.can_undo(), Button::new(tr!("lab-undo"))).on_hover_text("Ctrl+Z").clicked() {
            history.undo(experiment);
        }
        if ui.add_enabled(history.can_redo(), Button::new(tr!("lab-redo"))).on_hover_text("Ctrl+Y").clicked() {
            history.redo(experiment);
        }
        if ui.button(tr!("lab-save")).on_hover_text(tr!("lab-save-tip")).clicked() {
            commands.trigger(SaveBoard);
        }
        ui.separator();
    }
    ui.selectable_value(&mut experiment.notation, Notation::Xy, "x,y").on_hover_text(tr!("lab-xy-tip"));
    ui.selectable_value(&mut experiment.notation, Notation::RowColumn, tr!("lab-row-column"))
        .on_hover_text(tr!("lab-row-column-tip"));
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
            slider_and_speed(ui, experiment, 140.0);
        }
        let last = experiment.search_time();
        ui.label(tr!("lab-step-of", step = experiment.time.min(last), last = last));
    });
    if layout.is_narrow() {
        ui.horizontal(|ui| slider_and_speed(ui, experiment, 0.0));
    }
    if !layout.is_compact() && !experiment.programs.is_empty() {
        ui.label(RichText::new(tr!("lab-keys-fixed-board")).small().weak());
    } else if !layout.is_compact() {
        ui.label(RichText::new(layout.by_input(tr!("lab-keys"), tr!("lab-fingers"))).small().weak());
    }
}

/// They take all of the row but the last `spare` UI units.
fn slider_and_speed(ui: &mut Ui, experiment: &mut Experiment, spare: f32) {
    const SPEED_WIDTH: f32 = 180.0;
    if let Some(time) = playback::slider(ui, experiment.time, experiment.last_time(), SPEED_WIDTH + spare) {
        experiment.go_to(time);
    }
    ui.add(
        egui::DragValue::new(&mut experiment.speed)
            .range(1.0..=100_000.0)
            .max_decimals(0)
            .suffix(format!(" {}", tr!("lab-speed-unit"))),
    );
}
