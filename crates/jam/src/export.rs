//! Results as CSV. Every row starts with what is needed to work it out again.

use crate::census::{Classes, DEFECTS};
use crate::compare::{Comparison, Measure, Step};
use crate::late::{AREA_SAMPLES, Areas};
use crate::{Estimate, Moment, Summary, Theory};
use std::iter::once;

/// A row's cells, each under the name of its column.
#[derive(Clone, Default)]
pub struct Row(Vec<(String, String)>);

impl Row {
    pub fn with(self, column: impl ToString, value: impl ToString) -> Self {
        self.with_any(column, Some(value))
    }

    pub fn with_any(mut self, column: impl ToString, value: Option<impl ToString>) -> Self {
        self.0.push((column.to_string(), value.map(|own| own.to_string()).unwrap_or_default()));
        self
    }

    pub fn without(mut self, column: &str) -> Self {
        self.0.retain(|(own, _)| own != column);
        self
    }

    /// Changes a cell that it has.
    pub fn set(mut self, column: &str, value: impl ToString) -> Self {
        self.0
            .iter_mut()
            .filter(|(own, _)| own == column)
            .for_each(|(_, own)| *own = value.to_string());
        self
    }

    /// The same columns, of which only some keep their cells.
    pub fn blank_but(&self, kept: &[&str]) -> Self {
        let mut row = self.clone();
        row.0
            .iter_mut()
            .filter(|(column, _)| !kept.contains(&&**column))
            .for_each(|(_, own)| own.clear());
        row
    }

    pub fn with_estimate(self, column: &str, value: Option<Estimate>) -> Self {
        self.with_any(column, value.map(|own| own.mean()))
            .with_any(format!("{column}_error"), value.and_then(|own| own.error()))
    }
}

/// The rows must have the same columns.
pub fn csv(rows: impl IntoIterator<Item = Row>) -> String {
    let mut bytes = Vec::new();
    let write = |mut writer: csv::Writer<_>| -> csv::Result<()> {
        for (index, Row(cells)) in rows.into_iter().enumerate() {
            if index == 0 {
                writer.write_record(cells.iter().map(|(column, _)| column))?;
            }
            writer.write_record(cells.iter().map(|(_, value)| value))?;
        }
        Ok(writer.flush()?)
    };
    write(csv::Writer::from_writer(&mut bytes)).expect("rows of one width are written to memory");
    String::from_utf8_lossy(&bytes).into()
}

fn named<T: Copy>(f: &Classes<T>) -> impl DoubleEndedIterator<Item = (String, T)> {
    f.iter().map(|(class, &value)| (format!("f_{class}"), value))
}

/// What theory and simulation both say of the jam.
fn at_jamming<'a, T: Copy + 'a>(
    t_jam: T,
    f: &'a Classes<T>,
    defect: impl Fn(&str) -> Option<T>,
    mean_tunnel: Option<T>,
) -> Vec<(String, T)> {
    let defects = DEFECTS.into_iter();
    let defects = defects.filter_map(|name| Some((format!("defects_{name}"), defect(name)?)));
    let mean_tunnel = mean_tunnel.map(|m| ("mean_tunnel".into(), m));
    once(("t_jam".into(), t_jam)).chain(named(f).rev()).chain(defects).chain(mean_tunnel).collect()
}

impl Theory {
    /// Every figure but the curves and the avalanches, by name.
    pub fn quantities(&self) -> Vec<(String, f64)> {
        let defect = |name: &str| self.defects.get(name).copied();
        let mut all = at_jamming(self.t_jam, &self.f, defect, Some(self.mean_tunnel));
        all.push(("t_end_bound".into(), self.t_end_bound));
        all
    }

    fn parameters(&self) -> Row {
        (Row::default().with("version", self.version).with("lattice", self.lattice))
            .with("cooperativity", self.cooperativity)
            .with("order", self.order)
    }

    /// A row for each order, with its jam.
    pub fn convergence_csv(&self) -> String {
        csv(self.convergence.iter().map(|own| {
            let row = Row::default().with("version", self.version).with("lattice", self.lattice);
            let row = row.with("order", own.order).with("graphs", own.graphs);
            let jam = at_jamming(own.t_jam, &own.f, |_| None, None);
            jam.into_iter().fold(row, |row, (name, value)| row.with(name, value))
        }))
    }

    /// A row for each quantity.
    pub fn csv(&self) -> String {
        let plain = self.quantities().into_iter().map(|(name, value)| (name, None, value));
        let avalanches = self.avalanches.iter();
        let avalanches = avalanches.map(|own| ("avalanches".into(), Some(own.length), own.share));
        csv(plain.chain(avalanches).map(|(name, length, value)| {
            self.parameters().with("quantity", name).with_any("length", length).with("value", value)
        }))
    }

