//! MT19937, as in [`crate::stream::epochs`]. Lanes are engines, and a tile of them is twisted when a call reaches it.

mod jump;

use std::hint::assert_unchecked;

use super::level::with_lanes;
use super::memory::prefetch_far;
use super::outlet::Outlet;
use super::sink::Area;
use super::turns::Turns;
use super::{Call, MAX_WIDTH, Team};
use crate::engine::mt19937::{MIDDLE, TERMS, next_term, temper};
use crate::lanes::{Bundle, Scalar};
use crate::stream::epochs::{self, COLUMNS, ENGINE_COLUMNS, ENGINES, ORDER, ROWS};

/// The engines of a tile.
const TILE: usize = MAX_WIDTH;
const TILES: usize = ENGINES as usize / TILE;
const TILE_COLUMNS: usize = TILE * ENGINE_COLUMNS;
/// The tiles whose part of a row goes to the sink at once.
const SPAN: usize = 8;
const SPAN_COLUMNS: usize = SPAN * TILE_COLUMNS;
/// The states take 20 MB, so those of the tile that is this much further on are fetched meanwhile.
const TILES_AHEAD: usize = SPAN;
/// A tile has one term of each engine, then another of each, and so on, and then the words below.
const TILE_WORDS: usize = (TERMS + 1) * TILE;
/// 0 if the tile has no state, and otherwise the order of its terms.
const SEEDED: usize = TERMS * TILE;
/// From first to last, as jumps leave them.
const AS_JUMPED: u32 = 1;
/// In the order of the output, so that a row reads neighbouring cache lines.
const AS_READ: u32 = 2;
/// The epochs that the tile has drawn, modulo 2^32.
const DRAWN: usize = SEEDED + 1;
/// In the copy of the first tile, the tiles that have no state yet.
const UNSEEDED_TILES: usize = DRAWN + 1;
/// The tiles follow a copy of the first as it was seeded.
pub const STATE_WORDS: usize = (1 + TILES) * TILE_WORDS;

/// Where each term lies [`AS_READ`].
const PLACES: [u16; TERMS] = {
    let (mut places, mut place) = ([0; TERMS], 0);
    while place < TERMS {
        (places[ORDER.as_flattened()[place] as usize], place) = (place as u16, place + 1);
    }
    places
};

type Tile = [u32; TILE_WORDS];

pub fn fill(mut call: Call<'_>, mut team: Team<'_>, states: &mut [u32]) {
    call.sink.reverses_tail = true;
    let (position, words) = (call.stream.position, call.sink.method().group_words());
    let (start, size) = (epochs::start(Scalar, position, words).0 as usize, epochs::groups(words) as usize);
    let (end, columns) = (start + call.groups(), COLUMNS as usize);
    let (origin, states) = states.split_at_mut(TILE_WORDS);
    // After a restore or a long skip, the engines are seeded at the epoch that the position has reached.
    if position.seeded.0 == 0 || origin[SEEDED] == 0 {
        jump::seed_origin(&call, origin);
        origin[SEEDED..][..3].copy_from_slice(&[AS_JUMPED, position.index.0 as u32, TILES as u32]);
        states.chunks_exact_mut(TILE_WORDS).for_each(|tile| tile[SEEDED] = 0);
    }

    let first_row = Turns { cursor: start % columns, engines: columns, count: call.groups().min(columns) };
    let mut missing = 0;
    if origin[UNSEEDED_TILES] > 0 {
        // A call that wraps around meets its first tile twice.
        let mut met = [false; TILES];
        first_row.visit(TILE_COLUMNS, &(0..TILES), 1, |visit| {
            let is_new = !std::mem::replace(&mut met[visit.tile], true);
            missing += u32::from(is_new && states[visit.tile * TILE_WORDS + SEEDED] == 0);
        });
        origin[UNSEEDED_TILES] -= missing;
    }
    if missing > 0 {
        team.of(missing as usize / 8).share(TILES, TILE_WORDS, states, |tiles, states, _| {
            first_row.visit(TILE_COLUMNS, &tiles, 1, |visit| {
                let (before, rest) = states.split_at_mut((visit.tile - tiles.start) * TILE_WORDS);
                if rest[SEEDED] == 0 {
                    let previous = before
                        .last_chunk()
                        .filter(|tile: &&[u32; TILE_WORDS]| tile[SEEDED..][..2] == origin[SEEDED..][..2]);
                    jump::seed_tile(&call, visit.tile, origin, previous.map(|tile| &tile[..]), rest);
                    rest[SEEDED..][..2].copy_from_slice(&origin[SEEDED..][..2]);
                }
            });
        });
    }

    // A few tiles' fetches arrive while a formula runs. Those of many would wait for one another.
    let batch = if call.sink.is_short() { SPAN } else { 2 };
    team.share(TILES / SPAN, SPAN * TILE_WORDS, states, |spans, states, scratch| {
        let (mut from, mut epoch_start, mut epoch) = (start, 0, position.index.0);
        while from < end {
            let to = end.min(epoch_start + size);
            let turns = Turns { cursor: from % columns, engines: columns, count: to - from };
            turns.visit(SPAN_COLUMNS, &spans, ROWS, |visit| {
                let reached = visit.lanes.start / TILE_COLUMNS..visit.lanes.end.div_ceil(TILE_COLUMNS);
                let tiles: &mut [Tile] = &mut states.as_chunks_mut().0[(visit.tile - spans.start) * SPAN..][reached];
                for tile in tiles.iter_mut() {
                    if tile[SEEDED] == AS_JUMPED {
                        arrange(tile);
                    }
                    while tile[DRAWN] != epoch as u32 {
                        with_lanes!(call.level, l => twist(l, tile));
                        tile[DRAWN] = tile[DRAWN].wrapping_add(1);
                    }
                }
                for group in (0..visit.rows).map(|row| from + visit.turn + row * columns) {
                    let row = (group - epoch_start) / columns * words;
                    let (mut first, mut skip, end) =
                        (group - start, visit.lanes.start % TILE_COLUMNS, group - start + visit.lanes.len());
                    for tiles in tiles.chunks(batch) {
                        let draw = |outlet: Outlet<'_>| match words {
                            1 => with_lanes!(call.level, l => lay_out::<_, 1>(l, tiles, row, outlet)),
                            2 => with_lanes!(call.level, l => lay_out::<_, 2>(l, tiles, row, outlet)),
                            _ => with_lanes!(call.level, l => lay_out::<_, 4>(l, tiles, row, outlet)),
                        };
                        let count = (tiles.len() * TILE_COLUMNS - skip).min(end - first);
                        // SAFETY: each group belongs to one engine, and each engine to one thread of the team.
                        unsafe {
                            call.sink.fill(Area { skip, previews: false, ..Area::row(first, count) }, scratch, draw)
                        };
                        (first, skip) = (first + count, 0);
                    }
                }
            });
            (from, epoch_start, epoch) = (to, epoch_start + size, epoch + 1);
        }
    });
}

