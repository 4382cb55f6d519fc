//! The lab: steps through searches, explains each step, and compares them.

mod board_history;
mod compare;
mod experiment;
mod explain;
mod footer;
mod lesson_game;
mod lesson_reload;
mod lessons;
mod measure;
mod painting;
mod panes;
mod saving;
mod search_options;
mod toolbars;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

pub use self::experiment::Experiment;
use self::{lessons::LessonProgress, painting::LabPainter, saving::SavedBoard};
use crate::{
    app::{
        platform::idle::Awake,
        requests::OpenLab,
        screens::{FrameSet, Screen, ShowScreen},
        ui::{
            art::SpriteSheets,
            panels,
            shortcuts::{Shortcut, Shortcuts},
            theme::{Palette, ToggleTheme},
        },
        view::{
            board::{BoardPainter, texels::BoardStyle},
            camera::{BoardCamera, Framing},
            terrain::current_map,
        },
    },
    language::tr,
    level::{Level, LevelError, lesson::Lesson},
    sim::{
        Agent, Game,
        navigation::{LastSearch, NavigationMap},
        setup::clear_game,
    },
};

const PLAYGROUND: &str = "
.............
.....#.......
.....#..~~...
.S...#..~~.G.
.....#..~~...
...###..~~...
.............
.............";

pub fn plugin(app: &mut App) {
    app.add_plugins((lesson_game::plugin, lesson_reload::plugin, saving::plugin));
    app.add_observer(open_lab).add_observer(leave_lab);
    app.add_systems(OnEnter(Screen::Lab), enter_lab);
    app.add_systems(
        Update,
        (play.in_set(FrameSet::Move), draw_board.in_set(FrameSet::Draw)).run_if(in_state(Screen::Lab)),
    );
    app.add_systems(EguiPrimaryContextPass, show_lab.after(panels::StyleEgui).run_if(in_state(Screen::Lab)));
}

/// What the lab holds besides its [`Experiment`].
#[derive(Resource, Debug)]
pub struct Lab {
    return_to: ReturnView,
    lessons: Vec<Result<Lesson, LevelError>>,
    progress: Option<LessonProgress>,
    painter: LabPainter,
    saved: Option<SavedBoard>,
}

impl Lab {
    /// A lesson's board is fixed, and so is one that a program has searched.
    fn can_paint(&self, experiment: &Experiment) -> bool {
        self.progress.is_none() && experiment.programs.is_empty()
    }
}

/// Where leaving the lab goes.
#[derive(Clone, Debug)]
struct ReturnView {
    screen: Screen,
    camera: BoardCamera,
}

#[derive(Event, Clone, Copy, Debug)]
pub struct LeaveLab;

/// The running game, from which an agent's last search can be opened.
#[derive(bevy::ecs::system::SystemParam)]
struct GameSearches<'w, 's> {
    game: Res<'w, Game>,
    map: NavigationMap<'w>,
    searches: Query<'w, 's, (&'static Agent, &'static LastSearch)>,
}

impl GameSearches<'_, '_> {
    fn experiment(&self, agent: Entity) -> Option<Experiment> {
        let (agent, search) = self.searches.get(agent).ok()?;
        let mut map = current_map(&self.game, &self.map.board);
        for (at, fixture) in self.map.fixtures.iter().filter(|(at, _)| self.map.board.grid().is_open(*at)) {
            map.set(at, fixture.symbol);
        }
        let name = format!("{}'s last search", agent.name);
        let experiment = Experiment::new(&name, map, self.game.level(), search.start, search.goal, search.options);
        Some(experiment.shown_as(&tr!("lab-last-search", name = self.game.config.shown_name(agent.seat))))
    }
}

