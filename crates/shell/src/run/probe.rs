//! The sandbox's self-test.

use std::ffi::CString;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use super::Executor;
use crate::grants::Grants;
use sandbox::{Body, Exit, InputFile, Plan};

impl Executor {
    /// Whether a confined process, with the rights that all stages have, can open `path` to read it.
    pub fn can_read(&self, path: &Path) -> io::Result<bool> {
        let visible = self.survey().map_err(io::Error::other)?;
        let grants = Grants::new(&self.system, &self.workspace, None, Some(visible))?;
        let null = File::options().read(true).write(true).open("/dev/null")?;
        let errors = io::stderr();
        let child = self.sandbox.spawn(Plan {
            name: b"self-test",
            body: Body::Print(Vec::new(), 0),
            folder: c"/",
            grants: grants.common().collect(),
            streams: [null.as_fd(), null.as_fd(), errors.as_fd()],
            input_file: Some(InputFile { path: CString::new(path.as_os_str().as_bytes())?, errors: null.as_fd() }),
            socket: None,
            cpu_seconds: 1,
            extra: None,
        })?;
        match child.wait()? {
            Exit::Code(status @ (0 | 1)) => Ok(status == 0),
            exit => Err(io::Error::other(format!("a confined process ended with status {}", exit.status()))),
        }
    }
}
