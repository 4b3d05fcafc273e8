//! The feature `search`. The static site's first download is built without it.

pub const CAN_SEARCH: bool = cfg!(feature = "search");

/// Without the feature, the linker drops all code that only follows a call to this.
#[inline(always)]
pub fn require_search() {
    if !CAN_SEARCH {
        panic!("napkin-engine was built without its feature `search`");
    }
}
