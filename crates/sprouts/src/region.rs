//! A region written flat, the common form of the notation, the played game and the solver.

/// One place on a boundary's walk: [`ONE`], [`TWO`], or a label from [`FIRST_LABEL`] up.
///
/// A label names a one-life spot that is met twice: on the same boundary, in two regions, or, where
/// a handle has been cut, on two boundaries of one region.
pub(crate) type Symbol = u16;

/// Closes a boundary.
pub(crate) const END: Symbol = 0;
/// A spot with one line.
pub(crate) const ONE: Symbol = 1;
/// A spot with two lines, met once.
pub(crate) const TWO: Symbol = 2;
pub(crate) const FIRST_LABEL: Symbol = 3;

pub(crate) fn is_label(symbol: Symbol) -> bool {
    symbol >= FIRST_LABEL
}

/// The boundaries in a run of symbols, without their [`END`]s.
pub(crate) fn boundaries(symbols: &[Symbol]) -> impl Iterator<Item = &[Symbol]> + Clone {
    (symbols.split(|&symbol| symbol == END)).filter(|walk| !walk.is_empty())
}

/// The live spots of one region. Dead spots are never written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Region {
    /// Spots with no line. Each is a boundary by itself.
    pub untouched: u16,
    /// The other boundaries, each closed by [`END`].
    pub symbols: Vec<Symbol>,
    /// Its handles, or if negative its cross-caps.
    pub genus: i16,
}

impl Region {
    /// `22`, which has exactly one move.
    pub fn one_move() -> Self {
        Self { symbols: vec![TWO, TWO, END], ..Self::default() }
    }

    /// The places where its walks meet spots.
    pub fn corners(&self) -> usize {
        usize::from(self.untouched) + self.symbols.iter().filter(|&&symbol| symbol != END).count()
    }

    pub fn clear(&mut self) {
        (self.untouched, self.genus) = (0, 0);
        self.symbols.clear();
    }

    pub fn boundaries(&self) -> impl Iterator<Item = &[Symbol]> + Clone {
        boundaries(&self.symbols)
    }

    pub fn push_boundary(&mut self, walk: &[Symbol]) {
        self.symbols.extend_from_slice(walk);
        self.symbols.push(END);
    }

    /// Turns a shared spot into a plain two-line one, when the region on its far side has died.
    pub fn seal(&mut self, label: Symbol) {
        for symbol in self.symbols.iter_mut().filter(|symbol| **symbol == label) {
            *symbol = TWO;
        }
    }

    /// Whether a drawing on the sphere could have it: it has no genus, and its labels pair off
    /// within their boundaries as brackets do.
    pub fn is_planar(&self) -> bool {
        let mut open = Vec::new();
        for (at, &symbol) in self.symbols.iter().enumerate() {
            let is_in = |others: &[Symbol]| is_label(symbol) && others.contains(&symbol);
            let is_paired = match symbol {
                END => open.is_empty(),
                _ if is_in(&self.symbols[..at]) => open.pop() == Some(symbol),
                _ => {
                    open.extend(is_in(&self.symbols[at + 1..]).then_some(symbol));
                    true
                }
            };
            if !is_paired {
                return false;
            }
        }
        self.genus == 0
    }

    /// Twice the lives that this region adds to a position: a label is half a life at each place.
    pub fn half_lives(&self) -> usize {
        let halves = |&symbol: &Symbol| match symbol {
            END => 0,
            ONE => 4,
            TWO => 2,
            _ => 1,
        };
        6 * usize::from(self.untouched) + self.symbols.iter().map(halves).sum::<usize>()
    }
}
