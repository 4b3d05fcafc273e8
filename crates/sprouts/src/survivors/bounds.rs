//! What can be said in a moment about the survivors of a game in progress.

use super::extremes::Aim;
use super::faces::Faces;
use super::lands::LandId;
use super::search::Search;
use super::words::{counted, named};
use crate::topology::Planar;
use crate::{Convention, Sprouts};
use napkin_game::{CompactSort, Game, Limits};

/// The survivors to expect of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameBounds {
    /// For all the regions together.
    pub whole: SurvivorBounds,
    /// For each region of the map. A spot on two regions counts in both.
    pub regions: Vec<SurvivorBounds>,
}

/// Bounds on the survivors of a region or a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SurvivorBounds {
    /// Theorem 2's bound.
    pub bound: usize,
    /// No play leaves fewer.
    pub at_least: usize,
    /// No play leaves more. It is never above `bound`.
    pub at_most: usize,
    /// Whether both are reached. A region is taken as a local game, in which a neighbour that has
    /// a move may use up the spots that they share.
    pub is_exact: bool,
    /// The bounds, and what their parity means for who wins.
    pub sentence: String,
}

/// Bounds the survivors of a game, and narrows the bounds for as long as `limits` allow. With no
/// time at all they still hold.
pub fn game_bounds(game: &Sprouts, limits: &mut Limits) -> GameBounds {
    let (all, mut search) = (Faces::from(game), Search::new());
    let regions = Vec::from_iter((0..all.count()).map(|face| all.select(|other| other == face)));
    let mut lands = Vec::new();
    for faces in regions.iter().chain([&all]) {
        lands.extend(search.pack_local(faces).0);
    }
    narrow(lands, &mut search, limits);

    let whole = bounds_of(&all, "In all", &mut search, |range| whole_meaning(game, &all, range));
    let region = |face: &Faces| {
        let name = format!("The face of {}", named(&face.live_spots_of(0)));
        bounds_of(face, &name, &mut search, |range| meaning(game, face, range))
    };
    GameBounds { whole, regions: regions.iter().map(region).collect() }
}

/// The small lands come first, and hand on the time that they do not need.
fn narrow(mut lands: Vec<LandId>, search: &mut Search, limits: &mut Limits) {
    lands.compact_sort_by_key(|&id| (search.lands[id].lives, id));
    lands.dedup();
    for id in lands {
        for aim in [Aim::Fewest, Aim::Most] {
            // A search that is cut off leaves its bounds in the table.
            let _ = limits.share(0.5, |limits| {
                limits.check().and_then(|()| search.lands.extreme(id, aim, limits))
            });
        }
    }
}

fn bounds_of(
    faces: &Faces,
    name: &str,
    search: &mut Search,
    meaning: impl Fn([usize; 2]) -> String,
) -> SurvivorBounds {
    let (bound, (lands, stranded)) = (faces.quantities().bound(), search.pack_local(faces));
    let total =
        |aim: Aim| (stranded + search.lands.total(&lands, |land| aim.best_possible(land))) as usize;
    let (at_least, at_most) = (total(Aim::Fewest), total(Aim::Most).min(bound));
    let mut extremes = lands.iter().flat_map(|&id| search.lands[id].extremes);
    let is_exact = at_least == at_most || extremes.all(|[low, high]| low == high);
    let count = match at_most - at_least {
        0 => format!("exactly {}", counted(at_most, "survivor")),
        1 => format!("{at_least} or {at_most} survivors"),
        _ => format!("{at_least} to {at_most} survivors"),
    };
    let doubt = if is_exact { "" } else { " (a longer search might rule some out)" };
    let meaning = meaning([at_least, at_most]);
    let sentence = format!("{name}: {count}{doubt}. {meaning}");
    SurvivorBounds { bound, at_least, at_most, is_exact, sentence }
}

fn whole_meaning(game: &Sprouts, all: &Faces, [at_least, at_most]: [usize; 2]) -> String {
    let lives = all.quantities().lives();
    let (moves, is_duel) = (lives - at_least, game.players() == 2);
    // In misère play a game goes to whoever would make one move more.
    let extra = usize::from(game.convention() == Convention::Misere);
    if game.to_move().is_none() {
        format!("The game took {}.", counted(game.map().history().len(), "move"))
    } else if at_least == at_most {
        let wins = (moves + extra) % usize::from(game.players()) == 1;
        let verdict = if wins { "wins" } else { "loses" };
        let moves = counted(moves, "more move");
        format!("That takes {moves} whatever is played, so the player to move {verdict}.")
    } else if is_duel {
        let [good, bad] = if (lives + extra) % 2 == 1 { ["even", "odd"] } else { ["odd", "even"] };
        format!("The player to move wins if the number is {good}, and loses if it is {bad}.")
    } else {
        format!("That takes {} to {moves} more moves, and the last one wins.", lives - at_most)
    }
}

fn meaning(game: &Sprouts, face: &Faces, [at_least, at_most]: [usize; 2]) -> String {
    let spots = face.live_spots_of(0);
    if !face.has_move_in(0) {
        return "No move is left here.".into();
    }
    if at_least < at_most {
        return "One more or fewer here changes the winner.".into();
    }
    if spots.iter().any(|&spot| face.is_open(spot)) {
        return "Play cannot change that.".into();
    }
    let moves = face.lives_in(0) - at_most;
    let effect = match moves % usize::from(game.players()) {
        0 => "does not change who wins",
        _ => "changes who wins",
    };
    format!("That takes {}, which {effect}.", counted(moves, "more move"))
}
