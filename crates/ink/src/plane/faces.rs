//! Reads the boundaries and regions from a faultless picture.

use super::geometry::{surrounds, swept_area};
use super::mesh::Mesh;
use super::{Corner, Dart, Page, Plane};
use crate::SIDE;
use kurbo::Point;
use napkin_game::CompactSort;

/// On a framed page, the region that reaches the frame.
const FRAME: usize = 0;

/// How a boundary lies in its region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nesting {
    /// The region goes round it.
    Island,
    /// It goes round the region.
    Rim,
    /// It goes round the torus, and the region is a band between it and another.
    Wrapping,
}

/// One closed walk along the lines with a region on its left, or a lone spot.
#[derive(Clone, Debug)]
pub struct Boundary {
    pub corners: Vec<Corner>,
    pub region: usize,
    pub nesting: Nesting,
}

/// The topology of a picture.
#[derive(Clone, Debug)]
pub struct Faces {
    pub boundaries: Vec<Boundary>,
    pub regions: usize,
    /// The region that has only islands. It reaches the frame, or has the torus's handle.
    pub outside: Option<usize>,
    of_dart: Vec<usize>,
    /// Meaningful for lone spots only.
    of_spot: Vec<usize>,
}

impl Faces {
    pub fn of(plane: &Plane) -> Option<Self> {
        let mut faces = Self {
            boundaries: Vec::new(),
            regions: 0,
            outside: None,
            of_dart: vec![0; 2 * plane.lines.len()],
            of_spot: vec![0; plane.spots],
        };
        for (index, corners) in walks(plane).into_iter().enumerate() {
            for corner in &corners {
                match corner.out {
                    Some(dart) => faces.of_dart[dart] = index,
                    None => faces.of_spot[corner.spot] = index,
                }
            }
            faces.boundaries.push(Boundary { corners, region: FRAME, nesting: Nesting::Island });
        }
        match plane.page {
            Page::Framed => faces.nest_regions(plane),
            Page::Torus => faces.flood_regions(plane)?,
        }
        Some(faces)
    }

    /// The boundary that a corner is on.
    pub fn at(&self, corner: Corner) -> &Boundary {
        &self.boundaries[corner.out.map_or(self.of_spot[corner.spot], |dart| self.of_dart[dart])]
    }

    pub fn left_of(&self, dart: Dart) -> &Boundary {
        &self.boundaries[self.of_dart[dart]]
    }

    /// Each rim makes a region, and each island lies in the smallest rim that goes round it.
    fn nest_regions(&mut self, plane: &Plane) {
        (self.regions, self.outside) = (1, Some(FRAME));
        let components = plane.components();
        let rings: Vec<_> = self.boundaries.iter().map(|each| plane.ring(&each.corners)).collect();
        let areas: Vec<f64> = rings.iter().map(|ring| swept_area(ring)).collect();
        let component: Vec<usize> =
            self.boundaries.iter().map(|each| components[each.corners[0].spot]).collect();
        let mut by_area: Vec<usize> = (0..rings.len()).collect();
        by_area.compact_sort_by(|&a, &b| areas[a].total_cmp(&areas[b]));

        // A component's walk round its own outside is the one that has no positive area.
        let mut seen = vec![false; plane.spots];
        let (rims, islands): (Vec<usize>, Vec<usize>) = (by_area.into_iter())
            .partition(|&index| std::mem::replace(&mut seen[component[index]], true));
        for &rim in &rims {
            self.boundaries[rim].nesting = Nesting::Rim;
            self.boundaries[rim].region = self.regions;
            self.regions += 1;
        }
        for island in islands {
            let round = rims.iter().find(|&&rim| {
                component[rim] != component[island] && surrounds(&rings[rim], rings[island][0])
            });
            self.boundaries[island].region =
                round.map_or(FRAME, |&rim| self.boundaries[rim].region);
        }
    }

    /// On the torus a region may have no rim, so each is found by spreading through a mesh.
    fn flood_regions(&mut self, plane: &Plane) -> Option<()> {
        /// More than the rounding error in the area of a walk round a tree.
        const LEAST_AREA: f64 = 1e-3;
        let mesh = Mesh::new(plane)?;
        let mut regions = vec![None; mesh.edge_count()];
        for boundary in &mut self.boundaries {
            let (start, ring) = (mesh.leaving(boundary.corners[0])?, plane.ring(&boundary.corners));
            if regions[start.index()].is_none() {
                mesh.region(start)
                    .iter()
                    .for_each(|edge| regions[edge.index()] = Some(self.regions));
                self.regions += 1;
            }
            boundary.region = regions[start.index()]?;
            if ring[0].distance(ring[ring.len() - 1]) > SIDE / 2.0 {
                boundary.nesting = Nesting::Wrapping;
            } else if swept_area(&ring) > LEAST_AREA {
                boundary.nesting = Nesting::Rim;
            }
        }
        self.outside = (0..self.regions).find(|&region| {
            self.boundaries
                .iter()
                .all(|each| each.region != region || each.nesting == Nesting::Island)
        });
        Some(())
    }
}

impl Plane {
    /// The points round a boundary, ending where they start, or at a copy of that if it wraps.
    pub fn ring(&self, corners: &[Corner]) -> Vec<Point> {
        let mut ring = vec![self.points[corners[0].spot]];
        for dart in corners.iter().filter_map(|corner| corner.out) {
            ring.extend(&self.path(dart)[1..]);
        }
        self.page.unrolled(ring)
    }
}

fn walks(plane: &Plane) -> Vec<Vec<Corner>> {
    let mut walks = Vec::new();
    let mut after = vec![None; 2 * plane.lines.len()];
    for (spot, darts) in plane.rotations().into_iter().enumerate() {
        if darts.is_empty() {
            walks.push(vec![Corner { spot, out: None }]);
        }
        // Keeping a region on the left means leaving by the next line clockwise.
        for (index, &out) in darts.iter().enumerate() {
            after[darts[(index + 1) % darts.len()] ^ 1] = Some((spot, out));
        }
    }
    while let Some(mut dart) = after.iter().position(Option::is_some) {
        let mut walk = Vec::new();
        while let Some((spot, out)) = after[dart].take() {
            walk.push(Corner { spot, out: Some(out) });
            dart = out;
        }
        walks.push(walk);
    }
    walks
}
