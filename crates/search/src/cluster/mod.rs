//! Work that is spread over processes which share no memory.
//!
//! The coordinator, of rank 0, sends a job only to a worker that waits for one, and the worker
//! sends back one report. What a worker has found out is its *news*, and reaches the others with
//! their next jobs. An empty message dismisses a worker.

mod worker;

pub use worker::{Order, WorkerLink};

use napkin_game::{Limits, Stop};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Any more news waits for the next job.
const MOST_NEWS: usize = 64 << 20;
/// How a report ends, by its first byte.
const STOPS: [Option<Stop>; 3] = [None, Some(Stop::OutOfMemory), Some(Stop::Overflow)];

/// Carries messages between ranks, in order.
pub trait Transport: Send + Sync {
    /// This process's number.
    fn rank(&self) -> usize;
    /// How many processes there are.
    fn ranks(&self) -> usize;
    /// It may wait for the other side to poll, unless the message is empty.
    fn send(&self, to: usize, message: &[u8]);
    /// A message that has arrived, and who sent it.
    fn poll(&self) -> Option<(usize, Vec<u8>)>;
}

/// Sleeps between two polls, the longer the longer the wait has been, so that idle ranks leave
/// their cores to others.
pub fn doze(since: Instant) {
    let (least, most) = (Duration::from_micros(10), Duration::from_millis(10));
    std::thread::sleep((since.elapsed() / 64).clamp(least, most));
}

/// Adds a part to a message.
pub fn push_part(message: &mut Vec<u8>, part: &[u8]) {
    message.extend((part.len() as u32).to_le_bytes());
    message.extend(part);
}

/// The parts of a message.
pub fn parts(mut message: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = message.split_first_chunk()?;
        let part;
        (part, message) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some(part)
    })
}

/// What a worker made of a job.
pub struct Report {
    /// Its rank.
    pub worker: usize,
    /// The nodes that it searched.
    pub nodes: u64,
    /// For the coordinator alone.
    pub answer: Vec<u8>,
    /// For everybody.
    pub news: Vec<u8>,
}

/// The coordinator's end. Dropping it dismisses the workers.
pub struct Cluster {
    transport: Arc<dyn Transport>,
    /// The last to have reported is last, as it knows best where the search stands.
    idle: Vec<usize>,
    /// News that some worker has yet to get, each with its author.
    bulletins: VecDeque<(usize, Vec<u8>)>,
    /// For each worker, how many of those it has got.
    heard: Vec<usize>,
    failure: Option<Stop>,
}

impl Cluster {
    /// The workers at the other ranks.
    pub fn new(transport: Arc<dyn Transport>) -> Self {
        let (idle, heard) =
            ((1..transport.ranks()).rev().collect(), vec![0; transport.ranks() - 1]);
        Self { transport, idle, bulletins: VecDeque::new(), heard, failure: None }
    }

    /// Tells all workers the rules of the jobs to come, as a database would give them.
    pub fn brief(&self, rules: &str) {
        (1..self.transport.ranks())
            .for_each(|worker| self.transport.send(worker, rules.as_bytes()));
    }

    /// How many there are.
    pub fn workers(&self) -> usize {
        self.heard.len()
    }

    /// The worker that would get the next job.
    pub fn next_idle(&self) -> Option<usize> {
        self.idle.last().copied()
    }

    /// Whether no report is awaited.
    pub fn is_at_rest(&self) -> bool {
        self.idle.len() == self.workers()
    }

    /// Whether a worker has given up.
    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Gives a job to the [next idle](Self::next_idle) worker.
    pub fn assign(&mut self, job: &[u8]) {
        let Some(worker) = self.idle.pop() else { return };
        let (mut message, heard) = (Vec::new(), &mut self.heard[worker - 1]);
        push_part(&mut message, job);
        while let Some((author, news)) = self.bulletins.get(*heard)
            && message.len() < MOST_NEWS
        {
            *heard += 1;
            if *author != worker {
                push_part(&mut message, news);
            }
        }
        self.transport.send(worker, &message);
        let stale = self.heard.iter().copied().min().unwrap_or(0);
        self.bulletins.drain(..stale);
        self.heard.iter_mut().for_each(|heard| *heard -= stale);
    }

    /// Passes on the coordinator's own news.
    pub fn announce(&mut self, news: Vec<u8>) {
        self.bulletins.extend((!news.is_empty()).then_some((0, news)));
    }

    /// Waits for a report. Once a worker has given up, so does the cluster.
    pub fn report(&mut self, limits: &mut Limits) -> Result<Report, Stop> {
        let since = Instant::now();
        loop {
            self.failure.map_or_else(|| limits.check(), Err)?;
            let Some((worker, message)) = self.transport.poll() else {
                doze(since);
                continue;
            };
            self.idle.push(worker);
            let mut parts = parts(&message[1..]);
            let [nodes, answer, news] = [(); 3].map(|()| parts.next().unwrap_or_default());
            let nodes = nodes.try_into().map_or(0, u64::from_le_bytes);
            limits.count_nodes(nodes);
            self.bulletins.extend((!news.is_empty()).then(|| (worker, news.to_vec())));
            self.failure = STOPS[usize::from(message[0])];
            if self.failure.is_none() {
                return Ok(Report { worker, nodes, answer: answer.into(), news: news.into() });
            }
        }
    }
}

/// A worker cannot end before its report is taken. If it has died, the launcher ends the job.
impl Drop for Cluster {
    fn drop(&mut self) {
        self.brief("");
        let since = Instant::now();
        while !self.is_at_rest() {
            match self.transport.poll() {
                Some((worker, _)) => self.idle.push(worker),
                None => doze(since),
            }
        }
    }
}
