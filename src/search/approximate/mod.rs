//! Searches that find a path on a board of any size, with no promise of its length.

mod area;
mod beam;
mod constructive;

pub use beam::BeamSearch;
#[cfg(not(target_arch = "wasm32"))]
pub use beam::fit_beam_weights;
pub use constructive::Construction;
