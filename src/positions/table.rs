//! The textbook table, for short rows and circles. It has no branch to mispredict.
//!
//! It keeps the margins of all the sub-rows of one width, and widens them a vector at a time:
//!
//! ```text
//! margin(start, width + 1) = max(coins[start]         - margin(start + 1, width),
//!                                coins[start + width] - margin(start, width))
//! ```
//!
//! A circle is laid out for two *laps*, so that each of its arcs is a sub-row.

use crate::{cpu::Cpu, invariant::Invariant, memory::try_filled};
use fearless_simd::{i32x8, i64x8, prelude::*};

const LANES: usize = 8;

/// A row or circle of up to this many coins needs no allocation.
pub const STACK_COINS: usize = 64;

/// A table of 64-bit lanes takes about this many times as long.
const WIDE_COST: usize = 3;

/// What a caller wants from the table, whichever lanes it gets.
pub trait Job {
    type Output;

    const IS_CIRCLE: bool;

    /// On more coins than this, another method is faster than a table of 32-bit lanes.
    fn most_coins(&self) -> usize;

    fn run<S: Simd, V: Lanes<S>>(self, table: Table<S, V>) -> Option<Self::Output>;
}

pub trait Lanes<S: Simd>: SimdInt<S, Element: Into<i64>> {
    /// While every tail is smaller than this, nothing in the table overflows a lane. On a circle a
    /// fused coin is up to three tails, a margin up to two fused coins, and a coin up to two tails.
    const TAIL_LIMIT: u64 = 1 << (8 * size_of::<Self::Element>() - 4);

    fn narrow(coin: i64) -> Self::Element;
}

impl<S: Simd> Lanes<S> for i32x8<S> {
    fn narrow(coin: i64) -> i32 {
        coin as i32
    }
}

impl<S: Simd> Lanes<S> for i64x8<S> {
    fn narrow(coin: i64) -> i64 {
        coin
    }
}

/// Does the job in the narrowest lanes that are exact. `None` if the table does not suit it, or gets
/// no memory.
#[inline(always)]
pub fn try_job<J: Job, C: Cpu>(coins: &[i64], job: J, cpu: C) -> Option<J::Output> {
    match cpu.vectors() {
        Some(simd) if coins.len() <= job.most_coins() => simd.vectorize(
            #[inline(always)]
            move || choose_lanes(simd, coins, job),
        ),
        _ => None,
    }
}

#[inline(always)]
fn choose_lanes<S: Simd, J: Job>(simd: S, coins: &[i64], job: J) -> Option<J::Output> {
    // The first tail that wraps follows one that is in range, so it is far out of range itself.
    let (mut tail, mut bits) = (0, 0);
    for coin in coins.iter().rev() {
        tail = coin.wrapping_sub(tail);
        bits |= tail.unsigned_abs();
    }
    if bits < i32x8::<S>::TAIL_LIMIT {
        match coins.len() {
            ..=8 => in_registers::<S, J, 8>(simd, coins, job),
            9..=16 => in_registers::<S, J, 16>(simd, coins, job),
            17..=32 => in_registers::<S, J, 32>(simd, coins, job),
            33..=64 => in_registers::<S, J, 64>(simd, coins, job),
            _ => in_memory::<S, i32x8<S>, J>(simd, coins, job),
        }
    } else if bits < i64x8::<S>::TAIL_LIMIT
        && coins.len() <= STACK_COINS.max(job.most_coins() / WIDE_COST)
    {
        in_memory::<S, i64x8<S>, J>(simd, coins, job)
    } else {
        None
    }
}

/// With a fixed number of `STARTS`, each width is a few instructions in a straight line.
#[inline(always)]
fn in_registers<S: Simd, J: Job, const STARTS: usize>(
    simd: S,
    coins: &[i64],
    job: J,
) -> Option<J::Output> {
    let (mut margins, mut laps) = ([0; STARTS], [[0; STARTS]; 2]);
    let laps = laps.as_flattened_mut();
    let table = Table::<S, i32x8<S>>::new(simd, coins, J::IS_CIRCLE, &mut margins, laps);
    job.run(table.certain("the table has room")?)
}

