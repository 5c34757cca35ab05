//! Every command, and whether it can be done now. Menus, buttons and keys all ask here.

mod obstacle;

pub use obstacle::Obstacle;

use super::action::{
    Action, AnalysisAction, ClubAction, EditorAction, FileAction, LearnAction, LibraryAction, PlayAction, ReviewAction,
    Screen, TabAction,
};
use super::learn::Practice;
use super::request::Listed;
use super::workspace::Workspace;
use crate::club::terms::Terms;
use crate::format::{Format, write_fen, write_games, write_setup_for};
use crate::rules::Side;
use crate::store::library::Query;

/// Something that has a name in a menu, on a button or among the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    PlayFromHere,
    SetUp,
    NewTab,
    CloseTab,
    NextTab,
    PreviousTab,
    Open,
    Save,
    SaveAs,
    SavePdn,
    SaveDiagram,
    Print,
    Import,
    Scoresheet,
    AddToRepertoire(Side),
    AddToHomework,
    BackUp,
    Restore,
    /// Of the list that the game was opened from.
    NextGame,
    PreviousGame,
    Details,
    Quit,
    Undo,
    Redo,
    TakeBack,
    OfferDraw,
    Resign,
    CopyGame,
    CopyPosition,
    Paste,
    TypeMove,
    Hint,
    PlayBest,
    Flip,
    Lines,
    Threat,
    Solve,
    Explorer,
    Notes,
    Review,
    FindPosition,
    FindFragment,
    Settings,
    Larger,
    Smaller,
    Show(Screen),
    Rules,
    Keys,
    About,
}

