//! The campaign's page: its levels by chapter with their stars, beside a preview.

use bevy::prelude::*;

use super::sidebar;
use crate::{
    app::{
        Frame, Menu, Screen,
        art::sprite,
        game::{Session, duration},
        saves::Progress,
        theme::Role,
        ui::{
            Command, Notice,
            menu::{Focus, grid},
            widgets::{Paint, boxed, centred, column, heading, icon, label, one_line, row, stars},
        },
    },
    level::{
        Level, Reading,
        catalog::{self, Entry, Shelf},
    },
};

const COLUMNS: usize = 6;
/// How many levels can be left unwon, so that one hard level stops nobody.
const SKIPS: usize = 1;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Campaign(Shelf::of_pack(catalog::campaign()).entries));
    app.add_systems(OnEnter(Menu::Campaign), spawn_page);
    let systems = (preview.run_if(in_state(Menu::Campaign)), obey.run_if(in_state(Screen::Title)));
    app.add_systems(Update, systems.chain().in_set(Frame::React));
}

#[derive(Resource, Debug)]
pub(super) struct Campaign(Vec<Entry>);

impl Campaign {
    /// The stars earned, and all that there are.
    pub fn stars(&self, progress: &Progress) -> (usize, usize) {
        (self.0.iter().map(|entry| usize::from(progress.stars(&entry.id))).sum(), 3 * self.0.len())
    }

    /// The first level that is not won, or else the first with the fewest stars.
    pub fn next(&self, progress: &Progress) -> usize {
        (0..self.0.len()).min_by_key(|&index| progress.stars(&self.0[index].id)).unwrap_or(0)
    }

    fn is_open(&self, index: usize, progress: &Progress) -> bool {
        let unwon = |entry: &Entry| progress.stars(&entry.id) == 0;
        !unwon(&self.0[index]) || self.0[..index].iter().filter(|entry| unwon(entry)).count() <= SKIPS
    }

    fn level(&self, index: usize) -> Result<Level> {
        Ok(Level::read(&self.0[index].home, Reading::Game)?.0)
    }
}

#[derive(Component, Debug)]
struct Caption;

fn spawn_page(mut commands: Commands, campaign: Res<Campaign>, progress: Res<Progress>) {
    let (earned, most) = campaign.stars(&progress);
    let (entries, next) = (campaign.0.clone(), campaign.next(&progress));
    let tiles: Vec<_> =
        (0..entries.len()).map(|at| campaign.is_open(at, &progress).then(|| progress.stars(&entries[at].id))).collect();
    let levels = SpawnWith(move |page: &mut ChildSpawner| {
        for (index, (Entry { home, .. }, earned)) in entries.iter().zip(tiles).enumerate() {
            if let Some(chapter) = home.chapter().filter(|chapter| home.file == chapter.first) {
                let across =
                    Node { grid_column: GridPlacement::span(COLUMNS as u16), margin: UiRect::top(px(8)), ..default() };
                page.spawn((one_line(chapter.name.to_uppercase(), 14.0, Role::Faint), across));
            }
            let node = Node { height: px(66), ..boxed(centred(column(2.0)), 0.0, 0.0) };
            let mut tile = page.spawn((Button, Command::Pick(index), node, Paint(Role::Raised, Role::Raised)));
            match earned {
                Some(earned) => {
                    tile.insert(children![heading((index + 1).to_string(), 24.0, Role::Text), stars(earned, 16.0)])
                }
                None => tile.insert(children![icon(sprite::PADLOCK, 32.0)]),
            };
        }
    });
    let top = (
        Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) },
        children![heading("Campaign", 36.0, Role::Accent), heading(format!("★ {earned}/{most}"), 24.0, Role::Text)],
    );
    let back = (
        Button,
        Command::Menu,
        Node { margin: UiRect::top(px(6)), ..default() },
        children![label("◀ Back  ·  Esc", 16.0, Role::Faint)],
    );
    let levels = (Focus { at: next, columns: COLUMNS }, grid(COLUMNS), Children::spawn(levels));
    commands.spawn(sidebar(Menu::Campaign, children![top, levels, back], Caption));
}

fn preview(
    focus: Single<&Focus, Changed<Focus>>,
    caption: Single<Entity, With<Caption>>,
    (campaign, progress): (Res<Campaign>, Res<Progress>),
    mut commands: Commands,
) -> Result {
    let level = campaign.level(focus.at)?;
    let best =
        progress.best.get(&campaign.0[focus.at].id).map(|best| format!("Your best: {}", duration(&level, best.ticks)));
    let facts = [
        Some(if level.settings.turn_based { "Puzzle: turn by turn, with undo" } else { "Arcade: in real time" }.into()),
        level.settings.stars.map(|stars| format!("★★★ in {}", duration(&level, stars.three))),
        if campaign.is_open(focus.at, &progress) { best } else { Some("Win more levels to open it".into()) },
    ];
    commands.entity(*caption).despawn_children().insert(children![
        heading(format!("{}. {}", focus.at + 1, level.name()), 24.0, Role::Accent),
        label(level.settings.description.clone(), 16.0, Role::Text),
        label(facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "), 14.0, Role::Faint),
    ]);
    commands.queue(|world: &mut World| _ = Session::still(level, 1).start(world));
    Ok(())
}

fn obey(
    mut asked: MessageReader<Command>,
    (campaign, progress): (Res<Campaign>, Res<Progress>),
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) -> Result {
    for &command in asked.read() {
        let index = match command {
            Command::Continue => campaign.next(&progress),
            Command::Pick(index) => index,
            _ => continue,
        };
        if campaign.is_open(index, &progress) {
            let session = Session::solo(campaign.level(index)?);
            commands.queue(|world: &mut World| session.open(world));
        } else {
            notice.tell("Win more levels to open this one");
        }
    }
    Ok(())
}
