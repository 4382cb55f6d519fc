//! Menu rows that step a setting through its values.

use bevy::prelude::*;
use strum::VariantArray;

use crate::{
    app::{
        saves::preferences::Preferences,
        screens::FrameSet,
        ui::{
            buttons::OnPress,
            layout::{Reflow, TOUCH_TARGET},
            menu::{OnAdjust, menu_row, menu_title},
            theme::Role,
            widgets::{centred, one_line, row, set_text},
        },
    },
    generate::Generator,
    level::modes::{Difficulty, MAX_RIVALS, SIZES},
};

pub fn plugin(app: &mut App) {
    app.add_observer(change_setting).add_systems(Update, show_values.in_set(FrameSet::Draw));
}

/// Moves a setting down or up by one value, or with 0 round to its next.
#[derive(Event, Clone, Copy, Debug)]
struct ChangeSetting(Setting, i8);

/// A setting. On a text, that text shows its value.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Volume,
    Music,
    FullScreen,
    Scale,
    Theme,
    Colours,
    Motion,
    Size,
    Generator,
    Loops,
    Rivals,
    Difficulty,
    Players,
}

/// The value after or before `now`. A step of 0, or any on a switch, goes round.
fn step<T: Copy + PartialEq>(now: &mut T, values: impl IntoIterator<Item = T>, by: i8) {
    let values: Vec<_> = values.into_iter().collect();
    let at = values.iter().position(|value| value == now).unwrap_or(values.len() / 2);
    let next = if by == 0 || values.len() == 2 { (at + 1) % values.len() } else { at.saturating_add_signed(by.into()) };
    *now = values[next.min(values.len() - 1)];
}

impl Setting {
    fn change(self, preferences: &mut Preferences, by: i8) {
        let tenths = (0..=100).step_by(10);
        match self {
            Self::Volume => step(&mut preferences.volume, tenths, by),
            Self::Music => step(&mut preferences.music, tenths, by),
            Self::Scale => step(&mut preferences.scale, [75, 90, 100, 110, 125], by),
            Self::FullScreen => preferences.full_screen ^= true,
            Self::Theme => preferences.light ^= true,
            Self::Colours => preferences.colour_safe ^= true,
            Self::Motion => preferences.reduced_motion ^= true,
            Self::Size => step(&mut preferences.custom.size, 0..SIZES.len(), by),
            Self::Generator => step(&mut preferences.custom.generator, Generator::VARIANTS.iter().copied(), by),
            Self::Loops => step(&mut preferences.custom.loops, tenths, by),
            Self::Rivals => step(&mut preferences.custom.rivals, 1..=MAX_RIVALS, by),
            Self::Difficulty => step(&mut preferences.custom.difficulty, Difficulty::VARIANTS.iter().copied(), by),
            Self::Players => step(&mut preferences.custom.players, [1, 2], by),
        }
    }

    fn value(self, preferences: &Preferences) -> String {
        let either = |is_on: bool, on: &str, off: &str| if is_on { on } else { off }.to_owned();
        match self {
            Self::Volume => format!("{}%", preferences.volume),
            Self::Music => format!("{}%", preferences.music),
            Self::Scale => format!("{}%", preferences.scale),
            Self::FullScreen => either(preferences.full_screen, "on", "off"),
            Self::Theme => either(preferences.light, "light", "dark"),
            Self::Colours => either(preferences.colour_safe, "colour-blind", "usual"),
            Self::Motion => either(preferences.reduced_motion, "reduced", "full"),
            Self::Size => format!("{} × {}", SIZES[preferences.custom.size].0, SIZES[preferences.custom.size].1),
            Self::Generator => preferences.custom.generator.to_string(),
            Self::Loops => format!("{}%", preferences.custom.loops),
            Self::Rivals => preferences.custom.rivals.to_string(),
            Self::Difficulty => preferences.custom.difficulty.to_string().to_lowercase(),
            Self::Players => either(preferences.custom.players == 1, "one", "two"),
        }
    }

    pub fn row(self, name: &str) -> impl Bundle + use<> {
        let change = |by| OnPress::from(ChangeSetting(self, by));
        let arrow = |sign, by| {
            let width = Reflow::new(|layout, node| node.width = px(layout.by_input(30.0, TOUCH_TARGET)));
            (
                change(by),
                centred(Node { flex_shrink: 0.0, ..default() }),
                width,
                children![one_line(sign, 16.0, Role::Faint)],
            )
        };
        let value = (
            centred(default()),
            Reflow::new(|layout, node| node.width = px(if layout.is_compact() { 108 } else { 140 })),
            children![(self, one_line("", 17.0, Role::Accent))],
        );
        (
            menu_row(change(0)),
            OnAdjust { less: change(-1), more: change(1) },
            children![menu_title(name), (row(0.0), children![arrow("◀", -1), value, arrow("▶", 1)])],
        )
    }
}

fn change_setting(change: On<ChangeSetting>, mut preferences: ResMut<Preferences>) {
    let ChangeSetting(setting, by) = *change;
    setting.change(&mut preferences, by);
}

fn show_values(preferences: Res<Preferences>, mut values: Query<(&Setting, &mut Text)>) {
    for (setting, mut text) in &mut values {
        set_text(&mut text, &setting.value(&preferences));
    }
}
