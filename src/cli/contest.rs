//! `match`: two engines play each opening once with each colour.

use super::input::{RulesArgument, threads_parser};
use super::output::{Failure, Outcome, Output, note, progress_bar};
use super::standing::{Report, Sprt, Standing};
use crate::arena::{Contestant, NotStarted, Opening, Played, Referee, Spec, Tally, Thinking, lively_openings};
use crate::club::ballots::{Ballot, TABLES};
use crate::engine::tables::Tables;
use crate::format::Format;
use crate::game::Game;
use crate::rules::Rules;
use crate::store::{Destination, Journal, StoreError};
use clap::error::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

/// The time for a move when neither the match nor the engine's own options limit it.
const USUAL_TIME: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(after_help = "An ENGINE is options with commas between: shashki (full strength), level=L, random, \
time=MS, nodes=N, depth=N, clock=MS, increment=MS, threads=N, hash=MB, tables, weights=FILE, a search parameter such as \
ply-margin=N, or last of all hub=COMMAND for another program.\n\n\
Example: shashki-cli match --games 200 --time 100 shashki 'hub=./other --fast'")]
/// The arguments of `match`.
pub struct Match {
    #[command(flatten)]
    of: RulesArgument,
    /// The most games to play, rounded up to whole pairs
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds a move, for an engine with no limit or level of its own [default: 100]
    #[arg(long, value_name = "MS")]
    time: Option<u32>,
    /// Nodes a move, likewise
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Games to play at once [default: as many as there are cores for]
    #[arg(long, value_name = "N", value_parser = threads_parser())]
    concurrency: Option<usize>,
    /// Stop once it is clear whether FIRST is stronger by LOW or by HIGH Elo
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Vec<f64>,
    /// Call a game of this many plies a draw
    #[arg(long, value_name = "N", default_value_t = 400)]
    max_plies: usize,
    /// Play every game from the start position
    #[arg(long)]
    no_openings: bool,
    /// Play from each ballot of this table in turn
    #[arg(long, value_name = "TABLE", value_parser = TABLES, conflicts_with = "no_openings")]
    ballots: Option<String>,
    /// Chooses the openings and the levels' moves
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Save the games to this file as they end: as PDN, unless its name ends in .ron
    #[arg(long, value_name = "FILE")]
    pdn: Option<PathBuf>,
    /// Replace FILE even if it holds something
    #[arg(long, requires = "pdn")]
    force: bool,
    /// The ENGINE whose score is given
    #[arg(value_name = "FIRST")]
    first: Spec,
    /// The ENGINE that it plays
    #[arg(value_name = "SECOND")]
    second: Spec,
}

impl Match {
    pub fn run(mut self, output: &mut Output) -> Outcome {
        self.check_sprt_bounds();
        if self.ballots.is_some() && self.of.rules.game() != Rules::Russian {
            return Err(Failure::Bad("Only Russian draughts has ballots.".into()));
        }
        self.limit_unlimited_engines();
        let referee = Referee { rules: self.of.rules, most_plies: self.max_plies };
        // An engine that can't start, or a file that can't be written, is found before anything is changed or played.
        for spec in self.specs() {
            referee.start(&mut Contestant::new(spec, None)).map_err(|error| Failure::Bad(error.to_string()))?;
        }
        let mut journal = match &self.pdn {
            Some(path) => Some(self.journal(path, output)?),
            None => None,
        };
        let tables = self.tables(output)?;
        let mut standing = Standing::default();
        let ending = self.play(&referee, tables.as_ref(), |pair| {
            let pair = pair.map_err(|error| Failure::Bad(error.to_string()))?;
            let games = standing.add(pair);
            if let Some(journal) = &mut journal {
                save(&games, journal).map_err(|error| output.failure(&error))?;
            }
            Ok(standing.tally.clone())
        });
        if let Some(journal) = journal {
            journal.finish().map_err(|error| output.failure(&error))?;
        }
        if standing.games() > 0 {
            self.report(&standing, output)?;
        }
        ending?;
        for (spec, conduct) in self.specs().into_iter().zip(&standing.engines) {
            if conduct.forfeits == standing.games() && !conduct.has_moved {
                return Err(Failure::Bad(format!("{} never made a move, so the score says nothing.", spec.name)));
            }
        }
        Ok(())
    }

    fn specs(&self) -> [&Spec; 2] {
        [&self.first, &self.second]
    }

    /// Exits as for any wrong usage if the two numbers of `--sprt` are not finite and in order.
    fn check_sprt_bounds(&self) {
        let [low, high, ..] = self.sprt[..] else { return };
        let are_valid = low < high && (high - low).is_finite();
        if !are_valid {
            let message = "--sprt needs two numbers, LOW and then a greater HIGH\n";
            clap::Error::raw(ErrorKind::ValueValidation, message).exit();
        }
    }

    /// Gives the match's limits to each engine that has none of its own.
    fn limit_unlimited_engines(&mut self) {
        let time = self.time.map(|ms| Duration::from_millis(ms.into()));
        let mut thinking = Thinking { time, nodes: self.nodes, depth: None };
        if thinking == Thinking::default() {
            thinking.time = Some(USUAL_TIME);
        }
        for spec in [&mut self.first, &mut self.second] {
            if spec.needs_limit() {
                spec.thinking = thinking;
            }
        }
    }

