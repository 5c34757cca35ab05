//! The review and the coach: verdicts, reasons, devices, and how the application shows them.

#[path = "../../support/audit/mod.rs"]
mod audit;

mod command;
mod devices;
mod glossary;
mod in_the_app;
mod lessons;
mod puzzles;
mod truth;
mod verdicts;
