//! The one implementation of [`Table`], for any game that can be put on [`Paper`].

use super::view::{MoveMargin, PlayerView, Turn, turns};
use super::{
    Action, Analysis, Budget, Commentary, Overlay, Preview, Refusal, Review, Style, Table, View,
    review,
};
use crate::paper::{Look, Mark, Move, Paper, Picture, Played, Scene, Strategy};
use crate::record::{Details, Flaw, Record, Seat};
use napkin_game::opponent::Opponent;
use napkin_game::{Game, Outcome, Player};
use napkin_jam::report::Exhibit;

pub struct Sitting<P: Paper> {
    record: Record,
    /// The start, and the position after each move.
    positions: Vec<P::Game>,
    moves: Vec<Move<P>>,
    ply: usize,
    /// The paper with every move on it, if the record had its drawing.
    kept: Option<P>,
}

impl<P: Paper> Sitting<P> {
    /// `start` is the record's start as its game read it.
    pub fn open(mut record: Record, mut start: P::Game) -> Result<Box<dyn Table>, Flaw> {
        for (number, name) in (1..).zip(&record.setup) {
            let flaw =
                |cause: &str| Flaw::Detail("setup", format!("move {number} of the setup: {cause}"));
            let mv = start.read_move(name).map_err(|error| flaw(error.cause()))?;
            start.play(&mv).map_err(|illegal| flaw(&illegal.to_string()))?;
        }
        for (index, seat) in (0..).zip(&mut record.seats) {
            if let Seat::Strategy(name) = seat {
                let found = Strategy::<P>::find(name, &start, Player(index));
                *name = found.map_err(|cause| Flaw::Seat(index.into(), cause))?.name.into();
            }
        }
        let names = std::mem::take(&mut record.moves);
        let mut own =
            Self { record, positions: vec![start], moves: Vec::new(), ply: 0, kept: None };
        for (index, name) in names.iter().enumerate() {
            let played = own.read_move(name).and_then(|mv| own.push(mv));
            played.map_err(|refusal| Flaw::Move(index, refusal.error))?;
        }
        own.check_winner();
        let restored = own.record.drawing.as_ref().map(|kept| P::restore(kept, own.game()));
        own.kept = restored.transpose().map_err(Flaw::Drawing)?;
        Ok(Box::new(own))
    }

    /// A game that has been played out names its own winner.
    fn check_winner(&mut self) {
        let Some(seat) = self.record.details.winner.map(|seat| seat - 1) else { return };
        let Some(outcome) = self.game().outcome(Player(seat)) else { return };
        let name = &self.record.names()[usize::from(seat)];
        let note = format!("the record says that {name} won, but its moves give them a {outcome}");
        self.record.details.winner = None;
        self.record.details.notes.extend((outcome != Outcome::Win).then_some(note));
    }

    fn game(&self) -> &P::Game {
        &self.positions[self.ply]
    }

    /// How many moves the paper shows.
    fn drawn(&self) -> usize {
        self.record.setup.len() + self.ply
    }

    fn mover(&self) -> Result<Player, Refusal> {
        self.game().to_move().ok_or_else(|| Refusal::new("the game is over"))
    }

    fn unfinished(&self) -> Result<&P::Game, Refusal> {
        self.mover().map(|_| self.game())
    }

    fn strategy(&self, name: &str, seat: Player) -> Result<Strategy<P>, Refusal> {
        Strategy::find(name, self.game(), seat).map_err(Refusal::new)
    }

    fn for_two(&self) -> Result<(), Refusal> {
        match self.game().players() {
            2 => Ok(()),
            _ => Err(Refusal::new("analysis is for games of two players")),
        }
    }

    fn read_move(&self, name: &str) -> Result<Move<P>, Refusal> {
        self.unfinished()?.read_move(name).map_err(|error| Refusal::new(error.cause()))
    }

    fn push(&mut self, mv: Move<P>) -> Result<(), Refusal> {
        let mut after = self.game().clone();
        after.play(&mv).map_err(Refusal::new)?;
        let name = self.game().write_move(&mv);
        self.ply += 1;
        self.record.moves.push(name);
        self.moves.push(mv);
        self.positions.push(after);
        Ok(())
    }

