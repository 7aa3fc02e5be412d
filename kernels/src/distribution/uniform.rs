//! Uniforms in (0, 1].

use super::Values;
use super::parameters::Parameter;
use crate::Vendor;
use crate::lanes::{Lanes, Real};

/// 2^-32.
pub const WORD_SCALE: f64 = 1.0 / (1u64 << 32) as f64;
/// 2^-53.
pub const WIDE_SCALE: f64 = 1.0 / (1u64 << 53) as f64;

/// A uniform is its integer plus this many steps: cuRAND takes the middle of an interval, and rocRAND the top.
pub fn bias_steps(vendor: Vendor) -> f64 {
    if vendor == Vendor::Curand { 0.5 } else { 1.0 }
}

/// How two words give a 53-bit integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bits53 {
    /// The first xor the second times 2^21.
    Overlapped,
    /// The first, below the top 21 bits of the second.
    Joined,
    /// The top 53 bits of the 64-bit word whose halves they are.
    Top,
}

/// How words give uniforms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Uniform {
    /// An `f16` from each half of a word.
    Halves,
    /// An `f16` from each half of two words.
    WideHalves,
    /// An `f16` from the top half of a word.
    TopHalf,
    /// An `f32` from a word, which is first rounded to `f32`.
    Single,
    /// [`Double`](Self::Double), rounded to `f32`.
    RoundedDouble,
    /// An `f64` from a word.
    Double,
    /// An `f64` from two words.
    WideDouble(Bits53),
}

/// `(piece + 1) / 2^16`, which is exact.
#[cfg_attr(optimized, inline(always))]
pub fn of_piece<L: Lanes>(l: L, piece: L::U32) -> L::F32 {
    l.f32_from_i32(piece).mul_add(1.0 / 65536.0, 1.0 / 65536.0)
}

/// `f32(word) / 2^32 + bias`. The product is exact, so fusing changes nothing.
#[cfg_attr(optimized, inline(always))]
pub fn single<L: Lanes>(l: L, word: L::U32, bias: L::F32) -> L::F32 {
    l.f32_from_u32(word).mul_add(WORD_SCALE as f32, bias)
}

/// `word * scale + bias`. Either the product is exact or the bias is 0.
#[cfg_attr(optimized, inline(always))]
pub fn double<L: Lanes>(l: L, word: L::U32, scale: L::F64, bias: L::F64) -> L::F64 {
    l.f64_from_u32(word).mul_add(scale, bias)
}

impl Bits53 {
    /// The integer over 2^53, plus `bias`.
    #[cfg_attr(optimized, inline(always))]
    pub fn double<L: Lanes>(self, l: L, first: L::U32, second: L::U32, bias: L::F64) -> L::F64 {
        let integer = match self {
            Self::Overlapped => l.join(first ^ (second << 21), second >> 11),
            Self::Joined => l.join(first, second >> 11),
            Self::Top => l.join(first, second) >> 11,
        };
        l.f64_from_u64(integer).mul_add(WIDE_SCALE, bias)
    }
}

#[cfg_attr(optimized, inline(always))]
fn halves<L: Lanes>(l: L, word: L::U32) -> L::U32 {
    l.f16_from_f32(of_piece(l, word & 0xffff)) | l.f16_from_f32(of_piece(l, word >> 16)) << 16
}

/// [`double`] with a recipe's scale and bias.
#[cfg_attr(optimized, inline(always))]
pub fn scaled<L: Lanes>(l: L, parameters: L::Table<'_>, word: L::U32) -> L::F64 {
    scaled_number(l, parameters, l.f64_from_u32(word))
}

#[cfg_attr(optimized, inline(always))]
fn scaled_number<L: Lanes>(l: L, parameters: L::Table<'_>, word: L::F64) -> L::F64 {
    word.mul_add(Parameter::Scale.double(l, parameters), Parameter::Bias.double(l, parameters))
}

impl Uniform {
    /// The words that it takes and the bytes that it gives.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn shape(self) -> (usize, usize) {
        match self {
            Self::TopHalf => (1, 2),
            Self::Halves | Self::Single | Self::RoundedDouble => (1, 4),
            Self::Double => (1, 8),
            Self::WideHalves | Self::WideDouble(_) => (2, 8),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn apply<L: Lanes>(self, l: L, parameters: L::Table<'_>, words: [L::U32; 4]) -> Values<L> {
        match self {
            Self::Halves => Values::Word(halves(l, words[0])),
            Self::WideHalves => Values::Words([halves(l, words[0]), halves(l, words[1])]),
            Self::TopHalf => Values::Word(l.f16_from_f32(of_piece(l, words[0] >> 16))),
            Self::Single => Values::Word(single(l, words[0], Parameter::Bias.single(l, parameters)).to_bits()),
            Self::RoundedDouble | Self::Double => self.of_number(l, parameters, l.f64_from_u32(words[0])),
            Self::WideDouble(bits) => {
                Values::Wide(bits.double(l, words[0], words[1], Parameter::Bias.double(l, parameters)).to_bits())
            }
        }
    }

    /// [`Double`](Self::Double) or [`RoundedDouble`](Self::RoundedDouble), of a word that is a number already.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn of_number<L: Lanes>(self, l: L, parameters: L::Table<'_>, word: L::F64) -> Values<L> {
        let u = scaled_number(l, parameters, word);
        if matches!(self, Self::Double) { Values::Wide(u.to_bits()) } else { Values::Word(l.f32_from_f64(u).to_bits()) }
    }
}
