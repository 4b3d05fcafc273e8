//! Keeps the bends of each line evenly spaced, and no more of them than its shape needs.

use crate::plane::Plane;
use crate::plane::geometry::{distance, length, side, turn};
use crate::plane::grid::Grid;

const FEWEST_SEGMENTS: usize = 3;
/// In radians. A curly line gets more bends.
const TURN_PER_BEND: f64 = 0.5;

// Segments are merged or cut only when well off their spacing, so that the two never alternate.
const MERGE_BELOW: f64 = 1.3;
const CUT_ABOVE: f64 = 1.45;
const STUB: f64 = 0.3;

/// Merges short segments and cuts long ones, from line `first` on. Returns the old point that
/// each new point comes from.
pub fn remesh(plane: &mut Plane, first: usize, longest: f64) -> Vec<usize> {
    let old = std::mem::replace(plane, Plane::new(plane.page, plane.spots().to_vec()));
    let mut thinning =
        Thinning { plane: &old, grid: Grid::of(&old), gone: vec![false; old.points.len()] };
    let mut sources: Vec<usize> = (0..old.spots).collect();
    for (index, line) in old.lines.iter().enumerate() {
        let (kept, spacing) = if index < first {
            (line.clone(), f64::INFINITY)
        } else {
            let spacing = spacing(&old, index, longest);
            (thinning.thin(line, spacing), spacing)
        };
        let mut bends = Vec::new();
        for &[a, b] in kept.array_windows() {
            let [from, to] = old.place([a, b]);
            let parts = (from.distance(to) / (CUT_ABOVE * spacing)) as usize + 1;
            bends.extend((0..parts).map(|part| (from.lerp(to, part as f64 / parts as f64), a)));
        }
        let (bends, from): (Vec<_>, Vec<_>) = bends.into_iter().skip(1).unzip();
        plane.add_line(line[0], &bends, line[line.len() - 1]);
        sources.extend(from);
    }
    sources
}

fn spacing(plane: &Plane, line: usize, longest: f64) -> f64 {
    let path = plane.path(2 * line);
    let turning: f64 = path.array_windows().map(|&bend| turn(bend).abs()).sum();
    let length = length(&path);
    let for_curls = (length * TURN_PER_BEND / turning).max(longest / 2.0);
    longest.min(for_curls).min(length / FEWEST_SEGMENTS as f64)
}

struct Thinning<'a> {
    plane: &'a Plane,
    grid: Grid,
    gone: Vec<bool>,
}

impl Thinning<'_> {
    fn thin(&mut self, line: &[usize], spacing: f64) -> Vec<usize> {
        let mut kept = vec![line[0]];
        for (index, &[bend, next]) in line[1..].array_windows().enumerate() {
            let corner = [kept[kept.len() - 1], bend, next];
            let [a, b, c] = self.plane.place(corner);
            let (before, after) = (a.distance(b), b.distance(c));
            let crowded =
                before + after < MERGE_BELOW * spacing || before.min(after) < STUB * spacing;
            let can_spare = kept.len() + line.len() - index - 3 >= FEWEST_SEGMENTS;
            if crowded && can_spare && self.can_cut(corner, spacing / 2.0) {
                self.gone[bend] = true;
            } else {
                kept.push(bend);
            }
        }
        kept.push(line[line.len() - 1]);
        kept
    }

    /// Whether cutting a corner passes over no point, and comes much nearer to none within `clearance`.
    fn can_cut(&self, corner: [usize; 3], clearance: f64) -> bool {
        let [a, b, c] = self.plane.place(corner);
        let near = self.grid.near([a, c], clearance.max(distance(b, [a, c])));
        near.filter(|v| !self.gone[*v] && !corner.contains(v)).all(|v| {
            let point = self.plane.page.near(self.plane.points[v], b);
            let sides = [side(a, b, point), side(b, c, point), side(c, a, point)];
            let inside = sides[0] * sides[1] > 0.0 && sides[1] * sides[2] > 0.0;
            let was = distance(point, [a, b]).min(distance(point, [b, c]));
            !inside && distance(point, [a, c]) >= clearance.min(0.7 * was)
        })
    }
}
