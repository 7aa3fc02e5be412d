//! The output of a call, which threads fill group by group.

use std::marker::PhantomData;
use std::mem::MaybeUninit;

use super::convert::{Groups, convert};
use super::memory::{self, LINE_BYTES, STREAMED_BYTES};
use super::outlet::{GRAIN, Outlet, Rows, Short};
use super::{Level, SCRATCH_WORDS, Scratch};
use crate::Recipe;
use crate::distribution::Method;

/// The most that are not worth streaming.
const FEW_GROUPS: usize = 16;

/// The fewest groups that gain from a portion of their own to align the rest.
const WORTH_ALIGNING: usize = 1 << 14;

/// Rows of groups that an engine's loop makes at once.
#[derive(Clone, Copy)]
pub struct Area {
    /// The first group.
    pub first: usize,
    /// The groups of each row.
    pub count: usize,
    /// The groups that the loop makes before those, which are not wanted.
    pub skip: usize,
    pub rows: usize,
    /// The groups from one row to the next.
    pub pitch: usize,
    /// Whether the loop has time to fetch the output for a formula that follows it.
    pub previews: bool,
}

impl Area {
    #[inline]
    pub fn row(first: usize, count: usize) -> Self {
        Self { first, count, skip: 0, rows: 1, pitch: 0, previews: true }
    }
}

/// Where the values of each group go.
pub struct Sink<'a> {
    pub recipe: &'a Recipe,
    level: Level,
    out: *mut MaybeUninit<u8>,
    bytes: usize,
    /// The formula, if the engine's loop is to apply it.
    short: Option<Short>,
    /// Whether the values go around the caches.
    pub streams: bool,
    /// The bytes of the first groups that lie before the output, and are dropped.
    pub lead: usize,
    /// Whether a last group that does not fit gives its values from the last backwards.
    pub reverses_tail: bool,
    borrow: PhantomData<&'a mut [u8]>,
}

// SAFETY: the pointer is an exclusive borrow, and `emit` requires threads to write different parts of it.
unsafe impl Sync for Sink<'_> {}

impl<'a> Sink<'a> {
    #[inline]
    pub fn new(recipe: &'a Recipe, level: Level, out: &'a mut [MaybeUninit<u8>]) -> Self {
        let (short, bytes, out) = (Short::of(recipe.method.formula), out.len(), out.as_mut_ptr());
        Self { recipe, level, out, bytes, short, streams: false, lead: 0, reverses_tail: false, borrow: PhantomData }
    }

    #[inline]
    pub fn method(&self) -> Method {
        self.recipe.method
    }

    #[inline]
    fn group_bytes(&self) -> usize {
        self.method().group_bytes()
    }

