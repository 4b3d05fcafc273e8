//! The computer as a player and an analyst of Weeds.

use super::ReducedPosition;
use super::graph::{Graph, Node, Verdict};
use crate::play::moves;
use crate::topology::Planar;
use crate::{Move, Weeds};
use fastrand::Rng;
use foldhash::{HashMap, HashSet};
use napkin_game::exact::Exact;
use napkin_game::opponent::{Evaluation, Level, Opponent};
use napkin_game::{CompactSort, Game, Limits, Outcome, Player, Stop};
use std::cmp::Ordering;

/// For each level, the most lives with which it looks ahead.
const SEARCHED_LIVES: [usize; 5] = [0, 4, 6, 9, 21];
/// With more lives than this, the game is not about to end.
const LAST_LIVES: usize = 7;
/// The most moves that [`Opponent::options`] gives.
const MOST_OPTIONS: usize = 60;
/// The part of the time that may go on listing moves.
const LISTING: f64 = 0.4;
/// The margin of a win that a draw by repetition or length might yet forestall.
const DOUBTFUL: f32 = 0.5;

/// Plays, analyses and solves Weeds.
///
/// Its [`Exact`] values are those of the game with no limit on length, where endless play is a draw.
/// As an [`Opponent`] it also minds the game's own draws, by repetition and by length.
#[derive(Default)]
pub struct WeedsComputer {
    graph: Graph,
}

/// A move, and what it leads to.
struct Candidate {
    mv: Move,
    after: Weeds,
    node: Node,
}

impl WeedsComputer {
    fn node(&mut self, game: &Weeds) -> Node {
        let mover = Player((game.map().history().len() % 2) as u8);
        let rations = [mover, mover.next(2)].map(|player| game.ration_left(player));
        self.graph.node(&ReducedPosition::of(game.map()), rations)
    }

    fn candidate(&mut self, game: &Weeds, mv: Move) -> Option<Candidate> {
        let mut after = game.clone();
        after.play(&mv).ok()?;
        Some(Candidate { mv, node: self.node(&after), after })
    }

    /// The mover's evaluation, after solving as much as the limits allow.
    fn assess(&mut self, game: &Weeds, limits: &mut Limits) -> Evaluation {
        let node = self.node(game);
        _ = self.graph.solve(node, limits);
        self.judge(game, node)
    }

    fn make_room(&mut self, limits: &Limits) {
        if self.graph.memory() > limits.memory() / 2 {
            self.graph = Graph::default();
        }
    }

    /// One move to each position. It returns at least one, even with no time.
    fn candidates(&mut self, game: &Weeds, rng: &mut Rng, limits: &mut Limits) -> Vec<Candidate> {
        let (mut candidates, mut seen) = (Vec::new(), HashSet::default());
        for mv in moves::varied(game, rng) {
            candidates.extend(self.candidate(game, mv).filter(|next| seen.insert(next.node)));
            if limits.check().is_err() {
                break;
            }
        }
        candidates
    }

    /// The evaluation of whoever moves next in `game`, which is at `node`, from what is proved.
    fn judge(&mut self, game: &Weeds, node: Node) -> Evaluation {
        let (margin, depth) = match self.graph.verdict(node) {
            // The game's own draws only ever turn a result into a draw.
            _ if game.ending().is_some() => return Evaluation::proved(0),
            Verdict::Draw => return Evaluation::proved(0),
            Verdict::Unknown => return Evaluation::estimated(0.0),
            Verdict::Win(depth) => (1, depth),
            Verdict::Loss(depth) => (-1, depth),
        };
        let barred =
            Vec::from_iter(game.seen_twice().map(|position| self.graph.node(position, [None; 2])));
        let is_sure = depth as usize <= game.moves_left()
            && self.graph.avoids(node, &barred, &mut HashMap::default());
        if is_sure {
            Evaluation::proved(margin)
        } else {
            Evaluation::estimated(DOUBTFUL * margin as f32)
        }
    }

