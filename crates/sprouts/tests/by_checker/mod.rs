//! Solves with the checker's rules, to compare them with the solver's.

use napkin_checker::sprouts::{Land, Nimbers};

/// A nimber by the checker's moves and reductions alone.
pub fn checkers_nimber(sum: &[Land], known: &mut Nimbers) -> u8 {
    let nimber = |land: &Land| {
        known.fact(land).nimber.unwrap_or_else(|| {
            let options =
                land.position().moves().map(|mv| checkers_nimber(&land.leaves(&mv), known));
            let options = Vec::from_iter(options);
            let nimber = (0..).find(|nimber| !options.contains(nimber)).unwrap();
            known.settle(land, nimber);
            nimber
        })
    };
    sum.iter().map(nimber).fold(0, |total, nimber| total ^ nimber)
}
