//! Reads a versioned TOML file into a type, reporting every fault at once.
//!
//! `serde` stops at the first fault. So the file is first held to the type's JSON Schema, the
//! same one that text editors get, and whatever fails is reported and left out.

use std::ops::Range;

use schemars::{JsonSchema, generate::SchemaSettings};
use serde::de::DeserializeOwned;
use serde_json::Value as Schema;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use super::fault::{Report, Spot, suggest};

/// The version of the level, pack and lesson formats.
pub(crate) const FORMAT: u32 = 1;

pub(crate) fn schema_of<T: JsonSchema>() -> Schema {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// A file that has been read, and knows where its values are.
pub(crate) struct Document<'a> {
    text: &'a str,
    root: DeValue<'a>,
}

impl<'a> Document<'a> {
    /// Gives a value even after errors where it can, so that later checks still run.
    pub fn read<T: JsonSchema + DeserializeOwned>(report: &mut Report<'a>) -> Option<(T, Self)> {
        let text = report.text;
        let spot = |error: &toml::de::Error| error.span().map(|span| Spot::of_bytes(text, span));
        let table = match DeTable::parse(text) {
            Ok(table) => table.into_inner(),
            Err(error) => {
                return report.give_up(spot(&error), format!("this is not valid TOML: {}", error.message()), "");
            }
        };
        if let Some(format) = table.get("format")
            && number(format.get_ref()).is_some_and(|version| version > f64::from(FORMAT))
        {
            let message = format!("this file's format is newer than {FORMAT}, the newest that this Starhoard reads");
            return report.give_up(Spot::of_bytes(text, format.span()), message, "update Starhoard");
        }
        let mut root = Spanned::new(0..0, DeValue::Table(table));
        Checker { report }.check("the file", &mut root, &schema_of::<T>());
        let root = root.into_inner();
        match T::deserialize(Deserializer::from(Spanned::new(0..0, root.as_table()?.clone()))) {
            Ok(value) => Some((value, Self { text, root })),
            Err(_) if report.failed() => None,
            Err(error) => report.give_up(spot(&error), error.message(), ""),
        }
    }

    /// The bytes of a value, by its keys and array indices.
    pub fn span(&self, path: &[&str]) -> Option<Range<usize>> {
        let (first, rest) = path.split_first()?;
        let found = rest.iter().try_fold(self.root.get(first)?, |value, key| match value.get_ref() {
            DeValue::Array(items) => items.get(key.parse::<usize>().ok()?),
            other => other.get(key),
        });
        found.map(Spanned::span)
    }

    pub fn spot(&self, path: &[&str]) -> Option<Spot> {
        self.span(path).map(|span| Spot::of_bytes(self.text, span))
    }

    /// Where the text inside a string value begins.
    pub fn string_start(&self, path: &[&str]) -> Option<Spot> {
        let span = self.span(path)?;
        let raw = &self.text[span.clone()];
        let quotes = ["'''\n", "\"\"\"\n", "'''", "\"\"\""].into_iter().find(|quotes| raw.starts_with(quotes));
        let start = span.start + quotes.map_or(1, str::len);
        Some(Spot::of_bytes(self.text, start..start))
    }
}

fn number(value: &DeValue) -> Option<f64> {
    match value {
        DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64),
        DeValue::Float(real) => real.as_str().parse().ok(),
        _ => None,
    }
}

struct Checker<'r, 'a> {
    report: &'r mut Report<'a>,
}

