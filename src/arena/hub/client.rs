//! Another program's engine, run as a child process.

use super::notation::variant_name;
use super::{Message, lines, read_move, write_move, write_position};
use crate::arena::{Forfeit, StartError, Thinking};
use crate::rules::{Move, Position, Rules};
use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// An engine may be slow to start, or go this far past its time, before it counts as hung.
const GRACE: Duration = Duration::from_secs(5);
/// How long an engine may take to load, or over a move that is limited only by nodes or depth.
const UNTIMED: Duration = Duration::from_secs(60);
/// An engine may take this many times its time for a move, and then the [`GRACE`], before it counts as hung.
const OVERRUN: u32 = 5;
/// Not every engine knows `ping`, so its answer is awaited only this long.
const PONG_WAIT: Duration = Duration::from_secs(1);
/// An engine that has not ended this long after `quit` is killed.
const QUIT_WAIT: Duration = Duration::from_millis(200);
/// The most lines of an engine's output that are kept unread, so that one that floods us takes no more memory.
const UNREAD_LINES: usize = 64;

/// A running engine that speaks Hub. Dropping this ends its process.
pub struct Client {
    child: Child,
    /// Goes through a thread, so that an engine that stops reading can't block us.
    input: Sender<Message>,
    output: Receiver<String>,
}

impl Client {
    /// Runs `command`, which is a program and its arguments, and waits until it is ready to play by `rules`.
    pub fn start(command: &[String], rules: Rules) -> Result<Self, StartError> {
        let (program, arguments) = command.split_first().ok_or(StartError::Ended("hub"))?;
        let mut launch = Command::new(program);
        launch.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = launch.spawn().map_err(|error| StartError::Launch(error.to_string()))?;
        let stdin = child.stdin.take().ok_or(StartError::Ended("hub"))?;
        let stdout = child.stdout.take().ok_or(StartError::Ended("hub"))?;
        let client = Self { child, input: spawn_writer(stdin), output: spawn_reader(stdout) };
        client.greet("hub", "wait", GRACE)?;
        client.send(Message::new("set-param").with("name", "variant").with("value", variant_name(rules)));
        client.greet("init", "ready", UNTIMED)?;
        Ok(client)
    }

    /// Sends one command of the opening handshake, and waits for its answer.
    fn greet(&self, command: &'static str, answer: &str, patience: Duration) -> Result<(), StartError> {
        self.send(Message::new(command));
        match self.wait_for(answer, patience) {
            Ok(_) => Ok(()),
            Err(Forfeit::Hung) => Err(StartError::Silent(command)),
            Err(_) => Err(StartError::Ended(command)),
        }
    }

    /// Sending never fails: an engine that has gone is noticed when its answer does not come.
    fn send(&self, message: Message) {
        let _ = self.input.send(message);
    }

    /// The next message with that command. Any others before it are skipped.
    fn wait_for(&self, command: &str, patience: Duration) -> Result<Message, Forfeit> {
        let started = Instant::now();
        loop {
            let left = patience.checked_sub(started.elapsed()).ok_or(Forfeit::Hung)?;
            match self.output.recv_timeout(left).map(|line| Message::parse(&line)) {
                Ok(message) if message.command == command => return Ok(message),
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return Err(Forfeit::Hung),
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Crashed),
            }
        }
    }

    /// Returns once the engine is ready, so that clearing its tables is not counted as thinking.
    pub fn new_game(&self) -> Result<(), Forfeit> {
        self.send(Message::new("new-game"));
        self.send(Message::new("ping"));
        match self.wait_for("pong", PONG_WAIT) {
            Ok(_) | Err(Forfeit::Hung) => Ok(()),
            Err(forfeit) => Err(forfeit),
        }
    }

    /// Asks for a move in the position `now`, which `moves` lead to from `start`.
    pub fn choose(
        &self,
        start: &Position,
        moves: &[Move],
        now: &Position,
        thinking: &Thinking,
    ) -> Result<Move, Forfeit> {
        self.send(position_message(start, moves));
        self.send(level_message(thinking));
        self.send(Message::new("go").with("think", ""));
        let patience = thinking.time.map_or(UNTIMED, |time| time * OVERRUN + GRACE);
        let done = self.wait_for("done", patience)?;
        let text = done.get("move").unwrap_or("");
        read_move(text, now).ok_or_else(|| Forfeit::IllegalMove(format!("{text:.40}")))
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.send(Message::new("quit"));
        let _ = self.wait_for("the end of its output", QUIT_WAIT);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Starts a thread that writes each message to the engine, until either end is closed.
fn spawn_writer(mut stdin: ChildStdin) -> Sender<Message> {
    let (sender, messages) = mpsc::channel::<Message>();
    std::thread::spawn(move || {
        for message in messages {
            if stdin.write_all(format!("{message}\n").as_bytes()).is_err() {
                break;
            }
        }
    });
    sender
}

/// Starts a thread that passes on each line from the engine, until either end is closed.
fn spawn_reader(stdout: ChildStdout) -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(UNREAD_LINES);
    std::thread::spawn(move || {
        for line in lines(BufReader::new(stdout)) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}

fn position_message(start: &Position, moves: &[Move]) -> Message {
    let message = Message::new("pos").with("pos", write_position(start));
    if moves.is_empty() {
        return message;
    }
    let texts: Vec<_> = moves.iter().map(|mv| write_move(mv, start.rules())).collect();
    message.with("moves", texts.join(" "))
}

fn level_message(thinking: &Thinking) -> Message {
    let mut message = Message::new("level");
    if let Some(time) = thinking.time {
        message = message.with("move-time", time.as_secs_f64());
    }
    if let Some(nodes) = thinking.nodes {
        message = message.with("nodes", nodes as f64);
    }
    if let Some(depth) = thinking.depth {
        message = message.with("depth", depth);
    }
    message
}
