//! GitHub's REST and GraphQL APIs: a [`Request`] in, a [`Response`] out.

pub mod graphql;

/// The URI is absolute (`https://api.github.com/...`) or has a `Host` header beside it.
pub type Request = http::Request<Vec<u8>>;
pub type Response = http::Response<Vec<u8>>;
