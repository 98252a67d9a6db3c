//! Many rows at once
//!
//! The moves and the review walk the rows here, and call the safe API for one row at a time. Its
//! batch functions take whole arrays as slices, but a C caller may leave the sides outside every
//! row uninitialised. A byte that is no side must also be the fault of its own row.

use super::{
    pointers::{Array, Output},
    positions::{Played, review_bytes},
    status::*,
    totals::{coin_game_scores, narrow_scores},
};
use crate::{Scores, batch::walk};
use core::ops::Range;

/// Solves many rows in one call. Row r runs from coins[offsets[r]] up to, but not including,
/// coins[offsets[r + 1]], and its totals go to scores[r]. Zero rows is a success and uses none of
/// the arrays. It gains most over a loop on rows of up to 16 coins.
///
/// So offsets has rows + 1 entries, as in an Arrow large list, and need not start at 0. The call
/// knows nothing of Arrow's nulls: whatever lies under one is played as a coin.
///
/// The call stops at the first row that overflows, or whose offsets are negative, decrease or pass
/// len (COIN_GAME_INVALID_ARGUMENT), and keeps the scores of the rows before it. It also returns
/// COIN_GAME_INVALID_ARGUMENT if scores overlaps coins or offsets.
///
/// Unless failed_row is NULL or misaligned, *failed_row is always set: to the row at fault, to
/// rows on success, or to SIZE_MAX when no row is at fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_solve_batch(
    coins: *const i64,
    len: usize,
    offsets: *const i64,
    rows: usize,
    scores: *mut coin_game_scores,
    failed_row: *mut usize,
) -> coin_game_status {
    let solve = |coins: Array<i64>, offsets: Array<i64>| {
        let scores = Array::new(scores, rows)?
            .apart_from(&coins)?
            .apart_from(&offsets)?;
        // SAFETY: the rule for arguments. The output is apart from both inputs.
        let solved = unsafe { crate::solve_batch(coins.read(), offsets.read(), scores.write()) };
        Ok(solved.map_err(|error| (error.row, status_of(error.cause))))
    };
    // SAFETY: the rule for arguments.
    unsafe { run_batch(coins, len, offsets, rows, failed_row, solve) }
}

/// Does coin_game_moves for each row. sides has len bytes and is laid out like coins: turn k of row
/// r goes to sides[offsets[r] + k]. Bytes outside every row are left alone.
///
/// Offsets, zero rows, errors and failed_row are as in coin_game_solve_batch, and sides must not
/// overlap coins or offsets. It never overflows.
///
/// Since 1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_moves_batch(
    coins: *const i64,
    len: usize,
    offsets: *const i64,
    rows: usize,
    sides: *mut u8,
    failed_row: *mut usize,
) -> coin_game_status {
    let play = |coins: Array<i64>, offsets: Array<i64>| {
        let sides = Array::new(sides, len)?
            .apart_from(&coins)?
            .apart_from(&offsets)?;
        let play_row = |_, row: Range<usize>| {
            let (coins, sides) = (coins.part(row.clone())?, sides.part(row)?);
            // SAFETY: the rule for arguments. The output is apart from both inputs.
            unsafe { crate::moves(coins.read(), sides.write()) }.map_err(status_of)
        };
        // SAFETY: the rule for arguments.
        let offsets = unsafe { offsets.read() };
        Ok(walk(
            len,
            offsets,
            0..rows,
            COIN_GAME_INVALID_ARGUMENT,
            play_row,
        ))
    };
    // SAFETY: the rule for arguments.
    unsafe { run_batch(coins, len, offsets, rows, failed_row, play) }
}

/// Does coin_game_review for the whole game on each row. sides and losses have len entries and are
/// laid out like coins: turn k of row r is at offsets[r] + k. Entries outside every row are neither
/// read nor written. A loss does not depend on later moves, so an unfinished game can be padded with
/// either side.
///
/// Offsets, zero rows, errors and failed_row are as in coin_game_solve_batch, and losses must not
/// overlap coins, offsets or sides. A bad side, a loss that does not fit and a failed allocation are
/// the fault of their row. It allocates as coin_game_review does, for one row at a time.
///
/// Since 1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_review_batch(
    coins: *const i64,
    len: usize,
    offsets: *const i64,
    rows: usize,
    sides: *const u8,
    losses: *mut i64,
    failed_row: *mut usize,
) -> coin_game_status {
    let review = |coins: Array<i64>, offsets: Array<i64>| {
        let sides = Array::new(sides.cast::<Played>(), len)?;
        let losses = Array::new(losses, len)?
            .apart_from(&coins)?
            .apart_from(&offsets)?
            .apart_from(&sides)?;
        let review_row = |_, row: Range<usize>| {
            let (coins, sides) = (coins.part(row.clone())?, sides.part(row.clone())?);
            // SAFETY: the rule for arguments. Any byte is a `Played`, and the output is apart from
            // every input.
            unsafe { review_bytes(coins.read(), sides.read(), losses.part(row)?.write()) }
        };
        // SAFETY: the rule for arguments.
        let offsets = unsafe { offsets.read() };
        Ok(walk(
            len,
            offsets,
            0..rows,
            COIN_GAME_INVALID_ARGUMENT,
            review_row,
        ))
    };
    // SAFETY: the rule for arguments.
    unsafe { run_batch(coins, len, offsets, rows, failed_row, review) }
}

/// Success, or the first row at fault and its status.
type Walked = Result<(), (usize, coin_game_status)>;

/// Checks the arguments that every batch has, gives `job` the coins and the offsets, and reports
/// how it ended. `job` checks its own arrays, and fails if one is bad: no row is then at fault.
///
/// # Safety
/// `failed_row` must be writable unless it is NULL or misaligned.
unsafe fn run_batch(
    coins: *const i64,
    len: usize,
    offsets: *const i64,
    rows: usize,
    failed_row: *mut usize,
    job: impl FnOnce(Array<i64>, Array<i64>) -> Outcome<Walked>,
) -> coin_game_status {
    if !failed_row.is_aligned() {
        return COIN_GAME_INVALID_ARGUMENT;
    }
    let run = || {
        job(
            Array::new(coins, len)?,
            Array::new(offsets, rows.saturating_add(1))?,
        )
    };
    let (stopped_at, status) = match (rows > 0).then(run) {
        None | Some(Ok(Ok(()))) => (rows, COIN_GAME_OK),
        Some(Ok(Err(row_at_fault))) => row_at_fault,
        Some(Err(status)) => (usize::MAX, status),
    };
    if !failed_row.is_null() {
        // SAFETY: the caller's promise. No slice is in use any more.
        unsafe { failed_row.write(stopped_at) };
    }
    status
}

impl TryFrom<Scores> for Output<coin_game_scores> {
    type Error = coin_game_status;

    fn try_from(scores: Scores) -> Outcome<Self> {
        narrow_scores(scores).map(Self::new)
    }
}
