use super::boxes::end;
use crate::entry::Entry;
use crate::record::Options;
use crate::session::Playable;
use crate::solve::{Solvers, Variant, VariantSolver};
use napkin_boxes::{Nazareno, NazarenoComputer};
use napkin_game::{InputError, Outcome};
use napkin_render::NazarenoRenderer;

pub const NAZARENO: Entry = Entry {
    name: "nazareno",
    title: "Nazareno",
    positions: "a size in boxes, a diagram, or SIZE:LINES[:SCORE]",
    example: "2x2",
    flags: &["--board", "--dots", "--to-move"],
    read: VariantSolver::<Nazareno>::read,
    nimstring: None,
    solver: Solvers::capabilities::<VariantSolver<Nazareno>>,
    start: "4x4",
    replay: |record| {
        let start = record.seat(<Nazareno as Variant>::read, Nazareno::with_players)?;
        record.replay::<NazarenoRenderer>(start)
    },
    diagram: Some(|record| end(record, <Nazareno as Variant>::read)?.board().diagram()),
    conway: None,
};

impl Playable for NazarenoRenderer {
    type Opponent = NazarenoComputer;
}

impl Variant for Nazareno {
    type Search = NazarenoComputer;

    fn read(text: &str, options: &Options) -> Result<Self, InputError> {
        Self::read(text, &options.setup())
    }

    fn heading(&self) -> String {
        format!("{}\n\n{}", self.title(), self.board().picture(|_| None).unwrap_or_default())
    }

    fn standing(&self) -> Option<[u32; 2]> {
        self.board().standing()
    }

    fn outcome_with(&self, value: i32) -> Option<Outcome> {
        self.board().outcome_with(value)
    }
}
