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
    language::{decimal, tr},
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
        let name = self.name(seat);
        let mut sentences = vec![match self.brains.rival_in(own_seat) {
            Some(_) if config.goals().any(|(with_goal, _)| with_goal == seat as usize) => {
                tr!("game-rule-goal", name = name)
            }
            Some(rival) => (rival.rule)(&name),
            None => tr!("game-rule-unknown", name = name),
        }];

        let settings = config.level.settings.agents.get(seat as usize).cloned().unwrap_or_default();
        if self.map.has_only_walls_and_mud() {
            let search = settings.search.title();
            if settings.weight != 1.0 {
                let weight = settings.weight as f32;
                let places = weight.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len());
                sentences.push(tr!("hud-rival-weighted", search = search, weight = decimal(weight, places)));
            } else if settings.search != Algorithm::Astar {
                sentences.push(tr!("hud-rival-search", search = search));
            }
        }
        if let Some(steps) = settings.rest {
            sentences.push(tr!("hud-rival-rests", steps = steps));
        }

        if let Some(wish) = self.passing_target(seat).filter(|&cell| self.treasure.has(cell)) {
            let treasure = treasure_name(&config.level, wish, self.treasure.value(wish));
            sentences.push(tr!("hud-rival-wants", treasure = treasure));
        }
        let targets: Vec<_> =
            self.targets(seat).iter().take(MAX_TARGETS).map(|arrival| self.describe_arrival(arrival)).collect();
        if !targets.is_empty() {
            sentences.push(tr!("hud-rival-next", targets = targets.join(", ")));
        }
        sentences.join(" ")
    }

    /// The end of a rival's plan, if the forecast says that it will change its mind before it gets there.
    pub fn passing_target(&self, seat: u32) -> Option<CellPos> {
        let (.., path, _) = self.rivals.get(self.seats.agent(seat)?).ok()?;
        let first_pickup = self.forecasts.of_rival(seat)?.pickups.first().map(|arrival| arrival.at);
        path?.last_cell().filter(|&target| Some(target) != first_pickup)
    }

    /// Where a rival goes, by the forecast if there is one and otherwise by its plan.
    pub fn targets(&self, seat: u32) -> Vec<Arrival> {
        if let Some(forecast) = self.forecasts.of_rival(seat) {
            return forecast.pickups.clone();
        }
        let planned = self.seats.agent(seat).and_then(|agent| self.rivals.get(agent).ok()).and_then(
            |(_, _, step, path, rests)| {
                let ticks = path?.ticks_to_go(self.map.actual(), step, rests);
                Some(Arrival { at: path?.last_cell()?, ticks, is_too_late: false })
            },
        );
        planned.into_iter().collect()
    }

    /// The name of the treasure on a cell, if it has one.
    fn treasure_at(&self, cell: CellPos) -> Option<String> {
        let value = self.treasure.value(cell);
        (value > 0).then(|| treasure_name(self.current.game.level(), cell, value))
    }

    fn describe_arrival(&self, arrival: &Arrival) -> String {
        let target = self.treasure_at(arrival.at).unwrap_or_else(|| tr!("hud-its-goal").into());
        if arrival.is_too_late {
            tr!("hud-arrival-too-late", target = target, ticks = arrival.ticks)
        } else {
            tr!("hud-arrival", target = target, ticks = arrival.ticks)
        }
    }

    fn describe_wall(&self, wall: WallPreview) -> Option<String> {
        let level = self.current.game.level();
        let walls = level.settings.walls?;
        if let Some(error) = wall.error {
            return Some(match (error, walls.reach) {
                (WallError::NoneLeft, _) => tr!("hud-wall-none-left").into(),
                (WallError::Occupied, _) => tr!("hud-wall-not-bare-floor").into(),
                (WallError::TooFar, None) => tr!("hud-wall-out-of-reach").into(),
                (WallError::TooFar, Some(reach)) => {
                    format!("{} {}", tr!("hud-wall-out-of-reach"), tr!("hud-wall-reach", cells = reach))
                }
            });
        }

        let time = count_ticks(level, walls.ticks);
        let changed = self.forecasts.changed_by_wall().take(MAX_RACERS);
        let effects: Vec<_> = changed.map(|(seat, before, after)| self.describe_effect(seat, before, after)).collect();
        Some(match self.forecasts.with_wall() {
            None => tr!("hud-wall-stands", time = time),
            Some(_) if effects.is_empty() => tr!("hud-wall-changes-nothing", time = time),
            Some(_) => tr!("hud-wall-changes", time = time, effects = effects.join(", ")),
        })
    }

    /// What an aimed wall does to a rival's next pick-up.
    fn describe_effect(&self, seat: u32, before: &RivalForecast, after: &RivalForecast) -> String {
        let name = self.name(seat);
        let Some(first) = after.pickups.first() else { return tr!("hud-effect-cut-off", name = name) };
        let target = self.treasure_at(first.at).unwrap_or_else(|| tr!("hud-next-treasure").into());
        let (ticks, late) = (first.ticks, if first.is_too_late { "yes" } else { "no" });

        let value = |arrival: &Arrival| self.treasure.value(arrival.at);
        let is_twin = before.pickups.first().is_some_and(|old| old.at != first.at && value(old) == value(first));
        match after.delay_against(before).filter(|_| before.pickups[0].at == first.at) {
            Some(delay) => {
                let delay = format!("{delay:+}");
                tr!("hud-effect-delay", name = name, target = target, ticks = ticks, late = late, delay = delay)
            }
            None if is_twin => tr!("hud-effect-twin", name = name, target = target, ticks = ticks, late = late),
            None => tr!("hud-effect-other", name = name, target = target, ticks = ticks, late = late),
        }
    }

    fn describe_piece(&self, cell: CellPos) -> Option<String> {
        let (level, tick) = (self.current.game.level(), self.current.game.tick);
        let name = |value: u32| capitalise(&treasure_name(level, cell, value));
        if self.treasure.has(cell) {
            let points = self.treasure.value(cell);
            return Some(tr!("hud-treasure", name = name(points), points = points));
        }
        let piece = self.pieces.iter().find_map(|piece| match piece {
            (Some(bomb), ..) if bomb.at == cell => Some(tr!("hud-bomb", time = count_ticks(level, bomb.fuse))),
            (_, Some(ammo), _) if ammo.at == cell => Some(tr!("hud-ammo").into()),
            (.., Some(omen)) if omen.treasure.at == cell => {
                let (points, time) = (omen.treasure.value, count_ticks(level, omen.due_tick - tick));
                Some(tr!("hud-treasure-landing", name = name(points), points = points, time = time))
            }
            _ => None,
        });
        if piece.is_some() || !self.is_seen(cell) {
            return piece;
        }

        let wall = self.walls.iter().find(|(wall, _)| wall.block() == Some(cell)).map(|(_, kind)| match kind {
            (Some(wall), _) => tr!("hud-raised-wall", time = count_ticks(level, wall.ticks_left)),
            (_, Some(Breakable { is_ore: true, .. })) => tr!("hud-ore").into(),
            _ => tr!("hud-crate").into(),
        });
        wall.or(self.map.fixtures.get(cell).map(|fixture| {
            // Bars are named for how they start, which may not be how they stand now.
            let name = if fixture.name.ends_with(" bars") { tr!("hud-bars") } else { fixture.shown_name() };
            format!("{}. {}", capitalise(name), fixture.explain(self.map.fixtures.bars_flipped))
        }))
    }

    fn describe_ground(&self, cell: CellPos) -> String {
        let (level, grid) = (self.current.game.level(), self.map.board.grid());
        if !self.is_seen(cell) {
            return tr!("hud-unseen-cell").into();
        }

        // The level names the cell as it was drawn, but a wall may have come or gone since.
        let was_solid = level.legend().tile(level.map().get(cell)).is_solid();
        let name = capitalise(&shorten(&ground_name(level, cell), 24));
        let time = || count_ticks(level, grid.cost(cell).into());
        match (grid.is_open(cell), was_solid) {
            (false, false) => tr!("hud-added-wall").into(),
            (false, true) => tr!("hud-solid-ground", name = name),
            (true, true) => tr!("hud-cleared-floor", time = time()),
            (true, false) => tr!("hud-open-ground", name = name, time = time()),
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

        let time = |&(ticks, seat): &(u32, Option<u32>)| match seat {
            Some(seat) => tr!("hud-racer", name = self.name(seat), ticks = ticks),
            None => tr!("hud-racer-you", ticks = ticks),
        };
        let times = racers.iter().take(MAX_RACERS).map(time).collect::<Vec<_>>().join(", ");
        // A wall may fall or the bars may flip, so a player who is shut out has not lost the race yet.
        let is_shut_out = self.current.players() > 0 && self.preview.walk.is_none();
        Some(match racers[..] {
            [] => return None,
            _ if is_shut_out => tr!("hud-race-no-way", times = times),
            [(first, _), (second, _), ..] if first == second => tr!("hud-race-tie", times = times),
            [(_, None), ..] => tr!("hud-race-you-first", times = times),
            [(_, Some(seat)), ..] => tr!("hud-race-first", name = self.name(seat), times = times),
        })
    }

    fn is_seen(&self, cell: CellPos) -> bool {
        let is_dark = self.current.game.level().settings.darkness.is_some() && !self.seen.is_empty();
        !is_dark || self.seen.iter().any(|seen| seen.0.contains(&cell))
    }

    fn name(&self, seat: u32) -> String {
        shorten(&self.current.game.config.shown_name(seat), 14)
    }
}
