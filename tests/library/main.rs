//! The library, as a program that depends on it sees it.

mod fuzz;
mod fuzz_bodies;
mod layers;
mod reading;
mod solving;
