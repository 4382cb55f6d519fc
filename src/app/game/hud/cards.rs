//! The HUD's card for each agent: its score, what it carries, and how it is getting on.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    app::{
        screens::{FrameSet, Screen},
        ui::{
            art::{atlas, sprite},
            buttons::OnPress,
            text::shorten,
            theme::Role,
            widgets::{BoxColours, boxed, column, heading, icon, one_line, row, set_shown, set_text},
        },
        view::options::{SelectAgent, SelectedAgent},
    },
    language::tr,
    sim::{
        Agent, Game, Score,
        agents::{Fallen, Fighter, Keys, Player, WallsLeft},
        game::Controller,
        navigation::{LastSearch, Stuck},
    },
};

pub const MAX_CARDS: usize = 7;
/// The room that a card takes with its words and without them, gap included.
const FULL_WIDTH: f32 = 184.0;
const BRIEF_WIDTH: f32 = 76.0;
const DIGIT_WIDTH: f32 = 16.0;
const MAX_HEARTS: i32 = 5;
const MAX_ICONS: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_cards.run_if(in_state(Screen::Game)).in_set(FrameSet::Draw));
}

#[derive(Component, Debug)]
pub struct CardRow;

/// A place in the row of cards, and its parts.
#[derive(Component, Debug)]
struct Card {
    place: usize,
    /// Whose card it is just now.
    seat: Option<u32>,
    portrait: Entity,
    /// It holds the name and the detail, and goes when there is no room.
    words: Entity,
    name: Entity,
    detail: Entity,
    score: Entity,
    /// They show keys, hearts, and the signs for walls and ammo.
    icons: Vec<Entity>,
}

pub fn spawn_card(commands: &mut Commands, place: usize) -> Entity {
    let portrait = commands.spawn(icon(0, 32.0)).id();
    let name = commands.spawn(one_line("", 15.0, Role::Text)).id();
    let detail = commands.spawn(one_line("", 13.0, Role::Faint)).id();
    let score = commands
        .spawn((
            heading("", 24.0, Role::Accent),
            Node { flex_shrink: 0.0, ..default() },
            TextLayout::justify(Justify::Right),
        ))
        .id();
    let icons: Vec<_> = (0..MAX_ICONS).map(|_| commands.spawn(icon(sprite::BOMB, 16.0)).id()).collect();
    let second_line = commands.spawn(row(1.0)).add_children(&icons).add_child(detail).id();
    let words = commands
        .spawn(Node { width: px(88), overflow: Overflow::clip_x(), ..column(0.0) })
        .add_children(&[name, second_line])
        .id();
    let card = Card { place, seat: None, portrait, words, name, detail, score, icons };
    commands
        .spawn((card, boxed(row(5.0), 6.0, 4.0), BoxColours(Role::Raised, Role::Raised)))
        .add_children(&[portrait, words, score])
        .id()
}

#[derive(bevy::ecs::query::QueryData)]
struct CardSubject {
    agent: &'static Agent,
    score: &'static Score,
    fighter: Option<&'static Fighter>,
    search: Option<&'static LastSearch>,
    stuck: Option<&'static Stuck>,
    walls_left: Option<&'static WallsLeft>,
    keys: &'static Keys,
    is_player: Has<Player>,
    is_fallen: Has<Fallen>,
}

impl CardSubjectItem<'_, '_> {
    /// A watcher is told of a rival's search, and a player of its brain.
    fn detail(&self, game: &Game) -> String {
        let walls = self.walls_left.map(|walls| walls.0);
        let controller = &game.config.seats[self.agent.seat as usize].controller;
        match (self.fighter, self.stuck, self.search, controller) {
            (Some(fighter), ..) if fighter.hp > MAX_HEARTS => {
                tr!("hud-card-ammo-and-hp", ammo = fighter.ammo, hp = fighter.hp)
            }
            (Some(fighter), ..) => match walls {
                Some(walls) => tr!("hud-card-ammo-and-walls", ammo = fighter.ammo, walls = walls),
                None => fighter.ammo.to_string(),
            },
            (_, Some(Stuck::WalledOff), ..) => tr!("hud-card-walled-off").into(),
            (_, Some(Stuck::Refused(_)), ..) => tr!("hud-card-gave-up").into(),
            (.., Controller::Brain(brain)) if game.config.player_count() > 0 => shown_brain(brain).into(),
            (_, _, Some(search), _) => tr!("hud-card-analysed", count = search.analysed),
            _ => walls.map(|walls| format!("×{walls}")).unwrap_or_default(),
        }
    }

