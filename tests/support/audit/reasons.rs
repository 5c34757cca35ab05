//! Reads each reason's English sentences, and replays its line to see whether they are true.

use super::{Printed, PrintedMove, histories, move_named};
use shashki::engine::tables::{Tables, Value};
use shashki::engine::{Engine, Limits};
use shashki::game::Game;
use shashki::rules::{History, Kind, Move, Position, Rules, Side};

const NUMBERS: [&str; 7] = ["a", "one", "two", "three", "four", "five", "six"];
/// Every sentence must hold one of these, so that a new wording can't slip past the checks.
const KNOWN: &[&str] = &[
    "Petrov",
    "blocking",
    "This loses the game",
    "This turns a win",
    "This throws away",
    "This puts the win in doubt",
    "This still wins",
    "This hands the advantage",
    "This gives up",
    "This leaves",
    "The game stays level",
    "This makes a difficult",
    "a lost game worse",
    "the only move that",
    "sacrifice",
    "Instead, ",
    "Better was ",
    "The best defence was ",
    "meets the threat",
    "main road",
    "This is called",
    "That is a",
    "zugzwang",
    "every move loses",
    "opposition",
    "makes a sieve",
    "taken wherever",
    "On the way",
];
/// For each move of the line that a reason is compared with: at first, and if that play was too weak to differ.
const RIVAL_NODES: [u64; 2] = [20_000, 300_000];
const PROVING_NODES: u64 = 3_000_000;

#[derive(Default)]
pub struct Reasons {
    pub count: usize,
    pub blunders: usize,
    pub specific_blunders: usize,
    /// Those that their own line shows to be false.
    pub untrue: Vec<String>,
    /// Those whose gain comes just as much after the other move.
    pub unfair: Vec<String>,
    /// Those whose gain comes after the other move too, but a move later.
    pub only_sooner: usize,
}

impl Reasons {
    pub fn add(&mut self, tables: &Tables, game: &Game, printed: &Printed) {
        let mut engine = Engine::new(8);
        engine.set_tables(Some(tables.clone()));
        for (history, said) in histories(game).zip(&printed.moves) {
            let Some(text) = &said.reason else { continue };
            let position = history.position();
            let report =
                |fault| format!("{fault}: {} {} {said:?}", position.rules(), shashki::format::write_fen(position));
            let claim = Claim::read(text);
            self.count += 1;
            self.blunders += usize::from(said.verdict == "blunder");
            self.specific_blunders += usize::from(said.verdict == "blunder" && claim.is_specific(said));
            let checked = check_wording(said, text)
                .and_then(|()| check_line(position, said, &claim))
                .and_then(|()| check_opening(said, text));
            if let Err(fault) = checked.and_then(|()| check_proof(&mut engine, tables, &history, said, text)) {
                self.untrue.push(report(fault));
                continue;
            }
            let mut differs_after = |more_plies| {
                let rival = |nodes| Rival { nodes, plies: said.line.len() + more_plies };
                RIVAL_NODES.into_iter().any(|nodes| is_fair(&mut engine, rival(nodes), &history, said, &claim))
            };
            if !differs_after(0) {
                self.unfair.push(report("the other line shows the same"));
            } else if !differs_after(2) {
                self.only_sooner += 1;
            }
        }
    }
}

/// What the sentences say that the gaining side does.
#[derive(Default)]
struct Claim {
    gives: Option<i32>,
    takes: Option<i32>,
    net: Option<i32>,
    /// What the blamed move itself takes first.
    taken_first: Option<i32>,
    moves: Option<i32>,
    crowns: bool,
    catches: bool,
    wins: bool,
}

/// The number that follows `words`.
fn number_after(text: &str, words: &str) -> Option<i32> {
    text.match_indices(words).find_map(|(at, _)| {
        let word = text[at + words.len()..].split([' ', ',', '.']).next()?;
        let named = NUMBERS.iter().position(|known| *known == word).map(|index| index.max(1) as i32);
        named.or(word.parse().ok())
    })
}

