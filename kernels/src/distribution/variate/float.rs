//! What lets a formula be written once for `f32` and `f64`.

use super::sampler::Fraction;
use crate::distribution::Values;
use crate::distribution::uniform::{self, WIDE_SCALE, WORD_SCALE};
use crate::lanes::{Lanes, Mask, Real, Value};
use crate::math;

/// The precision in which a formula computes.
pub trait Float {
    type Real<L: Lanes>: Real;
    const IS_DOUBLE: bool;

    /// The nearest number.
    fn constant<L: Lanes>(l: L, x: f64) -> Self::Real<L>;
    /// A number that [`Prepared::reals`](super::Prepared::reals) has put in this place.
    fn parameter<L: Lanes>(l: L, parameters: L::Table<'_>, place: usize) -> Self::Real<L>;

    /// A word as a number.
    fn of_word<L: Lanes>(l: L, word: L::U32) -> Self::Real<L>;
    /// As many leading bits of a fraction as a significand holds, as a whole number, times a small power of two.
    fn leading_bits<L: Lanes>(l: L, fraction: Fraction<L>, step: Self::Real<L>) -> Self::Real<L>;
    /// A uniform u and 1 - u, each above 0 and at most 1. They take the first 32 bits, or 52 for `f64`.
    fn uniforms<L: Lanes>(l: L, fraction: Fraction<L>) -> [Self::Real<L>; 2];
    /// The standard normal quantile of the first 32 bits, or 53 for `f64`.
    fn normal<L: Lanes>(l: L, fraction: Fraction<L>) -> Self::Real<L>;

    /// The logarithm of a positive normal number, below 2^100.
    fn ln<L: Lanes>(l: L, x: Self::Real<L>) -> Self::Real<L>;
    fn exp<L: Lanes>(l: L, x: Self::Real<L>) -> Self::Real<L>;
    /// The standard normal quantile of a probability up to 1/2.
    fn lower_quantile<L: Lanes>(l: L, p: Self::Real<L>) -> Self::Real<L>;

    /// The encoding, as loops and branches carry it.
    fn to_words<L: Lanes>(l: L, x: Self::Real<L>) -> [L::U32; 2];
    fn from_words<L: Lanes>(l: L, words: [L::U32; 2]) -> Self::Real<L>;
    /// The same mask, for words.
    fn word_mask<L: Lanes>(l: L, mask: <Self::Real<L> as Value>::Mask) -> Mask<L>;
    fn values<L: Lanes>(x: Self::Real<L>) -> Values<L>;
}

/// `f32`.
pub struct Single;
/// `f64`.
pub struct Double;

impl Float for Single {
    type Real<L: Lanes> = L::F32;
    const IS_DOUBLE: bool = false;

    #[cfg_attr(optimized, inline(always))]
    fn constant<L: Lanes>(l: L, x: f64) -> L::F32 {
        l.f32(x as f32)
    }
    #[cfg_attr(optimized, inline(always))]
    fn parameter<L: Lanes>(l: L, parameters: L::Table<'_>, place: usize) -> L::F32 {
        Real::from_bits(l.load(parameters, 2 * place))
    }
    #[cfg_attr(optimized, inline(always))]
    fn of_word<L: Lanes>(l: L, word: L::U32) -> L::F32 {
        l.f32_from_u32(word)
    }
    #[cfg_attr(optimized, inline(always))]
    fn leading_bits<L: Lanes>(l: L, [high, _]: Fraction<L>, step: L::F32) -> L::F32 {
        l.f32_from_u24_times(high >> 8, step)
    }
    #[cfg_attr(optimized, inline(always))]
    fn uniforms<L: Lanes>(l: L, [high, _]: Fraction<L>) -> [L::F32; 2] {
        let half_step = Self::constant(l, WORD_SCALE / 2.0);
        [uniform::single(l, high, half_step), uniform::single(l, !high, half_step)]
    }
    #[cfg_attr(optimized, inline(always))]
    fn normal<L: Lanes>(l: L, [high, _]: Fraction<L>) -> L::F32 {
        math::normal_quantile32(l, high)
    }
    #[cfg_attr(optimized, inline(always))]
    fn ln<L: Lanes>(l: L, x: L::F32) -> L::F32 {
        math::ln32(l, x)
    }
    #[cfg_attr(optimized, inline(always))]
    fn exp<L: Lanes>(l: L, x: L::F32) -> L::F32 {
        math::exp32(l, x)
    }
    #[cfg_attr(optimized, inline(always))]
    fn lower_quantile<L: Lanes>(l: L, p: L::F32) -> L::F32 {
        math::lower_quantile32(l, p)
    }
    #[cfg_attr(optimized, inline(always))]
    fn to_words<L: Lanes>(l: L, x: L::F32) -> [L::U32; 2] {
        [x.to_bits(), l.u32(0)]
    }
    #[cfg_attr(optimized, inline(always))]
    fn from_words<L: Lanes>(_: L, words: [L::U32; 2]) -> L::F32 {
        Real::from_bits(words[0])
    }
    #[cfg_attr(optimized, inline(always))]
    fn word_mask<L: Lanes>(_: L, mask: Mask<L>) -> Mask<L> {
        mask
    }
    #[cfg_attr(optimized, inline(always))]
    fn values<L: Lanes>(x: L::F32) -> Values<L> {
        Values::Word(x.to_bits())
    }
}

impl Float for Double {
    type Real<L: Lanes> = L::F64;
    const IS_DOUBLE: bool = true;

