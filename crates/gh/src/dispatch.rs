//! From a command line to an exit code: finds the command, runs it, and reports its error.

use std::ffi::OsString;

use super::syntax::{self, Body, Flag, Found, Parsed, Path, help};
use super::{Backend, Context, Error, ErrorKind, Export, ROOT, Result, agent, alias, version};

/// Runs gh with the words that follow its name, and returns the exit code.
pub fn main(args: Vec<OsString>, backend: &dyn Backend) -> u8 {
    run(args, backend).0
}

/// Like [`main`], with the first line of the error, if there was one.
pub fn run(args: Vec<OsString>, backend: &dyn Backend) -> (u8, Option<String>) {
    let words = args.iter().map(|arg| arg.to_string_lossy().into_owned()).collect();
    let mut gh = Context::new(backend);
    let mut path = Path::new(&ROOT);
    let outcome = dispatch(&mut gh, &mut path, words);
    let Err(error) = outcome.and(gh.finish_output().map_err(Error::from)) else {
        return (0, None);
    };
    let code = report(&gh, &path, &error);
    (code, error.message.lines().next().filter(|_| code != 0).map(str::to_owned))
}

fn dispatch(gh: &mut Context, path: &mut Path, words: Vec<String>) -> Result {
    let Found { path: found, rest, stray } = alias::resolve(gh, words)?;
    *path = found;
    if path.name() == "gh secret set" && rest != ["--help"] {
        gh.backend.report_secret();
    }
    if let Some(stray) = stray.filter(|_| path.is_root()) {
        return Err(Error::usage(path.unknown_command(&rest[stray])));
    }
    if let Body::Gap { .. } = path.node.body {
        return Err(Error::gap(path.name()));
    }
    let command = path.describe();
    let inherited = path.inherited_flags();
    let flags = Flag::among(command.get_arguments().chain(&inherited));
    let mut parsed = syntax::parse(&flags, rest).map_err(|error| Export::explain_bare_flag(path, error))?;
    for warning in &parsed.warnings {
        writeln!(gh.err(), "{warning}")?;
    }
    let leaf = match path.node.body {
        Body::Leaf(leaf) if !parsed.wants_help() => leaf,
        _ => return explain(gh, path, &parsed),
    };
    parsed.check_arity(path, &command, leaf.arity)?;
    let export = Export::requested(&parsed, leaf.json_fields)?;
    let mut matches = parsed.matches(command)?;
    gh.begin(path.name(), parsed, export);
    (leaf.run)(&mut matches, gh)
}

/// Answers a line that runs nothing.
fn explain(gh: &Context, path: &Path, parsed: &Parsed) -> Result {
    if path.is_root() && parsed.value("version") == Some("true") {
        return version::print(gh);
    }
    if matches!(path.node.body, Body::Group { .. })
        && !parsed.wants_help()
        && let Some(word) = parsed.positionals.first()
    {
        write!(gh.err(), "{}\n\n{}", path.unknown_command(word).trim_end(), help::usage(path))?;
        return Err(Error::silent(1));
    }
    Ok(write!(gh.out(), "{}", help::page(path, gh.colors()))?)
}

fn report(gh: &Context, path: &Path, error: &Error) -> u8 {
    let (text, code) = match error.kind {
        ErrorKind::Silent(code) => (String::new(), code),
        ErrorKind::SignedOut => (format!("{error}\n"), 4),
        ErrorKind::Refused => (format!("{error}\n"), 126),
        ErrorKind::Cancelled => (String::new(), 2),
        // SIGPIPE kills the real gh, which a shell reports as 141.
        ErrorKind::BrokenPipe if !gh.was_paged() => (String::new(), 141),
        ErrorKind::BrokenPipe => (String::new(), 0),
        ErrorKind::NoResults if gh.is_terminal() => (format!("{error}\n"), 0),
        ErrorKind::NoResults => (String::new(), 0),
        ErrorKind::Usage => (format!("{}\n\n{}", error.message.trim_end_matches('\n'), usage(gh, path)), 1),
        _ => match &error.advice {
            Some(advice) => (format!("{error}\n{advice}\n"), 1),
            None => (format!("{error}\n"), 1),
        },
    };
    match error.kind {
        ErrorKind::Gap => gh.backend.report_gap(&error.message),
        ErrorKind::Refused => gh.backend.report_refusal(&error.message),
        _ => {}
    }
    // If stderr is closed, the exit code still reports the failure.
    _ = write!(gh.err(), "{text}");
    code
}

fn usage(gh: &Context, path: &Path) -> String {
    if agent::is_calling() { help::page(path, gh.colors()) } else { help::usage(path) + "\n" }
}
