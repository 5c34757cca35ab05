//! Days, and things that come back after more and more of them.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The days that pass before something that was put right is set again, for each time in a row that it was.
const INTERVALS: [i32; 4] = [1, 3, 7, 21];
const FIRST_DATE: Date = Date::constant(1970, 1, 1);

/// A date where the user is, as the days since the first of January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub i32);

impl Day {
    pub fn today() -> Self {
        Self((jiff::ZonedDateTime::now().date() - FIRST_DATE).get_days())
    }

    pub fn after(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// `None` for a number that is beyond the calendar.
    pub fn date(self) -> Option<Date> {
        FIRST_DATE.checked_add(jiff::Span::new().try_days(self.0).ok()?).ok()
    }
}

/// When something that was once failed is to be set again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repetition {
    pub due: Day,
    /// How many times in a row it has been solved since it was failed.
    solved: usize,
}

impl Repetition {
    /// For something that has just been put right.
    pub(super) fn first(today: Day) -> Self {
        Self { due: today.after(INTERVALS[0]), solved: 1 }
    }

    /// After one more success. `None` once it is learned. A success before the day changes nothing.
    pub(super) fn next(self, today: Day) -> Option<Self> {
        if today < self.due {
            return Some(self);
        }
        let days = INTERVALS.get(self.solved)?;
        Some(Self { due: today.after(*days), solved: self.solved + 1 })
    }
}

/// Adds one to a counter that came from a file, and so may hold any number.
pub(super) fn count(number: &mut u32) {
    *number = number.saturating_add(1);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_intervals_grow_and_then_end() {
        let mut repetition = Some(Repetition::first(Day(0)));
        assert_eq!(repetition.unwrap().next(Day(0)), repetition);
        let mut days = Vec::new();
        while let Some(now) = repetition {
            days.push(now.due.0);
            repetition = now.next(now.due);
        }
        assert_eq!(days, [1, 4, 11, 32]);
    }

    #[test]
    fn a_day_has_its_date_unless_it_is_beyond_the_calendar() {
        assert_eq!(Day(20_000).date(), Some(Date::constant(2024, 10, 4)));
        assert_eq!(Day(i32::MAX).date(), None);
    }
}
