//! Many rows. Short ones of one length go through the textbook table side by side, a row to a
//! lane. That is more work than the sweep does, but it has no branch to mispredict.
//!
//! ```text
//! for each group of eight rows:
//!     coins[i] = coin i of each row
//!     for end in 0..len:
//!         margins[end] = coins[end]
//!         for start in end - 1 down to 0:
//!             margins[start] = max(coins[start] - margins[start + 1], coins[end] - margins[start])
//!     first = (sum + margins[0]) / 2
//! ```

use crate::{
    cpu::Cpu,
    game::{BatchError, Error, Scores},
    sweep,
};
use fearless_simd::{i32x8, i64x2, i64x8, prelude::*};

const GROUP_ROWS: usize = 8;

/// Rows to sweep before looking for a group again.
const SWEEP_ROWS: usize = 4 * GROUP_ROWS;

/// On longer rows the table gains little. It would also need a stack frame of more than a page, and
/// with that a helper that makes the Windows library half as large again.
const TABLE_COINS: usize = 16;

/// With coins in `-RANGE..RANGE`, a margin fits a lane of that width. The wider fits `sum + margin`.
const RANGE_32: i64 = 1 << 26;
const RANGE_64: i64 = 1 << 57;

type Group<'a> = [&'a [i64]; GROUP_ROWS];

/// `offsets` has one entry more than `scores`.
#[inline(never)]
pub fn solve<O: Copy + TryInto<usize>, T: TryFrom<Scores>>(
    coins: &[i64],
    offsets: &[O],
    scores: &mut [T],
    cpu: impl Cpu,
) -> Result<(), BatchError> {
    let row_at = |row: usize| {
        let &[start, end] = offsets.get(row..)?.first_chunk()?;
        coins.get(start.try_into().ok()?..end.try_into().ok()?)
    };
    let mut done = 0;
    while let (Some(offsets), Some(slots @ [_, ..])) = (offsets.get(done..), scores.get_mut(done..))
    {
        if first_group(coins, offsets).is_some()
            && let Some(simd) = cpu.vectors()
        {
            done += simd.vectorize(
                #[inline(always)]
                || solve_groups(simd, coins, offsets, slots),
            );
        }
        // Every error is met here, so they come in the order of the rows.
        let mut next = row_at(done);
        for (row, slot) in scores.iter_mut().enumerate().skip(done).take(SWEEP_ROWS) {
            let at_fault = |cause| BatchError { row, cause };
            let coins = next.ok_or(at_fault(Error::BadOffsets))?;
            // Found one row early, so that it is ready when this row's last branch resolves.
            next = row_at(row + 1);
            sweep_into(slot, coins, cpu).ok_or(at_fault(Error::Overflow))?;
        }
        done += SWEEP_ROWS;
    }
    Ok(())
}

#[inline(never)] // the caller's state would push the sweep out of registers
fn sweep_into<T: TryFrom<Scores>>(slot: &mut T, coins: &[i64], cpu: impl Cpu) -> Option<()> {
    *slot = sweep::scores(coins, cpu).try_into().ok()?;
    Some(())
}

/// The first eight rows, if they suit the table.
#[inline(always)]
fn first_group<'a, O: Copy + TryInto<usize>>(coins: &'a [i64], offsets: &[O]) -> Option<Group<'a>> {
    let offsets: &[O; GROUP_ROWS + 1] = offsets.first_chunk()?;
    let start: usize = offsets[0].try_into().ok()?;
    let len = offsets[1].try_into().ok()?.checked_sub(start)?;
    if !(2..=TABLE_COINS).contains(&len) {
        return None;
    }
    let coins = coins.get(start..)?.get(..GROUP_ROWS * len)?;
    let mut group = [coins; GROUP_ROWS];
    for (index, row) in group.iter_mut().enumerate() {
        if offsets[index + 1].try_into().ok()? != start + (index + 1) * len {
            return None;
        }
        *row = coins.get(index * len..)?.get(..len)?;
    }
    Some(group)
}

