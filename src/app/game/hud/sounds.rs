//! Which sound each thing in a game makes.

use bevy::prelude::*;

use crate::{
    app::{
        game::flow::phase::GamePhase,
        screens::{FrameSet, Screen},
        ui::sound::PlaySound,
        view::options::ShowEffects,
    },
    sim::{Game, GameEvent, GameOver},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GamePhase::Finished), play_ending.run_if(resource_exists::<GameOver>));
    app.add_systems(Update, play_events.run_if(in_state(Screen::Game)).in_set(FrameSet::Draw));
}

/// With nobody playing, every agent is cheered.
fn is_ours(game: &Game, seat: u32) -> bool {
    game.config.player_count() == 0 || game.is_player(seat)
}

fn play_events(
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    show_effects: Res<ShowEffects>,
    mut commands: Commands,
) {
    if !show_effects.0 || game.is_crowded() {
        return events.clear();
    }
    for event in events.read() {
        commands.trigger(match *event {
            GameEvent::TreasureCollected { seat, .. } if is_ours(&game, seat) => PlaySound::Collect,
            GameEvent::TreasureCollected { .. } => PlaySound::RivalCollect,
            GameEvent::TreasureSpawned { .. } => PlaySound::Spawn,
            GameEvent::TreasureAnnounced { .. } => PlaySound::TreasureAnnounced,
            GameEvent::AmmoCollected { .. } => PlaySound::Ammo,
            GameEvent::BombLaid { .. } => PlaySound::Fuse,
            GameEvent::BombExploded { .. } => PlaySound::Blast,
            GameEvent::BombScored { .. } => PlaySound::BombScore,
            GameEvent::AgentHurt { .. } => PlaySound::Hurt,
            GameEvent::KeyTaken { .. } => PlaySound::Key,
            GameEvent::BarsFlipped { .. } => PlaySound::Plate,
            GameEvent::Teleported { .. } => PlaySound::Portal,
            GameEvent::WallRaised { .. } => PlaySound::WallRaised,
            GameEvent::WallFell { .. } => PlaySound::WallFell,
            GameEvent::PathFound { .. } => continue,
        });
    }
}

fn play_ending(game: Res<Game>, over: Res<GameOver>, mut commands: Commands) {
    let is_won = over.winner.is_some_and(|seat| is_ours(&game, seat));
    commands.trigger(if is_won { PlaySound::Win } else { PlaySound::Lose });
}
