//! Finds the line on which a value stands in a save, since the parser keeps no line numbers.

/// A place in the text, which follows the games as they are replayed.
pub struct Locator<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The number of bytes after this place.
    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    /// Moves on to `value`, if that comes soon, and gives its line.
    pub fn go_to(&mut self, value: &str) -> usize {
        /// In bytes. Looking no further keeps the time to read a file in proportion to its length.
        const SOON: usize = 1 << 16;
        let near = &self.rest[..self.rest.floor_char_boundary(SOON + value.len())];
        let (passed, rest) = self.rest.split_at(near.find(value).unwrap_or(0));
        self.line += passed.matches('\n').count();
        self.rest = rest;
        self.line
    }
}
