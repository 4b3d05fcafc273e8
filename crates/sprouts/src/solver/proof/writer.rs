//! Chooses a proof's steps. It writes one only when another needs it, and after all that it needs
//! itself. What the table does not know, it searches for.

use super::steps::{Steps, Verdict};
use crate::equivalence::rule::Rule;
use crate::packed::{Assembly, Line, Observer, ShapeId};
use crate::solver::lands::{Buffers, Lands};
use crate::solver::moves::Moves;
use crate::solver::options::Move;
use crate::solver::sum::{LandId, LandIds, Sum};
use crate::solver::{find_lost, nimber_of};
use crate::{Convention, Position};
use foldhash::{HashMap, HashSet};
use napkin_checker::Worth;
use napkin_checker::writer::Unfinished::{Contradiction, Stopped};
use napkin_game::{Limits, Stop};
use napkin_search::cluster::Cluster;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;

pub type Result<T> = std::result::Result<T, napkin_checker::writer::Unfinished<Stop>>;

/// The checker finds so many uses of rules by itself, even if each can be made in three ways.
const MOST_RULES_UNAIDED: usize = 4;

pub struct Writer<'a, 'b> {
    lands: &'a Lands,
    cluster: Option<&'a mut Cluster>,
    limits: &'a mut Limits,
    steps: &'a mut Steps<'b>,
    moves: Moves<'a>,
    /// The couples that have a step which says that they are won.
    won: HashSet<(LandId, u8)>,
    /// The lines for the moves of shapes, by their indexes.
    lines: HashMap<(ShapeId, u32), Option<Line>>,
}

/// The forms that a position passes through as rules simplify it.
struct Forms<'a, 'b> {
    steps: &'a mut Steps<'b>,
    /// Each equals the position beside this heap.
    passed: Vec<(Assembly, u8)>,
    heap: u8,
}

impl Observer for Forms<'_, '_> {
    fn will_apply(&mut self, rule: &Rule, to: &Assembly) {
        self.steps.will_apply(rule, to);
        self.passed.push((to.clone(), self.heap));
        self.heap ^= rule.heap;
    }
}

impl<'a, 'b> Writer<'a, 'b> {
    pub fn new(
        lands: &'a Lands,
        cluster: Option<&'a mut Cluster>,
        limits: &'a mut Limits,
        steps: &'a mut Steps<'b>,
    ) -> Self {
        let (won, lines) = Default::default();
        Self { lands, cluster, limits, steps, moves: Moves::new(lands), won, lines }
    }

    /// If the claim's position takes many rules to simplify, it gets a step for each form on the way
    /// back from the simplest.
    pub fn prove(&mut self, position: &Position, worth: Worth) -> Result<()> {
        let (mut buffers, mut root, mut terms) = (Buffers::default(), Sum::default(), Vec::new());
        for mut assembly in self.terms(position) {
            let mut forms = Forms { steps: self.steps, passed: Vec::new(), heap: 0 };
            let heap = self.lands.simplify_observed(&mut assembly, &mut buffers, &mut forms);
            let mut simplest = Sum { heap, ..Sum::default() };
            self.lands.intern_simplest(&assembly, &mut buffers, &mut simplest.lands);
            root.lands.extend_from_slice(&simplest.lands);
            root.heap ^= heap;
            terms.push((forms.passed, simplest));
        }
        match worth {
            Worth::Win => self.prove_won(&root)?,
            Worth::Nimber(nimber) => {
                self.prove_lost(&Sum { heap: root.heap ^ nimber as u8, ..root })?
            }
            _ => self.prove_lost(&root)?,
        }
        let uses: usize = terms.iter().map(|(passed, _)| passed.len()).sum();
        for (passed, simplest) in terms.into_iter().filter(|_| uses > MOST_RULES_UNAIDED) {
            for (heap, is_lost) in self.verdicts(&simplest, worth) {
                for (form, added) in passed.iter().rev() {
                    let key = buffers.canonicaliser.whole(form, &self.lands.shapes);
                    let verdict = if is_lost { Verdict::Lost } else { Verdict::Won };
                    self.steps.write(key, heap ^ added, verdict, &self.lands.shapes)?;
                }
            }
        }
        Ok(())
    }

