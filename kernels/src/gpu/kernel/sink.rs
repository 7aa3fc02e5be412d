//! Stores values, with the widest stores that their alignment allows.
//!
//! A thread makes a *unit* of up to 32 bytes at a time. A *place* counts bytes from the start of the first unit, which
//! may lie before the output. Units that are *staged*, that is rearranged in shared memory, follow one another in a
//! warp, and the warp stores them together.

use super::{Call, rejection};
use crate::gpu::tuning::unroll;
use crate::lanes::{Lanes, Value};
use crate::record::{
    Bool, Global, Recorder, Shared, U32, U64, Variable, WARP, for_each, proceed_if, repeat, warp_barrier, when,
};

/// The size of the widest store.
const VECTOR: u32 = 16;

/// The size of a cache line.
pub const LINE: u32 = 128;

/// An output.
pub struct Sink {
    /// The address of place 0.
    base: U64,
    /// The place where the output starts, within the first warp's units.
    lead: U32,
    /// The place where it ends.
    pub end: U64,
    unit_bytes: u32,
    element_bytes: u32,
    /// Whether a unit can be stored at once, unless that is certain.
    aligned: Option<Bool>,
    /// The warp's room for rearranging units, if they are too wide to store one element at a time.
    staging: Option<Shared>,
    /// Whether a last unit that does not fit gives its values from the last backwards.
    pub reverses_tail: bool,
    /// Whether the values are skipped, so that nothing is stored.
    muted: bool,
}

impl Sink {
    /// The whole output of a call, after `skipped` values of its first units.
    pub fn new(l: Recorder, call: &Call, unit_bytes: u32, skipped: U32) -> Self {
        let element_bytes = u32::from(call.method.element_bytes);
        let sink = Self::aligned(l, call, unit_bytes, skipped * element_bytes, call.out, call.n);
        let aligned = (unit_bytes > element_bytes).then(|| (l.low(sink.base) & (unit_bytes.min(VECTOR) - 1)).equals(0));
        Self { aligned, ..sink }
    }

    /// The `count` values at an address, which has the place `lead`. Place 0 is aligned for a unit.
    pub fn aligned(l: Recorder, call: &Call, unit_bytes: u32, lead: U32, address: U64, count: U64) -> Self {
        let (base, element_bytes) = (address - lead.wide(), u32::from(call.method.element_bytes));
        let staging = (unit_bytes >= VECTOR && unit_bytes > 2 * element_bytes).then(|| {
            let room = Shared::reserve((call.kernel.threads() * unit_bytes / 4) as usize);
            Shared(room.0 + (l.thread() & !(WARP - 1)) * unit_bytes)
        });
        let end = (count << element_bytes.ilog2()) + lead.wide();
        Self {
            base,
            lead,
            end,
            unit_bytes,
            element_bytes,
            aligned: None,
            staging,
            reverses_tail: false,
            muted: call.kernel.skips,
        }
    }

    /// By how many threads to shift the units, so that those of a warp start on a cache line. Staged ones cannot be.
    pub fn shift(&self, l: Recorder) -> U32 {
        if self.staging.is_some() { l.u32(0) } else { (l.low(self.base) & (LINE - 1)) >> self.unit_bytes.ilog2() }
    }

    /// The place of a unit.
    pub fn place(&self, unit: U64) -> U64 {
        unit << self.unit_bytes.ilog2()
    }

    /// How far a thread's unit lies from the first of those that are stored together.
    fn lane_bytes(&self, l: Recorder) -> U32 {
        if self.staging.is_some() { (l.thread() & (WARP - 1)) * self.unit_bytes } else { l.u32(0) }
    }

    /// The size of the units that are stored together.
    fn span(&self) -> u32 {
        if self.staging.is_some() { WARP * self.unit_bytes } else { self.unit_bytes }
    }

    /// Whether `bytes` bytes at this place lie in the output.
    pub fn holds(&self, place: U64, bytes: u32) -> Bool {
        place.at_least(self.lead.wide()) & (place + u64::from(bytes)).at_most(self.end)
    }

