//! The options that an answer depends on.

use super::options::{BoardKind, Options, Shapes};
use super::surface::Surface;
use serde::Serialize;
use std::fmt::{self, Display};
use std::ops::Not;

/// The [`Options`] that an answer depends on. Whatever is as usual is left out.
#[derive(Clone, Copy, Default, Serialize)]
#[expect(missing_docs, reason = "`Options` documents each")]
pub struct Rules {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<BoardKind>,
    #[serde(skip_serializing_if = "Not::not")]
    pub must_capture: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shapes: Option<Shapes>,
    #[serde(skip_serializing_if = "Not::not")]
    pub overlap_own: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ration: Option<u8>,
    #[serde(skip_serializing_if = "Not::not")]
    pub misere: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub surface: Option<Surface>,
}

impl Options {
    /// Those that an answer depends on.
    pub fn rules(&self) -> Rules {
        let Self { board, must_capture, shapes, overlap_own, ration, misere, surface, .. } = *self;
        Rules {
            board: board.filter(|&board| board != BoardKind::Plain),
            must_capture,
            shapes: shapes.filter(|&shapes| shapes != Shapes::Adjacent),
            overlap_own,
            ration,
            misere,
            surface: surface.filter(|&surface| surface != Surface::Sphere),
        }
    }
}

/// As in `board=torus must_capture`, and empty for the usual rules.
impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let data = serde_json::to_value(self).map_err(|_| fmt::Error)?;
        let words = data.as_object().into_iter().flatten().map(|(key, value)| match value {
            serde_json::Value::Bool(_) => key.clone(),
            value => format!("{key}={}", value.to_string().trim_matches('"')),
        });
        f.write_str(&Vec::from_iter(words).join(" "))
    }
}
