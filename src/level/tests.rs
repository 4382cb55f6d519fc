use proptest::prelude::*;
use strum::VariantArray;

use super::{
    export::{TextFormat, export},
    fault::Severity,
    settings::{AgentSettings, DungeonRules, Goal, Look, Scatter},
    tiles::{CustomTile, TREASURE},
    *,
};
use crate::{search::Algorithm, testing::seeded};

fn maps(symbols: &'static str) -> impl Strategy<Value = Map> {
    let cell = (prop::sample::select(symbols.chars().collect::<Vec<_>>()), any::<[bool; 2]>());
    (1..9usize, 1..9usize, any::<bool>(), prop::collection::vec(cell, 64)).prop_map(|(width, height, walled, cells)| {
        let mut map = Map::new(Size::new(width, height).unwrap());
        map.size().cells().zip(&cells).for_each(|(pos, cell)| map.set(pos, cell.0));
        map.size()
            .edges()
            .zip(cells.iter().flat_map(|cell| cell.1))
            .for_each(|(edge, wall)| map.set_wall(edge, wall && walled));
        map
    })
}

fn levels() -> impl Strategy<Value = Level> {
    let agent = (
        prop::option::of("\\PC{0,8}"),
        prop::sample::select(Algorithm::VARIANTS),
        0..400u32,
        prop::option::of(prop::sample::select(Look::VARIANTS)),
    );
    let agent = agent.prop_map(|(name, search, weight, look)| AgentSettings {
        name,
        search,
        weight: f64::from(weight) / 100.0,
        look,
        ..Default::default()
    });
    let words = ("[a-zé\"'\\\\#]{1,12}", "[a-z \n'\"]{0,20}");
    let numbers = (1..120u32, prop::option::of(1..99u32), prop::option::of(0..9u32), any::<[bool; 2]>());
    (maps("....#~PA$%*!wo+é\\\"G"), words, numbers, prop::collection::vec(agent, 0..3)).prop_map(
        |(map, (name, description), (pace, score, keep, tables), agents)| {
            let tile = |cost, solid| CustomTile { cost, solid, color: Some("#123456".into()), ..Default::default() };
            let tiles = ["w", "o", "+", "é", "\\", "\"", "G"]
                .iter()
                .zip(1..)
                .map(|(key, cost)| (key.to_string(), tile(cost, cost == 2)))
                .collect();
            let settings = Settings {
                name,
                description,
                pace,
                goal: Goal { score, ticks: None },
                spawn: keep.map(|keep| Spawn {
                    keep: Some(keep).filter(|&keep| keep > 0),
                    values: vec![2; keep as usize],
                    ..Default::default()
                }),
                dungeon: tables[0].then(|| DungeonRules { fuse: pace, ..Default::default() }),
                scatter: tables[1].then(Scatter::default),
                agents,
                tiles,
                ..Default::default()
            };
            Level { settings, ..Level::new("", map) }
        },
    )
}

fn round_trip(level: &Level, format: TextFormat, file: &str) -> Level {
    Level::from_text(file, &export(level, format).unwrap().text).unwrap()
}

