//! Checks a Tiled file before the `tiled` crate sees it, because that crate trusts sizes:
//! it panics on a short layer, and unpacks and recurses without limit.

use std::io::Read;

use base64::Engine;
use roxmltree::{Document, Node};

use crate::{grid::Size, level::fault::Spot};

const MAX_DEPTH: usize = 32;
/// Tiles in all layers together: four layers of the largest board.
const MAX_TILES: usize = 1 << 26;

pub(super) fn vet(text: &str) -> Result<(), (Spot, String)> {
    // Counted in the text, as the XML reader itself recurses.
    let mut depth = 0usize;
    for (at, _) in text.match_indices('<') {
        let tag = text[at..].split_once('>').map_or("", |(tag, _)| tag);
        if tag.is_empty() {
            break;
        } else if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with('/') && !tag.starts_with("<?") && !tag.starts_with("<!") {
            depth += 1;
        }
        if depth > MAX_DEPTH || tag[1..].contains('<') && !tag.starts_with("<!") {
            return Err((
                Spot::of_bytes(text, at..at + 1),
                format!("this tag is not closed, or is nested more than {MAX_DEPTH} deep"),
            ));
        }
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        let place = error.pos();
        (Spot::new(place.row as usize - 1, place.col as usize - 1), format!("this is not valid XML: {error}"))
    })?;
    let mut tiles = 0;
    for node in document.descendants() {
        vet_node(node, &mut tiles).map_err(|why| (Spot::of_bytes(text, node.range()), why))?;
    }
    Ok(())
}

fn vet_node(node: Node, tiles: &mut usize) -> Result<(), String> {
    let number = |node: Node, name| node.attribute(name).and_then(|text| text.parse::<i64>().ok());
    let size = |node| {
        let [width, height] = ["width", "height"].map(|side| number(node, side).map_or(0, |cells| cells as usize));
        Size::new(width, height).map_err(|error| error.to_string())
    };
    let out_of = |range: std::ops::RangeInclusive<i64>, names: &[&'static str]| {
        let bad = names.iter().find(|name| number(node, name).is_some_and(|value| !range.contains(&value)));
        bad.map_or(Ok(()), |name| Err(format!("`{name}` must be from {} to {}", range.start(), range.end())))
    };
    let (layer, data) = match node.tag_name().name() {
        "map" => return size(node).and(out_of(1..=4096, &["tilewidth", "tileheight"])),
        "tileset" => {
            return out_of(1..=4096, &["tilewidth", "tileheight"])
                .and(out_of(0..=1 << 20, &["tilecount", "firstgid", "margin", "spacing"]));
        }
        "layer" if !node.children().any(|child| child.has_tag_name("data")) => {
            return Err("this layer has no <data>".into());
        }
        "data" if !is_infinite(node) => (node.parent_element().unwrap_or(node), node),
        "chunk" => {
            out_of(-(1 << 20)..=1 << 20, &["x", "y"])?;
            (node, node.parent_element().unwrap_or(node))
        }
        _ => return Ok(()),
    };
    let expected = size(layer)?.area();
    *tiles += expected;
    if *tiles > MAX_TILES {
        return Err(format!("the layers hold more than {MAX_TILES} tiles in all"));
    }
    match count_tiles(node, data, expected).map_err(|error| format!("the layer's data is damaged: {error}"))? {
        found if found == expected => Ok(()),
        _ => Err(format!("the layer's data does not hold the {expected} tiles that its size calls for")),
    }
}

fn is_infinite(node: Node) -> bool {
    node.document().root_element().attribute("infinite") == Some("1")
}

/// Stops counting soon after `expected`.
fn count_tiles(node: Node, data: Node, expected: usize) -> std::io::Result<usize> {
    let text = node.text().unwrap_or_default().trim();
    let packed = match data.attribute("encoding") {
        None => return Ok(node.children().filter(|child| child.has_tag_name("tile")).count()),
        Some("base64") => base64::prelude::BASE64_STANDARD.decode(text).map_err(std::io::Error::other)?,
        Some(_) => return Ok(text.split(',').count()),
    };
    let bytes: Box<dyn Read> = match data.attribute("compression") {
        Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        Some("zstd") => Box::new(zstd::Decoder::new(&packed[..])?),
        _ => Box::new(&packed[..]),
    };
    Ok(std::io::copy(&mut bytes.take(expected as u64 * 4 + 4), &mut std::io::sink())? as usize / 4)
}

/// The `tiled` crate does not read layers written as one `<tile>` element a cell, so they become CSV.
pub(super) fn with_csv_layers(text: &str) -> String {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let Ok(document) = Document::parse_with_options(text, options) else { return text.into() };
    let gids = |node: Node| {
        let tiles = node.children().filter(|child| child.has_tag_name("tile"));
        tiles.map(|tile| tile.attribute("gid").unwrap_or("0")).collect::<Vec<_>>().join(",")
    };
    let (mut out, mut copied) = (String::new(), 0);
    for data in document.descendants().filter(|node| node.has_tag_name("data") && !node.has_attribute("encoding")) {
        if data.range().start < copied {
            continue;
        }
        let chunks = data.children().filter(|child| child.has_tag_name("chunk")).map(|chunk| {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|name| chunk.attribute(name).unwrap_or_default());
            format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{}</chunk>"#, gids(chunk))
        });
        out += &text[copied..data.range().start];
        out += &format!(r#"<data encoding="csv">{}{}</data>"#, gids(data), chunks.collect::<String>());
        copied = data.range().end;
    }
    out + &text[copied..]
}
