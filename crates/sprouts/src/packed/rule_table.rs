//! Finds the [equivalence](crate::equivalence) rule that applies to a shape.

use super::region_form::RegionForm;
use crate::equivalence::RULES;
use crate::equivalence::rule::Rule;
use crate::region::{FIRST_LABEL, Region, is_label};
use napkin_search::intern::Interner;
use std::sync::LazyLock;

static TABLE: LazyLock<RuleTable> = LazyLock::new(|| RuleTable::new(RULES));

/// The rules, by the codes of their left sides.
#[derive(Default)]
struct RuleTable {
    codes: Interner<u16>,
    /// With their shared spots labelled in the order of the code's ports.
    simpler: Vec<(Region, u8)>,
    most_lives: u16,
}

impl RuleTable {
    fn new(text: &str) -> Self {
        let (mut table, mut form) = (Self::default(), RegionForm::default());
        for Rule { region, mut simpler, heap } in Rule::list(text) {
            form.set(&region);
            let ports = form.ports.len() as u16;
            for symbol in simpler.symbols.iter_mut().filter(|symbol| is_label(**symbol)) {
                let port = form.ports.iter().position(|port| port == symbol);
                *symbol = port.map_or(*symbol + ports, |port| FIRST_LABEL + port as u16);
            }
            table.simpler.extend(table.codes.intern(&form.code).1.then_some((simpler, heap)));
            table.most_lives = table.most_lives.max(form.lives);
        }
        table
    }
}

/// The simplest region that equals a shape beside a heap, and that heap, unless it is the shape itself.
pub fn simpler(code: &[u16], lives: u16) -> Option<&'static (Region, u8)> {
    let rule = (lives <= TABLE.most_lives).then(|| TABLE.codes.find(code))??;
    Some(&TABLE.simpler[rule as usize])
}
