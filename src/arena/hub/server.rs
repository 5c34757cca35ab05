//! Our engine behind the Hub protocol.

use super::level::Budget;
use super::notation::{is_of_large_board, read_variant, variant_name};
use super::{Message, lines, read_game, write_move};
use crate::engine::{Analysis, Engine, Level, Limits, Score, Stop};
use crate::rules::{History, Position, Rules};
use std::io::BufRead;
use std::ops::RangeInclusive;
use std::sync::mpsc;
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::Duration;

/// The values that `set-param` accepts for `hash`, in megabytes.
const HASH_MB: RangeInclusive<usize> = 1..=4096;
/// The values that `set-param` accepts for `threads`.
const THREADS: RangeInclusive<usize> = 1..=256;
/// The values that `set-param` accepts for `level`. 0 is full strength, with no budget of its own.
const LEVELS: RangeInclusive<usize> = 0..=10;
/// The time for a move when neither a `level` line nor the `level` parameter limits it.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// Sends one message to the program that runs us. Any thread may call it.
type Reply<'a> = &'a (dyn Fn(Message) + Sync);

/// A line of input, with the flag that ends the search which it may start.
struct Order {
    message: Message,
    stop: Stop,
}

/// Answers the commands on `input` through `reply`, until `quit` or the end of the input.
///
/// Commands are carried out in order on another thread, where one may have to wait for a search.
/// This thread only reads, so `stop` and `quit` are heard at any time.
pub fn serve(engine: Engine, rules: Rules, input: impl BufRead, reply: Reply) {
    thread::scope(|scope| {
        let (orders, queue) = mpsc::channel();
        scope.spawn(move || carry_out(queue, engine, rules, reply));
        let mut searches = Vec::new();
        for line in lines(input) {
            let message = Message::parse(&line);
            let stop = Stop::default();
            match message.command.as_str() {
                "go" | "ponder-hit" => searches.push(stop.clone()),
                "stop" | "quit" => {
                    for search in searches.drain(..) {
                        search.raise();
                    }
                }
                _ => {}
            }
            if message.command == "quit" || orders.send(Order { message, stop }).is_err() {
                break;
            }
        }
    });
}

/// Carries out each order in turn, until there are no more.
fn carry_out(orders: mpsc::Receiver<Order>, engine: Engine, rules: Rules, reply: Reply) {
    thread::scope(|scope| {
        let mut server = Server {
            scope,
            reply,
            engine: Some(engine),
            search: None,
            rules,
            history: Some(History::new(Position::start(rules))),
            budget: Budget::default(),
            has_used_budget: false,
            level: None,
        };
        for order in orders {
            if let Err(problem) = server.handle(order) {
                reply(Message::new("error").with("message", problem));
            }
        }
        server.finish_search();
    });
}

/// The state that Hub's commands change.
struct Server<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    reply: Reply<'env>,
    /// `None` while a search's thread has it.
    engine: Option<Engine>,
    search: Option<Search<'scope>>,
    rules: Rules,
    /// `None` after a bad `pos`, so that no move is given for the wrong position.
    history: Option<History>,
    budget: Budget,
    /// The `level` lines before one search add up; the first after it starts afresh.
    has_used_budget: bool,
    level: Option<Level>,
}

/// A search that is running on a thread of its own.
struct Search<'scope> {
    thread: ScopedJoinHandle<'scope, Finished>,
    stop: Stop,
    /// It has no limit, and holds its answer back until it is told to stop.
    open_ended: bool,
}

/// What a search's thread gives back.
struct Finished {
    engine: Engine,
    /// The answer of an open-ended search, which has not been sent yet.
    held_answer: Option<Message>,
}

impl Server<'_, '_> {
    /// Carries out one command. An error is the text to send back.
    fn handle(&mut self, Order { message, stop }: Order) -> Result<(), String> {
        match message.command.as_str() {
            "" => {}
            "hub" => self.introduce(),
            "init" => (self.reply)(Message::new("ready")),
            "ping" => (self.reply)(Message::new("pong")),
            "stop" => self.finish_search(),
            "ponder-hit" => self.ponder_hit(stop),
            "new-game" => self.idle_engine().clear(),
            "set-param" => self.set_param(&message)?,
            "level" => self.add_to_budget(&message)?,
            "go" => {
                let waits_for_stop = message.get("ponder").or(message.get("analyze")).is_some();
                self.go(self.budget.infinite || waits_for_stop, stop)?;
            }
            "pos" => self.set_position(&message)?,
            other => return Err(format!("unknown command: {other:.80}")),
        }
        Ok(())
    }

    fn set_position(&mut self, message: &Message) -> Result<(), String> {
        self.history = None;
        // Front ends for International draughts take that game for granted, and may never name it.
        let is_large = message.get("pos").is_some_and(is_of_large_board);
        let rules = if is_large { Rules::International } else { self.rules };
        let game = read_game(message.get("pos"), message.get("moves").unwrap_or(""), rules);
        let history = game.map_err(|text| format!("not a valid position or legal move: {text:.80}"))?;
        self.rules = rules;
        self.history = Some(history);
        Ok(())
    }

    /// Answers `hub` with our name and parameters.
    fn introduce(&self) {
        let param = |name| Message::new("param").with("name", name);
        let number = |name, value: usize, range: RangeInclusive<usize>| {
            param(name).with("value", value).with("type", "int").with("min", range.start()).with("max", range.end())
        };
        let variants: Vec<_> = Rules::ALL.iter().map(|&rules| variant_name(rules)).collect();
        let reply = self.reply;
        reply(Message::new("id").with("name", "Shashki").with("version", env!("CARGO_PKG_VERSION")));
        reply(
            param("variant")
                .with("value", variant_name(self.rules))
                .with("type", "enum")
                .with("values", variants.join(" ")),
        );
        reply(number("hash", Engine::DEFAULT_HASH_MB, HASH_MB));
        reply(number("threads", 1, THREADS));
        reply(number("level", 0, LEVELS));
        reply(Message::new("wait"));
    }

