//! Links: an address whose fragment holds a level, so that sharing needs no server.
//!
//! The fragment is `v1=`, and then JSON, compressed by zlib and written in URL-safe Base64.

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD},
};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use serde::{Deserialize, Serialize};

use super::{Level, catalog, lesson::SearchSettings, origin::LevelOrigin, save, translations::built_in};
use crate::{
    files::{self, Folder},
    grid::CellPos,
    language::tr,
};

const VERSION: u32 = 1;

/// Browsers refuse an address of about twice this length.
const MAX_LENGTH: usize = 1_000_000;
/// Room for the largest board that a game can have, drawn with thin walls.
const MAX_UNPACKED_BYTES: usize = 40 << 20;
/// Some chat and mail programs cut an address that is longer.
pub(crate) const SAFE_LENGTH: usize = 2000;

/// What messages call the level in a link.
pub(super) const FILE_NAME: &str = "shared-level.toml";

/// Where `scripts/web serve` serves the page.
const LOCAL_PAGE: &str = "http://localhost:8080/";

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    CutShort,
    Newer(u32),
    TooLarge,
    TooLong,
    Malformed(String),
    Empty,
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message: String = match self {
            Self::CutShort => tr!("levels-link-cut-short").into(),
            Self::Newer(version) => tr!("levels-link-newer", version = *version),
            Self::TooLarge => tr!("levels-link-too-large", megabytes = MAX_UNPACKED_BYTES >> 20),
            Self::TooLong => tr!("levels-link-too-long", length = MAX_LENGTH),
            Self::Malformed(why) => tr!("levels-link-malformed", why = why.as_str()),
            Self::Empty => tr!("levels-link-empty", version = VERSION),
        };
        f.write_str(&message)
    }
}

impl std::error::Error for LinkError {}

/// What a link says besides its level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LinkSetup {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// With 0 it is a game to watch. By default one person plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<u8>,
    /// The moves of a win to watch and to beat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lab: Option<LabSetup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LabSetup {
    pub from: CellPos,
    pub to: CellPos,
    /// The keys held and the state of the bars at the start, as a `WalkerState`'s index.
    #[serde(default)]
    pub state: u8,
    pub searches: Vec<SearchSettings>,
    pub step: u32,
}

#[derive(Debug, Serialize, Deserialize)]
struct Contents {
    /// The level in the native format.
    level: String,
    /// The built-in level whose art it uses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    art: Option<String>,
    /// Its tiles' pictures by name, in Base64.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pictures: BTreeMap<PathBuf, String>,
    /// The built-in translations that were left out of `level`, to keep the link short.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    translations: built_in::Sources,
    #[serde(flatten)]
    setup: LinkSetup,
}

/// A link that has been unpacked.
#[derive(Debug)]
pub(crate) struct Link {
    pub level_text: String,
    pub setup: LinkSetup,
}

/// The page that links lead to. A published build is given its address, and the environment can name another.
pub(crate) fn default_page() -> String {
    let built_in = option_env!("STARHOARD_PAGE").filter(|page| !page.is_empty()).unwrap_or(LOCAL_PAGE);
    std::env::var("STARHOARD_PAGE").unwrap_or_else(|_| built_in.into())
}

pub(crate) fn address(page: &str, fragment: &str) -> String {
    format!("{}#{fragment}", page.split('#').next().unwrap_or_default())
}

/// The fragment that holds a level.
pub(crate) fn pack(level: &Level, setup: LinkSetup) -> Result<String, LinkError> {
    let is_built_in = matches!(level.origin.folder, Some(Folder::Embedded(_)));
    let art = level.origin.pack_id().filter(|_| is_built_in);
    let own_pictures = level.settings.tiles.values().filter_map(|tile| tile.sprite_file()).filter(|_| art.is_none());
    let read_picture = |name: &str| {
        let png = level.origin.folder.as_ref()?.read(name.as_ref()).ok()?;
        Some((name.into(), BASE64_STANDARD.encode(png)))
    };
    let pictures = own_pictures.filter_map(read_picture).collect();

    let (carried, translations) = built_in::leave_out(level);
    let contents = Contents { level: save::to_toml(&carried, ""), art, pictures, translations, setup };
    let json = serde_json::to_vec(&contents).expect("a link is plain data");
    let fragment = compress(&json);
    if json.len() > MAX_UNPACKED_BYTES || fragment.len() > MAX_LENGTH { Err(LinkError::TooLong) } else { Ok(fragment) }
}

