//! Which formula, with which parameters, each vendor uses for each engine and output.

use std::sync::Arc;

use super::normal::WORD_ANGLE;
use super::parameters::{PARAMETER_WORDS, Parameter};
use super::uniform::{WIDE_SCALE, WORD_SCALE, bias_steps};
use super::variate::Prepared;
use super::{Bits53, Finish, Formula, Sampler, Source, Standard, Uniform, Weights};
use crate::engine::mrg::{MRG31K3P, MRG32K3A};
use crate::lanes::Int;
use crate::stream::Stream;
use crate::tables::poisson;
use crate::{Engine, Output, Precision, Vendor, math};

/// No formula gives a standard normal of this magnitude.
const LARGEST_NORMAL: f64 = 8.7;

/// The part of a [`Recipe`] that decides which code runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Method {
    /// What becomes of the raw words.
    pub source: Source,
    /// What becomes of them then.
    pub formula: Formula,
    /// The size of a value.
    pub element_bytes: u8,
    /// The formula's shape, which a small call would otherwise work out many times.
    shape: (u8, u8),
}

impl Method {
    fn new(source: Source, formula: Formula, element_bytes: usize) -> Self {
        let (words, bytes) = formula.shape();
        Self { source, formula, element_bytes: element_bytes as u8, shape: (words as u8, bytes as u8) }
    }

    /// The words of a group that the formula takes.
    #[cfg_attr(optimized, inline(always))]
    pub const fn formula_words(self) -> usize {
        self.shape.0 as usize
    }

    /// The raw 32-bit words of a group. A slotted engine counts as giving one.
    #[cfg_attr(optimized, inline(always))]
    pub const fn group_words(self) -> usize {
        self.formula_words() * if matches!(self.source, Source::High) { 2 } else { 1 }
    }

    /// Whether it makes a [`Variate`](crate::Variate).
    #[cfg_attr(optimized, inline(always))]
    pub const fn is_variate(self) -> bool {
        matches!(self.formula, Formula::Variate(..))
    }

    /// The bytes that a group gives.
    #[cfg_attr(optimized, inline(always))]
    pub const fn group_bytes(self) -> usize {
        self.shape.1 as usize
    }

    /// A group gives 2 to this power values.
    #[cfg_attr(optimized, inline(always))]
    pub const fn group_shift(self) -> u32 {
        self.group_bytes().trailing_zeros() - self.element_bytes.trailing_zeros()
    }

    /// The groups that `n` values take.
    #[cfg_attr(optimized, inline(always))]
    pub fn groups<V: Int<Element = u64>>(self, n: V) -> V {
        (n + ((1 << self.group_shift()) - 1)) >> self.group_shift()
    }
}

/// How words become one kind of output.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub(crate) method: Method,
    pub(crate) parameters: [u32; PARAMETER_WORDS],
    /// Tells the types of output apart, whatever their parameters.
    pub(crate) type_code: u32,
    table: Option<Arc<[u32]>>,
}

impl Recipe {
    /// The recipe for an output that [`Stream::check`] accepts.
    pub fn new(vendor: Vendor, engine: Engine, output: Output) -> Self {
        if let Output::Variate(variate) = output {
            return Self::of_variate(engine, variate.prepare(engine));
        }
        let mut choice = Choice { vendor, engine, parameters: [0; PARAMETER_WORDS], table: None };
        let formula = choice.formula(output);
        let method = Method::new(choice.source(formula), formula, output.element_bytes());
        Self { method, parameters: choice.parameters, type_code: identity(output).0, table: choice.table }
    }

    /// The recipe for `u32` indices with these weights, if the stream accepts [`Weights::LIKE`].
    pub fn discrete(engine: Engine, weights: &Weights) -> Self {
        Self::of_variate(engine, weights.prepare(engine))
    }

    fn of_variate(engine: Engine, Prepared { sampler, parameters, table }: Prepared) -> Self {
        let (words, bytes) = sampler.shape();
        let words = if engine.is_quasi() { words.min(1 + usize::from(engine.is_wide())) } else { words };
        let source = match engine {
            _ if matches!(sampler, Sampler::MrgInteger32 | Sampler::MrgInteger64) => Source::Raw,
            Engine::Mrg32k3a | Engine::Mrg31k3p => Source::Scaled,
            _ if engine.is_wide() && words == 1 => Source::High,
            _ => Source::Raw,
        };
        let method = Method::new(source, Formula::Variate(sampler, words as u8), bytes);
        Self { method, parameters, type_code: VARIATE_CODE + words.ilog2(), table }
    }

    /// The table that it reads. Only those of [`Weights`] can exceed 64 KiB.
    pub fn table(&self) -> Option<&Arc<[u32]>> {
        self.table.as_ref()
    }

