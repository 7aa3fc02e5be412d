//! A generator's settings and position, and the layouts that say which words make which outputs.
//!
//! Nothing here touches an engine's state. The back ends do, and they seed an engine when it is first needed.

#![forbid(unsafe_code)]

mod checkpoint;
pub(crate) mod epochs;
pub(crate) mod header;
pub(crate) mod interleaved;
mod layout;
mod position;
pub(crate) mod skip;
pub(crate) mod units;

pub use checkpoint::{Checkpoint, CheckpointFault};
pub(crate) use layout::Layout;
pub(crate) use position::Position;

use crate::distribution::Recipe;
use crate::engine::lfsr113;
use crate::lanes::{One, Scalar};
use crate::tables::{poisson, sobol};
use crate::{Engine, Ordering, Output, Precision, Refusal, RefusalKind, Vendor};

/// The settings and the position of a generator.
///
/// A setter that is refused changes nothing. One that succeeds restarts the engines as the vendor does: rocRAND
/// rewinds to the offset that was set, and cuRAND goes on from the offset that its calls have reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stream {
    vendor: Vendor,
    engine: Engine,
    /// Four words for LFSR113, and otherwise a 64-bit number in the first two.
    seed: [u32; 4],
    ordering: Ordering,
    dimensions: u32,
    /// The offset at the last restart.
    offset: u64,
    /// What interleaved engines are seeded from.
    origin: interleaved::Origin,
    pub(crate) layout: Layout,
    pub(crate) position: Position<Scalar>,
}

fn refuse<T>(kind: RefusalKind, reason: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::new(kind, reason))
}

impl Stream {
    /// A stream with the vendor's initial settings.
    pub fn new(vendor: Vendor, engine: Engine) -> Result<Self, Refusal> {
        if !engine.offered_by(vendor) {
            return refuse(RefusalKind::Type, format!("{engine:?} is not among the engines of {vendor:?}"));
        }
        let mut stream = Self {
            vendor,
            engine,
            seed: if engine == Engine::Lfsr113 { lfsr113::DEFAULT_SEED } else { [0; 4] },
            ordering: if engine.is_quasi() { Ordering::Quasi } else { Ordering::Default },
            dimensions: 1,
            offset: 0,
            origin: interleaved::Origin::default(),
            layout: Layout::of(vendor, engine),
            position: Position::default(),
        };
        stream.restart();
        Ok(stream)
    }

    /// Whose numbers it has.
    pub fn vendor(&self) -> Vendor {
        self.vendor
    }

    /// Its engine.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// The dimensions of a Sobol stream, and otherwise 1.
    #[inline]
    pub fn dimensions(&self) -> u32 {
        self.dimensions
    }

    pub(crate) fn seed(&self) -> u64 {
        u64::from(self.seed[0]) | u64::from(self.seed[1]) << 32
    }

