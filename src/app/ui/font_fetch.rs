//! A page fetches the Hangul font when it first has Hangul to draw. The other side is `web/page/fonts.js`.

use std::sync::OnceLock;

use bevy::prelude::*;
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet, egui::Shape};
use wasm_bindgen::prelude::*;

use super::fonts::HangulFont;
use crate::{
    app::platform::idle::{Awake, WindowWaker},
    language::letters::is_hangul,
};

#[wasm_bindgen(raw_module = "./fonts.js")]
extern "C" {
    /// The listener is called once, with the font's file.
    #[wasm_bindgen(js_name = fetchHangulFont)]
    fn fetch_hangul_font(listener: JsValue);
}

static FETCHED: OnceLock<Vec<u8>> = OnceLock::new();

pub fn plugin(app: &mut App) {
    // The panels' text can be read only until egui's shapes are turned into triangles.
    let fetch = fetch_when_needed.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, fetch).add_systems(PreUpdate, receive_font);
}

fn fetch_when_needed(
    texts: Query<&Text, Changed<Text>>,
    panels: Query<&EguiFullOutput>,
    waker: WindowWaker,
    mut has_asked: Local<bool>,
) {
    if *has_asked {
        return;
    }
    let mut shapes = panels.iter().filter_map(|output| output.0.as_ref()).flat_map(|output| &output.shapes);
    if texts.iter().any(|text| text.0.chars().any(is_hangul)) || shapes.any(|clipped| has_hangul(&clipped.shape)) {
        *has_asked = true;
        let wake = waker.callback();
        let listener = Closure::<dyn Fn(Vec<u8>)>::new(move |file: Vec<u8>| {
            FETCHED.get_or_init(|| file);
            wake();
        });
        fetch_hangul_font(listener.into_js_value());
    }
}

fn has_hangul(shape: &Shape) -> bool {
    match shape {
        Shape::Text(text) => text.galley.text().chars().any(is_hangul),
        Shape::Vec(shapes) => shapes.iter().any(has_hangul),
        _ => false,
    }
}

fn receive_font(mut hangul: ResMut<HangulFont>, mut awake: ResMut<Awake>) {
    if hangul.0.is_none()
        && let Some(file) = FETCHED.get()
    {
        hangul.0 = Some(file.as_slice());
        awake.keep();
    }
}
