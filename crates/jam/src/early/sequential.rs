//! The early game an edge at a time, on any lattice, with any rim and any cooperativity.
//!
//! An edge is *adjacent* once one of its cells has a drawn edge, and *isolated* until then. Each
//! kind waits in a pool. An entry that no longer stands for a safe edge of its kind stays there until
//! it is picked and dropped. Picking again then keeps the chances of the others in proportion.
//!
//! Picks are made in batches, so that their cache misses overlap. They range over the most entries
//! that each pool can have during the batch, and one that falls past the end of its pool is void.

use crate::census::MOST_Z;
use crate::geometry::End;
use crate::key::{Key, Purpose, shuffle};
use crate::monitor::Monitor;
use crate::state::State;
use fastrand::Rng;
use napkin_game::Stop;
use prefetch_index::prefetch_index;

/// An end is kept in 32 bits.
pub const MOST_CELLS: usize = u32::MAX as usize / MOST_Z;
/// The work, for a [`Monitor`], of one edge.
pub const WORK: usize = 40;
const BATCH: usize = 48;
const REPORT_EVERY: usize = 1 << 10;

/// Ends of edges, with room for all that there can be.
struct Pool {
    ends: Vec<u32>,
    len: usize,
}

impl Pool {
    fn with_room(room: usize) -> Self {
        Self { ends: vec![0; room], len: 0 }
    }

    #[inline(always)]
    fn push(&mut self, End { cell, slot }: End) {
        self.ends[self.len] = (cell * MOST_Z + slot) as u32;
        self.len += 1;
    }

    #[inline(always)]
    fn get(&self, at: usize) -> Option<End> {
        let end = (at < self.len).then(|| self.ends[at] as usize)?;
        Some(End { cell: end / MOST_Z, slot: end % MOST_Z })
    }

    /// The last entry takes its place.
    #[inline(always)]
    fn remove(&mut self, at: usize) -> Option<End> {
        let end = self.get(at)?;
        self.len -= 1;
        self.ends[at] = self.ends[self.len];
        Some(end)
    }
}

struct Game<'a> {
    state: &'a mut State,
    /// The free slots of a cell with nothing drawn.
    blank: u8,
    cooperativity: f64,
    /// In a random order, so that the last stands for any. Without cooperativity it has every edge.
    isolated: Pool,
    /// The free ends of each cell that has a drawn edge.
    adjacent: Pool,
}

/// Plays until no edge is safe. `observe` sees each edge, and the state just before it is drawn.
pub fn play(
    state: &mut State,
    cooperativity: f64,
    key: Key,
    monitor: &Monitor,
    mut observe: impl FnMut(&State, End),
) -> Result<(), Stop> {
    let rng = &mut key.to(Purpose::Sequence).rng();
    let mut game = Game::new(state, cooperativity, rng);
    let mut reported = game.isolated.len;
    for batch in 1_usize.. {
        if game.isolated.len + game.adjacent.len == 0 {
            break;
        } else if game.is_cooperative() {
            game.play_batch(rng, &mut observe);
        } else {
            game.play_in_order(&mut observe);
        }
        if batch % REPORT_EVERY == 0 {
            monitor.advance(
                WORK * (std::mem::replace(&mut reported, game.isolated.len) - game.isolated.len),
            )?;
        }
    }
    monitor.advance(WORK * reported)
}

impl<'a> Game<'a> {
    fn new(state: &'a mut State, cooperativity: f64, rng: &mut Rng) -> Self {
        let (z, edges) = (state.geometry.lattice.z(), state.geometry.edges());
        let mut isolated = Pool::with_room(edges);
        state.free_edges().for_each(|end| isolated.push(end));
        shuffle(&mut isolated.ends[..isolated.len], rng);
        let (blank, adjacent) = (u8::MAX >> (MOST_Z - z), Pool::with_room(0));
        let mut game = Self { state, blank, cooperativity, isolated, adjacent };
        if game.is_cooperative() {
            game.adjacent = Pool::with_room((z - 1) * game.state.len());
            let marked = (0..game.state.len()).filter(|&cell| game.state.free(cell) != blank);
            marked
                .flat_map(|cell| game.state.free_ends(cell))
                .for_each(|end| game.adjacent.push(end));
        }
        game
    }

