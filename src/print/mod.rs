//! Pages to print, as PDF or as a web page, and tables as CSV.

mod games;
mod html;
mod pdf;
mod results;
mod sheet;

pub use games::annotated;
pub use results::table_of;
pub use sheet::{exercise_of_game, sheet};

use crate::disk;
use crate::game::Shape;
use crate::rules::Position;
use crate::store::StoreError;
use std::path::Path;

/// More games or exercises than anyone prints, and about as many as a browser will show.
pub const MOST_PRINTED: usize = 1000;
/// Deeper variations are set no further in.
const DEEPEST_INDENT: usize = 6;

/// What is to be printed, whatever its format.
pub struct Printout {
    pub title: String,
    pub blocks: Vec<Block>,
}

/// One thing on a page.
pub enum Block {
    /// It stays with what follows.
    Heading(String),
    /// `depth` is how many variations it is within.
    Paragraph {
        spans: Vec<Span>,
        depth: usize,
    },
    Figure(Figure),
    NewPage,
}

/// A stretch of text in one style.
pub struct Span {
    pub text: String,
    pub is_strong: bool,
}

/// A diagram, with a caption that stays with it.
pub struct Figure {
    pub position: Position,
    pub shapes: Vec<Shape>,
    pub caption: Vec<Span>,
}

fn plain(text: impl Into<String>) -> Span {
    Span { text: text.into(), is_strong: false }
}

fn strong(text: impl Into<String>) -> Span {
    Span { text: text.into(), is_strong: true }
}

/// The formats of a printout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Pdf,
    Html,
}

impl Medium {
    /// The format that the extension of `path` names.
    pub fn of_path(path: &Path) -> Result<Self, StoreError> {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "pdf" => Ok(Self::Pdf),
            Some(extension) if extension == "html" || extension == "htm" => Ok(Self::Html),
            _ => Err(StoreError::WrongExtension(path.to_owned(), ".pdf, .html")),
        }
    }
}

impl Printout {
    /// It is called as its file is.
    pub fn for_file(path: &Path, blocks: Vec<Block>) -> Self {
        Self { title: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), blocks }
    }

    pub fn bytes(&self, medium: Medium) -> Vec<u8> {
        match medium {
            Medium::Pdf => pdf::write(self),
            Medium::Html => html::write(self).into_bytes(),
        }
    }

    /// Writes the format that `path` names.
    pub fn save(&self, path: &Path) -> Result<(), StoreError> {
        Ok(disk::write(path, &self.bytes(Medium::of_path(path)?))?)
    }
}
