//! One search in words: its pseudocode, why it took this cell, and its queue.

use bevy_egui::egui::{self, RichText, Ui};

use super::{
    experiment::{Experiment, RunStage},
    panes::{OTHER_STATE_ALPHA, heat, is_heat_map},
};
use crate::{
    app::{
        ui::{
            art::sprite,
            panels::{colour, is_roomy, section, sprite_image, swatch},
            theme::Palette,
        },
        view::camera::BoardCamera,
    },
    grid::{Fixture, WalkerState},
    language::tr,
    search::{Algorithm, Pseudocode, PseudocodeStep, QueueOrder, Words, narrate, route, trace::Verdict},
};

const QUEUE_ROWS: usize = 12;
const MUD_BROWN: egui::Color32 = egui::Color32::from_rgb(0x7a, 0x55, 0x33);

/// A search's pseudocode: for each line its step, its indent and its words.
fn listing(algorithm: Algorithm) -> Vec<(PseudocodeStep, usize, &'static str)> {
    let info = algorithm.info();
    match info.pseudocode {
        Pseudocode::BestFirst => best_first_listing(info.queue_order, &[]),
        Pseudocode::BestFirstWith(own_words) => best_first_listing(info.queue_order, own_words),
        Pseudocode::Own(lines) => lines.iter().map(|&(step, indent, words)| (step, indent, words())).collect(),
        Pseudocode::Untraced => Vec::new(),
    }
}

fn best_first_listing(
    order: QueueOrder,
    own_words: &[(PseudocodeStep, Words)],
) -> Vec<(PseudocodeStep, usize, &'static str)> {
    use PseudocodeStep::*;

    let take = match order {
        QueueOrder::LowestF => tr!("search-code-take-lowest-f"),
        QueueOrder::LowestG => tr!("search-code-take-lowest-g"),
        QueueOrder::LowestH => tr!("search-code-take-lowest-h"),
        QueueOrder::Oldest => tr!("search-code-take-oldest"),
        QueueOrder::Newest => tr!("search-code-take-newest"),
    };
    let lines = [
        (Begin, 0, tr!("search-code-begin")),
        (Loop, 0, tr!("search-code-loop")),
        (Take, 1, take),
        (Goal, 1, tr!("search-code-goal")),
        (Each, 1, tr!("search-code-each")),
        (Skip, 2, tr!("search-code-skip")),
        (Queue, 2, tr!("search-code-queue")),
        (Improve, 2, tr!("search-code-improve")),
        (Fail, 0, tr!("search-code-fail")),
        (TraceBack, 0, tr!("search-code-trace-back")),
    ];
    let words_for = |step| own_words.iter().find(|(own, _)| *own == step).map(|(_, words)| words());
    lines
        .into_iter()
        .filter(|(step, ..)| *step != Improve || order.depends_on_cost())
        .map(|(step, indent, words)| (step, indent, words_for(step).unwrap_or(words)))
        .collect()
}

/// Marks the lines that this step ran.
pub fn pseudocode(ui: &mut Ui, experiment: &Experiment) {
    let (run, time) = (&experiment.runs[0], experiment.time);
    let did = |test: fn(Verdict) -> bool| run.trace.notes_at(time).iter().any(|note| test(note.verdict));
    let is_current = |line| match (run.stage(time), line) {
        (RunStage::Failed, _) => line == PseudocodeStep::Fail,
        (RunStage::Tracing(_) | RunStage::Walking(_), _) => line == PseudocodeStep::TraceBack,
        _ if time == 0 => line == PseudocodeStep::Begin,
        (_, PseudocodeStep::Take) => true,
        (_, PseudocodeStep::Goal) => time == run.trace.end(),
        (_, PseudocodeStep::Skip) => did(|verdict| matches!(verdict, Verdict::Closed | Verdict::Kept { .. })),
        (_, PseudocodeStep::Queue) => did(|verdict| verdict == Verdict::Opened),
        (_, PseudocodeStep::Improve) => did(|verdict| matches!(verdict, Verdict::Improved { .. })),
        _ => false,
    };
    section(ui, tr!("lab-algorithm"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (line, indent, text) in listing(run.trace.options.algorithm) {
            let fill = if is_current(line) { ui.visuals().selection.bg_fill } else { egui::Color32::TRANSPARENT };
            let margin = egui::Margin { left: 5 + 15 * indent as i8, right: 2, top: 1, bottom: 1 };
            egui::Frame::new().fill(fill).corner_radius(3).inner_margin(margin).show(ui, |ui| {
                ui.set_width(ui.available_width());
                if is_current(line) { ui.label(text) } else { ui.weak(text) }
            });
        }
    });
}

pub fn legend(ui: &mut Ui, experiment: &Experiment, camera: &BoardCamera, palette: &Palette) {
    section(ui, tr!("lab-on-the-board"));
    let closed = if is_heat_map(camera) {
        vec![(heat(0.0), tr!("lab-early")), (heat(1.0), tr!("lab-late"))]
    } else {
        vec![(palette.closed, tr!("search-closed")), (palette.current, tr!("search-current"))]
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let (open, path) = ((palette.open, tr!("search-open")), (palette.path, tr!("search-path")));
        for (fill, name) in [open].into_iter().chain(closed).chain([path]) {
            swatch(ui, colour(fill));
            ui.small(format!("{name} "));
        }
    });
    if experiment.grid.has_terrain() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for fill in [palette.open, palette.closed] {
                let square = swatch(ui, colour(fill));
                for shift in [-6.0, 0.0, 6.0].map(|across| egui::vec2(across, 0.0)) {
                    let line = [square.left_bottom() + shift, square.right_top() + shift];
                    ui.painter_at(square).line_segment(line, egui::Stroke::new(2.0, MUD_BROWN));
                }
            }
            ui.add(egui::Label::new(RichText::new(tr!("lab-hatched")).small()).wrap());
        });
    }
    if !experiment.fixtures.is_empty() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            swatch(ui, colour(palette.closed).gamma_multiply(OTHER_STATE_ALPHA));
            ui.add(egui::Label::new(RichText::new(tr!("lab-other-state")).small()).wrap());
        });
    }
    ui.label(RichText::new(tr!("lab-numbers")).small().weak());
}

