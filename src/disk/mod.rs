//! The platform's directories, whole-file reads and writes, and locks.

mod error;
mod files;
mod growing;
mod home;
mod lock;
mod sync;

pub use error::{Cause, DiskError};
pub use files::{Stamp, check_size, files_in, read, read_while, remove, set_aside, set_modified, sweep, write};
pub use growing::Growing;
pub use home::Home;
pub use lock::Lock;
