//! Path costs as integers, so that every machine breaks ties alike.

use std::{
    fmt,
    ops::{Add, Mul, Sub},
};

use crate::language::tr;

/// The cost of a path. One straight step over floor is 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(super) u64);

impl Cost {
    pub(crate) const ZERO: Self = Self(0);
    // 665857/470832 is √2 to twelve places, closer than any path on a board can tell.
    pub(crate) const STRAIGHT: Self = Self(470_832);
    pub(crate) const DIAGONAL: Self = Self(665_857);

    /// The cost in straight steps over floor.
    pub fn as_f64(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }

    /// The cost as a whole number, which it always is in four directions.
    pub fn as_whole(self) -> Option<u64> {
        self.0.is_multiple_of(Self::STRAIGHT.0).then_some(self.0 / Self::STRAIGHT.0)
    }

    /// The time that a path in four directions takes.
    pub(crate) fn ticks(self) -> u32 {
        (self.0 / Self::STRAIGHT.0).try_into().unwrap_or(u32::MAX)
    }

    /// The cost as it stands in a sentence, with the current language's decimal mark.
    pub(crate) fn shown(self) -> String {
        with_decimal_mark(self.to_string())
    }

    /// As [`shown`](Self::shown), to one decimal place.
    pub(crate) fn shown_briefly(self) -> String {
        with_decimal_mark(format!("{self:.1}"))
    }
}

pub(super) fn with_decimal_mark(number: String) -> String {
    if number.contains('.') { number.replace('.', tr!("language-decimal-mark")) } else { number }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    /// The difference, or zero if `other` is larger.
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u32> for Cost {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0 * u64::from(times))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_whole() {
            Some(whole) => write!(f, "{whole}"),
            None => write!(f, "{:.*}", f.precision().unwrap_or(2), self.as_f64()),
        }
    }
}

impl serde::Serialize for Cost {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_whole() {
            Some(whole) => serializer.serialize_u64(whole),
            None => serializer.serialize_f64(self.as_f64()),
        }
    }
}
