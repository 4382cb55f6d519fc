//! Keeps a forecast of the game on screen, and another for the wall that is being aimed.

use bevy::prelude::*;

use super::{
    aim_preview::{AimPreview, update_preview},
    aiming::AimCursor,
};
use crate::{
    app::{
        game::flow::{current::CurrentGame, phase::GamePhase, start::GameStarted},
        screens::{FrameSet, Screen},
        time_slice::TimeSlice,
        view::{GameJumped, routes::ForecastRoutes},
    },
    level::moves::Move,
    puzzle::forecast::{Forecast, Forecaster, RivalForecast, can_look_ahead},
    sim::{GameOver, Snapshot, navigation::Brains},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Forecasts>().add_observer(forget_on::<GameStarted>).add_observer(forget_on::<GameJumped>);
    let systems = (choose_next, save_position.run_if(needs_position), run_forecasts, show_routes).chain();
    app.add_systems(Update, systems.after(update_preview).run_if(in_state(Screen::Game)).in_set(FrameSet::React));
}

#[derive(Resource, Debug, Default)]
pub struct Forecasts {
    /// The tick that they start from.
    tick: u32,
    position: Option<Snapshot>,
    /// The player's seat and first move of each forecast that is still wanted, in order.
    wanted: Vec<(u32, Move)>,
    being_made: Option<(u32, Move)>,
    pub if_waiting: Option<Forecast>,
    with_wall: Option<(Move, Forecast)>,
}

impl Forecasts {
    /// What the rivals do if the aimed wall goes up now.
    pub fn with_wall(&self) -> Option<&Forecast> {
        self.with_wall.as_ref().map(|(_, forecast)| forecast)
    }

    pub fn of_rival(&self, seat: u32) -> Option<&RivalForecast> {
        self.if_waiting.as_ref()?.0.get(seat as usize)
    }

    /// Each rival whose way the aimed wall changes, with its seat and its way without the wall and with it.
    pub fn changed_by_wall(&self) -> impl Iterator<Item = (u32, &RivalForecast, &RivalForecast)> {
        let both = self.if_waiting.as_ref().zip(self.with_wall());
        let by_seat = both.into_iter().flat_map(|(before, after)| (0..).zip(before.0.iter().zip(&after.0)));
        by_seat.map(|(seat, (before, after))| (seat, before, after)).filter(|(_, before, after)| {
            before.route != after.route || after.delay_against(before).is_some_and(|delay| delay != 0)
        })
    }
}

fn forget_on<E: Event>(_: On<E>, mut forecasts: ResMut<Forecasts>, mut routes: ResMut<ForecastRoutes>) {
    *forecasts = default();
    routes.0.clear();
}

/// A forecast would show treasure that is not yet announced, and walls in the dark. There it is made only for a wall.
fn is_all_in_view(current: &CurrentGame) -> bool {
    let level = current.game.level();
    current.is_turn_based() && level.settings.darkness.is_none() && !level.spawns_treasure()
}

fn choose_next(
    (current, over, brains): (CurrentGame, Option<Res<GameOver>>, Res<Brains>),
    (phase, aim, preview): (Res<State<GamePhase>>, Res<AimCursor>, Res<AimPreview>),
    mut forecasts: ResMut<Forecasts>,
) {
    let is_possible = current.players() > 0 && over.is_none() && can_look_ahead(&current.game.config, &brains);
    let is_wanted = is_possible && (is_all_in_view(&current) || (**phase == GamePhase::Aiming && aim.player.is_some()));
    if !is_wanted || forecasts.tick != current.game.tick {
        *forecasts = Forecasts { tick: current.game.tick, ..default() };
    }

    let wall = preview.wall.filter(|wall| wall.error.is_none()).map(|wall| (wall.seat, Move::Wall(wall.at)));
    forecasts.with_wall.take_if(|(made_for, _)| Some(*made_for) != wall.map(|(_, next)| next));
    let waiting = forecasts.if_waiting.is_none().then_some((0, Move::Wait));
    let wall = wall.filter(|_| forecasts.with_wall.is_none());
    forecasts.wanted = waiting.into_iter().chain(wall).filter(|_| is_wanted).collect();
}

fn needs_position(forecasts: Res<Forecasts>) -> bool {
    !forecasts.wanted.is_empty() && forecasts.position.is_none()
}

fn save_position(world: &mut World) {
    world.resource_mut::<Forecasts>().position = Snapshot::take(world);
}

fn run_forecasts(
    brains: Res<Brains>,
    mut forecasts: ResMut<Forecasts>,
    mut forecaster: Local<Option<Forecaster>>,
    mut slice: TimeSlice,
) {
    let Forecasts { position: Some(position), wanted, being_made, if_waiting, with_wall, .. } = &mut *forecasts else {
        return;
    };
    for (seat, next) in wanted.drain(..) {
        let forecaster = forecaster.get_or_insert_with(|| Forecaster::new(&brains));
        if being_made.replace((seat, next)) != Some((seat, next)) {
            forecaster.begin(position, seat, next);
        }
        let Some(forecast) = slice.run(|| forecaster.advance()) else { return };
        *being_made = None;
        match next {
            Move::Wall(_) => *with_wall = Some((next, forecast)),
            _ => *if_waiting = Some(forecast),
        }
    }
}

fn show_routes(current: CurrentGame, forecasts: Res<Forecasts>, mut routes: ResMut<ForecastRoutes>) {
    let forecast = forecasts.if_waiting.as_ref().filter(|_| is_all_in_view(&current));
    routes.0 = forecast.iter().flat_map(|forecast| &forecast.0).map(|rival| rival.route.clone()).collect();
}
