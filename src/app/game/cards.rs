//! The HUD's card for each agent: its score, what it carries, and how it is getting on.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{Session, is_in_front};
use crate::{
    app::{
        Frame,
        art::{atlas, sprite},
        lens::Lens,
        theme::Role,
        ui::{
            Command,
            widgets::{Paint, boxed, column, heading, icon, one_line, row, set_shown, set_text, shorten},
        },
    },
    sim::{
        Agent, Game, LastSearch, Score, Stuck,
        dungeon::{Fallen, Fighter},
        masonry::Mason,
        opening::Control,
        person::Person,
        works::Keys,
    },
};

pub(super) const MOST_CARDS: usize = 7;
const MOST_HEARTS: i32 = 5;
const MOST_ICONS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_cards.run_if(is_in_front).in_set(Frame::Draw));
}

/// A place in the row of cards, and its parts.
#[derive(Component, Debug)]
struct Card {
    place: usize,
    portrait: Entity,
    texts: [Entity; 3],
    /// Keys, hearts, and the signs for walls and ammo.
    icons: Vec<Entity>,
}

pub(super) fn spawn_card(commands: &mut Commands, place: usize) -> Entity {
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
    let icons: Vec<_> = (0..MOST_ICONS).map(|_| commands.spawn(icon(sprite::BOMB, 16.0)).id()).collect();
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

#[derive(bevy::ecs::query::QueryData)]
struct Standing {
    agent: &'static Agent,
    score: &'static Score,
    fighter: Option<&'static Fighter>,
    search: Option<&'static LastSearch>,
    stuck: Option<&'static Stuck>,
    mason: Option<&'static Mason>,
    keys: &'static Keys,
    is_person: Has<Person>,
    is_fallen: Has<Fallen>,
}

/// A watcher is told of a rival's search, and a player of its character.
fn detail(standing: &StandingItem, game: &Game) -> String {
    let walls = standing.mason.map(|mason| format!("×{}", mason.0));
    let control = &game.opening.seats[standing.agent.seat as usize].control;
    match (standing.fighter, standing.stuck, standing.search, control) {
        (Some(fighter), ..) if fighter.hp > MOST_HEARTS => format!("{} · {} hp", fighter.ammo, fighter.hp),
        (Some(fighter), ..) => {
            fighter.ammo.to_string() + &walls.map(|walls| format!(" · wall {walls}")).unwrap_or_default()
        }
        (_, Some(Stuck::WalledOff), ..) => "walled off".into(),
        (_, Some(Stuck::Refused(_)), ..) => "search gave up".into(),
        (.., Control::Brain(brain)) if game.opening.people() > 0 => brain.clone(),
        (_, _, Some(search), _) => format!("{} analysed", search.analysed),
        _ => walls.unwrap_or_default(),
    }
}

fn belongings(standing: &StandingItem, game: &Game) -> Vec<usize> {
    let full = game.opening.dungeon().map_or(0, |rules| rules.hp as i32).min(MOST_HEARTS);
    let hp = standing.fighter.map_or(0, |fighter| fighter.hp);
    let hearts = (0..full).filter(|_| hp <= MOST_HEARTS).map(|heart| sprite::HEART + usize::from(heart >= hp));
    let keys = (0..3).filter(|kind| standing.keys.0 & 1 << kind != 0).map(|kind| sprite::KEY + kind);
    let tool = standing.fighter.map(|_| sprite::BOMB).or(standing.mason.map(|_| sprite::TEMPORARY));
    keys.chain(hearts).chain(tool).collect()
}

fn fill_cards(
    (game, session, lens): (Res<Game>, Res<Session>, Res<Lens>),
    agents: Query<Standing>,
    mut cards: Query<(Entity, &Card, &mut Command, &mut Paint)>,
    (mut nodes, mut texts, mut images): (Query<&mut Node>, Query<&mut Text>, Query<&mut ImageNode>),
) -> Result {
    // People and the picked agent always have a card, and then the leaders. They stand by seat.
    let mut shown: Vec<_> = agents.iter().collect();
    let room = (((lens.window.x - 350.0) / 184.0) as usize).clamp(2, MOST_CARDS);
    if shown.len() > room {
        shown.select_nth_unstable_by_key(room, |it| {
            (!it.is_person, it.agent.seat != session.chosen, Reverse(it.score.0), it.agent.seat)
        });
        shown.truncate(room);
    }
    shown.sort_by_key(|it| (!it.is_person, it.agent.seat));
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
            card.texts.iter().zip([shorten(&agent.name, 12), detail(standing, &game), standing.score.0.to_string()])
        {
            set_text(&mut texts.get_mut(entity)?, &words);
        }
        let portrait = sprite::character(agent.look, if standing.is_fallen { sprite::FALLEN } else { sprite::IDLE });
        let pictures =
            [portrait].into_iter().chain(belongings(standing, &game)).map(Some).chain(std::iter::repeat(None));
        for (&entity, picture) in [&card.portrait].into_iter().chain(&card.icons).zip(pictures) {
            set_shown(&mut nodes.get_mut(entity)?, picture.is_some());
            images
                .get_mut(entity)?
                .map_unchanged(|image| &mut image.texture_atlas)
                .set_if_neq(picture.or(Some(0)).map(atlas));
        }
    }
    Ok(())
}
