//! The editor's file bar, its palette of tools and materials, its status line, and their keys.

use bevy::{
    input::keyboard::KeyboardInput,
    prelude::{Color, DetectChanges, Local, MessageReader, Res, ResMut, State},
};
use bevy_egui::{
    egui::{self, Button, Key, RichText, Ui},
    input::EguiWantsInput,
};

use super::{
    Editor, EditorTask,
    dialogs::Dialog,
    lookahead::Verdict,
    tools::{Material, Tool},
};
use crate::{
    app::{
        platform::IS_BROWSER,
        screens::Screen,
        ui::{
            art::sprite,
            panels::{self, colour, icon_button, key_button, pressed, section},
            text::{capitalise, shorten},
            theme::Palette,
        },
        view::camera::{BoardCamera, cell_at},
    },
    grid::Fixture,
    level::{
        fault::Severity,
        settings::Look,
        tiles::{AGENT, AMMO, BLOCK, MUD, ORE, PLAYER, SOFT, TREASURE},
    },
};

const TOOLS: [(Tool, &str, Key); 4] = [
    (Tool::Brush, "Brush", Key::B),
    (Tool::Line, "Line", Key::L),
    (Tool::Rectangle, "Rectangle", Key::R),
    (Tool::Fill, "Fill", Key::G),
];

const MATERIALS: [(Material, &str, usize, Key); 10] = [
    (Material::Tile(BLOCK), "Block", sprite::BLOCK, Key::Num1),
    (Material::ThinWall, "Thin wall", sprite::THIN_WALL, Key::Num2),
    (Material::Tile(MUD), "Mud", sprite::MUD, Key::Num3),
    (Material::Tile(PLAYER), "Player", sprite::character(Look::Scout, sprite::IDLE), Key::Num4),
    (Material::Tile(AGENT), "Agent", sprite::character(Look::Imp, sprite::IDLE), Key::Num5),
    (Material::Tile(TREASURE), "Treasure", sprite::TREASURE, Key::Num6),
    (Material::Tile(SOFT), "Soft block", sprite::SOFT, Key::Num7),
    (Material::Tile(ORE), "Ore", sprite::ORE, Key::Num8),
    (Material::Tile(AMMO), "Ammo", sprite::AMMO, Key::Num9),
    (Material::Eraser, "Eraser", sprite::ERASER, Key::E),
];

/// Reads key messages in order. egui sees the modifiers only as they are at the end of a frame,
/// and so misses a quick Ctrl+S on a slow machine.
pub fn read_key_chords(
    mut keys: MessageReader<KeyboardInput>,
    mut held: Local<[bool; 2]>,
    egui: Res<EguiWantsInput>,
    mut editor: ResMut<Editor>,
    screen: Res<State<Screen>>,
) {
    use bevy::input::keyboard::Key as Typed;

    // Keys that were meant for the screen before this one do not count.
    if screen.is_changed() {
        *held = [false; 2];
        return keys.clear();
    }
    for key in keys.read() {
        let [control, shift] = &mut *held;
        match &key.logical_key {
            Typed::Control | Typed::Super => *control = key.state.is_pressed(),
            Typed::Shift => *shift = key.state.is_pressed(),
            _ if !key.state.is_pressed() || editor.dialog.is_some() => {}
            Typed::F5 => editor.task = Some(EditorTask::TestPlay),
            Typed::Character(letter) if *control => match (letter.to_lowercase().as_str(), *shift) {
                ("s", true) => editor.dialog = Some(Dialog::save_as(&editor)),
                ("s", false) => editor.save(None, false, None),
                // A text field has an undo of its own.
                _ if egui.wants_keyboard_input() => {}
                ("z", true) | ("y", _) => editor.undo_or_redo(true),
                ("z", false) => editor.undo_or_redo(false),
                _ => {}
            },
            _ => {}
        }
    }
}

pub fn shortcuts(ui: &Ui, editor: &mut Editor) {
    editor.tool = TOOLS.iter().find(|tool| pressed(ui, tool.2)).map_or(editor.tool, |tool| tool.0);
    editor.material =
        MATERIALS.iter().find(|material| pressed(ui, material.3)).map_or(editor.material, |material| material.0);
}

