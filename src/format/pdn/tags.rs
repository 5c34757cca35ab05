//! What tags mean, both ways. Ours begin with `Shashki`, and hold what the standard's can't.

use super::parser::Record;
use crate::format::error::{Fault, bad_value};
use crate::format::letters::{excerpt, latin};
use crate::format::{Problem, lines, read_fen, write_fen};
use crate::game::{Clocks, Game, GameId, Outcome, Player, Reason, Tree};
use crate::rules::{Position, Rules, Side};

const RUSSIAN: &str = "25";
const RULES: &str = "ShashkiRules";
const ID: &str = "ShashkiId";
const LEVELS: [&str; 2] = ["ShashkiWhiteLevel", "ShashkiBlackLevel"];
const REASON: &str = "ShashkiReason";
const CLOCKS: &str = "ShashkiClocks";
/// Every move was taken back. PDN has no variation without a main line, so they are written as one.
const TAKEN_BACK: &str = "ShashkiTakenBack";
/// The `Result` only repeats what the rules say of the last position.
const BY_THE_RULES: &str = "rules";

pub fn is_usual_tag(name: &str) -> bool {
    let usual = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "GameType", "FEN", "SetUp"];
    usual.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// `None` if it is no result at all; `Some(None)` if it says that there is none.
pub fn read_result(text: &str) -> Option<Option<Outcome>> {
    if !text.starts_with(['0', '1', '2', '½', '*']) || text.len() > 16 {
        return None;
    }
    let plain: String = text.chars().filter(|c| !c.is_whitespace()).map(latin).collect();
    let winner = match plain.split_once(['-', ':']).unwrap_or((&plain, "")) {
        ("1" | "2", "0") => Some(Side::White),
        ("0", "1" | "2") => Some(Side::Black),
        ("1", "1") | ("1/2", "1/2" | "") | ("½", "½" | "") | ("0.5", "0.5") | ("0,5", "0,5") => None,
        ("*", "") | ("0", "0") => return Some(None),
        _ => return None,
    };
    Some(Some(Outcome::new(winner, None)))
}

/// The tags that have not been given a meaning yet.
struct Unread<'a>(Vec<(&'a str, String, usize)>);

impl Unread<'_> {
    /// The value and line of a tag, unless it is missing or empty.
    fn take(&mut self, name: &str) -> Option<(String, usize)> {
        let (_, value, line) = self.0.remove(self.0.iter().position(|(found, ..)| found.eq_ignore_ascii_case(name))?);
        (!value.is_empty()).then_some((value, line))
    }

    fn text(&mut self, name: &str) -> String {
        self.take(name).unwrap_or_default().0
    }

    fn read<T>(&mut self, name: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Fault> {
        self.take(name).map(|(value, line)| read(&value).ok_or_else(|| (line, bad_value(name, &value)))).transpose()
    }
}

