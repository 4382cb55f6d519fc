//! Files as people really save them, and what is said about the ones that are wrong.

use serde_json::json;

use crate::support::{Sandbox, project, quoted};

const CSV: &str = "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,1,1,0\n";

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.trim_start_matches('\u{feff}')).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn moves(name: &str, contents: impl AsRef<[u8]>) -> String {
    Sandbox::with(name, contents).json(&format!("solve {name}"))["actions"].as_str().unwrap().into()
}

#[test]
fn a_resaved_pyamaze_file_solves_the_same() {
    let lines: Vec<_> = CSV.lines().collect();
    let separated = |by: &str| CSV.replace(',', by).replace(&format!("{by} "), ", ");
    let variants = [
        CSV.into(),
        separated(";").replace('"', ""),
        separated("\t"),
        format!("\u{feff}{}", CSV.replace('\n', "\r\n").to_lowercase()),
        [0, 4, 2, 1, 3].map(|line| lines[line]).join("\n"),
        CSV.replace('\n', "\n\n,,,,\n"),
        format!("My maze,,,,\n\n{CSV}"),
        "S,N,W,E,cell\n0,0,0,1,\"(1, 1)\"\n0,0,0,1,\"(2, 1)\"\n1,0,1,0,\"(1, 2)\"\n0,1,1,0,\"(2, 2)\"".into(),
    ];
    for variant in variants {
        assert_eq!(
            (moves("a.csv", &variant), moves("A.CSV", utf16(&variant))),
            ("ul".into(), "ul".into()),
            "{variant}"
        );
    }
}

#[test]
fn a_wall_open_from_one_side_is_refused_naming_both_cells() {
    let text = CSV.replace("(2, 1)\",1", "(2, 1)\",0").replace('\n', "\n\n");
    Sandbox::with("a.csv", text).run("solve a.csv").says(2, &["a.csv:9", "(2, 1)", "(2, 2)", "line 5"]);
}

#[test]
fn a_drawing_solves_the_same_however_it_is_saved() {
    for drawing in [
        "A#$ \n #  \n    \n",
        "+---+---+---+\n| S | G     \n+   +   +   +\n|   |       \n+   +   +   +\n            \n+---+---+---+\n",
    ] {
        let stripped: String = drawing.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
        for variant in [
            drawing.into(),
            drawing.replace('\n', "\r\n"),
            format!("\u{feff}\n{drawing}\n\n"),
            drawing.to_lowercase(),
            stripped + "#\n",
        ] {
            assert_eq!(moves("a.txt", &variant).replace('r', ""), "dduu", "{variant}");
        }
    }
}

#[test]
fn a_micromouse_maze_with_no_start_begins_at_the_bottom_left() {
    assert_eq!(moves("a.txt", "Finals\no---o---o\n|     G |\no   o---o\n|       |\no---o---o"), "ur");
}

#[test]
fn moving_ai_water_and_trees_are_walls() {
    let sandbox = Sandbox::with("a.map", "type octile\r\nheight 3\r\nwidth 3\r\nmap\r\nSWG\r\n.T.\r\n...\r\n");
    assert_eq!(sandbox.json("solve a.map --from 0,0 --to 2,0")["actions"], "ddrruu");
    sandbox.run("solve a.map").says(2, &["--from"]);
}

fn tiled(layers: &str) -> String {
    let tileset = r#"<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2"><image source="t.png" width="16" height="8"/>
        <tile id="1"><properties><property name="cost" type="int" value="7"/></properties></tile></tileset>"#;
    format!(
        r#"<map version="1.9" orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">{tileset}{layers}</map>"#
    )
}

