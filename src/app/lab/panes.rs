//! The lab's boards: each search drawn over its own view, and the mouse on them.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, RichText, Stroke, Ui};

use super::{
    Lab,
    experiment::{Experiment, RunStage, SearchRun},
    footer, search_options,
};
use crate::{
    app::{
        ui::{
            art::sprite,
            layout::TOUCH_TARGET,
            panels::{self, colour, from_egui},
            theme::Palette,
        },
        view::{
            board::rgba,
            camera::{BoardCamera, cell_at, cell_centre},
            canvas::{
                BoardCanvas, PointerEvent, RULER_WIDTH, pointer_events, zoom_and_pan_by_keys, zoom_and_pan_by_mouse,
            },
        },
    },
    grid::CellPos,
    language::tr,
    level::settings::Look,
    search::{Algorithm, QueueOrder, trace::Offer},
};

/// UI units to a cell at which arrows, and then numbers, have room.
const ARROW_ZOOM: f32 = 16.0;
const NUMBER_ZOOM: f32 = 30.0;
/// The space round each search's share of the window, and on each side of its footer.
const SLOT_MARGIN: f32 = 4.0;
const FOOTER_MARGIN: f32 = 6.0;
/// How strongly a cell is tinted that was reached only with other keys or bars than the present ones.
pub const OTHER_STATE_ALPHA: f32 = 0.3;

pub fn is_heat_map(camera: &BoardCamera) -> bool {
    camera.zoom < ARROW_ZOOM
}

/// From the first cells taken to the latest.
pub fn heat(fraction: f32) -> Color {
    Color::oklch(0.45 + 0.4 * fraction, 0.16, 275.0 + 175.0 * fraction)
}

pub fn tints<'a>(
    experiment: &'a Experiment,
    run: &'a SearchRun,
    palette: &Palette,
    is_heat_map: bool,
) -> impl Iterator<Item = (CellPos, [u8; 4])> + 'a {
    let time = experiment.time.min(run.trace.end());
    let [open, closed, current] = [palette.open, palette.closed, palette.current].map(|colour| rgba(colour, 0.85));
    let other_state = rgba(palette.closed, OTHER_STATE_ALPHA / 2.0);
    let ramp: Vec<_> = (0..=255).map(|step| rgba(heat(step as f32 / 255.0), 0.9)).collect();
    experiment.map.size().cells().filter_map(move |cell| {
        let Some(state) = run.cell_on_show(cell, time) else {
            return run.trace.cell_at(cell, time).map(|_| (cell, other_state));
        };
        let colour = match state.closed_at {
            None => open,
            Some(taken) if taken == time => current,
            Some(taken) if is_heat_map => ramp[taken * 255 / run.trace.end()],
            Some(_) if run.trace.taken_at(time).is_some_and(|now| now.cell == cell) => current,
            Some(_) => closed,
        };
        Some((cell, colour))
    })
}

