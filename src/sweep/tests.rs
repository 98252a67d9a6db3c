//! The vector path against the scalar one. tests/answers checks the answers themselves.

#[path = "../../tests/support/rows.rs"]
mod rows;

use super::{inward::*, record::Record, *};
use rows::Random;

/// Counts a sweep's steps: one per coin played, per pair walked and per stretch skimmed.
struct Steps(usize);

impl<W: Width> Record<W> for Steps {
    fn play(&mut self, _: Side, _: W, _: usize) -> Result<(), W::Overflow> {
        self.0 += 1;
        Ok(())
    }

    fn share(&mut self, _: W) -> Result<(), W::Overflow> {
        self.0 += 1;
        Ok(())
    }
}

fn steps(coins: &[i64], vectors: Option<Vectors>) -> usize {
    let Ok(Steps(steps)) = play::<i128, _>(coins, vectors, Steps(0));
    steps
}

fn paths_agree(coins: &[i64]) -> bool {
    let answers = |vectors| {
        let mut sides = vec![Side::Right; coins.len()];
        line(coins, vectors, &mut sides);
        (scores_on(coins, vectors), first_move(coins, vectors), sides)
    };
    answers(vectors()) == answers(None)
}

fn has_vectors() -> bool {
    vectors().is_some()
}

#[test]
fn the_cpu_gets_its_best_path() {
    #[cfg(target_arch = "x86_64")]
    let expected = is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    let expected = cfg!(target_arch = "aarch64");
    assert_eq!(has_vectors(), expected);
}

#[test]
fn vectors_change_no_score_and_no_move() {
    let mut random = Random(4);
    let (mut rows_seen, mut rows_skimmed) = (0, 0);
    // Every length up to two blocks, then around the ends of later ones.
    let around_blocks = (2..=20).flat_map(|k| [-1, 0, 1].map(|d| (256 * k + 98 + d) as usize));
    for len in (120..620).chain(around_blocks).chain([20_000]) {
        for (name, coins) in rows::shaped(len, &mut random) {
            assert!(paths_agree(&coins), "{name}");
            rows_seen += 1;
            rows_skimmed += usize::from(steps(&coins, vectors()) < steps(&coins, None));
        }
    }
    assert_eq!(
        rows_skimmed > rows_seen / 2,
        has_vectors(),
        "{rows_skimmed} of {rows_seen}"
    );
}

#[test]
fn vectors_do_nearly_all_of_a_long_row() {
    let mut random = Random(5);
    let noise = (0..100_000).map(|_| random.below(1 << 40)).collect();
    let sorted: Vec<i64> = (0..100_000).collect();
    let reversed = sorted.iter().rev().copied().collect();
    let mut one_huge_coin = vec![7; 100_000];
    one_huge_coin[1001] = i64::MAX;
    for coins in [
        noise,
        sorted,
        reversed,
        one_huge_coin,
        vec![7; 100_000],
        [1, 2].repeat(50_000),
    ] {
        let walked = steps(&coins, vectors());
        assert_eq!(walked < coins.len() / 100, has_vectors(), "{walked} steps");
    }
}

/// Random rows seldom put a lane exactly on the edge of its range, or a sum on that of `i64`.
#[test]
fn vectors_are_exact_around_every_power_of_two() {
    for shift in 50..63 {
        for edge in [-1, 0, 1]
            .into_iter()
            .flat_map(|d| [(1 << shift) + d, d - (1 << shift)])
        {
            let patterns = [[edge, edge], [edge, 0], [edge, -edge], [edge, edge - 1]];
            for coins in patterns.map(|pattern| pattern.repeat(2_500)) {
                for coins in [&coins[..], &coins[1..]] {
                    assert!(paths_agree(coins), "{:?}", &coins[..2]);
                }
            }
        }
    }
}

#[test]
fn a_skim_stops_once_it_has_dipped_enough() {
    fn skimmed<D: Inward>(simd: Vectors) -> usize {
        skim::skim::<D>(simd, &D::near_far([2, 1]).repeat(5_000), 0, -1_000).len
    }
    for skimmed in [skimmed::<FromLeft>, skimmed::<FromRight>] {
        let len = vectors().map(skimmed);
        assert_eq!(matches!(len, Some(2_001..2_600)), has_vectors(), "{len:?}");
    }
}
