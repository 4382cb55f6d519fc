use std::fs;

use proptest::prelude::*;

use super::{tools::match_settings_to_starts, *};
use crate::{
    level::{drawing, settings::AgentSettings},
    testing::seeded,
};

fn stroke(tool: Tool, material: Material, points: &[(f32, f32)]) -> PaintStroke {
    PaintStroke {
        tool,
        material,
        erase: false,
        solid: false,
        points: points.iter().map(|&point| point.into()).collect(),
    }
}

fn painted(before: &str, stroke: &PaintStroke) -> String {
    let mut map = Level::from_drawing(before).unwrap().map.unwrap();
    stroke.apply(&mut map);
    drawing::write(&map, default())
}

#[test]
fn each_tool_paints_its_shape() {
    let (empty, block, corners) = ("....\n....\n....", Material::Tile(BLOCK), [(0.5, 0.5), (3.5, 0.5), (3.5, 2.5)]);
    assert_eq!(painted(empty, &stroke(Tool::Brush, block, &corners)), "####\n...#\n...#\n");
    assert_eq!(painted(empty, &stroke(Tool::Line, block, &[(0.5, 1.5), (0.5, 0.5), (3.2, 1.9)])), "....\n####\n....\n");
    assert_eq!(painted(empty, &stroke(Tool::Rectangle, block, &corners)), "####\n#..#\n####\n");
    assert_eq!(painted("..#.\n.##.", &stroke(Tool::Fill, Material::Tile('~'), &[(0.5, 0.5)])), "~~#.\n~##.\n");
}

#[test]
fn thin_walls_follow_the_drag_and_the_eraser_takes_them_away() {
    let walled = painted("A.\n.$", &stroke(Tool::Brush, Material::ThinWall, &[(0.9, 0.1), (1.1, 1.9)]));
    assert_eq!(walled, "+---+---+\n| A |   |\n+   +   +\n|   | $ |\n+---+---+\n");
    assert_eq!(painted(&walled, &stroke(Tool::Rectangle, Material::Eraser, &[(0.5, 0.5), (1.5, 1.5)])), "..\n..\n");
}

#[test]
fn an_agent_keeps_its_settings_when_another_is_drawn_before_it() {
    let [before, after] = ["..A", "A.A"].map(|text| Level::from_drawing(text).unwrap().map.unwrap());
    let named = AgentSettings { name: Some("Old".into()), ..default() };
    assert_eq!(match_settings_to_starts(std::slice::from_ref(&named), &before, &after), [default(), named]);
}

#[derive(Clone, Debug)]
enum TestEdit {
    Paint(PaintStroke),
    Resize(usize, usize),
    Pace(u32),
    Generate,
}

fn edits() -> impl Strategy<Value = TestEdit> {
    let tools = prop::sample::select(vec![Tool::Brush, Tool::Line, Tool::Rectangle, Tool::Fill]);
    let inks = prop::sample::select(vec![
        Material::Tile('#'),
        Material::Tile('~'),
        Material::Tile('A'),
        Material::ThinWall,
        Material::Eraser,
    ]);
    let points = prop::collection::vec((-1.0..12.0f32, -1.0..12.0f32), 1..4);
    prop_oneof![
        6 => (tools, inks, points, any::<bool>()).prop_map(|(tool, material, points, erase)| TestEdit::Paint(PaintStroke { erase, ..stroke(tool, material, &points) })),
        1 => (1..12usize, 1..12usize).prop_map(|(width, height)| TestEdit::Resize(width, height)),
        1 => (1..20u32).prop_map(TestEdit::Pace),
        1 => Just(TestEdit::Generate),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn undo_restores_every_edit_and_redo_brings_it_back(edits in prop::collection::vec(edits(), 1..25)) {
        let mut level = blank("Test");
        let mut history = History::new(&level);
        let mut versions = vec![level.clone()];
        for edit in edits {
            level = level.with_generated_map(0);
            match edit {
                TestEdit::Paint(stroke) => stroke.apply(level.map.as_mut().unwrap()),
                TestEdit::Resize(width, height) => level.map = Some(level.map().resized(Size::new(width, height).unwrap())),
                TestEdit::Pace(pace) => level.settings.pace = pace,
                TestEdit::Generate => (level.map, level.settings.generator) = (None, Some(default())),
            }
            if history.commit(&level) {
                versions.push(level.clone());
            }
        }
        for version in versions.iter().rev().skip(1) {
            history.undo_or_redo(false, &mut level);
            prop_assert_eq!(&level, version);
        }
        for version in &versions[1..] {
            history.undo_or_redo(true, &mut level);
            prop_assert_eq!(&level, version);
        }
    }
}

#[test]
fn saving_keeps_comments_and_line_ends() {
    let folder = tempfile::tempdir().unwrap();
    let (path, typed) = (
        folder.path().join("a.toml"),
        "# Mine\r\nformat = 1\r\nname = 'a'\r\npace = 3 # slow\r\nmap = '''\r\nS.G\r\n'''\r\n",
    );
    fs::write(&path, typed).unwrap();
    let old = Level::load(&path).unwrap();
    let mut new = old.clone();
    new.settings.pace = 4;
    saving::save(&new, &path, Some(&old), false).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), typed.replace('3', "4"));
}

#[test]
fn saving_asks_before_replacing_another_level_and_never_replaces_what_it_cannot_read() {
    let folder = tempfile::tempdir().unwrap();
    let (path, level) = (folder.path().join("a.toml"), blank("Mine"));
    fs::write(&path, "format = 1\nmap = 'A$'").unwrap();
    assert_eq!(saving::save(&level, &path, Some(&level), false), Err(SaveError::Differs));
    fs::write(&path, "format = 99").unwrap();
    assert!(matches!(saving::save(&level, &path, Some(&level), true), Err(SaveError::Failed(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), "format = 99");
}

#[test]
fn a_draft_is_offered_back_only_once_its_editor_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let (level, target) = (blank("Unsaved"), folder.path().join("elsewhere/a.toml"));
    let draft = Draft::new(folder.path()).unwrap();
    draft.write(&level, Some(&target)).unwrap();
    assert!(Draft::abandoned(folder.path()).is_none());
    drop(draft);
    let (draft, restored, path) = Draft::abandoned(folder.path()).unwrap();
    assert_eq!((restored, path), (level, Some(target)));
    draft.discard();
    assert!(Draft::abandoned(folder.path()).is_none());
}

#[test]
fn a_new_pack_starts_with_the_open_level_even_if_that_is_not_saved() {
    let editor = Editor::new(Level::from_drawing("A.#$").unwrap(), None);
    let Dialog::Pack(pack) = Dialog::pack(&editor) else { panic!("it is another dialog") };
    assert_eq!(pack.levels(), Ok(vec![editor.level]));
}
