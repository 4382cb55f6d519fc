//! The languages that there are, and which of them suits a request. Each reads its files when it is first used.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fmt,
    path::{Path, PathBuf},
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentError, FluentResource, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, negotiate::filter_matches};
use unic_langid::LanguageIdentifier;

use super::{keep, system, user_files};
use crate::{
    files::{self, Folder},
    user_text::print_stderr,
};

/// The folder of languages, under `assets/` and under the data folder.
pub(super) const FOLDER: &str = "locales";
const ENGLISH: &str = "en";

pub(crate) struct Language {
    tag: String,
    id: LanguageIdentifier,
    /// Their messages take the place of the shipped ones.
    user_files: Vec<PathBuf>,
    messages: OnceLock<Messages>,
}

struct Messages {
    bundle: FluentBundle<FluentResource>,
    faults: Vec<String>,
}

impl Language {
    fn new(id: LanguageIdentifier) -> Self {
        Self { tag: id.to_string(), id, user_files: Vec::new(), messages: OnceLock::new() }
    }

    /// Such as `en`, `pt-BR` or `ko`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// What it calls itself, or its tag if it does not say.
    pub fn name(&'static self) -> &'static str {
        self.format("language-name", None, &mut Vec::new()).map_or(self.tag(), keep)
    }

    /// What is wrong in its files in the data folder, each with its file and line.
    pub fn faults(&self) -> &[String] {
        &self.messages().faults
    }

    pub(super) fn format(
        &'static self,
        id: &str,
        arguments: Option<&FluentArgs<'_>>,
        errors: &mut Vec<FluentError>,
    ) -> Option<Cow<'static, str>> {
        let bundle = &self.messages().bundle;
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, errors))
    }

    fn messages(&self) -> &Messages {
        self.messages.get_or_init(|| self.read())
    }

    fn read(&self) -> Messages {
        let mut bundle = FluentBundle::new_concurrent(vec![self.id.clone()]);
        // The fonts would draw the marks that isolate a variable as boxes.
        bundle.set_use_isolating(false);
        for (_, source) in shipped_files(&self.tag) {
            // The tests hold the shipped files to having no faults.
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound));
        }
        if self.user_files.is_empty() {
            return Messages { bundle, faults: Vec::new() };
        }

        let english: Vec<String> = shipped_files(ENGLISH).into_iter().map(|(_, source)| source).collect();
        let (messages, faults) = user_files::read(&self.user_files, &english);
        for message in messages {
            bundle.add_resource_overriding(message);
        }
        for fault in &faults {
            print_stderr!("warning: {fault}");
        }
        Messages { bundle, faults }
    }
}

impl AsRef<LanguageIdentifier> for Language {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.id
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.tag)
    }
}

/// English with nothing from the data folder, so that no file there can change the command line's messages.
pub(super) fn english() -> &'static Language {
    static SHIPPED: LazyLock<Language> = LazyLock::new(|| Language::new(ENGLISH.parse().expect("it is a tag")));
    &SHIPPED
}

/// Those that are shipped and those in the data folder, in the order of their tags.
pub(crate) fn all() -> &'static [Language] {
    static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| discover(system::user_folder().as_deref()));
    &ALL
}

/// The language with this tag or the nearest to it, as `pt-BR` is to `pt`. With no tag it is the system's.
pub(crate) fn choose(tag: Option<&str>) -> Result<&'static Language, String> {
    let Some(tag) = tag else { return Ok(of_system()) };
    best_match(&[tag], all()).ok_or_else(|| format!("there is no language `{tag}`; the languages are {}", list_tags()))
}

/// The first of the system's or the browser's languages that there is, or else English.
pub(crate) fn of_system() -> &'static Language {
    let mut wanted = system::languages();
    wanted.push(ENGLISH.into());
    best_match(&wanted, all()).unwrap_or_else(english)
}

/// As in `en, ko, pt-BR`.
pub(crate) fn list_tags() -> String {
    all().iter().map(Language::tag).collect::<Vec<_>>().join(", ")
}

/// The language that serves the earliest of the wanted tags that any serves.
pub(super) fn best_match<'a>(wanted: &[impl AsRef<str>], among: &'a [Language]) -> Option<&'a Language> {
    let wanted: Vec<_> = wanted.iter().filter_map(|tag| parse_tag(tag.as_ref())).collect();
    filter_matches(&wanted, among, NegotiationStrategy::Lookup).first().copied()
}

/// It also takes a POSIX locale, such as `pt_BR.UTF-8`.
fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    match tag.split(['.', '@']).next()? {
        "C" | "POSIX" => ENGLISH.parse().ok(),
        tag => tag.parse().ok(),
    }
}

/// A folder of the user's counts if it is named by a tag and has a Fluent file.
pub(super) fn discover(user_folder: Option<&Path>) -> Vec<Language> {
    let id_of = |name: &Path| name.to_str()?.parse::<LanguageIdentifier>().ok();
    let shipped = Folder::Embedded(FOLDER.into()).list();
    let mut found: BTreeMap<String, Language> =
        shipped.iter().filter_map(|name| id_of(name.as_path())).map(|id| (id.to_string(), Language::new(id))).collect();

    if let Some(root) = user_folder {
        for name in Folder::Stored(root.into()).list() {
            let folder = root.join(&name);
            let names = message_files(&Folder::Stored(folder.clone()));
            if let Some(id) = id_of(name.as_path()).filter(|_| !names.is_empty()) {
                let language = found.entry(id.to_string()).or_insert_with(|| Language::new(id));
                language.user_files.extend(names.iter().map(|name| folder.join(name)));
            }
        }
    }
    found.into_values().collect()
}

/// The name and the text of each file that a language ships with.
pub(super) fn shipped_files(tag: &str) -> Vec<(PathBuf, String)> {
    let folder = Folder::Embedded(Path::new(FOLDER).join(tag));
    let read = |name: PathBuf| {
        let text = String::from_utf8_lossy(&folder.read(&name).ok()?).into_owned();
        Some((name, text))
    };
    message_files(&folder).into_iter().filter_map(read).collect()
}

/// Hidden files are left out, because editors and macOS put their own beside a file.
fn message_files(folder: &Folder) -> Vec<PathBuf> {
    let mut names = folder.list();
    names.retain(|name| files::extension(name) == "ftl" && !files::stem(name).starts_with('.'));
    names
}
