//! Finds out whether a window can open, because Bevy panics if it cannot.

const INSTEAD: &str = "`solve`, `run`, `generate` and `dungeon --headless` work without one";

pub fn check() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    if x11rb::connect(None).is_err() {
        return Err(format!(
            "there is no display to open a window on (DISPLAY names no X or XWayland server); {INSTEAD}"
        ));
    }
    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
    let backends = descriptor.backends;
    if bevy::tasks::block_on(wgpu::Instance::new(descriptor).enumerate_adapters(backends)).is_empty() {
        return Err(format!(
            "there is no graphics driver for the window (on Debian, install mesa-vulkan-drivers); {INSTEAD}"
        ));
    }
    Ok(())
}