    /// A row for each time.
    pub fn series_csv(&self) -> String {
        csv(self.curves.iter().map(|point| {
            let row = self.parameters().with("t", point.t);
            named(&point.f).fold(row, |row, (name, f)| row.with(name, f))
        }))
    }
}

impl Summary {
    /// Every figure but the series and the avalanches, by name.
    pub fn quantities(&self) -> Vec<(String, Estimate)> {
        let defect = |name: &str| self.defects.get(name).copied();
        let mut all = at_jamming(self.t_jam, &self.f, defect, self.mean_tunnel);
        if let Some(late) = &self.late {
            let tunnels = late.tunnels.iter();
            all.extend(tunnels.map(|(kind, &share)| (format!("tunnels_{}", kind.name()), share)));
            let ending = [
                ("mean_avalanche", late.mean_avalanche),
                ("rings_played", late.rings_played),
                ("t_end", late.t_end),
                ("margin", late.margin),
                ("excess_rings", late.excess.rings),
                ("excess_lassos", late.excess.lassos),
                ("excess_later", late.excess.later),
            ];
            all.extend(ending.map(|(name, value)| (name.into(), value)));
        }
        all
    }

    /// The same, with a place for the mean tunnel even if no run has one.
    pub fn every_quantity(&self) -> Vec<(String, Option<Estimate>)> {
        let others = self.quantities().into_iter().filter(|(name, _)| name != "mean_tunnel");
        others
            .map(|(name, own)| (name, Some(own)))
            .chain([("mean_tunnel".into(), self.mean_tunnel)])
            .collect()
    }

    /// Its sides, as in `30x20`, or its one side.
    pub fn size_in_words(&self) -> String {
        crate::geometry::in_words(&self.sides)
    }

    /// A row for each step in the share of cells that are taken, if the areas were followed.
    pub fn areas_csv(&self) -> String {
        csv((0..).zip(self.late.iter().flat_map(|late| &late.areas)).map(|(step, areas)| {
            let row = self.parameters().with("taken", f64::from(step) / AREA_SAMPLES as f64);
            let all = Areas::<Estimate>::NAMES.into_iter().zip(areas.values());
            all.fold(row, |row, (name, &own)| row.with_estimate(name, Some(own)))
        }))
    }

    pub(crate) fn parameters(&self) -> Row {
        (Row::default().with("version", self.version).with("lattice", self.lattice))
            .with("size", self.size_in_words())
            .with("runs", self.runs)
            .with("seed", self.seed)
            .with("early_only", self.early_only)
            .with("boundary", self.boundary.name())
            .with("cooperativity", self.cooperativity)
    }

    /// A row for each quantity.
    pub fn csv(&self) -> String {
        let plain = self.quantities().into_iter().map(|(name, value)| (name, None, value));
        let avalanches = self.late.iter().flat_map(|late| &late.avalanches).flat_map(|own| {
            let kinds = own.kinds.iter();
            let kinds = kinds.map(|(kind, &part)| (format!("avalanches_{}", kind.name()), part));
            let all = once(("avalanches".into(), own.share)).chain(kinds);
            all.map(|(name, share)| (name, Some(own.length), share))
        });
        csv(plain.chain(avalanches).map(|(name, length, value)| {
            let row = self.parameters().with("quantity", name).with_any("length", length);
            row.with("mean", value.mean()).with_any("error", value.error())
        }))
    }

    /// A row for each time.
    pub fn series_csv(&self) -> String {
        csv(self.series().iter().map(|Moment { t, drawn, taken, f }| {
            let all = [("drawn".into(), *drawn), ("taken".into(), *taken)].into_iter();
            let row = self.parameters().with("t", t);
            all.chain(named(f)).fold(row, |row, (name, own)| row.with_estimate(&name, Some(own)))
        }))
    }
}

impl Comparison {
    /// The figures at jamming and at the end, by name.
    pub fn quantities(&self) -> Vec<(String, Measure)> {
        let mut all = at_jamming(self.t_jam, &self.f, |_| None, None);
        all.push(("t_end".into(), self.t_end));
        all
    }

    /// A row for each turn.
    pub fn csv(&self) -> String {
        let parameters = Row::default().with("version", self.version).with("runs", self.runs);
        csv(self.series.iter().map(|Step { t, drawn, taken, f }| {
            let all = [("drawn".into(), *drawn), ("taken".into(), *taken)].into_iter();
            let row = parameters.clone().with("seed", self.seed).with("t", t);
            all.chain(named(f)).fold(row, |row, (name, own)| {
                row.with_any(format!("{name}_game"), own.game)
                    .with_estimate(&name, Some(own.model))
                    .with_any(format!("{name}_spread"), own.spread)
            })
        }))
    }
}
