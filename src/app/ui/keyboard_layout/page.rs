//! The layout that a browser reports, if it does. The other side is `web/page/keyboard.js`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::KeyboardLayout;
use crate::app::saves::preferences::keyboard::{CHARACTER_KEYS, Keyboard};

#[wasm_bindgen(raw_module = "./keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchKeyboard)]
    fn watch_keyboard();

    #[wasm_bindgen(js_name = takeLayout)]
    fn take_layout() -> Option<String>;
}

pub fn plugin(app: &mut App) {
    watch_keyboard();
    app.add_systems(First, read_layout);
}

fn read_layout(mut layout: ResMut<KeyboardLayout>) {
    let Some(Ok(reported)) = take_layout().map(|json| serde_json::from_str::<BTreeMap<String, String>>(&json)) else {
        return;
    };
    // Bevy names these keys as browsers do.
    let typed = CHARACTER_KEYS.map(|key| reported.get(&format!("{key:?}"))?.parse::<char>().ok());
    layout.set_if_neq(KeyboardLayout(Keyboard::new(typed)));
}
