//! Adds a brain that goes for the most points per step. Try it with:
//!
//!     cargo run --example greedy_brain -- watch the-vault --bot builtin:greedy
//!
//! A level can then give it to an agent with `brain = "greedy"`.

use std::process::ExitCode;

use bevy::prelude::*;
use starhoard::sim::{AddBrain, Brain, Decision, SeenAgent, Sight, Treasure};

fn main() -> ExitCode {
    starhoard::run_with(plugin)
}

fn plugin(app: &mut App) {
    app.add_brain("greedy", |_seed| Greedy::default());
}

#[derive(Default)]
struct Greedy {
    target: Option<Treasure>,
}

impl Brain for Greedy {
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision {
        // Keeping a target until it is gone stops the agent from dithering between two.
        let kept = self.target.filter(|target| sight.treasure.contains(target));
        let appeal = |treasure: &Treasure| treasure.value * 1000 / (me.position.manhattan(treasure.at) + 1);
        self.target = kept.or_else(|| sight.treasure.iter().copied().max_by_key(appeal));
        // The pathfinding system finds the way, and searches again only when it has to.
        self.target.map_or(Decision::Hunt, |target| Decision::GoTo(target.at))
    }
}
