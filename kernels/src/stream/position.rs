//! How far a stream has come.
//!
//! The host advances the position of direct calls. A captured kernel must do it itself, so it is written over lanes.

use super::{Layout, epochs, units};
use crate::distribution::Method;
use crate::engine::Counter;
use crate::engine::mtgp32::BATCH;
use crate::lanes::{Lanes, One, Scalar, Serial, Value};

/// The position. What the fields mean depends on the layout:
///
/// | layout | `index` | `cursor` | `memory` |
/// |---|---|---|---|
/// | interleaved | | the next engine | |
/// | units | the next output | | the unfinished unit |
/// | sequential | the block | the 32-bit word in it | |
/// | batches | | the next engine | the words used of its batch |
/// | epochs | the epochs drawn | the groups used of the last, or 0 if all | the words of those groups |
/// | points | | | |
#[derive(Clone, Copy)]
pub struct Position<L: Lanes> {
    /// What cuRAND would take as the offset at a restart. For Sobol streams it is the next point.
    pub offset: L::U64,
    pub index: L::U64,
    pub cursor: L::U32,
    pub memory: L::U32,
    /// How many engines have a state in memory: those that have come in turn since the restart.
    pub seeded: L::U32,
}

impl Default for Position<Scalar> {
    fn default() -> Self {
        Self { offset: One(0), index: One(0), cursor: One(0), memory: One(0), seeded: One(0) }
    }
}

impl PartialEq for Position<Scalar> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let fields =
            |position: &Self| (position.offset, position.index, position.cursor, position.memory, position.seeded);
        fields(self) == fields(other)
    }
}

impl std::fmt::Debug for Position<Scalar> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.words(Scalar).map(|word| word.0).fmt(formatter)
    }
}

impl Position<Scalar> {
    /// The position of fresh engines at an offset.
    pub(super) fn restarted(self, layout: Layout, offset: u64, width: u32) -> Self {
        let (index, cursor) = match layout {
            Layout::Interleaved(..) => (0, offset % u64::from(width)),
            // Until a whole unit is finished, cuRAND keeps its place in the first.
            Layout::Units => (if offset > 0 { offset } else { self.index.0 % 4 }, 0),
            Layout::Sequential(counter) => {
                let halves = if matches!(counter, Counter::Threefry2x64 | Counter::Threefry4x64) { 2 } else { 1 };
                let words = counter.words() as u64 / halves;
                (offset / words, offset % words * halves)
            }
            Layout::Batches(_) | Layout::Epochs | Layout::Points { .. } => (0, 0),
        };
        Self { offset: One(offset), index: One(index), cursor: One(cursor as u32), ..Self::default() }
    }
}

impl<L: Serial> Position<L> {
    /// The position as words.
    #[inline]
    pub fn words(self, l: L) -> [L::U32; 7] {
        let (offset, index) = (self.offset, self.index);
        [l.low(offset), l.high(offset), l.low(index), l.high(index), self.cursor, self.memory, self.seeded]
    }

    /// The position whose words start a table.
    pub fn load(l: L, table: L::Table<'_>) -> Self {
        let (offset, index) = (l.load_wide(table, 0), l.load_wide(table, 1));
        Self { offset, index, cursor: l.load(table, 4), memory: l.load(table, 5), seeded: l.load(table, 6) }
    }

    /// The groups of MTGP32's unfinished batch that lie before a call that [goes on](Layout::goes_on).
    #[inline]
    pub fn groups_used(self, method: Method) -> L::U32 {
        (self.memory + (method.group_words() as u32 - 1)) >> method.group_words().ilog2()
    }

    /// The position after `n` values.
    #[cfg_attr(optimized, inline(always))]
    pub fn after(self, l: L, layout: Layout, width: L::U32, method: Method, type_code: L::U32, n: L::U64) -> Self {
        let groups = method.groups(n);
        let seeded_by = |turns: L::U64| l.low((l.widen(self.seeded) + turns).min(l.widen(width)));
        let turned = |turns: L::U64| l.div_rem(l.widen(self.cursor) + turns, width).1;
        match layout {
            Layout::Interleaved(..) => {
                Self { offset: self.offset + groups, cursor: turned(groups), seeded: seeded_by(groups), ..self }
            }
            Layout::Units => {
                let finished = ((self.index & 3) + n) >> 2;
                let memory = l.u32(0).patch(((self.index + n) & 3).above(0), || {
                    units::Resumed::new(l, self, method, type_code).memory_after(l, method, type_code, n)
                });
                let (offset, index) = (self.offset + finished, self.index + n);
                Self { offset, index, memory, seeded: seeded_by(finished), ..self }
            }
            Layout::Sequential(counter) => {
                let words = l.widen(self.cursor) + (groups << method.group_words().ilog2());
                let cursor = l.low(words) & (counter.words() as u32 - 1);
                Self { index: self.index + (words >> counter.words().ilog2()), cursor, ..self }
            }
            Layout::Batches(vendor) if Layout::goes_on(vendor, method) => {
                let used = (l.widen(self.groups_used(method)) + groups) << method.group_words().ilog2();
                let (finished, memory) = (used >> BATCH.ilog2(), l.low(used) & (BATCH as u32 - 1));
                // rocRAND's own calls may have seeded engines beyond the cursor.
                let seeded = self.seeded.max(l.low((l.widen(self.cursor) + finished).min(l.widen(width))));
                Self { cursor: turned(finished), memory, seeded, ..self }
            }
            Layout::Batches(_) => {
                let whole = n >> method.group_shift();
                let batches = ((whole + (BATCH as u64 - 1)) >> BATCH.ilog2()).min(l.widen(width));
                let reached = l.low(batches).replace(whole.below(groups), width);
                let memory = self.memory.replace(self.cursor.below(reached), 0);
                Self { memory, seeded: self.seeded.max(reached), ..self }
            }
            Layout::Epochs => {
                let start = epochs::start(l, self, method.group_words());
                let size = l.u32(epochs::groups(method.group_words()));
                let (epochs, cursor) = l.div_rem(l.widen(start) + groups, size);
                let index = self.index + epochs - l.u64(0).replace(cursor.equals(0), 1);
                let seeded = self.seeded.replace(groups.above(0), width);
                Self { index, cursor, memory: l.u32(method.group_words() as u32), seeded, ..self }
            }
            Layout::Points { .. } => Self { offset: self.offset + l.div_rem(n, width).0, ..self },
        }
    }
}
