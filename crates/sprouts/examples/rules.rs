//! Finds and proves the equivalences of small regions.
//!
//! ```sh
//! cargo run --release -p napkin-sprouts --features training --example rules \
//!     > crates/sprouts/src/equivalence/rules.txt
//! ```

/// The most lives of a region with 1, 2, 3 and 4 shared spots.
const LIVES: [u16; 4] = [7, 7, 6, 5];

fn main() {
    print!("{}", napkin_sprouts::training::discover_rules(&LIVES));
}
