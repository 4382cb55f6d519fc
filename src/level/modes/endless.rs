//! The endless mode: each round's level, and the upgrades between rounds.

use std::fmt;

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use strum::VariantArray;

use super::{CustomGame, MAX_RIVALS, SIZES, scenery};
use crate::{
    generate::{GameRng, Generator, MazeSpec},
    grid::{CellPos, Size},
    language::tr,
    level::{
        Level,
        furnish::{FixtureSet, Furnisher},
        settings::{Settings, Spawn, Walls},
        tiles::{AGENT, PLAYER},
    },
};

/// With the round's number it makes the name that a round's level is stored under.
pub(super) const NAME_BEFORE_ROUND: &str = "Endless: round ";
/// Each set of fixtures, with the round that brings it in.
const FIXTURES: [(u32, FixtureSet); 8] = [
    (2, FixtureSet::Gate),
    (2, FixtureSet::Gate),
    (3, FixtureSet::KeyAndDoor),
    (4, FixtureSet::Portals),
    (6, FixtureSet::PlateAndBars),
    (7, FixtureSet::Gate),
    (8, FixtureSet::Portals),
    (9, FixtureSet::PlateAndBars),
];
/// What the treasure at the start of a round is worth, for as many as there are.
const FIRST_TREASURE: [u32; 6] = [4, 1, 2, 1, 8, 2];
/// Nobody starts nearer than this to a treasure, in ticks, if the maze allows it.
const MIN_TICKS_TO_TREASURE: u32 = 6;
/// Treasure worth this much starts no nearer to a rival than to the player.
const RICH: u32 = 4;
/// How often an upgrade that slows the game or shortens it can be taken.
const MAX_LIMITED_UPGRADES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Upgrade {
    MoreWalls,
    LongerWalls,
    HeadStart,
    Notice,
    TiredRivals,
    SlowerClock,
    LowerGoal,
}

impl Upgrade {
    /// What it does, in the current language.
    pub fn note(self) -> &'static str {
        match self {
            Self::MoreWalls => tr!("menus-upgrade-more-walls-note"),
            Self::LongerWalls => tr!("menus-upgrade-longer-walls-note"),
            Self::HeadStart => tr!("menus-upgrade-head-start-note"),
            Self::Notice => tr!("menus-upgrade-notice-note"),
            Self::TiredRivals => tr!("menus-upgrade-tired-rivals-note"),
            Self::SlowerClock => tr!("menus-upgrade-slower-clock-note"),
            Self::LowerGoal => tr!("menus-upgrade-lower-goal-note"),
        }
    }
}

/// Its name in the current language.
impl fmt::Display for Upgrade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::MoreWalls => tr!("menus-upgrade-more-walls"),
            Self::LongerWalls => tr!("menus-upgrade-longer-walls"),
            Self::HeadStart => tr!("menus-upgrade-head-start"),
            Self::Notice => tr!("menus-upgrade-notice"),
            Self::TiredRivals => tr!("menus-upgrade-tired-rivals"),
            Self::SlowerClock => tr!("menus-upgrade-slower-clock"),
            Self::LowerGoal => tr!("menus-upgrade-lower-goal"),
        })
    }
}

/// How far a run has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EndlessRun {
    /// It counts from 1.
    pub round: u32,
    seed: u64,
    /// How often each upgrade has been taken.
    upgrades: [u8; Upgrade::VARIANTS.len()],
}

impl EndlessRun {
    pub fn new(seed: u64) -> Self {
        Self { round: 1, seed, upgrades: Default::default() }
    }

    pub fn next_round(mut self, upgrade: Upgrade) -> Self {
        self.upgrades[upgrade as usize] = self.upgrades[upgrade as usize].saturating_add(1);
        Self { round: self.round + 1, ..self }
    }

    pub fn round_seed(&self) -> u64 {
        self.seed + u64::from(self.round)
    }

    /// The three upgrades to choose from once this round is won.
    pub fn offers(&self) -> Vec<Upgrade> {
        let is_unlimited = |upgrade| matches!(upgrade, Upgrade::MoreWalls | Upgrade::LongerWalls | Upgrade::HeadStart);
        let is_left =
            |&upgrade: &Upgrade| is_unlimited(upgrade) || self.upgrades[upgrade as usize] < MAX_LIMITED_UPGRADES;
        let mut offers: Vec<_> = Upgrade::VARIANTS.iter().copied().filter(is_left).collect();
        offers.shuffle(&mut GameRng::seed_from_u64(!self.round_seed()));
        offers.truncate(3);
        offers
    }

    pub fn level(&self) -> Level {
        const GENERATORS: [Generator; 3] = [Generator::Kruskal, Generator::Wilson, Generator::Prim];

        let (rng, size_class) = (&mut GameRng::seed_from_u64(self.round_seed()), (self.round as usize / 2).min(3));
        let size =
            Size::new(SIZES[size_class].0 as usize, SIZES[size_class].1 as usize).expect("it is within the limits");
        let generator = GENERATORS[self.round as usize % GENERATORS.len()];
        let mut board =
            Furnisher::new(MazeSpec { generator, size, loops: 60, bias: None, mud: 5 }.generate(rng.random()), rng);
        for (_, set) in FIXTURES.into_iter().filter(|&(from_round, _)| self.round >= from_round) {
            board.add_fixtures(set);
        }

        let settings = self.settings(size_class);
        let treasure = settings.spawn.as_ref().and_then(|spawn| spawn.keep).unwrap_or(0);
        place_fairly(&mut board, settings.agents.len(), treasure as usize);
        Level { origin: scenery(self.round as usize - 1), ..board.into_level(settings) }
    }