pub fn interpret(record: Record, fallback: Rules) -> Result<Game, Fault> {
    let mut tags = Unread(record.tags);
    let (game_type, named) = (tags.take("GameType"), tags.read(RULES, Rules::from_name)?);
    let rules = match (&game_type, named) {
        (_, Some(rules)) => rules,
        (Some((value, line)), None) => match value.split(',').next().unwrap_or("").trim() {
            RUSSIAN if fallback.game() == Rules::Russian => fallback,
            RUSSIAN => Rules::Russian,
            other => return Err((*line, Problem::OtherGame(excerpt(other)))),
        },
        (None, None) => fallback,
    };
    record.fault.map_or(Ok(()), Err)?;
    tags.take("SetUp");
    let start = match tags.take("FEN") {
        Some((fen, line)) => read_fen(&fen, rules).map_err(|error| (line, Problem::Fen(error)))?,
        None => Position::start(rules),
    };
    let mut tree = lines::replay(start, record.lines, game_type.is_none() && named.is_none())?;
    *tree.notes_mut(Tree::ROOT) = record.opening_notes;
    if tags.take(TAKEN_BACK).is_some() {
        tree.set_tip(Tree::ROOT);
    }
    let mut player = |name: &str, side: Side| {
        let level = tags.read(LEVELS[side.index()], |text| text.parse().ok())?;
        Ok(Player { name: tags.text(name), level })
    };
    let (white, black) = (player("White", Side::White)?, player("Black", Side::Black)?);
    let (event, date, result, reason) = (tags.text("Event"), tags.text("Date"), tags.text("Result"), tags.text(REASON));
    let declared = read_result(&result).flatten().or(record.result);
    let declared = declared.map(|outcome| Outcome::new(outcome.winner, Reason::from_name(&reason)));
    let clocks = tags.read(CLOCKS, |text| {
        let numbers: Vec<u32> = text.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        Some(Clocks { milliseconds: numbers.try_into().ok()? })
    })?;
    let id = tags.read(ID, GameId::from_text)?;
    let mut tags: Vec<_> = tags.0.into_iter().map(|(name, value, _)| (name.to_owned(), value)).collect();
    if read_result(&result).is_none() && !matches!(result.as_str(), "" | "?") {
        tags.push(("ResultText".to_owned(), result));
    }
    let mut game = Game { id: GameId(0), tree, white, black, event, date, tags, declared: None, clocks };
    game.declared = declared.filter(|_| reason != BY_THE_RULES || game.outcome() != declared);
    game.id = id.unwrap_or_else(|| GameId(game.fingerprint()));
    Ok(game)
}

/// No fewer than [`of_game`] gives, without the cost of making them.
pub fn count_tags(game: &Game) -> usize {
    const OUR_OWN: usize = 14;
    game.tags.len() + OUR_OWN
}

/// The tags to write, as names and values.
pub fn of_game(game: &Game) -> Vec<(String, String)> {
    let (rules, outcome, tree) = (game.rules(), game.outcome(), &game.tree);
    let text = |value: &str| Some(value.trim().to_owned()).filter(|value| !value.is_empty());
    let reason = match game.declared {
        Some(declared) => declared.reason.map(Reason::name),
        None => outcome.map(|_| BY_THE_RULES),
    };
    let standard = [
        ("Event", text(&game.event)),
        ("Date", text(&game.date)),
        ("White", text(&game.white.name)),
        ("Black", text(&game.black.name)),
        ("Result", text(Outcome::text(outcome))),
        ("GameType", text(RUSSIAN).filter(|_| rules.game() == Rules::Russian)),
        ("FEN", (*tree.start() != Position::start(rules)).then(|| write_fen(tree.start()))),
    ];
    let ours = [
        (RULES, text(rules.name()).filter(|_| rules != Rules::Russian)),
        (LEVELS[0], game.white.level.map(|level| level.to_string())),
        (LEVELS[1], game.black.level.map(|level| level.to_string())),
        (REASON, reason.and_then(text)),
        (CLOCKS, game.clocks.map(|clocks| clocks.milliseconds.map(|number| number.to_string()).join(" "))),
        (TAKEN_BACK, text("all").filter(|_| tree.tip() == Tree::ROOT && tree.children(Tree::ROOT).next().is_some())),
        (ID, (game.id.0 != game.fingerprint()).then(|| game.id.to_string())),
    ];
    let is_reserved = |name: &str| standard.iter().chain(&ours).any(|(known, _)| known.eq_ignore_ascii_case(name));
    let others: Vec<_> = game.tags.iter().map(|(name, value)| (legal_name(name, is_reserved), value.clone())).collect();
    let present = |(name, value): (&str, Option<String>)| Some((name.to_owned(), value?));
    standard.into_iter().filter_map(present).chain(others).chain(ours.into_iter().filter_map(present)).collect()
}

/// A name that reads back as a tag of no special meaning.
fn legal_name(name: &str, is_reserved: impl Fn(&str) -> bool) -> String {
    let name = name.replace(|c: char| !c.is_alphanumeric(), "_");
    if name.starts_with(char::is_alphabetic) && !is_reserved(&name) { name } else { format!("Other{name}") }
}
