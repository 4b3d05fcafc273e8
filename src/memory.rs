//! The memory that this process can really have: the machine's, its cgroups', and what `ulimit`
//! lets it map. Past any of them it would be killed or abort, with nothing saved.

use crate::cluster::share;
use napkin_engine::Budget;
use napkin_game::Limits;
use std::sync::LazyLock;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// For a machine that does not say how much it has.
const MODEST_GUESS: u64 = 4 << 30;

struct Room {
    machine: u64,
    /// The least limit of the cgroups that the process is in, at any depth.
    cgroup: u64,
    /// What it may still map, as of its start.
    mappable: u64,
}

static ROOM: LazyLock<Room> = LazyLock::new(|| {
    let mut room = Room { machine: MODEST_GUESS, cgroup: u64::MAX, mappable: mapping_limit() };
    let (Ok(mut system), Ok(pid)) = (System::new(), sysinfo::get_current_pid()) else {
        return room;
    };
    system.refresh_memory();
    let (own, memory) =
        (ProcessesToUpdate::Some(&[pid]), ProcessRefreshKind::nothing().with_memory());
    _ = system.refresh_processes_specifics(own, false, memory.without_tasks());
    room.machine = Some(system.total_memory()).filter(|&bytes| bytes > 0).unwrap_or(MODEST_GUESS);
    if let Some(process) = system.process(pid) {
        let cgroup = process.cgroup_limits().map(|limits| limits.total_memory);
        room.cgroup = cgroup.filter(|&bytes| bytes < room.machine).unwrap_or(u64::MAX);
        room.mappable = room.mappable.saturating_sub(process.virtual_memory());
    }
    room
});

impl Room {
    fn cap(&self, wanted: Option<u64>, ranks: u64) -> u64 {
        let wanted = wanted.unwrap_or(self.machine.min(self.cgroup) / 2 / ranks);
        // A quarter is for stacks, and a table that doubles maps up to twice what it holds.
        wanted.min(self.cgroup / 8 * 7).min(self.mappable / 8 * 3)
    }
}

/// The cap on the process: what is wanted or else half of what there is, but no more than it can have.
pub fn cap(wanted: Option<u64>) -> u64 {
    ROOM.cap(wanted, share::ranks_here() as u64)
}

/// The most threads that it has room for the stacks of.
pub fn most_threads() -> usize {
    usize::try_from(1 + ROOM.mappable / 4 / Limits::STACK_BYTES as u64).unwrap_or(usize::MAX)
}

/// The share of a cap on the process that its tables get. The rest is for the program itself
/// and for what the allocator holds on to.
pub fn for_tables(cap: u64) -> usize {
    let (program, least) = (6 << 20, 256 << 10);
    usize::try_from((cap / 8 * 7).saturating_sub(program).max(least)).unwrap_or(usize::MAX)
}

/// The lesser of `ulimit -v` and `ulimit -d`.
fn mapping_limit() -> u64 {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, getrlimit};
        let limits = [Resource::As, Resource::Data].map(|own| getrlimit(own).current);
        limits.into_iter().flatten().min().unwrap_or(u64::MAX)
    }
    #[cfg(not(target_os = "linux"))]
    u64::MAX
}

/// Makes the memory that the solvers count the memory that the process holds.
///
/// Once a large block has been freed, glibc serves such blocks from its heap, where growing one
/// copies it and freeing one gives nothing back. A fixed threshold keeps every table in a mapping
/// of its own. It also maps 64 MB for each thread's arena, which a limit on mappings cannot spare.
#[allow(unsafe_code)]
pub fn configure_allocator() {
    // SAFETY: this only sets parameters of the allocator, before any other thread exists.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
        if mapping_limit() < u64::MAX {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
}

/// Keeps a budget's tables within what the machine allows.
pub fn within_cap(mut budget: Budget) -> Budget {
    budget.memory = budget.memory.min(for_tables(cap(None)));
    budget
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cap_follows_the_tightest_limit() {
        const G: u64 = 1 << 30;
        let free = Room { machine: 64 * G, cgroup: u64::MAX, mappable: u64::MAX };
        assert_eq!([free.cap(None, 1), free.cap(None, 4)], [32 * G, 8 * G]);
        assert_eq!(free.cap(Some(100 * G), 4), 100 * G);
        let job = Room { cgroup: 8 * G, ..free };
        assert_eq!([None, Some(G), Some(9 * G)].map(|own| job.cap(own, 1)), [4 * G, G, 7 * G]);
        let mapped = Room { mappable: 8 * G, ..free };
        assert_eq!([None, Some(G), Some(9 * G)].map(|own| mapped.cap(own, 2)), [3 * G, G, 3 * G]);
    }
}
