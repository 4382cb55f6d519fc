//! The editor's questions: what to start from, where to save, and whether work may be lost.

use std::path::PathBuf;

use bevy_egui::egui::{self, Button, Key, RichText, TextEdit, Ui};

use super::{
    Editor, EditorTask, blank, forms,
    pack_dialog::{MadePack, PackDialog},
    saving::Draft,
};
use crate::{
    app::{platform::IS_BROWSER, ui::panels::layout},
    files,
    host::random_seed,
    language::tr,
    level::{
        Format, Level,
        catalog::{self, CatalogEntry},
        settings::GeneratorSettings,
    },
};

#[derive(Debug)]
pub enum Dialog {
    /// With a generator's settings, or for an empty board.
    New(Option<GeneratorSettings>),
    Open {
        path: String,
        known: Vec<CatalogEntry>,
    },
    SaveAs {
        path: String,
        then: Option<EditorTask>,
    },
    Replace {
        path: PathBuf,
        then: Option<EditorTask>,
    },
    Unsaved(EditorTask),
    Restore(Box<(Draft, Level, Option<PathBuf>)>),
    Pack(PackDialog),
    Packed(MadePack),
}

/// The user's own levels first.
fn known_levels() -> Vec<CatalogEntry> {
    let mut entries: Vec<_> = catalog::level_groups().into_iter().flat_map(|group| group.entries).collect();
    entries.sort_by_key(|entry| entry.origin.stored_path().is_none());
    entries
}

impl Dialog {
    pub fn open() -> Self {
        Self::Open { path: String::new(), known: known_levels() }
    }

    pub fn save_as(editor: &Editor) -> Self {
        Self::SaveAs { path: editor.suggested_path().display().to_string(), then: None }
    }

    pub fn pack(editor: &Editor) -> Self {
        Self::Pack(PackDialog::new(editor, known_levels()))
    }
}

/// A row of buttons. Enter presses the first, and Escape the last.
fn ask(ui: &mut Ui, answers: &[&str]) -> Option<usize> {
    ui.add_space(8.0);
    let clicked = ui.horizontal_wrapped(|ui| {
        let buttons = answers
            .iter()
            .enumerate()
            .map(|(index, &answer)| ui.add(Button::new(answer).selected(index == 0).min_size(egui::vec2(90.0, 30.0))));
        buttons.collect::<Vec<_>>().iter().position(egui::Response::clicked)
    });
    let typed = |key| ui.input(|input| input.key_pressed(key));
    clicked.inner.or(typed(Key::Enter).then_some(0)).or(typed(Key::Escape).then_some(answers.len() - 1))
}

fn title(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).heading().strong());
}

fn field(ui: &mut Ui, text: &mut String, hint: &str) {
    let field = ui.add(TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY));
    // On a phone the focus would raise a keyboard over the dialog.
    if ui.memory(|memory| memory.focused().is_none()) && !layout(ui).is_touch {
        field.request_focus();
    }
}

pub fn show(ui: &Ui, editor: &mut Editor) {
    let Some(mut dialog) = editor.dialog.take() else { return };
    let frame = egui::Frame::popup(ui.style()).inner_margin(18);
    let answer = egui::Modal::new("editor dialog".into()).frame(frame).show(ui.ctx(), |ui| {
        let room = layout(ui).size - 50.0;
        ui.set_width(room.x.min(480.0));
        let scroll = egui::ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
        scroll.show(ui, |ui| question(ui, &mut dialog, editor)).inner
    });
    match answer.inner {
        Some(answer) => act(dialog, answer, editor),
        None => editor.dialog = Some(dialog),
    }
}

