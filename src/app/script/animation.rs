//! Where each of a program's agents is at every step, and what it has left behind.

use std::collections::HashSet;

use crate::{
    grid::{CellPos, Dir},
    script::recording::{RecordedMaze, RecordedPath, RecordedStep, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub cell: CellPos,
    pub heading: Dir,
}

impl Pose {
    pub fn moved_to(self, cell: CellPos) -> Self {
        Self { cell, heading: self.cell.dir_to(cell).unwrap_or(self.heading) }
    }
}

/// One agent's part in one call of `tracePath`.
#[derive(Debug)]
struct Walk {
    first_step: usize,
    poses: Vec<Pose>,
    /// Whether the agent goes when it ends.
    is_last: bool,
}

/// One call of `tracePath`.
#[derive(Debug)]
struct Stage {
    last_step: usize,
    seconds_per_step: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// The first step at which it shows.
    pub step: usize,
    pub agent: usize,
    pub pose: Pose,
}

#[derive(Debug, Default)]
pub struct Animation {
    /// For each agent, its walks in order. The first is where it waits, and has one pose.
    walks: Vec<Vec<Walk>>,
    stages: Vec<Stage>,
    /// These two are in order of step.
    footprints: Vec<Footprint>,
    marks: Vec<(usize, CellPos)>,
    /// The step at which each path ends, in the order in which they were given.
    pub path_ends: Vec<usize>,
}

impl Animation {
    pub fn new(maze: &RecordedMaze) -> Self {
        let mut animation = Self::default();
        for (index, agent) in maze.agents.iter().enumerate() {
            let poses: Vec<_> = agent.placed_on.iter().map(|cell| Pose { cell: cell.0, heading: Dir::Up }).collect();
            let (&waiting, earlier) = poses.split_last().expect("an agent is made on a cell");
            if agent.footprints {
                animation.footprints.extend(earlier.iter().map(|&pose| Footprint { step: 0, agent: index, pose }));
            }
            animation.walks.push(vec![Walk { first_step: 0, poses: vec![waiting], is_last: false }]);
        }

        let marked: HashSet<_> = maze.marked.iter().map(|cell| cell.0).collect();
        for trace in &maze.traces {
            let first_step = animation.last_step();
            let mut last_step = first_step;
            for path in &trace.paths {
                let poses = poses_along(path, animation.last_pose(path.agent).heading);
                for (step, &pose) in (first_step..).zip(&poses) {
                    if trace.show_marked && marked.contains(&pose.cell) {
                        animation.marks.push((step, pose.cell));
                    }
                    if maze.agents[path.agent].footprints && step + 1 < first_step + poses.len() {
                        animation.footprints.push(Footprint { step: step + 1, agent: path.agent, pose });
                    }
                }
                // An agent that is removed takes one more step to go.
                let end = first_step + poses.len() - 1;
                last_step = last_step.max(end + usize::from(trace.kill));
                animation.path_ends.push(end);
                animation.walks[path.agent].push(Walk { first_step, poses, is_last: trace.kill });
            }
            animation.stages.push(Stage { last_step, seconds_per_step: f64::from(trace.delay.max(1)) / 1000.0 });
        }

        // A path that goes round and round leaves one footprint on a cell for each heading.
        let mut seen = HashSet::new();
        animation.footprints.sort_by_key(|footprint| footprint.step);
        animation.footprints.retain(|it| seen.insert((it.agent, it.pose.cell, it.pose.heading)));
        animation.marks.sort_by_key(|&(step, _)| step);
        animation
    }

    pub fn last_step(&self) -> usize {
        self.stages.last().map_or(0, |stage| stage.last_step)
    }

    /// The time that `seconds` lead to, at each stage's own pace.
    pub fn advance(&self, mut time: f64, mut seconds: f64) -> f64 {
        let first = self.stages.partition_point(|stage| stage.last_step as f64 <= time);
        for stage in &self.stages[first..] {
            let to_its_end = (stage.last_step as f64 - time) * stage.seconds_per_step;
            if seconds < to_its_end {
                return time + seconds / stage.seconds_per_step;
            }
            (time, seconds) = (stage.last_step as f64, seconds - to_its_end);
        }
        time
    }

    /// It is `None` once the agent has been removed.
    pub fn pose(&self, agent: usize, step: usize) -> Option<Pose> {
        let walks = &self.walks[agent];
        let walk = &walks[walks.partition_point(|walk| walk.first_step <= step) - 1];
        walk.poses.get(step - walk.first_step).or(walk.poses.last().filter(|_| !walk.is_last)).copied()
    }

    pub fn last_pose(&self, agent: usize) -> Pose {
        *self.walks[agent].last().and_then(|walk| walk.poses.last()).expect("every agent has a pose")
    }

    pub fn footprints(&self, step: usize) -> &[Footprint] {
        &self.footprints[..self.footprints.partition_point(|footprint| footprint.step <= step)]
    }

    pub fn marks(&self, step: usize) -> impl Iterator<Item = CellPos> {
        self.marks.iter().take_while(move |&&(shown_at, _)| shown_at <= step).map(|&(_, cell)| cell)
    }
}

fn poses_along(path: &RecordedPath, heading: Dir) -> Vec<Pose> {
    let mut pose = Pose { cell: path.start.0, heading };
    let mut poses = vec![pose];
    for &step in &path.steps {
        pose = match step {
            _ if pose.cell == path.goal.0 => break,
            RecordedStep::To(cell) if cell.0 == pose.cell => continue,
            RecordedStep::To(cell) => pose.moved_to(cell.0),
            RecordedStep::Turn(Turn::Clockwise) => Pose { heading: pose.heading.turned(1), ..pose },
            RecordedStep::Turn(Turn::Anticlockwise) => Pose { heading: pose.heading.turned(3), ..pose },
        };
        poses.push(pose);
    }
    poses
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// On one row of four cells, an arrow turns and walks two cells and is removed. Then a square walks three.
    fn animation() -> Animation {
        let agent =
            |shape| json!({"color": "red", "shape": shape, "filled": false, "footprints": true, "placed_on": [[1, 4]]});
        let trace = |agent, steps, kill, delay| {
            let path = json!({"agent": agent, "start": [1, 4], "goal": [1, 1], "kind": "str", "steps": steps, "is_reversed": false, "walls": 0});
            json!({"paths": [path], "kill": kill, "delay": delay, "show_marked": agent == 1})
        };
        let traces = [
            trace(0, json!(["A", [1, 3], [1, 2]]), true, 100),
            trace(1, json!([[1, 3], [1, 2], [1, 1], [1, 2]]), false, 500),
        ];
        let maze = json!({
            "rows": 1, "cols": 4, "walls": [[2, 10, 10, 8]], "goal": [1, 1], "is_light": false,
            "agents": [agent("arrow"), agent("square")], "traces": traces, "labels": [], "marked": [[1, 2]],
            "looked_at": 0, "searches": [], "was_shown": false,
        });
        Animation::new(&serde_json::from_value(maze).unwrap())
    }

    #[test]
    fn calls_play_in_turn_and_an_agent_stops_at_its_goal() {
        let animation = animation();
        let columns = |agent| {
            (0..=animation.last_step()).map(|step| Some(animation.pose(agent, step)?.cell.x)).collect::<Vec<_>>()
        };
        assert_eq!(columns(0), [Some(3), Some(3), Some(2), Some(1), None, None, None, None]);
        assert_eq!(columns(1), [3, 3, 3, 3, 3, 2, 1, 0].map(Some));
        assert_eq!(animation.pose(0, 1).unwrap().heading, Dir::Left);
    }

    #[test]
    fn footprints_and_marks_appear_as_agents_pass() {
        let animation = animation();
        assert_eq!([0, 3, 7].map(|step| animation.footprints(step).len()), [0, 3, 6]);
        assert_eq!([5, 6].map(|step| animation.marks(step).count()), [0, 1]);
    }

    #[test]
    fn each_call_keeps_its_own_pace() {
        let animation = animation();
        let times = [0.25, 0.9, 60.0].map(|seconds| (animation.advance(0.0, seconds) * 10.0).round());
        assert_eq!(times, [25.0, 50.0, 70.0]);
    }
}
