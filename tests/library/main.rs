//! The library, as a program that depends on it sees it.

mod dice;
mod editing;
mod fuzz;
mod fuzz_bodies;
mod generating;
mod layers;
mod pictures;
mod reading;
mod solving;
