//! The lab's boards: each search drawn over its own view, and the mouse on them.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, RichText, Stroke, Ui};
use strum::VariantArray;

use super::{
    Lab,
    bench::{Act, Bench, Run},
};
use crate::{
    app::{
        art::sprite,
        board::rgba,
        lens::{Lens, cell_at, edge_at, middle},
        theme::Palette,
        ui::{
            canvas::{self, Overlay, Touch},
            panels::{self, colour, from_egui},
        },
    },
    grid::CellPos,
    level::{
        settings::Look,
        tiles::{BLOCK, FLOOR, MUD},
    },
    search::{Algorithm, Heuristic, Moves, Options, trace::Offer},
};

/// UI units to a cell at which arrows, and then numbers, have room.
const ARROW_ZOOM: f32 = 16.0;
const NUMBER_ZOOM: f32 = 38.0;
const HEADER: f32 = 36.0;
const FOOTER: f32 = 58.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Brush {
    Block,
    ThinWall,
    Mud,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Grip {
    Start,
    Goal,
    Brush { erase: bool, last: Vec2 },
}

/// The brush, and what the mouse is holding in which pane.
#[derive(Debug)]
pub(super) struct Hand {
    pub brush: Brush,
    grip: Option<(usize, Grip)>,
}

impl Hand {
    pub fn new(bench: &Bench) -> Self {
        Self { brush: if bench.map.has_walls() { Brush::ThinWall } else { Brush::Block }, grip: None }
    }

    /// Returns whether the board changed.
    fn touch(&mut self, touch: Touch, pane: usize, bench: &mut Bench, lens: &Lens) -> bool {
        let place = match touch {
            Touch::Down { at, erase } => {
                let is_on = |cell| !erase && (cell_at(at) == cell || middle(cell).distance(at) * lens.zoom < 12.0);
                // Painting over what is already there takes it away.
                let is_painted = match self.brush {
                    Brush::ThinWall => bench.map.wall(edge_at(at)),
                    brush => bench.map.get(cell_at(at)) == if brush == Brush::Mud { MUD } else { BLOCK },
                };
                let brush = Grip::Brush { erase: erase || is_painted, last: at };
                self.grip = Some((
                    pane,
                    if is_on(bench.from) {
                        Grip::Start
                    } else if is_on(bench.to) {
                        Grip::Goal
                    } else {
                        brush
                    },
                ));
                at
            }
            Touch::Move(at) => at,
            Touch::Up => {
                self.grip.take_if(|(held_in, _)| *held_in == pane);
                return false;
            }
        };
        let (cell, brush) = (cell_at(place), self.brush);
        match self.grip.as_mut().filter(|(held_in, _)| *held_in == pane).map(|(_, grip)| grip) {
            Some(Grip::Start) => bench.grid.is_open(cell) && std::mem::replace(&mut bench.from, cell) != cell,
            Some(Grip::Goal) => bench.grid.is_open(cell) && std::mem::replace(&mut bench.to, cell) != cell,
            Some(Grip::Brush { erase, last }) => {
                let from = std::mem::replace(last, place);
                canvas::along(from, place).filter(|&at| paint(bench, brush, at, place - from, *erase)).count() > 0
            }
            None => false,
        }
    }
}

/// Returns whether anything changed.
fn paint(bench: &mut Bench, brush: Brush, place: Vec2, way: Vec2, erase: bool) -> bool {
    let (cell, edge) = (cell_at(place), edge_at(place));
    if brush == Brush::ThinWall {
        // A drag draws only the edges that run along it.
        let runs_along = way == Vec2::ZERO || edge.side().is_horizontal() == (way.y.abs() > way.x.abs());
        let changes = runs_along && bench.map.size().contains_edge(edge) && bench.map.wall(edge) == erase;
        bench.map.set_wall(edge, bench.map.wall(edge) != changes);
        return changes;
    }
    let symbol = if erase {
        FLOOR
    } else if brush == Brush::Mud {
        MUD
    } else {
        BLOCK
    };
    let changes = bench.map.size().contains(cell)
        && bench.map.get(cell) != symbol
        && (symbol != BLOCK || ![bench.from, bench.to].contains(&cell));
    if changes {
        bench.map.set(cell, symbol);
    }
    changes
}

pub(super) fn is_heat_map(lens: &Lens) -> bool {
    lens.zoom < ARROW_ZOOM
}

/// From the first cells taken to the latest.
pub(super) fn heat(fraction: f32) -> Color {
    Color::oklch(0.45 + 0.4 * fraction, 0.16, 275.0 + 175.0 * fraction)
}

pub(super) fn tints<'a>(
    bench: &'a Bench,
    run: &'a Run,
    palette: &Palette,
    is_heat_map: bool,
) -> impl Iterator<Item = (CellPos, [u8; 4])> + 'a {
    let time = bench.time.min(run.trace.end());
    let [open, closed, current] = [palette.open, palette.closed, palette.current].map(|colour| rgba(colour, 0.85));
    let ramp: Vec<_> = (0..=255).map(|step| rgba(heat(step as f32 / 255.0), 0.9)).collect();
    bench.map.size().cells().filter_map(move |cell| {
        let colour = match run.trace.cell_at(cell, time)?.closed_at {
            None => open,
            Some(taken) if taken == time => current,
            Some(taken) if is_heat_map => ramp[taken * 255 / run.trace.end()],
            Some(_) if run.trace.taken_at(time).is_some_and(|now| now.cell == cell) => current,
            Some(_) => closed,
        };
        Some((cell, colour))
    })
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, bench: &mut Bench, lens: &mut Lens, palette: &Palette) {
    let (space, count) = (ui.available_rect_before_wrap(), bench.runs.len());
    let (columns, rows) = (count.min(2), count.div_ceil(2));
    let size = space.size() / egui::vec2(columns as f32, rows as f32);
    let slots: Vec<_> = (0..count)
        .map(|n| {
            egui::Rect::from_min_size(space.min + size * egui::vec2((n % 2) as f32, (n / 2) as f32), size).shrink(4.0)
        })
        .collect();
    lens.panes = slots
        .iter()
        .map(|slot| Rect::from_corners(from_egui(slot.min) + Vec2::Y * HEADER, from_egui(slot.max) - Vec2::Y * FOOTER))
        .collect();
    let (options, mut is_edited) = (bench.options.clone(), false);
    let mut removed = None;
    for (index, slot) in slots.into_iter().enumerate() {
        let pane = lens.panes[index];
        let overlay = Overlay::new(ui, lens, pane);
        draw_search(&overlay, bench, &bench.runs[index], palette);
        for touch in canvas::touches(ui, lens, pane) {
            match (&mut lab.course, touch) {
                (Some(course), Touch::Down { at, .. }) if index == 0 => course.answer(cell_at(at), bench),
                (Some(_), _) => {}
                (None, _) => is_edited |= lab.hand.touch(touch, index, bench, lens),
            }
        }
        if let Some(cell) = lab.course.as_ref().and_then(|course| course.wrong_guess()).filter(|_| index == 0) {
            overlay.outline(middle(cell), colour(palette.danger));
        }
        let response = ui.interact(overlay.painter.clip_rect(), ui.id().with(("pane", index)), egui::Sense::DRAG);
        if let Some(cell) = response
            .hover_pos()
            .map(|at| cell_at(lens.to_board(from_egui(at), pane)))
            .filter(|&cell| bench.map.size().contains(cell))
        {
            overlay.outline(middle(cell), colour(palette.text.with_alpha(0.6)));
            let corner = overlay.painter.clip_rect().right_top();
            overlay.painter.text(
                corner,
                Align2::RIGHT_TOP,
                bench.notation.name(cell),
                FontId::proportional(15.0),
                colour(palette.text),
            );
        }
        canvas::use_mouse(ui, &response, lens, pane);
        let strip = |ui: &mut Ui, rect| ui.new_child(egui::UiBuilder::new().id_salt(index).max_rect(rect));
        strip(ui, slot.with_max_y(slot.min.y + HEADER).shrink(4.0)).horizontal(|ui| {
            if lab.course.is_some() {
                ui.label(RichText::new(bench.options[index].describe()).size(17.0).strong());
            } else {
                choose_options(ui, &mut bench.options[index]);
                removed = removed
                    .or((count > 1 && ui.button("×").on_hover_text("Remove this search").clicked()).then_some(index));
            }
        });
        footer(
            &mut strip(ui, slot.with_min_y(slot.max.y - FOOTER).shrink2(egui::vec2(6.0, 0.0))),
            bench,
            &bench.runs[index],
        );
    }
    canvas::use_keys(ui, lens);
    removed.map(|index| bench.options.remove(index));
    if is_edited {
        bench.follow_edit();
    } else if bench.options != options {
        bench.search_again();
    }
}

