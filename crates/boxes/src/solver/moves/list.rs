//! The undecided moves of the nodes on a thread's path, as one stack.

use crate::solver::repr::Move;

/// A change in a move's cost that outweighs all others.
pub const FAR: i32 = 1 << 20;

/// A move, and its cost in move ordering.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Candidate {
    pub mv: Move,
    pub cost: i32,
}

#[derive(Default)]
pub struct MoveList {
    /// Never shortened, so that moves can be built in place beyond `len`.
    slots: Vec<Candidate>,
    len: usize,
}

impl MoveList {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn set_len(&mut self, len: usize) {
        self.len = len;
    }

    /// Room for `N` more moves, which `set_len` then adds to the list.
    #[inline(always)]
    pub fn spare<const N: usize>(&mut self) -> &mut [Candidate; N] {
        if self.slots.len() < self.len + N {
            self.slots.resize(self.len + N, Candidate::default());
        }
        &mut self.slots[self.len..].as_chunks_mut().0[0]
    }

    pub fn push(&mut self, candidate: Candidate) {
        *self.spare() = [candidate];
        self.len += 1;
    }

    #[inline(always)]
    pub fn since(&mut self, first: usize) -> &mut [Candidate] {
        &mut self.slots[first..self.len]
    }

    /// Removes the cheapest move from `first` on. Most nodes need only one, so none are sorted.
    #[inline(always)]
    pub fn take_cheapest(&mut self, first: usize) -> Option<Candidate> {
        let moves = self.since(first);
        let keys = moves.iter().zip(0..).map(|(own, at)| i64::from(own.cost) << 32 | at);
        let at = keys.reduce(i64::min)? as u32 as usize;
        let last = moves[moves.len() - 1];
        let cheapest = std::mem::replace(&mut moves[at], last);
        self.len -= 1;
        Some(cheapest)
    }
}
