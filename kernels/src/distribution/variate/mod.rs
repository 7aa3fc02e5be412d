//! The distributions that neither vendor has.
//!
//! Each value comes from one group of one, two or four words, however its parameters are set, so a call can be split
//! or skipped anywhere. Each distribution's file checks its parameters, prepares them, and draws.

mod bernoulli;
mod beta;
mod binomial;
mod discrete;
mod exponential;
mod float;
mod format;
mod gamma;
mod integer;
mod interval;
mod normal;
mod sampler;
mod truncated_normal;

pub use discrete::Weights;
pub use format::Format;
pub use sampler::Sampler;
pub(crate) use sampler::{Draw, Prepared, WithDraw};

use crate::{Engine, Refusal, RefusalKind};

/// A distribution that neither vendor has. Every generator of either gives them all, except that Sobol points cannot
/// give [`Gamma`](Self::Gamma) or [`Beta`](Self::Beta).
///
/// Real parameters are first rounded to `f32`, unless the format is [`Format::F64`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Variate {
    /// Integers from `low` to `high`, both included.
    I32 { low: i32, high: i32 },
    /// Integers from `low` to `high`, both included.
    U32 { low: u32, high: u32 },
    /// Integers from `low` to `high`, both included.
    I64 { low: i64, high: i64 },
    /// Integers from `low` to `high`, both included.
    U64 { low: u64, high: u64 },
    /// Uniform from `low` up to, and never at, `high`, in any format.
    Uniform { format: Format, low: f64, high: f64 },
    /// Normal, in a format of 16 bits.
    Normal { format: Format, mean: f64, stddev: f64 },
    /// Exponential with the mean `scale`, in `f32` or `f64`.
    Exponential { format: Format, scale: f64 },
    /// Gamma with the mean `shape * scale`, in `f32` or `f64`.
    Gamma { format: Format, shape: f64, scale: f64 },
    /// Beta with the mean `alpha / (alpha + beta)`, in `f32` or `f64`.
    Beta { format: Format, alpha: f64, beta: f64 },
    /// A normal, given that it lies from `low` to `high`, in `f32` or `f64`. The bounds may be infinite.
    TruncatedNormal { format: Format, mean: f64, stddev: f64, low: f64, high: f64 },
    /// The successes in `trials` trials of probability `p`, as `u32`.
    Binomial { trials: u32, p: f64 },
    /// Bytes that are 1 with probability `p`, and otherwise 0.
    Bernoulli { p: f64 },
}

impl Variate {
    /// The format of its values, unless they are integers.
    pub const fn format(self) -> Option<Format> {
        match self {
            Self::Uniform { format, .. }
            | Self::Normal { format, .. }
            | Self::Exponential { format, .. }
            | Self::Gamma { format, .. }
            | Self::Beta { format, .. }
            | Self::TruncatedNormal { format, .. } => Some(format),
            _ => None,
        }
    }

    /// The size of one value.
    pub const fn element_bytes(self) -> usize {
        match (self, self.format()) {
            (_, Some(format)) => format.bytes(),
            (Self::Bernoulli { .. }, _) => 1,
            (Self::I64 { .. } | Self::U64 { .. }, _) => 8,
            _ => 4,
        }
    }

    /// Variates that between them reach every formula and each of its branches, but for the shortcut of 64-bit integers
    /// in a small range. Tests pin their values, so the list stays as it is.
    pub fn examples() -> Vec<Self> {
        let mut all = vec![
            Self::I32 { low: -3, high: 1000 },
            Self::U32 { low: 0, high: u32::MAX },
            Self::I64 { low: i64::MIN, high: i64::MAX },
            Self::U64 { low: 7, high: 3 << 62 },
            Self::Binomial { trials: 100, p: 0.3 },
            Self::Binomial { trials: u32::MAX, p: 0.75 },
            Self::Bernoulli { p: 0.3 },
        ];
        for format in [Format::F16, Format::Bf16] {
            all.push(Self::Uniform { format, low: -1.0, high: 2.0 });
            all.push(Self::Normal { format, mean: 0.5, stddev: 2.0 });
        }
        for format in [Format::F32, Format::F64] {
            all.extend([Self::Uniform { format, low: -1.0, high: 2.0 }, Self::Exponential { format, scale: 1.5 }]);
            all.extend([0.01, 2.5].map(|shape| Self::Gamma { format, shape, scale: 1.5 }));
            all.extend([0.5, 40.0].map(|alpha| Self::Beta { format, alpha, beta: 3.0 }));
            let bounds = [(-2.0, 4.0), (15.5, f64::INFINITY), (-90.0, -80.0)];
            all.extend(bounds.map(|(low, high)| Self::TruncatedNormal { format, mean: 0.5, stddev: 2.0, low, high }));
        }
        all
    }

