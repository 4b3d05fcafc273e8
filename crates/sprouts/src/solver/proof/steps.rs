//! The text of a proof's steps.

use crate::equivalence::rule::Rule;
use crate::packed::{Assembly, Line, Observer, Shapes};
use crate::region::{END, Region};
use crate::{Convention, Position};
use foldhash::HashSet;
use napkin_checker::writer::ProofWriter;
use std::fmt::Write;
use std::io;

/// What a step says of some lands beside a heap, for the player to move.
pub enum Verdict<'a> {
    Lost,
    /// The checker must find out how.
    Won,
    /// By a line in the region with this index.
    WonBy(usize, &'a Line),
}

pub struct Steps<'a> {
    output: ProofWriter<'a>,
    convention: Convention,
    used: HashSet<Rule>,
    /// The used rules that have no step yet.
    unwritten: Vec<Rule>,
}

impl Observer for Steps<'_> {
    fn will_apply(&mut self, rule: &Rule, _: &Assembly) {
        if !self.used.contains(rule) {
            self.used.insert(rule.clone());
            self.unwritten.push(rule.clone());
        }
    }
}

impl<'a> Steps<'a> {
    pub fn new(output: ProofWriter<'a>, convention: Convention) -> Self {
        Self { output, convention, used: HashSet::default(), unwritten: Vec::new() }
    }

    /// Writes a step about the lands of a key, after those for the rules used so far.
    pub fn write(
        &mut self,
        key: &[u8],
        heap: u8,
        verdict: Verdict,
        shapes: &Shapes,
    ) -> io::Result<()> {
        self.write_equations()?;
        let mut position = position(key, shapes);
        let reply = match verdict {
            Verdict::WonBy(region, line) => Some(reply(&position, region, line)),
            _ => None,
        };
        let out = &mut self.output;
        if self.convention == Convention::Normal {
            return match (verdict, reply) {
                (Verdict::Lost, _) => out.step(format_args!("{position} is {heap}")),
                (_, Some((_, mv))) => out.step(format_args!("{position} not {heap} by {mv}")),
                (_, None) => out.step(format_args!("{position} not {heap}")),
            };
        }
        // The heap comes first, where the checker looks first for a reply that is left out.
        let heap = Vec::from_iter((heap == 1).then(|| vec![Region::one_move()]));
        let first = heap.len() + 1;
        position.lands.splice(..0, heap);
        match (verdict, reply) {
            (Verdict::Lost, _) => out.step(format_args!("{position} loses")),
            (_, Some((land, mv))) => {
                out.step(format_args!("{position} wins by {} {mv}", first + land))
            }
            (_, None) => out.step(format_args!("{position} wins")),
        }
    }

    fn write_equations(&mut self) -> io::Result<()> {
        for rule in self.unwritten.drain(..) {
            // The notation gives capitals only to spots in two regions, so the ports get one more.
            let outside =
                Region { symbols: [rule.ports(), vec![END]].concat(), ..Region::default() };
            let [left, right] = [rule.part, rule.simpler].map(|side| {
                Position { lands: vec![[vec![outside.clone()], side].concat()] }.to_string()
            });
            let [(ports, left), (_, right)] =
                [&left, &right].map(|text| text.split_once('|').expect("it has two regions"));
            self.output.step(format_args!("{left} = {right} + {} at {ports}", rule.heap))?;
        }
        Ok(())
    }

    pub fn end(mut self) -> io::Result<u64> {
        self.write_equations()?;
        self.output.end()
    }
}

/// The lands of a key, with the regions in its order.
fn position(key: &[u8], shapes: &Shapes) -> Position {
    let mut assembly = Assembly::default();
    assembly.set_key(key, shapes);
    let (mut lands, mut land, mut labels) = (Vec::new(), Vec::new(), 0);
    for (region, placed) in assembly.to_regions(shapes).into_iter().zip(&assembly.regions) {
        land.push(region);
        // A key numbers its labels in order, so a land is complete when each has come twice.
        labels = assembly.labels[placed.slots()]
            .iter()
            .fold(labels, |count, &label| count.max(label + 1));
        if placed.slots().end == 2 * usize::from(labels) {
            lands.push(std::mem::take(&mut land));
        }
    }
    Position { lands }
}

/// The index of the land that a line is drawn in, and the move in the checker's notation.
fn reply(position: &Position, mut region: usize, line: &Line) -> (usize, String) {
    let mut land = 0;
    while let Some(later) = region.checked_sub(position.lands[land].len()) {
        (land, region) = (land + 1, later);
    }
    let before: usize = position.lands[land][..region].iter().map(Region::corners).sum();
    let [from, to] = line.corners.map(|corner| before + corner + 1);
    let colon = if line.sides.is_empty() { "" } else { ":" };
    let mut text = format!("{from}-{to}{colon}");
    line.sides.iter().for_each(|&side| _ = write!(text, "{}", u8::from(side)));
    (land, text)
}
