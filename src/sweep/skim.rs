//! The vector path: absorbs a long *run* of pairs at nearly the speed of reading them.
//!
//! A *block* of pairs is cut into four *strips*, one for each lane. How far a strip moves the reach
//! does not depend on the reach, so the lanes need not wait for each other:
//!
//! ```text
//! for each block:
//!     in each lane, from rise = dip = 0, for each pair of its strip:
//!         excess  = max(excess, rise - near)
//!         rise   += far - near                   how far the reach has moved
//!         dip     = min(dip, rise)               the lowest that it has been
//!         shared += near
//!     start = the rise of all the strips before the lane's own
//!     a lane refuses if reach + start + excess > 0, or if a sum left its range
//!     keep the strips before the first that refuses, and leave the rest to `End::absorb`
//!
//!     now and then *coast*: choose a *lift*, add it to every coin, and go on for as long as
//!         no lifted coin of the block is negative
//!         rise - sum(near) ≥ dip                 so that it cannot lower the offer
//!         reach + rise + sum(far) + lift ≤ 0     so that it cannot make the offer final
//! ```

use super::inward::Inward;
use crate::{
    cpu::{CACHE_LINE_COINS, prefetch_address},
    invariant::Invariant,
    trace::{self, Path},
};
use core::array;
use fearless_simd::{i64x2, i64x4, mask64x4, prelude::*, u32x8};

const LANES: usize = 4;
const STRIP_PAIRS: usize = 8;
pub const BLOCK_PAIRS: usize = LANES * STRIP_PAIRS;
const PREFETCH_AHEAD_PAIRS: usize = 128;
const PREFETCH_PAGES_AHEAD_PAIRS: usize = 2_048;
const PAGE_BYTES: usize = 4_096;
const BLOCKS_BETWEEN_COASTS: usize = 16;

/// Every sum must stay within `-RANGE..RANGE`. A coin is a difference of two such sums, so neither
/// a strip's coins nor the four lanes add up to enough to wrap unseen. Nor does a block of lifted
/// coins, each of which must stay within `0..RANGE`.
const RANGE: i64 = 1 << 57;

type Pair = [i64; 2];
type Block = [Pair; BLOCK_PAIRS];

/// What absorbing a run does to an end. The rise and the dip count from the reach before it.
pub struct Run {
    pub coins: usize,
    pub rise: i64,
    pub dip: i64,
    pub shared: i64,
    /// The coins before the first block that gets to `dip`.
    coins_before_dip: usize,
}

/// Absorbs strips from `unread` for as long as it is sure that an end with this `reach` would.
#[inline(never)]
pub fn skim<D: Inward>(simd: impl Simd, unread: &[i64], reach: i64) -> Run {
    simd.vectorize(
        #[inline(always)]
        || skim_blocks::<_, D>(simd, D::pairs(unread), reach.saturating_neg()),
    )
}

