//! Reviews and circles against the table, and long ones against sweeps.

use super::{MAX, MIN, Random, Table, every_row, oracle, rows, scores_from_first};
use coin_game::{Circle, Error, Side, review, solve, solve_circle};
use std::ops::Range;

/// Optimal, greedy, one-sided and random lines, the random ones leaning to either side.
fn lines(coins: &[i64], random: &mut Random) -> Vec<Vec<Side>> {
    let side = |left| if left { Side::Left } else { Side::Right };
    let mut optimal = vec![Side::Left; coins.len()];
    coin_game::moves(coins, &mut optimal).unwrap();
    let mut rest = 0..coins.len();
    let greedy = coins.iter().map(|_| {
        let larger = side(coins[rest.start] >= coins[rest.end - 1]);
        rest = after(&rest, larger);
        larger
    });
    let mut lines = vec![optimal, greedy.collect()];
    for lefts_in_8 in [0, 1, 4, 7, 8] {
        lines.push(
            coins
                .iter()
                .map(|_| side(random.below(8) < lefts_in_8))
                .collect(),
        );
    }
    lines
}

fn after(rest: &Range<usize>, side: Side) -> Range<usize> {
    match side {
        Side::Left => rest.start + 1..rest.end,
        Side::Right => rest.start..rest.end - 1,
    }
}

/// Checks every `step`th loss, given the mover's total on any sub-row.
fn check_review(coins: &[i64], line: &[Side], step: usize, total: impl Fn(Range<usize>) -> i128) {
    let mut losses = vec![-1i128; line.len()];
    review(coins, line, &mut losses).unwrap();
    let mut rest = 0..coins.len();
    for (turn, (&side, loss)) in line.iter().zip(losses).enumerate() {
        let next = after(&rest, side);
        if turn % step == 0 {
            let sure_of = oracle::sum(&coins[rest.clone()]) - total(next.clone());
            assert_eq!(
                loss,
                total(rest) - sure_of,
                "turn {turn} of {line:?} on {coins:?}"
            );
        }
        rest = next;
    }
}

fn check_against_table(coins: &[i64], random: &mut Random) {
    let (len, table) = (coins.len(), Table::new(&coins.repeat(2)));
    for line in lines(coins, random) {
        check_review(coins, &line, 1, |rest| {
            table.mover_total(rest.start, rest.len())
        });
    }
    let replies = (0..len).map(|opening| (table.mover_total(opening + 1, len - 1), opening));
    let expected = replies.min().map(|(second, opening)| Circle {
        scores: scores_from_first(coins, oracle::sum(coins) - second),
        opening,
    });
    assert_eq!(
        solve_circle(coins),
        expected.ok_or(Error::EmptyCircle),
        "{coins:?}"
    );
}

#[test]
fn every_short_row() {
    let mut random = Random(8);
    for coins in every_row(&[-1, 0, 1, 2], 7).chain(every_row(&[MIN, -1, 0, MAX], 5)) {
        check_against_table(&coins, &mut random);
    }
}

/// The largest coins that each lane takes, and the smallest that it does not, in every pattern.
#[test]
fn coins_at_the_edges_of_each_lane() {
    let mut random = Random(11);
    for shift in (29..32).chain(56..63) {
        for edge in [(1 << shift) - 1, 1 << shift] {
            let mut row_of = |len| Vec::from_iter((0..len).map(|_| edge * (random.below(3) - 1)));
            let long_rows = [8, 9, 16, 17, 32, 33, 48, 49, 64, 65].map(&mut row_of);
            for coins in every_row(&[-edge, 0, edge], 5).chain(long_rows) {
                check_against_table(&coins, &mut random);
            }
        }
    }
}

/// A circle's own sums are largest on these rows, and pass 64 bits on the last.
#[test]
fn coins_at_the_edges_of_the_totals() {
    let mut random = Random(16);
    for len in [2, 3, 8, 9, 24, 25, 64, 65, 100, 101] {
        let [narrow, wide] = rows::largest_for_totals(len);
        for largest in [narrow, narrow + 1, wide, wide + 1, MAX] {
            for coins in rows::extreme(len, largest) {
                check_against_table(&coins, &mut random);
            }
        }
    }
}

