//! The level editor.

mod board_view;
mod dialogs;
mod form_rows;
mod forms;
mod history;
mod lookahead;
mod names;
mod pack_dialog;
mod saving;
mod toolbars;
mod tools;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use self::{
    board_view::Analysis,
    dialogs::Dialog,
    history::History,
    saving::{Draft, SaveError},
    tools::{Material, PaintStroke, Tool},
};
use crate::{
    app::{
        notice::Notice,
        platform::{self, Download, FileOpened, PickFiles},
        requests::{GameMode, OpenEditor, OpenGame, OpenImport, RecordWin, Share},
        screens::{FrameSet, Quit, Screen, ShowScreen},
        ui::{
            art::SpriteSheets,
            panels,
            shortcuts::{Shortcut, Shortcuts},
            theme::{Palette, ToggleTheme},
        },
        view::camera::{BoardCamera, Framing},
    },
    files,
    grid::Size,
    language::tr,
    level::{
        self, Format, Level, LevelError, ReadMode, catalog, fault::Fault, lesson::Lesson, map::Map,
        origin::LevelOrigin, save::to_toml, settings::Stars, tiles::BLOCK,
    },
    replay,
    sim::{navigation::Brains, setup::clear_game},
};

pub fn plugin(app: &mut App) {
    app.add_observer(open_editor).add_observer(record_win).add_observer(leave_editor).add_observer(quit);
    app.add_observer(open_file.run_if(in_state(Screen::Editor)));
    app.add_systems(OnEnter(Screen::Editor), enter_editor);
    let draw = (board_view::draw_board, lookahead::look_ahead).chain().in_set(FrameSet::Draw);
    let systems = (toolbars::read_key_chords.in_set(FrameSet::Input), draw);
    app.add_systems(Update, systems.run_if(in_state(Screen::Editor)));
    let panels = (show_editor, run_task).chain().after(panels::StyleEgui);
    app.add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Screen::Editor)));
}

#[derive(Event, Clone, Copy, Debug)]
struct LeaveEditor;

#[derive(Resource, Debug)]
pub struct Editor {
    level: Level,
    history: History,
    /// Where it is saved, once that is settled.
    path: Option<PathBuf>,
    /// The level as it was opened or last saved.
    saved: Level,
    draft: Option<Draft>,
    tool: Tool,
    material: Material,
    stroke: Option<PaintStroke>,
    dialog: Option<Dialog>,
    analysis: Analysis,
    /// What the panels want done once they are drawn.
    task: Option<EditorTask>,
    /// Whether the level may have changed since it was last drawn and analysed.
    is_stale: bool,
    /// Whether the one panel of a small window shows the level's settings, and not the paints.
    shows_settings: bool,
}

#[derive(Clone, Debug)]
pub enum EditorTask {
    /// Each of these four gives up the level, so unsaved work is asked about first.
    Leave,
    Quit,
    /// It comes with any warning about how its file was read.
    Open(Box<Level>, Option<String>),
    Import(Box<LevelOrigin>),
    TestPlay,
    Share,
    Download,
    DownloadPack(Download),
    PickFile,
    Tell(String),
    Warn(String),
}

fn open_editor(open: On<OpenEditor>, mut commands: Commands) {
    let OpenEditor { level, path } = open.clone();
    let level = level.unwrap_or_else(|| blank(&path.as_deref().map_or(tr!("editor-my-level").into(), files::stem)));
    let mut editor = Editor::new(level, path);
    editor.dialog = Draft::abandoned(&saving::drafts_folder()).map(|found| Dialog::Restore(found.into()));
    commands.insert_resource(editor);
    commands.trigger(ShowScreen(Screen::Editor));
}

/// Stores a test play's win in the level, and makes sure that it earns three stars.
fn record_win(record: On<RecordWin>, mut editor: ResMut<Editor>) {
    let (settings, ticks) = (&mut editor.level.settings, record.ticks);
    settings.win = Some(record.win.clone());
    if settings.stars.is_none_or(|stars| ticks > stars.three) {
        settings.stars = Some(Stars::around(ticks));
    }
    editor.task = Some(EditorTask::Tell(tr!("editor-win-recorded").into()));
}

fn leave_editor(_: On<LeaveEditor>, mut editor: ResMut<Editor>) {
    editor.abandon(EditorTask::Leave);
}

fn open_file(opened: On<FileOpened>, mut editor: ResMut<Editor>) {
    if replay::is_replay_file(&opened.0) || Lesson::is_lesson_file(&opened.0) {
        return;
    }
    if let Err(error) = editor.open(&opened.0) {
        editor.task = Some(EditorTask::Warn(error.brief()));
    }
}

