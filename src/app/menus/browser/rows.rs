//! The browser's rows. A row reads its file only when it first scrolls into view.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use image::{Rgba, RgbaImage, imageops};
use jiff::civil::Date;

use crate::{
    app::{
        platform::Download,
        ui::{
            art,
            text::{count_ticks, minutes_and_seconds, shorten},
        },
    },
    files::{self, Folder},
    grid::{CellPos, Dir, Edge},
    language::tr,
    level::{
        self, Level, ReadMode,
        catalog::{self, CatalogEntry, LevelGroup},
        modes,
        origin::LevelOrigin,
        tiles::Piece,
    },
    replay::{Replay, is_replay_file},
    sim::Setup,
    storage::STORAGE,
};

/// The longest side of a thumbnail, in pixels.
const THUMBNAIL: u32 = 152;

#[derive(Clone, Debug)]
pub enum RowContent {
    Level(Box<Level>),
    Replay(Replay),
    Broken(String),
}

#[derive(Debug, Default)]
pub struct BrowserRow {
    pub group: String,
    pub source: LevelOrigin,
    pub name: String,
    pub facts: String,
    pub content: Option<RowContent>,
    /// The first thing that reading it had to say, such as how a maze from elsewhere was understood.
    pub warning: Option<String>,
    pub takes_legend: bool,
    pub thumbnail: Option<(Handle<Image>, Vec2)>,
}

pub fn levels(dropped: &[PathBuf]) -> Vec<BrowserRow> {
    let lone_file = |path: &Path| LevelGroup {
        title: tr!("menus-browser-opened-files").into(),
        entries: vec![CatalogEntry { id: files::stem(path), origin: LevelOrigin::of_file(path) }],
        error: None,
    };
    let dropped = dropped.iter().filter(|path| !is_replay_file(path));
    let dropped = dropped.map(|path| LevelGroup::at(path).unwrap_or_else(|| lone_file(path)));
    let rows = dropped.chain(catalog::level_groups()).flat_map(|LevelGroup { title, entries, error }| {
        let broken = error.map(|error| BrowserRow {
            name: title.clone(),
            facts: tr!("menus-browser-unreadable").into(),
            content: Some(RowContent::Broken(error.brief())),
            ..default()
        });
        let sound =
            entries.into_iter().map(|CatalogEntry { id, origin }| BrowserRow { name: id, source: origin, ..default() });
        sound.chain(broken).map(move |row| BrowserRow { group: title.clone(), ..row })
    });
    rows.collect()
}

pub fn replays(folder: &Path, dropped: &[PathBuf]) -> Vec<BrowserRow> {
    let (newest, opened) = (tr!("menus-browser-newest-first"), tr!("menus-browser-opened-files"));
    let kept = Folder::Stored(folder.into()).list().into_iter().rev().map(|name| (newest, folder.join(name)));
    let all = dropped.iter().map(|path| (opened, path.clone())).chain(kept).filter(|(_, path)| is_replay_file(path));
    all.map(|(group, path)| BrowserRow {
        group: group.into(),
        name: files::stem(&path),
        source: LevelOrigin { file: path, ..default() },
        ..default()
    })
    .collect()
}

impl BrowserRow {
    /// The file as it is kept.
    pub fn download(&self) -> Option<Download> {
        let bytes = match self.source.folder {
            Some(_) => self.source.bytes().ok()?.into_owned(),
            None => STORAGE.read(&self.source.file).ok()?,
        };
        Some(Download { name: self.source.file.file_name()?.to_string_lossy().into_owned(), bytes })
    }

