//! The level's settings as forms.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, CollapsingHeader, DragValue, TextEdit, Ui};
use strum::VariantArray;

use super::{
    Editor,
    board_view::look_of,
    lookahead::{Verdict, adopt_win},
    tools::Material,
};
use crate::{
    app::ui::{
        art::sprite,
        panels::{self, choose, section},
        text::capitalise,
    },
    generate::{Bias, Generator},
    grid::{MAX_GAME_SIDE, Size},
    level::{
        Level,
        settings::{
            AgentSettings, DungeonRules, GeneratorSettings, Look, MAX_TREASURES, Scatter, Settings, Spawn, Stars, Walls,
        },
        tiles::{CustomTile, FLOOR, GROUND_SPRITES, MAX_CUSTOM_TILES, Rgb, TREASURE_SPRITES},
    },
    search::{Algorithm, Heuristic, MAX_WEIGHT},
    sim::navigation::Brains,
};

/// The most agents that get a form. The rest are for a text editor.
const MAX_AGENTS: usize = 40;
/// Characters that a new tile can have: none means anything else in a drawing.
const SPARE_SYMBOLS: &str = "wxyzbcdefhilmnqtuBCDEFHILMNQTUWXYZ";

fn form(ui: &mut Ui, id: &str, rows: impl FnOnce(&mut Ui)) {
    egui::Grid::new(id).num_columns(2).min_col_width(104.0).show(ui, rows);
}

fn row<R>(ui: &mut Ui, name: &str, field: impl FnOnce(&mut Ui) -> R) {
    ui.label(name);
    ui.horizontal(field);
    ui.end_row();
}

fn drag<N: egui::emath::Numeric>(value: &mut N, range: RangeInclusive<N>) -> DragValue<'_> {
    DragValue::new(value).range(range).speed(0.15).clamp_existing_to_range(false)
}

fn number<N: egui::emath::Numeric>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<N>, unit: &str) {
    row(ui, name, |ui| ui.add(drag(value, range).suffix(unit)));
}

/// A check box that gives a setting its usual value, or takes it away.
fn switch<'a, T>(ui: &mut Ui, name: &str, value: &'a mut Option<T>, usual: T) -> Option<&'a mut T> {
    let mut is_on = value.is_some();
    if ui.checkbox(&mut is_on, name).changed() {
        *value = is_on.then_some(usual);
    }
    value.as_mut()
}

fn optional_number(
    ui: &mut Ui,
    name: &str,
    value: &mut Option<u32>,
    usual: u32,
    range: RangeInclusive<u32>,
    unit: &str,
) {
    if let Some(value) = switch(ui, name, value, usual) {
        ui.add(drag(value, range).suffix(unit));
    }
    ui.end_row();
}

fn optional_text(ui: &mut Ui, value: &mut Option<String>, hint: &str) {
    let mut text = value.clone().unwrap_or_default();
    if ui.add(TextEdit::singleline(&mut text).hint_text(hint).char_limit(40)).changed() {
        *value = Some(text).filter(|text| !text.is_empty());
    }
}

fn pick<T: Clone + PartialEq + ToString>(
    ui: &mut Ui,
    name: &str,
    value: &mut Option<T>,
    choices: impl IntoIterator<Item = T>,
    unset: &str,
) {
    let choices = [None].into_iter().chain(choices.into_iter().map(Some));
    row(ui, name, |ui| choose(ui, name, value, choices, |choice| choice.as_ref().map_or(unset.into(), T::to_string)));
}

pub fn size(ui: &mut Ui, size: Size) -> Size {
    let mut sides = [size.width() as usize, size.height() as usize];
    row(ui, "Size", |ui| {
        ui.add(drag(&mut sides[0], 1..=MAX_GAME_SIDE as usize).suffix(" wide").update_while_editing(false));
        ui.add(drag(&mut sides[1], 1..=MAX_GAME_SIDE as usize).suffix(" high").update_while_editing(false));
    });
    Size::new(sides[0], sides[1]).unwrap_or(size)
}

