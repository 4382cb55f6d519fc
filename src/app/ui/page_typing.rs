//! Tells the page while a text field has the focus, since a canvas gets neither an input method nor a phone's keyboard.
//!
//! The other side is `web/page/typing.js`, which sends what is typed back as keys.

use bevy::prelude::*;
use bevy_egui::{EguiOutput, EguiPostUpdateSet};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    /// It is called again whenever the cursor moves. The place is in fractions of the window.
    #[wasm_bindgen(js_name = typeAt)]
    fn type_at(across: f32, down: f32);

    #[wasm_bindgen(js_name = stopTyping)]
    fn stop_typing();
}

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, report_cursor.after(EguiPostUpdateSet::ProcessOutput));
}

fn report_cursor(output: Single<&EguiOutput>, window: Single<&Window>, mut reported: Local<Option<Vec2>>) {
    let scale = output.pixels_per_point / window.physical_size().as_vec2().max(Vec2::ONE);
    let corner = output.platform_output.ime.as_ref().map(|ime| ime.cursor_rect.min);
    let cursor = corner.map(|corner| Vec2::new(corner.x, corner.y) * scale);
    if std::mem::replace(&mut *reported, cursor) != cursor {
        match cursor {
            Some(cursor) => type_at(cursor.x, cursor.y),
            None => stop_typing(),
        }
    }
}
