//! The level's settings as forms.

use bevy_egui::egui::{self, CollapsingHeader, TextEdit, Ui};
use strum::VariantArray;

use super::{
    Editor,
    board_view::look_of,
    form_rows::{
        amount, drag, drop_down, form, number, optional_drop_down, optional_number, optional_row, optional_text, row,
        switch,
    },
    lookahead::{Verdict, adopt_win},
    names::{Unit, bias_name, brain_name, generator_name, heuristic_name},
    tools::Material,
};
use crate::{
    app::ui::{
        art::sprite,
        panels::{self, section},
        text::capitalise,
    },
    generate::{Bias, Generator},
    grid::{MAX_GAME_SIDE, Size},
    language::tr,
    level::{
        Level,
        settings::{
            AgentSettings, DungeonRules, GeneratorSettings, Look, MAX_TREASURES, Scatter, Settings, Spawn, Stars, Walls,
        },
        text_limits::{MAX_DESCRIPTION_LENGTH, MAX_HINT_LENGTH, MAX_HINT_ON_REQUEST_LENGTH, MAX_NAME_LENGTH},
        tiles::{CustomTile, FLOOR, GROUND_SPRITES, MAX_CUSTOM_TILES, Rgb, TREASURE_SPRITES},
        words::sprite_name,
    },
    search::{Algorithm, Heuristic, MAX_WEIGHT},
    sim::navigation::Brains,
};

/// The most agents that get a form. The rest are for a text editor.
const MAX_AGENTS: usize = 40;
/// Characters that a new tile can have: none means anything else in a drawing.
const SPARE_SYMBOLS: &str = "wxyzbcdefhilmnqtuBCDEFHILMNQTUWXYZ";

pub fn size(ui: &mut Ui, size: Size) -> Size {
    let mut sides = [size.width() as usize, size.height() as usize];
    row(ui, tr!("editor-size"), |ui| {
        ui.add(amount(&mut sides[0], 1..=MAX_GAME_SIDE as usize, Unit::Wide).update_while_editing(false));
        ui.add(amount(&mut sides[1], 1..=MAX_GAME_SIDE as usize, Unit::High).update_while_editing(false));
    });
    Size::new(sides[0], sides[1]).unwrap_or(size)
}

pub fn generator(ui: &mut Ui, generator: &mut GeneratorSettings) {
    form(ui, "generator", |ui| {
        row(ui, tr!("editor-generator"), |ui| {
            let generators = Generator::VARIANTS.iter().copied();
            drop_down(ui, "algorithm", &mut generator.algorithm, generators, |&it| generator_name(it).into())
        });
        if let Ok(old) = generator.size.parse()
            && let new = size(ui, old)
            && new != old
        {
            generator.size = new.to_string();
        }
        if generator.algorithm.is_maze() {
            number(ui, tr!("editor-loops"), &mut generator.loops, 0..=100, Unit::Percent);
        }
        if generator.algorithm == Generator::Backtracker {
            row(ui, tr!("editor-bias"), |ui| {
                let (biases, unset) = (Bias::VARIANTS.iter().copied(), tr!("editor-bias-unset"));
                optional_drop_down(ui, "bias", &mut generator.bias, biases, unset, |&it| bias_name(it).into())
            });
        }
        number(ui, tr!("editor-mud"), &mut generator.mud, 0..=100, Unit::Percent);
    });
}

