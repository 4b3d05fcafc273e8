//! The ways in which a shape maps onto itself, as permutations of its ports.

use super::region_form::{PORT, symbols};
use crate::region::boundaries;

/// Groups up to this size are listed whole. A larger one is given by its generators.
const LARGEST_LISTED: usize = 24;

/// Appends the symmetries of a shape to `list`, `ports` numbers each, without the identity.
pub fn append(
    code: &[u16],
    ports: usize,
    mirror: Option<impl Iterator<Item = u16>>,
    list: &mut Vec<u16>,
) {
    if ports < 2 {
        return;
    }
    let start = list.len();
    let mut group = Group { list, start, ports };
    let mut first = 0;
    let mut previous: &[u16] = &[];
    for walk in boundaries(symbols(code)) {
        let count = count_ports(walk);
        let own = first..first + count;
        for turn in (1..walk.len()).filter(|_| count > 1) {
            if walk[turn..].iter().chain(&walk[..turn]).eq(walk) {
                let shift = count_ports(&walk[..turn]);
                group.add_edited(|order| order[own.clone()].rotate_left(shift));
            }
        }
        if walk == previous && count > 0 {
            group.add_edited(|order| order[first - count..own.end].rotate_left(count));
        }
        (first, previous) = (own.end, walk);
    }
    if let Some(mirror) = mirror {
        group.list.extend(mirror);
        group.keep_last_if_new();
    }
    group.close();
}

fn count_ports(walk: &[u16]) -> usize {
    walk.iter().filter(|&&code| code == PORT).count()
}

struct Group<'a> {
    list: &'a mut Vec<u16>,
    start: usize,
    ports: usize,
}

impl Group<'_> {
    fn len(&self) -> usize {
        (self.list.len() - self.start) / self.ports
    }

    fn add_edited(&mut self, edit: impl FnOnce(&mut [u16])) {
        let at = self.list.len();
        self.list.extend(0..self.ports as u16);
        edit(&mut self.list[at..]);
        self.keep_last_if_new();
    }

    fn keep_last_if_new(&mut self) {
        let at = self.list.len() - self.ports;
        let (earlier, last) = self.list[self.start..].split_at(at - self.start);
        if last.is_sorted() || earlier.chunks_exact(self.ports).any(|order| order == last) {
            self.list.truncate(at);
        }
    }

    fn close(&mut self) {
        let generators = self.len();
        let mut next = 0;
        while next < self.len() {
            if self.len() >= LARGEST_LISTED {
                return self.list.truncate(self.start + generators * self.ports);
            }
            for generator in 0..generators {
                let [a, b] = [next, generator].map(|index| self.start + index * self.ports);
                for port in 0..self.ports {
                    self.list.push(self.list[a + usize::from(self.list[b + port])]);
                }
                self.keep_last_if_new();
            }
            next += 1;
        }
    }
}

/// For each port, the least port that the symmetries can take it to.
pub fn orbits(list: &[u16], ports: usize, least: &mut Vec<u16>) {
    least.clear();
    least.extend(0..ports as u16);
    let mut changed = !list.is_empty();
    while std::mem::take(&mut changed) {
        for (port, &image) in (0..ports).cycle().zip(list) {
            if least[usize::from(image)] < least[port] {
                least[port] = least[usize::from(image)];
                changed = true;
            }
        }
    }
}
