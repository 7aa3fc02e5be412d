//! cuRAND's Philox, as in [`crate::stream::units`].

use std::convert::identity;

use super::convert::Groups;
use super::level::with_lanes;
use super::turns::{TILE, Turns};
use super::{Call, Scratch, Team, philox};
use crate::engine::Key;
use crate::lanes::{Bundle, One, Scalar};
use crate::stream::units::{self, Resumed};

/// A tile has the low halves of its engines' block counts, and then the high halves.
pub const TILE_WORDS: usize = 2 * TILE;
const ENGINES: usize = units::ENGINES as usize;
/// The units that an engine makes while its count is in the cache.
const ROWS: usize = 8;

pub fn fill(mut call: Call<'_>, mut team: Team<'_>, states: &mut [u32]) {
    let (position, method) = (call.stream.position, call.sink.method());
    let (first_unit, lane) = (units::next_unit(Scalar, position).0, (position.index.0 % 4) as usize);
    let (finished, blocks) = ((lane + call.n) / 4, units::blocks(method));
    let touched = (lane + call.n).div_ceil(4);
    call.sink.lead = lane * usize::from(method.element_bytes);
    let unit_groups = 4 >> method.group_shift();

    // An engine's first unit since the restart tells how many blocks the offset gives it.
    for turn in 0..touched.min(ENGINES - position.seeded.0 as usize) {
        let unit = first_unit + turn as u64;
        set_count(states, unit as usize % ENGINES, unit / ENGINES as u64);
    }

    // A unit that the call resumes or leaves unfinished is made on its own.
    let alone = |states: &mut [u32], scratch: &mut Scratch, turn: usize, detour: u32, advance: u32| {
        let engine = (first_unit as usize + turn) % ENGINES;
        let count = count(states, engine);
        for (i, words) in scratch.chunks_exact_mut(4).take(blocks as usize).enumerate() {
            let (key, count) = (Key::new(Scalar, One(call.stream.seed())), One(count.wrapping_add(i as u64)));
            words.copy_from_slice(
                &units::block(Scalar, &key, One(engine as u32), count, One(detour)).map(|word| word.0),
            );
        }
        if turn < finished && call.moves {
            set_count(states, engine, count.wrapping_add(advance.into()));
        }
        // SAFETY: no other thread is at work.
        unsafe { call.sink.emit(turn * unit_groups, unit_groups, Groups::Packed(scratch)) };
    };
    let head = usize::from(lane > 0);
    if head == 1 {
        let resumed = Resumed::new(Scalar, position, method, One(call.sink.recipe.type_code));
        alone(states, team.scratch, 0, resumed.detour.0, resumed.blocks.0);
    }

    let turns = Turns {
        cursor: (first_unit as usize + head) % ENGINES,
        engines: ENGINES,
        count: finished.saturating_sub(head),
    };
    let most_units = philox::BLOCKS >> blocks.ilog2();
    team.share(ENGINES / TILE, TILE_WORDS, states, |tiles, states, scratch| {
        turns.visit(TILE, &tiles, ROWS, |visit| {
            let (lows, highs) = states[(visit.tile - tiles.start) * TILE_WORDS..][..TILE_WORDS].split_at_mut(TILE);
            for row in 0..visit.rows {
                let mut lane = visit.lanes.start;
                while lane < visit.lanes.end {
                    let end = visit.lanes.end.min(lane + most_units);
                    let first = (head + visit.turn + row * ENGINES + lane - visit.lanes.start) * unit_groups;
                    let (engine, counts) = (visit.tile * TILE + lane, [&mut lows[lane..end], &mut highs[lane..end]]);
                    with_lanes!(call.level, doubled l => draw(l, &call, (engine, first), counts, scratch));
                    let groups = philox::groups(scratch, method.group_words(), 0);
                    // SAFETY: each unit belongs to one engine, and each engine to one thread.
                    unsafe { call.sink.emit(first, (end - lane) * unit_groups, groups) };
                    lane = end;
                }
            }
        });
    });

    if touched > finished.max(head) {
        alone(states, team.scratch, finished, 0, 0);
    }
}

#[inline]
fn place(engine: usize) -> usize {
    engine / TILE * TILE_WORDS + engine % TILE
}

#[inline]
fn count(states: &[u32], engine: usize) -> u64 {
    u64::from(states[place(engine)]) | u64::from(states[place(engine) + TILE]) << 32
}

#[inline]
fn set_count(states: &mut [u32], engine: usize, count: u64) {
    (states[place(engine)], states[place(engine) + TILE]) = (count as u32, (count >> 32) as u32);
}

/// Puts the next unit of some engines in `scratch`, for the groups from `first` on. Lanes are the units' blocks.
#[cfg_attr(optimized, inline(always))]
fn draw<L: Bundle>(
    l: L,
    call: &Call<'_>,
    (first_engine, first): (usize, usize),
    [lows, highs]: [&mut [u32]; 2],
    scratch: &mut Scratch,
) {
    let (method, seed) = (call.sink.method(), call.stream.seed());
    let (blocks, (low, high)) = (units::blocks(method), (lows[0], highs[0]));
    let (words, counts) = scratch.split_first_chunk_mut().expect("the scratch buffer has room for more");
    let (size, out) = ((lows.len() * blocks as usize, method.group_words()), (words, call.sink.preview(first)));
    let (later, mut engines) = (l.ranks() & u64::from(blocks - 1), (l.ranks() >> blocks.ilog2()) + first_engine as u64);
    let stride = l.u64(L::WIDTH as u64 >> blocks.ilog2());
    let mut counter = identity(
        #[cfg_attr(optimized, inline(always))]
        |count: L::U64| {
            let (count, engine) = (count + later, engines);
            engines = engine + stride;
            [count, count >> 32, engine, l.u64(0)]
        },
    );

    // Unless calls of different types have put the engines out of step, a tenth of the products are common to them.
    let (mut differences, highs) = (0, &mut highs[..lows.len()]);
    for i in 0..lows.len() {
        differences |= (lows[i] ^ low) | (highs[i] ^ high);
    }
    if differences == 0 {
        let count = l.join(l.u32(low), l.u32(high));
        philox::draw(
            l,
            seed,
            size,
            out,
            #[cfg_attr(optimized, inline(always))]
            |_| counter(count),
        );
    } else {
        match blocks {
            1 => repeat_counts::<1>(lows, highs, counts),
            2 => repeat_counts::<2>(lows, highs, counts),
            _ => repeat_counts::<4>(lows, highs, counts),
        }
        philox::draw(
            l,
            seed,
            size,
            out,
            #[cfg_attr(optimized, inline(always))]
            |block| counter(l.read_ranked(counts, 2 * block)),
        );
    }
    if call.moves {
        for i in 0..lows.len() {
            lows[i] = lows[i].wrapping_add(blocks);
            highs[i] = highs[i].wrapping_add((lows[i] < blocks).into());
        }
    }
}

/// Writes each count `N` times, as two words.
#[cfg_attr(optimized, inline(always))]
fn repeat_counts<const N: usize>(lows: &[u32], highs: &[u32], out: &mut [u32]) {
    let out = &mut out.as_chunks_mut::<2>().0.as_chunks_mut::<N>().0[..lows.len()];
    for i in 0..lows.len() {
        out[i] = [[lows[i], highs[i]]; N];
    }
}
