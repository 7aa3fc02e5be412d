//! The SIMD operations that `fearless_simd` lacks: an instruction where there is one, and a portable way otherwise.

use fearless_simd::prelude::*;
use half::f16;

/// Returns `$avx512` or `$avx2` if `$simd` is that level. Each argument is seen as the level's own register type.
macro_rules! on_x86 {
    ($simd:ident, $($argument:ident),+; avx512 => $avx512:expr $(, avx2 => $avx2:expr)?) => {
        #[cfg(not(target_arch = "x86_64"))]
        let _ = $simd;
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::x86_64::*;
            use std::mem::transmute_copy;

            use fearless_simd::Level;

            let arguments = ($($argument,)+);
            let level = $simd.level();
            if let Level::Avx512(_) = level {
                let ($($argument,)+) = arguments;
                // SAFETY: the token proves the instruction set, and its vectors are plain 512-bit data.
                return unsafe {
                    $(let $argument = transmute_copy(&$argument);)+
                    transmute_copy(&$avx512)
                };
            }
            on_x86!(@avx2 level, arguments, ($($argument),+) $(, $avx2)?);
        }
    };
    (@avx2 $level:ident, $arguments:ident, ($($argument:ident),+)) => {};
    (@avx2 $level:ident, $arguments:ident, ($($argument:ident),+), $avx2:expr) => {
        if let Level::Avx2(_) = $level {
            let ($($argument,)+) = $arguments;
            // SAFETY: the token proves the instruction set, and its vectors are plain 256-bit data.
            return unsafe {
                $(let $argument = transmute_copy(&$argument);)+
                transmute_copy(&$avx2)
            };
        }
    };
}

/// A vector of 128 bits after some instructions, for which the oldest supported Rust has no intrinsics.
#[cfg(target_arch = "aarch64")]
macro_rules! neon {
    ($vector:ident, $($instruction:literal),+) => {
        // SAFETY: every aarch64 processor has the instructions, and they touch only this register.
        unsafe {
            let mut register: std::arch::aarch64::uint32x4_t = std::mem::transmute_copy(&$vector);
            std::arch::asm!($($instruction),+, inout(vreg) register, options(pure, nomem, nostack));
            std::mem::transmute_copy(&register)
        }
    };
}

/// `a * b + c`, rounded once.
#[cfg_attr(optimized, inline(always))]
pub fn mul_add<S: Simd, V: SimdFloat<S>>(a: V, b: V, c: V) -> V {
    /// Without the instruction this takes dozens, and a copy at every use would double the size of the library.
    #[cfg(target_arch = "x86_64")]
    #[inline(never)]
    fn emulated<S: Simd, V: SimdFloat<S>>(a: V, b: V, c: V) -> V {
        a.mul_add_precise(b, c)
    }
    #[cfg(target_arch = "x86_64")]
    if let fearless_simd::Level::Sse2(_) = a.token().level() {
        return emulated(a, b, c);
    }
    a.mul_add_precise(b, c)
}

/// The square root of a number in the domain of [`Real::sqrt`](super::Real::sqrt), without the divider if possible.
///
/// Two Newton steps take the root and half its reciprocal to within a few units in the last place, and a third rounds
/// the root. Only the few roots that lie nearest to a tie could go wrong, and a test tries them all.
#[cfg_attr(optimized, inline(always))]
pub fn sqrt_by_steps<S: Simd>(simd: S, x: S::f64s) -> S::f64s {
    on_x86!(simd, x; avx512 => {
        let (inverse, half) = (_mm512_rsqrt14_pd(_mm512_max_pd(x, _mm512_set1_pd(1e-100))), _mm512_set1_pd(0.5));
        let (mut root, mut half_inverse) = (_mm512_mul_pd(x, inverse), _mm512_mul_pd(inverse, half));
        for _ in 0..2 {
            let shortfall = _mm512_fnmadd_pd(root, half_inverse, half);
            root = _mm512_fmadd_pd(root, shortfall, root);
            half_inverse = _mm512_fmadd_pd(half_inverse, shortfall, half_inverse);
        }
        _mm512_fmadd_pd(_mm512_fnmadd_pd(root, root, x), half_inverse, root)
    });
    x.sqrt()
}

