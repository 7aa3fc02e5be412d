//! Marsaglia and Tsang, "A simple method for generating gamma variables" (2000).
//!
//! With d = shape - 1/3, a normal z and t = z / sqrt(9 d), the value d (1 + t)^3 is accepted with probability e^-r,
//!
//! ```text
//! r = -3 d (ln(1 + t) - t + t^2/2 - t^3/3) = (z t)^2 / 3 (1/4 - t/5 + t^2/6 - ...)
//! ```
//!
//! A shape below 1 is raised by 1, and the value is multiplied by e^(-E / shape) for an exponential E.
//!
//! The first attempt uses the value's own two words. Whatever else it needs comes from a private stream, the Philox
//! blocks whose counters are those words and a number, so a rejection costs the generator nothing.

use super::float::Float;
use super::sampler::Fraction;
use super::{Format, Prepared, Sampler, exponential};
use crate::distribution::uniform::WORD_SCALE;
use crate::engine::philox;
use crate::lanes::{Lanes, Mask, Real, Value};

// The parameters.
const SHAPE: usize = 0;
const SCALE: usize = SHAPE + SHAPE_PLACES;
/// -1 / (2 shape), for a shape below 1.
const BOOST: usize = SCALE + 1;

/// The places of [`shape_parameters`].
pub const SHAPE_PLACES: usize = 2;
/// At least 95% of attempts succeed, so these all fail for under one value in 10^41. That value is d.
const ATTEMPTS: u32 = 32;
/// The key of the private streams: the first bits of the fraction of pi.
const KEY: u64 = 0x243f_6a88_85a3_08d3;

pub fn prepare(format: Format, shape: f64, scale: f64) -> Prepared {
    let shape = format.parameter(shape);
    let sampler = match (format, shape < 1.0) {
        (Format::F64, false) => Sampler::Gamma64,
        (Format::F64, true) => Sampler::SmallGamma64,
        (_, false) => Sampler::Gamma32,
        (_, true) => Sampler::SmallGamma32,
    };
    let [d, spread] = shape_parameters(shape);
    Prepared::reals(sampler, format, &[d, spread, scale, -0.5 / shape])
}

/// d and 1 / sqrt(9 d).
pub fn shape_parameters(shape: f64) -> [f64; SHAPE_PLACES] {
    let d = if shape < 1.0 { shape + 2.0 / 3.0 } else { shape - 1.0 / 3.0 };
    [d, 1.0 / 3.0 / d.sqrt()]
}

#[cfg_attr(optimized, inline(always))]
fn private_block<L: Lanes>(l: L, own: Fraction<L>, number: L::U32) -> [L::U32; 4] {
    philox::block(l, [own[0], own[1], number, l.u32(0)], &philox::round_keys(l, l.u64(KEY)))
}

/// Two fractions for the exponentials of small shapes.
#[cfg_attr(optimized, inline(always))]
pub fn boost_fractions<L: Lanes>(l: L, own: Fraction<L>) -> [Fraction<L>; 2] {
    let block = private_block(l, own, l.u32(ATTEMPTS));
    [[block[0], block[1]], [block[2], block[3]]]
}

/// Whether a candidate passes the exact test, against a uniform.
#[cfg_attr(optimized, inline(always))]
fn passes<L: Lanes, F: Float>(l: L, d: F::Real<L>, z: F::Real<L>, t: F::Real<L>, uniform: Fraction<L>) -> Mask<L> {
    let root = t + F::constant(l, 1.0);
    let cubic = t.mul_add(F::constant(l, -1.0 / 3.0), F::constant(l, 0.5)).mul_add(t * t, -t);
    let direct = (F::ln(l, root) + cubic) * F::constant(l, 3.0) * d;
    // That cancels where t is small, as it always is for a large shape.
    let mut series = F::constant(l, -1.0 / 33.0);
    for power in (4..11).rev() {
        series = series.mul_add(-t, F::constant(l, -1.0 / f64::from(3 * power)));
    }
    let is_small = t.abs().below(F::constant(l, if F::IS_DOUBLE { 1.0 / 16.0 } else { 0.25 }));
    let (is_positive, zero) = (root.above(F::constant(l, 0.0)), F::constant(l, 0.0));
    let minus_r = zero.replace(is_positive, direct).replace(is_small, (z * t) * (z * t) * series);
    F::word_mask(l, is_positive & F::uniforms(l, uniform)[1].below(F::exp(l, minus_r)))
}

/// An attempt.
struct Candidate<L: Lanes, F: Float> {
    z: F::Real<L>,
    t: F::Real<L>,
    /// The first bits of its uniform, which has these places still to fill.
    leading: (L::U32, u32),
    /// Whether it needs the exact test.
    doubtful: <F::Real<L> as Value>::Mask,
}

