//! A worker's end.

use super::{STOPS, Transport, back_off, parts, push_part};
use napkin_game::{Limits, Stop};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

/// A job, and the updates that came with it.
pub struct Assignment(Vec<u8>);

impl Assignment {
    /// What is to be done.
    pub fn job(&self) -> &[u8] {
        parts(&self.0).next().unwrap_or_default()
    }

    /// What the other ranks have found out, the oldest first.
    pub fn updates(&self) -> impl Iterator<Item = &[u8]> {
        parts(&self.0).skip(1)
    }
}

/// A worker's connection to the coordinator. It must answer every job with one report.
#[derive(Clone)]
pub struct WorkerLink {
    transport: Arc<dyn Transport>,
    rules: String,
    is_shut_down: Arc<AtomicBool>,
}

impl WorkerLink {
    /// Waits for the coordinator to send the rules. `None` if it shuts the worker down instead.
    pub fn new(transport: Arc<dyn Transport>) -> Option<Self> {
        let mut link = Self { transport, rules: String::new(), is_shut_down: Arc::default() };
        link.rules = String::from_utf8(link.wait()?.0).ok()?;
        Some(link)
    }

    /// The rules of its jobs.
    pub fn rules(&self) -> &str {
        &self.rules
    }

    /// Its place among the workers, from 0, and their number.
    pub fn place(&self) -> (usize, usize) {
        (self.transport.rank() - 1, self.transport.ranks() - 1)
    }

    /// The next job, or `None` once the worker is shut down.
    pub fn wait(&mut self) -> Option<Assignment> {
        let since = Instant::now();
        while !self.is_shut_down.load(Relaxed) {
            match self.transport.poll() {
                Some((_, message)) if message.is_empty() => self.is_shut_down.store(true, Relaxed),
                Some((_, message)) => return Some(Assignment(message)),
                None => back_off(since),
            }
        }
        None
    }

    /// Makes `limits` cancel a job when the worker is shut down. No other message can arrive during
    /// a job.
    pub fn cancel_on_shutdown(&self, limits: Limits) -> Limits {
        let Self { transport, is_shut_down, .. } = self.clone();
        let limits = limits.with_cancel(is_shut_down.clone());
        limits
            .with_progress(move |_| _ = is_shut_down.fetch_or(transport.poll().is_some(), Relaxed))
    }

    /// Ends a job.
    pub fn report(&mut self, nodes: u64, answer: &[u8], update: &[u8]) {
        let mut message = vec![0];
        [&nodes.to_le_bytes(), answer, update]
            .iter()
            .for_each(|part| push_part(&mut message, part));
        self.transport.send(0, &message);
    }

    /// Ends a job that cannot be done.
    pub fn give_up(&mut self, stop: Stop) {
        let code = STOPS.iter().position(|&own| own == Some(stop)).unwrap_or(STOPS.len() - 1);
        self.transport.send(0, &[code as u8]);
    }
}
