//! One game on a lattice.

use crate::census::{Cells, Census};
use crate::early::{Jam, Plan, sequential};
use crate::key::{Key, Purpose};
use crate::late::{self, AREA_SAMPLES, Areas, Endgame, TunnelCounts};
use crate::model::Model;
use crate::monitor::Monitor;
use crate::state::State;
use crate::torus::Torus;
use napkin_game::Stop;

/// Up to this size it is quicker to play an edge at a time than in bands, whose margins are extra
/// work.
const TINY_EDGES: usize = 400;
/// The points of a time series, for each unit of t.
const SAMPLES: usize = 200;
/// The work, for a [`Monitor`], of taking a cell in the end-game, and of an edge of a time series.
const CELL_WORK: usize = 20;
const SERIES_WORK: usize = 1000;

/// What is measured in each run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub early_only: bool,
    pub series: bool,
    pub areas: bool,
}

/// What is to be done in each run.
#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub model: Model,
    /// For the bit-parallel early game, if that can play it.
    pub plan: Option<(Torus, Plan)>,
    pub extent: Extent,
}

pub struct Run {
    /// The edges that were drawn before the first turn.
    pub given: u64,
    pub jam: Cells,
    pub end: Option<Ending>,
    /// At every [`Job::stride`] turns, and at the end.
    pub series: Vec<Census>,
}

pub struct Ending {
    /// The counts for each kind of tunnel, at jamming.
    pub by_kind: [TunnelCounts; 4],
    pub turns: u64,
    pub rings: u64,
    /// The first player's cells, less the second's.
    pub margin: i64,
    /// Empty unless they were followed.
    pub areas: Vec<Areas<u64>>,
}

impl Run {
    pub fn turns_to_jam(&self) -> u64 {
        self.jam.drawn_edges() - self.given
    }
}

impl Job {
    pub fn stride(&self) -> usize {
        self.model.geometry.edges().div_ceil(SAMPLES)
    }

    /// The threads that one run takes.
    pub fn bands(&self) -> usize {
        self.plan.map_or(1, |(_, plan)| plan.bands)
    }

    pub fn work(&self) -> u64 {
        let Self { model: Model { geometry, .. }, extent, .. } = self;
        let early = if self.plan.is_some() { 1 } else { sequential::WORK };
        let early = geometry.edges() * if extent.series { SERIES_WORK } else { early };
        let late = geometry.cells() * (late::WORK + CELL_WORK);
        (early + if extent.early_only { 0 } else { late }) as u64
    }

    /// A bound on its memory. The figures for an edge are measured peaks, rounded up.
    pub fn bytes(&self) -> usize {
        let per_edge = match (self.plan, self.extent) {
            (None, _) => 16,
            (_, Extent { series: true, .. }) => 32,
            (_, Extent { early_only: false, .. }) => 5,
            _ => 0,
        };
        let geometry = &self.model.geometry;
        let beside = match self.plan {
            Some((torus, plan)) => plan.bytes(torus),
            None if self.extent.early_only => 0,
            // These count only on a thin lattice, which is mostly rim.
            None => 16 * late::extra_mouths(geometry),
        };
        beside + per_edge * geometry.edges()
    }

    pub fn play(&self, key: Key, monitor: &Monitor) -> Result<Run, Stop> {
        let Extent { early_only, series, .. } = self.extent;
        let mut run = Run { given: 0, jam: Cells::new(0), end: None, series: Vec::new() };
        let state = match self.plan {
            None => Some(self.sequentially(key, &mut run, monitor)?),
            Some((torus, plan)) => {
                let jam = if series || torus.edges() <= TINY_EDGES {
                    self.step_by_step(torus, key, &mut run, monitor)?
                } else {
                    let mut free = vec![0; if early_only { 0 } else { torus.sites() }];
                    run.jam = plan.play(torus, key, (!early_only).then_some(&mut free), monitor)?;
                    Jam { torus, free }
                };
                (!early_only).then(|| jam.state())
            }
        };
        match state.filter(|_| !early_only) {
            Some(state) => run.end = Some(finish(self, state, key, &mut run, monitor)?),
            None => run.series.extend(series.then(|| run.jam.jammed())),
        }
        Ok(run)
    }

