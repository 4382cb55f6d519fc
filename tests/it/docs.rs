//! Follows the tutorials in an empty folder.
//!
//! A fenced block marked with a file's name, such as ```` ```toml my-level.toml ````, is saved
//! under that name. If it is one Python function, it replaces that function in the file. In a
//! `console` block each `$ starhoard` line is run, and must print the lines that follow it.

use crate::support::{Sandbox, project};

fn with_function(program: &str, function: &str) -> String {
    let (before, rest) = program.split_once(function.split('(').next().unwrap()).unwrap();
    format!("{before}{function}\n\n{}", rest.split_once("\n\n\n").unwrap().1)
}

fn follow(page: &str) {
    let (sandbox, text) = (Sandbox::new(), std::fs::read_to_string(project(page)).unwrap().replace('\r', ""));
    let mut commands = 0;
    for (label, body) in text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        if let Some((_, name)) = label.split_once(' ') {
            let text = if body.starts_with("def ") { with_function(&sandbox.read(name), body) } else { body.into() };
            sandbox.write(name, text);
        }
        for (command, expected) in
            body.split("$ starhoard ").skip(1).filter_map(|part| part.split_once('\n')).filter(|_| label == "console")
        {
            let ran = sandbox.run(command);
            let printed = format!("{}{}", ran.err, ran.out);
            let may_fail = ["error", "stops short", "the wall between"].iter().any(|words| expected.contains(words));
            assert!(ran.code == 0 || may_fail, "{page}: {command}: {printed}");
            // An ellipsis stands for what is left out.
            for part in expected.split(['\n', '…']) {
                assert!(printed.contains(part.trim()), "{page}: `{command}` does not print `{part}`:\n{printed}");
            }
            commands += 1;
        }
    }
    assert!(commands > 0, "{page} has no commands");
}

#[test]
fn the_modding_tutorial_works() {
    follow("docs/modding.md");
}

#[test]
fn the_bot_tutorial_works() {
    follow("docs/bots.md");
}

#[test]
fn the_pyamaze_tutorial_works() {
    follow("docs/learning.md");
}

#[test]
fn the_reference_pages_examples_work() {
    [
        "docs/level-format.md",
        "docs/importing.md",
        "docs/lab.md",
        "docs/protocol.md",
        "docs/links.md",
        "docs/solver.md",
        "docs/crowds.md",
        "docs/languages.md",
    ]
    .into_iter()
    .for_each(follow);
}
