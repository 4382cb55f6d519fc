//! The lab: steps through searches, explains each step, and compares them.

mod bench;
mod compare;
mod explain;
mod lessons;
mod panes;
mod toolbars;

use bench::Bench;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use lessons::Course;
use panes::Hand;

use super::{
    Frame, Screen,
    art::Wardrobe,
    board::{Dressing, Easel},
    game,
    idle::Awake,
    lens::{Framing, Lens},
    show,
    theme::Palette,
    ui::{Command, Keymap, Notice, panels},
};
use crate::{
    level::{Level, LevelError, lesson::Lesson},
    sim::{self, Game, LastSearch},
};

const PLAYGROUND: &str = "
.............
.....#.......
.....#..~~...
.S...#..~~.G.
.....#..~~...
...###..~~...
.............
.............";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Lab), take_the_stage);
    app.add_systems(
        Update,
        ((play, go_back).in_set(Frame::Move), draw_board.in_set(Frame::Draw)).run_if(in_state(Screen::Lab)),
    );
    app.add_systems(EguiPrimaryContextPass, show_lab.after(panels::Styling).run_if(in_state(Screen::Lab)));
}

/// What the lab holds besides its bench.
#[derive(Resource, Debug)]
struct Lab {
    /// Where leaving goes, and the view to go back to.
    origin: (Screen, Lens),
    lessons: Vec<Result<Lesson, LevelError>>,
    course: Option<Course>,
    hand: Hand,
}

/// What the panels ask for that needs more than the lab's own state.
enum Request {
    Leave,
    Lesson(Box<Lesson>),
    Playground,
}

pub(super) fn open(world: &mut World, level: Option<&Level>) {
    let playground = Level::from_text("Playground.txt", PLAYGROUND).expect("the playground is a sound drawing");
    let level = level.unwrap_or(&playground);
    world.resource_mut::<Wardrobe>().fit(level);
    warn_of_fixtures(world, level);
    enter(world, Bench::of_level(level), None);
}

pub(super) fn open_lesson(world: &mut World, lesson: Lesson) {
    world.resource_mut::<Wardrobe>().fit(&lesson.level);
    let mut bench = Bench::of_level(&lesson.level);
    let course = Course::begin(lesson, &mut bench);
    enter(world, bench, Some(course));
}

/// Opens an agent's last search. The game waits behind the lab.
pub(super) fn open_search(world: &mut World, agent: &str, search: &LastSearch) {
    let game = world.resource::<Game>();
    let map = game::current_map(game, world.resource());
    let bench = Bench::new(
        &format!("{agent}'s last search"),
        map,
        game.level().legend(),
        [search.from, search.to],
        search.options,
    );
    warn_of_fixtures(world, &game.opening.level.clone());
    enter(world, bench, None);
}

fn enter(world: &mut World, mut bench: Bench, course: Option<Course>) {
    let lens = world.resource::<Lens>().clone();
    let origin = match **world.resource::<State<Screen>>() {
        Screen::Lab => {
            bench.notation = world.resource::<Bench>().notation;
            world.resource::<Lab>().origin.clone()
        }
        Screen::Blank => (Screen::Title, lens),
        screen => (screen, lens),
    };

    world.resource_mut::<Lens>().frame(bench.map.size(), Framing::Fit);
    world.insert_resource(Lab { origin, lessons: Lesson::all(), course, hand: Hand::new(&bench) });
    world.insert_resource(bench);
    show(world, Screen::Lab);
}

fn take_the_stage(world: &mut World) {
    world.insert_resource(Keymap::default());
    if world.resource::<Lab>().origin.0 != Screen::Game {
        sim::opening::clear(world);
    }
}

fn leave(world: &mut World) {
    let (screen, lens) = world.resource::<Lab>().origin.clone();
    if let Some(level) = world.get_resource::<Game>().map(|game| game.opening.level.clone()) {
        world.resource_mut::<Wardrobe>().fit(&level);
    }
    world.insert_resource(lens);
    show(world, screen);
}

fn go_back(mut asked: MessageReader<Command>, mut commands: Commands) {
    if asked.read().any(|command| *command == Command::Back) {
        commands.queue(leave);
    }
}

