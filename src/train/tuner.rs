//! Tunes the search by simultaneous perturbation (SPSA). In each pair of games one engine has every parameter a step off
//! in a random direction, and the other a step off the opposite way. The values then move towards the winner's.

use super::{Outcome, parse_rules};
use crate::arena::{Contestant, NotStarted, Opening, Played, Referee, Spec, lively_openings};
use crate::disk::{self, Home};
use crate::engine::tuning::{Parameter, Tuning};
use crate::rules::{Rules, Side};
use fastrand::Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// These are played side by side from the same values, so that the result does not depend on the number of cores.
const PAIRS_A_ROUND: usize = 32;
/// At first, a game more won than lost moves each value by this share of its step.
const FIRST_RATE: f64 = 0.04;
/// The rate has halved after this many rounds.
const ROUNDS_TO_HALF_RATE: f64 = 200.0;
const MOST_PLIES: usize = 300;
const LARGEST_FILE: u64 = 1 << 16;

/// The arguments of `tune`.
#[derive(clap::Args)]
pub struct Tune {
    #[arg(long, value_parser = parse_rules)]
    rules: Rules,
    /// Nodes a move
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// The rounds of 64 games that there are to be in all
    #[arg(long, default_value_t = 500)]
    rounds: u64,
    /// Keeps the values after each round
    file: PathBuf,
}

/// How far a run has got.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Run {
    rounds: u64,
    /// By name. One that is missing has its usual value.
    values: BTreeMap<String, f64>,
}

/// For each parameter, the number of steps by which an engine is off.
type Offsets = [f64; Parameter::ALL.len()];

impl Run {
    fn value(&self, parameter: Parameter) -> f64 {
        let scale = parameter.scale();
        self.values.get(scale.name).copied().unwrap_or(scale.usual.into())
    }

    fn tuning(&self, offsets: Offsets) -> Tuning {
        let mut tuning = Tuning::default();
        for (parameter, offset) in Parameter::ALL.into_iter().zip(offsets) {
            let value = self.value(parameter) + offset * f64::from(parameter.scale().step);
            tuning.set(parameter, value.round() as i32);
        }
        tuning
    }

    /// `play` gets the place of a pair in the round and its two tunings, and returns the first's wins less its losses.
    fn play_round(&mut self, play: impl Fn(usize, [Tuning; 2]) -> i32 + Sync) {
        let mut rng = Rng::with_seed(self.rounds);
        let mut direction = || std::array::from_fn(|_| if rng.bool() { 1.0 } else { -1.0 });
        let directions: Vec<Offsets> = (0..PAIRS_A_ROUND).map(|_| direction()).collect();
        let play_pair = |(place, ahead): (usize, &Offsets)| {
            play(place, [self.tuning(*ahead), self.tuning(ahead.map(|offset| -offset))])
        };
        let leads: Vec<i32> = directions.par_iter().enumerate().map(play_pair).collect();
        let rate = FIRST_RATE / (1.0 + self.rounds as f64 / ROUNDS_TO_HALF_RATE);
        for (index, parameter) in Parameter::ALL.into_iter().enumerate() {
            let scale = parameter.scale();
            let pull: f64 = directions.iter().zip(&leads).map(|(ahead, &lead)| ahead[index] * f64::from(lead)).sum();
            let value = self.value(parameter) + rate * pull * f64::from(scale.step);
            let value = value.clamp((*scale.range.start()).into(), (*scale.range.end()).into());
            self.values.insert(scale.name.to_owned(), value);
        }
        self.rounds += 1;
    }

    /// As `match` takes them.
    fn options(&self) -> String {
        let option = |parameter: Parameter| format!("{}={:.0}", parameter.scale().name, self.value(parameter));
        Parameter::ALL.map(option).join(",")
    }
}

impl Tune {
    pub fn run(&self) -> Outcome {
        let mut run = self.run_so_far().map_err(|error| format!("{}: {error}", self.file.display()))?;
        let spec: Spec = format!("nodes={},hash=2", self.nodes).parse()?;
        while run.rounds < self.rounds {
            let openings: Vec<_> = lively_openings(self.rules, run.rounds).take(PAIRS_A_ROUND).collect();
            run.play_round(|place, tunings| self.lead_of_first(&spec, tunings, &openings[place]));
            Home::write(&self.file, ron::ser::to_string_pretty(&run, Default::default())?.as_bytes())?;
            println!("round {}: {}", run.rounds, run.options());
        }
        Ok(())
    }

    fn run_so_far(&self) -> Outcome<Run> {
        if !self.file.exists() {
            return Ok(Run::default());
        }
        let run: Run = ron::de::from_bytes(&disk::read(&self.file, LARGEST_FILE)?)?;
        match run.values.keys().find(|name| Parameter::named(name).is_none()) {
            Some(name) => Err(format!("there is no parameter “{name}”").into()),
            None => Ok(run),
        }
    }

    fn lead_of_first(&self, spec: &Spec, tunings: [Tuning; 2], opening: &Opening) -> i32 {
        let referee = Referee { rules: self.rules, most_plies: MOST_PLIES };
        let specs = tunings.map(|tuning| spec.clone().tuned(tuning));
        let [first, second] = &mut specs.each_ref().map(|spec| Contestant::new(spec, None));
        let lead_of_white = |played: Result<Played, NotStarted>| {
            let played = played.expect("our own engine starts");
            played.game.outcome().and_then(|outcome| outcome.winner).map_or(0, Side::sign)
        };
        let as_white = lead_of_white(referee.play([first, second], opening, 0));
        as_white - lead_of_white(referee.play([second, first], opening, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_finds_its_best_through_noise_and_a_switch_stays() {
        const BEST: i32 = 140;
        let mut run = Run::default();
        for round in 0..200 {
            run.play_round(|place, tunings| {
                let [first, second] = tunings.map(|tuning| (tuning[Parameter::PlyMargin] - BEST).abs());
                let luck = Rng::with_seed((round * PAIRS_A_ROUND + place) as u64 + 1000).i32(-100..=100);
                (second - first + luck).signum()
            });
        }
        assert!((run.value(Parameter::PlyMargin) - f64::from(BEST)).abs() < 15.0, "{run:?}");
        assert_eq!(run.value(Parameter::EvaluationPruning), 1.0);
        assert_eq!(run.value(Parameter::ShallowPruning), 1.0);
        assert_eq!(run.options().parse::<Spec>().unwrap().tuning, run.tuning(Offsets::default()));
    }

    #[test]
    fn a_run_comes_to_the_same_values_when_it_is_resumed() {
        let folder = tempfile::tempdir().unwrap();
        let values_after = |name: &str, rounds| {
            let tune = Tune { rules: Rules::Russian, nodes: 100, rounds, file: folder.path().join(name) };
            tune.run().unwrap();
            tune.run_so_far().unwrap()
        };
        let half_way = values_after("resumed.ron", 1);
        let straight = values_after("straight.ron", 2);
        assert_ne!(half_way.values, straight.values);
        assert_eq!(values_after("resumed.ron", 2), straight);
    }
}
