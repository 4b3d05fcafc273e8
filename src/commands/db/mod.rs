mod contents;

use super::Output;
use crate::database::{self, Database};
use crate::exit::Exit;
use crate::files::{self, Kind, Overwrite};
use crate::supervisor::{LimitFlags, Supervisor};
use anyhow::Result;
use contents::{Contents, Counts};
use napkin_sprouts::DatabaseFormat::{Napkin, Spr};
use napkin_sprouts::Solver;
use serde::Serialize;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  napkin solve sprouts 9 --db lands.db
  napkin db info lands.db
  napkin db export lands.db lands.spr
  napkin db import lands.spr copy.db
  napkin solve sprouts 10 --db more.db
  napkin db merge lands.db more.db all.db";

/// Inspect and join databases, and exchange Sprouts lands with SPOTS
#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Command {
    /// Check a database and count its entries
    #[command(after_help = EXAMPLES)]
    Info {
        /// A napkin database
        db: PathBuf,
        #[command(flatten)]
        limits: LimitFlags,
    },
    /// Add databases to another of the same kind. If any two contradict each other, nothing is changed
    #[command(after_help = EXAMPLES)]
    Merge {
        /// The databases to read
        #[arg(required = true)]
        from: Vec<PathBuf>,
        /// The database that gets them, which is created if it does not exist
        into: PathBuf,
        #[command(flatten)]
        limits: LimitFlags,
    },
    /// Add the lands of a SPOTS file to a database
    #[command(after_help = EXAMPLES)]
    Import {
        /// The .spr file to read, or - for standard input
        spr: PathBuf,
        /// The napkin database, which is created if it does not exist
        db: PathBuf,
        #[command(flatten)]
        limits: LimitFlags,
    },
    /// Write the solved lands of a database as a SPOTS file
    #[command(after_help = EXAMPLES)]
    Export {
        /// The napkin database to read
        db: PathBuf,
        /// The .spr file to write or replace
        spr: PathBuf,
        #[command(flatten)]
        overwrite: Overwrite,
        #[command(flatten)]
        limits: LimitFlags,
    },
}

#[derive(Serialize)]
struct Summary {
    file: String,
    #[serde(flatten)]
    counts: Counts,
}

pub fn run(command: &Command, output: Output) -> Result<Exit> {
    let (Command::Info { limits, .. }
    | Command::Merge { limits, .. }
    | Command::Import { limits, .. }
    | Command::Export { limits, .. }) = command;
    let supervisor = &mut Supervisor::start(limits, output.quiet)?;
    let (file, (counts, holds)) = match command {
        Command::Info { db, .. } => (db, add(None, db, supervisor)?.describe()),
        Command::Merge { from, into, .. } => (into, merge(from, into, supervisor)?.describe()),
        Command::Import { spr, db, .. } => (db, import(spr, db, supervisor)?.describe()),
        Command::Export { db, spr, overwrite, .. } => {
            overwrite.check(spr, Kind::Spr, Some(db))?;
            (spr, export(db, spr, supervisor)?)
        }
    };
    let summary = Summary { file: file.display().to_string(), counts };
    supervisor.print(|| output.print(&summary, || format!("{} holds {holds}", summary.file)))?;
    Ok(Exit::Done)
}

fn add(known: Option<Contents>, path: &Path, supervisor: &mut Supervisor) -> Result<Contents> {
    database::load(path, supervisor, |reader, limits| Contents::load(known, reader, limits))
}

fn merge(from: &[PathBuf], into: &Path, supervisor: &mut Supervisor) -> Result<Contents> {
    let mut database = Database::open(into)?;
    let old = database.exists().then(|| add(None, into, supervisor)).transpose()?;
    let first = add(old, &from[0], supervisor)?;
    let contents =
        from[1..].iter().try_fold(first, |all, path| add(Some(all), path, supervisor))?;
    database.save(|out| contents.save(out)).map(|()| contents)
}

fn import(spr: &Path, db: &Path, supervisor: &mut Supervisor) -> Result<Contents> {
    let mut database = Database::open(db)?;
    let solver = database
        .load(Solver::new(), supervisor, |own, reader, limits| own.load(reader, Napkin, limits))?;
    let solver =
        database::load(spr, supervisor, |reader, limits| solver.load(reader, Spr, limits))?;
    database.save(|out| solver.save(out, Napkin)).map(|()| Contents::Lands(solver.into()))
}

fn export(db: &Path, spr: &Path, supervisor: &mut Supervisor) -> Result<(Counts, String)> {
    let solver = database::load(db, supervisor, |reader, limits| {
        Solver::new().load(reader, Napkin, limits)
    })?;
    files::replace(spr, |out| solver.save(out, Spr))?;
    let (tally, lands) = (solver.tally(), solver.count_for_spots());
    let mut holds = format!("the nimbers of {lands} Sprouts lands.");
    if tally.solved > lands {
        holds += &format!(" It leaves out the {} on other surfaces.", tally.solved - lands);
    }
    if tally.partly_solved > 0 {
        holds +=
            &format!(" It has no way to hold the {} that are partly solved.", tally.partly_solved);
    }
    Ok((Counts::Lands { lands, partly_solved: 0 }, holds))
}