fn warn_of_fixtures(world: &mut World, level: &Level) {
    if !level.fixtures().is_empty() {
        world
            .resource_mut::<Notice>()
            .warn("The lab shows walls and mud alone. Here doors, bars, gates and portals are plain floor.");
    }
}

fn play(time: Res<Time>, mut bench: ResMut<Bench>, mut awake: ResMut<Awake>, mut owed: Local<f32>) {
    if bench.is_playing {
        awake.keep();
        // However fast the search went by, the path is worth a few seconds.
        let ending = (bench.last_time() - bench.search_time()) as f32 / 6.0;
        *owed += time.delta_secs()
            * if bench.time < bench.search_time() { bench.speed } else { bench.speed.min(ending.max(8.0)) };
        bench.time = (bench.time + *owed as usize).min(bench.last_time());
        bench.is_playing = bench.time < bench.last_time();
        *owed = owed.fract();
    }
}

/// Everything that the board's textures depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Drawn {
    revision: u64,
    time: usize,
    is_heat_map: bool,
}

fn draw_board(
    (bench, lens, palette, wardrobe): (Res<Bench>, Res<Lens>, Res<Palette>, Res<Wardrobe>),
    screen: Res<State<Screen>>,
    mut drawn: Local<Drawn>,
    mut easel: Easel,
) {
    let now = Drawn { revision: bench.revision, time: bench.time, is_heat_map: panes::is_heat_map(&lens) };
    let (before, is_fresh) =
        (std::mem::replace(&mut *drawn, now), screen.is_changed() || palette.is_changed() || wardrobe.is_changed());
    if is_fresh || before.revision != now.revision {
        easel.show(&bench.map, &wardrobe, Dressing::Diagram);
    }
    if is_fresh || before != now {
        for (pane, run) in bench.runs.iter().enumerate() {
            easel.tint(pane, bench.map.size(), panes::tints(&bench, run, &palette, now.is_heat_map));
        }
    }
}

fn show_lab(
    mut contexts: EguiContexts,
    (mut lab, mut bench, mut lens): (ResMut<Lab>, ResMut<Bench>, ResMut<Lens>),
    palette: Res<Palette>,
    mut commands: Commands,
) -> Result {
    let ui = &mut panels::root(&mut contexts)?;
    let (lab, bench, frame) = (&mut *lab, &mut *bench, panels::frame(ui));
    let mut request = egui::Panel::top("lab tools").frame(frame).show(ui, |ui| toolbars::top(ui, lab, bench)).inner;
    if panels::pressed(ui, egui::Key::T) {
        commands.write_message(Command::Theme);
    }
    let is_asking = lab.course.as_ref().is_some_and(Course::is_asking);
    egui::Panel::bottom("lab timeline")
        .frame(frame)
        .show(ui, |ui| ui.add_enabled_ui(!is_asking, |ui| toolbars::timeline(ui, bench)));
    let is_single = bench.runs.len() == 1;
    let side = |panel: egui::Panel, width: f32| {
        panel.frame(frame).resizable(false).exact_size(width * (lens.window.x / 1280.0).min(1.0))
    };
    if is_single || lab.course.is_some() {
        side(egui::Panel::left("lab guide"), 300.0).show(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| {
                if let Some(course) = &mut lab.course {
                    request = request.take().or(course.show(ui, bench, &lab.lessons, &palette));
                    ui.separator();
                }
                match is_single {
                    true => explain::pseudocode(ui, bench),
                    false => compare::table(ui, bench, &palette),
                }
                explain::legend(ui, &lens, &palette);
            });
        });
    }
    if is_single || lab.course.is_none() {
        side(egui::Panel::right("lab details"), 320.0).show(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| match is_single {
                true => explain::step(ui, bench, is_asking),
                false => compare::show(ui, bench, &lens, &palette),
            });
        });
    }
    panes::show(ui, lab, bench, &mut lens, &palette);
    match request {
        Some(Request::Leave) => commands.queue(leave),
        Some(Request::Lesson(lesson)) => commands.queue(|world: &mut World| open_lesson(world, *lesson)),
        Some(Request::Playground) => commands.queue(|world: &mut World| open(world, None)),
        None => {}
    }
    Ok(())
}
