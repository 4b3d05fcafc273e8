//! Database files: loaded whole or not at all, replaced in one step, and written by one process.

mod lock;

use crate::exit::{Failure, bad_input, note};
use crate::supervisor::{Supervisor, duration};
use crate::{files, source};
use anyhow::Result;
use lock::Lock;
use napkin_game::Limits;
use napkin_game::database::DatabaseError;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct DatabaseFlags {
    /// Go on from FILE if it exists, and save the work there as it goes
    #[arg(long, value_name = "FILE")]
    pub db: Option<PathBuf>,
    /// The time between two saves
    #[arg(long, value_name = "TIME", default_value = "5m", value_parser = duration, requires = "db")]
    save_every: Duration,
}

impl DatabaseFlags {
    pub fn open(&self) -> Result<Option<Database>> {
        let interval = self.save_every.max(Duration::from_millis(10));
        self.db.as_ref().map(|path| Ok(Database { interval, ..Database::open(path)? })).transpose()
    }
}

/// Reads a file with `load`, and names it in any error.
pub fn load<T>(
    path: &Path,
    supervisor: &mut Supervisor,
    load: impl FnOnce(&mut dyn BufRead, &mut Limits) -> Result<T, DatabaseError>,
) -> Result<T> {
    let name = source::name(path);
    let loaded = load(&mut source::open(path)?, &mut supervisor.limits);
    // Ctrl-C also ends whatever feeds a pipe, so the end of the input may not be the end of the file.
    let whole = loaded.and_then(|loaded| Ok(supervisor.limits.check().map(|()| loaded)?));
    whole.map_err(|error| match error {
        DatabaseError::Invalid(error) => bad_input(format!(
            "{name}, {error}\nThe database is damaged or of another kind, and was left untouched."
        )),
        DatabaseError::Stopped(stop) => anyhow::Error::new(Failure {
            exit: supervisor.exit(stop),
            message: format!("{stop} while loading {name}, which was left untouched"),
        }),
        error => anyhow::Error::new(error).context(source::cannot_read(path)),
    })
}

/// A file that this process alone may save to.
pub struct Database {
    path: PathBuf,
    interval: Duration,
    saved: Instant,
    _lock: Lock,
}

impl Database {
    /// Fails now, rather than after a long search, if it could not be saved.
    pub fn open(path: &Path) -> Result<Self> {
        files::check_writable(path)?;
        let _lock = Lock::take(path, files::beside(path, "lock"))?;
        Ok(Self { path: path.into(), interval: Duration::MAX, saved: Instant::now(), _lock })
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// Adds what it holds so far to `contents`.
    pub fn load<T>(
        &mut self,
        contents: T,
        supervisor: &mut Supervisor,
        add: impl FnOnce(T, &mut dyn BufRead, &mut Limits) -> Result<T, DatabaseError>,
    ) -> Result<T> {
        let contents = match self.exists() {
            true => load(&self.path, supervisor, |reader, limits| add(contents, reader, limits))?,
            false => contents,
        };
        self.saved = Instant::now();
        Ok(contents)
    }

    /// The time until the next save.
    pub fn due_in(&self) -> Duration {
        self.interval.saturating_sub(self.saved.elapsed())
    }

    pub fn save(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let saved = files::replace(&self.path, write);
        self.saved = Instant::now();
        saved
    }

    /// A save on the way, whose failure is no reason to stop: the disk may have room by the next.
    /// Returns whether it worked.
    pub fn checkpoint(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> bool {
        let tell = |error: &anyhow::Error| {
            note(&format!("{error:#}. The file is as it was, and the work goes on"))
        };
        self.save(write).inspect_err(tell).is_ok()
    }
}