pub fn show(ui: &mut Ui, lab: &mut Lab, experiment: &mut Experiment, camera: &mut BoardCamera, palette: &Palette) {
    let (space, count) = (ui.available_rect_before_wrap(), experiment.runs.len());
    let layout = panels::layout(ui);
    // Two boards in an upright space stand one above the other.
    let columns = if count == 2 && space.height() > 0.9 * space.width() { 1 } else { count.min(2) };
    let rows = count.div_ceil(columns);
    let is_cramped = space.height() / (rows as f32) < 300.0;
    let header = if lab.progress.is_some() { 30.0 } else { layout.by_input(36.0, TOUCH_TARGET + 8.0) };
    let size = space.size() / egui::vec2(columns as f32, rows as f32);
    let footer_width = size.x - 2.0 * (SLOT_MARGIN + FOOTER_MARGIN);
    let footer_height =
        if is_cramped { footer::ONE_LINE_HEIGHT } else { footer::full_height(ui, experiment, footer_width) };
    let slots: Vec<_> = (0..count)
        .map(|n| {
            egui::Rect::from_min_size(space.min + size * egui::vec2((n % columns) as f32, (n / columns) as f32), size)
                .shrink(SLOT_MARGIN)
        })
        .collect();
    camera.panes = slots
        .iter()
        .map(|slot| {
            let corner = from_egui(slot.min) + Vec2::Y * header + RULER_WIDTH;
            Rect::from_corners(corner, from_egui(slot.max) - Vec2::Y * footer_height)
        })
        .collect();
    let (options, mut is_edited) = (experiment.options.clone(), false);
    let mut removed = None;
    for (index, slot) in slots.into_iter().enumerate() {
        let pane = camera.panes[index];
        let board = BoardCanvas::new(ui, camera, pane);
        draw_search(&board, experiment, &experiment.runs[index], palette);
        board.rulers(ui, experiment.map.size(), experiment.notation);
        for event in pointer_events(ui, camera, pane) {
            let can_paint = lab.can_paint(experiment);
            match (&mut lab.progress, event) {
                (Some(progress), PointerEvent::Down { at, .. }) if index == 0 => {
                    progress.answer(cell_at(at), experiment)
                }
                _ if can_paint => is_edited |= lab.painter.handle(event, index, experiment, camera),
                _ => {}
            }
        }
        if let Some(cell) = lab.progress.as_ref().and_then(|progress| progress.wrong_guess()).filter(|_| index == 0) {
            board.outline(cell_centre(cell), colour(palette.danger));
        }
        let response = ui.interact(board.painter.clip_rect(), ui.id().with(("pane", index)), egui::Sense::DRAG);
        board.name_hovered_cell(ui, &response, experiment.map.size(), experiment.notation);
        zoom_and_pan_by_mouse(ui, &response, camera, pane);
        let strip = |ui: &mut Ui, rect| {
            let mut strip = ui.new_child(egui::UiBuilder::new().id_salt(index).max_rect(rect));
            strip.shrink_clip_rect(slot);
            strip
        };
        let mut top = strip(ui, slot.with_max_y(slot.min.y + header).shrink(4.0));
        top.spacing_mut().interact_size.y = top.spacing().interact_size.y.min(header - 8.0);
        top.horizontal(|ui| {
            let run = &experiment.runs[index];
            if lab.progress.is_some() || run.program.is_some() {
                let title = run.program.clone().unwrap_or_else(|| run.trace.options.describe());
                ui.label(RichText::new(title).size(if is_cramped { 14.0 } else { 17.0 }).strong());
                return;
            }
            let index = index - experiment.programs.len();
            search_options::show(ui, &mut experiment.options[index], slot.width());
            if experiment.options.len() > 1
                && ui
                    .add(egui::Button::new("×").min_size(ui.spacing().interact_size))
                    .on_hover_text(tr!("lab-remove-search"))
                    .clicked()
            {
                removed = Some(index);
            }
        });
        footer::show(
            &mut strip(ui, slot.with_min_y(slot.max.y - footer_height).shrink2(egui::vec2(FOOTER_MARGIN, 0.0))),
            experiment,
            &experiment.runs[index],
        );
    }
    zoom_and_pan_by_keys(ui, camera);
    if let Some(index) = removed {
        experiment.options.remove(index);
    }
    if is_edited {
        experiment.follow_edit();
    } else if experiment.options != options {
        experiment.search_again();
    }
}

