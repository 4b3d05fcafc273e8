//! Pairs pupils at random, but with new partners, and fairly in who starts and who is left over.

use super::Member;
use std::cmp::Reverse;
use std::collections::HashMap;

const SHUFFLES: usize = 16;

/// The pairs, each with its first player first, and the pupil who is left over. `earlier` has the
/// pairs of earlier games.
pub fn pair(
    mut pupils: Vec<Member>,
    earlier: &[[Member; 2]],
    rng: &mut fastrand::Rng,
) -> (Vec<[Member; 2]>, Option<Member>) {
    let mut history = History::default();
    earlier.iter().for_each(|&pair| history.add(pair));
    rng.shuffle(&mut pupils);
    pupils.sort_by_key(|&pupil| history.games(pupil, 0) + history.games(pupil, 1));
    let left_over = if pupils.len() % 2 == 1 { pupils.pop() } else { None };
    let attempts = (0..SHUFFLES).map(|_| {
        rng.shuffle(&mut pupils);
        greedy(pupils.clone(), &history)
    });
    let repeats = |pairs: &Vec<_>| pairs.iter().map(|&pair| history.meetings(pair)).sum::<i32>();
    (attempts.min_by_key(repeats).unwrap_or_default(), left_over)
}

fn greedy(mut pupils: Vec<Member>, history: &History) -> Vec<[Member; 2]> {
    let mut pairs = Vec::new();
    while let Some(one) = pupils.pop() {
        // Of the partners met least, take the one whose share of starts differs most.
        let cost = |&index: &usize| {
            let other = pupils[index];
            (
                history.meetings([one, other]),
                Reverse(history.lead(one).abs_diff(history.lead(other))),
            )
        };
        let Some(index) = (0..pupils.len()).min_by_key(cost) else { break };
        let mut pair = [one, pupils.swap_remove(index)];
        pair.sort_by_key(|&pupil| history.lead(pupil));
        pairs.push(pair);
    }
    pairs
}

#[derive(Default)]
struct History {
    /// By first and second player.
    pairs: HashMap<[Member; 2], i32>,
    /// By pupil and place in the order of play.
    places: HashMap<(Member, usize), i32>,
}

impl History {
    fn add(&mut self, pair: [Member; 2]) {
        *self.pairs.entry(pair).or_default() += 1;
        for (place, pupil) in pair.into_iter().enumerate() {
            *self.places.entry((pupil, place)).or_default() += 1;
        }
    }

    fn games(&self, pupil: Member, place: usize) -> i32 {
        self.places.get(&(pupil, place)).copied().unwrap_or(0)
    }

    /// How many more games a pupil has started than not.
    fn lead(&self, pupil: Member) -> i32 {
        self.games(pupil, 0) - self.games(pupil, 1)
    }

    fn meetings(&self, [one, other]: [Member; 2]) -> i32 {
        [[one, other], [other, one]].iter().filter_map(|pair| self.pairs.get(pair)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn rounds_bring_new_partners_share_the_starts_and_leave_nobody_out_twice() {
        for seed in 0..20 {
            let (mut rng, mut games) = (fastrand::Rng::with_seed(seed), Vec::new());
            let mut left_out = HashSet::new();
            for _ in 0..6 {
                let (pairs, left_over) = pair((0..21).collect(), &games, &mut rng);
                let mut everyone = [pairs.concat(), vec![left_over.unwrap()]].concat();
                everyone.sort_unstable();
                assert_eq!(everyone, Vec::from_iter(0..21));
                assert!(left_out.insert(left_over));
                games.extend(pairs);
            }
            let partners: HashSet<_> = games.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
            assert_eq!(partners.len(), games.len());
            for pupil in 0..21 {
                let starts = games.iter().filter(|pair| pair[0] == pupil).count();
                assert!((2..=4).contains(&starts), "seed {seed}: {starts}");
            }
        }
    }
}
