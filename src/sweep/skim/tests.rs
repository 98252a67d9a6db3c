//! Each run against its contract, from both ends and on every vector path.

use super::{BLOCK_PAIRS, BLOCKS_BETWEEN_COASTS, RANGE, STRIP_PAIRS, skim};
use crate::{
    cpu::{Cpu, Emulated, ThisCpu},
    rows::{self, Random},
    sweep::{
        end::is_exact,
        inward::{FromLeft, FromRight},
    },
    trace::{Path, watch},
};

/// Where coasting is first tried.
const COAST_PAIR: usize = BLOCKS_BETWEEN_COASTS * BLOCK_PAIRS;

/// Checks the run that an end with this `reach` makes of these coins, which are in reading order.
/// Returns its length in pairs, and the paths that it took.
fn check(coins: &[i64], reach: i64) -> (usize, Vec<Path>) {
    let outcome = watch(|| check_on(Emulated, coins, reach).unwrap());
    if let (Some(pairs), paths) = watch(|| check_on(ThisCpu, coins, reach)) {
        assert_eq!((pairs, paths), outcome);
    }
    outcome
}

fn check_on(cpu: impl Cpu, coins: &[i64], reach: i64) -> Option<usize> {
    let mirrored = Vec::from_iter(coins.iter().rev().copied());
    let from_left = skim::<FromLeft>(cpu.vectors()?, coins, reach);
    let from_right = skim::<FromRight>(cpu.vectors()?, &mirrored, reach);
    assert!(is_exact::<FromLeft>(&from_left, coins, reach.into()));
    assert!(is_exact::<FromRight>(&from_right, &mirrored, reach.into()));
    assert_eq!(from_left.coins, from_right.coins);
    Some(from_left.coins / 2)
}

/// For each pair, the highest reach from which an end absorbs it and all before it.
fn highest_reaches(coins: &[i64]) -> Vec<i128> {
    let (mut rise, mut highest) = (0, i128::MAX);
    let pairs = coins.as_chunks().0.iter().map(|pair| pair.map(i128::from));
    Vec::from_iter(pairs.map(|[near, far]| {
        highest = highest.min(near - rise);
        rise += far - near;
        highest
    }))
}

