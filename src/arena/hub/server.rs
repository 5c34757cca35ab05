//! Our engine behind the Hub protocol.

use super::{Message, lines, read_game, write_move};
use crate::engine::{Analysis, Engine, Level, Limits, Score, Stop};
use crate::rules::{History, Position, Rules};
use std::io::BufRead;
use std::ops::RangeInclusive;
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::Duration;

const HASH_MB: RangeInclusive<usize> = 1..=4096;
const THREADS: RangeInclusive<usize> = 1..=256;
/// 0 is full strength, with no budget of its own.
const LEVELS: RangeInclusive<usize> = 0..=10;
const DEFAULT_TIME: Duration = Duration::from_secs(1);

type Reply<'a> = &'a (dyn Fn(Message) + Sync);

/// Answers the commands on `input` through `reply`, until `quit` or the end of the input.
pub fn serve(engine: Engine, rules: Rules, input: impl BufRead, reply: Reply) {
    thread::scope(|scope| {
        let mut server = Server {
            scope,
            reply,
            engine: Some(engine),
            search: None,
            rules,
            history: Some(History::new(Position::start(rules))),
            limits: None,
            level: None,
            infinite: false,
        };
        for message in lines(input).map(|line| Message::parse(&line)) {
            if message.command == "quit" {
                server.finish_search(true);
                return;
            }
            if let Err(problem) = server.handle(&message) {
                reply(Message::new("error").with("message", problem));
            }
        }
        server.finish_search(false);
    });
}

struct Server<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    reply: Reply<'env>,
    /// Away while a search has it.
    engine: Option<Engine>,
    search: Option<Search<'scope>>,
    rules: Rules,
    /// `None` after a bad `pos`, so that no move is given for the wrong position.
    history: Option<History>,
    limits: Option<Limits>,
    level: Option<Level>,
    infinite: bool,
}

struct Search<'scope> {
    thread: ScopedJoinHandle<'scope, (Engine, Option<Message>)>,
    stop: Stop,
    /// It has no limit, and holds its answer back until it is told to stop.
    open_ended: bool,
}

impl Server<'_, '_> {
    fn handle(&mut self, message: &Message) -> Result<(), String> {
        match message.command.as_str() {
            "" => {}
            "hub" => self.introduce(),
            "init" => (self.reply)(Message::new("ready")),
            "ping" => (self.reply)(Message::new("pong")),
            "stop" => self.finish_search(true),
            "ponder-hit" => self.ponder_hit(),
            "new-game" => self.idle_engine().clear(),
            "set-param" => self.set_param(message)?,
            "level" => self.set_limits(message)?,
            "go" => self.go(self.infinite || message.get("ponder").or(message.get("analyze")).is_some())?,
            "pos" => {
                let game = read_game(message.get("pos"), message.get("moves").unwrap_or(""), self.rules);
                self.history = game.clone().ok();
                game.map_err(|text| format!("not a valid position or legal move: {text:.80}"))?;
            }
            other => return Err(format!("unknown command: {other:.80}")),
        }
        Ok(())
    }

    fn introduce(&self) {
        let param = |name| Message::new("param").with("name", name);
        let number = |name, value: usize, range: RangeInclusive<usize>| {
            param(name).with("value", value).with("type", "int").with("min", range.start()).with("max", range.end())
        };
        let variants: Vec<_> = Rules::ALL.iter().map(|rules| rules.name()).collect();
        [
            Message::new("id").with("name", "Shashki").with("version", env!("CARGO_PKG_VERSION")),
            param("variant").with("value", self.rules).with("type", "enum").with("values", variants.join(" ")),
            number("hash", Engine::DEFAULT_HASH_MB, HASH_MB),
            number("threads", 1, THREADS),
            number("level", 0, LEVELS),
            Message::new("wait"),
        ]
        .into_iter()
        .for_each(self.reply);
    }

    fn set_param(&mut self, message: &Message) -> Result<(), String> {
        let (name, value) = (message.get("name").unwrap_or(""), message.get("value").unwrap_or(""));
        let bad_value = || format!("bad value for {name}: {value:.80}");
        let number = |range: RangeInclusive<usize>| value.parse().ok().filter(|it| range.contains(it));
        match name {
            "variant" => {
                self.rules = Rules::from_name(value).ok_or_else(bad_value)?;
                self.history = Some(History::new(Position::start(self.rules)));
            }
            "hash" => self.idle_engine().set_hash(number(HASH_MB).ok_or_else(bad_value)?),
            "threads" => self.idle_engine().set_threads(number(THREADS).ok_or_else(bad_value)?),
            "level" => self.level = Level::new(number(LEVELS).ok_or_else(bad_value)? as u8),
            _ => return Err(format!("unknown parameter: {name:.80}")),
        }
        Ok(())
    }