    /// The size of a unit.
    pub fn unit_bytes(&self) -> u32 {
        self.unit_bytes
    }

    /// The place before which a thread's units lie, if those that are stored together start before `stop` and the end.
    pub fn limit(&self, l: Recorder, stop: U64) -> U64 {
        stop.min(self.end) + self.lane_bytes(l).wide()
    }

    /// Whether a thread's units from one place to another lie in the output and before a [`limit`](Self::limit), and
    /// so do those that are stored with them.
    pub fn is_inside(&self, l: Recorder, first: U64, last: U64, limit: U64) -> Bool {
        first.at_least(self.lane_bytes(l).wide() + self.lead.wide()) & (last + u64::from(self.span())).at_most(limit)
    }

    /// Stores units at `first`, `first + stride` and so on, before `stop` and the end.
    ///
    /// `draw` gives the raw words of the next unit. In the main loop it gets no place: there the unit lies in the output,
    /// and `plain` holds, which must be the same for threads that store together.
    pub fn fill_rows(
        &self,
        l: Recorder,
        call: &Call,
        (first, stride, stop): (U64, U64, U64),
        plain: Option<Bool>,
        mut draw: impl FnMut(Option<U64>) -> Vec<U32>,
    ) {
        if let Some(sampler) = call.kernel.queues() {
            return rejection::fill_rows(l, (call, sampler, self), (first, stride, stop), plain, draw);
        }
        // The main loop counts in addresses, and a skip has none.
        let unroll = if self.muted { 0 } else { unroll(call.kernel) };
        let (place, lane_bytes) = (Variable::new(first), self.lane_bytes(l).wide());
        let stop = self.limit(l, stop);
        repeat(|| {
            if unroll > 0 {
                let last = self.base + stop - stride * u64::from(unroll - 1) - u64::from(self.span());
                let past_lead = place.get().at_least(lane_bytes + self.lead.wide());
                when(plain.map_or(past_lead, |plain| plain & past_lead), || {
                    let address = Variable::new(self.base + place.get());
                    when(address.get().at_most(last), || {
                        repeat(|| {
                            let units = call.convert_each(l, &(0..unroll).map(|_| draw(None)).collect::<Vec<_>>());
                            let rows = (0..).zip(units).map(|(row, unit)| (stride * row, unit));
                            self.store_inside(l, address.get(), &rows.collect::<Vec<_>>());
                            address.set(address.get() + stride * u64::from(unroll));
                            proceed_if(address.get().at_most(last));
                        });
                    });
                    place.set(address.get() - self.base);
                });
            }
            proceed_if(place.get().below(stop));
            self.store(l, place.get(), &call.convert(l, &draw(Some(place.get()))));
            place.set(place.get() + stride);
        });
    }

    /// The address of a place.
    pub fn address(&self, place: U64) -> U64 {
        self.base + place
    }

    /// Stores what lies in the output of a unit.
    pub fn store(&self, l: Recorder, place: U64, unit: &[U32]) {
        if self.muted {
            return;
        }
        let whole = self.holds(place - self.lane_bytes(l).wide(), self.span());
        let at_once = self.aligned.map_or(whole, |aligned| whole & aligned);
        when(at_once, || self.store_whole(l, self.address(place), unit));
        if self.unit_bytes > self.element_bytes {
            when(!at_once, || match self.staging {
                Some(staging) => self.store_staged(l, staging, self.address(place), Some(place), unit),
                None => self.store_elements(self.address(place), Some(place), unit),
            });
        }
    }

    /// Stores units that lie in the output, each at its distance from an address.
    pub fn store_inside(&self, l: Recorder, address: U64, units: &[(U64, Vec<U32>)]) {
        if self.muted {
            return;
        }
        let at_once = || units.iter().for_each(|(distance, unit)| self.store_whole(l, address + *distance, unit));
        let Some(aligned) = self.aligned else { return at_once() };
        when(aligned, at_once);
        when(!aligned, || {
            units.iter().for_each(|(distance, unit)| match self.staging {
                Some(staging) => self.store_staged(l, staging, address + *distance, None, unit),
                None => self.store_elements(address + *distance, None, unit),
            });
        });
    }

