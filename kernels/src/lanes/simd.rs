//! SIMD vectors of the CPU's own width.
//!
//! A 64-bit value takes two registers: one has the even lanes and one the odd. A 64-bit lane then lies where its
//! 32-bit lane does, so joining, splitting and widening multiplication need no long-range shuffles.

use std::mem::MaybeUninit;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

use fearless_simd::prelude::*;

use super::{Branch, Bundle, Int, Lanes, Mask, Operand, Real, Value, native};

/// The back end of one instruction set.
#[derive(Clone, Copy, Debug)]
pub struct Vectors<S>(pub S);

/// Lanes of `u32`.
#[derive(Clone, Copy, Debug)]
pub struct Words<S: Simd>(S::u32s);
/// Lanes of `u64`: the even ones and the odd ones.
#[derive(Clone, Copy, Debug)]
pub struct Wides<S: Simd>(S::u64s, S::u64s);
/// Lanes of `f32`.
#[derive(Clone, Copy, Debug)]
pub struct Singles<S: Simd>(S::f32s);
/// Lanes of `f64`: the even ones and the odd ones.
#[derive(Clone, Copy, Debug)]
pub struct Doubles<S: Simd>(S::f64s, S::f64s);
/// The mask of the 32-bit types.
#[derive(Clone, Copy)]
pub struct WordMask<S: Simd>(S::mask32s);
/// The mask of the 64-bit types.
#[derive(Clone, Copy)]
pub struct WideMask<S: Simd>(S::mask64s, S::mask64s);

// In these macros, `[$($r)+]` lists the fields of a type's registers.

macro_rules! unary {
    ($name:ident [$($r:tt)+] $trait:ident $method:ident) => {
        impl<S: Simd> $trait for $name<S> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn $method(self) -> Self {
                Self($(self.$r.$method()),+)
            }
        }
    };
}

macro_rules! binary {
    ($name:ident [$($r:tt)+] $trait:ident $method:ident) => {
        impl<S: Simd> $trait for $name<S> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn $method(self, other: Self) -> Self {
                Self($(self.$r.$method(other.$r)),+)
            }
        }
    };
    ($name:ident [$($r:tt)+] $trait:ident $method:ident, by $element:ty) => {
        impl<S: Simd> $trait<$element> for $name<S> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn $method(self, other: $element) -> Self {
                Self($(self.$r.$method(other)),+)
            }
        }
    };
    ($name:ident $registers:tt $element:ty: $($trait:ident $method:ident),+) => {$(
        binary!($name $registers $trait $method);
        binary!($name $registers $trait $method, by $element);
    )+};
}

macro_rules! mask {
    ($name:ident [$($r:tt)+]) => {
        unary!($name [$($r)+] Not not);
        binary!($name [$($r)+] BitAnd bitand);
        binary!($name [$($r)+] BitOr bitor);

        impl<S: Simd> Branch for $name<S> {
            #[cfg_attr(optimized, inline(always))]
            fn any(self) -> bool {
                $(self.$r.any_true())|+
            }
        }
    };
}

macro_rules! with_operand {
    ($method:ident -> $output:ident [$($r:tt)+] $apply:ident) => {
        #[cfg_attr(optimized, inline(always))]
        fn $method(self, other: impl Operand<Self>) -> $output<S> {
            let other = other.spread(self);
            $output($(SimdBase::$apply(self.$r, other.$r)),+)
        }
    };
}

macro_rules! value {
    ($name:ident [$($r:tt)+] $element:ty, $mask:ident) => {
        binary!($name [$($r)+] $element: Add add, Sub sub, Mul mul);

        impl<S: Simd> Value for $name<S> {
            type Element = $element;
            type Mask = $mask<S>;

            with_operand!(equals -> $mask [$($r)+] simd_eq);
            with_operand!(below -> $mask [$($r)+] simd_lt);
            with_operand!(at_most -> $mask [$($r)+] simd_le);
            with_operand!(min -> $name [$($r)+] min);
            with_operand!(max -> $name [$($r)+] max);

            #[cfg_attr(optimized, inline(always))]
            fn constant(self, element: $element) -> Self {
                Self($(SimdBase::splat(self.$r.token(), element)),+)
            }
            #[cfg_attr(optimized, inline(always))]
            fn replace(self, mask: $mask<S>, other: impl Operand<Self>) -> Self {
                let other = other.spread(self);
                Self($(mask.$r.select(other.$r, self.$r)),+)
            }
            #[cfg_attr(optimized, inline(always))]
            fn patch(self, mask: $mask<S>, other: impl FnOnce() -> Self) -> Self {
                if mask.any() { self.replace(mask, other()) } else { self }
            }
        }
    };
}

