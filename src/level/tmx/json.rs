//! Rewrites Tiled's JSON maps, tilesets and templates as its XML, which is all that the `tiled` crate reads.

use std::fmt::Write;

use serde_json::Value;

use super::validate::InvalidTmx;
use crate::{level::fault::Span, user_text::xml_text};

/// Parsed JSON takes many times the memory of its text.
const MAX_BYTES: usize = 64 << 20;
/// The fields that become attributes. The rest only change how a map looks.
const ATTRIBUTES: &str = "version orientation width height tilewidth tileheight infinite firstgid source name class \
    tilecount columns margin spacing objectalignment id gid x y rotation visible offsetx offsety template value";

pub(super) fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

pub(super) fn to_xml(text: &str) -> Result<String, InvalidTmx> {
    if text.len() > MAX_BYTES {
        let message = format!("a map in JSON has at most {} MB; save it as .tmx", MAX_BYTES >> 20);
        return Err(InvalidTmx { span: Span::default(), message });
    }
    let root: Value = serde_json::from_str(text).map_err(|error| InvalidTmx {
        span: Span::new(error.line().saturating_sub(1), error.column().saturating_sub(1)),
        message: format!("this is not valid JSON: {error}"),
    })?;
    let tag = match root["type"].as_str() {
        Some("template") => "template",
        _ if root["layers"].is_array() || root["orientation"].is_string() => "map",
        _ => "tileset",
    };
    let mut xml = String::new();
    write_element(&mut xml, tag, &root);
    Ok(xml)
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(xml_text(text)),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn write_element(xml: &mut String, tag: &str, element: &Value) {
    let _ = write!(xml, "<{tag}");
    // On a layer `type` says which kind of layer it is, and that has become the tag.
    let class = ["tile", "object", "property"].contains(&tag).then_some("type");
    for name in ATTRIBUTES.split_whitespace().chain(class) {
        let text = match element[name] {
            Value::Bool(is_on) if tag == "property" => Some(is_on.to_string()),
            Value::Bool(is_on) => Some(u8::from(is_on).to_string()),
            _ => scalar(&element[name]),
        };
        xml.extend(text.map(|text| format!(r#" {name}="{text}""#)));
    }
    let mut children = String::new();
    write_children(&mut children, tag, element);
    // The `tiled` crate would take the end tag of a linked tileset for that of the map.
    *xml += &if children.is_empty() { "/>".into() } else { format!(">{children}</{tag}>") };
}

fn write_children(xml: &mut String, tag: &str, element: &Value) {
    if element["properties"].is_array() {
        *xml += "<properties>";
        items(&element["properties"]).for_each(|property| write_element(xml, "property", property));
        *xml += "</properties>";
    }
    if let (true, [Some(width), Some(height)]) =
        (tag == "tileset", ["imagewidth", "imageheight"].map(|side| scalar(&element[side])))
    {
        let _ = write!(xml, r#"<image source="image.png" width="{width}" height="{height}"/>"#);
    }
    for (field, tag) in [("tilesets", "tileset"), ("tiles", "tile"), ("objects", "object")] {
        items(&element[field]).for_each(|child| write_element(xml, tag, child));
    }
    for field in ["tileset", "object"].into_iter().filter(|field| element[field].is_object()) {
        write_element(xml, field, &element[field]);
    }
    for layer in items(&element["layers"]) {
        match layer["type"].as_str() {
            Some("tilelayer") => write_element(xml, "layer", layer),
            Some(kind @ ("objectgroup" | "group")) => write_element(xml, kind, layer),
            _ => {}
        }
    }
    match tag {
        "layer" => write_tiles(xml, element),
        "object" => write_shape(xml, element),
        _ => {}
    }
}

fn write_tiles(xml: &mut String, layer: &Value) {
    let encoding = scalar(&layer["encoding"]).unwrap_or("csv".into());
    let compression = scalar(&layer["compression"]).filter(|name| !name.is_empty());
    let compression = compression.map(|name| format!(r#" compression="{name}""#)).unwrap_or_default();
    let tiles =
        |data: &Value| scalar(data).unwrap_or_else(|| items(data).filter_map(scalar).collect::<Vec<_>>().join(","));
    let _ = write!(xml, r#"<data encoding="{encoding}"{compression}>{}"#, tiles(&layer["data"]));
    for chunk in items(&layer["chunks"]) {
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| scalar(&chunk[name]).unwrap_or_default());
        let _ = write!(
            xml,
            r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{}</chunk>"#,
            tiles(&chunk["data"])
        );
    }
    *xml += "</data>";
}

fn write_shape(xml: &mut String, object: &Value) {
    for shape in ["ellipse", "capsule", "point"].into_iter().filter(|shape| object[shape] == true) {
        let _ = write!(xml, "<{shape}/>");
    }
    if object["text"].is_object() {
        *xml += "<point/>";
    }
    for shape in ["polygon", "polyline"].into_iter().filter(|shape| object[shape].is_array()) {
        let pair = |point: &Value| ["x", "y"].map(|axis| scalar(&point[axis]).unwrap_or_default()).join(",");
        let _ = write!(xml, r#"<{shape} points="{}"/>"#, items(&object[shape]).map(pair).collect::<Vec<_>>().join(" "));
    }
}
