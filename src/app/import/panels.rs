//! The import screen's bar of buttons, and its pickers.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Key, RichText, Ui};
use strum::VariantArray;

use super::{Import, ImportedMaze, UseMaze};
use crate::{
    app::{
        screens::{Screen, ShowScreen},
        ui::{
            panels::{self, choose, colour, key_button, pressed, section, swatch},
            text::shorten,
            theme::{Palette, ToggleTheme},
        },
    },
    language::tr,
    level::import::{legend::Meaning, symbol_grid::Symbol},
};

/// Gives the symbol whose meaning was changed, with the new one.
pub fn show(ui: &mut Ui, import: &Import, palette: &Palette, commands: &mut Commands) -> Option<(usize, Meaning)> {
    egui::Panel::top("import tools").frame(panels::frame(ui)).show(ui, |ui| top_bar(ui, import, commands));
    let mut change = None;
    panels::only_panel(ui, "import").show(ui, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            match &import.maze {
                Ok(maze) if maze.path.is_empty() => ui.colored_label(colour(palette.accent), missing_path(maze)),
                Ok(maze) => {
                    ui.colored_label(colour(palette.good), tr!("import-shortest-path", steps = maze.path.len() - 1))
                }
                Err(why) => ui.colored_label(colour(palette.danger), why),
            };
            let is_picture = import.symbols.is_picture();
            section(ui, if is_picture { tr!("import-ask-colours") } else { tr!("import-ask-characters") });
            egui::Grid::new("pickers").num_columns(3).spacing([14.0, 6.0]).show(ui, |ui| {
                for (index, symbol) in import.symbols.symbols.iter().enumerate().filter(|(_, symbol)| !symbol.is_line) {
                    change = change.or(picker(ui, symbol, import.meanings[index]).map(|meaning| (index, meaning)));
                    ui.end_row();
                }
            });
            ui.add_space(6.0);
            ui.weak(import.symbols.explain());
        });
    });
    change
}

fn missing_path(maze: &ImportedMaze) -> &'static str {
    match (maze.level.starts().is_empty(), maze.level.treasures().is_empty()) {
        (true, true) => tr!("import-no-ends"),
        (true, false) => tr!("import-no-start"),
        (false, true) => tr!("import-no-goal"),
        (false, false) => tr!("import-no-path"),
    }
}

fn top_bar(ui: &mut Ui, import: &Import, commands: &mut Commands) {
    // While a list is open, Escape and Enter are its own.
    let is_typed = |ui: &Ui, key| pressed(ui, key) && !ui.ctx().any_popup_open();
    ui.horizontal_wrapped(|ui| {
        if ui.add(key_button(ui, tr!("import-back"), "Esc")).clicked() || is_typed(ui, Key::Escape) {
            commands.trigger(ShowScreen(Screen::Title));
        }
        if !panels::layout(ui).is_narrow() {
            let name = import.origin.file.file_name().unwrap_or_default().to_string_lossy();
            ui.label(RichText::new(shorten(&name, 24)).heading().strong());
        }
        for (words, key, action) in [
            (tr!("import-play"), Key::Enter, UseMaze::Play),
            (tr!("import-lab"), Key::L, UseMaze::InLab),
            (tr!("import-save"), Key::S, UseMaze::Save),
        ] {
            let button = key_button(ui, words, key.name()).selected(key == Key::Enter);
            if ui.add_enabled(import.maze.is_ok(), button).clicked() || is_typed(ui, key) {
                commands.trigger(action);
            }
        }
    });
    if pressed(ui, Key::T) {
        commands.trigger(ToggleTheme);
    }
}

fn picker(ui: &mut Ui, symbol: &Symbol, mut meaning: Meaning) -> Option<Meaning> {
    ui.horizontal(|ui| {
        if let Some([red, green, blue]) = symbol.colour {
            let patch = swatch(ui, Color32::from_rgb(red, green, blue));
            ui.painter().rect_stroke(patch, 2.0, (1.0, ui.visuals().weak_text_color()), egui::StrokeKind::Outside);
        }
        ui.label(RichText::new(readable_name(symbol)).size(18.0).strong());
    });
    ui.weak(tr!("import-times", count = symbol.count));
    choose(ui, &symbol.name, &mut meaning, Meaning::VARIANTS.iter().copied(), |&it| meaning_name(it).into())
        .then_some(meaning)
}

fn meaning_name(meaning: Meaning) -> &'static str {
    match meaning {
        Meaning::Wall => tr!("pieces-wall"),
        Meaning::Floor => tr!("pieces-floor"),
        Meaning::Mud => tr!("pieces-mud"),
        Meaning::Start => tr!("import-start"),
        Meaning::Goal => tr!("import-goal"),
    }
}

/// A character that the fonts lack would look like any other such.
fn readable_name(symbol: &Symbol) -> String {
    match symbol.name.parse::<char>() {
        Ok(character) if !crate::language::letters::can_draw(character) => {
            format!("U+{:04X}", u32::from(character))
        }
        _ => symbol.shown_name(),
    }
}
