//! The rules, against a separate implementation's vectors and against a slow, obvious generator.

#[path = "../support/positions.rs"]
mod positions;

mod draws;
mod notation;
mod obvious;
mod refusals;
mod vectors;
