//! A printout as PDF: A4 pages of two columns, with the fonts embedded.

mod board;
mod fonts;
mod layout;

use super::Printout;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use fonts::Fonts;
use layout::{PAGE_HEIGHT, PAGE_WIDTH, Pages};
use pdf_writer::{Filter, Finish, Pdf, Rect, Ref, TextStr};
use std::io::Write;

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory can be written to")
}

pub fn write(printout: &Printout) -> Vec<u8> {
    let mut fonts = Fonts::new();
    let contents = Pages::lay_out(&printout.blocks, &mut fonts);
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalogue, info, tree] = [(); 3].map(|()| next.bump());
    pdf.catalog(catalogue).pages(tree);
    pdf.document_info(info).title(TextStr(&printout.title)).creator(TextStr("Shashki"));
    let embedded = fonts.embed(&mut pdf, &mut next);
    let mut pages = Vec::new();
    for content in contents {
        let [page, stream] = [(); 2].map(|()| next.bump());
        pdf.stream(stream, &packed(&content)).filter(Filter::FlateDecode);
        let mut writer = pdf.page(page);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, PAGE_WIDTH, PAGE_HEIGHT)).contents(stream);
        writer.resources().fonts().pairs(embedded.iter().copied());
        writer.finish();
        pages.push(page);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.finish()
}
