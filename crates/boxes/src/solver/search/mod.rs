//! The search as one thread runs it, and how it keeps in step with other threads and processes.

mod alpha_beta;
mod busy;
mod protocol;
mod thread;
mod worker;

pub use alpha_beta::{Company, Search};
pub use busy::Claims;
pub use protocol::{Question, write_news};
pub use thread::Worker;
pub use worker::Liaison;
