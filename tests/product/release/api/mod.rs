//! A program written against the first release, which uses every public item of it.
//!
//! It is compiled and never run. If it stops compiling, the promise to such programs is broken:
//! change the product, not these files.

#![allow(dead_code, deprecated)]

/// Compiles only if the type has those traits.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        fn check<T: $($bounds)+>() {}
        check::<$type>();
    };
}

mod engine;
mod format;
mod game;
mod rules;

use shashki::engine::*;
use shashki::format::*;
use shashki::game::*;
use shashki::rules::*;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Neg;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::time::Duration;

/// Every trait that the compiler gives a type unasked.
trait Portable: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Portable for T {}

/// Stands for an argument of that type.
fn any<T>() -> T {
    unreachable!("this program is only compiled")
}

const OPPONENT_IS_KNOWN_AT_COMPILE_TIME: Side = Side::White.other();