/// The file that a level came from, unless that will be gone when the page is closed.
fn lasting_path(level: &Level) -> Option<PathBuf> {
    level.origin.stored_path().filter(|path| !platform::is_temporary(path))
}

pub fn blank(name: &str) -> Level {
    Level::new(
        &name.chars().take(80).collect::<String>(),
        Map::new(Size::new(15, 10).expect("it is within the limits")),
    )
}

impl Editor {
    fn new(mut level: Level, path: Option<PathBuf>) -> Self {
        // A link's seed and win would not hold for a changed level.
        level.origin.link = None;
        // Nor does its legend hold for the file that it will be saved as.
        level.origin.legend = None;
        Self {
            path: path.or(lasting_path(&level).filter(|path| Format::of(path) == Some(Format::Native))),
            history: History::new(&level),
            saved: level.clone(),
            level,
            draft: None,
            tool: Tool::Brush,
            material: Material::Tile(BLOCK),
            stroke: None,
            dialog: None,
            analysis: Analysis::default(),
            task: None,
            is_stale: true,
            shows_settings: false,
        }
    }

    fn is_dirty(&self) -> bool {
        self.level != self.saved
    }

    /// Ends a gesture: it becomes one step to undo, and is safe from a crash.
    fn commit(&mut self) {
        if self.history.commit(&self.level) {
            self.keep_draft();
        }
    }

    fn undo_or_redo(&mut self, redo: bool) {
        self.stroke = None;
        self.history.undo_or_redo(redo, &mut self.level);
        self.keep_draft();
    }

    fn keep_draft(&mut self) {
        self.is_stale = true;
        if !self.is_dirty() {
            return self.drop_draft();
        }
        let draft = self.draft.take().map_or_else(|| Draft::new(&saving::drafts_folder()), Ok);
        if let Err(error) = draft.and_then(|draft| self.draft.insert(draft).write(&self.level, self.path.as_deref())) {
            self.task = Some(EditorTask::Warn(tr!("editor-cannot-keep-draft", why = error.to_string())));
        }
    }

    fn drop_draft(&mut self) {
        if let Some(draft) = self.draft.take() {
            draft.discard();
        }
    }

    /// Beside the file that it was imported from, or else among the user's levels.
    fn suggested_path(&self) -> PathBuf {
        let fresh = catalog::user_levels().join(files::slug(self.level.name()) + ".toml");
        files::unused(&lasting_path(&self.level).map_or(fresh, |path| path.with_extension("toml")))
    }

    /// Saves, asking for whatever is needed, and then goes on to `then`.
    fn save(&mut self, path: Option<PathBuf>, force: bool, then: Option<EditorTask>) {
        let Some(path) = path.or(self.path.clone()) else {
            return self.dialog = Some(Dialog::SaveAs { path: self.suggested_path().display().to_string(), then });
        };
        let expected = (self.path.as_ref() == Some(&path)).then_some(&self.saved);
        match saving::save(&self.level, &path, expected, force) {
            Err(SaveError::Differs) => self.dialog = Some(Dialog::Replace { path, then }),
            Err(SaveError::Failed(why)) => self.task = Some(EditorTask::Warn(why)),
            Ok(()) => {
                self.level.origin = LevelOrigin::of_file(&path);
                // A level with no name reads back with its file's.
                if self.level.name().trim().is_empty() {
                    self.level.settings.name = files::stem(&path);
                }
                self.saved.clone_from(&self.level);
                self.drop_draft();
                self.task = then.or(Some(EditorTask::Tell(tr!("editor-saved", path = path.display().to_string()))));
                self.path = Some(path);
            }
        }
    }

    /// Opens another level by its path or its name.
    fn open(&mut self, wanted: &Path) -> Result<(), LevelError> {
        let origin = catalog::find(wanted)?;
        let task = match Level::read(&origin, ReadMode::Game) {
            Ok((level, faults)) => EditorTask::Open(level.into(), faults.first().map(Fault::brief)),
            Err(_) if level::needs_legend(&origin) => EditorTask::Import(origin.into()),
            Err(error) => return Err(error),
        };
        self.abandon(task);
        Ok(())
    }

    /// Gives up the level, after asking if that would lose work.
    fn abandon(&mut self, task: EditorTask) {
        if self.is_dirty() {
            self.dialog = Some(Dialog::Unsaved(task));
        } else {
            self.task = Some(task);
        }
    }
}

fn enter_editor(
    mut editor: ResMut<Editor>,
    (mut sheets, mut camera): (ResMut<SpriteSheets>, ResMut<BoardCamera>),
    mut shortcuts: ResMut<Shortcuts>,
    mut commands: Commands,
) {
    commands.queue(clear_game);
    // The panels read the keys. The editor needs a mouse, but is no trap for someone with only a gamepad.
    shortcuts.0 = vec![Shortcut::new([GamepadButton::East], LeaveEditor)];
    editor.is_stale = true;
    sheets.use_level(&editor.level);
    camera.frame(editor.level.size(), Framing::Fit);
}

