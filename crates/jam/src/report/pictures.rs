//! The two figures that are pictures of the square lattice.

use crate::Lattice;
use crate::census::Class;
use crate::chart::{document, typeset_svg};
use crate::early::Jam;
use crate::torus::{End, Torus};

const WIDTH: usize = 760;
const INK: &str = r##"stroke="#222" stroke-linecap="round""##;
const DOTS: &str = r##"stroke="#222" stroke-linecap="round" stroke-width="7""##;

fn picture(height: usize, content: &str) -> String {
    let font = r#"font-family="Helvetica, Arial, sans-serif" font-size="14""#;
    let paper = format!(r#"<rect width="{WIDTH}" height="{height}" fill="white"/>"#);
    typeset_svg(&document(WIDTH, height, &format!("{paper}\n<g {font}>\n{content}</g>\n")))
}

/// Two cells, and the edge between them, for each class.
pub fn classes() -> String {
    const SIDE: usize = 48;
    let pair = |(index, class): (usize, Class)| {
        let [left, middle, right] = [0, 1, 2].map(|column| 18 + 125 * index + SIDE * column);
        let (top, bottom) = (20, 20 + SIDE);
        let sides = |x, outer| [format!("M{x} {top}h{SIDE}"), format!("M{outer} {top}v{SIDE}")];
        let drawn =
            sides(left, left)[..class.i].concat() + &sides(middle, right)[..class.j].concat();
        let dots = [left, middle, right].map(|x| format!("M{x} {top}h0M{x} {bottom}h0")).concat();
        let (colour, word) =
            if class.i < 2 { ("#0072b2", "safe") } else { ("#d55e00", "not safe") };
        let text = |y, text: &str| {
            format!(
                r#"<text x="{middle}" y="{y}" font-size="14" text-anchor="middle">{text}</text>"#
            )
        };
        format!(
            r##"<path d="M{left} {top}H{right}V{bottom}H{left}z" fill="#f2f2f2"/>
<path d="M{middle} {top}v{SIDE}" stroke="{colour}" stroke-width="3" stroke-dasharray="5 4"/>
<path d="M0 0{drawn}" {INK} stroke-width="3"/><path d="{dots}" {DOTS}/>
{}{}
"##,
            text(bottom + 26, &format!("f_{{{class}}}")),
            text(bottom + 48, word)
        )
    };
    picture(132, &String::from_iter(Class::up_to(2).enumerate().map(pair)))
}

/// What a cell of a jammed board may be, besides part of an ordinary tunnel.
#[derive(Clone, Copy)]
enum Mark {
    Single,
    Double,
    Closed,
}

impl Mark {
    const SIDE: usize = 22;

    /// The mark as SVG, in the cell whose top left corner is at `x`, `y`.
    fn at(self, x: usize, y: usize) -> String {
        let (side, cx, cy) = (Self::SIDE, x + Self::SIDE / 2, y + Self::SIDE / 2);
        match self {
            Self::Single => format!(r##"<circle cx="{cx}" cy="{cy}" r="4.5" fill="#0072b2"/>"##),
            Self::Double => {
                format!(r##"<path d="M{cx} {cy}m0-7.5l7.5 7.5-7.5 7.5-7.5-7.5z" fill="#d55e00"/>"##)
            }
            Self::Closed => format!(
                r##"<path d="M{x} {y}h{side}v{side}h-{side}z" fill="#f5d98b" shape-rendering="crispEdges"/>"##
            ),
        }
    }
}

pub fn jammed_board(seed: u64) -> String {
    let (torus, side, margin) = (Torus { lattice: Lattice::Square, side: 24 }, Mark::SIDE, 16);
    let mut board = torus.geometry().board();
    Jam::one_by_one(torus, torus.run_key(seed, 0), |edge| _ = board.draw(edge));
    let (mut marks, mut lines) = (String::new(), String::new());
    for cell in 0..torus.cells() {
        let [column, _, row] = torus.place(cell);
        let (x, y) = (margin + side * column, margin + side * row);
        let own = Vec::from_iter(board.edges_of(cell).filter(|&edge| board.is_free(edge)));
        // A ring alone has as many edges as cells.
        let (cells, edges) = board.avalanche(own[0]);
        let mark = match board.free_around(cell) {
            2 => (cells == edges.len()).then_some(Mark::Closed),
            3 => Some(Mark::Single),
            _ => Some(Mark::Double),
        };
        marks.extend(mark.map(|mark| mark.at(x, y)));
        let sides = [(side, 0, 'v'), (0, side, 'h'), (0, 0, 'v'), (0, 0, 'h')];
        for (slot, (right, down, way)) in sides.into_iter().enumerate() {
            if !own.contains(&torus.edge(End { site: cell, slot })) {
                lines += &format!("M{} {}{way}{side}", x + right, y + down);
            }
        }
    }
    let (length, legend) = (side * torus.side, side * torus.side + 3 * margin);
    let names = [
        (Mark::Single, "single defect"),
        (Mark::Double, "double defect"),
        (Mark::Closed, "closed area"),
    ];
    for (row, (mark, name)) in names.into_iter().enumerate() {
        let y = margin + 30 * row;
        marks += &format!(
            r#"{}<text x="{}" y="{}">{name}</text>"#,
            mark.at(legend, y),
            legend + 32,
            y + 16
        );
    }
    let frame = format!(
        r##"<path d="M{margin} {margin}h{length}v{length}h-{length}z" fill="none" stroke="#bbb" stroke-dasharray="2 3"/>"##
    );
    picture(
        length + 2 * margin,
        &format!("{marks}\n{frame}\n<path d=\"{lines}\" {INK} stroke-width=\"2.2\"/>\n"),
    )
}
