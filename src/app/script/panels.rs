//! The bars round a program's maze, and the panel with its labels and verdicts.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Key, RichText, Ui};

use super::{MazeOnShow, Playback, board::agent_colour, comparison::CompareWithAStar, rerun::Program};
use crate::{
    app::{
        screens::Quit,
        ui::{
            keyboard_layout::egui_keys::egui_key_name,
            panels::{self, colour, key_button, pressed, section, swatch},
            playback::{self, PlaybackCommand},
            text::shorten,
            theme::{Palette, ToggleTheme},
        },
    },
    language::{decimal, tr},
    search::path_check::PathVerdict,
};

/// A panel lists no more labels than this, and no more verdicts.
const MAX_LISTED: usize = 200;
const SPEEDS: std::ops::RangeInclusive<f64> = 0.125..=4096.0;

pub fn show(
    ui: &mut Ui,
    (shown, program, palette): (&MazeOnShow, &Program, &Palette),
    playback: &mut Playback,
    commands: &mut Commands,
) {
    let frame = panels::frame(ui);
    egui::Panel::top("script tools").frame(frame).show(ui, |ui| top_bar(ui, shown, commands));
    egui::Panel::bottom("script timeline").frame(frame).show(ui, |ui| timeline(ui, shown, playback));
    panels::only_panel(ui, "script").show(ui, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if let Some(error) = &program.error {
                ui.colored_label(colour(palette.danger), error);
                ui.weak(tr!("script-last-good-run"));
            }
            labels(ui, shown);
            verdicts(ui, shown, playback, palette);
            section(ui, tr!("script-program"));
            ui.label(tr!("script-looked-at", count = shown.maze.looked_at, cells = shown.grid.size().area()));
            let status = if program.is_running() { tr!("script-running") } else { tr!("script-save-to-run") };
            ui.weak(format!("{status} {}", tr!("script-seed", seed = program.seed())));
        });
    });
}

fn top_bar(ui: &mut Ui, shown: &MazeOnShow, commands: &mut Commands) {
    ui.horizontal(|ui| {
        let close = ui.add(key_button(ui, tr!("script-close"), "Esc")).on_hover_text(tr!("script-close-tip"));
        if close.clicked() || pressed(ui, Key::Escape) {
            commands.trigger(Quit);
        }
        let is_narrow = panels::layout(ui).is_narrow();
        if !is_narrow {
            ui.label(RichText::new(shorten(&shown.name, 30)).heading().strong());
        }
        let has_searched = !shown.maze.searches.is_empty();
        let compare = ui.add_enabled(has_searched, key_button(ui, tr!("script-compare"), "L"));
        if compare.on_disabled_hover_text(tr!("script-never-searched")).clicked()
            || (has_searched && pressed(ui, Key::L))
        {
            commands.trigger(CompareWithAStar);
        }
    });
    if pressed(ui, Key::T) {
        commands.trigger(ToggleTheme);
    }
}

fn timeline(ui: &mut Ui, shown: &MazeOnShow, playback: &mut Playback) {
    let (animation, layout) = (&shown.animation, panels::layout(ui));
    let are_arrows_taken = shown.maze.arrow_keys.is_some();
    let step_keys = if are_arrows_taken { [Key::Comma, Key::Period] } else { [Key::ArrowLeft, Key::ArrowRight] };
    ui.horizontal(|ui| {
        for command in playback::buttons(ui, playback.is_playing, step_keys) {
            match command {
                PlaybackCommand::First => {
                    playback.go_to(0, animation);
                    playback.steered.iter_mut().for_each(|steered| steered.trail.truncate(1));
                }
                PlaybackCommand::Back(steps) => playback.go_to(playback.step().saturating_sub(steps), animation),
                PlaybackCommand::Forward(steps) => playback.go_to(playback.step() + steps, animation),
                PlaybackCommand::Last => playback.go_to(usize::MAX, animation),
                PlaybackCommand::PlayOrPause => {
                    playback.time = if playback.step() == animation.last_step() { 0.0 } else { playback.time };
                    playback.is_playing ^= true;
                }
            }
        }
        if !layout.is_narrow() {
            slider_and_speed(ui, shown, playback, 140.0);
        }
        ui.label(tr!("script-step-of", step = playback.step(), last = animation.last_step()));
    });
    if layout.is_narrow() {
        ui.horizontal(|ui| slider_and_speed(ui, shown, playback, 0.0));
    }
    if !layout.is_compact() {
        let names = |keys: [Key; 2]| keys.map(egui_key_name).join(" ");
        let step = if are_arrows_taken { names(step_keys) } else { "← →".into() };
        let keys = tr!("script-keys", step_keys = step, speed_keys = names([Key::OpenBracket, Key::CloseBracket]));
        ui.label(RichText::new(keys).small().weak());
    }
}

/// They take all of the row but the last `spare` UI units.
fn slider_and_speed(ui: &mut Ui, shown: &MazeOnShow, playback: &mut Playback, spare: f32) {
    const SPEED_WIDTH: f32 = 190.0;
    if let Some(step) = playback::slider(ui, playback.step(), shown.animation.last_step(), SPEED_WIDTH + spare) {
        playback.go_to(step, &shown.animation);
    }
    let mut change_speed = |ui: &mut Ui, words, key: Key, factor| {
        if ui.button(words).on_hover_text(egui_key_name(key)).clicked() || pressed(ui, key) {
            playback.speed = f64::clamp(playback.speed * factor, *SPEEDS.start(), *SPEEDS.end());
        }
    };
    change_speed(ui, tr!("script-slower"), Key::OpenBracket, 0.5);
    change_speed(ui, tr!("script-faster"), Key::CloseBracket, 2.0);
    // Each halving below 1 takes one more decimal place.
    let places = (-playback.speed.log2()).round().max(0.0) as usize;
    ui.label(format!("×{}", decimal(playback.speed as f32, places)));
}

fn labels(ui: &mut Ui, shown: &MazeOnShow) {
    if !shown.maze.labels.is_empty() {
        section(ui, tr!("script-labels"));
    }
    for [title, text] in shown.maze.labels.iter().take(MAX_LISTED) {
        ui.label(RichText::new(format!("{title} : {text}")).size(17.0));
    }
}

fn verdicts(ui: &mut Ui, shown: &MazeOnShow, playback: &Playback, palette: &Palette) {
    section(ui, tr!("script-paths"));
    let line = |ui: &mut Ui, agent: usize, words: RichText| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.add_space(3.0);
                swatch(ui, agent_colour(&shown.maze.agents[agent]));
            });
            ui.add(egui::Label::new(words).wrap());
        });
    };
    for verdict in shown.verdicts.iter().take(MAX_LISTED) {
        let ink = match verdict.verdict {
            PathVerdict::Shortest => palette.good,
            PathVerdict::Longer { .. } => palette.accent,
            PathVerdict::Visits => palette.text,
            _ => palette.danger,
        };
        line(ui, verdict.agent, RichText::new(&verdict.message).color(colour(ink)));
    }
    for steered in &playback.steered {
        let words = if steered.pose().cell == shown.maze.goal.0 {
            tr!("script-reached-goal", steps = steered.steps())
        } else {
            steered.instructions()
        };
        line(ui, steered.agent, words.into());
    }
    if shown.verdicts.is_empty() && playback.steered.is_empty() {
        ui.weak(tr!("script-no-paths"));
    }
}
