//! What the program keeps: settings, games, the library and players' progress.

mod destination;
mod error;
pub mod files;
mod keeper;
pub mod library;
pub mod limits;
mod own_files;
pub mod progress;
pub mod settings;
mod shared;
mod watch;

pub use destination::{Destination, Journal, save_diagram};
pub use error::StoreError;
pub use keeper::{Keeper, Loaded};
pub use own_files::OwnFiles;
pub use watch::Watch;
