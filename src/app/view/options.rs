//! What is drawn besides the pieces, and which agent is picked.

use bevy::prelude::*;

use crate::sim::agents::Seats;

pub fn plugin(app: &mut App) {
    app.init_resource::<Overlays>().init_resource::<SelectedAgent>().insert_resource(ShowEffects(true));
    app.add_observer(toggle_overlay).add_observer(select_agent).add_observer(select_next_agent);
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlays {
    pub routes: bool,
    pub footprints: bool,
    pub analysed: bool,
    /// Whether any words and numbers are shown on the board.
    pub text: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { routes: true, footprints: false, analysed: false, text: true }
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub enum ToggleOverlay {
    Routes,
    Footprints,
    Analysed,
}

/// The seat that is followed, and whose search opens in the lab.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SelectedAgent(pub u32);

#[derive(Event, Clone, Copy, Debug)]
pub struct SelectAgent(pub u32);

#[derive(Event, Clone, Copy, Debug)]
pub struct SelectNextAgent;

/// Whether ticks come slowly enough for sounds and bursts to make sense.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShowEffects(pub bool);

fn toggle_overlay(toggle: On<ToggleOverlay>, mut overlays: ResMut<Overlays>) {
    let is_shown = match *toggle {
        ToggleOverlay::Routes => &mut overlays.routes,
        ToggleOverlay::Footprints => &mut overlays.footprints,
        ToggleOverlay::Analysed => &mut overlays.analysed,
    };
    *is_shown = !*is_shown;
}

fn select_agent(select: On<SelectAgent>, mut selected: ResMut<SelectedAgent>) {
    selected.0 = select.0;
}

fn select_next_agent(_: On<SelectNextAgent>, seats: Res<Seats>, mut selected: ResMut<SelectedAgent>) {
    selected.0 = (selected.0 + 1) % (seats.len() as u32).max(1);
}