pub fn show(ui: &mut Ui, editor: &mut Editor, brains: &Brains) {
    section(ui, tr!("editor-section-level"));
    let level = &mut editor.level;
    ui.add(
        TextEdit::singleline(&mut level.settings.name)
            .hint_text(tr!("editor-level-name"))
            .char_limit(MAX_NAME_LENGTH)
            .desired_width(f32::INFINITY),
    );
    ui.add(
        TextEdit::multiline(&mut level.settings.description)
            .hint_text(tr!("editor-level-description"))
            .char_limit(MAX_DESCRIPTION_LENGTH)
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
        number(ui, tr!("editor-pace"), pace, 1..=120, Unit::TicksASecond);
        number(ui, tr!("editor-head-start"), head_start, 0..=1000, Unit::Ticks);
        optional_number(ui, tr!("editor-goal-score"), &mut goal.score, 10, 1..=1_000_000, Unit::Points);
        optional_number(ui, tr!("editor-goal-ticks"), &mut goal.ticks, 480, 1..=1_000_000_000, Unit::Ticks);
    });
    // In a dungeon, agents always block each other.
    if level.settings.dungeon.is_none() {
        let solid = ui.checkbox(&mut level.settings.solid, tr!("editor-solid-agents"));
        solid.on_hover_text(tr!("editor-solid-agents-help"));
    }
    section(ui, tr!("editor-section-player"));
    challenge(ui, &mut level.settings);
    solver(ui, level, &editor.analysis.verdict);

    section(ui, tr!("editor-section-treasure"));
    if let Some(rule) = switch(ui, tr!("editor-spawn"), &mut level.settings.spawn, Spawn::default()) {
        spawning(ui, rule);
    }
    section(ui, tr!("editor-section-agents"));
    agents(ui, level, editor.analysis.starts, brains);
    section(ui, tr!("editor-section-dungeon"));
    if let Some(rules) = switch(ui, tr!("editor-dungeon"), &mut level.settings.dungeon, DungeonRules::default()) {
        CollapsingHeader::new(tr!("editor-dungeon-numbers"))
            .id_salt("dungeon numbers")
            .show(ui, |ui| dungeon(ui, rules));
    }
    if let Some(Scatter { blocks, soft, ore, ammo }) =
        switch(ui, tr!("editor-scatter"), &mut level.settings.scatter, Scatter::default())
    {
        let counts = [
            (tr!("editor-scatter-blocks"), blocks),
            (tr!("editor-scatter-soft"), soft),
            (tr!("editor-scatter-ore"), ore),
            (tr!("editor-scatter-ammo"), ammo),
        ];
        form(ui, "scatter", |ui| {
            counts.into_iter().for_each(|(name, count)| number(ui, name, count, 0..=1_000_000, Unit::None))
        });
    }
    section(ui, tr!("editor-section-tiles"));
    if let Some(symbol) = tiles(ui, level) {
        editor.material = Material::Tile(symbol);
    }
}

fn challenge(ui: &mut Ui, settings: &mut Settings) {
    let hint = TextEdit::singleline(&mut settings.hint).hint_text(tr!("editor-hint"));
    ui.add(hint.char_limit(MAX_HINT_LENGTH).desired_width(f32::INFINITY));
    hints_on_request(ui, &mut settings.hints);
    ui.checkbox(&mut settings.turn_based, tr!("editor-turn-based"));
    form(ui, "darkness", |ui| {
        optional_number(ui, tr!("editor-darkness"), &mut settings.darkness, 3, 1..=32, Unit::CellsOfSight)
    });
    if let Some(walls) = switch(ui, tr!("editor-walls"), &mut settings.walls, Walls::default()) {
        form(ui, "walls", |ui| {
            number(ui, tr!("editor-walls-count"), &mut walls.count, 1..=99, Unit::None);
            number(ui, tr!("editor-walls-ticks"), &mut walls.ticks, 1..=100_000, Unit::Ticks);
            optional_number(ui, tr!("editor-walls-reach"), &mut walls.reach, 4, 1..=4096, Unit::Cells);
        });
    }
    if let Some(stars) =
        switch(ui, tr!("editor-stars"), &mut settings.stars, Stars { two: 150, three: 100, medal: None })
    {
        form(ui, "stars", |ui| {
            number(ui, tr!("editor-stars-two"), &mut stars.two, 1..=1_000_000, Unit::Ticks);
            number(ui, tr!("editor-stars-three"), &mut stars.three, 1..=1_000_000, Unit::Ticks);
            optional_number(ui, tr!("editor-stars-medal"), &mut stars.medal, stars.three, 1..=1_000_000, Unit::Ticks);
        });
    }
    if settings.win.is_none() {
        ui.weak(tr!("editor-no-win"));
    } else if ui.button(tr!("editor-forget-win")).clicked() {
        settings.win = None;
    }
}

