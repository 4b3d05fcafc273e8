//! One key for all the ways to number, order, turn and mirror the boundaries of the outside.

use crate::topology::Spot;
use napkin_search::Key;

/// A corner: the lives of its spot, and the steps to where the walk next meets that spot, if it
/// does. Steps name nothing, so turning a walk only turns its corners.
type Corner = (u8, u16);

/// Most steps are short, and get this many bits. The greatest value says that all 16 follow.
const SHORT: u32 = 4;

pub fn write(walks: &[Vec<Spot>], lives: &[u8], key: &mut Key) {
    let [plain, mirrored] = [false, true].map(|mirrored| {
        let mut walks: Vec<_> =
            walks.iter().map(|walk| least_turn(walk, lives, mirrored)).collect();
        walks.sort_unstable();
        walks
    });
    for walk in plain.min(mirrored) {
        push_number(walk.len() as u16, key);
        for (lives, steps) in walk {
            key.push(u64::from(lives) << 1 | u64::from(steps > 0), 3);
            if steps > 0 {
                push_number(steps, key);
            }
        }
    }
}

fn push_number(number: u16, key: &mut Key) {
    let long = (1 << SHORT) - 1;
    key.push(number.min(long).into(), SHORT);
    if number >= long {
        key.push(number.into(), u16::BITS);
    }
}

fn least_turn(walk: &[Spot], lives: &[u8], mirrored: bool) -> Vec<Corner> {
    let length = walk.len();
    let spot = |step: usize| {
        let step = if step < length { step } else { step - length };
        walk[if mirrored { length - 1 - step } else { step }]
    };
    let corner = |step| {
        let again = (1..length).find(|ahead| spot(step + ahead) == spot(step));
        (lives[usize::from(spot(step))], again.unwrap_or(0) as u16)
    };
    let mut corners: Vec<Corner> = (0..length).map(corner).collect();
    let turned = |turn: usize| corners[turn..].iter().chain(&corners[..turn]);
    let turn = (0..length).min_by(|&a, &b| turned(a).cmp(turned(b)));
    corners.rotate_left(turn.unwrap_or(0));
    corners
}