    /// Whether only the states are wanted.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.bytes == 0
    }

    /// Whether the output is too large for the caches.
    #[inline]
    pub fn is_large(&self) -> bool {
        self.bytes >= STREAMED_BYTES
    }

    /// Whether the engine's loop applies the formula.
    #[inline]
    pub fn is_short(&self) -> bool {
        self.short.is_some()
    }

    /// How many of the groups from `first` on to [`fill`](Self::fill) as one row, for a loop that can start at any
    /// multiple of `unit` groups. Where it pays, a short row comes first so that a long one starts on a cache line.
    #[inline]
    pub fn portion(&self, first: usize, count: usize, unit: usize) -> usize {
        let head = (self.place(first).addr().wrapping_neg() % LINE_BYTES) >> self.group_bytes().ilog2();
        let gains = count >= if self.streams { 4 * GRAIN } else { WORTH_ALIGNING };
        let whole = count - count % GRAIN;
        match () {
            _ if gains && head > 0 && head & (unit - 1) == 0 => head,
            _ if whole >= 4 * GRAIN && self.is_direct(Area::row(first, whole)) => whole,
            _ => count.min(SCRATCH_WORDS >> self.method().formula_words().ilog2()),
        }
    }

    /// The place of a group, whether or not that lies in the output.
    #[inline]
    fn place(&self, group: usize) -> *mut MaybeUninit<u8> {
        self.out.wrapping_add(group.wrapping_mul(self.group_bytes())).wrapping_sub(self.lead)
    }

    /// The places of an area's groups, to be fetched. There are none where that would do harm.
    #[inline]
    pub fn preview(&self, area: Area) -> Rows {
        let group_bytes = if area.previews && !self.is_empty() && !self.streams { self.group_bytes() } else { 0 };
        Rows {
            start: self.place(area.first.wrapping_sub(area.skip)),
            pitch: area.pitch * self.group_bytes(),
            group_bytes,
        }
    }

    /// Whether [`fill`](Self::fill) needs no scratch buffer for an area, which may then have any size.
    #[inline]
    fn is_direct(&self, area: Area) -> bool {
        let end = area.first + (area.rows - 1) * area.pitch + area.count;
        self.short.is_some()
            && area.skip == 0
            && (!self.streams || area.rows == 1 && self.place(area.first).addr().is_multiple_of(LINE_BYTES))
            && area.count.is_multiple_of(GRAIN)
            && area.first * self.group_bytes() >= self.lead
            && end * self.group_bytes() <= self.lead + self.bytes
    }

    /// Writes what lies in the output of an area, whose words `draw` puts in an outlet.
    ///
    /// # Safety
    /// That of [`emit`](Self::emit), for the area's groups.
    #[inline]
    pub unsafe fn fill(&self, area: Area, scratch: &mut Scratch, draw: impl FnOnce(Outlet<'_>)) {
        let (planes, group_bytes) = (self.method().formula_words(), self.group_bytes());
        let short = self.short.filter(|_| self.is_direct(area));
        let stride = (area.skip + area.count).next_multiple_of(GRAIN);
        draw(match short {
            Some(short) => {
                let out = Rows { start: self.place(area.first), pitch: area.pitch * group_bytes, group_bytes };
                // SAFETY: the area lies in the output, and the caller has its groups to itself. So many groups come
                // from a job of the team, which finishes streaming.
                unsafe { Outlet::writing(short, &self.recipe.parameters, (area.rows, area.count), out, self.streams) }
            }
            None => Outlet::keeping(scratch, (area.rows, stride), planes, self.preview(area)),
        });
        for row in 0..if short.is_some() { 0 } else { area.rows } {
            let groups = Groups::Planes { words: &scratch[row * planes * stride + area.skip..], stride };
            // SAFETY: the caller's promise.
            unsafe { self.emit(area.first + row * area.pitch, area.count, groups) };
        }
    }

    /// Writes what lies in the output of `count` groups, from group `first` on.
    ///
    /// # Safety
    /// No other thread emits any of these groups at the same time. More than a few are emitted only in a job of
    /// [`Team::share`](super::workers::Team::share).
    #[inline]
    pub unsafe fn emit(&self, first: usize, count: usize, groups: Groups<'_>) {
        let group_bytes = self.group_bytes();
        let (start, end) = (first * group_bytes, (first + count) * group_bytes);
        let (from, to) = (start.max(self.lead), end.min(self.lead + self.bytes));
        if from >= to {
            return;
        }
        // SAFETY: the range was just clipped to the output, and the caller has these groups to itself.
        let out = unsafe { std::slice::from_raw_parts_mut(self.out.add(from - self.lead), to - from) };
        let make = |at: usize, out: &mut _| convert(self.level, self.recipe, groups, from - start + at, out);
        if self.streams && count > FEW_GROUPS && to == end {
            // SAFETY: so many groups come from a job of the team, which finishes streaming.
            return unsafe { memory::stream(self.level, out, make) };
        }
        make(0, out);
        if self.reverses_tail && to < end {
            let whole = out.len() / group_bytes * group_bytes;
            let tail = &mut out[whole..];
            convert(self.level, self.recipe, groups, whole + group_bytes - tail.len(), tail);
            tail.reverse();
            tail.chunks_exact_mut(self.recipe.element_bytes()).for_each(<[_]>::reverse);
        }
    }
}
