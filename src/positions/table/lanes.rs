//! What each width of lane can hold, and how it compares totals. *Narrow* lanes have 32 bits, and
//! *wide* ones 64.

use fearless_simd::{f64x8, i32x8, i64x8, prelude::*};

pub const LANES: usize = 8;

/// How far from 0 a row's coins, any sum of them, and the totals in its table can be.
pub struct Bound {
    coin: u64,
    sum: u64,
    total: u64,
}

impl Bound {
    #[inline(always)]
    pub fn of(coins: &[i64]) -> Self {
        // This is quicker to find than the largest coin, and less than twice as large.
        let coin = coins
            .iter()
            .fold(0, |bits, coin| bits | coin.unsigned_abs());
        let len = coins.len() as u64;
        let sum = coin.saturating_mul(len);
        // Each pass adds one coin to every lane, even to one that holds nonsense.
        let passes = len.saturating_sub(1) / 2;
        let total = coin.saturating_mul(passes);
        Self { coin, sum, total }
    }

    /// No lean is larger than the difference of two coins.
    pub fn narrow_leans_fit(&self) -> bool {
        self.coin < 1 << 30
    }

    pub fn narrow_totals_fit(&self) -> bool {
        self.total < 1 << 31
    }

    /// A wide lane holds a total plus 2^62, and is compared [`as_floats`]. This bound keeps it above
    /// 2^52, and below 2^63 - 2^52, the bits of infinity. So it is always a positive normal float.
    /// Comparing those is exact, raises no floating-point exception, and does not depend on the
    /// host's flush-to-zero mode.
    ///
    /// The leans and a circle's own sums are then worked out in an `i64`.
    pub fn wide_totals_fit(&self) -> bool {
        self.total < (1 << 62) - (1 << 52) && self.sum < 1 << 63
    }
}

/// No lean is larger than the highest coin minus the lowest.
#[inline(always)]
pub fn wide_leans_fit(coins: &[i64]) -> bool {
    let (mut lowest, mut highest) = (i64::MAX, i64::MIN);
    for &coin in coins {
        (lowest, highest) = (lowest.min(coin), highest.max(coin));
        if highest.checked_sub(lowest).is_none() {
            return false;
        }
    }
    true
}

pub trait Lanes<S: Simd>: SimdInt<S, Element: Into<i64>> {
    /// What a lane holds for a total of 0.
    const ZERO_TOTAL: i64;

    fn lane(coin: i64) -> Self::Element;
    fn min_total(self, other: Self) -> Self;
    fn max_total(self, other: Self) -> Self;
}

impl<S: Simd> Lanes<S> for i32x8<S> {
    const ZERO_TOTAL: i64 = 0;

    fn lane(coin: i64) -> i32 {
        coin as i32
    }

    #[inline(always)]
    fn min_total(self, other: Self) -> Self {
        self.min(other)
    }

    #[inline(always)]
    fn max_total(self, other: Self) -> Self {
        self.max(other)
    }
}

impl<S: Simd> Lanes<S> for i64x8<S> {
    const ZERO_TOTAL: i64 = 1 << 62;

    fn lane(coin: i64) -> i64 {
        coin
    }

    #[inline(always)]
    fn min_total(self, other: Self) -> Self {
        as_floats(self).min(as_floats(other)).bitcast()
    }

    #[inline(always)]
    fn max_total(self, other: Self) -> Self {
        as_floats(self).max(as_floats(other)).bitcast()
    }
}

/// AVX2 has a minimum and a maximum for 64-bit floats, but not for such integers. Positive normal
/// floats are ordered as their bits are. They are only compared: the sums stay integers.
#[inline(always)]
fn as_floats<S: Simd>(totals: i64x8<S>) -> f64x8<S> {
    totals.bitcast()
}
