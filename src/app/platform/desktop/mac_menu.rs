//! The menu bar on macOS. The usual one's Quit ends the process at once, with no question about unsaved work.

use bevy::{ecs::system::NonSendMarker, prelude::*};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use crate::{app::screens::Quit, language::tr};

const QUIT: &str = "quit";

pub fn plugin(app: &mut App) {
    // A menu can be made only on the main thread, and only once the event loop runs.
    if app.is_plugin_added::<bevy::winit::WinitPlugin>() {
        app.add_systems(Startup, install_menu).add_systems(PreUpdate, quit_from_menu);
    }
}

fn install_menu(_: NonSendMarker) -> Result {
    let quit = MenuItem::with_id(QUIT, tr!("platform-quit"), true, Some("Cmd+Q".parse()?));
    let [hide, hide_others] = [PredefinedMenuItem::hide(None), PredefinedMenuItem::hide_others(None)];
    let items =
        Submenu::with_items("Starhoard", true, &[&hide, &hide_others, &PredefinedMenuItem::separator(), &quit])?;
    // The menu has to outlive the window.
    Box::leak(Box::new(Menu::with_items(&[&items])?)).init_for_nsapp();
    Ok(())
}

fn quit_from_menu(mut commands: Commands) {
    if MenuEvent::receiver().try_iter().any(|event| event.id == QUIT) {
        commands.trigger(Quit);
    }
}
