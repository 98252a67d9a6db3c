//! Many rows in one array, bounded by offsets.

mod groups;

use crate::{
    cpu::Cpu,
    game::{BatchError, Error, Scores},
    sweep,
};
use core::ops::Range;

/// Rows to sweep before looking for a group again.
const SWEEP_ROWS: usize = 4 * groups::GROUP_ROWS;

/// The one walk over the offsets. It calls `visit` with the number of each of these `rows` and its
/// place among `len` coins. It stops at the first row at fault, and returns that row and the cause.
#[inline(always)]
pub fn walk<O: Copy + TryInto<usize>, E: Copy>(
    len: usize,
    offsets: &[O],
    rows: Range<usize>,
    bad_offsets: E,
    mut visit: impl FnMut(usize, Range<usize>) -> Result<(), E>,
) -> Result<(), (usize, E)> {
    let place_of = |row: usize| {
        let &[start, end] = offsets.get(row..)?.first_chunk()?;
        let (start, end) = (start.try_into().ok()?, end.try_into().ok()?);
        (start <= end && end <= len).then_some(start..end)
    };
    let mut next = place_of(rows.start);
    for row in rows {
        let place = next.ok_or((row, bad_offsets))?;
        // Found one row early, so that it is ready when this row's last branch resolves.
        next = place_of(row + 1);
        visit(row, place).map_err(|cause| (row, cause))?;
    }
    Ok(())
}

/// Calls `visit` with the place of each row, for arrays that are laid out like the coins. Each of
/// their `lengths` must be `len`.
pub fn for_each_place<O: Copy + TryInto<usize>>(
    len: usize,
    lengths: &[usize],
    offsets: &[O],
    mut visit: impl FnMut(Range<usize>) -> Result<(), Error>,
) -> Result<(), BatchError> {
    if offsets.is_empty() || lengths.iter().any(|&length| length != len) {
        return Err(BatchError::new((0, Error::LengthMismatch)));
    }
    let rows = 0..offsets.len() - 1;
    walk(len, offsets, rows, Error::BadOffsets, |_, place| {
        visit(place)
    })
    .map_err(BatchError::new)
}

/// `offsets` has one entry more than `scores`.
#[inline(never)]
pub fn solve<O: Copy + TryInto<usize>, T: TryFrom<Scores>>(
    coins: &[i64],
    offsets: &[O],
    scores: &mut [T],
    cpu: impl Cpu,
) -> Result<(), BatchError> {
    let mut done = 0;
    while let (Some(later_offsets), Some(slots @ [_, ..])) =
        (offsets.get(done..), scores.get_mut(done..))
    {
        done += groups::solve(coins, later_offsets, slots, cpu);
        // Every error is met here, so they come in the order of the rows.
        let rows = done..scores.len().min(done + SWEEP_ROWS);
        walk(
            coins.len(),
            offsets,
            rows,
            Error::BadOffsets,
            |row, place| {
                let slot = scores.get_mut(row).ok_or(Error::LengthMismatch)?;
                let coins = coins.get(place).ok_or(Error::BadOffsets)?;
                sweep_into(slot, coins, cpu).ok_or(Error::Overflow)
            },
        )
        .map_err(BatchError::new)?;
        done += SWEEP_ROWS;
    }
    Ok(())
}

#[inline(never)] // the caller's state would push the sweep out of registers
fn sweep_into<T: TryFrom<Scores>>(slot: &mut T, coins: &[i64], cpu: impl Cpu) -> Option<()> {
    *slot = sweep::scores(coins, cpu).try_into().ok()?;
    Some(())
}
