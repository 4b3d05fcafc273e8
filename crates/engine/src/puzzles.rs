//! Makes puzzles from a seed.

use crate::entry::Entry;
use crate::games::{boxes::BOXES, sprouts::SPROUTS};
use napkin_game::puzzle::{Puzzle, PuzzleMaker};
use napkin_game::{Limits, Stop};
use std::collections::HashSet;

/// Small games run out of new positions. It gives up after this many games in a row without one.
const MOST_FRUITLESS_GAMES: u32 = 20_000;

#[expect(clippy::type_complexity, reason = "it is clearest in full")]
const MAKERS: [(&Entry, fn() -> Box<dyn PuzzleMaker>); 2] = [
    (&BOXES, || Box::<napkin_boxes::Puzzles>::default()),
    (&SPROUTS, || Box::<napkin_sprouts::Puzzles>::default()),
];

/// A stream of different puzzles, at most one from each game that is played.
///
/// ```
/// use napkin_engine::puzzles::Puzzles;
/// use napkin_game::Limits;
///
/// let mut puzzles = Puzzles::new(napkin_engine::find("boxes")?, Some("double-cross"), 1)?;
/// assert_eq!(puzzles.next(&mut Limits::new())?.map(|own| own.solutions.len()), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Puzzles {
    maker: Box<dyn PuzzleMaker>,
    /// Those that are wanted, each with how many have been made.
    themes: Vec<(&'static str, usize)>,
    seen: HashSet<String>,
    seeds: fastrand::Rng,
}

impl Puzzles {
    /// Without a theme it takes from each game the theme of which it has made fewest.
    pub fn new(game: &Entry, theme: Option<&str>, seed: u64) -> Result<Self, String> {
        let Some((_, make)) = MAKERS.iter().find(|(own, _)| own.name == game.name) else {
            let games = MAKERS.map(|(own, _)| own.name).join(" and ");
            return Err(format!("there are puzzles of {games}, and not of {}", game.name));
        };
        let maker = make();
        let is_wanted = |own: &&&str| theme.is_none_or(|theme| theme.eq_ignore_ascii_case(own));
        let themes = Vec::from_iter(maker.themes().iter().filter(is_wanted).map(|&own| (own, 0)));
        if let (Some(theme), []) = (theme, &themes[..]) {
            let all = maker.themes().join(", ");
            return Err(format!("`{theme}` is not one of this game's themes, which are {all}"));
        }
        Ok(Self { maker, themes, seen: HashSet::new(), seeds: fastrand::Rng::with_seed(seed) })
    }

    /// `None` if no new one turns up.
    pub fn next(&mut self, limits: &mut Limits) -> Result<Option<Puzzle>, Stop> {
        for _ in 0..MOST_FRUITLESS_GAMES {
            limits.check()?;
            let found = self.maker.play(self.seeds.u64(..), limits)?.into_iter();
            let theme = |puzzle: &Puzzle| self.themes.iter().position(|own| own.0 == puzzle.theme);
            let new = found.filter(|own| !self.seen.contains(&own.key));
            let wanted = new.filter_map(|puzzle| Some((theme(&puzzle)?, puzzle)));
            if let Some((theme, puzzle)) = wanted.min_by_key(|&(theme, _)| self.themes[theme].1) {
                self.themes[theme].1 += 1;
                self.seen.insert(puzzle.key.clone());
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }
}
