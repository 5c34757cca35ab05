//! Lets another thread see how far long work is, and stop it.

use super::StoreError;
use crate::engine::Stop;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The progress of some work, and the flag that stops it. Clones and parts share both.
#[derive(Clone, Debug)]
pub struct Watch {
    pub stop: Stop,
    /// The bits of the share of the whole work that is done.
    done: Arc<AtomicU32>,
    /// The stretch of the whole work that this one stands for.
    span: Range<f32>,
}

impl Default for Watch {
    fn default() -> Self {
        Self { stop: Stop::default(), done: Arc::default(), span: 0.0..1.0 }
    }
}

impl Watch {
    /// A watch for one step of this work, which takes it from one share to another.
    #[must_use]
    pub fn part(&self, step: Range<f32>) -> Self {
        Self { span: self.of_whole(step.start)..self.of_whole(step.end), ..self.clone() }
    }

    /// Notes that `share` of this work is done. It is an error once the work has been stopped.
    pub fn reach(&self, share: f32) -> Result<(), StoreError> {
        // Numbers that are not negative are ordered as their bits are, so the bar never goes back.
        self.done.fetch_max(self.of_whole(share).to_bits(), Relaxed);
        self.check()
    }

    /// Fails once the work has been stopped.
    pub fn check(&self) -> Result<(), StoreError> {
        if self.stop.is_raised() { Err(StoreError::Stopped) } else { Ok(()) }
    }

    /// The share of the whole work that is done, from 0 to 1.
    pub fn share(&self) -> f32 {
        f32::from_bits(self.done.load(Relaxed))
    }

    fn of_whole(&self, share: f32) -> f32 {
        self.span.start + share.clamp(0.0, 1.0) * (self.span.end - self.span.start)
    }
}