fn open_lab(
    open: On<OpenLab>,
    (screen, game): (Res<State<Screen>>, Option<GameSearches>),
    (old_lab, old_experiment): (Option<Res<Lab>>, Option<Res<Experiment>>),
    (mut sheets, mut camera): (ResMut<SpriteSheets>, ResMut<BoardCamera>),
    mut commands: Commands,
) -> Result {
    let mut of_level = |level: &Level| {
        sheets.use_level(level);
        Experiment::of_level(level)
    };
    let mut experiment = match &*open {
        OpenLab::Playground => {
            of_level(&Level::from_text("Playground.txt", PLAYGROUND)?).shown_as(tr!("lab-playground"))
        }
        OpenLab::Level(level) => of_level(level),
        OpenLab::Lesson(lesson) | OpenLab::LessonAgain(lesson) => of_level(&lesson.level),
        OpenLab::Programs { level, ends, searches } => Experiment::of_programs(level, *ends, searches),
        OpenLab::LastSearchOf(agent) => game.and_then(|game| game.experiment(*agent)).ok_or("it has not searched")?,
    };
    let open_page = old_lab.as_ref().and_then(|lab| lab.progress.as_ref()).map_or(0, LessonProgress::page);
    let progress = match &*open {
        OpenLab::Lesson(lesson) => Some(LessonProgress::begin(Lesson::clone(lesson), 0, &mut experiment)),
        OpenLab::LessonAgain(lesson) => Some(LessonProgress::begin(Lesson::clone(lesson), open_page, &mut experiment)),
        _ => None,
    };

    let return_to = match (**screen, old_lab.zip(old_experiment)) {
        (Screen::Lab, Some((old_lab, old_experiment))) => {
            experiment.notation = old_experiment.notation;
            // The board's textures are drawn again when this changes.
            experiment.revision += old_experiment.revision;
            old_lab.return_to.clone()
        }
        (Screen::Blank, _) => ReturnView { screen: Screen::Title, camera: camera.clone() },
        (screen, _) => ReturnView { screen, camera: camera.clone() },
    };
    if **screen == Screen::Game {
        commands.queue(lesson_game::set_lab_aside);
    }
    camera.frame(experiment.map.size(), Framing::Fit);
    commands.insert_resource(Lab {
        return_to,
        lessons: Lesson::all(),
        progress,
        painter: LabPainter::new(&experiment),
        saved: None,
    });
    commands.insert_resource(experiment);
    commands.trigger(ShowScreen(Screen::Lab));
    Ok(())
}

fn enter_lab(
    (lab, mut experiment): (Res<Lab>, ResMut<Experiment>),
    (mut shortcuts, mut camera): (ResMut<Shortcuts>, ResMut<BoardCamera>),
    mut commands: Commands,
) {
    // After a lesson's game, the board's textures and the camera are that game's.
    experiment.revision += 1;
    camera.frame(experiment.map.size(), Framing::Fit);
    // The panels read the keys. The lab needs a mouse, but is no trap for someone with only a gamepad.
    shortcuts.0 = vec![Shortcut::new([GamepadButton::East], LeaveLab)];
    if lab.return_to.screen != Screen::Game {
        commands.queue(clear_game);
    }
}

fn leave_lab(
    _: On<LeaveLab>,
    (lab, game): (Res<Lab>, Option<Res<Game>>),
    (mut sheets, mut camera): (ResMut<SpriteSheets>, ResMut<BoardCamera>),
    mut commands: Commands,
) {
    if let Some(game) = game {
        sheets.use_level(game.level());
    }
    *camera = lab.return_to.camera.clone();
    commands.trigger(ShowScreen(lab.return_to.screen));
}

fn play(time: Res<Time>, mut experiment: ResMut<Experiment>, mut awake: ResMut<Awake>, mut steps_due: Local<f32>) {
    if experiment.is_playing {
        awake.keep();
        // However fast the search went by, the path is worth a few seconds.
        let ending = (experiment.last_time() - experiment.search_time()) as f32 / 6.0;
        *steps_due += time.delta_secs()
            * if experiment.time < experiment.search_time() {
                experiment.speed
            } else {
                experiment.speed.min(ending.max(8.0))
            };
        experiment.time = (experiment.time + *steps_due as usize).min(experiment.last_time());
        experiment.is_playing = experiment.time < experiment.last_time();
        *steps_due = steps_due.fract();
    }
}

/// Everything that the board's textures depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct DrawnState {
    revision: u64,
    time: usize,
    is_heat_map: bool,
}

