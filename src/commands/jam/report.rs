use super::{Output, stopped};
use crate::catalogue::Options;
use crate::exit::{Exit, bad_input};
use crate::files::{self, Kind, Overwrite};
use crate::paper::Look;
use crate::record::{self, Hints, Seat};
use crate::source;
use crate::supervisor::{LimitFlags, Supervisor};
use crate::table::{Action, Budget, Computers, Refusal, Style, Table};
use anyhow::{Context, Result};
use napkin_game::Limits;
use napkin_game::opponent::Level;
use napkin_jam::report::{self, Exhibit, PAGE, Programme, RECORD, Unfinished};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The board of the game that stands in for the paper's game between people.
const TORUS: &str = "6x6";
const TIME_FOR_A_TURN: Duration = Duration::from_millis(300);

/// Make every table and figure of Metzler and Engel's paper, and more, in about a minute
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  napkin jam report -o draft --effort 0.01")]
pub struct Arguments {
    /// The folder for the page and its SVG and CSV files
    #[arg(long, short, value_name = "DIR")]
    output: PathBuf,
    /// Multiply every number of runs, and so the time, by this
    #[arg(long, value_name = "FACTOR", value_parser = effort, default_value = "1")]
    effort: f64,
    /// With the effort, it fixes every simulation
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    limits: LimitFlags,
}

fn effort(text: &str) -> Result<f64, &'static str> {
    let factor = text.parse().ok().filter(|&factor: &f64| factor > 0.0 && factor.is_finite());
    factor.ok_or("expected a number above zero, such as 0.1 or 10")
}

pub fn run(arguments: &Arguments, output: Output) -> Result<Exit> {
    let Arguments { output: ref folder, effort, seed, overwrite, ref limits } = *arguments;
    let programme = Programme { effort, seed };
    let too_small = |_| bad_input("the report's lattices do not fit in the memory allowed");
    let work = programme.work(limits.memory()).map_err(too_small)?;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let page = folder.join(PAGE);
    check_folder(folder, overwrite)?;

    let mut supervisor = Supervisor::of_work(limits, output.quiet, work)?;
    let refused = |refusal: Refusal| bad_input(refusal.error);
    let game = self_play(programme, &mut supervisor.limits).map_err(refused)?;
    let title = format!("napkin's opponent against itself, on a {TORUS} torus");
    let exhibit = Exhibit { title, ..game.exhibit().map_err(refused)? };
    let mut made =
        report::make(programme, &exhibit, &mut supervisor.limits).map_err(|why| match why {
            Unfinished::Refused(refusal) => too_small(refusal),
            Unfinished::Stopped(stop) => stopped(&supervisor, stop, "no report was written"),
        })?;
    made.push((RECORD.into(), game.record().text()));
    drop(supervisor);

    for (name, text) in &made {
        files::replace(&folder.join(name), |file| file.write_all(text.as_bytes()))?;
    }
    let names = Vec::from_iter(made.iter().map(|(name, _)| name));
    output.print(&json!({ "page": page.to_string_lossy(), "files": names }), || {
        format!("Wrote {}, and {} files beside it.", page.display(), names.len() - 1)
    })?;
    Ok(Exit::Done)
}

/// The user names only the folder, so a file in it is replaced only if an earlier report wrote it.
fn check_folder(folder: &Path, overwrite: Overwrite) -> Result<()> {
    let page = folder.join(PAGE);
    let holds_report = page.is_file() && Kind::of(&page) == Some(Kind::Report);
    let start = new_game().map_err(|refusal| bad_input(refusal.error))?.record().text();
    let entries = fs::read_dir(folder).with_context(|| source::cannot_read(folder))?;
    for name in entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()) {
        let (path, kind) = match &*name {
            name if !report::may_write(name) => continue,
            PAGE => (page.clone(), Kind::Report),
            RECORD => (folder.join(RECORD), Kind::Record),
            name if name.ends_with(".svg") => (folder.join(name), Kind::Picture),
            name => (folder.join(name), Kind::Csv),
        };
        overwrite.check(&path, kind, None)?;
        let is_self_play = || fs::read_to_string(&path).is_ok_and(|text| text.starts_with(&start));
        if !holds_report || kind == Kind::Record && !is_self_play() {
            overwrite.refuse(&path, "is not part of an earlier report")?;
        }
    }
    files::check_writable(&page)
}

fn new_game() -> Result<Box<dyn Table>, Refusal> {
    let mut options = Options::default();
    options.set("board", "torus").map_err(Refusal::new)?;
    let seats = vec![Seat::Computer(Level::TOP.number()); 2];
    let hints = Hints { game: Some("boxes".into()), options, seats };
    record::read(TORUS, &hints).map_err(Refusal::new)
}

/// A game of the top level against itself. It ends early if the limits say to stop.
fn self_play(programme: Programme, limits: &mut Limits) -> Result<Box<dyn Table>, Refusal> {
    let mut game = new_game()?;
    let (time, computers) =
        (TIME_FOR_A_TURN.mul_f64(programme.effort.min(1.0)), Computers::default());
    for turn in 0.. {
        let budget = Budget::new(time, Default::default(), computers.clone());
        let moves =
            game.think(&Style::Level(Level::TOP), programme.seed.wrapping_add(turn), &budget)?;
        let view = game.play(&Action::Moves(moves), Look::Lines, &budget)?;
        if view.to_move.is_none() || limits.check().is_err() {
            break;
        }
    }
    Ok(game)
}
