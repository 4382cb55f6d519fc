//! Mazes from elsewhere through the commands: text, pictures, other tools' files, and packs in one file.

use std::io::Write;

use serde_json::json;

use crate::support::{Sandbox, project, quoted};

fn sample(name: &str) -> String {
    quoted(&project("tests/samples/imports").join(name))
}

#[test]
fn each_sample_maze_gives_its_listed_result() {
    let (sandbox, listed) =
        (Sandbox::new(), std::fs::read_to_string(project("tests/samples/imports/expected.tsv")).unwrap());
    for row in listed.lines().skip(1) {
        let [file, flags, steps, unaided] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let quoted_flags = flags.split_whitespace().map(|word| format!("'{word}'")).collect::<Vec<_>>();
        assert_eq!(
            sandbox.json(&format!("solve {} {}", sample(file), quoted_flags.join(" ")))["steps"].to_string(),
            steps,
            "{file}"
        );

        let ends = flags.find("--from").map_or("", |at| &flags[at..]);
        let ran = sandbox.run(&format!("solve {} {ends} --json", sample(file)));
        if ran.code == 2 && unaided == "opens or asks" {
            ran.says(2, &["--legend"]);
        } else {
            assert_eq!(ran.says(0, &["read as"]).json()["steps"].to_string(), steps, "{file}");
        }
    }
}

#[test]
fn the_legend_in_a_refusal_can_be_copied_and_every_command_takes_it() {
    let sandbox = Sandbox::with("a.txt", "HHHHH\nHQ-$H\nH---H\nHHHHH");
    let refused = sandbox.run("solve a.txt");
    let flag = refused
        .says(2, &["`H` (14), `-` (4), `Q` (1), `$` (1)"])
        .err
        .lines()
        .find(|line| line.contains("--legend"))
        .unwrap();
    let flag = &flag[flag.find("--legend").unwrap()..];
    assert_eq!(sandbox.json(&format!("solve a.txt {flag}"))["steps"], 2);
    for command in [
        "check a.txt",
        "run a.txt --ticks 5",
        "convert a.txt a.toml",
        "share a.txt",
        "dungeon builtin:idle builtin:idle --headless --level a.txt",
        "tournament builtin:idle builtin:idle --games 1 --level a.txt",
    ] {
        sandbox.run(&format!("{command} {flag}")).says(0, &[]);
    }
    sandbox.run(&format!("solve a.toml {flag}")).says(0, &["the legend is ignored"]);
}

#[test]
fn a_written_picture_or_matrix_reads_back_as_the_same_maze() {
    let sandbox = Sandbox::new();
    for (algorithm, size) in [("backtracker", "14x9"), ("kruskal", "700x30"), ("caves", "31x22")] {
        sandbox.json(&format!("generate --size {size} --algorithm {algorithm} --seed 2 -o a.toml"));
        let steps = sandbox.json("solve a.toml")["steps"].as_u64().unwrap();
        sandbox.json("convert a.toml a.png");
        let through_the_frame = if algorithm == "caves" { 2 } else { 0 };
        assert_eq!(sandbox.json("solve a.png --image solved.png")["steps"], steps + through_the_frame, "{algorithm}");
    }

    sandbox.write("b.txt", "A#$\n...");
    for (output, text) in [
        ("c.txt --matrix", "0 1 0\n0 0 0\n"),
        ("c.csv --matrix", "0,1,0\n0,0,0\n"),
        ("c.json", "[\n  [0, 1, 0],\n  [0, 0, 0]\n]\n"),
    ] {
        sandbox.run(&format!("convert b.txt {output}")).says(0, &["starts and treasure are left out"]);
        let file = output.split(' ').next().unwrap();
        assert_eq!(sandbox.read(file), text);
        assert_eq!(sandbox.json(&format!("solve {file} --legend wall=1 --from 0,0 --to 2,0"))["steps"], 4);
    }
}

