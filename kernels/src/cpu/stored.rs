//! The engines' states from outside a fill: saved, restored, and moved past values that nobody wants.

use fearless_simd::Simd;

use super::level::with_lanes;
use super::turns::TILE;
use super::units::Counts;
use super::{Call, Engines, Level, MAX_WIDTH, OutOfMemory, Workers, batches, interleaved, units};
use crate::engine::{Leap, Recurrence, STATE_WORDS, State};
use crate::lanes::simd::Vectors;
use crate::lanes::{Bundle, One, Scalar, Value, load_all, replace_all};
use crate::stream::interleaved::{EMPTY_SLOT, first_state};
use crate::stream::units::ENGINES as PHILOX_ENGINES;
use crate::stream::{Layout, skip};
use crate::{Checkpoint, Recipe, Stream};

/// Seeding MT19937's engines anew takes about as long as twisting them this many times.
const EPOCHS_WORTH_SEEDING: u64 = 4096;

/// Where the states have a word of an engine. Its slot is the word after those of the longest state.
#[inline]
fn place(layout: Layout, engine: usize, word: usize) -> usize {
    match layout {
        Layout::Interleaved(..) => engine / TILE * interleaved::TILE_WORDS + word * TILE + engine % TILE,
        Layout::Units => engine / units::TILE * units::TILE_WORDS + word * units::TILE + engine % units::TILE,
        Layout::Batches(_) => engine * batches::ENGINE_WORDS + batches::PADDING + word,
        Layout::Epochs | Layout::Sequential(_) | Layout::Points { .. } => unreachable!("{layout:?} stores no state"),
    }
}

impl Engines {
    /// The checkpoint of the stream whose engines these are.
    pub fn save(&mut self, stream: &Stream) -> Result<Checkpoint, OutOfMemory> {
        self.settle()?;
        let states = if stream.has_stored_states() { self.memory.parts(stream.layout)?.1 } else { &mut [] };
        if stream.layout == Layout::Units {
            states.chunks_exact_mut(units::TILE_WORDS).for_each(|tile| Counts::of(tile, 0).pay());
        }
        Ok(Checkpoint::gather(stream, states, |engine, word| place(stream.layout, engine, word)))
    }

    /// The engines of a checkpoint's stream.
    pub fn restore(checkpoint: &Checkpoint) -> Result<Self, OutOfMemory> {
        let (mut engines, layout) = (Self::default(), checkpoint.stream().layout);
        if checkpoint.stream().has_stored_states() {
            checkpoint.scatter(engines.memory.parts(layout)?.1, |engine, word| place(layout, engine, word));
        }
        Ok(engines)
    }

    /// Leaves the engines and the stream as a [`fill`](Self::fill) of `n` values would.
    pub fn skip(
        &mut self,
        stream: &mut Stream,
        recipe: &Recipe,
        n: usize,
        level: Level,
        workers: &dyn Workers,
    ) -> Result<(), OutOfMemory> {
        self.settle()?;
        match stream.layout {
            _ if n == 0 => {}
            Layout::Batches(_) => self.make(Call::new(stream, recipe, n, &mut [], level), workers)?,
            Layout::Interleaved(recurrence, _) => {
                skip_turns(level, recurrence, stream, recipe, n as u64, self.memory.parts(stream.layout)?.1);
            }
            Layout::Units => skip_units(stream, recipe, n as u64, self.memory.parts(stream.layout)?.1),
            Layout::Epochs | Layout::Sequential(_) | Layout::Points { .. } => {}
        }
        let before = stream.position;
        stream.advance(recipe, n);
        // The next fill twists MT19937's engines up to the position, or seeds them there if it finds none.
        if stream.layout == Layout::Epochs {
            self.skipped_epochs += stream.position.index.0 - before.index.0;
            if before.seeded.0 == 0 || self.skipped_epochs > EPOCHS_WORTH_SEEDING {
                *self = Self::default();
            }
        }
        Ok(())
    }
}