pub fn files(ui: &mut Ui, editor: &mut Editor) {
    let (is_roomy, is_narrow) = (panels::is_roomy(ui), panels::layout(ui).is_narrow());
    let is_shared = panels::bar_with_share(ui, |ui| {
        let back = Button::new(if is_narrow { "←" } else { "← Title" }).min_size(ui.spacing().interact_size);
        if ui.add(back).clicked() {
            editor.abandon(EditorTask::Leave);
        }
        if is_roomy {
            ui.separator();
            file_buttons(ui, editor);
            ui.separator();
        } else {
            ui.menu_button("File ▼", |ui| egui::ScrollArea::vertical().show(ui, |ui| file_buttons(ui, editor)));
        }
        for (redo, hint) in [(false, "Undo (Ctrl+Z)"), (true, "Redo (Ctrl+Y)")] {
            let button = icon_button(ui, sprite::UNDO + usize::from(redo));
            if ui.add_enabled(editor.history.can(redo), button).on_hover_text(hint).clicked() {
                editor.undo_or_redo(redo);
            }
        }
        if ui.add(key_button(ui, if is_narrow { "▶ Test" } else { "▶ Test play" }, "F5").selected(true)).clicked() {
            editor.task = Some(EditorTask::TestPlay);
        }
        if !is_narrow {
            let name = editor.path.as_ref().and_then(|path| path.file_name());
            let file = name.map_or("No file yet".into(), |name| shorten(&name.to_string_lossy(), 24));
            ui.weak(file + if editor.is_dirty() { "  •  unsaved" } else { "" });
        }
    });
    if is_shared {
        editor.task = Some(EditorTask::Share);
    }
}

fn file_buttons(ui: &mut Ui, editor: &mut Editor) {
    if ui.button("New…").clicked() {
        editor.dialog = Some(Dialog::New(None));
    }
    if ui.button("Open…").clicked() {
        editor.dialog = Some(Dialog::open());
    }
    if ui.add(key_button(ui, "Save", "Ctrl+S")).clicked() {
        editor.save(None, false, None);
    }
    if ui.button("Save as…").clicked() {
        editor.dialog = Some(Dialog::save_as(editor));
    }
    if IS_BROWSER && ui.button("Download").clicked() {
        editor.task = Some(EditorTask::Download);
    }
    if ui.button("Make a pack…").clicked() {
        editor.dialog = Some(Dialog::pack(editor));
    }
}

pub fn palette(ui: &mut Ui, editor: &mut Editor) {
    ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
    // In its own narrow panel each button has a row. In a shared panel they flow, several to a row.
    let (is_roomy, has_keys) = (panels::is_roomy(ui), !panels::layout(ui).is_touch);
    let columns = if is_roomy { 1.0 } else { (ui.available_width() / 112.0).floor().max(1.0) };
    let width = (ui.available_width() - 3.0 * columns) / columns;
    let choice = |ui: &mut Ui, icon: usize, name: &str, key: &str, is_chosen: bool| {
        let is_white = (sprite::BRUSH..=sprite::ERASER).contains(&icon);
        let button =
            Button::image_and_text(panels::sprite_image(icon, 16.0), name).image_tint_follows_text_color(is_white);
        let button = if is_roomy && has_keys { button.shortcut_text(key) } else { button.right_text("") };
        let button = button.wrap_mode(egui::TextWrapMode::Extend).min_size(egui::vec2(width, 24.0));
        ui.add(button.selected(is_chosen)).clicked()
    };

    let tools = |ui: &mut Ui, chosen: &mut Tool| {
        section(ui, "Tool");
        ui.horizontal_wrapped(|ui| {
            for (icon, (tool, name, key)) in (sprite::BRUSH..).zip(TOOLS) {
                if choice(ui, icon, name, key.name(), *chosen == tool) {
                    *chosen = tool;
                }
            }
        });
    };

    // A small panel shows only its top, and the paints are needed more often.
    if is_roomy {
        tools(ui, &mut editor.tool);
    }
    section(ui, "Paint");
    ui.horizontal_wrapped(|ui| {
        for (material, name, icon, key) in MATERIALS {
            if choice(ui, icon, name, key.name(), editor.material == material) {
                editor.material = material;
            }
        }
        for (slot, (key, tile)) in editor.level.settings.tiles.iter().enumerate() {
            let Ok(material) = key.parse().map(Material::Tile) else { continue };
            let name = shorten(tile.name.as_ref().unwrap_or(key), 13);
            if choice(ui, sprite::CUSTOM + slot, &name, "", editor.material == material) {
                editor.material = material;
            }
        }
    });
    fixtures(ui, &mut editor.material);
    if !is_roomy {
        tools(ui, &mut editor.tool);
    }

    // Undo can take away the tile that is selected.
    if matches!(editor.material, Material::Tile(symbol) if editor.level.legend().canonical(symbol) != Some(symbol)) {
        editor.material = Material::Tile(BLOCK);
    }
}

