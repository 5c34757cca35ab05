//! Every game played or imported. The RON files are the library; all else here can be made again.

mod cache;
mod catalogue;
mod deleted;
mod entry;
mod import;
mod index;
mod listing;
mod load;
mod query;
mod renewal;
mod report;

pub use catalogue::Library;
pub use deleted::set_deleted;
pub use entry::Entry;
pub use import::{Source, import};
pub(super) use listing::possible_ids;
pub use load::load_each;
pub use query::{Column, Continuation, Query, ResultFilter};
pub use report::{FileWarning, ImportReport};