#[inline(always)]
fn skim_blocks<S: Simd, D: Inward>(simd: S, all_pairs: &[Pair], headroom: i64) -> Run {
    let zero = i64x4::splat(simd, 0);
    let mut kept = Kept {
        rise: zero,
        dip: zero,
        shared: zero,
        pairs_left_at_dip: zero,
    };
    let (mut pairs, mut last_strips) = (all_pairs, 0);
    // Each strip's sums start at the bias. RANGE lifts those in range to `0..2 * RANGE`, so that one
    // OR checks them all. The rest is for speed. `excess` is a maximum of 32-bit halves, which is too
    // high if the low halves wrap. This puts them mid-range, as long as coins are like the first.
    let first_coin = D::split(all_pairs.as_flattened(), 1).and_then(|(nearest, _)| nearest.first());
    let bias = RANGE + (1 << 31) + first_coin.map_or(0, |&coin| i64::from(coin as i32));
    let mut blocks_before_coast = BLOCKS_BETWEEN_COASTS;

    while let Some((block, rest)) = next_block::<D>(pairs) {
        let strips = Strips::walk::<D>(simd, block, bias);
        let two = strips.rise + strips.rise.shift_elements_right::<1>(0);
        let stop = kept.rise + (two + two.shift_elements_right::<2>(0));
        let start = stop - strips.rise;

        let bits = strips.bits | (stop + RANGE) | (kept.shared + strips.shared + RANGE);
        let refuses = (bits & -(2 * RANGE)).simd_ne(0) | (start + strips.excess).simd_gt(headroom);
        if refuses.any_true() {
            // The remainder changes nothing, but shows the compiler that no index can panic.
            last_strips = refuses.to_bitmask().trailing_zeros() as usize % LANES;
            let before = i64x4::load_array(simd, [0, 1, 2, 3]).simd_lt(last_strips as i64);
            kept.add(before, &strips, start, start[last_strips], pairs.len());
            break;
        }
        kept.add(
            mask64x4::splat(simd, true),
            &strips,
            start,
            stop[LANES - 1],
            pairs.len(),
        );
        pairs = rest;

        blocks_before_coast -= 1;
        if blocks_before_coast == 0 {
            blocks_before_coast = BLOCKS_BETWEEN_COASTS;
            kept.coast::<D>(&mut pairs, headroom.min(RANGE));
        }
    }

    let dip = kept.dip.reduce_min();
    let pairs_left_at_dip = kept
        .dip
        .simd_eq(dip)
        .select(kept.pairs_left_at_dip, zero)
        .reduce_max();
    Run {
        coins: 2 * (all_pairs.len() - pairs.len() + last_strips * STRIP_PAIRS),
        rise: kept.rise[0],
        dip,
        shared: kept.shared.reduce_sum(),
        coins_before_dip: 2 * (all_pairs.len() - pairs_left_at_dip as usize),
    }
}

#[inline(always)]
fn next_block<D: Inward>(pairs: &[Pair]) -> Option<(&Block, &[Pair])> {
    let (block, rest) = D::split(pairs, BLOCK_PAIRS)?;
    let block: &Block = block.try_into().ok()?;
    // In reading order, which the hardware's own prefetcher follows.
    for pair in (0..BLOCK_PAIRS).step_by(CACHE_LINE_COINS / 2) {
        prefetch_address(D::ahead_of(D::nth(block, pair), PREFETCH_AHEAD_PAIRS));
    }
    // Ask for the cache line in the middle of a later page. If the choice of cache line depends on
    // where the row lies, a Zen 3 is a third slower at some addresses.
    let later_page = D::ahead_of(D::nth(block, 0), PREFETCH_PAGES_AHEAD_PAIRS);
    prefetch_address(
        later_page.map_addr(|address| address - address % PAGE_BYTES + PAGE_BYTES / 2),
    );
    Some((block, rest))
}

/// Enough to keep the coming coins from being negative, if they are like the next few.
#[inline(always)]
fn lift_for<D: Inward>(pairs: &[Pair]) -> i64 {
    let sample = D::split(pairs, STRIP_PAIRS).map_or(&[][..], |(nearest, _)| nearest);
    let lowest = sample
        .as_flattened()
        .iter()
        .fold(0, |low, &coin| coin.min(low));
    // Capped, so that the lift of a whole block is far from overflowing.
    let depth = -lowest.max(-RANGE / 4);
    depth + depth / 2
}

/// The four strips of a block, in reading order. Each lane counts from the start of its strip.
struct Strips<S: Simd> {
    rise: i64x4<S>,
    dip: i64x4<S>,
    excess: i64x4<S>,
    shared: i64x4<S>,
    /// Every sum on the way plus its bias, OR-ed: below `2 * RANGE` if all were in range.
    bits: i64x4<S>,
}

impl<S: Simd> Strips<S> {
    #[inline(always)]
    fn walk<D: Inward>(simd: S, block: &Block, bias: i64) -> Self {
        let (zero, bias) = (i64x4::splat(simd, 0), i64x4::splat(simd, bias));
        let (mut rise, mut dip, mut shared, mut bits) = (bias, bias, zero, zero);
        // AVX2 has no 64-bit maximum, so this takes that of each half. It is never too low, which
        // is enough to refuse by; and it is exact unless the sums lie around a multiple of 2^32.
        let mut excess = u32x8::splat(simd, 0);
        for step in 0..STRIP_PAIRS {
            let [a, b, c, d] = array::from_fn(|lane| {
                i64x2::load_array_ref(simd, D::nth(block, lane * STRIP_PAIRS + step))
            });
            let [near, far] = D::near_far(a.combine(b).deinterleave(c.combine(d)).into());
            excess = excess.max((rise - near).bitcast::<u32x8<S>>());
            rise = rise - near + far;
            dip = dip.min(rise);
            shared += near;
            bits |= rise;
        }
        let excess: i64x4<S> = excess.bitcast();
        Self {
            rise: rise - bias,
            dip: dip - bias,
            excess: excess - bias,
            shared,
            bits: bits | excess,
        }
    }
}