/// Checks the highest reach that absorbs this `pair`, and the next. With coins that are not huge, a
/// run must also go as far as it can: to the strip that refuses, or to the last whole block.
fn check_stops_at(coins: &[i64], pair: usize) -> Vec<Path> {
    let (reaches, mut paths) = (highest_reaches(coins), vec![]);
    for reach in [reaches[pair], reaches[pair] + 1] {
        let (pairs, taken) = check(coins, reach.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
        if coins.iter().all(|coin| coin.unsigned_abs() < 1 << 26) {
            let allowed = reaches.partition_point(|&highest| highest >= reach);
            let in_blocks = reaches.len() / BLOCK_PAIRS * BLOCK_PAIRS;
            assert_eq!(pairs, in_blocks.min(allowed / STRIP_PAIRS * STRIP_PAIRS));
        }
        paths = taken;
    }
    paths
}

#[test]
fn a_run_stops_in_the_strip_of_the_first_pair_that_is_refused() {
    let mut random = Random(4);
    for len in [2, 63, 64, 65, 200, 1_100, 2_500].repeat(2) {
        for (_, coins) in rows::shaped(len, &mut random) {
            check_stops_at(&coins, random.below(len as i64 / 2) as usize);
            check(&coins, random.coin() >> random.below(64));
        }
    }
    for pair in 0..3 * BLOCK_PAIRS {
        let mut coins = [5; 6 * BLOCK_PAIRS];
        coins[2 * pair] = 4;
        check_stops_at(&coins, pair);
    }
}

/// Coasting takes every coin to lie on or above a floor, which is zero minus the lift. With coins on
/// that floor its tests are sharp, so here one pair just passes each of them, or just fails it.
#[test]
fn coasting_is_exact_at_its_limits() {
    for level in [0, -2, -1_000, -1 << 40] {
        let (floor, slack) = (level / 2 * 3, 400 - 1_000 * level);
        let coasted = [Path::Coast { lifted: level != 0 }];
        for pair in (COAST_PAIR + BLOCK_PAIRS..).step_by(7).take(BLOCK_PAIRS) {
            let with_pair = |near: i64, far: i64| {
                let mut coins = vec![level; 2 * (COAST_PAIR + STRIP_PAIRS)];
                coins.resize(2 * pair + 200, floor);
                // A dip, and then a climb that leaves the slack.
                (coins[0], coins[3]) = (level + 2 * slack, level + slack);
                (coins[2 * pair], coins[2 * pair + 1]) = (floor + near, floor + far);
                coins
            };
            assert_eq!(check_stops_at(&with_pair(0, 2 * slack), pair + 1), coasted);
            for fall in [slack, slack + 1] {
                assert_eq!(check(&with_pair(fall, 0), i64::MIN).1, coasted);
            }
        }
    }
}

/// A coin under the floor, which an end refuses or which lowers the dip, though its block's sums are 0.
#[test]
fn coasting_sees_a_coin_under_its_floor() {
    for event in [[-1, 0, 1, 0], [0, -1, 0, 1]] {
        for at in (2 * (COAST_PAIR + BLOCK_PAIRS)..)
            .step_by(2)
            .take(BLOCK_PAIRS)
        {
            let coins = [&vec![0; at][..], &event, &[0; 200]].concat();
            assert_eq!(check(&coins, 0).1, [Path::Coast { lifted: false }]);
        }
    }
}

/// Each pattern drives one of the sums out of its range: at once, or over thousands of pairs. It
/// starts where a run does, or where coasting does with all the slack that a run can have.
#[test]
fn every_sum_stays_in_its_range() {
    let mut before_coasting = vec![0; 2 * COAST_PAIR];
    (before_coasting[0], before_coasting[3]) = (1 << 56, 1 << 56);
    for size in (49..64).flat_map(|shift| [i64::MIN >> (63 - shift), i64::MAX >> (63 - shift)]) {
        for pattern in [
            [1, 1, 1, 1],
            [1, 0, 1, 0],
            [0, 1, 0, 1],
            [0, 1, 1, 0],
            [0, 0, 1, 1],
        ] {
            let coins = pattern.map(|bit| bit * size).repeat(10_000);
            for coins in [[&before_coasting[..], &coins].concat(), coins] {
                for reach in [i64::MIN, -1 << 58, 0, i64::MAX] {
                    check(&coins, reach);
                }
            }
        }
    }
}

/// In the second block each lane's share leaves its range: by itself, or together with the rise.
#[test]
fn a_run_stops_as_soon_as_a_sum_leaves_its_range() {
    const NEAR: i64 = RANGE / 2 / STRIP_PAIRS as i64;
    for first_fars in [NEAR, 2 * NEAR] {
        let mut block = [[NEAR; 2]; BLOCK_PAIRS];
        block[..STRIP_PAIRS].fill([NEAR, first_fars]);
        let coins = block.as_flattened().repeat(4);
        assert_eq!(check(&coins, i64::MIN).0, BLOCK_PAIRS);
    }
}

/// One huge coin at any place ends a run in its strip, and not before.
#[test]
fn a_run_stops_at_a_coin_out_of_range() {
    for huge in [i64::MIN, -1 << 58, 1 << 58, i64::MAX] {
        for at in 0..4 * BLOCK_PAIRS {
            let mut coins = [0; 6 * BLOCK_PAIRS];
            coins[at] = huge;
            assert_eq!(
                check(&coins, i64::MIN).0,
                at / 2 / STRIP_PAIRS * STRIP_PAIRS
            );
        }
    }
}
