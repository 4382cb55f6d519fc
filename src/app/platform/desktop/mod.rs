//! The window on Linux, Windows and macOS.

#[cfg(target_os = "macos")]
mod mac_menu;
mod preflight;
#[cfg(sound)]
mod speakers;

use bevy::{
    log::tracing,
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{CopyLink, FileOpened, SetFullScreen};
use crate::{app::notice::Notice, launch::Launch, level::link};

pub fn plugin(app: &mut App) {
    app.add_observer(set_full_screen).add_observer(queue_link).add_systems(PreUpdate, open_dropped_files);
    app.add_systems(EguiPrimaryContextPass, copy_link.run_if(resource_exists::<LinkToCopy>));
    #[cfg(sound)]
    app.add_plugins(speakers::plugin);
    #[cfg(target_os = "macos")]
    app.add_plugins(mac_menu::plugin);
}

/// Checks that a window can open. Returns whether this process is the one to open it.
pub fn prepare(launch: &Launch) -> Result<bool, String> {
    preflight::check()?;
    Ok(!(matches!(launch, Launch::Title) && relaunch_without_console()))
}

/// Windows gives a double-clicked program a console. A program built without one could not print
/// in a terminal, so the game starts itself again, detached, and lets the console close.
#[cfg(windows)]
fn relaunch_without_console() -> bool {
    use std::{
        io::IsTerminal,
        os::windows::process::CommandExt,
        process::{Command, Stdio},
    };

    const DETACHED_PROCESS: u32 = 0x8;
    let relaunch = |program| {
        let mut command = Command::new(program);
        command.args(std::env::args_os().skip(1));
        command.creation_flags(DETACHED_PROCESS).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.spawn()
    };
    std::io::stderr().is_terminal() && std::env::current_exe().and_then(relaunch).is_ok()
}

#[cfg(not(windows))]
fn relaunch_without_console() -> bool {
    false
}

pub fn local_time() -> jiff::civil::DateTime {
    jiff::ZonedDateTime::now().datetime()
}

/// A desktop has `--language` instead.
pub fn language_in_address() -> Option<String> {
    None
}

pub fn is_state_logged() -> bool {
    tracing::enabled!(tracing::Level::DEBUG)
}

pub fn log_state(line: &str) {
    debug!("{line}");
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(FileOpened(path_buf.clone()));
        }
    }
}

fn set_full_screen(set: On<SetFullScreen>, window: Single<&mut Window, With<PrimaryWindow>>) {
    let mode = if set.0 { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}

/// The clipboard is egui's, so a link waits for egui's pass.
#[derive(Resource, Debug)]
struct LinkToCopy(String);

fn queue_link(copy: On<CopyLink>, mut commands: Commands) {
    commands.insert_resource(LinkToCopy(copy.words.clone() + &link::address(&link::default_page(), &copy.fragment)));
}

fn copy_link(
    link: Res<LinkToCopy>,
    mut contexts: EguiContexts,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) -> Result {
    commands.remove_resource::<LinkToCopy>();
    contexts.ctx_mut()?.copy_text(link.0.clone());
    notice.tell(super::link_copied(link.0.len()));
    Ok(())
}
