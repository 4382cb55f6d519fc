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
            menu::{MenuFocus, MenuShape},
            text::describe_ticks,
            theme::Role,
            widgets::{BoxColours, boxed, centred, column, heading, icon, label, one_line, star_row},
        },
    },
    language::tr,
    level::{
        Level, ReadMode,
        catalog::{self, CatalogEntry, LevelGroup},
    },
};

/// Rows of six levels and rows of four both fill this many columns.
const COLUMNS: usize = 12;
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

    pub fn is_finished(&self, progress: &Progress) -> bool {
        self.0.last().is_some_and(|last| progress.stars(&last.id) > 0)
    }

    /// The medals earned, and all that there are.
    pub fn medals(&self, progress: &Progress) -> (usize, usize) {
        let medals: Vec<_> = (0..self.0.len()).filter_map(|index| self.has_medal(index, progress)).collect();
        (medals.iter().filter(|&&is_earned| is_earned).count(), medals.len())
    }

    /// It is `None` for a level that offers none.
    fn has_medal(&self, index: usize, progress: &Progress) -> Option<bool> {
        let times = self.level(index).ok()?.settings.stars.filter(|times| times.medal.is_some())?;
        Some(progress.best.get(&self.0[index].id).is_some_and(|best| times.earns_medal(best.ticks)))
    }

    pub fn level(&self, index: usize) -> Result<Level> {
        Ok(Level::read(&self.0[index].origin, ReadMode::Game)?.0)
    }
}

#[derive(Component, Debug)]
struct CampaignCaption;

fn spawn_page(mut commands: Commands, campaign: Res<Campaign>, progress: Res<Progress>) {
    let (earned, most) = campaign.stars(&progress);
    let shape = MenuShape { columns: |_| COLUMNS, column_width: None };
    let levels = commands.spawn((shape, MenuFocus { index: campaign.next(&progress), columns: COLUMNS })).id();

    let chapter_of = |index: usize| {
        let origin = &campaign.0[index].origin;
        Some(origin.pack.as_ref()?.shown_word(&origin.chapter()?.name).to_uppercase())
    };
    let indices: Vec<_> = (0..campaign.0.len()).collect();
    for chapter in indices.chunk_by(|&a, &b| chapter_of(a) == chapter_of(b)) {
        let across = Node { grid_column: GridPlacement::span(COLUMNS as u16), margin: UiRect::top(px(4)), ..default() };
        commands.spawn((
            ChildOf(levels),
            one_line(chapter_of(chapter[0]).unwrap_or_default(), 14.0, Role::Faint),
            across,
        ));
        let per_row = if chapter.len() % 6 == 0 { 6 } else { 4 };
        for &index in chapter {
            let node =
                Node { grid_column: GridPlacement::span((COLUMNS / per_row) as u16), height: px(52), ..column(0.0) };
            let button =
                (OnPress::from(PlayCampaignLevel(index)), boxed(centred(node), 0.0, 0.0), BoxColours::of_item(false));
            fill_tile(commands.spawn((ChildOf(levels), button)), index, &campaign, &progress);
        }
    }

    let header =
        commands.spawn(page_header(tr!("menus-campaign"), format!("★ {earned}/{most}"), OpenMenu(Menu::Play))).id();
    commands.spawn(sidebar(Menu::Campaign, Children::spawn(WithRelated::new([header, levels])), CampaignCaption));
}

fn fill_tile(mut tile: EntityCommands, index: usize, campaign: &Campaign, progress: &Progress) {
    if !campaign.is_open(index, progress) {
        tile.with_child(icon(sprite::PADLOCK, 32.0));
        return;
    }
    let stars = progress.stars(&campaign.0[index].id);
    tile.insert(children![heading((index + 1).to_string(), 24.0, Role::Text), star_row(stars, 14.0)]);
    if stars == 3 && campaign.has_medal(index, progress) == Some(true) {
        let corner = Node { position_type: PositionType::Absolute, top: px(0), right: px(0), ..default() };
        tile.with_child((corner, children![icon(sprite::MEDAL, 16.0)]));
    }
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
        .map(|best| tr!("menus-campaign-best", time = describe_ticks(&level, best.ticks)));
    let kind = if level.settings.turn_based { tr!("menus-campaign-puzzle") } else { tr!("menus-campaign-arcade") };
    let times = level.settings.stars;
    let facts = [
        Some(kind.into()),
        times.map(|times| tr!("menus-campaign-three-stars", time = describe_ticks(&level, times.three))),
        times.and_then(|times| times.medal).map(|medal| tr!("menus-campaign-medal", count = medal)),
        if campaign.is_open(focus.index, &progress) { best } else { Some(tr!("menus-campaign-locked").into()) },
    ];
    commands.entity(*caption).despawn_children().insert(children![
        heading(format!("{}. {}", focus.index + 1, level.shown_name()), 24.0, Role::Accent),
        label(level.shown_description().to_owned(), 16.0, Role::Text),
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
        notice.tell(tr!("menus-campaign-locked-notice"));
    }
    Ok(())
}
