//! Solves, proves and checks every Sprouts start to 20 spots and every board to 3x4, each in a
//! fresh process, and prints the table that `docs/solving/results.md` quotes.
//!
//! `cargo bench --bench proofs`

mod process;

use anyhow::{Result, ensure};
use indicatif::HumanCount;
use serde_json::Value;
use std::path::Path;
use std::process::Command;

fn napkin(folder: &Path, line: &str) -> Result<(Value, process::Run)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_napkin"));
    let run =
        process::run(command.current_dir(folder).args(line.split(' ')).args(["--json", "-q"]))?;
    Ok((serde_json::from_str(&run.answer)?, run))
}

fn row(folder: &Path, position: &str, key: &str) -> Result<String> {
    let (_, search) = napkin(folder, &format!("solve {position} --threads 1"))?;
    let (found, writing) = napkin(folder, &format!("solve {position} --threads 1 --proof proof"))?;
    let (proved, check) = napkin(folder, "verify proof")?;
    for key in ["position", key] {
        ensure!(found[key] == proved[key], "{position}: found {found}, but proved {proved}");
    }
    let count = |key| HumanCount(found["proof"][key].as_u64().unwrap_or(0));
    Ok(format!(
        "| `{position}` | {} | {} | {} | {:.2} | {:.2} | {:.2} | {} |",
        proved[key].to_string().trim_matches('"'),
        count("steps"),
        count("bytes"),
        search.seconds,
        writing.seconds,
        check.seconds,
        check.megabytes,
    ))
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let starts = (1..=20).map(|spots| (format!("sprouts {spots}"), "outcome"));
    let sizes = (1..=3).flat_map(|rows| (rows..=4).map(move |columns| (rows, columns)));
    let boards = sizes.map(|(rows, columns)| (format!("boxes {rows}x{columns}"), "value"));
    println!(
        "| Position | Proved | Steps | Bytes | Solve (s) | With proof (s) | Check (s) | Check (MB) |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (position, key) in starts.chain(boards) {
        println!("{}", row(folder.path(), &position, key)?);
    }
    Ok(())
}
