use crate::board::{Dot, Size};

/// A move in [`Nazareno`](super::Nazareno): a straight line from dot to dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    pub(super) is_vertical: bool,
    /// The row or column of dots that it lies on.
    pub(super) rail: u8,
    /// Its ends along the rail, the lesser first.
    pub(super) from: u8,
    pub(super) to: u8,
}

impl Segment {
    /// The segment between two dots of a board, the upper or left one first, if they are in line.
    pub(super) fn between([a, b]: [Dot; 2]) -> Option<Self> {
        let (is_vertical, [rail, from, to]) = match (a.row == b.row, a.column == b.column) {
            (true, false) => (false, [a.row, a.column, b.column]),
            (false, true) => (true, [a.column, a.row, b.row]),
            _ => return None,
        };
        Some(Self { is_vertical, rail: rail as u8, from: from as u8, to: to as u8 })
    }

    pub(super) fn dot(self, along: u8) -> Dot {
        let (row, column) = if self.is_vertical { (along, self.rail) } else { (self.rail, along) };
        Dot { row: row.into(), column: column.into() }
    }

    /// Its image under one of the eight symmetries of a square, if the board has that one. The
    /// lowest bit of `symmetry` flips the rows, the next the columns, and the last swaps them.
    pub(super) fn reflected(self, Size { rows, columns }: Size, symmetry: usize) -> Option<Self> {
        let reflect = |Dot { row, column }| {
            let row = if symmetry & 1 == 0 { row } else { rows - row };
            let column = if symmetry & 2 == 0 { column } else { columns - column };
            if symmetry & 4 == 0 { Dot { row, column } } else { Dot { row: column, column: row } }
        };
        let image = Self::between([self.from, self.to].map(|end| reflect(self.dot(end))))?;
        let (from, to) = (image.from.min(image.to), image.from.max(image.to));
        (symmetry < 4 || rows == columns).then_some(Self { from, to, ..image })
    }

    #[inline]
    pub(super) fn axis(self) -> usize {
        self.is_vertical.into()
    }
}
