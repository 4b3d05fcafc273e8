//! The flags that say how to read a record.

#[cfg(feature = "clap")]
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use napkin_records::Format;
use serde::Deserialize;

/// How to read a record.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[cfg_attr(feature = "clap", command(next_help_heading = "Records"))]
pub struct Reading {
    /// The record's format [default: recognised from its content]
    #[cfg_attr(feature = "clap", arg(long, value_name = "FORMAT", value_parser = format_parser(), ignore_case = true))]
    pub from: Option<Format>,
    /// The board of a record that does not give it, such as 5x5
    #[cfg_attr(feature = "clap", arg(long))]
    pub size: Option<String>,
    /// The name of the record's file, which may show the dialect of a `.dbl`.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub file: Option<String>,
}

/// Reads the name of a format as a flag's value.
#[cfg(feature = "clap")]
pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    let value = |format: Format| PossibleValue::new(format.name());
    PossibleValuesParser::new(Format::ALL.map(value)).try_map(|name| {
        let is_named = |format: &Format| format.name().eq_ignore_ascii_case(&name);
        Format::ALL.into_iter().find(is_named).ok_or("there is no such format")
    })
}
