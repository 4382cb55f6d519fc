//! Text in the player's language, from the Fluent files in `assets/locales` and in the data folder.
//!
//! A process has one current language. It is English, as shipped, until the window sets another, so code that the
//! command line shares may use [`tr`]. Text that goes into a file, into JSON or into a key must not.

#![cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window lists languages and sets one"))]

pub(crate) mod arguments;
pub(crate) mod catalog;
pub(crate) mod letters;
mod system;
#[cfg(test)]
mod tests;
mod user_files;

use std::{
    borrow::Cow,
    cell::Cell,
    collections::BTreeSet,
    sync::{Mutex, PoisonError, RwLock},
};

use fluent_bundle::{FluentArgs, FluentValue};

pub(crate) use self::catalog::{Language, choose};

/// A message in the current language: a `&'static str`, or with arguments a `String`.
///
/// The id must be a literal, because a test reads the source for ids and for the names of their arguments.
macro_rules! tr {
    ($id:literal $(,)?) => {
        $crate::language::text($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::language::text_with(
            $id,
            &[$((stringify!($name), $crate::language::arguments::Argument::to_value(&$value))),+],
        )
    };
}
pub(crate) use tr;

static OF_PROCESS: RwLock<Option<&'static Language>> = RwLock::new(None);

thread_local! {
    static OF_THREAD: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

pub(crate) fn current() -> &'static Language {
    let of_process = || *OF_PROCESS.read().unwrap_or_else(PoisonError::into_inner);
    OF_THREAD.get().or_else(of_process).unwrap_or_else(catalog::english)
}

/// Sets the language of the whole process.
pub(crate) fn set_current(language: &'static Language) {
    *OF_PROCESS.write().unwrap_or_else(PoisonError::into_inner) = Some(language);
}

/// Runs `work` in another language. Other threads keep theirs.
pub(crate) fn in_language<T>(language: &'static Language, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<&'static Language>);

    impl Drop for Restore {
        fn drop(&mut self) {
            OF_THREAD.set(self.0);
        }
    }

    let _restore = Restore(OF_THREAD.replace(Some(language)));
    work()
}

/// A message with no variables. Use [`tr`] unless the id comes from data.
pub(crate) fn text(id: &str) -> &'static str {
    keep(resolve(id, None))
}

/// What [`tr`] calls for a message with variables.
pub(crate) fn text_with(id: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
    let mut named = FluentArgs::with_capacity(arguments.len());
    for (name, value) in arguments {
        named.set(*name, value.clone());
    }
    resolve(id, Some(&named)).into_owned()
}

/// A number with this many places after the language's decimal mark.
pub(crate) fn decimal(value: f32, places: usize) -> String {
    format!("{value:.places$}").replace('.', tr!("language-decimal-mark"))
}

/// English stands in for a message that is missing or faulty, and the id for one that English lacks too.
fn resolve(id: &str, arguments: Option<&FluentArgs<'_>>) -> Cow<'static, str> {
    let mut errors = Vec::new();
    match current().format(id, arguments, &mut errors) {
        Some(text) if errors.is_empty() => text,
        _ => catalog::english().format(id, arguments, &mut errors).unwrap_or_else(|| id.to_owned().into()),
    }
}

/// A plain message is borrowed from its file. One that had to be put together is stored once, and never freed.
fn keep(text: Cow<'static, str>) -> &'static str {
    static KEPT: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());

    let text = match text {
        Cow::Borrowed(text) => return text,
        Cow::Owned(text) => text,
    };
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = kept.get(text.as_str()) {
        return known;
    }
    let text: &'static str = text.leak();
    kept.insert(text);
    text
}
