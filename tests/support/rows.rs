//! Seeded rows for the tests.

pub struct Random(pub u64);

impl Random {
    /// Any `i64`: the high halves of two steps of Knuth's MMIX generator.
    pub fn coin(&mut self) -> i64 {
        let mut half = || {
            self.0 = self
                .0
                .wrapping_mul(6364136223846793005)
                .wrapping_add(1442695040888963407);
            self.0 >> 32
        };
        (half() << 32 | half()) as i64
    }

    pub fn below(&mut self, bound: i64) -> i64 {
        self.coin().rem_euclid(bound)
    }
}

/// Gives coin `i` of `n`. The name says which part of the sweep a shape leans on.
type Shape = fn(&mut Random, i64, i64) -> i64;

const SHAPES: &[(&str, Shape)] = &[
    ("positive", |r, _, _| r.below(1000)),
    ("signed", |r, _, _| r.below(2001) - 1000),
    ("two-valued", |r, _, _| r.below(2)),
    ("rare ones", |r, _, _| i64::from(r.below(90) == 0)),
    ("heavy-tailed", |r, _, _| 100_000 / (1 + r.below(10_000))),
    ("equal", |_, _, _| 7),
    ("ascending", |_, i, _| i),
    ("descending", |_, i, _| -i),
    ("valley", |_, i, n| (2 * i - n).abs()),
    ("mountain", |_, i, n| -(2 * i - n).abs()),
    ("noisy valley", |r, i, n| (2 * i - n).abs() + r.below(16)),
    ("terraced valley", |r, i, n| {
        (2 * i - n).abs() / 301 * 9 + r.below(2)
    }),
    ("rippled valley", |_, i, n| {
        2 * (2 * i - n).abs() + i % 3 * 8
    }),
    ("lopsided valley", |_, i, n| {
        (i - n / 10).max(20 * (n / 10 - i))
    }),
    ("jackpot", |_, i, n| if i == 0 { 2 * n } else { i }),
    // The reach drops, climbs halfway back, and then wanders between its offer and zero.
    ("sunken", |r, i, _| {
        [0, 9_000, 0, 0, 4_500].get(i as usize).unwrap_or(&0) + r.below(200)
    }),
    ("sawtooth", |r, i, _| i % 37 * 100 + r.below(10)),
    ("alternating", |_, i, _| i % 2),
    ("drifting", |r, i, _| i % 2 + r.below(8)),
    ("drifting to the middle", |r, i, n| {
        (i + i64::from(2 * i > n)) % 2 + r.below(4)
    }),
];

/// Rows of `len` coins: every shape, as it is, scaled towards overflow, and with extreme coins.
pub fn shaped(len: usize, random: &mut Random) -> Vec<(String, Vec<i64>)> {
    let n = len as i64;
    let mut rows = Vec::new();
    for (name, shape) in SHAPES {
        let plain: Vec<i64> = (0..n).map(|i| shape(random, i, n)).collect();
        let largest = plain
            .iter()
            .map(|coin| coin.abs())
            .max()
            .unwrap_or(0)
            .max(1);
        // From below the range that vector lanes trust, past where totals leave 64 bits.
        let factor = (i64::MAX >> random.below(20)) / largest;
        let scaled = plain.iter().map(|coin| coin * factor).collect();
        let mut spiked = plain.clone();
        for _ in 0..n.min(1 + random.below(3)) {
            let spike = [i64::MIN, i64::MAX, random.coin()][random.below(3) as usize];
            spiked[random.below(n) as usize] = spike >> (random.below(3) * 4);
        }
        rows.push((format!("{name}, {len} coins"), plain));
        rows.push((format!("{name}, {len} coins, times {factor}"), scaled));
        rows.push((format!("{name}, {len} coins, with spikes"), spiked));
    }
    rows.push((
        format!("any i64, {len} coins"),
        (0..n).map(|_| random.coin()).collect(),
    ));
    rows
}

pub fn every_row(alphabet: &[i64], max_len: u32) -> impl Iterator<Item = Vec<i64>> {
    let base = alphabet.len();
    (0..=max_len).flat_map(move |len| {
        (0..base.pow(len))
            .map(move |n| (0..len).map(|i| alphabet[n / base.pow(i) % base]).collect())
    })
}

/// The rows of coins up to `largest` that have the largest totals and the largest leans.
pub fn extreme(len: usize, largest: i64) -> Vec<Vec<i64>> {
    let mut rows = Vec::new();
    for coin in [largest, -largest] {
        for pair in [[coin, coin], [coin, 0], [0, coin]] {
            rows.push(pair.into_iter().cycle().take(len).collect());
        }
    }
    rows
}

/// The largest coins for which a row of `len` has its totals in 32-bit lanes, and in 64-bit ones.
pub fn largest_for_totals(len: usize) -> [i64; 2] {
    let passes = ((len as i64 - 1) / 2).max(1);
    let as_floats = ((1 << 62) - (1 << 52) - 1) / passes;
    let as_sums = i64::MAX / len as i64;
    let wide = if len > 2 {
        as_floats.min(as_sums)
    } else {
        as_sums
    };
    [i64::from(i32::MAX) / passes, wide]
}
