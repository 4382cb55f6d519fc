//! The pages that set up a custom game and a game in the dungeon.

use bevy::prelude::*;

use super::{page_header, setting_rows::Setting, sidebar};
use crate::{
    app::{
        requests::{OpenGame, Share, ShowPreview},
        saves::preferences::Preferences,
        screens::{FrameSet, Menu, OpenMenu},
        ui::{
            menu::{MenuShape, dialog, menu_item, noted_menu_item},
            theme::Role,
            widgets::{heading, label, set_text},
        },
    },
    host::{Match, random_seed},
    language::tr,
    level::{
        link::LinkSetup,
        modes::{self, CustomGame, Difficulty},
    },
    sim::Game,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Custom), spawn_custom).add_systems(OnEnter(Menu::Dungeon), spawn_dungeon);
    app.add_systems(Update, preview_custom_game.run_if(in_state(Menu::Custom)).in_set(FrameSet::React));
    app.add_observer(start_custom_game).add_observer(share_custom_game).add_observer(start_duel);
}

#[derive(Event, Clone, Copy, Debug)]
struct StartCustomGame;

#[derive(Event, Clone, Copy, Debug)]
struct ShareCustomGame;

#[derive(Event, Clone, Copy, Debug)]
pub enum StartDuel {
    Against(Difficulty),
    WatchChampion,
}

/// The words under the preview, and the game that they describe.
#[derive(Component, Debug, Default)]
struct CustomGameCaption(Option<CustomGame>);

fn spawn_custom(mut commands: Commands) {
    let settings = [
        Setting::Difficulty.row(tr!("menus-custom-difficulty")),
        Setting::Players.row(tr!("menus-custom-players")),
        Setting::Rivals.row(tr!("menus-custom-rivals")),
        Setting::Size.row(tr!("menus-custom-size")),
        Setting::Generator.row(tr!("menus-custom-maze")),
        Setting::Loops.row(tr!("menus-custom-loops")),
    ];
    let rows = (
        Spawn(menu_item(tr!("menus-start"), "Enter", StartCustomGame.into())),
        SpawnIter(settings.into_iter()),
        Spawn(menu_item(tr!("menus-custom-share"), "", ShareCustomGame.into())),
    );
    let rows = (MenuShape { columns: |_| 1, column_width: None }, Children::spawn(rows));
    let caption = children![
        heading(tr!("menus-custom-heading"), 24.0, Role::Accent),
        (CustomGameCaption::default(), label("", 16.0, Role::Text))
    ];
    commands.spawn(sidebar(
        Menu::Custom,
        children![page_header(tr!("menus-custom"), String::new(), OpenMenu(Menu::Play)), rows],
        caption,
    ));
}

fn preview_custom_game(
    preferences: Res<Preferences>,
    summary: Single<(&mut CustomGameCaption, &mut Text)>,
    mut commands: Commands,
) {
    let ((mut shown, mut text), custom) = (summary.into_inner(), preferences.custom);
    if shown.0.replace(custom) == Some(custom) {
        return;
    }
    let level = custom.level();
    let rivals = match custom.difficulty {
        Difficulty::Easy => tr!("menus-custom-easy-rivals"),
        Difficulty::Normal => tr!("menus-custom-normal-rivals"),
        Difficulty::Hard => tr!("menus-custom-hard-rivals"),
    };
    let (goal, walls) = (level.settings.goal.score.unwrap_or(0), level.settings.walls.map_or(0, |walls| walls.count));
    let rules = tr!("menus-custom-rules", goal = goal, walls = walls);
    set_text(&mut text, &format!("{rules} {rivals}"));
    commands.trigger(ShowPreview::still(level, custom.players));
}

fn spawn_dungeon(mut commands: Commands) {
    let items = [
        (tr!("menus-novice"), tr!("menus-novice-note"), StartDuel::Against(Difficulty::Easy).into()),
        (tr!("menus-adept"), tr!("menus-adept-note"), StartDuel::Against(Difficulty::Normal).into()),
        (tr!("menus-champion"), tr!("menus-champion-note"), StartDuel::Against(Difficulty::Hard).into()),
        (tr!("menus-watch-champion"), tr!("menus-watch-champion-note"), StartDuel::WatchChampion.into()),
        (tr!("menus-back"), "", OpenMenu(Menu::Play).into()),
    ];
    commands.spawn(dialog(
        Menu::Dungeon,
        children![
            heading(tr!("menus-dungeon-heading"), 48.0, Role::Accent),
            label(tr!("menus-dungeon-rules"), 16.0, Role::Faint),
            (
                MenuShape { columns: |_| 1, column_width: Some(430.0) },
                Children::spawn(SpawnIter(
                    items.into_iter().map(|(text, note, on_press)| noted_menu_item(text, note, "", on_press))
                ))
            ),
        ],
    ));
}

/// It takes the preview's seed, and so is played on the very maze that is on show.
fn start_custom_game(
    _: On<StartCustomGame>,
    preferences: Res<Preferences>,
    preview: Option<Res<Game>>,
    mut commands: Commands,
) {
    let seed = preview.map_or_else(random_seed, |game| game.config.seed);
    commands.trigger(OpenGame::live(Match::new(preferences.custom.level(), seed, preferences.custom.players)));
}

fn share_custom_game(
    _: On<ShareCustomGame>,
    preferences: Res<Preferences>,
    preview: Option<Res<Game>>,
    mut commands: Commands,
) {
    let (seed, players) = (preview.map(|game| game.config.seed), Some(preferences.custom.players));
    commands.trigger(Share { level: preferences.custom.level(), setup: LinkSetup { seed, players, ..default() } });
}

fn start_duel(duel: On<StartDuel>, mut commands: Commands) {
    let game = match *duel {
        StartDuel::Against(difficulty) => Match::new(modes::duel(difficulty), random_seed(), 1),
        StartDuel::WatchChampion => {
            let mut level = modes::duel(Difficulty::Hard);
            level.settings.agents.extend(modes::duel(Difficulty::Normal).settings.agents);
            Match::new(level, random_seed(), 0)
        }
    };
    commands.trigger(OpenGame::live(game));
}
