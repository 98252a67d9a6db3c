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
        // So short a review is only sweeps. After nine coins at each end, it is a window.
        let padded = [&[1; 9], &coins[..], &[0; 9]].concat();
        let table = Table::new(&padded);
        for mut line in lines(&coins, &mut random) {
            line.splice(..0, [Side::Left, Side::Right].repeat(9));
            check_review(&padded, &line, 1, |rest| {
                table.mover_total(rest.start, rest.len())
            });
        }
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
