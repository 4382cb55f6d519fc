//! Sets the `sound` and `corpus` configurations, and rebuilds when an embedded asset comes or goes.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=src/script/python");
    println!("cargo::rerun-if-env-changed=STARHOARD_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(sound, corpus)");
    let has = |feature: &str| env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let is_page = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    if has("DEVICES") || (has("GUI") && (is_page || matches!(system.as_str(), "macos" | "windows"))) {
        println!("cargo::rustc-cfg=sound");
    }
    // Tests over other people's files are reported as ignored without them.
    if env::var_os("STARHOARD_CORPUS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
}
