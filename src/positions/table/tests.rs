//! Every lean of each size and kind of table, against a 128-bit table.

use super::{Job, Kind, Lanes, Table, try_job};
use crate::{
    cpu::{Cpu, Emulated, ThisCpu},
    oracle,
    rows::{self, Random},
    trace::{Path, watch},
};
use fearless_simd::Simd;

struct CheckLeans<'a, const IS_CIRCLE: bool>(&'a [i64], &'a oracle::Table);

impl<const IS_CIRCLE: bool> Job for CheckLeans<'_, IS_CIRCLE> {
    const IS_CIRCLE: bool = IS_CIRCLE;

    fn most_coins(&self, _: Kind) -> usize {
        usize::MAX
    }

    fn run<S: Simd, V: Lanes<S>, const KEEPS_TOTALS: bool>(
        self,
        mut table: Table<S, V, KEEPS_TOTALS>,
    ) -> Option<()> {
        let Self(coins, totals) = self;
        let len = coins.len();
        for width in 1..=len {
            for start in 0..if IS_CIRCLE { len } else { len + 1 - width } {
                // The mover gets all that the opponent does not.
                let opponent = |start| totals.mover_total(start, width - 1);
                let lean = opponent(start) - opponent(start + 1);
                assert_eq!(lean, table.lean(start).into(), "{start} of {coins:?}");
            }
            if width < len {
                table.grow();
            }
            if KEEPS_TOTALS && size_of::<V::Element>() == 8 {
                for &cell in table.cells.iter() {
                    let float = f64::from_bits(cell.into() as u64);
                    assert!(float.is_normal() && float > 0.0, "{float} in {coins:?}");
                }
            }
        }
        Some(())
    }
}

fn paths_on(cpu: impl Cpu, coins: &[i64], totals: &oracle::Table) -> Vec<Path> {
    let (suited, paths) = watch(|| {
        let row = try_job(coins, CheckLeans::<false>(coins, totals), cpu);
        let circle = try_job(coins, CheckLeans::<true>(coins, totals), cpu);
        [row, circle]
    });
    assert_eq!(suited, [Ok(!paths.is_empty()); 2]);
    paths
}

/// Checks the row and the circle, and that their tables are these.
fn check_row(coins: &[i64], expected: &[Path]) {
    let totals = oracle::Table::new(&coins.repeat(2));
    assert_eq!(paths_on(Emulated, coins, &totals), expected, "{coins:?}");
    if ThisCpu.vectors().is_some() {
        assert_eq!(paths_on(ThisCpu, coins, &totals), expected, "{coins:?}");
    }
}

/// The tables that a row and then a circle get, in lanes of this many `bits` that hold `totals` or not.
fn tables(len: usize, bits: usize, totals: bool) -> Vec<Path> {
    let sizes: &[usize] = match bits {
        32 => &[8, 16, 32, 48, 64],
        _ => &[8, 16, 24],
    };
    let in_memory = Path::Table { bits, totals };
    match sizes.iter().find(|&&starts| len <= starts) {
        None => vec![in_memory],
        Some(&starts) if bits == 64 && !totals => vec![Path::Registers { starts, bits }, in_memory],
        Some(&starts) => vec![Path::Registers { starts, bits }],
    }
}

/// Checks rows whose largest coin is `largest` or its negative.
fn check(len: usize, largest: i64, expected: &[Path], random: &mut Random) {
    // Leans of 64 bits may not hold the difference of two signs.
    let signs = if largest < 1 << 62 { [1, -1] } else { [1, 1] };
    for extremes_in_8 in [0, 2, 8] {
        let coin = |_| {
            let is_extreme = random.below(8) < extremes_in_8;
            // With no bit that `largest` lacks, a coin does not raise the bound.
            let size = largest & if is_extreme { -1 } else { random.coin() };
            signs[random.below(2) as usize] * size
        };
        let mut coins = Vec::from_iter((0..len).map(coin));
        coins[random.below(len as i64) as usize] = largest;
        check_row(&coins, expected);
    }
    for coins in rows::extreme(len, largest) {
        check_row(&coins, expected);
    }
}

fn lengths() -> impl Iterator<Item = usize> {
    (2..=74).chain([127, 128, 129])
}

#[test]
fn each_table_is_exact_at_its_largest_coins_and_one_past_them() {
    let mut random = Random(18);
    for len in lengths() {
        let [narrow, wide] = rows::largest_for_totals(len);
        let mut edges = vec![
            (3, 32, true),
            ((1 << 30) - 1, 32, false),
            (1 << 30, 64, true),
            (wide, 64, true),
            (wide + 1, 64, false),
            (i64::MAX, 64, false),
        ];
        if narrow + 1 < 1 << 30 {
            edges.extend([(narrow, 32, true), (narrow + 1, 32, false)]);
        }
        for (largest, bits, totals) in edges {
            check(len, largest, &tables(len, bits, totals), &mut random);
        }
    }
}

#[test]
fn a_single_coin_is_exact() {
    check_row(&[3], &tables(1, 32, true));
    check_row(&[i64::MAX], &tables(1, 64, true));
    check_row(&[i64::MIN], &tables(1, 64, false));
}

/// On a shorter row, the limit on sums is the tighter one.
#[test]
fn the_totals_of_a_long_row_stay_normal_floats() {
    let len = 1_025;
    let [_, wide] = rows::largest_for_totals(len);
    assert!(wide < i64::MAX / len as i64);
    for (largest, totals) in [(wide, true), (wide + 1, false)] {
        for coin in [largest, -largest] {
            check_row(&vec![coin; len], &tables(len, 64, totals));
        }
    }
}

#[test]
fn wide_leans_take_any_coins_whose_differences_fit() {
    let mut random = Random(19);
    for len in lengths() {
        for lowest in [i64::MIN, -1 << 62, -1] {
            for (past, expected) in [(0, tables(len, 64, false)), (1, vec![])] {
                let ends = [lowest, lowest + i64::MAX + past];
                let mut coins = Vec::from_iter((2..len).map(|_| ends[random.below(2) as usize]));
                coins.extend(ends);
                coins.rotate_left(random.below(len as i64) as usize);
                check_row(&coins, &expected);
            }
        }
    }
}

/// Checks that the cells and the laps start at a multiple of a vector's size.
struct CheckAlignment {
    vector_bytes: usize,
}

impl Job for CheckAlignment {
    const IS_CIRCLE: bool = false;

    fn most_coins(&self, _: Kind) -> usize {
        usize::MAX
    }

    fn run<S: Simd, V: Lanes<S>, const KEEPS_TOTALS: bool>(
        self,
        table: Table<S, V, KEEPS_TOTALS>,
    ) -> Option<()> {
        assert_eq!(size_of::<V>(), self.vector_bytes);
        for start in [table.cells.as_ptr(), table.laps.as_ptr()] {
            assert_eq!(start.addr() % self.vector_bytes, 0, "{} coins", table.len);
        }
        Some(())
    }
}

#[test]
fn each_table_starts_on_a_vectors_boundary() {
    for (coin, vector_bytes) in [(1, 32), (1 << 29, 32), (1 << 30, 64), (i64::MAX, 64)] {
        // The rows stay allocated, so that the tables get their memory at many addresses.
        let mut rows = Vec::new();
        for len in 1..=500 {
            let coins = vec![coin; len];
            let job = CheckAlignment { vector_bytes };
            assert_eq!(try_job(&coins, job, Emulated), Ok(true));
            rows.push(coins);
        }
    }
}
