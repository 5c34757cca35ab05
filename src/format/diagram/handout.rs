//! A printable sheet of diagrams, with the solutions on a page of their own at the end.

use super::{Diagram, escaped};

/// Fits two diagrams across an A4 page, and starts the solutions on a new one.
const STYLE: &str = "@page{margin:14mm}\
body{font:11pt/1.4 Inter,system-ui,sans-serif;color:#222;max-width:182mm;margin:auto;padding:4mm}\
h1,h2{font-size:15pt;margin:0 0 4mm}h2{break-before:page;padding-top:6mm}\
figure{display:inline-block;vertical-align:top;width:68mm;margin:0 11mm 5mm;break-inside:avoid}\
figcaption{margin:1mm 3mm}li{margin-bottom:2mm}";

/// One exercise of a sheet.
pub struct Item {
    pub diagram: Diagram,
    pub task: String,
    pub solution: String,
}

/// A web page that prints six diagrams to a side. `solutions` is the heading of its last part.
pub fn sheet(title: &str, solutions: &str, exercises: &[Item]) -> String {
    let title = escaped(title);
    let mut page = format!(
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>\n"
    );
    for (exercise, number) in exercises.iter().zip(1..) {
        let diagram = exercise.diagram.svg();
        let task = escaped(&exercise.task);
        page += &format!("<figure>{diagram}<figcaption><b>{number}.</b> {task}</figcaption></figure>");
    }
    page += &format!("\n<h2>{}</h2>\n<ol>\n", escaped(solutions));
    page.extend(exercises.iter().map(|exercise| format!("<li>{}</li>\n", escaped(&exercise.solution))));
    page + "</ol>\n"
}
