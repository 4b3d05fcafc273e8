//! Exact keys for the transposition table.

/// A string of bits that stands for a position. Tables compare all of it, and its length.
/// One of up to 64 bits is the quickest, and takes the least memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    full: Vec<u64>,
    last: u64,
    /// The bits in use in `last`.
    width: u32,
}

impl Key {
    /// Appends the low `width` bits of `bits`, from 1 to 64. The others must be clear.
    #[inline]
    pub fn push(&mut self, bits: u64, width: u32) {
        debug_assert!(bits.unbounded_shr(width) == 0, "{bits} is wider than {width} bits");
        self.last |= bits.unbounded_shl(self.width);
        let room = u64::BITS - self.width;
        if width > room {
            self.full.push(self.last);
            (self.last, self.width) = (bits.unbounded_shr(room), width - room);
        } else {
            self.width += width;
        }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.full.clear();
        (self.last, self.width) = (0, 0);
    }

    /// The bits in the last word, and that word if it is the only one.
    #[inline]
    pub(super) fn short(&self) -> (u8, Option<u64>) {
        (self.width as u8, self.full.is_empty().then_some(self.last))
    }

    /// Lends all the words as one slice.
    pub(super) fn with_words<T>(&mut self, job: impl FnOnce(&[u64]) -> T) -> T {
        self.full.push(self.last);
        let result = job(&self.full);
        self.full.pop();
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_run_on_across_words() {
        let mut key = Key::default();
        key.push(1, 60);
        key.push(0b1001, 4);
        assert_eq!(key.short(), (64, Some(1 | 0b1001 << 60)));
        key.push(0, 63);
        key.push(0b101, 3);
        assert_eq!(key.short(), (2, None));
        assert_eq!(key.with_words(<[u64]>::to_vec), [1 | 0b1001 << 60, 1 << 63, 0b10]);
    }
}
