//! Reviews and circles, which need the worth of many positions. A short row gets them from a
//! [`table`], and a long one from a [`window`] in O(n log n). docs/positions.md explains both.
//!
//! The words *fuse*, *valley* and *margin* are those of [`crate::sweep`].
//!
//! | word | meaning |
//! | --- | --- |
//! | position | the sub-row that is left before a turn, or after an opening |
//! | lean | the mover's total after taking the left coin, minus that after taking the right |
//! | narrow, wide | of the table's lanes: 32 bits, 64 bits |
//! | tail | the alternating sum of all the coins after a gap; a fused coin is the sum of two tails |
//! | window | the position whose margin is being kept up |
//! | place | a gap between coins, counted from one end of the whole row |
//! | link | where the first fused coin after a place stops |
//! | chain | the fused coins that the links lead through from a place, largest first |
//! | bottom | a chain's last coin: the lowest of its valley |
//! | arm | the coins of one end's chain that lie wholly inside the window. It *holds* them. |
//! | bound | a place where a held coin starts or stops |
//! | fit | bring an arm up to date after the window has moved |

mod arm;
mod circle;
mod review;
mod table;
#[cfg(test)]
mod tests;
mod window;

pub use circle::circle;
pub use review::review;
