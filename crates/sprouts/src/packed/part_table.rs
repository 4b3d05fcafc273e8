//! Applies the [equivalence](crate::equivalence) rules about parts.

use super::assembly::{Assembly, Observer, Placed};
use super::canonicaliser::Canonicaliser;
use super::parts::{Part, PartKeys};
use super::region_form::{RegionForm, hash};
use super::shapes::Shapes;
use crate::Convention;
use crate::equivalence::PART_RULES;
use crate::equivalence::rule::Rule;
use foldhash::HashMap;
use smallvec::SmallVec;
use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock, OnceLock};

/// A set of fingerprints that may also hold a few others.
struct Fingerprints([u64; 256]);

impl Fingerprints {
    fn insert(&mut self, fingerprint: u32) {
        self.0[fingerprint as usize / 64 % 256] |= 1 << (fingerprint % 64);
    }

    #[inline]
    fn may_hold(&self, fingerprint: u32) -> bool {
        self.0[fingerprint as usize / 64 % 256] >> (fingerprint % 64) & 1 == 1
    }
}

/// The rules for one convention, by the fingerprints of their left sides.
pub struct PartRules {
    rules: Vec<Rule>,
    by_fingerprint: HashMap<u32, SmallVec<[u16; 4]>>,
    regions: Fingerprints,
}

impl PartRules {
    pub fn new(text: &str, convention: Convention) -> Self {
        let applies = |rule: &Rule| rule.holds_in_misere || convention == Convention::Normal;
        let rules = Vec::from_iter(Rule::list(text).filter(applies));
        let mut by_fingerprint = HashMap::<_, SmallVec<_>>::default();
        let (mut regions, mut form) = (Fingerprints([0; 256]), RegionForm::default());
        for (index, rule) in (0..).zip(&rules) {
            let fingerprint = rule.part.iter().fold(0_u32, |sum, region| {
                form.set(region);
                regions.insert(hash(&form.code) as u32);
                sum.wrapping_add(hash(&form.code) as u32)
            });
            by_fingerprint.entry(fingerprint).or_default().push(index);
        }
        Self { rules, by_fingerprint, regions }
    }

    /// The rules that ship with the program.
    pub fn proved(convention: Convention) -> Arc<Self> {
        static PROVED: [LazyLock<Arc<PartRules>>; 2] = [
            LazyLock::new(|| PartRules::new(PART_RULES, Convention::Normal).into()),
            LazyLock::new(|| PartRules::new(PART_RULES, Convention::Misere).into()),
        ];
        PROVED[convention as usize].clone()
    }

    /// Visits each part that has the fingerprint of some rules' left sides, with those rules.
    #[inline]
    fn each_candidate<B>(
        &self,
        assembly: &Assembly,
        mut visit: impl FnMut(Part, &[u16]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let eligible = |placed: &Placed| self.regions.may_hold(placed.fingerprint);
        Part::each(assembly, eligible, |part| match self.by_fingerprint.get(&part.fingerprint) {
            Some(rules) => visit(part, rules),
            None => ControlFlow::Continue(()),
        })
    }
}

/// The keys of a rule's two sides.
type Sides = [Box<[u8]>; 2];

/// The rules in the numbers of one table of shapes.
pub struct PartTable {
    rules: Arc<PartRules>,
    keys: PartKeys,
    /// For each rule, from when it is first needed.
    sides: Box<[OnceLock<Sides>]>,
}

impl PartTable {
    pub fn new(rules: Arc<PartRules>, shapes: &Shapes) -> Self {
        let sides = rules.rules.iter().map(|_| OnceLock::new()).collect();
        Self { rules, keys: PartKeys::new(shapes), sides }
    }

    /// Whether no rule can apply.
    pub fn is_simplest(&self, assembly: &Assembly) -> bool {
        self.rules.each_candidate(assembly, |_, _| ControlFlow::Break(())).is_continue()
    }

    /// Replaces parts by simpler ones for as long as a rule applies, and returns the heap that this
    /// adds. `spare` is a buffer.
    #[inline]
    pub fn simplify(
        &self,
        assembly: &mut Assembly,
        spare: &mut Assembly,
        canonicaliser: &mut Canonicaliser,
        shapes: &Shapes,
        observer: &mut impl Observer,
    ) -> u8 {
        let mut heap = 0;
        loop {
            let found = self.rules.each_candidate(assembly, |part, rules| {
                let key = self.keys.of((assembly, part), spare, canonicaliser, shapes);
                match rules.iter().find(|&&rule| *self.sides(rule, shapes)[0] == *key) {
                    Some(&rule) => ControlFlow::Break((part, rule)),
                    None => ControlFlow::Continue(()),
                }
            });
            let ControlFlow::Break((part, rule)) = found else { return heap };
            let ([_, simpler], rule) =
                (self.sides(rule, shapes), &self.rules.rules[usize::from(rule)]);
            observer.will_apply(rule, assembly);
            assembly.replace_part(part.regions, part.port, simpler, shapes);
            heap ^= rule.heap;
        }
    }

    #[inline]
    fn sides(&self, rule: u16, shapes: &Shapes) -> &Sides {
        self.sides[usize::from(rule)].get_or_init(|| {
            let Rule { part, simpler, .. } = &self.rules.rules[usize::from(rule)];
            [part, simpler].map(|side| PartKeys::of_regions(side, shapes))
        })
    }
}
