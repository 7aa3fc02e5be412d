//! Elementary functions and quantiles that give the same bits on every back end.
//!
//! Each is a polynomial over the exactly rounded operations of [`Lanes`](crate::lanes::Lanes), with no table to
//! gather from and no division for each value. The order of the operations is part of the result: changing it changes
//! users' numbers. `docs/accuracy.md` has the measured errors.

#![forbid(unsafe_code)]

mod box_muller;
mod coefficients;
mod exp;
mod ln;
mod normal_quantile;
mod poisson_quantile;
mod polynomial;
mod sin_cos;

pub use box_muller::{box_muller32, box_muller64};
pub use exp::{MODERATE32, MODERATE64, exp32, exp64, moderate_exp32, moderate_exp32_holding, moderate_exp64};
pub use ln::{any_ln64, ln32, ln64};
pub use normal_quantile::{
    lower_quantile32, lower_quantile64, normal_quantile32, normal_quantile64, normal_quantile64_wide,
};
pub use poisson_quantile::{
    POISSON_LONG_TERMS, POISSON_TERMS, poisson_coefficients, poisson_level_of_root, poisson_of_normal, poisson_series,
    poisson_series_long,
};
pub(crate) use polynomial::horner;
pub use sin_cos::{sin_cos32, sin_cos64};

/// Adding this rounds a small `f32` to an integer, and leaves that in the low bits of the sum, in two's complement.
const ROUNDER32: f32 = (3 << 22) as f32;
/// The same for `f64`.
const ROUNDER64: f64 = (3_u64 << 51) as f64;

const SIGN32: u32 = 1 << 31;
const SIGN64: u64 = 1 << 63;
