//! Every way from a group of words to values.

use super::normal::Normals;
use super::parameters::Parameter;
use super::{Sampler, Standard, Uniform};
use crate::Precision;
use crate::lanes::{Lanes, Real, Value};
use crate::math::{self, POISSON_TERMS};
use crate::tables::poisson::Lookup;

/// What becomes of an engine's raw words before a formula sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// Nothing. A 64-bit word counts as two, low half first.
    Raw,
    /// Only the high half of a 64-bit word is used.
    High,
    /// An MRG word is stretched over the range of `u32`.
    Scaled,
    /// The engine draws normals in pairs, and keeps the second in its slot until it is needed.
    Slotted,
}

/// What becomes of a standard normal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// It is scaled and shifted.
    Normal,
    /// It is scaled, shifted and e is raised to it. The result is a normal number for every normal.
    LogNormal,
    /// Either of those, with any parameters. Every NaN is made the same, as processors differ in them.
    Extreme,
    /// It gives the Poisson value of the same quantile.
    Poisson,
}

/// A way from a group of words to values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Formula {
    /// A word as it is.
    Word,
    /// Two words as they are.
    Words,
    /// The top 8 bits of a word.
    TopByte,
    /// The top 16 bits of a word.
    TopShort,
    /// Uniforms.
    Uniform(Uniform),
    /// A function of standard normals.
    Normal(Standard, Finish),
    /// A Poisson value from a table.
    Poisson(Lookup),
    /// One value of a variate, from this many words.
    Variate(Sampler, u8),
}

/// The bytes of a group's values, in little-endian order.
#[derive(Clone, Copy)]
pub enum Values<L: Lanes> {
    /// Four bytes, or fewer with zeros above them.
    Word(L::U32),
    /// Eight bytes.
    Words([L::U32; 2]),
    /// Eight bytes.
    Wide(L::U64),
    /// Sixteen bytes.
    Wides([L::U64; 2]),
}

impl Formula {
    /// The words that it takes and the bytes that it gives.
    #[cfg_attr(optimized, inline(always))]
    pub const fn shape(self) -> (usize, usize) {
        match self {
            Self::TopByte => (1, 1),
            Self::TopShort => (1, 2),
            Self::Word | Self::Poisson(Lookup::Alias | Lookup::Cdf) => (1, 4),
            Self::Poisson(Lookup::AliasWide | Lookup::CdfWide) => (2, 4),
            Self::Words => (2, 8),
            Self::Variate(sampler, words) => (words as usize, sampler.shape().1),
            Self::Uniform(uniform) => uniform.shape(),
            Self::Normal(standard, finish) => match (standard.shape(), finish) {
                ((words, count, Precision::Single), _) | ((words, count, _), Finish::Poisson) => (words, 4 * count),
                ((words, count, Precision::Half), _) => (words, 2 * count),
                ((words, count, Precision::Double), _) => (words, 8 * count),
            },
        }
    }

    /// The first word, or the first two.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn unchanged<L: Lanes>(words: [L::U32; 4], count: usize) -> Values<L> {
        if count == 1 { Values::Word(words[0]) } else { Values::Words([words[0], words[1]]) }
    }

    /// The values for a group, which is the first words of `words`. Only a lookup reads `table`.
    #[cfg_attr(optimized, inline(always))]
    pub fn apply<L: Lanes>(self, l: L, parameters: L::Table<'_>, table: L::Table<'_>, words: [L::U32; 4]) -> Values<L> {
        match self {
            Self::Word | Self::Words => Self::unchanged(words, self.shape().0),
            Self::TopByte => Values::Word(words[0] >> 24),
            Self::TopShort => Values::Word(words[0] >> 16),
            Self::Uniform(uniform) => uniform.apply(l, parameters, words),
            // Inlining every sampler into every loop of the CPU, only to drop them again, would take minutes.
            Self::Variate(..) => unreachable!("the back ends call a sampler themselves"),
            Self::Poisson(lookup) => Values::Word(lookup.draw(l, parameters, table, &words[..self.shape().0])),
            Self::Normal(standard, finish) => {
                let (_, count, precision) = standard.shape();
                match (standard.apply(l, parameters, words), count) {
                    (Normals::Single(z), 1) => Values::Word(finish.single(l, parameters, precision, z[0])),
                    (Normals::Single(z), _) => {
                        let first = finish.single(l, parameters, precision, z[0]);
                        let second = finish.single(l, parameters, precision, z[1]);
                        match precision {
                            Precision::Half => Values::Word(first | second << 16),
                            _ => Values::Words([first, second]),
                        }
                    }
                    (Normals::Double(z), 1) if matches!(finish, Finish::Poisson) => {
                        Values::Word(poisson(l, parameters, z[0]))
                    }
                    (Normals::Double(z), 1) => Values::Wide(finish.double(l, parameters, z[0])),
                    (Normals::Double(z), _) => {
                        Values::Wides([finish.double(l, parameters, z[0]), finish.double(l, parameters, z[1])])
                    }
                }
            }
        }
    }
}

#[cfg_attr(optimized, inline(always))]
fn poisson<L: Lanes>(l: L, parameters: L::Table<'_>, z: L::F64) -> L::U32 {
    let mut coefficients = [z; POISSON_TERMS];
    for (i, coefficient) in coefficients.iter_mut().enumerate() {
        *coefficient = Real::from_bits(l.load_wide(parameters, Parameter::Mean as usize + i));
    }
    math::poisson_of_normal(l, coefficients, z)
}

impl Finish {
    /// The encoding of the output, in `f16` if that is the precision.
    #[cfg_attr(optimized, inline(always))]
    fn single<L: Lanes>(self, l: L, parameters: L::Table<'_>, precision: Precision, z: L::F32) -> L::U32 {
        if matches!(self, Self::Poisson) {
            return poisson(l, parameters, l.f64_from_f32(z));
        }
        let normal = z.mul_add(Parameter::Deviation.single(l, parameters), Parameter::Mean.single(l, parameters));
        let value = match self {
            Self::LogNormal => math::moderate_exp32(l, normal),
            Self::Extreme => normal.patch(
                Parameter::IsLog.single(l, parameters).above(0.0),
                #[cfg_attr(optimized, inline(always))]
                || math::exp32(l, normal),
            ),
            _ => normal,
        };
        let (bits, nan) = match precision {
            Precision::Half => (l.f16_from_f32(value), 0x7e00),
            _ => (value.to_bits(), 0x7fc0_0000),
        };
        if matches!(self, Self::Extreme) { bits.replace(!normal.equals(normal), nan) } else { bits }
    }

    #[cfg_attr(optimized, inline(always))]
    fn double<L: Lanes>(self, l: L, parameters: L::Table<'_>, z: L::F64) -> L::U64 {
        let normal = z.mul_add(Parameter::Deviation.double(l, parameters), Parameter::Mean.double(l, parameters));
        match self {
            Self::LogNormal => math::moderate_exp64(l, normal).to_bits(),
            Self::Extreme => {
                let value = normal.patch(
                    Parameter::IsLog.double(l, parameters).above(0.0),
                    #[cfg_attr(optimized, inline(always))]
                    || math::exp64(l, normal),
                );
                value.to_bits().replace(!normal.equals(normal), 0x7ff8_0000_0000_0000)
            }
            _ => normal.to_bits(),
        }
    }
}
