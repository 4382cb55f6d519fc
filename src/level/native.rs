//! Reads Starhoard's own format: one TOML file with a drawing or a generator in it.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Level, ReadMode,
    document::{Document, FORMAT},
    drawing,
    fault::{Report, suggest},
    moves::MoveList,
    origin::LevelOrigin,
    settings::Settings,
    tiles::{CustomTile, GROUND_SPRITES, Legend, MAX_CUSTOM_TILES, RESERVED, Rgb, TREASURE_SPRITES},
    translations,
};
use crate::{files, search::Algorithm};

/// A Starhoard level.
#[derive(Deserialize, JsonSchema)]
#[schemars(title = "Starhoard level", extend("additionalProperties" = false))]
pub(crate) struct LevelFile {
    /// The version of the level format.
    #[schemars(range(min = 1, max = FORMAT))]
    format: Option<u32>,
    /// The board: # wall, . floor, ~ mud, P player, A agent, $ treasure, % soft block, * ore, ! ammo,
    /// k j r keys, K J R doors, _ plate, = : bars, ^ > v < gates, 1 to 9 portals.
    map: Option<String>,
    #[serde(flatten)]
    settings: Settings,
}

pub(super) fn read(report: &mut Report, origin: &LevelOrigin, how: ReadMode) -> Option<Level> {
    let (file, document) = Document::read::<LevelFile>(report)?;
    let LevelFile { format, map, settings } = file;
    if format.is_none() && !report.failed() {
        let help = "start the file with `format = 1`";
        report.warn(None, "the format's version is not given, and is taken to be 1", help);
    }
    check_tiles(&settings, &document, origin, report);
    check_rules(&settings, &document, report);

    let drawing = match (&map, &settings.generator) {
        (Some(_), Some(_)) => {
            let message = "a level has a `map` or a [generator], not both";
            return report.give_up(document.span(&["generator"]), message, "remove one");
        }
        (None, None) if report.failed() => return None,
        (None, None) => {
            return report.give_up(None, "the level has no board", "add `map = '''…'''` or a [generator] table");
        }
        (None, Some(generator)) => {
            if let Err(why) = generator.maze_spec() {
                return report.give_up(document.span(&["generator", "size"]), why, "");
            }
            None
        }
        (Some(map), None) => {
            let start = document.string_start(&["map"])?;
            Some(drawing::read(map, start, &Legend::new(&settings.tiles), report)?)
        }
    };

    let level = Level { settings, map: drawing.as_ref().map(|drawing| drawing.map.clone()), origin: origin.clone() };
    if let ReadMode::Check { brains } = how {
        check_agents(&level, brains, &document, report);
        translations::check::level(&level.settings, &document, report);
    }
    how.inspect(&level, drawing.as_ref(), document.span(&["generator", "size"]), report);
    Some(level)
}

/// Checks what the schema cannot express about spawning, the recorded win and the stars.
fn check_rules(settings: &Settings, document: &Document, report: &mut Report) {
    if let Some([least, most]) = settings.spawn.as_ref().and_then(|spawn| spawn.every)
        && least > most
    {
        report.error(document.span(&["spawn", "every"]), "`every` runs backwards", &format!("write [{most}, {least}]"));
    }
    if let Some(win) = &settings.win
        && let Err(why) = win.moves.parse::<MoveList>()
    {
        report.error(document.span(&["win", "moves"]), why, "");
    }
    if settings.stars.is_some_and(|stars| stars.three > stars.two) {
        report.warn(document.span(&["stars", "three"]), "three stars allow more ticks than two", "swap the numbers");
    }
}

fn check_tiles(settings: &Settings, document: &Document, origin: &LevelOrigin, report: &mut Report) {
    if settings.tiles.len() > MAX_CUSTOM_TILES {
        report.error(document.span(&["tiles"]), format!("a level defines at most {MAX_CUSTOM_TILES} tiles"), "");
        return;
    }
    for (key, tile) in &settings.tiles {
        check_tile(key, tile, document, origin, report);
    }
}

fn check_tile(key: &str, tile: &CustomTile, document: &Document, origin: &LevelOrigin, report: &mut Report) {
    // A field that the file does not have, such as "", gives the position of the whole tile.
    let span = |field: &str| document.span(&["tiles", key, field]).or(document.span(&["tiles", key]));

    match key.parse::<char>() {
        Ok(symbol) if !RESERVED.contains(&symbol) && !symbol.is_whitespace() && !symbol.is_control() => {}
        Ok(symbol) => report.error(span(""), format!("{symbol:?} cannot be redefined"), "pick another character"),
        Err(_) => {
            let message = format!("a tile's key is one character, not \"{key}\"");
            report.error(span(""), message, "write [tiles.w] for the character w");
        }
    }
    if let Some(Err(why)) = tile.color.as_deref().map(str::parse::<Rgb>) {
        report.error(span("color"), why, "");
    }
    if tile.solid && tile.treasure.is_some() {
        report.error(span("treasure"), "a solid tile cannot hold treasure", "remove `solid` or `treasure`");
    }

    let Some(name) = tile.sprite_file() else { return };
    if files::extension(name.as_ref()) != "png" {
        let help = suggest(name, GROUND_SPRITES.iter().chain(&TREASURE_SPRITES));
        report.error(span("sprite"), format!("\"{name}\" is neither a built-in sprite nor a .png file"), &help);
    } else if let Err(why) = origin.picture(name) {
        let help = "put the picture in the level's folder, or its pack's";
        report.flaw(span("sprite"), format!("cannot use \"{name}\": {why}"), help);
    }
}

fn check_agents(level: &Level, brains: &[&str], document: &Document, report: &mut Report) {
    let agents = &level.settings.agents;
    // Building the grid can run a generator, so it is done only if an agent uses jump point search.
    let jps_is_unusable = agents.iter().any(|agent| agent.search == Algorithm::Jps) && level.grid().has_terrain();

    for (index, agent) in agents.iter().enumerate() {
        let span = |field: &str| document.span(&["agents", &index.to_string(), field]);
        if let Some(brain) = agent.brain.as_deref()
            && !brains.contains(&brain.to_lowercase().as_str())
        {
            report.flaw(span("brain"), format!("unknown brain \"{brain}\""), &suggest(brain, brains));
        }
        if agent.search == Algorithm::Jps && jps_is_unusable {
            let message = "jump point search cannot cross a board with mud, so this agent will not move";
            report.flaw(span("search"), message, "use astar");
        }
    }
}
