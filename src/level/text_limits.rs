//! The most characters that each text of a level, a pack or a lesson can have, in any language.

/// The name of a level, a pack or a chapter.
pub(crate) const MAX_NAME_LENGTH: usize = 80;
/// The name of an agent, a brain or a tile.
pub(crate) const MAX_SHORT_NAME_LENGTH: usize = 40;
pub(crate) const MAX_DESCRIPTION_LENGTH: usize = 400;
/// The line under the board.
pub(crate) const MAX_HINT_LENGTH: usize = 120;
pub(crate) const MAX_HINT_ON_REQUEST_LENGTH: usize = 160;
pub(super) const MAX_HINTS_ON_REQUEST: usize = 4;
pub(super) const MAX_LESSON_TITLE_LENGTH: usize = 60;
pub(super) const MAX_PAGE_LENGTH: usize = 800;
pub(super) const MAX_PAGES: usize = 50;
