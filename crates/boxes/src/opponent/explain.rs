//! Mistakes that have a name, in a learner's words.

use crate::board::{Layout, plural};
use crate::graph::{DoubleCross, Graph, Piece};
use crate::{Line, NimstringSolver, Position};
use napkin_game::Limits;
use napkin_game::opponent::Explanation;

enum Mistake {
    /// `must_open` says that no safe line was left.
    MissedDoubleCross { choice: DoubleCross, must_open: bool },
    /// Coins were handed back that should have been taken.
    NeedlessDoubleCross(DoubleCross),
    /// A capture was left for the other player.
    LeftUntaken,
    /// Two boxes opened at the end, where the middle would have left no choice.
    HalfHeartedHandout,
    /// More coins were offered than another line would have.
    GaveTooMany { given: u16, needed: u16 },
    /// With no safe line left, another chain or loop should have been opened, though it is no shorter.
    WrongChain { better: Piece },
    /// Nimstring was won, and is now lost. `sacrifice` says that the better line gives coins away.
    LostControl { sacrifice: bool },
}

impl Mistake {
    fn kind(&self) -> &'static str {
        match self {
            Self::MissedDoubleCross { .. } => "missed-double-cross",
            Self::NeedlessDoubleCross(_) => "needless-double-cross",
            Self::LeftUntaken => "missed-capture",
            Self::HalfHeartedHandout => "half-hearted-handout",
            Self::GaveTooMany { needed: 0, .. } => "needless-sacrifice",
            Self::GaveTooMany { .. } | Self::WrongChain { .. } => "wrong-chain",
            Self::LostControl { sacrifice: true } => "missed-sacrifice",
            Self::LostControl { sacrifice: false } => "lost-control",
        }
    }
}

/// Why `better` was better than `played`, if one of the known mistakes was made.
pub fn explain(
    game: &Position,
    played: Line,
    better: Line,
    limits: &mut Limits,
) -> Option<Explanation> {
    let graph = Graph::new(game);
    if played == better || !graph.has(played) || !graph.has(better) {
        return None;
    }
    let mistake = match diagnose(&graph, played, better) {
        Some(mistake @ Mistake::GaveTooMany { .. }) => mistake,
        // The other mistakes all turn on the right to decline a capture.
        _ if game.must_capture => return None,
        Some(mistake) => mistake,
        None => diagnose_control(game, played, better, limits)?,
    };
    Some(Explanation { kind: mistake.kind(), text: describe(&mistake, &game.board.layout) })
}

fn diagnose_control(
    game: &Position,
    played: Line,
    better: Line,
    limits: &mut Limits,
) -> Option<Mistake> {
    let (graph, mut solver) = (Graph::new(game), NimstringSolver::default());
    let mut keeps = |line| Some(solver.line_value(game, line, limits).ok()??.0);
    let is_quiet = graph.lines().all(|line| !graph.captures(line));
    let is_lost = is_quiet && keeps(better)? && !keeps(played)?;
    is_lost.then(|| Mistake::LostControl {
        sacrifice: graph.is_safe(played) && !graph.is_safe(better),
    })
}

fn diagnose(graph: &Graph, played: Line, better: Line) -> Option<Mistake> {
    let mut rest = graph.clone();
    let capturable = rest.take_all();
    let choice = graph.choice_with(played);
    if graph.captures(played) {
        // The better line declines, or takes other boxes first so as to decline afterwards.
        let declines =
            choice?.decline == better || (graph.captures(better) && capturable > choice?.coins);
        let must_open = rest.safe_lines().next().is_none();
        let choice = choice.filter(|_| declines && !rest.is_empty())?;
        return Some(Mistake::MissedDoubleCross { choice, must_open });
    }
    if graph.captures(better) {
        let double_cross = choice.filter(|choice| choice.coins == capturable);
        return Some(double_cross.map_or(Mistake::LeftUntaken, Mistake::NeedlessDoubleCross));
    }
    if capturable > 0 {
        return None;
    }
    let [given, needed] = [played, better].map(|line| graph.clone().take_through(line));
    let mut after = graph.clone();
    after.cut(played);
    let could_hand_back = after.choice_with(better).is_some_and(|choice| choice.take == better);
    let is_other_piece =
        after.take_all() > 0 && after.has(better) && graph.safe_lines().next().is_none();
    // While safe lines are left, choosing between two sacrifices is no choice of a chain to open.
    let is_sacrifice = needed > 0 && graph.safe_lines().next().is_some();
    match given > needed {
        true if is_sacrifice => None,
        true => Some(Mistake::GaveTooMany { given, needed }),
        false if given == 2 && could_hand_back => Some(Mistake::HalfHeartedHandout),
        false => (is_other_piece
            && (given < needed || graph.piece(played).is_loop != graph.piece(better).is_loop))
            .then(|| Mistake::WrongChain { better: graph.piece(better) }),
    }
}

fn describe(mistake: &Mistake, layout: &Layout) -> String {
    let [cell, cells, mv] = layout.words();
    let count = |number| plural(usize::from(number), cell, cells);
    let last = |choice: DoubleCross| match choice.coins {
        2 => format!("the last two {cells} of the chain"),
        _ => format!("the last four {cells} of the loop"),
    };
    match *mistake {
        Mistake::MissedDoubleCross { choice, must_open: true } => format!(
            "This capture gave up the chance to leave {}. That would have made the other player \
             open the next chain. The trick is called the double cross.",
            last(choice)
        ),
        Mistake::MissedDoubleCross { choice, must_open: false } => format!(
            "This capture gave up the chance to leave {}. That would have made the other player \
             move again, and won more {cells} later. The trick is called the double cross.",
            last(choice)
        ),
        Mistake::NeedlessDoubleCross(choice) => format!(
            "Leaving {} gave away more than it could win back. This time it was better to take them.",
            last(choice)
        ),
        Mistake::LeftUntaken => format!(
            "There was a {cell} ready to be taken, and this {mv} left it for the other player."
        ),
        Mistake::HalfHeartedHandout => format!(
            "Opening these two {cells} at the end let the other player choose to hand them back. \
             A {mv} between the two leaves no such choice."
        ),
        Mistake::WrongChain { better: Piece { is_loop: true, coins: 4.., .. } } => format!(
            "It was better to open the loop. To keep control after a loop the other player must \
             give up four {cells}, and after a chain only two."
        ),
        Mistake::WrongChain { better } => format!(
            "It was better to give away {} somewhere else. The order in which chains are opened \
             decides who must open the rest.",
            count(better.coins)
        ),
        Mistake::LostControl { sacrifice: false } => format!(
            "This {mv} lost the fight for control: the other player now wins Nimstring, and so \
             need not be the first to open a long chain. The better {mv} would have kept control."
        ),
        Mistake::LostControl { sacrifice: true } => format!(
            "This {mv} is safe, but it lost the fight for control. The better {mv} gives something \
             away now, and keeps control."
        ),
        Mistake::GaveTooMany { given, needed: 0 } => format!(
            "This {mv} gave away {}, when there was still a safe {mv} that gave away nothing.",
            count(given)
        ),
        Mistake::GaveTooMany { given, needed } => format!(
            "This {mv} opened a longer chain than it had to. It gave away {}, and the better {mv} \
             gives away only {needed}.",
            count(given)
        ),
    }
}