#[test]
fn a_picture_is_black_on_white_until_its_solution_is_asked_for() {
    let sandbox = Sandbox::new();
    let colours = |flags: &str| {
        sandbox.json(&format!("generate --size 6x5 --seed 1 -o a.png {flags}"));
        sandbox.json(&format!("generate --size 6x5 --seed 1 -o a.svg {flags}"));
        roxmltree::Document::parse(&sandbox.read("a.svg")).unwrap();
        image::open(sandbox.path("a.png")).unwrap().into_rgb8().pixels().collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!([colours(""), colours("--solution")], [2, 3]);
    sandbox.run("generate --size 6x5 -o a.txt --solution").says(2, &["for a picture"]);
}

#[test]
fn a_picture_past_the_limit_is_refused_from_its_header_and_a_large_one_gets_its_answer() {
    let sandbox = Sandbox::new();
    image::GrayImage::new(9000, 2).save(sandbox.path("wide.bmp")).unwrap();
    sandbox.write("wide.bmp", &std::fs::read(sandbox.path("wide.bmp")).unwrap()[..1100]);
    sandbox.run("solve wide.bmp").says(2, &["9000x2", "4096"]);
    sandbox.write("cut.png", &std::fs::read(project("tests/samples/imports/scaled.png")).unwrap()[..200]);
    sandbox.run("solve cut.png").says(2, &["cut.png", "cannot read the picture"]);

    sandbox.json("generate --size 1500x8 --seed 1 -o long.png");
    sandbox.json("solve long.png --image solved.png");
    assert!(image::open(sandbox.path("solved.png")).unwrap().into_rgb8().pixels().any(|pixel| pixel[2] > pixel[0]));
}

#[test]
fn mms_mazes_run_from_the_bottom_left_to_the_centre() {
    let drawing =
        "+---+---+---+\n|           |\n+   +===+   +\n|   !       |\n+   +---+   +\n|   |       |\n+---+---+---+\n";
    let numbers = "0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 0 0 1\n1 0 1 0 1 1\n1 1 1 0 1 1\n1 2 1 0 1 0\n2 0 0 1 1 0\n2 1 0 1 0 0\n2 2 1 1 0 0\n";
    let sandbox = Sandbox::with("a.map", drawing);
    sandbox.write("a.num", format!("\u{feff}X Y N E S W\r\n\r\n{}", numbers.replace('\n', "\r\n")));
    for file in ["a.map", "a.num"] {
        let found = sandbox.json(&format!("solve {file}"));
        assert_eq!(json!([found["from"], found["to"], found["actions"]]), json!([[0, 2], [1, 1], "uurrdl"]), "{file}");
    }
    sandbox.write("a.num", numbers.replace("1 1 1 0 1 1", "1 1 0 0 1 1"));
    sandbox.run("solve a.num").says(2, &["a.num:5", "open from 1 1 only"]);
}

#[test]
fn a_pyamaze_file_that_opens_onto_nothing_is_not_read_in_silence() {
    Sandbox::new()
        .run(&format!("solve {}", sample("cut-column.csv")))
        .says(2, &["(1, 4) is open onto nothing", "cut short"]);
    let with_a_way_in = "cell,E,W,N,S\n\"(1, 1)\",1,1,0,0\n\"(1, 2)\",0,1,0,0";
    Sandbox::with("a.csv", with_a_way_in).run("solve a.csv").says(0, &["open onto nothing"]);
}

#[test]
fn tiled_offsets_alignment_and_odd_values_are_read_as_tiled_shows_them() {
    let sandbox = Sandbox::new();
    for file in ["offset-layer.tmx", "top-left-object.tmx", "unset-colour.tmx", "unknown-tile.tmx"] {
        assert_eq!(sandbox.json(&format!("solve {}", sample(file)))["to"], json!([4, 1]), "{file}");
    }
    sandbox.run(&format!("check {}", sample("unknown-tile.tmx"))).says(0, &["at 2,0", "no tileset"]);
}

/// The board of a JSON map of 5 by 5 cells of 10 pixels with these layers, as a level draws it, and the warnings.
fn board_of(layers: &serde_json::Value) -> (String, String) {
    let map = json!({"type": "map", "version": "1.10", "orientation": "orthogonal", "width": 5, "height": 5, "infinite": false,
        "tilewidth": 10, "tileheight": 10, "tilesets": [{"firstgid": 1, "source": "marks.tsj"}], "layers": layers});
    let tileset = json!({"type": "tileset", "name": "marks", "tilewidth": 10, "tileheight": 10, "tilecount": 2, "columns": 0,
        "tiles": [{"id": 0, "type": "Jade key"}, {"id": 1, "properties": [{"name": "solid", "type": "bool", "value": true}]}]});
    let sandbox = Sandbox::with("a.tmj", map.to_string());
    sandbox.write("marks.tsj", tileset.to_string());
    let warnings = sandbox.run("convert a.tmj a.toml").says(0, &[]).err.clone();
    (sandbox.read("a.toml").split("'''").nth(1).unwrap().trim().replace('\n', " "), warnings)
}

#[test]
fn a_tiled_object_covers_the_cells_under_its_shape() {
    let points = |points: &[[i32; 2]]| points.iter().map(|[x, y]| json!({"x": x, "y": y})).collect::<Vec<_>>();
    for (object, board) in [
        (json!({"x": 20, "y": 10, "width": 30, "height": 10, "rotation": 90}), "..... .#... .#... .#... ....."),
        (json!({"width": 50, "height": 50, "ellipse": true}), ".###. ##### ##### ##### .###."),
        (json!({"polygon": points(&[[0, 0], [45, 0], [0, 45]])}), "####. ###.. ##... #.... ....."),
        (json!({"x": 5, "y": 5, "polyline": points(&[[0, 0], [20, 0], [20, 20]])}), "###.. ..#.. ..#.. ..... ....."),
    ] {
        assert_eq!(board_of(&json!([{"type": "objectgroup", "name": "walls", "objects": [object]}])).0, board);
    }
}

#[test]
fn tiled_groups_move_their_layers_hidden_ones_are_left_out_and_fixtures_are_marked() {
    let mut tiles = vec![0; 25];
    tiles[..2].copy_from_slice(&[1, 2]);
    let things = ["jade door", "plate", "gate up", "portal 2", "Portal_2"].into_iter().zip(0..);
    let things: Vec<_> =
        things.map(|(class, x)| json!({"type": class, "x": x * 10 + 5, "y": 45, "point": true})).collect();
    let (board, warnings) = board_of(&json!([
        {"type": "group", "name": "g", "offsetx": 10, "layers": [
            {"type": "tilelayer", "name": "doors", "offsety": 20, "width": 5, "height": 5, "data": tiles}]},
        {"type": "objectgroup", "name": "things", "objects": things},
        {"type": "group", "name": "old", "visible": false, "layers": [
            {"type": "objectgroup", "name": "mud", "objects": [{"width": 50, "height": 50}]}]},
    ]));
    assert_eq!(board, "..... ..... .j#.. ..... J_^22");
    assert!(warnings.contains("\"mud\" is hidden"), "{warnings}");
}

fn pack_with_a_picture() -> Sandbox {
    let sandbox = Sandbox::with("mine/pack.toml", "format = 1\nname = 'Mine'\nlevels = ['levels/one.toml']");
    sandbox.write("mine/levels/one.toml", "format = 1\nname = 'One'\nmap = 'Aw$'\n[tiles.w]\nsprite = 'art/w.png'");
    sandbox.write("mine/art/w.png", std::fs::read(project("assets/templates/starhoard.png")).unwrap());
    sandbox
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_opens_wherever_its_folder_does() {
    let sandbox = pack_with_a_picture();
    sandbox.write("mine/.env", "secret");
    assert_eq!(sandbox.json("pack mine -o mine.zip")["files"], json!(["art/w.png", "levels/one.toml", "pack.toml"]));
    assert_eq!(sandbox.json("check mine.zip")["faults"], json!([]));
    for level in ["mine.zip", "mine.zip/levels/one.toml", &quoted(&project("tests/samples/imports/pack-1.zip"))] {
        assert_eq!(sandbox.json(&format!("solve {level}"))["steps"], 2);
    }
    let installed = format!("{}/packs/mine.zip", sandbox.json("levels")["data_folder"].as_str().unwrap());
    sandbox.write(&installed, std::fs::read(sandbox.path("mine.zip")).unwrap());
    assert_eq!(sandbox.json("solve mine/one")["steps"], 2);

    let manifest = b"format = 1\nname = 'a'\nlevels = ['a.txt']";
    sandbox
        .write("finder.zip", zip_of(&[("a/pack.toml", manifest), ("a\\a.txt", b"A..$"), ("__MACOSX/pack.toml", b"")]));
    assert_eq!(sandbox.json("solve finder.zip")["steps"], 3);
}

#[test]
fn a_faulty_pack_is_not_zipped_and_convert_says_where_its_picture_goes() {
    let sandbox = pack_with_a_picture();
    sandbox.write("other/pack.toml", "format = 1\nname = 'Other'\nlevels = ['levels/two.toml']");
    let place = std::path::Path::new("other").join("art/w.png");
    sandbox.run("convert mine other/levels/two.toml").says(0, &[place.to_str().unwrap()]);
    sandbox.run("pack other -o other.zip").says(1, &["art/w.png"]);
    assert!(!sandbox.path("other.zip").exists());
}

#[test]
fn a_zip_cannot_lead_out_of_its_pack_or_unpack_without_end() {
    for name in ["../evil.txt", "/etc/evil", "a/../../evil", "..\\evil", "C:\\evil"] {
        Sandbox::with("a.zip", zip_of(&[("pack.toml", b""), (name, b"")]))
            .run("solve a.zip")
            .says(2, &["leads out of the pack"]);
    }
    Sandbox::with("a.zip", zip_of(&[("pack.toml", &vec![0; 129 << 20])])).run("solve a.zip").says(2, &["128 MB"]);
    Sandbox::with("a.zip", "PK").run("solve a.zip").says(2, &["a.zip", "cannot open the zip"]);
}

#[test]
fn names_cannot_steer_the_terminal() {
    let sandbox = Sandbox::new();
    let level = std::fs::read_to_string(project("tests/samples/imports/escape-names.toml")).unwrap();
    sandbox.write(&format!("{}/levels/a.toml", sandbox.json("levels")["data_folder"].as_str().unwrap()), &level);
    sandbox.write("bad.toml", format!("{level}brain = \"\\u001b[2J\\n  999  Fake\""));
    sandbox.json("tournament builtin:idle builtin:random --games 1 --results r.jsonl");
    sandbox.write("r.jsonl", sandbox.read("r.jsonl").replacen("idle", "\\u001b[2J\\n  999  Fake", 1));
    for command in [
        "run a --ticks 9",
        "run a --ticks 9 --json",
        "levels",
        "check bad.toml",
        "run bad.toml --ticks 1",
        "tournament --merge r.jsonl",
    ] {
        let ran = sandbox.run(command);
        let printed = ran.out + &ran.err;
        assert!(
            !printed.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']) && !printed.contains("\n  999"),
            "{command}: {printed:?}"
        );
    }
    assert_eq!(sandbox.json("run a --ticks 1")["agents"][1]["name"], "\u{9b}31m\u{202e}abc");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_error_is_no_panic() {
    let sandbox = Sandbox::with("short.txt", "A..$\n#");
    for (command, code) in [("solve short.txt", 0), ("solve none.txt", 2), ("check short.txt", 0)] {
        let full = std::fs::File::create("/dev/full").unwrap();
        assert_eq!(sandbox.command(command).stderr(full).output().unwrap().status.code(), Some(code), "{command}");
    }
}

#[test]
fn two_outputs_cannot_have_one_name() {
    for command in [
        "run labyrinth --ticks 1 --events a --record ./a",
        "tournament builtin:idle builtin:idle --games 1 --results a --csv a",
        "solve detour --image a.png --trace a.png",
    ] {
        Sandbox::new().run(command).says(2, &["two outputs"]);
    }
}
