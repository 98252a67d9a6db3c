//! The vector path: absorbs long runs of pairs at nearly the speed of reading them.
//!
//! A block is cut into four strips, and each vector lane walks one of them as if the reach began
//! at zero. A strip's effect does not depend on the real reach, so the four results are then
//! joined in order, up to the first strip in which the fused coin would become final.

use super::{
    cpu::{Vectors, prefetch},
    inward::Inward,
};
use core::array;
use fearless_simd::{i64x2, i64x4, prelude::*};

const LANES: usize = 4;

/// In pairs. Longer strips are faster in the cache, but slower from main memory, and they waste
/// more when the run ends.
pub const LONGEST_STRIP: usize = 32;

/// The fewest coins that are worth skimming.
const SHORTEST_BLOCK: usize = 64;

/// One prefetch this many pairs ahead has the page's address translated before it is needed.
const PAGES_AHEAD: usize = 2048;

/// A lane is trusted only if its running sums stay within `-RANGE..RANGE`. Its coins are then at
/// most `2 * RANGE` in magnitude, and neither they nor a whole strip of them can have wrapped.
const RANGE: i64 = 1 << 54;

/// What absorbing some coins does to an end. Values are relative to the reach before them.
#[derive(Clone, Copy, Default)]
pub struct Stretch {
    pub len: usize,
    /// The reach afterwards.
    pub rise: i64,
    /// The lowest reach on the way.
    pub dip: i64,
    /// What each player gets besides: the sum of the pairs' near coins.
    pub shared: i64,
    /// The strip that first gets to `dip`: the `len` and `rise` before it.
    dip_strip: (usize, i64),
}

/// One lane's result, relative to the reach before its strip.
struct Strip {
    rise: i64,
    dip: i64,
    shared: i64,
    /// The highest reach that can absorb all of the strip.
    ceiling: i64,
    trusted: bool,
}

/// Absorbs strips from `unread` for as long as it is sure that an end with this `reach` would, or
/// until a block dips below `enough`. Stopping early is always right: the scalar walk takes over.
#[inline(never)]
pub fn skim<D: Inward>(simd: Vectors, unread: &[i64], reach: i64, enough: i64) -> Stretch {
    simd.vectorize(
        #[inline(always)]
        || skim_blocks::<D>(simd, unread, reach, enough),
    )
}

#[inline(always)]
fn skim_blocks<D: Inward>(simd: Vectors, unread: &[i64], reach: i64, enough: i64) -> Stretch {
    let mut stretch = Stretch::default();
    let mut pairs = D::pairs(unread);
    while 2 * pairs.len() >= SHORTEST_BLOCK && stretch.dip >= enough {
        let strip_len = LONGEST_STRIP.min(pairs.len() / LANES);
        let Some((block, rest)) = D::split(pairs, LANES * strip_len) else {
            break;
        };
        let upcoming = D::split(rest, block.len()).map_or(block, |(next, _)| next);
        if let Some((_, far)) = D::split(rest, PAGES_AHEAD)
            && let Some(pair) = D::next(&mut far.iter())
        {
            prefetch(pair);
        }
        for strip in walk_strips::<D>(simd, block, upcoming) {
            match stretch.then(&strip, 2 * strip_len, reach) {
                Some(longer) => stretch = longer,
                None => return stretch,
            }
        }
        pairs = rest;
    }
    stretch
}

/// Walks the four quarters of `block` side by side, and gives their results in reading order.
#[inline(always)]
fn walk_strips<D: Inward>(
    simd: Vectors,
    block: &[[i64; 2]],
    upcoming: &[[i64; 2]],
) -> [Strip; LANES] {
    let strip_len = block.len() / LANES;
    let mut rest = block;
    let [a, b, c, d] = array::from_fn(|_| {
        let strip;
        (strip, rest) = D::split(rest, strip_len).unwrap_or_default();
        strip
    });
    let cache_lines = upcoming.as_chunks::<LANES>().0;
    let mut steps = a.iter().zip(b).zip(c.iter().zip(d)).zip(cache_lines);

    // Sums carry a bias of RANGE, so that OR-ing them together shows whether any left the range.
    let (zero, bias) = (i64x4::splat(simd, 0), i64x4::splat(simd, RANGE));
    let (mut rise, mut dip, mut peak, mut shared, mut bits) = (bias, bias, zero, zero, zero);
    while let Some((((a, b), (c, d)), cache_line)) = D::next(&mut steps) {
        // The hardware does not foresee four short streams.
        prefetch(cache_line);
        let ab = i64x2::from_slice(simd, a).combine(i64x2::from_slice(simd, b));
        let cd = i64x2::from_slice(simd, c).combine(i64x2::from_slice(simd, d));
        let [near, far] = D::near_far(ab.deinterleave(cd).into());
        let halfway = rise - near;
        rise = halfway + far;
        peak = peak.max(halfway);
        dip = dip.min(rise);
        shared += near;
        bits |= halfway | rise;
    }
    let (rise, dip, ceiling) = (rise - bias, dip - bias, bias - peak);
    array::from_fn(|lane| Strip {
        rise: rise[lane],
        dip: dip[lane],
        shared: shared[lane],
        ceiling: ceiling[lane],
        trusted: (0..2 * RANGE).contains(&bits[lane]),
    })
}

impl Stretch {
    /// This stretch followed by a strip of `len` coins, if an end that began at `reach` absorbs it.
    #[inline(always)]
    fn then(self, strip: &Strip, len: usize, reach: i64) -> Option<Self> {
        if !strip.trusted || reach > strip.ceiling.checked_sub(self.rise)? {
            return None;
        }
        let dip = self.rise.checked_add(strip.dip)?;
        Some(Self {
            len: self.len + len,
            rise: self.rise.checked_add(strip.rise)?,
            dip: self.dip.min(dip),
            shared: self.shared.checked_add(strip.shared)?,
            dip_strip: core::hint::select_unpredictable(
                dip < self.dip,
                (self.len, self.rise),
                self.dip_strip,
            ),
        })
    }

    /// How many of the coins that were `unread` it takes to get to the dip. Walks one strip at most.
    #[inline(always)]
    pub fn coins_to_dip<D: Inward>(self, unread: &[i64]) -> usize {
        let (mut len, mut rise) = self.dip_strip;
        let (_, rest) = D::split(unread, len).unwrap_or_default();
        let mut pairs = D::pairs(rest).iter();
        while rise != self.dip
            && let Some(&pair) = D::next(&mut pairs)
        {
            let [near, far] = D::near_far(pair);
            rise = rise.wrapping_add(far - near);
            len += 2;
        }
        len
    }
}
