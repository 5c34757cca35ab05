//! Printed games and sheets. The PDF is read back by its own table of letters.

use super::import;
use crate::driver::Driver;
use shashki::app::{Edit, Export, FileAction, LibraryAction};
use shashki::game::Mark;
use std::collections::HashMap;
use std::fs;
use std::io::Read;
use tempfile::tempdir;

const GAME: &str = r#"[White "<b>Ёлкин</b>"][Black "შაში) Tj"][Event "Cup"][Round "3"]
1. cd4! {Центр & <script>} ba5 (1... fg5 {⩲} 2. gh4 (2. bc3) $16) 2. dc5 1-0"#;

/// The unpacked streams of a PDF, and those that were not packed.
fn streams(pdf: &[u8]) -> Vec<Vec<u8>> {
    let starts = pdf.windows(8).enumerate().filter(|(_, window)| window == b"\nstream\n").map(|(at, _)| &pdf[at + 8..]);
    let unpack = |rest: &[u8]| {
        let packed = &rest[..rest.windows(10).position(|window| window == b"\nendstream").unwrap()];
        let mut bytes = Vec::new();
        if flate2::read::ZlibDecoder::new(packed).read_to_end(&mut bytes).is_ok() { bytes } else { packed.to_vec() }
    };
    starts.map(unpack).collect()
}

/// For each font, the letters that it says it has.
fn letters(pdf: &[u8]) -> Vec<HashMap<u32, char>> {
    let pair = |line: &str| {
        let (glyph, letter) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        Some((u32::from_str_radix(glyph, 16).ok()?, char::from_u32(u32::from_str_radix(letter, 16).ok()?)?))
    };
    let tables = streams(pdf).into_iter().filter_map(|stream| String::from_utf8(stream).ok());
    tables.filter_map(|text| Some(text.split_once("beginbfchar")?.1.lines().filter_map(pair).collect())).collect()
}

#[test]
fn an_annotated_game_prints_with_its_variations_signs_and_diagrams_and_its_text_stays_text() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(FileAction::Paste(GAME.to_owned()));
    driver.act(shashki::app::Step::Last);
    for mark in [Mark::DIAGRAM, Mark::ASSESSMENTS[3], Mark::ASSESSMENTS[0], Mark::GOOD] {
        driver.act(Edit::Mark(mark));
    }
    for name in ["game.html", "game.pdf", "game.doc"] {
        driver.act(FileAction::Print(home.path().join(name)));
    }
    assert!(driver.errors().len() == 1 && driver.errors()[0].ends_with(".pdf, .html."));

    let page = fs::read_to_string(home.path().join("game.html")).unwrap().replace('\u{a0}', " ");
    let parts = [
        "<h2>&lt;b&gt;Ёлкин&lt;/b&gt; – შაში) Tj</h2>",
        "<p>Cup · Round 3 · Stake</p>",
        "<p><b>1. c3-d4!</b> Центр &amp; &lt;script&gt; <b>1… b6-a5</b></p>",
        "2em\">1… f6-g5 ⩲ 2. g3-h4 ±</p>",
        "4em\">2. b2-c3</p>",
        "<b>2. d4-c5! +−</b></p>\n<figure><svg",
        "<p><b>1–0</b></p>",
    ];
    let places = parts.map(|part| page.find(part).unwrap_or_else(|| panic!("no {part} in {page}")));
    assert!(places.is_sorted() && page.matches("<svg").count() == 1);

    let pdf = fs::read(home.path().join("game.pdf")).unwrap();
    let printed: String = letters(&pdf).iter().flat_map(HashMap::values).collect();
    assert!(
        "ЁлкинშაშიЦентр±−<>)".chars().all(|letter| printed.contains(letter)) && !printed.contains('□'),
        "{printed}"
    );
}

#[test]
fn a_collection_and_a_sheet_fill_as_many_pages_as_they_need() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    let exercise = |number| format!("[White \"No{number}\"][FEN \"W:Wc3:Bd6\"] 1. c3-d4 {{{}}} *\n\n", "ш".repeat(150));
    import(&mut driver, &(0..12).map(exercise).collect::<String>());
    driver.act(LibraryAction::Search(shashki::store::library::Query { text: "no".to_owned(), ..Default::default() }));
    // Six diagrams fit on a sheet, and the solutions have a page of their own.
    for (what, pages) in [(Export::Sheet, 3), (Export::Pages, 3)] {
        driver.act(LibraryAction::Export(what, home.path().join("out.pdf")));
        let pdf = fs::read(home.path().join("out.pdf")).unwrap();
        assert_eq!(String::from_utf8_lossy(&pdf).matches("/MediaBox").count(), pages, "{what:?}");
    }
}
