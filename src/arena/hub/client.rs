//! Another program's engine, run as a child process.

use super::{Message, lines, read_move, write_move, write_position};
use crate::arena::{Forfeit, StartError, Thinking};
use crate::rules::{Move, Position, Rules};
use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// An engine may be slow to start, or go this far past its time, before it counts as hung.
const GRACE: Duration = Duration::from_secs(5);
/// For a move that is limited by nodes or depth.
const UNTIMED: Duration = Duration::from_secs(60);

pub struct Client {
    child: Child,
    /// Through a thread, so that an engine that stops reading can't block us.
    input: Sender<Message>,
    output: Receiver<String>,
}

impl Client {
    pub fn start(command: &[String], rules: Rules) -> Result<Self, StartError> {
        let (program, arguments) = command.split_first().ok_or(StartError::Ended("hub"))?;
        let mut launch = Command::new(program);
        launch.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = launch.spawn().map_err(|error| StartError::Launch(error.to_string()))?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).ok_or(StartError::Ended("hub"))?;
        let ((input, to_send), (heard, output)) = (mpsc::channel::<Message>(), mpsc::sync_channel(64));
        std::thread::spawn(move || to_send.iter().try_for_each(|line| stdin.write_all(format!("{line}\n").as_bytes())));
        std::thread::spawn(move || lines(BufReader::new(stdout)).try_for_each(|line| heard.send(line)));
        let client = Self { child, input, output };
        client.greet("hub", "wait", GRACE)?;
        client.send(Message::new("set-param").with("name", "variant").with("value", rules));
        client.greet("init", "ready", UNTIMED)?;
        Ok(client)
    }

    fn greet(&self, command: &'static str, answer: &str, patience: Duration) -> Result<(), StartError> {
        self.send(Message::new(command));
        match self.wait_for(answer, patience) {
            Ok(_) => Ok(()),
            Err(Forfeit::Hung) => Err(StartError::Silent(command)),
            Err(_) => Err(StartError::Ended(command)),
        }
    }

    /// An engine that has gone is noticed when its answer does not come.
    fn send(&self, message: Message) {
        let _ = self.input.send(message);
    }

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
        // Not every engine knows `ping`.
        self.wait_for("pong", Duration::from_secs(1)).map(drop).or_else(|forfeit| match forfeit {
            Forfeit::Hung => Ok(()),
            other => Err(other),
        })
    }

    pub fn choose(
        &self,
        start: &Position,
        moves: &[Move],
        now: &Position,
        thinking: &Thinking,
    ) -> Result<Move, Forfeit> {
        let texts: Vec<_> = moves.iter().map(|mv| write_move(mv, start.rules())).collect();
        let position = Message::new("pos").with("pos", write_position(start));
        self.send(if texts.is_empty() { position } else { position.with("moves", texts.join(" ")) });
        let limits = [
            ("move-time", thinking.time.map(|time| time.as_secs_f64())),
            ("nodes", thinking.nodes.map(|nodes| nodes as f64)),
            ("depth", thinking.depth.map(f64::from)),
        ];
        let with = |level: Message, (key, value): (&str, Option<f64>)| {
            value.into_iter().fold(level, |it, value| it.with(key, value))
        };
        self.send(limits.into_iter().fold(Message::new("level"), with));
        self.send(Message::new("go").with("think", ""));
        let done = self.wait_for("done", thinking.time.map_or(UNTIMED, |time| time * 5 + GRACE))?;
        let text = done.get("move").unwrap_or("");
        read_move(text, now).ok_or_else(|| Forfeit::IllegalMove(format!("{text:.40}")))
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.send(Message::new("quit"));
        let _ = self.wait_for("the end of its output", Duration::from_millis(200));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
