//! The table against the window, on every CPU path. tests/answers checks the answers themselves.

use super::{circle, review};
use crate::{
    cpu::{Cpu, Emulated, Scalar, ThisCpu},
    game::{Circle, Side},
    rows::{self, Random},
    trace::{Path, watch},
};

fn answers(coins: &[i64], line: &[Side], cpu: impl Cpu) -> (Vec<i128>, Circle) {
    let mut losses = vec![-1; line.len()];
    review(coins, line, &mut losses, cpu).unwrap();
    (losses, circle(coins, cpu).unwrap())
}

/// With no vectors there is no table, so even a short row gets a window.
fn check(coins: &[i64], line: &[Side]) {
    let by_window = answers(coins, line, Scalar);
    assert_eq!(answers(coins, line, Emulated), by_window, "{coins:?}");
    assert_eq!(answers(coins, line, ThisCpu), by_window, "{coins:?}");
}

fn random_line(turns: usize, random: &mut Random) -> Vec<Side> {
    let side = |_| [Side::Left, Side::Right][random.below(2) as usize];
    (0..turns).map(side).collect()
}

#[test]
fn every_short_row() {
    let mut random = Random(14);
    for values in [[-1, 0, 1, 2], [i64::MIN, -1, 0, i64::MAX]] {
        for coins in rows::every_row(&values, 7).filter(|coins| !coins.is_empty()) {
            let mut line = random_line(coins.len(), &mut random);
            check(&coins, &line);
            // So short a review is only sweeps. After nine coins at each end, it is a window.
            line.splice(..0, [Side::Left, Side::Right].repeat(9));
            check(&[&[1; 9], &coins[..], &[0; 9]].concat(), &line);
        }
    }
}

#[test]
fn every_shape() {
    let mut random = Random(15);
    for len in (1..=74).chain([127, 128, 300]) {
        for (_, coins) in rows::shaped(len, &mut random) {
            check(&coins, &random_line(len, &mut random));
        }
    }
}

/// The limits that docs/positions.md states.
#[test]
fn each_job_gets_the_table_up_to_its_limit() {
    const WHOLE: usize = usize::MAX;
    let narrow = [(16, 64), (17, 272), (100, 1_025), (WHOLE, 1_950)];
    let wide = [(16, 64), (17, 181), (100, 550), (WHOLE, 1_000)];
    let huge = [(16, 32), (17, 34), (300, 350), (WHOLE, 400)];
    for (coin, bits, totals, longest_circle, longest_reviews) in [
        (1_000, 32, true, 1_350, narrow),
        (1_000_000_000, 32, false, 1_350, narrow),
        (1 << 40, 64, true, 800, wide),
        (1 << 62, 64, false, 350, huge),
    ] {
        let check_limit = |longest: usize, job: &dyn Fn(&[i64]) -> bool| {
            let path = match (bits, longest) {
                (32, starts @ 64) => Path::Registers { starts, bits },
                _ => Path::Table { bits, totals },
            };
            let outcomes = [longest, longest + 1].map(|len| watch(|| job(&vec![coin; len])));
            assert_eq!(outcomes, [(true, vec![path]), (true, vec![])]);
        };
        check_limit(longest_circle, &|coins| circle(coins, Emulated).is_ok());
        for (turns, longest) in longest_reviews {
            check_limit(longest, &|coins| {
                let line = vec![Side::Left; turns.min(coins.len())];
                review(coins, &line, &mut vec![0i64; line.len()], Emulated).is_ok()
            });
        }
    }
}
