//! Which groups the table takes, and its scores for them. tests/answers checks whole batches.

use super::solve;
use crate::{
    batch,
    cpu::{Cpu, Emulated, ThisCpu},
    game::Scores,
    oracle,
    trace::{Path, watch},
};

const ROWS: usize = 23;

/// Checks rows with these lengths and coins, each in a cycle. Returns how many rows the table took,
/// and in which lanes.
fn check(lens: &[usize], cycle: &[i64]) -> (usize, Vec<Path>) {
    let mut offsets = vec![3];
    for len in lens.iter().cycle().take(ROWS) {
        offsets.push(offsets[offsets.len() - 1] + len);
    }
    let coins = cycle.repeat(1_000);
    check_on(ThisCpu, &coins, &offsets);
    watch(|| check_on(Emulated, &coins, &offsets))
}

fn check_on(cpu: impl Cpu, coins: &[i64], offsets: &[usize]) -> usize {
    let mut scores = [Scores::default(); ROWS];
    let done = solve(coins, offsets, &mut scores, cpu);
    for (bounds, scores) in offsets.windows(2).zip(scores).take(done) {
        let row = &coins[bounds[0]..bounds[1]];
        let first = oracle::Table::new(row).mover_total(0, row.len());
        assert_eq!(
            [scores.first, scores.second],
            [first, oracle::sum(row) - first]
        );
    }
    done
}

fn taken_in(bits: usize) -> (usize, Vec<Path>) {
    (16, vec![Path::Group { bits }])
}

#[test]
fn each_width_is_exact_up_to_its_longest_rows_and_largest_coins() {
    for len in 1..=29 {
        let up_to = |longest, bits| (len <= longest).then(|| taken_in(bits));
        for (lowest, highest, expected) in [
            (-1 << 26, (1 << 26) - 1, up_to(28, 32)),
            (1 << 26, 1 << 26, up_to(16, 64)),
            (!(1 << 26), !(1 << 26), up_to(16, 64)),
            (-1 << 57, (1 << 57) - 1, up_to(16, 64)),
            (1 << 57, i64::MAX, None),
            (i64::MIN, !(1 << 57), None),
        ] {
            // Equal extremes make the largest sums, and alternating ones the largest margins.
            for cycle in [[lowest; 2], [highest; 2], [lowest, highest]] {
                let expected = expected.clone().unwrap_or_default();
                assert_eq!(check(&[len], &cycle), expected, "{len} of {cycle:?}");
            }
        }
    }
}

#[test]
fn unequal_rows_are_taken_unless_one_is_much_the_longest() {
    let cycle = [3, -1, 4, 1, -5, 9, 2];
    assert_eq!(check(&[0, 16, 1, 9, 12], &cycle), taken_in(32));
    assert_eq!(check(&[12, 2, 2, 2, 2, 2, 2, 0], &cycle), taken_in(32));
    assert_eq!(check(&[12, 2, 2, 2, 2, 2, 1, 0], &cycle).0, 0);
    assert_eq!(check(&[0], &cycle).0, 0);
}

#[test]
fn a_group_needs_good_offsets_and_reads_no_coin_past_the_last_row() {
    let done = |offsets: [usize; 9]| check_on(Emulated, &[1; 99], &offsets);
    assert_eq!(done([0, 2, 4, 6, 8, 10, 12, 14, 16]), 8);
    assert_eq!(done([0, 2, 4, 6, 8, 10, 12, 14, 15]), 0);
    assert_eq!(done([0, 2, 4, 6, 5, 7, 9, 11, 16]), 0);
    assert_eq!(done([16, 14, 12, 10, 8, 6, 4, 2, 0]), 0);
    assert_eq!(done([84, 86, 88, 90, 92, 94, 96, 98, 100]), 0);
    let (negative, mut scores) = ([-1, 2, 4, 6, 8, 10, 12, 14, 16], [Scores::default(); 8]);
    assert_eq!(solve(&[1; 99], &negative, &mut scores, Emulated), 0);
}

#[test]
fn a_batch_goes_back_to_groups_after_rows_that_do_not_suit_them() {
    let offsets = Vec::from_iter([0].into_iter().chain(100..200));
    let mut scores = [Scores::default(); 100];
    let (solved, paths) = watch(|| batch::solve(&[1; 200], &offsets, &mut scores, Emulated));
    assert_eq!((solved, paths), (Ok(()), taken_in(32).1));
}
