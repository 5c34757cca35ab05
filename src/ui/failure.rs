//! What happens when the window can't open, or has to close.

use super::{TITLE, logging};
use crate::words::{Language, Words, say};
use std::path::Path;
use std::process::{Command, ExitCode};

/// For desktops without zenity, which is the only one that rfd knows.
const OTHER_DIALOGS: [[&str; 2]; 3] = [["kdialog", "--error"], ["notify-send", TITLE], ["xmessage", "-center"]];

pub fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn has_desktop() -> bool {
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// The command that started this program.
#[cfg(not(target_os = "macos"))]
pub fn this_program() -> Option<Command> {
    let mut program = Command::new(std::env::current_exe().ok()?);
    program.args(std::env::args_os().skip(1));
    Some(program)
}

/// On Windows the program has no console, and would seem to do nothing.
pub fn refuse_arguments(error: &clap::Error) -> ! {
    if cfg!(windows) && error.use_stderr() {
        show_dialog(&error.to_string());
    }
    error.exit()
}

fn show_dialog(text: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(TITLE).set_description(text).show();
}

/// There may be no console, so it goes to a dialog and the log too.
pub fn report(language: Language, id: &str, cause: &str, log: &Path) -> ExitCode {
    let text = say!(Words::new(language), id, cause = gist(cause), log = log.display().to_string());
    log::error!("{cause}\n{text}");
    eprintln!("{text}");
    if has_desktop() {
        show_dialog(&text);
    }
    if logging::dialogs_are_missing() {
        let shown = |[program, flag]: &[&str; 2]| Command::new(program).args([flag, text.as_str()]).status();
        OTHER_DIALOGS.iter().any(|dialog| shown(dialog).is_ok_and(|status| status.success()));
    }
    ExitCode::FAILURE
}

/// The toolkit puts its own source path before a cause, and may put a dump of its settings after it.
fn gist(cause: &str) -> &str {
    let cause = cause.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(cause, |(_, cause)| cause);
    cause.split_once(" {").and_then(|(before, _)| before.rsplit_once(": ")).map_or(cause, |(gist, _)| gist)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cause_loses_its_source_path_and_its_dump() {
        assert_eq!(super::gist("os error at linux/mod.rs:765: DISPLAY is not set"), "DISPLAY is not set");
        assert_eq!(super::gist("Found no configs: Template { size: 8 }. Error: none"), "Found no configs");
    }
}
