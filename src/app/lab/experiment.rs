//! The lab's state: one board, up to four searches on it, and a moment on their shared timeline.

use std::collections::BTreeMap;

use bevy::prelude::Resource;
use strum::VariantArray;

use crate::{
    app::{
        requests::{ProgramSearch, Share},
        ui::text::shorten,
        view::board::MAX_PANES,
    },
    grid::{CellPos, Fixtures, Grid, Regions, WalkerState},
    level::{
        Level,
        link::{LabSetup, LinkSetup},
        map::Map,
        origin::LevelOrigin,
        tiles::{AGENT, AMMO, BLOCK, CustomTile, FLOOR, Legend, ORE, PLAYER, SOFT, TREASURE},
    },
    search::{
        Algorithm, Moves, Notation, Options, Problem, SearchMap, Searcher, Shortfall, Start,
        trace::{CellState, Trace},
    },
};

#[derive(Debug)]
pub struct SearchRun {
    pub trace: Trace,
    pub shortfall: Option<Shortfall>,
    /// Its name, if a program ran it. Then only its order is known, and not its costs or parents.
    pub program: Option<String>,
}

/// What a search is doing at some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunStage {
    Searching,
    /// Following parents from the goal; this many cells of the path are known.
    Tracing(usize),
    /// The agent is on this cell of the path.
    Walking(usize),
    Failed,
}

impl SearchRun {
    pub fn title(&self) -> &str {
        self.program.as_deref().unwrap_or(self.trace.options.algorithm.title())
    }

    /// A cell as the search knows it for the keys and bars of the node that it is taking.
    /// Once it has finished, a cell is shown as it was last reached.
    pub fn cell_on_show(&self, cell: CellPos, time: usize) -> Option<CellState> {
        match self.trace.taken_at(time).filter(|_| time < self.trace.end()) {
            Some(taken) => self.trace.node_at(cell, taken.state, time),
            None => self.trace.cell_at(cell, time),
        }
    }

    pub fn stage(&self, time: usize) -> RunStage {
        let length = self.trace.outcome.path.len();
        match time.checked_sub(self.trace.end()) {
            Some(_) if length == 0 => RunStage::Failed,
            None | Some(0) => RunStage::Searching,
            Some(past) if past < length => RunStage::Tracing(past + 1),
            Some(past) => RunStage::Walking((past - length).min(length - 1)),
        }
    }

    /// When the whole path is first on show.
    fn traced_at(&self) -> usize {
        self.trace.end() + self.trace.outcome.path.len()
    }
}

#[derive(Resource, Debug)]
pub struct Experiment {
    /// A saved or shared board has this name, in whatever language the lab is.
    name: String,
    pub shown_name: String,
    pub map: Map,
    /// The level's own tiles and its art, which a link to the experiment needs.
    tiles: BTreeMap<String, CustomTile>,
    origin: LevelOrigin,
    legend: Legend,
    pub grid: Grid,
    pub fixtures: Fixtures,
    pub from: CellPos,
    /// The keys that the walker sets out with, and how the bars stand.
    pub start_state: WalkerState,
    pub to: CellPos,
    /// The searches of programs, which come first among the runs. While there are any, the board is fixed.
    pub programs: Vec<ProgramSearch>,
    pub options: Vec<Options>,
    pub runs: Vec<SearchRun>,
    pub time: usize,
    pub is_playing: bool,
    /// Steps a second.
    pub speed: f32,
    pub notation: Notation,
    /// Rises whenever the searches are run again.
    pub revision: u64,
}

impl Experiment {
    /// From the level's first start to its nearest treasure, or else across its largest region.
    pub fn of_level(level: &Level) -> Self {
        let (grid, fixtures, treasures) = (level.grid(), level.fixtures(), level.treasures());
        let regions = Regions::new(&grid);
        let corner = regions.largest().map(|region| regions.nth(region, 0)).unwrap_or_default();
        let from = level.starts().first().copied().unwrap_or(corner);

        let nearest =
            Searcher::default().nearest_of(SearchMap::with_fixtures(&grid, &fixtures), from, &treasures, Moves::Four);
        let far = regions.of(from).and_then(|region| regions.cells(region).last()).unwrap_or(from);
        let to = nearest.or(treasures.first().copied()).unwrap_or(far);
        let mut experiment =
            Self::new(level.name(), level.map().into_owned(), level, from.into(), to, Options::default())
                .shown_as(level.shown_name());
        if let Some(setup) = level.origin.link_setup().and_then(|link| link.lab.as_ref()) {
            experiment.restore(setup);
        }
        experiment
    }

