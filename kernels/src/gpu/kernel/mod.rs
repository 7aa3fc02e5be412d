//! The kernels. Each layout has one, which is recorded anew for each formula.

#![forbid(unsafe_code)]

mod batches;
mod call;
mod columns;
mod counter;
mod epochs;
mod interleaved;
mod jumps;
mod points;
mod rejection;
mod sequential;
mod sink;
mod skips;
mod units;

use std::collections::HashSet;

use call::Call;
pub(super) use epochs::{BLOCKS as EPOCH_BLOCKS, READS as EPOCH_READS, THREADS as EPOCH_THREADS};
pub(super) use interleaved::WARM_UP_ROWS;
pub(super) use jumps::{PASSES as JUMP_PASSES, RESUMED_PASS, WARPS as JUMP_WARPS};
pub(super) use points::points_per_thread;
pub(super) use sink::LINE;

use super::arguments::LEAPS;
use super::tuning;
use crate::distribution::{Formula, Method, Sampler, Source};
use crate::engine::{STATE_WORDS, mtgp32};
use crate::record::ir::Program;
use crate::record::{self, WARP, ptx};
use crate::stream::Layout;
use crate::{Engine, Ordering, Output, Recipe, Stream, Vendor, Weights};

/// The name of a kernel, from which its code follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kernel {
    pub(super) task: Task,
    pub(super) resident: bool,
    /// Whether it only moves the engines past the values.
    pub(super) skips: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Task {
    /// Makes values. `engines` is `None` where a setter can change their number between replays.
    Fill { layout: Layout, method: Method, engines: Option<u32> },
    /// One pass of seeding MT19937's engines.
    Jump,
}

impl Kernel {
    /// The kernel that makes a stream's values.
    #[inline]
    pub(super) fn filling(stream: &Stream, recipe: &Recipe, resident: bool) -> Self {
        let layout = stream.layout;
        let engines = match layout {
            Layout::Interleaved(..) | Layout::Batches(_)
                if !resident || layout.engines(true) == layout.engines(false) =>
            {
                Some(stream.width())
            }
            _ => None,
        };
        Self { task: Task::Fill { layout, method: recipe.method, engines }, resident, skips: false }
    }

    /// Every kernel that some call uses, but of those that skip only one for each way in which a layout does.
    pub fn all() -> Vec<Self> {
        let outputs = Output::examples();
        let weights = Weights::new(&[1.0]).expect("one weight is enough");
        let mut all = [false, true].map(|resident| Self { task: Task::Jump, resident, skips: false }).to_vec();
        let vendors = [Vendor::Curand, Vendor::Rocrand];
        for stream in
            vendors.into_iter().flat_map(|vendor| Engine::ALL.map(|engine| Stream::new(vendor, engine))).flatten()
        {
            let mut legacy = stream;
            let streams =
                if legacy.set_ordering(Ordering::Legacy).is_ok() { vec![stream, legacy] } else { vec![stream] };
            let accepted = outputs.iter().filter(|&&output| stream.check(output, 1).is_ok());
            let recipes = accepted.map(|&output| Recipe::new(stream.vendor(), stream.engine(), output));
            let discrete = stream.check(Weights::LIKE, 1).map(|()| Recipe::discrete(stream.engine(), &weights));
            for recipe in recipes.chain(discrete) {
                all.extend(
                    streams
                        .iter()
                        .flat_map(|stream| [false, true].map(|resident| Self::filling(stream, &recipe, resident))),
                );
            }
        }
        let mut seen = HashSet::new();
        all.retain(|&kernel| seen.insert(kernel));
        let mut ways = HashSet::new();
        let skipping = all.iter().filter(|kernel| match kernel.task {
            Task::Fill { layout, method, .. } => {
                (kernel.resident || !matches!(layout, Layout::Sequential(_) | Layout::Points { .. }))
                    && ways.insert((layout, method.source == Source::Slotted, kernel.resident))
            }
            Task::Jump => false,
        });
        all.extend(skipping.map(|&kernel| Self { skips: true, ..kernel }).collect::<Vec<_>>());
        all
    }

