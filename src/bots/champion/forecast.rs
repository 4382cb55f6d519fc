//! A compact copy of the rules for bombs: what burns when, what breaks, and who scores.
//!
//! Ticks are counted from now: 1 is the tick whose action is being chosen.

use super::bitboard::{Bitboard, CellSet, Frontier, bit, cells_in, contains};
use crate::{bots::tracker::Tracker, sim::Sight};

/// A bomb that is on the board, or that someone might lay.
#[derive(Clone, Copy, Debug)]
pub(super) struct ForecastBomb {
    cell: usize,
    is_mine: bool,
    /// The tick in which it is laid, or 0 if it is there already.
    laid: usize,
    /// The tick in which its fuse ends.
    due: usize,
}

impl ForecastBomb {
    pub fn my_bomb(board: &Bitboard, cell: usize, laid: usize) -> Self {
        Self { cell, is_mine: true, laid, due: laid + board.rules.fuse as usize - 1 }
    }

    pub fn opponent_bomb(board: &Bitboard, cell: usize, laid: usize) -> Self {
        Self { is_mine: false, ..Self::my_bomb(board, cell, laid) }
    }
}

/// The flames of one bomb, which burn in the tick after it explodes.
#[derive(Clone, Copy, Debug)]
struct ForecastBlast {
    cells: CellSet,
    is_mine: bool,
}

/// The breakable blocks, bombs and flames as they are now.
#[derive(Clone, Debug)]
pub(super) struct BombState {
    /// Soft blocks and ore.
    pub blocks: CellSet,
    pub ore: CellSet,
    hits_left: [u8; 128],
    /// Oldest first.
    bombs: Vec<ForecastBomb>,
    blasts: Vec<ForecastBlast>,
}

impl BombState {
    pub fn new(board: &Bitboard, sight: &Sight, tracker: &Tracker, seat: u32) -> Self {
        let ore = board.cell_set(sight.ore.iter().copied());
        let blocks = ore | board.cell_set(sight.soft.iter().copied());
        let mut hits_left = [0; 128];
        for cell in cells_in(blocks) {
            hits_left[cell] = tracker.hits_left(board.position(cell)) as u8;
        }

        let bombs = tracker.bombs.iter().filter_map(|bomb| {
            let due = bomb.due.saturating_sub(sight.tick).max(1) as usize;
            Some(ForecastBomb { cell: board.cell(bomb.at)?, is_mine: bomb.owner == seat, laid: 0, due })
        });
        let blasts = tracker.blasts.iter().map(|blast| ForecastBlast {
            cells: board.cell_set(blast.cells.iter().copied()),
            is_mine: blast.owner == seat,
        });
        Self { blocks, ore, hits_left, bombs: bombs.collect(), blasts: blasts.collect() }
    }

    /// The points for breaking the block on `cell`.
    pub fn block_points(&self, board: &Bitboard, cell: usize) -> i32 {
        let points = if contains(self.ore, cell) { board.rules.ore_points } else { board.rules.soft_points };
        points as i32
    }

    /// What happens if the only new bombs are those in `planned`.
    pub fn forecast(&self, board: &Bitboard, planned: &[ForecastBomb]) -> Forecast {
        let mut bombs = [&self.bombs[..], planned].concat();
        let mut blasts = self.blasts.clone();
        let mut blocks = self.blocks;

        let mut steps = Vec::with_capacity(16);
        steps.push(ForecastStep { tick: 0, burning: 0, solid: board.hard_blocks | blocks | bomb_cells(&bombs, 0) });
        let mut forecast = Forecast { steps, threatened: 0, hits_left: self.hits_left, lost_blocks: 0, lead: 0 };

        let mut tick = 0;
        while let Some(next_tick) = next_change(&bombs, &blasts, tick) {
            tick = next_tick;
            // Blocks and bombs that go in this tick still stop its rays.
            let blocks_before = blocks;
            let obstacles = board.hard_blocks | blocks_before | bomb_cells(&bombs, tick);

            let mut burning: CellSet = 0;
            for blast in blasts.drain(..) {
                burning |= blast.cells;
                for cell in cells_in(blast.cells & blocks_before) {
                    forecast.hits_left[cell] = forecast.hits_left[cell].saturating_sub(1);
                    if forecast.hits_left[cell] == 0 {
                        forecast.score_block(cell, self.block_points(board, cell), blast.is_mine);
                        blocks &= !bit(cell);
                    }
                }
            }

            let explodes =
                |bomb: &mut ForecastBomb| bomb.laid <= tick && (bomb.due <= tick || contains(burning, bomb.cell));
            for bomb in bombs.extract_if(.., explodes) {
                blasts.push(ForecastBlast { cells: board.blast(bit(bomb.cell), obstacles), is_mine: bomb.is_mine });
            }

            let solid = board.hard_blocks | blocks | bomb_cells(&bombs, tick);
            forecast.threatened |= burning;
            forecast.steps.push(ForecastStep { tick, burning, solid });
        }
        forecast
    }
}

/// The cells of the bombs that have been laid by `tick`.
fn bomb_cells(bombs: &[ForecastBomb], tick: usize) -> CellSet {
    bombs.iter().filter(|bomb| bomb.laid <= tick).fold(0, |set, bomb| set | bit(bomb.cell))
}

