//! Finds the next exercise of a set of homework, and the next line of a repertoire.

use super::choosing::Chosen;
use crate::app::request::Source;
use crate::app::services::Services;
use crate::club::repertoire::Line;
use crate::coach::exercise::Exercise;
use crate::rules::Side;
use crate::store::Id;
use crate::store::club::Attempt;
use crate::words::say;

/// With no `place`, the first that the player has not finished; or the very first, if they have finished all.
pub fn homework(id: Id, place: Option<usize>, services: &Services) -> Option<Chosen> {
    let set = services.club.homework.get(id)?;
    let is_finished = |task| set.attempt(&services.settings.player, task).is_some_and(Attempt::is_finished);
    let place = place.or(set.tasks.iter().position(|task| !is_finished(task))).unwrap_or(0);
    let exercise = Exercise::of_game(&set.tasks.get(place)?.0)?;
    Some(Chosen { source: Source::Homework { set: id, tasks: set.tasks.as_slice().into(), place }, exercise })
}

pub fn line(line: Line, services: &Services) -> Chosen {
    let repertoire = services.club.repertoires.repertoire(&services.settings.player, line.side);
    let exercise = repertoire.exercise(&line, &say!(services.words, "repertoire-other-move"));
    Chosen { source: Source::Line(line), exercise }
}

/// The first line that is due after the `last` one. After the end of the list comes its beginning.
pub fn due_line(side: Side, last: Option<&Line>, services: &Services) -> Option<Chosen> {
    let mut lines: Vec<_> = services.club.repertoires.lines(&services.settings.player, side).collect();
    if let Some(place) = lines.iter().position(|learned| Some(&learned.line) == last) {
        lines.rotate_left(place);
        lines.remove(0);
    }
    let due = lines.into_iter().find(|learned| learned.is_due(services.today))?;
    Some(line(due.line.clone(), services))
}
