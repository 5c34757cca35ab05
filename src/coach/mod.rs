//! Teaching: reviews, explanations, lessons, puzzles and drills.

pub mod advice;
mod choice;
pub mod composition;
mod contrast;
pub mod device;
pub mod drill;
pub mod exercise;
pub mod explain;
pub mod gain;
pub mod judge;
pub mod lesson;
mod lookout;
pub(crate) mod material;
pub mod praise;
pub mod puzzle;
pub mod review;
pub mod standing;
pub mod story;
pub mod trail;
pub mod verdict;
mod waste;

pub use lookout::Lookout;