    /// The endgame tables, if either engine asks for them. The small ones are built if there are none.
    fn tables(&self, output: &Output) -> Result<Option<Tables>, Failure> {
        if !self.first.tables && !self.second.tables {
            return Ok(None);
        }
        super::tables::at_least_small(self.of.rules, output).map(Some)
    }

    /// Opens the file to which the games are saved as they end.
    fn journal(&self, path: &Path, output: &Output) -> Result<Journal, Failure> {
        if !self.force && path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
            return Err(Failure::Bad(format!("{} is not empty; --force replaces it.", path.display())));
        }
        let format = Format::of_path(path).unwrap_or(Format::Pdn);
        Journal::create(Destination::new(path, format)).map_err(|error| output.failure(&error))
    }

    /// Plays the pairs of games on several threads. `count` takes in each pair, and gives the score so far.
    fn play(
        &self,
        referee: &Referee,
        tables: Option<&Tables>,
        mut count: impl FnMut(Result<[Played; 2], NotStarted>) -> Result<Tally, Failure>,
    ) -> Outcome {
        let pairs = self.games.div_ceil(2);
        let specs = self.specs();
        let schedule = Mutex::new(self.schedule(pairs));
        let next = || schedule.lock().ok()?.next();
        let at_once = self.pairs_at_once();
        let bar = progress_bar(pairs.into());
        let ending = std::thread::scope(|scope| {
            let (finished, results) = mpsc::sync_channel(at_once);
            for finished in vec![finished; at_once] {
                let next = &next;
                scope.spawn(move || {
                    let mut contestants = specs.map(|spec| Contestant::new(spec, tables));
                    while let Some(pairing) = next() {
                        if finished.send(play_pair(referee, &mut contestants, &pairing)).is_err() {
                            break;
                        }
                    }
                });
            }
            for pair in results {
                let tally = bar.suspend(|| count(pair))?;
                bar.inc(1);
                bar.set_message(format!("{:.1}%", 100.0 * tally.score()));
                if self.sprt(&tally).is_some_and(|sprt| sprt.accepts_high.is_some()) {
                    break;
                }
            }
            Ok(())
        });
        bar.finish_and_clear();
        ending
    }

    /// The pairs of games to play. Each opening is found only when it is needed.
    fn schedule(&self, pairs: u32) -> impl Iterator<Item = Pairing> + Send {
        let rules = self.of.rules;
        let mut openings: Box<dyn Iterator<Item = Opening> + Send> = match &self.ballots {
            Some(table) => Box::new(ballot_openings(table, rules).into_iter().cycle()),
            None if self.no_openings => Box::new(std::iter::empty()),
            None => Box::new(lively_openings(rules, self.seed.into())),
        };
        let first_number = u64::from(self.seed) << 32;
        (0..pairs).map(move |index| {
            let opening = openings.next().unwrap_or_default();
            Pairing { opening, number: first_number + u64::from(index) }
        })
    }

    fn pairs_at_once(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads_a_game = self.first.threads().max(self.second.threads());
        self.concurrency.unwrap_or(cores / threads_a_game).max(1)
    }

    /// How the sequential test stands, if one was asked for.
    fn sprt(&self, tally: &Tally) -> Option<Sprt> {
        let [low, high, ..] = self.sprt[..] else { return None };
        let (ratio, accepts_high) = tally.sprt(low, high);
        Some(Sprt { ratio, accepts_high })
    }

    /// Prints the result of the match.
    fn report(&self, standing: &Standing, output: &Output) -> Outcome {
        let repeats = standing.repeated_games();
        if repeats > 0 {
            note(&format!("{repeats} of the games repeat earlier ones, so the result is less sure than it looks."));
        }
        let report =
            Report { first: &self.first.name, second: &self.second.name, standing, sprt: self.sprt(&standing.tally) };
        output.result(&report.record(), || report.text())
    }
}

/// Two games that are still to be played, from one opening.
struct Pairing {
    opening: Opening,
    /// Seeds the engines' choices. It differs for every pair of every match.
    number: u64,
}

fn ballot_openings(table: &str, rules: Rules) -> Vec<Opening> {
    let trees = Ballot::of_table(table).map(|ballot| ballot.tree(rules));
    trees.map(|tree| Opening { start: Some(*tree.start()), moves: tree.moves_to(tree.tip()) }).collect()
}

/// Plays an opening twice. The first engine has White in the first game.
fn play_pair<'a>(
    referee: &Referee,
    [first, second]: &mut [Contestant<'a>; 2],
    pairing: &Pairing,
) -> Result<[Played; 2], NotStarted> {
    let as_white = referee.play([first, second], &pairing.opening, 2 * pairing.number)?;
    let as_black = referee.play([second, first], &pairing.opening, 2 * pairing.number + 1)?;
    Ok([as_white, as_black])
}

fn save(games: &[Game], journal: &mut Journal) -> Result<(), StoreError> {
    for game in games {
        if let Some(next_file) = journal.add(game)? {
            note(&format!("The games go on in {}.", next_file.display()));
        }
    }
    Ok(())
}