/// Draws a dialog, and gives the number of the button that was pressed.
fn question(ui: &mut Ui, dialog: &mut Dialog, editor: &Editor) -> Option<usize> {
    match dialog {
        Dialog::New(generator) => {
            title(ui, tr!("editor-new-title"));
            ui.horizontal_wrapped(|ui| {
                ui.selectable_value(generator, None, tr!("editor-new-empty"));
                if ui.selectable_label(generator.is_some(), tr!("editor-new-generated")).clicked() {
                    generator.get_or_insert_with(|| GeneratorSettings { loops: 25, ..GeneratorSettings::default() });
                }
            });
            generator.iter_mut().for_each(|generator| forms::generator(ui, generator));
            ask(ui, &[tr!("editor-create"), tr!("editor-cancel")])
        }
        Dialog::Open { path, known } => {
            title(ui, tr!("editor-open-title"));
            field(ui, path, if IS_BROWSER { tr!("editor-open-name") } else { tr!("editor-open-name-or-path") });
            list(ui, |ui| known.iter().for_each(|entry| drop(ui.selectable_value(path, entry.id.clone(), &entry.id))));
            if IS_BROWSER {
                ask(ui, &[tr!("editor-open"), tr!("editor-open-from-file"), tr!("editor-cancel")])
            } else {
                ask(ui, &[tr!("editor-open"), tr!("editor-cancel")])
            }
        }
        Dialog::SaveAs { path, .. } => {
            title(ui, tr!("editor-save-as-title"));
            field(ui, path, "level.toml");
            ui.weak(if IS_BROWSER {
                tr!("editor-save-as-browser").into()
            } else {
                let folder = catalog::user_levels();
                tr!("editor-save-as-folder", folder = folder.display().to_string())
            });
            ask(ui, &[tr!("editor-save"), tr!("editor-cancel")])
        }
        Dialog::Replace { path, .. } => {
            title(ui, tr!("editor-replace-title"));
            ui.label(tr!("editor-replace-why", path = path.display().to_string()));
            ask(ui, &[tr!("editor-save-elsewhere"), tr!("editor-replace"), tr!("editor-cancel")])
        }
        Dialog::Unsaved(_) => {
            title(ui, tr!("editor-unsaved-title"));
            ui.label(tr!("editor-unsaved-why", name = editor.level.name()));
            ask(ui, &[tr!("editor-save"), tr!("editor-discard"), tr!("editor-cancel")])
        }
        Dialog::Restore(found) => {
            title(ui, tr!("editor-restore-title"));
            ui.label(tr!("editor-restore-why", name = found.1.name()));
            ask(ui, &[tr!("editor-restore"), tr!("editor-discard"), tr!("editor-not-now")])
        }
        Dialog::Pack(pack) => {
            title(ui, tr!("editor-pack-title"));
            field(ui, &mut pack.name, tr!("editor-pack-name"));
            ui.weak(tr!("editor-pack-order"));
            list(ui, |ui| pack.show_levels(ui));
            ask(ui, &[tr!("editor-pack-make"), tr!("editor-cancel")]).filter(|&answer| answer > 0 || pack.is_ready())
        }
        Dialog::Packed(pack) => {
            title(ui, tr!("editor-packed-title"));
            ui.label(tr!("editor-packed-where"));
            ui.weak(if IS_BROWSER {
                tr!("editor-packed-download").into()
            } else {
                tr!("editor-packed-file", path = pack.zip.display().to_string())
            });
            if IS_BROWSER {
                ask(ui, &[tr!("editor-download"), tr!("editor-done")])
            } else {
                ask(ui, &[tr!("editor-done")])
            }
        }
    }
}

fn list(ui: &mut Ui, rows: impl FnOnce(&mut Ui)) {
    let height = (layout(ui).size.y - 260.0).clamp(90.0, 260.0);
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, rows);
}

fn act(dialog: Dialog, answer: usize, editor: &mut Editor) {
    match (dialog, answer) {
        (Dialog::New(generator), 0) => {
            let mut level = blank(tr!("editor-my-level"));
            if generator.is_some() {
                (level.settings.generator, level.map) = (generator, None);
            }
            editor.abandon(EditorTask::Open(level.with_generated_map(random_seed()).into(), None));
        }
        (Dialog::Open { path, known }, 0) => {
            if let Err(error) = editor.open(path.trim().as_ref()) {
                (editor.task, editor.dialog) =
                    (Some(EditorTask::Warn(error.brief())), Some(Dialog::Open { path, known }));
            }
        }
        (Dialog::Open { .. }, 1) if IS_BROWSER => editor.task = Some(EditorTask::PickFile),
        (Dialog::SaveAs { path, then }, 0) if !path.trim().is_empty() => {
            let path = PathBuf::from(path.trim());
            let path = if Format::of(&path) == Some(Format::Native) { path } else { path.with_added_extension("toml") };
            editor.save(Some(path), false, then);
        }
        (Dialog::Replace { path, then }, 0) => {
            editor.dialog = Some(Dialog::SaveAs { path: files::unused(&path).display().to_string(), then })
        }
        (Dialog::Replace { path, then }, 1) => editor.save(Some(path), true, then),
        (Dialog::Unsaved(task), 0) => editor.save(None, false, Some(task)),
        (Dialog::Unsaved(task), 1) => editor.task = Some(task),
        (Dialog::Restore(found), 0) => {
            let (draft, level, path) = *found;
            // It stands on what the file holds, so that it counts as unsaved and can be undone.
            let on_disk = path.as_ref().and_then(|path| Level::load(path).ok());
            *editor = Editor { level, draft: Some(draft), ..Editor::new(on_disk.unwrap_or_else(|| blank("")), path) };
        }
        (Dialog::Restore(found), 1) => found.0.discard(),
        (Dialog::Pack(pack), 0) => match pack.make() {
            Ok(made) => editor.dialog = Some(Dialog::Packed(made)),
            Err(why) => (editor.task, editor.dialog) = (Some(EditorTask::Warn(why)), Some(Dialog::Pack(pack))),
        },
        (Dialog::Packed(made), 0) if IS_BROWSER => editor.task = Some(EditorTask::DownloadPack(made.download)),
        _ => {}
    }
}
