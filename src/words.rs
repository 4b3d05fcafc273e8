//! Numbers in sentences.

use indicatif::HumanCount;

/// `1 step`, `1,024 steps`.
pub fn counted(count: u64, noun: &str) -> String {
    match noun.strip_suffix("ry") {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{} {stem}ries", HumanCount(count)),
        None => format!("{} {noun}s", HumanCount(count)),
    }
}
