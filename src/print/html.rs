//! A printout as one web page, which needs no other file.

use super::{Block, DEEPEST_INDENT, Printout, Span};
use crate::format::Diagram;
use crate::format::diagram::escaped;

/// Fits two diagrams across an A4 page.
const STYLE: &str = "@page{margin:14mm}\
body{font:11pt/1.45 Inter,system-ui,sans-serif;color:#222;background:#fff;max-width:182mm;margin:auto;padding:4mm}\
h2{font-size:14pt;margin:7mm 0 2mm;break-after:avoid}hr{break-before:page;border:0}\
p{margin:0 0 1.5mm;overflow-wrap:anywhere}\
figure{display:inline-block;vertical-align:top;width:68mm;margin:0 11mm 4mm;break-inside:avoid}\
figcaption{margin:0 3mm;overflow-wrap:anywhere}";

fn text_of(spans: &[Span]) -> String {
    let marked = |span: &Span| {
        if span.is_strong { format!("<b>{}</b>", escaped(&span.text)) } else { escaped(&span.text) }
    };
    spans.iter().map(marked).collect::<Vec<_>>().join(" ")
}

pub fn write(printout: &Printout) -> String {
    let title = escaped(&printout.title);
    let mut page =
        format!("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>{STYLE}</style>\n");
    for block in &printout.blocks {
        page += &match block {
            Block::Heading(text) => format!("<h2>{}</h2>\n", escaped(text)),
            Block::Paragraph { spans, depth: 0 } => format!("<p>{}</p>\n", text_of(spans)),
            Block::Paragraph { spans, depth } => {
                format!("<p style=\"margin-left:{}em\">{}</p>\n", 2 * DEEPEST_INDENT.min(*depth), text_of(spans))
            }
            // A space between two figures would keep them from standing side by side.
            Block::Figure(figure) => {
                let diagram = Diagram::new(&figure.position).shapes(&figure.shapes).svg();
                format!("<figure>{diagram}<figcaption>{}</figcaption></figure>", text_of(&figure.caption))
            }
            Block::NewPage => "<hr>\n".to_owned(),
        };
    }
    page
}