    /// Best first: wins by the quickest way, so as to make progress, and losses by the slowest.
    fn rank(&mut self, candidates: &[Candidate]) -> Vec<(Move, Evaluation)> {
        let ranked = candidates.iter().map(|Candidate { mv, after, node }| {
            let evaluation = -self.judge(after, *node);
            let depth = self.graph.verdict(*node).depth().unwrap_or(0) as f32;
            let is_safe = evaluation.proved || self.graph.cannot_win(*node);
            ((evaluation.margin, is_safe, -evaluation.margin * depth), (mv.clone(), evaluation))
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.compact_sort_by(|(a, _), (b, _)| b.partial_cmp(a).unwrap_or(Ordering::Equal));
        ranked.into_iter().map(|(_, option)| option).collect()
    }

    /// The moves in order, after solving the position and then, if `goes_on`, each of them.
    fn analyse(
        &mut self,
        game: &Weeds,
        goes_on: impl Fn(Evaluation) -> bool,
        rng: &mut Rng,
        limits: &mut Limits,
    ) -> Vec<(Move, Evaluation)> {
        let candidates = limits.share(LISTING, |limits| self.candidates(game, rng, limits));
        if goes_on(self.assess(game, limits)) {
            _ = candidates
                .iter()
                .try_for_each(|next| self.graph.solve(next.node, limits).map(drop));
        }
        self.rank(&candidates)
    }
}

fn is_searched(game: &Weeds, level: Level) -> bool {
    ReducedPosition::lives(game.map()) <= SEARCHED_LIVES[usize::from(level.number()) - 1]
}

/// With three or more players nobody can force much: take the last move, or else do not offer it.
fn cautious(game: &Weeds, rng: &mut Rng) -> Option<Move> {
    let after = |game: &Weeds, mv: &Move| {
        let mut after = game.clone();
        after.play(mv).ok().map(|()| after)
    };
    let is_won = |game: &Weeds| game.to_move().is_none() && game.ending().is_none();
    let worth = |mv: &Move| match after(game, mv) {
        Some(next) if is_won(&next) => Outcome::Win,
        Some(next)
            if !next.moves().iter().flat_map(|mv| after(&next, mv)).any(|last| is_won(&last)) =>
        {
            Outcome::Draw
        }
        _ => Outcome::Loss,
    };
    let is_near_end = ReducedPosition::lives(game.map()) <= LAST_LIVES;
    is_near_end.then(|| moves::varied(game, rng))?.into_iter().max_by_key(worth)
}

impl Opponent<Weeds> for WeedsComputer {
    fn turn(&mut self, game: &Weeds, level: Level, seed: u64, limits: &mut Limits) -> Vec<Move> {
        self.make_room(limits);
        let rng = &mut Rng::with_seed(seed);
        let chosen = if !is_searched(game, level) {
            None
        } else if game.players() > 2 {
            cautious(game, rng)
        } else {
            // The first win that was found may be too slow for the rules, and another quick enough.
            self.analyse(game, |evaluation| !evaluation.proved, rng, limits)
                .into_iter()
                .next()
                .map(|(mv, _)| mv)
        };
        chosen.map_or_else(|| moves::natural(game, 1, rng), |mv| vec![mv])
    }

    fn evaluate(&mut self, game: &Weeds, limits: &mut Limits) -> Evaluation {
        self.make_room(limits);
        if is_searched(game, Level::TOP) {
            self.assess(game, limits)
        } else {
            Evaluation::estimated(0.0)
        }
    }

    fn options(&mut self, game: &Weeds, limits: &mut Limits) -> Vec<(Move, Evaluation)> {
        self.make_room(limits);
        let rng = &mut Rng::with_seed(0);
        if !is_searched(game, Level::TOP) {
            let moves = moves::distinct(game, MOST_OPTIONS, rng);
            return moves.into_iter().map(|mv| (mv, Evaluation::estimated(0.0))).collect();
        }
        self.analyse(game, |_| true, rng, limits).into_iter().take(MOST_OPTIONS).collect()
    }
}

impl Exact<Weeds> for WeedsComputer {
    fn value(&mut self, game: &Weeds, limits: &mut Limits) -> Result<i32, Stop> {
        let node = self.node(game);
        self.graph.solve(node, limits).map(Verdict::value)
    }

    /// A winning move that merely keeps the win could go round in circles, so this one nears the end.
    fn best(&mut self, game: &Weeds, limits: &mut Limits) -> Result<(i32, Option<Move>), Stop> {
        let (value, node) = (self.value(game, limits)?, self.node(game));
        let verdict = self.graph.verdict(node);
        for mv in game.moves() {
            limits.check()?;
            let Some(Candidate { mv, node, .. }) = self.candidate(game, mv) else { continue };
            match (verdict, self.graph.verdict(node)) {
                (Verdict::Win(depth), Verdict::Loss(less)) if less < depth => {
                    return Ok((value, Some(mv)));
                }
                (Verdict::Draw, Verdict::Draw) | (Verdict::Loss(_), _) => {
                    return Ok((value, Some(mv)));
                }
                _ => {}
            }
        }
        Ok((value, None))
    }

    fn move_value(
        &mut self,
        game: &Weeds,
        mv: &Move,
        limits: &mut Limits,
    ) -> Result<Option<i32>, Stop> {
        limits.check()?;
        let next = self.candidate(game, mv.clone());
        next.map(|next| Ok(-self.value(&next.after, limits)?)).transpose()
    }
}
