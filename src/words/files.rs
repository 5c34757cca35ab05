//! Sentences about files that can't be read or written.

use super::{Say, SayIn, Words, say};
use crate::disk::{Cause, DiskError};
use crate::engine::tables::TableError;
use crate::rules::Rules;
use crate::store::library::{FileWarning, ImportReport};
use crate::store::{Refusal, StoreError};
use std::path::Path;

fn name(path: &Path) -> String {
    path.display().to_string()
}

impl Say for DiskError {
    fn say(&self, words: &Words) -> String {
        let cause = match &self.cause {
            Cause::NotFound if self.writing => say!(words, "disk-no-folder"),
            Cause::NotFound => say!(words, "disk-no-file"),
            Cause::ReadOnly => say!(words, "disk-read-only"),
            Cause::Denied => say!(words, "disk-denied"),
            Cause::Full => say!(words, "disk-full"),
            Cause::NotAFile => say!(words, "disk-not-a-file"),
            Cause::TooLarge(bytes) => say!(words, "disk-too-large", megabytes = bytes >> 20),
            Cause::Other(text) => text.clone(),
        };
        let id = if self.writing { "disk-cannot-write" } else { "disk-cannot-read" };
        say!(words, id, file = name(&self.path), cause = cause)
    }
}

impl Say for TableError {
    fn say(&self, words: &Words) -> String {
        match self {
            Self::Disk(error) => error.say(words),
            Self::Damaged(path) => say!(words, "tables-damaged", file = name(path)),
        }
    }
}

impl Say for StoreError {
    fn say(&self, words: &Words) -> String {
        match self {
            Self::Disk(error) => error.say(words),
            Self::File(path, error) => say!(words, "in-file", file = name(path), problem = error.say(words)),
            Self::Game(path, error) => say!(words, "in-file", file = name(path), problem = error.say(words)),
            Self::NoSuchGame(path) => say!(words, "store-no-such-game", file = name(path)),
            Self::WrongExtension(path, known) => say!(words, "store-extension", file = name(path), known = *known),
            Self::HoldsMany(path) => say!(words, "store-holds-many", file = name(path)),
            Self::HoldsUnreadable(path) => say!(words, "store-holds-unreadable", file = name(path)),
            Self::SetAside(path, aside, error) => {
                say!(words, "store-set-aside", file = name(path), aside = name(aside), problem = error.say(words))
            }
            Self::DeletedUnknown(cause) => say!(words, "store-deleted-unknown", cause = cause.say(words)),
            Self::ChangedElsewhere(path) => say!(words, "store-changed", file = name(path)),
            Self::PastLimit { path, players, problem } => {
                // A limit names no square, so any game will do.
                let problem = problem.say_in(Rules::default(), words);
                say!(words, "store-past-limit", file = name(path), players = players, problem = problem)
            }
            Self::Refused(path, refusal) => say!(words, "in-file", file = name(path), problem = refusal.say(words)),
            Self::Stopped => say!(words, "store-stopped"),
        }
    }
}

impl Say for Refusal {
    fn say(&self, words: &Words) -> String {
        match self {
            Self::NoBackup => say!(words, "refused-no-backup"),
            Self::NoHomework => say!(words, "refused-no-homework"),
            Self::Foreign(part) => say!(words, "refused-foreign", part = part),
            Self::DamagedPart(part) => say!(words, "refused-damaged-part", part = part),
            Self::TooLarge(bytes) => say!(words, "refused-too-large", megabytes = bytes >> 20),
            Self::TooManyExercises(most) => say!(words, "refused-too-many-exercises", most = *most),
            Self::BadExercise(number) => say!(words, "refused-bad-exercise", number = *number),
        }
    }
}

impl Say for FileWarning {
    fn say(&self, words: &Words) -> String {
        let file = name(Path::new(self.path.file_name().unwrap_or_default()));
        if self.games > 1 {
            let rules = self.rules.say(words);
            return say!(
                words,
                "in-file-guessed-rules",
                file = file,
                count = self.games,
                game = self.game,
                rules = rules
            );
        }
        let warning = self.warning.say_in(self.rules, words);
        say!(words, "in-file-and-game", file = file, game = self.game, warning = warning)
    }
}

/// What became of its games.
impl Say for ImportReport {
    fn say(&self, words: &Words) -> String {
        let mut sentences = Vec::new();
        if self.was_stopped {
            sentences.push(say!(words, "import-stopped"));
        }
        sentences.push(say!(words, "import-summary", added = self.added, duplicates = self.duplicates));
        if self.renewed > 0 {
            sentences.push(say!(words, "import-renewed", count = self.renewed));
        }
        if self.deleted > 0 {
            sentences.push(say!(words, "import-deleted", count = self.deleted));
        }
        sentences.join(" ")
    }
}
