mod contents;
mod verify;

use super::Output;
use crate::database::{self, Database, LockedFile};
use crate::exit::Exit;
use crate::files::{self, Kind, Overwrite};
use crate::supervisor::{LimitFlags, Supervisor};
use anyhow::Result;
use contents::{Contents, Counts};
use napkin_game::database::Provenance;
use napkin_sprouts::{Solver, spr};
use serde::Serialize;
use std::io;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  napkin solve sprouts 9 --db lands.db
  napkin db info lands.db
  napkin db export lands.db lands.spr
  napkin db import lands.spr copy.db
  napkin db verify copy.db
  napkin solve sprouts 10 --db more.db
  napkin db merge lands.db more.db all.db";

/// Inspect and join databases, and exchange Sprouts lands with SPOTS
#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Command {
    /// Count the entries of a database, and see that it is not damaged
    #[command(after_help = EXAMPLES)]
    Info {
        /// A napkin database
        db: PathBuf,
        #[command(flatten)]
        limits: LimitFlags,
    },
    /// Work out every entry again, and record that it has been checked
    #[command(after_help = EXAMPLES)]
    Verify {
        #[command(flatten)]
        arguments: verify::Arguments,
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
    /// Add the lands of a SPOTS file to a database, as unchecked entries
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
    /// The entries that napkin has neither worked out nor checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    imported: Option<usize>,
    #[serde(skip)]
    holds: String,
}

impl Summary {
    fn new(path: &Path, contents: &Contents, imported: usize) -> Self {
        let (counts, mut holds) = contents.describe();
        if imported > 0 {
            holds += &format!(" Imported, and unchecked until `napkin db verify`: {imported}.");
        }
        Self { file: path.display().to_string(), counts, imported: Some(imported), holds }
    }
}

pub fn run(command: &Command, output: Output) -> Result<Exit> {
    let (Command::Info { limits, .. }
    | Command::Verify { limits, .. }
    | Command::Merge { limits, .. }
    | Command::Import { limits, .. }
    | Command::Export { limits, .. }) = command;
    let supervisor = &mut Supervisor::start(limits, output.quiet)?;
    let summary = match command {
        Command::Info { db, .. } => info(db, supervisor)?,
        Command::Verify { arguments, .. } => return verify::run(arguments, supervisor, output),
        Command::Merge { from, into, .. } => merge(from, into, supervisor)?,
        Command::Import { spr, db, .. } => import(spr, db, supervisor)?,
        Command::Export { db, spr, overwrite, .. } => {
            overwrite.check(spr, Kind::Spr, Some(db))?;
            export(db, spr, supervisor)?
        }
    };
    let text = || format!("{} holds {}", summary.file, summary.holds);
    supervisor.print(|| output.print(&summary, text)).map(|()| Exit::Done)
}

/// Loads a database of any kind. Its entries are all learnt, so that any contradiction shows.
fn open(path: &Path, supervisor: &mut Supervisor) -> Result<(Contents, Provenance)> {
    database::load(path, supervisor, |reader, limits| {
        let ((mut contents, reader), mut provenance) =
            (Contents::for_file(reader)?, Provenance::trusting());
        provenance.load(contents.store(), reader, limits).map(|()| (contents, provenance))
    })
}

fn info(db: &Path, supervisor: &mut Supervisor) -> Result<Summary> {
    let (mut contents, mut provenance) = open(db, supervisor)?;
    let imported = match provenance.has_imports() {
        true => provenance.save(contents.store(), io::sink())?.imported,
        false => 0,
    };
    Ok(Summary::new(db, &contents, imported))
}

fn merge(from: &[PathBuf], into: &Path, supervisor: &mut Supervisor) -> Result<Summary> {
    let file = LockedFile::open(into)?;
    let (first, rest) = if into.exists() { (into, from) } else { (&*from[0], &from[1..]) };
    let (mut contents, mut provenance) = open(first, supervisor)?;
    for path in rest {
        database::load(path, supervisor, |reader, limits| {
            provenance.load(contents.store(), reader, limits)
        })?;
    }
    let imported = Database { file, provenance }.save(contents.store())?;
    Ok(Summary::new(into, &contents, imported))
}

fn import(spr: &Path, db: &Path, supervisor: &mut Supervisor) -> Result<Summary> {
    let mut solver = Solver::new();
    let mut database = Database::open(db, Provenance::trusting(), &mut solver, supervisor)?;
    database::load(spr, supervisor, |reader, limits| {
        spr::load(&mut solver, &mut database.provenance, reader, limits)
    })?;
    let imported = database.save(&mut solver)?;
    Ok(Summary::new(db, &Contents::Lands(solver.into()), imported))
}

fn export(db: &Path, spr: &Path, supervisor: &mut Supervisor) -> Result<Summary> {
    let (mut solver, mut provenance, mut lands) = (Solver::new(), Provenance::trusting(), 0);
    database::load(db, supervisor, |reader, limits| provenance.load(&mut solver, reader, limits))?;
    files::replace(spr, |out| spr::save(&solver, out).map(|count| lands = count))?;
    let (tally, mut holds) = (solver.tally(), format!("the nimbers of {lands} Sprouts lands."));
    if tally.solved > lands {
        holds += &format!(" It leaves out the {} on other surfaces.", tally.solved - lands);
    }
    if tally.partly_solved > 0 {
        holds +=
            &format!(" It has no way to hold the {} that are partly solved.", tally.partly_solved);
    }
    if provenance.has_imports() {
        holds += " Some were imported, and napkin has not checked them.";
    }
    let counts = Counts::Lands { lands, partly_solved: 0 };
    Ok(Summary { file: spr.display().to_string(), counts, imported: None, holds })
}
