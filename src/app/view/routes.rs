//! What is drawn on the floor: routes, footprints, bots' marks and blast warnings.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    agents::{DrawnAgents, SmoothPosition},
    camera::{BoardCamera, cell_centre},
    floor_mesh::FloorMesh,
    is_game_shown,
    options::{Overlays, SelectedAgent},
};
use crate::{
    app::{screens::FrameSet, ui::theme::Palette},
    grid::CellPos,
    sim::{
        Agent, Board, Game, Path, Phase, Position, Sketch, Tick,
        board::Bomb,
        game::{Dungeon, in_dungeon},
        game_state::AddGameState,
        rules::dungeon::blast_cells,
    },
};

/// The agents whose routes and footprints are drawn, besides the picked one.
const MAX_DRAWN: u32 = 200;
/// Among more solid agents than this, routes would hide the traffic.
const MAX_DRAWN_IF_SOLID: usize = 12;
const FOOTPRINTS: usize = 24;
/// Each seat has a lane of its own, so that routes along one corridor all show.
const LANES: [f32; 5] = [0.0, 0.11, -0.11, 0.22, -0.22];
/// How far a route moves over where it turns back, in cells.
const RETURN_SHIFT: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Agent, Footprints>().add_agent_component::<Footprints>();
    app.init_resource::<ForecastRoutes>().add_systems(Tick, leave_footprints.in_set(Phase::Publish));
    let draw = (draw_blast_warnings.run_if(in_dungeon), draw_goals, draw_footprints, draw_routes).chain();
    app.configure_sets(Update, DrawRoutes.run_if(is_game_shown).in_set(FrameSet::Draw));
    app.add_systems(Update, draw.in_set(DrawRoutes));
}

/// What is drawn on the floor after this lies over the routes.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawRoutes;

/// The ways that the rivals will really go, by seat. Where there is none, an agent's plan is drawn.
#[derive(Resource, Debug, Default)]
pub struct ForecastRoutes(pub Vec<Vec<CellPos>>);

/// The cells that an agent has stood on, newest first.
#[derive(Component, Clone, Debug, Default)]
struct Footprints(VecDeque<CellPos>);

/// Whose routes and footprints are drawn.
#[derive(SystemParam)]
struct RoutesShown<'w> {
    game: Res<'w, Game>,
    selected: Res<'w, SelectedAgent>,
    drawn: Res<'w, DrawnAgents>,
}

impl RoutesShown<'_> {
    fn filter(&self) -> impl Fn(&Agent) -> bool + use<> {
        let is_traffic = self.game.level().has_solid_agents() && self.game.config.seats.len() > MAX_DRAWN_IF_SOLID;
        let (seats, selected) = (if is_traffic || self.drawn.flow > 0.0 { 0 } else { MAX_DRAWN }, self.selected.0);
        move |agent| agent.seat < seats || agent.seat == selected
    }
}

fn leave_footprints(shown: RoutesShown, mut agents: Query<(&Agent, &Position, &mut Footprints), Changed<Position>>) {
    let is_drawn = shown.filter();
    for (agent, position, mut footprints) in &mut agents {
        if is_drawn(agent) && footprints.0.front() != Some(&position.0) {
            footprints.0.truncate(FOOTPRINTS);
            footprints.0.push_front(position.0);
        }
    }
}

/// The cells that a level sends agents to.
fn draw_goals(game: Res<Game>, palette: Res<Palette>, mut floor: ResMut<FloorMesh>) {
    for (seat, goal) in game.config.goals() {
        floor.dot(cell_centre(goal), 0.5, palette.of(game.config.seats[seat].look).with_alpha(0.3));
    }
}

fn draw_footprints(
    (overlays, shown, palette): (Res<Overlays>, RoutesShown, Res<Palette>),
    agents: Query<(&Agent, &Footprints)>,
    mut floor: ResMut<FloorMesh>,
) {
    if !overlays.footprints {
        return;
    }
    let is_drawn = shown.filter();
    for (agent, Footprints(cells)) in agents.iter().filter(|(agent, _)| is_drawn(agent)) {
        for (age, (&next, &cell)) in cells.iter().zip(cells.iter().skip(1)).enumerate() {
            let colour = palette.of(agent.look).with_alpha(0.7 * (1.0 - age as f32 / FOOTPRINTS as f32).powi(2));
            let heading = (cell_centre(next) - cell_centre(cell)).normalize_or_zero();
            for foot in [-1.0, 1.0] {
                let heel = cell_centre(cell) + (heading * 0.14 + heading.perp() * 0.11) * foot;
                floor.bar(heel, heel + heading * 0.08, 0.11, colour);
            }
        }
    }
}

