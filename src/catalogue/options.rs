use napkin_boxes::{Rim, Setup};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Board {
    /// No line starts drawn
    Plain,
    /// The whole rim starts drawn
    Swedish,
    /// The left and bottom sides start drawn
    Icelandic,
    /// Opposite sides are the same lines
    Torus,
}

/// The flags that say how to read a position.
#[derive(Default, clap::Args)]
#[command(next_help_heading = "Boards")]
pub struct Options {
    /// What happens at the edge of the board (boxes; plain or swedish for triangles)
    #[arg(long, ignore_case = true)]
    pub board: Option<Board>,
    /// The size counts dots, not boxes
    #[arg(long)]
    pub dots: bool,
    /// Who moves in a diagram: A, B, or another letter that it has in its boxes
    #[arg(long, value_name = "A|B", value_parser = initial)]
    pub to_move: Option<char>,
}

fn initial(text: &str) -> Result<char, String> {
    let letter = text.parse().ok().filter(|letter: &char| letter.is_alphanumeric());
    letter.ok_or_else(|| "expected one letter, such as A or B".into())
}

impl Options {
    /// Each flag, and whether it was given.
    pub fn given(&self) -> [(&'static str, bool); 3] {
        [
            ("--board", self.board.is_some()),
            ("--dots", self.dots),
            ("--to-move", self.to_move.is_some()),
        ]
    }

    pub fn setup(&self) -> Setup {
        let mut setup = Setup::default();
        setup.rim = match self.board {
            None | Some(Board::Plain) => Rim::Plain,
            Some(Board::Swedish) => Rim::Swedish,
            Some(Board::Icelandic) => Rim::Icelandic,
            Some(Board::Torus) => Rim::Torus,
        };
        (setup.dots, setup.to_move) = (self.dots, self.to_move);
        setup
    }
}
