//! Reads a proof from top to bottom, and hands each step to the rules of its game.

use crate::facts::Facts;
use crate::lines::Lines;
use crate::{Claim, Error, HEADING, VERSION, Worth, coins, sprouts};
use std::io::BufRead;
use std::ops::ControlFlow;

/// A proof that holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proved {
    /// What it proves.
    pub claim: Claim,
    /// How many steps it has.
    pub steps: u64,
}

/// How far a check has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The steps that hold so far.
    pub steps: u64,
    /// The bytes that their facts take up.
    pub memory: usize,
}

/// Checks a proof. Memory grows with the number of steps, and the text is not kept.
///
/// ```
/// use napkin_checker::{Error, verify};
///
/// let claim_alone = "napkin proof 1\ngame sprouts\nrules normal sphere\nposition 0!\nclaim loss\nend";
/// assert!(matches!(verify(claim_alone.as_bytes()), Err(Error::Rejected { line: 6, .. })));
/// ```
pub fn verify(proof: impl BufRead) -> Result<Proved, Error> {
    verify_with_progress(proof, |_| ControlFlow::Continue(()))
}

/// Like [`verify`], but calls `on_progress` after every step, and stops if that breaks.
pub fn verify_with_progress(
    mut proof: impl BufRead,
    mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Proved, Error> {
    check(&mut proof, &mut on_progress)
}

/// Not generic, so that it is compiled once, with this crate's optimisation.
fn check(
    proof: &mut dyn BufRead,
    on_progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Proved, Error> {
    let mut lines = Lines::new(proof);
    heading(&mut lines)?;
    let (game, rules) = (lines.field("game")?, lines.field("rules")?);
    // A file that is cut off within its rules is not from a newer version.
    let position = lines.field("position")?;
    let read_position = position_reader(&game, &rules).ok_or_else(|| {
        Error::Unsupported(format!("the game `{game:.40}` with the rules `{rules:.40}`"))
    })?;
    if rules.ends_with("sphere") && position.contains('@') {
        return Err(lines.reject("the rules say `sphere`, but the position has a surface"));
    }
    let mut facts = read_position(&position).map_err(|reason| lines.reject(reason))?;
    let worth = Worth::read(&lines.field("claim")?)
        .ok_or_else(|| lines.reject("a claim is `win`, `loss`, `nimber N` or `value N`"))?;

    let mut steps = 0;
    while lines.expect()? != "end" {
        let words = Vec::from_iter(lines.text.split(' '));
        facts.check(&words).map_err(|reason| lines.reject(reason))?;
        steps += 1;
        if on_progress(Progress { steps, memory: facts.memory() }).is_break() {
            return Err(Error::Stopped);
        }
    }
    if !facts.proves(worth) {
        return Err(lines.reject(format!("the steps do not prove the claim `{worth}`")));
    }
    if lines.advance()? {
        return Err(lines.reject("there is text after the `end` line"));
    }
    Ok(Proved { claim: Claim { game, rules, position, worth }, steps })
}

fn heading(lines: &mut Lines<impl BufRead>) -> Result<(), Error> {
    if let Err(Error::Io(error)) = lines.advance() {
        return Err(error.into());
    }
    match lines.text.strip_prefix(HEADING).and_then(|version| version.trim().parse().ok()) {
        Some(1..=VERSION) => Ok(()),
        Some(version) => Err(Error::Unsupported(format!("format {version}"))),
        None => Err(Error::NotAProof),
    }
}

/// Reads a position, about which nothing is proved yet.
type PositionReader = fn(&str) -> Result<Box<dyn Facts>, String>;

fn position_reader(game: &str, rules: &str) -> Option<PositionReader> {
    use coins::{Board, Values};
    Some(match (game, rules) {
        ("sprouts", "normal sphere" | "normal surfaces") => {
            |text| Ok(Box::new(sprouts::Nimbers::new(text.parse()?)))
        }
        ("sprouts", "misere sphere" | "misere surfaces") => {
            |text| Ok(Box::new(sprouts::Outcomes::new(text.parse()?)))
        }
        ("boxes", "normal plane") => |text| Ok(Box::new(Values::new(Board::boxes(text)?))),
        ("boxes", "normal torus") => |text| Ok(Box::new(Values::new(Board::torus(text)?))),
        ("triangles", "normal plane") => |text| Ok(Box::new(Values::new(Board::triangles(text)?))),
        ("coins", "normal") => |text| Ok(Box::new(Values::new(Board::coins(text)?))),
        _ => return None,
    })
}