/// The step's story, and the queue after it. While a lesson asks for the next cell, whatever names it is hidden.
pub fn step(ui: &mut Ui, experiment: &Experiment, is_asking: bool) {
    let (run, notation) = (&experiment.runs[0], experiment.notation);
    let (trace, time) = (&run.trace, experiment.time.min(run.trace.end()));
    let has_h = trace.options.algorithm.uses_heuristic();
    section(ui, tr!("lab-this-step"));
    let story = match (run.stage(experiment.time), trace.cell_at(trace.from, 0)) {
        (RunStage::Tracing(_), _) => tr!("lab-tracing").into(),
        (RunStage::Walking(_), _) => tr!("lab-walking").into(),
        (RunStage::Failed, _) if trace.outcome.refusal.is_some() => tr!("lab-refused").into(),
        (RunStage::Failed, _) => tr!("lab-queue-empty").into(),
        (_, Some(start)) if time == 0 && has_h => {
            tr!("lab-start-queued-with-f", cell = notation.name(trace.from), h = start.offer.h.shown())
        }
        _ if time == 0 => tr!("lab-start-queued", cell = notation.name(trace.from)),
        // The reason names the runner-up, which is often the next to be taken.
        _ if is_asking => {
            let taken = narrate::what_was_taken(trace, time, notation).unwrap_or_default();
            format!("{taken} {}", tr!("lab-which-is-next"))
        }
        _ => {
            let why = narrate::why_taken(trace, time, notation).unwrap_or_default();
            if time == trace.end() { format!("{why} {}", tr!("lab-path-complete")) } else { why }
        }
    };
    if experiment.time > trace.end() && !experiment.fixtures.is_empty() {
        ui.label(RichText::new(story).size(16.0));
        return route_events(ui, experiment);
    }
    // A fixed height keeps the queue from jumping about.
    let height = if is_roomy(ui) { 165.0 } else { 0.0 };
    ui.allocate_ui(egui::vec2(ui.available_width(), height), |ui| {
        ui.set_min_height(height);
        ui.label(RichText::new(story).size(16.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        for &note in trace.notes_at(time).iter().filter(|_| experiment.time == time && !is_asking) {
            ui.label(
                RichText::new(format!("{}  {}", notation.name(note.cell), narrate::what_happened(trace, time, note)))
                    .size(14.0)
                    .weak(),
            );
        }
    });
    let (queue, length) = trace.queue_at(time, QUEUE_ROWS);
    let heading = match trace.options.algorithm.info().queue_order {
        QueueOrder::Oldest | QueueOrder::Newest => tr!("lab-queue", length = length),
        QueueOrder::LowestF | QueueOrder::LowestG | QueueOrder::LowestH => tr!("lab-priority-queue", length = length),
    };
    section(ui, &heading);
    if is_asking {
        ui.weak(tr!("lab-queue-hidden"));
        return;
    }
    egui::Grid::new("queue")
        .striped(true)
        .min_col_width(if experiment.fixtures.is_empty() { 48.0 } else { 30.0 })
        .min_row_height(18.0)
        .spacing([8.0, 2.0])
        .show(ui, |ui| {
            for name in ["", tr!("lab-queue-cell"), "f", "g", "h"] {
                ui.weak(name);
            }
            ui.end_row();
            for (place, offer) in queue.iter().enumerate() {
                let is_next = place == 0 && time < trace.end();
                let [f, h] = [offer.f(), offer.h].map(|cost| if has_h { cost.shown() } else { "–".into() });
                for text in [
                    if is_next { tr!("lab-queue-next").into() } else { (place + 1).to_string() },
                    notation.name(offer.cell),
                    f,
                    offer.g.shown(),
                    h,
                ] {
                    if is_next {
                        ui.strong(text)
                    } else {
                        ui.label(text)
                    };
                }
                if offer.state != WalkerState::default() {
                    state_icons(ui, offer.state);
                }
                ui.end_row();
            }
        });
    if length > queue.len() {
        ui.weak(tr!("lab-queue-more", count = length - queue.len()));
    }
}

/// The keys that a node holds, and a plate if its bars are flipped.
fn state_icons(ui: &mut Ui, state: WalkerState) {
    let keys = state.keys.iter().map(|kind| sprite::KEY + usize::from(kind));
    let icons = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for icon in keys.chain(state.flipped.then(|| Fixture::PLATE.sprite(true))) {
            ui.add(sprite_image(icon, 16.0));
        }
    });
    icons.response.on_hover_text(tr!("lab-with-state", state = state.to_string()));
}

/// What the path does at each fixture that it meets.
fn route_events(ui: &mut Ui, experiment: &Experiment) {
    let trace = &experiment.runs[0].trace;
    let problem = experiment.problem(trace.options);
    let events = route::events(problem.map, problem.start, &trace.outcome, experiment.notation);
    if trace.outcome.path.is_empty() {
        return;
    }
    section(ui, tr!("lab-route"));
    if events.is_empty() {
        ui.weak(tr!("lab-route-plain"));
    }
    for event in events {
        ui.horizontal_top(|ui| {
            if let Some(fixture) = experiment.fixtures.get(event.cell) {
                ui.add(sprite_image(fixture.sprite(false), 20.0));
            }
            ui.add(egui::Label::new(event.sentence).wrap());
        });
    }
}
