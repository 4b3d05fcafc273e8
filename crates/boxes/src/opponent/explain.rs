//! Mistakes that have a name, in a learner's words.

use crate::board::{Layout, plural};
use crate::graph::{DoubleCross, Graph};
use crate::{Line, Position};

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
}

/// Why `better` was better than `played`, if one of the known mistakes was made.
pub fn explain(game: &Position, played: Line, better: Line) -> Option<String> {
    let graph = Graph::new(game);
    let are_rivals = played != better && graph.has(played) && graph.has(better);
    let mistake = are_rivals.then(|| diagnose(&graph, played, better))??;
    // The other mistakes all turn on the right to decline a capture.
    let applies = !game.must_capture || matches!(mistake, Mistake::GaveTooMany { .. });
    applies.then(|| describe(&mistake, &game.board.layout))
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
    match given > needed {
        true => Some(Mistake::GaveTooMany { given, needed }),
        false => (given == 2 && could_hand_back).then_some(Mistake::HalfHeartedHandout),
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
            "Taking every {cell} meant having to open the next chain. Leaving {} would have made \
             the other player open it instead. That trick is called the double cross.",
            last(choice)
        ),
        Mistake::MissedDoubleCross { choice, must_open: false } => format!(
            "Taking every {cell} meant having to move again. Leaving {} would have passed that \
             move to the other player, and won more {cells} later. That trick is called the \
             double cross.",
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
