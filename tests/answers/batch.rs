//! Batches against the table.

use super::{Random, Table, rows, scores_from_first};
use coin_game::{Error, Scores, Side, moves, moves_batch, review, review_batch, solve_batch};

fn check(rows: &[Vec<i64>]) {
    let mut offsets = vec![1];
    offsets.extend(rows.iter().scan(1, |end, row| {
        *end += row.len();
        Some(*end)
    }));
    let mut scores = vec![
        Scores {
            first: 77,
            second: 77
        };
        rows.len()
    ];
    solve_batch(&[vec![99], rows.concat()].concat(), &offsets, &mut scores).unwrap();
    for (coins, scores) in rows.iter().zip(scores) {
        let first = Table::new(coins).mover_total(0, coins.len());
        assert_eq!(scores, scores_from_first(coins, first), "{coins:?}");
    }
}

#[test]
fn rows_of_one_length_at_the_edges_of_each_lane() {
    let mut random = Random(6);
    for len in 0..=30 {
        for shift in (24..33).chain(55..63) {
            for [low, high] in
                [[0, -1], [0, 0], [-1, -1]].map(|[a, b]| [a - (1 << shift), b + (1 << shift)])
            {
                // Alternating extremes make the largest margins, and equal ones the largest sums.
                let coin = |row: usize, i: usize, random: &mut Random| match row {
                    0..4 => [low, high][(row >> (i % 2)) & 1],
                    _ => [low, high, 0][random.below(3) as usize],
                };
                check(&Vec::from_iter((0..17).map(|row| {
                    (0..len).map(|i| coin(row, i, &mut random)).collect()
                })));
            }
        }
    }
}

#[test]
fn one_large_coin_anywhere_in_a_group() {
    for len in [2, 7] {
        for place in 0..8 * len {
            for large in [1 << 32, -1 << 32, i64::MIN, i64::MAX] {
                let mut coins: Vec<i64> = (0..8 * len as i64).map(|i| i * i % 11).collect();
                coins[place] = large;
                check(&Vec::from_iter(coins.chunks(len).map(Vec::from)));
            }
        }
    }
}

#[test]
fn runs_of_every_length_and_shape() {
    let mut random = Random(7);
    let mut batch = Vec::new();
    for _ in 0..300 {
        let shaped = rows::shaped(random.below(32) as usize, &mut random);
        let stride = [1, 3][random.below(2) as usize];
        let run = shaped
            .into_iter()
            .step_by(stride)
            .take(random.below(50) as usize);
        batch.extend(run.map(|(_, coins)| coins));
    }
    check(&batch);
}

#[test]
fn rows_of_unequal_length() {
    let mut random = Random(16);
    for longest in 1..=30 {
        for shortest in [0, longest / 2, longest - 1] {
            for bound in [3, 1 << 26, (1 << 26) + 1_000_000, 1 << 57, 1 << 58] {
                let mut row = |_| {
                    let len = shortest + random.below(longest - shortest + 1);
                    Vec::from_iter((0..len).map(|_| random.below(2 * bound) - bound))
                };
                check(&Vec::from_iter((0..75).map(&mut row)));
            }
        }
    }
}

#[test]
fn a_batch_stops_at_the_row_at_fault() {
    /// Holds no total above 9.
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Digit(i128);
    impl TryFrom<Scores> for Digit {
        type Error = ();
        fn try_from(scores: Scores) -> Result<Self, ()> {
            (scores.first <= 9).then_some(Self(scores.first)).ok_or(())
        }
    }
    for row in 0..50 {
        for cause in [Error::Overflow, Error::BadOffsets] {
            let (mut coins, mut offsets) = ([1; 100], Vec::from_iter((0..=100).step_by(2)));
            match cause {
                Error::Overflow => coins[2 * row] = 10,
                _ => offsets[row + 1] = -1,
            }
            let mut scores = [Digit(0); 50];
            let error = solve_batch(&coins, &offsets, &mut scores).unwrap_err();
            assert_eq!((error.row, error.cause), (row, cause));
            assert_eq!(scores, std::array::from_fn(|r| Digit((r < row).into())));
        }
    }
    let error = solve_batch(&[1], &[0], &mut [Digit(0)]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "row 0: the output is not as long as the input"
    );
}

#[test]
fn each_game_of_a_batch_is_as_it_would_be_alone() {
    let mut random = Random(17);
    let (mut coins, mut offsets) = (vec![99], vec![1]);
    for len in (0..20).chain([70, 300]) {
        for (_, row) in rows::shaped(len, &mut random) {
            coins.extend(row);
            offsets.push(coins.len());
        }
    }
    coins.push(99);
    let side = |_| [Side::Left, Side::Right][random.below(2) as usize];
    let played = Vec::from_iter(coins.iter().map(side));

    let mut batch = (played.clone(), vec![77i128; coins.len()]);
    let mut alone = batch.clone();
    moves_batch(&coins, &offsets, &mut batch.0).unwrap();
    review_batch(&coins, &offsets, &played, &mut batch.1).unwrap();
    for bounds in offsets.windows(2) {
        let row = || bounds[0]..bounds[1];
        moves(&coins[row()], &mut alone.0[row()]).unwrap();
        review(&coins[row()], &played[row()], &mut alone.1[row()]).unwrap();
    }
    assert_eq!(batch, alone);
}

#[test]
fn a_batch_of_games_stops_at_the_row_at_fault() {
    let (coins, mut sides, mut losses) = ([1, 5, 1, 500], [Side::Left; 4], [77u8; 4]);
    let errors = [
        review_batch(&coins, &[0, 2, 4], &sides, &mut losses),
        review_batch(&coins, &[0, 2], &sides[1..], &mut losses),
        review_batch(&coins, &[0, 2], &sides, &mut losses[1..]),
        moves_batch(&coins, &[0, 2, 5], &mut sides),
        moves_batch(&coins, &[0; 0], &mut sides),
        moves_batch(&coins, &[0, 2], &mut sides[1..]),
    ];
    let mismatch = (0, Error::LengthMismatch);
    assert_eq!(
        errors
            .map(Result::unwrap_err)
            .map(|error| (error.row, error.cause)),
        [
            (1, Error::Overflow),
            mismatch,
            mismatch,
            (1, Error::BadOffsets),
            mismatch,
            mismatch
        ]
    );
    assert_eq!((&losses[..2], sides[0]), (&[4, 0][..], Side::Right));
}
