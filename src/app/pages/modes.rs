//! The pages that set up a custom game and a game in the dungeon.

use bevy::prelude::*;

use super::{Dial, sidebar};
use crate::{
    app::{
        Frame, Menu, Screen,
        game::Session,
        saves::Preferences,
        theme::Role,
        ui::{
            Command,
            menu::{Focus, dialog, grid, menu, menu_item},
            widgets::{heading, label, set_text},
        },
    },
    host::{Match, Staging, random_seed},
    level::modes::{self, Custom, Difficulty},
    sim::Game,
};

const DIALS: [(&str, Dial); 6] = [
    ("Difficulty", Dial::Difficulty),
    ("Players", Dial::People),
    ("Rivals", Dial::Rivals),
    ("Size", Dial::Size),
    ("Maze", Dial::Generator),
    ("Loops", Dial::Loops),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Custom), spawn_custom).add_systems(OnEnter(Menu::Dungeon), spawn_dungeon);
    let systems = (preview.run_if(in_state(Menu::Custom)), obey.run_if(in_state(Screen::Title)));
    app.add_systems(Update, systems.chain().in_set(Frame::React));
}

/// The words under the preview, and the game that they describe.
#[derive(Component, Debug, Default)]
struct Summary(Option<Custom>);

fn spawn_custom(mut commands: Commands) {
    let rows = (
        Spawn(menu_item("Start", "Enter", Command::Custom)),
        SpawnIter(DIALS.into_iter().map(|(name, dial)| dial.row(name))),
        Spawn(menu_item("Back", "Esc", Command::Menu)),
    );
    let rows = (Focus { at: 0, columns: 1 }, grid(1), Children::spawn(rows));
    let caption = children![
        heading("A race to the hoard", 24.0, Role::Accent),
        (Summary::default(), label("", 16.0, Role::Text))
    ];
    commands.spawn(sidebar(Menu::Custom, children![heading("Custom game", 36.0, Role::Accent), rows], caption));
}

fn preview(preferences: Res<Preferences>, summary: Single<(&mut Summary, &mut Text)>, mut commands: Commands) {
    let ((mut shown, mut text), custom) = (summary.into_inner(), preferences.custom);
    if shown.0.replace(custom) == Some(custom) {
        return;
    }
    let level = custom.level();
    let rivals = match custom.difficulty {
        Difficulty::Easy => "Rivals walk at half your speed and are slow to set off.",
        Difficulty::Normal => "Rivals are a little slower than you.",
        Difficulty::Hard => "Rivals are as quick as you, and hardly wait.",
    };
    let (goal, walls) = (level.settings.goal.score.unwrap_or(0), level.settings.walls.map_or(0, |walls| walls.count));
    set_text(&mut text, &format!("First to {goal} points, with {walls} walls to put in their way. {rivals}"));
    commands.queue(move |world: &mut World| _ = Session::still(level, custom.people).start(world));
}

fn spawn_dungeon(mut commands: Commands) {
    let items = [
        ("Novice", "slow, and leaves you alone", Command::Duel(Some(Difficulty::Easy))),
        ("Adept", "mines well and dodges", Command::Duel(Some(Difficulty::Normal))),
        ("Champion", "will wall you in", Command::Duel(Some(Difficulty::Hard))),
        ("Watch the champion", "with its plan drawn", Command::Duel(None)),
        ("Back", "Esc", Command::Menu),
    ];
    commands.spawn(dialog(
        Menu::Dungeon,
        children![
            heading("The Dungeon", 48.0, Role::Accent),
            label("Bomb crates and ore for points, and keep out of the blasts.", 16.0, Role::Faint),
            menu(1, items.map(|(text, note, command)| menu_item(text, note, command)).into()),
        ],
    ));
}

fn obey(
    mut asked: MessageReader<Command>,
    preferences: Res<Preferences>,
    game: Option<Res<Game>>,
    mut commands: Commands,
) {
    for &command in asked.read() {
        let game = match command {
            // The very maze of the preview.
            Command::Custom => {
                let seed = game.as_ref().map_or_else(random_seed, |game| game.opening.seed);
                Match::new(preferences.custom.level(), seed, preferences.custom.people)
            }
            Command::Duel(Some(difficulty)) => Match::new(modes::duel(difficulty), random_seed(), 1),
            Command::Duel(None) => {
                let mut level = modes::duel(Difficulty::Hard);
                level.settings.agents.extend(modes::duel(Difficulty::Normal).settings.agents);
                Match::new(level, random_seed(), 0)
            }
            _ => continue,
        };
        commands.queue(|world: &mut World| Session::live(game, Staging::default()).open(world));
    }
}
