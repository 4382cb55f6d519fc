//! How a file held the cells of its maze.

#[cfg(feature = "gui")]
use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellLayout {
    ListOfLists,
    /// With the English name of the separator, such as "commas".
    Separated(&'static str),
    /// With the pixels along the side of a cell.
    Picture(u32),
}

impl CellLayout {
    /// A clause for the note that reading the file leaves. Like a file's faults, it is always English.
    pub fn describe(self) -> String {
        match self {
            Self::ListOfLists => "from a list of lists".into(),
            Self::Separated(separator) => format!("separated by {separator}"),
            Self::Picture(1) => "one pixel to a cell".into(),
            Self::Picture(pixels) => format!("{pixels} pixels to a cell"),
        }
    }

    /// A sentence for the import screen.
    #[cfg(feature = "gui")]
    pub fn explain(self) -> String {
        match self {
            Self::ListOfLists => tr!("import-from-lists").into(),
            Self::Separated(separator) => tr!("import-separated", separator = separator),
            Self::Picture(pixels) => tr!("import-pixels", pixels = pixels),
        }
    }
}
