//! What each of the title screen's four pages offers.

use bevy::prelude::*;

use super::{
    browser::{BrowserList, OpenBrowser},
    campaign::Campaign,
    modes::StartDuel,
};
use crate::{
    app::{
        platform::local_time,
        requests::{GameMode, OpenDaily, OpenEditor, OpenGame, OpenLab},
        saves::progress::Progress,
        screens::{Menu, OpenMenu},
        ui::buttons::OnPress,
    },
    host::random_seed,
    level::{Level, catalog, lesson::Lesson, modes::endless::EndlessRun},
};

pub struct TitleItem {
    pub text: &'static str,
    /// What it is, or how far the player has got in it.
    pub note: String,
    pub key: Option<KeyCode>,
    pub on_press: OnPress,
}

fn item(
    text: &'static str,
    note: impl Into<String>,
    key: impl Into<Option<KeyCode>>,
    on_press: impl Into<OnPress>,
) -> TitleItem {
    TitleItem { text, note: note.into(), key: key.into(), on_press: on_press.into() }
}

pub fn items_of(page: Menu, campaign: &Campaign, progress: &Progress) -> Vec<TitleItem> {
    let watch = |name| OnPress::new(move |commands| commands.trigger(OpenGame::level(Level::builtin(name), 0)));
    match page {
        Menu::Play => ways_to_play(campaign, progress),
        Menu::Watch => vec![
            item("A hunt", "change the maze under it", KeyCode::KeyW, watch(catalog::DEFAULT_WATCH_LEVEL)),
            item("The swarm", "ten thousand agents", KeyCode::KeyX, watch("swarm")),
            item("The champion", "a duel with bombs", None, StartDuel::WatchChampion),
            item("Replays", "your finished games", KeyCode::KeyR, OpenBrowser(BrowserList::Replays)),
        ],
        Menu::Learn => vec![
            item("Lessons", "A* from the beginning", None, OnPress::new(open_first_lesson)),
            item("Lab", "step through any search", KeyCode::KeyL, OpenLab::Playground),
        ],
        Menu::Make => vec![
            item("Editor", "start on an empty board", KeyCode::KeyE, OpenEditor::default()),
            item("Levels", "edit or share any of them", None, OpenBrowser(BrowserList::Levels)),
        ],
        _ => Vec::new(),
    }
}

fn ways_to_play(campaign: &Campaign, progress: &Progress) -> Vec<TitleItem> {
    let ((stars, most_stars), today) = (campaign.stars(progress), local_time().date());
    let daily_note = match (progress.daily_streak(today), progress.stars(&GameMode::daily_id(today))) {
        (0, _) => "a new one each day".into(),
        (streak, 0) => format!("streak {streak}"),
        (streak, _) => format!("✓ streak {streak}"),
    };
    let endless_note =
        if progress.endless > 0 { format!("best {}", progress.endless) } else { "ever harder races".into() };
    let daily = OnPress::new(|commands| commands.trigger(OpenDaily(local_time().date())));
    let endless = OnPress::new(|commands| commands.trigger(OpenGame::endless(EndlessRun::new(random_seed()))));

    let mut items = vec![
        item("Campaign", format!("★ {stars}/{most_stars}"), KeyCode::KeyC, OpenMenu(Menu::Campaign)),
        item("Daily puzzle", daily_note, KeyCode::KeyY, daily),
        item("Endless", endless_note, KeyCode::KeyN, endless),
        item("Custom game", "for one or two", KeyCode::KeyG, OpenMenu(Menu::Custom)),
        item("Dungeon", "a duel with bombs", KeyCode::KeyD, OpenMenu(Menu::Dungeon)),
        item("Levels", "built in, and your own", KeyCode::KeyV, OpenBrowser(BrowserList::Levels)),
    ];
    if campaign.is_finished(progress) {
        items.push(item("The ending", "see it again", None, OpenMenu(Menu::Ending)));
    }
    items
}

fn open_first_lesson(commands: &mut Commands) {
    if let Some(lesson) = Lesson::all().into_iter().flatten().next() {
        commands.trigger(OpenLab::Lesson(lesson.into()));
    }
}
