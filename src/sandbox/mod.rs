//! Landlock, seccomp and limits: the only `unsafe` code.
