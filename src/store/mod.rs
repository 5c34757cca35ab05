//! What the program keeps: settings, games, the library and players' progress.

mod autosaves;
pub mod backup;
pub mod club;
mod destination;
mod error;
pub mod files;
mod id;
pub mod library;
pub mod limits;
mod own_files;
pub mod progress;
pub mod reviews;
pub mod settings;
mod shared;
pub mod tabs;
mod watch;

pub use autosaves::{Autosaves, Loaded};
pub use destination::{Destination, Journal, save_diagram};
pub use error::{Refusal, StoreError};
pub use id::Id;
pub use own_files::OwnFiles;
pub use watch::Watch;
