//! Why a command can't be done now, and the sentence that says so.

/// Why a command can't be done now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The game's own board is not on show.
    NoGame,
    NoBoard,
    NothingToUndo,
    NothingToRedo,
    NotYourMove,
    NoMovesYet,
    GameOver,
    /// The game is being studied, or no person plays in it.
    NotPlaying,
    /// The engine may not move for one of two people who are playing.
    PeoplePlaying,
    /// A streak or a rush is under way.
    NoHelp,
    OnlyTab,
    TooManyTabs,
    /// A serious game is under way.
    Serious,
    EndOfList,
    SetUpStart,
}

impl Obstacle {
    pub const ALL: [Self; 15] = [
        Self::NoGame,
        Self::NoBoard,
        Self::NothingToUndo,
        Self::NothingToRedo,
        Self::NotYourMove,
        Self::NoMovesYet,
        Self::GameOver,
        Self::NotPlaying,
        Self::PeoplePlaying,
        Self::NoHelp,
        Self::OnlyTab,
        Self::TooManyTabs,
        Self::Serious,
        Self::EndOfList,
        Self::SetUpStart,
    ];

    /// The id of the sentence that tells of it.
    pub fn message(self) -> &'static str {
        match self {
            Self::NoGame => "obstacle-no-game",
            Self::NoBoard => "obstacle-no-board",
            Self::NothingToUndo => "obstacle-nothing-to-undo",
            Self::NothingToRedo => "obstacle-nothing-to-redo",
            Self::NotYourMove => "obstacle-not-your-move",
            Self::NoMovesYet => "obstacle-no-moves-yet",
            Self::GameOver => "obstacle-game-over",
            Self::NotPlaying => "obstacle-not-playing",
            Self::PeoplePlaying => "obstacle-people-playing",
            Self::NoHelp => "obstacle-no-help",
            Self::OnlyTab => "obstacle-only-tab",
            Self::TooManyTabs => "obstacle-too-many-tabs",
            Self::Serious => "obstacle-serious",
            Self::EndOfList => "obstacle-end-of-list",
            Self::SetUpStart => "obstacle-set-up-start",
        }
    }
}
