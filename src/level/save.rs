//! Writes the native format, changing no more of a typed file than it must.

use serde::Serialize;
use serde_json::Value as Json;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike, Value};

use super::{
    Level,
    document::FORMAT,
    drawing::{self, DrawingStyle},
    fault::{Report, Span},
    map::Map,
    settings::{AgentSettings, DungeonRules, GeneratorSettings, Scatter, Settings, Spawn, Walls},
    tiles::{CustomTile, Legend},
    translations::{LevelText, Translations},
};

/// The level as TOML. Values in `original` that have not changed are kept as typed, and so are its comments.
pub(crate) fn to_toml(level: &Level, original: &str) -> String {
    let mut document: DocumentMut = original.parse().unwrap_or_default();
    let root = document.as_table_mut();
    if !root.contains_key(&key_as_typed(root, "format")) {
        root.insert("format", toml_edit::value(i64::from(FORMAT)));
    }
    merge_table(root, &to_json(&level.settings), &to_json(&Settings::default()), "");

    let map_key = key_as_typed(root, "map");
    if let Some(map) = &level.map {
        merge_map(root, &map_key, map, &level.legend());
    } else {
        root.remove(&map_key);
    }
    document.to_string()
}

/// Only the `[translations.TAG]` tables, which can be added to the end of a level's file.
pub(super) fn translation_tables(translations: &Translations<LevelText>) -> String {
    let mut document = DocumentMut::new();
    merge_table(document.as_table_mut(), &serde_json::json!({ "translations": translations }), &Json::Null, "");
    document.to_string()
}

/// Redraws the map only if it has changed, and then in the style of the old drawing.
fn merge_map(root: &mut Table, key: &str, map: &Map, legend: &Legend) {
    let old = root.get(key).and_then(Item::as_str).and_then(|typed| {
        let mut report = Report::new("", typed);
        drawing::read(typed, Span::default(), legend, &mut report).filter(|_| !report.failed())
    });
    if old.as_ref().is_some_and(|old| old.map == *map) {
        return;
    }

    let text = drawing::write(map, old.map_or_else(DrawingStyle::default, |old| old.style));
    let literal = format!("'''\n{text}'''").parse().unwrap_or_else(|_| Value::from(text));
    set_value(root, key, literal);
}

fn to_json(value: &impl Serialize) -> Json {
    serde_json::to_value(value).expect("settings are plain data")
}

/// What a table of the given name holds when its keys are left out.
fn table_defaults(name: &str) -> Json {
    match name {
        "spawn" => to_json(&Spawn::default()),
        "generator" => to_json(&GeneratorSettings::default()),
        "dungeon" => to_json(&DungeonRules::default()),
        "walls" => to_json(&Walls::default()),
        "scatter" => to_json(&Scatter::default()),
        "agents" => to_json(&AgentSettings::default()),
        "tile" => to_json(&CustomTile::default()),
        "translation" => to_json(&LevelText::default()),
        _ => Json::Null,
    }
}

/// What each entry of a table is, if the writer chooses its keys: a tile's character, a language's tag or a name.
fn entry_name(table_name: &str) -> Option<&'static str> {
    match table_name {
        "tiles" => Some("tile"),
        "translations" => Some("translation"),
        "names" => Some("name"),
        _ => None,
    }
}

/// A key as the file spells it, since the reader takes any letter case.
fn key_as_typed(table: &dyn TableLike, key: &str) -> String {
    let typed = table.iter().map(|(typed, _)| typed).find(|typed| typed.eq_ignore_ascii_case(key));
    typed.unwrap_or(key).to_owned()
}