fn fixtures(ui: &mut Ui, material: &mut Material) {
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (3.0, egui::vec2(4.0, 4.0));
        for fixture in Fixture::all() {
            let symbol = fixture.symbol;
            // Portals all look alike, so their buttons show their numbers.
            let button = match fixture.portal_number() {
                Some(number) => Button::new(number.to_string()),
                None => Button::image(panels::sprite_image(fixture.sprite(false), 16.0)),
            };
            let button = button
                .selected(*material == Material::Tile(symbol))
                .min_size(egui::Vec2::splat(ui.spacing().interact_size.y));
            if ui.add(button).on_hover_text(format!("{}\n{}", fixture.name, fixture.explain(false))).clicked() {
                *material = Material::Tile(symbol);
            }
        }
    });
}

/// The solver's worst finding, or else all that it has to say.
fn verdict(verdict: &Verdict, palette: &Palette) -> (Color, String) {
    let findings = match verdict {
        Verdict::None => return (palette.good, "✓ Ready to play".into()),
        Verdict::Pending => return (palette.text, "Looking for a win…".into()),
        Verdict::Ready(review) if review.answer.is_winnable().is_none() => {
            return (palette.text, capitalise(&review.findings()[0].message));
        }
        Verdict::Ready(review) => review.findings(),
    };
    match findings.iter().find(|finding| finding.severity.is_some()) {
        Some(fault) => {
            let tone = if fault.severity == Some(Severity::Warning) { palette.accent } else { palette.danger };
            (tone, format!("✗ {}", capitalise(&fault.message)))
        }
        None => {
            let facts: Vec<_> = findings.iter().map(|finding| capitalise(&finding.message)).collect();
            (palette.good, format!("✓ {}", facts.join("  ·  ")))
        }
    }
}

pub fn status(ui: &mut Ui, editor: &Editor, camera: &BoardCamera, palette: &Palette) {
    let faults = &editor.analysis.faults;
    let layout = panels::layout(ui);
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal_wrapped(|ui| {
        if !layout.is_touch {
            let cell = camera.hovered().map(cell_at).filter(|&cell| editor.level.size().contains(cell));
            ui.add_sized([70.0, 18.0], egui::Label::new(cell.map(|cell| cell.to_string()).unwrap_or_default()));
        }
        match faults.iter().min_by_key(|fault| fault.severity == Severity::Warning) {
            None if editor.level.map.is_none() => {
                ui.label("This level makes a new board for each game. Painting on this one fixes it in place.")
            }
            None => {
                let (tone, words) = verdict(&editor.analysis.verdict, palette);
                ui.colored_label(colour(tone), words)
            }
            Some(fault) => {
                let more = if faults.len() > 1 { format!("  (and {} more)", faults.len() - 1) } else { String::new() };
                let help = fault.help.as_ref().map(|help| format!(": {help}")).unwrap_or_default();
                ui.colored_label(
                    colour(if fault.severity == Severity::Warning { palette.accent } else { palette.danger }),
                    format!("✗ {}{help}{more}", fault.message),
                )
            }
        };
    });
    let keys = "Drag to paint   ·   right drag erases   ·   Shift fills a rectangle   ·   red floor cannot be reached   ·   wheel zooms, middle drag or Shift+arrows pan, F fits   ·   T theme";
    let fingers = "Drag to paint   ·   red floor cannot be reached   ·   two fingers zoom and pan";
    if !layout.is_compact() {
        ui.label(RichText::new(layout.by_input(keys, fingers)).small().weak());
    }
}