/// The even words of `even` and the odd words of `odd`.
#[cfg_attr(optimized, inline(always))]
fn blend<S: Simd>(simd: S, even: S::u64s, odd: S::u64s) -> S::u64s {
    on_x86!(simd, even, odd;
        avx512 => _mm512_mask_blend_epi32(0xaaaa, even, odd),
        avx2 => _mm256_blend_epi32::<0xaa>(even, odd));
    let low = S::u64s::splat(simd, 0xffff_ffff);
    even & low | odd & !low
}

/// In each 64-bit lane, the low half of `a` and then that of `b`.
#[cfg_attr(optimized, inline(always))]
pub fn low_halves<S: Simd>(simd: S, a: S::u64s, b: S::u64s) -> S::u64s {
    on_x86!(simd, a, b; avx512 => _mm512_mask_shuffle_epi32::<0xa0>(a, 0xaaaa, b));
    blend(simd, a, b << 32)
}

/// In each 64-bit lane, the high half of `a` and then that of `b`.
#[cfg_attr(optimized, inline(always))]
pub fn high_halves<S: Simd>(simd: S, a: S::u64s, b: S::u64s) -> S::u64s {
    on_x86!(simd, a, b; avx512 => _mm512_mask_shuffle_epi32::<0xf5>(b, 0x5555, a));
    blend(simd, a >> 32, b)
}

/// The high halves in the low ones, with anything above them. A shift would compete with products for Intel's port 0.
#[cfg_attr(optimized, inline(always))]
pub fn lower<S: Simd>(simd: S, a: S::u64s) -> S::u64s {
    on_x86!(simd, a; avx512 => _mm512_shuffle_epi32::<0xb1>(a), avx2 => _mm256_shuffle_epi32::<0xb1>(a));
    a >> 32
}

/// [`lower`] by a load that doubles the odd words as it reads them.
#[cfg_attr(optimized, inline(always))]
pub fn lower_aside<S: Simd>(simd: S, a: S::u64s) -> S::u64s {
    /// Given the intrinsic, the compiler would choose a shuffle.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f")]
    #[inline]
    fn load_odd(slot: &std::arch::x86_64::__m512i) -> std::arch::x86_64::__m512i {
        let odd;
        // SAFETY: the instruction only reads the slot.
        unsafe {
            std::arch::asm!("vmovshdup {}, [{}]", out(zmm_reg) odd, in(reg) slot, options(pure, readonly, nostack, preserves_flags));
        }
        odd
    }
    on_x86!(simd, a; avx512 => load_odd(&a as &__m512i));
    lower(simd, a)
}

/// The products of the low halves.
#[cfg_attr(optimized, inline(always))]
pub fn mul_low_halves<S: Simd>(simd: S, a: S::u64s, b: S::u64s) -> S::u64s {
    on_x86!(simd, a, b; avx512 => _mm512_mul_epu32(a, b), avx2 => _mm256_mul_epu32(a, b));
    let low = S::u64s::splat(simd, 0xffff_ffff);
    (a & low) * (b & low)
}

/// Lane `index mod lanes` of `table`.
#[cfg_attr(optimized, inline(always))]
pub fn permute<S: Simd>(simd: S, table: S::u32s, index: S::u32s) -> S::u32s {
    on_x86!(simd, table, index;
        avx512 => _mm512_permutexvar_epi32(index, table),
        avx2 => _mm256_permutevar8x32_epi32(table, index));
    let bytes: S::u32s = (index & (S::u32s::LEN as u32 - 1)) * 0x0404_0404 + 0x0302_0100;
    table.swizzle_dyn(bytes.bitcast::<S::u8s>())
}

