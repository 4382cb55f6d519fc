//! Checks a Tiled file before the `tiled` crate sees it, because that crate trusts sizes:
//! it panics on a short layer, and unpacks and recurses without limit.

use std::{fmt::Write, io::Read, ops::RangeInclusive};

use base64::Engine;
use roxmltree::{Document, Node};

use super::cell_kind::PROPERTIES;
use crate::{grid::Size, level::fault::Span};

const MAX_DEPTH: usize = 32;
/// The most tiles in all layers together. It allows four layers of the largest board.
const MAX_TILES: usize = 1 << 26;

/// Why a file is not passed on to the `tiled` crate.
pub(super) struct InvalidTmx {
    pub span: Span,
    pub message: String,
}

pub(super) fn validate_xml(text: &str) -> Result<(), InvalidTmx> {
    check_nesting(text)?;
    let document = parse_xml(text).map_err(|error| {
        let position = error.pos();
        let span = Span::new(position.row as usize - 1, position.col as usize - 1);
        InvalidTmx { span, message: format!("this is not valid XML: {error}") }
    })?;

    let mut total_tiles = 0;
    for node in document.descendants() {
        if let Err(message) = check_node(node, &mut total_tiles) {
            return Err(InvalidTmx { span: Span::of_bytes(text, node.range()), message });
        }
    }
    Ok(())
}

fn parse_xml(text: &str) -> Result<Document<'_>, roxmltree::Error> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    Document::parse_with_options(text, options)
}

/// Measures the depth in the raw text, because the XML parser recurses and could overflow the stack.
fn check_nesting(text: &str) -> Result<(), InvalidTmx> {
    let mut depth = 0usize;
    for (at, _) in text.match_indices('<') {
        let Some((tag, _)) = text[at..].split_once('>') else { break };
        let is_comment_or_dtd = tag.starts_with("<!");
        if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with('/') && !tag.starts_with("<?") && !is_comment_or_dtd {
            depth += 1;
        }

        let is_unclosed = tag[1..].contains('<') && !is_comment_or_dtd;
        if depth > MAX_DEPTH || is_unclosed {
            let message = format!("this tag is not closed, or is nested more than {MAX_DEPTH} deep");
            return Err(InvalidTmx { span: Span::of_bytes(text, at..at + 1), message });
        }
    }
    Ok(())
}

fn check_node(node: Node, total_tiles: &mut usize) -> Result<(), String> {
    let parent = node.parent_element().unwrap_or(node);
    match node.tag_name().name() {
        "map" => {
            declared_size(node)?;
            check_attributes(node, &["tilewidth", "tileheight"], 1..=4096)
        }
        "tileset" => {
            check_attributes(node, &["tilewidth", "tileheight"], 1..=4096)?;
            check_attributes(node, &["tilecount", "firstgid", "margin", "spacing"], 0..=1 << 20)
        }
        "layer" if !node.children().any(|child| child.has_tag_name("data")) => Err("this layer has no <data>".into()),
        "data" if !is_infinite(node) => check_tile_count(node, node, declared_size(parent)?, total_tiles),
        "chunk" => {
            check_attributes(node, &["x", "y"], -(1 << 20)..=1 << 20)?;
            check_tile_count(node, parent, declared_size(node)?, total_tiles)
        }
        _ => Ok(()),
    }
}

fn integer_attribute(node: Node, name: &str) -> Option<i64> {
    node.attribute(name)?.parse().ok()
}

fn declared_size(node: Node) -> Result<Size, String> {
    let [width, height] = ["width", "height"].map(|side| integer_attribute(node, side).unwrap_or(0) as usize);
    Size::new(width, height).map_err(|error| error.to_string())
}

fn check_attributes(node: Node, names: &[&str], range: RangeInclusive<i64>) -> Result<(), String> {
    for &name in names {
        if integer_attribute(node, name).is_some_and(|value| !range.contains(&value)) {
            return Err(format!("`{name}` must be from {} to {}", range.start(), range.end()));
        }
    }
    Ok(())
}

/// `node` holds the tiles, and `data` gives their encoding. They are the same element unless `node` is a chunk.
fn check_tile_count(node: Node, data: Node, size: Size, total_tiles: &mut usize) -> Result<(), String> {
    let expected = size.area();
    *total_tiles += expected;
    if *total_tiles > MAX_TILES {
        return Err(format!("the layers hold more than {MAX_TILES} tiles in all"));
    }

    let found = count_tiles(node, data, expected).map_err(|error| format!("the layer's data is damaged: {error}"))?;
    if found != expected {
        return Err(format!("the layer's data does not hold the {expected} tiles that its size calls for"));
    }
    Ok(())
}

