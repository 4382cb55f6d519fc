//! Keeps a lesson's place while its game is watched, even if that game opens a search in the lab in turn.

use bevy::prelude::*;

use super::{Lab, experiment::Experiment};
use crate::app::{requests::OpenGame, screens::Screen};

pub fn plugin(app: &mut App) {
    app.add_observer(forget_waiting_game).add_systems(OnEnter(Screen::Game), bring_lab_back);
}

#[derive(Resource)]
struct LabSetAside(Lab, Experiment);

/// A game that a lesson opens takes the place of any that was waiting behind the lab.
fn forget_waiting_game(_: On<OpenGame>, lab: Option<ResMut<Lab>>, mut commands: Commands) {
    commands.remove_resource::<LabSetAside>();
    if let Some(mut lab) = lab.filter(|lab| lab.return_to.screen == Screen::Game) {
        lab.return_to.screen = Screen::Title;
    }
}

pub fn set_lab_aside(world: &mut World) {
    if let Some((lab, experiment)) = world.remove_resource().zip(world.remove_resource()) {
        world.insert_resource(LabSetAside(lab, experiment));
    }
}

fn bring_lab_back(world: &mut World) {
    if let Some(LabSetAside(lab, experiment)) = world.remove_resource() {
        world.insert_resource(lab);
        world.insert_resource(experiment);
    }
}
