//! The reference analysis of decisive master games: a plain deep search of every position.
//!
//! Its labels are kept in `reference.tsv`. The games are other people's, so only their places are kept.

use shashki::engine::tables::Tables;
use shashki::engine::{Engine, Limits};
use shashki::format::{decode, read_games};
use shashki::game::{Game, NodeId, Tree};
use shashki::rules::Rules;
use std::io::Write;
use std::path::Path;

const FILES: [&str; 3] = ["world-1998-short.pdn", "ussr-championship-utf8.pdn", "abatsiev-cp1251.pdn"];
const SEED: u64 = 1;
const GAMES: usize = 40;
const NODES_A_POSITION: u64 = 7_000_000;
/// A loser with better chances than this at the end lost on time, or the record is cut short.
const LOST_AT_THE_END: f32 = 0.1;

pub struct MasterGame {
    /// Its file and its number there.
    pub name: String,
    pub game: Game,
}

/// Every game of the files that has a winner, in the order of the draw.
pub fn decisive_games(folder: &Path) -> Vec<MasterGame> {
    let mut games = Vec::new();
    for file in FILES {
        let text = decode(std::fs::read(folder.join(file)).unwrap()).unwrap();
        for (game, number) in read_games(&text, None, Rules::Russian).unwrap().zip(1..) {
            let Ok(game) = game else { continue };
            let has_winner = game.outcome().is_some_and(|outcome| outcome.winner.is_some());
            if has_winner && game.tree.tip() != Tree::ROOT {
                games.push(MasterGame { name: format!("{file} {number}"), game });
            }
        }
    }
    fastrand::Rng::with_seed(SEED).shuffle(&mut games);
    games
}

/// Adds a row for each game that `labels` lacks, so that a run which was cut off can go on.
pub fn label(folder: &Path, labels: &Path, tables: Tables) {
    let done = std::fs::read_to_string(labels).unwrap_or_default();
    let mut file = std::fs::File::options().append(true).create(true).open(labels).unwrap();
    let mut engine = Engine::new(256);
    engine.set_tables(Some(tables));
    let mut count = 0;
    for MasterGame { name, game } in decisive_games(folder) {
        if count == GAMES {
            break;
        }
        engine.clear();
        if !was_lost_on_the_board(&mut engine, &game) {
            println!("{name}: passed over, since the loser does not stand lost at the end");
            continue;
        }
        count += 1;
        if !done.contains(&format!("{name}\t")) {
            writeln!(file, "{name}\t{}", analyse(&mut engine, &game.tree)).unwrap();
        }
    }
}

fn was_lost_on_the_board(engine: &mut Engine, game: &Game) -> bool {
    let history = game.tree.history(game.tree.tip());
    let score = engine.analyse(&history, &Limits::default().nodes(1_000_000)).score();
    let winner_moves = game.outcome().unwrap().winner == Some(history.position().turn());
    let for_loser = if winner_moves { -score } else { score };
    for_loser.chances(Rules::Russian) < LOST_AT_THE_END
}

/// The nodes spent, then for each position the mover's chances in thousandths: after the best move that was not
/// played, and after the one that was. A dash stands for a move that is not among the best two.
fn analyse(engine: &mut Engine, tree: &Tree) -> String {
    let mut nodes = 0;
    let mut cells = Vec::new();
    let from_the_end: Vec<NodeId> = tree.back_from(tree.tip()).collect();
    for (index, &node) in from_the_end.iter().enumerate() {
        let played = index.checked_sub(1).and_then(|later| tree.last_move(from_the_end[later]));
        if played.is_some() && tree.position(node).legal_moves().len() == 1 {
            cells.push("-/-".to_owned());
            continue;
        }
        let analysis = engine.analyse(&tree.history(node), &Limits::default().nodes(NODES_A_POSITION).lines(2));
        nodes += analysis.nodes;
        let chances = |of_played: bool| {
            let line = analysis.lines.iter().find(|line| (Some(line.moves[0]) == played) == of_played);
            line.map_or("-".to_owned(), |line| format!("{:.0}", 1000.0 * line.score.chances(Rules::Russian)))
        };
        cells.push(format!("{}/{}", chances(false), chances(true)));
    }
    cells.reverse();
    format!("{nodes}\t{}", cells.join(" "))
}
