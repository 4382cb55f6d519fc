//! Plays one game of a tournament, and says what came of it.

use super::kept_replays::ReplayKeeper;
use crate::{
    bots::{program::BotErrors, spec::BotSpec},
    cli::{event_log::LogEntry, headless::Headless, interrupt::is_interrupted, shared::Status},
    host::Match,
    replay::Recorder,
    sim::{
        Game, GameEvent, GameOver, Score,
        agents::{Fallen, Seats},
    },
    tournament::{GameResult, Plan},
};

pub(super) struct GameRunner<'a> {
    pub plan: &'a Plan,
    pub bots: &'a [BotSpec],
    /// Every game is this one with its own seed and bots.
    pub template: Match,
    pub replays: Option<ReplayKeeper>,
}

impl GameRunner<'_> {
    /// The record, with why any bot could not be loaded. `None` if Ctrl-C ended it.
    pub fn play(&self, headless_game: &mut Headless, number: u64) -> Result<Option<(GameResult, Vec<String>)>, String> {
        let (pairing, mut game) = (self.plan.pairing(number), self.template.clone());
        game.setup.seed = pairing.seed;
        game.bots = pairing.bots.map(|bot| self.bots[bot].clone()).into();
        game.names = pairing.bots.map(|bot| self.plan.names[bot].clone()).into();
        let (failures, mut record) =
            (headless_game.begin(&game)?, GameResult { game: number, ..GameResult::default() });
        // Ctrl-C may be why a bot did not load.
        if is_interrupted() {
            return Ok(None);
        }
        if !failures.is_empty() {
            for (seat, _) in &failures {
                record.errors[*seat as usize] = 1;
            }
            record.winner = record.errors.iter().position(|&errors| errors == 0);
            let complaints = failures
                .iter()
                .map(|(seat, why)| format!("{} cannot be loaded, and forfeits: {why}", game.names[*seat as usize]));
            return Ok(Some((record, complaints.collect())));
        }
        game.start_recording(&mut headless_game.world, self.replays.is_some(), true)?;
        // For each seat, these hold the last tick in which it was hurt by itself and by the other.
        let (mut hurt_by_self, mut hurt_by_other) = ([0; 2], [0; 2]);
        let status = headless_game.play(u32::MAX, |tick, entry| {
            if let LogEntry::Game(GameEvent::AgentHurt { seat, by, .. }) = entry {
                let last_hurt = if by == seat { &mut hurt_by_self } else { &mut hurt_by_other };
                last_hurt[seat as usize] = tick;
            }
            Ok(())
        });
        if status.map_err(|error| error.to_string())? != Status::Done {
            return Ok(None);
        }
        let world = &mut headless_game.world;
        record.ticks = world.resource::<Game>().tick;
        record.winner = world.resource::<GameOver>().winner().map(|seat| seat as usize);
        for (seat, &agent) in world.resource::<Seats>().iter().enumerate() {
            let agent = world.entity(agent);
            record.scores[seat] = agent.get::<Score>().map_or(0, |score| score.0);
            (record.errors[seat], record.timeouts[seat]) =
                agent.get::<BotErrors>().map_or((0, 0), |it| (it.errors, it.timeouts));
            record.self_kills[seat] = agent.contains::<Fallen>() && hurt_by_self[seat] > hurt_by_other[seat];
        }
        if let Some(keeper) = self.replays.as_ref().filter(|keeper| keeper.wants(self.plan, &record)) {
            match Recorder::replay(world) {
                Some(replay) => keeper.keep(self.plan, &record, &replay)?,
                None => return Ok(Some((record, vec!["some games are too long to keep as replays".into()]))),
            }
        }
        Ok(Some((record, Vec::new())))
    }
}