    fn whole_paper(&self, budget: &Budget) -> Result<P, Refusal> {
        let last = &self.positions[self.moves.len()];
        self.kept.clone().map_or_else(|| P::of(last, &mut budget.untimed()), Ok)
    }

    fn paper(&self, budget: &Budget) -> Result<P, Refusal> {
        Ok(self.whole_paper(budget)?.before(self.drawn()))
    }

    fn scene(&self, look: Look) -> Scene<'_, P::Game> {
        let turns = turns(&self.positions[..=self.ply]);
        let marks = turns.iter().flat_map(|turn| {
            self.moves[turn.start..turn.end].iter().map(|mv| Mark {
                mv,
                player: Player(turn.player),
                is_recent: turn.end == self.ply,
            })
        });
        let look = if P::HAS_COINS { look } else { Look::Lines };
        Scene { game: self.game(), marks: marks.collect(), look }
    }
}

impl<P: Paper> Table for Sitting<P> {
    fn record(&self) -> &Record {
        &self.record
    }

    fn details(&mut self) -> &mut Details {
        &mut self.record.details
    }

    fn turns(&self) -> Vec<Turn> {
        turns(&self.positions)
    }

    fn players(&self) -> Vec<PlayerView> {
        let player = |(seat, name)| PlayerView {
            name,
            score: self.game().score(Player(seat)),
            outcome: self.game().outcome(Player(seat)).map(|outcome| outcome.to_string()),
        };
        (0..).zip(self.record.names()).map(player).collect()
    }

    fn position(&self) -> String {
        self.game().to_string()
    }

    fn to_move(&self) -> Option<Player> {
        self.game().to_move()
    }

    fn outcome(&self, player: Player) -> Option<Outcome> {
        self.game().outcome(player)
    }

    fn score(&self, player: Player) -> Option<u32> {
        self.game().score(player)
    }

    fn view(&self, look: Look, budget: &Budget) -> Result<View, Refusal> {
        let whole = self.whole_paper(budget)?;
        let (paper, scene) = (whole.before(self.drawn()), self.scene(look));
        Ok(View {
            record: Record { drawing: whole.keep(), ..self.record.clone() },
            link: self.record.link(),
            title: P::title(self.game()),
            start: self.positions[0].to_string(),
            players: self.players(),
            turns: turns(&self.positions),
            ply: self.ply,
            to_move: self.game().to_move().map(|player| player.0),
            note: P::note(self.game()),
            notes: self.record.details.notes.clone(),
            has_coins: P::HAS_COINS,
            svg: paper.picture(&scene).svg(),
            board: paper.board(&scene),
            frames: Vec::new(),
        })
    }

    fn picture(&self, look: Look, budget: &Budget) -> Result<Picture, Refusal> {
        if look == Look::Coins && !P::HAS_COINS {
            return Err(Refusal::new(format!("{} cannot be shown as coins", self.record.game)));
        }
        let picture = self.paper(budget)?.picture(&self.scene(look));
        let caption = |PlayerView { name, score, outcome }| match (score, outcome.as_deref()) {
            (Some(score), _) => format!("{name}: {score}"),
            (None, Some("win")) => format!("{name} won"),
            (None, _) => name,
        };
        let players = self.players().into_iter().filter(|_| self.ply > 0);
        Ok(picture.titled(P::title(self.game()), players.map(caption).collect()))
    }

    fn show(&mut self, ply: usize) -> Result<(), Refusal> {
        if ply > self.moves.len() {
            return Err(Refusal::new(format!(
                "there is no move {ply}: the game has only {}",
                self.moves.len()
            )));
        }
        self.ply = ply;
        Ok(())
    }

    fn cut(&mut self) {
        self.record.details.winner = None;
        self.record.moves.truncate(self.ply);
        self.moves.truncate(self.ply);
        self.positions.truncate(self.ply + 1);
        self.kept = self.kept.take().map(|paper| paper.before(self.drawn()));
        self.record.drawing = self.kept.as_ref().and_then(P::keep);
    }