fn draw_search(board: &BoardCanvas, experiment: &Experiment, run: &SearchRun, palette: &Palette) {
    let (time, path) = (experiment.time.min(run.trace.end()), &run.trace.outcome.path);
    let (shown, walker) = match run.stage(experiment.time) {
        RunStage::Tracing(cells) => (cells, experiment.from),
        RunStage::Walking(step) => (path.len(), path[step]),
        RunStage::Searching | RunStage::Failed => (0, experiment.from),
    };
    let has_numbers = board.camera.zoom >= NUMBER_ZOOM && run.program.is_none();
    let line_width = if board.camera.zoom >= NUMBER_ZOOM { 0.09 } else { 0.25 };
    board.path(&path[path.len() - shown..], line_width, colour(palette.path));
    // Sprites are drawn smaller where they would hide the numbers.
    let draw_sprite = |index, cell| match run.cell_on_show(cell, time).filter(|_| has_numbers) {
        Some(_) => board.sprite(index, cell_centre(cell) + Vec2::new(0.2, -0.16), 0.5),
        None => board.sprite(index, cell_centre(cell), 0.9),
    };
    // The bars are shown as they stand for the node that is being taken.
    let state = run.trace.taken_at(time).filter(|_| shown == 0).map_or(experiment.start_state, |taken| taken.state);
    for (cell, fixture) in experiment.fixtures.iter() {
        draw_sprite(fixture.sprite(state.flipped), cell);
        if let Some(number) = fixture.portal_number() {
            draw_sprite(sprite::digit(number.into()), cell);
        }
    }
    if !is_heat_map(board.camera) && run.program.is_none() {
        for state in board.visible_cells().filter_map(|cell| run.cell_on_show(cell, time)) {
            draw_parent(board, state.offer, has_numbers, palette);
            if has_numbers {
                draw_numbers(board, state.offer, run.trace.options.algorithm, palette);
            }
        }
    }
    if let Some(taken) = run.trace.taken_at(time).filter(|_| shown == 0) {
        board.outline(cell_centre(taken.cell), colour(palette.accent));
    }
    draw_sprite(sprite::FLAG, experiment.to);
    draw_sprite(sprite::character(Look::Scout, sprite::IDLE + experiment.time % 2), walker);
}

fn draw_parent(board: &BoardCanvas, offer: Offer, is_small: bool, palette: &Palette) {
    let way = (cell_centre(offer.parent) - cell_centre(offer.cell)).normalize_or_zero();
    let (centre, length) = (cell_centre(offer.cell) + Vec2::Y * 0.04, if is_small { 0.11 } else { 0.22 });
    let stroke = Stroke::new(1.5, colour(palette.text.with_alpha(0.8)));
    let (tip, barb) = (centre + way * length, way.perp() * length * 0.6);
    for tail in [centre - way * length, tip - way * length * 0.7 + barb, tip - way * length * 0.7 - barb] {
        board.painter.line_segment([board.at(tail), board.at(tip)], stroke);
    }
}

fn draw_numbers(board: &BoardCanvas, offer: Offer, algorithm: Algorithm, palette: &Palette) {
    let zoom = board.camera.zoom;
    let write = |corner: Vec2, align, size: f32, text: String| {
        let at = board.at(cell_centre(offer.cell) + corner * Vec2::new(0.41, 0.45));
        board.painter.text(
            at,
            align,
            text,
            FontId::proportional((zoom * size).round().max(11.0)),
            colour(palette.text),
        );
    };
    let [g, h] = if zoom >= 70.0 { ["g ", "h "] } else { [""; 2] };
    write(Vec2::new(-1.0, 1.0), Align2::LEFT_BOTTOM, 0.17, format!("{g}{}", offer.g.shown_briefly()));
    if algorithm.uses_heuristic() {
        write(Vec2::ONE, Align2::RIGHT_BOTTOM, 0.17, format!("{h}{}", offer.h.shown_briefly()));
    }
    match algorithm.info().queue_order {
        QueueOrder::Oldest | QueueOrder::Newest => {}
        QueueOrder::LowestH => write(-Vec2::ONE, Align2::LEFT_TOP, 0.27, offer.h.shown_briefly()),
        QueueOrder::LowestF | QueueOrder::LowestG => {
            write(-Vec2::ONE, Align2::LEFT_TOP, 0.27, offer.f().shown_briefly())
        }
    }
}
