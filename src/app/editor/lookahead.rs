//! Runs the level ahead as it is edited: the routes that its rivals will take, and the solver's verdict on a puzzle.

use std::sync::Arc;

use bevy::prelude::*;

use super::Editor;
use crate::{
    app::time_slice::TimeSlice,
    grid::CellPos,
    host::fixed_seed,
    level::{
        Level,
        settings::{Look, Stars, Win},
    },
    puzzle::{
        Lookahead,
        forecast::{Forecast, Forecaster, can_look_ahead},
        job::Job,
        review::{REVIEW_BUDGET, Review, review},
    },
    sim::{
        Setup,
        game::{GameConfig, Seat},
        navigation::Brains,
    },
};

/// A level that is different in each game is shown with this seed.
const SAMPLE_SEED: u64 = 0;

#[derive(Debug, Default)]
pub enum Verdict {
    /// The level is no puzzle, or the solver cannot take it.
    #[default]
    None,
    Pending,
    Ready(Review),
}

#[derive(Default)]
pub struct WorkInProgress {
    forecaster: Option<Forecaster>,
    /// The seats of the forecast that is being made.
    forecast_seats: Option<Vec<Seat>>,
    review: Option<Job<Review>>,
}

pub fn look_ahead(
    mut editor: ResMut<Editor>,
    brains: Res<Brains>,
    mut work: Local<WorkInProgress>,
    mut slice: TimeSlice,
) {
    let WorkInProgress { forecaster, forecast_seats, review: job } = &mut *work;
    let forecaster = forecaster.get_or_insert_with(|| Forecaster::new(&brains));
    if std::mem::take(&mut editor.analysis.is_new) {
        (*forecast_seats, *job) = (None, None);
        if let Some(config) = test_game(&editor.level, &brains).map(Arc::new) {
            forecaster.begin_at_start(&config);
            *forecast_seats = Some(config.seats.clone());
            if editor.level.settings.turn_based {
                let brains = brains.clone();
                *job =
                    Some(Job::new(async move { review(&mut Lookahead::new(&brains), &config, REVIEW_BUDGET).await }));
                editor.analysis.verdict = Verdict::Pending;
            }
        }
    }

    if let Some(seats) = forecast_seats {
        if let Some(forecast) = slice.run(|| forecaster.advance()) {
            editor.analysis.routes = routes(&editor, seats, forecast);
            *forecast_seats = None;
        }
    } else if editor.stroke.is_none()
        && let Some(review) = job.as_mut().and_then(|job| slice.run(|| job.advance()))
    {
        editor.analysis.verdict = Verdict::Ready(review);
        *job = None;
    }
}

/// The game that a test play would start, if it has drawn treasure to go for.
fn test_game(level: &Level, brains: &Brains) -> Option<GameConfig> {
    let level = level.clone().with_generated_map(SAMPLE_SEED);
    let seed = fixed_seed(&level).unwrap_or(SAMPLE_SEED);
    let setup = (!level.treasures().is_empty()).then(|| Setup { players: 1, ..Setup::new(level, seed) })?;
    setup.config(brains).ok().filter(|config| can_look_ahead(config, brains))
}

/// Rivals that start on random cells are left out.
fn routes(editor: &Editor, seats: &[Seat], forecast: Forecast) -> Vec<(Look, Vec<CellPos>)> {
    let drawn = seats.iter().zip(forecast.0).take(editor.analysis.starts);
    drawn.map(|(seat, rival)| (seat.look, [vec![seat.start], rival.route].concat())).collect()
}

/// Gives the level the solver's win, and stars and a medal to match.
pub fn adopt_win(level: &mut Level, review: &Review) {
    if let Some(win) = &review.answer.win {
        level.settings.win = Some(Win { seed: review.seed as u32, moves: win.notation() });
        level.settings.stars = Some(Stars::with_medal(win.ticks));
    }
}
