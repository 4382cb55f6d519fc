//! Finds out whether a window can open, because Bevy panics if it cannot.

const INSTEAD: &str = "`solve`, `run`, `generate` and `dungeon --headless` work without one";

pub fn check() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    check_display()?;
    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
    let backends = descriptor.backends;
    if bevy::tasks::block_on(wgpu::Instance::new(descriptor).enumerate_adapters(backends)).is_empty() {
        return Err(format!(
            "there is no graphics driver for the window (on Debian, install mesa-vulkan-drivers); {INSTEAD}"
        ));
    }
    Ok(())
}

/// Like winit, it takes Wayland if the environment names it, and X11 otherwise.
#[cfg(target_os = "linux")]
fn check_display() -> Result<(), String> {
    use std::{env::var_os, os::unix::net::UnixStream, path::PathBuf};

    let is_set = |name| var_os(name).filter(|value| !value.is_empty());
    if is_set("WAYLAND_SOCKET").is_some() {
        return Ok(());
    }
    let (is_there, named_by) = match is_set("WAYLAND_DISPLAY") {
        Some(socket) => {
            let folder = PathBuf::from(var_os("XDG_RUNTIME_DIR").unwrap_or_default());
            (UnixStream::connect(folder.join(socket)).is_ok(), "WAYLAND_DISPLAY names no Wayland compositor")
        }
        None => (x11rb::connect(None).is_ok(), "DISPLAY names no X server, and WAYLAND_DISPLAY is not set"),
    };
    if is_there { Ok(()) } else { Err(format!("there is no display to open a window on ({named_by}); {INSTEAD}")) }
}
