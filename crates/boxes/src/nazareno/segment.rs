use crate::board::Dot;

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

    #[inline]
    pub(super) fn axis(self) -> usize {
        self.is_vertical.into()
    }
}