    /// Stores an aligned unit that lies in the output, as do those of the whole warp if they are staged.
    fn store_whole(&self, l: Recorder, address: U64, unit: &[U32]) {
        let Some(staging) = self.staging.filter(|_| self.unit_bytes > VECTOR) else {
            return Global(address).store_bytes(0, self.unit_bytes, unit);
        };
        // Two stores that each wrote half of every sector would take twice as long.
        self.stage(l, staging, unit);
        let mine = (l.thread() & (WARP - 1)) * VECTOR;
        let address = Global(address - self.lane_bytes(l).wide() + mine.wide());
        for offset in (0..WARP * self.unit_bytes).step_by((WARP * VECTOR) as usize) {
            address.store_bytes(offset, VECTOR, &Shared(staging.0 + mine).load_bytes(offset, VECTOR));
        }
    }

    fn stage(&self, l: Recorder, staging: Shared, unit: &[U32]) {
        warp_barrier();
        for (i, vector) in unit.chunks(4).enumerate() {
            Shared(staging.0 + self.lane_bytes(l)).store_bytes(i as u32 * VECTOR, VECTOR, vector);
        }
        warp_barrier();
    }

    /// Stores the warp's units through shared memory, so that each store writes an aligned run of elements.
    /// With a place, it leaves out those that lie outside the output.
    fn store_staged(&self, l: Recorder, staging: Shared, address: U64, place: Option<U64>, unit: &[U32]) {
        self.stage(l, staging, unit);
        let (from, to) = place.map_or((l.u32(0), l.u32(self.span())), |place| {
            let start = place - self.lane_bytes(l).wide();
            (l.u32(0).replace(start.equals(0), self.lead), l.low((self.end - start).min(u64::from(self.span()))))
        });
        let run = WARP * self.element_bytes;
        let (misalignment, mine) = (l.low(self.base) & (run - 1), (l.thread() & (WARP - 1)) * self.element_bytes);
        let address = address + (mine.wide() - (self.lane_bytes(l) + misalignment).wide());
        let source = mine - misalignment;
        let copy = |offset: U32| {
            let element = Shared(staging.0 + source + offset).load_bytes(0, self.element_bytes);
            Global(address + offset.wide()).store_bytes(0, self.element_bytes, &element);
        };
        let copy_if_wanted = |offset: U32| when((source + offset - from).below(to - from), || copy(offset));
        match self.unit_bytes / self.element_bytes {
            last @ ..=4 => (0..=last).for_each(|i| match place.is_some() || i == 0 || i == last {
                true => copy_if_wanted(l.u32(i * run)),
                false => copy(l.u32(i * run)),
            }),
            last => for_each(l.u32(0), l.u32((last + 1) * run), run, copy_if_wanted),
        }
    }

    /// Stores a unit one element at a time. With a place, it leaves out those that lie outside the output.
    fn store_elements(&self, address: U64, place: Option<U64>, unit: &[U32]) {
        let element = |offset: u32| match self.element_bytes {
            8 => unit[offset as usize / 4..][..2].to_vec(),
            _ => vec![unit[offset as usize / 4] >> (offset % 4 * 8)],
        };
        for offset in (0..self.unit_bytes).step_by(self.element_bytes as usize) {
            let mut words = element(offset);
            let store = |words: &[U32]| Global(address).store_bytes(offset, self.element_bytes, words);
            let Some(place) = place else {
                store(&words);
                continue;
            };
            if self.reverses_tail {
                let is_tail = !self.holds(place, self.unit_bytes);
                let mirrored = element(self.unit_bytes - self.element_bytes - offset);
                words = words.into_iter().zip(mirrored).map(|(word, other)| word.replace(is_tail, other)).collect();
            }
            when(self.holds(place + u64::from(offset), self.element_bytes), || store(&words));
        }
    }
}