/// Quits from any screen, unless the editor has unsaved work, which it may have during a test play.
fn quit(_: On<Quit>, editor: Option<ResMut<Editor>>, mut commands: Commands) {
    match editor.filter(|editor| editor.is_dirty()) {
        Some(mut editor) => {
            editor.abandon(EditorTask::Quit);
            commands.trigger(ShowScreen(Screen::Editor));
        }
        None => _ = commands.write_message(AppExit::Success),
    }
}

fn show_editor(
    mut contexts: EguiContexts,
    (mut editor, mut camera): (ResMut<Editor>, ResMut<BoardCamera>),
    (palette, brains): (Res<Palette>, Res<Brains>),
    mut commands: Commands,
) -> Result {
    let ui = &mut panels::root(&mut contexts)?;
    let (editor, frame) = (&mut *editor, panels::frame(ui));
    let settings = editor.level.settings.clone();
    if editor.dialog.is_none() {
        toolbars::shortcuts(ui, editor);
        if panels::pressed(ui, egui::Key::T) {
            commands.trigger(ToggleTheme);
        }
    }
    egui::Panel::top("editor files").frame(frame).show(ui, |ui| toolbars::files(ui, editor));
    egui::Panel::bottom("editor status").frame(frame).show(ui, |ui| toolbars::status(ui, editor, &camera, &palette));
    if panels::is_roomy(ui) {
        panels::side_panel(ui, egui::Panel::left("editor tools"), 180.0)
            .show(ui, |ui| egui::ScrollArea::vertical().show(ui, |ui| toolbars::palette(ui, editor)));
        panels::side_panel(ui, egui::Panel::right("editor settings"), 300.0)
            .show(ui, |ui| egui::ScrollArea::vertical().show(ui, |ui| forms::show(ui, editor, &brains)));
    } else {
        panels::only_panel(ui, "editor").show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.selectable_value(&mut editor.shows_settings, false, tr!("editor-tab-paint"));
                ui.selectable_value(&mut editor.shows_settings, true, tr!("editor-tab-settings"));
            });
            egui::ScrollArea::vertical().id_salt(editor.shows_settings).auto_shrink(false).show(ui, |ui| {
                if editor.shows_settings { forms::show(ui, editor, &brains) } else { toolbars::palette(ui, editor) }
            });
        });
    }
    board_view::show(ui, editor, &mut camera, &palette);
    dialogs::show(ui, editor);
    editor.level.settings.drop_outdated_translations(&settings);
    editor.is_stale |= editor.level.settings != settings;
    // Typing a name or dragging a number is one step, not one for each change.
    let is_mid_gesture =
        editor.stroke.is_some() || ui.ctx().text_edit_focused() || ui.input(|input| input.pointer.any_down());
    if !is_mid_gesture {
        editor.commit();
    }
    Ok(())
}

fn run_task(mut editor: ResMut<Editor>, mut notice: ResMut<Notice>, mut commands: Commands) {
    let Some(task) = editor.task.take() else { return };
    if let EditorTask::Leave | EditorTask::Quit | EditorTask::Open(..) | EditorTask::Import(_) = task {
        editor.drop_draft();
        editor.saved = editor.level.clone();
    }
    match task {
        EditorTask::Leave => commands.trigger(ShowScreen(Screen::Title)),
        EditorTask::Quit => _ = commands.write_message(AppExit::Success),
        EditorTask::Import(origin) => commands.trigger(OpenImport(*origin)),
        EditorTask::Open(level, warning) => {
            *editor = Editor { task: warning.map(EditorTask::Warn), ..Editor::new(*level, None) };
            commands.trigger(ShowScreen(Screen::Editor));
        }
        EditorTask::TestPlay => {
            commands.trigger(OpenGame { mode: GameMode::TestPlay, ..OpenGame::level(editor.level.clone(), 1) })
        }
        EditorTask::Share => commands.trigger(Share { level: editor.level.clone(), setup: default() }),
        EditorTask::Download => {
            let bytes = to_toml(&editor.level, &editor.level.typed_text()).into_bytes();
            commands.trigger(Download { name: files::slug(editor.level.name()) + ".toml", bytes });
        }
        EditorTask::DownloadPack(file) => commands.trigger(file),
        EditorTask::PickFile => commands.trigger(PickFiles),
        EditorTask::Tell(text) => notice.tell(text),
        EditorTask::Warn(text) => notice.warn(text),
    }
}

#[cfg(test)]
mod tests;
