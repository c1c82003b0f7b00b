//! `gh pr diff`.

use format::golang::glob;

use super::lookup::Selector;
use crate::client::sanitize;
use crate::{Command, Context, Error, Json, Result};

const FILE_HEADER: &[u8] = b"diff --git ";

/// Show what a pull request changes
///
/// With no argument, it is the current branch's. A pattern of `--exclude` is matched against each
/// file's path and against its name, with `/` between folders.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh pr diff 19
$ gh pr diff 19 --name-only
$ gh pr diff 19 --exclude 'tests/*' --exclude '*.lock'")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Print the diff even if it has terminal escape sequences
    #[arg(long)]
    allow_escape_sequences: bool,
    /// When to use colour
    #[arg(long, default_value = "auto", value_parser = ["always", "never", "auto"])]
    color: String,
    /// Leave out the files that match these glob patterns
    #[arg(short, long, value_name = "patterns", value_delimiter = ',')]
    exclude: Vec<String>,
    /// List only the changed files
    #[arg(long)]
    name_only: bool,
    /// Show each commit as an email
    #[arg(long)]
    patch: bool,
    /// Print the address of the diff's page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.selector.check(gh).map_err(|_| Error::usage("argument required when using the `--repo` flag"))?;
        let colored = match self.color.as_str() {
            "always" => true,
            "auto" => gh.colors().enabled,
            "never" => false,
            other => return Err(Error::new(format!("unsupported color {other:?}"))),
        };
        let pull = self.selector.find(gh, &[])?;
        if self.web {
            return gh.browse(&format!("{}/files", pull.text("url")));
        }
        let format = if self.patch && !self.name_only { "patch" } else { "diff" };
        let path = pull.repo.path(format!("pulls/{}", pull.record.at("number")));
        let diff = gh.api().download(&path, &format!("application/vnd.github.v3.{format}"));
        let mut diff = self.without_excluded(&diff.map_err(|error| error.context("could not find pull request diff"))?);
        if !self.allow_escape_sequences && (gh.is_terminal() || colored || self.name_only) {
            diff = sanitize(diff, false);
        } else if !self.allow_escape_sequences && diff.contains(&0x1b) {
            return Err(Error::new(
                "the diff contains terminal escape sequences; pass --allow-escape-sequences to output it anyway",
            ));
        }
        gh.start_pager()?;
        if self.name_only {
            for name in lines(&diff).filter_map(file_name) {
                writeln!(gh.out(), "{name}")?;
            }
        } else if colored {
            for line in lines(&diff) {
                print_colored(gh, line)?;
            }
        } else {
            gh.out().write_all(&diff)?;
        }
        Ok(())
    }
}

impl Args {
    fn without_excluded(&self, diff: &[u8]) -> Vec<u8> {
        let globs: Vec<_> = self.exclude.iter().filter_map(|pattern| glob::compile(pattern)).collect();
        let mut kept = Vec::new();
        let mut is_excluded = false;
        let mut part = 0;
        for line in lines(diff) {
            if let Some(path) = file_name(line) {
                // With any pattern, gh loses the line break that ends each part after the first.
                if part > 0 && !is_excluded && !self.exclude.is_empty() {
                    kept.pop();
                }
                part += usize::from(is_excluded || !kept.is_empty());
                let name = path.rsplit('/').next().unwrap_or_default();
                is_excluded = globs.iter().any(|glob| glob.is_match(&path) || glob.is_match(name));
            }
            if !is_excluded {
                kept.extend_from_slice(line);
            }
        }
        kept
    }
}

fn lines(diff: &[u8]) -> impl Iterator<Item = &[u8]> {
    diff.split_inclusive(|&byte| byte == b'\n')
}

/// The new name in a `diff --git` line, in quotes if git put it in quotes.
fn file_name(line: &[u8]) -> Option<String> {
    let names = String::from_utf8_lossy(line.strip_prefix(FILE_HEADER)?);
    let quoted = names.rsplit_once(" \"b/").map(|(_, name)| format!("\"{}", name.trim_end()));
    quoted.or_else(|| Some(names.rsplit_once(" b/")?.1.trim_end().to_owned()))
}

fn print_colored(gh: &Context, line: &[u8]) -> Result {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let is_header = ["+++", "---", "diff", "index"].iter().any(|start| line.starts_with(start.as_bytes()));
    let (start, end) = match line.first() {
        _ if is_header => ("\x1b[1;37m", "\x1b[m\n"),
        Some(b'+') => ("\x1b[32m", "\x1b[m\n"),
        Some(b'-') => ("\x1b[31m", "\x1b[m\n"),
        _ => ("", "\n"),
    };
    Ok(gh.out().write_all(&[start.as_bytes(), line, end.as_bytes()].concat())?)
}