    fn sequentially(&self, key: Key, run: &mut Run, monitor: &Monitor) -> Result<State, Stop> {
        let (mut state, stride, mut turns) =
            (State::start(self.model.geometry), self.stride(), 0_usize);
        run.given = state.cells().drawn_edges();
        sequential::play(&mut state, self.model.cooperativity, key, monitor, |state, _| {
            if self.extent.series && turns.is_multiple_of(stride) {
                run.series.push(state.census());
                // The early game sees a stop when it next reports.
                _ = monitor.advance(2 * SERIES_WORK * stride);
            }
            turns += 1;
        })?;
        run.jam = state.cells();
        monitor.advance(0).map(|()| state)
    }

    fn step_by_step(
        &self,
        torus: Torus,
        key: Key,
        run: &mut Run,
        monitor: &Monitor,
    ) -> Result<Jam, Stop> {
        let mut drawn = Vec::new();
        let jam = Jam::one_by_one(torus, key, |edge| drawn.push(edge as u32));
        run.jam = jam.cells();
        if !self.extent.series {
            return monitor.advance(torus.edges()).map(|()| jam);
        }
        let mut board = torus.geometry().board();
        for edges in drawn.chunks(self.stride()) {
            run.series.push(board.census(torus.lattice.z()));
            edges.iter().for_each(|&edge| _ = board.draw(edge as usize));
            monitor.advance(SERIES_WORK * torus.edges() / drawn.len() * edges.len())?;
        }
        Ok(jam)
    }

    #[inline(always)]
    fn finish(
        &self,
        state: State,
        key: Key,
        run: &mut Run,
        monitor: &Monitor,
    ) -> Result<Ending, Stop> {
        let (cells, stride) = (run.jam, self.stride() as u64);
        let network = late::trace(state, monitor)?;
        let mut end = Ending {
            by_kind: network.count_tunnels(),
            turns: run.turns_to_jam(),
            rings: 0,
            // The first player takes what a drawn rim gives away.
            margin: cells.with_drawn[cells.z] as i64,
            areas: Vec::new(),
        };
        let mut game = Endgame::new(network, cells, key.to(Purpose::Play).rng());
        if self.extent.areas {
            game.follow_areas();
        }
        let mut unreported = 0;
        loop {
            if self.extent.series && end.turns.is_multiple_of(stride) {
                run.series.push(game.cells.jammed());
            }
            if self.extent.areas {
                let due = 1
                    + (game.cells.with_drawn[cells.z] * AREA_SAMPLES as u64 / cells.total())
                        as usize;
                if let Some(areas) =
                    (end.areas.len() < due).then(|| game.areas(end.turns)).flatten()
                {
                    end.areas.resize(due, areas);
                }
            }
            let Some(avalanche) = game.next() else { break };
            // The first player makes the even turns, counting from 0, and so gives these away.
            end.margin +=
                i64::from(avalanche.cells) * if end.turns.is_multiple_of(2) { -1 } else { 1 };
            end.turns += 1;
            end.rings += u64::from(avalanche.is_ring);
            unreported += avalanche.cells as usize;
            if end.turns.is_multiple_of(1 << 12) {
                monitor.advance(CELL_WORK * std::mem::take(&mut unreported))?;
            }
        }
        monitor.advance(CELL_WORK * unreported)?;
        if self.extent.series && !end.turns.is_multiple_of(stride) {
            run.series.push(game.cells.jammed());
        }
        Ok(end)
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn finish(
    job: &Job,
    state: State,
    key: Key,
    run: &mut Run,
    monitor: &Monitor,
) -> Result<Ending, Stop> {
    job.finish(state, key, run, monitor)
}
