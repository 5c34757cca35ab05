//! Breaks text into lines, and fills columns and pages. All measures are in points, and heights count upwards.

use super::board;
use super::fonts::Fonts;
use crate::print::{Block, DEEPEST_INDENT, Figure, Span, strong};
use pdf_writer::Content;

pub const PAGE_WIDTH: f32 = 595.0;
pub const PAGE_HEIGHT: f32 = 842.0;
const MARGIN: f32 = 42.0;
const GUTTER: f32 = 22.0;
const COLUMN: f32 = (PAGE_WIDTH - 2.0 * MARGIN - GUTTER) / 2.0;
const TEXT_SIZE: f32 = 9.5;
const HEADING_SIZE: f32 = 12.0;
/// The height of a line, in sizes of its font.
const LEADING: f32 = 1.4;
const PARAGRAPH_GAP: f32 = 3.0;
const HEADING_GAP: f32 = 14.0;
const INDENT: f32 = 11.0;
/// With its letters and numbers. Three fit in a column, each with three lines of caption.
const DIAGRAM: f32 = 190.0;

/// One line of text. Its spans bring their own spaces.
type Line = Vec<Span>;

/// The pages so far, and the place on the last.
pub struct Pages<'a> {
    fonts: &'a mut Fonts,
    finished: Vec<Vec<u8>>,
    content: Content,
    is_second_column: bool,
    /// The top of what comes next.
    top: f32,
}

/// A word with plain spaces, and with the signs that the fonts lack spelled out.
fn printable(word: &str) -> String {
    word.replace('\u{a0}', " ").replace('⩲', "+=").replace('⩱', "=+").replace('∓', "−/+")
}

impl<'a> Pages<'a> {
    /// The content of each page.
    pub fn lay_out(blocks: &[Block], fonts: &'a mut Fonts) -> Vec<Vec<u8>> {
        let top = PAGE_HEIGHT - MARGIN;
        let mut pages = Self { fonts, finished: Vec::new(), content: Content::new(), is_second_column: false, top };
        for block in blocks {
            match block {
                Block::Heading(text) => pages.heading(text),
                Block::Paragraph { spans, depth } => {
                    pages.paragraph(spans, INDENT * DEEPEST_INDENT.min(*depth) as f32, TEXT_SIZE);
                }
                Block::Figure(figure) => pages.figure(figure),
                Block::NewPage => pages.end_page(),
            }
        }
        pages.end_page();
        pages.finished
    }

    fn left(&self) -> f32 {
        if self.is_second_column { MARGIN + COLUMN + GUTTER } else { MARGIN }
    }

    fn is_at_top(&self) -> bool {
        self.top >= PAGE_HEIGHT - MARGIN
    }

    fn end_page(&mut self) {
        let number = (self.finished.len() + 1).to_string();
        self.content
            .begin_text()
            .next_line((PAGE_WIDTH - self.fonts.width(&number, false, TEXT_SIZE)) / 2.0, MARGIN / 2.0);
        self.fonts.show(&mut self.content, &number, false, TEXT_SIZE);
        self.content.end_text();
        self.finished.push(std::mem::replace(&mut self.content, Content::new()).finish().to_vec());
        self.is_second_column = false;
        self.top = PAGE_HEIGHT - MARGIN;
    }

    /// Goes on to the next column, unless this one has that much room or is empty.
    fn make_room(&mut self, height: f32) {
        if self.top - height >= MARGIN || self.is_at_top() {
            return;
        }
        if self.is_second_column {
            self.end_page();
        } else {
            self.is_second_column = true;
            self.top = PAGE_HEIGHT - MARGIN;
        }
    }

    fn heading(&mut self, text: &str) {
        const LINES_KEPT_WITH_IT: f32 = 4.0;
        self.make_room(HEADING_GAP + LEADING * (HEADING_SIZE + LINES_KEPT_WITH_IT * TEXT_SIZE));
        if !self.is_at_top() {
            self.top -= HEADING_GAP;
        }
        self.paragraph(&[strong(text)], 0.0, HEADING_SIZE);
    }

    fn paragraph(&mut self, spans: &[Span], indent: f32, size: f32) {
        let lines = self.wrap(spans, COLUMN - indent, size);
        self.write_lines(&lines, indent, size);
    }

    fn figure(&mut self, figure: &Figure) {
        let indent = (COLUMN - DIAGRAM) / 2.0;
        let caption_indent = indent + board::LABEL_ROOM;
        let caption = self.wrap(&figure.caption, COLUMN - caption_indent, TEXT_SIZE);
        self.make_room(PARAGRAPH_GAP + DIAGRAM + caption.len() as f32 * LEADING * TEXT_SIZE);
        self.top -= PARAGRAPH_GAP + DIAGRAM;
        let corner = [self.left() + indent, self.top];
        board::draw(&mut self.content, self.fonts, figure, corner, DIAGRAM);
        self.write_lines(&caption, caption_indent, TEXT_SIZE);
        self.top -= 2.0 * PARAGRAPH_GAP;
    }

    fn write_lines(&mut self, lines: &[Line], indent: f32, size: f32) {
        for line in lines {
            self.make_room(LEADING * size);
            let left = self.left() + indent;
            self.content.begin_text().next_line(left, self.top - size);
            for span in line {
                self.fonts.show(&mut self.content, &span.text, span.is_strong, size);
            }
            self.content.end_text();
            self.top -= LEADING * size;
        }
        self.top -= PARAGRAPH_GAP;
    }

    /// A word that is longer than a line is broken anywhere.
    fn wrap(&mut self, spans: &[Span], width: f32, size: f32) -> Vec<Line> {
        let is_break = |c: char| c.is_control() || (c.is_whitespace() && c != '\u{a0}');
        let mut lines = Vec::new();
        let mut line = Line::new();
        let mut used = 0.0;
        for &Span { ref text, is_strong } in spans {
            for word in text.split(is_break).filter(|word| !word.is_empty()) {
                let word = printable(word);
                if used > 0.0 && used + self.fonts.width(&word, is_strong, size) > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                for letter in word.chars().chain([' ']) {
                    let advance = self.fonts.width(letter.encode_utf8(&mut [0; 4]), is_strong, size);
                    if used + advance > width && letter != ' ' {
                        lines.push(std::mem::take(&mut line));
                        used = 0.0;
                    }
                    match line.last_mut() {
                        Some(last) if last.is_strong == is_strong => last.text.push(letter),
                        _ => line.push(Span { text: letter.to_string(), is_strong }),
                    }
                    used += advance;
                }
            }
        }
        if !line.is_empty() {
            lines.push(line);
        }
        lines
    }
}