fn draw_board(
    (experiment, camera, palette, sheets): (Res<Experiment>, Res<BoardCamera>, Res<Palette>, Res<SpriteSheets>),
    screen: Res<State<Screen>>,
    mut drawn: Local<DrawnState>,
    mut painter: BoardPainter,
) {
    let now =
        DrawnState { revision: experiment.revision, time: experiment.time, is_heat_map: panes::is_heat_map(&camera) };
    let (before, is_fresh) =
        (std::mem::replace(&mut *drawn, now), screen.is_changed() || palette.is_changed() || sheets.is_changed());
    if is_fresh || before.revision != now.revision {
        painter.show(&experiment.map, &sheets, BoardStyle::Diagram);
    }
    if is_fresh || before != now {
        for (pane, run) in experiment.runs.iter().enumerate() {
            painter.tint(pane, experiment.map.size(), panes::tints(&experiment, run, &palette, now.is_heat_map));
        }
    }
}

fn show_lab(
    mut contexts: EguiContexts,
    (mut lab, mut experiment, mut camera): (ResMut<Lab>, ResMut<Experiment>, ResMut<BoardCamera>),
    palette: Res<Palette>,
    mut commands: Commands,
) -> Result {
    let ui = &mut panels::root(&mut contexts)?;
    let (lab, experiment, frame) = (&mut *lab, &mut *experiment, panels::frame(ui));
    egui::Panel::top("lab tools").frame(frame).show(ui, |ui| toolbars::top(ui, lab, experiment, &mut commands));
    if panels::pressed(ui, egui::Key::T) {
        commands.trigger(ToggleTheme);
    }
    let is_asking = lab.progress.as_ref().is_some_and(LessonProgress::is_asking);
    egui::Panel::bottom("lab timeline")
        .frame(frame)
        .show(ui, |ui| ui.add_enabled_ui(!is_asking, |ui| toolbars::timeline(ui, experiment)));
    if panels::is_roomy(ui) {
        show_side_panels(ui, lab, experiment, (&camera, &palette), &mut commands);
    } else {
        panels::only_panel(ui, "lab").show(ui, |ui| {
            // Each page of a lesson starts at its top.
            let page = lab.progress.as_ref().map(LessonProgress::page);
            egui::ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| {
                if let Some(progress) = &mut lab.progress {
                    progress.show(ui, experiment, &lab.lessons, &palette, &mut commands);
                    ui.separator();
                }
                if experiment.runs.len() == 1 {
                    explain::step(ui, experiment, is_asking);
                    explain::pseudocode(ui, experiment);
                    explain::legend(ui, experiment, &camera, &palette);
                } else {
                    compare::show(ui, experiment, &camera, &palette);
                }
            });
        });
    }
    panes::show(ui, lab, experiment, &mut camera, &palette);
    Ok(())
}

/// The lesson and the algorithm on the left of the board, and the present step on its right.
fn show_side_panels(
    ui: &mut egui::Ui,
    lab: &mut Lab,
    experiment: &mut Experiment,
    (camera, palette): (&BoardCamera, &Palette),
    commands: &mut Commands,
) {
    let is_single = experiment.runs.len() == 1;
    let is_asking = lab.progress.as_ref().is_some_and(LessonProgress::is_asking);
    if is_single || lab.progress.is_some() {
        panels::side_panel(ui, egui::Panel::left("lab guide"), 300.0).show(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| {
                if let Some(progress) = &mut lab.progress {
                    progress.show(ui, experiment, &lab.lessons, palette, commands);
                    ui.separator();
                }
                match is_single {
                    true => explain::pseudocode(ui, experiment),
                    false => compare::table(ui, experiment, palette),
                }
                explain::legend(ui, experiment, camera, palette);
            });
        });
    }
    if is_single || lab.progress.is_none() {
        panels::side_panel(ui, egui::Panel::right("lab details"), 320.0).show(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| match is_single {
                true => explain::step(ui, experiment, is_asking),
                false => compare::show(ui, experiment, camera, palette),
            });
        });
    }
}