    fn play(&mut self, action: &Action, look: Look, budget: &Budget) -> Result<View, Refusal> {
        let mut paper = self.paper(budget)?;
        self.cut();
        match action {
            Action::Gesture(gesture) => {
                let drawn = paper.gesture(self.unfinished()?, gesture)?;
                self.push(drawn.mv)?;
                paper = drawn.paper;
            }
            Action::Moves(names) => {
                for name in names {
                    budget.untimed().check().map_err(Refusal::new)?;
                    let mv = self.read_move(name)?;
                    paper = paper.draw(self.game(), &mv)?;
                    self.push(mv)?;
                }
            }
        }
        let frames = paper.settle(self.game());
        (self.record.drawing, self.kept) = (paper.keep(), Some(paper));
        Ok(View { frames, ..self.view(look, budget)? })
    }

    fn advance(&mut self, name: &str) -> Result<(), Refusal> {
        let mv = self.read_move(name)?;
        self.kept = None;
        self.cut();
        self.push(mv)
    }

    fn preview(&self, action: &Action, look: Look, budget: &Budget) -> Result<Preview, Refusal> {
        let (game, paper) = (self.unfinished()?, self.paper(budget)?);
        let (mv, paper, choices) = match action {
            Action::Gesture(gesture) => {
                paper.gesture(game, gesture).map(|drawn| (drawn.mv, drawn.paper, drawn.choices))?
            }
            Action::Moves(names) => {
                let mv = self.read_move(names.first().map_or("", String::as_str))?;
                (mv.clone(), paper.draw(game, &mv)?, serde_json::Value::Null)
            }
        };
        Ok(Preview {
            name: game.write_move(&mv),
            path: paper.path(game, &mv, self.scene(look).look),
            choices,
            tool: P::tool(&mv),
        })
    }

    fn think(&self, style: &Style, seed: u64, budget: &Budget) -> Result<Vec<String>, Refusal> {
        let mut game = self.unfinished()?.clone();
        let moves = match style {
            Style::Level(level) => budget.computers.lend(|computer: &mut P::Computer| {
                computer.turn(&game, *level, seed, &mut budget.share(1))
            }),
            Style::Strategy(name) => {
                (self.strategy(name, self.mover()?)?.turn)(&game, seed, budget)
            }
        };
        let name = |mv| {
            let name = game.write_move(mv);
            game.play(mv).map(|()| name).map_err(Refusal::new)
        };
        moves.iter().map(name).collect()
    }

    fn explain(&self, budget: &Budget) -> Result<Option<Commentary>, Refusal> {
        let Some(turn) = turns(&self.positions[..=self.ply]).pop() else { return Ok(None) };
        let Some(Seat::Strategy(name)) = self.record.seats.get(usize::from(turn.player)) else {
            return Ok(None);
        };
        let paper = &self.paper(budget)?;
        let played = Played { before: &self.positions[turn.start], after: self.game(), paper };
        Ok((self.strategy(name, Player(turn.player))?.explain)(&played, budget))
    }

    fn analyse(&self, budget: &Budget) -> Result<Analysis, Refusal> {
        self.for_two()?;
        let game = self.unfinished()?;
        let options = |computer: &mut P::Computer| computer.options(game, &mut budget.share(1));
        let moves = budget.computers.lend(options).into_iter();
        let moves = moves.map(|(mv, evaluation)| MoveMargin {
            name: game.write_move(&mv),
            margin: evaluation.into(),
        });
        Ok(Analysis { moves: moves.collect() })
    }

    fn overlay(&self, budget: &Budget) -> Result<Overlay, Refusal> {
        self.for_two()?;
        let paper = self.paper(budget)?;
        paper.overlay(self.game(), budget).ok_or_else(|| Refusal::new("this game has no overlay"))
    }

    fn survivors(&self, budget: &Budget) -> Result<Commentary, Refusal> {
        let survivors = self.paper(budget)?.survivors(self.game(), budget);
        survivors.ok_or_else(|| Refusal::new("survivors are counted only in Sprouts on the sphere"))
    }

    fn exhibit(&self) -> Result<Exhibit, Refusal> {
        let start = &self.positions[0];
        let played = P::on_lattice(start, &self.moves).ok_or_else(|| {
            Refusal::new("the jamming model is of boxes and triangles, not of this game")
        })?;
        Ok(Exhibit { played, title: P::title(start) })
    }

    fn review(&self, budget: &Budget) -> Result<Review, Refusal> {
        self.for_two()?;
        let names = self.record.names();
        Ok(budget.computers.lend(|computer: &mut P::Computer| {
            review::review(computer, &self.positions, &self.moves, &names, budget)
        }))
    }
}
