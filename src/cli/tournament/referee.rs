//! Plays one game of a tournament, and says what came of it.

use std::path::PathBuf;

use crate::{
    bots::{program::Conduct, spec::BotSpec},
    cli::{headless::Headless, shared::Status},
    files,
    host::Match,
    replay::{self, Recorder},
    sim::{Game, GameOver, Happening, Score, Seats, dungeon::Fallen},
    tournament::{Plan, Record},
};

pub(super) struct Referee<'a> {
    pub plan: &'a Plan,
    pub bots: &'a [BotSpec],
    /// Every game is this one with its own seed and bots.
    pub template: Match,
    pub replays: Option<PathBuf>,
    /// Keep only the replays that this bot lost.
    pub loser: Option<usize>,
}

impl Referee<'_> {
    /// The record, with why any bot could not be loaded. `None` if Ctrl-C ended it.
    pub fn play(&self, arena: &mut Headless, number: u64) -> Result<Option<(Record, Vec<String>)>, String> {
        let (pairing, mut game) = (self.plan.pairing(number), self.template.clone());
        game.setup.seed = pairing.seed;
        game.bots = pairing.bots.map(|bot| self.bots[bot].clone()).into();
        game.names = pairing.bots.map(|bot| self.plan.names[bot].clone()).into();
        let (failures, mut record) = (arena.begin(&game)?, Record { game: number, ..Record::default() });
        if !failures.is_empty() {
            failures.iter().for_each(|(seat, _)| record.errors[*seat as usize] = 1);
            record.winner = record.errors.iter().position(|&errors| errors == 0);
            let complaints = failures
                .iter()
                .map(|(seat, why)| format!("{} cannot be loaded, and forfeits: {why}", game.names[*seat as usize]));
            return Ok(Some((record, complaints.collect())));
        }
        game.start_recording(&mut arena.world, self.replays.is_some(), true)?;
        // For each seat, the last tick in which it was hurt at all, and in which it was by the other.
        let mut hurt = [[0; 2]; 2];
        let status = arena.play(u32::MAX, |tick, happening| {
            if let Happening::Hurt { seat, by, .. } = happening {
                hurt[seat as usize][..1 + usize::from(by != seat)].fill(tick);
            }
            Ok(())
        });
        if status.map_err(|error| error.to_string())? != Status::Done {
            return Ok(None);
        }
        let world = &mut arena.world;
        record.ticks = world.resource::<Game>().tick;
        record.winner = world.resource::<GameOver>().winner().map(|seat| seat as usize);
        for (seat, &agent) in world.resource::<Seats>().iter().enumerate() {
            let (agent, [last, by_other]) = (world.entity(agent), hurt[seat]);
            record.scores[seat] = agent.get::<Score>().map_or(0, |score| score.0);
            (record.errors[seat], record.timeouts[seat]) =
                agent.get::<Conduct>().map_or((0, 0), |it| (it.errors, it.timeouts));
            record.self_kills[seat] = agent.contains::<Fallen>() && last > by_other;
        }
        let is_wanted =
            self.loser.is_none_or(|loser| record.winner.is_some_and(|seat| pairing.bots[1 - seat] == loser));
        if let Some(folder) = self.replays.as_ref().filter(|_| is_wanted) {
            let name = format!(
                "{number:04}-{}-v-{}-seed-{}",
                files::slug(&game.names[0]),
                files::slug(&game.names[1]),
                pairing.seed
            );
            let path = folder.join(name).with_extension(replay::ENDING);
            match Recorder::replay(world) {
                Some(replay) => {
                    replay.save(&path).map_err(|error| format!("cannot write {}: {error}", path.display()))?
                }
                None => return Ok(Some((record, vec!["some games are too long to keep as replays".into()]))),
            }
        }
        Ok(Some((record, Vec::new())))
    }
}
