//! `match`: two engines play each opening once with each colour.

use super::input::{RulesArgument, threads_parser};
use super::output::{Failure, Outcome, Output, note, printable, progress_bar};
use super::standing::Standing;
use crate::arena::{Contestant, NotStarted, Played, Referee, Spec, Tally, Thinking, lively_openings};
use crate::engine::tables::Tables;
use crate::format::Format;
use crate::game::Game;
use crate::rules::Move;
use crate::store::{Destination, Journal, StoreError};
use clap::error::ErrorKind;
use serde_json::json;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

const USUAL_TIME: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(after_help = "An ENGINE is options with commas between: shashki (full strength), level=L, random, \
time=MS, nodes=N, depth=N, threads=N, hash=MB, tables, or last of all hub=COMMAND for another program.\n\n\
Example: shashki-cli match --games 200 --time 100 shashki 'hub=./other --fast'")]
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
        if self.sprt.first_chunk().is_some_and(|[low, high]| !(low < high && (high - low).is_finite())) {
            clap::Error::raw(ErrorKind::ValueValidation, "--sprt needs two numbers, LOW and then a greater HIGH\n")
                .exit();
        }
        let time = self.time.map(|ms| Duration::from_millis(ms.into())).or(self.nodes.is_none().then_some(USUAL_TIME));
        for spec in [&mut self.first, &mut self.second].into_iter().filter(|spec| spec.needs_limit()) {
            spec.thinking = Thinking { time, nodes: self.nodes, depth: None };
        }
        let rules = self.of.rules;
        let specs = [&self.first, &self.second];
        let referee = Referee { rules, most_plies: self.max_plies };
        // An engine that can't start, or a file that can't be written, is found before anything is changed or played.
        for spec in specs {
            referee.start(&mut Contestant::new(spec, None)).map_err(|error| Failure::Bad(error.to_string()))?;
        }
        let mut journal = self.pdn.as_ref().map(|path| self.journal(path, output)).transpose()?;
        let tables = specs.iter().any(|spec| spec.tables).then(|| {
            let built = super::tables::already_built(rules, &mut output.warner());
            built.map_or_else(|| super::tables::obtain(rules, Tables::small(rules), &mut output.warner()), Ok)
        });
        let mut standing = Standing::default();
        let ending = self.play(&referee, tables.transpose()?.as_ref(), |pair| {
            let games = standing.add(pair.map_err(|error| Failure::Bad(error.to_string()))?);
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
        match standing.never_moved() {
            Some(index) => {
                Err(Failure::Bad(format!("{} never made a move, so the score says nothing.", specs[index].name)))
            }
            None => Ok(()),
        }
    }

    fn journal(&self, path: &Path, output: &Output) -> Result<Journal, Failure> {
        if !self.force && path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
            return Err(Failure::Bad(format!("{} is not empty; --force replaces it.", path.display())));
        }
        let format = Format::of_path(path).unwrap_or(Format::Pdn);
        Journal::create(Destination::new(path, format)).map_err(|error| output.failure(&error))
    }

    /// `count` takes in each pair of games, and gives the score so far.
    fn play(
        &self,
        referee: &Referee,
        tables: Option<&Tables>,
        mut count: impl FnMut(Result<[Played; 2], NotStarted>) -> Result<Tally, Failure>,
    ) -> Outcome {
        let (pairs, specs) = (self.games.div_ceil(2), [&self.first, &self.second]);
        let mut lively = lively_openings(self.of.rules, self.seed.into());
        let opening = move |_| if self.no_openings { Vec::new() } else { lively.next().unwrap_or_default() };
        let work = Mutex::new((0..pairs).map(opening).zip(u64::from(self.seed) << 32..));
        let next = || work.lock().ok()?.next();
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let at_once = self.concurrency.unwrap_or(cores / specs[0].threads().max(specs[1].threads())).max(1);
        let bar = progress_bar(pairs.into());
        let ending = std::thread::scope(|scope| {
            let (finished, results) = mpsc::sync_channel(at_once);
            for finished in vec![finished; at_once] {
                let next = &next;
                scope.spawn(move || {
                    let mut contestants = specs.map(|spec| Contestant::new(spec, tables));
                    while let Some((opening, number)) = next() {
                        if finished.send(play_pair(referee, &mut contestants, &opening, number)).is_err() {
                            break;
                        }
                    }
                });
            }
            for pair in results {
                let tally = bar.suspend(|| count(pair))?;
                bar.inc(1);
                bar.set_message(format!("{:.1}%", 100.0 * tally.score()));
                if self.sprt(&tally).is_some_and(|(_, verdict)| verdict.is_some()) {
                    break;
                }
            }
            Ok(())
        });
        bar.finish_and_clear();
        ending
    }

    fn sprt(&self, tally: &Tally) -> Option<(f64, Option<bool>)> {
        self.sprt.first_chunk().map(|&[low, high]| tally.sprt(low, high))
    }

    fn report(&self, Standing { tally, thinking, forfeits, different, .. }: &Standing, output: &Output) -> Outcome {
        let ([losses, draws, wins], (elo, elo_error)) = (tally.games, tally.elo());
        let ms = thinking.map(|(time, moves)| time.as_secs_f64() * 1000.0 / f64::from(moves.max(1)));
        let sprt = self
            .sprt(tally)
            .map(|(ratio, verdict)| (ratio, verdict.map_or("undecided", |high| if high { "high" } else { "low" })));
        let record = json!({
            "first": self.first.name, "second": self.second.name, "wins": wins, "draws": draws, "losses": losses,
            "score": tally.score(), "score_error": tally.score_error(), "elo": elo, "elo_error": elo_error,
            "pairs": tally.pairs, "ms_per_move": ms, "forfeits": forfeits, "sprt": sprt.map(|(_, verdict)| verdict),
        });
        let repeats = (losses + draws + wins) as usize - different.len();
        if repeats > 0 {
            note(&format!("{repeats} of the games repeat earlier ones, so the result is less sure than it looks."));
        }
        output.result(&record, || {
            let [least, most] = tally.elo_interval();
            let forfeits = (*forfeits != [0, 0]).then(|| format!("\nForfeits: {} and {}", forfeits[0], forfeits[1]));
            let (score, error) = (100.0 * tally.score(), 100.0 * tally.score_error());
            let sprt = sprt.map(|(ratio, verdict)| format!("\nSPRT: {verdict} (log-likelihood ratio {ratio:.2})"));
            format!(
                "{} against {}: {wins} wins, {draws} draws, {losses} losses\n\
                 Score {score:.1}% ± {error:.1}, Elo {elo:+.0}, from {least:+.0} to {most:+.0} (95%); \
                 {:.1} and {:.1} ms a move{}{}",
                printable(&self.first.name),
                printable(&self.second.name),
                ms[0],
                ms[1],
                forfeits.unwrap_or_default(),
                sprt.unwrap_or_default()
            )
        })
    }
}

fn play_pair<'a>(
    referee: &Referee,
    [first, second]: &mut [Contestant<'a>; 2],
    opening: &[Move],
    number: u64,
) -> Result<[Played; 2], NotStarted> {
    let as_white = referee.play([first, second], opening, 2 * number)?;
    let as_black = referee.play([second, first], opening, 2 * number + 1)?;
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
