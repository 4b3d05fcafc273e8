//! Makes the memory that the solvers count the memory that the process holds.
#![allow(unsafe_code)]

/// Once a large block has been freed, glibc serves such blocks from its heap, where growing one
/// copies it and freeing one gives nothing back. A search that drops and regrows its tables then
/// holds up to twice its limit. A fixed threshold keeps every table in a mapping of its own.
pub fn return_freed_tables() {
    // SAFETY: this only sets a parameter of the allocator, before any other thread exists.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
    }
}
