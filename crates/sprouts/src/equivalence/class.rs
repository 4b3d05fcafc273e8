//! Games that share spots with an unknown outside, up to equivalence.
//!
//! All that the outside can tell of such a game is which shared spots each move uses up, and what is
//! left when the outside uses one up itself. A *class* holds just that, and is interned.

use super::rule::PORTS;
use crate::Convention;
use foldhash::HashMap;
use napkin_game::CompactSort;
use napkin_search::intern::Interner;

/// The first few are the Nim heaps.
pub type Class = u32;

/// In place of what the outside leaves by using a spot that the game does not have.
pub const ABSENT: Class = Class::MAX;
const HEAPS: u32 = 64;
const CLASS_BITS: u32 = 32 - PORTS as u32;

/// A move to a class that uses up a set of shared spots. One that uses none is just its class.
pub fn option(used: u32, class: Class) -> u32 {
    used << CLASS_BITS | class
}

fn unpack(option: u32) -> (u32, Class) {
    (option >> CLASS_BITS, option & ((1 << CLASS_BITS) - 1))
}

pub struct Classes {
    /// For each shared spot what its use leaves, and then the options in order.
    forms: Interner<u32>,
    sums: HashMap<[Class; 2], Class>,
    convention: Convention,
}

impl Classes {
    pub fn new(convention: Convention) -> Self {
        let mut forms = Interner::default();
        for heap in 0..HEAPS {
            forms.intern(&Vec::from_iter([ABSENT; PORTS].into_iter().chain(0..heap)));
        }
        Self { forms, sums: HashMap::default(), convention }
    }

    fn parts(&self, class: Class) -> (&[Class], &[u32]) {
        self.forms.get(class).split_at(PORTS)
    }

    /// Whether the player to move loses a game with no shared spot in misère play.
    fn is_lost(&self, class: Class) -> bool {
        class != 0 && !self.parts(class).1.iter().any(|&option| self.is_lost(option))
    }

    /// The class of a game with no shared spot.
    pub fn of_options(&mut self, options: Vec<Class>) -> Class {
        self.of([ABSENT; PORTS], options)
    }

    /// The class of a game. It is a smaller one if the game only adds moves to that, which use no
    /// shared spot and can be answered by a move back to it that uses none either.
    /// In misère play a game equals the empty one only if its mover wins it too (Conway's proviso).
    pub fn of(&mut self, uses: [Class; PORTS], mut options: Vec<u32>) -> Class {
        options.compact_sort();
        options.dedup();
        let is_private = |option: &u32| unpack(*option).0 == 0;
        let reverses_to = |smaller: Class| {
            let (own_uses, own) = self.parts(smaller);
            let is_answered = |option: &u32| {
                own.binary_search(option).is_ok()
                    || is_private(option) && self.parts(*option).1.binary_search(&smaller).is_ok()
            };
            own_uses == uses
                && own.iter().all(|option| options.binary_search(option).is_ok())
                && options.iter().all(is_answered)
                && (self.convention == Convention::Normal
                    || !own.is_empty()
                    || options.iter().any(|&option| self.is_lost(option)))
        };
        let private =
            |options: &[u32]| Vec::from_iter(options.iter().copied().take_while(is_private));
        let mut two_on = private(&options).into_iter().flat_map(|own| private(self.parts(own).1));
        let smaller = two_on.find(|&class| reverses_to(class));
        smaller.unwrap_or_else(|| self.forms.intern(&[&uses, &options[..]].concat()).0)
    }

    /// The sum of two games, which have no shared spot in common.
    pub fn add(&mut self, a: Class, b: Class) -> Class {
        let both @ [a, b] = [a.max(b), a.min(b)];
        if a == ABSENT || b == 0 {
            return a;
        } else if let Some(&sum) = self.sums.get(&both) {
            return sum;
        }
        let (mut uses, mut options) = ([ABSENT; PORTS], Vec::new());
        for [own, other] in [[a, b], [b, a]] {
            let form = self.forms.get(own).to_vec();
            for port in (0..PORTS).filter(|&port| form[port] != ABSENT) {
                uses[port] = self.add(form[port], other);
            }
            for (used, after) in form[PORTS..].iter().copied().map(unpack) {
                options.push(option(used, self.add(after, other)));
            }
        }
        let sum = self.of(uses, options);
        self.sums.insert(both, sum);
        sum
    }

    pub fn memory(&self) -> usize {
        self.forms.memory() + 3 * self.sums.len() * size_of::<[Class; 3]>()
    }
}