    pub fn of_programs(level: &Level, [from, to]: [CellPos; 2], searches: &[ProgramSearch]) -> Self {
        let mut experiment =
            Self::new(level.name(), level.map().into_owned(), level, from.into(), to, Options::default());
        experiment.programs = searches.iter().take(MAX_PANES - 1).cloned().collect();
        experiment.notation = Notation::RowColumn;
        experiment.search_again();
        experiment
    }

    pub fn shown_as(self, name: &str) -> Self {
        Self { shown_name: name.into(), ..self }
    }

    /// Takes what a link says, as far as it makes sense on this board.
    fn restore(&mut self, setup: &LabSetup) {
        if self.grid.is_open(setup.from) && self.grid.is_open(setup.to) {
            (self.from, self.to) = (setup.from, setup.to);
        }
        self.start_state = WalkerState::from_index(usize::from(setup.state) % WalkerState::COUNT);
        let searches = setup.searches.iter().map(|&search| Options::from(search));
        let options: Vec<_> = searches.filter(|options| options.algorithm.is_traceable()).take(MAX_PANES).collect();
        if !options.is_empty() {
            self.options = options;
        }
        self.search_again();
        self.go_to(setup.step as usize);
    }

    fn board(&self) -> Level {
        let mut level = Level::new(&shorten(&self.name, 80), self.map.clone());
        level.settings.tiles.clone_from(&self.tiles);
        level.origin = self.origin.clone();
        level
    }

    /// The board as a level of its own, with its start and its goal drawn in.
    pub fn to_level(&self) -> Level {
        let mut map = self.map.clone();
        map.set(self.to, TREASURE);
        map.set(self.from, AGENT);
        Level { map: Some(map), ..self.board() }
    }

    /// The board as it has been painted, with the searches and the step that are on show.
    pub fn share(&self) -> Share {
        let level = self.board();
        let lab = LabSetup {
            from: self.from,
            to: self.to,
            state: self.start_state.index() as u8,
            searches: self.options.iter().map(|&options| options.into()).collect(),
            step: self.time as u32,
        };
        Share { level, setup: LinkSetup { lab: Some(lab), ..LinkSetup::default() } }
    }

    pub fn new(name: &str, mut map: Map, level: &Level, start: Start, to: CellPos, options: Options) -> Self {
        let legend = level.legend();
        for pos in map.size().cells() {
            match map.get(pos) {
                SOFT | ORE if legend.tile(map.get(pos)).is_solid() => map.set(pos, BLOCK),
                AGENT | PLAYER | TREASURE | AMMO if legend.tile(map.get(pos)).cost == 1 => map.set(pos, FLOOR),
                _ => {}
            }
        }
        // A prepared search has no steps to show, and finds a path as cheap as A*'s.
        let options = if options.algorithm.is_traceable() { options } else { Options::default() };
        let mut experiment = Self {
            name: name.into(),
            shown_name: name.into(),
            grid: map.grid(&legend),
            fixtures: map.fixtures(&legend),
            map,
            tiles: level.settings.tiles.clone(),
            origin: level.origin.clone(),
            legend,
            from: start.cell,
            start_state: start.state,
            to,
            programs: Vec::new(),
            options: vec![options],
            runs: Vec::new(),
            time: 0,
            is_playing: false,
            speed: 0.0,
            notation: Notation::default(),
            revision: 0,
        };
        experiment.search_again();
        // A big search should not take all day to watch.
        experiment.speed = (experiment.last_time() as f32 / 25.0).max(4.0).round();
        experiment
    }

