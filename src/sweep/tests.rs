//! Whole games on the vector paths and on the scalar one. tests/answers checks the answers themselves.

use super::{record::Record, *};
use crate::cpu::{Emulated, Scalar, ThisCpu};
use crate::rows::{self, Random};

/// Counts a sweep's steps: one per coin played, per pair walked and per run skimmed.
struct Steps(usize);

impl<W: Width> Record<W> for Steps {
    fn take(&mut self, _: Side, _: W, _: usize) -> Result<(), W::Overflow> {
        self.0 += 1;
        Ok(())
    }

    fn share(&mut self, _: W) -> Result<(), W::Overflow> {
        self.0 += 1;
        Ok(())
    }
}

fn steps(coins: &[i64], cpu: impl Cpu) -> usize {
    let Ok(Steps(steps)) = sweep::<i128, _>(coins, cpu, Steps(0));
    steps
}

fn answers(coins: &[i64], cpu: impl Cpu) -> (Scores, Option<Side>, Vec<Side>) {
    let mut sides = vec![Side::Right; coins.len()];
    line(coins, cpu, &mut sides);
    (scores(coins, cpu), first_move(coins, cpu), sides)
}

fn paths_agree(coins: &[i64]) -> bool {
    let scalar = answers(coins, Scalar);
    answers(coins, Emulated) == scalar && answers(coins, ThisCpu) == scalar
}

#[test]
fn the_cpu_gets_its_best_path() {
    #[cfg(target_arch = "x86_64")]
    let expected = {
        macro_rules! has_all {
            ($($feature:tt)*) => { $(is_x86_feature_detected!($feature))&&* };
        }
        has_all!("avx2" "bmi1" "bmi2" "cmpxchg16b" "f16c" "fma" "fxsr" "lzcnt" "movbe" "popcnt" "xsave")
    };
    #[cfg(not(target_arch = "x86_64"))]
    let expected = cfg!(target_arch = "aarch64");
    let equal = [7; 1_000];
    assert_eq!(steps(&equal, ThisCpu) < steps(&equal, Scalar), expected);
}

#[test]
fn vectors_change_no_score_and_no_move() {
    let mut random = Random(4);
    let (mut rows_seen, mut rows_skimmed) = (0, 0);
    // Every length up to a few blocks, then around the ends of later ones.
    let around_blocks = (6..=40).flat_map(|k| [-1, 0, 1].map(|d| (64 * k + 36 + d) as usize));
    for len in (120..400).chain(around_blocks).chain([20_000]) {
        for (name, coins) in rows::shaped(len, &mut random) {
            assert!(paths_agree(&coins), "{name}");
            rows_seen += 1;
            rows_skimmed += usize::from(steps(&coins, Emulated) < steps(&coins, Scalar));
        }
    }
    assert!(
        rows_skimmed > rows_seen / 2,
        "{rows_skimmed} of {rows_seen}"
    );
}

#[test]
fn vectors_do_nearly_all_of_a_long_row() {
    let mut random = Random(5);
    let noise = (0..100_000).map(|_| random.below(1 << 40)).collect();
    let sorted: Vec<i64> = (0..100_000).collect();
    let reversed = sorted.iter().rev().copied().collect();
    let around_32_bits = [-1, 1, 1, -1].map(|d| (1 << 31) + d);
    let mut one_huge_coin = vec![7; 100_000];
    one_huge_coin[1001] = i64::MAX;
    for coins in [
        noise,
        sorted,
        reversed,
        one_huge_coin,
        around_32_bits.repeat(25_000),
        vec![7; 100_000],
        [1, 2].repeat(50_000),
    ] {
        let walked = steps(&coins, Emulated);
        assert!(walked < coins.len() / 100, "{walked} steps");
    }
}

#[test]
fn vain_tries_are_seldom_repeated() {
    // Each fused coin outlasts the warm-up by one strip, and each try saves seven of its steps.
    let pits: Vec<i64> = (0..5_300)
        .map(|i| if i % 53 == 0 { -i } else { 9 })
        .chain([-20_000, -9_999])
        .collect();
    let tries = (steps(&pits, Scalar) - steps(&pits, Emulated)) / 7;
    assert!((1..5).contains(&tries), "{tries} tries for 100 fused coins");
}
