//! From a level and a few choices to a game: who takes part, where they start, and their entities.

mod placement;
mod spawn;

use std::sync::Arc;

use bevy::prelude::*;
#[cfg(feature = "gui")]
pub(crate) use spawn::clear_game;
pub(crate) use spawn::{check_memory_limit, start_game};
use strum::VariantArray;

use super::{
    game::{Controller, GameConfig, Seat},
    navigation::{Brains, DEFAULT_RIVAL},
    random::RandomStream,
};
use crate::{
    grid::{CellPos, MAX_GAME_SIDE},
    language::tr,
    level::{
        Level,
        fault::suggest,
        map::Map,
        settings::{Look, MAX_AGENTS, Spawn},
        tiles::{AGENT, PLAYER},
    },
    user_text::one_line,
};

/// The score that wins a race on a level that sets no goal and never runs out.
const DEFAULT_GOAL: u32 = 10;
/// Without a head start, no player could win such a race.
const DEFAULT_HEAD_START: u32 = 10;
/// The brain of a dungeon's agent that the level says nothing about, if the bots have been added.
const DEFAULT_DUNGEON_BRAIN: &str = "miner";
/// The first looks are the players', and the rest the rivals'.
const PLAYER_LOOKS: usize = 2;

/// The choices that start a game. The same setup always gives the same game.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) level: Level,
    pub(crate) seed: u64,
    pub(crate) agents: Option<u32>,
    pub(crate) treasures: Option<u32>,
    pub(crate) is_solid: bool,
    pub(crate) players: u8,
    /// They take the first seats, in place of the level's own agents.
    pub(crate) bots: Vec<BotSeat>,
}

#[derive(Clone, Debug)]
pub(crate) struct BotSeat {
    pub name: String,
    pub controller: Controller,
}

/// Why a level cannot be played as asked.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(crate) String);

