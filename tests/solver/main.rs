//! The solver through its public API, against published counts, exhaustive distances and another library.

mod cases;
mod input;
mod limits;
mod optimality;
mod support;