    /// Whether the two give the same values.
    #[inline]
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let table = |recipe: &Self| recipe.table.as_ref().map(Arc::as_ptr);
        (self.method, self.type_code, table(self)) == (other.method, other.type_code, table(other))
            && self.parameters.iter().zip(other.parameters).fold(0, |differences, (a, b)| differences | (a ^ b)) == 0
    }

    /// The size of a value.
    #[inline]
    pub fn element_bytes(&self) -> usize {
        self.method.element_bytes.into()
    }
}

/// The type code of the variates of one word. Those of two and of four words follow.
const VARIATE_CODE: u32 = 14;

/// A number for the type of a vendor's output, and the encodings of its parameters.
#[inline]
fn identity(output: Output) -> (u32, [u64; 2]) {
    match output {
        Output::U8 => (0, [0; 2]),
        Output::U16 => (1, [0; 2]),
        Output::U32 => (2, [0; 2]),
        Output::U64 => (3, [0; 2]),
        Output::Poisson { lambda } => (4, [lambda.to_bits(), 0]),
        Output::Uniform(precision) => (5 + precision as u32, [0; 2]),
        Output::Normal { precision, mean, stddev } => (8 + precision as u32, [mean.to_bits(), stddev.to_bits()]),
        Output::LogNormal { precision, mean, stddev } => (11 + precision as u32, [mean.to_bits(), stddev.to_bits()]),
        Output::Variate(_) => (VARIATE_CODE, [0; 2]),
    }
}

/// The recipes that one generator used last, because a Poisson table takes far longer to make than a small call.
#[derive(Debug, Default)]
pub struct Recipes {
    /// The latest first.
    recent: Vec<(Output, Recipe)>,
}

impl Recipes {
    const KEPT: usize = 8;

    /// The recipe for an output that [`Stream::check`] accepts. The stream's vendor and engine are always the same.
    #[inline]
    pub fn get(&mut self, stream: &Stream, output: Output) -> &Recipe {
        let is_wanted = |&(known, _): &(Output, Recipe)| match output {
            // No variate has a NaN, or values that depend on the sign of a zero.
            Output::Variate(_) => known == output,
            _ => identity(known) == identity(output),
        };
        match self.recent.iter().position(is_wanted) {
            Some(0) => {}
            Some(age) => self.recent[..=age].rotate_right(1),
            None => {
                self.recent.truncate(Self::KEPT - 1);
                self.recent.insert(0, (output, Recipe::new(stream.vendor(), stream.engine(), output)));
            }
        }
        &self.recent[0].1
    }
}

/// A recipe in the making.
struct Choice {
    vendor: Vendor,
    engine: Engine,
    parameters: [u32; PARAMETER_WORDS],
    table: Option<Arc<[u32]>>,
}

impl Choice {
    fn is_curand(&self) -> bool {
        self.vendor == Vendor::Curand
    }

    fn is_mrg(&self) -> bool {
        matches!(self.engine, Engine::Mrg32k3a | Engine::Mrg31k3p)
    }

    /// Whether every output takes one word, so that normals come from the quantile function.
    fn takes_single_words(&self) -> bool {
        self.engine.is_quasi()
            || self.is_curand() && matches!(self.engine, Engine::Mtgp32 | Engine::Mt19937 | Engine::Counting)
    }

    fn source(&self, formula: Formula) -> Source {
        match formula {
            Formula::Normal(Standard::Drawn, _) => Source::Slotted,
            Formula::Uniform(Uniform::RoundedDouble | Uniform::Double)
            | Formula::Normal(Standard::MrgPair32 | Standard::MrgPair64, _) => Source::Raw,
            _ if self.is_mrg() => Source::Scaled,
            _ if self.engine.is_wide() && formula.shape().0 == 1 => Source::High,
            _ => Source::Raw,
        }
    }

    fn formula(&mut self, output: Output) -> Formula {
        match output {
            Output::U8 if self.engine.is_quasi() => Formula::TopByte,
            Output::U16 if self.engine.is_quasi() => Formula::TopShort,
            Output::U32 if self.engine.is_quasi() => Formula::Word,
            Output::U8 | Output::U16 | Output::U32 | Output::U64 => {
                if self.engine.is_wide() {
                    Formula::Words
                } else {
                    Formula::Word
                }
            }
            Output::Uniform(precision) => Formula::Uniform(self.uniform(precision)),
            Output::Normal { precision, mean, stddev } => self.normal(precision, mean, stddev, Finish::Normal),
            Output::LogNormal { precision, mean, stddev } => self.normal(precision, mean, stddev, Finish::LogNormal),
            Output::Poisson { lambda } => self.poisson(lambda),
            Output::Variate(_) => unreachable!("a variate is the same under both vendors"),
        }
    }

