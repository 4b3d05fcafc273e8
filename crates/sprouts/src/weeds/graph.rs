//! The finite graph of reduced positions, solved backwards from the ends of play.
//!
//! Wins and losses are backed up from positions with no move. What is left is drawn, but to list it
//! all is slow, so a draw is shown by a set of positions within which each player can avoid losing.

use super::ReducedPosition;
use crate::region::Symbol;
use foldhash::{HashMap, HashSet};
use napkin_game::{Limits, Stop};
use napkin_search::intern::Interner;

/// Stands for no ration. No ration so large could be used up within any memory.
const UNRATIONED: Symbol = Symbol::MAX;

/// A position with the two-spot moves left to the mover and to the other player.
pub type Node = u32;

/// What is proved for the player to move, with no limit on the length of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unknown,
    /// In at most this many moves, by going to a loss in fewer.
    Win(u32),
    /// In at most this many moves: every option is a win in fewer.
    Loss(u32),
    /// Each player can keep from losing, so play never ends.
    Draw,
}

impl Verdict {
    /// 1 for a win and −1 for a loss.
    pub fn value(self) -> i32 {
        match self {
            Self::Win(_) => 1,
            Self::Loss(_) => -1,
            Self::Unknown | Self::Draw => 0,
        }
    }

    /// The moves within which the game is decided.
    pub fn depth(self) -> Option<u32> {
        match self {
            Self::Win(depth) | Self::Loss(depth) => Some(depth),
            Self::Unknown | Self::Draw => None,
        }
    }
}

/// Half of a draw, said of the player to move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Claim {
    /// True if one option cannot be won.
    CannotLose,
    /// True if no option can be lost.
    CannotWin,
}

impl Claim {
    fn of_options(self) -> Self {
        if self == Self::CannotLose { Self::CannotWin } else { Self::CannotLose }
    }
}

struct Entry {
    verdict: Verdict,
    /// A claim that is proved, while the verdict is unknown.
    proved: Option<Claim>,
    half_lives: usize,
    /// Fewest lives first, once they are listed.
    options: Option<Box<[Node]>>,
}

#[derive(Default)]
pub struct Graph {
    /// A node's two rations, then its spelling.
    keys: Interner<Symbol>,
    entries: Vec<Entry>,
    edges: usize,
}

impl Graph {
    pub fn node(&mut self, position: &ReducedPosition, rations: [Option<u32>; 2]) -> Node {
        let cap = |left: u32| left.min(u32::from(UNRATIONED - 1)) as Symbol;
        self.intern(position, rations.map(|ration| ration.map_or(UNRATIONED, cap)))
    }

    pub fn verdict(&self, node: Node) -> Verdict {
        self.entries[node as usize].verdict
    }

    /// Whether it is proved that the player to move has no win.
    pub fn cannot_win(&self, node: Node) -> bool {
        self.truth(node, Claim::CannotWin) == Some(true)
    }

    /// Bytes in use, with room for a search's own lists.
    pub fn memory(&self) -> usize {
        self.keys.memory()
            + 3 * size_of::<Entry>() * self.entries.len()
            + size_of::<Node>() * self.edges
    }

    pub fn solve(&mut self, root: Node, limits: &mut Limits) -> Result<Verdict, Stop> {
        for claim in [Claim::CannotLose, Claim::CannotWin] {
            while self.truth(root, claim).is_none() {
                self.try_claim(root, claim, limits)?;
            }
        }
        Ok(self.verdict(root))
    }

    /// Whether the winner of a decided node can win without play passing through `barred` ones.
    /// Only lines that come nearer the end at every move are tried, so none repeats a position.
    pub fn avoids(&self, node: Node, barred: &[Node], known: &mut HashMap<Node, bool>) -> bool {
        if barred.is_empty() {
            return true;
        }
        if let Some(&avoids) = known.get(&node) {
            return avoids;
        }
        let mut options = self.options_of(node).iter().copied();
        let mut is_clear = |option| !barred.contains(&option) && self.avoids(option, barred, known);
        let avoids = match self.verdict(node) {
            Verdict::Win(depth) => options.any(|option| {
                matches!(self.verdict(option), Verdict::Loss(less) if less < depth)
                    && is_clear(option)
            }),
            Verdict::Loss(_) => options.all(is_clear),
            Verdict::Unknown | Verdict::Draw => false,
        };
        known.insert(node, avoids);
        avoids
    }