    fn icons(&self, game: &Game) -> Vec<usize> {
        let mut icons: Vec<_> = self.keys.0.iter().map(|kind| sprite::KEY + usize::from(kind)).collect();
        if let Some(fighter) = self.fighter {
            let full = game.config.dungeon().map_or(0, |rules| rules.hp as i32).min(MAX_HEARTS);
            let hearts = (0..full).map(|heart| sprite::HEART + usize::from(heart >= fighter.hp));
            icons.extend(hearts.filter(|_| fighter.hp <= MAX_HEARTS));
            icons.push(sprite::BOMB);
        } else if self.walls_left.is_some() {
            icons.push(sprite::TEMPORARY_WALL);
        }
        icons
    }
}

/// A mod's brain goes by the name that it was added with.
fn shown_brain(name: &str) -> &str {
    match name {
        "hunter" => tr!("hud-brain-hunter"),
        "nearest" => tr!("hud-brain-nearest"),
        "richest" => tr!("hud-brain-richest"),
        "thief" => tr!("hud-brain-thief"),
        "planner" => tr!("hud-brain-planner"),
        "explorer" => tr!("hud-brain-explorer"),
        "idle" => tr!("hud-brain-idle"),
        "random" => tr!("hud-brain-random"),
        "treasure" => tr!("hud-brain-treasure"),
        "miner" => tr!("hud-brain-miner"),
        "sapper" => tr!("hud-brain-sapper"),
        "vulture" => tr!("hud-brain-vulture"),
        "trapper" => tr!("hud-brain-trapper"),
        "novice" => tr!("hud-brain-novice"),
        "adept" => tr!("hud-brain-adept"),
        "champion" => tr!("hud-brain-champion"),
        _ => name,
    }
}

fn fill_cards(
    mut commands: Commands,
    (game, selected): (Res<Game>, Res<SelectedAgent>),
    card_row: Single<&ComputedNode, With<CardRow>>,
    agents: Query<CardSubject>,
    mut cards: Query<(Entity, &mut Card, &mut BoxColours)>,
    (mut nodes, mut texts, mut images): (Query<&mut Node>, Query<&mut Text>, Query<&mut ImageNode>),
) -> Result {
    // Players and the picked agent always have a card, and then the leaders. The cards are in the order of the seats.
    let mut shown: Vec<_> = agents.iter().collect();
    let rank = |it: &CardSubjectItem| (!it.is_player, it.agent.seat != selected.0, Reverse(it.score.0), it.agent.seat);
    if shown.len() > MAX_CARDS {
        shown.select_nth_unstable_by_key(MAX_CARDS, rank);
        shown.truncate(MAX_CARDS);
    }

    // Where the row is too short for full cards, the last ones keep only a portrait and a score.
    let spare = card_row.size().x * card_row.inverse_scale_factor() - BRIEF_WIDTH * shown.len() as f32;
    let full_cards = ((spare / (FULL_WIDTH - BRIEF_WIDTH)) as usize).max(game.config.player_count()).max(1);
    shown.sort_by_key(|it| (!it.is_player, it.agent.seat != selected.0, it.agent.seat));
    let full_seats: Vec<_> = shown.iter().take(full_cards).map(|it| it.agent.seat).collect();
    shown.sort_by_key(|it| (!it.is_player, it.agent.seat));

    for (entity, mut card, mut colours) in &mut cards {
        set_shown(&mut nodes.get_mut(entity)?, card.place < shown.len());
        let Some(subject) = shown.get(card.place) else { continue };
        let agent = subject.agent;
        if card.seat.replace(agent.seat) != Some(agent.seat) {
            commands.entity(entity).insert(OnPress::from(SelectAgent(agent.seat)));
        }
        set_shown(&mut nodes.get_mut(card.words)?, full_seats.contains(&agent.seat));
        let is_outlined = agent.seat == selected.0 || subject.is_player;
        colours.set_if_neq(BoxColours(Role::Raised, if is_outlined { Role::Accent } else { Role::Raised }));

        set_text(&mut texts.get_mut(card.name)?, &shorten(&game.config.shown_name(agent.seat), 12));
        set_text(&mut texts.get_mut(card.detail)?, &subject.detail(&game));
        let score = subject.score.0.to_string();
        set_text(&mut texts.get_mut(card.score)?, &score);
        nodes
            .get_mut(card.score)?
            .map_unchanged(|node| &mut node.min_width)
            .set_if_neq(px(DIGIT_WIDTH * score.len() as f32));

        let pictures = [vec![sprite::portrait(agent.look, subject.is_fallen)], subject.icons(&game)].concat();
        for (index, &entity) in [&card.portrait].into_iter().chain(&card.icons).enumerate() {
            set_shown(&mut nodes.get_mut(entity)?, index < pictures.len());
            if let Some(&picture) = pictures.get(index) {
                images
                    .get_mut(entity)?
                    .map_unchanged(|image| &mut image.texture_atlas)
                    .set_if_neq(Some(atlas(picture)));
            }
        }
    }
    Ok(())
}
