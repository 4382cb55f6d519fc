//! Work that can be done a little at a time. A browser has no threads, so the window does a slice in each frame.

use std::{
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

/// Lets whoever runs the work stop here. Call it after each tick.
pub(super) async fn pause() {
    bevy::tasks::futures_lite::future::yield_now().await;
}

/// Does all of the work now.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = poll(work.as_mut()) {
            return result;
        }
    }
}

/// The work never waits for anything, so there is nobody to wake.
fn poll<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Work that has been begun.
#[cfg(feature = "gui")]
pub(crate) struct Job<T>(bevy::platform::cell::SyncCell<Pin<Box<dyn Future<Output = T> + Send>>>);

#[cfg(feature = "gui")]
impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(bevy::platform::cell::SyncCell::new(Box::pin(work)))
    }

    /// Works up to the next pause. Once it has given its result it must be dropped.
    pub fn advance(&mut self) -> Option<T> {
        poll(self.0.get().as_mut())
    }
}
