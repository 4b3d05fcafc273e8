//! What the ranks of an MPI job find out together before any work. Every rank must make each call.

use super::share::{Share, own_processors};
use mpi::collective::SystemOperation;
use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, CommunicatorCollectives, Root};
use std::env;
use std::ffi::OsString;
use std::io::{self, BufRead};
use std::path::Path;

/// The flags in which the ranks of one search may differ.
const RANK_FLAGS: [&str; 2] = ["--threads", "--memory"];

/// Whether all ranks were given the same work: the same arguments, folder and input.
pub fn have_same_command(world: &SimpleCommunicator) -> bool {
    let arguments = shared_arguments(env::args_os().skip(1));
    let line = format!("{arguments:?}");
    let folder = env::current_dir().unwrap_or_default().to_string_lossy().into_owned();
    let (first_line, first_folder) = (of_rank_0(world, &line), of_rank_0(world, &folder));
    // On a machine that lacks rank 0's folder, the launcher has picked another.
    let has_own_folder = folder != first_folder && Path::new(&first_folder).is_dir();
    let has_own_input = || {
        world.rank() > 0
            && arguments.iter().any(|argument| argument == "-")
            && io::stdin().lock().fill_buf().is_ok_and(|input| !input.is_empty())
    };
    let is_same = u8::from(line == first_line && !has_own_folder && !has_own_input());
    let mut are_all = 0_u8;
    world.all_reduce_into(&is_same, &mut are_all, SystemOperation::min());
    are_all == 1
}

fn shared_arguments(mut arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut shared = Vec::new();
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy();
        if RANK_FLAGS.contains(&&*text) {
            arguments.next();
        } else if !text.split_once('=').is_some_and(|(flag, _)| RANK_FLAGS.contains(&flag)) {
            shared.push(argument);
        }
    }
    shared
}

fn of_rank_0(world: &SimpleCommunicator, own: &str) -> String {
    let (root, mut length, mut bytes) = (world.process_at_rank(0), own.len(), Vec::from(own));
    root.broadcast_into(&mut length);
    bytes.resize(length, 0);
    root.broadcast_into(&mut bytes[..]);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The ranks on this machine, and the processors that they may use between them.
pub fn share(world: &SimpleCommunicator) -> Share {
    let (here, own) = (world.split_shared(0), affinity());
    let mut union = vec![0; own.len()];
    here.all_reduce_into(&own[..], &mut union[..], SystemOperation::max());
    let [own, union] = [own, union].map(|mask| mask.into_iter().map(usize::from).sum::<usize>());
    // A process that is allowed less than its affinity is under a quota, which the ranks share.
    let processors = if own_processors() < own { own_processors() } else { union };
    Share { ranks: here.size() as usize, processors: (own > 0).then_some(processors) }
}

/// For each processor, 1 if this process may run on it. All are 0 if the system does not say.
#[cfg(target_os = "linux")]
fn affinity() -> Vec<u8> {
    use rustix::thread::{CpuSet, sched_getaffinity};
    let allowed = sched_getaffinity(None).unwrap_or_default();
    (0..CpuSet::MAX_CPU).map(|processor| allowed.is_set(processor).into()).collect()
}

#[cfg(not(target_os = "linux"))]
fn affinity() -> Vec<u8> {
    vec![0]
}
