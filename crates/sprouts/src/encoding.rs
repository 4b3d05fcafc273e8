//! The vectors that the model computes for a shape, and that the table of shapes caches.

/// The numbers in each of the model's vectors.
pub const WIDTH: usize = 32;

pub type Row = [f32; WIDTH];

/// What a shape brings to its own region, and to the region beyond each of its ports.
pub struct Encoding {
    pub own: Row,
    pub message: Row,
}