type RoutedAgent<'a> = (&'a Agent, &'a SmoothPosition, &'a Position, Option<&'a Path>, Option<&'a Sketch>);

fn draw_routes(
    (overlays, shown): (Res<Overlays>, RoutesShown),
    (palette, camera, forecast): (Res<Palette>, Res<BoardCamera>, Res<ForecastRoutes>),
    agents: Query<RoutedAgent>,
    mut floor: ResMut<FloorMesh>,
) {
    if !overlays.routes {
        return;
    }
    let (is_drawn, width) = (shown.filter(), (1.5 / camera.zoom).max(0.085));
    for (agent, smooth, position, path, sketch) in agents.iter().filter(|(agent, ..)| is_drawn(agent)) {
        let colour = palette.of(agent.look);
        let lane = Vec2::splat(LANES[agent.seat as usize % LANES.len()]) + Vec2::new(0.0, 0.04);
        let planned = || path.map(|path| path.ahead().collect());
        if let Some(route) = forecast.0.get(agent.seat as usize).cloned().or_else(planned) {
            let own_cell = (smooth.to == cell_centre(position.0)).then_some(smooth.to);
            let places = [smooth.now].into_iter().chain(own_cell).chain(route.iter().copied().map(cell_centre));
            for leg in legs(&places.map(|place| place + lane).collect::<Vec<_>>()) {
                floor.trail(leg.into_iter(), width, colour, &palette);
            }
            if let Some(&target) = route.last() {
                floor.brackets(cell_centre(target), camera.piece_scale(), colour);
            }
        }
        if let Some(sketch) = sketch {
            floor.trail(sketch.path.iter().map(|&cell| cell_centre(cell) + lane), width, colour, &palette);
            for &cell in &sketch.marks {
                floor.dot(cell_centre(cell), 0.6, colour.with_alpha(0.3));
            }
        }
    }
}

/// The unbroken lines of a route. It breaks off at a portal, and where it turns back it moves over, so that both ways show.
pub fn legs(places: &[Vec2]) -> Vec<Vec<Vec2>> {
    let mut legs = Vec::new();
    for stretch in places.chunk_by(|a, b| a.distance_squared(*b) < 1.9) {
        let (mut leg, mut shift) = (vec![stretch[0]], 0.0);
        for (index, &place) in stretch.iter().enumerate().skip(1) {
            leg.push(place + shift);
            let heading = place - stretch[index - 1];
            if stretch.get(index + 1).is_some_and(|&next| heading.dot(next - place) < 0.0) {
                let turned = RETURN_SHIFT - shift;
                leg.extend([place + Vec2::new(turned, shift), place + turned]);
                shift = turned;
            }
        }
        legs.push(leg);
    }
    legs
}

fn draw_blast_warnings(
    (time, rules, board): (Res<Time>, Res<Dungeon>, Res<Board>),
    bombs: Query<&Bomb>,
    mut floor: ResMut<FloorMesh>,
) {
    for bomb in &bombs {
        let urgency = 1.0 - bomb.fuse as f32 / rules.fuse as f32;
        let pulse = if urgency > 0.7 { 0.1 * (time.elapsed_secs() * 20.0).sin() } else { 0.0 };
        let red = Color::srgb(1.0, 0.2, 0.1);
        let cells = blast_cells(board.grid(), bomb.at, rules.power, |cell| bombs.iter().any(|other| other.at == cell));
        for cell in cells.into_iter().filter(|&cell| board.grid().is_open(cell)) {
            floor.dot(cell_centre(cell), 0.9, red.with_alpha(0.06 + 0.3 * urgency * urgency + pulse));
            floor.brackets(cell_centre(cell), 0.9, red.with_alpha(0.4 + 0.5 * urgency));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_way_there_and_back_is_drawn_as_two_lines() {
        let [leg] = &legs(&[0.0, 1.0, 2.0, 1.0].map(|x| Vec2::new(x, 0.0)))[..] else { panic!("it has no portal") };
        assert!(leg.contains(&Vec2::new(2.0, 0.0)));
        assert_eq!(leg.last(), Some(&(Vec2::X + RETURN_SHIFT)));
    }
}
