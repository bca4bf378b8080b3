//! The solver through its public API, against published counts, exhaustive distances and another library.

mod picture;
mod reading;
mod released;
mod search;
mod support;
mod teaching;
