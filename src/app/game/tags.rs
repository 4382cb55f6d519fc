//! Small numbers on the board: the ticks until a rival arrives, a wall falls or a treasure comes.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Session,
    aiming::Preview,
    effects::{Label, label},
    is_in_front,
};
use crate::{
    app::{
        Frame,
        art::TEXT_FONT,
        lens::{Lens, middle},
        theme::{Palette, Role},
        ui::widgets::{set_shown, set_text},
    },
    grid::CellPos,
    sim::{
        Agent, Board, Gait, Game, GameOver, Omen, Path, Position, Stride, Wall, dungeon::Bomb, foresight::ticks_to_go,
        masonry::Temporary, works::Works,
    },
};

const MOST_TAGS: usize = 32;
/// With more agents than this, only the picked one's arrival is shown.
const MOST_TIMED: usize = 8;
/// With cells smaller than this, tags would hide the board.
const LEAST_ZOOM: f32 = 14.0;
const HEIGHT: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tags>().add_systems(Startup, spawn_pool);
    let gather =
        (tag_preview, tag_arrivals, tag_timers).chain().run_if(is_in_front.and_then(not(resource_exists::<GameOver>)));
    app.add_systems(Update, (gather, show).chain().before(super::effects::place_labels).in_set(Frame::Draw));
}

/// This frame's tags. Those on one cell pile up above it.
#[derive(Resource, Debug, Default)]
struct Tags(Vec<(CellPos, String, Color)>);

/// On the text of one of the pool of labels.
#[derive(Component, Debug)]
struct Tag(usize);

fn spawn_pool(mut commands: Commands) {
    for slot in 0..MOST_TAGS {
        let pill = Node { padding: UiRect::axes(px(5), px(0)), border_radius: BorderRadius::all(px(5)), ..default() };
        let words =
            (Tag(slot), Text::default(), TextFont::from_font_size(15.0).with_font(TEXT_FONT), TextLayout::no_wrap());
        commands.spawn((label(Vec2::ZERO), children![(pill, children![words])]));
    }
}

fn tag_preview(preview: Res<Preview>, palette: Res<Palette>, mut tags: ResMut<Tags>) {
    if let Some(walk) = &preview.walk {
        tags.0.extend(walk.cells.last().map(|&end| (end, format!("you {}", walk.ticks), palette.text)));
    }
    let Some((at, objection)) = preview.wall else { return };
    tags.0.extend(objection.map(|objection| (at, objection.to_string(), palette.danger)));
    tags.0.extend(preview.detours.iter().map(|detour| {
        (at, detour.extra.map_or("cut off".into(), |extra| format!("+{extra}")), palette.of(detour.look))
    }));
}

type Walker<'a> = (&'a Agent, (&'a Position, &'a Stride, &'a Path, Option<&'a Gait>));

fn tag_arrivals(
    (game, board, works): (Res<Game>, Res<Board>, Res<Works>),
    (session, palette): (Res<Session>, Res<Palette>),
    agents: Query<Walker>,
    mut tags: ResMut<Tags>,
) {
    let is_timed = |agent: &Agent| game.opening.seats.len() <= MOST_TIMED || agent.seat == session.chosen;
    for (agent, walker) in agents.iter().filter(|(agent, _)| session.shows_routes && is_timed(agent)) {
        let ticks = ticks_to_go((board.grid(), &works.fixtures), walker);
        tags.0.extend(walker.2.cells().next_back().map(|target| (target, ticks.to_string(), palette.of(agent.look))));
    }
}

fn tag_timers(
    (game, session, palette): (Res<Game>, Res<Session>, Res<Palette>),
    (walls, omens, bombs): (Query<(&Wall, &Temporary)>, Query<&Omen>, Query<&Bomb>),
    mut tags: ResMut<Tags>,
) {
    for (wall, left) in &walls {
        if let Wall::Block(at) = *wall {
            tags.0.push((at, left.0.to_string(), palette.get(Role::Faint)));
        }
    }
    // In real time these pass too quickly to read.
    if session.is_turn_based() {
        tags.0.extend(
            omens
                .iter()
                .map(|omen| (omen.treasure.at, format!("in {}", omen.due.saturating_sub(game.tick)), palette.accent)),
        );
        tags.0.extend(bombs.iter().map(|bomb| (bomb.at, bomb.fuse.to_string(), palette.danger)));
    }
}

fn show(
    (lens, palette, session): (Res<Lens>, Res<Palette>, Option<Res<Session>>),
    mut tags: ResMut<Tags>,
    mut texts: Query<(&Tag, &mut Text, &mut TextColor, &ChildOf)>,
    mut pills: Query<(&mut BackgroundColor, &ChildOf)>,
    mut labels: Query<(&mut Label, &mut Node)>,
) -> Result {
    let is_wanted = lens.zoom >= LEAST_ZOOM && session.is_some_and(|session| !session.staging.hide_text);
    let mut piles = HashMap::<CellPos, f32>::new();
    let stack = |(cell, words, colour)| {
        let height = piles.entry(cell).and_modify(|height| *height += HEIGHT).or_insert(HEIGHT / 2.0);
        (middle(cell) - Vec2::Y * (0.4 + *height / lens.zoom), words, colour)
    };
    let tags: Vec<_> = std::mem::take(&mut tags.0).into_iter().filter(|_| is_wanted).map(stack).collect();
    for (Tag(slot), mut text, mut ink, pill) in &mut texts {
        let (mut fill, root) = pills.get_mut(pill.parent())?;
        let (mut label, mut node) = labels.get_mut(root.parent())?;
        set_shown(&mut node, *slot < tags.len());
        if let Some((place, words, colour)) = tags.get(*slot) {
            set_text(&mut text, words);
            ink.set_if_neq(TextColor(palette.panel));
            (label.0, fill.0) = (*place, *colour);
        }
    }
    Ok(())
}
