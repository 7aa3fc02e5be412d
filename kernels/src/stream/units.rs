//! cuRAND's Philox: 65536 engines take turns at units of four values of any type.
//!
//! A unit takes the engine's next block, or up to four if its values take more words. An engine is a subsequence, so its state is the count of
//! the blocks that it has used. It moves on when the unit's last value, lane 3, is delivered, and a call that resumes
//! a unit computes it again in its own type.
//!
//! That could use a word twice. Then the remaining lanes take their words from a counter that nothing else reaches,
//! and the engine moves past every block that the unit has used.

use super::Position;
use crate::distribution::Method;
use crate::engine::{Key, philox};
use crate::lanes::{Int, Lanes, Serial, Value};

/// The number of engines.
pub const ENGINES: u32 = 65_536;

// The memory of an unfinished unit has a bit for each of its words in use under the present counter, and then:

/// The lane from which the counter was last changed, or 0, in two bits.
const DETOUR: u32 = 16;
/// Whether the second block or a later one was used, and the same for the third and the fourth.
const LATER_BLOCKS: u32 = 18;
/// The type of the last call.
const TYPE: u32 = 24;

/// Whether a word has no bits but those above.
pub const fn is_memory(word: u32) -> bool {
    word & ((1 << TYPE) - (8 << LATER_BLOCKS)) == 0
}

/// The blocks that a unit takes.
#[cfg_attr(optimized, inline(always))]
pub const fn blocks(method: Method) -> u32 {
    (method.group_words() >> method.group_shift()) as u32
}

/// Block `count` of an engine. `detour` is the counter's last word, which is 0 but in a resumed unit.
#[cfg_attr(optimized, inline(always))]
pub fn block<L: Lanes>(l: L, key: &Key<L>, engine: L::U32, count: L::U64, detour: L::U32) -> [L::U32; 4] {
    philox::block(l, [l.low(count), l.high(count), engine, detour], &key.round_keys)
}

/// The number of the unit that the position is in. While engines remain to be seeded from it, it counts on from the
/// restart where the index has wrapped around.
#[inline]
pub fn next_unit<L: Lanes>(l: L, position: Position<L>) -> L::U64 {
    let since_restart = l.widen(position.seeded);
    ((position.index - (since_restart << 2)) >> 2) + since_restart
}

/// The first unit of a call.
pub struct Resumed<L: Lanes> {
    /// The first lane to deliver.
    pub lane: L::U32,
    /// The last word of its counter.
    pub detour: L::U32,
    /// How far its engine moves when it is finished.
    pub blocks: L::U32,
    memory: L::U32,
}

/// A bit for each word of the groups that hold lanes `first` to `end - 1`.
#[cfg_attr(optimized, inline(always))]
fn words_of<L: Lanes>(l: L, method: Method, first: L::U32, end: L::U32) -> L::U32 {
    let bit_of = |group: L::U32| l.u32(1).shift_left_by(group * method.group_words() as u32);
    let shift = method.group_shift();
    bit_of((end + ((1 << shift) - 1)) >> shift) - bit_of(first >> shift)
}

impl<L: Serial> Resumed<L> {
    /// How a call of this type starts.
    #[inline]
    pub fn new(l: L, position: Position<L>, method: Method, type_code: L::U32) -> Self {
        let (lane, memory) = (l.low(position.index) & 3, position.memory);
        let reused = (memory & words_of(l, method, lane, l.u32(4))).above(0) & !(memory >> TYPE).equals(type_code);
        let memory = memory.replace(reused, memory & 7 << LATER_BLOCKS | lane << DETOUR);
        let from = memory >> DETOUR & 3;
        let used = (0..3).fold(l.u32(1), |used, block| used + (memory >> (LATER_BLOCKS + block) & 1));
        let blocks = used.max(blocks(method));
        Self { lane, detour: from.replace(from.above(0), from + (1 << 31)), blocks, memory }
    }

    /// The memory of the unit that `n` values leave unfinished.
    #[inline]
    pub fn memory_after(self, l: L, method: Method, type_code: L::U32, n: L::U64) -> L::U32 {
        let same_unit = (l.widen(self.lane) + n).below(4);
        let (first, memory) = (self.lane.replace(!same_unit, 0), self.memory.replace(!same_unit, 0));
        let end = (self.lane + l.low(n)) & 3;
        let words = words_of(l, method, first, end);
        let later = |all: L::U32, block: u32| all | (words >> (4 * block)).min(1) << (LATER_BLOCKS + block - 1);
        memory & ((1 << TYPE) - 1) | (1..blocks(method)).fold(words, later) | type_code << TYPE
    }
}
