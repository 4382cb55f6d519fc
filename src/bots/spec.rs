//! How a bot is named on the command line, and how that becomes a command to run.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use crate::{
    files, python,
    sim::{game::Controller, setup::BotSeat},
};

const ADAPTER: &str = include_str!("adapter.py");
/// The adapter comes through the environment, in pieces, because a `python.bat` takes no argument of several lines
/// and no long variable.
const RUN_ADAPTER: &str = "import os; exec(compile(''.join(os.environ.pop(name) for name in sorted(os.environ) \
    if name.startswith('STARHOARD_ADAPTER_')), '<adapter>', 'exec'))";
const ADAPTER_LINES_PER_PIECE: usize = 60;
/// The most files of a package that `--watch` looks at.
const MAX_WATCHED: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BotSpec {
    Builtin(String),
    Command(Vec<String>),
    /// A file or a package.
    Python(PathBuf),
}

impl BotSpec {
    pub fn parse(text: &str) -> Result<Self, String> {
        if let Some(name) = text.strip_prefix("builtin:") {
            return Ok(Self::Builtin(name.trim().to_lowercase()));
        }
        if let Some(line) = text.strip_prefix("cmd:") {
            let words = split_command(line, cfg!(windows)).filter(|words| !words.is_empty());
            return words
                .map(Self::Command)
                .ok_or_else(|| "write a command after `cmd:`, with its quotes closed".into());
        }
        let spellings = [text.to_owned(), text.replace('.', "/")];
        let candidates = spellings.iter().flat_map(|name| [PathBuf::from(name), format!("{name}.py").into()]);
        let is_bot = |path: &PathBuf| path.is_file() || path.join("__init__.py").is_file();
        match candidates.into_iter().find(is_bot) {
            Some(path) if path.ends_with("__init__.py") => Ok(Self::Python(files::parent(&path).to_owned())),
            Some(path) => Ok(Self::Python(path)),
            None => Err(format!(
                "there is no file {text} or {text}.py, nor a package with an __init__.py; other bots are written builtin:NAME or cmd:COMMAND"
            )),
        }
    }

    pub fn seat(&self) -> BotSeat {
        let (name, controller) = match self {
            Self::Builtin(name) => (name.clone(), Controller::Brain(name.clone())),
            Self::Python(path) => {
                (files::stem(&path.canonicalize().unwrap_or_else(|_| path.clone())), Controller::Program)
            }
            // Named after its script, if it has one, and not the interpreter.
            Self::Command(words) => {
                let script = words[1..].iter().find(|word| Path::new(word).is_file());
                (files::stem(script.unwrap_or(&words[0]).as_ref()), Controller::Program)
            }
        };
        BotSeat { name, controller }
    }

    /// The command that runs it, unless it is built in.
    pub(super) fn command(&self, python: &Path, seed: u32) -> Option<Command> {
        let mut command;
        match self {
            Self::Builtin(_) => return None,
            Self::Command(words) => {
                command = Command::new(&words[0]);
                command.args(&words[1..]);
            }
            Self::Python(path) => {
                command = python::command(python);
                let pieces: Vec<_> = ADAPTER.split_inclusive('\n').collect();
                let pieces = pieces.chunks(ADAPTER_LINES_PER_PIECE).map(<[_]>::concat).enumerate();
                command.envs(pieces.map(|(number, piece)| (format!("STARHOARD_ADAPTER_{number:02}"), piece)));
                // Cached bytecode could hide an edit made within the same second.
                command.args(["-B", "-u", "-c", RUN_ADAPTER]).arg(path).env("PYTHONHASHSEED", seed.to_string());
            }
        }
        Some(command)
    }

    /// The files whose change calls for a reload.
    pub fn sources(&self) -> Vec<PathBuf> {
        let mut found = match self {
            Self::Builtin(_) => Vec::new(),
            Self::Command(words) => words.iter().map(PathBuf::from).filter(|path| path.is_file()).collect(),
            Self::Python(path) if files::parent(path).join("__init__.py").is_file() => vec![files::parent(path).into()],
            Self::Python(path) => vec![path.clone()],
        };
        let mut next = 0;
        while let Some(path) = found.get(next).filter(|_| found.len() < MAX_WATCHED).cloned() {
            let inside = files::Folder::Stored(path.clone()).list().into_iter().map(|name| path.join(name));
            found.extend(inside.filter(|path| {
                files::extension(path) == "py" || (path.is_dir() && !files::stem(path).starts_with(['.', '_']))
            }));
            next += 1;
        }
        found.retain(|path| !path.is_dir());
        found
    }
}

/// Splits as a shell would, except that on Windows a backslash is part of a path and no escape.
fn split_command(line: &str, is_windows: bool) -> Option<Vec<String>> {
    if !is_windows {
        return shlex::split(line);
    }
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_windows_path_keeps_its_backslashes_however_it_is_quoted() {
        let words = super::split_command(r#"C:\bin\node "C:\My Bots\a.js" 'D:\b c\' \\host\d"#, true).unwrap();
        assert_eq!(words, [r"C:\bin\node", r"C:\My Bots\a.js", r"D:\b c\", r"\\host\d"]);
    }
}