fn choose_options(ui: &mut Ui, options: &mut Options) {
    panels::choose(ui, "algorithm", &mut options.algorithm, Algorithm::traceable(), |it| it.title().into());
    if options.algorithm.uses_heuristic() {
        let mut heuristic = options.heuristic();
        if panels::choose(ui, "heuristic", &mut heuristic, Heuristic::VARIANTS.iter().copied(), Heuristic::to_string) {
            options.heuristic = Some(heuristic);
        }
        ui.add(egui::DragValue::new(&mut options.weight).range(0.0..=10.0).speed(0.02).max_decimals(2).prefix("× "))
            .on_hover_text("The heuristic's weight. Drag it, or click to type");
    }
    let is_eight = options.moves == Moves::Eight;
    if ui.button(if is_eight { "8 ways" } else { "4 ways" }).on_hover_text("Allow or forbid diagonal steps").clicked() {
        options.moves = if is_eight { Moves::Four } else { Moves::Eight };
    }
}

fn footer(ui: &mut Ui, bench: &Bench, run: &Run) {
    let (outcome, time) = (&run.trace.outcome, bench.time.min(run.trace.end()));
    let is_done = bench.time >= run.trace.end();
    let work = format!("{} of {} cells analysed, {time} taken", run.trace.analysed_at(time), bench.grid.open_cells());
    ui.spacing_mut().item_spacing.y = 1.0;
    match (outcome.refusal, outcome.steps().zip(outcome.cost)) {
        _ if !is_done => ui.label(work),
        (Some(why), _) => ui.colored_label(ui.visuals().error_fg_color, format!("Stopped: {why}.")),
        (_, Some((steps, cost))) => ui.strong(format!("{steps} steps, cost {cost}  ·  {work}")),
        (_, None) => ui.strong(format!("No path  ·  {work}")),
    };
    let caveat = run.trace.options.caveat(&bench.grid).map(|why| format!("The best path is not promised: {why}."));
    if let Some(text) = run.shortfall.filter(|_| is_done).map(|shortfall| shortfall.to_string()).or(caveat) {
        ui.label(RichText::new(text).small().weak());
    }
}