impl Claim {
    fn read(text: &str) -> Self {
        let (first_part, text) = text.split_once(", but then ").unwrap_or(("", text));
        let says = |words: &str| text.contains(words);
        let is_gift = says("away for nothing");
        let given_up = number_after(text, "gives up ");
        Self {
            gives: if is_gift {
                Some(0)
            } else if says(" and takes ") {
                number_after(text, "gives ")
            } else {
                None
            },
            takes: if is_gift { number_after(text, "It gives ") } else { number_after(text, "takes ") },
            net: number_after(text, "wins ").or(given_up.map(|count| -count)),
            taken_first: number_after(first_part, "takes "),
            moves: number_after(text, "ithin "),
            crowns: says("gets a "),
            catches: ["catches a ", " among them", "a king away", "a queen away"].into_iter().any(says),
            wins: says("wins the game"),
        }
    }

    fn has_facts(&self) -> bool {
        self.takes.is_some() || self.net.is_some() || self.crowns || self.catches || self.wins
    }

    fn is_specific(&self, said: &PrintedMove) -> bool {
        self.has_facts() || !said.themes.is_empty()
    }
}

/// What a run of moves does for one side.
#[derive(Default)]
struct Replay {
    gives: i32,
    takes: i32,
    crowns: bool,
    catches: bool,
    wins: bool,
    is_quiet: bool,
}

fn replay(start: &Position, moves: &[Move], side: Side) -> Replay {
    let mut replay = Replay::default();
    let mut position = *start;
    for mv in moves {
        if position.turn() == side {
            replay.crowns |= mv.promotes();
            replay.catches |= mv.victims().any(|square| position.piece_at(square).unwrap().kind != Kind::Man);
        }
        position = position.play(mv).unwrap();
    }
    replay.gives = (start.count(side) - position.count(side)) as i32;
    replay.takes = (start.count(side.other()) - position.count(side.other())) as i32;
    let is_giveaway = position.rules() == Rules::Giveaway;
    replay.wins = !position.can_move() && (position.turn() == side) == is_giveaway;
    replay.is_quiet = !position.must_capture();
    replay
}

fn read_line(start: &Position, said: &PrintedMove) -> Option<Vec<Move>> {
    let mut position = *start;
    let mut moves = Vec::new();
    for text in &said.line {
        let mv = move_named(&position, text)?;
        position = position.play(&mv)?;
        moves.push(mv);
    }
    Some(moves)
}

fn ensure(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

/// Whether the line shows what the opponent does to the move.
fn is_refutation(said: &PrintedMove) -> bool {
    said.mark.is_none() && said.line[0] == said.played
}

fn is_move(word: &str) -> bool {
    word.contains(['-', ':', 'x']) && word.ends_with(|c: char| c.is_ascii_digit())
}

/// Each sentence is understood, and each move that it names is the one that it should be.
fn check_wording(said: &PrintedMove, text: &str) -> Result<(), &'static str> {
    for sentence in text.split(". ") {
        let has_facts = Claim::read(sentence).has_facts();
        ensure(has_facts || KNOWN.iter().any(|known| sentence.contains(known)), "an unknown sentence")?;
        let words = sentence.split(' ').map(|word| word.trim_end_matches([',', '.', ':']));
        for named in words.filter(|word| is_move(word)) {
            if ["Instead", "Better was", "The best defence"].iter().any(|start| sentence.starts_with(start)) {
                ensure(named == said.best, "the better move is misnamed")?;
            } else if !sentence.contains("meets the threat") {
                ensure(
                    said.line.get(usize::from(is_refutation(said))).is_some_and(|first| first == named),
                    "the line's first move is misnamed",
                )?;
            }
        }
    }
    Ok(())
}

