//! Reads a versioned TOML file into a type, reporting every fault at once.
//!
//! `serde` stops at the first fault. So the file is first validated against the type's JSON Schema,
//! the same one that text editors get. Each invalid value is reported and removed.

use std::ops::Range;

use schemars::{JsonSchema, generate::SchemaSettings};
use serde::de::DeserializeOwned;
use serde_json::Value as Schema;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use super::fault::{Report, Span, suggest};

/// The version of the level, pack and lesson formats.
pub(crate) const FORMAT: u32 = 1;

pub(crate) fn schema_of<T: JsonSchema>() -> Schema {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// A parsed file. It keeps the position of each value for error messages.
pub(crate) struct Document<'a> {
    text: &'a str,
    root: DeValue<'a>,
}

impl<'a> Document<'a> {
    /// Returns a value even after errors where it can, so that later checks still run.
    pub fn read<T: JsonSchema + DeserializeOwned>(report: &mut Report<'a>) -> Option<(T, Self)> {
        let text = report.text;
        let span = |error: &toml::de::Error| error.span().map(|bytes| Span::of_bytes(text, bytes));
        let table = match DeTable::parse(text) {
            Ok(table) => table.into_inner(),
            Err(error) => {
                return report.give_up(span(&error), format!("this is not valid TOML: {}", error.message()), "");
            }
        };

        if let Some(format) = table.get("format")
            && as_number(format.get_ref()).is_some_and(|version| version > f64::from(FORMAT))
        {
            let message = format!("this file's format is newer than {FORMAT}, the newest that this Starhoard reads");
            return report.give_up(Span::of_bytes(text, format.span()), message, "update Starhoard");
        }

        let mut root = Spanned::new(0..0, DeValue::Table(table));
        SchemaValidator { report }.check("the file", &mut root, &schema_of::<T>());
        let root = root.into_inner();

        let valid_table = Spanned::new(0..0, root.as_table()?.clone());
        match T::deserialize(Deserializer::from(valid_table)) {
            Ok(value) => Some((value, Self { text, root })),
            Err(_) if report.failed() => None,
            Err(error) => report.give_up(span(&error), error.message(), ""),
        }
    }

    /// The bytes of a value, by its keys and array indices.
    pub fn byte_range(&self, path: &[&str]) -> Option<Range<usize>> {
        let (first, rest) = path.split_first()?;
        let found = rest.iter().try_fold(self.root.get(first)?, |value, key| match value.get_ref() {
            DeValue::Array(items) => items.get(key.parse::<usize>().ok()?),
            other => other.get(key),
        });
        found.map(Spanned::span)
    }

    pub fn span(&self, path: &[&str]) -> Option<Span> {
        self.byte_range(path).map(|bytes| Span::of_bytes(self.text, bytes))
    }

    /// Where the text inside a string value begins.
    pub fn string_start(&self, path: &[&str]) -> Option<Span> {
        let bytes = self.byte_range(path)?;
        let raw = &self.text[bytes.clone()];
        let quotes = ["'''\n", "\"\"\"\n", "'''", "\"\"\""].into_iter().find(|quotes| raw.starts_with(quotes));
        let start = bytes.start + quotes.map_or(1, str::len);
        Some(Span::of_bytes(self.text, start..start))
    }
}

fn as_number(value: &DeValue) -> Option<f64> {
    match value {
        DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64),
        DeValue::Float(real) => real.as_str().parse().ok(),
        _ => None,
    }
}

/// The strings that a schema allows, or none if it is not an enum.
fn allowed_words(schema: &Schema) -> Vec<&str> {
    // `schemars` writes documented variants under `oneOf`, and the others under `enum`.
    let documented = schema["oneOf"].as_array().into_iter().flatten().map(|choice| &choice["const"]);
    let undocumented = schema["enum"].as_array().into_iter().flatten();
    documented.chain(undocumented).filter_map(Schema::as_str).collect()
}

/// A JSON Schema type in the words that messages use.
fn describe_type(json_type: &str) -> &'static str {
    match json_type {
        "object" => "a table",
        "array" => "a list in [brackets]",
        "integer" => "a whole number",
        "number" => "a number",
        "boolean" => "true or false",
        _ => "text in quotes",
    }
}

/// Each check reports what is wrong with a value, and returns whether the value can be kept.
struct SchemaValidator<'r, 'a> {
    report: &'r mut Report<'a>,
}