macro_rules! int {
    ($name:ident [$($r:tt)+] $element:ty, $mask:ident) => {
        value!($name [$($r)+] $element, $mask);
        unary!($name [$($r)+] Not not);
        binary!($name [$($r)+] $element: BitAnd bitand, BitOr bitor, BitXor bitxor);
        binary!($name [$($r)+] Shl shl, by u32);
        binary!($name [$($r)+] Shr shr, by u32);

        impl<S: Simd> Int for $name<S> {
            #[cfg_attr(optimized, inline(always))]
            fn rotate_left(self, bits: u32) -> Self {
                self << bits | self >> (<$element>::BITS - bits)
            }
            #[cfg_attr(optimized, inline(always))]
            fn shift_signed(self, bits: u32) -> Self {
                Self($((self.$r.cast_signed() >> bits).cast_unsigned()),+)
            }
            #[cfg_attr(optimized, inline(always))]
            fn shift_left_by(self, bits: Self) -> Self {
                Self($(self.$r << bits.$r),+)
            }
            #[cfg_attr(optimized, inline(always))]
            fn shift_right_by(self, bits: Self) -> Self {
                Self($(self.$r >> bits.$r),+)
            }
        }
    };
}

macro_rules! real {
    ($name:ident [$($r:tt)+] $element:ty, $mask:ident, $bits:ident, $sqrt:ident) => {
        value!($name [$($r)+] $element, $mask);
        unary!($name [$($r)+] Neg neg);
        binary!($name [$($r)+] Div div);

        impl<S: Simd> Real for $name<S> {
            type Bits = $bits<S>;

            #[cfg_attr(optimized, inline(always))]
            fn mul_add(self, factor: impl Operand<Self>, addend: impl Operand<Self>) -> Self {
                let (factor, addend) = (factor.spread(self), addend.spread(self));
                Self($(native::mul_add(self.$r, factor.$r, addend.$r)),+)
            }
            #[cfg_attr(optimized, inline(always))]
            fn sqrt(self) -> Self {
                $sqrt(self)
            }
            #[cfg_attr(optimized, inline(always))]
            fn abs(self) -> Self {
                Self($(self.$r.abs()),+)
            }
            #[cfg_attr(optimized, inline(always))]
            fn floor(self) -> Self {
                Self($(self.$r.floor()),+)
            }
            #[cfg_attr(optimized, inline(always))]
            fn to_bits(self) -> $bits<S> {
                $bits($(self.$r.bitcast()),+)
            }
            #[cfg_attr(optimized, inline(always))]
            fn from_bits(bits: $bits<S>) -> Self {
                Self($(bits.$r.bitcast()),+)
            }
        }
    };
}

mask!(WordMask[0]);
mask!(WideMask[0 1]);
int!(Words[0] u32, WordMask);
int!(Wides[0 1] u64, WideMask);
real!(Singles[0] f32, WordMask, Words, single_sqrt);
real!(Doubles[0 1] f64, WideMask, Wides, double_sqrt);

#[cfg_attr(optimized, inline(always))]
fn single_sqrt<S: Simd>(x: Singles<S>) -> Singles<S> {
    Singles(x.0.sqrt())
}

/// The divider takes as long over both registers as all the rest of a normal does.
#[cfg_attr(optimized, inline(always))]
fn double_sqrt<S: Simd>(x: Doubles<S>) -> Doubles<S> {
    Doubles(x.0.sqrt(), native::sqrt_by_steps(x.1.token(), x.1))
}