    /// Chooses the formula for uniforms and sets its parameters, which Box and Muller's transform uses too.
    fn uniform(&mut self, precision: Precision) -> Uniform {
        let (steps, parameters) = (bias_steps(self.vendor), &mut self.parameters);
        let one_word = match self.engine {
            Engine::Mrg32k3a => Some([MRG32K3A.norm, 0.0]),
            Engine::Mrg31k3p => Some([MRG31K3P.norm, 0.0]),
            Engine::Mt19937 if self.vendor == Vendor::Curand => Some([WORD_SCALE, WORD_SCALE / 2.0]),
            _ => None,
        };
        match (precision, one_word) {
            (Precision::Half, _) if self.engine.is_quasi() => Uniform::TopHalf,
            (Precision::Half, _) if self.engine.is_wide() => Uniform::WideHalves,
            (Precision::Half, _) => Uniform::Halves,
            (_, Some(scale_and_bias)) => {
                Parameter::Scale.set_doubles(parameters, &scale_and_bias);
                if precision == Precision::Single { Uniform::RoundedDouble } else { Uniform::Double }
            }
            (Precision::Single, None) => {
                Parameter::Bias.set_single(parameters, (steps * WORD_SCALE) as f32);
                Parameter::AngleBias.set_single(parameters, steps as f32 * WORD_ANGLE);
                Uniform::Single
            }
            (Precision::Double, None) if self.takes_single_words() && !self.engine.is_wide() => {
                Parameter::Scale.set_doubles(&mut self.parameters, &[WORD_SCALE, WORD_SCALE]);
                Uniform::Double
            }
            (Precision::Double, None) => {
                Parameter::Bias.set_doubles(&mut self.parameters, &[steps * WIDE_SCALE]);
                Uniform::WideDouble(match self.vendor {
                    _ if self.engine.is_wide() => Bits53::Top,
                    Vendor::Curand => Bits53::Overlapped,
                    Vendor::Rocrand => Bits53::Joined,
                })
            }
        }
    }

    fn standard(&mut self, precision: Precision) -> Standard {
        self.uniform(precision);
        let (single_words, wide, mrg) = (self.takes_single_words(), self.engine.is_wide(), self.is_mrg());
        match precision {
            Precision::Half if single_words => Standard::Quantile16,
            Precision::Half if wide => Standard::WidePair16,
            Precision::Half => Standard::Pair16,
            Precision::Single if single_words => Standard::Quantile32,
            Precision::Single if mrg => Standard::MrgPair32,
            Precision::Single => Standard::Pair32,
            Precision::Double if single_words && wide => Standard::WideQuantile64,
            Precision::Double if single_words || self.engine == Engine::Threefry2x32 => Standard::Quantile64,
            Precision::Double if mrg => Standard::MrgPair64,
            Precision::Double => Standard::Pair64,
        }
    }

    fn normal(&mut self, precision: Precision, mean: f64, stddev: f64, finish: Finish) -> Formula {
        let standard = self.standard(precision);
        let is_log = finish == Finish::LogNormal;
        let (largest, moderate) = if precision == Precision::Double {
            Parameter::Mean.set_doubles(&mut self.parameters, &[mean, stddev, is_log.into()]);
            (f64::MAX, math::MODERATE64)
        } else {
            Parameter::Mean.set_single(&mut self.parameters, mean as f32);
            Parameter::Deviation.set_single(&mut self.parameters, stddev as f32);
            Parameter::IsLog.set_single(&mut self.parameters, is_log.into());
            (f32::MAX.into(), math::MODERATE32.into())
        };
        let ordinary = mean.abs() + LARGEST_NORMAL * stddev.abs() < if is_log { moderate } else { largest };
        Formula::Normal(standard, if ordinary { finish } else { Finish::Extreme })
    }

    fn poisson(&mut self, lambda: f64) -> Formula {
        if let Some(sampler) = poisson::sampler(self.vendor, self.engine, lambda) {
            self.parameters[..sampler.parameters.len()].copy_from_slice(&sampler.parameters);
            self.table = Some(sampler.table);
            return Formula::Poisson(sampler.lookup);
        }
        let standard = match self.vendor {
            Vendor::Rocrand if self.engine.is_wide() => Standard::WideQuantile64,
            Vendor::Rocrand => Standard::Quantile64,
            Vendor::Curand => self.standard(Precision::Single),
        };
        Parameter::Mean.set_doubles(&mut self.parameters, &math::poisson_coefficients(lambda));
        let slotted = self.is_curand() && matches!(self.engine, Engine::Xorwow | Engine::Mrg32k3a);
        Formula::Normal(if slotted { Standard::Drawn } else { standard }, Finish::Poisson)
    }
}
