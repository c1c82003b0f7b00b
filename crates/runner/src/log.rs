//! A job's log and annotations. All text passes the masker here.

use std::fmt::Write;

use crate::mask::Masker;
use crate::{Annotation, Host, Level};

const LARGEST_LOG: usize = 64 << 20;
/// What programs cannot use up, so that the log still says how each step ended.
const RESERVE: usize = 1 << 20;
const MOST_ANNOTATIONS: usize = 50;
/// Of each level.
const MOST_OF_A_STEP: usize = 10;
const LONGEST_MESSAGE: usize = 4096;

pub struct Log<'a> {
    host: &'a dyn Host,
    pub masker: Masker,
    pub is_debugging: bool,
    pub annotations: Vec<Annotation>,
    step: usize,
    annotations_before_step: usize,
    unsent: String,
    size: usize,
    is_cut: bool,
}

impl<'a> Log<'a> {
    pub fn new(host: &'a dyn Host, masker: Masker, is_debugging: bool) -> Self {
        Log {
            host,
            masker,
            is_debugging,
            annotations: Vec::new(),
            step: 1,
            annotations_before_step: 0,
            unsent: String::new(),
            size: 0,
            is_cut: false,
        }
    }

    pub fn start_step(&mut self, number: usize) {
        self.flush();
        self.step = number;
        self.annotations_before_step = self.annotations.len();
    }

    pub fn line(&mut self, text: &str) {
        if !self.is_cut && !self.append(text, LARGEST_LOG - RESERVE) {
            self.is_cut = true;
            let notice =
                format!("##[warning]The log has reached {} MiB. Further output is left out.", LARGEST_LOG >> 20);
            self.append(&notice, LARGEST_LOG);
        }
    }

    pub fn debug(&mut self, text: &str) {
        if self.is_debugging {
            text.lines().for_each(|line| self.line(&format!("##[debug]{line}")));
        }
    }

    /// `heading:` and then a line for each entry, if there are any.
    pub fn table<'t>(&mut self, heading: &str, entries: impl IntoIterator<Item = (&'t String, &'t String)>) {
        for (index, (name, value)) in entries.into_iter().enumerate() {
            if index == 0 {
                self.line(&format!("{heading}:"));
            }
            self.line(&format!("  {name}: {value}"));
        }
    }

    pub fn error(&mut self, message: &str) {
        self.annotate(message, Annotation { level: Level::Failure, message: message.into(), ..Annotation::default() });
    }

    pub fn warning(&mut self, message: &str) {
        self.annotate(message, Annotation { level: Level::Warning, message: message.into(), ..Annotation::default() });
    }

    /// `line` is what the log shows of it.
    pub fn annotate(&mut self, line: &str, annotation: Annotation) {
        let tag = match annotation.level {
            Level::Notice => "notice",
            Level::Warning => "warning",
            Level::Failure => "error",
        };
        self.append(&format!("##[{tag}]{line}"), LARGEST_LOG);
        let alike = self.annotations[self.annotations_before_step..].iter().filter(|one| one.level == annotation.level);
        if alike.count() >= MOST_OF_A_STEP || self.annotations.len() >= MOST_ANNOTATIONS {
            return;
        }
        let clean = |text: String| format!("{:.LONGEST_MESSAGE$}", self.masker.mask(&text));
        self.annotations.push(Annotation {
            message: clean(annotation.message),
            title: annotation.title.map(clean),
            path: annotation.path.map(clean),
            ..annotation
        });
    }

    pub fn flush(&mut self) {
        if !self.unsent.is_empty() {
            self.host.log(self.step, &self.unsent);
            self.unsent.clear();
        }
    }

    /// Returns whether all of it fitted.
    fn append(&mut self, text: &str, limit: usize) -> bool {
        let now = self.host.now();
        let stamp = format!("{}.{:07}Z", now.strftime("%FT%T"), now.subsec_nanosecond() / 100);
        for line in self.masker.mask(text).split('\n') {
            let length = stamp.len() + line.len() + 2;
            if self.size + length > limit {
                return false;
            }
            self.size += length;
            _ = writeln!(self.unsent, "{stamp} {line}");
        }
        true
    }
}
