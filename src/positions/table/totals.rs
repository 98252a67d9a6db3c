//! A table that keeps the mover's totals. One pass adds two turns, for about the work that leans need
//! for one.
//!
//! The cells lag behind the table. At widths 5 and 6 they hold the totals of sub-rows of 4 coins, and
//! at widths 7 and 8 those of 6 coins. With `a`, `b` and `c` for three neighbouring cells, taking the
//! left coin leaves the opponent to choose between `b` and `c`.

use super::{LANES, Lanes, Table};
use fearless_simd::Simd;

impl<S: Simd, V: Lanes<S>, const KEEPS_TOTALS: bool> Table<'_, S, V, KEEPS_TOTALS> {
    #[inline(always)]
    pub(super) fn lean_from_totals(&self, start: usize) -> Option<i64> {
        let &[a, b, c] = self.cells.get(start..)?.first_chunk()?;
        let (a, b, c): (i64, i64, i64) = (a.into(), b.into(), c.into());
        if self.width % 2 == 1 {
            return Some(a - b);
        }
        let left: i64 = (*self.laps.get(start)?).into();
        let right: i64 = (*self.laps.get(start + self.width - 1)?).into();
        Some((left + b.min(c)) - (right + a.min(b)))
    }

    #[inline(always)]
    pub(super) fn add_two_turns(&mut self) -> Option<()> {
        let left_out = if self.trims { self.width - 1 } else { 0 };
        let starts = (self.len - left_out).next_multiple_of(LANES);
        let lefts = self.laps.get(..starts)?.as_chunks::<LANES>().0;
        let rights = self.laps.get(self.width - 1..)?.get(..starts)?;
        let rights = rights.as_chunks::<LANES>().0;
        // Sliding the vectors is faster than loading them again at an offset.
        let (mut slot, later) = self.cells.split_first_chunk_mut::<LANES>()?;
        let later = later.get_mut(..starts)?.as_chunks_mut::<LANES>().0;
        let mut a = V::from_slice(self.simd, slot);
        for ((next_slot, left), right) in later.iter_mut().zip(lefts).zip(rights) {
            let next = V::from_slice(self.simd, next_slot);
            let (b, c) = (a.slide::<1>(next), a.slide::<2>(next));
            let by_left = V::from_slice(self.simd, left) + b.min_total(c);
            let by_right = V::from_slice(self.simd, right) + a.min_total(b);
            by_left.max_total(by_right).store_slice(slot);
            (a, slot) = (next, next_slot);
        }
        if self.is_circle {
            // The last sub-rows have the first two for their neighbours.
            let first_two: [_; 2] = *self.cells.first_chunk()?;
            *self.cells.get_mut(self.len..)?.first_chunk_mut()? = first_two;
        }
        Some(())
    }
}
