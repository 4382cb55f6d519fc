//! The line of news across the top of the window. `ui/notice_bar.rs` shows it.

use bevy::prelude::*;

#[derive(Resource, Debug, Default)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
    pub seconds_left: f32,
}

impl Notice {
    pub fn tell(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), is_error: false, seconds_left: 2.5 };
    }

    /// For news that takes a while to read.
    pub fn tell_at_length(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), is_error: false, seconds_left: 8.0 };
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), is_error: true, seconds_left: 8.0 };
    }

    /// Shows a warning that stays until something replaces it.
    pub fn warn_until_cleared(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), is_error: true, seconds_left: f32::INFINITY };
    }

    pub fn clear_lasting_warning(&mut self) {
        if self.seconds_left.is_infinite() {
            self.seconds_left = 0.0;
        }
    }
}
