//! Where a line is likely to read, so that the search for hidden files can leave out the rest.
//!
//! This is only a guess. What it leaves out is not granted, so a wrong one denies a read, and never
//! shows a hidden file.

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use crate::plan::{GitUse, Input, Job, Program, Stage, Work};
use crate::policy::Policy;

/// These open no file of the workspace, unless a flag such as `--files0-from` names one.
#[rustfmt::skip]
const NEED_ONLY_NAMES: &[&str] = &[
    "basename", "dirname", "env", "expr", "find", "id", "ls", "nproc", "printenv", "readlink", "realpath",
    "seq", "sleep", "stat", "test", "tr", "uname", "whoami", "yes",
];

pub struct Reads<'a> {
    /// Where the line runs.
    folder: &'a Path,
    opens_files: bool,
    /// Whether it takes names from its input, or is not known to us.
    may_read_anything: bool,
    /// Any of these may be a path, or hold one.
    words: Vec<&'a [u8]>,
    real_paths: OnceCell<Vec<PathBuf>>,
}

impl<'a> Reads<'a> {
    pub fn of(stages: impl IntoIterator<Item = &'a Stage>, folder: &'a Path) -> Self {
        let mut reads = Reads {
            folder,
            opens_files: false,
            may_read_anything: false,
            words: Vec::new(),
            real_paths: OnceCell::new(),
        };
        for stage in stages {
            if let Some(Input::File(path, _)) = &stage.input {
                reads.opens_files = true;
                reads.words.push(path);
            }
            match &stage.work {
                Work::Job(Job::Program(program)) => reads.add(program),
                Work::Job(_) => {}
                Work::Xargs(_) => reads.may_read_anything = true,
            }
        }
        reads
    }

    pub fn opens_files(&self) -> bool {
        self.opens_files || self.may_read_anything
    }

    pub fn reaches(&self, folder: &Path) -> bool {
        let name = folder.file_name().unwrap_or_default().as_bytes();
        let real_paths = || self.words.iter().filter_map(|word| self.real_path(word)).collect();
        self.may_read_anything
            || self.words.iter().any(|word| memchr::memmem::find(word, &[name, b"/"].concat()).is_some())
            || (self.real_paths.get_or_init(real_paths).iter())
                .any(|path| path.starts_with(folder) || folder.starts_with(path))
    }

    fn add(&mut self, program: &'a Program) {
        let arguments = &program.words[1..];
        let reads_a_list = arguments.iter().any(|word| memchr::memmem::find(word, b"files0-from").is_some());
        let checks_sums = program.name.ends_with("sum") && has_flag(arguments, b"c", &["--check"]);
        self.may_read_anything |= reads_a_list || checks_sums || !Policy::is_built_in(&program.name);
        let granted = program.rules.read.iter().chain(&program.rules.write);
        let has_own_grants = granted.clone().any(|path| !Policy::is_built_in_grant(&program.name, path));
        if NEED_ONLY_NAMES.contains(&program.name.as_str()) && !has_own_grants {
            return;
        }
        self.opens_files = true;
        self.words.extend(arguments.iter().map(Vec::as_slice));
        self.words.extend(granted.map(|path| path.as_os_str().as_bytes()));
        if self.searches_its_folder(program) {
            self.words.push(b".");
        }
    }

    fn searches_its_folder(&self, program: &Program) -> bool {
        let arguments = &program.words[1..];
        // The first operand is the pattern.
        let operands: Vec<_> = arguments.iter().filter(|word| !word.starts_with(b"-")).skip(1).collect();
        match program.name.as_str() {
            "grep" if !has_flag(arguments, b"rRd", &["--rec", "--dereference-rec", "--dir"]) => false,
            "grep" | "rg" => operands.last().is_none_or(|word| self.real_path(word).is_none()),
            "git" => program.git_use == GitUse::None || has_flag(arguments, b"", &["--no-index", "--untracked"]),
            _ => false,
        }
    }

    fn real_path(&self, word: &[u8]) -> Option<PathBuf> {
        self.folder.join(OsStr::from_bytes(word)).canonicalize().ok()
    }
}

fn has_flag(arguments: &[Vec<u8>], letters: &[u8], long_starts: &[&str]) -> bool {
    arguments.iter().any(|word| match word.as_slice() {
        [b'-', b'-', ..] => long_starts.iter().any(|start| word.starts_with(start.as_bytes())),
        [b'-', cluster @ ..] => cluster.iter().any(|letter| letters.contains(letter)),
        _ => false,
    })
}
