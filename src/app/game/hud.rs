//! The frame around a game: its state, a card for each agent, bots' troubles, and a replay's timeline.

use bevy::{prelude::*, ui::RelativeCursorPosition};

use super::{
    clock::SPEEDS,
    is_in_front,
    session::{self, Session, Source},
};
use crate::{
    app::{
        Frame, Screen,
        art::{atlas, sprite},
        lens::{Lens, Stage},
        theme::Role,
        ui::{
            Command, key_bar,
            widgets::{
                Paint, boxed, column, heading, icon, label, one_line, row, screen, set_shown, set_text, shorten,
            },
        },
    },
    bots::program::Conduct,
    sim::{
        Agent, Game, GameOver, LastSearch, Score, Searches, Stuck,
        dungeon::{Fallen, Fighter},
        person::Person,
    },
};

const MOST_CARDS: usize = 6;
const MOST_HEARTS: i32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Game), spawn_hud);
    app.add_systems(
        Update,
        (drag_timeline.in_set(Frame::Input), (write_readouts, fill_cards).in_set(Frame::Draw)).run_if(is_in_front),
    );
}

#[derive(Component, Clone, Copy, Debug)]
enum Readout {
    Title,
    Status,
    Totals,
    /// The countdown, or why nothing is moving.
    Banner,
    Trouble,
}

/// A place in the row of cards, and its parts.
#[derive(Component, Debug)]
struct Card {
    place: usize,
    portrait: Entity,
    texts: [Entity; 3],
    /// Hearts, then the ammo sign.
    icons: Vec<Entity>,
}

#[derive(Component, Debug)]
struct Timeline;

#[derive(Component, Debug)]
struct Progress;

fn spawn_hud(mut commands: Commands, session: Res<Session>) {
    let shown = if session.staging.hide_text { Display::None } else { Display::Flex };
    let cards: Vec<_> = (0..MOST_CARDS).map(|place| spawn_card(&mut commands, place)).collect();
    let cards = commands
        .spawn(Node { flex_grow: 1.0, justify_content: JustifyContent::End, ..row(6.0) })
        .add_children(&cards)
        .id();
    let about = (
        Node { flex_shrink: 0.0, width: px(310), overflow: Overflow::clip_x(), ..column(0.0) },
        children![
            (Readout::Title, heading("", 24.0, Role::Accent), TextLayout::no_wrap()),
            (Readout::Status, one_line("", 14.0, Role::Text)),
            (Readout::Totals, one_line("", 13.0, Role::Faint)),
        ],
    );
    let bar = Node {
        display: shown,
        padding: UiRect::axes(px(14), px(5)),
        border: UiRect::bottom(px(2)),
        flex_shrink: 0.0,
        ..row(10.0)
    };
    let bar = commands.spawn((bar, Paint(Role::Panel, Role::Edge), children![about])).add_child(cards).id();
    let floating =
        |node| boxed(Node { position_type: PositionType::Absolute, display: Display::None, ..node }, 14.0, 6.0);
    let stage = (
        Stage,
        Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..default() },
        children![
            (
                floating(Node { bottom: px(10), ..default() }),
                Paint(Role::Panel, Role::Accent),
                children![(Readout::Banner, heading("", 24.0, Role::Text))]
            ),
            (
                floating(Node { left: px(8), top: px(8), max_width: px(520), ..default() }),
                Paint(Role::Panel, Role::Danger),
                children![(Readout::Trouble, label("", 13.0, Role::Text))]
            ),
        ],
    );
    let is_replay = matches!(session.source, Source::Replay(_));
    let timeline = (
        Timeline,
        Button,
        RelativeCursorPosition::default(),
        Node {
            height: px(18),
            flex_shrink: 0.0,
            display: if is_replay { Display::Flex } else { Display::None },
            ..default()
        },
        Paint(Role::Edge, Role::Edge),
        children![(Progress, Node::default(), Paint(Role::Accent, Role::Accent))],
    );
    let keys = (Node { display: shown, flex_shrink: 0.0, ..column(0.0) }, children![key_bar()]);
    commands
        .spawn((DespawnOnExit(Screen::Game), screen(column(0.0)), children![stage, timeline, keys]))
        .insert_child(0, bar);
}