#[cold]
fn arrange(tile: &mut Tile) {
    let jumped = tile[..SEEDED].to_vec();
    for (lanes, &term) in tile.chunks_exact_mut(TILE).zip(ORDER.as_flattened()) {
        lanes.copy_from_slice(&jumped[usize::from(term) * TILE..][..TILE]);
    }
    tile[SEEDED] = AS_READ;
}

/// Replaces each engine's terms with the next 624.
#[cfg_attr(optimized, inline(always))]
fn twist<L: Bundle>(l: L, tile: &mut Tile) {
    /// For each term, the first word of it and of the two others that its successor follows from.
    const STEPS: [[u16; 3]; TERMS] = {
        let (mut steps, mut n) = ([[0; 3]; TERMS], 0);
        while n < TERMS {
            let [a, b, c] = [PLACES[n], PLACES[(n + 1) % TERMS], PLACES[(n + MIDDLE) % TERMS]];
            (steps[n], n) = ([a * TILE as u16, b * TILE as u16, c * TILE as u16], n + 1);
        }
        steps
    };
    let next_tile = tile.as_ptr().wrapping_add(TILE_WORDS);
    for (line, steps) in STEPS.as_chunks::<ENGINE_COLUMNS>().0.iter().enumerate() {
        for (part, step) in steps.iter().enumerate() {
            // Memory is faster when it is read in several places at once.
            prefetch_far(next_tile.wrapping_add((part * ROWS + line) * TILE));
            let [first, second, middle]: [usize; 3] = [step[0].into(), step[1].into(), step[2].into()];
            // SAFETY: each is the place of a term.
            unsafe { assert_unchecked(first < SEEDED && second < SEEDED && middle < SEEDED) };
            for lane in (0..TILE / L::WIDTH).map(|bundle| bundle * L::WIDTH) {
                let term =
                    next_term(l.read(tile, first + lane), l.read(tile, second + lane), l.read(tile, middle + lane));
                l.write(tile, first + lane, term);
            }
        }
    }
}

/// Makes some tiles' groups, whose words come from `N` rows of the epoch.
#[cfg_attr(optimized, inline(always))]
fn lay_out<L: Bundle, const N: usize>(l: L, tiles: &[Tile], first_row: usize, outlet: Outlet<'_>) {
    for (number, tile) in tiles.iter().enumerate() {
        let rows = &tile[first_row * TILE_COLUMNS..][..N * TILE_COLUMNS];
        for line in 0..N * ENGINE_COLUMNS {
            prefetch_far(rows.as_ptr().wrapping_add(TILES_AHEAD * TILE_WORDS + line * TILE));
        }
        for lane in (0..TILE / L::WIDTH).map(|bundle| bundle * L::WIDTH) {
            let mut groups = [[l.u32(0); N]; ENGINE_COLUMNS];
            for k in 0..N {
                let mut words = [l.u32(0); ENGINE_COLUMNS];
                for (column, word) in words.iter_mut().enumerate() {
                    *word = temper(l.read(rows, k * TILE_COLUMNS + column * TILE + lane));
                }
                for (group, word) in groups.iter_mut().zip(l.interleave(words)) {
                    group[k] = word;
                }
            }
            outlet.put(l, (0, number * TILE_COLUMNS + lane * ENGINE_COLUMNS), groups);
        }
    }
}
