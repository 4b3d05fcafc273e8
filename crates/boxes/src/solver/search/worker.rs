//! A worker's dealings with the coordinator, which its first thread has in the middle of its search.

use super::busy::Claims;
use super::protocol::{Question, write_news};
use crate::solver::halt::Halt;
use crate::solver::moves::{Bags, Builder};
use crate::solver::platform::Vectors;
use crate::solver::repr::{Bounds, Fact, Node};
use crate::solver::tables::Store;
use napkin_game::{Limits, Stop};
use napkin_search::cluster::{WorkerLink, parts, push_part};

/// The nodes between two reports, for each thread.
const NODES_EACH: u64 = 1 << 12;

/// What an answer says while the search goes on.
const UNDECIDED: Bounds = Bounds { lower: -i16::MAX, upper: i16::MAX };

pub struct Liaison {
    link: WorkerLink,
    /// `None` once it is dismissed.
    question: Option<Vec<u8>>,
    /// Whether the search under way is still on an earlier one.
    is_behind: bool,
    /// What has come, and is not yet in the table or among the claims.
    news: Vec<Fact>,
    taken: Vec<Fact>,
    /// The count of nodes at the last report.
    reported: u64,
    builder: Builder,
    bags: Box<Bags>,
}

impl Liaison {
    /// Waits for the first question.
    pub fn new(link: WorkerLink) -> Self {
        let (question, news, taken) = Default::default();
        let (builder, bags) = (Builder::new(Vectors::detect()), Box::new(Bags::new()));
        let mut liaison =
            Self { link, question, is_behind: false, news, taken, reported: 0, builder, bags };
        liaison.wait();
        liaison
    }

    pub fn question(&self) -> Option<Question> {
        self.question.as_deref().map(Question::from_bytes)
    }

    pub fn place(&self) -> (usize, usize) {
        self.link.place()
    }

    /// Reports if that is due, and takes in what has come. It stops the search if the question has changed.
    pub fn confer<'a>(
        &mut self,
        store: &Store,
        claims: &Claims,
        path: impl Iterator<Item = &'a Node>,
        limits: &Limits,
    ) -> Result<(), Halt> {
        let due = self.reported + NODES_EACH * limits.threads() as u64;
        if !self.is_behind && limits.progress().nodes >= due {
            let asked = self.question.clone();
            let path = write_news(path.map(|node| store.fact(node, UNDECIDED, 0)));
            self.report(UNDECIDED, &path, store, limits);
            self.wait();
            self.is_behind = self.question != asked;
            claims.clear_far();
        }
        if self.is_behind {
            return Err(Stop::Cancelled.into());
        }
        while let Some(fact) = self.taken.last() {
            claims.set_far(self.builder.load(store, &mut self.bags, fact)?.rest.key);
            self.taken.pop();
        }
        while let Some(fact) = self.news.last() {
            let opening = self.builder.load(store, &mut self.bags, fact)?;
            let is_new =
                store.table.put(opening.rest.key, opening.known.and(fact.bounds), fact.nodes());
            self.news.pop();
            if store.is_crowded(is_new.into()) {
                return Err(Halt::Pause);
            }
        }
        Ok(())
    }

    /// Tells how a search ended, and waits for the next question.
    pub fn finish(&mut self, found: Result<Bounds, Stop>, store: &Store, limits: &Limits) {
        match found {
            // Even if another thread has just found an answer, it is not to the question now asked.
            _ if std::mem::take(&mut self.is_behind) => return,
            Err(stop) => self.link.give_up(stop),
            Ok(bounds) => self.report(bounds, &[], store, limits),
        }
        self.wait();
    }

    fn report(&mut self, bounds: Bounds, path: &[u8], store: &Store, limits: &Limits) {
        let (mut answer, found) = (Vec::new(), Fact { bounds, ..Fact::default() }.to_bytes());
        for part in [self.question.as_deref().unwrap_or_default(), &found, path] {
            push_part(&mut answer, part);
        }
        let before = std::mem::replace(&mut self.reported, limits.progress().nodes);
        let news = store.ledger.take().read(|facts| write_news(facts));
        self.link.report(self.reported - before, &answer, &news);
    }

    fn wait(&mut self) {
        self.question = self.link.wait().and_then(|order| {
            self.news.extend(order.news().flat_map(parts).map(Fact::from_bytes));
            self.taken = parts(order.job()).skip(1).map(Fact::from_bytes).collect();
            parts(order.job()).next().map(Vec::from)
        });
    }
}
