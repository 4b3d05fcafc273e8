//! Numbers the junctions of a graph canonically, and finds its symmetries.
//!
//! Colour refinement only suggests numberings. Two graphs count as equal, or a numbering as a
//! symmetry, only when the renumbered edge lists are equal.

use super::compress::{Edge, coin_count};
use crate::board::{Coin, GROUND};
use napkin_game::intern::mix;
use std::ops::Range;

/// Numberings tried for one component. Past it a very symmetric graph may get more than one form,
/// which costs time and never correctness.
const MOST_NUMBERINGS: usize = 64;

/// Components this small gain too little from further refinement to pay for it.
const ONE_PASS: usize = 4;

/// A renumbered edge above the index of the input edge, so that plain sorting orders edges.
type Entry = u64;

fn ends(entry: &Entry) -> Edge {
    [(entry >> 32) as Coin, (entry >> 16) as Coin]
}

fn source(entry: &Entry) -> u16 {
    *entry as u16
}

struct Component {
    junctions: u16,
    /// Its best numberings in `entries`, each `edges` long. All give the same edge list.
    numberings: Range<usize>,
    edges: usize,
}

#[derive(Default)]
pub struct Labelling {
    /// The graph renumbered: sorted edges, component after component.
    pub edges: Vec<Edge>,
    /// For each input edge, its index in `edges`.
    pub slots: Vec<u16>,
    components: Vec<Component>,
    entries: Vec<Entry>,
    /// The component being numbered, with the ground after its last junction, and its edges'
    /// indexes in the input.
    local: Vec<(Edge, u16)>,
    /// Those of its edges that join two different junctions.
    links: Vec<Edge>,
    roots: Vec<Coin>,
    numbers: Vec<Coin>,
    /// One set of colours for each level of the search.
    colours: Vec<u64>,
    sums: Vec<u64>,
    sorted: Vec<u64>,
    tried: usize,
}

impl Labelling {
    pub fn label(&mut self, graph: &[Edge]) {
        self.components.clear();
        self.entries.clear();
        self.find_components(graph);
        for root in 0..self.roots.len() as Coin {
            if self.roots[usize::from(root)] == root {
                self.label_component(graph, root);
            }
        }
        let entries = &self.entries;
        self.components.sort_by(|a, b| code(entries, a).cmp(code(entries, b)));

        self.edges.clear();
        self.slots.resize(graph.len(), 0);
        let mut offset = 0;
        for component in &self.components {
            for entry in best(entries, component) {
                self.slots[usize::from(source(entry))] = self.edges.len() as u16;
                self.edges.push(ends(entry).map(|coin| coin.saturating_add(offset)));
            }
            offset += component.junctions;
        }
    }

    /// Appends permutations of `edges` that map the graph to itself: all those within a component,
    /// and the swaps of neighbouring equal components. Each keeps parallel edges in order.
    pub fn append_symmetries(&self, list: &mut Vec<u16>) {
        let mut start = 0;
        let mut add = |edit: &dyn Fn(&mut [u16])| {
            let at = list.len();
            list.extend(0..self.edges.len() as u16);
            edit(&mut list[at..]);
        };
        for (index, component) in self.components.iter().enumerate() {
            let len = component.edges;
            for numbering in self.entries[component.numberings.clone()].chunks_exact(len).skip(1) {
                add(&|order| {
                    for (slot, entry) in order[start..].iter_mut().zip(numbering) {
                        *slot = self.slots[usize::from(source(entry))];
                    }
                });
            }
            if index > 0
                && code(&self.entries, component)
                    .eq(code(&self.entries, &self.components[index - 1]))
            {
                add(&|order| order[start - len..start + len].rotate_left(len));
            }
            start += len;
        }
    }

    /// Leaves in `roots` each junction's component, and `GROUND` for numbers that are not in use.
    fn find_components(&mut self, graph: &[Edge]) {
        let roots = &mut self.roots;
        roots.clear();
        roots.resize(coin_count(graph), GROUND);
        for &edge in graph {
            for coin in edge {
                if let Some(root @ &mut GROUND) = roots.get_mut(usize::from(coin)) {
                    *root = coin;
                }
            }
            if edge[0].max(edge[1]) == GROUND {
                continue;
            }
            let [a, b] = edge.map(|mut coin| {
                while roots[usize::from(coin)] != coin {
                    coin = roots[usize::from(coin)];
                }
                coin
            });
            roots[usize::from(a.max(b))] = a.min(b);
        }
        for coin in 0..roots.len() {
            roots[coin] = *roots.get(usize::from(roots[coin])).unwrap_or(&GROUND);
        }
    }

