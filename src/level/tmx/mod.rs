//! Tiled maps, in XML or JSON. What a tile or object means comes from its properties, its class or its layer.

mod cell_kind;
mod footprint;
mod importer;
mod json;
mod validate;

use std::{
    io::{self, Cursor},
    path::Path,
};

use importer::TmxImporter;
use tiled::Orientation;
use validate::{InvalidTmx, validate_xml, with_csv_layers, without_unread_properties};

use super::{
    Level,
    fault::{self, Report, Span},
    origin::LevelOrigin,
};
use crate::storage::STORAGE;

const NAMING_HELP: &str = "name a layer `walls`, `mud`, `agents`, `players` or `treasure`; or give tiles or objects \
    one of those words as their class; or give them the property `solid`, `cost` or `treasure`. \
    `starhoard template tiled` writes a map to start from";

pub(super) fn read(report: &mut Report, origin: &LevelOrigin) -> Option<Level> {
    let text = report.text;
    let map_xml = match loadable_xml(text) {
        Ok(xml) => xml,
        Err(InvalidTmx { span, message }) => return report.give_up(span, message, ""),
    };
    let open = |path: &Path| -> io::Result<Cursor<String>> {
        Ok(Cursor::new(if path == origin.file { map_xml.clone() } else { read_linked_file(origin, path)? }))
    };
    let tmx = match tiled::Loader::with_reader(open).load_tmx_map(&origin.file) {
        Ok(tmx) => tmx,
        Err(error) => {
            let help = "check that it opens in Tiled, with its tilesets beside it";
            return report.give_up(None, format!("cannot read the Tiled map: {error}"), help);
        }
    };

    let map_tag = text.find("<map").map(|at| Span::of_bytes(text, at..at + 4));
    if tmx.orientation != Orientation::Orthogonal {
        let help = "change Orientation in Tiled's Map Properties";
        return report.give_up(map_tag, "only orthogonal maps have square cells", help);
    }

    let mut importer = TmxImporter::new(&tmx);
    let level = if importer.has_marks() {
        importer.paint().map_or_else(|why| report.give_up(map_tag, why, ""), Some)
    } else {
        report.give_up(map_tag, "nothing in this map is marked as a wall, mud, a start or treasure", NAMING_HELP)
    };
    importer.warnings.into_iter().for_each(|warning| report.warn(None, warning, ""));
    level
}

/// A map, a tileset or a template, as XML that the `tiled` crate can be trusted with.
fn loadable_xml(text: &str) -> Result<String, InvalidTmx> {
    if json::is_json(text) {
        // A place in the rewritten text would mean nothing to the user.
        return loadable_xml(&json::to_xml(text)?).map_err(|error| InvalidTmx { span: Span::default(), ..error });
    }
    validate_xml(text)?;
    Ok(without_unread_properties(&with_csv_layers(text)))
}

/// Reads and validates a tileset or a template that the map refers to.
fn read_linked_file(origin: &LevelOrigin, path: &Path) -> io::Result<String> {
    let bytes = match (&origin.pack, &origin.folder) {
        (Some(pack), _) => pack.folder.read(path)?.into_owned(),
        (None, Some(folder)) => STORAGE.read(&folder.path_of(path))?,
        (None, None) => return Err(io::ErrorKind::NotFound.into()),
    };
    let text = fault::decode(path.display(), &bytes).map_err(|error| io::Error::other(error.brief()))?;

    let text = loadable_xml(&text)
        .map_err(|InvalidTmx { span, message }| io::Error::other(format!("line {}: {message}", span.line + 1)))?;
    // A template that names a template could name itself, and the loader would never return.
    if text.contains("<template") && text.contains("template=") {
        return Err(io::Error::other("a template cannot use a template"));
    }
    Ok(text)
}