    /// Later rounds have more rivals, which are faster and start sooner.
    fn settings(&self, size_class: usize) -> Settings {
        let (round, taken) = (self.round, |upgrade: Upgrade| u32::from(self.upgrades[upgrade as usize]));
        let rivals = (1 + round.div_ceil(2)).min(MAX_RIVALS);
        let mut settings = CustomGame { size: size_class, rivals, ..CustomGame::default() }.level().settings;
        settings.generator = None;
        settings.name = format!("{NAME_BEFORE_ROUND}{round}");
        settings.goal.score = Some(18 + 2 * round.min(20) - 3 * taken(Upgrade::LowerGoal));
        settings.pace = (6 + round / 3).min(16) - taken(Upgrade::SlowerClock);
        settings.head_start = 7u32.saturating_sub(round) + 2 * taken(Upgrade::HeadStart);
        settings.darkness = round.is_multiple_of(5).then_some(4);
        settings.walls = Some(Walls {
            count: (3 + 2 * taken(Upgrade::MoreWalls)).min(99),
            ticks: 20 + 20 * taken(Upgrade::LongerWalls),
            reach: None,
        });
        settings.spawn = settings.spawn.map(|spawn| Spawn { notice: Some(6 + 5 * taken(Upgrade::Notice)), ..spawn });
        for agent in &mut settings.agents {
            agent.rest = Some(((2 + round) / (1 + taken(Upgrade::TiredRivals))).clamp(1, 1000));
        }
        settings
    }
}

/// Places the player, the rivals away from them, and the first treasure so that nobody is handed any.
fn place_fairly(board: &mut Furnisher, rivals: usize, treasure: usize) {
    let Some(player) = board.put_anywhere(PLAYER) else { return };
    let own_ticks = board.ticks_from(player);
    let own = |cell: CellPos| own_ticks.get(&cell).copied().unwrap_or(0);
    let far = own_ticks.values().max().map_or(0, |furthest| furthest * 2 / 3);
    let mut rival_ticks = Vec::new();
    for _ in 0..rivals {
        let Some(start) = board.best_free_cell(|cell| own(cell).min(far)) else { return };
        board.put(start, AGENT);
        rival_ticks.push(board.ticks_from(start));
    }

    let nearest_rival =
        |cell| rival_ticks.iter().filter_map(|ticks| ticks.get(&cell).copied()).min().unwrap_or(u32::MAX);
    for value in FIRST_TREASURE.into_iter().cycle().take(treasure) {
        // Rich treasure is a fair race, and the rest favours the rivals, so that the player is not given it all.
        let is_even = |cell| (value >= RICH) == (own(cell) <= nearest_rival(cell));
        let fairness = |cell| (own(cell).min(nearest_rival(cell)).min(MIN_TICKS_TO_TREASURE), is_even(cell));
        let Some(at) = board.best_free_cell(fairness) else { return };
        board.put_treasure(at, value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        level::save::to_toml,
        search::{Problem, SearchMap, Searcher},
    };

    fn round(seed: u64, round: u32) -> EndlessRun {
        EndlessRun { round, ..EndlessRun::new(seed) }
    }

    #[test]
    fn nobody_starts_next_to_treasure_and_the_player_is_first_to_the_rich_kind() {
        for level in (0..20).flat_map(|seed| [1, 2, 4, 7, 12].map(|number| round(seed * 100, number).level())) {
            let (grid, fixtures, map) = (level.grid(), level.fixtures(), level.map());
            for treasure in level.treasures() {
                let way = |start| Problem::new(SearchMap::with_fixtures(&grid, &fixtures), start, treasure);
                let mut ticks: Vec<_> = level
                    .starts()
                    .into_iter()
                    .map(|start| Searcher::default().solve(&way(start)).cost.unwrap().ticks())
                    .collect();
                assert!(ticks.iter().all(|&ticks| ticks >= MIN_TICKS_TO_TREASURE), "{}", to_toml(&level, ""));
                let own = ticks.pop().unwrap();
                assert!(!"cw".contains(map.get(treasure)) || ticks.iter().all(|&rival| own <= rival));
            }
            assert_eq!(Some(level.treasures().len() as u32), level.settings.spawn.unwrap().keep);
        }
    }

    #[test]
    fn later_rounds_bring_every_kind_of_fixture_and_other_scenery() {
        let (first, late) = (round(1, 1).level(), round(1, 9).level());
        assert!(first.fixtures().is_empty());
        for symbols in ["^>v<", "k", "K", "_", ":", "1", "2"] {
            assert!(late.fixtures().iter().any(|(_, fixture)| symbols.contains(fixture.symbol)), "{symbols}");
        }
        assert_ne!(first.origin.chapter().unwrap().name, late.origin.chapter().unwrap().name);
        assert_eq!(Level::from_toml(&to_toml(&late, "")).unwrap(), late);
    }

    #[test]
    fn a_long_run_always_has_three_offers_and_each_upgrade_changes_the_next_round() {
        let mut run = EndlessRun::new(7);
        for &upgrade in Upgrade::VARIANTS {
            assert_ne!(run.next_round(upgrade).settings(0), round(7, 2).settings(0), "{upgrade}");
        }
        for _ in 0..80 {
            let offers = run.offers();
            assert!(offers.len() == 3 && offers[0] != offers[1]);
            run = run.next_round(offers[0]);
        }
        assert!(Level::from_toml(&to_toml(&run.level(), "")).is_ok());
    }
}