    fn label_component(&mut self, graph: &[Edge], root: Coin) {
        let mut junctions = 0;
        self.numbers.clear();
        for &own in &self.roots {
            self.numbers.push(junctions);
            junctions += Coin::from(own == root);
        }
        self.local.clear();
        self.links.clear();
        self.colours.clear();
        self.colours.resize(junctions.into(), 0);
        for (index, &[a, b]) in (0..).zip(graph) {
            if self.roots[usize::from(a.min(b))] == root {
                let number = |coin| *self.numbers.get(usize::from(coin)).unwrap_or(&junctions);
                let [a, b] = [number(a.min(b)), number(a.max(b))];
                self.local.push(([a, b], index));
                if a == b || b == junctions {
                    self.colours[usize::from(a)] += if a == b { 1 << 16 } else { 1 };
                } else {
                    self.links.push([a, b]);
                    self.colours[usize::from(a)] += 1 << 32;
                    self.colours[usize::from(b)] += 1 << 32;
                }
            }
        }
        self.colours.iter_mut().for_each(|colour| *colour = mix(*colour));
        let start = self.entries.len();
        self.tried = 0;
        self.search(junctions.into(), start);
        self.components.push(Component {
            junctions,
            numberings: start..self.entries.len(),
            edges: self.local.len(),
        });
    }

    /// Refines the top level's colours. While some tie, tries singling out each tied junction.
    fn search(&mut self, junctions: usize, start: usize) {
        let level = self.colours.len() - junctions;
        self.refine(level, junctions);
        let Some(tie) = self.sorted.windows(2).find(|pair| shade(pair[0]) == shade(pair[1])) else {
            return self.try_numbering(junctions, start);
        };
        let tie = shade(tie[0]);
        for junction in 0..junctions {
            if shade(self.colours[level + junction]) == tie && self.tried < MOST_NUMBERINGS {
                let next = self.colours.len();
                self.colours.extend_from_within(level..);
                self.colours[next + junction] = mix(tie + level as u64);
                self.search(junctions, start);
                self.colours.truncate(next);
            }
        }
    }

    /// Mixes each junction's colour with its neighbours' until no more colours appear.
    /// Leaves `sorted` holding the junctions in order of colour.
    fn refine(&mut self, level: usize, junctions: usize) {
        let colours = &mut self.colours[level..][..junctions];
        self.sums.resize(junctions.max(self.sums.len()), 0);
        let mut distinct = 0;
        loop {
            // Most graphs need both rounds, and counting colours costs more than a round.
            for _ in 0..2 {
                let sums = &mut self.sums[..junctions];
                for &[a, b] in &self.links {
                    let (a, b) = (usize::from(a), usize::from(b));
                    sums[a] = sums[a].wrapping_add(colours[b]);
                    sums[b] = sums[b].wrapping_add(colours[a]);
                }
                for (colour, sum) in colours.iter_mut().zip(sums) {
                    *colour = mix(colour.rotate_left(21) ^ std::mem::take(sum));
                }
            }
            self.sorted.clear();
            self.sorted.extend(
                (0..junctions).map(|junction| shade(colours[junction]) << 16 | junction as u64),
            );
            self.sorted.sort_unstable();
            let count = self.sorted.chunk_by(|a, b| shade(*a) == shade(*b)).count();
            if count == junctions
                || junctions <= ONE_PASS
                || count <= std::mem::replace(&mut distinct, count)
            {
                return;
            }
        }
    }

    fn try_numbering(&mut self, junctions: usize, start: usize) {
        self.tried += 1;
        self.numbers.clear();
        self.numbers.resize(junctions + 1, GROUND);
        for (number, &junction) in (0..).zip(&self.sorted) {
            self.numbers[usize::from(junction as u16)] = number;
        }
        let at = self.entries.len();
        self.entries.extend(self.local.iter().map(|&(edge, index)| {
            let [a, b] = edge.map(|coin| u64::from(self.numbers[usize::from(coin)]));
            a.min(b) << 32 | a.max(b) << 16 | u64::from(index)
        }));
        self.entries[at..].sort_unstable();
        let best = &self.entries[start..][..self.local.len()];
        match self.entries[at..].iter().map(ends).cmp(best.iter().map(ends)) {
            std::cmp::Ordering::Less => drop(self.entries.drain(start..at)),
            std::cmp::Ordering::Equal => {}
            std::cmp::Ordering::Greater => self.entries.truncate(at),
        }
    }
}

/// The part of a colour that is compared. The rest makes room for a junction's number.
fn shade(colour: u64) -> u64 {
    colour >> 16
}

fn best<'a>(entries: &'a [Entry], component: &Component) -> &'a [Entry] {
    &entries[component.numberings.start..][..component.edges]
}

fn code<'a>(entries: &'a [Entry], component: &Component) -> impl Iterator<Item = Edge> + use<'a> {
    best(entries, component).iter().map(ends)
}
