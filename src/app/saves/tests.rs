use std::{fs, path::Path};

use bevy::prelude::KeyCode;

use super::{
    file,
    preferences::{PlayerControl, Preferences},
    progress::{Best, Progress},
};
use crate::level::modes::Difficulty;

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1/save").join(name)).unwrap()
}

fn load<T: file::Saved>(bytes: &[u8]) -> T {
    let (folder, mut warnings) = (tempfile::tempdir().unwrap(), Vec::new());
    fs::write(folder.path().join("a.toml"), bytes).unwrap();
    let value = file::load(&folder.path().join("a.toml"), &mut warnings).unwrap();
    assert_eq!(warnings, [""; 0]);
    value
}

#[test]
fn the_first_format_opens_whole() {
    let progress: Progress = load(&sample("progress.toml"));
    assert_eq!((progress.endless, progress.best.len()), (4, 2));
    assert_eq!(progress.best["campaign/01-first-steps"], Best { stars: 3, ticks: 43 });
    let settings: Preferences = load(&sample("settings.toml"));
    assert_eq!((settings.volume, settings.music, settings.scale), (50, 0, 125));
    assert!(settings.full_screen && settings.light && settings.colour_safe && settings.reduced_motion);
    assert_eq!((settings.custom.difficulty, settings.custom.rivals, settings.custom.players), (Difficulty::Hard, 5, 2));
    assert_eq!(
        (settings.key(0, PlayerControl::Wall), settings.key(1, PlayerControl::Up)),
        (KeyCode::KeyX, KeyCode::ArrowUp)
    );
}

#[test]
fn a_file_saved_by_a_windows_editor_reads_the_same() {
    let clean = String::from_utf8(sample("settings.toml")).unwrap();
    let edited = format!("\u{feff}\r\n{}", clean.replace('\n', "\r\n"));
    assert_eq!(load::<Preferences>(edited.as_bytes()), load(clean.as_bytes()));
}

#[test]
fn settings_come_back_as_they_were_stored_and_a_taken_key_trades_places() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut settings) = (folder.path().join("save/settings.toml"), Preferences::default());
    settings.bind(0, PlayerControl::Wall, KeyCode::ArrowUp);
    assert_eq!(
        (settings.key(1, PlayerControl::Up), settings.control(KeyCode::ArrowUp)),
        (KeyCode::KeyE, Some((0, PlayerControl::Wall)))
    );
    assert_eq!(file::update(&path, |stored: &mut Preferences| stored.clone_from(&settings)), [""; 0]);
    assert_eq!(load::<Preferences>(&fs::read(path).unwrap()), settings);
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.toml");
    let damages: [(&[u8], _); 3] = [
        (b"endless = [", "-damaged"),
        (b"\xff\x00\xfe", "-damaged-2"),
        (b"best.a = { stars = 9, ticks = 1 }", "-damaged-3"),
    ];
    for (damage, ending) in damages {
        fs::write(&path, damage).unwrap();
        let warnings = file::update(&path, |stored: &mut Progress| stored.endless = 2);
        assert!(warnings[0].contains("set aside"), "{warnings:?}");
        assert_eq!(fs::read(folder.path().join(format!("progress{ending}.toml"))).unwrap(), damage);
        assert_eq!(load::<Progress>(&fs::read(&path).unwrap()).endless, 2);
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.toml");
    fs::write(&path, "format = 2\nmedals = 3").unwrap();
    assert!(file::update(&path, |stored: &mut Progress| stored.endless = 2)[0].contains("newer"));
    assert_eq!(fs::read_to_string(path).unwrap(), "format = 2\nmedals = 3");
}

#[test]
fn merging_keeps_the_better_of_each_result() {
    let (mut ours, mut theirs) = (Progress::default(), Progress::default());
    ours.add_win("a", Best { stars: 3, ticks: 20 });
    ours.add_win("b", Best { stars: 2, ticks: 50 });
    theirs.add_win("a", Best { stars: 2, ticks: 30 });
    theirs.add_win("b", Best { stars: 2, ticks: 40 });
    ours.merge(&theirs);
    assert_eq!((ours.stars("a"), ours.best["b"].ticks, ours.stars("c")), (3, 40, 0));
}
