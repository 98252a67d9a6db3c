//! The game between the two ends: play the larger offer, until the ends meet.

use super::{
    end::End,
    inward::{FromLeft, FromRight, Inward},
    pace::{Pace, prefetch_ahead_of_right_end, prefetch_right_end},
    record::{FirstMove, Record},
    width::Width,
};
use crate::{cpu::Cpu, game::Side};

/// Plays the whole row in integers of type `W`, telling `record` each move.
#[inline(always)]
pub fn sweep<W: Width, R: Record<W>>(
    coins: &[i64],
    cpu: impl Cpu,
    mut record: R,
) -> Result<R, W::Overflow> {
    let &[first, ref unread @ .., last] = coins else {
        if let &[only] = coins {
            record.take(Side::Left, only.into(), 1)?;
        }
        return Ok(record);
    };
    let (mut unread, mut pace) = (unread, Pace::new(cpu));
    let mut left = End::<W, FromLeft>::new(first.into(), 1);
    let mut right = End::<W, FromRight>::new(last.into(), 1);

    prefetch_right_end(coins);
    // With these head starts the low end of a sorted row absorbs all of it, where the high end would
    // play it coin by coin.
    pace.absorb_all(&mut left, &mut unread, &mut record)?;
    pace.absorb_all(&mut right, &mut unread, &mut record)?;
    // Each end has absorbed all that it can, so both offers are final.
    while unread.len() >= 2 {
        if left.offer() >= right.offer() {
            left.play(&mut unread, &mut record)?;
            pace.absorb_all(&mut left, &mut unread, &mut record)?;
        } else {
            prefetch_ahead_of_right_end(unread);
            right.play(&mut unread, &mut record)?;
            pace.absorb_all(&mut right, &mut unread, &mut record)?;
        }
    }
    finish(left, unread, right, &mut record)?;
    Ok(record)
}

/// The first move of [`sweep`]. Offers only fall, so only the larger one has to be final.
pub fn opening<W: Width>(coins: &[i64], cpu: impl Cpu) -> Result<Option<Side>, W::Overflow> {
    let &[first, ref unread @ .., last] = coins else {
        return Ok(coins.first().map(|_| Side::Left));
    };
    let (mut unread, mut pace) = (unread, Pace::new(cpu));
    let mut left = End::<W, FromLeft>::new(first.into(), 1);
    let mut right = End::<W, FromRight>::new(last.into(), 1);

    while unread.len() >= 2 {
        if left.offer() >= right.offer() {
            if !absorb_some(&mut left, &mut unread, &mut pace)? {
                return Ok(Some(Side::Left));
            }
        } else if !absorb_some(&mut right, &mut unread, &mut pace)? {
            return Ok(Some(Side::Right));
        }
    }
    let mut record = FirstMove(None);
    finish(left, unread, right, &mut record)?;
    Ok(record.0)
}

/// Absorbs about half as many coins as the end holds, at most. Says whether it absorbed any.
fn absorb_some<W: Width, D: Inward>(
    end: &mut End<W, D>,
    unread: &mut &[i64],
    pace: &mut Pace<impl Cpu>,
) -> Result<bool, W::Overflow> {
    let held_before = end.held_coins();
    let (mut nearest, _) = D::split(unread, held_before / 2 + 2).unwrap_or((unread, &[]));
    pace.absorb_all(end, &mut nearest, &mut FirstMove(None))?;
    *unread = D::skip(unread, end.held_coins() - held_before);
    Ok(end.held_coins() > held_before)
}

/// Plays what is left once no pair is unread.
#[inline(always)]
fn finish<W: Width>(
    left: End<W, FromLeft>,
    unread: &[i64],
    right: End<W, FromRight>,
    record: &mut impl Record<W>,
) -> Result<(), W::Overflow> {
    let held_coins = left.held_coins() + right.held_coins();
    let slack = left.slack().plus(right.slack())?;
    let Some(&middle) = unread.first() else {
        // The ends touch, and play like their two reaches. The larger one's side serves to the end.
        let (from_left, from_right) = (left.reach()?, right.reach()?);
        let side = if from_left >= from_right {
            Side::Left
        } else {
            Side::Right
        };
        // The slack is inside those two coins, so it is not shared after all.
        record.share(W::default().minus(slack)?)?;
        record.take(side, from_left.max(from_right), 1)?;
        return record.take(side, from_left.min(from_right), held_coins - 1);
    };

    // Three coins are left: the two offers, and all between them, fused as in `End::play`.
    let middle = W::from(middle).minus(slack)?;
    // If the middle is a peak, both ends are optimal. Left is then chosen, so that the first move
    // does not depend on where the ends met.
    let left_first = left.offer().max(middle) >= right.offer();
    let left = (Side::Left, left.offer(), left.offer_coins());
    let right = (Side::Right, right.offer(), right.offer_coins());
    let (first, second) = if left_first {
        (left, right)
    } else {
        (right, left)
    };
    let ((side, offer, coins), (other_side, other, _)) = (first, second);
    let then = if middle >= other { side } else { other_side };
    record.take(side, offer, coins)?;
    record.take(then, middle.max(other), 1)?;
    record.take(then, middle.min(other), held_coins - coins)
}
