//! The sweep: work on the end that offers more, until the two ends meet.

use super::{
    cpu::Vectors,
    end::End,
    inward::{FromLeft, FromRight},
    record::Record,
    width::Width,
};
use crate::game::Side;

/// Plays the row in integers of type `W`, telling `record` each move.
#[inline(always)]
pub fn play<W: Width, R: Record<W>>(
    coins: &[i64],
    vectors: Option<Vectors>,
    mut record: R,
) -> Result<R, W::Overflow> {
    let &[first, ref unread @ .., last] = coins else {
        if let &[only] = coins {
            record.play(Side::Left, only.into(), 1)?;
        }
        return Ok(record);
    };
    let mut unread = unread;
    let mut left = End::<W, FromLeft>::new(first, vectors);
    let mut right = End::<W, FromRight>::new(last, vectors);

    // Absorbing is always allowed. A head start lets the low end of a sorted row take in all of
    // it, where the high end would play it coin by coin. Backwards, that pays only on long rows.
    if !R::FIRST_MOVE_ONLY {
        left.absorb(&mut unread, right.coin, &mut record)?;
        if coins.len() >= super::SHORT_ROW {
            right.absorb(&mut unread, left.coin, &mut record)?;
        }
    }
    // Two `if`s rather than an `else`, so that ends which take turns run in a straight line.
    while unread.len() >= 2 {
        if left.coin >= right.coin {
            let played = left.advance(&mut unread, right.coin, &mut record)?;
            if played && R::FIRST_MOVE_ONLY {
                return Ok(record);
            }
        }
        if unread.len() >= 2 && left.coin < right.coin {
            let played = right.advance(&mut unread, left.coin, &mut record)?;
            if played && R::FIRST_MOVE_ONLY {
                return Ok(record);
            }
        }
    }
    match unread.first() {
        None => finish_even(left, right, &mut record)?,
        Some(&middle) => finish_odd(left, middle, right, &mut record)?,
    }
    Ok(record)
}

/// The ends touch. What is left plays like two coins, and the larger one's side serves to the end.
#[inline(always)]
fn finish_even<W: Width>(
    left: End<W, FromLeft>,
    right: End<W, FromRight>,
    record: &mut impl Record<W>,
) -> Result<(), W::Overflow> {
    let (from_left, from_right) = (left.reach()?, right.reach()?);
    let side = if from_left >= from_right {
        Side::Left
    } else {
        Side::Right
    };
    // The slack is back inside the two coins, so it is no longer shared.
    record.share(W::default().minus(left.slack)?.minus(right.slack)?)?;
    record.play(side, from_left.max(from_right), 1)?;
    record.play(side, from_left.min(from_right), left.read + right.read - 1)
}

/// One coin lies between the ends. What is left plays like three coins.
#[inline(always)]
fn finish_odd<W: Width>(
    left: End<W, FromLeft>,
    middle: i64,
    right: End<W, FromRight>,
    record: &mut impl Record<W>,
) -> Result<(), W::Overflow> {
    let middle = W::from(middle).minus(left.slack)?.minus(right.slack)?;
    // If the middle is a peak, both ends are optimal. Left wins that tie like any other, so the
    // first move does not depend on where the ends met.
    let (side, coin, span, far_side, far) = if left.coin.max(middle) >= right.coin {
        (Side::Left, left.coin, left.span, Side::Right, right.coin)
    } else {
        (Side::Right, right.coin, right.span, Side::Left, left.coin)
    };
    let then = if middle >= far { side } else { far_side };
    record.play(side, coin, span)?;
    record.play(then, middle.max(far), 1)?;
    record.play(then, middle.min(far), left.read + right.read - span)
}
