//! The level editor.

mod dialogs;
mod forms;
mod history;
mod storage;
mod toolbars;
mod tools;
mod workbench;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use dialogs::Dialog;
use history::History;
use storage::{Draft, Refusal};
use tools::{Ink, Stroke, Tool};
use workbench::Analysis;

use super::{
    Frame, Screen,
    art::Wardrobe,
    game::Session,
    lens::{Framing, Lens},
    show,
    theme::Palette,
    ui::{Command, Keymap, Notice, panels},
};
use crate::{
    files,
    grid::Size,
    host::{Match, Staging, usual_seed},
    level::{
        Format, Level, catalog,
        home::Home,
        map::Map,
        settings::{Stars, Win},
        tiles::BLOCK,
    },
    sim::{self, Brains, Game, person::Person},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), take_the_stage);
    app.add_systems(
        Update,
        (quit.in_set(Frame::React), workbench::draw_board.run_if(in_state(Screen::Editor)).in_set(Frame::Draw)),
    );
    app.add_systems(Update, (toolbars::chords, go_back).run_if(in_state(Screen::Editor)).in_set(Frame::Input));
    app.add_systems(EguiPrimaryContextPass, show_editor.after(panels::Styling).run_if(in_state(Screen::Editor)));
}

#[derive(Resource, Debug)]
struct Editor {
    level: Level,
    history: History,
    /// Where it is saved, once that is settled.
    path: Option<PathBuf>,
    /// The level as it was opened or last saved.
    saved: Level,
    draft: Option<Draft>,
    tool: Tool,
    ink: Ink,
    stroke: Option<Stroke>,
    dialog: Option<Dialog>,
    analysis: Analysis,
    /// What the panels want done once they are drawn.
    errand: Option<Errand>,
    /// Whether the level may have changed since it was last drawn and analysed.
    is_stale: bool,
}

#[derive(Clone, Debug)]
enum Errand {
    /// Each of these three gives up the level, so unsaved work is asked about first.
    Leave,
    Quit,
    Open(Box<Level>),
    TestPlay,
    Tell(String),
    Warn(String),
}

pub(super) fn open(world: &mut World, level: Option<Level>, path: Option<PathBuf>) {
    let level = level.unwrap_or_else(|| blank(&path.as_deref().map_or("My level".into(), files::stem)));
    let mut editor = Editor::new(level, path);
    editor.dialog = Draft::abandoned(&storage::drafts_folder()).map(|found| Dialog::Restore(found.into()));
    world.insert_resource(editor);
    show(world, Screen::Editor);
}

/// Stores the test play that has just been won in the level, and makes sure that it earns three stars.
pub(super) fn keep_win(world: &mut World) {
    let Ok(moves) = world.query::<&Person>().single(world).map(|person| person.history.to_string()) else { return };
    let Game { opening, tick } = world.resource::<Game>();
    let (win, tick) = (Win { seed: opening.seed as u32, moves }, *tick);
    let mut editor = world.resource_mut::<Editor>();
    let settings = &mut editor.level.settings;
    settings.win = Some(win);
    settings.stars = settings
        .stars
        .filter(|stars| tick <= stars.three)
        .or(Some(Stars { two: tick + tick / 2, three: tick + tick / 10 }));
    editor.errand = Some(Errand::Tell("The level now holds your win, and `starhoard check` replays it".into()));
}

fn go_back(mut asked: MessageReader<Command>, screen: Res<State<Screen>>, mut editor: ResMut<Editor>) {
    // The command that ended a test play is not meant for the editor.
    if asked.read().filter(|command| **command == Command::Back).count() > 0 && !screen.is_changed() {
        editor.abandon(Errand::Leave);
    }
}

fn blank(name: &str) -> Level {
    Level::new(
        &name.chars().take(80).collect::<String>(),
        Map::new(Size::new(15, 10).expect("it is within the limits")),
    )
}

