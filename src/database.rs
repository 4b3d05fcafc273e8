//! Database files: loaded whole or not at all, and replaced in one step.

use crate::exit::{Failure, bad_input};
use crate::source;
use crate::supervisor::Supervisor;
use anyhow::{Context, Result};
use napkin_sprouts::{DatabaseError, DatabaseFormat, Solver};
use std::fs;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

pub fn load(
    solver: Solver,
    path: &Path,
    format: DatabaseFormat,
    supervisor: &mut Supervisor,
) -> Result<Solver> {
    let name = source::name(path);
    solver.load(source::open(path)?, format, &mut supervisor.limits).map_err(|error| match error {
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

/// A solver with what the database at `path` holds, if there is one yet.
/// Fails now, rather than after a long search, if it could not be saved.
pub fn open(path: &Path, supervisor: &mut Supervisor) -> Result<Solver> {
    let solver = match path.exists() {
        true => load(Solver::new(), path, DatabaseFormat::Napkin, supervisor)?,
        false => Solver::new(),
    };
    draft(path).with_context(|| cannot_write(path))?;
    Ok(solver)
}

/// Writes a draft beside the file and renames it, so the file is always either the old or the new.
pub fn save(solver: &Solver, path: &Path, format: DatabaseFormat) -> Result<()> {
    let save = || -> io::Result<()> {
        let (draft, target) = draft(path)?;
        let mut writer = BufWriter::new(draft.as_file());
        solver.save(&mut writer, format)?;
        writer.into_inner()?.sync_all()?;
        draft.persist(target)?;
        Ok(())
    };
    save().with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// An empty file that can replace the one at `path`, and where that one really is if it is a link.
fn draft(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    if source::is_standard_input(path) {
        return Err(io::Error::other("a database needs a file's name"));
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let folder = target.parent().unwrap_or(&target);
    let create = |path: &Path| fs::File::create_new(path);
    let draft = tempfile::Builder::new().prefix(".napkin-").make_in(folder, create)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok((draft, target))
}