fn need(condition: bool, otherwise: Obstacle) -> Result<(), Obstacle> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Command {
    /// Whether it can be done now, or else why not.
    pub fn check(self, state: &Workspace) -> Result<(), Obstacle> {
        let has_board = state.screen == Screen::Board || state.practice().is_some();
        match self {
            _ if self.is_help() && state.shows_game() && state.sheet().forbids_help() => Err(Obstacle::Serious),
            // Leaving the tab would throw away the position that is being set up.
            Self::NewTab | Self::NextTab | Self::PreviousTab if state.editor().is_some() => Err(Obstacle::NoGame),
            Self::NewTab => need(!state.tabs.is_full(), Obstacle::TooManyTabs),
            Self::NextTab | Self::PreviousTab => need(state.tabs.all().len() > 1, Obstacle::OnlyTab),
            Self::Undo if state.screen == Screen::Library => {
                need(state.services.notices.list.iter().any(|notice| notice.undo.is_some()), Obstacle::NothingToUndo)
            }
            Self::Undo if let Some(editor) = state.editor() => need(editor.can_undo(), Obstacle::NothingToUndo),
            Self::Redo if let Some(editor) = state.editor() => need(editor.can_redo(), Obstacle::NothingToRedo),
            // They save the game, so no other board may be on show.
            Self::Save | Self::SaveAs | Self::SavePdn => need(state.shows_game() || !has_board, Obstacle::NoGame),
            Self::Flip | Self::CopyPosition => need(has_board, Obstacle::NoBoard),
            Self::TypeMove | Self::Hint if state.editor().is_some() => Err(Obstacle::NoGame),
            Self::SetUp => need(state.practice().is_none_or(Practice::allows_help), Obstacle::NoHelp),
            Self::TypeMove => need(has_board, Obstacle::NoBoard),
            Self::Hint => {
                need(has_board, Obstacle::NoBoard)?;
                need(state.practice().is_none_or(Practice::allows_help), Obstacle::NoHelp)?;
                need(state.board().takes_moves(), Obstacle::NotYourMove)?;
                need(state.board().scene().position.can_move(), Obstacle::GameOver)
            }
            Self::NewGame
            | Self::Open
            | Self::Import
            | Self::Scoresheet
            | Self::FindFragment
            | Self::BackUp
            | Self::Restore
            | Self::Quit
            | Self::Paste
            | Self::Settings
            | Self::Larger
            | Self::Smaller
            | Self::Show(_)
            | Self::Rules
            | Self::Keys
            | Self::About => Ok(()),
            _ => self.check_on_game(state),
        }
    }

    fn is_help(self) -> bool {
        let takes_back = matches!(self, Self::Undo | Self::Redo | Self::TakeBack);
        let asks_engine =
            matches!(self, Self::Hint | Self::PlayBest | Self::Lines | Self::Threat | Self::Solve | Self::Review);
        let looks_up = matches!(self, Self::Explorer | Self::FindPosition | Self::FindFragment);
        takes_back || asks_engine || looks_up || matches!(self, Self::PlayFromHere | Self::SetUp)
    }

    /// The game that it opens, if it steps through a list.
    fn listed_game(self, state: &Workspace) -> Option<Listed> {
        state.document().tour.as_ref()?.step(if self == Self::NextGame { 1 } else { -1 })
    }

    /// For the commands that need the game's own board.
    fn check_on_game(self, state: &Workspace) -> Result<(), Obstacle> {
        need(state.shows_game(), Obstacle::NoGame)?;
        let document = state.document();
        let sheet = &document.sheet;
        let has_person = Side::BOTH.into_iter().any(|side| sheet.game.player(side).level.is_none());
        match self {
            Self::CloseTab => need(state.tabs.all().len() > 1, Obstacle::OnlyTab),
            Self::Undo => need(sheet.can_undo(!document.play.is_paused), Obstacle::NothingToUndo),
            Self::Redo => need(sheet.can_redo(), Obstacle::NothingToRedo),
            Self::TakeBack => {
                need(!Terms::are_serious(&sheet.game), Obstacle::Serious)?;
                // Someone else's finished game is not changed by one stray click.
                need(document.is_for_play() || sheet.outcome().is_none(), Obstacle::NotPlaying)?;
                need(!document.play.is_paused || sheet.at_tip(), Obstacle::NotPlaying)?;
                need(sheet.can_take_back(), Obstacle::NoMovesYet)
            }
            Self::OfferDraw | Self::Resign => {
                need(has_person, Obstacle::NotPlaying)?;
                need(sheet.outcome().is_none(), Obstacle::GameOver)
            }
            Self::PlayBest => {
                need(!document.play.is_between_people(sheet), Obstacle::PeoplePlaying)?;
                Self::Hint.check(state)
            }
            Self::NextGame | Self::PreviousGame => need(self.listed_game(state).is_some(), Obstacle::EndOfList),
            Self::AddToRepertoire(_) => {
                need(sheet.tree().starts_as_usual(), Obstacle::SetUpStart)?;
                need(sheet.tree().ply(sheet.cursor()) > 0, Obstacle::NoMovesYet)
            }
            Self::Review => need(sheet.plies() > 0, Obstacle::NoMovesYet),
            Self::PlayFromHere => need(sheet.history().end().is_none(), Obstacle::GameOver),
            _ => Ok(()),
        }
    }

    pub fn is_possible(self, state: &Workspace) -> bool {
        self.check(state).is_ok()
    }

    /// Whether it would end the game at once, so that the user is asked first.
    pub fn ends_the_game(self, state: &Workspace) -> bool {
        self == Self::Resign || (self == Self::OfferDraw && state.sheet().person().is_none())
    }

    /// What it does. There is nothing for a command that only the window can carry out, such as opening a dialog.
    pub fn actions(self, state: &Workspace) -> Vec<Action> {
        let document = state.document();
        let active = state.tabs.active();
        let tabs = state.tabs.all().len();
        let action = match self {
            Self::Undo if state.screen == Screen::Library => {
                let notices = state.services.notices.list.iter();
                let undone = notices.filter_map(|notice| Some([notice.undo.clone()?, Action::Dismiss(notice.id)]));
                return undone.flatten().collect();
            }
            Self::Undo if state.editor().is_some() => EditorAction::Undo.into(),
            Self::Redo if state.editor().is_some() => EditorAction::Redo.into(),
            Self::Undo => PlayAction::Undo.into(),
            Self::Redo => PlayAction::Redo.into(),
            Self::TakeBack => PlayAction::TakeBack.into(),
            Self::OfferDraw => PlayAction::OfferDraw.into(),
            Self::Resign => PlayAction::Resign.into(),
            Self::SetUp => EditorAction::Open.into(),
            Self::NewTab => TabAction::New.into(),
            Self::CloseTab => TabAction::Close(active).into(),
            Self::NextTab => TabAction::Select((active + 1) % tabs).into(),
            Self::PreviousTab => TabAction::Select((active + tabs - 1) % tabs).into(),
            Self::Save if let Some(path) = &document.file.path => FileAction::SaveAs(path.clone()).into(),
            Self::TypeMove if state.practice().is_some_and(|practice| practice.is_done()) => LearnAction::Next.into(),
            Self::NextGame | Self::PreviousGame if let Some(listed) = self.listed_game(state) => {
                Action::Visit(Box::new(listed))
            }
            Self::AddToRepertoire(side) => ClubAction::AddShownLine(side).into(),
            Self::AddToHomework => ClubAction::AddShownPosition.into(),
            Self::Hint => AnalysisAction::Hint.into(),
            Self::PlayBest => AnalysisAction::PlayBest.into(),
            Self::Flip => Action::Flip,
            Self::Lines => AnalysisAction::ToggleLines.into(),
            Self::Threat => AnalysisAction::ToggleThreat.into(),
            Self::Solve => AnalysisAction::ToggleComposition.into(),
            Self::Explorer => AnalysisAction::ToggleExplorer.into(),
            Self::Review if document.review.is_open() => ReviewAction::Close.into(),
            Self::Review => ReviewAction::Open.into(),
            Self::FindPosition => {
                LibraryAction::Search(Query { position: Some(*document.sheet.position()), ..Query::default() }).into()
            }
            Self::Larger | Self::Smaller => {
                let mut settings = state.services.settings.clone();
                settings.step_text_size(if self == Self::Larger { 1 } else { -1 });
                Action::Settings(Box::new(settings))
            }
            Self::Show(screen) => Action::Show(screen),
            _ => return Vec::new(),
        };
        vec![action]
    }
}

/// The open game as PDN, for the clipboard.
pub fn game_text(state: &Workspace) -> String {
    write_games([&state.sheet().game], if state.services.settings.pdn_with_x { Format::PdnWithX } else { Format::Pdn })
}

/// The position on show as a FEN, for the clipboard.
pub fn position_text(state: &Workspace) -> String {
    match state.editor() {
        Some(editor) => write_setup_for(&editor.setup, editor.rules),
        None => write_fen(&state.board().scene().position),
    }
}
