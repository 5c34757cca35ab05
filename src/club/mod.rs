//! What a club does with games: named openings, ballots, the terms of a game, scoresheets, repertoires and reports.

pub mod ballots;
pub mod exercises;
pub mod lines;
pub mod openings;
pub mod repertoire;
pub mod report;
pub mod terms;
