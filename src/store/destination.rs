//! Writing files of games. Whatever is written here can be read again, and costs no other game its file.

use super::files::GameFile;
use super::{StoreError, Watch, limits};
use crate::disk::{self, Cause, DiskError, Growing};
use crate::format::{self, Diagram, FileError, Format, LARGEST_FILE};
use crate::game::Game;
use crate::rules::Rules;
use std::path::{Path, PathBuf};

/// A file that games are to be written to, and its format.
pub struct Destination {
    pub path: PathBuf,
    pub format: Format,
    /// Games that come to more bytes than this are split among several files.
    pub largest: u64,
}

impl Destination {
    pub fn new(path: &Path, format: Format) -> Self {
        Self { path: path.to_owned(), format, largest: LARGEST_FILE }
    }

    /// A destination in the format that `path` names. `with_x` chooses `x` as PDN's capture sign.
    pub fn named(path: &Path, with_x: bool) -> Result<Self, StoreError> {
        match Format::of_path(path) {
            Some(Format::Pdn) if with_x => Ok(Self::new(path, Format::PdnWithX)),
            Some(format) => Ok(Self::new(path, format)),
            None => Err(StoreError::WrongExtension(path.to_owned(), ".ron, .pdn")),
        }
    }

    /// One game's part of the file, unless the game is past what can be read back.
    pub fn piece(&self, game: &Game) -> Result<String, StoreError> {
        let within_limits =
            if self.format == Format::Ron { limits::check_length(game) } else { format::check_limits(game) };
        if let Err(problem) = within_limits {
            let white = if game.white.name.is_empty() { "?" } else { &game.white.name };
            let black = if game.black.name.is_empty() { "?" } else { &game.black.name };
            let players = format!("{white:.40} – {black:.40}");
            return Err(StoreError::PastLimit { path: self.path.clone(), players, problem });
        }
        let piece = self.format.piece(game);
        if piece.len() as u64 > self.room() {
            return Err(DiskError::writing(&self.path, Cause::TooLarge(self.largest)).into());
        }
        Ok(piece)
    }

    /// The whole text of a file that holds only `game`.
    pub fn text_of(&self, game: &Game) -> Result<String, StoreError> {
        Ok(self.format.join(&[self.piece(game)?]))
    }

    /// Fails if writing `count` games here would lose a collection, or something that can't be read.
    pub fn check_replaceable(&self, count: usize, watch: &Watch) -> Result<(), StoreError> {
        /// The share of the work that reading the bytes takes. Replaying the games takes the rest.
        const LOADING: f32 = 0.1;
        let old = match GameFile::open_as(&self.path, None, &watch.part(0.0..LOADING)) {
            Ok(old) => old,
            Err(StoreError::File(_, FileError::Empty)) => return Ok(()),
            Err(StoreError::Disk(error)) if matches!(error.cause, Cause::NotFound | Cause::NotAFile) => return Ok(()),
            Err(StoreError::Stopped) => return Err(StoreError::Stopped),
            Err(_) => return Err(StoreError::HoldsUnreadable(self.path.clone())),
        };
        for (index, game) in old.readings(Rules::Russian, None, watch.part(LOADING..1.0)).enumerate() {
            if index >= count.max(1) {
                return Err(StoreError::HoldsMany(self.path.clone()));
            }
            if game.is_err() {
                return Err(StoreError::HoldsUnreadable(self.path.clone()));
            }
        }
        watch.check()
    }

    /// Writes games that [`piece`](Self::piece) has turned into text, and returns the files that hold them. If it fails
    /// or is stopped, it has changed nothing.
    pub fn write(&self, pieces: &[String], watch: &Watch) -> Result<Vec<PathBuf>, StoreError> {
        let mut extra_files = Vec::new();
        if let Err(error) = self.write_files(pieces, watch, &mut extra_files) {
            for path in &extra_files {
                disk::remove(path)?;
            }
            return Err(error);
        }
        let mut written = vec![self.path.clone()];
        written.extend(extra_files);
        Ok(written)
    }

    /// Notes in `extra_files` each new file that it makes for the games that don't fit in the first.
    fn write_files(&self, pieces: &[String], watch: &Watch, extra_files: &mut Vec<PathBuf>) -> Result<(), StoreError> {
        let (first, mut rest) = self.split(pieces);
        while !rest.is_empty() {
            let unwritten = first.len() + rest.len();
            watch.reach(1.0 - unwritten as f32 / pieces.len() as f32)?;
            let (part, later) = self.split(rest);
            let path = self.free_name();
            disk::write(&path, self.format.join(part).as_bytes())?;
            extra_files.push(path);
            rest = later;
        }
        // Only this file can replace another, so it comes last.
        watch.check()?;
        Ok(disk::write(&self.path, self.format.join(first).as_bytes())?)
    }

    /// The bytes that one file has for games.
    fn room(&self) -> u64 {
        self.largest.saturating_sub((self.format.head().len() + self.format.tail().len()) as u64)
    }

    /// The pieces that fill one file, and the rest.
    fn split<'a>(&self, pieces: &'a [String]) -> (&'a [String], &'a [String]) {
        let mut bytes = 0;
        for (index, piece) in pieces.iter().enumerate() {
            bytes += piece.len() as u64;
            if bytes > self.room() && index > 0 {
                return pieces.split_at(index);
            }
        }
        (pieces, &[])
    }

    /// For `games.pdn`, the first of `games-2.pdn`, `games-3.pdn` and so on that nothing has.
    fn free_name(&self) -> PathBuf {
        let numbered = |number: usize| {
            let mut name = self.path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}"));
            self.path.with_file_name(name).with_added_extension(self.path.extension().unwrap_or_default())
        };
        (2..).map(numbered).find(|path| !path.exists()).unwrap_or_default()
    }
}

/// Saves games one at a time, as they are played.
pub struct Journal {
    destination: Destination,
    file: Growing,
}

impl Journal {
    /// Starts an empty file of games, in place of whatever the destination holds.
    pub fn create(destination: Destination) -> Result<Self, StoreError> {
        let file = Growing::create(&destination.path, destination.format.head(), destination.format.tail())?;
        Ok(Self { destination, file })
    }

    /// Saves one game. If the file was full, it returns the new file that the game has begun.
    pub fn add(&mut self, game: &Game) -> Result<Option<PathBuf>, StoreError> {
        let piece = self.destination.piece(game)?;
        let mut begun = None;
        if self.file.bytes() + piece.len() as u64 > self.destination.largest {
            self.file.finish()?;
            let path = self.destination.free_name();
            self.file = Growing::create(&path, self.destination.format.head(), self.destination.format.tail())?;
            begun = Some(path);
        }
        self.file.add(&piece)?;
        Ok(begun)
    }

    /// Makes sure that all the games are on the disk.
    pub fn finish(self) -> Result<(), StoreError> {
        Ok(self.file.finish()?)
    }
}

/// Writes SVG or PNG, whichever `path` names.
pub fn save_diagram(path: &Path, diagram: &Diagram) -> Result<(), StoreError> {
    let bytes = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "svg" => diagram.svg().into_bytes(),
        Some(extension) if extension == "png" => diagram.png(),
        _ => return Err(StoreError::WrongExtension(path.to_owned(), ".svg, .png")),
    };
    Ok(disk::write(path, &bytes)?)
}
