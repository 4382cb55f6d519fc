//! The distance from every cell to its nearest treasure, shared by the rivals that choose together.

use crate::{
    grid::{CellPos, Grid},
    search::NearestField,
    sim::board::TreasureIndex,
};

/// It is only a cache: the field is the same however it came about, so snapshots leave it out.
#[derive(Debug, Default)]
pub(in crate::sim::navigation) struct TreasureDistances {
    /// The field, with the stamp of the grid that it was made for.
    field: Option<(u64, NearestField)>,
    /// The treasure that the field knows of, in reading order.
    cells: Vec<CellPos>,
}

impl TreasureDistances {
    /// The field as it is now. Only the cells nearest to treasure that came or went are visited.
    pub fn field(&mut self, grid: &Grid, treasure: &TreasureIndex) -> &NearestField {
        if self.field.as_ref().is_some_and(|(stamp, _)| *stamp != grid.stamp()) {
            *self = Self::default();
        }
        let known = std::mem::replace(&mut self.cells, treasure.cells().collect());
        let is_new =
            |cell: &CellPos| known.binary_search_by_key(&cell.reading_order(), |old| old.reading_order()).is_err();
        let added: Vec<_> = treasure.cells().filter(is_new).collect();
        let removed: Vec<_> = known.iter().copied().filter(|&cell| !treasure.has(cell)).collect();

        let (_, field) = self.field.get_or_insert_with(|| (grid.stamp(), NearestField::new(grid.size())));
        field.update(grid, &removed, &added);
        field
    }
}
