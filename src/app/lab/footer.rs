//! The lines under each of the lab's boards: what the search found, its work, and what it does not promise.

use bevy_egui::egui::{RichText, TextWrapMode, Ui};

use super::{
    experiment::{Experiment, SearchRun},
    measure::text_height,
};
use crate::{
    language::tr,
    search::{Cost, Shortfall},
};

pub const ONE_LINE_HEIGHT: f32 = 22.0;
const LEAST_FULL_HEIGHT: f32 = 58.0;
const LINE_GAP: f32 = 1.0;

/// The height in which every search's footer fits at this width.
///
/// It is measured with stand-in figures, so that the board stays still while a search plays or is painted on.
pub fn full_height(ui: &Ui, experiment: &Experiment, width: f32) -> f32 {
    let cells = experiment.grid.size().area();
    let (best, missed_by) = (Cost::STRAIGHT * 20, Cost::STRAIGHT * 10);
    let usual_result = found(20, best, &work(experiment, cells, cells));
    let height_of = |run: &SearchRun| {
        let result = match run.trace.outcome.refusal {
            Some(why) => tr!("lab-stopped", reason = why.to_string()),
            None => usual_result.clone(),
        };
        let caveat = run.trace.options.caveat(&experiment.grid);
        let note = note(experiment, run, caveat.map(|caveat| Shortfall { caveat, best, missed_by }));
        text_height(ui, result, width) + note.map_or(0.0, |note| LINE_GAP + text_height(ui, note, width))
    };
    experiment.runs.iter().map(height_of).fold(LEAST_FULL_HEIGHT, f32::max)
}

pub fn show(ui: &mut Ui, experiment: &Experiment, run: &SearchRun) {
    let (outcome, time) = (&run.trace.outcome, experiment.time.min(run.trace.end()));
    let is_done = experiment.time >= run.trace.end();
    let (analysed, is_one_line) = (run.trace.analysed_at(time), ui.available_height() < 40.0);
    let work = if is_one_line { tr!("lab-work-brief", analysed = analysed) } else { work(experiment, analysed, time) };
    if is_one_line {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    }
    ui.spacing_mut().item_spacing.y = LINE_GAP;
    match (outcome.refusal, outcome.steps().zip(outcome.cost)) {
        _ if !is_done => ui.label(work),
        (Some(why), _) => ui.colored_label(ui.visuals().error_fg_color, tr!("lab-stopped", reason = why.to_string())),
        (_, Some((steps, cost))) => ui.strong(found(steps, cost, &work)),
        (_, None) if run.program.is_some() => ui.strong(work),
        (_, None) => ui.strong(format!("{}  ·  {work}", tr!("search-no-path"))),
    };
    if !is_one_line && let Some(note) = note(experiment, run, run.shortfall.filter(|_| is_done)) {
        ui.label(note);
    }
}

fn found(steps: usize, cost: Cost, work: &str) -> String {
    format!("{}  ·  {work}", tr!("search-found", steps = steps, cost = cost.shown()))
}

fn work(experiment: &Experiment, analysed: usize, taken: usize) -> String {
    if experiment.fixtures.is_empty() {
        tr!("lab-work", analysed = analysed, cells = experiment.grid.open_cells(), taken = taken)
    } else {
        tr!("lab-work-among-fixtures", analysed = analysed, taken = taken)
    }
}

/// The small print under the result, if there is any.
fn note(experiment: &Experiment, run: &SearchRun, shortfall: Option<Shortfall>) -> Option<RichText> {
    let words = match (shortfall, run.trace.options.caveat(&experiment.grid)) {
        (Some(shortfall), _) => shortfall.to_string(),
        (_, Some(caveat)) => tr!("search-not-promised", reason = caveat),
        _ if run.program.is_some() => tr!("lab-program-note").into(),
        _ => return None,
    };
    Some(RichText::new(words).small().weak())
}