impl SchemaValidator<'_, '_> {
    /// Also lowercases keys and enum values, because the file may use any letter case.
    fn check(&mut self, name: &str, value: &mut Spanned<DeValue>, schema: &Schema) -> bool {
        // An optional value is listed as itself or null, and TOML has no null.
        let schema = schema["anyOf"].get(0).unwrap_or(schema);
        let bytes = value.span();
        let words = allowed_words(schema);
        let json_type = schema["type"].get(0).unwrap_or(&schema["type"]).as_str().unwrap_or("string");

        match (json_type, value.get_mut()) {
            ("object", DeValue::Table(table)) => self.check_table(table, bytes, schema),
            ("array", DeValue::Array(items)) => {
                let mut items_are_valid = true;
                for item in items.iter_mut() {
                    items_are_valid &= self.check(name, item, &schema["items"]);
                }
                if !items_are_valid {
                    return false;
                }
                let count = items.len() as f64;
                self.check_range(&format!("the length of {name}"), count, bytes, schema, ["minItems", "maxItems"])
            }
            ("string", DeValue::String(text)) if !words.is_empty() => {
                *text = text.trim().to_lowercase().into();
                if words.contains(&&**text) {
                    return true;
                }
                self.fail(bytes, format!("{name} cannot be \"{text}\""), &suggest(text, words))
            }
            ("string", DeValue::String(text)) => {
                let count = text.chars().count() as f64;
                self.check_range(&format!("the length of {name}"), count, bytes, schema, ["minLength", "maxLength"])
            }
            ("integer", value @ DeValue::Integer(_))
            | ("number", value @ (DeValue::Integer(_) | DeValue::Float(_))) => {
                self.check_range(name, as_number(value).unwrap_or(f64::NAN), bytes, schema, ["minimum", "maximum"])
            }
            ("boolean", DeValue::Boolean(_)) => true,
            (_, found) => {
                let wanted = describe_type(json_type);
                let message = format!("{name} must be {wanted}, but this is a TOML {}", found.type_str());
                self.fail(bytes, message, "")
            }
        }
    }

    fn check_table(&mut self, table: &mut DeTable, bytes: Range<usize>, schema: &Schema) -> bool {
        let limits = ["minProperties", "maxProperties"];
        if !self.check_range("the number of entries", table.len() as f64, bytes.clone(), schema, limits) {
            return false;
        }

        let properties = schema["properties"].as_object();
        let mut missing: Vec<&str> =
            schema["required"].as_array().into_iter().flatten().filter_map(Schema::as_str).collect();
        let mut required_are_valid = true;

        // The table is emptied, and only the valid entries are put back.
        for (mut key, mut value) in std::mem::take(table) {
            if self.report.is_full() {
                return false;
            }

            let value_schema = match properties {
                Some(properties) => {
                    *key.get_mut() = key.get_ref().to_lowercase().into();
                    let Some(property) = properties.get(&**key.get_ref()) else {
                        // Only the root table has an empty span.
                        let help = match &**key.get_ref() {
                            "map" | "format" | "levels" | "pace" if !bytes.is_empty() => {
                                "move it above the first [table]".into()
                            }
                            typed => suggest(typed, properties.keys()),
                        };
                        self.fail(key.span(), format!("unknown key `{key}`"), &help);
                        continue;
                    };
                    property
                }
                None => &schema["additionalProperties"],
            };

            let required_index = missing.iter().position(|name| name == key.get_ref());
            if let Some(index) = required_index {
                missing.remove(index);
            }

            if table.contains_key(&key) {
                self.fail(key.span(), format!("`{key}` is given twice"), "remove one");
            } else if self.check(&format!("`{key}`"), &mut value, value_schema) {
                table.insert(key, value);
            } else if required_index.is_some() {
                required_are_valid = false;
            }
        }

        for name in &missing {
            self.fail(bytes.clone(), format!("`{name}` is missing"), &format!("add a line `{name} = …`"));
        }
        required_are_valid && missing.is_empty()
    }

    /// `keys` are the schema's keywords for the lower and the upper limit.
    fn check_range(&mut self, name: &str, value: f64, bytes: Range<usize>, schema: &Schema, keys: [&str; 2]) -> bool {
        let [min, max] = keys.map(|key| schema[key].as_f64());
        let low = min.unwrap_or(0.0);
        let high = max.unwrap_or(f64::INFINITY);
        if (low..=high).contains(&value) {
            return true;
        }

        let range = match max {
            None => format!("at least {low}"),
            Some(_) if low == high => format!("{low}"),
            Some(_) => format!("from {low} to {high}"),
        };
        self.fail(bytes, format!("{name} must be {range}, not {value}"), "")
    }

    /// Reports an error. It always returns `false`, so that a check can end with it.
    fn fail(&mut self, bytes: Range<usize>, message: String, help: &str) -> bool {
        if !self.report.is_full() {
            self.report.error(Span::of_bytes(self.report.text, bytes), message, help);
        }
        false
    }
}
