//! Menu rows that step a setting through its values.

use bevy::prelude::*;
use strum::VariantArray;

use crate::{
    app::{
        saves::{AskedLanguage, WindowLanguage, preferences::Preferences},
        screens::{FrameSet, Menu},
        ui::{
            buttons::OnPress,
            layout::{Reflow, TOUCH_TARGET},
            menu::{MenuFocus, OnAdjust, menu_row, menu_title},
            theme::Role,
            widgets::{centred, one_line, row, set_text},
        },
    },
    generate::Generator,
    language::{Language, catalog, tr},
    level::modes::{Difficulty, MAX_RIVALS, SIZES},
};

pub fn plugin(app: &mut App) {
    app.add_observer(change_setting);
    app.add_systems(Update, (reopen_in_new_language.in_set(FrameSet::Move), show_values.in_set(FrameSet::Draw)));
}

/// Moves a setting down or up by one value, or with 0 round to its next.
#[derive(Event, Clone, Copy, Debug)]
struct ChangeSetting(Setting, i8);

/// A setting. On a text, that text shows its value.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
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

/// On a row, the setting that it changes.
#[derive(Component, Debug)]
struct SettingRow(Setting);

/// The value after or before `now`. A step of 0, or any on a switch, goes round.
fn step<T: Copy + PartialEq>(now: &mut T, values: impl IntoIterator<Item = T>, by: i8) {
    let values: Vec<_> = values.into_iter().collect();
    let at = values.iter().position(|value| value == now).unwrap_or(values.len() / 2);
    let next = if by == 0 || values.len() == 2 { (at + 1) % values.len() } else { at.saturating_add_signed(by.into()) };
    *now = values[next.min(values.len() - 1)];
}

impl Setting {
    fn change(self, preferences: &mut Preferences, asked: &mut AskedLanguage, by: i8) {
        let tenths = (0..=100).step_by(10);
        match self {
            Self::Language => {
                let mut choice = std::mem::take(asked).or_saved(preferences);
                step(&mut choice, std::iter::once(None).chain(catalog::all().iter().map(Some)), by);
                preferences.language = choice.map(|language| language.tag().to_owned());
            }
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

    fn value(self, preferences: &Preferences, asked: &AskedLanguage) -> String {
        let either = |is_on: bool, on: &str, off: &str| if is_on { on } else { off }.to_owned();
        match self {
            Self::Language => asked.or_saved(preferences).map_or(tr!("language-automatic"), Language::name).into(),
            Self::Volume => format!("{}%", preferences.volume),
            Self::Music => format!("{}%", preferences.music),
            Self::Scale => format!("{}%", preferences.scale),
            Self::FullScreen => either(preferences.full_screen, tr!("menus-value-on"), tr!("menus-value-off")),
            Self::Theme => either(preferences.light, tr!("menus-value-light"), tr!("menus-value-dark")),
            Self::Colours => {
                either(preferences.colour_safe, tr!("menus-value-colour-blind"), tr!("menus-value-usual-colours"))
            }
            Self::Motion => {
                either(preferences.reduced_motion, tr!("menus-value-reduced-motion"), tr!("menus-value-full-motion"))
            }
            Self::Size => format!("{} × {}", SIZES[preferences.custom.size].0, SIZES[preferences.custom.size].1),
            Self::Generator => generator_name(preferences.custom.generator).into(),
            Self::Loops => format!("{}%", preferences.custom.loops),
            Self::Rivals => preferences.custom.rivals.to_string(),
            Self::Difficulty => difficulty_name(preferences.custom.difficulty).into(),
            Self::Players => {
                either(preferences.custom.players == 1, tr!("menus-value-one-player"), tr!("menus-value-two-players"))
            }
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
            SettingRow(self),
            menu_row(change(0)),
            OnAdjust { less: change(-1), more: change(1) },
            children![menu_title(name), (row(0.0), children![arrow("◀", -1), value, arrow("▶", 1)])],
        )
    }
}

fn generator_name(generator: Generator) -> &'static str {
    match generator {
        Generator::Backtracker => tr!("menus-value-backtracker"),
        Generator::Prim => tr!("menus-value-prim"),
        Generator::Kruskal => tr!("menus-value-kruskal"),
        Generator::Wilson => tr!("menus-value-wilson"),
        Generator::Rooms => tr!("menus-value-rooms"),
        Generator::Caves => tr!("menus-value-caves"),
    }
}

fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => tr!("menus-value-easy"),
        Difficulty::Normal => tr!("menus-value-normal"),
        Difficulty::Hard => tr!("menus-value-hard"),
    }
}

fn change_setting(change: On<ChangeSetting>, mut preferences: ResMut<Preferences>, mut asked: ResMut<AskedLanguage>) {
    let ChangeSetting(setting, by) = *change;
    setting.change(&mut preferences, &mut asked, by);
}

/// A menu's words are made as it opens. The key bar and the HUD make theirs in every frame, and so need nothing.
fn reopen_in_new_language(
    language: Res<WindowLanguage>,
    (menu, mut next_menu): (Res<State<Menu>>, ResMut<NextState<Menu>>),
    mut menus: Query<(&mut MenuFocus, &Children)>,
    items: Query<Option<&SettingRow>, With<OnPress>>,
    mut is_reopening: Local<bool>,
) {
    if std::mem::take(&mut *is_reopening) {
        for (mut focus, children) in &mut menus {
            let mut rows = items.iter_many(children);
            if let Some(index) = rows.position(|row| row.is_some_and(|row| row.0 == Setting::Language)) {
                focus.index = index;
            }
        }
    }
    if language.is_changed() && !language.is_added() && matches!(*next_menu, NextState::Unchanged) {
        next_menu.set(**menu);
        *is_reopening = true;
    }
}

fn show_values(preferences: Res<Preferences>, asked: Res<AskedLanguage>, mut values: Query<(&Setting, &mut Text)>) {
    for (setting, mut text) in &mut values {
        set_text(&mut text, &setting.value(&preferences, &asked));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language;

    #[test]
    fn picking_a_language_goes_on_from_the_one_that_was_asked_for_and_replaces_it() {
        let (mut preferences, mut asked) = (Preferences::default(), AskedLanguage(language::choose(Some("ko")).ok()));
        let mut shown = vec![Setting::Language.value(&preferences, &asked)];
        for _ in 0..3 {
            Setting::Language.change(&mut preferences, &mut asked, 0);
            shown.push(Setting::Language.value(&preferences, &asked));
        }
        assert_eq!(shown, ["한국어", "Português", "automatic", "English"]);
        assert_eq!((asked.0, preferences.language.as_deref()), (None, Some("en")));
    }
}