    pub fn problem(&self, options: Options) -> Problem<'_> {
        let map = SearchMap::with_fixtures(&self.grid, &self.fixtures);
        Problem { map, start: Start { cell: self.from, state: self.start_state }, goal: self.to, options }
    }

    /// After the options changed. Someone part way through stays at the same step.
    pub fn search_again(&mut self) {
        let was_finished = self.time > 0 && self.time >= self.result_time();
        let programs = self.programs.iter().map(|ProgramSearch { name, order, path }| SearchRun {
            trace: Trace::of_order(&self.problem(Options::default()), order, path.clone()),
            shortfall: None,
            program: Some(name.clone()),
        });
        let own = self.options.iter().map(|&options| {
            let trace = Trace::record(&self.problem(options));
            SearchRun { shortfall: Shortfall::measure(&self.problem(options), &trace.outcome), trace, program: None }
        });
        self.runs = programs.chain(own).collect();
        self.time = if was_finished { self.result_time() } else { self.time.min(self.result_time()) };
        self.revision += 1;
    }

    /// After the board or its ends changed: shows the new result at once.
    pub fn follow_edit(&mut self) {
        self.grid = self.map.grid(&self.legend);
        self.fixtures = self.map.fixtures(&self.legend);
        self.search_again();
        self.go_to(self.result_time());
    }

    pub fn go_to(&mut self, time: usize) {
        (self.time, self.is_playing) = (time.min(self.last_time()), false);
    }

    /// When the slowest search takes its last cell.
    pub fn search_time(&self) -> usize {
        self.runs.iter().map(|run| run.trace.end()).max().unwrap_or(0)
    }

    pub fn result_time(&self) -> usize {
        self.runs.iter().map(SearchRun::traced_at).max().unwrap_or(0)
    }

    /// When the last agent reaches the goal.
    pub fn last_time(&self) -> usize {
        self.runs.iter().map(|run| run.traced_at() + run.trace.outcome.path.len().saturating_sub(1)).max().unwrap_or(0)
    }

    pub fn first_difference(&self) -> Option<usize> {
        let (first, others) = self.runs.split_first()?;
        others.iter().filter_map(|other| first.trace.first_difference(&other.trace)).min()
    }
}

/// The searches that have steps for the lab to show.
pub fn traceable_algorithms() -> impl Iterator<Item = Algorithm> {
    Algorithm::VARIANTS.iter().copied().filter(|algorithm| algorithm.is_traceable())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_that_fetches_a_key_is_shown_as_agents_walk_it() {
        let experiment = Experiment::of_level(&Level::from_drawing("k.AK$").unwrap());
        assert_eq!(experiment.runs[0].trace.outcome.actions().as_deref(), Some("llrrrr"));
    }

    #[test]
    fn a_link_brings_back_the_painted_board_the_searches_and_the_step() {
        let mut sent = experiment();
        sent.map.set(CellPos::new(1, 1), BLOCK);
        sent.to = CellPos::new(3, 2);
        sent.options.push(Options { weight: 2.5, moves: Moves::Eight, ..Options::new(Algorithm::Greedy) });
        sent.follow_edit();
        sent.go_to(3);

        let Share { level, setup } = sent.share();
        let opened = Experiment::of_level(&Level::load(crate::level::link::pack(&level, setup).unwrap()).unwrap());
        assert_eq!((opened.map, opened.from, opened.to), (sent.map, sent.from, sent.to));
        assert_eq!((opened.options, opened.time), (sent.options, 3));
    }

    fn experiment() -> Experiment {
        Experiment::of_level(&Level::from_drawing("....\nA..$\n....").unwrap())
    }

    #[test]
    fn the_path_is_traced_back_and_then_walked() {
        let experiment = experiment();
        let acts: Vec<_> = (4..=experiment.last_time()).map(|time| experiment.runs[0].stage(time)).collect();
        let expected = [
            [RunStage::Searching, RunStage::Tracing(2), RunStage::Tracing(3), RunStage::Tracing(4)],
            [0, 1, 2, 3].map(RunStage::Walking),
        ];
        assert_eq!(acts, expected.concat());
    }

    #[test]
    fn switching_the_algorithm_while_paused_keeps_the_step() {
        let mut experiment = experiment();
        experiment.go_to(3);
        experiment.options.push(Options::new(Algorithm::Dijkstra));
        experiment.search_again();
        assert_eq!((experiment.time, experiment.runs.len(), experiment.first_difference()), (3, 2, Some(2)));
    }

    #[test]
    fn a_new_wall_shows_its_result_at_once() {
        let mut experiment = experiment();
        experiment.map.set(CellPos::new(1, 1), BLOCK);
        experiment.follow_edit();
        assert_eq!(
            (experiment.runs[0].trace.outcome.steps(), experiment.runs[0].stage(experiment.time)),
            (Some(5), RunStage::Walking(0))
        );
    }
}
