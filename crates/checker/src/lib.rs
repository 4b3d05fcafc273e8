//! Checks proofs of who wins a position of Sprouts, and of the value of a position of Dots and
//! Boxes, Dots and Triangles or Strings and Coins. It shares no code with the solvers.
//!
//! A proof is a claim and then a list of steps. Each step states a fact about one position, and
//! must follow by one move from the steps above it. `docs/solving/proofs.md` describes the format.
//!
//! ```
//! use napkin_checker::{Worth, verify};
//!
//! let proof = "\
//! napkin proof 2
//! game sprouts
//! rules normal sphere
//! position 0!
//! claim loss
//! AB|AB not 0 by 1-2
//! 0! is 0
//! end";
//! assert_eq!(verify(proof.as_bytes())?.claim.worth, Worth::Loss);
//! assert!(verify(proof.replace("loss", "win").as_bytes()).is_err());
//! # Ok::<(), napkin_checker::Error>(())
//! ```

mod bits;
mod claim;
mod error;
mod facts;
mod figure;
mod lines;
mod table;
mod verify;

// Public so that writers of proofs, and tests, can follow the checker's rules and reductions.
pub mod coins;
pub mod sprouts;
pub mod writer;

pub use claim::{Claim, Worth};
pub use error::Error;
pub use verify::{Progress, Proved, verify, verify_with_progress};

/// The first line of a proof is this, and then the version of its format.
const HEADING: &str = "napkin proof";
/// Each version only adds kinds of step, so one reader serves all.
const VERSION: u32 = 2;
