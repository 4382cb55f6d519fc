//! The campaign's page: its levels by chapter with their stars, beside a preview.

use bevy::prelude::*;

use super::{page_header, sidebar};
use crate::{
    app::{
        notice::Notice,
        requests::{OpenGame, ShowPreview},
        saves::progress::Progress,
        screens::{FrameSet, Menu, OpenMenu},
        ui::{
            art::sprite,
            buttons::OnPress,
            layout::Reflow,
            menu::{MenuFocus, MenuShape},
            text::describe_ticks,
            theme::Role,
            widgets::{BoxColours, boxed, centred, column, heading, icon, label, one_line, star_row},
        },
    },
    level::{
        Level, ReadMode,
        catalog::{self, CatalogEntry, LevelGroup},
    },
};

const COLUMNS: usize = 6;
/// How many levels can be left unwon, so that one hard level stops nobody.
const SKIPS: usize = 1;

pub fn plugin(app: &mut App) {
    app.insert_resource(Campaign(LevelGroup::of_pack(catalog::campaign()).entries));
    app.add_systems(OnEnter(Menu::Campaign), spawn_page);
    app.add_systems(Update, preview_focused_level.run_if(in_state(Menu::Campaign)).in_set(FrameSet::React));
    app.add_observer(play_level);
}

/// Plays the level with this index, if it is open.
#[derive(Event, Clone, Copy, Debug)]
pub struct PlayCampaignLevel(pub usize);

#[derive(Resource, Debug)]
pub struct Campaign(Vec<CatalogEntry>);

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
        let unwon = |entry: &CatalogEntry| progress.stars(&entry.id) == 0;
        !unwon(&self.0[index]) || self.0[..index].iter().filter(|entry| unwon(entry)).count() <= SKIPS
    }

    fn level(&self, index: usize) -> Result<Level> {
        Ok(Level::read(&self.0[index].origin, ReadMode::Game)?.0)
    }
}

#[derive(Component, Debug)]
struct CampaignCaption;

fn spawn_page(mut commands: Commands, campaign: Res<Campaign>, progress: Res<Progress>) {
    let (earned, most) = campaign.stars(&progress);
    let (entries, next) = (campaign.0.clone(), campaign.next(&progress));
    let tiles: Vec<_> =
        (0..entries.len()).map(|at| campaign.is_open(at, &progress).then(|| progress.stars(&entries[at].id))).collect();
    let levels = SpawnWith(move |page: &mut ChildSpawner| {
        for (index, (CatalogEntry { origin, .. }, earned)) in entries.iter().zip(tiles).enumerate() {
            if let Some(chapter) = origin.chapter().filter(|chapter| origin.file == chapter.first) {
                let across =
                    Node { grid_column: GridPlacement::span(COLUMNS as u16), margin: UiRect::top(px(8)), ..default() };
                page.spawn((one_line(chapter.name.to_uppercase(), 14.0, Role::Faint), across));
            }
            let height = Reflow::new(|layout, node| node.height = px(if layout.is_compact() { 50 } else { 66 }));
            let node = (boxed(centred(column(2.0)), 0.0, 0.0), height);
            let mut tile =
                page.spawn((OnPress::from(PlayCampaignLevel(index)), node, BoxColours(Role::Raised, Role::Raised)));
            match earned {
                Some(earned) => {
                    tile.insert(children![heading((index + 1).to_string(), 24.0, Role::Text), star_row(earned, 14.0)])
                }
                None => tile.insert(children![icon(sprite::PADLOCK, 32.0)]),
            };
        }
    });
    let top = page_header("Campaign", format!("★ {earned}/{most}"), OpenMenu(Menu::Home));
    let shape = MenuShape { columns: |_| COLUMNS, column_width: None };
    let levels = (shape, MenuFocus { index: next, columns: COLUMNS }, Children::spawn(levels));
    commands.spawn(sidebar(Menu::Campaign, children![top, levels], CampaignCaption));
}

fn preview_focused_level(
    focus: Single<&MenuFocus, Changed<MenuFocus>>,
    caption: Single<Entity, With<CampaignCaption>>,
    (campaign, progress): (Res<Campaign>, Res<Progress>),
    mut commands: Commands,
) -> Result {
    let level = campaign.level(focus.index)?;
    let best = progress
        .best
        .get(&campaign.0[focus.index].id)
        .map(|best| format!("Your best: {}", describe_ticks(&level, best.ticks)));
    let facts = [
        Some(if level.settings.turn_based { "Puzzle: turn by turn, with undo" } else { "Arcade: in real time" }.into()),
        level.settings.stars.map(|stars| format!("★★★ in {}", describe_ticks(&level, stars.three))),
        if campaign.is_open(focus.index, &progress) { best } else { Some("Win more levels to open it".into()) },
    ];
    commands.entity(*caption).despawn_children().insert(children![
        heading(format!("{}. {}", focus.index + 1, level.name()), 24.0, Role::Accent),
        label(level.settings.description.clone(), 16.0, Role::Text),
        label(facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "), 14.0, Role::Faint),
    ]);
    commands.trigger(ShowPreview::still(level, 1));
    Ok(())
}

fn play_level(
    play: On<PlayCampaignLevel>,
    (campaign, progress): (Res<Campaign>, Res<Progress>),
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) -> Result {
    if campaign.is_open(play.0, &progress) {
        commands.trigger(OpenGame::level(campaign.level(play.0)?, 1));
    } else {
        notice.tell("Win more levels to open this one");
    }
    Ok(())
}
