//! Multi-agent pathfinding: ways for many agents at once, with no two in one cell and none swapping places.
//!
//! - [`pibt`] settles one step for everyone, by priority inheritance with backtracking. The game uses it in each tick.
//! - [`lacam`] searches over whole configurations with PIBT as its guess, and so finds a plan if there is one.
//! - [`lns`] improves a plan by planning a few agents again at a time, with [`sipp`].
//! - [`anytime`] shares a span of time between those two.
//!
//! Nothing here reads a clock. A caller says when to stop, so the same count of steps gives the same plan.

#[cfg(not(target_family = "wasm"))]
pub mod anytime;
pub mod lacam;
#[cfg(not(target_family = "wasm"))]
mod lns;
pub mod pibt;
mod problem;
#[cfg(not(target_family = "wasm"))]
mod sipp;

#[cfg(not(target_family = "wasm"))]
pub use problem::ProblemError;
pub use problem::{Neighbours, Plan, Problem, Trip, Vertex};

#[cfg(test)]
mod tests;
