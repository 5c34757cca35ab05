//! A log of warnings, errors and panics, since a double-clicked program has no console.

use crate::disk::Home;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

/// Beyond this the log starts again.
const LARGEST: u64 = 1 << 20;

static NO_DIALOGS: AtomicBool = AtomicBool::new(false);
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Appends what is logged to a file.
struct FileLog(PathBuf);

impl log::Log for FileLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() <= log::Level::Warn
    }

    fn log(&self, record: &log::Record) {
        let text = record.args().to_string();
        // rfd answers "cancelled" when it has no dialog to show. Only its log tells the two apart.
        if record.target().starts_with("rfd")
            && record.level() == log::Level::Error
            && text.to_lowercase().contains("zenity")
        {
            NO_DIALOGS.store(true, Ordering::Relaxed);
        }
        let is_full = std::fs::metadata(&self.0).is_ok_and(|metadata| metadata.len() > LARGEST);
        let _ = self.0.parent().map(std::fs::create_dir_all);
        if let Ok(mut file) =
            std::fs::File::options().create(true).write(true).append(!is_full).truncate(is_full).open(&self.0)
        {
            let _ = writeln!(file, "{:.0} {} {}: {text}", jiff::Timestamp::now(), record.level(), record.target());
        }
    }

    fn flush(&self) {}
}

/// Returns the log's path.
pub fn start(home: &Home) -> PathBuf {
    let path = home.config.join("shashki.log");
    if log::set_boxed_logger(Box::new(FileLog(path.clone()))).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
    std::panic::set_hook(Box::new(|panic| {
        log::error!("{panic}");
        panic
            .payload_as_str()
            .unwrap_or_default()
            .clone_into(&mut LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner));
    }));
    path
}

pub fn last_panic() -> String {
    LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

/// Whether the system has turned out to have no file dialogs.
pub fn dialogs_are_missing() -> bool {
    NO_DIALOGS.load(Ordering::Relaxed)
}