    /// The name of its entry point, as profilers show it.
    pub fn name(self) -> String {
        let description = match self.task {
            Task::Jump => "Epochs Jump".to_owned(),
            Task::Fill { layout, method, engines } => {
                let engines = engines.map(|engines| engines.to_string()).unwrap_or_default();
                format!("{layout:?} {engines} {:?} {:?} x{}", method.source, method.formula, method.element_bytes)
            }
        };
        let words = description.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let forms = [self.skips.then_some("skip"), self.resident.then_some("resident")];
        let words: Vec<_> = ["ferrand"].into_iter().chain(words).chain(forms.into_iter().flatten()).collect();
        words.join("_").to_lowercase()
    }

    /// The most threads that a block may have.
    #[inline]
    pub(super) fn threads(self) -> u32 {
        match self.task {
            Task::Jump => JUMP_WARPS * WARP,
            Task::Fill { layout: Layout::Epochs, .. } => EPOCH_THREADS,
            Task::Fill { layout: Layout::Batches(_), .. } => mtgp32::BATCH as u32,
            Task::Fill { .. } => (self.cuts() * WARP).max(256),
        }
    }

    /// The most cuts in time. Few engines need many to fill a GPU.
    #[inline]
    pub(super) fn cuts(self) -> u32 {
        match self.task {
            Task::Fill { layout: Layout::Interleaved(..), engines: Some(..=4096), method } => {
                if tuning::is_heavy(method) { 16 } else { 32 }
            }
            Task::Fill { layout: Layout::Interleaved(..) | Layout::Units, .. } => 8,
            _ => 1,
        }
    }

    /// Its sampler, if it queues the values that a first attempt leaves in doubt.
    pub(super) fn queues(self) -> Option<Sampler> {
        match self.task {
            Task::Fill {
                layout: Layout::Interleaved(..) | Layout::Units | Layout::Sequential(_),
                method: Method { formula: Formula::Variate(sampler, _), .. },
                ..
            } if sampler.rejects() && !self.skips => Some(sampler),
            _ => None,
        }
    }

    /// The size of its arguments.
    #[inline]
    pub(super) fn argument_words(self) -> usize {
        match self.task {
            Task::Fill { layout: Layout::Interleaved(..), .. } => LEAPS + STATE_WORDS * (self.cuts() as usize - 1),
            _ => LEAPS,
        }
    }

    /// Its recording.
    pub fn program(self) -> Program {
        let mut program = record::record(|l| match self.task {
            Task::Jump => jumps::record(l, call::begin(self.resident)),
            Task::Fill { layout, method, engines } => {
                let call = Call::begin(l, self, method, engines);
                match layout {
                    Layout::Interleaved(recurrence, vendor) if self.skips => {
                        skips::interleaved(l, &call, recurrence, vendor)
                    }
                    Layout::Units if self.skips => skips::units(l, &call),
                    Layout::Sequential(_) | Layout::Points { .. } if self.skips => {}
                    Layout::Interleaved(recurrence, vendor) => interleaved::record(l, &call, recurrence, vendor),
                    Layout::Units => units::record(l, &call),
                    Layout::Sequential(counter) => sequential::record(l, &call, counter),
                    Layout::Batches(vendor) => batches::record(l, &call, vendor),
                    Layout::Epochs => epochs::record(l, &call),
                    Layout::Points { wide } => points::record(l, &call, wide),
                }
                if self.resident {
                    call.advance_header(l, layout);
                }
            }
        });
        if tuning::defers_work(self) {
            program.defer_work();
        }
        program
    }

    /// Its PTX for a GPU of this compute capability, as in 90 for 9.0.
    pub fn ptx(self, compute_capability: u32) -> String {
        let (program, name, argument_bytes) = (&self.program(), &self.name(), 4 * self.argument_words());
        let (threads, resident_threads) = (self.threads(), tuning::resident_threads(self));
        let working_registers = tuning::working_registers(self);
        ptx::Module { program, name, argument_bytes, threads, resident_threads, working_registers, compute_capability }
            .to_string()
    }
}
