//! The CPU back end.
//!
//! A layout's code puts the raw words of a few thousand groups in a buffer that stays in the first-level cache, and
//! the [`Sink`] turns them into values. So each engine and each formula is compiled once for each instruction set,
//! and not once for each pair of them. Only the shortest formulas are part of the engines' loops, through an
//! [outlet]. Neighbouring engines are SIMD lanes, and threads share out the engines.

mod ahead;
mod batches;
mod convert;
mod epochs;
mod interleaved;
mod level;
mod memory;
mod outlet;
mod philox;
mod points;
mod sequential;
mod sink;
mod stored;
#[cfg(test)]
mod tests;
mod turns;
mod units;
mod variates;
mod workers;

use std::mem::MaybeUninit;

pub use level::Level;
use sink::Sink;
use workers::Team;
pub use workers::{Alone, Workers};

use crate::engine::Counter;
use crate::engine::sobol::row_words;
use crate::lanes::{MOST_LANES, One};
use crate::stream::Layout;
use crate::tables::sobol;
use crate::{Engine, Output, Recipe, Stream, Vendor};

/// The lanes of the widest instruction set.
const MAX_WIDTH: usize = 16;

/// The engines' states or tables could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no memory for the engines' states or tables")]
pub struct OutOfMemory;

/// Raw words on their way to the sink.
type Scratch = [u32; SCRATCH_WORDS + 16 * MOST_LANES];
/// The words that a layout plans for. The rest of a [`Scratch`] is room for whole bundles at the ends.
const SCRATCH_WORDS: usize = 4096;

/// The states of one generator's engines.
#[derive(Debug, Default)]
pub struct Engines {
    memory: Memory,
    sobol_rows: &'static [u32],
    /// The epochs of MT19937 that skips have left for fills to twist.
    skipped_epochs: u64,
    /// While there is one, the states may lag behind the stream.
    run: Option<ahead::Run>,
}

/// A [`Scratch`] and then the states, from the first cache line on. Pages that no call needs are never touched.
#[derive(Debug, Default)]
struct Memory(Box<[u32]>);

impl Memory {
    /// The two, allocated on first use.
    #[inline]
    fn parts(&mut self, layout: Layout) -> Result<(&mut Scratch, &mut [u32]), OutOfMemory> {
        if self.0.is_empty() {
            let words = MAX_WIDTH + size_of::<Scratch>() / 4 + state_words(layout);
            self.0 = bytemuck::try_zeroed_slice_box(words).map_err(|()| OutOfMemory)?;
            if layout == Layout::Epochs {
                memory::prefer_huge_pages(&mut self.0);
            }
        }
        let aligned = self.0.as_ptr().align_offset(4 * MAX_WIDTH);
        Ok(self.0[aligned..].split_first_chunk_mut().expect("room was made for it"))
    }
}

/// One call.
struct Call<'a> {
    stream: &'a Stream,
    level: Level,
    sink: Sink<'a>,
    /// The number of values.
    n: usize,
    /// Whether the states move past the values. If not, the call reaches no engine twice.
    moves: bool,
}

impl<'a> Call<'a> {
    /// `out` has room for all `n` values or, if only the states are wanted, for none.
    #[inline]
    fn new(stream: &'a Stream, recipe: &'a Recipe, n: usize, out: &'a mut [MaybeUninit<u8>], level: Level) -> Self {
        Self { stream, level, sink: Sink::new(recipe, level, out), n, moves: true }
    }

    /// The groups that the values take.
    #[inline]
    fn groups(&self) -> usize {
        self.sink.method().groups(One(self.n as u64)).0 as usize
    }
}

impl Engines {
    /// Fills `out` with the stream's next values, and advances it. The stream is always that of the same generator.
    #[inline]
    pub fn fill(
        &mut self,
        stream: &mut Stream,
        recipe: &Recipe,
        out: &mut [MaybeUninit<u8>],
        level: Level,
        workers: &dyn Workers,
    ) -> Result<(), OutOfMemory> {
        let n = out.len() >> recipe.element_bytes().trailing_zeros();
        if ahead::admits(stream, recipe, out.len()) {
            return self.fill_in_run(stream, recipe, n, out, level);
        }
        self.settle()?;
        self.make(Call::new(stream, recipe, n, out, level), workers)?;
        stream.advance(recipe, n);
        Ok(())
    }

    fn make(&mut self, mut call: Call<'_>, workers: &dyn Workers) -> Result<(), OutOfMemory> {
        if call.n == 0 {
            return Ok(());
        }
        let stream = call.stream;
        let (scratch, states) = self.memory.parts(stream.layout)?;
        // One thread that computes hides the reading of the output's lines. It gains from streaming only where the
        // engine's loop writes long rows itself.
        let has_long_rows = matches!(
            stream.layout,
            Layout::Units | Layout::Sequential(Counter::Philox) | Layout::Epochs | Layout::Points { .. }
        );
        call.sink.streams = call.sink.is_large() && (call.sink.is_short() && has_long_rows || workers.count() > 1);
        let team = Team::new(workers, call.n * call.sink.recipe.element_bytes(), scratch);
        match stream.layout {
            Layout::Interleaved(recurrence, vendor) => interleaved::fill(call, team, states, recurrence, vendor),
            Layout::Units => units::fill(call, team, states),
            Layout::Sequential(counter) => sequential::fill(call, team, counter),
            Layout::Batches(vendor) => batches::fill(call, team, states, vendor),
            Layout::Epochs => epochs::fill(call, team, states),
            Layout::Points { wide } => {
                if self.sobol_rows.len() < stream.dimensions() as usize * row_words(wide) {
                    self.sobol_rows = sobol::rows(stream.sobol_set(), wide, stream.dimensions())?;
                }
                points::fill(call, team, self.sobol_rows, wide);
            }
        }
        Ok(())
    }
}

fn state_words(layout: Layout) -> usize {
    let engines = layout.engines(false) as usize;
    match layout {
        Layout::Interleaved(..) => engines / turns::TILE * interleaved::TILE_WORDS,
        Layout::Units => units::STATE_WORDS,
        Layout::Batches(_) => engines * batches::ENGINE_WORDS,
        Layout::Epochs => epochs::STATE_WORDS,
        Layout::Sequential(_) | Layout::Points { .. } => 0,
    }
}

/// The integers of cuRAND's default generator with seed 0, from which its Sobol scrambling follows.
pub(crate) fn curand_xorwow_words(offset: u64, out: &mut [u32]) -> Result<(), OutOfMemory> {
    let mut stream = Stream::new(Vendor::Curand, Engine::Xorwow).expect("cuRAND has XORWOW");
    stream.set_offset(offset).expect("XORWOW has an offset");
    let recipe = Recipe::new(Vendor::Curand, Engine::Xorwow, Output::U32);
    // SAFETY: a fill writes only initialised bytes, and any bytes are valid words.
    let bytes = unsafe { std::slice::from_raw_parts_mut(out.as_mut_ptr().cast(), size_of_val(out)) };
    Engines::default().fill(&mut stream, &recipe, bytes, Level::best(), &Alone)
}
