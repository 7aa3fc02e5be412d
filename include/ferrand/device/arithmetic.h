// Part of ferrand. The operations that the generated headers are written in.
//
// Each floating-point operation rounds once, to nearest, whatever the compiler's options would let it fuse or reorder.

#ifndef FERRAND_DEVICE_ARITHMETIC_H_
#define FERRAND_DEVICE_ARITHMETIC_H_

#include "base.h"

namespace ferrand {

template <class T>
FERRAND_FUNCTION T smaller(T a, T b) { return b < a ? b : a; }
template <class T>
FERRAND_FUNCTION T larger(T a, T b) { return a < b ? b : a; }

FERRAND_FUNCTION u32 low(u64 x) { return static_cast<u32>(x); }
FERRAND_FUNCTION u32 high(u64 x) { return static_cast<u32>(x >> 32); }
FERRAND_FUNCTION u64 join(u32 lower, u32 upper) { return lower | static_cast<u64>(upper) << 32; }
FERRAND_FUNCTION u32 shift_signed(u32 x, u32 bits) { return static_cast<u32>(static_cast<int>(x) >> bits); }
FERRAND_FUNCTION u64 shift_signed(u64 x, u32 bits) { return static_cast<u64>(static_cast<long long>(x) >> bits); }
FERRAND_FUNCTION float float_from_signed(u32 x) { return static_cast<float>(static_cast<int>(x)); }

#ifdef __CUDA_ARCH__

// Given a 64-bit product of widened words, ptxas adds their zero high halves in.
FERRAND_FUNCTION u64 mul_wide(u32 a, u32 b) {
    u64 product;
    asm("mul.wide.u32 %0, %1, %2;" : "=l"(product) : "r"(a), "r"(b));
    return product;
}
// Given `&`, nvcc makes two instructions of this.
FERRAND_FUNCTION bool is_even(u32 x) {
    asm("lop3.b32 %0, %0, 1, 0, 0xc0;" : "+r"(x));
    return x == 0;
}
// Signals no event to the profiler, which does nothing but stop ptxas from moving instructions across it.
FERRAND_FUNCTION void keep_order() { asm volatile("pmevent.mask 0;"); }
// Hides from the compiler where a word came from.
FERRAND_FUNCTION u32 opaque_word(u32 x) {
    asm("" : "+r"(x));
    return x;
}
FERRAND_FUNCTION u32 funnel_left(u32 lower, u32 upper, u32 bits) { return __funnelshift_l(lower, upper, bits); }
FERRAND_FUNCTION int lowest_set_bit(u32 x) { return __ffs(static_cast<int>(x)) - 1; }
FERRAND_FUNCTION int lowest_set_bit(u64 x) { return __ffsll(static_cast<long long>(x)) - 1; }
FERRAND_FUNCTION int highest_set_bit(u32 x) { return 31 - __clz(static_cast<int>(x)); }
FERRAND_FUNCTION int highest_set_bit(u64 x) { return 63 - __clzll(static_cast<long long>(x)); }

FERRAND_FUNCTION u32 to_bits(float x) { return __float_as_uint(x); }
FERRAND_FUNCTION u64 to_bits(double x) { return static_cast<u64>(__double_as_longlong(x)); }
FERRAND_FUNCTION float from_bits(u32 x) { return __uint_as_float(x); }
FERRAND_FUNCTION double from_bits(u64 x) { return __longlong_as_double(static_cast<long long>(x)); }

FERRAND_FUNCTION float add(float a, float b) { return __fadd_rn(a, b); }
FERRAND_FUNCTION double add(double a, double b) { return __dadd_rn(a, b); }
FERRAND_FUNCTION float sub(float a, float b) { return __fsub_rn(a, b); }
FERRAND_FUNCTION double sub(double a, double b) { return __dsub_rn(a, b); }
// Only a product can be subnormal here, at the end of exp. Unlike __fmul_rn, this ignores -ftz.
FERRAND_FUNCTION float mul(float a, float b) {
    asm("mul.rn.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    return a;
}
FERRAND_FUNCTION double mul(double a, double b) { return __dmul_rn(a, b); }
FERRAND_FUNCTION float mul_add(float a, float b, float c) { return __fmaf_rn(a, b, c); }
FERRAND_FUNCTION double mul_add(double a, double b, double c) { return __fma_rn(a, b, c); }
FERRAND_FUNCTION float divide(float a, float b) { return __fdiv_rn(a, b); }
FERRAND_FUNCTION double divide(double a, double b) { return a / b; }
FERRAND_FUNCTION float magnitude(float x) { return fabsf(x); }
FERRAND_FUNCTION double magnitude(double x) { return fabs(x); }
FERRAND_FUNCTION double round_down(double x) { return floor(x); }
FERRAND_FUNCTION double square_root(double x) { return __dsqrt_rn(x); }

// For 0 and from 2^-100 to 2^100, one Newton step on the approximation rounds correctly, and needs no branch.
FERRAND_FUNCTION float square_root(float x) {
    float inverse = fmaxf(x, 7.888609e-31f);
    asm("rsqrt.approx.ftz.f32 %0, %0;" : "+f"(inverse));
    const float root = mul(x, inverse);
    return mul_add(mul_add(-root, root, x), mul(inverse, 0.5f), root);
}

#else

FERRAND_FUNCTION u64 mul_wide(u32 a, u32 b) { return static_cast<u64>(a) * b; }
FERRAND_FUNCTION bool is_even(u32 x) { return (x & 1) == 0; }
FERRAND_FUNCTION void keep_order() {}
FERRAND_FUNCTION u32 opaque_word(u32 x) { return x; }
FERRAND_FUNCTION u32 funnel_left(u32 lower, u32 upper, u32 bits) { return upper << bits | lower >> 1 >> (31 - bits); }
FERRAND_FUNCTION int lowest_set_bit(u32 x) { return __builtin_ctz(x); }
FERRAND_FUNCTION int lowest_set_bit(u64 x) { return __builtin_ctzll(x); }
FERRAND_FUNCTION int highest_set_bit(u32 x) { return 31 - __builtin_clz(x); }
FERRAND_FUNCTION int highest_set_bit(u64 x) { return 63 - __builtin_clzll(x); }

template <class To, class From>
inline To reinterpret(From from) {
    To to;
    __builtin_memcpy(&to, &from, sizeof to);
    return to;
}
FERRAND_FUNCTION u32 to_bits(float x) { return reinterpret<u32>(x); }
FERRAND_FUNCTION u64 to_bits(double x) { return reinterpret<u64>(x); }
FERRAND_FUNCTION float from_bits(u32 x) { return reinterpret<float>(x); }
FERRAND_FUNCTION double from_bits(u64 x) { return reinterpret<double>(x); }

// Hides from the compiler where a number came from.
template <class T>
inline T opaque(T x) {
#if defined(__x86_64__)
    __asm__("" : "+x"(x));
#elif defined(__aarch64__)
    __asm__("" : "+w"(x));
#else
    __asm__("" : "+m"(x));
#endif
    return x;
}

// Where the program is not compiled for FMA, the builtin would be a slow call, or two roundings under -ffast-math.
#if defined(__x86_64__) && !defined(__FMA__)
#define FERRAND_TRY_FMA(suffix)                                                                            \
    if (__builtin_cpu_supports("fma")) {                                                                   \
        __asm__ volatile("vfmadd231" suffix " {%2, %1, %0|%0, %1, %2}" : "+x"(c) : "x"(a), "x"(b)); \
        return c;                                                                                          \
    }
#else
#define FERRAND_TRY_FMA(suffix)
#endif
FERRAND_FUNCTION float mul_add(float a, float b, float c) {
    FERRAND_TRY_FMA("ss")
    return opaque(__builtin_fmaf(a, b, c));
}
FERRAND_FUNCTION double mul_add(double a, double b, double c) {
    FERRAND_TRY_FMA("sd")
    return opaque(__builtin_fma(a, b, c));
}
#undef FERRAND_TRY_FMA

template <class T>
FERRAND_FUNCTION T add(T a, T b) { return opaque(a + b); }
template <class T>
FERRAND_FUNCTION T sub(T a, T b) { return opaque(a - b); }
template <class T>
FERRAND_FUNCTION T mul(T a, T b) { return opaque(a * b); }
FERRAND_FUNCTION double divide(double a, double b) { return opaque(a / opaque(b)); }
FERRAND_FUNCTION float magnitude(float x) { return __builtin_fabsf(x); }
FERRAND_FUNCTION double magnitude(double x) { return __builtin_fabs(x); }
FERRAND_FUNCTION double round_down(double x) { return __builtin_floor(x); }
FERRAND_FUNCTION double square_root(double x) { return opaque(__builtin_sqrt(x)); }
// Rounding twice is harmless for a quotient or a square root, and -ffast-math approximates only those of floats.
FERRAND_FUNCTION float divide(float a, float b) {
    return static_cast<float>(divide(static_cast<double>(a), static_cast<double>(b)));
}
FERRAND_FUNCTION float square_root(float x) { return static_cast<float>(square_root(static_cast<double>(x))); }

#endif  // __CUDA_ARCH__

}  // namespace ferrand

#endif  // FERRAND_DEVICE_ARITHMETIC_H_
