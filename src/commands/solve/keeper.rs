//! The one solver of a run that a database or a cluster serves, and its saves.

use crate::catalogue::{Entry, Rules, SPROUTS, Solvers};
use crate::database::{Database, DatabaseFlags};
use crate::supervisor::Supervisor;
use anyhow::Result;
use napkin_game::database::Store;
use napkin_search::cluster::Cluster;
use napkin_sprouts::Convention;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Served {
    Sprouts(Convention),
    Coins,
}

impl Served {
    /// `None` if the game's solver can neither be saved nor spread.
    pub fn of(game: &Entry, rules: Rules) -> Option<Self> {
        let convention = if rules.misere { Convention::Misere } else { Convention::Normal };
        let served =
            if game.name == SPROUTS.name { Self::Sprouts(convention) } else { Self::Coins };
        (game.flags.contains(&"--db") && !rules.must_capture).then_some(served)
    }

    pub fn lead(self, solvers: &mut Solvers, cluster: Cluster) {
        match self {
            Self::Sprouts(convention) => solvers.sprouts(convention).lead(cluster),
            Self::Coins => solvers.boxes().lead(cluster),
        }
    }

    fn store(self, solvers: &mut Solvers) -> &mut dyn Store {
        match self {
            Self::Sprouts(convention) => solvers.sprouts(convention),
            Self::Coins => solvers.boxes(),
        }
    }
}

pub struct Keeper {
    served: Served,
    database: Database,
    /// The count of nodes at the last save.
    saved: u64,
}

impl Keeper {
    /// Gives the solver what the database holds, if there is one.
    pub fn open(
        served: Served,
        flags: &DatabaseFlags,
        solvers: &mut Solvers,
        supervisor: &mut Supervisor,
    ) -> Result<Option<Self>> {
        if flags.db.is_none() {
            return Ok(None);
        } else if let Served::Coins = served {
            *solvers.boxes() = napkin_boxes::Solver::with_ledger();
        }
        let database = flags.resume(served.store(solvers), supervisor)?;
        Ok(database.map(|database| Self { served, database, saved: 0 }))
    }

    pub fn due_in(&self) -> Duration {
        self.database.file.due_in()
    }

    /// Saves on the way, if there has been any search since the last time.
    pub fn checkpoint(&mut self, solvers: &mut Solvers, supervisor: &Supervisor) {
        let nodes = supervisor.limits.progress().nodes;
        let save = || self.database.checkpoint(self.served.store(solvers));
        if nodes > self.saved && supervisor.print(save) {
            self.saved = nodes;
        }
    }

    pub fn finish(mut self, solvers: &mut Solvers, supervisor: &Supervisor) -> Result<()> {
        if supervisor.limits.progress().nodes == self.saved && self.database.file.path.exists() {
            return Ok(());
        }
        supervisor.print(|| self.database.save(self.served.store(solvers))).map(drop)
    }
}
