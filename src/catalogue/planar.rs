//! The variants of Sprouts, and what their records share with it.

use super::variant::{self, Variant};
use super::{Entry, Opened, Options, SPROUTS};
use crate::paper::{Drawable, Napkin};
use crate::record::{Flaw, Record};
use crate::table::Sitting;
use napkin_game::{InputError, Player};
use napkin_ink::MAX_SPOTS;
use napkin_sprouts::topology::Planar;
use napkin_sprouts::{
    Brussels, BrusselsComputer, PointSet, PointSetComputer, Weeds, WeedsComputer,
};

pub const WEEDS: Entry = Entry {
    name: "weeds",
    title: "Weeds",
    positions: "a number of spots, or a record",
    example: "2",
    flags: &["--ration"],
    read: variant::read::<Weeds>,
    start: "3",
    open: |record| {
        let ration = record.options.ration.map(u32::from);
        let new = |spots, players| {
            ration.into_iter().fold(Weeds::new(spots)?, Weeds::with_ration).with_players(players)
        };
        open(record.start.parse(), new, record)
    },
};

pub const POINT_SET: Entry = Entry {
    name: "point-set",
    title: "Point Set",
    positions: "a number of spots, or a record",
    example: "3",
    flags: &[],
    read: variant::read::<PointSet>,
    start: "5",
    open: |record| {
        open(
            record.start.parse(),
            |spots, players| PointSet::new(spots)?.with_players(players),
            record,
        )
    },
};

pub const BRUSSELS: Entry = Entry {
    name: "brussels",
    title: "Brussels Sprouts",
    positions: "a number of crosses, or a record",
    example: "3",
    flags: &[],
    read: variant::read::<Brussels>,
    start: "2",
    open: |record| {
        open(
            record.start.parse(),
            |spots, players| Brussels::new(spots)?.with_players(players),
            record,
        )
    },
};

/// `game` is the record's start. If that has moves in Conway's notation, they go to the record.
/// `new` makes a game of so many spots and players.
pub fn open<G: Drawable>(
    game: Result<G, InputError>,
    new: impl FnOnce(usize, u8) -> Option<G>,
    mut record: Record,
) -> Opened {
    let game = game.map_err(Flaw::Start)?;
    let spots = game.map().start();
    if !record.setup.is_empty() && !game.map().history().is_empty() {
        return Err(Flaw::Detail("setup", "`setup` goes with a number of spots".into()));
    }
    let start = new(spots, record.seats.len() as u8).ok_or_else(|| record.misfit())?;
    record.moves.splice(..0, game.to_string().split(' ').skip(1).map(String::from));
    record.start = spots.to_string();
    Sitting::<Napkin<G>>::open(record, start)
}

/// Refuses an opened record that has too many spots to draw.
pub fn check_drawable(record: &Record) -> Result<(), String> {
    let has_spots = [SPROUTS, WEEDS, POINT_SET, BRUSSELS].iter().any(|own| own.name == record.game);
    match record.start.parse::<usize>() {
        Ok(spots) if has_spots && spots > MAX_SPOTS => {
            Err(format!("a game to play or draw has 1 to {MAX_SPOTS} spots, not {spots}"))
        }
        _ => Ok(()),
    }
}

fn mover(game: &impl Planar) -> Player {
    Player((game.map().history().len() % 2) as u8)
}

impl Variant for Weeds {
    type Solver = WeedsComputer;

    fn read(text: &str, options: &Options) -> Result<Self, InputError> {
        Self::read(text, 2, options.ration.map(u32::from))
    }

    fn heading(&self) -> String {
        let left = self.ration_left(Player::A).zip(self.ration_left(Player(1)));
        let ration = left.map(|(a, b)| format!(", with {a} and {b} two-spot moves left"));
        format!("{} {self}{}", WEEDS.title, ration.unwrap_or_default())
    }

    fn mover(&self) -> Player {
        mover(self)
    }
}

impl Variant for PointSet {
    type Solver = PointSetComputer;

    fn read(text: &str, _: &Options) -> Result<Self, InputError> {
        text.parse()
    }

    fn heading(&self) -> String {
        format!("{} {self}", POINT_SET.title)
    }

    fn mover(&self) -> Player {
        mover(self)
    }
}

impl Variant for Brussels {
    type Solver = BrusselsComputer;

    fn read(text: &str, _: &Options) -> Result<Self, InputError> {
        text.parse()
    }

    fn heading(&self) -> String {
        format!("{} {self}", BRUSSELS.title)
    }

    fn mover(&self) -> Player {
        mover(self)
    }
}