fn is_infinite(node: Node) -> bool {
    node.document().root_element().attribute("infinite") == Some("1")
}

/// Stops unpacking one tile after `expected`, because a small file can unpack to any size.
fn count_tiles(node: Node, data: Node, expected: usize) -> std::io::Result<usize> {
    match data.attribute("encoding") {
        None => return Ok(node.children().filter(|child| child.has_tag_name("tile")).count()),
        Some("base64") => {}
        Some(_) => return Ok(node.text().unwrap_or_default().split(',').count()),
    }
    // A tile takes four bytes.
    let byte_limit = (expected as u64 + 1) * 4;
    let byte_count = std::io::copy(&mut unpack(node, data)?.take(byte_limit), &mut std::io::sink())?;
    Ok(byte_count as usize / 4)
}

/// The bytes of tiles that are written in Base64.
fn unpack(node: Node, data: Node) -> std::io::Result<Box<dyn Read>> {
    let text = node.text().unwrap_or_default().trim();
    let packed = std::io::Cursor::new(base64::prelude::BASE64_STANDARD.decode(text).map_err(std::io::Error::other)?);
    Ok(match data.attribute("compression") {
        Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(packed)),
        Some("zstd") => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(std::io::Error::other)?),
        _ => Box::new(packed),
    })
}

/// The tiles of a layer or a chunk that [`validate_xml`] has passed, as CSV.
fn csv_of(node: Node, data: Node) -> String {
    if !data.has_attribute("encoding") {
        let tiles = node.children().filter(|child| child.has_tag_name("tile"));
        return tiles.map(|tile| tile.attribute("gid").unwrap_or("0")).collect::<Vec<_>>().join(",");
    }
    // The layer of an infinite map has its tiles in chunks, and only those were checked.
    let mut bytes = Vec::new();
    if node != data || !is_infinite(data) {
        let _ = unpack(node, data).and_then(|mut tiles| tiles.read_to_end(&mut bytes));
    }
    let mut csv = String::new();
    for gid in bytes.as_chunks().0 {
        let _ = write!(csv, "{},", u32::from_le_bytes(*gid));
    }
    csv.pop();
    csv
}

/// The `tiled` crate reads neither one `<tile>` element a cell nor, without a C library, zstd. Such layers become CSV.
pub(super) fn with_csv_layers(text: &str) -> String {
    let Ok(document) = parse_xml(text) else { return text.into() };
    let is_unreadable = |data: &Node| match data.attribute("encoding") {
        None => true,
        Some(encoding) => encoding == "base64" && data.attribute("compression") == Some("zstd"),
    };
    let mut out = String::new();
    let mut copied_up_to = 0;
    for data in document.descendants().filter(|node| node.has_tag_name("data") && is_unreadable(node)) {
        if data.range().start < copied_up_to {
            continue;
        }
        let chunks = data.children().filter(|child| child.has_tag_name("chunk")).map(|chunk| {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|name| chunk.attribute(name).unwrap_or_default());
            format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{}</chunk>"#, csv_of(chunk, data))
        });
        out += &text[copied_up_to..data.range().start];
        out += &format!(r#"<data encoding="csv">{}{}</data>"#, csv_of(data, data), chunks.collect::<String>());
        copied_up_to = data.range().end;
    }
    out + &text[copied_up_to..]
}

/// The `tiled` crate refuses some values that Tiled saves, such as a colour that is not set.
pub(super) fn without_unread_properties(text: &str) -> String {
    let Ok(document) = parse_xml(text) else { return text.into() };
    let is_read = |property: &Node| {
        let name = property.attribute("name").unwrap_or_default();
        PROPERTIES.iter().any(|read| read.eq_ignore_ascii_case(name)) && property.attribute("value") != Some("")
    };
    let (mut out, mut copied_up_to) = (String::new(), 0);
    for property in document.descendants().filter(|node| node.has_tag_name("property") && !is_read(node)) {
        if property.range().start >= copied_up_to {
            out += &text[copied_up_to..property.range().start];
            copied_up_to = property.range().end;
        }
    }
    out + &text[copied_up_to..]
}