pub fn generator(ui: &mut Ui, generator: &mut GeneratorSettings) {
    form(ui, "generator", |ui| {
        row(ui, "Generator", |ui| {
            choose(ui, "algorithm", &mut generator.algorithm, Generator::VARIANTS.iter().copied(), Generator::to_string)
        });
        if let Ok(old) = generator.size.parse()
            && let new = size(ui, old)
            && new != old
        {
            generator.size = new.to_string();
        }
        if generator.algorithm.is_maze() {
            number(ui, "Loops", &mut generator.loops, 0..=100, "%");
        }
        if generator.algorithm == Generator::Backtracker {
            pick(ui, "Bias", &mut generator.bias, Bias::VARIANTS.iter().copied(), "none");
        }
        number(ui, "Mud", &mut generator.mud, 0..=100, "%");
    });
}

pub fn show(ui: &mut Ui, editor: &mut Editor, brains: &Brains) {
    section(ui, "Level");
    let level = &mut editor.level;
    ui.add(
        TextEdit::singleline(&mut level.settings.name).hint_text("Name").char_limit(80).desired_width(f32::INFINITY),
    );
    ui.add(
        TextEdit::multiline(&mut level.settings.description)
            .hint_text("A sentence about it")
            .char_limit(400)
            .desired_rows(2)
            .desired_width(f32::INFINITY),
    );
    level.settings.generator.iter_mut().for_each(|settings| generator(ui, settings));
    form(ui, "level", |ui| {
        if let Some(old) = level.map.as_ref().map(|map| map.size())
            && let new = size(ui, old)
            && new != old
        {
            // From the settled map, so that dragging too small and back loses nothing.
            (level.map, editor.is_stale) = (Some(editor.history.settled.map().resized(new)), true);
        }
        let Settings { pace, head_start, goal, .. } = &mut level.settings;
        number(ui, "Pace", pace, 1..=120, " ticks a second");
        number(ui, "Head start", head_start, 0..=1000, " ticks");
        optional_number(ui, "First to", &mut goal.score, 10, 1..=1_000_000, " points");
        optional_number(ui, "Time limit", &mut goal.ticks, 480, 1..=1_000_000_000, " ticks");
    });
    section(ui, "For the player");
    challenge(ui, &mut level.settings);
    solver(ui, level, &editor.analysis.verdict);

    section(ui, "Treasure");
    if let Some(rule) = switch(ui, "More keeps appearing", &mut level.settings.spawn, Spawn::default()) {
        spawning(ui, rule);
    }
    section(ui, "Agents");
    agents(ui, level, editor.analysis.starts, brains);
    section(ui, "Dungeon");
    if let Some(rules) = switch(ui, "Bombs and hit points", &mut level.settings.dungeon, DungeonRules::default()) {
        CollapsingHeader::new("Numbers").show(ui, |ui| dungeon(ui, rules));
    }
    if let Some(Scatter { blocks, soft, ore, ammo }) =
        switch(ui, "Scatter things at the start", &mut level.settings.scatter, Scatter::default())
    {
        let counts = [("Blocks", blocks), ("Soft blocks", soft), ("Ore", ore), ("Ammo", ammo)];
        form(ui, "scatter", |ui| {
            counts.into_iter().for_each(|(name, count)| number(ui, name, count, 0..=1_000_000, ""))
        });
    }
    section(ui, "Your own tiles");
    if let Some(symbol) = tiles(ui, level) {
        editor.material = Material::Tile(symbol);
    }
}

fn challenge(ui: &mut Ui, settings: &mut Settings) {
    let hint = TextEdit::singleline(&mut settings.hint).hint_text("Always shown: {wall} raises a wall");
    ui.add(hint.char_limit(120).desired_width(f32::INFINITY));
    hints_on_request(ui, &mut settings.hints);
    ui.checkbox(&mut settings.turn_based, "Turn by turn, with undo");
    form(ui, "darkness", |ui| optional_number(ui, "Darkness", &mut settings.darkness, 3, 1..=32, " cells of sight"));
    if let Some(walls) = switch(ui, "Temporary walls", &mut settings.walls, Walls::default()) {
        form(ui, "walls", |ui| {
            number(ui, "How many", &mut walls.count, 1..=99, "");
            number(ui, "Each stands", &mut walls.ticks, 1..=100_000, " ticks");
            optional_number(ui, "Reach", &mut walls.reach, 4, 1..=4096, " cells");
        });
    }
    if let Some(stars) =
        switch(ui, "Stars for a quick win", &mut settings.stars, Stars { two: 150, three: 100, medal: None })
    {
        form(ui, "stars", |ui| {
            number(ui, "★★ within", &mut stars.two, 1..=1_000_000, " ticks");
            number(ui, "★★★ within", &mut stars.three, 1..=1_000_000, " ticks");
            optional_number(ui, "Medal within", &mut stars.medal, stars.three, 1..=1_000_000, " ticks");
        });
    }
    if settings.win.is_none() {
        ui.weak("Win a test play to record it in the level.");
    } else if ui.button("Forget the recorded win").clicked() {
        settings.win = None;
    }
}

