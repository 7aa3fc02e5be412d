//! Betas as X / (X + Y) of two [gammas](super::gamma) (Devroye, "Non-uniform random variate generation", 1986, IX.4).
//!
//! With tiny shapes both gammas underflow, so their factors e^(-E / shape) are applied as one ratio.

use super::float::Float;
use super::gamma::{self, SHAPE_PLACES};
use super::sampler::Fraction;
use super::{Format, Prepared, Sampler, exponential};
use crate::lanes::{Lanes, Real, Value, replace_all};

// The parameters. All but the last come in twos, alpha's and then beta's.
const SHAPES: usize = 0;
/// d over the larger d, so that the sum of the gammas cannot overflow.
const FACTORS: usize = SHAPES + 2 * SHAPE_PLACES;
/// The smaller shape over this one, or 0 unless it is below 1.
const WEIGHTS: usize = FACTORS + 2;
/// 1 over the smaller shape.
const BOOST: usize = WEIGHTS + 2;

pub fn prepare(format: Format, alpha: f64, beta: f64) -> Prepared {
    let shapes = [alpha, beta].map(|shape| format.parameter(shape));
    let ([first, second], smaller) = (shapes.map(gamma::shape_parameters), shapes[0].min(shapes[1]));
    let factors = [first[0], second[0]].map(|d| d / first[0].max(second[0]));
    let weights = shapes.map(|shape| if shape < 1.0 { smaller / shape } else { 0.0 });
    let boost = smaller.recip().min(format.largest());
    let sampler = match (format, smaller < 1.0) {
        (Format::F64, false) => Sampler::Beta64,
        (Format::F64, true) => Sampler::SmallBeta64,
        (_, false) => Sampler::Beta32,
        (_, true) => Sampler::SmallBeta32,
    };
    Prepared::reals(sampler, format, &[&first[..], &second, &factors, &weights, &[boost]].concat())
}

/// X and Y, without the factors of small shapes.
#[cfg_attr(optimized, inline(always))]
fn gammas<L: Lanes, F: Float, const HASTY: bool>(
    l: L,
    parameters: L::Table<'_>,
    own: [Fraction<L>; 2],
) -> [F::Real<L>; 2] {
    let shapes =
        [gamma::shape::<L, F>(l, parameters, SHAPES), gamma::shape::<L, F>(l, parameters, SHAPES + SHAPE_PLACES)];
    let factors = [F::parameter(l, parameters, FACTORS), F::parameter(l, parameters, FACTORS + 1)];
    if HASTY {
        let x = gamma::standard::<L, F, true>(l, shapes[0], own[0], factors[0]);
        return [x, gamma::standard::<L, F, true>(l, shapes[1], own[1], factors[1])];
    }
    // Two copies of the long code would not stay in a GPU's instruction cache.
    let [_, x_low, x_high, y_low, y_high] = l.repeat(
        2,
        [l.u32(0); 5],
        #[cfg_attr(optimized, inline(always))]
        |[number, _, _, low, high]| {
            let is_y = F::of_word(l, number).above(F::constant(l, 0.0));
            let (shape, own) = (replace_all(shapes[0], is_y, shapes[1]), replace_all(own[0], number.above(0), own[1]));
            let made =
                F::to_words(l, gamma::standard::<L, F, false>(l, shape, own, factors[0].replace(is_y, factors[1])));
            [number + 1, low, high, made[0], made[1]]
        },
    );
    [F::from_words(l, [x_low, x_high]), F::from_words(l, [y_low, y_high])]
}

/// The gammas, with the one whose factor e^(-E / shape) is smaller multiplied by the ratio of those factors.
#[cfg_attr(optimized, inline(always))]
fn lowered<L: Lanes, F: Float>(
    l: L,
    parameters: L::Table<'_>,
    own: Fraction<L>,
    [x, y]: [F::Real<L>; 2],
) -> [F::Real<L>; 2] {
    let [first, second] = gamma::boost_fractions(l, own);
    let lead = exponential::standard::<L, F>(l, first) * F::parameter(l, parameters, WEIGHTS)
        - exponential::standard::<L, F>(l, second) * F::parameter(l, parameters, WEIGHTS + 1);
    let ratio = F::exp(l, -lead.abs() * F::parameter(l, parameters, BOOST));
    let (lowers_y, one) = (lead.below(F::constant(l, 0.0)), F::constant(l, 1.0));
    [x * ratio.replace(lowers_y, one), y * one.replace(lowers_y, ratio)]
}

/// `SMALL` is whether a shape is below 1.
#[cfg_attr(optimized, inline(always))]
pub fn draw<L: Lanes, F: Float, const HASTY: bool, const SMALL: bool>(
    l: L,
    parameters: L::Table<'_>,
    own: [Fraction<L>; 2],
) -> F::Real<L> {
    let [x, y] = gammas::<L, F, HASTY>(l, parameters, own);
    let [x, y] = if SMALL { lowered::<L, F>(l, parameters, own[0], [x, y]) } else { [x, y] };
    // Values near 1 are the complements of small ones, which rounds them correctly.
    let smaller = x.replace(y.below(x), y) / (x + y);
    smaller.replace(y.below(x), F::constant(l, 1.0) - smaller)
}
