//! Notices when files are saved.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use notify_debouncer_mini::{
    DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer,
    notify::{self, RecommendedWatcher, RecursiveMode},
};

use crate::files;

/// A file must rest for this long, so that it is not read half way through a save.
const SETTLE_TIME: Duration = Duration::from_millis(120);

/// Watches for as long as it is kept.
pub(crate) struct FileWatcher {
    _debouncer: Debouncer<RecommendedWatcher>,
    has_changed: Arc<AtomicBool>,
}

impl FileWatcher {
    /// `on_change` is called on another thread, and can wake whoever will ask [`Self::take_change`].
    pub fn new(paths: &[PathBuf], on_change: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let watched: BTreeSet<_> = paths.iter().filter_map(|path| real_path(path)).collect();
        // Many editors save by replacing a file, which only a watch on its folder outlives.
        let folders: BTreeSet<_> = watched.iter().map(|path| files::parent(path).to_owned()).collect();

        let has_changed = Arc::new(AtomicBool::new(false));
        let flag = has_changed.clone();
        let mut debouncer = new_debouncer(SETTLE_TIME, move |events: DebounceEventResult| {
            let may_have_changed = match events {
                Ok(DebouncedEventBatch::Events(events)) => events.iter().any(|event| watched.contains(&event.path)),
                // Events were lost, and one of them may have been ours.
                Ok(_) => true,
                Err(_) => false,
            };
            if may_have_changed {
                flag.store(true, Ordering::Relaxed);
                on_change();
            }
        })?;
        for folder in folders {
            debouncer.watcher().watch(&folder, RecursiveMode::NonRecursive)?;
        }
        Ok(Self { _debouncer: debouncer, has_changed })
    }

    /// Whether a file has changed since this was last asked.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}

/// The path by which events name a file, which need not exist yet.
fn real_path(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| Some(files::parent(path).canonicalize().ok()?.join(path.file_name()?)))
}