#[test]
fn a_tiled_map_is_read_by_layer_class_and_property() {
    let objects = r#"<objectgroup id="2"><object id="1" type="Start" x="4" y="4"><point/></object><object id="2" name="goal" x="16" y="0" width="8" height="8"/></objectgroup>"#;
    // The wall's tile is flipped, and the second form is Tiled's XML encoding.
    for data in [
        r#"<data encoding="csv">0,2147483649,0,0,2,0</data>"#,
        r#"<data><tile/><tile gid="1"/><tile/><tile/><tile gid="2"/><tile/></data>"#,
    ] {
        let map = tiled(&format!(
            r#"<group id="3" name="Walls"><layer id="1" name="a" width="3" height="2">{data}</layer></group>{objects}"#
        ));
        assert_eq!(Sandbox::with("a.tmx", map).json("solve a.tmx")["cost"], 10);
    }
    Sandbox::with("a.tmx", tiled("")).run("solve a.tmx").says(2, &["name a layer `walls`"]);
    let short = tiled(r#"<layer id="1" name="walls" width="3" height="2"><data encoding="csv">1</data></layer>"#);
    Sandbox::with("a.tmx", short).run("solve a.tmx").says(2, &["6 tiles"]);
    Sandbox::with("a.tmx", tiled(&"<group>".repeat(100_000))).run("solve a.tmx").says(2, &["nested"]);
}

#[test]
fn an_oversized_board_is_refused_with_its_line() {
    let files = [
        ("a.map:3", "type octile\nheight 100000\nwidth 100000\nmap\n".into()),
        ("a.csv:2", "cell,E,W,N,S\n\"(100000, 100000)\",0,0,0,0".into()),
        ("a.toml:3", "format = 1\n[generator]\nsize = '100000x100000'".into()),
        ("a.tmx:1", tiled("").replace(r#"width="3" height="2""#, r#"width="100000" height="100000""#)),
        ("a.txt:1", ".".repeat(4097)),
    ];
    for (place, text) in files {
        let name = place.split(':').next().unwrap();
        Sandbox::with(name, text).run(&format!("solve {name}")).says(2, &[place, "4096"]);
    }
    let wide = Sandbox::with("a.txt", format!("A{}$", ".".repeat(2047)));
    assert_eq!(wide.json("solve a.txt")["steps"], 2048);
    wide.run("run a.txt --ticks 1").says(2, &["a.txt:1", "2048"]);
}

#[test]
fn check_reports_every_fault_at_once_with_its_line() {
    let text = "format = 1\nnmae = 'x'\npace = 0\nmap = '''\nA?#$\n##\n####\n'''\n[[agents]]\nsearch = 'dijkstar'\nbrain = 'minor'\n";
    let sandbox = Sandbox::with("a.toml", text);
    let faults = sandbox.run("check a.toml --json").says(1, &[]).json()["faults"].clone();
    assert_eq!(
        faults.as_array().unwrap().iter().map(|fault| fault["line"].clone()).collect::<Vec<_>>(),
        [2, 3, 5, 5, 5, 6, 10, 11]
    );
    sandbox
        .run("check a.toml")
        .says(1, &["a.toml:5:2", "| A?#$", "did you mean `name`", "did you mean `dijkstra`", "did you mean `miner`"]);
    Sandbox::with("a.toml", "format = 1\nmap = 'A?$'").run("check a.toml").says(1, &["a.toml:2:9"]);
    Sandbox::with("a.txt", "A#$").run("check a.txt").says(1, &["a.txt:1:3", "nobody can reach"]);
    Sandbox::with("a.txt", "A.$\n#").run("check a.txt").says(0, &["warning: short row"]);
    Sandbox::with("a.toml", "format = 2").run("solve a.toml").says(2, &["update Starhoard"]);
}

#[test]
fn convert_keeps_the_routes_and_warns_of_the_rest() {
    let sandbox = Sandbox::with("a.csv", CSV);
    for (from, to) in [("a.csv", "b.toml"), ("b.toml", "c.txt"), ("c.txt", "d.csv")] {
        assert_eq!(sandbox.json(&format!("convert {from} {to}"))["warnings"], json!([]));
    }
    assert_eq!(sandbox.read("d.csv"), CSV.trim_end().replace('\n', "\r\n"));
    sandbox.run("convert a.csv e.map").says(0, &["thin walls become blocks"]);
    assert_eq!(sandbox.json("solve e.map --from 3,3 --to 1,1")["actions"], "uull");
    sandbox.run("convert detour f.csv").says(0, &["mud"]);
    sandbox.run("convert a.csv g.tmx").says(2, &[".toml"]);
}

#[test]
fn a_pack_reads_nothing_outside_its_folder() {
    let sandbox = Sandbox::with("outside.txt", "A$");
    sandbox.write("pack/pack.toml", "format = 1\nname = 'Été'\nlevels = ['../outside.txt', 'link.txt', 'a.toml']");
    sandbox.write("pack/a.toml", "format = 1\nmap = 'Aw$'\ntiles.w.sprite = '../outside.png'");
    #[cfg(unix)]
    std::os::unix::fs::symlink(sandbox.path("outside.txt"), sandbox.path("pack/link.txt")).unwrap();
    assert_eq!(
        sandbox.run("check pack").says(1, &[]).err.matches("outside the folder").count(),
        if cfg!(unix) { 3 } else { 2 }
    );
}

#[test]
fn the_shipped_schemas_are_those_that_files_are_held_to() {
    let sandbox = Sandbox::new();
    sandbox.run("template schema").says(0, &[]);
    for name in ["level.schema.json", "pack.schema.json"] {
        assert_eq!(
            sandbox.read(name),
            std::fs::read_to_string(project("docs").join(name)).unwrap(),
            "run `starhoard template schema docs` afresh"
        );
    }
}

/// The samples never change: what a release stored must open in every later one.
#[test]
fn a_sample_of_each_format_still_opens() {
    let (sandbox, sample) = (Sandbox::new(), |name: &str| quoted(&project("tests/samples/v1").join(name)));
    assert_eq!(sandbox.json(&format!("check {} {}", sample("pack"), sample("first.lesson.toml")))["faults"], json!([]));
    assert_eq!(sandbox.json(&format!("solve {}", sample("pack/level.toml")))["cost"], 4);
    assert_eq!(sandbox.json(&format!("check {}", sample("hints.toml")))["wins_verified"], 1);
    for replay in ["hunt.replay", "dungeon.replay"] {
        assert_eq!(sandbox.json(&format!("replay {} --verify", sample(replay)))["verified"], true);
    }
}
