//! What Hub's `level` lines ask of a search.

use super::Message;
use crate::engine::Limits;
use std::time::Duration;

/// The limits that `level` lines have set. Times are in seconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    depth: Option<f64>,
    nodes: Option<f64>,
    move_time: Option<f64>,
    time_left: Option<f64>,
    increment: Option<f64>,
    moves_left: Option<f64>,
    pub infinite: bool,
}

impl Budget {
    /// This budget with what one more line says.
    pub fn with(self, line: &Message) -> Result<Self, String> {
        Ok(Self {
            depth: number(line, "depth")?.or(self.depth),
            nodes: number(line, "nodes")?.or(self.nodes),
            move_time: number(line, "move-time")?.or(self.move_time),
            time_left: number(line, "time")?.or(self.time_left),
            increment: number(line, "inc")?.or(self.increment),
            moves_left: number(line, "moves")?.or(self.moves_left),
            infinite: line.get("infinite").is_some(),
        })
    }

    /// The limits for a search, or `None` if no line has set any.
    pub fn limits(&self) -> Option<Limits> {
        if self.depth.is_none() && self.nodes.is_none() && self.move_time.is_none() && self.time_left.is_none() {
            return None;
        }
        let mut limits = Limits::default();
        if let Some(depth) = self.depth {
            limits = limits.depth(depth as u32);
        }
        if let Some(nodes) = self.nodes {
            limits = limits.nodes(nodes as u64);
        }
        if let Some(time) = self.move_time {
            limits = limits.time(seconds(time));
        } else if let Some(left) = self.time_left {
            let moves = self.moves_left.map(|moves| moves as u32).filter(|&moves| moves > 0);
            // Hub adds the increment before the move, so `left` may even be negative.
            let increment = self.increment.unwrap_or(0.0);
            limits = limits.clock(seconds(left + increment), seconds(increment), moves);
        }
        Some(limits)
    }
}

/// The value of `key` as a number, if the line has that key.
fn number(line: &Message, key: &str) -> Result<Option<f64>, String> {
    /// Any smaller number fits a `Duration` and a `u64`. The comparison also refuses NaN.
    const LARGEST: f64 = 1e15;
    let Some(text) = line.get(key) else { return Ok(None) };
    match text.parse::<f64>() {
        Ok(number) if number.abs() < LARGEST => Ok(Some(number)),
        _ => Err(format!("bad value for {key}: {text:.80}")),
    }
}

fn seconds(number: f64) -> Duration {
    Duration::from_secs_f64(number.max(0.0))
}
