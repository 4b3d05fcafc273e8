//! Conway's claims about finished games.

use super::Finding;
use super::drawings::{each_drawing, picture};
use crate::Sprouts;
use crate::survivors::ending::{FinalSpots, LOUSE, adjacency, final_spots};
use crate::survivors::faces::Faces;
use crate::survivors::search::Search;
use crate::survivors::words::counted;
use crate::topology::{Planar, Spot};
use foldhash::HashSet;
use napkin_game::{CompactSort, Game, Limits, Stop};

/// How many insects Conway is said to have found.
const INSECTS: usize = 5;

pub fn pharisees(spots: usize, limits: &mut Limits) -> Result<Finding, Stop> {
    let (mut finished, mut fault) = (0, None);
    each_drawing(spots, picture, limits, |game, _| {
        if game.to_move().is_none() {
            finished += 1;
            if !final_spots(game).is_some_and(|aftermath| adds_up(game, &aftermath)) {
                fault.get_or_insert_with(|| format!("`{game}`"));
            }
        }
        Ok(true)
    })?;
    let claim = "each survivor has two dead neighbours of its own, and moves = 2n + Pharisees/4";
    let searched = format!("all {finished} finished drawings of up to {}", counted(spots, "spot"));
    Ok(Finding::new("Pharisees", claim, &searched, fault))
}

fn adds_up(game: &Sprouts, FinalSpots { survivors, pharisees, .. }: &FinalSpots) -> bool {
    let map = game.map();
    let neighbours = survivors.iter().flat_map(|survivor| survivor.neighbours);
    let dead = HashSet::from_iter(neighbours.filter(|&spot| map.lives(spot) == 0));
    dead.len() == 2 * survivors.len()
        && 4 * map.history().len() == 8 * map.start() + pharisees.len()
}

/// A connected graph as the spots next to each spot, whatever way it is drawn.
type Graph = Vec<Vec<usize>>;

pub fn insects(spots: usize, limits: &mut Limits) -> Result<Finding, Stop> {
    let (mut search, mut shortest, mut fault) = (Search::new(), 0, None);
    // Each insect, with the first game that has it and the drawings that it makes alone.
    let mut insects: Vec<(Graph, String, usize)> = Vec::new();
    each_drawing(spots, picture, limits, |game, limits| {
        let faces = Faces::from(game);
        let can_be_shortest = search.most(&faces, limits)? >= game.map().start();
        if can_be_shortest && game.to_move().is_none() {
            shortest += 1;
            let (adjacent, parts) = (adjacency(game.map()), faces.parts());
            for part in &parts {
                let graph = canonical(&adjacent, part);
                let known = insects.iter().position(|(other, ..)| *other == graph);
                let index = known.unwrap_or_else(|| {
                    insects.push((graph, game.to_string(), 0));
                    insects.len() - 1
                });
                insects[index].2 += usize::from(parts.len() == 1);
            }
            if parts.iter().filter(|part| part.len() != LOUSE).count() > 1 {
                fault.get_or_insert_with(|| format!("`{game}` has two parts that are not lice"));
            }
        }
        Ok(can_be_shortest)
    })?;
    let extra = insects.get(INSECTS).map(|(_, game, _)| format!("`{game}` is one insect more"));
    let claim = format!("a shortest game is one of {INSECTS} insects, infested by lice");
    let searched = format!("all {shortest} drawings of shortest games of up to {spots} spots");
    let note = |(number, (_, game, ways)): (usize, &(Graph, String, usize))| {
        format!("Insect {number} is `{game}`, with {} on the sphere", counted(*ways, "drawing"))
    };
    let notes = (1..).zip(&insects).map(note).collect();
    Ok(Finding { notes, ..Finding::new("Insects", &claim, &searched, fault.or(extra)) })
}

/// The least of the graphs that number a connected part breadth first.
fn canonical(adjacent: &[Vec<Spot>], part: &[Spot]) -> Graph {
    let numberings = part.iter().map(|&first| least_from(adjacent, vec![first]));
    numberings.min().unwrap_or_default()
}

fn least_from(adjacent: &[Vec<Spot>], order: Vec<Spot>) -> Graph {
    let number = |spot: &Spot| order.iter().position(|other| other == spot);
    let next_to = |spot: &Spot| adjacent[usize::from(*spot)].iter();
    let Some(open) = order.iter().find(|spot| next_to(spot).any(|next| number(next).is_none()))
    else {
        let mut graph =
            Graph::from_iter(order.iter().map(|spot| next_to(spot).flat_map(number).collect()));
        graph.iter_mut().for_each(|row| row.compact_sort());
        return graph;
    };
    let choices = next_to(open).filter(|next| number(next).is_none());
    let graphs = choices.map(|&next| least_from(adjacent, [&order[..], &[next]].concat()));
    graphs.min().unwrap_or_default()
}
