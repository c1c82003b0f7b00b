//! A world's folder.
