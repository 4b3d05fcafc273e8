//! The ends of tunnels, each linked to the other.

/// One end of a tunnel.
#[derive(Clone, Copy)]
pub struct Mouth {
    /// The tunnel's other mouth.
    pub far: u32,
    /// The tunnel's cells, or 0 if this is no mouth.
    pub length: u32,
}

impl Mouth {
    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self { far: bits as u32, length: (bits >> 32) as u32 }
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.length) << 32 | u64::from(self.far)
    }
}

/// As plain numbers they are zeroed by the system, only when they are first touched.
pub struct Mouths(Vec<u64>);

impl Mouths {
    #[inline(always)]
    pub fn new(count: usize) -> Self {
        Self(vec![0; count])
    }

    pub fn len(&self) -> u32 {
        self.0.len() as u32
    }

    #[inline(always)]
    pub fn truncated(mut self, count: usize) -> Self {
        self.0.truncate(count);
        self
    }

    #[inline(always)]
    pub fn get(&self, mouth: u32) -> Mouth {
        Mouth::unpack(self.0[mouth as usize])
    }

    #[inline(always)]
    pub fn range(&self, first: u32, count: u32) -> impl DoubleEndedIterator<Item = Mouth> {
        self.0[first as usize..][..count as usize].iter().map(|&bits| Mouth::unpack(bits))
    }

    /// Starts loading a mouth into the cache.
    #[inline(always)]
    pub fn prefetch(&self, mouth: u32) {
        prefetch_index::prefetch_index(&self.0, mouth as usize);
    }

    /// Makes each of some mouths both ends of a tunnel of no cells.
    #[inline(always)]
    pub fn reset(&mut self, first: u32, count: u32) {
        for (bits, far) in self.0[first as usize..][..count as usize].iter_mut().zip(first..) {
            *bits = Mouth { far, length: 0 }.pack();
        }
    }

    #[inline(always)]
    pub fn join(&mut self, a: u32, b: u32, length: u32) {
        self.0[a as usize] = Mouth { far: b, length }.pack();
        self.0[b as usize] = Mouth { far: a, length }.pack();
    }

    #[inline(always)]
    pub fn close(&mut self, mouth: u32) {
        self.0[mouth as usize] = 0;
    }
}
