//! Works out the moves of a shape, and the line that makes each.

use super::moves::{Line, Played};
use super::region_form::RegionForm;
use super::shapes::{NO_PORT, Origins, SCRATCH, Scratch, ShapeId, ShapeMove, Shapes};
use super::surface;
use crate::region::{FIRST_LABEL, Symbol, is_label};
use napkin_game::{Limits, Stop};

impl Shapes {
    /// A shape's moves. `held` gives the memory in use outside this table.
    #[inline]
    pub fn moves(
        &self,
        id: ShapeId,
        held: impl Fn() -> usize,
        limits: &mut Limits,
    ) -> Result<&[ShapeMove], Stop> {
        let known = &self.detail(self.get(id)).moves;
        if let Some(moves) = known.get() {
            return Ok(moves);
        }
        let moves = self.work_out_moves(id, held(), limits)?;
        Ok(known.get_or_init(|| {
            self.bytes.add(size_of_val(&*moves));
            moves
        }))
    }

    /// A shape's moves if they have been worked out, and otherwise none.
    #[inline]
    pub fn known_moves(&self, id: ShapeId) -> &[ShapeMove] {
        self.detail(self.get(id)).moves.get().map_or(&[], |moves| moves)
    }

    fn work_out_moves(
        &self,
        id: ShapeId,
        held: usize,
        limits: &mut Limits,
    ) -> Result<Box<[ShapeMove]>, Stop> {
        let ports = self.get(id).ports;
        SCRATCH.with_borrow_mut(|Scratch { region, form, generator, moves }| {
            let free_label = self.expand(id, region);
            moves.clear();
            moves.shrink_to(1 << 12);
            let add = &mut |played: Played| {
                moves.push(self.intern_move(&played, ports, form));
                // A region with many boundaries has too many moves to list.
                if moves.len() % 256 == 0 {
                    limits.hold(held + self.memory() + 2 * size_of_val(&**moves))?;
                }
                limits.spend(region.symbols.len())
            };
            match region.is_planar() {
                true => generator.each_move(region, free_label, add)?,
                false => surface::each_move(region, free_label, add)?,
            }
            moves.sort_unstable();
            moves.dedup();
            moves.sort_by_cached_key(|mv| self.rank(mv));
            Ok(moves[..].into())
        })
    }

    /// Moves that leave small regions come first, since they are the likeliest to be of use. The
    /// rank does not depend on the shapes' numbers, and so not on the order in which they came.
    fn rank(&self, mv: &ShapeMove) -> (u16, u32) {
        let [a, b] = mv.pieces.map(|piece| self.get(piece.shape));
        (a.lives.max(b.lives), a.fingerprint.wrapping_add(b.fingerprint))
    }

    fn intern_move(&self, played: &Played, ports: u16, form: &mut RegionForm) -> ShapeMove {
        let mut links = Origins::new();
        let pieces = played.halves.map(|half| self.piece(half, ports, &mut links, form));
        ShapeMove { pieces, used: used_ports(played.ends, ports) }
    }

    /// A line that makes one of a shape's moves, if the shape could be on the sphere.
    pub fn line(&self, id: ShapeId, mv: &ShapeMove) -> Option<Line> {
        let (ports, untouched) = (self.get(id).ports, self.get(mv.pieces[0].shape).untouched);
        SCRATCH.with_borrow_mut(|Scratch { region, form, generator, .. }| {
            let free_label = self.expand(id, region);
            let stop_at_it = &mut |played: Played| {
                let is_it = used_ports(played.ends, ports) == mv.used
                    && played.halves[0].untouched == untouched
                    && self.intern_move(&played, ports, form) == *mv;
                if is_it { Err(played.line()) } else { Ok(()) }
            };
            region.is_planar().then(|| generator.each_move(region, free_label, stop_at_it).err())?
        })
    }
}

fn used_ports(ends: [Symbol; 2], ports: u16) -> [u16; 2] {
    let is_port = |symbol| is_label(symbol) && symbol < FIRST_LABEL + ports;
    let [a, b] = ends.map(|end| if is_port(end) { end - FIRST_LABEL } else { NO_PORT });
    [a.min(b), a.max(b)]
}
