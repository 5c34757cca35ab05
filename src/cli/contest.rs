//! `match`: two engines play each opening once with each colour.

use super::input::{RulesArgument, threads_parser};
use super::output::{Failure, Outcome, Output, note, printable, progress_bar};
use crate::arena::{Contestant, Forfeit, Played, Referee, Spec, Tally, Thinking, lively_openings};
use crate::disk;
use crate::engine::tables::Tables;
use crate::format::{Format, write_games};
use clap::error::ErrorKind;
use serde_json::json;
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::time::Duration;

const USUAL_TIME: Duration = Duration::from_millis(100);
/// The PDN file is written again after this many pairs, so a match that is cut off keeps its games.
const SAVE_EVERY: u32 = 25;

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
    /// Save the games to this file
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

#[derive(Default)]
struct Standing {
    tally: Tally,
    /// For each engine: its time, and the moves that took it.
    thinking: [(Duration, u32); 2],
    forfeits: [u32; 2],
    pdn: String,
    /// The fingerprints of the games, to notice repeats.
    different: HashSet<u64>,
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
        let (rules, specs) = (self.of.rules, [&self.first, &self.second]);
        for spec in specs {
            if let Err(why @ Forfeit::CannotStart(_)) = Contestant::new(spec, None).new_game(rules, 0) {
                return Err(Failure::Bad(format!("{} {}.", spec.name, described(&why))));
            }
        }
        if let Some(path) = &self.pdn {
            if !self.force && path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
                return Err(Failure::Bad(format!("{} is not empty; --force replaces it.", path.display())));
            }
            // So that a file that can't be written is found before the games are played.
            disk::write(path, b"").map_err(|error| output.failure(&error))?;
        }
        let tables = specs.iter().any(|spec| spec.tables).then(|| {
            let built = super::tables::already_built(rules, &mut output.warner());
            built.map_or_else(|| super::tables::obtain(rules, Tables::small(rules), &mut output.warner()), Ok)
        });
        let standing = self.play(tables.transpose()?.as_ref(), output)?;
        self.report(&standing, output)
    }

    fn play(&self, tables: Option<&Tables>, output: &Output) -> Result<Standing, Failure> {
        let (pairs, specs) = (self.games.div_ceil(2), [&self.first, &self.second]);
        let mut lively = lively_openings(self.of.rules, self.seed.into());
        let opening = move |_| if self.no_openings { Vec::new() } else { lively.next().unwrap_or_default() };
        let work = Mutex::new((0..pairs).map(opening).zip(u64::from(self.seed) << 32..));
        let next = || work.lock().ok()?.next();
        let referee = Referee { rules: self.of.rules, most_plies: self.max_plies };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let at_once = self.concurrency.unwrap_or(cores / specs[0].threads().max(specs[1].threads())).max(1);
        let (mut standing, bar) = (Standing::default(), progress_bar(pairs.into()));
        let save = |standing: &Standing| {
            self.pdn
                .iter()
                .try_for_each(|path| disk::write(path, standing.pdn.as_bytes()))
                .map_err(|it| output.failure(&it))
        };
        std::thread::scope(|scope| {
            let (finished, results) = mpsc::channel();
            for finished in vec![finished; at_once] {
                let (next, referee) = (&next, &referee);
                scope.spawn(move || {
                    let [mut first, mut second] = specs.map(|spec| Contestant::new(spec, tables));
                    std::iter::from_fn(next).try_for_each(|(opening, number)| {
                        let as_white = referee.play([&mut first, &mut second], &opening, 2 * number);
                        finished
                            .send([as_white, referee.play([&mut second, &mut first], &opening, 2 * number + 1)])
                            .ok()
                    })
                });
            }
            for (pair, count) in results.into_iter().zip(1..) {
                bar.suspend(|| standing.add(pair));
                bar.inc(1);
                bar.set_message(format!("{:.1}%", 100.0 * standing.tally.score()));
                if self.sprt(&standing.tally).is_some_and(|(_, verdict)| verdict.is_some()) {
                    break;
                }
                if count % SAVE_EVERY == 0 {
                    save(&standing)?;
                }
            }
            save(&standing)
        })?;
        bar.finish_and_clear();
        Ok(standing)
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
                self.first.name,
                self.second.name,
                ms[0],
                ms[1],
                forfeits.unwrap_or_default(),
                sprt.unwrap_or_default()
            )
        })
    }
}

impl Standing {
    /// The first engine has White in the first game.
    fn add(&mut self, pair: [Played; 2]) {
        let mut half_points = [1; 2];
        for (round, mut played) in pair.into_iter().enumerate() {
            let number = self.tally.games.iter().sum::<u32>() as usize + round + 1;
            if let Some(winner) = played.game.outcome().and_then(|outcome| outcome.winner) {
                half_points[round] = if winner.index() == round { 2 } else { 0 };
            }
            for (side, (time, moves)) in played.thinking.into_iter().enumerate() {
                let total = &mut self.thinking[side ^ round];
                *total = (total.0 + time, total.1 + moves);
            }
            if let Some((side, why)) = &played.forfeit {
                let message = format!("{} {}, and loses", played.game.player(*side).name, described(why));
                note(&printable(&format!("game {number}: {message}")));
                self.forfeits[side.index() ^ round] += 1;
                let tip = played.game.tree.tip();
                played.game.tree.notes_mut(tip).comment = message;
            }
            self.different.insert(played.game.fingerprint());
            played.game.tags.push(("Round".to_owned(), number.to_string()));
            self.pdn += &write_games([played.game], Format::Pdn);
        }
        self.tally.add_pair(half_points);
    }
}

fn described(forfeit: &Forfeit) -> String {
    match forfeit {
        Forfeit::CannotStart(cause) => format!("can’t be started: {cause}"),
        Forfeit::Crashed => "crashed".to_owned(),
        Forfeit::Hung => "did not answer in time".to_owned(),
        Forfeit::IllegalMove(text) => format!("played the illegal move “{text}”"),
    }
}
