//! Computes the cuts that the cache lacks.

use crate::solver::halt::Halt;
use crate::solver::ordering::{order, separator};
use crate::solver::platform::{Bytes, Edges, LANES, Lanes};
use crate::solver::repr::{Cut, EdgeRemoval, Labeller, Skeleton};
use crate::solver::tables::{Block, HashedForm, Skeletons};
use napkin_search::ones;

/// A child that has been labelled, and is yet to be looked up.
struct Pending {
    edge: u8,
    removal: EdgeRemoval,
    hashed: HashedForm,
}

#[derive(Default)]
pub struct CutBuilder {
    labeller: Labeller,
    pending: Vec<Pending>,
    /// Edges that leave the same child as an earlier one, that edge, and the symmetry between them.
    copies: Vec<(u8, u8, Bytes)>,
}

impl CutBuilder {
    /// Makes the cuts of some edges ready.
    #[inline(always)]
    pub fn compute(
        &mut self,
        lanes: impl Lanes,
        skeletons: &Skeletons,
        parent: Skeleton,
        block: Block,
        edges: Edges,
    ) -> Result<(), Halt> {
        lanes.enable(
            #[inline(always)]
            || {
                let originals = self.find_copies(skeletons, parent, block.ready(), edges);
                self.label(lanes, skeletons, parent, originals);
                self.fill(lanes, skeletons, parent, block)
            },
        )
    }

    #[inline(always)]
    fn label(&mut self, lanes: impl Lanes, skeletons: &Skeletons, parent: Skeleton, edges: Edges) {
        let (whole, incidence) = EdgeRemoval::new(lanes, skeletons.form(parent).raw());
        self.pending.clear();
        for edge in ones(edges) {
            let mut removal = whole;
            removal.open(&incidence, edge);
            let hashed = HashedForm::new(self.labeller.label(lanes, &removal.remains));
            skeletons.prefetch_slot(&hashed);
            self.pending.push(Pending { edge, removal, hashed });
        }
        self.pending.iter().for_each(|pending| skeletons.prefetch_record(&pending.hashed));
    }

    /// Looks up the children that have been labelled, and writes their cuts and the copies.
    #[inline(always)]
    fn fill(
        &mut self,
        lanes: impl Lanes,
        skeletons: &Skeletons,
        parent: Skeleton,
        block: Block,
    ) -> Result<(), Halt> {
        let priorities = skeletons.priorities(parent);
        let (mut batch, mut bonuses) = (0, [0; LANES]);
        let mut write = |edge: u8, cut: &Cut| {
            let lane = usize::from(edge) % LANES;
            batch |= 1 << lane;
            bonuses[lane] = order::bonus(
                priorities[lane],
                (parent, block.parallels()),
                (cut.child, cut.parallels(lanes)),
            );
            block.set(edge, cut);
        };
        for Pending { edge, removal, hashed } in &self.pending {
            let mut cut = removal.finish(lanes, *edge, &hashed.numbering);
            cut.child = skeletons.intern(
                lanes,
                hashed,
                #[inline(always)]
                || {
                    let priorities = separator::inherit(lanes, &priorities, &cut);
                    let (raw, numbering) = (&removal.remains, &hashed.numbering);
                    (priorities, self.labeller.symmetries(lanes, raw, numbering))
                },
            )?;
            write(*edge, &cut);
        }
        for (edge, original, symmetry) in self.copies.iter().rev() {
            let (cut, _) = block.get(lanes, *original);
            write(*edge, &cut.through(lanes, symmetry));
        }
        block.publish(batch, &bonuses);
        Ok(())
    }

    /// Lists the cuts that can be copied, the last edge first, and returns those that must be
    /// labelled. The choice depends on the skeleton alone, so every thread gets the same cut.
    #[inline(always)]
    fn find_copies(
        &mut self,
        skeletons: &Skeletons,
        parent: Skeleton,
        ready: Edges,
        mut edges: Edges,
    ) -> Edges {
        self.copies.clear();
        let mut originals = 0;
        while let Some(edge) = edges.checked_ilog2().map(|edge| edge as u8) {
            edges ^= 1 << edge;
            match earlier_twin(skeletons, parent, edge) {
                Some((twin, symmetry)) => {
                    self.copies.push((edge, twin, symmetry));
                    edges |= !ready & 1 << twin;
                }
                None => originals |= 1 << edge,
            }
        }
        originals
    }
}

/// An earlier edge that a symmetry maps to this one, and the symmetry.
#[inline(always)]
fn earlier_twin(skeletons: &Skeletons, skeleton: Skeleton, edge: u8) -> Option<(u8, Bytes)> {
    if skeletons.parallels(skeleton) >> edge & 1 == 1 {
        let mut swap: Bytes = std::array::from_fn(|lane| lane as u8);
        swap.swap(usize::from(edge) - 1, usize::from(edge) % LANES);
        return Some((edge - 1, swap));
    }
    (0..skeleton.symmetries).find_map(|index| {
        let symmetry = skeletons.symmetry(skeleton, index);
        let twin = symmetry[..edge.into()].iter().position(|&image| image == edge)?;
        Some((twin as u8, symmetry))
    })
}
