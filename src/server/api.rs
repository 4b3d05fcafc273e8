//! The API, as one function from request to reply. It knows nothing of HTTP.

use crate::catalogue::Undrawn;
use crate::paper::{Look, MOST_COPIES};
use crate::record::{self, Hints, Record};
use crate::source;
use crate::table::{Action, Budget, Refusal, Style, Table};
use napkin_jam::Replay;
use napkin_jam::report::Exhibit;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::time::Duration;

/// The last part of a route.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    Open,
    View,
    Play,
    Preview,
    Export,
    Think,
    Explain,
    Analyse,
    Overlay,
    Survivors,
    Review,
    Compare,
}

impl Call {
    /// How long it searches, if it does.
    pub fn search_time(self) -> Option<Duration> {
        match self {
            Self::Open | Self::View | Self::Play | Self::Preview | Self::Export => None,
            Self::Think | Self::Analyse | Self::Compare => Some(Duration::from_millis(1700)),
            Self::Explain | Self::Overlay | Self::Survivors => Some(Duration::from_millis(1000)),
            Self::Review => Some(Duration::from_secs(8)),
        }
    }
}

#[derive(Deserialize)]
struct Request {
    record: Option<Record>,
    ply: Option<usize>,
    /// Whether to drop the moves after `ply`.
    #[serde(default)]
    cut: bool,
    #[serde(default)]
    look: Look,
    text: Option<String>,
    #[serde(default)]
    hints: Hints,
    action: Option<Action>,
    level: Option<u8>,
    strategy: Option<String>,
    #[serde(default)]
    seed: u64,
    format: Option<Format>,
    copies: Option<u8>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Record,
    Svg,
    Sheet,
}

pub fn read_request<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body)
        .map_err(|error| Refusal::new(format!("the request cannot be read: {error}")))
}

fn needed<T>(value: Option<T>, key: &str) -> Result<T, Refusal> {
    value.ok_or_else(|| Refusal::new(format!("the request lacks its `{key}`")))
}

pub fn answer(call: Call, body: &[u8], budget: &Budget) -> Result<Value, Refusal> {
    let Request {
        record,
        ply,
        cut,
        look,
        text,
        hints,
        action,
        level,
        strategy,
        seed,
        format,
        copies,
    } = read_request(body)?;
    let mut table: Box<dyn Table> = match call {
        Call::Open => {
            let text = source::typed(&needed(text, "text")?);
            record::read(&text, &hints).map_err(|error| match Undrawn::of(&text, &hints) {
                Some(undrawn) => Refusal::new(undrawn.refusal(budget.untimed())),
                None => Refusal::new(error),
            })?
        }
        _ => needed(record, "record")?.open()?,
    };
    if let Some(ply) = ply {
        table.show(ply)?;
    }
    if cut {
        table.cut();
    }
    Ok(match call {
        Call::Open | Call::View => json!(table.view(look, budget)?),
        Call::Play => json!(table.play(&needed(action, "action")?, look, budget)?),
        Call::Preview => json!(table.preview(&needed(action, "action")?, look, budget)?),
        Call::Think => {
            let style = match (level, strategy) {
                (Some(level), None) => Style::Level(record::level(level).map_err(Refusal::new)?),
                (None, Some(name)) => Style::Strategy(name),
                _ => return Err(Refusal::new("the request needs either `level` or `strategy`")),
            };
            json!({ "moves": table.think(&style, seed, budget)? })
        }
        Call::Explain => json!({ "reason": table.explain(budget)? }),
        Call::Analyse => json!(table.analyse(budget)?),
        Call::Overlay => json!(table.overlay(budget)?),
        Call::Survivors => json!(table.survivors(budget)?),
        Call::Review => json!(table.review(budget)?),
        Call::Compare => {
            let Exhibit { played, title } = table.exhibit()?;
            let comparison = played.compare(Replay::USUAL_RUNS, seed, &mut budget.share(1));
            let mut reply = json!(comparison);
            reply["svg"] = comparison.svg(&title).into();
            reply
        }
        Call::Export => json!({ "text": match (needed(format, "format")?, copies.unwrap_or(1)) {
            (Format::Record, _) => table.record().text(),
            (Format::Svg, _) => table.picture(look, budget)?.file(),
            (Format::Sheet, copies @ 1..=MOST_COPIES) => table.picture(look, budget)?.sheet(copies, table.record().seats.len()),
            (Format::Sheet, _) => {
                return Err(Refusal::new(format!("a sheet holds 1 to {MOST_COPIES} copies")));
            }
        }}),
    })
}