fn hints_on_request(ui: &mut Ui, hints: &mut Vec<String>) {
    for (index, purpose) in [tr!("editor-hint-nudge"), tr!("editor-hint-idea")].into_iter().enumerate() {
        let mut text = hints.get(index).cloned().unwrap_or_default();
        let field = TextEdit::singleline(&mut text)
            .hint_text(purpose)
            .char_limit(MAX_HINT_ON_REQUEST_LENGTH)
            .desired_width(f32::INFINITY);
        if ui.add_enabled(index <= hints.len(), field).changed() {
            hints.resize(hints.len().max(index + 1), String::new());
            hints[index] = text;
            hints.pop_if(|last| last.is_empty());
        }
    }
}

fn solver(ui: &mut Ui, level: &mut Level, verdict: &Verdict) {
    let Verdict::Ready(review) = verdict else { return };
    section(ui, tr!("editor-section-solver"));
    for finding in review.findings() {
        ui.label(tr!("editor-finding", finding = capitalise(&finding.message)));
    }
    if review.answer.win.is_some() && ui.button(tr!("editor-adopt-win")).clicked() {
        adopt_win(level, review);
    }
}

fn spawning(ui: &mut Ui, rule: &mut Spawn) {
    form(ui, "spawn", |ui| {
        optional_number(ui, tr!("editor-spawn-keep"), &mut rule.keep, 3, 0..=MAX_TREASURES, Unit::OnTheBoard);
        optional_row(ui, tr!("editor-spawn-every"), &mut rule.every, [20, 40], |ui, [least, most]| {
            ui.add(drag(least, 1..=*most));
            ui.label(tr!("editor-range-to"));
            ui.add(amount(most, *least..=1_000_000, Unit::Ticks));
        });
        optional_number(ui, tr!("editor-spawn-total"), &mut rule.total, 20, 0..=1_000_000_000, Unit::None);
        optional_number(ui, tr!("editor-spawn-notice"), &mut rule.notice, 8, 0..=1000, Unit::TicksAhead);
        row(ui, tr!("editor-spawn-values"), |ui| {
            ui.horizontal_wrapped(|ui| {
                rule.values.iter_mut().for_each(|value| drop(ui.add(drag(value, 1..=1000))));
                if rule.values.len() < 100 && ui.button("+").on_hover_text(tr!("editor-spawn-values-help")).clicked() {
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
            ui.label(before.name.clone().unwrap_or_else(|| look.shown_name().into()));
            is_removed = seat >= starts && ui.small_button(tr!("editor-remove")).clicked();
        });
        header.body_unindented(|ui| form(ui, &format!("agent {seat}"), |ui| agent_rows(ui, &mut agent, look, brains)));
        let agents = &mut level.settings.agents;
        if is_removed {
            agents.remove(seat);
            return;
        } else if agent != before {
            agents.resize(agents.len().max(seat + 1), AgentSettings::default());
            agents[seat] = agent;
        }
    }
    if ui.button(tr!("editor-add-agent")).clicked() {
        level.settings.agents.resize(count + 1, AgentSettings::default());
    }
}

fn agent_rows(ui: &mut Ui, agent: &mut AgentSettings, look: Look, brains: &Brains) {
    row(ui, tr!("editor-name"), |ui| optional_text(ui, &mut agent.name, look.shown_name()));
    row(ui, tr!("editor-look"), |ui| {
        let (looks, unset) = (Look::VARIANTS.iter().copied(), tr!("editor-look-unset"));
        optional_drop_down(ui, "look", &mut agent.look, looks, unset, |it| it.shown_name().into())
    });
    row(ui, tr!("editor-brain"), |ui| {
        let (names, unset) = (brains.names().into_iter().map(String::from), tr!("editor-brain-unset"));
        optional_drop_down(ui, "brain", &mut agent.brain, names, unset, |it| brain_name(it))
    });
    row(ui, tr!("editor-search"), |ui| {
        drop_down(ui, "search", &mut agent.search, Algorithm::VARIANTS.iter().copied(), |it| it.title().into())
    });
    optional_number(ui, tr!("editor-rest"), &mut agent.rest, 3, 1..=1000, Unit::Steps);
    if agent.search.uses_heuristic() {
        row(ui, tr!("editor-heuristic"), |ui| {
            let (heuristics, unset) = (Heuristic::VARIANTS.iter().copied(), tr!("editor-heuristic-unset"));
            optional_drop_down(ui, "heuristic", &mut agent.heuristic, heuristics, unset, |&it| {
                heuristic_name(it).into()
            })
        });
        row(ui, tr!("editor-weight"), |ui| {
            ui.add(drag(&mut agent.weight, 0.0..=MAX_WEIGHT).speed(0.02).max_decimals(2))
        });
    }
}

fn dungeon(ui: &mut Ui, rules: &mut DungeonRules) {
    form(ui, "dungeon", |ui| {
        number(ui, tr!("editor-dungeon-hearts"), &mut rules.hp, 1..=99, Unit::None);
        number(ui, tr!("editor-dungeon-ammo"), &mut rules.ammo, 0..=999, Unit::None);
        number(ui, tr!("editor-dungeon-blast"), &mut rules.power, 0..=64, Unit::Cells);
        number(ui, tr!("editor-dungeon-fuse"), &mut rules.fuse, 1..=1000, Unit::Ticks);
        number(ui, tr!("editor-dungeon-ammo-delay"), &mut rules.ammo_delay, 1..=100_000, Unit::Ticks);
        number(ui, tr!("editor-dungeon-ammo-lifetime"), &mut rules.ammo_lifetime, 1..=100_000, Unit::Ticks);
        number(ui, tr!("editor-dungeon-hurt"), &mut rules.hurt_points, 0..=1000, Unit::Points);
        for (name, hits, points) in [
            (tr!("editor-paint-soft-block"), &mut rules.soft_hits, &mut rules.soft_points),
            (tr!("editor-paint-ore"), &mut rules.ore_hits, &mut rules.ore_points),
        ] {
            row(ui, name, |ui| {
                ui.add(amount(hits, 1..=99, Unit::Hits));
                ui.add(amount(points, 0..=1000, Unit::PointsInBrief));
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
                removed = removed.take().or(ui.small_button(tr!("editor-remove")).clicked().then(|| key.clone()));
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
    ui.button(tr!("editor-add-tile")).clicked().then(|| {
        tiles.insert(
            symbol.into(),
            CustomTile { name: Some("Water".into()), cost: 2, sprite: Some("water".into()), ..CustomTile::default() },
        );
        symbol
    })
}

fn tile_form(ui: &mut Ui, key: &str, tile: &mut CustomTile) {
    form(ui, key, |ui| {
        row(ui, tr!("editor-name"), |ui| optional_text(ui, &mut tile.name, key));
        let own = tile.sprite_file().map(String::from);
        row(ui, tr!("editor-sprite"), |ui| {
            let sprites = GROUND_SPRITES.iter().chain(&TREASURE_SPRITES).map(|name| name.to_string()).chain(own);
            let unset = tr!("editor-sprite-unset");
            optional_drop_down(ui, "sprite", &mut tile.sprite, sprites, unset, |it| sprite_name(it).into())
        });
        let mut rgb = tile.rgb().map_or([255; 3], |rgb| rgb.0);
        optional_row(ui, tr!("editor-tile-colour"), &mut tile.color, "#c060d0".into(), |ui, colour| {
            if ui.color_edit_button_srgb(&mut rgb).changed() {
                *colour = Rgb(rgb).to_string();
            }
        });
        ui.checkbox(&mut tile.solid, tr!("editor-tile-solid"));
        if tile.solid {
            tile.treasure = None;
        } else {
            number(ui, tr!("editor-tile-cost"), &mut tile.cost, 1..=255, Unit::Ticks);
            optional_number(ui, tr!("editor-tile-treasure"), &mut tile.treasure, 5, 1..=1000, Unit::Points);
        }
    });
}
