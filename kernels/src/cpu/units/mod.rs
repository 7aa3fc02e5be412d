//! cuRAND's Philox, as in [`crate::stream::units`].

mod counts;

use std::convert::identity;
use std::ops::Range;

pub use counts::{Counts, STATE_WORDS, TILE, TILE_WORDS};

use super::convert::Groups;
use super::level::with_lanes;
use super::outlet::Outlet;
use super::philox::Blocks;
use super::sink::Area;
use super::turns::Turns;
use super::{Call, Scratch, Team};
use crate::engine::Key;
use crate::engine::philox::MULTIPLIERS;
use crate::lanes::{Bundle, One, Scalar};
use crate::stream::units::{self, Resumed};

const ENGINES: usize = units::ENGINES as usize;
/// The units that an engine makes while its count is in the cache.
const ROWS: usize = 8;
/// The most blocks that are made at a time for engines that are out of step.
const UNEVEN_BLOCKS: usize = 256;
/// The ranks of a bundle modulo 4, as pairs of words.
const BLOCKS_OF_UNITS: [[u32; 8]; 8] = [[0, 0, 1, 0, 2, 0, 3, 0]; 8];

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
        Counts::of(states, unit as usize % ENGINES).set(unit as usize % TILE, unit / ENGINES as u64);
    }

    // A unit that the call resumes or leaves unfinished is made on its own.
    let alone = |states: &mut [u32], scratch: &mut Scratch, turn: usize, detour: u32, advance: u32| {
        let engine = (first_unit as usize + turn) % ENGINES;
        let mut counts = Counts::of(states, engine);
        let count = counts.get(engine % TILE);
        for (i, words) in scratch.chunks_exact_mut(4).take(blocks as usize).enumerate() {
            let (key, count) = (Key::new(Scalar, One(call.stream.seed())), One(count.wrapping_add(i as u64)));
            words.copy_from_slice(
                &units::block(Scalar, &key, One(engine as u32), count, One(detour)).map(|word| word.0),
            );
        }
        if turn < finished && call.moves {
            counts.set(engine % TILE, count.wrapping_add(advance.into()));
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
    team.share(ENGINES / TILE, TILE_WORDS, states, |tiles, states, scratch| {
        turns.visit(TILE, &tiles, ROWS, |visit| {
            let mut counts = Counts::of(states, (visit.tile - tiles.start) * TILE);
            if !call.sink.is_empty() {
                let common = with_lanes!(call.level, _l => counts.common(visit.lanes.clone()));
                for row in 0..visit.rows {
                    let first = (head + visit.turn + row * ENGINES) * unit_groups;
                    let row = Row { tile: visit.tile, counts: &counts, common, used: row as u64 * u64::from(blocks) };
                    row.fill(&call, visit.lanes.clone(), first, scratch);
                }
            }
            if call.moves {
                with_lanes!(call.level, _l => counts.advance(visit.lanes.clone(), visit.rows as u32 * blocks));
            }
        });
    });

    if touched > finished.max(head) {
        alone(states, team.scratch, finished, 0, 0);
    }
}

/// One unit of each engine of a tile.
struct Row<'a> {
    tile: usize,
    counts: &'a Counts<'a>,
    /// The count of all those engines, unless calls of different types have put them out of step.
    common: Option<u64>,
    /// The blocks of each that earlier rows have taken since.
    used: u64,
}

impl Row<'_> {
    /// Makes the units of some engines, which are the groups from `first` on.
    #[inline]
    fn fill(&self, call: &Call<'_>, mut lanes: Range<usize>, mut first: usize, scratch: &mut Scratch) {
        let method = call.sink.method();
        let (group_shift, block_shift) = (2 - method.group_shift(), units::blocks(method).ilog2());
        let most = if self.common.is_some() { TILE } else { UNEVEN_BLOCKS >> block_shift };
        while !lanes.is_empty() {
            let groups = call.sink.portion(first, lanes.len().min(most) << group_shift, 1 << group_shift);
            let part = lanes.start..lanes.start + (groups >> group_shift);
            let (seed, count, group_words) = (call.stream.seed(), part.len() << block_shift, method.group_words());
            let blocks = Blocks { level: call.level, seed, count, group_words };
            let draw = |outlet: Outlet<'_>| {
                with_lanes!(call.level, doubled l => self.draw(l, blocks, block_shift, part.clone(), outlet));
            };
            // SAFETY: each unit belongs to one engine, and each engine to one thread of the team.
            unsafe { call.sink.fill(Area::row(first, groups), scratch, draw) };
            (lanes.start, first) = (part.end, first + groups);
        }
    }

    /// Lanes are the blocks of the engines' units, of which each has 2 to the power `shift`.
    #[cfg_attr(optimized, inline(always))]
    fn draw<L: Bundle>(&self, l: L, blocks: Blocks, shift: u32, lanes: Range<usize>, outlet: Outlet<'_>) {
        // Unlike the ranks, this is plainly the same in all registers.
        let later = (l.read_ranked(BLOCKS_OF_UNITS.as_flattened(), 0) & ((1 << shift) - 1)) + self.used;
        let (first, multiplier) = ((self.tile * TILE + lanes.start) as u64, u64::from(MULTIPLIERS[1]));
        let mut engines = l.mul_low_halves((l.ranks() >> shift) + first, l.u64(multiplier));
        let stride = l.u64((L::WIDTH as u64 >> shift) * multiplier);
        let mut counter = identity(
            #[cfg_attr(optimized, inline(always))]
            |count: L::U64| {
                let (count, engine) = (count + later, engines);
                engines = engine + stride;
                [count, count >> 32, engine, l.u64(0)]
            },
        );
        if let Some(count) = self.common {
            // A tenth of the products are then common to the engines.
            return blocks.draw_fast(
                l,
                outlet,
                #[cfg_attr(optimized, inline(always))]
                |_| counter(l.u64(count)),
            );
        }
        let mut counts = [0; 2 * UNEVEN_BLOCKS];
        match shift {
            0 => self.counts.repeat::<1>(lanes, &mut counts),
            1 => self.counts.repeat::<2>(lanes, &mut counts),
            _ => self.counts.repeat::<4>(lanes, &mut counts),
        }
        blocks.draw(
            l,
            outlet,
            #[cfg_attr(optimized, inline(always))]
            |block| counter(l.read_ranked(&counts, 2 * block)),
        );
    }
}