    fn is_cooperative(&self) -> bool {
        self.cooperativity != 1.0
    }

    /// The outside never has a drawn edge.
    #[inline(always)]
    fn is_blank(&self, end: Option<End>) -> bool {
        end.is_none_or(|end| self.state.free(end.cell) == self.blank)
    }

    #[inline(always)]
    fn has_room(&self, end: Option<End>) -> bool {
        end.is_none_or(|end| self.state.words()[end.cell].has_three())
    }

    fn play_in_order(&mut self, observe: &mut impl FnMut(&State, End)) {
        let batch = self.isolated.len.saturating_sub(BATCH)..self.isolated.len;
        batch
            .clone()
            .filter_map(|at| self.isolated.get(at))
            .for_each(|end| self.state.prefetch_edge(end));
        for end in batch.rev().filter_map(|at| self.isolated.get(at)) {
            let other = self.state.across(end);
            if self.has_room(Some(end)) & self.has_room(other) {
                observe(self.state, end);
                self.state.draw(end, other);
            }
        }
        self.isolated.len = self.isolated.len.saturating_sub(BATCH);
    }

    fn play_batch(&mut self, rng: &mut Rng, observe: &mut impl FnMut(&State, End)) {
        let (k, isolated) = (self.cooperativity, self.isolated.len);
        // One edge adds at most this many entries. A batch is short enough that few picks are void.
        let growth = 2 * (self.state.geometry.lattice.z() - 1);
        let entries = isolated as f64 / k + self.adjacent.len as f64;
        let picks = ((entries / (8 * growth) as f64) as usize).clamp(1, BATCH);
        let adjacent = self.adjacent.len + (picks - 1) * growth;
        let weight = isolated as f64 + k * adjacent as f64;

        // A place below `isolated` is in that pool, and the adjacent pool's places follow.
        let mut places = [0; BATCH];
        for place in &mut places[..picks] {
            let is_adjacent = adjacent > 0 && rng.f64() * weight >= isolated as f64;
            let (first, count) = if is_adjacent { (isolated, adjacent) } else { (0, isolated) };
            *place = first + rng.u32(..count as u32) as usize;
            prefetch_index(&self.adjacent.ends, place.saturating_sub(isolated));
        }
        let mut last = isolated;
        for &place in &places[..picks] {
            last = last.wrapping_sub(usize::from(place < isolated));
            let end = if place < isolated {
                self.isolated.get(last)
            } else {
                self.adjacent.get(place - isolated)
            };
            end.inspect(|&end| self.state.prefetch_edge(end));
        }
        for &place in &places[..picks] {
            let edge = match place.checked_sub(isolated) {
                None => self.take_isolated(place),
                Some(place) => self.take_adjacent(place),
            };
            if let Some((end, other)) = edge {
                observe(self.state, end);
                self.draw(end);
                other.inspect(|&other| self.draw(other));
            }
        }
    }

    #[inline(always)]
    fn take_isolated(&mut self, place: usize) -> Option<(End, Option<End>)> {
        let end =
            (place < self.isolated.len).then(|| self.isolated.remove(self.isolated.len - 1))??;
        let other = self.state.across(end);
        (self.is_blank(Some(end)) & self.is_blank(other)).then_some((end, other))
    }

    /// An edge between two cells that both have drawn edges has two entries, and only one counts.
    #[inline(always)]
    fn take_adjacent(&mut self, place: usize) -> Option<(End, Option<End>)> {
        let end = self.adjacent.remove(place)?;
        let other = self.state.across(end);
        let counts = self.is_blank(other) | other.is_some_and(|other| end.cell < other.cell);
        let is_free = self.state.free(end.cell) >> end.slot & 1 != 0;
        (counts & is_free & self.has_room(Some(end)) & self.has_room(other)).then_some((end, other))
    }

    #[inline(always)]
    fn draw(&mut self, end: End) {
        let was_blank = self.is_blank(Some(end));
        self.state.clear(end);
        if was_blank && self.has_room(Some(end)) {
            self.state.free_ends(end.cell).for_each(|end| self.adjacent.push(end));
        }
    }
}