impl<S: Simd> Vectors<S> {
    /// Lane `index mod WIDTH` of `table`.
    #[cfg_attr(optimized, inline(always))]
    pub fn permute(self, table: Words<S>, index: Words<S>) -> Words<S> {
        Words(native::permute(self.0, table.0, index.0))
    }
}

impl<S: Simd> Bundle for Vectors<S> {
    const WIDTH: usize = S::u32s::LEN;

    #[cfg_attr(optimized, inline(always))]
    fn read(self, words: &[u32], at: usize) -> Words<S> {
        Words(S::u32s::from_slice(self.0, &words[at..][..Self::WIDTH]))
    }
    #[cfg_attr(optimized, inline(always))]
    fn write(self, words: &mut [u32], at: usize, value: Words<S>) {
        value.0.store_slice(&mut words[at..][..Self::WIDTH]);
    }
    #[cfg_attr(optimized, inline(always))]
    fn write_bytes(self, out: &mut [MaybeUninit<u8>], value: Words<S>, bytes: usize) {
        let (mut shorts, out): (S::u16s, _) = (value.0.bitcast(), &mut out[..bytes * Self::WIDTH]);
        if bytes < 4 {
            shorts = shorts.unzip_low(shorts);
        }
        let mut packed: S::u8s = shorts.bitcast();
        if bytes < 2 {
            packed = packed.unzip_low(packed);
        }
        let packed = &packed.as_slice()[..out.len()];
        // SAFETY: the slices have the same length, and an exclusive borrow overlaps no other.
        unsafe { out.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(packed.as_ptr(), out.len()) }
    }
    #[cfg_attr(optimized, inline(always))]
    unsafe fn stream(self, out: &mut [MaybeUninit<u8>], value: Words<S>) {
        // SAFETY: the slice has room, and the rest is the caller's promise.
        unsafe { native::stream(self.0, value.0, out[..4 * Self::WIDTH].as_mut_ptr().cast()) }
    }
    #[cfg_attr(optimized, inline(always))]
    fn zip(self, a: Words<S>, b: Words<S>) -> [Words<S>; 2] {
        let (first, second) = a.0.interleave(b.0);
        [Words(first), Words(second)]
    }
    #[cfg_attr(optimized, inline(always))]
    fn unzip(self, first: Words<S>, second: Words<S>) -> [Words<S>; 2] {
        let (a, b) = first.0.deinterleave(second.0);
        [Words(a), Words(b)]
    }
    #[cfg_attr(optimized, inline(always))]
    fn flatten(self, x: Wides<S>) -> [Words<S>; 2] {
        let (first, second) = x.0.interleave(x.1);
        [Words(first.bitcast()), Words(second.bitcast())]
    }
    #[cfg_attr(optimized, inline(always))]
    fn flatten_zipped(self, a: Wides<S>, b: Wides<S>) -> [Words<S>; 4] {
        let (a, b) = (a.0.interleave(a.1), b.0.interleave(b.1));
        let (x, y) = (self.flatten(Wides(a.0, b.0)), self.flatten(Wides(a.1, b.1)));
        [x[0], x[1], y[0], y[1]]
    }
    #[cfg_attr(optimized, inline(always))]
    fn lower(self, x: Wides<S>) -> Wides<S> {
        Wides(native::lower(self.0, x.0), native::lower(self.0, x.1))
    }
    #[cfg_attr(optimized, inline(always))]
    fn lower_aside(self, x: Wides<S>) -> Wides<S> {
        Wides(native::lower_aside(self.0, x.0), native::lower_aside(self.0, x.1))
    }
    #[cfg_attr(optimized, inline(always))]
    fn read_ranked(self, words: &[u32], at: usize) -> Wides<S> {
        Wides(self.read(words, at).0.bitcast(), self.read(words, at + Self::WIDTH).0.bitcast())
    }
    #[cfg_attr(optimized, inline(always))]
    fn zip_ranked(self, a: Wides<S>, b: Wides<S>) -> [Words<S>; 2] {
        [self.low(Wides(a.0, b.0)), self.low(Wides(a.1, b.1))]
    }
}

impl<S: Simd> Lanes for Vectors<S> {
    type U32 = Words<S>;
    type U64 = Wides<S>;
    type F32 = Singles<S>;
    type F64 = Doubles<S>;
    type Table<'a> = &'a [u32];

