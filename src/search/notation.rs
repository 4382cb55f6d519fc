//! The two ways in which people name a cell.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::{
    grid::{CellPos, WalkerState},
    language::tr,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Notation {
    /// (x,y) from 0
    #[default]
    Xy,
    /// (row, column) from 1, as in pyamaze
    RowColumn,
}

impl Notation {
    pub fn name(self, cell: CellPos) -> String {
        match self {
            Self::Xy => format!("({cell})"),
            Self::RowColumn => format!("({}, {})", cell.y + 1, cell.x + 1),
        }
    }

    /// A cell's name, with the keys and bars that it was reached with if there are any.
    pub fn name_with_state(self, cell: CellPos, state: WalkerState) -> String {
        let name = self.name(cell);
        if state == WalkerState::default() {
            name
        } else {
            tr!("search-cell-with-state", cell = name, state = state.to_string())
        }
    }

    /// The cell that a pair of numbers names.
    pub fn cell(self, [first, second]: [i32; 2]) -> CellPos {
        match self {
            Self::Xy => CellPos::new(first, second),
            Self::RowColumn => CellPos::new(second.saturating_sub(1), first.saturating_sub(1)),
        }
    }

    /// The numbers to write beside `count` rows or columns, each with its index. They are at least `gap` apart.
    pub fn ruler(self, count: i32, gap: f32) -> impl Iterator<Item = (i32, i32)> {
        let first = i32::from(self == Self::RowColumn);
        let every = [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|&every| every as f32 >= gap).unwrap_or(500);
        (0..count).map(move |index| (index, index + first)).filter(move |(_, number)| number % every == 0)
    }
}