    #[cfg_attr(optimized, inline(always))]
    fn constant<L: Lanes>(l: L, x: f64) -> L::F64 {
        l.f64(x)
    }
    #[cfg_attr(optimized, inline(always))]
    fn parameter<L: Lanes>(l: L, parameters: L::Table<'_>, place: usize) -> L::F64 {
        Real::from_bits(l.load_wide(parameters, place))
    }
    #[cfg_attr(optimized, inline(always))]
    fn of_word<L: Lanes>(l: L, word: L::U32) -> L::F64 {
        l.f64_from_u32(word)
    }
    #[cfg_attr(optimized, inline(always))]
    fn leading_bits<L: Lanes>(l: L, [high, low]: Fraction<L>, step: L::F64) -> L::F64 {
        l.f64_from_u64(l.join(low, high) >> 11) * step
    }
    #[cfg_attr(optimized, inline(always))]
    fn uniforms<L: Lanes>(l: L, [high, low]: Fraction<L>) -> [L::F64; 2] {
        let (bits, offset) = (l.join(low, high) >> 12, 1.0 - WIDE_SCALE);
        [
            L::F64::from_bits(bits ^ 1_f64.to_bits()) - offset,
            L::F64::from_bits(bits ^ 2_f64.next_down().to_bits()) - offset,
        ]
    }
    #[cfg_attr(optimized, inline(always))]
    fn normal<L: Lanes>(l: L, [high, low]: Fraction<L>) -> L::F64 {
        math::normal_quantile64_wide(l, l.join(low, high))
    }
    #[cfg_attr(optimized, inline(always))]
    fn ln<L: Lanes>(l: L, x: L::F64) -> L::F64 {
        math::any_ln64(l, x)
    }
    #[cfg_attr(optimized, inline(always))]
    fn exp<L: Lanes>(l: L, x: L::F64) -> L::F64 {
        math::exp64(l, x)
    }
    #[cfg_attr(optimized, inline(always))]
    fn lower_quantile<L: Lanes>(l: L, p: L::F64) -> L::F64 {
        math::lower_quantile64(l, p)
    }
    #[cfg_attr(optimized, inline(always))]
    fn to_words<L: Lanes>(l: L, x: L::F64) -> [L::U32; 2] {
        [l.low(x.to_bits()), l.high(x.to_bits())]
    }
    #[cfg_attr(optimized, inline(always))]
    fn from_words<L: Lanes>(l: L, words: [L::U32; 2]) -> L::F64 {
        Real::from_bits(l.join(words[0], words[1]))
    }
    #[cfg_attr(optimized, inline(always))]
    fn word_mask<L: Lanes>(l: L, mask: <L::F64 as Value>::Mask) -> Mask<L> {
        l.low(l.u64(0).replace(mask, 1)).equals(1)
    }
    #[cfg_attr(optimized, inline(always))]
    fn values<L: Lanes>(x: L::F64) -> Values<L> {
        Values::Wide(x.to_bits())
    }
}
