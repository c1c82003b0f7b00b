//! The gh stand-in: a client of the API, as the real gh is.

mod backend;

pub use backend::{Backend, Surroundings};