fn compress(json: &[u8]) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(json).and_then(|()| encoder.finish()).expect("writing to memory cannot fail");
    format!("v{VERSION}={}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// What an address asks for.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Fragment<'a> {
    Packed { version: u32, data: &'a str },
    Play(&'a str),
    Watch(&'a str),
    Lab(&'a str),
    Lesson(&'a str),
    Daily(&'a str),
}

impl<'a> Fragment<'a> {
    /// Takes a whole address, or only what follows its `#`. With `None` the text is no link at all.
    pub fn of(text: &'a str) -> Option<Result<Self, LinkError>> {
        let text = text.trim().trim_matches(['<', '>', '"']);
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
        let is_address = text.starts_with('#') || text.contains("://");
        let (key, value) = fragment.split_once('=').unwrap_or((fragment, ""));
        let version = key.strip_prefix('v').and_then(|number| number.parse().ok());
        Some(Ok(match (key, version) {
            (_, Some(version)) if is_address || !value.is_empty() => Self::Packed { version, data: value },
            _ if !is_address => return None,
            ("level", _) => Self::Play(value),
            ("watch", _) => Self::Watch(value),
            ("lab", _) => Self::Lab(value),
            ("lesson", _) => Self::Lesson(value),
            ("daily", _) => Self::Daily(value),
            ("v", _) => return Some(Err(LinkError::CutShort)),
            _ => return Some(Err(LinkError::Empty)),
        }))
    }
}

/// Unpacks a link, as the place that its level is read from.
pub(crate) fn unpack(version: u32, data: &str) -> Result<LevelOrigin, LinkError> {
    if version > VERSION {
        return Err(LinkError::Newer(version));
    }
    let Contents { level, art, pictures, translations, setup } =
        serde_json::from_slice(&decompress(data)?).map_err(|error| LinkError::Malformed(error.to_string()))?;

    // The editor copies pictures to where it saves, so their names must not lead anywhere else.
    let pictures = pictures.into_iter().filter(|(name, _)| !files::leaves_its_folder(name));
    let pictures = pictures.filter_map(|(name, png)| Some((name, BASE64_STANDARD.decode(png).ok()?))).collect();
    let with_art = art.and_then(|id| catalog::installed(&id)).filter(|origin| origin.stored_path().is_none());
    let origin = with_art.unwrap_or_else(|| {
        LevelOrigin::in_folder(
            &Folder::InMemory { archive: "".into(), files: Arc::new(pictures) },
            Path::new(FILE_NAME),
        )
    });
    let level_text = built_in::restore(level, &translations);
    Ok(LevelOrigin { link: Some(Arc::new(Link { level_text, setup })), ..origin })
}

fn decompress(data: &str) -> Result<Vec<u8>, LinkError> {
    if data.len() > MAX_LENGTH {
        return Err(LinkError::TooLarge);
    }
    // Mail breaks a long line, and a sentence leaves its full stop on the end.
    let data: String = data.replace("%20", "").split_whitespace().collect();
    let packed =
        BASE64_URL_SAFE_NO_PAD.decode(data.trim_end_matches(['.', ',', ')'])).map_err(|_| LinkError::CutShort)?;

    // It is measured before it is kept, since a short link can unpack to a gigabyte.
    let unpacked = || ZlibDecoder::new(&packed[..]).take(MAX_UNPACKED_BYTES as u64 + 1);
    let length = io::copy(&mut unpacked(), &mut io::sink()).map_err(|_| LinkError::CutShort)? as usize;
    if length > MAX_UNPACKED_BYTES {
        return Err(LinkError::TooLarge);
    }
    let mut json = Vec::with_capacity(length);
    unpacked().read_to_end(&mut json).map_err(|_| LinkError::CutShort)?;
    if json.is_empty() { Err(LinkError::CutShort) } else { Ok(json) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{ReadMode, catalog::LevelGroup};

    fn open(address: &str) -> Result<LevelOrigin, LinkError> {
        match Fragment::of(address).unwrap()? {
            Fragment::Packed { version, data } => unpack(version, data),
            named => panic!("{named:?}"),
        }
    }

    #[test]
    fn every_campaign_level_fits_in_a_short_link_with_its_win_and_its_art() {
        for entry in LevelGroup::of_pack(catalog::campaign()).entries {
            let (level, _) = Level::read(&entry.origin, ReadMode::Game).unwrap();
            let win = level.settings.win.as_ref().map(|win| win.moves.clone());
            let setup = LinkSetup { seed: Some(u64::MAX), win, ..LinkSetup::default() };
            let link = address("https://example.org/games/starhoard/#old", &pack(&level, setup.clone()).unwrap());
            assert!(link.len() <= SAFE_LENGTH, "{}: {}", entry.id, link.len());

            let (opened, _) = Level::read(&open(&link).unwrap(), ReadMode::Game).unwrap();
            assert_eq!((opened.origin.pack_id(), opened.origin.link_setup()), (Some(entry.id), Some(&setup)));
            assert_eq!(opened, level);
        }
    }

    #[test]
    fn a_link_cut_anywhere_says_so() {
        let link = address("", &pack(&Level::builtin("detour"), LinkSetup::default()).unwrap());
        for length in 2..link.len() {
            assert_eq!(open(&link[..length]).unwrap_err(), LinkError::CutShort, "{length}");
        }
    }

    #[test]
    fn a_link_opens_as_mail_leaves_it() {
        let link = address("http://a.example/", &pack(&Level::builtin("detour"), LinkSetup::default()).unwrap());
        let (start, end) = link.split_at(70);
        for sent in [format!(" <{link}>\n"), format!("{link}."), format!("{start}\r\n{end}")] {
            assert!(open(&sent).is_ok(), "{sent}");
        }
    }

    #[test]
    fn a_link_that_is_too_large_or_too_new_is_refused() {
        assert_eq!(open(&compress(&vec![b' '; MAX_UNPACKED_BYTES + 1])).unwrap_err(), LinkError::TooLarge);
        assert_eq!(open("#v2=AAAA").unwrap_err(), LinkError::Newer(2));
    }

    #[test]
    fn a_picture_whose_name_leaves_the_folder_is_dropped() {
        let json = r#"{"level": "", "pictures": {"../a.png": "AA==", "/b.png": "AA==", "art/c.png": "AA=="}}"#;
        assert_eq!(open(&compress(json.as_bytes())).unwrap().folder.unwrap().list(), [Path::new("art/c.png")]);
    }

    #[test]
    fn names_of_files_and_levels_are_not_links() {
        for name in ["v1", "maze#2.toml", "level=3", "campaign/01-first-steps"] {
            assert_eq!(Fragment::of(name), None);
        }
    }
}
