//! Square Polyp as it is searched: each player's lines as bits.

use super::grid::{Grid, Surroundings, territory};
use super::shapes::{ARMS, PAIRS};
use super::{Placement, PolypRules};
use crate::bits::{Rows, any_one, from_anywhere};
use crate::board::{Dot, Size};
use crate::scoreboard::Scoreboard;
use fastrand::Rng;
use napkin_game::{MAX_PLAYERS, Player};
use napkin_search::ones;
use napkin_search::{Bounds, Key, State};

/// A second or two solves most positions with this many placements, with and without overlaps.
const REACH: [usize; 2] = [200, 80];

/// A position of Square Polyp.
#[derive(Clone, Debug)]
pub struct Bitboard {
    pub(super) size: Size,
    pub(super) rules: PolypRules,
    pub(super) scoreboard: Scoreboard,
    own: [Grid; MAX_PLAYERS as usize],
    free: Grid,
    is_over: bool,
}

/// Where one player's polyps fit in a row of cells.
#[derive(Clone, Copy)]
struct RowSpace {
    usable: Surroundings,
    own: Surroundings,
}

impl RowSpace {
    /// A polyp must add a line.
    #[inline]
    fn fits(&self, orientation: u8) -> u32 {
        let arms = PAIRS[usize::from(orientation)];
        self.usable.holding(arms) & !self.own.holding(arms)
    }
}

impl Bitboard {
    pub(super) fn new(
        size: Size,
        rules: PolypRules,
        scoreboard: Scoreboard,
        lines: impl IntoIterator<Item = ([Dot; 2], Player)>,
    ) -> Self {
        let (own, free) = (Default::default(), Grid::full(size));
        let mut board = Self { size, rules, scoreboard, own, free, is_over: false };
        lines.into_iter().for_each(|(line, owner)| board.draw(line, owner));
        board.settle();
        board
    }

    pub(super) fn owner(&self, line: [Dot; 2]) -> Option<Player> {
        self.all_players().find(|player| self.own[player.index()].has(line))
    }

    pub(super) fn territory(&self, player: Player) -> Rows {
        territory(self.size, &self.own[player.index()], &self.free)
    }

    pub(super) fn all_players(&self) -> impl Iterator<Item = Player> + use<> {
        (0..self.scoreboard.players).map(Player)
    }

    #[inline]
    fn draw(&mut self, line: [Dot; 2], owner: Player) {
        self.own[owner.index()].insert(line);
        self.free.remove(line);
    }

    /// Counts the territory, and skips those who have no placement.
    fn settle(&mut self) {
        for player in self.all_players() {
            let cells = &self.territory(player)[..self.size.rows];
            self.scoreboard.scores[player.index()] =
                cells.iter().map(|row| row.count_ones() as i32).sum();
        }
        self.is_over = !self.all_players().any(|_| {
            let can_move = self.moves().next().is_some();
            if !can_move {
                self.scoreboard.pass();
            }
            can_move
        });
    }

    /// Where the mover's polyps fit in a row, or `None` if not even a square does.
    #[inline]
    fn space(&self, row: usize) -> Option<RowSpace> {
        let (own, free) = (&self.own[self.scoreboard.mover.index()], &self.free);
        let overlap = if self.rules.overlap_own { u32::MAX } else { 0 };
        let usable = Surroundings::of(
            row,
            |row| free.across[row] | own.across[row] & overlap,
            |row| free.down[row] | own.down[row] & overlap,
        );
        let own = || Surroundings::of(row, |row| own.across[row], |row| own.down[row]);
        (usable.square != 0).then(|| RowSpace { usable, own: own() })
    }

    /// Any placement or, if it must be `joined`, any whose tips both touch the mover's lines.
    fn any_placement(&self, joined: bool, rng: &mut Rng) -> Option<Placement> {
        let own = &self.own[self.scoreboard.mover.index()];
        let orientations = from_anywhere(self.rules.orientations() as u8, rng);
        from_anywhere(self.size.rows as u8, rng).find_map(|row| {
            let space = self.space(row.into())?;
            let tips = ARMS.map(|[_, [down, across]]| match row.checked_add_signed(down) {
                Some(row) if joined && usize::from(row) <= self.size.rows => {
                    own.dots(row.into()) << 1 >> (across + 1)
                }
                _ => u32::MAX,
            });
            orientations.clone().find_map(|orientation| {
                let [first, second] = PAIRS[usize::from(orientation)];
                let column = any_one(space.fits(orientation) & tips[first] & tips[second], rng)?;
                Some(Placement { square: [row, column], orientation })
            })
        })
    }
}

impl State for Bitboard {
    type Move = Placement;

    #[inline]
    fn players(&self) -> u8 {
        self.scoreboard.players
    }

    #[inline]
    fn mover(&self) -> Option<Player> {
        (!self.is_over).then_some(self.scoreboard.mover)
    }

    #[inline]
    fn score(&self, player: Player) -> i32 {
        self.scoreboard.scores[player.index()]
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Placement> {
        let spaces = (0..self.size.rows).filter_map(|row| Some((row as u8, self.space(row)?)));
        spaces.flat_map(|(row, space)| {
            (0..self.rules.orientations() as u8).flat_map(move |orientation| {
                ones(space.fits(orientation))
                    .map(move |column| Placement { square: [row, column], orientation })
            })
        })
    }

    /// On an empty board every placement is the image of one in the top left corner.
    fn candidates(&self) -> impl Iterator<Item = Placement> {
        let (Size { rows, columns }, is_empty) = (self.size, self.free == Grid::full(self.size));
        self.moves().filter(move |placement| {
            let [row, column] = placement.square.map(usize::from);
            !is_empty
                || 2 * row < rows && 2 * column < columns && (rows != columns || row <= column)
        })
    }

    fn play(&mut self, placement: &Placement) {
        for line in placement.lines().into_iter().flatten() {
            self.draw(line, self.scoreboard.mover);
        }
        self.scoreboard.pass();
        self.settle();
    }

    /// Most often one that joins up with the mover's lines, as that tends to enclose more.
    fn sample(&self, rng: &mut Rng) -> Placement {
        let joined = (rng.u8(..8) > 0).then(|| self.any_placement(true, rng)).flatten();
        joined.or_else(|| self.any_placement(false, rng)).expect("the game is not over")
    }

    fn key(&self, key: &mut Key) {
        let (Size { rows, columns }, PolypRules { all_shapes, overlap_own }) =
            (self.size, self.rules);
        key.push((rows << 5 | columns) as u64, 10);
        key.push(u64::from(all_shapes) << 1 | u64::from(overlap_own), 2);
        for player in [self.scoreboard.mover, self.scoreboard.mover.next(2)] {
            let Grid { across, down } = &self.own[player.index()];
            across[..=rows].iter().for_each(|&row| key.push(row.into(), columns as u32));
            down[..rows].iter().for_each(|&row| key.push(row.into(), columns as u32 + 1));
        }
    }

    fn bounds(&self) -> Bounds {
        let (cells, lead) =
            ((self.size.rows * self.size.columns) as i32, self.lead(self.scoreboard.mover));
        Bounds { lower: -cells - lead, upper: cells - lead }
    }

    fn is_in_reach(&self) -> bool {
        self.moves().nth(REACH[usize::from(self.rules.overlap_own)]).is_none()
    }
}
