//! The solver through its public API, against published counts, exhaustive distances and another library.

mod answer_styles;
mod answers;
mod audit;
mod automatic;
mod cases;
mod class;
mod count_range;
mod formats;
mod input;
mod labels;
mod limits;
mod log;
mod marking;
mod optimality;
mod reading;
mod support;
mod tracing;
mod typos;
