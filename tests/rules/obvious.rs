//! A generator written straight from the rules, square by square, to check the fast one.

use crate::positions::{any_position, seeded};
use proptest::prelude::*;
use shashki::format::{write_fen, write_setup_for};
use shashki::rules::{Kind, Piece, Position, Rules, Setup, Side, Square, perft};
use std::collections::BTreeSet;

type Direction = (i8, i8);
const DIAGONALS: [Direction; 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

/// A route so far, and the piece as it now is.
#[derive(Clone)]
struct Walk {
    route: Vec<Square>,
    victims: Vec<Square>,
    piece: Piece,
}

struct Obvious {
    position: Position,
    rules: Rules,
    sukkah: bool,
    up: i8,
}

impl Obvious {
    fn size(&self) -> i8 {
        if self.rules == Rules::International { 10 } else { 8 }
    }

    fn ray(&self, from: Square, (files, ranks): Direction) -> impl Iterator<Item = Square> {
        let rules = self.rules;
        let square =
            move |n: i8| rules.square((from.file() as i8 + n * files) as u8, (from.rank() as i8 + n * ranks) as u8);
        (1..self.size()).map_while(square)
    }

    fn reach(&self, piece: Piece) -> usize {
        if piece.kind == Kind::King && self.rules != Rules::English { usize::MAX } else { 1 }
    }

    fn crowns_at_once(&self) -> bool {
        matches!(self.rules, Rules::Russian | Rules::RussianTournament | Rules::Giveaway)
    }

    fn is_free(&self, walk: &Walk, square: Square) -> bool {
        square == walk.route[0] || self.position.piece_at(square).is_none()
    }

    fn promoted(&self, piece: Piece, square: Square) -> Piece {
        let far = if piece.side == Side::White { self.size() as u8 - 1 } else { 0 };
        let kind = match piece.kind {
            Kind::Man if square.rank() == far && self.sukkah => Kind::Queen,
            Kind::Man if square.rank() == far => Kind::King,
            Kind::Queen if square.rank() == 7 - far => Kind::King,
            kind => kind,
        };
        Piece { kind, ..piece }
    }

    fn steps(&self, walk: &Walk) -> Vec<Walk> {
        let reach = self.reach(walk.piece);
        let directions = DIAGONALS.into_iter().filter(|&(_, ranks)| walk.piece.kind != Kind::Man || ranks == self.up);
        let targets =
            directions.flat_map(|d| self.ray(walk.route[0], d).take(reach).take_while(|&s| self.is_free(walk, s)));
        targets.map(|to| Walk { route: vec![walk.route[0], to], ..walk.clone() }).collect()
    }

    /// For each piece that can be jumped next, the walks to each landing square.
    fn jumps(&self, walk: &Walk) -> Vec<Vec<Walk>> {
        let directions = match (self.sukkah, walk.piece.kind) {
            (false, Kind::Man) if self.rules == Rules::English => vec![(1, self.up), (-1, self.up)],
            (false, _) => DIAGONALS.to_vec(),
            (true, Kind::Man) => vec![(0, self.up)],
            (true, Kind::Queen) => vec![(0, self.up), (1, 0), (-1, 0)],
            (true, _) => vec![(0, 1), (0, -1), (1, 0), (-1, 0)],
        };
        let reach = if self.sukkah { 1 } else { self.reach(walk.piece) };
        let jump = |direction| {
            let victim = self.ray(*walk.route.last()?, direction).take(reach).find(|&s| !self.is_free(walk, s))?;
            if self.position.piece_at(victim)?.side == walk.piece.side || walk.victims.contains(&victim) {
                return None;
            }
            let landings = self.ray(victim, direction).take(reach).take_while(|&s| self.is_free(walk, s));
            let land = |to| Walk {
                route: [&walk.route[..], &[to]].concat(),
                victims: [&walk.victims[..], &[victim]].concat(),
                piece: if self.crowns_at_once() { self.promoted(walk.piece, to) } else { walk.piece },
            };
            Some(landings.map(land).collect::<Vec<_>>()).filter(|walks| !walks.is_empty())
        };
        directions.into_iter().filter_map(jump).collect()
    }

    fn captures(&self, walk: &Walk) -> Vec<Walk> {
        let mut finished = Vec::new();
        for landings in self.jumps(walk) {
            let longer: Vec<_> = landings.iter().flat_map(|landed| self.captures(landed)).collect();
            if longer.is_empty() || self.position.rules() == Rules::Sukkah {
                finished.extend(landings);
            }
            finished.extend(longer);
        }
        finished
    }

    fn outcome(&self, walk: Walk) -> (Vec<Square>, Vec<Square>, String) {
        let mut setup = Setup::from(&self.position);
        for &square in walk.victims.iter().chain(&walk.route[..1]) {
            setup.set(square, None);
        }
        let end = *walk.route.last().unwrap();
        setup.set(end, Some(self.promoted(walk.piece, end)));
        setup.set_turn(walk.piece.side.other());
        (walk.route, walk.victims, write_setup_for(&setup, self.rules))
    }
}

/// Every legal route, with its victims and the FEN after it.
fn routes(position: Position) -> BTreeSet<(Vec<Square>, Vec<Square>, String)> {
    let up = if position.turn() == Side::White { 1 } else { -1 };
    let rules = position.rules();
    let obvious = Obvious { position, rules, sukkah: rules.game() == Rules::Sukkah, up };
    let own = position.pieces().filter(|(_, piece)| piece.side == position.turn());
    let starts: Vec<_> = own.map(|(square, piece)| Walk { route: vec![square], victims: vec![], piece }).collect();
    let mut walks: Vec<_> = starts.iter().flat_map(|start| obvious.captures(start)).collect();
    if matches!(rules, Rules::Brazilian | Rules::International) {
        let most = walks.iter().map(|walk| walk.victims.len()).max();
        walks.retain(|walk| Some(walk.victims.len()) == most);
    }
    if walks.is_empty() || position.rules() == Rules::Sukkah {
        walks.extend(starts.iter().flat_map(|start| obvious.steps(start)));
    }
    walks.into_iter().map(|walk| obvious.outcome(walk)).collect()
}

proptest! {
    #![proptest_config(seeded(40_000))]

    #[test]
    fn the_fast_generator_agrees(position in any_position()) {
        let expected = routes(position);
        let found = position.routes();
        let outcomes = found.iter().map(|mv| (mv.route().to_vec(), mv.victims().collect(), write_fen(&position.play(mv).unwrap())));
        prop_assert_eq!(&outcomes.collect::<BTreeSet<_>>(), &expected, "{}", write_fen(&position));

        let moves: BTreeSet<_> = expected.iter().map(|(route, _, fen)| (route.first(), route.last(), fen)).collect();
        prop_assert_eq!(position.legal_moves().len(), moves.len());
        prop_assert_eq!(perft(&position, 1), moves.len() as u64);
        prop_assert_eq!(position.can_move(), !moves.is_empty());
    }
}
