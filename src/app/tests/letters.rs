//! Korean is drawn, wrapped and typed.

use bevy::{prelude::*, text::ComputedTextBlock, window::Ime};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::TestApp;
use crate::{
    app::ui::{
        panels,
        theme::Role,
        widgets::{heading, label},
    },
    launch::Launch,
};

/// The glyph with which every font draws a character that it lacks.
const EMPTY_BOX: u32 = 0;

impl TestApp {
    fn lay_out(&mut self, text: impl Bundle) -> &ComputedTextBlock {
        let entity = self.app.world_mut().spawn(text).id();
        self.frames(2).app.world().get::<ComputedTextBlock>(entity).unwrap()
    }

    fn count_empty_boxes(&mut self, text: impl Bundle) -> usize {
        let mut glyphs = Vec::new();
        for line in self.lay_out(text).buffer().lines() {
            for run in line.runs() {
                for cluster in run.clusters() {
                    glyphs.extend(cluster.glyphs().map(|glyph| glyph.id));
                }
            }
        }
        assert!(!glyphs.is_empty());
        glyphs.iter().filter(|&&glyph| glyph == EMPTY_BOX).count()
    }
}

#[test]
fn labels_and_headings_fall_back_for_hangul() {
    let mut game = TestApp::open(Launch::Title);
    assert_eq!(game.count_empty_boxes(label("A*는 똠방각하 ㅎ", 20.0, Role::Text)), 0);
    assert_eq!(game.count_empty_boxes(heading("Việt → 첫걸음 → 2", 24.0, Role::Text)), 0);
    assert_eq!(game.count_empty_boxes(label("미로 迷路", 20.0, Role::Text)), 2);
}

#[test]
fn korean_wraps_between_words_and_its_text_stays_as_written() {
    let mut game = TestApp::open(Launch::Title);
    let narrow = (label("우선순위 대기열", 20.0, Role::Text), Node { width: px(30), ..default() });
    assert_eq!(game.lay_out(narrow).buffer().len(), 2);
    assert!(game.shows("우선순위 대기열"));
}

#[derive(Resource, Default)]
struct Field {
    text: String,
    has_hangul_font: bool,
}

fn show_field(mut contexts: EguiContexts, mut field: ResMut<Field>) -> Result {
    let mut ui = panels::root(&mut contexts)?;
    let response = ui.text_edit_singleline(&mut field.text);
    if ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    let fonts = [egui::FontId::proportional(15.0), egui::FontId::monospace(24.0)];
    field.has_hangul_font = fonts.iter().all(|font| ui.fonts_mut(|fonts| fonts.has_glyph(font, '한')));
    Ok(())
}

#[test]
fn an_input_method_composes_in_a_panel_s_field() {
    let mut game = TestApp::open(Launch::Title);
    game.app.init_resource::<Field>().add_systems(EguiPrimaryContextPass, show_field.after(panels::StyleEgui));
    assert!(game.frames(3).resource::<Field>().has_hangul_font);

    let world = game.app.world_mut();
    let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
    let compose = |text: &str| Ime::Preedit { window, value: text.into(), cursor: Some((text.len(), text.len())) };
    let commit = |text: &str| Ime::Commit { window, value: text.into() };
    for (message, shown) in [
        (compose("ㅁ"), "ㅁ"),
        (compose("밀"), "밀"),
        (compose(""), ""),
        (commit("미"), "미"),
        (compose("로"), "미로"),
        (commit("로"), "미로"),
    ] {
        game.app.world_mut().write_message(message);
        assert_eq!(game.frames(2).resource::<Field>().text, shown);
    }
}
