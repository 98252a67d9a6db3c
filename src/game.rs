//! The game's own types, which the solvers and the API share.

use core::fmt;

/// What the players end up with. `i128` holds the totals of every row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scores {
    /// The total of the player who moves first.
    pub first: i128,
    /// The other player's total.
    pub second: i128,
}

impl Scores {
    pub(crate) fn from_margin(coins: &[i64], margin: i128) -> Self {
        let sum: i128 = coins.iter().map(|&coin| i128::from(coin)).sum();
        // The sum and the margin are both even or both odd.
        let first = (sum + margin) >> 1;
        Self {
            first,
            second: sum - first,
        }
    }

    /// The first player's total minus the second's.
    pub const fn margin(self) -> i128 {
        self.first - self.second
    }

    /// The player with the larger total. A draw goes to the first player.
    pub fn winner(self) -> Player {
        if self.first >= self.second {
            Player::First
        } else {
            Player::Second
        }
    }
}

/// The game on a circle of coins, under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Circle {
    /// What the players end up with.
    pub scores: Scores,
    /// The lowest index of a coin that is optimal to take first.
    pub opening: usize,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who moves first.
    First,
    /// The player who replies.
    Second,
}

/// The end of the row that a move takes its coin from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The lowest index.
    Left,
    /// The highest index.
    Right,
}

/// Why a call gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// The row is longer than [`Method::max_len`](crate::Method::max_len).
    TooLarge,
    /// Memory could not be allocated.
    OutOfMemory,
    /// An output does not have an entry for each coin, row or turn.
    LengthMismatch,
    /// A row's offsets are negative, decrease or pass the last coin.
    BadOffsets,
    /// A result does not fit the type that the caller chose for it.
    Overflow,
    /// A game has more turns than coins.
    TooManyTurns,
    /// A circle has no coin to open with.
    EmptyCircle,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::TooLarge => "the row is too long for this method",
            Self::OutOfMemory => "out of memory",
            Self::LengthMismatch => "the output is not as long as the input",
            Self::BadOffsets => "the offsets are negative, decrease or pass the last coin",
            Self::Overflow => "a result does not fit its type",
            Self::TooManyTurns => "there are more turns than coins",
            Self::EmptyCircle => "the circle has no coins",
        })
    }
}

impl core::error::Error for Error {}

/// Where and why a batch stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BatchError {
    /// The first row that was not solved.
    pub row: usize,
    /// What is wrong with it.
    pub cause: Error,
}

impl BatchError {
    pub(crate) fn new((row, cause): (usize, Error)) -> Self {
        Self { row, cause }
    }
}

impl fmt::Display for BatchError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "row {}: {}", self.row, self.cause)
    }
}

impl core::error::Error for BatchError {}
