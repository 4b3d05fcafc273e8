//! Where a match's games are saved. An earlier match is never written over.

use crate::exit::bad_input;
use crate::files;
use anyhow::{Context, Result};
use napkin_engine::Record;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new(named: Option<&Path>) -> Result<Self> {
        let cannot_make = |path: &Path| format!("cannot make the folder {}", path.display());
        let Some(path) = named else {
            let mut number = 1;
            loop {
                let path = PathBuf::from(format!("match-{number}"));
                match fs::create_dir(&path) {
                    Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                    made => return made.with_context(|| cannot_make(&path)).map(|()| Self(path)),
                }
            }
        };
        let entries = fs::create_dir_all(path).and_then(|()| fs::read_dir(path));
        let mut entries = entries.with_context(|| cannot_make(path))?.flatten();
        if entries.any(|entry| entry.file_name().to_string_lossy().starts_with("game-")) {
            return Err(bad_input(format!(
                "{} already holds games; name another folder",
                path.display()
            )));
        }
        let folder = Self(path.into());
        files::check_writable(&folder.file(1)).map(|()| folder)
    }

    pub fn file(&self, number: usize) -> PathBuf {
        self.0.join(format!("game-{number:04}.txt"))
    }

    /// A record cannot say why a game was forfeited, so the result is a comment too.
    pub fn save(&self, number: usize, record: &Record, result: &str) -> Result<()> {
        files::replace(&self.file(number), |out| writeln!(out, "{}# {result}", record.text()))
    }
}
