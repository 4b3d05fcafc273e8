//! The search as one thread runs it, and how it keeps in step with other threads and processes.

mod alpha_beta;
mod busy;
mod inbox;
mod protocol;
mod thread;
mod worker;

pub use alpha_beta::{HEAD_START, Mode, Search, search};
pub use busy::BusyPositions;
pub use protocol::{Query, read_update, write_facts, write_update};
pub use thread::ThreadData;
pub use worker::ClusterWorker;