    /// Whether two streams of one generator are equal. What is left out follows from the rest.
    #[inline]
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let Self { vendor: _, engine: _, seed, ordering, dimensions, offset, origin: _, layout: _, position } = *self;
        position == other.position
            && (seed, ordering, dimensions, offset) == (other.seed, other.ordering, other.dimensions, other.offset)
    }

    /// How many engines or dimensions share the output.
    #[inline]
    pub(crate) fn width(&self) -> u32 {
        if self.engine.is_quasi() { self.dimensions } else { self.layout.engines(self.ordering == Ordering::Legacy) }
    }

    /// The direction vectors of a Sobol stream.
    pub(crate) fn sobol_set(&self) -> sobol::Set {
        match (self.engine, self.vendor) {
            (Engine::Sobol32 | Engine::Sobol64, _) => sobol::Set::Plain,
            (_, Vendor::Curand) => sobol::Set::CurandScrambled,
            (_, Vendor::Rocrand) => sobol::Set::RocrandScrambled,
        }
    }

    fn is_mersenne(&self) -> bool {
        matches!(self.engine, Engine::Mtgp32 | Engine::Mt19937)
    }

    /// Whether cuRAND would give the same values under both orderings.
    fn same_stream(&self, a: Ordering, b: Ordering) -> bool {
        let stream = |ordering| (self.layout.engines(ordering == Ordering::Legacy), self.has_own_seeds(ordering));
        stream(a) == stream(b)
    }

    /// Whether each engine has its own seed instead of its own subsequence.
    fn has_own_seeds(&self, ordering: Ordering) -> bool {
        (self.vendor, ordering) == (Vendor::Curand, Ordering::Seeded)
    }

    fn accepts(&self, ordering: Ordering) -> bool {
        match ordering {
            Ordering::Quasi => self.engine.is_quasi(),
            Ordering::Seeded => matches!(self.engine, Engine::Xorwow | Engine::Counting),
            _ => !self.engine.is_quasi(),
        }
    }

    /// Starts fresh engines from the settings.
    fn restart(&mut self) {
        if self.vendor == Vendor::Curand && !self.is_mersenne() {
            self.offset = self.position.offset.0;
        }
        self.position = self.position.restarted(self.layout, self.offset, self.width());
        self.find_origin();
    }

    fn find_origin(&mut self) {
        if let Layout::Interleaved(recurrence, _) = self.layout {
            let seed = (!self.has_own_seeds(self.ordering)).then(|| recurrence.seed(self.vendor, self.seed));
            self.origin = interleaved::Origin::new(recurrence, seed, self.offset / u64::from(self.width()));
        }
    }

    /// Whether [`set_seed`](Self::set_seed) would succeed and do nothing, whatever the position.
    pub fn ignores_seed(&self, seed: u64) -> bool {
        match self.vendor {
            Vendor::Curand => !self.engine.is_quasi() && seed == self.seed(),
            Vendor::Rocrand => self.engine.is_quasi(),
        }
    }

    /// Whether [`set_ordering`](Self::set_ordering) would succeed and do nothing, whatever the position.
    pub fn ignores_ordering(&self, ordering: Ordering) -> bool {
        self.vendor == Vendor::Curand && self.accepts(ordering) && self.same_stream(ordering, self.ordering)
    }

    /// Whether [`initialize`](Self::initialize) would do nothing, whatever the position.
    pub fn ignores_initialize(&self) -> bool {
        self.vendor == Vendor::Rocrand || !(self.is_mersenne() || self.engine == Engine::Counting)
    }

    /// Sets the seed.
    pub fn set_seed(&mut self, seed: u64) -> Result<(), Refusal> {
        if self.ignores_seed(seed) {
            return Ok(());
        }
        self.seed = match self.engine {
            Engine::Lfsr113 => lfsr113::expand(seed),
            engine if engine.is_quasi() => return refuse(RefusalKind::Type, "a Sobol generator has no seed"),
            Engine::Mt19937 if self.vendor == Vendor::Rocrand => [(seed ^ seed >> 32) as u32, 0, 0, 0],
            _ => [seed as u32, (seed >> 32) as u32, 0, 0],
        };
        self.restart();
        Ok(())
    }

    /// Sets the four registers of LFSR113.
    pub fn set_seed_words(&mut self, words: [u32; 4]) -> Result<(), Refusal> {
        if self.engine != Engine::Lfsr113 {
            return refuse(RefusalKind::Type, "only LFSR113 takes a seed of four words");
        }
        self.seed = lfsr113::repair(words);
        self.restart();
        Ok(())
    }

    /// Goes to an offset, which counts an engine's words or the points of one dimension.
    pub fn set_offset(&mut self, offset: u64) -> Result<(), Refusal> {
        if self.is_mersenne() {
            return refuse(RefusalKind::Type, "MTGP32 and MT19937 have no offset");
        }
        self.offset = offset;
        self.position = Position { offset: One(offset), ..Position::default() };
        self.restart();
        Ok(())
    }

    /// Sets the ordering.
    pub fn set_ordering(&mut self, ordering: Ordering) -> Result<(), Refusal> {
        if !self.accepts(ordering) {
            return refuse(RefusalKind::Range, format!("{:?} does not have the ordering {ordering:?}", self.engine));
        }
        if !self.ignores_ordering(ordering) {
            self.ordering = ordering;
            self.restart();
        }
        Ok(())
    }

    /// Sets the dimensions of a Sobol stream.
    pub fn set_dimensions(&mut self, dimensions: u32) -> Result<(), Refusal> {
        if !self.engine.is_quasi() {
            return refuse(RefusalKind::Type, "only a Sobol generator has dimensions");
        }
        if !(1..=sobol::MAX_DIMENSIONS).contains(&dimensions) {
            let reason = format!("the dimensions must be from 1 to {}, not {dimensions}", sobol::MAX_DIMENSIONS);
            return refuse(RefusalKind::Range, reason);
        }
        self.dimensions = dimensions;
        self.restart();
        Ok(())
    }

    /// The vendors' call to set up the engines. It matters only to cuRAND's Mersenne engines, which start again.
    pub fn initialize(&mut self) {
        if !self.ignores_initialize() {
            self.restart();
        }
    }

    /// Whether `n` values of this output can be generated.
    #[inline]
    pub fn check(&self, output: Output, n: usize) -> Result<(), Refusal> {
        let curand = self.vendor == Vendor::Curand;
        if let Output::Variate(variate) = output {
            variate.check(self.engine)?;
        }
        if curand && n == 0 {
            return Ok(());
        }
        match output {
            Output::U64 if !self.engine.is_wide() => {
                return refuse(RefusalKind::Type, "64-bit integers need an engine with 64-bit words");
            }
            Output::U32 if curand && self.engine.is_wide() => {
                return refuse(RefusalKind::Type, "cuRAND's 64-bit Sobol generators give no 32-bit integers");
            }
            Output::Variate(_) => {}
            _ if curand && output.element_bytes() < 4 => {
                return refuse(RefusalKind::Type, "cuRAND's generators have no 8-bit or 16-bit outputs");
            }
            Output::Poisson { lambda } => poisson::check(self.vendor, lambda)?,
            _ => {}
        }
        let plain = matches!(output, Output::U32 | Output::Uniform(Precision::Single | Precision::Double));
        if self.engine == Engine::Counting && !plain {
            return refuse(RefusalKind::Unsupported, "the test generator gives only integers and uniforms");
        }
        if self.dimensions > 1 && !n.is_multiple_of(self.dimensions as usize) {
            return refuse(RefusalKind::Length, format!("{n} is not a multiple of the {} dimensions", self.dimensions));
        }
        Ok(())
    }

    /// Whether a call for `n` values leaves the position alone. Even an empty one realigns rocRAND's MT19937.
    #[inline]
    pub(crate) fn ignores_call(&self, n: usize) -> bool {
        n == 0 && (self.vendor, self.engine) != (Vendor::Rocrand, Engine::Mt19937)
    }

    /// Moves past `n` values that a back end has made.
    #[inline]
    pub fn advance(&mut self, recipe: &Recipe, n: usize) {
        if !self.ignores_call(n) {
            self.position = self.position_after(recipe, n);
        }
    }

    /// The position after `n` values, unless it [ignores the call](Self::ignores_call).
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn position_after(&self, recipe: &Recipe, n: usize) -> Position<Scalar> {
        let (width, type_code) = (One(self.width()), One(recipe.type_code));
        self.position.after(Scalar, self.layout, width, recipe.method, type_code, One(n as u64))
    }
}
