//! What a replay's timeline shows: a graph of the scores, and a marker for each hit, bomb, pick-up and bot's mistake.
//!
//! The replay is run ahead on a copy of the game, a little in each frame.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    app::{
        game::flow::current::CurrentGame,
        screens::{FrameSet, Screen},
        time_slice::TimeSlice,
        ui::theme::Palette,
    },
    puzzle::Lookahead,
    replay::Replay,
    sim::{Game, GameEvent, agents::NoteKind, navigation::Brains},
};

/// The timeline is divided into this many columns, however long the replay.
const COLUMNS: u32 = 160;
/// Only the first seats have a line.
const MAX_LINES: usize = 4;
/// Running a larger game ahead would slow the one on screen.
const MAX_SEATS: usize = 32;
const MAX_CELLS: usize = 1 << 16;
/// The percentage of the height that the scores take. The rest is for the markers of bombs and pick-ups.
const GRAPH_PERCENT: f32 = 76.0;

pub fn plugin(app: &mut App) {
    let systems = (start_survey, advance_survey, draw_graph).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Game)).in_set(FrameSet::Draw));
}

/// The node that holds the graph.
#[derive(Component, Debug, Default)]
pub struct TimelineGraph {
    /// Each line's score at the end of each column so far.
    scores: Vec<[u32; MAX_LINES]>,
    markers: BTreeSet<(Marker, u32)>,
}

/// Later kinds are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Marker {
    Pickup,
    Bomb,
    Mistake,
    Hit { seat: u32 },
}

/// On the graph's node until the replay has been run to its end.
#[derive(Component)]
struct Survey {
    game: Lookahead,
    scores: [u32; MAX_LINES],
}

fn start_survey(
    graph: Single<Entity, Added<TimelineGraph>>,
    (current, brains): (CurrentGame, Res<Brains>),
    mut commands: Commands,
) {
    let is_small =
        |replay: &&Replay| replay.config.seats.len() <= MAX_SEATS && replay.config.level.size().area() <= MAX_CELLS;
    if let Some(replay) = current.replay().filter(is_small) {
        let mut game = Lookahead::new(&brains);
        replay.begin(&mut game.world);
        commands.entity(*graph).insert(Survey { game, scores: default() });
    }
}

fn advance_survey(
    surveyed: Single<(Entity, &mut Survey, &mut TimelineGraph)>,
    current: CurrentGame,
    mut slice: TimeSlice,
    mut commands: Commands,
) {
    let (entity, mut survey, mut graph) = surveyed.into_inner();
    let Some(replay) = current.replay() else { return };
    if slice.run(|| (!survey.add_tick(replay, graph.bypass_change_detection())).then_some(())).is_some() {
        graph.set_changed();
        commands.entity(entity).remove::<Survey>();
    }
}

impl Survey {
    /// Returns whether the replay had another tick.
    fn add_tick(&mut self, replay: &Replay, graph: &mut TimelineGraph) -> bool {
        if !replay.step(&mut self.game.world) {
            return false;
        }
        let tick = self.game.world.resource::<Game>().tick;
        let column = (u64::from(tick) * u64::from(COLUMNS - 1) / u64::from(replay.ticks().max(1))) as u32;
        graph.scores.resize(column as usize + 1, self.scores);

        for event in self.game.take_events() {
            if let GameEvent::TreasureCollected { seat, value: points, .. } | GameEvent::BombScored { seat, points, .. } =
                event
                && let Some(score) = self.scores.get_mut(seat as usize)
            {
                *score = score.saturating_add(points);
            }
            let marker = match event {
                GameEvent::TreasureCollected { .. } | GameEvent::AmmoCollected { .. } => Marker::Pickup,
                GameEvent::BombLaid { .. } | GameEvent::BombExploded { .. } => Marker::Bomb,
                GameEvent::AgentHurt { seat, .. } => Marker::Hit { seat },
                _ => continue,
            };
            graph.markers.insert((marker, column));
        }
        if replay.notes_at(tick - 1).iter().any(|note| note.kind != NoteKind::Print) {
            graph.markers.insert((Marker::Mistake, column));
        }
        graph.scores[column as usize] = self.scores;
        true
    }
}

fn draw_graph(
    graph: Single<(Entity, Ref<TimelineGraph>), Without<Survey>>,
    (game, palette): (Res<Game>, Res<Palette>),
    mut commands: Commands,
) {
    let (entity, graph) = graph.into_inner();
    if !graph.is_changed() && !palette.is_changed() {
        return;
    }
    let across = |columns: usize| percent(100.0 * columns as f32 / COLUMNS as f32);
    let mut shapes: Vec<(Node, Color)> = Vec::new();

    let most = graph.scores.iter().flatten().copied().max().unwrap_or(0).max(1);
    let height_of = |score: u32| GRAPH_PERCENT * score as f32 / most as f32;
    for (line, seat) in game.config.seats.iter().enumerate().take(MAX_LINES) {
        let (mut column, mut last_height) = (0, 0.0);
        for level in graph.scores.chunk_by(|a, b| a[line] == b[line]) {
            let height = height_of(level[0][line]);
            let from = |height: f32| Node {
                left: across(column),
                bottom: percent(96.0 - GRAPH_PERCENT + height),
                ..default()
            };
            shapes.push((
                Node { width: px(2), height: percent(height - last_height), ..from(last_height) },
                palette.of(seat.look),
            ));
            shapes.push((Node { width: across(level.len()), height: px(2), ..from(height) }, palette.of(seat.look)));
            (column, last_height) = (column + level.len(), height);
        }
    }

    for &(marker, column) in &graph.markers {
        let at = Node { left: across(column as usize), width: px(3), ..default() };
        shapes.push(match marker {
            Marker::Pickup => (Node { bottom: percent(9), height: percent(7), ..at }, palette.accent),
            Marker::Bomb => (Node { bottom: px(0), height: percent(7), ..at }, palette.text.with_alpha(0.6)),
            Marker::Mistake => (Node { top: px(0), height: percent(22), ..at }, palette.danger),
            Marker::Hit { seat } => {
                let disc = Node { top: px(1), width: px(11), height: px(11), border_radius: BorderRadius::MAX, ..at };
                (Node { margin: UiRect::left(px(-5)), ..disc }, palette.of(game.config.seats[seat as usize].look))
            }
        });
    }

    commands.entity(entity).despawn_children().with_children(|parent| {
        for (node, colour) in shapes {
            parent.spawn((Node { position_type: PositionType::Absolute, ..node }, BackgroundColor(colour)));
        }
    });
}
