//! Results as CSV, under the names that they have in JSON.

use super::result::SolveResult;
use anyhow::Result;
use napkin_engine::text::without_formulas;
use serde_json::Value;
use std::io::{self, Write};

const COLUMNS: [&str; 17] = [
    "line",
    "game",
    "position",
    "options",
    "solved",
    "outcome",
    "value",
    "nimber",
    "best",
    "after",
    "stopped",
    "at_least",
    "at_most",
    "trusted",
    "nodes",
    "seconds",
    "nimstring",
];

pub fn print_heading() -> Result<()> {
    print(COLUMNS.map(String::from))
}

pub fn print_row(result: &SolveResult) -> Result<()> {
    let data = serde_json::to_value(result)?;
    print(COLUMNS.map(|key| match data.get(key).unwrap_or(&data["known"][key]) {
        _ if key == "options" => result.report.options.to_string(),
        Value::Null => String::new(),
        Value::String(text) => without_formulas(text),
        other => other.to_string(),
    }))
}

fn print(cells: [String; COLUMNS.len()]) -> Result<()> {
    let mut row = csv::Writer::from_writer(Vec::new());
    row.write_record(cells)?;
    Ok(io::stdout().write_all(&row.into_inner()?)?)
}
