//! The rings on the board, by length.

#[derive(Default)]
pub struct Rings {
    counts: Vec<u32>,
    /// No ring is shorter.
    least: u32,
}

impl Rings {
    #[inline(always)]
    pub fn add(&mut self, length: u32) {
        self.counts.resize(self.counts.len().max(length as usize + 1), 0);
        self.counts[length as usize] += 1;
        self.least = self.least.min(length);
    }

    #[inline(always)]
    pub fn remove(&mut self, length: u32) {
        self.counts[length as usize] -= 1;
    }

    /// The length and the number of the shortest rings, unless they are longer than `longest`.
    #[inline(always)]
    pub fn shortest(&mut self, longest: u32) -> Option<(u32, u64)> {
        while self.least <= longest {
            match *self.counts.get(self.least as usize)? {
                0 => self.least += 1,
                count => return Some((self.least, count.into())),
            }
        }
        None
    }

    /// Each length with its number of rings, which may be 0.
    pub fn by_length(&self) -> impl Iterator<Item = (u32, u64)> {
        (0..).zip(self.counts.iter().copied().map(u64::from))
    }

    pub fn total(&self) -> u64 {
        self.by_length().map(|(_, count)| count).sum()
    }
}
