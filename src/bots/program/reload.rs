//! Reloads a bot when its source is saved. The old version plays on until the new one has loaded.

use std::time::Duration;

use super::{
    BotErrors, Program,
    connection::{BotConnection, BotEvent},
};
use crate::{
    bots::spec::BotSpec,
    file_watcher::FileWatcher,
    sim::{Agent, game::GameConfig},
    user_text::{one_line, print_stderr},
};

pub(super) struct Reloader {
    watcher: Option<FileWatcher>,
    /// The new version, while it starts up.
    replacement: Option<BotConnection>,
}

impl Reloader {
    pub fn new(spec: &BotSpec) -> Self {
        let watcher = FileWatcher::new(&spec.sources(), || {});
        let warn = |error: &_| print_stderr!("warning: cannot watch a bot's files, so it will not reload: {error}");
        Self { watcher: watcher.inspect_err(warn).ok(), replacement: None }
    }
}

impl Program {
    pub(super) fn reload_if_changed(&mut self, agent: &Agent, config: &GameConfig, errors: &mut BotErrors) {
        let Some(reloader) = &mut self.reloader else { return };
        let mut failure = None;
        if reloader.watcher.as_ref().is_some_and(FileWatcher::take_change) {
            // A package may have gained files, so the watch starts afresh.
            *reloader = Reloader::new(&self.launcher.spec);
            match self.launcher.launch(config) {
                Some(Ok(connection)) => reloader.replacement = Some(connection),
                Some(Err(why)) => failure = Some(why),
                None => {}
            }
        }

        match reloader.replacement.as_mut().map(|connection| connection.receive(Duration::ZERO)) {
            Some(BotEvent::Ready) => {
                self.connection = reloader.replacement.take();
                self.asked_in_tick = None;
                errors.forget_messages();
                print_stderr!("[{}] reloaded", one_line(&agent.name));
            }
            Some(BotEvent::Exited(why)) => {
                reloader.replacement = None;
                failure = Some(why);
            }
            _ => {}
        }

        if let Some(why) = failure {
            let outcome = if self.connection.is_some() { ", so the old one plays on" } else { "" };
            errors.report(agent, "", format!("the new version does not load{outcome}:\n{why}"));
        }
    }
}
