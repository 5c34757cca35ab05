//! Feeds any bytes to each of our readers. None may panic, and what one accepts must survive being written.

use shashki::arena::hub::{self, Message};
use shashki::disk::Home;
use shashki::engine::tables::Tables;
use shashki::engine::{Engine, Limits, Stop};
use shashki::format::{
    Format, ReadOptions, decode, read_fen, read_games, read_move, read_with, write_fen, write_games, write_short,
};
use shashki::rules::{History, Position, Rules};
use shashki::store::progress::Progress;
use shashki::store::settings::Settings;
use std::sync::LazyLock;

pub fn fen(bytes: &[u8]) {
    for &rules in Rules::ALL {
        if let Ok(position) = read_fen(&String::from_utf8_lossy(bytes), rules) {
            assert_eq!(read_fen(&write_fen(&position), rules), Ok(position));
            position.legal_moves().iter().for_each(|mv| assert!(position.play(mv).is_some()));
        }
    }
}

/// The first line may be a FEN, and the others are moves.
pub fn moves(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for &rules in Rules::ALL {
        let mut position = read_fen(text.lines().next().unwrap_or(""), rules).unwrap_or(Position::start(rules));
        for line in text.lines() {
            let Ok(mv) = read_move(line, &position) else { continue };
            for written in [mv.to_string(), write_short(&mv, &position)] {
                assert_eq!(read_move(&written, &position), Ok(mv));
            }
            position = position.play(&mv).unwrap();
        }
    }
}

pub fn pdn(bytes: &[u8]) {
    games(bytes, Format::Pdn);
}

pub fn ron(bytes: &[u8]) {
    if games(bytes, Format::Ron) == 0 {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        for name in ["settings.ron", "progress.ron"] {
            std::fs::write(home.config.join(name), bytes).unwrap();
        }
        Settings::load(&home, &mut drop);
        Progress::read(&home, &mut drop);
    }
}

/// Returns the number of games that were read.
fn games(bytes: &[u8], expected: Format) -> usize {
    let Ok(text) = decode(bytes.to_vec()) else { return 0 };
    let mut games = Vec::new();
    for start in [None, read_fen("W:Wd2,e3,d4,Kc1:Bg3,h4,h6,Kb8", Rules::Russian).ok()] {
        let options = ReadOptions { expected: Some(expected), start, ..ReadOptions::default() };
        for read in read_with(&text, options).into_iter().flatten() {
            let reading = read.map_or_else(|broken| broken.partial.map(|partial| *partial), Some);
            games.extend(reading.map(|reading| reading.game));
        }
    }
    for game in &games {
        for format in [Format::Ron, Format::Pdn] {
            let written = decode(write_games([game], format).into_bytes()).unwrap();
            let again: Vec<_> = read_games(&written, Some(format), Rules::Russian).unwrap().collect();
            let [Ok(again)] = &again[..] else { panic!("{written}") };
            assert_eq!(again.tree.walk().count(), game.tree.walk().count(), "{written}");
            assert_eq!(again.tree.position(again.tree.tip()), game.tree.position(game.tree.tip()), "{written}");
        }
    }
    games.len()
}

/// Every search is stopped at once, and what rightly takes much memory or many threads is left out.
pub fn hub(bytes: &[u8]) {
    let mut input = String::new();
    for line in hub::lines(bytes) {
        let message = Message::parse(&line);
        let costly =
            message.get("value").and_then(|value| value.parse().ok()).is_some_and(|it| (11..=4096).contains(&it));
        if !costly {
            input += &format!("{line}\nstop\n");
        }
        hub::read_move(message.get("move").unwrap_or(""), &Position::start(Rules::Russian));
    }
    hub::serve(Engine::new(1), Rules::Russian, input.as_bytes(), &|reply| assert!(!reply.to_string().contains('\n')));
}

/// Every three bytes change one byte of a sound file. With its checksum made right again it is accepted, so
/// nothing that uses it may trust its values either.
pub fn table(bytes: &[u8]) {
    const PIECES: u32 = 2;
    static SOUND: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let folder = tempfile::tempdir().unwrap();
        Tables::build(Rules::Russian, PIECES, &Stop::default(), &mut drop).unwrap().save(folder.path()).unwrap();
        std::fs::read(&shashki::disk::files_in(folder.path(), "table")[0]).unwrap()
    });
    assert!(bytes.len() == SOUND.len() || Tables::from_bytes(bytes.to_vec(), Rules::Russian, PIECES).is_none());
    let mut file = SOUND.clone();
    for &[low, high, value] in bytes.as_chunks().0 {
        file[usize::from(u16::from_le_bytes([low, high])) % SOUND.len()] = value;
    }
    assert_eq!(Tables::from_bytes(file.clone(), Rules::Russian, PIECES).is_some(), file == *SOUND);
    let (sealed, checksum) = file.split_last_chunk_mut().unwrap();
    *checksum = crc32fast::hash(sealed).to_le_bytes();
    let mut engine = Engine::new(1);
    engine.set_tables(Tables::from_bytes(file, Rules::Russian, PIECES));
    for fen in ["W:WKa1:Bh8", "B:Wc3:Bf6", "W:WKc1,d4:Be5"] {
        let history = History::new(read_fen(fen, Rules::Russian).unwrap());
        assert!(engine.analyse(&history, &Limits::default().depth(3)).best_move().is_some());
    }
}