/// The next tick in which a bomb is laid, a fuse ends or a blast burns.
fn next_change(bombs: &[ForecastBomb], blasts: &[ForecastBlast], tick: usize) -> Option<usize> {
    let bomb_ticks = bombs.iter().map(|bomb| if bomb.laid > tick { bomb.laid } else { bomb.due });
    let burn_tick = if blasts.is_empty() { None } else { Some(tick + 1) };
    bomb_ticks.chain(burn_tick).min()
}

/// A tick in which something changes.
#[derive(Clone, Copy, Debug)]
struct ForecastStep {
    tick: usize,
    burning: CellSet,
    /// The blocks and bombs that are in the way after this tick.
    solid: CellSet,
}

/// Cells that players stand on, from some tick onwards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blockers {
    pub cells: CellSet,
    pub from_tick: usize,
}

impl Blockers {
    pub const NONE: Self = Self::already_on(0);

    pub const fn already_on(cells: CellSet) -> Self {
        Self { cells, from_tick: 0 }
    }
}

/// Everything that happens until the last bomb has burnt out.
#[derive(Clone, Debug)]
pub(super) struct Forecast {
    /// In order, starting with the present.
    steps: Vec<ForecastStep>,
    /// Every cell that is going to burn.
    pub threatened: CellSet,
    /// The hits that each block can still take at the end.
    pub hits_left: [u8; 128],
    /// The blocks whose points go to someone else.
    pub lost_blocks: CellSet,
    /// My points from blocks, less everyone else's.
    pub lead: i32,
}

impl Forecast {
    fn score_block(&mut self, cell: usize, points: i32, is_mine: bool) {
        if is_mine {
            self.lead += points;
        } else {
            self.lead -= points;
            self.lost_blocks |= bit(cell);
        }
    }

    /// The last tick in which anything happens.
    pub fn last_tick(&self) -> usize {
        self.steps[self.steps.len() - 1].tick
    }

    /// The blocks and bombs that are in the way after a tick.
    pub fn solid_after(&self, tick: usize) -> CellSet {
        let steps_so_far = self.steps.partition_point(|step| step.tick <= tick);
        self.steps[steps_so_far - 1].solid
    }

    pub fn burning_in(&self, tick: usize) -> CellSet {
        self.steps.iter().find(|step| step.tick == tick).map_or(0, |step| step.burning)
    }

    /// For each tick, the cells on which a player can end it and still survive all later ticks.
    ///
    /// This works backwards from the last blast. Nobody can walk into the `occupied` cells.
    pub fn safe_cells_by_tick(&self, board: &Bitboard, occupied: CellSet) -> Vec<CellSet> {
        let mut safe_by_tick = vec![CellSet::MAX; self.last_tick() + 2];
        let mut safe = CellSet::MAX;
        for pair in self.steps.windows(2).rev() {
            let (previous, step) = (&pair[0], &pair[1]);
            safe &= !step.burning;

            let mut is_growing = true;
            for tick in (previous.tick + 1..=step.tick).rev() {
                safe_by_tick[tick] = safe;
                if is_growing {
                    let open = !(previous.solid | occupied);
                    let plain = board.slow_ground().iter().fold(open, |open, (_, cells)| open & !cells);
                    let mut wider = safe | board.predecessors(safe & plain);
                    for &(cost, cells) in board.slow_ground() {
                        let safe_on_arrival = safe_by_tick.get(tick + cost - 1).copied().unwrap_or(CellSet::MAX);
                        let burning = (tick..tick + cost - 1).fold(0, |burning, tick| burning | self.burning_in(tick));
                        wider |= board.predecessors(safe_on_arrival & open & cells) & !burning;
                    }
                    is_growing = wider != safe || !board.slow_ground().is_empty();
                    safe = wider;
                }
            }
        }
        safe_by_tick[0] = safe;
        safe_by_tick
    }

    /// Whether a player who is on `cell` after `start_tick` can avoid every flame.
    pub fn can_survive(&self, board: &Bitboard, cell: usize, start_tick: usize, blockers: Blockers) -> bool {
        let mut reachable = bit(cell) & !self.burning_in(start_tick);
        let mut frontier = Frontier::new(board, reachable);
        for pair in self.steps.windows(2).filter(|pair| pair[1].tick > start_tick) {
            let (previous, step) = (&pair[0], &pair[1]);
            for tick in previous.tick.max(start_tick) + 1..=step.tick {
                let have_blockers_arrived = tick >= blockers.from_tick;
                let blocked = if have_blockers_arrived { blockers.cells } else { 0 };
                let entered = frontier.entered() & !previous.solid;
                let next = (reachable | entered) & !blocked;

                // The player can wait out the rest on a cell that never burns.
                if next & !(self.threatened | blockers.cells) != 0 {
                    return true;
                }
                // Nothing more can change before the next step.
                reachable = next;
                if !frontier.advance(next) && have_blockers_arrived {
                    break;
                }
            }
            reachable &= !step.burning;
            frontier.remove(step.burning);
        }
        reachable != 0
    }
}
