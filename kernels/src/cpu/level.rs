//! The choice of an instruction set at run time, and the macros that compile code for each choice.

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub(super) token: Token,
    /// Whether the widest vectors have only two arithmetic ports, as on Intel's processors.
    pub(super) has_two_ports: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Token {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    Baseline(Baseline),
}

#[cfg(target_arch = "x86_64")]
type Baseline = fearless_simd::Sse2;
#[cfg(target_arch = "aarch64")]
type Baseline = fearless_simd::Neon;

impl Level {
    /// The widest.
    pub fn best() -> Self {
        Self::detect().next().expect("every processor has the baseline")
    }

    /// All of them, the widest first.
    pub fn available() -> Vec<Self> {
        Self::detect().collect()
    }

    fn detect() -> impl Iterator<Item = Self> {
        let level = fearless_simd::Level::new();
        #[cfg(target_arch = "x86_64")]
        let tokens = [
            level.as_avx512().map(Token::Avx512),
            level.as_avx2().map(Token::Avx2),
            level.as_sse2().map(Token::Baseline),
        ];
        #[cfg(target_arch = "aarch64")]
        let tokens = [level.as_neon().map(Token::Baseline)];
        tokens.into_iter().flatten().map(|token| Self { token, has_two_ports: is_intel() })
    }

    /// Whether a fused multiply-add is one instruction.
    #[inline]
    pub(super) fn has_mul_add(self) -> bool {
        cfg!(target_arch = "aarch64") || !matches!(self.token, Token::Baseline(_))
    }

    /// `avx512`, `avx2`, `baseline` or `neon`.
    pub fn name(self) -> &'static str {
        match self.token {
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Token::Avx2(_) => "avx2",
            Token::Baseline(_) if cfg!(target_arch = "aarch64") => "neon",
            Token::Baseline(_) => "baseline",
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn is_intel() -> bool {
    // In a virtual machine the instruction takes microseconds.
    static IS_INTEL: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
        #[allow(unused_unsafe, reason = "it is unsafe in the oldest supported Rust")]
        // SAFETY: every x86-64 processor has the instruction.
        let maker = unsafe { std::arch::x86_64::__cpuid(0) };
        maker.ebx.to_le_bytes() == *b"Genu"
    });
    *IS_INTEL
}

#[cfg(not(target_arch = "x86_64"))]
fn is_intel() -> bool {
    false
}

/// Evaluates `$body` with `$l` as the level's [`Vectors`](crate::lanes::simd::Vectors), compiled for that level.
///
/// If it is `doubled` or `quadrupled`, there are as many of those, except at the x86 baseline, which is kept small.
macro_rules! with_lanes {
    ($level:expr, $l:ident => $body:expr) => {
        with_lanes!(@each $level, std::convert::identity, $l => $body)
    };
    ($level:expr, doubled $l:ident => $body:expr) => {
        with_lanes!(@each $level, $crate::lanes::twice::Twice, $l => $body)
    };
    ($level:expr, quadrupled $l:ident => $body:expr) => {
        with_lanes!(@each $level, $crate::lanes::twice::four_times, $l => $body)
    };
    (@each $level:expr, $bundle:path, $l:ident => $body:expr) => {
        match $level.token {
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::level::Token::Avx512(simd) => with_lanes!(@under simd, $bundle, $l => $body),
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::level::Token::Avx2(simd) => with_lanes!(@under simd, $bundle, $l => $body),
            $crate::cpu::level::Token::Baseline(simd) => $crate::cpu::level::apart(#[cfg_attr(optimized, inline(always))] || {
                #[cfg(target_arch = "x86_64")]
                return with_lanes!(@under simd, std::convert::identity, $l => $body);
                #[cfg(target_arch = "aarch64")]
                return with_lanes!(@under simd, $bundle, $l => $body);
            }),
        }
    };
    (@under $simd:ident, $bundle:path, $l:ident => $body:expr) => {
        fearless_simd::Simd::vectorize($simd, #[cfg_attr(optimized, inline(always))] || {
            $crate::cpu::level::align_stack();
            let $l = $bundle($crate::lanes::simd::Vectors($simd));
            $body
        })
    };
}
pub(super) use with_lanes;

/// Makes the compiler align the calling function's frame. Otherwise it spills vectors across cache lines and, in one
/// process out of a few, across a page, which costs a formula a fifth of its speed.
#[cfg_attr(optimized, inline(always))]
pub(super) fn align_stack() {
    #[repr(align(64))]
    struct Line(#[expect(dead_code, reason = "it is here for its alignment")] u8);
    let mut line = std::mem::MaybeUninit::<Line>::uninit();
    std::hint::black_box(&mut line);
}

/// Keeps baseline code, which needs no features and so could be inlined, out of the callers that dispatch.
#[inline(never)]
pub(super) fn apart<R>(body: impl FnOnce() -> R) -> R {
    body()
}

/// Evaluates `$body` with the constant `$name` equal to `$value`, so that the compiler makes a copy for each case.
macro_rules! with_constant {
    ($name:ident: $type:ty = $value:expr, [$($case:path),+ $(,)?] => $body:expr) => {
        match $value {
            $($case => {
                const $name: $type = $case;
                $body
            })+
        }
    };
}
pub(super) use with_constant;