/// Edits `table` until it means `wanted`. A key that is absent stays absent while it has its default value.
fn merge_table(table: &mut dyn TableLike, wanted: &Json, defaults: &Json, name: &str) {
    // Keys that the writer chooses can come and go, and their letter case matters.
    let entry = entry_name(name);
    if entry.is_some() {
        let removed: Vec<String> =
            table.iter().map(|(key, _)| key.to_owned()).filter(|key| wanted.get(key).is_none()).collect();
        for key in &removed {
            table.remove(key);
        }
    }

    for (field, value) in wanted.as_object().into_iter().flatten() {
        let key = if entry.is_some() { field.clone() } else { key_as_typed(table, field) };
        let is_default = *value == defaults[field];
        match value {
            Json::Null => {
                table.remove(&key);
            }
            _ if is_default && !table.contains_key(&key) => {}
            Json::Object(_) => {
                let mut empty = Table::new();
                empty.set_implicit(field == "tiles" || field == "translations");
                let inner_name = entry.unwrap_or(field.as_str());
                if let Some(inner) = table.entry(&key).or_insert(Item::Table(empty)).as_table_like_mut() {
                    merge_table(inner, value, &table_defaults(inner_name), inner_name);
                }
            }
            Json::Array(agents) if field == "agents" => {
                merge_agents(table.entry(&key).or_insert(ArrayOfTables::new().into()), agents);
            }
            _ => {
                let typed = table.get(&key).and_then(Item::as_value);
                if !typed.is_some_and(|typed| is_equivalent(typed, value, field)) {
                    set_value(table, &key, to_value(value));
                }
            }
        }
    }
}

/// The file may list its agents as `[[agents]]` tables or as an inline array, and keeps its form.
fn merge_agents(item: &mut Item, agents: &[Json]) {
    let defaults = table_defaults("agents");
    if let Some(tables) = item.as_array_of_tables_mut() {
        while tables.len() > agents.len() {
            tables.remove(tables.len() - 1);
        }
        while tables.len() < agents.len() {
            tables.push(Table::new());
        }
        for (table, agent) in tables.iter_mut().zip(agents) {
            merge_table(table, agent, &defaults, "agents");
        }
    } else if let Some(inline) = item.as_array_mut() {
        while inline.len() > agents.len() {
            inline.remove(inline.len() - 1);
        }
        while inline.len() < agents.len() {
            inline.push(toml_edit::InlineTable::new());
        }
        for (table, agent) in inline.iter_mut().filter_map(Value::as_inline_table_mut).zip(agents) {
            merge_table(table, agent, &defaults, "agents");
        }
    }
}

/// Whether a typed value already means `wanted`.
fn is_equivalent(typed: &Value, wanted: &Json, field: &str) -> bool {
    match (typed, wanted) {
        (Value::String(typed), Json::String(wanted)) => {
            let is_enum = ["search", "heuristic", "look", "algorithm", "bias"].contains(&field);
            typed.value() == wanted || (is_enum && typed.value().eq_ignore_ascii_case(wanted))
        }
        (Value::Integer(typed), _) => wanted.as_f64() == Some(*typed.value() as f64),
        (Value::Float(typed), _) => wanted.as_f64() == Some(*typed.value()),
        (Value::Boolean(typed), _) => wanted.as_bool() == Some(*typed.value()),
        (Value::Array(typed), Json::Array(wanted)) => {
            typed.len() == wanted.len() && typed.iter().zip(wanted).all(|(a, b)| is_equivalent(a, b, field))
        }
        _ => false,
    }
}

fn to_value(value: &Json) -> Value {
    value.serialize(toml_edit::ser::ValueSerializer::new()).expect("TOML holds every setting")
}

/// Replaces a value and keeps the comments around it.
fn set_value(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            table.insert(key, Item::Value(value));
        }
    }
}

/// A level that is saved into another folder takes its tiles' pictures along.
#[cfg(feature = "gui")]
pub(crate) fn copy_pictures(level: &Level, file: &std::path::Path) -> std::io::Result<()> {
    use crate::{files, level::origin::LevelOrigin, storage::STORAGE};

    let (Some(from), Some(to)) = (&level.origin.folder, LevelOrigin::of_file(file).folder) else { return Ok(()) };
    for name in level.settings.tiles.values().filter_map(|tile| tile.sprite_file()).map(AsRef::as_ref) {
        if let (Ok(picture), false) = (from.read(name), STORAGE.exists(&to.path_of(name))) {
            files::write(&to.path_of(name), picture)?;
        }
    }
    Ok(())
}