#[test]
fn both_sides_of_each_change_of_method() {
    let mut random = Random(12);
    for (bounds, limits) in [
        (&[1_000, 1 << 30][..], &[1_350, 1_950][..]),
        (&[1 << 40], &[800, 1_000]),
        (&[MAX], &[350, 400]),
    ] {
        for len in limits.iter().flat_map(|&limit| [limit, limit + 1]) {
            for &bound in bounds {
                let coins: Vec<i64> = (0..len).map(|_| random.below(bound)).collect();
                check_against_table(&coins, &mut random);
            }
        }
    }
}

#[test]
fn every_start_of_a_game() {
    let mut random = Random(13);
    for len in [1, 9, 40, 64, 65, 200, 600, 1_100, 2_000] {
        for bound in [1_000, 1 << 40, MAX] {
            let coins: Vec<i64> = (0..len).map(|_| random.below(bound)).collect();
            let (table, line) = (Table::new(&coins), &lines(&coins, &mut random)[4]);
            for turns in 0..=len.min(70) {
                check_review(&coins, &line[..turns], 1, |rest| {
                    table.mover_total(rest.start, rest.len())
                });
            }
        }
    }
}

#[test]
fn a_review_stops_at_the_first_loss_that_does_not_fit() {
    let (mut random, line) = (Random(17), [Side::Left; 20]);
    for _ in 0..100 {
        let coins = line.map(|_| random.below(400));
        let (mut wide, mut narrow) = ([0i128; 20], [77u8; 20]);
        review(&coins, &line, &mut wide).unwrap();
        let outcome = review(&coins, &line, &mut narrow);
        let fitting = wide.iter().take_while(|&&loss| loss < 256).count();
        assert_eq!(outcome.err(), (fitting < 20).then_some(Error::Overflow));
        assert_eq!(narrow.map(i128::from)[..fitting], wide[..fitting]);
    }
}

#[test]
fn the_circle_4_0_2_3() {
    let Circle { scores, opening } = solve_circle(&[4, 0, 2, 3]).unwrap();
    assert_eq!((scores.first, scores.second, opening), (6, 3, 0));
}

#[test]
fn seeded_rows_against_the_table() {
    let mut random = Random(9);
    for len in (8..=66).chain([127, 128, 300]) {
        for (_, coins) in rows::shaped(len, &mut random) {
            check_against_table(&coins, &mut random);
        }
    }
}

#[test]
fn long_rows_against_sweeps() {
    const LEN: usize = 6_001;
    let mut random = Random(10);
    for (name, coins) in rows::shaped(LEN, &mut random) {
        for line in lines(&coins, &mut random) {
            check_review(&coins, &line, 751, |rest| solve(&coins[rest]).first);
        }
        let (circle, twice) = (solve_circle(&coins).unwrap(), coins.repeat(2));
        let second = |opening: usize| (solve(&twice[opening + 1..opening + LEN]).first, opening);
        let sampled = (0..LEN)
            .step_by(97)
            .chain([circle.opening])
            .map(second)
            .min();
        assert_eq!(
            sampled,
            Some((circle.scores.second, circle.opening)),
            "{name}"
        );
        assert_eq!(
            circle.scores,
            scores_from_first(&coins, circle.scores.first),
            "{name}"
        );
    }
}

#[test]
fn errors_name_their_cause() {
    let mut losses = [77i64; 2];
    let mut refusal =
        |coins: &[i64], sides: &[Side]| review(coins, sides, &mut losses).unwrap_err().to_string();
    assert_eq!(
        refusal(&[1], &[Side::Left; 2]),
        "there are more turns than coins"
    );
    assert_eq!(
        refusal(&[1, 2], &[Side::Left]),
        "the output is not as long as the input"
    );
    assert_eq!(
        refusal(&[MIN, MAX], &[Side::Left; 2]),
        "a result does not fit its type"
    );
    assert_eq!(losses, [77; 2]);
    assert_eq!(
        solve_circle(&[]).unwrap_err().to_string(),
        "the circle has no coins"
    );
}
