pub fn open(_: crate::host::Launch, _: &crate::host::Mods) -> Result<(), String> {
    Ok(())
}