/// Solves groups for as long as they suit the table. Returns the number of rows done.
#[inline(always)]
fn solve_groups<S: Simd, O: Copy + TryInto<usize>, T: TryFrom<Scores>>(
    simd: S,
    coins: &[i64],
    offsets: &[O],
    scores: &mut [T],
) -> usize {
    let mut wide = Table::filled(i64x8::splat(simd, 0));
    let mut narrow = Table::filled(i32x8::splat(simd, 0));
    let mut done = 0;
    for slots in scores.as_chunks_mut::<GROUP_ROWS>().0 {
        let Some(group) = first_group(coins, offsets.get(done..).unwrap_or_default()) else {
            break;
        };
        let Some([firsts, seconds]) = solve_group(simd, group, &mut wide, &mut narrow) else {
            break;
        };
        for (lane, slot) in slots.iter_mut().enumerate() {
            let scores = Scores {
                first: firsts[lane].into(),
                second: seconds[lane].into(),
            };
            let Ok(scores) = scores.try_into() else {
                return done;
            };
            *slot = scores;
        }
        done += GROUP_ROWS;
    }
    done
}

/// Both players' totals, unless a coin is out of range.
#[inline(always)]
fn solve_group<S: Simd>(
    simd: S,
    group: Group,
    wide: &mut Table<i64x8<S>>,
    narrow: &mut Table<i32x8<S>>,
) -> Option<[i64x8<S>; 2]> {
    let len = group[0].len();
    let coins = wide.coins.get_mut(..len)?;
    // Two coins of each row at a time. If the length is odd, the last two overlap the two before.
    let mut start = 0;
    while start < len {
        start = start.min(len - 2);
        let mut pairs = [i64x2::splat(simd, 0); GROUP_ROWS];
        for (pair, row) in pairs.iter_mut().zip(group) {
            *pair = i64x2::load_array_ref(simd, row.get(start..)?.first_chunk()?);
        }
        let [a, b, c, d, e, f, g, h] = pairs;
        let (low, high) = (
            a.combine(b).combine(c.combine(d)),
            e.combine(f).combine(g.combine(h)),
        );
        *coins.get_mut(start..)?.first_chunk_mut::<2>()? = low.deinterleave(high).into();
        start += 2;
    }

    let mut sum = i64x8::splat(simd, 0);
    for (coin, narrowed) in coins.iter().zip(&mut narrow.coins) {
        sum += *coin;
        let (low, high) = coin.split();
        *narrowed = low.narrow(high);
    }
    let margin = if within(simd, coins, RANGE_32) {
        let (low, high) = narrow.margin(len)?.widen();
        low.combine(high)
    } else if within(simd, coins, RANGE_64) {
        wide.margin(len)?
    } else {
        return None;
    };
    let first = (sum + margin) >> 1;
    Some([first, sum - first])
}

#[inline(always)]
fn within<S: Simd>(simd: S, coins: &[i64x8<S>], range: i64) -> bool {
    let mut bits = i64x8::splat(simd, 0);
    for &coin in coins {
        bits |= coin + range;
    }
    (bits & -(2 * range)).simd_eq(0).all_true()
}

struct Table<V> {
    coins: [V; TABLE_COINS],
    margins: [V; TABLE_COINS],
}

impl<V: Copy> Table<V> {
    #[inline(always)]
    fn filled(value: V) -> Self {
        Self {
            coins: [value; TABLE_COINS],
            margins: [value; TABLE_COINS],
        }
    }

    #[inline(always)]
    fn margin<S: Simd>(&mut self, len: usize) -> Option<V>
    where
        V: SimdInt<S>,
    {
        let (coins, margins) = (self.coins.get(..len)?, self.margins.get_mut(..len)?);
        for (end, &right) in coins.iter().enumerate() {
            let mut margin = right;
            *margins.get_mut(end)? = margin;
            for (&left, cell) in coins.get(..end)?.iter().zip(margins.get_mut(..end)?).rev() {
                margin = (left - margin).max(right - *cell);
                *cell = margin;
            }
        }
        margins.first().copied()
    }
}

/// tests/answers checks the scores, which are right even if the table is never used.
#[test]
fn the_table_takes_whole_groups_that_suit_it() {
    let rows_done = |len: usize, coin: i64| {
        let offsets: Vec<usize> = (0..=19).map(|row| 3 + row * len).collect();
        let (coins, mut scores) = (vec![coin; 3 + 19 * len], [Scores::default(); 19]);
        solve_groups(
            fearless_simd::Fallback::new(),
            &coins,
            &offsets,
            &mut scores,
        )
    };
    for len in 0..=TABLE_COINS + 1 {
        let expected = if (2..=TABLE_COINS).contains(&len) {
            16
        } else {
            0
        };
        let done = [-RANGE_64, 1, RANGE_64 - 1, RANGE_64].map(|coin| rows_done(len, coin));
        assert_eq!(done, [expected, expected, expected, 0], "rows of {len}");
    }
}
