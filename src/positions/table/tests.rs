//! Every lean of each size and width of table, against a 128-bit table.

use super::{Job, Lanes, Table, try_job};
use crate::{
    cpu::{Cpu, Emulated, ThisCpu},
    oracle,
    rows::Random,
    trace::{Path, watch},
};
use fearless_simd::Simd;

struct CheckLeans<'a, const IS_CIRCLE: bool>(&'a [i64]);

impl<const IS_CIRCLE: bool> Job for CheckLeans<'_, IS_CIRCLE> {
    type Output = ();
    const IS_CIRCLE: bool = IS_CIRCLE;

    fn most_coins(&self) -> usize {
        usize::MAX
    }

    fn run<S: Simd, V: Lanes<S>>(self, mut table: Table<S, V>) -> Option<()> {
        let (len, totals) = (self.0.len(), oracle::Table::new(&self.0.repeat(2)));
        for width in 1..=len {
            for start in 0..if IS_CIRCLE { len } else { len + 1 - width } {
                // The mover gets all that the opponent does not.
                let opponent = |start| totals.mover_total(start, width - 1);
                let lean = opponent(start) - opponent(start + 1);
                assert_eq!(lean, table.lean(start).into(), "{start} of {:?}", self.0);
            }
            table.widen();
        }
        Some(())
    }
}

fn check_on(cpu: impl Cpu, coins: &[i64]) {
    try_job(coins, CheckLeans::<false>(coins), cpu);
    try_job(coins, CheckLeans::<true>(coins), cpu);
}

/// Checks rows of coins from `-largest` to `largest`, and that their lanes have this many `bits`.
fn check(len: usize, largest: i64, bits: Option<usize>, random: &mut Random) {
    let expected = Vec::from_iter(bits.map(|bits| {
        let sizes: &[usize] = if bits == 32 {
            &[8, 16, 32, 48, 64]
        } else {
            &[8, 16, 24]
        };
        let in_registers = sizes.iter().find(|&&starts| len <= starts);
        in_registers.map_or(Path::Table { bits }, |&starts| Path::Registers {
            starts,
            bits,
        })
    }));
    for extremes_in_8 in [0, 0, 2, 8] {
        let sign = |random: &mut Random| 2 * random.below(2) - 1;
        let coin = |_| match random.below(8) < extremes_in_8 {
            true => sign(random) * largest,
            false => sign(random) * random.below(largest),
        };
        let mut coins = Vec::from_iter((0..len).map(coin));
        coins[random.below(len as i64) as usize] = sign(random) * largest;
        assert_eq!(watch(|| check_on(Emulated, &coins)).1, expected, "{len}");
        check_on(ThisCpu, &coins);
    }
    // These have the largest totals.
    for coin in [largest, -largest] {
        check_on(ThisCpu, &vec![coin; len]);
    }
}

#[test]
fn each_table_is_exact_up_to_its_largest_coins() {
    let mut random = Random(18);
    for len in (1..=74usize).chain([127, 128, 129]) {
        let past_wide = 1u64 << (63 - len.next_power_of_two().ilog2());
        check(len, 3, Some(32), &mut random);
        check(len, (1 << 30) - 1, Some(32), &mut random);
        check(len, 1 << 30, Some(64), &mut random);
        check(len, (past_wide - 1) as i64, Some(64), &mut random);
        if len > 1 && len.is_power_of_two() {
            check(len, past_wide as i64, None, &mut random);
        }
        if len > 1 {
            check(len, 1 << 62, None, &mut random);
        }
    }
}

/// Gives the size of a vector, and how far past a multiple of that the cells and the laps start.
struct MeasureAlignment;

impl Job for MeasureAlignment {
    type Output = (usize, [usize; 2]);
    const IS_CIRCLE: bool = false;

    fn most_coins(&self) -> usize {
        usize::MAX
    }

    fn run<S: Simd, V: Lanes<S>>(self, table: Table<S, V>) -> Option<Self::Output> {
        let starts = [table.cells.as_ptr(), table.laps.as_ptr()];
        let vector_bytes = size_of::<V>();
        Some((vector_bytes, starts.map(|at| at.addr() % vector_bytes)))
    }
}

#[test]
fn each_table_starts_on_a_vectors_boundary() {
    for (coin, vector_bytes) in [(1, 32), (1 << 30, 64)] {
        // The rows stay allocated, so that the tables get their memory at many addresses.
        let mut rows = Vec::new();
        for len in 1..=500 {
            let coins = vec![coin; len];
            let alignment = try_job(&coins, MeasureAlignment, Emulated);
            assert_eq!(alignment, Some((vector_bytes, [0, 0])), "{len} coins");
            rows.push(coins);
        }
    }
}