impl Checker<'_, '_> {
    /// Whether a value can stay. Letter case is put right on the way.
    fn check(&mut self, name: &str, value: &mut Spanned<DeValue>, schema: &Schema) -> bool {
        // An optional value is listed as itself or null, and TOML has no null.
        let schema = schema["anyOf"].get(0).unwrap_or(schema);
        let span = value.span();
        let words = schema["oneOf"].as_array().into_iter().flatten().map(|choice| &choice["const"]);
        let words: Vec<_> =
            words.chain(schema["enum"].as_array().into_iter().flatten()).filter_map(Schema::as_str).collect();
        let kind = schema["type"].get(0).unwrap_or(&schema["type"]).as_str().unwrap_or("string");
        match (kind, value.get_mut()) {
            ("object", DeValue::Table(table)) => self.check_table(table, span, schema),
            ("array", DeValue::Array(items)) => {
                let sound = items.iter_mut().fold(true, |sound, item| self.check(name, item, &schema["items"]) & sound);
                let count = items.len() as f64;
                sound
                    && self.check_range(&format!("the length of {name}"), count, span, schema, ["minItems", "maxItems"])
            }
            ("string", DeValue::String(text)) if !words.is_empty() => {
                *text = text.trim().to_lowercase().into();
                words.contains(&&**text)
                    || self.fail(span, format!("{name} cannot be \"{text}\""), &suggest(text, words))
            }
            ("string", DeValue::String(text)) => {
                let count = text.chars().count() as f64;
                self.check_range(&format!("the length of {name}"), count, span, schema, ["minLength", "maxLength"])
            }
            ("integer", value @ DeValue::Integer(_))
            | ("number", value @ (DeValue::Integer(_) | DeValue::Float(_))) => {
                self.check_range(name, number(value).unwrap_or(f64::NAN), span, schema, ["minimum", "maximum"])
            }
            ("boolean", DeValue::Boolean(_)) => true,
            (_, found) => {
                let wanted = match kind {
                    "object" => "a table",
                    "array" => "a list in [brackets]",
                    "integer" => "a whole number",
                    "number" => "a number",
                    "boolean" => "true or false",
                    _ => "text in quotes",
                };
                let message = format!("{name} must be {wanted}, but this is a TOML {}", found.type_str());
                self.fail(span, message, "")
            }
        }
    }

    fn check_table(&mut self, table: &mut DeTable, span: Range<usize>, schema: &Schema) -> bool {
        let known = schema["properties"].as_object();
        let mut missing: Vec<_> =
            schema["required"].as_array().into_iter().flatten().filter_map(Schema::as_str).collect();
        let mut sound = true;
        for (mut key, mut value) in std::mem::take(table) {
            if self.report.is_full() {
                return false;
            }
            let inner = match known {
                Some(known) => {
                    *key.get_mut() = key.get_ref().to_lowercase().into();
                    let Some(inner) = known.get(&**key.get_ref()) else {
                        let help = match &**key.get_ref() {
                            "map" | "format" | "levels" | "pace" if !span.is_empty() => {
                                "move it above the first [table]".into()
                            }
                            typed => suggest(typed, known.keys()),
                        };
                        self.fail(key.span(), format!("unknown key `{key}`"), &help);
                        continue;
                    };
                    inner
                }
                None => &schema["additionalProperties"],
            };
            let required = missing.iter().position(|name| name == key.get_ref()).map(|at| missing.remove(at));
            if table.contains_key(&key) {
                self.fail(key.span(), format!("`{key}` is given twice"), "remove one");
            } else if self.check(&format!("`{key}`"), &mut value, inner) {
                table.insert(key, value);
            } else {
                sound &= required.is_none();
            }
        }
        for name in &missing {
            self.fail(span.clone(), format!("`{name}` is missing"), &format!("add a line `{name} = …`"));
        }
        sound && missing.is_empty()
    }

    fn check_range(&mut self, name: &str, value: f64, span: Range<usize>, schema: &Schema, keys: [&str; 2]) -> bool {
        let [least, most] = keys.map(|key| schema[key].as_f64());
        let (low, high) = (least.unwrap_or(0.0), most.unwrap_or(f64::INFINITY));
        let range = match most {
            None => format!("at least {low}"),
            Some(_) if low == high => format!("{low}"),
            Some(_) => format!("from {low} to {high}"),
        };
        (low..=high).contains(&value) || self.fail(span, format!("{name} must be {range}, not {value}"), "")
    }

    fn fail(&mut self, span: Range<usize>, message: String, help: &str) -> bool {
        if !self.report.is_full() {
            self.report.error(Spot::of_bytes(self.report.text, span), message, help);
        }
        false
    }
}
