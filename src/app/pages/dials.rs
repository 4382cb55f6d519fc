//! Menu rows that step a setting through its values.

use bevy::prelude::*;
use strum::VariantArray;

use crate::{
    app::{
        Frame,
        saves::Preferences,
        theme::Role,
        ui::{
            Command,
            menu::{menu_row, menu_title},
            widgets::{one_line, row, set_text},
        },
    },
    generate::Generator,
    level::modes::{Difficulty, MOST_RIVALS, SIZES},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (turn.in_set(Frame::React), read.in_set(Frame::Draw)));
}

/// A setting. On a text, that text shows its value.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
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
    People,
}

/// The value after or before `now`. A step of 0, or any on a switch, goes round.
fn step<T: Copy + PartialEq>(now: &mut T, values: impl IntoIterator<Item = T>, by: i8) {
    let values: Vec<_> = values.into_iter().collect();
    let at = values.iter().position(|value| value == now).unwrap_or(values.len() / 2);
    let next = if by == 0 || values.len() == 2 { (at + 1) % values.len() } else { at.saturating_add_signed(by.into()) };
    *now = values[next.min(values.len() - 1)];
}

impl Dial {
    fn turn(self, it: &mut Preferences, by: i8) {
        let tenths = (0..=100).step_by(10);
        match self {
            Self::Volume => step(&mut it.volume, tenths, by),
            Self::Music => step(&mut it.music, tenths, by),
            Self::Scale => step(&mut it.scale, [75, 90, 100, 110, 125], by),
            Self::FullScreen => it.full_screen ^= true,
            Self::Theme => it.light ^= true,
            Self::Colours => it.colour_safe ^= true,
            Self::Motion => it.reduced_motion ^= true,
            Self::Size => step(&mut it.custom.size, 0..SIZES.len(), by),
            Self::Generator => step(&mut it.custom.generator, Generator::VARIANTS.iter().copied(), by),
            Self::Loops => step(&mut it.custom.loops, tenths, by),
            Self::Rivals => step(&mut it.custom.rivals, 1..=MOST_RIVALS, by),
            Self::Difficulty => step(&mut it.custom.difficulty, Difficulty::VARIANTS.iter().copied(), by),
            Self::People => step(&mut it.custom.people, [1, 2], by),
        }
    }

    fn value(self, it: &Preferences) -> String {
        let either = |is_on: bool, on: &str, off: &str| if is_on { on } else { off }.to_owned();
        match self {
            Self::Volume => format!("{}%", it.volume),
            Self::Music => format!("{}%", it.music),
            Self::Scale => format!("{}%", it.scale),
            Self::FullScreen => either(it.full_screen, "on", "off"),
            Self::Theme => either(it.light, "light", "dark"),
            Self::Colours => either(it.colour_safe, "colour-blind safe", "usual"),
            Self::Motion => either(it.reduced_motion, "reduced", "full"),
            Self::Size => format!("{} × {}", SIZES[it.custom.size].0, SIZES[it.custom.size].1),
            Self::Generator => it.custom.generator.to_string(),
            Self::Loops => format!("{}%", it.custom.loops),
            Self::Rivals => it.custom.rivals.to_string(),
            Self::Difficulty => it.custom.difficulty.to_string().to_lowercase(),
            Self::People => either(it.custom.people == 1, "one", "two"),
        }
    }

    pub(super) fn row(self, name: &str) -> impl Bundle + use<> {
        let arrow = |sign, by| {
            let node = Node { padding: UiRect::axes(px(8), px(3)), ..default() };
            (Button, Command::Turn(self, by), node, children![one_line(sign, 16.0, Role::Faint)])
        };
        let value = (
            Node { width: px(140), justify_content: JustifyContent::Center, ..default() },
            children![(self, one_line("", 17.0, Role::Accent))],
        );
        (
            menu_row(Command::Turn(self, 0), 440.0),
            children![menu_title(name), (row(0.0), children![arrow("◀", -1), value, arrow("▶", 1)])],
        )
    }
}

fn turn(mut asked: MessageReader<Command>, mut preferences: ResMut<Preferences>) {
    for &command in asked.read() {
        match command {
            Command::Turn(dial, by) => dial.turn(&mut preferences, by),
            Command::Theme => Dial::Theme.turn(&mut preferences, 0),
            _ => {}
        }
    }
}

fn read(preferences: Res<Preferences>, mut values: Query<(&Dial, &mut Text)>) {
    values.iter_mut().for_each(|(dial, mut text)| set_text(&mut text, &dial.value(&preferences)));
}
