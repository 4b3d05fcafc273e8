//! The flags that say how to read a record.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use napkin_records::Format;
use serde::Deserialize;

#[derive(Clone, Default, clap::Args, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Records")]
pub struct Reading {
    /// The record's format [default: recognised from its content]
    #[arg(long, value_name = "FORMAT", value_parser = formats(), ignore_case = true)]
    pub from: Option<Format>,
    /// The board of a record that does not give it, such as 5x5
    #[arg(long)]
    pub size: Option<String>,
    /// The name of the record's file, which may show the dialect of a `.dbl`.
    #[arg(skip)]
    pub file: Option<String>,
}

pub fn formats() -> impl TypedValueParser<Value = Format> {
    let value = |format: Format| PossibleValue::new(format.name());
    PossibleValuesParser::new(Format::ALL.map(value)).try_map(|name| {
        let is_named = |format: &Format| format.name().eq_ignore_ascii_case(&name);
        Format::ALL.into_iter().find(is_named).ok_or("there is no such format")
    })
}