impl Setup {
    /// A game of a level's own agents.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, agents: None, treasures: None, is_solid: false, players: 0, bots: Vec::new() }
    }

    /// Has `count` agents in all. Those without a drawn start go on random cells.
    #[must_use]
    pub fn agents(self, count: u32) -> Self {
        Self { agents: Some(count), ..self }
    }

    /// Keeps `count` treasures on the board, whatever the level says about spawning.
    #[must_use]
    pub fn treasures(self, count: u32) -> Self {
        Self { treasures: Some(count), ..self }
    }

    /// Makes agents block each other, whatever the level says.
    #[must_use]
    pub fn solid(self) -> Self {
        Self { is_solid: true, ..self }
    }

    /// Replaces any game in `world`, whose app must have [`SimPlugin`](super::SimPlugin).
    pub fn start(&self, world: &mut World) -> Result<(), SetupError> {
        let config = self.config(world.resource())?;
        start_game(world, config.into(), None);
        Ok(())
    }

    pub(crate) fn config(&self, brains: &Brains) -> Result<GameConfig, SetupError> {
        let size = self.level.size();
        if size.longest_side() > MAX_GAME_SIDE {
            let message = tr!("game-setup-board-too-large", most = MAX_GAME_SIDE, size = size.to_string());
            return Err(SetupError(message));
        }

        let mut level = self.level_to_play();
        let mut rng = RandomStream::Setup.rng(self.seed);
        let mut map = level.map().into_owned();
        let drawn_starts = self.drawn_starts(&level, &map)?;
        let starts = placement::choose_starts(&level, &map, &drawn_starts, &mut rng)?;
        if let Some(scatter) = level.settings.scatter.take() {
            placement::scatter_pieces(&mut map, scatter, &starts.kept_clear, &mut rng)?;
            level.map = Some(map);
        }

        let seats = self.seats(&level, &starts.cells, brains)?;
        let config = GameConfig { level: Arc::new(level), seed: self.seed, seats };
        check_memory_limit(&config).map_err(SetupError)?;
        placement::check_starts_and_goals(&config).map_err(SetupError)?;
        Ok(config)
    }

    /// The level with its board generated, and with the changes that this setup calls for.
    fn level_to_play(&self) -> Level {
        let mut level = self.level.clone().with_generated_map(self.seed);
        level.settings.solid |= self.is_solid;
        if self.treasures.is_some() {
            let Spawn { values, notice, .. } = level.settings.spawn.take().unwrap_or_default();
            level.settings.spawn = Some(Spawn { keep: self.treasures, values, notice, ..default() });
        }

        let never_ends = level.settings.dungeon.is_none()
            && level.settings.goal == default()
            && level.spawn_rule().is_some_and(|rule| rule.total.is_none());
        if self.players > 0 && never_ends {
            level.settings.goal.score = Some(DEFAULT_GOAL);
            if level.settings.head_start == 0 {
                level.settings.head_start = DEFAULT_HEAD_START;
            }
        }
        level
    }

    /// One entry for each seat, with its start if the map has one for it.
    fn drawn_starts(&self, level: &Level, map: &Map) -> Result<Vec<Option<CellPos>>, SetupError> {
        let mut for_agents: Vec<_> = map.find(AGENT).collect();
        let for_players: Vec<_> = map.find(PLAYER).collect();
        let (players, is_dungeon) = (usize::from(self.players), level.settings.dungeon.is_some());

        // A fight needs two. Elsewhere a player needs no rival if the map has a start for them.
        let may_be_solo = players > 0 && !for_players.is_empty();
        let fewest = if is_dungeon { 2usize.saturating_sub(players) } else { usize::from(!may_be_solo) };
        let in_level = for_agents.len().max(level.settings.agents.len()).max(fewest);
        let asked_for = self.agents.or(level.settings.agent_count).map(|count| count as usize);
        let agents = asked_for.unwrap_or(in_level).max(self.bots.len());
        if agents > MAX_AGENTS as usize {
            return Err(SetupError(tr!("game-setup-too-many-agents", most = MAX_AGENTS, count = agents)));
        }

        if players == 0 && (for_agents.is_empty() || is_dungeon) {
            for_agents.extend(&for_players);
        }
        // Where agents pass each other, sharing a start makes a fair race.
        let shared_start = for_players.first().or(for_agents.first()).filter(|_| !level.has_blocking_agents());
        let agent_starts = (0..agents).map(|index| {
            level.settings.agents.get(index).and_then(|agent| agent.start).or(for_agents.get(index).copied())
        });
        let player_starts = (0..players).map(|index| for_players.get(index).or(shared_start).copied());
        Ok(agent_starts.chain(player_starts).collect())
    }

    fn seats(&self, level: &Level, starts: &[CellPos], brains: &Brains) -> Result<Vec<Seat>, SetupError> {
        let (agent_starts, player_starts) = starts.split_at(starts.len() - usize::from(self.players));
        let known_brains = brains.names();
        let mut seats = Vec::new();
        for (number, &start) in agent_starts.iter().enumerate() {
            let seat = self.agent_seat(level, number, start, &known_brains);
            if let Controller::Brain(brain) = &seat.controller
                && !known_brains.contains(&brain.as_str())
            {
                let advice = suggest(brain, &known_brains);
                return Err(SetupError(format!("there is no brain called \"{}\"; {advice}", one_line(brain))));
            }
            seats.push(seat);
        }

        for (index, &start) in player_starts.iter().enumerate() {
            let name = if self.players == 1 { "Player".into() } else { format!("Player {}", index + 1) };
            let look = Look::VARIANTS[index % PLAYER_LOOKS];
            seats.push(Seat { name, look, start, controller: Controller::Player(index as u8) });
        }
        Ok(seats)
    }

    fn agent_seat(&self, level: &Level, number: usize, start: CellPos, known_brains: &[&str]) -> Seat {
        let settings = level.settings.agents.get(number).cloned().unwrap_or_default();
        let look = settings.look_for_seat(number);
        if let Some(BotSeat { name, controller }) = self.bots.get(number).cloned() {
            return Seat { name, look, start, controller };
        }

        // When the looks run out they are used again, with a number after the name.
        let round = number / (Look::VARIANTS.len() - PLAYER_LOOKS);
        let default_name = || if round == 0 { look.to_string() } else { format!("{look} {}", round + 1) };
        let can_mine = level.settings.dungeon.is_some() && known_brains.contains(&DEFAULT_DUNGEON_BRAIN);
        let default_brain = if can_mine { DEFAULT_DUNGEON_BRAIN } else { DEFAULT_RIVAL };
        let brain = settings.brain.as_deref().unwrap_or(default_brain).to_lowercase();
        Seat { name: settings.name.unwrap_or_else(default_name), look, start, controller: Controller::Brain(brain) }
    }
}
