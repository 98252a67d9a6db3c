//! Scores and moves against independent solvers.

#[path = "../support/oracle.rs"]
mod oracle;
#[path = "../support/rows.rs"]
mod rows;

mod batch;
mod positions;

use coin_game::{Error, Method, Player, Scores, Side};
use oracle::Table;
use rows::{Random, every_row};

const METHODS: [Method; 4] = [
    Method::Sweep,
    Method::Recursion,
    Method::Memo,
    Method::Table,
];
const MAX: i64 = i64::MAX;
const MIN: i64 = i64::MIN;

fn scores_from_first(coins: &[i64], first: i128) -> Scores {
    Scores {
        first,
        second: oracle::sum(coins) - first,
    }
}

/// Checks the rules for a line, and gives each turn's coin and the `(start, len)` that it leaves.
fn replay(coins: &[i64], name: &str) -> Vec<(i64, usize, usize)> {
    let mut sides = vec![Side::Right; coins.len()];
    coin_game::moves(coins, &mut sides).unwrap();
    assert_eq!(
        coin_game::best_move(coins),
        sides.first().copied(),
        "{name}"
    );
    assert_ne!(sides.last(), Some(&Side::Right), "{name}");
    let mut start = 0;
    let turns = sides.iter().zip((0..coins.len()).rev());
    turns
        .map(|(side, left_over)| match side {
            Side::Left => {
                start += 1;
                (coins[start - 1], start, left_over)
            }
            Side::Right => (coins[start + left_over], start, left_over),
        })
        .collect()
}

/// The scores are the table's, and no move gives anything away.
fn check_against_table(coins: &[i64], name: &str) {
    let table = Table::new(coins);
    let expected = scores_from_first(coins, table.mover_total(0, coins.len()));
    assert_eq!(coin_game::solve(coins), expected, "{name}");
    assert_eq!(
        oracle::by_stack(coins),
        expected.first,
        "the oracles differ on {name}"
    );
    let Scores {
        first: mut mover,
        second: mut opponent,
    } = expected;
    for (coin, start, len) in replay(coins, name) {
        assert_eq!(
            table.mover_total(start, len),
            opponent,
            "{name}, {len} coins left"
        );
        (mover, opponent) = (opponent, mover - i128::from(coin));
    }
}

#[test]
fn known_rows_by_every_method() {
    let known = include_str!("../support/known.tsv");
    for line in known.lines().filter(|line| !line.starts_with('#')) {
        let mut numbers = line.split_whitespace();
        let [first, second] = [(); 2].map(|()| numbers.next().unwrap().parse().unwrap());
        let coins: &[i64] = &numbers
            .map(|coin| coin.parse().unwrap())
            .collect::<Vec<_>>();
        for method in METHODS {
            let scores = coin_game::solve_with(coins, method);
            assert_eq!(
                scores,
                Ok(Scores { first, second }),
                "{method:?} on {coins:?}"
            );
        }
    }
}

#[test]
fn a_draw_goes_to_the_first_player() {
    assert_eq!(coin_game::solve(&[1, 1]).winner(), Player::First);
    assert_eq!(coin_game::solve(&[2, 1]).winner(), Player::First);
    assert_eq!(coin_game::solve(&[-1]).winner(), Player::Second);
}

#[test]
fn every_short_row() {
    let rows = every_row(&[-1, 0, 1, 2], 9)
        .chain(every_row(&[0, 1], 15))
        .chain(every_row(&[MIN, MIN / 2, -1, 0, MAX / 2 + 1, MAX], 6));
    for coins in rows {
        check_against_table(&coins, &format!("{coins:?}"));
    }
}

#[test]
fn seeded_rows_against_the_table() {
    let mut random = Random(1);
    for len in (0..=130).chain([159, 160, 161, 162, 163, 164, 290, 291, 419, 700]) {
        for (name, coins) in rows::shaped(len, &mut random) {
            check_against_table(&coins, &name);
        }
    }
}

#[test]
fn long_rows_against_the_stack() {
    let mut random = Random(2);
    for len in [1_000, 1_025, 4_096, 4_097, 30_001, 100_000] {
        for (name, coins) in rows::shaped(len, &mut random) {
            let expected = scores_from_first(&coins, oracle::by_stack(&coins));
            assert_eq!(coin_game::solve(&coins), expected, "{name}");
            let turns = replay(&coins, &name);
            let taken = turns.iter().step_by(2).map(|&(coin, ..)| i128::from(coin));
            assert_eq!(taken.sum::<i128>(), expected.first, "{name}");
            // A bad move changes the value of what is left, so spot checks find it.
            for turn in [len / 7, len / 2, len - len / 9] {
                let (_, start, rest) = turns[turn];
                let later = turns[turn + 1..]
                    .iter()
                    .step_by(2)
                    .map(|&(coin, ..)| i128::from(coin));
                assert_eq!(
                    later.sum::<i128>(),
                    oracle::by_stack(&coins[start..start + rest]),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn textbook_methods_agree_with_the_sweep() {
    let mut random = Random(3);
    for len in (0..=14).chain([63, 64, 65, 129, 200]) {
        for (name, coins) in rows::shaped(len, &mut random) {
            for method in METHODS.into_iter().filter(|method| len <= method.max_len()) {
                let scores = coin_game::solve_with(&coins, method);
                assert_eq!(scores, Ok(coin_game::solve(&coins)), "{method:?} on {name}");
            }
        }
    }
}

#[test]
fn errors_name_their_cause() {
    assert!(coin_game::solve_with(&[0; 25], Method::Recursion).is_ok());
    let too_long = coin_game::solve_with(&[0; 26], Method::Recursion).unwrap_err();
    assert_eq!(too_long, Error::TooLarge);
    assert_eq!(too_long.to_string(), "the row is too long for this method");

    let mut sides = [Side::Right; 3];
    assert_eq!(
        coin_game::moves(&[1, 2], &mut sides),
        Err(Error::LengthMismatch)
    );
    assert_eq!(
        coin_game::moves(&[1, 2, 3, 4], &mut sides),
        Err(Error::LengthMismatch)
    );
    assert_eq!(sides, [Side::Right; 3]);
}
