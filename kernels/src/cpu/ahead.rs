//! Serves a run of small calls from values that were made ahead.
//!
//! A call for a few values is all overhead and latency. When a program repeats one, the values of the next few are
//! made at once, but the engines' states stay where they were, because the next call might be of another kind. They
//! catch up later, by a call without an output for as many values as were taken.

use std::mem::MaybeUninit;

use super::{Alone, Call, Engines, Level, OutOfMemory};
use crate::lanes::Scalar;
use crate::stream::{Layout, epochs};
use crate::{Recipe, Stream};

/// The largest call that can be part of a run.
const CALL_BYTES: usize = 512;
/// The most groups that are made ahead. They reach no engine twice.
const AHEAD_GROUPS: u32 = 512;
/// The calls that a run has before anything is made ahead.
const PLAIN_CALLS: usize = 4;

/// Small calls with one recipe, and nothing between them.
#[derive(Debug)]
pub struct Run {
    recipe: Recipe,
    level: Level,
    calls: usize,
    /// The stream as the last call left it.
    reached: Stream,
    /// The stream that the states are in step with.
    settled: Stream,
    /// The values from there on.
    made: Vec<MaybeUninit<u8>>,
    /// The bytes of them that calls have taken.
    taken: usize,
}

/// Whether a call is small, and gives what it would give as a part of a longer one.
#[inline]
pub fn admits(stream: &Stream, recipe: &Recipe, bytes: usize) -> bool {
    (1..=CALL_BYTES).contains(&bytes)
        && bytes & (recipe.method.group_bytes() - 1) == 0
        && stream.dimensions() == 1
        && !matches!(stream.layout, Layout::Batches(vendor) if !Layout::goes_on(vendor, recipe.method))
}

impl Engines {
    /// A [`fill`](Self::fill) that this module [`admits`].
    pub(super) fn fill_in_run(
        &mut self,
        stream: &mut Stream,
        recipe: &Recipe,
        n: usize,
        out: &mut [MaybeUninit<u8>],
        level: Level,
    ) -> Result<(), OutOfMemory> {
        let continued = self.run.as_mut().filter(|run| run.reached.is_same(stream) && run.recipe.is_same(recipe));
        let calls = continued.as_ref().map_or(0, |run| run.calls);
        if !continued.is_some_and(|run| run.take(out)) {
            self.renew_run(calls, Call::new(stream, recipe, n, &mut [], level), out)?;
        }
        let position = stream.position_after(recipe, n);
        stream.position = position;
        if let Some(run) = &mut self.run {
            (run.reached.position, run.calls) = (position, calls + 1);
        }
        Ok(())
    }

    /// Fills `out` for a call that finds nothing made, after this many like it. As many again are made ahead, so that
    /// a run wastes no more than it has used.
    #[inline(never)]
    fn renew_run(&mut self, calls: usize, call: Call<'_>, out: &mut [MaybeUninit<u8>]) -> Result<(), OutOfMemory> {
        let (stream, recipe, level) = (call.stream, call.sink.recipe, call.level);
        let made = self.run.as_mut().map(|run| std::mem::take(&mut run.made)).unwrap_or_default();
        self.settle()?;
        let mut run = Run { recipe: recipe.clone(), level, calls, reached: *stream, settled: *stream, made, taken: 0 };
        run.made.clear();
        if calls < PLAIN_CALLS {
            self.make(Call::new(stream, recipe, call.n, out, level), &Alone)?;
        } else {
            let ahead = (room(stream, recipe) / out.len()).clamp(1, calls);
            run.made.resize(ahead * out.len(), MaybeUninit::uninit());
            self.make(
                Call { moves: false, ..Call::new(stream, recipe, ahead * call.n, &mut run.made, level) },
                &Alone,
            )?;
            run.take(out);
        }
        self.run = Some(run);
        Ok(())
    }

    /// Ends the run, if there is one, and brings the states up to date. All else that uses them calls this first.
    #[inline]
    pub(super) fn settle(&mut self) -> Result<(), OutOfMemory> {
        let Some(run) = self.run.take() else { return Ok(()) };
        let n = run.taken >> run.recipe.element_bytes().trailing_zeros();
        match run.settled.layout {
            Layout::Epochs | Layout::Sequential(_) | Layout::Points { .. } => Ok(()),
            _ => self.make(Call::new(&run.settled, &run.recipe, n, &mut [], run.level), &Alone),
        }
    }
}

impl Run {
    /// Fills `out`, if enough is made.
    #[inline]
    fn take(&mut self, out: &mut [MaybeUninit<u8>]) -> bool {
        let Some(bytes) = self.made.get(self.taken..self.taken + out.len()) else { return false };
        out.copy_from_slice(bytes);
        self.taken += out.len();
        true
    }
}

/// The bytes that may be made ahead. MT19937's next epoch would overwrite the present one.
fn room(stream: &Stream, recipe: &Recipe) -> usize {
    let (mut groups, words) = (AHEAD_GROUPS, recipe.method.group_words());
    if stream.layout == Layout::Epochs {
        groups = groups.min(epochs::groups(words) - epochs::start(Scalar, stream.position, words).0);
    }
    groups as usize * recipe.method.group_bytes()
}
