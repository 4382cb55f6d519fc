//! Several searches in figures: a table, a plot, and the first step at which they part.

use bevy_egui::egui::{self, Align2, Color32, FontId, RichText, Stroke, Ui};

use super::{
    experiment::Experiment,
    explain,
    measure::{fitted_label, text_width},
};
use crate::{
    app::{
        ui::{
            panels::{colour, section},
            theme::Palette,
        },
        view::camera::BoardCamera,
    },
    language::tr,
    level::settings::Look,
    search::Cost,
};

fn run_colour(index: usize, palette: &Palette) -> Color32 {
    colour(palette.of([Look::Fox, Look::Robot, Look::Slime, Look::Owl][index % 4]))
}

pub fn show(ui: &mut Ui, experiment: &mut Experiment, camera: &BoardCamera, palette: &Palette) {
    table(ui, experiment, palette);
    ui.add_space(4.0);
    match experiment.first_difference() {
        Some(step) if ui.button(tr!("lab-first-difference", step = step)).clicked() => experiment.go_to(step),
        Some(_) => {}
        None => drop(ui.weak(tr!("lab-no-difference"))),
    }
    section(ui, tr!("lab-plot"));
    plot(ui, experiment, palette);
    section(ui, tr!("lab-path-cost"));
    bars(ui, experiment, palette);
    explain::legend(ui, experiment, camera, palette);
}

pub fn table(ui: &mut Ui, experiment: &Experiment, palette: &Palette) {
    const LEAST_COLUMN: f32 = 40.0;
    const GAP: f32 = 10.0;

    section(ui, tr!("lab-side-by-side"));
    let headings = [tr!("lab-column-analysed"), tr!("lab-column-taken"), tr!("lab-column-cost")]
        .map(|words| RichText::new(words).small().weak());
    let figures: f32 = headings.iter().map(|heading| text_width(ui, heading.clone()).max(LEAST_COLUMN) + GAP).sum();
    let name_width = (ui.available_width() - figures).max(LEAST_COLUMN);
    let grid = egui::Grid::new("comparison").striped(true).min_col_width(LEAST_COLUMN).min_row_height(22.0);
    grid.spacing([GAP, 3.0]).show(ui, |ui| {
        ui.label("");
        for heading in headings {
            ui.label(heading);
        }
        ui.end_row();
        for (index, run) in experiment.runs.iter().enumerate() {
            let time = experiment.time.min(run.trace.end());
            fitted_label(ui, RichText::new(run.title()).color(run_colour(index, palette)), name_width);
            ui.label(run.trace.analysed_at(time).to_string());
            ui.label(time.to_string());
            ui.label(if time < run.trace.end() {
                "…".into()
            } else {
                run.trace.outcome.cost.map_or_else(|| tr!("lab-no-cost").to_owned(), Cost::shown_briefly)
            });
            ui.end_row();
        }
    });
}

fn plot(ui: &mut Ui, experiment: &Experiment, palette: &Palette) {
    const SAMPLES: usize = 120;

    let (frame, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 140.0), egui::Sense::hover());
    let (painter, area) = (ui.painter(), frame.shrink(8.0));
    let most = experiment.runs.iter().map(|run| run.trace.outcome.analysed).max().unwrap_or(0).max(1);
    let steps = experiment.search_time().max(1);
    let point = |time: usize, cells: usize| {
        area.lerp_inside(egui::vec2(time as f32 / steps as f32, 1.0 - cells as f32 / most as f32))
    };
    painter.rect_filled(frame, 4.0, ui.visuals().extreme_bg_color);
    painter.vline(
        point(experiment.time.min(steps), 0).x,
        frame.y_range(),
        Stroke::new(1.0, ui.visuals().weak_text_color()),
    );
    for (index, run) in experiment.runs.iter().enumerate() {
        let at = |time| point(time, run.trace.analysed_at(time));
        painter.line(
            (0..=SAMPLES).map(|sample| at(run.trace.end() * sample / SAMPLES)).collect(),
            Stroke::new(2.0, run_colour(index, palette)),
        );
        painter.circle_filled(at(experiment.time.min(run.trace.end())), 4.0, run_colour(index, palette));
    }
    for (corner, align, text) in [
        (area.left_top(), Align2::LEFT_TOP, tr!("lab-plot-cells", count = most)),
        (area.right_bottom(), Align2::RIGHT_BOTTOM, tr!("lab-plot-steps", count = steps)),
    ] {
        painter.text(corner, align, text, FontId::proportional(13.0), ui.visuals().weak_text_color());
    }
}

fn bars(ui: &mut Ui, experiment: &Experiment, palette: &Palette) {
    let costs = experiment.runs.iter().map(|run| run.trace.outcome.cost);
    let most = costs.clone().flatten().max().map_or(1.0, |cost| cost.as_f64().max(1.0));
    for (index, cost) in costs.enumerate() {
        let (row, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 14.0), egui::Sense::hover());
        let bar =
            row.with_max_x(row.min.x + (row.width() - 60.0) * cost.map_or(0.0, |cost| cost.as_f64() / most) as f32);
        ui.painter().rect_filled(bar, 2.0, run_colour(index, palette));
        let text = cost.map_or_else(|| tr!("lab-bar-no-path").to_owned(), Cost::shown_briefly);
        ui.painter().text(
            bar.right_center() + egui::vec2(6.0, 0.0),
            Align2::LEFT_CENTER,
            text,
            FontId::proportional(13.0),
            ui.visuals().text_color(),
        );
    }
}
