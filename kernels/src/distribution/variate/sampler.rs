//! The formulas of the variates, and their parameters.

use std::sync::Arc;

use super::float::{Double, Float, Single};
use super::{
    Format, bernoulli, beta, binomial, discrete, exponential, gamma, integer, interval, normal, truncated_normal,
};
use crate::distribution::{PARAMETER_WORDS, Values};
use crate::lanes::Lanes;

/// The 64 bits after the point of a uniform, the high word first.
pub type Fraction<L> = [<L as Lanes>::U32; 2];

/// A [`Sampler`] as a type, so that the code for one holds none of the others.
pub trait Draw {
    const SAMPLER: Sampler;

    /// The value of 128 bits, the most significant first.
    ///
    /// If `HASTY`, a formula that [rejects](Sampler::rejects) gives NaN unless its first attempt clearly passes.
    fn draw<L: Lanes, const HASTY: bool>(
        l: L,
        parameters: L::Table<'_>,
        table: L::Table<'_>,
        bits: [Fraction<L>; 2],
    ) -> Values<L>;

    /// The value of the first `count` words, of which the last is the most significant.
    ///
    /// A Sobol point may have fewer words than the formula takes. One of 32 bits stands for the middle of its step.
    #[cfg_attr(optimized, inline(always))]
    fn apply<L: Lanes, const HASTY: bool>(
        l: L,
        parameters: L::Table<'_>,
        table: L::Table<'_>,
        words: [L::U32; 4],
        count: usize,
    ) -> Values<L> {
        let bits = match count {
            ..2 => [[words[0], l.u32(1 << 31)], [l.u32(0); 2]],
            2 => [[words[1], words[0]], [l.u32(0); 2]],
            _ => [[words[3], words[2]], [words[1], words[0]]],
        };
        Self::draw::<L, HASTY>(l, parameters, table, bits)
    }
}

/// Work that is compiled for each sampler.
pub trait WithDraw {
    type Output;

    fn with<D: Draw>(self) -> Self::Output;
}

/// Defines the samplers from rows of a name, the words that it takes, the bytes that it gives, and its formula.
macro_rules! samplers {
    (|$l:ident, $parameters:ident, $table:ident, $bits:ident| $($name:ident($words:literal, $bytes:literal) => $value:expr,)+) => {
        /// A way from a group of words to one value of a [`Variate`](super::Variate).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs, reason = "each is the formula of the variate with that name")]
        pub enum Sampler {
            $($name),+
        }

        impl Sampler {
            /// The words that it takes from a pseudo-random engine, and the size of its value.
            #[cfg_attr(optimized, inline(always))]
            pub const fn shape(self) -> (usize, usize) {
                match self {
                    $(Self::$name => ($words, $bytes)),+
                }
            }

            /// Does the work with this sampler's type.
            #[inline]
            pub(crate) fn dispatch<W: WithDraw>(self, work: W) -> W::Output {
                match self {
                    $(Self::$name => work.with::<$name>()),+
                }
            }
        }

        $(
            struct $name;

            impl Draw for $name {
                const SAMPLER: Sampler = Sampler::$name;

                #[cfg_attr(optimized, inline(always))]
                #[allow(unused_variables, reason = "few formulas have a table")]
                fn draw<L: Lanes, const HASTY: bool>($l: L, $parameters: L::Table<'_>, $table: L::Table<'_>, $bits: [Fraction<L>; 2]) -> Values<L> {
                    $value
                }
            }
        )+
    };
}

