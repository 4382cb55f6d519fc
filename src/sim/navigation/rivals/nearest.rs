//! `nearest` goes for the treasure that is cheapest to reach, whoever else is after it.

use super::{GroupChoice, Rival};
use crate::language::tr;

pub(in crate::sim::navigation) static RIVAL: Rival = Rival {
    choose_together: Some(choose_together),
    ..Rival::new("nearest", |name| tr!("game-rule-nearest", name = name))
};

fn choose_together(group: GroupChoice) {
    let field = group.finder.field();
    for member in group.members {
        *member.target = field.nearest(member.start()).map(|goal| goal.cell);
    }
}