    fn intern(&mut self, position: &ReducedPosition, rations: [Symbol; 2]) -> Node {
        let (node, is_new) = self.keys.intern(&[&rations[..], &position.0].concat());
        if is_new {
            let verdict = if position.0.is_empty() { Verdict::Loss(0) } else { Verdict::Unknown };
            self.entries.push(Entry {
                verdict,
                proved: None,
                half_lives: position.half_lives(),
                options: None,
            });
        }
        node
    }

    fn options_of(&self, node: Node) -> &[Node] {
        self.entries[node as usize].options.as_deref().unwrap_or_default()
    }

    fn truth(&self, node: Node, claim: Claim) -> Option<bool> {
        match self.verdict(node) {
            Verdict::Win(_) => Some(claim == Claim::CannotLose),
            Verdict::Loss(_) => Some(claim == Claim::CannotWin),
            Verdict::Draw => Some(true),
            Verdict::Unknown => (self.entries[node as usize].proved == Some(claim)).then_some(true),
        }
    }

    /// Follows a claim depth first, taking each claim that it meets again on trust.
    ///
    /// One that fails is refuted for good, by a win or a loss. If none fails they bear each other
    /// out, and all are proved.
    fn try_claim(&mut self, root: Node, claim: Claim, limits: &mut Limits) -> Result<(), Stop> {
        let (mut path, mut trusted) = (vec![(root, claim)], HashSet::from_iter([(root, claim)]));
        while let Some(&(node, claim)) = path.last() {
            self.expand(node, limits)?;
            limits.spend(self.options_of(node).len())?;
            let verdict = self.judge(node);
            if verdict != Verdict::Unknown {
                self.entries[node as usize].verdict = verdict;
                path.pop();
            } else if let Some(option) = self.next_to_try(node, claim, &trusted) {
                path.push((option, claim.of_options()));
                trusted.insert((option, claim.of_options()));
            } else {
                path.pop();
            }
        }
        if trusted.iter().all(|&(node, claim)| self.truth(node, claim) != Some(false)) {
            trusted.into_iter().for_each(|(node, claim)| self.prove(node, claim));
        }
        Ok(())
    }

    /// An option that a claim about an undecided node still depends on.
    fn next_to_try(
        &self,
        node: Node,
        claim: Claim,
        trusted: &HashSet<(Node, Claim)>,
    ) -> Option<Node> {
        let needed = claim.of_options();
        let truth = |option| {
            self.truth(option, needed)
                .or_else(|| trusted.contains(&(option, needed)).then_some(true))
        };
        let mut options = self.options_of(node).iter().copied();
        if claim == Claim::CannotLose && options.clone().any(|option| truth(option) == Some(true)) {
            return None;
        }
        options.find(|&option| truth(option).is_none())
    }

    fn prove(&mut self, node: Node, claim: Claim) {
        let entry = &mut self.entries[node as usize];
        if entry.verdict == Verdict::Unknown
            && entry.proved.replace(claim) == Some(claim.of_options())
        {
            entry.verdict = Verdict::Draw;
        }
    }

    fn expand(&mut self, node: Node, limits: &mut Limits) -> Result<(), Stop> {
        let (None, [mine, theirs, spelling @ ..]) =
            (&self.entries[node as usize].options, self.keys.get(node))
        else {
            return Ok(());
        };
        limits.count_node();
        let (mine, theirs, position) = (*mine, *theirs, ReducedPosition(spelling.to_vec()));
        let mut options = Vec::new();
        for spots in 0..=if mine == 0 { 1 } else { 2 } {
            let left = mine - Symbol::from(spots == 2 && mine != UNRATIONED);
            position.each_option(spots, |after| {
                options.push(self.intern(&after, [theirs, left]));
                limits.hold(self.memory() + size_of_val(&options[..]))?;
                limits.spend(after.0.len().pow(2))
            })?;
        }
        options.sort_unstable_by_key(|&option| (self.entries[option as usize].half_lives, option));
        options.dedup();
        self.edges += options.len();
        self.entries[node as usize].options = Some(options.into());
        Ok(())
    }

    /// What follows for an expanded node from the verdicts on its options.
    fn judge(&self, node: Node) -> Verdict {
        let (mut quickest, mut slowest) = (None, Some(0));
        for &option in self.options_of(node) {
            match self.verdict(option) {
                Verdict::Win(depth) => slowest = slowest.map(|most: u32| most.max(depth)),
                Verdict::Loss(depth) => quickest = Some(depth.min(quickest.unwrap_or(depth))),
                Verdict::Unknown | Verdict::Draw => slowest = None,
            }
        }
        match (quickest, slowest) {
            (Some(depth), _) => Verdict::Win(depth + 1),
            (None, Some(depth)) => Verdict::Loss(depth + 1),
            (None, None) => Verdict::Unknown,
        }
    }
}
