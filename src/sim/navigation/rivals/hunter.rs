//! `hunter` goes for the nearest treasure that no other hunter has claimed, so that hunters spread out.

use bevy::platform::collections::HashSet;

use super::{Choice, DEFAULT_RIVAL, GroupChoice, GroupMember, Rival, crowd};
use crate::{grid::CellPos, language::tr, search::ReachedGoal};

pub(super) static RIVAL: Rival = Rival {
    choose,
    choose_together: Some(choose_together),
    ..Rival::new(DEFAULT_RIVAL, |name| tr!("game-rule-hunter", name = name))
};

/// How many of the nearest treasures a hunter considers when it chooses alone.
const CANDIDATES: usize = 16;

/// Among fixtures or in the dark, each hunter's distances are its own, so the earlier seat claims first.
fn choose(Choice { start, finder, claimed, .. }: Choice) -> Option<CellPos> {
    if claimed.len() == finder.treasure.cells().len() {
        return None;
    }
    let is_unclaimed = |cell| !claimed.contains(&cell);
    finder
        .nearest_until(start, CANDIDATES, is_unclaimed)
        .last()
        .map(|goal| goal.cell)
        .filter(|&cell| is_unclaimed(cell))
}

/// A hunter that can reach some treasure.
struct Contender<'a, 'w> {
    member: &'a mut GroupMember<'w>,
    nearest: CellPos,
    ticks_to_nearest: u32,
}

fn choose_together(group: GroupChoice) {
    if group.is_crowd {
        return crowd::choose_together(group);
    }
    let GroupChoice { members, board, finder, .. } = group;
    let treasure = finder.treasure;
    let field = finder.field();

    let mut contenders = Vec::new();
    for member in members {
        match field.nearest(member.start()) {
            Some(ReachedGoal { cell: nearest, ticks }) => {
                let ticks_to_nearest = ticks + u32::from(member.step.ticks_left());
                contenders.push(Contender { member, nearest, ticks_to_nearest });
            }
            None => *member.target = None,
        }
    }
    contenders.sort_by_key(|contender| (contender.ticks_to_nearest, contender.member.seat));

    // Of the hunters to whom a treasure is the nearest, the closest claims it.
    let mut claimed = HashSet::new();
    contenders.retain_mut(|contender| {
        let is_closest = claimed.insert(contender.nearest);
        if is_closest {
            *contender.member.target = Some(contender.nearest);
        }
        !is_closest
    });

    // Each of the others keeps its old target, if that is still there and nobody has claimed it.
    let can_reach = |member: &GroupMember, cell| board.regions().connected(member.start(), cell);
    contenders.retain(|Contender { member, .. }| {
        let old_target = member.target.filter(|&cell| treasure.has(cell) && can_reach(member, cell));
        !old_target.is_some_and(|cell| claimed.insert(cell))
    });

    // The rest take the unclaimed treasure that is closest in a straight line, while there is any.
    let mut unclaimed: Vec<_> = treasure.cells().filter(|cell| !claimed.contains(cell)).collect();
    for Contender { member, nearest, .. } in contenders {
        let closest = (0..unclaimed.len())
            .filter(|&index| can_reach(member, unclaimed[index]))
            .min_by_key(|&index| member.start().manhattan(unclaimed[index]));
        *member.target = Some(closest.map_or(nearest, |index| unclaimed.swap_remove(index)));
    }
}
