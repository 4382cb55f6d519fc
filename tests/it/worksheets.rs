//! What `solve` makes for a class: worksheets, keys, and verdicts on typed paths.

use serde_json::json;

use crate::support::{Sandbox, project, quoted};

const MUD: &str = ".....\n.##..\nS~~.G\n.....";

fn texts(sandbox: &Sandbox, file: &str) -> Vec<String> {
    let svg = sandbox.read(file);
    let document = roxmltree::Document::parse(&svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .map(String::from)
        .collect()
}

#[test]
fn a_worksheet_is_blank_until_a_step_is_named_and_has_no_colour() {
    let sandbox = Sandbox::with("a.txt", MUD);
    sandbox.json("solve a.txt --worksheet blank.svg --notation row-column");
    sandbox.json("solve a.txt --worksheet two.svg --step 2");
    let orders = |file| texts(&sandbox, file).into_iter().filter(|text| text.starts_with('#')).collect::<Vec<_>>();
    assert_eq!((orders("blank.svg"), orders("two.svg").len()), (vec![], 2));
    assert!(texts(&sandbox, "blank.svg").contains(&"5".into()) && texts(&sandbox, "two.svg").contains(&"f6".into()));

    sandbox.json("solve a.txt --worksheet end.png --step end");
    let picture = image::open(sandbox.path("end.png")).unwrap().into_rgb8();
    assert!(picture.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
}

#[test]
fn a_key_has_each_step_with_the_queue_after_it() {
    let sandbox = Sandbox::with("a.txt", "S.\n.G");
    sandbox.json("solve a.txt --key key.csv");
    sandbox.json("solve a.txt --key key.md --step 1 --notation row-column");
    let csv = r#"step,cell,f,g,h,parent,queue
1,"(0,0)",2,0,2,,"(1,0) f=2; (0,1) f=2"
2,"(1,0)",2,1,1,"(0,0)","(1,1) f=2; (0,1) f=2"
3,"(1,1)",2,2,0,"(1,0)","(0,1) f=2"
"#;
    assert_eq!(sandbox.read("key.csv"), csv);
    assert!(sandbox.read("key.md").ends_with("---|\n| 1 | (1, 1) | 2 | 0 | 2 |  | (1, 2) f=2; (2, 1) f=2 |\n"));
}

#[test]
fn outputs_are_checked_before_any_is_written() {
    let sandbox = Sandbox::with("a.txt", MUD);
    sandbox.run("solve a.txt --image a.svg --worksheet ./a.svg").says(2, &["two outputs"]);
    sandbox.run("solve a.txt --image a.svg --key a.pdf").says(2, &[".csv or .md"]);
    sandbox.run("solve swarm --image a.svg --worksheet b.svg").says(2, &["up to 40 cells"]);
    assert!(!sandbox.path("a.svg").exists());
}

#[test]
fn a_lessons_board_is_solved() {
    let lesson = quoted(&project("assets/lessons/1-f-is-g-plus-h.lesson.toml"));
    assert_eq!(Sandbox::new().json(&format!("solve {lesson}"))["steps"], 7);
}

#[test]
fn a_typed_path_is_judged_by_its_cost_and_by_the_fixtures() {
    let sandbox = Sandbox::with("mud.txt", MUD);
    sandbox.write("door.txt", "k.SKG");
    sandbox.write("portal.txt", "S1#1G");
    for (level, path, code, verdict, words) in [
        ("mud", "d 4r u", 0, "shortest", "6 steps at a cost of 6, the cheapest"),
        ("mud", "EEEE", 0, "longer", "cost of 8 where 6 will do; it leaves every cheapest path at (0,2), for (1,2)"),
        ("mud", "0,2 0,1 1,1", 1, "through_wall", "between (0,1) and (1,1)"),
        ("mud", "(3,1) (4,1) (4,2) (4,3) (4,4) (4,5)", 1, "stops_short", "at (4, 5)"),
        ("mud", "drul", 1, "circles", "back at (0,2)"),
        ("door", "rr", 1, "through_wall", "cannot pass the gold door"),
        ("door", "2l 4r", 0, "shortest", "6 steps"),
        ("portal", "1,0 3,0 4,0", 0, "shortest", "2 steps"),
        ("portal", "3,0 4,0", 0, "shortest", "2 steps"),
    ] {
        let result = sandbox.run(&format!("solve {level}.txt --check-path '{path}' --json")).says(code, &[]).json();
        assert!(result["verdict"] == json!(verdict) && result["message"].as_str().unwrap().contains(words), "{result}");
    }
}

#[test]
fn a_picture_tells_what_a_route_does_among_fixtures() {
    let sandbox = Sandbox::with("a.txt", "kSK_=1#1G");
    sandbox.json("solve a.txt --image a.svg");
    let words = texts(&sandbox, "a.svg").join(" ");
    for told in ["Step 1, (0,0): picks up the gold key", "passes the gold door", "flips the bars", "comes out at (7,0)"]
    {
        assert!(words.contains(told), "{words}");
    }
}
