//! Holds the shipped messages to each other, to the source and to the fonts.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
    unicode::unescape_unicode_to_string,
};

use super::source::{calls, read_source};
use crate::language::{catalog, letters};

/// What a message has in all of its variants.
#[derive(Debug, Default)]
struct Message {
    text: String,
    variables: BTreeSet<String>,
}

impl Message {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add_inline(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.add_inline(selector);
                    for variant in variants {
                        self.add_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::StringLiteral { value } => self.text.push_str(&unescape_unicode_to_string(value)),
            other => panic!("a shipped message is whole in itself, and so cannot hold {other:?}"),
        }
    }
}

/// A language's messages, with their ids. It panics on a file that does not parse.
fn messages(tag: &str) -> Vec<(String, Message)> {
    let mut found = Vec::new();
    for (file, source) in catalog::shipped_files(tag) {
        let place = format!("assets/locales/{tag}/{}", file.display());
        let resource = parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
            let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            panic!("{place}:{line}: {}", errors[0])
        });
        for entry in &resource.body {
            if let Entry::Message(written) = entry {
                assert!(written.attributes.is_empty(), "{place}: {} has attributes", written.id.name);
                let mut message = Message::default();
                message.add_pattern(written.value.as_ref().unwrap());
                found.push((written.id.name.to_owned(), message));
            }
        }
    }
    found
}

fn by_id(tag: &str) -> BTreeMap<String, Message> {
    messages(tag).into_iter().collect()
}

fn tags() -> impl Iterator<Item = &'static str> {
    catalog::all().iter().map(catalog::Language::tag)
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_id_is_used_twice() {
    let mut faults = Vec::new();
    for tag in tags() {
        let mut seen = BTreeSet::new();
        for (id, _) in messages(tag) {
            if !seen.insert(id.clone()) {
                faults.push(format!("{tag} has {id} twice"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn every_language_has_the_english_messages_with_their_variables_and_no_others() {
    let (english, mut faults) = (by_id("en"), Vec::new());
    for tag in tags() {
        let own = by_id(tag);
        for (id, original) in &english {
            match own.get(id) {
                None => faults.push(format!("{tag} lacks {id}")),
                Some(Message { variables, .. }) if *variables != original.variables => {
                    faults.push(format!("{tag} has {variables:?} in {id}, and English {:?}", original.variables));
                }
                Some(_) => {}
            }
        }
        faults.extend(own.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("only {tag} has {id}")));
    }
    assert_none(&faults);
}

#[test]
fn the_fonts_have_every_character() {
    let mut faults = Vec::new();
    for tag in tags() {
        for (id, message) in messages(tag) {
            let missing: BTreeSet<_> =
                message.text.chars().filter(|&it| it != '\n' && !letters::can_draw(it)).collect();
            if !missing.is_empty() {
                faults.push(format!("no font has {missing:?}, which {tag} has in {id}"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn the_source_gives_each_message_its_variables() {
    let (english, mut faults) = (by_id("en"), Vec::new());
    for (file, code) in read_source() {
        for (id, arguments) in calls(&code) {
            match english.get(&id) {
                None => faults.push(format!("{file}: English lacks {id}")),
                Some(Message { variables, .. }) if *variables != arguments => {
                    faults.push(format!("{file}: {id} is given {arguments:?}, but has {variables:?}"));
                }
                Some(_) => {}
            }
        }
    }
    assert_none(&faults);
}

/// An id that comes from data counts as used if the source has a format string with its start, as in `"kind-{name}"`.
#[test]
fn every_message_is_used() {
    let code: String = read_source().into_iter().map(|(_, code)| code).collect();
    let mut literals = BTreeSet::new();
    let mut starts = BTreeSet::<String>::new();
    for quoted in code.split('"') {
        literals.insert(quoted);
        starts.extend(quoted.split_once("-{").map(|(start, _)| format!("{start}-")));
    }
    let is_used = |id: &str| literals.contains(id) || starts.iter().any(|start| id.starts_with(start.as_str()));
    let unused = by_id("en").into_keys().filter(|id| !is_used(id.as_str()));
    assert_none(&unused.map(|id| format!("nothing uses {id}")).collect::<Vec<_>>());
}