fn skip_units(stream: &Stream, recipe: &Recipe, n: u64, states: &mut [u32]) {
    let (position, values) = (stream.position, (recipe.method, One(recipe.type_code), One(n)));
    for column in 0..skip::finished_units(position, One(n)).0.min(PHILOX_ENGINES.into()) {
        let engine = ((position.index.0 / 4 + column) % u64::from(PHILOX_ENGINES)) as usize;
        let (mut counts, lane) = (Counts::of(states, engine), engine % units::TILE);
        let count = skip::blocks_after(Scalar, position, values, One(column as u32), || One(counts.get(lane)));
        counts.set(lane, count.0);
    }
}

/// Word by word, the states and slots of the engines that have consecutive turns.
type Columns = [[u32; MAX_WIDTH]; STATE_WORDS + 1];

fn skip_turns(level: Level, recurrence: Recurrence, stream: &Stream, recipe: &Recipe, n: u64, states: &mut [u32]) {
    let (groups, width) = (recipe.method.groups(One(n)).0, stream.width());
    let leaps = skip::leaps(recurrence, recipe.method, groups, width);
    let touched = groups.min(width.into()) as usize;
    for first in (0..touched).step_by(MAX_WIDTH) {
        let places = (first..touched.min(first + MAX_WIDTH)).flat_map(|column| {
            let engine = (stream.position.cursor.0 as usize + column) % width as usize;
            (0..=STATE_WORDS).map(move |word| (word, column - first, place(stream.layout, engine, word)))
        });
        let mut columns: Columns = Default::default();
        places.clone().for_each(|(word, lane, place)| columns[word][lane] = states[place]);
        with_lanes!(level, l => pass(l, recurrence, stream, recipe, (groups, &leaps), first, &mut columns));
        places.for_each(|(word, lane, place)| states[place] = columns[word][lane]);
    }
}

/// Moves the engines from column `first` on past their turns among the `groups`, and seeds those that need it.
#[cfg_attr(optimized, inline(always))]
fn pass<S: Simd>(
    l: Vectors<S>,
    recurrence: Recurrence,
    stream: &Stream,
    recipe: &Recipe,
    (groups, leaps): (u64, &[Leap; 2]),
    first: usize,
    columns: &mut Columns,
) {
    let (position, width, header) = (stream.position, stream.width(), stream.header(0));
    let (rows, longer) = (groups / u64::from(width), (groups % u64::from(width)) as u32);
    for lane in (0..MAX_WIDTH).step_by(l.width()) {
        let column = l.lane_numbers() + (first + lane) as u32;
        let (mut state, mut slot): (State<Vectors<S>>, _) = ([column; _], l.read(&columns[STATE_WORDS], lane));
        for (word, stored) in state.iter_mut().zip(columns.iter()) {
            *word = l.read(stored, lane);
        }
        if position.seeded.0 + ((first + lane) as u32) < width {
            let (turned, turns_before) = (column + position.cursor.0, column + position.seeded.0);
            let (engine, unseeded) = (turned.min(turned - width), turns_before.below(width));
            let fresh =
                first_state(l, recurrence, &header, recurrence.subsequence_leaps(), engine, engine.below(turns_before));
            (state, slot) = (replace_all(state, unseeded, fresh), slot.replace(unseeded, EMPTY_SLOT));
        }
        let has_more = column.below(longer);
        let leap = replace_all(load_all(l, &leaps[0], 0), has_more, load_all(l, &leaps[1], 0));
        let even = if rows % 2 == 0 { !has_more } else { has_more };
        (state, slot) = skip::pass_turns(l, recurrence, recipe.method, &recipe.parameters, (state, slot), (leap, even));
        for (stored, word) in columns.iter_mut().zip(state) {
            l.write(stored, lane, word);
        }
        l.write(&mut columns[STATE_WORDS], lane, slot);
    }
}