fn hints_on_request(ui: &mut Ui, hints: &mut Vec<String>) {
    for (index, purpose) in ["On request: a nudge", "On request: the idea"].into_iter().enumerate() {
        let mut text = hints.get(index).cloned().unwrap_or_default();
        let field = TextEdit::singleline(&mut text).hint_text(purpose).char_limit(160).desired_width(f32::INFINITY);
        if ui.add_enabled(index <= hints.len(), field).changed() {
            hints.resize(hints.len().max(index + 1), String::new());
            hints[index] = text;
            hints.pop_if(|last| last.is_empty());
        }
    }
}

fn solver(ui: &mut Ui, level: &mut Level, verdict: &Verdict) {
    let Verdict::Ready(review) = verdict else { return };
    section(ui, "The solver");
    for finding in review.findings() {
        ui.label(capitalise(&finding.message) + ".");
    }
    if review.answer.win.is_some() && ui.button("Set the stars and the win from it").clicked() {
        adopt_win(level, review);
    }
}

fn spawning(ui: &mut Ui, rule: &mut Spawn) {
    form(ui, "spawn", |ui| {
        optional_number(ui, "Keep", &mut rule.keep, 3, 0..=MAX_TREASURES, " on the board");
        if let Some([least, most]) = switch(ui, "One every", &mut rule.every, [20, 40]) {
            ui.horizontal(|ui| {
                (
                    ui.add(drag(least, 1..=*most)),
                    ui.label("to"),
                    ui.add(drag(most, *least..=1_000_000).suffix(" ticks")),
                )
            });
        }
        ui.end_row();
        optional_number(ui, "Stop after", &mut rule.total, 20, 0..=1_000_000_000, "");
        optional_number(ui, "Announced", &mut rule.notice, 8, 0..=1000, " ticks ahead");
        row(ui, "Worth", |ui| {
            ui.horizontal_wrapped(|ui| {
                rule.values.iter_mut().for_each(|value| drop(ui.add(drag(value, 1..=1000))));
                if rule.values.len() < 100
                    && ui.button("+").on_hover_text("Each new treasure is worth one of these, or else 1").clicked()
                {
                    rule.values.push(rule.values.len() as u32 + 1);
                }
                if !rule.values.is_empty() && ui.button("−").clicked() {
                    rule.values.pop();
                }
            })
        });
    });
}

fn agents(ui: &mut Ui, level: &mut Level, starts: usize, brains: &Brains) {
    let count = starts.max(level.settings.agents.len());
    for seat in 0..count.min(MAX_AGENTS) {
        let (look, before) = (look_of(level, seat), level.settings.agents.get(seat).cloned().unwrap_or_default());
        let mut agent = before.clone();
        let mut is_removed = false;
        let state = egui::collapsing_header::CollapsingState::load_with_default_open(
            ui.ctx(),
            ui.id().with(("agent", seat)),
            seat == 0,
        );
        let header = state.show_header(ui, |ui| {
            ui.add(panels::sprite_image(sprite::character(look, sprite::IDLE), 16.0));
            ui.label(before.name.clone().unwrap_or(look.to_string()));
            is_removed = seat >= starts && ui.small_button("remove").clicked();
        });
        header.body_unindented(|ui| {
            form(ui, &format!("agent {seat}"), |ui| {
                row(ui, "Name", |ui| optional_text(ui, &mut agent.name, &look.to_string()));
                pick(ui, "Look", &mut agent.look, Look::VARIANTS.iter().copied(), "by its seat");
                pick(ui, "Brain", &mut agent.brain, brains.names().into_iter().map(String::from), "the usual");
                row(ui, "Search", |ui| {
                    choose(ui, "search", &mut agent.search, Algorithm::VARIANTS.iter().copied(), |it| it.title().into())
                });
                optional_number(ui, "Rests after", &mut agent.rest, 3, 1..=1000, " steps");
                if agent.search.uses_heuristic() {
                    pick(ui, "Heuristic", &mut agent.heuristic, Heuristic::VARIANTS.iter().copied(), "the usual");
                    row(ui, "Weight", |ui| {
                        ui.add(drag(&mut agent.weight, 0.0..=MAX_WEIGHT).speed(0.02).max_decimals(2))
                    });
                }
            });
        });
        let agents = &mut level.settings.agents;
        if is_removed {
            agents.remove(seat);
            return;
        } else if agent != before {
            agents.resize(agents.len().max(seat + 1), AgentSettings::default());
            agents[seat] = agent;
        }
    }
    if ui.button("+ An agent on a random cell").clicked() {
        level.settings.agents.resize(count + 1, AgentSettings::default());
    }
}

