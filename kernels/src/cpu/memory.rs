//! Ways to spend less time waiting for memory.

use std::mem::MaybeUninit;

use fearless_simd::Simd;

use super::Level;
use super::level::with_lanes;
use crate::lanes::Bundle;
use crate::lanes::simd::{Vectors, Words};

/// An output this large would not stay in the caches, so it may go around them, and its lines are never read. That
/// doubles what many threads can write. Arm's processors do it by themselves.
pub const STREAMED_BYTES: usize = if cfg!(target_arch = "x86_64") { 64 << 20 } else { usize::MAX };
/// What is streamed at a time: few enough stores to wait in the processor's queue while it computes the next.
const PIECE_BYTES: usize = 4096;

/// The words of a cache line.
pub const LINE_WORDS: usize = 16;
pub const LINE_BYTES: usize = 4 * LINE_WORDS;
/// How far ahead of its stores a loop fetches the output.
pub const AHEAD_BYTES: usize = 2048;

/// Starts to fetch the line at an address, which need not be valid, into the first-level cache.
#[cfg_attr(optimized, inline(always))]
pub fn prefetch<T>(address: *const T) {
    // SAFETY: a prefetch never faults, and changes nothing that a program can see.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
}

/// The same for a line's worth of bytes after another.
#[cfg_attr(optimized, inline(always))]
pub fn prefetch_all<T>(address: *const T, bytes: usize) {
    let mut at = 0;
    while at < bytes {
        prefetch(address.wrapping_byte_add(at));
        at += LINE_BYTES;
    }
}

/// [`prefetch`] into the second level, for a line that is not needed soon.
#[cfg_attr(optimized, inline(always))]
pub fn prefetch_far<T>(address: *const T) {
    // SAFETY: as above.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(address.cast());
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
}

/// Asks for huge pages, for memory that is read in small pieces and has more pages than the processor can map.
pub fn prefer_huge_pages(words: &mut [u32]) {
    #[repr(align(65536))]
    struct LargestPage(#[expect(dead_code, reason = "it is here for its size")] [u32; 16384]);
    // SAFETY: any words are valid as a page.
    let pages = unsafe { words.align_to_mut::<LargestPage>().1 };
    // SAFETY: the memory is ours, and the advice leaves its contents alone. It is no loss if the kernel refuses.
    unsafe { libc::madvise(pages.as_mut_ptr().cast(), size_of_val(pages), libc::MADV_HUGEPAGE) };
}

/// Fills `out` without reading it. `make` gives the bytes from some offset on.
///
/// # Safety
/// This thread calls [`finish_streaming`] before anything else uses `out`.
#[inline(never)]
pub unsafe fn stream(level: Level, out: &mut [MaybeUninit<u8>], make: impl Fn(usize, &mut [MaybeUninit<u8>])) {
    #[repr(align(64))]
    struct Piece([MaybeUninit<u8>; PIECE_BYTES]);
    let mut piece = Piece([MaybeUninit::uninit(); _]);
    for (number, out) in out.chunks_mut(PIECE_BYTES).enumerate() {
        let head = out.as_ptr().align_offset(LINE_BYTES).min(out.len());
        let (tail, piece) = (out.len() - (out.len() - head) % LINE_BYTES, &mut piece.0[..out.len()]);
        let ends = [0..head, tail..out.len()].into_iter().filter(|end| !end.is_empty());
        ends.clone().for_each(|end| prefetch(&out[end.start]));
        make(number * PIECE_BYTES, piece);
        // SAFETY: these are whole lines, `make` has initialised the piece, and the caller will finish.
        with_lanes!(level, l => unsafe { stream_lines(l, &piece[head..tail], &mut out[head..tail]) });
        ends.for_each(|end| out[end.clone()].copy_from_slice(&piece[end]));
    }
}

/// # Safety
/// That of [`Bundle::stream`]. `from` is initialised, and both slices are equally many whole lines.
#[cfg_attr(optimized, inline(always))]
unsafe fn stream_lines<S: Simd>(l: Vectors<S>, from: &[MaybeUninit<u8>], to: &mut [MaybeUninit<u8>]) {
    for (from, to) in from.chunks_exact(4 * l.width()).zip(to.chunks_exact_mut(4 * l.width())) {
        // SAFETY: the caller's promise, and any bytes make a vector.
        unsafe { l.stream(to, from.as_ptr().cast::<Words<S>>().read_unaligned()) };
    }
}

/// Puts this thread's streamed stores before all that it does later.
#[cfg_attr(optimized, inline(always))]
pub fn finish_streaming() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction.
    unsafe {
        std::arch::x86_64::_mm_sfence();
    }
}
