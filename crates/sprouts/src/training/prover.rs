//! Finds the class of a part from its whole game tree.

use crate::Convention;
use crate::equivalence::class::{ABSENT, Class, Classes, option};
use crate::equivalence::rule::{PORTS, Rule};
use crate::packed::{Assembly, Canonicaliser, ShapeId, Shapes};
use crate::region::{FIRST_LABEL, ONE, Region, is_label};
use foldhash::HashMap;
use napkin_game::Limits;

/// The untouched spots of the region that stands for the outside, by which it is known. Nobody
/// moves there. It tells the shared spots apart by the number of `1`s on the boundary of each.
const OUTSIDE: u16 = 999;

pub struct Prover {
    pub classes: Classes,
    shapes: Shapes,
    canonicaliser: Canonicaliser,
    known: HashMap<Vec<u8>, Class>,
}

impl Prover {
    pub fn new(convention: Convention) -> Self {
        let (shapes, canonicaliser, known) = Default::default();
        Self { classes: Classes::new(convention), shapes, canonicaliser, known }
    }

    /// The spots that it shares with the outside must have the first labels.
    pub fn class(&mut self, part: &[Region]) -> Class {
        let has = |label| part.iter().any(|region| region.symbols.contains(&label));
        let mut outside = Region { untouched: OUTSIDE, ..Region::default() };
        for port in (0..PORTS as u16).filter(|port| has(FIRST_LABEL + port)) {
            outside.push_boundary(&[vec![ONE; port.into()], vec![FIRST_LABEL + port]].concat());
        }
        let mut assembly = Assembly::default();
        assembly.set_regions(&[part, &[outside]].concat(), &self.shapes);
        self.of_sum(&assembly)
    }

    pub fn proves(&mut self, rule: &Rule) -> bool {
        let (own, simpler) = (self.class(&rule.part), self.class(&rule.simpler));
        own == self.classes.add(simpler, rule.heap.into())
    }

    fn of_sum(&mut self, assembly: &Assembly) -> Class {
        let mut keys = Vec::new();
        self.canonicaliser.each_land(assembly, &self.shapes, |key, _| keys.push(key.to_vec()));
        keys.into_iter().fold(0, |total, key| {
            let class = self.known.get(&key).copied().unwrap_or_else(|| self.of_land(key));
            self.classes.add(total, class)
        })
    }

    fn of_land(&mut self, key: Vec<u8>) -> Class {
        let [mut land, mut child] = [(); 2].map(|()| Assembly::default());
        land.set_key(&key, &self.shapes);
        let outside = land.regions.iter().position(|own| self.is_outside(own.shape));
        let ports = outside.map_or([None; PORTS], |outside| self.ports(&land, outside));

        let mut options = Vec::new();
        for region in (0..land.regions.len()).filter(|&region| Some(region) != outside) {
            let placed = land.regions[region];
            let moves = self.shapes.moves(placed.shape, || 0, &mut Limits::new());
            let moves = moves.expect("there are no limits").to_vec();
            for mv in &moves {
                let labels = mv.used_ports().map(|port| land.labels[placed.slots()][port]);
                let used =
                    labels.filter_map(|label| ports.iter().position(|&own| own == Some(label)));
                let used = used.map(|port| 1 << port).sum();
                child.set_child(&land, region, mv, &self.shapes);
                options.push(option(used, self.of_sum(&child)));
            }
        }
        let uses = ports.map(|label| {
            let Some(label) = label else { return ABSENT };
            child.set_without_spot(&land, label, &self.shapes);
            self.of_sum(&child)
        });
        let class = self.classes.of(uses, options);
        self.known.insert(key, class);
        class
    }

    fn is_outside(&self, shape: ShapeId) -> bool {
        self.shapes.get(shape).untouched == OUTSIDE
    }

    /// The land's label for each spot that it still shares with the outside.
    fn ports(&self, land: &Assembly, outside: usize) -> [Option<u16>; PORTS] {
        let (placed, mut region, mut ports) =
            (land.regions[outside], Region::default(), [None; PORTS]);
        self.shapes.expand(placed.shape, &mut region);
        let walks = region.boundaries().filter(|walk| walk.iter().copied().any(is_label));
        for (walk, &label) in walks.zip(&land.labels[placed.slots()]) {
            ports[walk.len() - 1] = Some(label);
        }
        ports
    }
}
