//! Integers in a range of r values: the integer part of r times a fraction of 128 bits.
//!
//! Each value is given by 2^128 / r fractions, rounded up or down, so its probability is off by less than r / 2^128 of
//! itself. That is the multiplication of Lemire, "Fast random integer generation in an interval" (2019), with so many
//! bits that nothing need be rejected.

use std::fmt::Display;

use super::sampler::Fraction;
use super::{Prepared, Sampler, require};
use crate::engine::mrg::{MRG31K3P, MRG32K3A};
use crate::lanes::{Lanes, Value};
use crate::{Engine, Refusal};

// The parameters, in words.
const LOW: usize = 0;
/// r, which wraps to 0 for the whole of a type.
const SIZE: usize = 2;
/// For [`of_digits`], four fractions of four words, each with its lowest word first.
const MULTIPLIERS: usize = 4;

/// Up to this r, a fraction's top word decides all but one value in 256.
const FEW: u128 = 1 << 24;

pub fn check<T: Ord + Display>(low: T, high: T) -> Result<(), Refusal> {
    require(low <= high, || format!("low must be at most high, but {low} is above {high}"))
}

pub fn prepare(engine: Engine, wide: bool, low: i128, high: i128) -> Prepared {
    let size = (high - low + 1) as u128;
    let mut words = vec![low as u32, (low >> 32) as u32, size as u32, (size >> 32) as u32];
    let base = match engine {
        Engine::Mrg32k3a => MRG32K3A.words(),
        Engine::Mrg31k3p => MRG31K3P.words(),
        _ if size <= FEW => {
            return Prepared::words(if wide { Sampler::FewIntegers64 } else { Sampler::FewIntegers32 }, &words);
        }
        _ => return Prepared::words(if wide { Sampler::Integer64 } else { Sampler::Integer32 }, &words),
    };
    let mut power = 1 % size;
    for _ in 0..4 {
        // power / size, rounded up, by long division.
        let (upper, rest) = ((power << 64) / size, (power << 64) % size);
        let fraction = (upper << 64) + (rest << 64).div_ceil(size);
        words.extend([0, 32, 64, 96].map(|shift| (fraction >> shift) as u32));
        power = power * u128::from(base) % size;
    }
    Prepared::words(if wide { Sampler::MrgInteger64 } else { Sampler::MrgInteger32 }, &words)
}

/// The integer part of the fraction times a size of 32 bits.
#[cfg_attr(optimized, inline(always))]
fn narrow_product<L: Lanes>(l: L, size: L::U32, bits: [Fraction<L>; 2]) -> L::U32 {
    let mut product = l.mul_wide(bits[1][1], size);
    for word in [bits[1][0], bits[0][1], bits[0][0]] {
        product = l.mul_wide(word, size) + (product >> 32);
    }
    l.high(product)
}

/// The same for a size of 64 bits.
#[cfg_attr(optimized, inline(always))]
fn wide_product<L: Lanes>(l: L, size: [L::U32; 2], bits: [Fraction<L>; 2]) -> L::U64 {
    let mut carry = l.u64(0);
    for word in [bits[1][1], bits[1][0], bits[0][1], bits[0][0]] {
        let lower = l.mul_wide(word, size[0]) + (carry & 0xffff_ffff);
        carry = l.mul_wide(word, size[1]) + (carry >> 32) + (lower >> 32);
    }
    carry
}

/// `low` plus the [`narrow_product`]. The lower words add less than r to the top one's product, so they matter only if
/// adding r carries, which for a small r is seldom.
#[cfg_attr(optimized, inline(always))]
fn of_few<L: Lanes>(l: L, parameters: L::Table<'_>, bits: [Fraction<L>; 2], low: L::U32) -> L::U32 {
    let size = l.load(parameters, SIZE);
    let most = l.mul_wide(bits[0][0], size) + l.join(size, low);
    l.high(most).patch(
        l.low(most).below(size),
        #[cfg_attr(optimized, inline(always))]
        || narrow_product(l, size, bits) + low,
    )
}

#[cfg_attr(optimized, inline(always))]
pub fn draw_few32<L: Lanes>(l: L, parameters: L::Table<'_>, bits: [Fraction<L>; 2]) -> L::U32 {
    of_few(l, parameters, bits, l.load(parameters, LOW))
}

#[cfg_attr(optimized, inline(always))]
pub fn draw_few64<L: Lanes>(l: L, parameters: L::Table<'_>, bits: [Fraction<L>; 2]) -> L::U64 {
    l.widen(of_few(l, parameters, bits, l.u32(0))) + l.load_wide(parameters, LOW / 2)
}

