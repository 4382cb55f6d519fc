//! The screen on which a maze from elsewhere gets its legend: a picker for each character or colour, beside a preview.

mod panels;
mod preview;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::{
    app::{
        notice::Notice,
        platform::DataFolder,
        requests::{OpenGame, OpenImport, OpenLab},
        screens::{Screen, ShowScreen},
        ui::{
            panels::{StyleEgui, root},
            shortcuts::{Shortcut, Shortcuts},
            theme::Palette,
        },
        view::camera::BoardCamera,
    },
    files,
    grid::CellPos,
    language::tr,
    level::{
        self, Level, ReadMode,
        import::{
            guess::Guess,
            legend::{MazeLegend, Meaning},
            symbol_grid::SymbolGrid,
        },
        origin::LevelOrigin,
        save::to_toml,
    },
    search::{Moves, Problem, SearchMap, Searcher},
    sim::setup::clear_game,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(preview::plugin).add_observer(open_import).add_observer(use_maze);
    app.add_systems(OnEnter(Screen::Import), enter_import);
    app.add_systems(EguiPrimaryContextPass, show_screen.after(StyleEgui).run_if(in_state(Screen::Import)));
}

#[derive(Resource, Debug)]
pub struct Import {
    origin: LevelOrigin,
    symbols: SymbolGrid,
    /// One for each symbol.
    meanings: Vec<Meaning>,
    /// The maze with those meanings, or why there is none.
    maze: Result<ImportedMaze, String>,
}

#[derive(Debug)]
struct ImportedMaze {
    level: Level,
    /// From the start to the nearest goal. It is empty if there is no path.
    path: Vec<CellPos>,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum UseMaze {
    Play,
    InLab,
    Save,
}

impl Import {
    pub fn set_meaning(&mut self, symbol: usize, meaning: Meaning) {
        self.meanings[symbol] = meaning;
        self.maze = ImportedMaze::read(&self.origin, MazeLegend::of(&self.symbols, &self.meanings));
    }
}

impl ImportedMaze {
    fn read(origin: &LevelOrigin, legend: MazeLegend) -> Result<Self, String> {
        let origin = LevelOrigin { legend: Some(legend), ..origin.clone() };
        let (level, _) = Level::read(&origin, ReadMode::Game).map_err(|error| error.brief())?;
        let (grid, mut searcher) = (level.grid(), Searcher::default());
        let map = SearchMap::new(&grid);
        let path = level.starts().first().and_then(|&start| {
            let goal = searcher.nearest_of(map, start, &level.treasures(), Moves::Four)?;
            Some(searcher.solve(&Problem::new(map, start, goal)).path)
        });
        Ok(Self { level, path: path.unwrap_or_default() })
    }
}

fn open_import(open: On<OpenImport>, mut notice: ResMut<Notice>, mut commands: Commands) {
    let origin = open.0.clone();
    let Some(symbols) = level::symbols(&origin) else {
        return notice.warn(tr!("import-no-symbols", path = origin.path().display().to_string()));
    };
    let meanings = Guess::new(&symbols).meanings;
    let maze = ImportedMaze::read(&origin, MazeLegend::of(&symbols, &meanings));
    commands.insert_resource(Import { origin, symbols, meanings, maze });
    commands.trigger(ShowScreen(Screen::Import));
}

/// The panels read the keys.
fn enter_import(mut shortcuts: ResMut<Shortcuts>, mut commands: Commands) {
    commands.queue(clear_game);
    shortcuts.0 = vec![Shortcut::new([GamepadButton::East], ShowScreen(Screen::Title))];
}

fn use_maze(
    how: On<UseMaze>,
    (import, data): (Res<Import>, Res<DataFolder>),
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let Ok(ImportedMaze { level, .. }) = &import.maze else { return };
    match *how {
        UseMaze::Play => commands.trigger(OpenGame::level(level.clone(), 1)),
        UseMaze::InLab => commands.trigger(OpenLab::Level(level.clone().into())),
        UseMaze::Save => {
            let path = files::unused(&data.0.join("levels").join(files::slug(level.name()) + ".toml"));
            match files::write(&path, to_toml(level, "")) {
                Ok(()) => notice.tell_at_length(tr!("import-saved", name = files::stem(&path))),
                Err(error) => {
                    notice.warn(tr!("import-cannot-save", path = path.display().to_string(), why = error.to_string()))
                }
            }
        }
    }
}

fn show_screen(
    mut contexts: EguiContexts,
    (mut import, palette, mut camera): (ResMut<Import>, Res<Palette>, ResMut<BoardCamera>),
    (ends, screen): (Res<preview::PreviewedEnds>, Res<State<Screen>>),
    mut commands: Commands,
) -> Result {
    let ui = &mut root(&mut contexts)?;
    if screen.is_changed() {
        // The key that opened this screen must not also act on it.
        ui.input_mut(|input| input.events.clear());
    }
    if let Some((symbol, meaning)) = panels::show(ui, &import, &palette, &mut commands) {
        import.set_meaning(symbol, meaning);
    }
    preview::show(ui, (&import, &ends), &mut camera, &palette);
    Ok(())
}
