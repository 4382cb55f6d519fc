//! Says what is being pointed at: what it is, what it does, and who gets there first.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        game::{
            flow::current::CurrentGame,
            input::{
                aim_preview::{AimPreview, WallPreview},
                aiming::AimCursor,
                forecasts::Forecasts,
            },
        },
        ui::text::{capitalise, count_ticks, shorten},
        view::{
            camera::{BoardCamera, cell_at},
            darkness::SeenCells,
        },
    },
    grid::CellPos,
    level::words::{ground_name, treasure_name},
    puzzle::forecast::{Arrival, RivalForecast},
    search::Algorithm,
    sim::{
        Agent, Path, Position, Wall,
        agents::{CurrentStep, Player, RestSchedule, Seats},
        board::{Ammo, AnnouncedTreasure, Bomb, Breakable, TemporaryWall, TreasureIndex},
        navigation::{Brains, NavigationMap},
        rules::temporary_walls::WallError,
    },
};

/// A race for a cell names this many of the first to arrive.
const MAX_RACERS: usize = 3;
pub const MAX_TARGETS: usize = 3;

type WalkingRival<'a> = (&'a Agent, &'a Position, &'a CurrentStep, Option<&'a Path>, Option<&'a RestSchedule>);

#[derive(SystemParam)]
pub struct Inspector<'w, 's> {
    current: CurrentGame<'w>,
    aim: Res<'w, AimCursor>,
    camera: Res<'w, BoardCamera>,
    preview: Res<'w, AimPreview>,
    forecasts: Res<'w, Forecasts>,
    brains: Res<'w, Brains>,
    seats: Res<'w, Seats>,
    map: NavigationMap<'w>,
    treasure: Res<'w, TreasureIndex>,
    rivals: Query<'w, 's, WalkingRival<'static>, Without<Player>>,
    seen: Query<'w, 's, &'static SeenCells>,
    walls: Query<'w, 's, (&'static Wall, AnyOf<(&'static TemporaryWall, &'static Breakable)>)>,
    pieces: Query<'w, 's, AnyOf<(&'static Bomb, &'static Ammo, &'static AnnouncedTreasure)>>,
}

impl Inspector<'_, '_> {
    fn cell(&self) -> Option<CellPos> {
        let watched = self.camera.hovered().filter(|_| self.current.players() == 0).map(cell_at);
        self.aim.at.or(watched).filter(|&cell| self.current.game.level().size().contains(cell))
    }

    /// The seat of the rival that is being pointed at.
    pub fn rival(&self) -> Option<u32> {
        let cell = self.cell().filter(|_| self.aim.player.is_none())?;
        let is_there =
            |position: &Position, step: &CurrentStep| position.0 == cell || step.destination(position) == cell;
        self.rivals.iter().filter(|(_, position, step, ..)| is_there(position, step)).map(|it| it.0.seat).min()
    }

    pub fn describe(&self) -> Option<String> {
        let cell = self.cell()?;
        if let Some(seat) = self.rival() {
            return Some(self.describe_rival(seat));
        }
        let wall = self.preview.wall.and_then(|wall| self.describe_wall(wall));
        if self.aim.player.is_some() {
            return wall;
        }
        let sentences = [self.describe_piece(cell).or_else(|| Some(self.describe_ground(cell))), self.race(cell), wall];
        Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }

    /// Its rule, and its next targets.
    pub fn describe_rival(&self, seat: u32) -> String {
        let config = &self.current.game.config;
        let Some(own_seat) = config.seats.get(seat as usize) else { return String::new() };
        let rule = self.brains.rival_in(own_seat).map_or("has a mind of its own", |rival| rival.rule);
        let mut words = format!("{} {rule}", self.name(seat));

        let settings = config.level.settings.agents.get(seat as usize).cloned().unwrap_or_default();
        if self.map.has_only_walls_and_mud() && (settings.search != Algorithm::Astar || settings.weight != 1.0) {
            let weight =
                if settings.weight == 1.0 { String::new() } else { format!(" with weight {}", settings.weight) };
            words += &format!(", by {}{weight}", settings.search.title());
        }
        if let Some(steps) = settings.rest {
            words += &if steps == 1 {
                ", and rests after each step".into()
            } else {
                format!(", and rests after {steps} steps")
            };
        }

        let targets: Vec<_> =
            self.targets(seat).iter().take(MAX_TARGETS).map(|arrival| self.describe_arrival(arrival)).collect();
        if let Some(wish) = self.passing_target(seat).filter(|&cell| self.treasure.has(cell)) {
            words +=
                &format!(". For now it wants the {}", treasure_name(&config.level, wish, self.treasure.value(wish)));
        }
        if targets.is_empty() { words + "." } else { format!("{words}. Next: {}.", targets.join(", ")) }
    }

    /// The end of a rival's plan, if the forecast says that it will change its mind before it gets there.
    pub fn passing_target(&self, seat: u32) -> Option<CellPos> {
        let (.., path, _) = self.rivals.get(self.seats.agent(seat)?).ok()?;
        let first_pickup = self.forecasts.of_rival(seat)?.pickups.first().map(|arrival| arrival.at);
        path?.cells().next_back().filter(|&target| Some(target) != first_pickup)
    }

    /// Where a rival goes, by the forecast if there is one and otherwise by its plan.
    pub fn targets(&self, seat: u32) -> Vec<Arrival> {
        if let Some(forecast) = self.forecasts.of_rival(seat) {
            return forecast.pickups.clone();
        }
        let planned = self.seats.agent(seat).and_then(|agent| self.rivals.get(agent).ok()).and_then(
            |(_, _, step, path, rests)| {
                let ticks = path?.ticks_to_go(self.map.actual(), step, rests);
                Some(Arrival { at: path?.cells().next_back()?, ticks, is_too_late: false })
            },
        );
        planned.into_iter().collect()
    }

    fn describe_arrival(&self, arrival: &Arrival) -> String {
        let name = match self.treasure.value(arrival.at) {
            0 => "its goal".into(),
            value => treasure_name(self.current.game.level(), arrival.at, value),
        };
        format!("{name} in {}{}", arrival.ticks, if arrival.is_too_late { " (after the end)" } else { "" })
    }

    fn describe_wall(&self, wall: WallPreview) -> Option<String> {
        let level = self.current.game.level();
        if let Some(error) = wall.error {
            let reach = level.settings.walls?.reach.filter(|_| error == WallError::TooFar);
            let reach = reach.map(|steps| format!(" Walls reach {steps} cells from you.")).unwrap_or_default();
            return Some(format!("No wall can go here: {error}.{reach}"));
        }
        let stands = format!("A wall here stands {}", count_ticks(level, level.settings.walls?.ticks));
        let effect = |(seat, before, after): (u32, &RivalForecast, &RivalForecast)| {
            let Some(first) = after.pickups.first() else { return format!("{} is cut off", self.name(seat)) };
            let delay = after.delay_against(before).filter(|_| before.pickups[0].at == first.at);
            let change = delay.map_or(" instead".into(), |delay| format!(" ({delay:+})"));
            let value = |arrival: &Arrival| self.treasure.value(arrival.at);
            let is_twin = before.pickups.first().is_some_and(|old| old.at != first.at && value(old) == value(first));
            format!(
                "{} has the {}{}{change}",
                self.name(seat),
                if is_twin { "other " } else { "" },
                self.describe_arrival(first).replace("its goal", "next treasure")
            )
        };
        let effects: Vec<_> = self.forecasts.changed_by_wall().take(MAX_RACERS).map(effect).collect();
        Some(match self.forecasts.with_wall() {
            None => format!("{stands}."),
            Some(_) if effects.is_empty() => format!("{stands}, and changes nobody's next pick-up."),
            Some(_) => format!("{stands}: {}.", effects.join(", ")),
        })
    }

    fn describe_piece(&self, cell: CellPos) -> Option<String> {
        let (level, tick) = (self.current.game.level(), self.current.game.tick);
        let worth = |value| {
            format!(
                "{}: {value} point{}",
                capitalise(&treasure_name(level, cell, value)),
                if value == 1 { "" } else { "s" }
            )
        };
        if self.treasure.has(cell) {
            return Some(worth(self.treasure.value(cell)) + ".");
        }
        let piece = self.pieces.iter().find_map(|piece| match piece {
            (Some(bomb), ..) if bomb.at == cell => {
                Some(format!("A bomb. It goes off in {}.", count_ticks(level, bomb.fuse)))
            }
            (_, Some(ammo), _) if ammo.at == cell => Some("Ammo: one more bomb.".into()),
            (.., Some(omen)) if omen.treasure.at == cell => Some(format!(
                "{}, landing in {}.",
                worth(omen.treasure.value),
                count_ticks(level, omen.due_tick - tick)
            )),
            _ => None,
        });
        if piece.is_some() || !self.is_seen(cell) {
            return piece;
        }

        let wall = self.walls.iter().find(|(wall, _)| wall.block() == Some(cell)).map(|(_, kind)| match kind {
            (Some(wall), _) => format!("A raised wall. It falls in {}.", count_ticks(level, wall.ticks_left)),
            (_, Some(Breakable { is_ore: true, .. })) => "Ore. It takes several blasts to break.".into(),
            _ => "A crate. A blast breaks it.".into(),
        });
        wall.or(self.map.fixtures.get(cell).map(|fixture| {
            let name = fixture.name.trim_start_matches("shut ").trim_start_matches("open ");
            format!("{}. {}", capitalise(name), fixture.explain(self.map.fixtures.bars_flipped))
        }))
    }

    fn describe_ground(&self, cell: CellPos) -> String {
        let (level, grid) = (self.current.game.level(), self.map.board.grid());
        let name = capitalise(&shorten(&ground_name(level, cell), 24));
        match (self.is_seen(cell), grid.is_open(cell)) {
            (false, _) => "You have not seen this cell yet.".into(),
            (_, false) if name == "Floor" => "Wall: nobody gets through.".into(),
            (_, false) => format!("{name}: nobody gets through."),
            (_, true) if name == "Wall" => format!("Floor: {} to enter.", count_ticks(level, 1)),
            (_, true) => format!("{name}: {} to enter.", count_ticks(level, grid.cost(cell).into())),
        }
    }

    fn race(&self, cell: CellPos) -> Option<String> {
        let rivals = self.rivals.iter().filter_map(|(agent, _, step, path, rests)| {
            let ticks = match self.forecasts.of_rival(agent.seat) {
                Some(forecast) => forecast.ticks_to(cell)?,
                None => path?.up_to(cell)?.ticks_to_go(self.map.actual(), step, rests),
            };
            Some((ticks, Some(agent.seat)))
        });
        let own = self.preview.walk.as_ref().map(|walk| (walk.ticks, None)).filter(|(ticks, _)| *ticks > 0);
        let mut racers: Vec<_> = rivals.chain(own).collect();
        racers.sort();

        let name = |seat: Option<u32>| seat.map_or("you".into(), |seat| self.name(seat));
        let times = racers.iter().take(MAX_RACERS).map(|&(ticks, seat)| format!("{} in {ticks}", name(seat)));
        // A wall may fall or the bars may flip, so a player who is shut out has not lost the race yet.
        if self.current.players() > 0 && self.preview.walk.is_none() && !racers.is_empty() {
            return Some(format!("{}. You have no way there yet.", times.collect::<Vec<_>>().join(", ")));
        }
        let verdict = match racers[..] {
            [] => return None,
            [(first, _), (second, _), ..] if first == second => "A tie".into(),
            [(_, None), ..] => "You are first".into(),
            [(_, Some(seat)), ..] => format!("{} is first", self.name(seat)),
        };
        Some(format!("{verdict}: {}.", times.collect::<Vec<_>>().join(", ")))
    }

    fn is_seen(&self, cell: CellPos) -> bool {
        let is_dark = self.current.game.level().settings.darkness.is_some() && !self.seen.is_empty();
        !is_dark || self.seen.iter().any(|seen| seen.0.contains(&cell))
    }

    fn name(&self, seat: u32) -> String {
        shorten(&self.current.game.config.seats[seat as usize].name, 14)
    }
}
