//! The calls that write values.

use std::ffi::{c_uchar, c_uint, c_ulonglong, c_ushort, c_void};

use super::types::*;
use crate::capi::arguments::{borrow, widen};
use crate::capi::boundary::call;
use crate::capi::failure::Failure;
use crate::{Output, Precision};

/// Writes `n` 32-bit integers.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate(
    generator: rocrand_generator,
    output: *mut c_uint,
    n: usize,
) -> rocrand_status {
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate", || unsafe { fill(generator, output.cast(), n, Output::U32) })
}

/// Writes `n` bytes.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_char(
    generator: rocrand_generator,
    output: *mut c_uchar,
    n: usize,
) -> rocrand_status {
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_char", || unsafe { fill(generator, output.cast(), n, Output::U8) })
}

/// Writes `n` 16-bit integers.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_short(
    generator: rocrand_generator,
    output: *mut c_ushort,
    n: usize,
) -> rocrand_status {
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_short", || unsafe { fill(generator, output.cast(), n, Output::U16) })
}

/// Writes `n` 64-bit integers.
///
/// Fails with TYPE_ERROR except on Threefry 2x64 and 4x64 and the two Sobol64 generators.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_long_long(
    generator: rocrand_generator,
    output: *mut c_ulonglong,
    n: usize,
) -> rocrand_status {
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_long_long", || unsafe { fill(generator, output.cast(), n, Output::U64) })
}

/// Writes `n` float values, uniform in (0, 1].
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_uniform(
    generator: rocrand_generator,
    output: *mut f32,
    n: usize,
) -> rocrand_status {
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_uniform", || unsafe {
        fill(generator, output.cast(), n, Output::Uniform(Precision::Single))
    })
}

/// Writes `n` double values, uniform in (0, 1].
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_uniform_double(
    generator: rocrand_generator,
    output: *mut f64,
    n: usize,
) -> rocrand_status {
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_uniform_double", || unsafe {
        fill(generator, output.cast(), n, Output::Uniform(Precision::Double))
    })
}

/// Writes `n` half values, uniform in (0, 1].
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_uniform_half(
    generator: rocrand_generator,
    output: *mut __half,
    n: usize,
) -> rocrand_status {
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_uniform_half", || unsafe {
        fill(generator, output.cast(), n, Output::Uniform(Precision::Half))
    })
}

/// Writes `n` normal float values. `n` may be odd.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_normal(
    generator: rocrand_generator,
    output: *mut f32,
    n: usize,
    mean: f32,
    stddev: f32,
) -> rocrand_status {
    let (mean, stddev) = widen(mean, stddev);
    let kind = Output::Normal { precision: Precision::Single, mean, stddev };
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_normal", || unsafe { fill(generator, output.cast(), n, kind) })
}

/// Writes `n` normal double values. `n` may be odd.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_normal_double(
    generator: rocrand_generator,
    output: *mut f64,
    n: usize,
    mean: f64,
    stddev: f64,
) -> rocrand_status {
    let kind = Output::Normal { precision: Precision::Double, mean, stddev };
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_normal_double", || unsafe { fill(generator, output.cast(), n, kind) })
}

/// Writes `n` normal half values. `n` may be odd.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_normal_half(
    generator: rocrand_generator,
    output: *mut __half,
    n: usize,
    mean: __half,
    stddev: __half,
) -> rocrand_status {
    let kind = Output::Normal { precision: Precision::Half, mean: mean.into(), stddev: stddev.into() };
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_normal_half", || unsafe { fill(generator, output.cast(), n, kind) })
}

/// Writes `n` float values exp(x), where x is normal with this mean and standard deviation. `n` may be odd.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_log_normal(
    generator: rocrand_generator,
    output: *mut f32,
    n: usize,
    mean: f32,
    stddev: f32,
) -> rocrand_status {
    let (mean, stddev) = widen(mean, stddev);
    let kind = Output::LogNormal { precision: Precision::Single, mean, stddev };
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_log_normal", || unsafe { fill(generator, output.cast(), n, kind) })
}

/// Writes `n` double values exp(x), where x is normal with this mean and standard deviation. `n` may be odd.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_log_normal_double(
    generator: rocrand_generator,
    output: *mut f64,
    n: usize,
    mean: f64,
    stddev: f64,
) -> rocrand_status {
    let kind = Output::LogNormal { precision: Precision::Double, mean, stddev };
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_log_normal_double", || unsafe { fill(generator, output.cast(), n, kind) })
}

/// Writes `n` half values exp(x), where x is normal with this mean and standard deviation. `n` may be odd.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_log_normal_half(
    generator: rocrand_generator,
    output: *mut __half,
    n: usize,
    mean: __half,
    stddev: __half,
) -> rocrand_status {
    let kind = Output::LogNormal { precision: Precision::Half, mean: mean.into(), stddev: stddev.into() };
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_log_normal_half", || unsafe { fill(generator, output.cast(), n, kind) })
}

/// Writes `n` Poisson counts with mean `lambda`.
///
/// Fails with OUT_OF_RANGE unless 0 < `lambda` <= 2^31.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocrand_generate_poisson(
    generator: rocrand_generator,
    output: *mut c_uint,
    n: usize,
    lambda: f64,
) -> rocrand_status {
    // SAFETY: the caller keeps the contract above.
    call("rocrand_generate_poisson", || unsafe { fill(generator, output.cast(), n, Output::Poisson { lambda }) })
}

/// # Safety
/// That of [`rocrand_generate`].
#[inline]
unsafe fn fill(generator: rocrand_generator, output: *mut c_void, n: usize, kind: Output) -> Result<(), Failure> {
    // SAFETY: by the contract above.
    let generator = unsafe { borrow(generator) }?;
    if output.is_null() {
        // rocRAND checks such a call and then does nothing.
        return Ok(generator.check(kind, n)?);
    }
    // SAFETY: by the contract above.
    Ok(unsafe { generator.fill_raw(kind, output, n) }?)
}
