//! The buttons and the slider of a timeline, with the keys that go with them.

use bevy_egui::egui::{self, Key, Ui};

use super::{
    art::sprite,
    keyboard_layout::egui_keys::egui_key_name,
    panels::{icon_button, pressed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackCommand {
    First,
    Back(usize),
    PlayOrPause,
    Forward(usize),
    Last,
}

/// `step_keys` go back and forward.
pub fn buttons(ui: &mut Ui, is_playing: bool, step_keys: [Key; 2]) -> Vec<PlaybackCommand> {
    // Several presses can land in one slow frame.
    let [back, forward] = step_keys.map(|key| ui.input(|input| input.num_presses(key)).max(1));
    let controls = [
        (sprite::FIRST, Key::Home, PlaybackCommand::First),
        (sprite::BACK, step_keys[0], PlaybackCommand::Back(back)),
        (if is_playing { sprite::PAUSE } else { sprite::PLAY }, Key::Space, PlaybackCommand::PlayOrPause),
        (sprite::FORWARD, step_keys[1], PlaybackCommand::Forward(forward)),
        (sprite::LAST, Key::End, PlaybackCommand::Last),
    ];
    let mut commands = Vec::new();
    for (icon, key, command) in controls {
        let is_typed = ui.is_enabled() && pressed(ui, key) && !ui.input(|input| input.modifiers.shift);
        if ui.add(icon_button(ui, icon)).on_hover_text(egui_key_name(key)).clicked() || is_typed {
            commands.push(command);
        }
    }
    commands
}

/// It takes all of the row but the last `spare` UI units. Gives the time that it was dragged to.
pub fn slider(ui: &mut Ui, mut time: usize, last: usize, spare: f32) -> Option<usize> {
    ui.spacing_mut().slider_width = (ui.available_width() - spare).max(60.0);
    let slider = ui.add(egui::Slider::new(&mut time, 0..=last).show_value(false).smart_aim(false));
    // With the focus it would take the arrow keys a second time.
    slider.surrender_focus();
    slider.changed().then_some(time)
}
