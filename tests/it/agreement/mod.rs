//! Random changes, by any road, leave gh, REST and GraphQL in agreement with a simple model.

mod issues;
mod repository;