#[cfg_attr(optimized, inline(always))]
pub fn draw32<L: Lanes>(l: L, parameters: L::Table<'_>, bits: [Fraction<L>; 2]) -> L::U32 {
    let size = l.load(parameters, SIZE);
    narrow_product(l, size, bits).replace(size.equals(0), bits[0][0]) + l.load(parameters, LOW)
}

#[cfg_attr(optimized, inline(always))]
pub fn draw64<L: Lanes>(l: L, parameters: L::Table<'_>, bits: [Fraction<L>; 2]) -> L::U64 {
    let (size, halves) = (l.load_wide(parameters, SIZE / 2), [l.load(parameters, SIZE), l.load(parameters, SIZE + 1)]);
    let offset = l.join(bits[0][1], bits[0][0]).patch(
        (size - 1).below(u64::from(u32::MAX)),
        #[cfg_attr(optimized, inline(always))]
        || l.widen(narrow_product(l, halves[0], bits)),
    );
    let offset = offset.patch(
        size.above(u64::from(u32::MAX)),
        #[cfg_attr(optimized, inline(always))]
        || wide_product(l, halves, bits),
    );
    offset + l.load_wide(parameters, LOW / 2)
}

/// The fraction for four raw MRG words, which take only m values each and so cannot serve as bits.
///
/// They are the digits of a number x in base m, and the value is x mod r. That is r times the fractional part of x / r,
/// as in Lemire, Kaser and Kurz, "Faster remainder by direct computation" (2019). The multipliers' rounding adds less
/// than 2^-94, which is too little to reach the next multiple of 1 / r.
#[cfg_attr(optimized, inline(always))]
pub fn of_digits<L: Lanes>(l: L, parameters: L::Table<'_>, digits: [Fraction<L>; 2]) -> [Fraction<L>; 2] {
    let mut sum = [l.u64(0); 4];
    for (i, &digit) in digits.as_flattened().iter().enumerate() {
        let mut carry = l.u64(0);
        for (k, word) in sum.iter_mut().enumerate() {
            let total = l.mul_wide(digit, l.load(parameters, MULTIPLIERS + 4 * i + k)) + *word + carry;
            (*word, carry) = (total & 0xffff_ffff, total >> 32);
        }
    }
    [[l.low(sum[3]), l.low(sum[2])], [l.low(sum[1]), l.low(sum[0])]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::{One, Scalar};

    fn sizes(rng: &mut fastrand::Rng) -> impl Iterator<Item = u128> + use<> {
        let random: Vec<_> = (0..500).map(|_| u128::from(rng.u64(..) >> rng.u32(..64)) + 1).collect();
        [1, 2, 3, FEW, (1 << 32) - 1, 1 << 32, (1 << 64) - 1, 1 << 64].into_iter().chain(random)
    }

    /// The 64-bit value, which the 32-bit formula must give too if the range fits.
    fn draw(engine: Engine, size: u128, words: [u32; 4]) -> u128 {
        let Prepared { sampler, parameters, .. } = prepare(engine, true, 0, size as i128 - 1);
        let words = [0, 2].map(|i| [One(words[i]), One(words[i + 1])]);
        let fraction = if sampler == Sampler::MrgInteger64 { of_digits(Scalar, &parameters, words) } else { words };
        let value = draw64(Scalar, &parameters, fraction).0;
        assert!(size > 1 << 32 || u64::from(draw32(Scalar, &parameters, fraction).0) == value, "{size} {words:?}");
        if matches!(sampler, Sampler::FewIntegers64) {
            let few = (draw_few32(Scalar, &parameters, fraction).0.into(), draw_few64(Scalar, &parameters, fraction).0);
            assert_eq!(few, (value, value), "{size} {words:?}");
        }
        value.into()
    }

    #[test]
    fn each_value_starts_at_exactly_its_fraction() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in sizes(&mut rng) {
            let at = |fraction: u128| draw(Engine::Philox, size, [96, 64, 32, 0].map(|bit| (fraction >> bit) as u32));
            let value = rng.u128(..size);
            let start = (((value << 64) / size) << 64) + (((value << 64) % size) << 64).div_ceil(size);
            assert_eq!((at(start), at(start.wrapping_sub(1))), (value, (value + size - 1) % size), "{size}");
        }
    }

    #[test]
    fn mrg_words_give_the_remainder_of_their_number() {
        let mut rng = fastrand::Rng::with_seed(2);
        for (engine, base) in [(Engine::Mrg32k3a, 4_294_967_087), (Engine::Mrg31k3p, 2_147_483_647)] {
            for size in sizes(&mut rng) {
                for digits in [[1; 4], [base; 4], [(); 4].map(|()| rng.u32(1..=base))] {
                    let number = digits.iter().rev().fold(0, |sum, &digit| sum * u128::from(base) + u128::from(digit));
                    assert_eq!(draw(engine, size, digits), number % size, "{size} {digits:?}");
                }
            }
        }
    }
}