    /// What steps are about: each land that does not cancel, or in misère play the whole sum.
    fn terms(&self, position: &Position) -> Vec<Assembly> {
        let assemble = |ids: &[LandId]| {
            let mut assembly = Assembly::default();
            ids.iter()
                .for_each(|&id| assembly.append_key(&self.lands.get(id).key, &self.lands.shapes));
            assembly
        };
        let mut ids: LandIds = self.lands.pack(position);
        if self.lands.convention() == Convention::Misere {
            return vec![assemble(&ids)];
        }
        self.lands.sort(&mut ids);
        ids.chunks(1).map(assemble).collect()
    }

    /// The heaps beside which a term of the claim's position has a step, and whether it is lost there.
    fn verdicts(&self, term: &Sum, worth: Worth) -> Vec<(u8, bool)> {
        if self.lands.convention() == Convention::Misere {
            return vec![(0, worth == Worth::Loss)];
        }
        let id = term.lands[0];
        let won = self.won.iter().filter(|&&(land, _)| land == id);
        match self.written_nimber(id) {
            Some(nimber) => vec![(nimber ^ term.heap, true)],
            None => won.map(|&(_, heap)| (heap ^ term.heap, false)).collect(),
        }
    }

    fn written_nimber(&self, id: LandId) -> Option<u8> {
        let land = self.lands.get(id);
        land.knowledge().nimber().filter(|_| land.is_written.load(Relaxed))
    }

    fn prove_lost(&mut self, sum: &Sum) -> Result<()> {
        let total = self.prove_nimbers(sum.lands.iter().copied())?;
        if total == sum.heap { Ok(()) } else { Err(Contradiction) }
    }

    /// Proves the nimbers of all lands but the hardest, and that its own does not make up the total.
    fn prove_won(&mut self, sum: &Sum) -> Result<()> {
        let hardness = |&at: &usize| {
            let land = self.lands.get(sum.lands[at]);
            (!land.is_written.load(Relaxed), land.knowledge().nimber().is_none(), land.lives)
        };
        let hardest = (0..sum.lands.len()).max_by_key(hardness);
        let others = (0..sum.lands.len()).filter(|&at| Some(at) != hardest);
        let heap = sum.heap ^ self.prove_nimbers(others.map(|at| sum.lands[at]))?;
        match hardest {
            Some(at) => self.prove_couple_won(sum.lands[at], heap),
            None if heap == 0 => Err(Contradiction),
            None => Ok(()),
        }
    }

    /// Returns their Nim sum.
    fn prove_nimbers(&mut self, mut ids: impl Iterator<Item = LandId>) -> Result<u8> {
        ids.try_fold(0, |total, id| Ok(total ^ self.prove_nimber(id)?))
    }

    fn prove_nimber(&mut self, id: LandId) -> Result<u8> {
        if let Some(nimber) = self.written_nimber(id) {
            return Ok(nimber);
        }
        let nimber =
            nimber_of(self.lands, id, self.cluster.as_deref_mut(), self.limits).map_err(Stopped)?;
        (0..nimber).try_for_each(|less| self.prove_couple_won(id, less))?;
        let options = self.options(id, nimber)?;
        options.iter().try_for_each(|(_, option)| self.prove_won(option))?;
        let land = self.lands.get(id);
        self.steps.write(&land.key, nimber, Verdict::Lost, &self.lands.shapes)?;
        land.is_written.store(true, Relaxed);
        Ok(nimber)
    }