    fn set_limits(&mut self, message: &Message) -> Result<(), String> {
        const LARGEST: f64 = 1e15;
        let number = |key| {
            let read = |text: &str| text.parse::<f64>().ok().filter(|number| number.abs() < LARGEST);
            message.get(key).map(|text| read(text).ok_or(format!("bad value for {key}: {text:.80}"))).transpose()
        };
        let seconds = |number: f64| Duration::from_secs_f64(number.max(0.0));
        let mut limits = None::<Limits>;
        if let Some(depth) = number("depth")? {
            limits = Some(limits.unwrap_or_default().depth(depth as u32));
        }
        if let Some(nodes) = number("nodes")? {
            limits = Some(limits.unwrap_or_default().nodes(nodes as u64));
        }
        if let Some(time) = number("move-time")? {
            limits = Some(limits.unwrap_or_default().time(seconds(time)));
        } else if let Some(left) = number("time")? {
            let moves = number("moves")?.map(|moves| moves as u32).filter(|&moves| moves > 0);
            // Hub adds the increment before the move, so `left` may even be negative.
            let increment = number("inc")?.unwrap_or(0.0);
            limits = Some(limits.unwrap_or_default().clock(seconds(left + increment), seconds(increment), moves));
        }
        (self.limits, self.infinite) = (limits, message.get("infinite").is_some());
        Ok(())
    }

    fn go(&mut self, open_ended: bool) -> Result<(), String> {
        self.finish_search(false);
        let Some(history) = self.history.clone() else {
            (self.reply)(Message::new("done"));
            return Err("the last position was not valid".to_owned());
        };
        let limits = match (self.limits.clone(), self.level) {
            _ if open_ended => Limits::default(),
            (limits, Some(level)) => limits.unwrap_or_default().level(level).seed(fastrand::u64(..)),
            (limits, None) => limits.unwrap_or_else(|| Limits::default().time(DEFAULT_TIME)),
        };
        let (mut engine, stop, reply) = (self.engine.take().unwrap_or_default(), Stop::default(), self.reply);
        let (rules, flag) = (history.position().rules(), stop.clone());
        let thread = self.scope.spawn(move || {
            let analysis = engine.analyse_with(&history, &limits, &flag, &mut |so_far| reply(info(so_far, rules)));
            let mut answer = Some(done(&analysis, rules));
            answer.take_if(|_| !open_ended).into_iter().for_each(reply);
            (engine, answer)
        });
        self.search = Some(Search { thread, stop, open_ended });
        Ok(())
    }

    /// Starts again with the real limits; the hash table keeps what pondering found.
    fn ponder_hit(&mut self) {
        if let Some(search) = self.search.take_if(|search| search.open_ended) {
            search.stop.raise();
            self.engine = search.thread.join().ok().map(|(engine, _)| engine);
            let _ = self.go(self.infinite);
        }
    }

    /// Waits for the search. One with a limit runs to it, unless `at_once`.
    fn finish_search(&mut self, at_once: bool) {
        let Some(search) = self.search.take() else { return };
        if at_once || search.open_ended {
            search.stop.raise();
        }
        if let Ok((engine, answer)) = search.thread.join() {
            self.engine = Some(engine);
            answer.into_iter().for_each(self.reply);
        }
    }

    fn idle_engine(&mut self) -> &mut Engine {
        self.finish_search(false);
        self.engine.get_or_insert_default()
    }
}

/// In men. Hub writes a win in `n` plies as 100 less `n` hundredths, and takes all beyond 90 for wins.
fn score_text(score: Score) -> String {
    let hundredths = score.hundredths();
    let written = score.win_in().map_or(hundredths.abs().min(9_000), |plies| 10_000 - plies.abs());
    format!("{:.2}", f64::from(hundredths.signum() * written) / 100.0)
}

fn info(analysis: &Analysis, rules: Rules) -> Message {
    let line = analysis.lines.iter().take(1).flat_map(|line| &line.moves).map(|mv| write_move(mv, rules));
    Message::new("info")
        .with("depth", analysis.depth)
        .with("score", score_text(analysis.score()))
        .with("nodes", analysis.nodes)
        .with("time", format!("{:.3}", analysis.elapsed.as_secs_f64()))
        .with("pv", line.collect::<Vec<_>>().join(" "))
}

fn done(analysis: &Analysis, rules: Rules) -> Message {
    let moves = analysis.lines.iter().take(1).flat_map(|line| &line.moves);
    moves.zip(["move", "ponder"]).fold(Message::new("done"), |done, (mv, key)| done.with(key, write_move(mv, rules)))
}
