//! Writes the native format, changing no more of a typed file than it must.

use serde::Serialize;
use serde_json::Value as Json;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike, Value};

use super::{
    Level,
    document::FORMAT,
    drawing::{self, Style},
    fault::{Report, Spot},
    settings::{AgentSettings, DungeonRules, GeneratorSettings, Scatter, Settings, Spawn, Walls},
    tiles::CustomTile,
};

/// The level as TOML. Whatever `original` says that still holds is kept as typed, comments too.
pub(crate) fn to_toml(level: &Level, original: &str) -> String {
    let mut document: DocumentMut = original.parse().unwrap_or_default();
    let root = document.as_table_mut();
    if !root.contains_key(&key_in(root, "format")) {
        root.insert("format", toml_edit::value(i64::from(FORMAT)));
    }
    merge_table(root, &json(&level.settings), &json(&Settings::default()), "");
    let key = key_in(root, "map");
    match &level.map {
        None => drop(root.remove(&key)),
        Some(map) => {
            let legend = level.legend();
            let typed = root.get(&key).and_then(Item::as_str);
            let old = typed.and_then(|typed| {
                let mut report = Report::new("", typed);
                drawing::read(typed, Spot::default(), &legend, &mut report).filter(|_| !report.failed())
            });
            if old.as_ref().is_none_or(|old| old.map != *map) {
                let text = drawing::write(map, old.map_or_else(Style::default, |old| old.style));
                let literal = format!("'''\n{text}'''").parse().unwrap_or_else(|_| Value::from(text));
                set_value(root, &key, literal);
            }
        }
    }
    document.to_string()
}

fn json(value: &impl Serialize) -> Json {
    serde_json::to_value(value).expect("settings are plain data")
}

/// What a table of the given name holds when its keys are left out.
fn defaults(name: &str) -> Json {
    match name {
        "spawn" => json(&Spawn::default()),
        "generator" => json(&GeneratorSettings::default()),
        "dungeon" => json(&DungeonRules::default()),
        "walls" => json(&Walls::default()),
        "scatter" => json(&Scatter::default()),
        "agents" => json(&AgentSettings::default()),
        "tile" => json(&CustomTile::default()),
        _ => Json::Null,
    }
}

/// A key as the file spells it, since the reader takes any letter case.
fn key_in(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(typed, _)| typed).find(|typed| typed.eq_ignore_ascii_case(key)).unwrap_or(key).to_owned()
}

fn merge_table(table: &mut dyn TableLike, wanted: &Json, unsaid: &Json, name: &str) {
    // Tiles are keyed by their characters, where letter case matters.
    let is_legend = name == "tiles";
    if is_legend {
        let gone: Vec<_> =
            table.iter().map(|(key, _)| key.to_owned()).filter(|key| wanted.get(key).is_none()).collect();
        gone.iter().for_each(|key| drop(table.remove(key)));
    }
    for (field, value) in wanted.as_object().into_iter().flatten() {
        let key = if is_legend { field.clone() } else { key_in(table, field) };
        let is_default = *value == unsaid[field];
        match value {
            Json::Null => drop(table.remove(&key)),
            _ if is_default && !table.contains_key(&key) => {}
            Json::Object(_) => {
                let mut fresh = Table::new();
                fresh.set_implicit(field == "tiles");
                let kind = if is_legend { "tile" } else { field };
                if let Some(inner) = table.entry(&key).or_insert(Item::Table(fresh)).as_table_like_mut() {
                    merge_table(inner, value, &defaults(kind), kind);
                }
            }
            Json::Array(agents) if field == "agents" => {
                merge_agents(table.entry(&key).or_insert(ArrayOfTables::new().into()), agents)
            }
            _ if table.get(&key).and_then(Item::as_value).is_some_and(|typed| says(typed, value, field)) => {}
            _ => set_value(table, &key, to_value(value)),
        }
    }
}

fn merge_agents(item: &mut Item, agents: &[Json]) {
    let merge = |table: &mut dyn TableLike, agent| merge_table(table, agent, &defaults("agents"), "agents");
    if let Some(tables) = item.as_array_of_tables_mut() {
        (agents.len()..tables.len()).rev().for_each(|index| drop(tables.remove(index)));
        (tables.len()..agents.len()).for_each(|_| tables.push(Table::new()));
        tables.iter_mut().zip(agents).for_each(|(table, agent)| merge(table, agent));
    } else if let Some(inline) = item.as_array_mut() {
        (agents.len()..inline.len()).rev().for_each(|index| drop(inline.remove(index)));
        (inline.len()..agents.len()).for_each(|_| inline.push(toml_edit::InlineTable::new()));
        inline
            .iter_mut()
            .filter_map(Value::as_inline_table_mut)
            .zip(agents)
            .for_each(|(table, agent)| merge(table, agent));
    }
}

/// Whether a typed value already means `wanted`.
fn says(typed: &Value, wanted: &Json, field: &str) -> bool {
    match (typed, wanted) {
        (Value::String(typed), Json::String(wanted)) => {
            let is_word = ["search", "heuristic", "look", "algorithm", "bias"].contains(&field);
            typed.value() == wanted || (is_word && typed.value().eq_ignore_ascii_case(wanted))
        }
        (Value::Integer(typed), _) => wanted.as_f64() == Some(*typed.value() as f64),
        (Value::Float(typed), _) => wanted.as_f64() == Some(*typed.value()),
        (Value::Boolean(typed), _) => wanted.as_bool() == Some(*typed.value()),
        (Value::Array(typed), Json::Array(wanted)) => {
            typed.len() == wanted.len() && typed.iter().zip(wanted).all(|(a, b)| says(a, b, field))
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
        None => drop(table.insert(key, Item::Value(value))),
    }
}
