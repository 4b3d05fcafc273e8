//! Saves a solver's results to a database, on the way and at the end.

use crate::database::{Database, DatabaseFlags};
use crate::supervisor::Supervisor;
use anyhow::Result;
use napkin_engine::Capabilities;
use std::time::Duration;

pub struct Checkpoints {
    database: Database,
    /// The count of nodes at the last save.
    saved: u64,
}

impl Checkpoints {
    /// Gives a new solver what the database holds, if there is one.
    pub fn open(
        flags: &DatabaseFlags,
        solver: &mut dyn Capabilities,
        supervisor: &mut Supervisor,
    ) -> Result<Option<Self>> {
        if flags.db.is_none() {
            return Ok(None);
        }
        solver.keep_results();
        let Some(store) = solver.store() else { return Ok(None) };
        Ok(flags.resume(store, supervisor)?.map(|database| Self { database, saved: 0 }))
    }

    pub fn due_in(&self) -> Duration {
        self.database.file.due_in()
    }

    /// Saves on the way, if there has been any search since the last time.
    pub fn save(&mut self, solver: &mut dyn Capabilities, supervisor: &Supervisor) {
        let nodes = supervisor.limits.progress().nodes;
        if let Some(store) = solver.store()
            && nodes > self.saved
            && supervisor.print(|| self.database.checkpoint(store))
        {
            self.saved = nodes;
        }
    }

    /// Saves for the last time, unless the file already holds everything.
    pub fn finish(mut self, solver: &mut dyn Capabilities, supervisor: &Supervisor) -> Result<()> {
        let is_saved =
            supervisor.limits.progress().nodes == self.saved && self.database.file.path.exists();
        match solver.store().filter(|_| !is_saved) {
            Some(store) => supervisor.print(|| self.database.save(store)).map(drop),
            None => Ok(()),
        }
    }
}
