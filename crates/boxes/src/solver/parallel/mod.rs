//! Spreads one search over threads, or over the processes of a cluster.

mod coordinator;
mod pool;

pub use pool::ThreadPool;
