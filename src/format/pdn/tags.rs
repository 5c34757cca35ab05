//! What tags mean, both ways. Ours begin with `Shashki`, and hold what the standard's can't.

use super::comment;
use super::markup::Tag;
use crate::format::error::{Fault, bad_value};
use crate::format::letters::{excerpt, latin, side_name};
use crate::format::{Problem, write_fen};
use crate::game::{Clocks, Game, GameId, Notes, Outcome, Player, Reason, Tree};
use crate::rules::{Position, Rules, Side};

const GAME_TYPE: &str = "GameType";
/// Each game's number there. Give-away has none of its own, and so needs the tag [`VARIANT`] as well.
const GAME_TYPES: [(Rules, &str); 5] = [
    (Rules::Russian, "25"),
    (Rules::Giveaway, "25"),
    (Rules::Brazilian, "26"),
    (Rules::English, "21"),
    (Rules::International, "20"),
];
const VARIANT: &str = "Variant";
const GIVEAWAY: &str = "Giveaway";
const RULES: &str = "ShashkiRules";
const ID: &str = "ShashkiId";
const WHITE_LEVEL: &str = "ShashkiWhiteLevel";
const BLACK_LEVEL: &str = "ShashkiBlackLevel";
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

/// Reads a result in any usual spelling. It is `None` if the text is no result at all, and `Some(None)` if it says that
/// the game has none.
pub fn read_result(text: &str) -> Option<Option<Outcome>> {
    /// In bytes. No spelling of a result is longer, even with spaces in it.
    const LONGEST: usize = 16;
    if !text.starts_with(['0', '1', '2', '½', '*']) || text.len() > LONGEST {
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

/// The outcome that `text` states, as the players of `rules` mean it.
pub fn read_outcome(text: &str, rules: Rules) -> Option<Outcome> {
    Some(read_result(text)??.as_scored_in(rules))
}

/// Whether `text` is the result by which both sides lose.
pub fn is_forfeit(text: &str) -> bool {
    text.starts_with('0') && read_result(text) == Some(None)
}

/// Keeps a double forfeit among the game's tags, since it is no outcome of ours.
pub fn record_forfeit(game: &mut Game) {
    if !game.tags.iter().any(|(name, _)| name == RESULT_TEXT) {
        game.tags.push((RESULT_TEXT.to_owned(), FORFEIT.to_owned()));
    }
}

/// Whether a tag of this name and value says that the game is give-away.
fn names_giveaway(name: &str, value: &str) -> bool {
    name.eq_ignore_ascii_case(VARIANT) && value.replace('-', "").eq_ignore_ascii_case(GIVEAWAY)
}

/// Whether some tag says what kind of draughts the game is.
pub fn states_kind(tags: &[Tag]) -> bool {
    let names_it = |tag: &Tag| (tag.is(GAME_TYPE) || tag.is(RULES)) && !matches!(tag.value.as_str(), "" | "?");
    tags.iter().any(|tag| names_it(tag) || names_giveaway(tag.name, &tag.value))
}

/// The game that a `GameType` names. Only its first number counts, since real files get the others wrong.
fn game_of_type(value: &str) -> Result<Rules, Problem> {
    let number = value.split(',').next().unwrap_or("").trim();
    let found = GAME_TYPES.into_iter().find(|&(_, known)| known == number);
    found.map(|(rules, _)| rules).ok_or_else(|| Problem::OtherGame(excerpt(number)))
}

/// A game's tags, as they are given their meanings.
pub struct Header<'a> {
    unread: Vec<Tag<'a>>,
    pub rules: Rules,
    /// A tag says what kind of draughts it is.
    pub states_kind: bool,
}

impl<'a> Header<'a> {
    /// Finds the game's rules from its tags. `fallback` is for a game that doesn't name them.
    pub fn read(tags: Vec<Tag<'a>>, fallback: Rules) -> Result<Self, Fault> {
        let mut header = Self { states_kind: states_kind(&tags), unread: tags, rules: fallback };
        let game_type = header.take(GAME_TYPE).filter(|(value, _)| value != "?");
        let is_giveaway = header.unread.iter().any(|tag| names_giveaway(tag.name, &tag.value));
        header.rules = match (header.parse(RULES, Rules::from_name)?, game_type) {
            (Some(rules), _) => rules,
            (None, Some((value, line))) => match game_of_type(&value).map_err(|problem| (line, problem))? {
                Rules::Russian if is_giveaway => Rules::Giveaway,
                game if game == fallback.game() => fallback,
                game => game,
            },
            (None, None) if is_giveaway => Rules::Giveaway,
            (None, None) => fallback,
        };
        if header.rules == Rules::Giveaway && is_giveaway {
            header.take(VARIANT);
        }
        Ok(header)
    }

    /// The value and line of a tag, unless it is missing or empty.
    fn take(&mut self, name: &str) -> Option<(String, usize)> {
        let place = self.unread.iter().position(|tag| tag.is(name))?;
        let Tag { value, line, .. } = self.unread.remove(place);
        (!value.is_empty()).then_some((value, line))
    }

    /// The value of a tag, which is empty if it is missing.
    fn text(&mut self, name: &str) -> String {
        self.take(name).map(|(value, _)| value).unwrap_or_default()
    }

    /// What `read` makes of a tag's value, if there is one. It is a fault if `read` makes nothing of it.
    fn parse<T>(&mut self, name: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Fault> {
        let Some((value, line)) = self.take(name) else { return Ok(None) };
        match read(&value) {
            Some(parsed) => Ok(Some(parsed)),
            None => Err((line, bad_value(name, &value))),
        }
    }

    fn player(&mut self, name_tag: &str, level_tag: &str) -> Result<Player, Fault> {
        let level = self.parse(level_tag, |text| text.parse().ok())?;
        Ok(Player { name: self.text(name_tag), level })
    }

    /// The start position's FEN and its line, if the tags give one.
    pub fn take_fen(&mut self) -> Option<(String, usize)> {
        self.take("SetUp");
        self.take("FEN")
    }

    pub fn names_players(&self) -> bool {
        self.unread.iter().any(|tag| (tag.is("White") || tag.is("Black")) && !tag.value.is_empty())
    }

    /// Whether the `Result` tag says that both sides lost.
    pub fn is_forfeit(&self) -> bool {
        self.unread.iter().any(|tag| tag.is("Result") && is_forfeit(&tag.value))
    }

    /// The game, which has no id yet, and the id that a tag states. `result` is the one after the moves.
    pub fn into_game(mut self, mut tree: Tree, result: Option<Outcome>) -> Result<(Game, Option<GameId>), Fault> {
        if self.take(TAKEN_BACK).is_some() {
            tree.set_tip(Tree::ROOT);
        }
        let white = self.player("White", WHITE_LEVEL)?;
        let black = self.player("Black", BLACK_LEVEL)?;
        let event = self.text("Event");
        let date = self.text("Date");
        let stated = self.text("Result");
        let reason = self.text(REASON);
        let mut declared = read_outcome(&stated, self.rules).or(result);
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
    /// The most tags that are written from a game's other fields.
    const OUR_OWN: usize = 14;
    game.tags.len() + OUR_OWN
}

/// The tags to write, as names and values.
pub fn of_game(game: &Game) -> Vec<(String, String)> {
    let is_forfeit_tag = |(name, value): &(String, String)| name == RESULT_TEXT && value == FORFEIT;
    let outcome = game.outcome();
    let is_forfeit = outcome.is_none() && game.tags.last().is_some_and(is_forfeit_tag);
    let result = if is_forfeit { FORFEIT } else { Outcome::written(outcome, game.rules()) };
    let standard = standard_tags(game, result);
    // Version 0.1, by whose reading ids are made, knew no forfeits.
    let ours = our_tags(game, outcome, is_forfeit || needs_id(game));
    let is_reserved = |name: &str| standard.iter().chain(&ours).any(|known| known.name.eq_ignore_ascii_case(name));
    // A forfeit is written as the result, and not again as a tag of its own.
    let others = if is_forfeit { &game.tags[..game.tags.len() - 1] } else { &game.tags[..] };
    let others: Vec<_> = others.iter().map(|(name, value)| (legal_name(name, is_reserved), value.clone())).collect();

    let mut tags: Vec<_> = standard.into_iter().filter_map(KnownTag::written).collect();
    tags.extend(others);
    tags.extend(ours.into_iter().filter_map(KnownTag::written));
    tags
}

/// A tag whose name has a meaning for us. The name is reserved even in a game that has no value for it.
struct KnownTag {
    name: &'static str,
    value: Option<String>,
}

impl KnownTag {
    /// A tag that has no value if `text` is blank.
    fn of_text(name: &'static str, text: &str) -> Self {
        let text = text.trim();
        Self { name, value: (!text.is_empty()).then(|| text.to_owned()) }
    }

    /// Its name and value, if it is to be written.
    fn written(self) -> Option<(String, String)> {
        let value = self.value?;
        Some((self.name.to_owned(), value))
    }
}

fn standard_tags(game: &Game, result: &str) -> Vec<KnownTag> {
    let rules = game.rules();
    let start = game.tree.start();
    let game_type = GAME_TYPES.into_iter().find(|&(known, _)| known == rules.game());
    let [first, second] = rules.sides().map(|side| KnownTag::of_text(side_name(side), &game.player(side).name));
    let mut tags = vec![
        KnownTag::of_text("Event", &game.event),
        KnownTag::of_text("Date", &game.date),
        first,
        second,
        KnownTag::of_text("Result", result),
        KnownTag::of_text(GAME_TYPE, game_type.map_or("", |(_, number)| number)),
    ];
    // In any other game that name is free for a tag of the user's own.
    if rules == Rules::Giveaway {
        tags.push(KnownTag::of_text(VARIANT, GIVEAWAY));
    }
    tags.push(KnownTag { name: "FEN", value: (*start != Position::start(rules)).then(|| write_fen(start)) });
    tags
}

/// Whether the standard tags would give the game other rules, or none.
fn needs_rules(game: &Game) -> bool {
    let has_type = GAME_TYPES.iter().any(|&(rules, _)| rules == game.rules());
    !has_type || game.tags.iter().any(|(name, value)| names_giveaway(name, value))
}

fn our_tags(game: &Game, outcome: Option<Outcome>, with_id: bool) -> [KnownTag; 7] {
    let tree = &game.tree;
    let rules = if needs_rules(game) { game.rules().name() } else { "" };
    let reason = match game.declared {
        Some(declared) => declared.reason.map_or("", Reason::name),
        None if outcome.is_some() => BY_THE_RULES,
        None => "",
    };
    let clocks = game.clocks.map(|clocks| clocks.milliseconds.map(|number| number.to_string()).join(" "));
    let is_all_taken_back = tree.tip() == Tree::ROOT && tree.children(Tree::ROOT).next().is_some();
    [
        KnownTag::of_text(RULES, rules),
        KnownTag { name: WHITE_LEVEL, value: game.white.level.map(|level| level.to_string()) },
        KnownTag { name: BLACK_LEVEL, value: game.black.level.map(|level| level.to_string()) },
        KnownTag::of_text(REASON, reason),
        KnownTag { name: CLOCKS, value: clocks },
        KnownTag::of_text(TAKEN_BACK, if is_all_taken_back { "all" } else { "" }),
        KnownTag { name: ID, value: with_id.then(|| game.id.to_string()) },
    ]
}

/// Whether the game's id could not be found again from its moves and notes. With no tag for it, the id is made from
/// what version 0.1 would read, and that version knew no commands.
fn needs_id(game: &Game) -> bool {
    let reads_otherwise = |notes: &Notes| {
        !notes.commands.is_empty() || !comment::is_held(&notes.intro) || !comment::is_held(&notes.comment)
    };
    game.id.0 != game.fingerprint() || game.tree.walk().any(|node| reads_otherwise(game.tree.notes(node)))
}

/// A name that reads back as a tag of no special meaning.
fn legal_name(name: &str, is_reserved: impl Fn(&str) -> bool) -> String {
    let name = name.replace(|c: char| !c.is_alphanumeric(), "_");
    if name.starts_with(char::is_alphabetic) && !is_reserved(&name) { name } else { format!("Other{name}") }
}
