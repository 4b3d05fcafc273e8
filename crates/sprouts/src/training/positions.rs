use crate::{Position, Solver};
use fastrand::Rng;
use napkin_game::Limits;

/// A start of so many spots after one to four random moves, none of which has split it.
pub fn random_position(spots: usize, rng: &mut Rng) -> Position {
    let mut solver = Solver::new();
    let mut position: Position = format!("0*{spots}").parse().expect("it is a start");
    for _ in 0..rng.usize(1..=4) {
        let options = solver.options(&position, &mut Limits::new()).expect("there are no limits");
        let whole = Vec::from_iter(options.into_iter().filter(|next| next.lands.len() == 1));
        position = rng.choice(whole).unwrap_or(position);
    }
    position
}