fn dungeon(ui: &mut Ui, rules: &mut DungeonRules) {
    form(ui, "dungeon", |ui| {
        number(ui, "Hearts", &mut rules.hp, 1..=99, "");
        number(ui, "Ammo", &mut rules.ammo, 0..=999, "");
        number(ui, "Blast", &mut rules.power, 0..=64, " cells");
        number(ui, "Fuse", &mut rules.fuse, 1..=1000, " ticks");
        number(ui, "Ammo returns in", &mut rules.ammo_delay, 1..=100_000, " ticks");
        number(ui, "Ammo lasts", &mut rules.ammo_lifetime, 1..=100_000, " ticks");
        number(ui, "Hurting a rival", &mut rules.hurt_points, 0..=1000, " points");
        for (name, hits, points) in [
            ("Soft block", &mut rules.soft_hits, &mut rules.soft_points),
            ("Ore", &mut rules.ore_hits, &mut rules.ore_points),
        ] {
            row(ui, name, |ui| {
                (ui.add(drag(hits, 1..=99).suffix(" hits")), ui.add(drag(points, 0..=1000).suffix(" pts")))
            });
        }
    });
}

/// Returns the character of a tile that was just added.
fn tiles(ui: &mut Ui, level: &mut Level) -> Option<char> {
    let mut removed = None;
    for (key, tile) in &mut level.settings.tiles {
        CollapsingHeader::new(format!("{key}  {}", tile.name.as_deref().unwrap_or_default())).id_salt(key).show(
            ui,
            |ui| {
                tile_form(ui, key, tile);
                removed = removed.take().or(ui.small_button("remove").clicked().then(|| key.clone()));
            },
        );
    }
    if let Some(symbol) = removed.and_then(|key| level.settings.tiles.remove_entry(&key)?.0.parse().ok()) {
        let usual = level.legend().canonical(symbol).unwrap_or(FLOOR);
        level
            .map
            .iter_mut()
            .for_each(|map| map.find(symbol).collect::<Vec<_>>().into_iter().for_each(|pos| map.set(pos, usual)));
    }
    let tiles = &mut level.settings.tiles;
    let symbol = SPARE_SYMBOLS
        .chars()
        .find(|symbol| !tiles.contains_key(&symbol.to_string()) && tiles.len() < MAX_CUSTOM_TILES)?;
    ui.button("+ A tile").clicked().then(|| {
        tiles.insert(
            symbol.into(),
            CustomTile { name: Some("Water".into()), cost: 2, sprite: Some("water".into()), ..CustomTile::default() },
        );
        symbol
    })
}

fn tile_form(ui: &mut Ui, key: &str, tile: &mut CustomTile) {
    form(ui, key, |ui| {
        row(ui, "Name", |ui| optional_text(ui, &mut tile.name, key));
        let own = tile.sprite_file().map(String::from);
        pick(
            ui,
            "Sprite",
            &mut tile.sprite,
            GROUND_SPRITES.iter().chain(&TREASURE_SPRITES).map(|name| name.to_string()).chain(own),
            "plain",
        );
        let mut rgb = tile.rgb().map_or([255; 3], |rgb| rgb.0);
        if switch(ui, "Colour", &mut tile.color, "#c060d0".into()).is_some()
            && ui.color_edit_button_srgb(&mut rgb).changed()
        {
            tile.color = Some(Rgb(rgb).to_string());
        }
        ui.end_row();
        ui.checkbox(&mut tile.solid, "Solid");
        ui.end_row();
        if tile.solid {
            tile.treasure = None;
        } else {
            number(ui, "Cost", &mut tile.cost, 1..=255, " ticks");
            optional_number(ui, "Treasure", &mut tile.treasure, 5, 1..=1000, " points");
        }
    });
}
