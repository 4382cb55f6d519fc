//! Finds the messages that the source asks for.

use std::{collections::BTreeSet, fs, path::Path};

const CALL: &str = "tr!(";

/// The path and the text of each file, without comment lines. These tests' own files are left out.
pub fn read_source() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut waiting, mut found) = (vec![root.join("src")], Vec::new());
    while let Some(path) = waiting.pop() {
        if path.is_dir() && !path.ends_with("language/tests") {
            waiting.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            found.push((path.strip_prefix(root).unwrap().display().to_string(), code.join("\n")));
        }
    }
    found
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The id of each call of the macro, with the names of its arguments.
pub fn calls(code: &str) -> Vec<(String, BTreeSet<String>)> {
    let starts = code.match_indices(CALL).map(|(at, _)| at).filter(|&at| !code[..at].ends_with(is_in_name));
    let read = |at: usize| {
        let inside = code[at + CALL.len()..].trim_start();
        let Some((id, rest)) = inside.strip_prefix('"').and_then(|quoted| quoted.split_once('"')) else {
            panic!("an id must be a literal, unlike in {inside:.60}");
        };
        (id.to_owned(), argument_names(rest))
    };
    starts.map(read).collect()
}

/// Reads up to the bracket that closes a call, and takes each `, name =` that is not inside anything else.
fn argument_names(code: &str) -> BTreeSet<String> {
    let (mut names, mut depth, mut letters) = (BTreeSet::new(), 0, code.chars());
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            '"' => letters = after_closing(rest, '"').chars(),
            // The other use of this mark is for a lifetime.
            '\'' if rest.starts_with('\\') || rest.chars().nth(1) == Some('\'') => {
                letters = after_closing(rest, '\'').chars();
            }
            ',' if depth == 0 => {
                let name = rest.split_once('=').map_or("", |(name, _)| name.trim());
                if !name.is_empty() && name.chars().all(is_in_name) {
                    names.insert(name.to_owned());
                }
            }
            _ => {}
        }
    }
    names
}

fn after_closing(quoted: &str, quote: char) -> &str {
    let mut is_escaped = false;
    let end = quoted.find(|letter: char| {
        let is_end = letter == quote && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_end
    });
    &quoted[end.unwrap() + 1..]
}

#[test]
fn calls_are_read_through_brackets_quotes_and_each_other() {
    let code = r#"include_str!("a"); tr!("b", c = f(x, y == ')'), d = tr!("e", g = "\", h = )"),); let (i, j = 1);"#;
    let names = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<BTreeSet<_>>();
    assert_eq!(calls(code), [("b".to_owned(), names(&["c", "d"])), ("e".to_owned(), names(&["g"]))]);
}
