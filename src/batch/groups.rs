//! Short rows go through the textbook table side by side, a row to a lane. That is more work than
//! the sweep does, but it has no branch to mispredict.
//!
//! The table finds the margin of every prefix on its way. So each lane is filled to the length of
//! the longest row, with whatever follows its own, and keeps the margin at its own length.
//!
//! ```text
//! for each group of eight rows:
//!     coins[i] = the coin i places after the start of each row
//!     for end in 0..longest:
//!         margins[end] = coins[end]
//!         for start in end - 1 down to 0:
//!             margins[start] = max(coins[start] - margins[start + 1], coins[end] - margins[start])
//!         in the lanes whose rows are longer than end:
//!             margin = margins[0]
//!             sum   += coins[end]
//!     first = (sum + margin) / 2
//! ```

use crate::{
    cpu::Cpu,
    game::Scores,
    invariant::Invariant,
    trace::{self, Path},
};
use fearless_simd::{i32x8, i64x2, i64x8, prelude::*};

pub const GROUP_ROWS: usize = 8;

/// On longer rows the sweep is as fast, in lanes of that width.
const LONGEST_32: usize = 28;
const LONGEST_64: usize = 16;

/// With coins in `-RANGE..RANGE`, the sum of a row and every margin fit a lane of that width.
const RANGE_32: i64 = 1 << 26;
const RANGE_64: i64 = 1 << 57;

struct Group<'a> {
    /// From the start of each row, as many coins as the longest has.
    lanes: [&'a [i64]; GROUP_ROWS],
    lens: [i32; GROUP_ROWS],
}

/// Solves groups for as long as they suit the table. Returns the number of rows done.
#[inline(always)]
pub fn solve<O: Copy + TryInto<usize>, T: TryFrom<Scores>>(
    coins: &[i64],
    offsets: &[O],
    scores: &mut [T],
    cpu: impl Cpu,
) -> usize {
    // A lane reads on into later rows, but never past the last.
    let end = offsets.last().and_then(|&end| end.try_into().ok());
    let coins = end.and_then(|end| coins.get(..end)).unwrap_or_default();
    match first_group(coins, offsets).and(cpu.vectors()) {
        Some(simd) => simd.vectorize(
            #[inline(always)]
            || solve_groups(simd, coins, offsets, scores),
        ),
        None => 0,
    }
}

/// The first eight rows, if their offsets are good and they suit the table.
#[inline(always)]
fn first_group<'a, O: Copy + TryInto<usize>>(coins: &'a [i64], offsets: &[O]) -> Option<Group<'a>> {
    let offsets: &[O; GROUP_ROWS + 1] = offsets.first_chunk()?;
    let mut starts = [0usize; GROUP_ROWS + 1];
    for (start, &offset) in starts.iter_mut().zip(offsets) {
        *start = offset.try_into().ok()?;
    }
    // The coins are loaded in pairs.
    let (mut lens, mut longest) = ([0; GROUP_ROWS], 2);
    for (row, len) in lens.iter_mut().enumerate() {
        let row_len = starts[row + 1].checked_sub(starts[row])?;
        (*len, longest) = (row_len as i32, row_len.max(longest));
    }
    // The table's time goes with the square of the longest row, and the sweep's with all the coins.
    let all_coins = starts[GROUP_ROWS] - starts[0];
    if longest > LONGEST_32 || longest * longest > 6 * all_coins {
        return None;
    }
    let mut lanes = [coins; GROUP_ROWS];
    for (lane, start) in lanes.iter_mut().zip(starts) {
        *lane = coins.get(start..)?.get(..longest)?;
    }
    Some(Group { lanes, lens })
}