impl Editor {
    fn new(level: Level, path: Option<PathBuf>) -> Self {
        Self {
            path: path.or(level.home.on_disk().filter(|path| Format::of(path) == Some(Format::Native))),
            history: History::new(&level),
            saved: level.clone(),
            level,
            draft: None,
            tool: Tool::Brush,
            ink: Ink::Tile(BLOCK),
            stroke: None,
            dialog: None,
            analysis: Analysis::default(),
            errand: None,
            is_stale: true,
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

    fn travel(&mut self, redo: bool) {
        self.stroke = None;
        self.history.travel(redo, &mut self.level);
        self.keep_draft();
    }

    fn keep_draft(&mut self) {
        self.is_stale = true;
        if !self.is_dirty() {
            return self.drop_draft();
        }
        let draft = self.draft.take().map_or_else(|| Draft::new(&storage::drafts_folder()), Ok);
        if let Err(error) = draft.and_then(|draft| self.draft.insert(draft).write(&self.level, self.path.as_deref())) {
            self.errand = Some(Errand::Warn(format!("Cannot keep a draft in case of a crash: {error}")));
        }
    }

    fn drop_draft(&mut self) {
        self.draft.take().into_iter().for_each(Draft::discard);
    }

    /// Beside the file that it was imported from, or else among the user's levels.
    fn suggested_path(&self) -> PathBuf {
        let fresh = catalog::user_levels().join(files::slug(self.level.name()) + ".toml");
        files::unused(&self.level.home.on_disk().map_or(fresh, |path| path.with_extension("toml")))
    }

    /// Saves, asking for whatever is needed, and then goes on to `then`.
    fn save(&mut self, path: Option<PathBuf>, force: bool, then: Option<Errand>) {
        let Some(path) = path.or(self.path.clone()) else {
            return self.dialog = Some(Dialog::SaveAs { path: self.suggested_path().display().to_string(), then });
        };
        let expected = (self.path.as_ref() == Some(&path)).then_some(&self.saved);
        match storage::save(&self.level, &path, expected, force) {
            Err(Refusal::Differs) => self.dialog = Some(Dialog::Replace { path, then }),
            Err(Refusal::Failed(why)) => self.errand = Some(Errand::Warn(why)),
            Ok(()) => {
                self.level.home = Home::of_file(&path);
                // A level with no name reads back with its file's.
                if self.level.name().trim().is_empty() {
                    self.level.settings.name = files::stem(&path);
                }
                self.saved.clone_from(&self.level);
                self.drop_draft();
                self.errand = then.or(Some(Errand::Tell(format!("Saved {}", path.display()))));
                self.path = Some(path);
            }
        }
    }

    /// Gives up the level, after asking if that would lose work.
    fn abandon(&mut self, errand: Errand) {
        if self.is_dirty() {
            self.dialog = Some(Dialog::Unsaved(errand));
        } else {
            self.errand = Some(errand);
        }
    }
}

fn take_the_stage(world: &mut World) {
    sim::opening::clear(world);
    world.insert_resource(Keymap::default());
    let mut editor = world.resource_mut::<Editor>();
    editor.is_stale = true;
    let level = editor.level.clone();
    world.resource_mut::<Wardrobe>().fit(&level);
    world.resource_mut::<Lens>().frame(level.size(), Framing::Fit);
}

/// Quits from any screen, unless the editor has unsaved work, which it may have during a test play.
fn quit(
    mut asked: MessageReader<Command>,
    editor: Option<ResMut<Editor>>,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    if !asked.read().any(|command| *command == Command::Quit) {
        return;
    }
    match editor.filter(|editor| editor.is_dirty()) {
        Some(mut editor) => {
            editor.abandon(Errand::Quit);
            next.set(Screen::Editor);
        }
        None => drop(exit.write(AppExit::Success)),
    }
}

fn show_editor(
    mut contexts: EguiContexts,
    (mut editor, mut lens): (ResMut<Editor>, ResMut<Lens>),
    (palette, brains): (Res<Palette>, Res<Brains>),
    mut commands: Commands,
) -> Result {
    let ui = &mut panels::root(&mut contexts)?;
    let (editor, frame) = (&mut *editor, panels::frame(ui));
    let settings = editor.level.settings.clone();
    if editor.dialog.is_none() {
        toolbars::shortcuts(ui, editor);
        if panels::pressed(ui, egui::Key::T) {
            commands.write_message(Command::Theme);
        }
    }
    egui::Panel::top("editor files").frame(frame).show(ui, |ui| toolbars::files(ui, editor));
    egui::Panel::bottom("editor status").frame(frame).show(ui, |ui| toolbars::status(ui, editor, &lens, &palette));
    let side = |panel: egui::Panel, width| panel.frame(frame).resizable(false).exact_size(width);
    side(egui::Panel::left("editor tools"), 180.0)
        .show(ui, |ui| egui::ScrollArea::vertical().show(ui, |ui| toolbars::palette(ui, editor)));
    side(egui::Panel::right("editor settings"), 300.0)
        .show(ui, |ui| egui::ScrollArea::vertical().show(ui, |ui| forms::show(ui, editor, &brains)));
    workbench::show(ui, editor, &mut lens, &palette);
    dialogs::show(ui, editor);
    editor.is_stale |= editor.level.settings != settings;
    // Typing a name or dragging a number is one step, not one for each change.
    let is_mid_gesture =
        editor.stroke.is_some() || ui.ctx().text_edit_focused() || ui.input(|input| input.pointer.any_down());
    if !is_mid_gesture {
        editor.commit();
    }
    if let Some(errand) = editor.errand.take() {
        commands.queue(|world: &mut World| run_errand(world, errand));
    }
    Ok(())
}

fn run_errand(world: &mut World, errand: Errand) {
    let mut editor = world.resource_mut::<Editor>();
    if let Errand::Leave | Errand::Quit | Errand::Open(_) = errand {
        editor.drop_draft();
        editor.saved = editor.level.clone();
    }
    match errand {
        Errand::Leave => show(world, Screen::Title),
        Errand::Quit => drop(world.write_message(AppExit::Success)),
        Errand::Open(level) => {
            world.insert_resource(Editor::new(*level, None));
            show(world, Screen::Editor);
        }
        Errand::TestPlay => {
            Session::live(Match::new(editor.level.clone(), usual_seed(&editor.level), 1), Staging::default())
                .open(world)
        }
        Errand::Tell(news) => world.resource_mut::<Notice>().tell(news),
        Errand::Warn(why) => world.resource_mut::<Notice>().warn(why),
    }
}

#[cfg(test)]
mod tests;
