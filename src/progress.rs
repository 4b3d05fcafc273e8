//! Shows progress on standard error: as a bar on a terminal, and otherwise in occasional lines.

use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressStyle};
use napkin_game::Progress;
use std::io::{self, Write};
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum ProgressKind {
    /// How much of a search is left cannot be known, so its bar shows the time limit, if it has one.
    /// The words say what its nodes are.
    Search(Option<Duration>, &'static str),
    /// Work that will have counted this many nodes when it is done.
    Work(u64),
}

impl ProgressKind {
    pub fn bar(self) -> ProgressBar {
        let (bar, template) = match self {
            Self::Search(None, _) => (ProgressBar::new_spinner(), "{spinner} {msg}"),
            Self::Search(Some(time), _) => {
                (ProgressBar::new(time.as_millis() as u64), "{bar:20} {msg}")
            }
            Self::Work(nodes) => (ProgressBar::new(nodes), "{bar:20} {msg}"),
        };
        let style = ProgressStyle::with_template(template);
        bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
    }

    pub fn position(self, progress: Progress) -> u64 {
        match self {
            Self::Search(..) => progress.elapsed.as_millis() as u64,
            Self::Work(_) => progress.nodes,
        }
    }

    pub fn describe(self, progress: Progress) -> String {
        let time = humantime::format_duration(Duration::from_secs(progress.elapsed.as_secs()));
        match self {
            Self::Search(_, counted) => {
                let (nodes, memory) =
                    (HumanCount(progress.nodes), HumanBytes(progress.memory as u64));
                format!("{time}: {nodes} {counted}, {memory} in use")
            }
            Self::Work(nodes) => {
                let share = progress.nodes as f64 / nodes as f64;
                format!("{time}: {}% done", (100.0 * share).floor().min(99.0))
            }
        }
    }

    /// A line after two seconds, then at doubling intervals of up to a minute.
    pub fn occasional_lines(self) -> impl FnMut(Progress) {
        let mut due = Duration::from_secs(2);
        move |progress| {
            if progress.elapsed >= due {
                due += due.min(Duration::from_secs(60));
                let _ = writeln!(io::stderr(), "{}", self.describe(progress));
            }
        }
    }
}
