//! Memory and vector instructions. All of the solver's `unsafe` code is here.

mod arena;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod free_list;
mod lanes;
mod memory;

pub use arena::{Arena, CachePadded, LEAST_BYTES, MOST_BYTES, store_bytes, words_for};
pub use free_list::FreeList;
pub use lanes::{Bytes, Edges, LANES, Lanes, Scalar, Shorts, Unary, first_edges};
pub use memory::{PAGE_BYTES, PAGE_WORDS, Page, prefetch};

/// The fastest lanes that processors of this kind may have.
#[cfg(target_arch = "x86_64")]
pub type Vectors = avx2::Avx2;
#[cfg(not(target_arch = "x86_64"))]
pub type Vectors = Plain;
