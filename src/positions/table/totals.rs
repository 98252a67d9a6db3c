//! 64-bit lanes hold any sum of coins, so a table of them can keep the mover's totals. One pass then
//! adds two turns, for about the work that leans need for one.
//!
//! The cells lag behind the table. At widths 5 and 6 they hold the totals of sub-rows of 4 coins, and
//! at widths 7 and 8 those of 6 coins. With `a`, `b` and `c` for three neighbouring cells, taking the
//! left coin leaves the opponent to choose between `b` and `c`.

use super::{LANES, Lanes, Table};
use fearless_simd::Simd;

impl<S: Simd, V: Lanes<S>> Table<'_, S, V> {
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
        let left_out = if self.narrows { self.width - 1 } else { 0 };
        let starts = (self.len - left_out).next_multiple_of(LANES);
        let lefts = self.laps.get(..starts)?.as_chunks::<LANES>().0;
        let rights = self.laps.get(self.width - 1..)?.get(..starts)?;
        let rights = rights.as_chunks::<LANES>().0;
        let cells = self.cells.get_mut(..starts + 2)?;
        // Written out: in so large a function, a closure or an iterator here is not inlined.
        for vector in 0..lefts.len() {
            let cells: &mut [_; LANES + 2] = cells.get_mut(vector * LANES..)?.first_chunk_mut()?;
            let a = V::from_slice(self.simd, &cells[..LANES]);
            let b = V::from_slice(self.simd, &cells[1..LANES + 1]);
            let c = V::from_slice(self.simd, &cells[2..]);
            let by_left = V::from_slice(self.simd, lefts.get(vector)?) + b.min(c);
            let by_right = V::from_slice(self.simd, rights.get(vector)?) + a.min(b);
            by_left.max(by_right).store_slice(&mut cells[..LANES]);
        }
        if self.is_circle {
            // The last sub-rows have the first two for their neighbours.
            let first_two: [_; 2] = *self.cells.first_chunk()?;
            *self.cells.get_mut(self.len..)?.first_chunk_mut()? = first_two;
        }
        Some(())
    }
}
