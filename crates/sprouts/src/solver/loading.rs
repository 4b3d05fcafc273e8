//! The state of a solver while it reads a database.

use super::lands::Lands;
use super::region_cache::RegionCache;
use super::sum::LandId;

/// What a solver keeps between the entries that it reads. It names lands and shapes by number, so
/// it is emptied before a search, which may number them anew.
#[derive(Default)]
pub struct Loading {
    pub cache: RegionCache,
    /// Lands whose knowledge has yet to be copied to their simplest equivalents.
    pub unshared: Vec<LandId>,
}

impl Loading {
    /// Copies what was loaded to the simplest equivalent lands, since searches meet only those.
    pub fn finish(&mut self, lands: &Lands) {
        self.cache.clear();
        for id in std::mem::take(&mut self.unshared) {
            if let (Some(simplest), heap) = lands.simplest(id) {
                lands.learn_and_pin(simplest, lands.get(id).knowledge().beside(heap));
            }
        }
    }
}
