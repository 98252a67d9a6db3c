//! A table that keeps the leans themselves. One pass adds a turn:
//!
//! ```text
//! lean(start, width + 1) = coins[start] - coins[start + width]
//!                          - min(lean(start, width), 0) - max(lean(start + 1, width), 0)
//! ```
//!
//! Totals grow with the row, but no lean is larger than the highest coin minus the lowest.
//! docs/positions.md derives both facts.

use super::{LANES, Lanes, Table};
use fearless_simd::Simd;

impl<S: Simd, V: Lanes<S>, const KEEPS_TOTALS: bool> Table<'_, S, V, KEEPS_TOTALS> {
    #[inline(always)]
    pub(super) fn grow_leans(&mut self) -> Option<()> {
        let vectors = if self.trims {
            (self.len - self.width) / LANES + 1
        } else {
            self.cells.len() / LANES
        };
        let starts = vectors * LANES;
        // On a circle, the lean after the last is the same as the one a lap before.
        let zero = V::lane(0);
        let past = if self.is_circle {
            *self.cells.get(starts - self.len)?
        } else {
            zero
        };
        let leans = self.cells.get_mut(..starts)?.as_chunks_mut::<LANES>().0;
        let lefts = self.laps.get(..starts)?.as_chunks::<LANES>().0;
        let rights = self.laps.get(self.width..)?.get(..starts)?;
        let rights = rights.as_chunks::<LANES>().0;
        let mut next = V::splat(self.simd, past).max(zero);
        for vector in (0..leans.len()).rev() {
            let leans = leans.get_mut(vector)?;
            let here = V::from_slice(self.simd, leans);
            let left = V::from_slice(self.simd, lefts.get(vector)?);
            let right = V::from_slice(self.simd, rights.get(vector)?);
            let positive = here.max(zero);
            let negative = here - positive;
            // A step on the way may wrap, but the result fits.
            (left - right - negative - positive.slide::<1>(next)).store_slice(leans);
            next = positive;
        }
        Some(())
    }
}