fn samples() -> Vec<(&'static str, String)> {
    let maze = Level::from_drawing("+---+---+\n| $   ~ |\n+---+   +\n|     A |\n+---+---+").unwrap();
    let exported = [("a.csv", TextFormat::Pyamaze), ("a.map", TextFormat::MovingAi), ("a.txt", TextFormat::Micromouse)];
    let embedded =
        [("a.toml", "levels/the-vault.toml"), ("a.toml", "levels/caverns.toml"), ("a.toml", "templates/my-level.toml")];
    let tiled = r#"<map version="1.9" orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8" infinite="0">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2"><image source="t.png" width="16" height="16"/></tileset>
<group id="3"><layer id="1" name="walls" width="2" height="2"><data encoding="csv">1,0,0,2</data></layer></group>
<objectgroup id="2"><object id="1" type="agent" x="8" y="0" width="8" height="8"/></objectgroup></map>"#;
    let exported = exported.map(|(file, format)| (file, export(&maze, format).unwrap().text));
    let embedded = embedded.map(|(file, path)| (file, String::from_utf8(files::embedded(path).into()).unwrap()));
    [&exported[..], &embedded, &[("a.tmx", tiled.into())]].concat()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_native_format_holds_everything(level in levels()) {
        prop_assert_eq!(round_trip(&level, TextFormat::Native, "a.toml"), level);
    }

    #[test]
    fn saving_over_another_level_leaves_none_of_it(old in levels(), new in levels()) {
        prop_assert_eq!(Level::from_toml(&save::to_toml(&new, &save::to_toml(&old, ""))).unwrap(), new);
    }

    #[test]
    fn pyamaze_holds_thin_walls(mut map in maps(".")) {
        map.mark_corners();
        let level = Level::maze("a", map);
        prop_assert_eq!(round_trip(&level, TextFormat::Pyamaze, "a.csv"), level);
    }

    #[test]
    fn micromouse_holds_thin_walls_a_start_and_goals(mut map in maps("....$")) {
        map.set(map.size().bottom_right(), AGENT);
        let level = Level::maze("a", map);
        prop_assert_eq!(round_trip(&level, TextFormat::Micromouse, "a.txt"), level);
    }

    #[test]
    fn moving_ai_holds_blocks_and_the_routes_of_thin_walls(map in maps("..#")) {
        let (level, scale) = (Level::maze("a", map.clone()), if map.has_walls() { 2 } else { 1 });
        let (before, after) = (level.grid(), round_trip(&level, TextFormat::MovingAi, "a.map").grid());
        let moved = |pos: CellPos| CellPos::new(pos.x * scale + scale - 1, pos.y * scale + scale - 1);
        for edge in map.size().edges() {
            prop_assert_eq!(before.can_step(edge.first(), edge.side()), after.can_step(moved(edge.first()), edge.side()));
        }
        prop_assert!(map.size().cells().all(|pos| before.is_open(pos) == after.is_open(moved(pos))));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_reason(
        (file, text) in prop::sample::select(samples()),
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, "[-0-9+|o \n\"'<>/=,.#é]{0,3}"), 1..4),
    ) {
        let mut bytes = text.into_bytes();
        for (at, cut, new) in changes {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + cut), new.bytes());
        }
        match Level::from_bytes(&LevelOrigin { file: file.into(), ..LevelOrigin::default() }, &bytes, ReadMode::Check { brains: &[] }) {
            Ok((level, _)) => prop_assert!(level.size().area() > 0),
            Err(error) => prop_assert!(error.brief().starts_with(file), "{error}"),
        }
    }
}

#[test]
fn a_typed_file_that_did_not_change_is_saved_byte_for_byte() {
    for entry in catalog::level_groups()
        .into_iter()
        .flat_map(|group| group.entries)
        .filter(|entry| entry.origin.stored_path().is_none())
    {
        let (level, _) = Level::read(&entry.origin, ReadMode::Plain).unwrap();
        assert_eq!(save::to_toml(&level, &level.typed_text()), level.typed_text(), "{}", entry.id);
    }
}

#[test]
fn a_changed_map_keeps_its_marks_and_comments() {
    let typed = "format = 1\nname = 'a'\n# The board\nmap = '''\no---o---o\n| S     |\no---o---o\n''' # small\n";
    let mut level = Level::from_toml(typed).unwrap();
    level.map.as_mut().unwrap().set(CellPos::new(1, 0), TREASURE);
    assert_eq!(save::to_toml(&level, typed), typed.replace("S     |", "S   $ |"));
}

#[test]
fn a_changed_map_keeps_the_spacing_of_its_posts() {
    for (drawing, floor, treasure) in
        [("+-+-+\n|A| |\n+-+-+", "| |", "|$|"), ("+--+--+\n|A |  |\n+--+--+", "|  |", "|$ |")]
    {
        let typed = format!("format = 1\nname = 'a'\nmap = '''\n{drawing}\n'''\n");
        let mut level = Level::from_toml(&typed).unwrap();
        level.map.as_mut().unwrap().set(CellPos::new(1, 0), TREASURE);
        assert_eq!(save::to_toml(&level, &typed), typed.replace(floor, treasure));
    }
}

#[test]
fn a_warning_does_not_stop_a_level_from_loading() {
    let origin = LevelOrigin { file: "a.txt".into(), ..LevelOrigin::default() };
    let (level, faults) = Level::from_bytes(&origin, b"A..$\n#.\n", ReadMode::Plain).unwrap();
    assert!(level.grid().is_open(CellPos::new(3, 1)));
    assert_eq!(
        faults.iter().map(|fault| (fault.severity, fault.line)).collect::<Vec<_>>(),
        [(Severity::Warning, Some(2))]
    );
}
