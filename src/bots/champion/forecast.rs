//! A compact copy of the rules for bombs: what burns when, what breaks, and who is paid.
//!
//! Time counts ticks from now: 1 is the tick whose action is being chosen.

use super::arena::{Arena, Cells, each, only};
use crate::{bots::tracker::Tracker, sim::Sight};

#[derive(Clone, Copy, Debug)]
pub(super) struct Bomb {
    pub cell: usize,
    pub is_mine: bool,
    /// The tick in which it is laid, 0 if it is there already, and that in which its fuse ends.
    pub laid: usize,
    pub due: usize,
}

/// The blocks, bombs and flames as they are now.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub blocks: Cells,
    pub ore: Cells,
    hits: [u8; 128],
    /// Oldest first.
    pub bombs: Vec<Bomb>,
    flames: Vec<(Cells, bool)>,
}

/// A tick in which something changes.
#[derive(Clone, Copy, Debug)]
struct Event {
    tick: usize,
    burns: Cells,
    /// What is in the way once it is over.
    solid: Cells,
}

#[derive(Clone, Debug)]
pub(super) struct Forecast {
    /// In order, starting with the present.
    events: Vec<Event>,
    /// Every cell that is going to burn.
    pub doomed: Cells,
    /// The hits that each block can take once all is over.
    pub hits: [u8; 128],
    /// The blocks that pay someone else.
    pub lost: Cells,
    /// My points from blocks, less everyone else's.
    pub lead: i32,
}

impl Field {
    pub fn new(arena: &Arena, sight: &Sight, tracker: &Tracker, seat: u32) -> Self {
        let (ore, mut hits) = (arena.cells(sight.ore.iter().copied()), [0; 128]);
        let blocks = ore | arena.cells(sight.soft.iter().copied());
        each(blocks).for_each(|cell| hits[cell] = tracker.hits_left(arena.position(cell)) as u8);
        let bombs = tracker.fuses.iter().filter_map(|fuse| {
            let due = fuse.due.saturating_sub(sight.tick).max(1) as usize;
            Some(Bomb { cell: arena.cell(fuse.at)?, is_mine: fuse.owner == seat, laid: 0, due })
        });
        let flames = tracker.flames.iter().map(|(owner, cells)| (arena.cells(cells.iter().copied()), *owner == seat));
        Self { blocks, ore, hits, bombs: bombs.collect(), flames: flames.collect() }
    }

    /// What happens if nobody lays a bomb but `planned`.
    pub fn forecast(&self, arena: &Arena, planned: &[Bomb]) -> Forecast {
        let (mut bombs, mut flames, mut blocks) =
            ([&self.bombs[..], planned].concat(), self.flames.clone(), self.blocks);
        let lying = |bombs: &[Bomb], tick| {
            bombs.iter().filter(|bomb| bomb.laid <= tick).fold(0, |all, bomb| all | only(bomb.cell))
        };
        let mut events = Vec::with_capacity(16);
        events.push(Event { tick: 0, burns: 0, solid: arena.hard | blocks | lying(&bombs, 0) });
        let (mut forecast, mut tick) = (Forecast { events, doomed: 0, hits: self.hits, lost: 0, lead: 0 }, 0);
        loop {
            let next = bombs.iter().map(|bomb| if bomb.laid > tick { bomb.laid } else { bomb.due });
            let Some(next) = next.chain((!flames.is_empty()).then_some(tick + 1)).min() else { return forecast };
            let (stops, mut burns) = (arena.hard | blocks | lying(&bombs, next), 0);
            let standing = blocks;
            tick = next;
            for (flame, is_mine) in flames.drain(..) {
                burns |= flame;
                for cell in each(flame & standing) {
                    forecast.hits[cell] = forecast.hits[cell].saturating_sub(1);
                    if forecast.hits[cell] == 0 {
                        let points =
                            if self.ore & only(cell) != 0 { arena.rules.ore_points } else { arena.rules.soft_points }
                                as i32;
                        forecast.lead += if is_mine { points } else { -points };
                        forecast.lost |= Cells::from(!is_mine) << cell;
                        blocks &= !only(cell);
                    }
                }
            }
            let explodes = |bomb: &mut Bomb| bomb.laid <= tick && (bomb.due <= tick || burns & only(bomb.cell) != 0);
            flames
                .extend(bombs.extract_if(.., explodes).map(|bomb| (arena.blast(only(bomb.cell), stops), bomb.is_mine)));
            forecast.doomed |= burns;
            forecast.events.push(Event { tick, burns, solid: arena.hard | blocks | lying(&bombs, tick) });
        }
    }
}

impl Bomb {
    pub fn planned(arena: &Arena, cell: usize, tick: usize, is_mine: bool) -> Self {
        Self { cell, is_mine, laid: tick, due: tick + arena.rules.fuse as usize - 1 }
    }
}

impl Forecast {
    /// The last tick in which anything happens.
    pub fn end(&self) -> usize {
        self.events[self.events.len() - 1].tick
    }

    /// What is in the way after a tick.
    pub fn solid_after(&self, tick: usize) -> Cells {
        self.events[self.events.partition_point(|event| event.tick <= tick) - 1].solid
    }

    pub fn burns_in(&self, tick: usize) -> Cells {
        self.events.iter().find(|event| event.tick == tick).map_or(0, |event| event.burns)
    }

    /// For each tick up to the end, the cells on which to end it with a way to live through the rest.
    pub fn refuges(&self, arena: &Arena, bodies: Cells) -> Vec<Cells> {
        let (mut refuges, mut safe) = (vec![Cells::MAX; self.end() + 2], Cells::MAX);
        for pair in self.events.windows(2).rev() {
            let (before, mut is_growing) = (pair[0], true);
            safe &= !pair[1].burns;
            for tick in (before.tick + 1..=pair[1].tick).rev() {
                refuges[tick] = safe;
                if is_growing {
                    let wider = safe | arena.beside(safe & !(before.solid | bodies));
                    is_growing = std::mem::replace(&mut safe, wider) != wider;
                }
            }
        }
        refuges[0] = safe;
        refuges
    }

    /// Whether someone on `cell` after tick `from` can get through unhurt, if `blocker` is in the
    /// way from its tick on.
    pub fn spares(&self, arena: &Arena, cell: usize, from: usize, blocker: (Cells, usize)) -> bool {
        let mut places = only(cell) & !self.burns_in(from);
        for pair in self.events.windows(2).filter(|pair| pair[1].tick > from) {
            for tick in pair[0].tick.max(from) + 1..=pair[1].tick {
                let blocked = if tick >= blocker.1 { blocker.0 } else { 0 };
                let wider = (places | arena.beside(places) & !pair[0].solid) & !blocked;
                // A cell that never burns settles it.
                if wider & !(self.doomed | blocker.0) != 0 {
                    return true;
                } else if std::mem::replace(&mut places, wider) == wider && tick >= blocker.1 {
                    break;
                }
            }
            places &= !pair[1].burns;
        }
        places != 0
    }
}
