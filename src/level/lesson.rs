//! Lessons for the lab: a board, and pages that talk through a search on it.

use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Level,
    document::{Document, FORMAT},
    drawing,
    fault::{Fault, LevelError, Report, decode},
    origin::LevelOrigin,
    text_limits::{MAX_LESSON_TITLE_LENGTH, MAX_PAGE_LENGTH, MAX_PAGES},
    tiles::Legend,
    translations::{LessonText, LevelText, MAX_LANGUAGES, Translations, check},
};
use crate::search::{Algorithm, Heuristic, MAX_WEIGHT, Moves, Options, Searcher};
#[cfg(feature = "gui")]
use crate::{
    files::{self, Folder},
    language,
    storage::STORAGE,
};

/// The longest side of a lesson's board.
const MAX_SIDE: u32 = 64;

#[derive(Deserialize, JsonSchema)]
struct LessonFile {
    #[schemars(range(min = 1, max = FORMAT))]
    #[expect(dead_code, reason = "the schema checks it")]
    format: u32,
    #[schemars(length(min = 1, max = MAX_LESSON_TITLE_LENGTH))]
    title: String,
    map: String,
    #[schemars(length(min = 1, max = MAX_PAGES))]
    pages: Vec<Page>,
    #[serde(default)]
    #[schemars(extend("maxProperties" = MAX_LANGUAGES))]
    translations: Translations<LessonText>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Page {
    #[schemars(length(max = MAX_PAGE_LENGTH))]
    pub(super) text: String,
    /// Its share of the lesson's translations.
    #[serde(skip)]
    pub(super) translations: Translations<String>,
    /// How many cells have been taken when the page opens. By default, the whole search.
    #[schemars(range(max = 100_000))]
    pub step: Option<u32>,
    /// Asks the learner to click the cell that is taken next.
    #[serde(default)]
    pub ask: bool,
    /// Offers to watch one agent walk from S to G, and another from G to S.
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window shows it"))]
    pub watch: Option<Meeting>,
    /// The searches to show, side by side. By default, those of the page before, or A*.
    #[serde(default)]
    #[schemars(length(max = 4))]
    searches: Vec<SearchSettings>,
}

/// What two agents do when they meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Meeting {
    /// They pass through each other.
    Passing,
    /// One gives way.
    Solid,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct SearchSettings {
    algorithm: Algorithm,
    heuristic: Option<Heuristic>,
    #[schemars(range(min = 0, max = 100))]
    weight: Option<f64>,
    diagonals: bool,
}

impl From<SearchSettings> for Options {
    fn from(search: SearchSettings) -> Self {
        Self {
            heuristic: search.heuristic,
            weight: search.weight.unwrap_or(1.0).clamp(0.0, MAX_WEIGHT),
            moves: if search.diagonals { Moves::Eight } else { Moves::Four },
            ..Self::new(search.algorithm)
        }
    }
}

impl From<Options> for SearchSettings {
    fn from(Options { algorithm, heuristic, weight, moves, .. }: Options) -> Self {
        Self { algorithm, heuristic, weight: Some(weight), diagonals: moves == Moves::Eight }
    }
}

impl Page {
    /// A blank line ends a paragraph, and any other line break is a space.
    #[cfg(feature = "gui")]
    pub fn paragraphs(&self) -> Vec<String> {
        let text = super::translations::translate(&self.text, &self.translations, language::current().tag(), Some);
        let lines: Vec<_> = text.lines().collect();
        let paragraphs = lines.split(|line| line.trim().is_empty()).filter(|lines| !lines.is_empty());
        paragraphs.map(|lines| lines.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    }

    pub fn options(&self) -> Vec<Options> {
        self.searches.iter().copied().map(Options::from).collect()
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window shows it"))]
pub(crate) struct Lesson {
    /// It has the lesson's title, one start and one goal.
    pub level: Level,
    pub pages: Vec<Page>,
    /// Its file, unless it is built in.
    pub file: Option<PathBuf>,
}

#[cfg(feature = "gui")]
impl Lesson {
    /// The built-in lessons, then those in the data folder.
    pub fn all() -> Vec<Result<Self, LevelError>> {
        let mut lessons = Self::in_folder(&Folder::Embedded("lessons".into()));
        lessons.extend(Self::in_folder(&Folder::Stored(STORAGE.data_dir().join("lessons"))));
        lessons
    }

    /// Its board as a level on which two agents trade places.
    pub fn meeting(&self, meeting: Meeting) -> Level {
        use super::{settings::AgentSettings, tiles::FLOOR};

        let (mut level, mut map) = (self.level.clone(), self.level.map().into_owned());
        let (start, goal) = (level.starts()[0], level.treasures()[0]);
        let agent = |start, goal| AgentSettings { start: Some(start), goal: Some(goal), ..AgentSettings::default() };
        map.set(goal, FLOOR);
        level.map = Some(map);
        level.settings.agents = vec![agent(start, goal), agent(goal, start)];
        (level.settings.solid, level.settings.pace) = (meeting == Meeting::Solid, 3);
        level
    }

    /// Its number, from 1, among the lessons that every copy of the game has. `all` is from [`Self::all`].
    pub fn built_in_number(&self, all: &[Result<Self, LevelError>]) -> Option<usize> {
        let built_in = &all[..Folder::Embedded("lessons".into()).list().len()];
        built_in
            .iter()
            .position(|other| other.as_ref().is_ok_and(|other| other.level == self.level))
            .map(|index| index + 1)
    }

    /// They are in order of file name.
    fn in_folder(folder: &Folder) -> Vec<Result<Self, LevelError>> {
        let names = folder.list().into_iter().filter(|name| files::extension(name) == "toml");
        names.map(|name| Self::read(&LevelOrigin::in_folder(folder, &name)).map(|(lesson, _)| lesson)).collect()
    }
}

impl Lesson {
    pub fn is_lesson_file(path: &Path) -> bool {
        path.to_string_lossy().to_lowercase().ends_with(".lesson.toml")
    }

    pub fn read(origin: &LevelOrigin) -> Result<(Self, Vec<Fault>), LevelError> {
        let text = decode(origin.path().display(), &origin.bytes()?)?;
        let mut report = Report::new(origin.path().display(), &text);
        let lesson = Self::parse(&mut report).map(|lesson| Self { file: origin.stored_path(), ..lesson });
        report.finish(lesson)
    }

    fn parse(report: &mut Report) -> Option<Self> {
        let (LessonFile { title, map, mut pages, translations, .. }, document) = Document::read(report)?;
        let drawing = drawing::read(&map, document.string_start(&["map"])?, &Legend::default(), report)?;
        let mut level = Level::new(&title, drawing.map);

        let texts: Vec<&str> = pages.iter().map(|page| page.text.as_str()).collect();
        check::lesson(&title, &texts, &translations, &document, report);
        for (tag, translated) in translations {
            for (page, text) in pages.iter_mut().zip(translated.pages) {
                page.translations.insert(tag.clone(), text);
            }
            level.settings.translations.insert(tag, LevelText { name: translated.title, ..LevelText::default() });
        }

        let starts = level.starts();
        let goals = level.treasures();
        if starts.len() != 1 || goals.len() != 1 || level.size().longest_side() > MAX_SIDE {
            let message = format!("a lesson's map has one S, one G, and at most {MAX_SIDE} cells a side");
            return report.give_up(document.span(&["map"]), message, "");
        }

        let grid = level.grid();
        let mut current_searches = vec![SearchSettings::default()];
        for (index, page) in pages.iter_mut().enumerate() {
            // A page with no searches of its own shows those of the page before.
            if page.searches.is_empty() {
                page.searches.clone_from(&current_searches);
            } else {
                current_searches.clone_from(&page.searches);
            }

            let steps = Searcher::default().find(&grid, starts[0], goals[0], page.options()[0]).expanded;
            let opens_after_search = page.step.is_none_or(|step| step as usize >= steps);
            if page.ask && opens_after_search {
                let span = document.span(&["pages", &index.to_string(), "ask"]);
                let help = format!("give this page a `step` below {steps}, where the search ends");
                report.error(span, "there is no next cell to ask for", &help);
            }
        }
        Some(Self { level, pages, file: None })
    }
}
