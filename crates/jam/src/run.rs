//! One game on a lattice.

use crate::census::{Cells, Census};
use crate::early::{Jam, Plan};
use crate::key::{Key, Purpose};
use crate::late::{self, Endgame, TunnelCounts};
use crate::monitor::Monitor;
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

/// What is to be done in each run.
#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub torus: Torus,
    pub plan: Plan,
    pub early_only: bool,
    pub series: bool,
}

pub struct Run {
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
}

impl Job {
    pub fn stride(self) -> usize {
        self.torus.edges().div_ceil(SAMPLES)
    }

    pub fn work(self) -> u64 {
        let early = self.torus.edges() * if self.series { SERIES_WORK } else { 1 };
        let late = self.torus.sites() * late::WORK + self.torus.cells() * CELL_WORK;
        (early + if self.early_only { 0 } else { late }) as u64
    }

    /// A bound on its memory. The figures for an edge are measured peaks, rounded up.
    pub fn bytes(self) -> usize {
        let per_edge = match (self.series, self.early_only) {
            (true, _) => 32,
            (false, false) => 5,
            (false, true) => 0,
        };
        self.plan.bytes(self.torus) + per_edge * self.torus.edges()
    }

    pub fn play(self, key: Key, monitor: &Monitor) -> Result<Run, Stop> {
        let (torus, mut series) = (self.torus, Vec::new());
        let (jam, cells) = if self.series || torus.edges() <= TINY_EDGES {
            let jam = self.step_by_step(key, &mut series, monitor)?;
            let cells = jam.cells();
            (jam, cells)
        } else {
            let mut free = vec![0; if self.early_only { 0 } else { torus.sites() }];
            let cells =
                self.plan.play(torus, key, (!self.early_only).then_some(&mut free), monitor)?;
            (Jam { torus, free }, cells)
        };
        let end = if self.early_only {
            series.extend(self.series.then(|| cells.jammed()));
            None
        } else {
            Some(self.finish(jam, cells, key, &mut series, monitor)?)
        };
        Ok(Run { jam: cells, end, series })
    }

    fn step_by_step(
        self,
        key: Key,
        series: &mut Vec<Census>,
        monitor: &Monitor,
    ) -> Result<Jam, Stop> {
        let mut drawn = Vec::new();
        let jam = Jam::one_by_one(self.torus, key, |edge| drawn.push(edge as u32));
        if !self.series {
            return monitor.advance(self.torus.edges()).map(|()| jam);
        }
        let mut board = self.torus.board();
        for edges in drawn.chunks(self.stride()) {
            series.push(board.census(self.torus.lattice.z()));
            edges.iter().for_each(|&edge| _ = board.draw(edge as usize));
            monitor.advance(SERIES_WORK * self.torus.edges() / drawn.len() * edges.len())?;
        }
        Ok(jam)
    }

    fn finish(
        self,
        jam: Jam,
        cells: Cells,
        key: Key,
        series: &mut Vec<Census>,
        monitor: &Monitor,
    ) -> Result<Ending, Stop> {
        let network = late::trace(jam, monitor)?;
        let mut end = Ending {
            by_kind: network.count_tunnels(),
            turns: cells.drawn_edges(),
            rings: 0,
            margin: 0,
        };
        let mut game = Endgame::new(network, cells, key.to(Purpose::Play).rng());
        let mut unreported = 0;
        loop {
            if self.series && end.turns.is_multiple_of(self.stride() as u64) {
                series.push(game.cells.jammed());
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
        if self.series && !end.turns.is_multiple_of(self.stride() as u64) {
            series.push(game.cells.jammed());
        }
        Ok(end)
    }
}