samplers! {
    |l, parameters, table, bits|
    Integer32(4, 4) => Values::Word(integer::draw32(l, parameters, bits)),
    Integer64(4, 8) => Values::Wide(integer::draw64(l, parameters, bits)),
    FewIntegers32(4, 4) => Values::Word(integer::draw_few32(l, parameters, bits)),
    FewIntegers64(4, 8) => Values::Wide(integer::draw_few64(l, parameters, bits)),
    MrgInteger32(4, 4) => Values::Word(integer::draw32(l, parameters, integer::of_digits(l, parameters, bits))),
    MrgInteger64(4, 8) => Values::Wide(integer::draw64(l, parameters, integer::of_digits(l, parameters, bits))),
    UniformF16(1, 2) => Values::Word(interval::draw_f16(l, parameters, bits[0])),
    UniformBf16(1, 2) => Values::Word(interval::draw_bf16(l, parameters, bits[0])),
    Uniform32(1, 4) => Single::values(interval::draw::<L, Single>(l, parameters, bits[0])),
    Uniform64(2, 8) => Double::values(interval::draw::<L, Double>(l, parameters, bits[0])),
    NormalF16(1, 2) => Values::Word(normal::draw_f16(l, parameters, bits[0])),
    NormalBf16(1, 2) => Values::Word(normal::draw_bf16(l, parameters, bits[0])),
    Exponential32(1, 4) => Single::values(exponential::draw::<L, Single>(l, parameters, bits[0])),
    Exponential64(2, 8) => Double::values(exponential::draw::<L, Double>(l, parameters, bits[0])),
    Gamma32(2, 4) => Single::values(gamma::draw::<L, Single, HASTY, false>(l, parameters, bits[0])),
    Gamma64(2, 8) => Double::values(gamma::draw::<L, Double, HASTY, false>(l, parameters, bits[0])),
    SmallGamma32(2, 4) => Single::values(gamma::draw::<L, Single, HASTY, true>(l, parameters, bits[0])),
    SmallGamma64(2, 8) => Double::values(gamma::draw::<L, Double, HASTY, true>(l, parameters, bits[0])),
    Beta32(4, 4) => Single::values(beta::draw::<L, Single, HASTY, false>(l, parameters, bits)),
    Beta64(4, 8) => Double::values(beta::draw::<L, Double, HASTY, false>(l, parameters, bits)),
    SmallBeta32(4, 4) => Single::values(beta::draw::<L, Single, HASTY, true>(l, parameters, bits)),
    SmallBeta64(4, 8) => Double::values(beta::draw::<L, Double, HASTY, true>(l, parameters, bits)),
    TruncatedNormal32(1, 4) => Single::values(truncated_normal::draw::<L, Single>(l, parameters, bits[0])),
    TruncatedNormal64(2, 8) => Double::values(truncated_normal::draw::<L, Double>(l, parameters, bits[0])),
    BinomialTable(2, 4) => Values::Word(binomial::look_up(l, parameters, table, bits[0])),
    BinomialSeries(2, 4) => Values::Word(binomial::expand(l, parameters, bits[0])),
    Bernoulli(1, 1) => Values::Word(bernoulli::draw(l, parameters, bits[0])),
    DiscreteAlias(2, 4) => Values::Word(discrete::draw_alias(l, parameters, table, bits[0])),
    DiscreteSearch(2, 4) => Values::Word(discrete::search(l, parameters, table, bits[0])),
}

impl Sampler {
    /// Whether it may need several attempts.
    pub const fn rejects(self) -> bool {
        matches!(self, Self::Gamma32 | Self::Gamma64 | Self::Beta32 | Self::Beta64)
            || matches!(self, Self::SmallGamma32 | Self::SmallGamma64 | Self::SmallBeta32 | Self::SmallBeta64)
    }

    /// [`Draw::apply`], for a back end that chooses the sampler as it goes.
    pub(crate) fn apply<L: Lanes, const HASTY: bool>(
        self,
        l: L,
        parameters: L::Table<'_>,
        table: L::Table<'_>,
        words: [L::U32; 4],
        count: usize,
    ) -> Values<L> {
        struct Apply<'a, 'b, L: Lanes, const HASTY: bool>(L, L::Table<'a>, L::Table<'b>, [L::U32; 4], usize);

        impl<L: Lanes, const HASTY: bool> WithDraw for Apply<'_, '_, L, HASTY> {
            type Output = Values<L>;

            fn with<D: Draw>(self) -> Values<L> {
                D::apply::<L, HASTY>(self.0, self.1, self.2, self.3, self.4)
            }
        }
        self.dispatch(Apply::<L, HASTY>(l, parameters, table, words, count))
    }
}

/// A formula with its parameters.
pub struct Prepared {
    pub sampler: Sampler,
    pub parameters: [u32; PARAMETER_WORDS],
    pub table: Option<Arc<[u32]>>,
}

impl Prepared {
    /// With these words as its first parameters.
    pub(super) fn words(sampler: Sampler, words: &[u32]) -> Self {
        let mut parameters = [0; PARAMETER_WORDS];
        parameters[..words.len()].copy_from_slice(words);
        Self { sampler, parameters, table: None }
    }

    /// With these numbers in places of two words, as [`Float::parameter`] reads them.
    pub(super) fn reals(sampler: Sampler, format: Format, numbers: &[f64]) -> Self {
        let mut prepared = Self::words(sampler, &[]);
        for (place, &number) in prepared.parameters[..2 * numbers.len()].chunks_exact_mut(2).zip(numbers) {
            let bits = if format == Format::F64 { number.to_bits() } else { (number as f32).to_bits().into() };
            place.copy_from_slice(&[bits as u32, (bits >> 32) as u32]);
        }
        prepared
    }
}