    fn prove_couple_won(&mut self, id: LandId, heap: u8) -> Result<()> {
        // In misère play a step about one heap tells the checker nothing of another.
        let is_implied = |writer: &Self| {
            writer.lands.convention() == Convention::Normal
                && writer.written_nimber(id).is_some_and(|nimber| nimber != heap)
        };
        if is_implied(self) || self.won.contains(&(id, heap)) {
            return Ok(());
        }
        let (land, shapes) = (self.lands.get(id), &self.lands.shapes);
        let mut verdict = Verdict::Won;
        if let Some(mv) = self.reply(id, heap)? {
            self.open(id)?;
            let (shape, in_shape) = self.moves.in_shape(mv);
            let left = self.moves.after_observed(mv, heap, self.steps);
            self.prove_lost(&left)?;
            let line =
                self.lines.entry((shape, mv.index)).or_insert_with(|| shapes.line(shape, in_shape));
            verdict =
                line.as_ref().map_or(verdict, |line| Verdict::WonBy(mv.region as usize, line));
        } else if self.prove_nimber(id).map(|_| is_implied(self))? {
            return Ok(());
        }
        self.steps.write(&land.key, heap, verdict, shapes)?;
        self.won.insert((id, heap));
        Ok(())
    }

    /// A move in the land that wins a couple, or `None` if the land's nimber is less than the heap.
    fn reply(&mut self, id: LandId, heap: u8) -> Result<Option<Move>> {
        let is_less = |nimber| nimber < heap;
        if self.written_nimber(id).is_some_and(is_less) {
            return Ok(None);
        }
        let known = self.known_reply(id, heap)?;
        if known.is_some() || self.lands.get(id).knowledge().nimber().is_some_and(is_less) {
            return Ok(known);
        }
        let (moves, mut sums): (Vec<Move>, Vec<Sum>) = self.options(id, heap)?.into_iter().unzip();
        sums.extend((0..heap).map(|less| Sum::couple(id, less)));
        let lost = find_lost(self.lands, &sums, self.cluster.as_deref_mut(), self.limits)
            .map_err(Stopped)?;
        Ok(moves.get(lost.ok_or(Contradiction)?).copied())
    }

    /// Of the moves that are known to win a couple, the one that leaves the least to write.
    fn known_reply(&mut self, id: LandId, heap: u8) -> Result<Option<Move>> {
        self.open(id)?;
        let (lands, mut best, mut least) = (self.lands, None, u64::MAX);
        let mut leaves_nothing = |moves: &mut Moves, mv| {
            if let Some(left) = moves.known_win(mv, heap) {
                let unwritten = left.lands.iter().map(|&id| lands.get(id));
                let unwritten = unwritten.filter(|land| !land.is_written.load(Relaxed));
                let cost = unwritten.map(|land| u64::from(land.lives).pow(4)).sum();
                if cost < least {
                    (best, least) = (Some(mv), cost);
                }
            }
            least == 0
        };
        if !self.moves.any_killer(&mut leaves_nothing) {
            _ = self
                .moves
                .each(self.limits, |moves, mv| match leaves_nothing(moves, mv) {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                })
                .map_err(Stopped)?;
            best.inspect(|&mv| self.moves.add_killer(mv));
        }
        Ok(best)
    }

    fn options(&mut self, id: LandId, heap: u8) -> Result<Vec<(Move, Sum)>> {
        self.open(id)?;
        let mut options = Vec::new();
        _ = self
            .moves
            .each(self.limits, |moves, mv| {
                options.push((mv, moves.after_observed(mv, heap, self.steps)));
                ControlFlow::Continue(())
            })
            .map_err(Stopped)?;
        Ok(options)
    }

    fn open(&mut self, id: LandId) -> Result<()> {
        let own = 18 * self.won.capacity() + 96 * self.lines.capacity();
        let limits = &mut *self.limits;
        limits.spend(1).and_then(|()| limits.hold(self.lands.memory() + own)).map_err(Stopped)?;
        self.moves.open(id, self.limits).map_err(Stopped)
    }
}
