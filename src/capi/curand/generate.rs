//! The calls that write values.

use std::ffi::{c_uint, c_ulonglong, c_void};
use std::mem::MaybeUninit;

use super::meanings::POISSON_METHODS;
use super::types::*;
use crate::capi::arguments::{borrow, widen};
use crate::capi::boundary::call;
use crate::capi::failure::Failure;
use crate::{Engine, Output, Precision, RefusalKind};

/// Writes `n` 32-bit integers.
///
/// Fails with TYPE_ERROR on the two Sobol64 generators.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curandGenerate(generator: curandGenerator_t, output: *mut c_uint, n: usize) -> curandStatus_t {
    // SAFETY: the caller keeps the contract above.
    call("curandGenerate", || unsafe { fill(generator, output.cast(), n, Output::U32) })
}

/// Writes `n` 64-bit integers.
///
/// Fails with TYPE_ERROR except on the two Sobol64 generators.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curandGenerateLongLong(
    generator: curandGenerator_t,
    output: *mut c_ulonglong,
    n: usize,
) -> curandStatus_t {
    // SAFETY: the caller keeps the contract above.
    call("curandGenerateLongLong", || unsafe { fill(generator, output.cast(), n, Output::U64) })
}

/// Writes `n` floats, uniform in (0, 1].
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curandGenerateUniform(
    generator: curandGenerator_t,
    output: *mut f32,
    n: usize,
) -> curandStatus_t {
    // SAFETY: the caller keeps the contract above.
    call("curandGenerateUniform", || unsafe { fill(generator, output.cast(), n, Output::Uniform(Precision::Single)) })
}

/// Writes `n` doubles, uniform in (0, 1].
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curandGenerateUniformDouble(
    generator: curandGenerator_t,
    output: *mut f64,
    n: usize,
) -> curandStatus_t {
    // SAFETY: the caller keeps the contract above.
    call("curandGenerateUniformDouble", || unsafe {
        fill(generator, output.cast(), n, Output::Uniform(Precision::Double))
    })
}

/// Writes `n` normal float values. `n` may be odd.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curandGenerateNormal(
    generator: curandGenerator_t,
    output: *mut f32,
    n: usize,
    mean: f32,
    stddev: f32,
) -> curandStatus_t {
    let (mean, stddev) = widen(mean, stddev);
    let kind = Output::Normal { precision: Precision::Single, mean, stddev };
    // SAFETY: the caller keeps the contract above.
    call("curandGenerateNormal", || unsafe { fill(generator, output.cast(), n, kind) })
}

/// Writes `n` normal double values. `n` may be odd.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curandGenerateNormalDouble(
    generator: curandGenerator_t,
    output: *mut f64,
    n: usize,
    mean: f64,
    stddev: f64,
) -> curandStatus_t {
    let kind = Output::Normal { precision: Precision::Double, mean, stddev };
    // SAFETY: the caller keeps the contract above.
    call("curandGenerateNormalDouble", || unsafe { fill(generator, output.cast(), n, kind) })
}

/// Writes `n` float values exp(x), where x is normal with this mean and standard deviation. `n` may be odd.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curandGenerateLogNormal(
    generator: curandGenerator_t,
    output: *mut f32,
    n: usize,
    mean: f32,
    stddev: f32,
) -> curandStatus_t {
    let (mean, stddev) = widen(mean, stddev);
    let kind = Output::LogNormal { precision: Precision::Single, mean, stddev };
    // SAFETY: the caller keeps the contract above.
    call("curandGenerateLogNormal", || unsafe { fill(generator, output.cast(), n, kind) })
}

/// Writes `n` double values exp(x), where x is normal with this mean and standard deviation. `n` may be odd.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curandGenerateLogNormalDouble(
    generator: curandGenerator_t,
    output: *mut f64,
    n: usize,
    mean: f64,
    stddev: f64,
) -> curandStatus_t {
    let kind = Output::LogNormal { precision: Precision::Double, mean, stddev };
    // SAFETY: the caller keeps the contract above.
    call("curandGenerateLogNormalDouble", || unsafe { fill(generator, output.cast(), n, kind) })
}

/// Writes `n` Poisson counts with mean `lambda`.
///
/// Fails with OUT_OF_RANGE unless 0 < `lambda` <= 400000.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curandGeneratePoisson(
    generator: curandGenerator_t,
    output: *mut c_uint,
    n: usize,
    lambda: f64,
) -> curandStatus_t {
    // SAFETY: the caller keeps the contract above.
    call("curandGeneratePoisson", || unsafe { fill(generator, output.cast(), n, Output::Poisson { lambda }) })
}

/// Writes the values of `curandGeneratePoisson`.
///
/// Fails with INTERNAL_ERROR unless `method` is 3RD, or DEVICE_API on a generator other than MT19937.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curandGeneratePoissonMethod(
    generator: curandGenerator_t,
    output: *mut c_uint,
    n: usize,
    lambda: f64,
    method: MaybeUninit<curandMethod_t>,
) -> curandStatus_t {
    call("curandGeneratePoissonMethod", || {
        let kind = Output::Poisson { lambda };
        // SAFETY: the caller keeps the contract above.
        let (method, borrowed) = unsafe { (POISSON_METHODS.meaning(method)?, borrow(generator)?) };
        if method == curandMethod::CURAND_DEVICE_API && borrowed.engine() == Engine::Mt19937 && n > 0 {
            borrowed.check(kind, n)?;
            return Err(Failure::refused(RefusalKind::Unsupported, "MT19937 has no device API"));
        }
        // SAFETY: the caller keeps the contract above.
        unsafe { fill(generator, output.cast(), n, kind) }
    })
}

/// # Safety
/// That of [`curandGenerate`].
#[inline]
unsafe fn fill(generator: curandGenerator_t, output: *mut c_void, n: usize, kind: Output) -> Result<(), Failure> {
    // SAFETY: by the contract above.
    unsafe { Ok(borrow(generator)?.fill_raw(kind, output, n)?) }
}
