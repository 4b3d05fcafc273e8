//! Work that is spread over processes which share no memory.
//!
//! The coordinator, of rank 0, sends a job only to a worker that waits for one, and the worker
//! sends back one report. What a worker has found out is an *update*, which reaches the others
//! with their next jobs. An empty message shuts a worker down.

mod worker;

pub use worker::{Assignment, WorkerLink};

use napkin_game::{Limits, Stop};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Once a job's message is this long, further updates wait for the next job.
const MOST_UPDATE_BYTES: usize = 64 << 20;
/// A report's first byte is an index into this: why the job failed, if it did.
const STOPS: [Option<Stop>; 3] = [None, Some(Stop::OutOfMemory), Some(Stop::Overflow)];

/// Carries messages between ranks, in order.
pub trait Transport: Send + Sync {
    /// This process's number.
    fn rank(&self) -> usize;
    /// How many processes there are.
    fn ranks(&self) -> usize;
    /// Sends a message. Unless that is empty, the call may block until the other side polls.
    fn send(&self, to: usize, message: &[u8]);
    /// A message that has arrived, and who sent it.
    fn poll(&self) -> Option<(usize, Vec<u8>)>;
}

/// Sleeps between two polls, for longer as the wait goes on, so that idle ranks leave their cores
/// to others.
pub fn back_off(since: Instant) {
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

/// A worker's reply to a job.
pub struct Report {
    /// The worker's rank.
    pub worker: usize,
    /// The nodes that it searched.
    pub nodes: u64,
    /// The job's result, for the coordinator alone.
    pub answer: Vec<u8>,
    /// The update, which the other workers get too.
    pub update: Vec<u8>,
}

/// The coordinator's end. Dropping it shuts the workers down.
pub struct Cluster {
    transport: Arc<dyn Transport>,
    /// Idle workers. The last to report gets the next job, since its tables are the most up to date.
    idle: Vec<usize>,
    /// Updates that some worker has yet to get, each with the rank that sent it.
    updates: VecDeque<(usize, Vec<u8>)>,
    /// For each worker, how many of `updates` it has been sent.
    delivered: Vec<usize>,
    failure: Option<Stop>,
}

impl Cluster {
    /// A cluster with a worker at every other rank.
    pub fn new(transport: Arc<dyn Transport>) -> Self {
        let (idle, delivered) =
            ((1..transport.ranks()).rev().collect(), vec![0; transport.ranks() - 1]);
        Self { transport, idle, updates: VecDeque::new(), delivered, failure: None }
    }

    /// Tells all workers the rules of the jobs to come, as a database would give them.
    pub fn send_rules(&self, rules: &str) {
        (1..self.transport.ranks())
            .for_each(|worker| self.transport.send(worker, rules.as_bytes()));
    }

    /// The number of workers.
    pub fn workers(&self) -> usize {
        self.delivered.len()
    }

    /// The worker that would get the next job.
    pub fn next_idle(&self) -> Option<usize> {
        self.idle.last().copied()
    }

    /// Whether no report is awaited.
    pub fn is_idle(&self) -> bool {
        self.idle.len() == self.workers()
    }

    /// Whether a worker has given up.
    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Gives a job to the [next idle](Self::next_idle) worker.
    pub fn assign(&mut self, job: &[u8]) {
        let Some(worker) = self.idle.pop() else { return };
        let (mut message, delivered) = (Vec::new(), &mut self.delivered[worker - 1]);
        push_part(&mut message, job);
        while let Some((author, update)) = self.updates.get(*delivered)
            && message.len() < MOST_UPDATE_BYTES
        {
            *delivered += 1;
            if *author != worker {
                push_part(&mut message, update);
            }
        }
        self.transport.send(worker, &message);
        let stale = self.delivered.iter().copied().min().unwrap_or(0);
        self.updates.drain(..stale);
        self.delivered.iter_mut().for_each(|delivered| *delivered -= stale);
    }

    /// Queues the coordinator's own update for all workers.
    pub fn announce(&mut self, update: Vec<u8>) {
        self.updates.extend((!update.is_empty()).then_some((0, update)));
    }

    /// Waits for a report. Once a worker has given up, so does the cluster.
    pub fn report(&mut self, limits: &mut Limits) -> Result<Report, Stop> {
        let since = Instant::now();
        loop {
            self.failure.map_or_else(|| limits.check(), Err)?;
            match self.poll(limits) {
                Some(report) if self.failure.is_none() => return Ok(report),
                Some(_) => {}
                None => back_off(since),
            }
        }
    }

    /// As [`Self::report`], with all others that have arrived too.
    pub fn reports(&mut self, limits: &mut Limits) -> Result<Vec<Report>, Stop> {
        let mut reports = vec![self.report(limits)?];
        reports.extend(std::iter::from_fn(|| self.poll(limits)));
        self.failure.map_or(Ok(reports), Err)
    }

    fn poll(&mut self, limits: &mut Limits) -> Option<Report> {
        let (worker, message) = self.transport.poll()?;
        self.idle.push(worker);
        let mut parts = parts(&message[1..]);
        let [nodes, answer, update] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let nodes = nodes.try_into().map_or(0, u64::from_le_bytes);
        limits.count_nodes(nodes);
        self.updates.extend((!update.is_empty()).then(|| (worker, update.to_vec())));
        self.failure = self.failure.or(STOPS[usize::from(message[0])]);
        Some(Report { worker, nodes, answer: answer.into(), update: update.into() })
    }
}

/// A worker cannot end before its report is taken. If it has died, the launcher ends the job.
impl Drop for Cluster {
    fn drop(&mut self) {
        self.send_rules("");
        let since = Instant::now();
        while !self.is_idle() {
            match self.transport.poll() {
                Some((worker, _)) => self.idle.push(worker),
                None => back_off(since),
            }
        }
    }
}