    #[cfg_attr(optimized, inline(always))]
    fn u32(self, constant: u32) -> Words<S> {
        Words(S::u32s::splat(self.0, constant))
    }
    #[cfg_attr(optimized, inline(always))]
    fn u64(self, constant: u64) -> Wides<S> {
        let half = S::u64s::splat(self.0, constant);
        Wides(half, half)
    }
    #[cfg_attr(optimized, inline(always))]
    fn join(self, low: Words<S>, high: Words<S>) -> Wides<S> {
        let (low, high): (S::u64s, S::u64s) = (low.0.bitcast(), high.0.bitcast());
        Wides(native::low_halves(self.0, low, high), native::high_halves(self.0, low, high))
    }
    #[cfg_attr(optimized, inline(always))]
    fn low(self, x: Wides<S>) -> Words<S> {
        Words(native::low_halves(self.0, x.0, x.1).bitcast())
    }
    #[cfg_attr(optimized, inline(always))]
    fn high(self, x: Wides<S>) -> Words<S> {
        Words(native::high_halves(self.0, x.0, x.1).bitcast())
    }
    #[cfg_attr(optimized, inline(always))]
    fn mul_wide(self, a: Words<S>, b: Words<S>) -> Wides<S> {
        let (a, b): (S::u64s, S::u64s) = (a.0.bitcast(), b.0.bitcast());
        self.mul_low_halves(Wides(a, native::lower(self.0, a)), Wides(b, native::lower(self.0, b)))
    }
    #[cfg_attr(optimized, inline(always))]
    fn mul_low_halves(self, a: Wides<S>, b: Wides<S>) -> Wides<S> {
        Wides(native::mul_low_halves(self.0, a.0, b.0), native::mul_low_halves(self.0, a.1, b.1))
    }
    #[cfg_attr(optimized, inline(always))]
    fn f32_from_u32(self, x: Words<S>) -> Singles<S> {
        Singles(x.0.to_float())
    }
    #[cfg_attr(optimized, inline(always))]
    fn f32_from_i32(self, x: Words<S>) -> Singles<S> {
        Singles(x.0.cast_signed().to_float())
    }
    #[cfg_attr(optimized, inline(always))]
    fn f32_from_f64(self, x: Doubles<S>) -> Singles<S> {
        Singles(native::narrow_zipped(self.0, x.0, x.1))
    }
    #[cfg_attr(optimized, inline(always))]
    fn f64_from_f32(self, x: Singles<S>) -> Doubles<S> {
        let (first, second) = x.0.widen();
        let (even, odd) = first.deinterleave(second);
        Doubles(even, odd)
    }
    #[cfg_attr(optimized, inline(always))]
    fn f64_from_u64(self, x: Wides<S>) -> Doubles<S> {
        Doubles(x.0.to_float(), x.1.to_float())
    }
    #[cfg_attr(optimized, inline(always))]
    fn u32_from_f64(self, x: Doubles<S>) -> Words<S> {
        self.low(Wides(native::truncate(self.0, x.0), native::truncate(self.0, x.1)))
    }
    #[cfg_attr(optimized, inline(always))]
    fn f16_from_f32(self, x: Singles<S>) -> Words<S> {
        Words(native::f16_from_f32(self.0, x.0))
    }
    #[cfg_attr(optimized, inline(always))]
    fn f32_from_f16(self, x: Words<S>) -> Singles<S> {
        Singles(native::f32_from_f16(self.0, x.0))
    }
    #[cfg_attr(optimized, inline(always))]
    fn load(self, table: &[u32], index: usize) -> Words<S> {
        self.u32(table[index])
    }
    #[cfg_attr(optimized, inline(always))]
    fn load_wide(self, table: &[u32], index: usize) -> Wides<S> {
        self.u64(u64::from(table[2 * index]) | u64::from(table[2 * index + 1]) << 32)
    }
    #[cfg_attr(optimized, inline(always))]
    fn gather(self, table: &[u32], index: Words<S>) -> Words<S> {
        Words(native::gather(self.0, table, index.0))
    }
    super::bundle::branching!();
}