fn check_line(start: &Position, said: &PrintedMove, claim: &Claim) -> Result<(), &'static str> {
    let line = read_line(start, said).ok_or("the line is not legal")?;
    ensure(said.line.first().is_some_and(|first| [&said.played, &said.best].contains(&first)), "a foreign line")?;
    ensure(said.mark.is_some() || said.best != said.played, "the slip is its own best move")?;
    let whole = replay(start, &line, start.turn());
    ensure((whole.gives, whole.takes) == (said.gives as i32, said.takes as i32), "`gives` or `takes` is wrong")?;
    ensure(whole.is_quiet, "the line stops in the middle of captures")?;
    let skipped = usize::from(is_refutation(said));
    let from = if skipped == 0 { *start } else { start.play(&line[0]).unwrap() };
    let shown = replay(&from, &line[skipped..], from.turn());
    let agrees = |claimed: Option<i32>, counted: i32| claimed.is_none_or(|claimed| claimed == counted);
    ensure(agrees(claim.gives, shown.gives) && agrees(claim.takes, shown.takes), "the pieces are miscounted")?;
    // A king that is said to be caught is not counted again among the pieces.
    let net = shown.takes - shown.gives - i32::from(claim.catches);
    ensure(agrees(claim.net, net), "the net gain is miscounted")?;
    ensure(agrees(claim.taken_first, line[0].victims().count() as i32), "the first capture is miscounted")?;
    ensure(agrees(claim.moves, (line.len() - skipped).div_ceil(2) as i32), "the moves are miscounted")?;
    // A sentence that gives no number of moves says that the named move, or its combination, does it all.
    let is_at_once = line.len() - skipped <= 2 || said.themes.iter().any(|theme| theme == "combination");
    ensure(claim.moves.is_some() || !claim.has_facts() || is_at_once, "one move is credited with a whole line")?;
    ensure(shown.crowns || !claim.crowns, "nothing is crowned")?;
    ensure(shown.catches || !claim.catches, "no king is caught")?;
    ensure(shown.wins || !claim.wins, "the game is not over")?;
    let has_theme = |name: &str| said.themes.iter().any(|theme| theme == name);
    ensure(shown.gives > 0 || !has_theme("combination"), "a combination that gives nothing")?;
    ensure((shown.crowns && shown.gives > 0) || !has_theme("breakthrough"), "no breakthrough")?;
    ensure(shown.wins || !has_theme("blocking"), "no one is blocked")
}

fn check_opening(said: &PrintedMove, text: &str) -> Result<(), &'static str> {
    let was = |standing: &str| said.before == standing;
    let is = |standing: &str| said.after == standing;
    let phrases = [
        ("loses the game", !was("lost") && is("lost")),
        ("throws away the win", was("won") && (is("level") || is("worse"))),
        ("turns a win into", was("won") && is("lost")),
        ("still wins", is("won")),
        ("a lost game worse", was("lost")),
        ("keeps the win", was("won")),
        ("holds the draw", was("level")),
        ("only move that wins", is("won")),
        ("sacrifice wins", is("won")),
        ("does not lose", !is("lost")),
    ];
    ensure(phrases.iter().all(|(phrase, holds)| *holds || !text.contains(phrase)), "the change is misnamed")
}

fn check_proof(
    engine: &mut Engine,
    tables: &Tables,
    before: &History,
    said: &PrintedMove,
    text: &str,
) -> Result<(), &'static str> {
    if !text.contains("proved") {
        return Ok(());
    }
    let mut after = before.clone();
    assert!(after.play(&move_named(before.position(), &said.played).unwrap()));
    if text.contains("proved draw") {
        let is_drawn = after.end().is_some() || tables.probe(after.position()) == Some(Value::Draw);
        return ensure(is_drawn && after.position().can_move(), "the draw is not proved");
    }
    // A review proves a long win along the game's own moves, which one search may need much longer to find.
    let proves = |times: u64| {
        let score = engine.analyse(&after, &Limits::default().nodes(times * PROVING_NODES)).score();
        score.win_in().is_some_and(|plies| plies > 0)
    };
    ensure([1, 8].into_iter().any(proves), "a search of its own does not prove the loss")
}

/// How the other move is played out.
struct Rival {
    nodes: u64,
    /// It goes on from there to the end of any captures.
    plies: usize,
}

/// Plays the other move out, and sees whether something else happens.
fn is_fair(engine: &mut Engine, rival: Rival, before: &History, said: &PrintedMove, claim: &Claim) -> bool {
    let start = before.position();
    if said.mark.is_some() || !claim.is_specific(said) || said.themes == ["main-road"] {
        return true;
    }
    let (other, gainer) =
        if is_refutation(said) { (&said.best, start.turn().other()) } else { (&said.played, start.turn()) };
    let mut history = before.clone();
    let mut rival_line = vec![move_named(start, other).unwrap()];
    assert!(history.play(&rival_line[0]));
    while history.end().is_none() {
        let mv = engine.analyse(&history, &Limits::default().nodes(rival.nodes)).best_move().unwrap();
        if rival_line.len() >= rival.plies && !mv.is_capture() {
            break;
        }
        assert!(history.play(&mv));
        rival_line.push(mv);
    }
    let shown = replay(start, &read_line(start, said).unwrap(), gainer);
    let rival = replay(start, &rival_line, gainer);
    let wins_more = shown.takes - shown.gives > rival.takes - rival.gives;
    let differs = (claim.crowns && !rival.crowns) || (claim.catches && !rival.catches) || (claim.wins && !rival.wins);
    wins_more || differs
}
