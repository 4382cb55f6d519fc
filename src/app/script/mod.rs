//! The window of a pyamaze program: its maze, its agents on their paths, and the verdicts.

mod animation;
mod board;
mod comparison;
mod panels;
mod rerun;
mod steering;

use std::io::Write;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use self::{animation::Animation, steering::SteeredAgent};
use crate::{
    app::{
        platform::idle::Awake,
        requests::OpenScript,
        screens::{FrameSet, Screen, ShowScreen},
        ui::{
            art::SpriteSheets,
            panels::{StyleEgui, root},
            shortcuts::Shortcuts,
            theme::{ForceLightTheme, Palette},
        },
        view::camera::{BoardCamera, Framing},
    },
    grid::{CellPos, Grid},
    language,
    level::{Level, map::Map},
    script::{recording::RecordedMaze, verdicts::judge},
    search::path_check::PathVerdict,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, comparison::plugin, rerun::plugin));
    app.add_observer(open_script).add_observer(show_maze).add_systems(OnEnter(Screen::Script), clear_shortcuts);
    app.add_systems(Update, play.in_set(FrameSet::Move).run_if(in_state(Screen::Script)));
    app.add_systems(EguiPrimaryContextPass, show_screen.after(StyleEgui).run_if(in_state(Screen::Script)));
}

/// Puts a maze on show, in place of the one from the program's last run.
#[derive(Event, Clone, Debug)]
struct ShowMaze {
    name: String,
    maze: RecordedMaze,
}

#[derive(Resource, Debug)]
struct MazeOnShow {
    /// The name of the program's file.
    name: String,
    maze: RecordedMaze,
    grid: Grid,
    /// The same walls, in the form that the board is drawn from.
    level: Level,
    verdicts: Vec<Verdict>,
    animation: Animation,
}

#[derive(Debug)]
struct Verdict {
    agent: usize,
    verdict: PathVerdict,
    message: String,
    /// The cells that the agent stands on.
    cells: Vec<CellPos>,
}

#[derive(Resource, Debug)]
struct Playback {
    /// In steps. Between whole steps the agents glide.
    time: f64,
    is_playing: bool,
    /// It multiplies the pace that the program asked for.
    speed: f64,
    steered: Vec<SteeredAgent>,
}

impl Playback {
    fn step(&self) -> usize {
        self.time as usize
    }

    fn go_to(&mut self, step: usize, animation: &Animation) {
        (self.time, self.is_playing) = (step.min(animation.last_step()) as f64, false);
    }
}

fn open_script(open: On<OpenScript>, mut commands: Commands) {
    let name = open.0.settings.program.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if let Some(maze) = open.0.recording.last_maze().cloned() {
        commands.trigger(ShowMaze { name, maze });
        commands.trigger(ShowScreen(Screen::Script));
    }
}

fn show_maze(
    show: On<ShowMaze>,
    (old_maze, old_playback): (Option<Res<MazeOnShow>>, Option<Res<Playback>>),
    (mut sheets, mut camera, mut forced): (ResMut<SpriteSheets>, ResMut<BoardCamera>, ResMut<ForceLightTheme>),
    mut commands: Commands,
) {
    let ShowMaze { name, maze } = show.clone();
    let grid = maze.last_grid();
    let level = Level::new(&name, Map::from_grid(&grid));
    sheets.use_level(&level);
    if !camera.shows_board_of(grid.size()) {
        camera.frame(grid.size(), Framing::Fit);
    }
    if old_maze.is_none_or(|old| old.maze.is_light != maze.is_light) {
        forced.0 = maze.is_light;
    }

    let verdicts = judge(&maze).into_iter().map(|judged| Verdict {
        agent: judged.path.agent,
        verdict: judged.check.verdict,
        cells: judged.path.cells(),
        message: judged.message,
    });
    let verdicts: Vec<_> = verdicts.collect();
    print_verdicts(&maze);

    let animation = Animation::new(&maze);
    let speed = old_playback.map_or(1.0, |old| old.speed);
    let steered = SteeredAgent::all(&maze, &animation);
    commands.insert_resource(Playback { time: 0.0, is_playing: true, speed, steered });
    commands.insert_resource(MazeOnShow { name, maze, grid, level, verdicts, animation });
}

/// They are in English, as is all that goes to the terminal.
fn print_verdicts(maze: &RecordedMaze) {
    let english = language::choose(Some("en")).unwrap_or_else(|_| language::current());
    for judged in language::in_language(english, || judge(maze)) {
        // The window stays up even if nobody reads its output.
        let _ = writeln!(std::io::stdout(), "{}", judged.message);
    }
}

/// The panels read the keys.
fn clear_shortcuts(mut shortcuts: ResMut<Shortcuts>) {
    shortcuts.0.clear();
}

fn play(time: Res<Time>, shown: Res<MazeOnShow>, mut playback: ResMut<Playback>, mut awake: ResMut<Awake>) {
    if playback.is_playing {
        awake.keep();
        playback.time = shown.animation.advance(playback.time, time.delta_secs_f64() * playback.speed);
        playback.is_playing = playback.step() < shown.animation.last_step();
    }
}

fn show_screen(
    mut contexts: EguiContexts,
    (shown, program, palette): (Res<MazeOnShow>, Res<rerun::Program>, Res<Palette>),
    (mut playback, mut camera): (ResMut<Playback>, ResMut<BoardCamera>),
    mut commands: Commands,
) -> Result {
    let ui = &mut root(&mut contexts)?;
    panels::show(ui, (&shown, &program, &palette), &mut playback, &mut commands);
    steering::steer_by_keys(ui, &shown, &mut playback);
    board::show(ui, &shown, &playback, &mut camera, &palette);
    Ok(())
}
