//! The fonts that stand in for a letter that a text's own font lacks.

use std::sync::Arc;

use bevy::{
    prelude::*,
    text::{FontCx, detect_text_needs_rerender},
};
use fontique::{Blob, Script};

use crate::{app::platform::IS_BROWSER, files};

/// Fallbacks are looked up by the script of the text round a character, which is Latin if it has no letters.
const SCRIPTS: [Script; 2] = [Script::from_bytes(*b"Latn"), Script::from_bytes(*b"Hang")];

pub fn plugin(app: &mut App) {
    // The title font has fewer accents and signs than the text font.
    add_fallback(&mut app.world_mut().resource_mut::<FontCx>(), files::embedded("fonts/text.ttf"));
    app.insert_resource(HangulFont((!IS_BROWSER).then(|| files::embedded("fonts/hangul.ttf"))));
    app.add_systems(PostUpdate, use_hangul.run_if(resource_changed::<HangulFont>).before(detect_text_needs_rerender));
}

/// The font's file. A desktop has it from the start, and a page once it has fetched it.
#[derive(Resource)]
pub struct HangulFont(pub Option<&'static [u8]>);

fn use_hangul(hangul: Res<HangulFont>, mut fonts: ResMut<FontCx>, mut texts: Query<&mut TextFont>) {
    let Some(file) = hangul.0 else { return };
    add_fallback(&mut fonts, file);
    // What was laid out with empty boxes is laid out again.
    for mut font in &mut texts {
        font.set_changed();
    }
}

fn add_fallback(fonts: &mut FontCx, file: &'static [u8]) {
    let families = fonts.collection.register_fonts(Blob::new(Arc::new(file)), None);
    for script in SCRIPTS {
        fonts.collection.append_fallbacks(script, families.iter().map(|(family, _)| *family));
    }
}
