//! Looking ahead on a copy of the game: the forecast, the solver, and what is built on the solver.
//!
//! All of it runs the real rules in a world of its own, so none of it can disagree with them. Long
//! work is `async` only so that it can stop after any tick; see [`job`].

pub(crate) mod job;
mod lookahead;

#[cfg(feature = "gui")]
pub(crate) mod forecast;
pub(crate) mod solver;

pub(crate) mod daily;
#[cfg(feature = "gui")]
pub(crate) mod hints;
pub(crate) mod review;
#[cfg(feature = "gui")]
pub(crate) mod tips;

pub(crate) use lookahead::Lookahead;

#[cfg(test)]
mod tests;
