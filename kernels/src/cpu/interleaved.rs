//! Engines that take turns, as in [`crate::stream::interleaved`].

use super::level::{with_constant, with_lanes};
use super::memory::prefetch_all;
use super::outlet::Outlet;
use super::sink::Area;
use super::turns::{TILE, Turns, Visit};
use super::{Call, SCRATCH_WORDS, Team};
use crate::Vendor;
use crate::distribution::Source;
use crate::engine::mrg::Centred;
use crate::engine::{Recurrence, STATE_WORDS, State};
use crate::lanes::{Bundle, Value};
use crate::stream::interleaved::{EMPTY_SLOT, first_state, has_slot, next_normal, next_word};

/// A tile has word 0 of each of its engines' states, then word 1 of each, and so on, and last their slots.
pub const TILE_WORDS: usize = (STATE_WORDS + 1) * TILE;
const SLOTS: usize = STATE_WORDS * TILE;
/// The fewest words of an MRG32k3a engine that are worth converting its state to `f64` and back.
const CENTRED_WORDS: usize = 4;

macro_rules! with_recurrence {
    ($name:ident = $value:expr => $body:expr) => {{
        use Recurrence::{Counting, Lfsr113, Mrg31k3p, Mrg32k3a, Xorwow};
        with_constant!($name: Recurrence = $value, [Xorwow, Mrg32k3a, Mrg31k3p, Lfsr113, Counting] => $body)
    }};
}

pub fn fill(call: Call<'_>, mut team: Team<'_>, states: &mut [u32], recurrence: Recurrence, vendor: Vendor) {
    let (position, engines, method) = (call.stream.position, call.stream.width() as usize, call.sink.method());
    let turns = Turns { cursor: position.cursor.0 as usize, engines, count: call.groups() };
    let (words, unseeded) = (method.group_words(), engines - position.seeded.0 as usize);
    team.share(engines / TILE, TILE_WORDS, states, |tiles, states, scratch| {
        turns.visit(TILE, &tiles, (SCRATCH_WORDS / TILE) >> words.ilog2(), |visit| {
            let tile = &mut states[(visit.tile - tiles.start) * TILE_WORDS..][..TILE_WORDS];
            if visit.turn < unseeded {
                let end = visit.unseeded_end(unseeded);
                let fresh = Visit { lanes: visit.lanes.start..end, ..visit };
                with_recurrence!(R = recurrence => with_lanes!(call.level, l => seed(l, R, &call, &fresh, tile)));
            }
            let is_centred = recurrence == Recurrence::Mrg32k3a
                && visit.rows * words >= CENTRED_WORDS
                && method.source != Source::Slotted
                && call.level.has_mul_add();
            let draw = |outlet: Outlet<'_>| match is_centred {
                true => with_lanes!(call.level, l => draw_centred(l, vendor, &call, &visit, tile, outlet)),
                false => with_recurrence!(R = recurrence => {
                    with_lanes!(call.level, doubled l => draw(l, R, vendor, &call, &visit, tile, outlet))
                }),
            };
            let (skip, rows) = (visit.lanes.start, visit.rows);
            let area = Area { skip, rows, pitch: engines, ..Area::row(visit.turn, visit.lanes.len()) };
            // SAFETY: each group belongs to one engine, and each engine to one thread of the team.
            unsafe { call.sink.fill(area, scratch, draw) };
        });
    });
}

#[cfg_attr(optimized, inline(always))]
fn seed<L: Bundle>(l: L, recurrence: Recurrence, call: &Call<'_>, visit: &Visit, tile: &mut [u32]) {
    let (header, position, engines) = (call.stream.header(0), call.stream.position, call.stream.width());
    let first_cursor = (position.cursor.0 + engines - position.seeded.0) % engines;
    for lane in visit.bundles(l.width()) {
        let engine = l.lane_numbers() + (visit.tile * TILE + lane) as u32;
        let state =
            first_state(l, recurrence, &header, recurrence.subsequence_leaps(), engine, engine.below(first_cursor));
        visit.update(l, tile, lane, &state[..recurrence.words()]);
        visit.update(l, &mut tile[SLOTS..], lane, &[l.u32(EMPTY_SLOT)]);
    }
}

