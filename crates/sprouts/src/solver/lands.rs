//! The table of every land met so far, which threads share.
//!
//! In misère play nimbers do not add, so a whole sum has one record, as if it were one land. Its
//! "nimber" is then the heap beside which it is lost. That obeys the same rule of the least number
//! that no option has, except that the empty sum has 1.

use super::filter::Filter;
use super::land::{Couple, Land};
use super::options::Options;
use super::sum::{LandId, LandIds, Sum};
use super::trees::TreeTable;
use crate::Convention;
use crate::encoding::Encoding;
use crate::model::features::unseen_lives;
use crate::model::{Estimate, Member, Model, ProofNumbers, Size};
use crate::nimber::Knowledge;
use crate::packed::{
    Assembly, Bytes, Canonicaliser, Doubling, Observer, PartRules, PartTable, Placed, Shapes,
    SharedInterner, fingerprint, lives,
};
use crate::position::Position;
use crate::region::Region;
use napkin_game::{Limits, Stop};
use smallvec::SmallVec;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

/// One thread's buffers.
#[derive(Default)]
pub struct Buffers {
    pub canonicaliser: Canonicaliser,
    small: Assembly,
}

pub struct Lands {
    pub shapes: Shapes,
    pub model: Arc<Model>,
    pub parts: PartTable,
    /// For misère play.
    trees: Option<TreeTable>,
    lands: SharedInterner<Land>,
    filter: Doubling<Filter>,
    /// Held while the filter is replaced.
    resizing: Mutex<()>,
    solved: AtomicUsize,
    /// The memory of the couples and their options.
    pub bytes: Bytes,
    /// When memory last ran out, a partly solved land was kept if it had taken this many nodes.
    pub least_kept: u32,
}

impl Lands {
    pub fn new(convention: Convention, model: Arc<Model>) -> Self {
        let (shapes, lands, resizing, solved, bytes) = Default::default();
        Self {
            parts: PartTable::new(PartRules::proved(convention), &shapes),
            shapes,
            model,
            trees: (convention == Convention::Misere).then(TreeTable::new),
            lands,
            filter: Doubling::new(Filter::new(1 << 12)),
            resizing,
            solved,
            bytes,
            least_kept: 0,
        }
    }

    pub fn convention(&self) -> Convention {
        if self.trees.is_some() { Convention::Misere } else { Convention::Normal }
    }

    #[inline]
    pub fn get(&self, id: LandId) -> &Land {
        self.lands.get(id)
    }

    #[inline]
    pub fn filter(&self) -> &Filter {
        self.filter.get()
    }

    pub fn all(&self) -> impl Iterator<Item = (LandId, &Land)> {
        self.lands.iter()
    }

    pub fn count(&self) -> usize {
        self.lands.count()
    }

    /// The number of solved lands. One that two threads solved at once may be counted twice.
    pub fn solved(&self) -> usize {
        self.solved.load(Relaxed)
    }

    /// The lands about which something has been proved.
    pub fn known(&self) -> impl Iterator<Item = (LandId, &Land)> {
        self.all().filter(|(_, land)| land.knowledge() != Knowledge::NOTHING)
    }

    /// Whether all the shapes met so far could be on the sphere.
    pub fn are_planar(&self) -> bool {
        let mut region = Region::default();
        (0..self.shapes.count() as u32).all(|shape| {
            self.shapes.expand(shape, &mut region);
            region.is_planar()
        })
    }

    pub fn learn(&self, land: &Land, knowledge: Knowledge) {
        if knowledge.nimber().is_some() {
            self.solved.fetch_add(1, Relaxed);
        }
        land.learn(knowledge);
        self.add_to_filter(land);
    }

    /// Adds a database's knowledge, which is kept when memory runs out. Returns false, and learns
    /// nothing, if it contradicts what is known.
    pub fn learn_and_pin(&self, id: LandId, knowledge: Knowledge) -> bool {
        let land = self.get(id);
        land.pin();
        land.knowledge().and(knowledge).inspect(|&both| self.learn(land, both)).is_some()
    }

    /// Records an unchecked nimber. The search tries first the moves that would win if it is right.
    pub fn hint(&self, id: LandId, nimber: u8) {
        self.get(id).set_hint(nimber);
        self.add_to_filter(self.get(id));
    }