    fn set_param(&mut self, message: &Message) -> Result<(), String> {
        let name = message.get("name").unwrap_or("");
        let value = message.get("value").unwrap_or("");
        let bad_value = || format!("bad value for {name}: {value:.80}");
        let number = |range: RangeInclusive<usize>| value.parse().ok().filter(|it| range.contains(it));
        match name {
            "variant" => {
                self.rules = read_variant(value).ok_or_else(bad_value)?;
                self.history = Some(History::new(Position::start(self.rules)));
            }
            "hash" => {
                let megabytes = number(HASH_MB).ok_or_else(bad_value)?;
                if self.idle_engine().try_set_hash(megabytes).is_err() {
                    return Err(format!("not enough memory for hash={megabytes}; the table keeps its size"));
                }
            }
            "threads" => self.idle_engine().set_threads(number(THREADS).ok_or_else(bad_value)?),
            "level" => self.level = Level::new(number(LEVELS).ok_or_else(bad_value)? as u8),
            _ => return Err(format!("unknown parameter: {name:.80}")),
        }
        Ok(())
    }

    fn add_to_budget(&mut self, line: &Message) -> Result<(), String> {
        let so_far = if self.has_used_budget { Budget::default() } else { self.budget };
        self.budget = so_far.with(line)?;
        self.has_used_budget = false;
        Ok(())
    }

    /// Starts a search of the current position, once any earlier one has ended.
    fn go(&mut self, open_ended: bool, stop: Stop) -> Result<(), String> {
        self.finish_search();
        self.has_used_budget = true;
        let Some(history) = self.history.clone() else {
            (self.reply)(Message::new("done"));
            return Err("the last position was not valid".to_owned());
        };
        let limits = match (self.budget.limits(), self.level) {
            _ if open_ended => Limits::default(),
            (limits, Some(level)) => limits.unwrap_or_default().level(level).seed(fastrand::u64(..)),
            (limits, None) => limits.unwrap_or_else(|| Limits::default().time(DEFAULT_TIME)),
        };
        let mut engine = self.engine.take().unwrap_or_default();
        let reply = self.reply;
        let rules = history.position().rules();
        let flag = stop.clone();
        let thread = self.scope.spawn(move || {
            let analysis = engine.analyse_with(&history, &limits, &flag, &mut |so_far| reply(info(so_far, rules)));
            let answer = done(&analysis, rules);
            if open_ended {
                return Finished { engine, held_answer: Some(answer) };
            }
            reply(answer);
            Finished { engine, held_answer: None }
        });
        self.search = Some(Search { thread, stop, open_ended });
        Ok(())
    }

    /// Starts again with the real limits; the hash table keeps what pondering found.
    fn ponder_hit(&mut self, stop: Stop) {
        if let Some(search) = self.search.take_if(|search| search.open_ended) {
            search.stop.raise();
            self.engine = search.thread.join().ok().map(|finished| finished.engine);
            let _ = self.go(self.budget.infinite, stop);
        }
    }

    /// Waits for the search. One with a limit runs to it, unless `stop` or `quit` has been read.
    fn finish_search(&mut self) {
        let Some(search) = self.search.take() else { return };
        if search.open_ended {
            search.stop.raise();
        }
        let Ok(finished) = search.thread.join() else { return };
        self.engine = Some(finished.engine);
        if let Some(answer) = finished.held_answer {
            (self.reply)(answer);
        }
    }

    /// The engine, once any search has given it back.
    fn idle_engine(&mut self) -> &mut Engine {
        self.finish_search();
        self.engine.get_or_insert_default()
    }
}

/// A score in men, as Hub writes it.
fn score_text(score: Score) -> String {
    /// In hundredths of a man. A win in `n` plies is written as this less `n`.
    const WIN: i32 = 10_000;
    /// In hundredths of a man. Hub takes any greater score for a win.
    const MOST_SHORT_OF_WIN: i32 = 9_000;
    let hundredths = score.hundredths();
    let size = match score.win_in() {
        Some(plies) => WIN - plies.abs(),
        None => hundredths.abs().min(MOST_SHORT_OF_WIN),
    };
    format!("{:.2}", f64::from(hundredths.signum() * size) / 100.0)
}

/// The moves of the best line, as text.
fn best_line(analysis: &Analysis, rules: Rules) -> Vec<String> {
    let Some(line) = analysis.lines.first() else { return Vec::new() };
    line.moves.iter().map(|mv| write_move(mv, rules)).collect()
}

/// The report of a search so far.
fn info(analysis: &Analysis, rules: Rules) -> Message {
    Message::new("info")
        .with("depth", analysis.depth)
        .with("score", score_text(analysis.score()))
        .with("nodes", analysis.nodes)
        .with("time", format!("{:.3}", analysis.elapsed.as_secs_f64()))
        .with("pv", best_line(analysis, rules).join(" "))
}

/// The answer of a search: its move and the reply that it expects, as far as it has them.
fn done(analysis: &Analysis, rules: Rules) -> Message {
    let mut message = Message::new("done");
    for (key, text) in ["move", "ponder"].into_iter().zip(best_line(analysis, rules)) {
        message = message.with(key, text);
    }
    message
}
