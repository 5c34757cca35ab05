//! What tags mean, both ways. Ours begin with `Shashki`, and hold what the standard's can't.

use super::comment;
use super::syntax::Tag;
use crate::format::error::{Fault, bad_value};
use crate::format::letters::{excerpt, latin};
use crate::format::{Problem, write_fen};
use crate::game::{Clocks, Game, GameId, Notes, Outcome, Player, Reason, Tree};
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
/// Holds a `Result` that is no outcome of ours.
const RESULT_TEXT: &str = "ResultText";
/// Both sides lost, as when neither came.
const FORFEIT: &str = "0-0";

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

pub fn is_forfeit(text: &str) -> bool {
    text.starts_with('0') && read_result(text) == Some(None)
}

pub fn record_forfeit(game: &mut Game) {
    if !game.tags.iter().any(|(name, _)| name == RESULT_TEXT) {
        game.tags.push((RESULT_TEXT.to_owned(), FORFEIT.to_owned()));
    }
}

/// A game's tags, as they are given their meanings.
pub struct Header<'a> {
    unread: Vec<Tag<'a>>,
    pub rules: Rules,
    /// A tag says what kind of draughts it is.
    pub states_kind: bool,
}

impl<'a> Header<'a> {
    /// `fallback` is for a game that doesn't name its rules.
    pub fn read(tags: Vec<Tag<'a>>, fallback: Rules) -> Result<Self, Fault> {
        let mut header = Self { unread: tags, rules: fallback, states_kind: true };
        let game_type = header.take("GameType").filter(|(value, _)| value != "?");
        match (header.parse(RULES, Rules::from_name)?, game_type) {
            (Some(rules), _) => header.rules = rules,
            (None, Some((value, line))) => match value.split(',').next().unwrap_or("").trim() {
                RUSSIAN if fallback.game() == Rules::Russian => {}
                RUSSIAN => header.rules = Rules::Russian,
                other => return Err((line, Problem::OtherGame(excerpt(other)))),
            },
            (None, None) => header.states_kind = false,
        }
        Ok(header)
    }

    /// The value and line of a tag, unless it is missing or empty.
    fn take(&mut self, name: &str) -> Option<(String, usize)> {
        let Tag { value, line, .. } = self.unread.remove(self.unread.iter().position(|tag| tag.is(name))?);
        (!value.is_empty()).then_some((value, line))
    }

    fn text(&mut self, name: &str) -> String {
        self.take(name).unwrap_or_default().0
    }

    fn parse<T>(&mut self, name: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Fault> {
        self.take(name).map(|(value, line)| read(&value).ok_or_else(|| (line, bad_value(name, &value)))).transpose()
    }

    fn player(&mut self, name: &str, side: Side) -> Result<Player, Fault> {
        let level = self.parse(LEVELS[side.index()], |text| text.parse().ok())?;
        Ok(Player { name: self.text(name), level })
    }

    pub fn take_fen(&mut self) -> Option<(String, usize)> {
        self.take("SetUp");
        self.take("FEN")
    }

    pub fn names_players(&self) -> bool {
        self.unread.iter().any(|tag| (tag.is("White") || tag.is("Black")) && !tag.value.is_empty())
    }

    pub fn is_forfeit(&self) -> bool {
        self.unread.iter().any(|tag| tag.is("Result") && is_forfeit(&tag.value))
    }

    /// The game, which has no id yet, and the id that a tag states. `result` is the one after the moves.
    pub fn into_game(mut self, mut tree: Tree, result: Option<Outcome>) -> Result<(Game, Option<GameId>), Fault> {
        if self.take(TAKEN_BACK).is_some() {
            tree.set_tip(Tree::ROOT);
        }
        let white = self.player("White", Side::White)?;
        let black = self.player("Black", Side::Black)?;
        let [event, date, stated, reason] = ["Event", "Date", "Result", REASON].map(|name| self.text(name));
        let mut declared = read_result(&stated).flatten().or(result);
        if let Some(outcome) = &mut declared {
            outcome.reason = Reason::from_name(&reason).or(outcome.reason);
        }
        let clocks = self.parse(CLOCKS, |text| {
            let numbers: Vec<u32> = text.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
            Some(Clocks { milliseconds: numbers.try_into().ok()? })
        })?;
        let id = self.parse(ID, GameId::from_text)?;
        let mut tags: Vec<_> = self.unread.into_iter().map(|tag| (tag.name.to_owned(), tag.value)).collect();
        if read_result(&stated).is_none() && !matches!(stated.as_str(), "" | "?") {
            tags.push((RESULT_TEXT.to_owned(), stated));
        }
        let mut game = Game { id: GameId(0), tree, white, black, event, date, tags, declared: None, clocks };
        if reason != BY_THE_RULES || game.outcome() != declared {
            game.declared = declared;
        }
        Ok((game, id))
    }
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
    let is_forfeit_tag = |(name, value): &(String, String)| name == RESULT_TEXT && value == FORFEIT;
    let is_forfeit = outcome.is_none() && game.tags.last().is_some_and(is_forfeit_tag);
    // An id is made from what the first version would read, and that knew neither forfeits nor commands.
    let reads_otherwise = |notes: &Notes| {
        !notes.commands.is_empty() || !comment::is_held(&notes.intro) || !comment::is_held(&notes.comment)
    };
    let needs_id =
        game.id.0 != game.fingerprint() || is_forfeit || tree.walk().any(|node| reads_otherwise(tree.notes(node)));
    let standard = [
        ("Event", text(&game.event)),
        ("Date", text(&game.date)),
        ("White", text(&game.white.name)),
        ("Black", text(&game.black.name)),
        ("Result", text(if is_forfeit { FORFEIT } else { Outcome::text(outcome) })),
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
        (ID, needs_id.then(|| game.id.to_string())),
    ];
    let is_reserved = |name: &str| standard.iter().chain(&ours).any(|(known, _)| known.eq_ignore_ascii_case(name));
    let others = &game.tags[..game.tags.len() - usize::from(is_forfeit)];
    let others: Vec<_> = others.iter().map(|(name, value)| (legal_name(name, is_reserved), value.clone())).collect();
    let present = |(name, value): (&str, Option<String>)| Some((name.to_owned(), value?));
    standard.into_iter().filter_map(present).chain(others).chain(ours.into_iter().filter_map(present)).collect()
}

/// A name that reads back as a tag of no special meaning.
fn legal_name(name: &str, is_reserved: impl Fn(&str) -> bool) -> String {
    let name = name.replace(|c: char| !c.is_alphanumeric(), "_");
    if name.starts_with(char::is_alphabetic) && !is_reserved(&name) { name } else { format!("Other{name}") }
}
