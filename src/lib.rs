//! Coins lie in a row, and two perfect players alternately take one from either end.
//! This crate says what each ends up with, and how, in one pass and constant memory.
//!
//! ```
//! use coin_game::{Player, Side};
//!
//! let scores = coin_game::solve(&[1, 5, 2]);
//! assert_eq!((scores.first, scores.second), (3, 5));
//! assert_eq!(scores.winner(), Player::Second);
//! assert_eq!(coin_game::best_move(&[3, 7, 2, 3]), Some(Side::Right));
//! ```
//!
//! The default features add the C interface, which `include/coin_game.h` documents. For this API
//! alone, depend on the crate with `default-features = false`.

#![cfg_attr(freestanding, no_std)]

extern crate alloc;

mod batch;
#[allow(unsafe_code)]
mod cpu;
#[cfg(all(feature = "capi", not(doctest)))] // its examples are in C
#[allow(unsafe_code)]
mod ffi;
mod game;
mod invariant;
mod memory;
#[cfg(test)]
#[allow(dead_code)] // the rest is for tests/answers
#[path = "../tests/support/oracle.rs"]
mod oracle;
mod positions;
#[cfg(test)]
#[path = "../tests/support/rows.rs"]
mod rows;
mod sweep;
mod textbook;
mod trace;

use cpu::ThisCpu;
pub use game::{BatchError, Circle, Error, Player, Scores, Side};

/// A way to solve a row. All give the same scores; the textbook ones are there to learn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// What [`solve`] does: O(n) time, O(1) memory.
    Sweep,
    /// Plain recursion: O(2ⁿ) time, O(n) memory.
    Recursion,
    /// Memoised recursion: O(n²) time and memory.
    Memo,
    /// A bottom-up table: O(n²) time, O(n) memory.
    Table,
}

impl Method {
    /// The longest row that this method takes.
    pub const fn max_len(self) -> usize {
        match self {
            Self::Sweep => isize::MAX as usize / size_of::<i64>(),
            Self::Recursion => 25,
            Self::Memo => 5_000,
            Self::Table => 20_000,
        }
    }
}

/// Both totals under perfect play.
#[inline(always)]
pub fn solve(coins: &[i64]) -> Scores {
    sweep::scores(coins, ThisCpu)
}

/// Solves many rows: `scores[r]` is for `coins[offsets[r]..offsets[r + 1]]`. It gains most over
/// a loop of [`solve`] on rows of up to 16 coins.
///
/// The offsets are of any integer type. `T` is [`Scores`], or a type of yours that is made from it.
///
/// ```
/// use coin_game::Scores;
///
/// let mut scores = [Scores::default(); 2];
/// coin_game::solve_batch(&[10, 20, 30, 1, 5], &[0, 3, 5], &mut scores)?;
/// assert_eq!(scores.map(|scores| scores.first), [40, 5]);
/// # Ok::<(), coin_game::BatchError>(())
/// ```
///
/// # Errors
/// It stops at the first row with [`Error::BadOffsets`], or with [`Error::Overflow`] where `T` cannot
/// hold the scores, and keeps the scores before it. Unless `offsets` has one entry more than `scores`,
/// it stops at row 0 with [`Error::LengthMismatch`].
pub fn solve_batch<O: Copy + TryInto<usize>, T: TryFrom<Scores>>(
    coins: &[i64],
    offsets: &[O],
    scores: &mut [T],
) -> Result<(), BatchError> {
    if offsets.len().checked_sub(1) != Some(scores.len()) {
        return Err(BatchError::new((0, Error::LengthMismatch)));
    }
    batch::solve(coins, offsets, scores, ThisCpu)
}

/// Like [`solve`], by a chosen method.
///
/// # Errors
/// [`Error::TooLarge`] or [`Error::OutOfMemory`], from the textbook methods only.
pub fn solve_with(coins: &[i64], method: Method) -> Result<Scores, Error> {
    if coins.len() > method.max_len() {
        return Err(Error::TooLarge);
    }
    let margin = match method {
        Method::Sweep => return Ok(sweep::scores_by_call(coins, ThisCpu)),
        Method::Recursion => textbook::recursion(coins),
        Method::Memo => textbook::memo(coins)?,
        Method::Table => textbook::table(coins)?,
    };
    Ok(Scores::from_margin(coins, margin))
}

/// The first of [`moves`], reading no further than it takes to know it. `None` for an empty row.
pub fn best_move(coins: &[i64]) -> Option<Side> {
    sweep::first_move(coins, ThisCpu)
}