/// # Safety
/// That of [`Bundle::stream`](super::Bundle::stream), and `to` has room.
#[cfg_attr(optimized, inline(always))]
pub unsafe fn stream<S: Simd>(simd: S, value: S::u32s, to: *mut S::u32s) {
    on_x86!(simd, value; avx512 => _mm512_stream_si512(to.cast(), value), avx2 => _mm256_stream_si256(to.cast(), value));
    // SAFETY: the caller's promise.
    unsafe { to.write(value) }
}

/// The nearest `f32` to the lanes of `even` and `odd` alternately.
#[cfg_attr(optimized, inline(always))]
pub fn narrow_zipped<S: Simd>(simd: S, even: S::f64s, odd: S::f64s) -> S::f32s {
    on_x86!(simd, even, odd;
        avx512 => _mm512_permutex2var_ps(
            _mm512_castps256_ps512(_mm512_cvtpd_ps(even)),
            _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
            _mm512_castps256_ps512(_mm512_cvtpd_ps(odd))),
        avx2 => _mm256_permutevar8x32_ps(
            _mm256_set_m128(_mm256_cvtpd_ps(odd), _mm256_cvtpd_ps(even)),
            _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
    let (first, second) = even.interleave(odd);
    first.narrow(second)
}

/// The integer part of a number from 0 to below 2^32, in the low half.
#[cfg_attr(optimized, inline(always))]
pub fn truncate<S: Simd>(simd: S, x: S::f64s) -> S::u64s {
    on_x86!(simd, x; avx512 => _mm512_cvttpd_epu64(x));
    (x.floor() + S::f64s::splat(simd, 4_503_599_627_370_496.0)).bitcast()
}

/// The encodings of the nearest `f16`.
#[cfg_attr(optimized, inline(always))]
pub fn f16_from_f32<S: Simd>(simd: S, x: S::f32s) -> S::u32s {
    on_x86!(simd, x;
        avx512 => _mm512_cvtepu16_epi32(_mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(x)),
        avx2 => _mm256_cvtepu16_epi32(_mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(x)));
    #[cfg(target_arch = "aarch64")]
    if S::u32s::LEN == 4 {
        return neon!(x, "fcvtn {0:v}.4h, {0:v}.4s", "uxtl {0:v}.4s, {0:v}.4h");
    }
    S::u32s::from_fn(simd, |lane| f16::from_f32(x[lane]).to_bits().into())
}

/// The `f16` that the low halves encode.
#[cfg_attr(optimized, inline(always))]
pub fn f32_from_f16<S: Simd>(simd: S, x: S::u32s) -> S::f32s {
    let x = x & 0xffff;
    on_x86!(simd, x;
        avx512 => _mm512_cvtph_ps(_mm512_cvtepi32_epi16(x)),
        avx2 => _mm256_cvtph_ps(_mm_packus_epi32(_mm256_castsi256_si128(x), _mm256_extracti128_si256::<1>(x))));
    #[cfg(target_arch = "aarch64")]
    if S::u32s::LEN == 4 {
        return neon!(x, "xtn {0:v}.4h, {0:v}.4s", "fcvtl {0:v}.4s, {0:v}.4h");
    }
    S::f32s::from_fn(simd, |lane| f16::from_bits(x[lane] as u16).to_f32())
}

/// Each lane's word of the table. An index past the end gives the last word.
#[cfg_attr(optimized, inline(always))]
pub fn gather<S: Simd>(simd: S, table: &[u32], index: S::u32s) -> S::u32s {
    // The instructions read within the table, since the index is clamped and stays positive as an `i32`.
    assert!((1..1 << 31).contains(&table.len()));
    let index = index.min(table.len() as u32 - 1);
    on_x86!(simd, index;
        avx512 => _mm512_i32gather_epi32::<4>(index, table.as_ptr().cast()),
        avx2 => _mm256_i32gather_epi32::<4>(table.as_ptr().cast(), index));
    S::u32s::from_fn(simd, |lane| table[index[lane] as usize])
}
