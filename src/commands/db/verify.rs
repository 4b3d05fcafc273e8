use super::contents::Contents;
use crate::commands::Output;
use crate::database::{self, LockedFile, go_on_after};
use crate::exit::{Exit, Failure};
use crate::supervisor::Supervisor;
use crate::words::counted;
use anyhow::Result;
use napkin_game::database::{Verification, Wrong};
use serde::Serialize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A napkin database
    db: PathBuf,
    /// Check only the imported entries, and so go on from a check that was stopped
    #[arg(long)]
    only_imported: bool,
    /// Go on after a wrong entry, and remove it from the file
    #[arg(long)]
    remove_wrong: bool,
}

#[derive(Serialize)]
struct Verdict {
    file: String,
    verified: bool,
    /// The entries that are known to be true.
    checked: usize,
    unchecked: usize,
    wrong: Vec<WrongEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<&'static str>,
}

#[derive(Serialize)]
struct WrongEntry {
    line: usize,
    text: String,
}

pub fn run(arguments: &Arguments, supervisor: &mut Supervisor, output: Output) -> Result<Exit> {
    let Arguments { ref db, only_imported, remove_wrong } = *arguments;
    let mut file = LockedFile::open(db)?;
    let mut verification = database::load(db, supervisor, |reader, limits| {
        let (mut contents, reader) = Contents::for_file(reader)?;
        Verification::load(contents.store().empty(), reader, only_imported, limits)
    })?;
    let (mut wrong, mut stop) = (Vec::new(), None);
    let may_save = |wrong: &Vec<WrongEntry>| wrong.is_empty() || remove_wrong;
    while verification.counts().1 > 0 && stop.is_none() && may_save(&wrong) {
        if file.due_in().is_zero() {
            supervisor.print(|| go_on_after(file.save(|out| verification.save(out))));
        }
        match verification.check_next(&mut supervisor.limits) {
            Ok(found) => wrong.extend(found.map(|Wrong { line, text }| WrongEntry { line, text })),
            Err(why) => stop = Some(why),
        }
    }
    let saved = if may_save(&wrong) { file.save(|out| verification.save(out)) } else { Ok(()) };

    let ((checked, unchecked), file) = (verification.counts(), db.display().to_string());
    let (verified, stopped) = (unchecked == 0 && wrong.is_empty(), stop.map(napkin_engine::reason));
    let verdict = Verdict { file, verified, checked, unchecked, wrong, stopped };
    let printed = supervisor.print(|| output.print(&verdict, || verdict.text(remove_wrong)));
    saved?;
    match stop {
        // The exit code must say so even if nobody reads the output.
        _ if !verdict.wrong.is_empty() => Ok(Exit::Rejected),
        Some(stop) => {
            let message = format!(
                "{stop}; what was checked is recorded, and --only-imported skips it next time"
            );
            Err(Failure { exit: supervisor.exit(stop), message }.into())
        }
        None => printed.map(|()| Exit::Done),
    }
}

impl Verdict {
    fn text(&self, are_removed: bool) -> String {
        let Self { file, checked, unchecked, wrong, .. } = self;
        let name = |WrongEntry { line, text }: &_| format!("Wrong: {file}, line {line}: {text}\n");
        let checked = counted(*checked as u64, "entry");
        String::from_iter(wrong.iter().map(name)) + &match (wrong.is_empty(), unchecked) {
            (false, _) if !are_removed => {
                "The check ended there. With --remove-wrong it goes on, and removes what is wrong."
                    .into()
            }
            (false, 0) => format!("Removed those. The rest of {file} is right: {checked}."),
            (true, 0) => format!("Verified: every entry of {file} is right ({checked})."),
            _ => format!("Found {checked} of {file} right; {unchecked} are unchecked."),
        }
    }
}