/// Fills `sides` with an optimal line of play, a move per coin. The last coin counts as left.
///
/// `T` is [`Side`], or a type of yours that is made from it.
///
/// ```
/// use coin_game::Side::{Left, Right};
///
/// let mut sides = [Left; 2];
/// coin_game::moves(&[1, 5], &mut sides)?;
/// assert_eq!(sides, [Right, Left]);
/// # Ok::<(), coin_game::Error>(())
/// ```
///
/// # Errors
/// [`Error::LengthMismatch`] unless `sides` is as long as `coins`.
pub fn moves<T: From<Side> + Clone>(coins: &[i64], sides: &mut [T]) -> Result<(), Error> {
    if sides.len() != coins.len() {
        return Err(Error::LengthMismatch);
    }
    sweep::line(coins, ThisCpu, sides);
    Ok(())
}

/// [`moves`] for many rows, which are given as to [`solve_batch`]. `sides` is laid out like `coins`:
/// turn `k` of row `r` is at `offsets[r] + k`. Entries outside every row are left alone.
///
/// ```
/// use coin_game::Side::{Left, Right};
///
/// let mut sides = [Left; 4];
/// coin_game::moves_batch(&[1, 5, 5, 1], &[0, 2, 4], &mut sides)?;
/// assert_eq!(sides, [Right, Left, Left, Left]);
/// # Ok::<(), coin_game::BatchError>(())
/// ```
///
/// # Errors
/// It stops at the first row with [`Error::BadOffsets`], and keeps the moves before it. If `offsets`
/// is empty or `sides` is not as long as `coins`, it stops at row 0 with [`Error::LengthMismatch`].
pub fn moves_batch<O: Copy + TryInto<usize>, T: From<Side> + Clone>(
    coins: &[i64],
    offsets: &[O],
    sides: &mut [T],
) -> Result<(), BatchError> {
    batch::for_each_place(coins.len(), &[sides.len()], offsets, |row| {
        moves(&coins[row.clone()], &mut sides[row])
    })
}

/// Grades a game as it was played, or its start. `losses[k]` is the best total that the player
/// could reach before move `k`, minus the best after it. So an optimal move loses 0.
///
/// It takes O(n log n) time and at most 100 bytes for each coin. Up to 16 turns take O(n) time
/// and allocate nothing. `S` is [`Side`] or turns into it, and `T = i128` holds every loss.
///
/// ```
/// use coin_game::Side::{Left, Right};
///
/// let mut losses = [0i128; 4];
/// coin_game::review(&[8, 15, 3, 7], &[Left, Left, Right, Left], &mut losses)?;
/// assert_eq!(losses, [7, 0, 0, 0]);
/// # Ok::<(), coin_game::Error>(())
/// ```
///
/// # Errors
/// [`Error::LengthMismatch`] unless `losses` is as long as `sides`, [`Error::TooManyTurns`] or
/// [`Error::OutOfMemory`], with nothing written. [`Error::Overflow`] at a loss that `T` cannot hold.
pub fn review<S: Copy + Into<Side>, T: TryFrom<i128>>(
    coins: &[i64],
    sides: &[S],
    losses: &mut [T],
) -> Result<(), Error> {
    if losses.len() != sides.len() {
        return Err(Error::LengthMismatch);
    }
    if sides.len() > coins.len() {
        return Err(Error::TooManyTurns);
    }
    positions::review(coins, sides, losses, ThisCpu)
}

/// [`review`] for many whole games, which are given as to [`solve_batch`]. `sides` and `losses` are
/// laid out like `coins`, as in [`moves_batch`].
///
/// ```
/// use coin_game::Side::Left;
///
/// let mut losses = [0i128; 4];
/// coin_game::review_batch(&[1, 5, 5, 1], &[0, 2, 4], &[Left; 4], &mut losses)?;
/// assert_eq!(losses, [4, 0, 0, 0]);
/// # Ok::<(), coin_game::BatchError>(())
/// ```
///
/// # Errors
/// It stops at the first row with [`Error::BadOffsets`] or an error of [`review`], and keeps the
/// losses before it. If `offsets` is empty, or `sides` or `losses` is not as long as `coins`, it
/// stops at row 0 with [`Error::LengthMismatch`].
pub fn review_batch<O: Copy + TryInto<usize>, S: Copy + Into<Side>, T: TryFrom<i128>>(
    coins: &[i64],
    offsets: &[O],
    sides: &[S],
    losses: &mut [T],
) -> Result<(), BatchError> {
    batch::for_each_place(coins.len(), &[sides.len(), losses.len()], offsets, |row| {
        review(&coins[row.clone()], &sides[row.clone()], &mut losses[row])
    })
}

/// Solves the game on a circle: the first player takes any coin, which leaves a row.
///
/// It takes O(n log n) time and at most 100 bytes for each coin.
///
/// ```
/// let circle = coin_game::solve_circle(&[1, 100, 1])?;
/// assert_eq!((circle.scores.margin(), circle.opening), (100, 1));
/// # Ok::<(), coin_game::Error>(())
/// ```
///
/// # Errors
/// [`Error::EmptyCircle`] or [`Error::OutOfMemory`].
pub fn solve_circle(coins: &[i64]) -> Result<Circle, Error> {
    positions::circle(coins, ThisCpu)
}