    /// Whether an engine can give it, and its parameters are in range.
    pub(crate) fn check(self, engine: Engine) -> Result<(), Refusal> {
        let refuse = |reason| Err(Refusal::new(RefusalKind::Type, reason));
        match (self, self.format().map(Format::bytes)) {
            (Self::Gamma { .. } | Self::Beta { .. }, _) if engine.is_quasi() => {
                return refuse(
                    "gamma and beta values come by rejection, which would undo the evenness of Sobol points",
                );
            }
            (Self::Normal { .. }, Some(4..)) => {
                return refuse("normals of 32 and 64 bits are among the vendors' outputs");
            }
            (Self::Uniform { .. } | Self::Normal { .. }, _) => {}
            (_, Some(2)) => return refuse("only uniforms and normals come in 16 bits"),
            _ => {}
        }
        match self {
            Self::I32 { low, high } => integer::check(low, high),
            Self::U32 { low, high } => integer::check(low, high),
            Self::I64 { low, high } => integer::check(low, high),
            Self::U64 { low, high } => integer::check(low, high),
            Self::Uniform { format, low, high } => interval::check(format, low, high),
            Self::Normal { format, mean, stddev } => normal::check(format, mean, stddev),
            Self::Exponential { format, scale } => positive(format, "scale", scale),
            Self::Gamma { format, shape, scale } => {
                positive(format, "shape", shape).and_then(|()| positive(format, "scale", scale))
            }
            Self::Beta { format, alpha, beta } => {
                positive(format, "alpha", alpha).and_then(|()| positive(format, "beta", beta))
            }
            Self::TruncatedNormal { format, mean, stddev, low, high } => {
                truncated_normal::check(format, [mean, stddev, low, high])
            }
            Self::Binomial { p, .. } | Self::Bernoulli { p } => {
                require((0.0..=1.0).contains(&p), || format!("p must be from 0 to 1, not {p:?}"))
            }
        }
    }

    /// The formula and the parameters of a variate that [`check`](Self::check) accepts.
    pub(crate) fn prepare(self, engine: Engine) -> Prepared {
        match self {
            Self::I32 { low, high } => integer::prepare(engine, false, low.into(), high.into()),
            Self::U32 { low, high } => integer::prepare(engine, false, low.into(), high.into()),
            Self::I64 { low, high } => integer::prepare(engine, true, low.into(), high.into()),
            Self::U64 { low, high } => integer::prepare(engine, true, low.into(), high.into()),
            Self::Uniform { format, low, high } => interval::prepare(format, low, high),
            Self::Normal { format, mean, stddev } => normal::prepare(format, mean, stddev),
            Self::Exponential { format, scale } => exponential::prepare(format, scale),
            Self::Gamma { format, shape, scale } => gamma::prepare(format, shape, scale),
            Self::Beta { format, alpha, beta } => beta::prepare(format, alpha, beta),
            Self::TruncatedNormal { format, mean, stddev, low, high } => {
                truncated_normal::prepare(format, [mean, stddev, low, high])
            }
            Self::Binomial { trials, p } => binomial::prepare(trials, p),
            Self::Bernoulli { p } => bernoulli::prepare(p),
        }
    }
}

fn require(condition: bool, reason: impl FnOnce() -> String) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::new(RefusalKind::Range, reason())) }
}

fn positive(format: Format, name: &str, value: f64) -> Result<(), Refusal> {
    let value = format.parameter(value);
    require(value > 0.0 && value.is_finite(), || format!("{name} must be finite and above 0, not {value:?}"))
}