/// The states of a bundle of engines. Those of the next tile are fetched meanwhile.
#[cfg_attr(optimized, inline(always))]
fn load<L: Bundle>(l: L, recurrence: Recurrence, tile: &[u32], lane: usize) -> State<L> {
    let mut state = [l.u32(0); STATE_WORDS];
    for (k, word) in state[..recurrence.words()].iter_mut().enumerate() {
        *word = l.read(tile, k * TILE + lane);
        prefetch_all(tile.as_ptr().wrapping_add(TILE_WORDS + k * TILE + lane), 4 * L::WIDTH);
    }
    state
}

/// Makes each visited engine's next groups, one in each row of the outlet.
#[cfg_attr(optimized, inline(always))]
fn draw<L: Bundle>(
    l: L,
    recurrence: Recurrence,
    vendor: Vendor,
    call: &Call<'_>,
    visit: &Visit,
    tile: &mut [u32],
    outlet: Outlet<'_>,
) {
    let (method, moves, tile) = (call.sink.method(), call.moves, &mut tile[..TILE_WORDS]);
    let (words, rows, source) = (method.group_words(), visit.rows, method.source);
    for lane in visit.bundles(L::WIDTH).map(|lane| lane % TILE) {
        let mut state = load(l, recurrence, tile, lane);
        if has_slot(recurrence, vendor) && source == Source::Slotted {
            let mut slot = l.read(tile, SLOTS + lane);
            for row in 0..rows {
                let normal = next_normal(l, recurrence, &call.sink.recipe.parameters, &mut state, &mut slot);
                outlet.keep(l, (row, lane), 0, [[normal]]);
            }
            if moves {
                visit.update(l, &mut tile[SLOTS..], lane, &[slot]);
            }
        } else if recurrence.mrg().is_none() && words == 2 {
            for row in 0..rows {
                outlet.put(l, (row, lane), [[recurrence.step(l, &mut state), recurrence.step(l, &mut state)]]);
            }
        } else if matches!(recurrence, Recurrence::Xorwow) && words == 4 {
            for row in 0..rows {
                let mut group = [l.u32(0); 4];
                for word in &mut group {
                    *word = recurrence.step(l, &mut state);
                }
                outlet.put(l, (row, lane), [group]);
            }
        } else {
            for k in 0..rows * words {
                let word = next_word(l, recurrence, vendor, source, &mut state);
                outlet.put_word(l, (k >> words.trailing_zeros(), lane), k & (words - 1), word);
            }
        }
        if moves {
            visit.update(l, tile, lane, &state[..recurrence.words()]);
        }
    }
}

/// [`draw`] for MRG32k3a, in `f64`.
#[cfg_attr(optimized, inline(always))]
fn draw_centred<L: Bundle>(l: L, vendor: Vendor, call: &Call<'_>, visit: &Visit, tile: &mut [u32], outlet: Outlet<'_>) {
    let (method, moves, tile) = (call.sink.method(), call.moves, &mut tile[..TILE_WORDS]);
    let (words, rows, is_scaled) = (method.group_words(), visit.rows, method.source == Source::Scaled);
    for lane in visit.bundles(L::WIDTH).map(|lane| lane % TILE) {
        let mut state = Centred::new(l, load(l, Recurrence::Mrg32k3a, tile, lane));
        for k in 0..rows * words {
            let (raw, at, plane) = (state.step(), (k >> words.trailing_zeros(), lane), k & (words - 1));
            if is_scaled {
                outlet.put_word(l, at, plane, Centred::scale(l, vendor, raw));
            } else {
                outlet.put_number(l, at, plane, raw);
            }
        }
        if moves {
            visit.update(l, tile, lane, &state.state(l));
        }
    }
}
