//! The lab's state: one board, up to four searches on it, and a moment on their shared timeline.

use bevy::prelude::Resource;

use crate::{
    grid::{CellPos, Grid, Regions},
    level::{
        Level,
        map::Map,
        tiles::{AGENT, AMMO, BLOCK, FLOOR, Legend, ORE, PLAYER, SOFT, TREASURE},
    },
    search::{
        Algorithm, Moves, Options, Searcher,
        narrate::{Notation, Shortfall},
        trace::Trace,
    },
};

#[derive(Debug)]
pub(super) struct Run {
    pub trace: Trace,
    pub shortfall: Option<Shortfall>,
}

/// What a search is doing at some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    Searching,
    /// Following parents from the goal; this many cells of the path are known.
    Tracing(usize),
    /// The agent is on this cell of the path.
    Walking(usize),
    Failed,
}

impl Run {
    pub fn act(&self, time: usize) -> Act {
        let length = self.trace.outcome.path.len();
        match time.checked_sub(self.trace.end()) {
            Some(_) if length == 0 => Act::Failed,
            None | Some(0) => Act::Searching,
            Some(past) if past < length => Act::Tracing(past + 1),
            Some(past) => Act::Walking((past - length).min(length - 1)),
        }
    }

    /// When the whole path is first on show.
    fn traced_at(&self) -> usize {
        self.trace.end() + self.trace.outcome.path.len()
    }
}

#[derive(Resource, Debug)]
pub(super) struct Bench {
    pub name: String,
    pub map: Map,
    legend: Legend,
    pub grid: Grid,
    pub from: CellPos,
    pub to: CellPos,
    pub options: Vec<Options>,
    pub runs: Vec<Run>,
    pub time: usize,
    pub is_playing: bool,
    /// Steps a second.
    pub speed: f32,
    pub notation: Notation,
    /// Rises whenever the searches are run again.
    pub revision: u64,
}

impl Bench {
    /// From the level's first start to its nearest treasure, or else across its largest region.
    pub fn of_level(level: &Level) -> Self {
        let grid = level.grid();
        let regions = Regions::new(&grid);
        let corner = regions.largest().map(|region| regions.nth(region, 0)).unwrap_or_default();
        let from = level.starts().first().copied().unwrap_or(corner);
        let far = regions.of(from).and_then(|region| regions.cells(region).last()).unwrap_or(from);
        let treasures = level.treasures();
        let nearest =
            grid.is_open(from).then(|| Searcher::default().cheapest(&grid, from, &treasures, Moves::Four)).flatten();
        let to = nearest.or(treasures.first().copied()).unwrap_or(far);
        Self::new(level.name(), level.map().into_owned(), level.legend(), [from, to], Options::default())
    }

    pub fn new(name: &str, mut map: Map, legend: Legend, [from, to]: [CellPos; 2], options: Options) -> Self {
        for pos in map.size().cells() {
            match map.get(pos) {
                SOFT | ORE if legend.tile(map.get(pos)).is_solid() => map.set(pos, BLOCK),
                AGENT | PLAYER | TREASURE | AMMO if legend.tile(map.get(pos)).cost == 1 => map.set(pos, FLOOR),
                _ => {}
            }
        }
        // A prepared search has no steps to show, and finds a path as cheap as A*'s.
        let options = if options.algorithm == Algorithm::Prepared { Options::default() } else { options };
        let mut bench = Self {
            name: name.into(),
            grid: map.grid(&legend),
            map,
            legend,
            from,
            to,
            options: vec![options],
            runs: Vec::new(),
            time: 0,
            is_playing: false,
            speed: 0.0,
            notation: Notation::default(),
            revision: 0,
        };
        bench.search_again();
        // A big search should not take all day to watch.
        bench.speed = (bench.last_time() as f32 / 25.0).max(4.0).round();
        bench
    }

    /// After the options changed. Someone part way through stays at the same step.
    pub fn search_again(&mut self) {
        let was_finished = self.time > 0 && self.time >= self.result_time();
        let run = |&options| {
            let trace = Trace::record(&self.grid, self.from, self.to, options);
            Run { shortfall: Shortfall::measure(&self.grid, options, &trace.outcome), trace }
        };
        self.runs = self.options.iter().map(run).collect();
        self.time = if was_finished { self.result_time() } else { self.time.min(self.result_time()) };
        self.revision += 1;
    }

    /// After the board or its ends changed: shows the new result at once.
    pub fn follow_edit(&mut self) {
        self.grid = self.map.grid(&self.legend);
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
        self.runs.iter().map(Run::traced_at).max().unwrap_or(0)
    }

    /// When the last agent reaches the goal.
    pub fn last_time(&self) -> usize {
        self.runs.iter().map(|run| run.traced_at() + run.trace.outcome.steps().unwrap_or(0)).max().unwrap_or(0)
    }

    pub fn first_difference(&self) -> Option<usize> {
        let (first, others) = self.runs.split_first()?;
        others.iter().filter_map(|other| first.trace.first_difference(&other.trace)).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bench() -> Bench {
        Bench::of_level(&Level::from_drawing("....\nA..$\n....").unwrap())
    }

    #[test]
    fn the_path_is_traced_back_and_then_walked() {
        let bench = bench();
        let acts: Vec<_> = (4..=bench.last_time()).map(|time| bench.runs[0].act(time)).collect();
        let expected =
            [[Act::Searching, Act::Tracing(2), Act::Tracing(3), Act::Tracing(4)], [0, 1, 2, 3].map(Act::Walking)];
        assert_eq!(acts, expected.concat());
    }

    #[test]
    fn switching_the_algorithm_while_paused_keeps_the_step() {
        let mut bench = bench();
        bench.go_to(3);
        bench.options.push(Options::new(Algorithm::Dijkstra));
        bench.search_again();
        assert_eq!((bench.time, bench.runs.len(), bench.first_difference()), (3, 2, Some(2)));
    }

    #[test]
    fn a_new_wall_shows_its_result_at_once() {
        let mut bench = bench();
        bench.map.set(CellPos::new(1, 1), BLOCK);
        bench.follow_edit();
        assert_eq!((bench.runs[0].trace.outcome.steps(), bench.runs[0].act(bench.time)), (Some(5), Act::Walking(0)));
    }
}
