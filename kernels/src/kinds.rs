//! The names of what a caller can choose.

use crate::Variate;

/// Whose numbers a generator gives: a choice of seeding, layout and word-to-value formulas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vendor {
    /// NVIDIA cuRAND 10.4.
    Curand,
    /// AMD rocRAND.
    Rocrand,
}

/// The source of a generator's raw words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Engine {
    /// Marsaglia's XORWOW, the default of both vendors.
    Xorwow,
    /// L'Ecuyer's MRG32k3a.
    Mrg32k3a,
    /// L'Ecuyer and Touzin's MRG31k3p. rocRAND only.
    Mrg31k3p,
    /// Philox4x32-10.
    Philox,
    /// Threefry2x32-20. rocRAND only.
    Threefry2x32,
    /// Threefry2x64-20. rocRAND only.
    Threefry2x64,
    /// rocRAND's variant of Threefry4x32-20.
    Threefry4x32,
    /// rocRAND's variant of Threefry4x64-20.
    Threefry4x64,
    /// L'Ecuyer's LFSR113. rocRAND only.
    Lfsr113,
    /// The Mersenne Twister for graphics processors.
    Mtgp32,
    /// The Mersenne Twister.
    Mt19937,
    /// Sobol points of 32 bits.
    Sobol32,
    /// Scrambled Sobol points of 32 bits.
    ScrambledSobol32,
    /// Sobol points of 64 bits.
    Sobol64,
    /// Scrambled Sobol points of 64 bits.
    ScrambledSobol64,
    /// cuRAND's test generator, which merely counts.
    Counting,
}

impl Engine {
    /// Every engine. A checkpoint names one by its index here, so new ones go at the end.
    pub const ALL: [Self; 16] = [
        Self::Xorwow,
        Self::Mrg32k3a,
        Self::Mrg31k3p,
        Self::Philox,
        Self::Threefry2x32,
        Self::Threefry2x64,
        Self::Threefry4x32,
        Self::Threefry4x64,
        Self::Lfsr113,
        Self::Mtgp32,
        Self::Mt19937,
        Self::Sobol32,
        Self::ScrambledSobol32,
        Self::Sobol64,
        Self::ScrambledSobol64,
        Self::Counting,
    ];

    /// Whether it is one of the four Sobol engines.
    pub const fn is_quasi(self) -> bool {
        matches!(self, Self::Sobol32 | Self::ScrambledSobol32 | Self::Sobol64 | Self::ScrambledSobol64)
    }

    /// Whether its words have 64 bits.
    pub const fn is_wide(self) -> bool {
        matches!(self, Self::Threefry2x64 | Self::Threefry4x64 | Self::Sobol64 | Self::ScrambledSobol64)
    }

    /// Whether `vendor` has it.
    pub const fn offered_by(self, vendor: Vendor) -> bool {
        match self {
            Self::Counting => matches!(vendor, Vendor::Curand),
            Self::Mrg31k3p
            | Self::Lfsr113
            | Self::Threefry2x32
            | Self::Threefry2x64
            | Self::Threefry4x32
            | Self::Threefry4x64 => matches!(vendor, Vendor::Rocrand),
            _ => true,
        }
    }
}

/// How a generator's engines share the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ordering {
    /// The stream of [`Default`](Self::Default).
    Best,
    /// The initial ordering of a pseudo-random generator.
    Default,
    /// XORWOW only. Under cuRAND, each engine has its own seed instead of its own subsequence.
    Seeded,
    /// Fewer engines for cuRAND's MRG32k3a and MTGP32, and otherwise the stream of [`Default`](Self::Default).
    Legacy,
    /// The stream of [`Default`](Self::Default).
    Dynamic,
    /// The only ordering of a Sobol generator.
    Quasi,
}

/// A floating-point format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Precision {
    /// `f16`. rocRAND only.
    Half,
    /// `f32`.
    Single,
    /// `f64`.
    Double,
}

/// What a call generates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Output {
    /// Random bytes. rocRAND only.
    U8,
    /// Random 16-bit integers. rocRAND only.
    U16,
    /// Random 32-bit integers.
    U32,
    /// Random 64-bit integers, from engines with 64-bit words.
    U64,
    /// Uniform in (0, 1].
    Uniform(Precision),
    /// Normal.
    Normal {
        /// The format of the values.
        precision: Precision,
        /// The mean, which is rounded to `f32` unless the precision is double.
        mean: f64,
        /// The standard deviation, rounded in the same way.
        stddev: f64,
    },
    /// The exponential of a normal.
    LogNormal {
        /// The format of the values.
        precision: Precision,
        /// The mean of the normal.
        mean: f64,
        /// The standard deviation of the normal.
        stddev: f64,
    },
    /// Poisson counts, as 32-bit integers.
    Poisson {
        /// The mean.
        lambda: f64,
    },
    /// A distribution that neither vendor has.
    Variate(Variate),
}

impl Output {
    /// Outputs that between them reach every formula.
    pub(crate) fn examples() -> Vec<Self> {
        let mut outputs = vec![Self::U8, Self::U16, Self::U32, Self::U64];
        outputs.extend([1.0, 100.0, 10_000.0].map(|lambda| Self::Poisson { lambda }));
        for precision in [Precision::Half, Precision::Single, Precision::Double] {
            outputs.extend([0.0, f64::NAN].map(|mean| Self::Normal { precision, mean, stddev: 1.0 }));
            outputs.extend([Self::Uniform(precision), Self::LogNormal { precision, mean: 0.0, stddev: 1.0 }]);
        }
        outputs.extend(Variate::examples().into_iter().chain([Variate::I64 { low: 0, high: 9 }]).map(Self::Variate));
        outputs
    }

    /// The size of one value.
    #[inline]
    pub const fn element_bytes(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::U16 => 2,
            Self::U32 | Self::Poisson { .. } => 4,
            Self::U64 => 8,
            Self::Variate(variate) => variate.element_bytes(),
            Self::Uniform(precision) | Self::Normal { precision, .. } | Self::LogNormal { precision, .. } => {
                match precision {
                    Precision::Half => 2,
                    Precision::Single => 4,
                    Precision::Double => 8,
                }
            }
        }
    }
}
