//! The priority of one thread. Only Linux can lower it and leave the process's other threads alone.

#[cfg(target_os = "linux")]
use rustix::process::{Pid, getpriority_process, setpriority_process};

/// A handle by which any thread can lower the priority of the one that made it.
#[derive(Clone, Copy)]
pub struct Priority(#[cfg(target_os = "linux")] Pid);

#[cfg(target_os = "linux")]
impl Priority {
    pub fn of_this_thread() -> Self {
        Self(rustix::thread::gettid())
    }

    /// Adds to the thread's nice value.
    pub fn lower(self, steps: i32) {
        let thread = Some(self.0);
        _ = getpriority_process(thread).and_then(|nice| setpriority_process(thread, nice + steps));
    }
}

#[cfg(not(target_os = "linux"))]
impl Priority {
    pub fn of_this_thread() -> Self {
        Self()
    }

    pub fn lower(self, _: i32) {}
}
