//! Finds the move on which a game turned.

use crate::coach::choice::Choice;
use crate::coach::standing::Standing;
use crate::rules::Rules;

/// A smaller loss of chances turns no game.
const LEAST_LOSS: f32 = 0.05;
/// The move after which a side stays lost is the turning point if it loses this share of the side's worst slip.
const SHARE_OF_WORST: f32 = 0.6;

/// The place of the move that lost the game. If the game ends open, that of the last win that was thrown away.
pub(super) fn point(choices: &[Choice], rules: Rules) -> Option<usize> {
    let before = |place: usize| Standing::of(choices[place].best().score, rules);
    let after = |place: usize| Standing::of(choices[place].played.score, rules);
    let loss = |place: usize| choices[place].loss(rules);
    let last = choices.len().checked_sub(1)?;
    let losers_last = match after(last) {
        Standing::Lost => last,
        Standing::Won => last.checked_sub(1)?,
        _ => {
            let throws_win_away = |&place: &usize| before(place) == Standing::Won && after(place) <= Standing::Level;
            return (0..=last).rev().find(throws_win_away);
        }
    };
    let mut losers_moves = (0..=losers_last).rev().step_by(2).skip_while(|&place| before(place) == Standing::Lost);
    let mut turning = losers_moves.next()?;
    // A slow decline may cross the line with a small slip, when the damage was done before.
    let mut least_to_replace = loss(turning) / SHARE_OF_WORST;
    let mut is_declining = before(turning) < Standing::Level;
    while is_declining && let Some(earlier) = losers_moves.next() {
        if loss(earlier) > least_to_replace {
            turning = earlier;
            least_to_replace = loss(earlier);
        }
        is_declining = before(earlier) < Standing::Level;
    }
    (loss(turning) >= LEAST_LOSS).then_some(turning)
}
