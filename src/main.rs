//! The `starhoard` binary.

fn main() -> std::process::ExitCode {
    starhoard::run()
}