#[inline(always)]
fn solve_groups<S: Simd, O: Copy + TryInto<usize>, T: TryFrom<Scores>>(
    simd: S,
    coins: &[i64],
    mut offsets: &[O],
    scores: &mut [T],
) -> usize {
    let mut wide = Table::filled(i64x8::splat(simd, 0));
    let mut narrow = Table::filled(i32x8::splat(simd, 0));
    let mut done = 0;
    for slots in scores.as_chunks_mut::<GROUP_ROWS>().0 {
        let Some(group) = first_group(coins, offsets) else {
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
        let later = offsets.get(GROUP_ROWS..).certain("a group has its offsets");
        offsets = later.unwrap_or_default();
    }
    done
}

/// Both players' totals, unless the coins are too large.
#[inline(always)]
fn solve_group<S: Simd>(
    simd: S,
    group: Group,
    wide: &mut Table<i64x8<S>>,
    narrow: &mut Table<i32x8<S>>,
) -> Option<[i64x8<S>; 2]> {
    let longest = group.lanes[0].len();
    let coins = wide.coins.get_mut(..longest).certain("a group fits")?;
    load_lanes(simd, group.lanes, coins).certain("the lanes are equally long")?;

    let widen = |lanes: i32x8<S>| {
        let (low, high) = lanes.widen();
        low.combine(high)
    };
    let lens = i32x8::load_array(simd, group.lens);
    let mut bits = i64x8::splat(simd, 0);
    for (&coin, narrowed) in coins.iter().zip(&mut narrow.coins) {
        bits |= coin + RANGE_32;
        let (low, high) = coin.split();
        *narrowed = low.narrow(high);
    }
    let [sum, margin] = if (bits & -(2 * RANGE_32)).simd_eq(0).all_true() {
        let [sum, margin] = narrow.sum_and_margin(simd, lens, longest)?;
        [widen(sum), widen(margin)]
    } else if longest <= LONGEST_64 && within(simd, coins, RANGE_64) {
        wide.sum_and_margin(simd, widen(lens), longest)?
    } else {
        return None;
    };
    let first = (sum + margin) >> 1;
    Some([first, sum - first])
}

/// Two coins of each row at a time. If the length is odd, the last two overlap the two before.
#[inline(always)]
fn load_lanes<S: Simd>(simd: S, lanes: [&[i64]; GROUP_ROWS], coins: &mut [i64x8<S>]) -> Option<()> {
    let mut start = 0;
    while start < coins.len() {
        start = start.min(coins.len() - 2);
        let mut pairs = [i64x2::splat(simd, 0); GROUP_ROWS];
        for (pair, lane) in pairs.iter_mut().zip(lanes) {
            *pair = i64x2::load_array_ref(simd, lane.get(start..)?.first_chunk()?);
        }
        let [a, b, c, d, e, f, g, h] = pairs;
        let (low, high) = (
            a.combine(b).combine(c.combine(d)),
            e.combine(f).combine(g.combine(h)),
        );
        *coins.get_mut(start..)?.first_chunk_mut::<2>()? = low.deinterleave(high).into();
        start += 2;
    }
    Some(())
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
    coins: [V; LONGEST_32],
    margins: [V; LONGEST_32],
}

impl<V: Copy> Table<V> {
    #[inline(always)]
    fn filled(value: V) -> Self {
        Self {
            coins: [value; LONGEST_32],
            margins: [value; LONGEST_32],
        }
    }

    #[inline(always)]
    fn sum_and_margin<S: Simd>(&mut self, simd: S, lens: V, longest: usize) -> Option<[V; 2]>
    where
        V: SimdInt<S>,
    {
        trace::ran(Path::Group {
            bits: 8 * size_of::<V::Element>(),
        });
        let [zero, one] = [false, true].map(|bit| V::splat(simd, bit.into()));
        let (mut sum, mut row_margin, mut coins_left) = (zero, zero, lens);
        let coins = self.coins.get(..longest).certain("a group fits")?;
        for (end, &right) in coins.iter().enumerate() {
            let (cells, [last, ..]) = self.margins.split_at_mut_checked(end)? else {
                return None;
            };
            let mut margin = right;
            *last = margin;
            for (&left, cell) in coins.iter().zip(cells).rev() {
                margin = (left - margin).max(right - *cell);
                *cell = margin;
            }
            let in_row = coins_left.simd_gt(zero);
            row_margin = in_row.select(margin, row_margin);
            sum += in_row.select(right, zero);
            coins_left -= one;
        }
        Some([sum, row_margin])
    }
}

#[cfg(test)]
mod tests;