    pub fn load(&mut self, images: &mut Assets<Image>) {
        if self.content.is_some() {
            return;
        }
        let read = match is_replay_file(&self.source.file) {
            true => Replay::load(&self.source.file).map(RowContent::Replay),
            false => Level::read(&self.source, ReadMode::Game).map(|(level, faults)| {
                self.warning =
                    faults.first().map(|fault| tr!("menus-browser-warning", warning = shorten(&fault.message, 240)));
                RowContent::Level(level.into())
            }),
        };
        self.takes_legend = self.source.folder.is_some() && level::symbols(&self.source).is_some();
        let level = match self.content.insert(read.unwrap_or_else(|error| RowContent::Broken(error.brief()))) {
            RowContent::Level(level) => {
                let kind = if level.settings.dungeon.is_some() {
                    tr!("menus-browser-bombs")
                } else if level.map.is_none() {
                    tr!("menus-browser-generated")
                } else {
                    tr!("menus-browser-drawn")
                };
                self.facts = format!("{} × {}  ·  {kind}", level.size().width(), level.size().height());
                &**level
            }
            RowContent::Replay(replay) => {
                self.facts = replay_facts(replay, &self.source.file);
                &replay.config.level
            }
            RowContent::Broken(_) if self.takes_legend => return self.facts = tr!("menus-browser-needs-legend").into(),
            RowContent::Broken(_) => return self.facts = tr!("menus-browser-unreadable").into(),
        };
        self.name = modes::shown_name(level);
        // Without what is scattered on it, an arena is an empty box.
        let scattered = level.settings.scatter.and_then(|_| Setup::new(level.clone(), 0).config(&default()).ok());
        let picture = thumbnail(&sample(scattered.as_ref().map_or(level, |config| &config.level)));
        self.thumbnail =
            Some((images.add(art::to_image(picture.clone())), UVec2::from(picture.dimensions()).as_vec2()));
    }
}

/// The date, the result, and the turns or the time.
fn replay_facts(replay: &Replay, file: &Path) -> String {
    let (config, level) = (&replay.config, &replay.config.level);
    // The window names a replay by when it was played.
    let date = files::stem(file).get(..10).and_then(|start| start.parse::<Date>().ok());
    let result = match replay.outcome.as_ref().filter(|end| end.is_over).map(|end| end.winner) {
        None => tr!("menus-browser-unfinished").into(),
        Some(None) => tr!("menus-browser-draw").into(),
        Some(Some(seat)) => match config.seats.get(seat as usize) {
            Some(winner) if config.player_count() == 1 => {
                if winner.is_player() { tr!("menus-browser-won") } else { tr!("menus-browser-lost") }.into()
            }
            _ => tr!("menus-browser-winner", name = shorten(&config.shown_name(seat), 10)),
        },
    };
    let length = match config.is_turn_based() {
        true => count_ticks(level, replay.ticks()),
        false => minutes_and_seconds(replay.ticks() / level.settings.pace),
    };
    date.map(|date| date.to_string()).into_iter().chain([result, length]).collect::<Vec<_>>().join("  ·  ")
}

/// A huge maze is slow to generate and shrinks to a blur, so a small one of its kind stands for it.
fn sample(level: &Level) -> Cow<'_, Level> {
    let mut level = Cow::Borrowed(level);
    if level.map.is_none()
        && level.size().longest_side() > THUMBNAIL
        && let Some(generator) = &mut level.to_mut().settings.generator
    {
        generator.size = "50x38".into();
    }
    level
}

fn thumbnail(level: &Level) -> RgbaImage {
    const WALL: [u8; 3] = [0xb9, 0xb0, 0xb4];

    let (map, legend) = (level.map(), level.legend());
    let scale = (THUMBNAIL / map.size().longest_side()).max(if map.has_walls() { 2 } else { 1 });
    let picture = RgbaImage::from_fn(map.size().width() as u32 * scale, map.size().height() as u32 * scale, |x, y| {
        let pos = CellPos::new((x / scale) as i32, (y / scale) as i32);
        let walled = |pixel: u32, side| pixel % scale < scale.div_ceil(3) && map.wall(Edge::new(pos, side));
        let tile = legend.tile(map.get(pos));
        let [r, g, b] = match tile.piece {
            _ if walled(x, Dir::Left) || walled(y, Dir::Up) => WALL,
            Some(Piece::Block) => WALL,
            Some(Piece::Soft | Piece::Ore) => [0xb0, 0x78, 0x3c],
            Some(Piece::Treasure(_) | Piece::Ammo) => [0xff, 0xd2, 0x4a],
            Some(Piece::Agent) => [0xff, 0x5d, 0x5d],
            Some(Piece::Player) => [0x5e, 0xe0, 0xd0],
            Some(Piece::Fixture(_)) => [0xb9, 0x9b, 0xff],
            None if tile.cost > 1 => [0x79, 0x4d, 0x2a],
            None => [0x34, 0x36, 0x4c],
        };
        Rgba([r, g, b, 255])
    });
    let shrink = |side: u32| (side * THUMBNAIL / picture.width().max(picture.height()).max(THUMBNAIL)).max(1);
    imageops::thumbnail(&picture, shrink(picture.width()), shrink(picture.height()))
}
