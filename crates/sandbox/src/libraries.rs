//! Settings of C libraries, which are global and so `unsafe`. Call these before starting any thread.

/// Lets libgit2 open a repository of another owner, whose settings can do no harm in the sandbox.
/// For a confined process only.
pub fn trust_any_repository_owner() -> Result<(), git2::Error> {
    // SAFETY: it sets a global that no other thread is there to read.
    unsafe { git2::opts::set_verify_owner_validation(false) }
}

/// Keeps a static glibc from loading the machine's name services, which may be for another version.
pub fn use_built_in_name_services() {
    #[cfg(all(target_env = "gnu", target_feature = "crt-static"))]
    for (database, services) in [(c"hosts", c"files dns"), (c"passwd", c"files")] {
        unsafe extern "C" {
            fn __nss_configure_lookup(database: *const libc::c_char, services: *const libc::c_char) -> libc::c_int;
        }
        // SAFETY: both are C strings, and no other thread is there to look a name up.
        unsafe { __nss_configure_lookup(database.as_ptr(), services.as_ptr()) };
    }
}
