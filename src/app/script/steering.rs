//! The agents that a program has handed to the arrow keys, or to WASD.

use bevy_egui::egui::{Key, Ui};

use super::{
    MazeOnShow, Playback,
    animation::{Animation, Pose},
};
use crate::{grid::Dir, language::tr, script::recording::RecordedMaze};

/// Each is in the order of [`Dir::ALL`].
const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
const WASD: [Key; 4] = [Key::W, Key::D, Key::S, Key::A];

#[derive(Debug)]
pub struct SteeredAgent {
    pub agent: usize,
    keys: Vec<[Key; 4]>,
    /// Where its paths leave it, and then every step that it was steered.
    pub trail: Vec<Pose>,
}

impl SteeredAgent {
    pub fn all(maze: &RecordedMaze, animation: &Animation) -> Vec<Self> {
        let mut steered: Vec<Self> = Vec::new();
        for (agent, keys) in [maze.arrow_keys.zip(Some(ARROWS)), maze.wasd_keys.zip(Some(WASD))].into_iter().flatten() {
            match steered.iter_mut().find(|other| other.agent == agent) {
                Some(same) => same.keys.push(keys),
                None => steered.push(Self { agent, keys: vec![keys], trail: vec![animation.last_pose(agent)] }),
            }
        }
        steered
    }

    pub fn pose(&self) -> Pose {
        self.trail[self.trail.len() - 1]
    }

    pub fn steps(&self) -> usize {
        self.trail.len() - 1
    }

    /// Which keys steer it, and how far it has gone.
    pub fn instructions(&self) -> String {
        let steps = self.steps();
        match (self.keys.contains(&ARROWS), self.keys.contains(&WASD)) {
            (true, true) => tr!("script-steer-either", keys = "WASD", steps = steps),
            (true, false) => tr!("script-steer-arrows", steps = steps),
            (false, _) => tr!("script-steer-letters", keys = "WASD", steps = steps),
        }
    }
}

pub fn steer_by_keys(ui: &Ui, shown: &MazeOnShow, playback: &mut Playback) {
    if ui.ctx().text_edit_focused() {
        return;
    }
    // Raw events keep the order of presses that land in one frame.
    let pressed = |event: &bevy_egui::egui::Event| match *event {
        bevy_egui::egui::Event::Key { key, pressed: true, modifiers, .. } if modifiers.is_none() => Some(key),
        _ => None,
    };
    for key in ui.input(|input| input.events.iter().filter_map(pressed).collect::<Vec<_>>()) {
        for steered in &mut playback.steered {
            let dir = steered.keys.iter().find_map(|keys| keys.iter().position(|&own| own == key));
            let pose = steered.pose();
            if let Some(dir) = dir.map(|index| Dir::ALL[index]).filter(|&dir| shown.grid.can_step(pose.cell, dir)) {
                steered.trail.push(pose.moved_to(pose.cell.step(dir)));
            }
        }
    }
}
