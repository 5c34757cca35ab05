//! Measures and writes text in our own fonts, and embeds the letters that were used.
//!
//! Text goes into the file only as numbers of glyphs, so nothing in it can be taken for a command.

use super::packed;
use crate::format::fonts;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str};
use std::collections::{BTreeMap, HashMap};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

/// PDF measures glyphs in this many parts of the font's size.
const UNITS: f32 = 1000.0;
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// Stands in for a letter that none of the fonts has. A question mark would read as a mistake.
const UNKNOWN: char = '□';

/// One font, and the glyphs that have been taken from it.
struct Font {
    /// Six capitals and a plus say that only part of a font is embedded.
    name: Name<'static>,
    data: &'static [u8],
    face: Face<'static>,
    numbers: GlyphRemapper,
    /// By their numbers in the file.
    letters: BTreeMap<u16, char>,
}

/// A letter as one of the fonts has it.
#[derive(Clone, Copy)]
struct Glyph {
    font: usize,
    number: u16,
    /// In sizes of the font.
    advance: f32,
}

/// The regular fonts and then the strong ones, each in the order in which they are asked for a letter.
pub struct Fonts {
    fonts: [Font; 4],
    /// By the letter, and whether it is strong.
    known: HashMap<(char, bool), Glyph>,
}

impl Font {
    fn new(name: &'static [u8], data: &'static [u8]) -> Self {
        let face = Face::parse(data, 0).expect("the embedded fonts are valid");
        Self { name: Name(name), data, face, numbers: GlyphRemapper::new(), letters: BTreeMap::new() }
    }

    fn in_sizes(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        self.in_sizes(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// Returns the reference to the font.
    fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [whole, glyphs, descriptor, file, letters] = [(); 5].map(|()| next.bump());
        let is_true_type = !self.data.starts_with(b"OTTO");
        let mut font = pdf.type0_font(whole);
        font.base_font(self.name).encoding_predefined(Name(b"Identity-H")).descendant_font(glyphs).to_unicode(letters);
        font.finish();

        let mut font = pdf.cid_font(glyphs);
        font.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
        font.base_font(self.name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_true_type {
            font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        font.widths().consecutive(0, self.numbers.remapped_gids().map(|old| UNITS * self.advance(GlyphId(old))));
        font.finish();

        self.describe(pdf, descriptor, file, is_true_type);
        let subset = subsetter::subset(self.data, 0, &self.numbers).expect("the embedded fonts can be cut down");
        let subset = packed(&subset);
        let mut stream = pdf.stream(file, &subset);
        stream.filter(Filter::FlateDecode);
        if !is_true_type {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        stream.finish();

        // This is what lets the text be searched and copied.
        let mut map = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&number, &letter) in &self.letters {
            map.pair(number, letter);
        }
        pdf.cmap(letters, &map.finish());
        whole
    }

    fn describe(&self, pdf: &mut Pdf, descriptor: Ref, file: Ref, is_true_type: bool) {
        /// The thickness of an upright stroke, which readers need only if they lack the font.
        const STEM: f32 = 80.0;
        let measure = |units: i16| UNITS * self.in_sizes(units);
        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(measure);
        let ascent = measure(self.face.ascender());
        let mut writer = pdf.font_descriptor(descriptor);
        writer.name(self.name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top)).italic_angle(0.0);
        writer.ascent(ascent).descent(measure(self.face.descender())).cap_height(ascent).stem_v(STEM);
        if is_true_type {
            writer.font_file2(file);
        } else {
            writer.font_file3(file);
        }
    }
}

impl Fonts {
    pub fn new() -> Self {
        let fonts = [
            Font::new(b"SHASHA+Inter-Regular", fonts::REGULAR),
            Font::new(b"SHASHB+NotoSansGeorgian-Regular", fonts::GEORGIAN),
            Font::new(b"SHASHC+Inter-SemiBold", fonts::STRONG),
            Font::new(b"SHASHD+NotoSansGeorgian-Bold", fonts::GEORGIAN_STRONG),
        ];
        Self { fonts, known: HashMap::new() }
    }

    fn glyph(&mut self, letter: char, is_strong: bool) -> Glyph {
        if let Some(&known) = self.known.get(&(letter, is_strong)) {
            return known;
        }
        let places = if is_strong { 2..4 } else { 0..2 };
        let found = places.into_iter().find_map(|place| Some((place, self.fonts[place].face.glyph_index(letter)?)));
        let Some((place, id)) = found else { return self.glyph(UNKNOWN, is_strong) };
        let font = &mut self.fonts[place];
        let glyph = Glyph { font: place, number: font.numbers.remap(id.0), advance: font.advance(id) };
        font.letters.entry(glyph.number).or_insert(letter);
        self.known.insert((letter, is_strong), glyph);
        glyph
    }

    pub fn width(&mut self, text: &str, is_strong: bool, size: f32) -> f32 {
        size * text.chars().map(|letter| self.glyph(letter, is_strong).advance).sum::<f32>()
    }

    /// Shows `text` at the place that the content's open text object has got to.
    pub fn show(&mut self, content: &mut Content, text: &str, is_strong: bool, size: f32) {
        let glyphs: Vec<_> = text.chars().map(|letter| self.glyph(letter, is_strong)).collect();
        for run in glyphs.chunk_by(|one, next| one.font == next.font) {
            let numbers: Vec<_> = run.iter().flat_map(|glyph| glyph.number.to_be_bytes()).collect();
            content.set_font(self.fonts[run[0].font].name, size).show(Str(&numbers));
        }
    }

    /// Returns the names and references of the fonts that were used.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<(Name<'static>, Ref)> {
        let used = self.fonts.iter().filter(|font| !font.letters.is_empty());
        used.map(|font| (font.name, font.embed(pdf, next))).collect()
    }
}
