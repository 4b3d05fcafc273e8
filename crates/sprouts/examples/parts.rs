//! Finds and proves the equivalences of the small parts that searches meet most.
//!
//! ```sh
//! cargo run --release -p napkin-sprouts --features training --example parts > parts.txt
//! mv parts.txt crates/sprouts/src/equivalence/
//! ```

/// The random positions to search, and how often a part must be met to get a rule.
const POSITIONS: usize = 100;
const LEAST_COUNT: usize = 5;

fn main() {
    print!("{}", napkin_sprouts::training::discover_part_rules(POSITIONS, LEAST_COUNT));
}
