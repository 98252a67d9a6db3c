//! The game's own types, which the solvers and the API share.

use core::fmt;

/// What the players end up with. `i128` holds the totals of every row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// The total of the player who moves first.
    pub first: i128,
    /// The other player's total.
    pub second: i128,
}

impl Scores {
    /// The player with the larger total. A draw goes to the first player.
    pub fn winner(self) -> Player {
        if self.first >= self.second {
            Player::First
        } else {
            Player::Second
        }
    }
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The player who moves first.
    First,
    /// The player who replies.
    Second,
}

/// The end of the row that a move takes its coin from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The lowest index.
    Left,
    /// The highest index.
    Right,
}

/// Why a call gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The row is longer than [`Method::max_len`](crate::Method::max_len).
    TooLarge,
    /// The memo or the table could not be allocated.
    OutOfMemory,
    /// An output does not have an entry for each coin, row or turn.
    LengthMismatch,
    /// A row's offsets are negative, decrease or pass the last coin.
    BadOffsets,
    /// A result does not fit the type that the caller chose for it.
    Overflow,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::TooLarge => "the row is too long for this method",
            Self::OutOfMemory => "out of memory",
            Self::LengthMismatch => "the output is not as long as the input",
            Self::BadOffsets => "the offsets are negative, decrease or pass the last coin",
            Self::Overflow => "a result does not fit its type",
        })
    }
}

impl core::error::Error for Error {}

/// Where and why [`solve_batch`](crate::solve_batch) stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BatchError {
    /// The first row that was not solved.
    pub row: usize,
    /// What is wrong with it.
    pub cause: Error,
}

impl fmt::Display for BatchError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "row {}: {}", self.row, self.cause)
    }
}

impl core::error::Error for BatchError {}