#[inline(always)]
fn in_memory<S: Simd, V: Lanes<S>, J: Job>(simd: S, coins: &[i64], job: J) -> Option<J::Output> {
    // The margins, in whole vectors, and then two laps of coins.
    let starts = coins.len().next_multiple_of(LANES);
    let (mut stack, mut heap);
    let room: &mut [V::Element] = if coins.len() <= STACK_COINS {
        stack = [V::narrow(0); 3 * STACK_COINS];
        &mut stack
    } else {
        heap = try_filled(V::narrow(0), 3 * starts).ok()?;
        &mut heap
    };
    let table = room
        .split_at_mut_checked(starts)
        .and_then(|(margins, laps)| Table::<S, V>::new(simd, coins, J::IS_CIRCLE, margins, laps));
    let mut table = table.certain("the table has room")?;
    table.narrows = !J::IS_CIRCLE;
    job.run(table)
}

/// A lane past the last sub-row holds nonsense, which no real margin depends on.
pub struct Table<'a, S: Simd, V: Lanes<S>> {
    simd: S,
    len: usize,
    is_circle: bool,
    /// Whether to leave out the vectors that hold only nonsense.
    narrows: bool,
    width: usize,
    margins: &'a mut [V::Element],
    laps: &'a [V::Element],
}

impl<'a, S: Simd, V: Lanes<S>> Table<'a, S, V> {
    /// The table at width 0. `margins` is all zeros, and `laps` is twice as long.
    #[inline(always)]
    fn new(
        simd: S,
        coins: &[i64],
        is_circle: bool,
        margins: &'a mut [V::Element],
        laps: &'a mut [V::Element],
    ) -> Option<Self> {
        let len = coins.len();
        for (index, &coin) in coins.iter().enumerate() {
            *laps.get_mut(index)? = V::narrow(coin);
            if is_circle {
                *laps.get_mut(len + index)? = V::narrow(coin);
            }
        }
        Some(Self {
            simd,
            len,
            is_circle,
            narrows: false,
            width: 0,
            margins,
            laps,
        })
    }

    /// Of the sub-row that has the table's present width.
    #[inline(always)]
    pub fn margin(&self, start: usize) -> i64 {
        let margin = self.margins.get(start).certain("each start has a margin");
        margin.map_or(0, |&margin| margin.into())
    }

    #[inline(always)]
    pub fn widen(&mut self) {
        self.try_widen().certain("the table has room");
    }

    #[inline(always)]
    fn try_widen(&mut self) -> Option<()> {
        let mut vectors = self.margins.len() / LANES;
        if self.narrows {
            vectors = vectors.min((self.len - self.width) / LANES + 1);
        }
        let starts = vectors * LANES;
        // On a circle, the margin after the last is the same as the one a lap before.
        let past = if self.is_circle {
            *self.margins.get(starts - self.len)?
        } else {
            V::narrow(0)
        };
        let margins = self.margins.get_mut(..starts)?.as_chunks_mut::<LANES>().0;
        let lefts = self.laps.get(..starts)?.as_chunks::<LANES>().0;
        let rights = self
            .laps
            .get(self.width..)?
            .get(..starts)?
            .as_chunks::<LANES>()
            .0;
        let mut next = V::splat(self.simd, past);
        for vector in (0..vectors).rev() {
            let margins = margins.get_mut(vector)?;
            let here = V::from_slice(self.simd, margins);
            let by_left = V::from_slice(self.simd, lefts.get(vector)?) - here.slide::<1>(next);
            let by_right = V::from_slice(self.simd, rights.get(vector)?) - here;
            by_left.max(by_right).store_slice(margins);
            next = here;
        }
        self.width += 1;
        Some(())
    }
}
