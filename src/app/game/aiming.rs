//! The player's cursor: where a temporary wall would go, the detours that it would cause, and
//! where a click would walk. Time stands still while a wall is aimed.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Cue, Session, darkness::Seen, is_in_front};
use crate::{
    app::{
        Frame, Menu,
        lens::{Lens, cell_at},
        ui::Notice,
    },
    grid::{CellPos, Dir},
    level::{moves::Move, settings::Look},
    search::{Course, Route, Router},
    sim::{
        Agent, Game, GameOver, Path, Position, Stride,
        masonry::{Objection, Site},
        memory::Memory,
        person::Person,
        works::{Keys, Ways},
    },
};

const MOST_DETOURS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aiming>().init_resource::<Preview>();
    app.add_systems(Update, (follow_mouse, preview.run_if(is_in_front)).chain().in_set(Frame::Move));
}

#[derive(Resource, Debug, Default)]
pub(super) struct Aiming {
    /// Whoever is aiming a wall.
    pub mason: Option<Entity>,
    /// Whether the mouse has moved since a key was last pressed.
    pub follows_mouse: bool,
    at: Option<CellPos>,
}

/// What would come of acting on the cursor's cell.
#[derive(Resource, Debug, Default)]
pub(super) struct Preview {
    pub wall: Option<(CellPos, Option<Objection>)>,
    pub detours: Vec<Detour>,
    pub walk: Option<Route>,
}

#[derive(Debug)]
pub(super) struct Detour {
    pub look: Look,
    pub cells: Vec<CellPos>,
    /// The ticks that it adds, or `None` if there is no way round.
    pub extra: Option<u32>,
}

/// Aims and raises walls.
#[derive(SystemParam)]
pub(super) struct Trowel<'w, 's> {
    pub aiming: ResMut<'w, Aiming>,
    game: Res<'w, Game>,
    site: Site<'w, 's>,
    agents: Query<'w, 's, (&'static Position, Option<&'static Path>)>,
    notice: ResMut<'w, Notice>,
    commands: Commands<'w, 's>,
}

impl Trowel<'_, '_> {
    /// The cursor starts in front of the rival who is closest to a treasure.
    pub fn take_up(&mut self, mason: Entity) {
        let Ok((&Position(here), _)) = self.agents.get(mason) else { return };
        if self.site.permit(mason, here) == Err(Objection::NoneLeft) {
            return self.refuse(Objection::NoneLeft);
        }
        let mut paths: Vec<_> = self.agents.iter().filter_map(|(_, path)| path).collect();
        paths.sort_by_key(|path| path.cells().len());
        let in_front = paths.into_iter().flat_map(Path::cells).find(|&cell| self.site.permit(mason, cell).is_ok());
        *self.aiming = Aiming { mason: Some(mason), follows_mouse: false, at: in_front.or(Some(here)) };
    }

    pub fn nudge(&mut self, dir: Dir) {
        let next = self.aiming.at.map(|at| at.step(dir)).filter(|&at| self.game.level().size().contains(at));
        self.aiming.at = next.or(self.aiming.at);
    }

    pub fn raise_aimed(&mut self) -> Option<Move> {
        self.raise(self.aiming.mason?, self.aiming.at?)
    }

    /// The move that raises a wall, if one may go there.
    pub fn raise(&mut self, mason: Entity, at: CellPos) -> Option<Move> {
        self.site.permit(mason, at).map_err(|objection| self.refuse(objection)).ok()?;
        self.aiming.mason = None;
        Some(Move::Wall(at))
    }

    fn refuse(&mut self, objection: Objection) {
        self.notice.tell(format!("No wall can go there: {objection}"));
        self.commands.trigger(Cue::Refused);
    }
}

fn follow_mouse(
    (lens, menu, session): (Res<Lens>, Res<State<Menu>>, Option<Res<Session>>),
    (game, over): (Option<Res<Game>>, Option<Res<GameOver>>),
    buttons: Res<ButtonInput<MouseButton>>,
    (mut aiming, mut preview): (ResMut<Aiming>, ResMut<Preview>),
    mut last: Local<Option<Vec2>>,
) {
    let has_moved = std::mem::replace(&mut *last, lens.cursor) != lens.cursor;
    let is_playing = session.is_some_and(|session| session.people() > 0 && session.backdrop.is_none());
    if !is_playing || **menu != Menu::Closed || over.is_some() || game.is_none_or(|game| game.is_added()) {
        (*aiming, *preview) = default();
        return;
    }
    aiming.follows_mouse |= has_moved || buttons.get_just_released().next().is_some();
    let hovered = lens.hovered().filter(|_| aiming.follows_mouse).map(cell_at);
    aiming.at = hovered.or(aiming.at.filter(|_| aiming.mason.is_some()));
}

type Rival<'a> = (&'a Agent, &'a Position, &'a Stride, &'a Keys, &'a Path, Option<&'a Memory>);
/// All that a preview depends on: the cursor, who is aiming, and the tick.
type Question = (Option<CellPos>, Option<Entity>, u32);

pub(super) fn preview(
    (game, aiming, ways, site): (Res<Game>, Res<Aiming>, Ways, Site),
    people: Query<(Entity, &Person, &Position, &Keys, &Seen)>,
    rivals: Query<Rival>,
    (mut router, mut answered): (Local<Router>, Local<Question>),
    mut preview: ResMut<Preview>,
) {
    let question = (aiming.at, aiming.mason, game.tick);
    if std::mem::replace(&mut *answered, question) == question {
        return;
    }
    *preview = default();
    let own = people.iter().find(|(entity, person, ..)| aiming.mason.map_or(person.index == 0, |it| it == *entity));
    let (Some(at), Some((entity, _, position, &keys, seen))) = (aiming.at, own) else { return };
    let bombs = ways.bombs();
    if aiming.mason.is_none() && ways.board.grid().is_open(at) {
        let is_known = |cell: &CellPos| game.level().settings.darkness.is_none() || seen.0.contains(cell);
        let walk = router.route(ways.course(&bombs), position.0, ways.works.gear(keys), at);
        preview.walk = walk.filter(|walk| walk.cells.iter().all(is_known));
    }
    let objection = site.permit(entity, at).err();
    let shut = [&bombs[..], &[at]].concat();
    let crossing = rivals.iter().filter(|rival| objection.is_none() && rival.4.cells().any(|cell| cell == at));
    for (agent, position, stride, &keys, path, memory) in crossing.take(MOST_DETOURS) {
        let (from, grid) = (stride.destination(position), memory.map_or(ways.board.grid(), |memory| &memory.grid));
        let to = path.cells().next_back().unwrap_or(from);
        let [before, after] = [&bombs, &shut]
            .map(|avoid| router.route(Course { grid, ..ways.course(avoid) }, from, ways.works.gear(keys), to));
        let extra = after.as_ref().zip(before).map(|(after, before)| after.ticks.saturating_sub(before.ticks));
        let cells = [from].into_iter().chain(after.into_iter().flat_map(|route| route.cells)).collect();
        preview.detours.push(Detour { look: agent.look, cells, extra });
    }
    preview.wall = (aiming.mason.is_some() || !preview.detours.is_empty()).then_some((at, objection));
}
