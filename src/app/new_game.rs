//! Makes the games that the user starts.

use super::action::Start;
use crate::club::ballots::Ballot;
use crate::club::openings::Opening;
use crate::club::terms::{Given, Leg, Odds, Terms};
use crate::engine::Level;
use crate::engine::book::Book;
use crate::game::{Clocks, Game, NodeId, Player};
use crate::rules::{Position, Rules, Side};
use crate::store::settings::{Experience, Opponents, Settings, SideChoice};
use std::time::Duration;

/// Enough for games to differ, and too few to decide one.
const RANDOM_OPENING_PLIES: usize = 4;
const COMPUTER_NAME: &str = "Shashki";

/// A game of nobody's, from that position.
pub fn study(start: Position) -> Game {
    let mut game = Game::new(start);
    game.date = jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
    game
}

/// A game from the usual start, as `settings` ask for it.
pub fn usual(settings: &Settings, rng: &mut fastrand::Rng) -> Game {
    let rules = Rules::from_name(&settings.new_rules).unwrap_or_default();
    seated(Position::start(rules), settings, rng)
}

/// `cursor` is the move on show in `on_board`.
pub fn from(start: Start, on_board: &Game, cursor: NodeId, settings: &Settings, rng: &mut fastrand::Rng) -> Game {
    let tree = &on_board.tree;
    let mut game = match start {
        Start::Usual => usual(settings, rng),
        Start::Here => seated(*tree.start(), settings, rng),
        Start::From(position) => seated(position, settings, rng),
    };
    let mut opening = Vec::new();
    if start == Start::Here {
        opening = tree.moves_to(cursor);
    } else if start == Start::Usual && settings.new_random_opening {
        opening.extend(Book::embedded(game.rules()).random_opening(RANDOM_OPENING_PLIES, rng.u64(..)));
    }
    for mv in opening {
        game.tree.push(&mv);
    }
    if start == Start::Usual && settings.new_has_terms {
        terms_for(&game, settings, rng).impose_on(&mut game);
    }
    game
}

/// The terms that `settings` ask for, as far as they suit the game.
fn terms_for(game: &Game, settings: &Settings, rng: &mut fastrand::Rng) -> Terms {
    let table = &settings.new_ballot_table;
    let mut given = None;
    if game.rules().game() == Rules::Russian {
        let ballot = Ballot::find(table, &settings.new_ballot_number).or_else(|| Ballot::draw(table, rng));
        given = ballot.map(Given::Ballot).or(Opening::from_id(&settings.new_opening).map(Given::Opening));
    }
    let is_black_first = game.black.level.is_some() && game.white.level.is_none();
    let odds = Odds {
        giver: if is_black_first == settings.new_second_gives_odds { Side::White } else { Side::Black },
        men: if given.is_some() || game.rules().no_move_wins() { 0 } else { settings.new_odds_men },
        time_parts: if game.clocks.is_some() { settings.new_odds_time_parts } else { 1 },
    };
    Terms {
        given,
        odds: (odds.men > 0 || odds.time_parts > 1).then_some(odds),
        is_serious: settings.new_serious,
        micro_match: settings.new_micro_match.then_some(Leg::First),
    }
}

/// An empty scoresheet for another game of the same event.
pub fn next_of_event(old: &Game) -> Game {
    let mut game = Game::new(Position::start(old.rules()));
    game.event = old.event.clone();
    game.date = old.date.clone();
    for name in ["Site", "Round"] {
        game.set_tag(name, old.tag(name).map(str::to_owned));
    }
    game
}

/// The same start, players, clocks and terms, with colours changed. The first `given_plies` are played again.
pub fn rematch(old: &Game, given_plies: usize, rng: &mut fastrand::Rng) -> Game {
    let mut game = like(old, *old.tree.start());
    std::mem::swap(&mut game.white, &mut game.black);
    for mv in old.tree.main_line().take(given_plies).filter_map(|node| old.tree.last_move(node)) {
        game.tree.push(&mv);
    }
    Terms::of(old).for_rematch(old.outcome(), rng).impose_on(&mut game);
    game
}

/// The same rules, colours and clocks, with the computer at another level.
pub fn at_level(old: &Game, level: Level) -> Game {
    let mut game = like(old, Position::start(old.rules()));
    for player in [&mut game.white, &mut game.black] {
        player.level = player.level.and(Some(level.number()));
    }
    game
}

fn like(old: &Game, start: Position) -> Game {
    let mut game = study(start);
    game.white = old.white.clone();
    game.black = old.black.clone();
    game.clocks = old.clocks.map(|clocks| Clocks::new(clocks.base(), clocks.increment()));
    game
}

/// Whether a game that is just beginning may favour a person who plays the computer.
pub fn has_odds(game: &Game) -> bool {
    let terms = Terms::of(game);
    if terms.odds.is_some() || terms.given.is_some() {
        return terms.odds.is_some_and(|odds| game.player(odds.giver).level.is_some());
    }
    !game.tree.starts_as_usual() || game.tree.ply(game.tree.tip()) > RANDOM_OPENING_PLIES
}

/// Where a player of some experience begins.
pub struct Beginning {
    pub level: u8,
    pub coach: bool,
    pub puzzle_rating: i32,
}

impl Beginning {
    pub fn with(experience: Experience) -> Self {
        match experience {
            Experience::Untold | Experience::New => Self { level: 1, coach: true, puzzle_rating: 500 },
            Experience::KnowsRules => Self { level: 3, coach: true, puzzle_rating: 800 },
            Experience::Club => Self { level: 6, coach: false, puzzle_rating: 1200 },
        }
    }
}

/// What to offer for a game from a given position: the user has the move, against the computer.
pub fn settings_to_play_from(position: &Position, settings: &Settings) -> Settings {
    let new_side = if position.turn() == Side::White { SideChoice::White } else { SideChoice::Black };
    Settings { new_opponents: Opponents::PersonAndComputer, new_side, ..settings.clone() }
}

/// A game with no moves, and with the players and clocks that `settings` ask for.
fn seated(start: Position, settings: &Settings, rng: &mut fastrand::Rng) -> Game {
    let mut game = study(start);
    let computer = Player { name: COMPUTER_NAME.to_owned(), level: Some(settings.new_level) };
    let own_side = match settings.new_side {
        SideChoice::Black => Side::Black,
        SideChoice::Random if rng.bool() => Side::Black,
        SideChoice::White | SideChoice::Random => Side::White,
    };
    match settings.new_opponents {
        Opponents::PersonAndComputer => {
            game.player_mut(own_side).name = settings.player.clone();
            *game.player_mut(own_side.other()) = computer;
        }
        Opponents::TwoPeople => {
            game.white.name = settings.new_white_name.trim().to_owned();
            game.black.name = settings.new_black_name.trim().to_owned();
        }
        Opponents::TwoComputers => {
            game.white = computer.clone();
            game.black = computer;
        }
    }
    if settings.new_minutes > 0 {
        let increment = Duration::from_secs(settings.new_increment_seconds.into());
        game.clocks = Some(Clocks::new(Duration::from_mins(settings.new_minutes.into()), increment));
    }
    game
}
