//! Taking coins, and the one choice that comes with it: whether to double-cross.

use super::Graph;
use crate::board::{Coin, GROUND};
use crate::{Line, Position};

impl Position {
    /// What one click on `line` plays. After a capture it goes on along the same chain, and stops
    /// before a capture that would give up the chance of a double cross.
    pub fn sweep(&self, line: Line) -> Vec<Line> {
        let mut graph = Graph::new(self);
        let mut lines = vec![line];
        let mut front = graph.has(line).then(|| graph.coin_taken_by(line)).flatten();
        while let Some(coin) = front {
            let next = graph.take(coin).1;
            let goes_on = || self.must_capture || !graph.is_last_chance(next);
            front = (graph.degree(next) == 1 && goes_on()).then_some(next);
            lines.extend(front.map(|coin| graph.string_besides(coin, [])));
        }
        lines
    }

    /// The line that declines the last two boxes of a chain or four of a loop, if they are all that
    /// the mover can take and the game would go on without them, and the rules allow it.
    pub fn double_cross(&self) -> Option<Line> {
        let mut is_now = true;
        let choice = Graph::new(self).take_free(|_, _| is_now = false);
        choice.filter(|_| is_now && !self.must_capture).map(|choice| choice.decline)
    }
}

/// The end of a chain or loop, which may be taken or handed back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DoubleCross {
    pub take: Line,
    pub decline: Line,
    /// 2 of a chain or 4 of a loop.
    pub coins: u16,
    /// What a chain hangs from.
    anchor: Coin,
}

impl Graph<'_> {
    /// Makes every capture that cannot be wrong, and tells `taken` of each with the coins it frees.
    /// That leaves nothing to take, or only the cheapest double cross.
    #[inline]
    pub fn take_free(&mut self, mut taken: impl FnMut(Line, u16)) -> Option<DoubleCross> {
        while self.capturable > 0 {
            let (mut choices, strings) = (Vec::new(), self.strings);
            for mut coin in 0..self.coins.len() as Coin {
                while self.degree(coin) == 1 {
                    if let Some(choice) = self.choice_at(coin) {
                        choices.push(choice);
                        break;
                    }
                    let line = self.string_besides(coin, []);
                    let (freed, next) = self.take(coin);
                    taken(line, freed);
                    coin = next;
                }
            }
            if self.strings < strings {
                continue;
            }
            // The four of a loop are found from both ends.
            choices.sort_unstable_by_key(|choice| (choice.coins, choice.anchor, choice.decline));
            choices.dedup_by_key(|choice| choice.decline);
            let spare = match choices[..] {
                [only] if self.strings > usize::from(1 + only.coins / 2) => return Some(only),
                _ => spare(&choices)?,
            };
            taken(spare.take, self.cut(spare.take));
        }
        None
    }

    /// Takes every coin that can be taken, and counts them.
    pub fn take_all(&mut self) -> u16 {
        (0..self.coins.len() as Coin).map(|coin| self.take_from(coin)).sum()
    }

    /// Cuts a string and takes all that this sets free. Returns how many coins that is.
    #[inline]
    pub fn take_through(&mut self, line: Line) -> u16 {
        let [a, b] = self.ends(line);
        self.cut(line) + self.take_from(a) + self.take_from(b)
    }

    /// The double cross that `line` would take or decline, whatever else can be captured.
    pub fn choice_with(&self, line: Line) -> Option<DoubleCross> {
        let capturable = (0..self.coins.len() as Coin).filter(|&coin| self.degree(coin) == 1);
        let mut choices = capturable.filter_map(|coin| self.choice_at(coin));
        choices.find(|choice| choice.take == line || choice.decline == line)
    }

    fn coin_taken_by(&self, line: Line) -> Option<Coin> {
        self.ends(line).into_iter().find(|&coin| self.degree(coin) == 1)
    }

    /// Cuts a coin's last string. Returns the coins freed, and what it was tied to.
    #[inline]
    fn take(&mut self, coin: Coin) -> (u16, Coin) {
        let line = self.string_besides(coin, []);
        (self.cut(line), self.across(line, coin))
    }

    #[inline]
    fn take_from(&mut self, mut coin: Coin) -> u16 {
        let mut coins = 0;
        while self.degree(coin) == 1 {
            let (freed, next) = self.take(coin);
            (coins, coin) = (coins + freed, next);
        }
        coins
    }

    /// The double cross, if a capturable coin is one of the last two of a chain or the last four of
    /// a loop.
    fn choice_at(&self, first: Coin) -> Option<DoubleCross> {
        let take = self.string_besides(first, []);
        let second = Some(self.across(take, first)).filter(|&coin| self.degree(coin) == 2)?;
        let decline = self.string_besides(second, [take]);
        let third = self.across(decline, second);
        match self.degree(third) {
            1 => None,
            2 => {
                let fourth = self.across(self.string_besides(third, [decline]), third);
                let choice = DoubleCross { take, decline, coins: 4, anchor: GROUND };
                (self.degree(fourth) == 1).then_some(choice)
            }
            _ => Some(DoubleCross { take, decline, coins: 2, anchor: third }),
        }
    }

    /// Whether taking a capturable coin gives up the cheapest double cross, with more of the game
    /// to come.
    fn is_last_chance(&self, coin: Coin) -> bool {
        self.choice_at(coin).is_some_and(|choice| {
            let mut after = self.clone();
            after.cut(choice.take);
            let later = after.take_free(|_, _| {});
            !after.is_empty() && later.is_none_or(|later| later.coins > choice.coins)
        })
    }
}

/// Of several double crosses, sorted, one that can be given up at no loss. Loops cost more to hand
/// back, and chains that hang from the same junction may turn out to be one loop.
fn spare(choices: &[DoubleCross]) -> Option<DoubleCross> {
    let is_fork =
        |pair: &&[DoubleCross]| pair[0].anchor == pair[1].anchor && pair[0].anchor != GROUND;
    choices.windows(2).find(is_fork).map_or(choices.last(), <[_]>::first).copied()
}
