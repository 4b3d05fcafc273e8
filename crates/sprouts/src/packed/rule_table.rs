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
    /// Each right side, with its shared spots labelled in the order of the code's ports.
    simpler: Vec<(Region, Rule)>,
    most_lives: u16,
}

impl RuleTable {
    fn new(text: &str) -> Self {
        let (mut table, mut form) = (Self::default(), RegionForm::default());
        for rule in Rule::list(text) {
            form.set(&rule.part[0]);
            let (ports, mut simpler) = (form.ports.len() as u16, rule.simpler[0].clone());
            for symbol in simpler.symbols.iter_mut().filter(|symbol| is_label(**symbol)) {
                let port = form.ports.iter().position(|port| port == symbol);
                *symbol = port.map_or(*symbol + ports, |port| FIRST_LABEL + port as u16);
            }
            table.simpler.extend(table.codes.intern(&form.code).1.then_some((simpler, rule)));
            table.most_lives = table.most_lives.max(form.lives);
        }
        table
    }
}

/// The simplest region that equals a shape beside a heap, and the rule that says so, unless it is
/// the shape itself.
pub fn simpler(code: &[u16], lives: u16) -> Option<&'static (Region, Rule)> {
    let rule = (lives <= TABLE.most_lives).then(|| TABLE.codes.find(code))??;
    Some(&TABLE.simpler[rule as usize])
}
