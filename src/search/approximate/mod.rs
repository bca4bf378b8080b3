//! Searches that find a path on a board of any size, with no promise of its length.

mod area;
mod beam;
mod constructive;

pub use beam::BeamSearch;
pub use constructive::Construction;
