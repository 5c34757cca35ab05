//! What the engine needs for each game. A rule set that lacks any of it does not compile.

use super::ladders::{self, Ladder};
use crate::rules::brazilian::Brazilian;
use crate::rules::english::English;
use crate::rules::giveaway::Giveaway;
use crate::rules::international::International;
use crate::rules::russian::Russian;
use crate::rules::sukkah::Sukkah;
use crate::rules::{Rules, with_variant};

/// The data that serves one way of moving. Rule sets that differ only in their draws share it.
pub struct Assets {
    /// The file of the network's weights.
    pub weights: &'static [u8],
    /// The text of the opening book.
    pub book: &'static str,
    /// The file of the large book, if there is one.
    pub scored_book: Option<&'static [u8]>,
    /// The ten levels.
    pub ladder: Ladder,
    /// The most pieces whose endings can be solved in about a second.
    pub small_table_pieces: u32,
    /// The most pieces in the tables of results, if the game has any. They suit only Russian pieces and moves.
    pub result_table_pieces: Option<u32>,
}

impl Assets {
    /// The data that serves `rules`.
    pub fn of(rules: Rules) -> &'static Self {
        with_variant!(rules, V => V::assets())
    }
}

/// A variant that the engine can play.
trait Playable {
    fn assets() -> &'static Assets;
}

static RUSSIAN: Assets = Assets {
    weights: include_bytes!("../../assets/weights/russian.bin"),
    book: include_str!("../../assets/book/russian.txt"),
    scored_book: Some(include_bytes!("../../assets/book/russian.bin")),
    ladder: ladders::RUSSIAN,
    small_table_pieces: 4,
    result_table_pieces: Some(6),
};

impl<const TOURNAMENT: bool> Playable for Russian<TOURNAMENT> {
    fn assets() -> &'static Assets {
        &RUSSIAN
    }
}

static SUKKAH: Assets = Assets {
    weights: include_bytes!("../../assets/weights/sukkah.bin"),
    book: include_str!("../../assets/book/sukkah.txt"),
    scored_book: None,
    ladder: ladders::SUKKAH,
    small_table_pieces: 3,
    result_table_pieces: None,
};

static SUKKAH_FORCED: Assets = Assets {
    weights: include_bytes!("../../assets/weights/sukkah-forced.bin"),
    book: include_str!("../../assets/book/sukkah-forced.txt"),
    scored_book: None,
    ladder: ladders::SUKKAH_FORCED,
    small_table_pieces: 3,
    result_table_pieces: None,
};

impl<const FORCED: bool> Playable for Sukkah<FORCED> {
    fn assets() -> &'static Assets {
        if FORCED { &SUKKAH_FORCED } else { &SUKKAH }
    }
}

static GIVEAWAY: Assets = Assets {
    weights: include_bytes!("../../assets/weights/giveaway.bin"),
    book: include_str!("../../assets/book/giveaway.txt"),
    scored_book: None,
    ladder: ladders::GIVEAWAY,
    small_table_pieces: 4,
    result_table_pieces: None,
};

impl Playable for Giveaway {
    fn assets() -> &'static Assets {
        &GIVEAWAY
    }
}

static BRAZILIAN: Assets = Assets {
    weights: include_bytes!("../../assets/weights/brazilian.bin"),
    book: include_str!("../../assets/book/brazilian.txt"),
    scored_book: None,
    ladder: ladders::BRAZILIAN,
    small_table_pieces: 4,
    result_table_pieces: None,
};

impl Playable for Brazilian {
    fn assets() -> &'static Assets {
        &BRAZILIAN
    }
}

static ENGLISH: Assets = Assets {
    weights: include_bytes!("../../assets/weights/english.bin"),
    book: include_str!("../../assets/book/english.txt"),
    scored_book: None,
    ladder: ladders::ENGLISH,
    small_table_pieces: 4,
    result_table_pieces: None,
};

impl Playable for English {
    fn assets() -> &'static Assets {
        &ENGLISH
    }
}

static INTERNATIONAL: Assets = Assets {
    weights: include_bytes!("../../assets/weights/international.bin"),
    book: include_str!("../../assets/book/international.txt"),
    scored_book: None,
    ladder: ladders::INTERNATIONAL,
    small_table_pieces: 3,
    result_table_pieces: None,
};

impl Playable for International {
    fn assets() -> &'static Assets {
        &INTERNATIONAL
    }
}
