//! A *skeleton* is a compressed graph without its weights. There are far fewer skeletons than
//! positions, so each is put in canonical form once.

/// What is needed to put weights in canonical order. Cuts carry a copy, which saves a cache miss.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Skeleton {
    /// The place of its record. Never 0.
    pub id: u32,
    pub edges: u8,
    pub symmetries: u8,
}

/// Stands for the skeleton of a large node, whose weights start with the number of its graph.
pub const LARGE: Skeleton = Skeleton { id: u32::MAX, edges: u8::MAX, symmetries: 0 };