fn draw_search(overlay: &Overlay, bench: &Bench, run: &Run, palette: &Palette) {
    let (time, path) = (bench.time.min(run.trace.end()), &run.trace.outcome.path);
    let (shown, walker) = match run.act(bench.time) {
        Act::Tracing(cells) => (cells, bench.from),
        Act::Walking(step) => (path.len(), path[step]),
        Act::Searching | Act::Failed => (0, bench.from),
    };
    let has_numbers = overlay.lens.zoom >= NUMBER_ZOOM;
    overlay.line(
        path.iter().rev().take(shown).map(|&cell| middle(cell)),
        if has_numbers { 0.09 } else { 0.25 },
        colour(palette.path),
    );
    // Drawn smaller where they would hide the numbers.
    let stand = |index, cell| match run.trace.cell_at(cell, time).filter(|_| has_numbers) {
        Some(_) => overlay.sprite(index, middle(cell) + Vec2::new(0.2, -0.16), 0.5),
        None => overlay.sprite(index, middle(cell), 0.9),
    };
    if !is_heat_map(overlay.lens) {
        let [low, high] =
            [overlay.pane.min, overlay.pane.max].map(|corner| cell_at(overlay.lens.to_board(corner, overlay.pane)));
        let visible = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| CellPos::new(x, y)));

        for state in visible.filter_map(|cell| run.trace.cell_at(cell, time)) {
            draw_parent(overlay, state.offer, has_numbers, palette);
            if has_numbers {
                draw_numbers(overlay, state.offer, run.trace.options.algorithm, palette);
            }
        }
    }
    if let Some(taken) = run.trace.taken_at(time).filter(|_| shown == 0) {
        overlay.outline(middle(taken.cell), colour(palette.accent));
    }
    stand(sprite::FLAG, bench.to);
    stand(sprite::character(Look::Scout, sprite::IDLE + bench.time % 2), walker);
}

fn draw_parent(overlay: &Overlay, offer: Offer, is_small: bool, palette: &Palette) {
    let way = (middle(offer.parent) - middle(offer.cell)).normalize_or_zero();
    let (centre, length) = (middle(offer.cell) + Vec2::Y * 0.04, if is_small { 0.11 } else { 0.22 });
    let stroke = Stroke::new(1.5, colour(palette.text.with_alpha(0.8)));
    let (tip, barb) = (centre + way * length, way.perp() * length * 0.6);
    for tail in [centre - way * length, tip - way * length * 0.7 + barb, tip - way * length * 0.7 - barb] {
        overlay.painter.line_segment([overlay.at(tail), overlay.at(tip)], stroke);
    }
}

fn draw_numbers(overlay: &Overlay, offer: Offer, algorithm: Algorithm, palette: &Palette) {
    let zoom = overlay.lens.zoom;
    let write = |corner: Vec2, align, size: f32, text: String| {
        let at = overlay.at(middle(offer.cell) + corner * Vec2::new(0.41, 0.45));
        overlay.painter.text(
            at,
            align,
            text,
            FontId::proportional((zoom * size).round().max(11.0)),
            colour(palette.text),
        );
    };
    let [g, h] = if zoom >= 70.0 { ["g ", "h "] } else { [""; 2] };
    write(Vec2::new(-1.0, 1.0), Align2::LEFT_BOTTOM, 0.17, format!("{g}{:.1}", offer.g));
    if algorithm.uses_heuristic() {
        write(Vec2::ONE, Align2::RIGHT_BOTTOM, 0.17, format!("{h}{:.1}", offer.h));
    }
    match algorithm {
        Algorithm::Bfs | Algorithm::Dfs | Algorithm::WallFollower => {}
        Algorithm::Greedy => write(-Vec2::ONE, Align2::LEFT_TOP, 0.27, format!("{:.1}", offer.h)),
        _ => write(-Vec2::ONE, Align2::LEFT_TOP, 0.27, format!("{:.1}", offer.f())),
    }
}
