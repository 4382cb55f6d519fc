//! Names the builds that have sound, and rebuilds when an embedded asset comes or goes.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rustc-check-cfg=cfg(sound)");
    let has = |feature: &str| env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    if has("DEVICES") || (has("GUI") && matches!(system.as_str(), "macos" | "windows")) {
        println!("cargo::rustc-cfg=sound");
    }
}