impl<L: Lanes, F: Float> Candidate<L, F> {
    #[cfg_attr(optimized, inline(always))]
    fn new(l: L, spread: F::Real<L>, [high, low]: Fraction<L>) -> Self {
        // The uniform starts with the bits that the normal leaves, except the last, which MRG31k3p does not fill.
        let (shift, unknown) = if F::IS_DOUBLE { (21, (1 << 22) - 1) } else { (0, 1) };
        let (z, leading, one) = (F::normal(l, [high, low]), low << shift & !unknown, F::constant(l, 1.0));
        let t = z * spread;
        // e^-r is at least 1 - (z t)^2 / (12 min(1, 1 + t)), and so close to it that little else is accepted.
        let room = F::of_word(l, leading) * F::constant(l, 12.0 * WORD_SCALE) * (t + one).min(one);
        Self { z, t, leading: (leading, unknown), doubtful: room.at_most((z * t) * (z * t)) }
    }
}

/// The t of the first attempt that passes.
#[cfg_attr(optimized, inline(always))]
fn accepted<L: Lanes, F: Float>(l: L, d: F::Real<L>, spread: F::Real<L>, own: Fraction<L>) -> F::Real<L> {
    let [t_low, t_high, ..] = l.repeat_while(
        [l.u32(0), l.u32(0), own[0], own[1], l.u32(0)],
        #[cfg_attr(optimized, inline(always))]
        |[t_low, t_high, high, low, attempt]| {
            let Candidate { z, t, leading: (leading, unknown), doubtful } =
                Candidate::<L, F>::new(l, spread, [high, low]);
            let pending = attempt.below(ATTEMPTS);
            let [high, low, rejected] = l.patch_all(
                [high, low, l.u32(0)],
                pending & F::word_mask(l, doubtful),
                #[cfg_attr(optimized, inline(always))]
                || {
                    let block = private_block(l, own, attempt);
                    let passed = passes::<L, F>(l, d, z, t, [leading | block[2] & unknown, block[3]]);
                    [block[0], block[1], l.u32(1).replace(passed, 0)]
                },
            );
            let (done, t) = (pending & rejected.equals(0), F::to_words(l, t));
            let attempt = l.u32(ATTEMPTS).replace(rejected.equals(1), attempt + 1);
            ([t_low.replace(done, t[0]), t_high.replace(done, t[1]), high, low, attempt], attempt.below(ATTEMPTS))
        },
    );
    F::from_words(l, [t_low, t_high])
}

/// The [`shape_parameters`] from this place on.
#[cfg_attr(optimized, inline(always))]
pub fn shape<L: Lanes, F: Float>(l: L, parameters: L::Table<'_>, place: usize) -> [F::Real<L>; SHAPE_PLACES] {
    [F::parameter(l, parameters, place), F::parameter(l, parameters, place + 1)]
}

/// (1 + t)^3 `factor`, for a [`shape`]. If `HASTY`, a doubtful t gives NaN.
#[cfg_attr(optimized, inline(always))]
pub fn standard<L: Lanes, F: Float, const HASTY: bool>(
    l: L,
    [d, spread]: [F::Real<L>; SHAPE_PLACES],
    own: Fraction<L>,
    factor: F::Real<L>,
) -> F::Real<L> {
    let (one, three) = (F::constant(l, 1.0), F::constant(l, 3.0));
    let t = if HASTY {
        let first = Candidate::<L, F>::new(l, spread, own);
        first.t.replace(first.doubtful, F::constant(l, f64::NAN))
    } else {
        accepted::<L, F>(l, d, spread, own)
    };
    // Rounding 1 + t would waste most of a small t, and expanding the cube would cancel near t = -1.
    let (root, growth) = (t + one, (t + three).mul_add(t, three) * t);
    growth.mul_add(factor, factor).replace(t.below(F::constant(l, -0.25)), root * root * root * factor)
}

/// `SMALL` is whether the shape is below 1.
#[cfg_attr(optimized, inline(always))]
pub fn draw<L: Lanes, F: Float, const HASTY: bool, const SMALL: bool>(
    l: L,
    parameters: L::Table<'_>,
    own: Fraction<L>,
) -> F::Real<L> {
    let shape = shape::<L, F>(l, parameters, SHAPE);
    let value = standard::<L, F, HASTY>(l, shape, own, shape[0]);
    let scale = F::parameter(l, parameters, SCALE);
    if !SMALL {
        return value * scale;
    }
    // The factor comes as two square roots, because it can underflow where the value does not.
    let exponential = exponential::standard::<L, F>(l, boost_fractions(l, own)[0]);
    let root = F::exp(l, exponential * F::parameter(l, parameters, BOOST));
    (value * root) * (scale * root)
}