    pub fn enter<'a>(&self, land: &'a Land, heap: u8, numbers: ProofNumbers) -> &'a Couple {
        self.bytes.add(size_of::<Couple>());
        let couple = land.enter(heap, numbers);
        self.add_to_filter(land);
        couple
    }

    /// Takes a couple's options, and subtracts them from the memory in use.
    #[inline]
    pub fn take_options(&self, slot: &mut Option<Box<Options>>) -> Option<Box<Options>> {
        slot.iter().flat_map(|options| options.bytes()).for_each(|bytes| self.bytes.remove(bytes));
        slot.take()
    }

    /// Frees the lists of options below a couple that is decided. Few of them are needed again, and
    /// those are listed anew.
    pub fn release_below(&self, options: &Options) {
        let lands = options.sums.iter().flat_map(|sum| &sum.lands);
        for couple in lands.flat_map(|&id| self.get(id).couples()) {
            let slot =
                couple.options.try_lock().ok().filter(|_| couple.visitors.load(Relaxed) == 0);
            let below = slot.and_then(|mut slot| self.take_options(&mut slot));
            below.inspect(|below| self.release_below(below));
        }
    }

    fn add_to_filter(&self, land: &Land) {
        self.filter().insert(land);
        let load = self.count() + Filter::SOLVED_WEIGHT * self.solved();
        if load > self.filter().capacity()
            && let Ok(_resizing) = self.resizing.try_lock()
        {
            let larger = Filter::new(2 * self.filter().capacity());
            self.all()
                .filter(|(_, land)| land.is_entered())
                .for_each(|(_, land)| larger.insert(land));
            self.filter.replace(larger);
        }
    }

    /// The lands of a position, reduced, but with no region replaced by an equivalent.
    pub fn pack(&self, position: &Position) -> LandIds {
        let (mut assembly, mut canonicaliser, mut ids) = Default::default();
        for regions in &position.lands {
            Assembly::set_regions(&mut assembly, regions, &self.shapes);
            self.intern(&assembly, &mut canonicaliser, &mut ids);
        }
        ids
    }

    /// The simplest sum that equals a position.
    pub fn pack_simplest(&self, position: &Position) -> Sum {
        let (mut assembly, mut buffers, mut sum) = <(Assembly, Buffers, Sum)>::default();
        if self.trees.is_some() {
            let Buffers { canonicaliser, small: land } = &mut buffers;
            for regions in &position.lands {
                land.set_regions(regions, &self.shapes);
                assembly.append_key(canonicaliser.whole(land, &self.shapes), &self.shapes);
            }
            sum.heap = self.simplify(&mut assembly, &mut buffers);
            self.intern_simplest(&assembly, &mut buffers, &mut sum.lands);
            return sum;
        }
        for regions in &position.lands {
            assembly.set_regions(regions, &self.shapes);
            sum.heap ^= self.simplify(&mut assembly, &mut buffers);
            self.intern_simplest(&assembly, &mut buffers, &mut sum.lands);
        }
        sum
    }

    /// Puts the simplest equivalents in the place of regions, parts and small lands, and returns
    /// the heap that this adds.
    #[inline]
    pub fn simplify(&self, assembly: &mut Assembly, buffers: &mut Buffers) -> u8 {
        self.simplify_observed(assembly, buffers, &mut ())
    }

    #[inline]
    pub fn simplify_observed(
        &self,
        assembly: &mut Assembly,
        buffers: &mut Buffers,
        observer: &mut impl Observer,
    ) -> u8 {
        let Buffers { canonicaliser, small } = buffers;
        let heap = assembly.simplify(&self.shapes, observer)
            ^ self.parts.simplify(assembly, small, canonicaliser, &self.shapes, observer);
        let Some(trees) = &self.trees else { return heap };
        let heap = heap ^ trees.simplify(assembly, small, canonicaliser, &self.shapes);
        heap ^ u8::from(assembly.regions.is_empty())
    }

    /// As [`Assembly::group_lands`], with the regions of each record that [`Self::intern_simplest`] would find.
    #[inline]
    pub fn group_lands(&self, assembly: &mut Assembly, mut visit: impl FnMut(&[Placed]) -> bool) {
        match self.trees.is_some() && !assembly.regions.is_empty() {
            true => _ = visit(&assembly.regions),
            false => assembly.group_lands(visit),
        }
    }

    /// Adds the records of an assembly to those of a sum.
    #[inline]
    pub fn intern_simplest(&self, assembly: &Assembly, buffers: &mut Buffers, ids: &mut LandIds) {
        if self.trees.is_some() && !assembly.regions.is_empty() {
            let key = buffers.canonicaliser.whole(assembly, &self.shapes);
            return ids.push(self.intern_key(key, assembly.regions.iter().copied()));
        }
        self.intern(assembly, &mut buffers.canonicaliser, ids);
        self.sort(ids);
    }

    /// The simplest record that equals one beside a heap, and that heap. It may be just the heap.
    pub fn simplest(&self, id: LandId) -> (Option<LandId>, u8) {
        let (mut assembly, mut buffers, mut ids) = <(Assembly, Buffers, LandIds)>::default();
        self.assemble(id, &mut assembly);
        let heap = self.simplify(&mut assembly, &mut buffers);
        self.intern_simplest(&assembly, &mut buffers, &mut ids);
        if ids.len() > 1 { (Some(id), 0) } else { (ids.first().copied(), heap) }
    }

    /// A position with the lands of these records, the largest first.
    pub fn unpack(&self, ids: impl IntoIterator<Item = LandId>) -> Position {
        let (mut assembly, mut land, mut canonicaliser) =
            <(Assembly, Assembly, Canonicaliser)>::default();
        let mut lands = Vec::new();
        for id in ids {
            self.assemble(id, &mut assembly);
            if self.trees.is_none() {
                lands.push(assembly.to_regions(&self.shapes));
                continue;
            }
            canonicaliser.each_land(&assembly, &self.shapes, |key, _| {
                land.set_key(key, &self.shapes);
                lands.push(land.to_regions(&self.shapes));
            });
        }
        lands.sort_by_cached_key(|land| {
            let half_lives: usize = land.iter().map(Region::half_lives).sum();
            std::cmp::Reverse((half_lives, land.clone()))
        });
        Position { lands }
    }

    pub fn assemble(&self, id: LandId, assembly: &mut Assembly) {
        assembly.set_key(&self.get(id).key, &self.shapes);
    }

    /// Appends the numbers of an assembly's lands to `ids`.
    pub fn intern(
        &self,
        assembly: &Assembly,
        canonicaliser: &mut Canonicaliser,
        ids: &mut LandIds,
    ) {
        canonicaliser.each_land(assembly, &self.shapes, |key, regions| {
            let regions = regions.iter().map(|&region| assembly.regions[usize::from(region)]);
            ids.push(self.intern_key(key, regions));
        });
    }

    pub fn intern_key(&self, key: &[u8], regions: impl Iterator<Item = Placed>) -> LandId {
        self.lands.intern(key, || {
            let regions: SmallVec<[Placed; 12]> = regions.collect();
            let land =
                Land::new(key, lives(&regions), fingerprint(&regions), self.estimate(&regions));
            self.bytes.add_spilled(&land.key);
            land
        })
    }

    /// Puts the largest land last. Two equal lands cancel, as the second player can copy each move.
    pub fn sort(&self, ids: &mut LandIds) {
        if ids.len() > 1 {
            ids.sort_unstable_by_key(|&id| (self.get(id).lives, id));
            let runs = ids.chunk_by(PartialEq::eq);
            *ids = runs.filter(|run| run.len() % 2 == 1).map(|run| run[0]).collect();
        }
    }

    /// The model's guess about the land with these regions.
    pub fn estimate(&self, regions: &[Placed]) -> Estimate {
        let (mut size, mut unseen) = (Size::default(), 0);
        let member = |placed: &Placed| {
            let shape = self.shapes.get(placed.shape);
            size.add(shape);
            unseen += unseen_lives(shape);
            let encoding = shape.encoding.get_or_init(|| {
                self.shapes.bytes.add(size_of::<Encoding>());
                Box::new(self.model.encoding(shape))
            });
            (&**encoding, placed.spots)
        };
        let members: SmallVec<[Member; 12]> = regions.iter().map(member).collect();
        let lives = lives(regions);
        Estimate::new(self.model.logits(&members, lives - unseen), size.total(lives))
    }

    pub fn check_room(&self, limits: &mut Limits) -> Result<(), Stop> {
        if self.lands.is_full() || self.shapes.is_full() {
            return Err(Stop::Overflow);
        }
        limits.hold(self.memory())
    }

    pub fn memory(&self) -> usize {
        self.shapes.memory() + self.memory_beside_shapes()
    }

    pub fn memory_beside_shapes(&self) -> usize {
        let trees = self.trees.as_ref().map_or(0, TreeTable::memory);
        self.lands.memory() + self.filter().memory() + self.bytes.total() + trees
    }

    /// Frees all but the records of the lands and the shapes.
    pub fn into_records(self) -> (boxcar::Vec<Land>, Shapes) {
        (self.lands.into_entries(), self.shapes)
    }
}
