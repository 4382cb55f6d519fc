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
    language::tr,
    level::{
        fault::Severity,
        settings::Look,
        tiles::{AGENT, AMMO, BLOCK, MUD, ORE, PLAYER, SOFT, TREASURE},
    },
};

/// Gives a button's words in the current language.
type Words = fn() -> &'static str;

const TOOLS: [(Tool, Words, Key); 4] = [
    (Tool::Brush, || tr!("editor-tool-brush"), Key::B),
    (Tool::Line, || tr!("editor-tool-line"), Key::L),
    (Tool::Rectangle, || tr!("editor-tool-rectangle"), Key::R),
    (Tool::Fill, || tr!("editor-tool-fill"), Key::G),
];

const MATERIALS: [(Material, Words, usize, Key); 10] = [
    (Material::Tile(BLOCK), || tr!("editor-paint-block"), sprite::BLOCK, Key::Num1),
    (Material::ThinWall, || tr!("editor-paint-thin-wall"), sprite::THIN_WALL, Key::Num2),
    (Material::Tile(MUD), || tr!("editor-paint-mud"), sprite::MUD, Key::Num3),
    (Material::Tile(PLAYER), || tr!("editor-paint-player"), sprite::character(Look::Scout, sprite::IDLE), Key::Num4),
    (Material::Tile(AGENT), || tr!("editor-paint-agent"), sprite::character(Look::Imp, sprite::IDLE), Key::Num5),
    (Material::Tile(TREASURE), || tr!("editor-paint-treasure"), sprite::TREASURE, Key::Num6),
    (Material::Tile(SOFT), || tr!("editor-paint-soft-block"), sprite::SOFT, Key::Num7),
    (Material::Tile(ORE), || tr!("editor-paint-ore"), sprite::ORE, Key::Num8),
    (Material::Tile(AMMO), || tr!("editor-paint-ammo"), sprite::AMMO, Key::Num9),
    (Material::Eraser, || tr!("editor-paint-eraser"), sprite::ERASER, Key::E),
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
    let is_shared = panels::bar_with_share(ui, |ui| {
        ui.horizontal_wrapped(|ui| file_bar(ui, editor));
    });
    if is_shared {
        editor.task = Some(EditorTask::Share);
    }
}

fn file_bar(ui: &mut Ui, editor: &mut Editor) {
    let (is_roomy, is_narrow) = (panels::is_roomy(ui), panels::layout(ui).is_narrow());
    let back = Button::new(if is_narrow { "←" } else { tr!("editor-back") }).min_size(ui.spacing().interact_size);
    if ui.add(back).clicked() {
        editor.abandon(EditorTask::Leave);
    }
    if is_roomy {
        ui.separator();
        file_buttons(ui, editor);
        ui.separator();
    } else {
        ui.menu_button(tr!("editor-file-menu"), |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| file_buttons(ui, editor))
        });
    }
    for (redo, hint) in [(false, tr!("editor-undo", key = "Ctrl+Z")), (true, tr!("editor-redo", key = "Ctrl+Y"))] {
        let button = icon_button(ui, sprite::UNDO + usize::from(redo));
        if ui.add_enabled(editor.history.can(redo), button).on_hover_text(hint).clicked() {
            editor.undo_or_redo(redo);
        }
    }
    let test = if is_narrow { tr!("editor-test-short") } else { tr!("editor-test") };
    if ui.add(key_button(ui, test, "F5").selected(true)).clicked() {
        editor.task = Some(EditorTask::TestPlay);
    }
    if !is_narrow {
        let name = editor.path.as_ref().and_then(|path| path.file_name());
        let file = name.map_or(tr!("editor-no-file").into(), |name| shorten(&name.to_string_lossy(), 24));
        let state = if editor.is_dirty() { tr!("editor-file-unsaved", file = file) } else { file };
        // Were it to wrap, the first change would make the bar taller and move the board under the brush.
        ui.horizontal(|ui| ui.add(egui::Label::new(RichText::new(state).weak()).truncate()));
    }
}

fn file_buttons(ui: &mut Ui, editor: &mut Editor) {
    if ui.button(tr!("editor-file-new")).clicked() {
        editor.dialog = Some(Dialog::New(None));
    }
    if ui.button(tr!("editor-file-open")).clicked() {
        editor.dialog = Some(Dialog::open());
    }
    if ui.add(key_button(ui, tr!("editor-save"), "Ctrl+S")).clicked() {
        editor.save(None, false, None);
    }
    if ui.button(tr!("editor-file-save-as")).clicked() {
        editor.dialog = Some(Dialog::save_as(editor));
    }
    if IS_BROWSER && ui.button(tr!("editor-download")).clicked() {
        editor.task = Some(EditorTask::Download);
    }
    if ui.button(tr!("editor-file-pack")).clicked() {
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
        section(ui, tr!("editor-tools"));
        ui.horizontal_wrapped(|ui| {
            for (icon, (tool, name, key)) in (sprite::BRUSH..).zip(TOOLS) {
                if choice(ui, icon, name(), key.name(), *chosen == tool) {
                    *chosen = tool;
                }
            }
        });
    };

    // A small panel shows only its top, and the paints are needed more often.
    if is_roomy {
        tools(ui, &mut editor.tool);
    }
    section(ui, tr!("editor-paints"));
    ui.horizontal_wrapped(|ui| {
        for (material, name, icon, key) in MATERIALS {
            if choice(ui, icon, name(), key.name(), editor.material == material) {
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
            let tooltip = format!("{}\n{}", fixture.shown_name(), fixture.explain(false));
            if ui.add(button).on_hover_text(tooltip).clicked() {
                *material = Material::Tile(symbol);
            }
        }
    });
}

/// The solver's worst finding, or else all that it has to say.
fn verdict(verdict: &Verdict, palette: &Palette) -> (Color, String) {
    let findings = match verdict {
        Verdict::None => return (palette.good, tr!("editor-ready").into()),
        Verdict::Pending => return (palette.text, tr!("editor-solving").into()),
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
            None if editor.level.map.is_none() => ui.label(tr!("editor-generated-board")),
            None => {
                let (tone, words) = verdict(&editor.analysis.verdict, palette);
                ui.colored_label(colour(tone), words)
            }
            Some(fault) => {
                let help = fault.help.as_ref().map(|help| format!(": {help}")).unwrap_or_default();
                let first = format!("✗ {}{help}", fault.message);
                let more = faults.len() - 1;
                ui.colored_label(
                    colour(if fault.severity == Severity::Warning { palette.accent } else { palette.danger }),
                    if more > 0 { tr!("editor-more-faults", fault = first, more = more) } else { first },
                )
            }
        };
    });
    if !layout.is_compact() {
        let help = layout.by_input(tr!("editor-help-mouse"), tr!("editor-help-touch"));
        ui.label(RichText::new(help).small().weak());
    }
}
