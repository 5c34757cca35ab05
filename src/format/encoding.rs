//! Turns the bytes of a text file into text, however it was saved.

use super::FileError;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{IBM866, KOI8_R, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// A way of storing text as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// The encodings that files of games are found in.
    pub fn usual() -> [Self; 7] {
        [UTF_8, WINDOWS_1251, KOI8_R, IBM866, WINDOWS_1252, UTF_16LE, UTF_16BE].map(Self)
    }

    /// The encoding of any usual label, such as `cp1251`, `koi8-r` or `866`.
    pub fn from_label(label: &str) -> Option<Self> {
        let bare = |name: &str| name.to_ascii_lowercase().replace(['-', '_', ' '], "");
        let spellings = [label.to_owned(), bare(label), format!("cp{}", bare(label).trim_start_matches("win"))];
        let known =
            spellings.iter().find_map(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()));
        known.map(Self).or_else(|| Self::usual().into_iter().find(|usual| bare(usual.name()) == bare(label)))
    }

    /// Its standard name.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// Whether it is UTF-8 or UTF-16, which are never mistaken for another.
    pub fn is_unicode(self) -> bool {
        self.0.output_encoding() == UTF_8
    }
}

/// A file's text, and the encoding that it was read in.
#[derive(Clone, Debug)]
pub struct Decoded {
    /// As [`decode`] gives it.
    pub text: String,
    /// The one that was named, or else the guess.
    pub encoding: Encoding,
}

/// Reads UTF-8 and UTF-16, and guesses any other encoding. Every line of the result ends in a line feed,
/// and a byte-order mark or final Ctrl-Z is gone.
pub fn decode(bytes: Vec<u8>) -> Result<String, FileError> {
    Ok(decode_as(bytes, None)?.text)
}

/// As [`decode`], in the encoding that the user `named`, if any. A byte-order mark outranks the name.
pub fn decode_as(bytes: Vec<u8>, named: Option<Encoding>) -> Result<Decoded, FileError> {
    let Decoded { mut text, encoding } = to_text(bytes, named)?;
    let length = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}' || c == '\0').len();
    text.truncate(length);
    let marks_length = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..marks_length);
    if text.contains('\0') {
        return Err(FileError::Binary);
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n");
    }
    if text.contains('\r') {
        text = text.replace('\r', "\n");
    }
    if text.is_empty() { Err(FileError::Empty) } else { Ok(Decoded { text, encoding }) }
}

/// Decodes the bytes, and tidies nothing.
fn to_text(bytes: Vec<u8>, named: Option<Encoding>) -> Result<Decoded, FileError> {
    if let Some(encoding) = named.map(|named| named.0).or_else(|| wide_encoding(&bytes)) {
        let (text, encoding, damaged) = encoding.decode(&bytes);
        if damaged && named.is_some() {
            return Err(FileError::WrongEncoding(encoding.name()));
        }
        return Ok(Decoded { text: text.into_owned(), encoding: Encoding(encoding) });
    }
    match String::from_utf8(bytes) {
        Ok(text) => Ok(Decoded { text, encoding: Encoding(UTF_8) }),
        Err(error) => Ok(decode_narrow(error.as_bytes())),
    }
}

/// Recognises UTF-16, which `chardetng` leaves out, by its mark or by the high bytes of its letters.
fn wide_encoding(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    /// This many characters are enough to tell.
    const SAMPLE: usize = 500;
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(bytes) {
        return (encoding != UTF_8).then_some(encoding);
    }
    let (pairs, _) = bytes.as_chunks::<2>();
    let pairs = &pairs[..pairs.len().min(SAMPLE)];
    // These are the high bytes of Latin, Cyrillic and Georgian.
    let is_letter = |high: u8, low: u8| matches!(high, 0x00 | 0x04 | 0x10) && low != 0;
    let is_most = |count: usize| count * 4 > pairs.len() * 3;
    if is_most(pairs.iter().filter(|&&[low, high]| is_letter(high, low)).count()) {
        Some(UTF_16LE)
    } else if is_most(pairs.iter().filter(|&&[high, low]| is_letter(high, low)).count()) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Decodes text in a guessed encoding of one byte a character. It goes line by line, since collections are often joined
/// from files of which some are UTF-8.
fn decode_narrow(bytes: &[u8]) -> Decoded {
    /// The guess is slow, and gets no better after this many bytes.
    const SAMPLE: usize = 1 << 12;
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let narrow = lines().filter(|line| str::from_utf8(line).is_err()).flatten();
    let sample: Vec<u8> = narrow.copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE);
    let encoding = detector.guess(Some(b"ru"), Utf8Detection::Deny);
    let mut text = String::with_capacity(bytes.len());
    for line in lines() {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&encoding.decode_without_bom_handling(line).0),
        }
    }
    Decoded { text, encoding: Encoding(encoding) }
}
