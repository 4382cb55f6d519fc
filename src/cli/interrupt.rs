//! Lets a command stop at a good moment after Ctrl-C, so that its files end properly.

use std::sync::{
    Once,
    atomic::{AtomicBool, Ordering},
};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// If a mod has its own handler, that stands.
pub fn catch_interrupts() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)));
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
