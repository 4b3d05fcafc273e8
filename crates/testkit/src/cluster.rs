//! A cluster of threads, for tests that need no MPI.

use napkin_search::cluster::{Cluster, Transport, WorkerLink};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

type Mailbox = Mutex<VecDeque<(usize, Vec<u8>)>>;

struct Local {
    rank: usize,
    mailboxes: Arc<[Mailbox]>,
    sent: Arc<AtomicUsize>,
}

impl Transport for Local {
    fn rank(&self) -> usize {
        self.rank
    }

    fn ranks(&self) -> usize {
        self.mailboxes.len()
    }

    fn send(&self, to: usize, message: &[u8]) {
        let mut mailbox = self.mailboxes[to].lock().unwrap_or_else(PoisonError::into_inner);
        self.sent.fetch_add(message.len(), Relaxed);
        mailbox.push_back((self.rank, message.into()));
    }

    fn poll(&self) -> Option<(usize, Vec<u8>)> {
        self.mailboxes[self.rank].lock().unwrap_or_else(PoisonError::into_inner).pop_front()
    }
}

/// Runs `lead` with a cluster of so many threads that each run `work`. It must drop the cluster.
pub fn with_threads<T>(
    workers: usize,
    work: impl Fn(WorkerLink) + Sync,
    lead: impl FnOnce(Cluster) -> T,
) -> T {
    with_traffic(workers, work, lead).0
}

/// As [`with_threads`], and counts the bytes of all messages.
pub fn with_traffic<T>(
    workers: usize,
    work: impl Fn(WorkerLink) + Sync,
    lead: impl FnOnce(Cluster) -> T,
) -> (T, usize) {
    let sent = Arc::<AtomicUsize>::default();
    let mailboxes: Arc<[Mailbox]> = (0..=workers).map(|_| Mailbox::default()).collect();
    let transport =
        |rank| Arc::new(Local { rank, mailboxes: mailboxes.clone(), sent: sent.clone() });
    let result = std::thread::scope(|scope| {
        for transport in (1..=workers).map(transport) {
            scope.spawn(|| WorkerLink::new(transport).map(&work));
        }
        lead(Cluster::new(transport(0)))
    });
    (result, sent.load(Relaxed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use napkin_game::{Limits, Stop};

    /// Each worker answers with all the updates that it was given, and sends its job as its update.
    fn echo(mut link: WorkerLink) {
        while let Some(assignment) = link.wait() {
            match assignment.job() {
                b"fail" => link.give_up(Stop::OutOfMemory),
                job => link.report(1, &Vec::from_iter(assignment.updates()).concat(), job),
            }
        }
    }

    #[test]
    fn an_update_reaches_each_other_worker_once_and_a_failure_ends_the_work() {
        with_threads(2, echo, |mut cluster| {
            let limits = &mut Limits::new();
            cluster.send_rules("echo");
            cluster.announce(b"0".into());
            let mut round = |jobs: [&[u8]; 2]| {
                while let Some(worker) = cluster.next_idle() {
                    cluster.assign(jobs[worker - 1]);
                }
                let mut reports = [cluster.report(limits)?, cluster.report(limits)?];
                reports.sort_by_key(|report| report.worker);
                Ok(reports.map(|report| String::from_utf8(report.answer).unwrap()))
            };
            assert_eq!(round([b"a", b"b"]), Ok(["0".into(), "0".into()]));
            assert_eq!(round([b"c", b"d"]), Ok(["b".into(), "a".into()]));
            assert_eq!(round([b"fail", b"fail"]), Err(Stop::OutOfMemory));
            assert_eq!(limits.progress().nodes, 4);
        });
    }
}