fn spawn_card(commands: &mut Commands, place: usize) -> Entity {
    let portrait = commands.spawn(icon(0, 32.0)).id();
    let name = commands.spawn(one_line("", 15.0, Role::Text)).id();
    let detail = commands.spawn(one_line("", 13.0, Role::Faint)).id();
    let score = commands
        .spawn((
            heading("", 24.0, Role::Accent),
            Node { min_width: px(28), ..default() },
            TextLayout::justify(Justify::Right),
        ))
        .id();
    let icons: Vec<_> = (0..=MOST_HEARTS).map(|_| commands.spawn(icon(sprite::BOMB, 16.0)).id()).collect();
    let second_line = commands.spawn(row(1.0)).add_children(&icons).add_child(detail).id();
    let words = commands
        .spawn(Node { width: px(88), overflow: Overflow::clip_x(), ..column(0.0) })
        .add_children(&[name, second_line])
        .id();
    let card = Card { place, portrait, texts: [name, detail, score], icons };
    commands
        .spawn((card, Button, Command::Pick(0), boxed(row(5.0), 6.0, 4.0), Paint(Role::Raised, Role::Raised)))
        .add_children(&[portrait, words, score])
        .id()
}

fn status(game: &Game, session: &Session) -> String {
    let goal = game.level().settings.goal.score.map(|score| format!("First to {score}"));
    let last = match &session.source {
        Source::Replay(replay) => Some(replay.ticks()),
        Source::Live(_) => game.opening.last_tick().filter(|&last| last < 1_000_000_000),
    };
    let time = match last {
        Some(last) if session.people() > 0 => {
            let seconds = last.saturating_sub(game.tick).div_ceil(game.level().settings.pace);
            format!("{}:{:02} left", seconds / 60, seconds % 60)
        }
        Some(last) => format!("Tick {} of {last}", game.tick),
        None => format!("Tick {}", game.tick),
    };
    let speed = match SPEEDS[session.speed] {
        1.0 => None,
        f32::INFINITY => Some("flat out".into()),
        slow if slow < 1.0 => Some(format!("speed 1/{}", 1.0 / slow)),
        fast => Some(format!("speed ×{fast}")),
    };
    [goal, Some(time), speed].into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

fn banner(game: &Game, session: &Session, over: Option<&GameOver>) -> String {
    let winner = over.and_then(|over| Some(&game.opening.seats[over.winner? as usize].name));
    match (&session.source, over) {
        _ if session.staging.hide_text => String::new(),
        (Source::Replay(_), Some(_)) => winner.map_or("A draw".into(), |name| format!("{name} wins")),
        (Source::Replay(replay), _) if game.tick >= replay.ticks() => "The recording ends here".into(),
        (_, Some(_)) if super::menus::is_open_ended(session, over) => "All collected. Click to drop more".into(),
        (_, Some(_)) => String::new(),
        _ if !session.countdown.is_zero() => format!("Move to start… {}", session.countdown.as_secs() + 1),
        _ if session.is_paused && !session.staging.single_step => "Paused".into(),
        _ => String::new(),
    }
}

fn write_readouts(
    (game, session, searches, over): (Res<Game>, Res<Session>, Res<Searches>, Option<Res<GameOver>>),
    bots: Query<(&Agent, &Conduct)>,
    mut readouts: Query<(&Readout, &mut Text, &ChildOf)>,
    mut nodes: Query<&mut Node>,
    progress: Single<Entity, With<Progress>>,
) -> Result {
    for (readout, mut text, parent) in &mut readouts {
        let words = match readout {
            Readout::Title => shorten(game.level().name(), 21),
            Readout::Status => status(&game, &session),
            Readout::Totals if searches.count == 0 => format!("Seed {}", game.opening.seed),
            Readout::Totals => format!("{} cells analysed  ·  seed {}", searches.analysed, game.opening.seed),
            Readout::Banner => banner(&game, &session, over.as_deref()),
            Readout::Trouble => {
                let report = |(agent, conduct): (&Agent, &Conduct)| {
                    let lines: Vec<_> = conduct.trouble.as_ref()?.lines().map(|line| shorten(line, 160)).collect();
                    Some(format!(
                        "{} (errors: {}, timeouts: {})\n{}",
                        agent.name,
                        conduct.errors,
                        conduct.timeouts,
                        lines[lines.len().saturating_sub(7)..].join("\n")
                    ))
                };
                bots.iter().filter_map(report).take(3).collect::<Vec<_>>().join("\n\n")
            }
        };
        if matches!(readout, Readout::Banner | Readout::Trouble) {
            set_shown(&mut nodes.get_mut(parent.parent())?, !words.is_empty());
        }
        set_text(&mut text, &words);
    }
    if let Source::Replay(replay) = &session.source {
        nodes.get_mut(*progress)?.width = percent(100.0 * game.tick as f32 / replay.ticks().max(1) as f32);
    }
    Ok(())
}

#[derive(bevy::ecs::query::QueryData)]
struct Standing {
    agent: &'static Agent,
    score: &'static Score,
    fighter: Option<&'static Fighter>,
    search: Option<&'static LastSearch>,
    stuck: Option<&'static Stuck>,
    is_person: Has<Person>,
    is_fallen: Has<Fallen>,
}

fn detail(standing: &StandingItem) -> String {
    match (standing.fighter, standing.stuck, standing.search) {
        (Some(fighter), ..) if fighter.hp > MOST_HEARTS => format!("{} · {} hp", fighter.ammo, fighter.hp),
        (Some(fighter), ..) => fighter.ammo.to_string(),
        (_, Some(Stuck::WalledOff), _) => "walled off".into(),
        (_, Some(Stuck::Refused(_)), _) => "search gave up".into(),
        (.., Some(search)) => format!("{} analysed", search.analysed),
        _ => String::new(),
    }
}

fn fill_cards(
    (game, session, lens): (Res<Game>, Res<Session>, Res<Lens>),
    agents: Query<Standing>,
    mut cards: Query<(Entity, &Card, &mut Command, &mut Paint)>,
    (mut nodes, mut texts, mut images): (Query<&mut Node>, Query<&mut Text>, Query<&mut ImageNode>),
) -> Result {
    // People and the picked agent always have a card, and then the leaders. They stand by seat.
    let mut shown: Vec<_> = agents.iter().collect();
    shown.sort_by_key(|it| {
        (!it.is_person, it.agent.seat != session.chosen, std::cmp::Reverse(it.score.0), it.agent.seat)
    });
    shown.truncate((((lens.window.x - 350.0) / 184.0) as usize).clamp(2, MOST_CARDS));
    shown.sort_by_key(|it| (!it.is_person, it.agent.seat));
    let full_hp = game.opening.dungeon().map_or(0, |rules| rules.hp as i32);
    for (entity, card, mut command, mut paint) in &mut cards {
        set_shown(&mut nodes.get_mut(entity)?, card.place < shown.len());
        let Some(standing) = shown.get(card.place) else { continue };
        let agent = standing.agent;
        *command = Command::Pick(agent.seat as usize);
        paint.set_if_neq(Paint(
            Role::Raised,
            if agent.seat == session.chosen || standing.is_person { Role::Accent } else { Role::Raised },
        ));
        for (&entity, words) in
            card.texts.iter().zip([shorten(&agent.name, 12), detail(standing), standing.score.0.to_string()])
        {
            set_text(&mut texts.get_mut(entity)?, &words);
        }
        let hp = standing.fighter.map_or(0, |fighter| fighter.hp);
        let hearts = (0..MOST_HEARTS)
            .map(|heart| (heart < full_hp && hp <= MOST_HEARTS).then_some(sprite::HEART + usize::from(heart >= hp)));
        let portrait = sprite::character(agent.look, if standing.is_fallen { sprite::FALLEN } else { sprite::IDLE });
        let pictures = hearts.chain([standing.fighter.map(|_| sprite::BOMB), Some(portrait)]);
        for (&entity, picture) in card.icons.iter().chain([&card.portrait]).zip(pictures) {
            set_shown(&mut nodes.get_mut(entity)?, picture.is_some());
            images
                .get_mut(entity)?
                .map_unchanged(|image| &mut image.texture_atlas)
                .set_if_neq(picture.or(Some(0)).map(atlas));
        }
    }
    Ok(())
}

fn drag_timeline(
    session: Res<Session>,
    timeline: Single<(&Interaction, &RelativeCursorPosition), With<Timeline>>,
    mut commands: Commands,
) {
    if let (Source::Replay(replay), Interaction::Pressed, Some(cursor)) =
        (&session.source, timeline.0, timeline.1.normalized)
    {
        let tick = ((cursor.x + 0.5).clamp(0.0, 1.0) * replay.ticks() as f32).round() as u32;
        commands.queue(move |world: &mut World| session::seek(world, tick));
    }
}