/// The run so far. All lanes have the same rise, but each has its own dip and its part of `shared`.
struct Kept<S: Simd> {
    rise: i64x4<S>,
    dip: i64x4<S>,
    shared: i64x4<S>,
    pairs_left_at_dip: i64x4<S>,
}

impl<S: Simd> Kept<S> {
    /// Adds the strips in these `lanes`, which begin at the rises in `start` and end at `rise`.
    #[inline(always)]
    fn add(
        &mut self,
        lanes: mask64x4<S>,
        strips: &Strips<S>,
        start: i64x4<S>,
        rise: i64,
        pairs_left: usize,
    ) {
        let (simd, dip) = (start.simd, start + strips.dip);
        let lower = lanes & dip.simd_lt(self.dip);
        self.dip = lower.select(dip, self.dip);
        self.pairs_left_at_dip = lower.select(
            i64x4::splat(simd, pairs_left as i64),
            self.pairs_left_at_dip,
        );
        self.shared = lanes.select(self.shared + strips.shared, self.shared);
        self.rise = i64x4::splat(simd, rise);
    }

    /// Absorbs blocks by their two sums alone, while the rise stays between the dip and `headroom`.
    #[inline(always)]
    fn coast<D: Inward>(&mut self, pairs: &mut &[Pair], headroom: i64) {
        let (simd, dip) = (self.rise.simd, self.dip.reduce_min());
        let (mut rise, mut shared) = (self.rise[0], 0);
        let lift = lift_for::<D>(pairs);
        while let Some((block, rest)) = next_block::<D>(pairs) {
            let (mut sums, mut bits) = (i64x4::splat(simd, 0), i64x4::splat(simd, 0));
            for pair in (0..BLOCK_PAIRS).step_by(2) {
                let [a, b] = D::near_far(
                    [pair, pair + 1].map(|pair| i64x2::load_array_ref(simd, D::nth(block, pair))),
                );
                let lifted = a.combine(b) + lift;
                sums += lifted;
                bits |= lifted;
            }
            let (low, high) = sums.split();
            let [nears, fars] = D::near_far(*(low + high));
            let in_range =
                (bits & -RANGE).simd_eq(0).all_true() && (-RANGE..RANGE).contains(&shared);
            if !in_range || rise - nears < dip || rise + fars + lift > headroom {
                break;
            }
            trace::ran(Path::Coast { lifted: lift != 0 });
            shared += nears - lift * BLOCK_PAIRS as i64;
            (rise, *pairs) = (rise + fars - nears, rest);
        }
        self.rise = i64x4::splat(simd, rise);
        self.shared += i64x4::load_array(simd, [shared, 0, 0, 0]);
    }
}

impl Run {
    /// How many of the coins that were `unread` it takes to get to the dip. Walks one block.
    #[inline(always)]
    pub fn coins_to_dip<D: Inward>(&self, unread: &[i64]) -> usize {
        let (mut coins, mut rise) = (self.coins_before_dip, 0);
        let (mut dip, mut coins_to_dip) = (0, coins);
        let mut rest = D::skip(unread, coins);
        for _ in 0..BLOCK_PAIRS {
            if coins < self.coins
                && let Some(([near, far], after)) =
                    D::split_pair(rest).certain("a run is whole pairs")
            {
                (rise, coins, rest) = (rise + (far - near), coins + 2, after);
                coins_to_dip = if rise < dip { coins } else { coins_to_dip };
                dip = dip.min(rise);
            }
        }
        coins_to_dip
    }
}

#[cfg(test)]
mod tests;
