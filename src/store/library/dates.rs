//! Dates as people write them, for sorting and filtering.

/// Sorts dates, the earliest first. A part that is missing or unknown is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DateKey {
    pub year: u16,
    month: u8,
    day: u8,
}

/// A number this large can only be a year.
const SURELY_YEAR: u16 = 100;

impl DateKey {
    /// Reads a date whose year is written first or last.
    pub(super) fn of(date: &str) -> Self {
        let mut numbers = date.trim().split(['.', '-', '/', ' ']).map(|part| part.parse().unwrap_or(0));
        let first = numbers.next().unwrap_or(0);
        let second = numbers.next().unwrap_or(0);
        let third = numbers.next().unwrap_or(0);
        let small = |number: u16| u8::try_from(number).unwrap_or(0);
        if third >= SURELY_YEAR {
            Self { year: third, month: small(second), day: small(first) }
        } else if second >= SURELY_YEAR {
            Self { year: second, month: small(first), day: 0 }
        } else {
            Self { year: first, month: small(second), day: small(third) }
        }
    }

    /// One end of a filter. `None` unless the text has a whole year.
    pub fn bound(text: &str) -> Option<Self> {
        const FOUR_DIGITS: u16 = 1000;
        Some(Self::of(text)).filter(|date| date.year >= FOUR_DIGITS)
    }

    /// Whether it may be on or before `other`. What either leaves open is no obstacle.
    pub(super) fn may_precede(self, other: Self) -> bool {
        if self.year != other.year {
            return self.year != 0 && self.year < other.year;
        }
        if self.month == 0 || other.month == 0 {
            return true;
        }
        if self.month != other.month {
            return self.month < other.month;
        }
        other.day == 0 || self.day <= other.day
    }
}
