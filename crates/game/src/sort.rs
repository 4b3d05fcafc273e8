//! Sorting for code that is not hot.

use std::cmp::Ordering;

/// The stable sorts of slices, in a tenth of the code. The standard ones compile to about 5 kB for
/// each call, which adds up in the time of a build and in the static site's download.
#[expect(missing_docs, reason = "each is the standard method of that name")]
pub trait CompactSort<T> {
    fn compact_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn compact_sort(&mut self)
    where
        T: Ord,
    {
        self.compact_sort_by(T::cmp);
    }

    fn compact_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.compact_sort_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        tiny_sort::stable::sort_by(self, compare);
    }
}

/// [`CompactSort::compact_sort_by_key`] for keys that are dear: each is worked out once.
pub fn sort_by_cached_key<T, K: Ord>(items: &mut Vec<T>, mut key: impl FnMut(&T) -> K) {
    if items.len() > 1 {
        let mut keyed = Vec::from_iter(items.drain(..).map(|item| (key(&item), item)));
        keyed.compact_sort_by(|a, b| a.0.cmp(&b.0));
        items.extend(keyed.into_iter().map(|(_, item)| item));
    }
}
