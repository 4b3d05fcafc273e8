//! Numbers and lists as they stand in a sentence.

use crate::topology::{End, Spot};

/// A count with its noun: `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A list with the word `last` before its last item: `1, 2 and 3`.
pub fn listed(items: impl IntoIterator<Item: ToString>, last: &str) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match &items[..] {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `spot 1`, `spots 1 and 2`, `spots 1, 2, 3 and 6 more`.
pub fn named(spots: &[Spot]) -> String {
    let noun = if spots.len() == 1 { "spot" } else { "spots" };
    let (shown, rest) = spots.split_at(if spots.len() > 5 { 3 } else { spots.len() });
    let names = shown.iter().map(|&spot| End::from(spot).to_string());
    let more = (!rest.is_empty()).then(|| format!("{} more", rest.len()));
    format!("{noun} {}", listed(names.chain(more), "and"))
}
