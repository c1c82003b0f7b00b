//! `gh alias`, and the expansion of aliases.

mod delete;
mod import;
mod list;
mod set;

use std::collections::HashSet;

use super::syntax::{self, Body, Found};
use super::{Context, Error, Node, ROOT, Result, Settings};

/// How many aliases may lead to one another.
const DEEPEST: usize = 10;

pub const GROUP: Node = Node::group("alias", "Name your own shortcuts", COMMANDS);

const COMMANDS: &[Node] = &[
    Node::command::<delete::Args>("delete"),
    Node::command::<import::Args>("import"),
    Node::command::<list::Args>("list"),
    Node::command::<set::Args>("set"),
];

/// Finds the command that `words` name, expanding aliases on the way.
/// The settings are read only when the words name no command of gh's own.
pub fn resolve(gh: &Context, mut words: Vec<String>) -> Result<Found> {
    for _ in 0..DEEPEST {
        let mut found = syntax::find(&ROOT, words);
        if !matches!(found.path.node.body, Body::Group { .. }) {
            return Ok(found);
        }
        found.path.shortcuts = below(&gh.settings()?, &found);
        let Some((at, expansion)) = named_alias(&found) else {
            return Ok(found);
        };
        found.rest.remove(at);
        words = expand(&expansion, found.rest)?;
    }
    Err(Error::new("these aliases lead to one another without end"))
}

/// The aliases directly below the group that was found.
fn below(settings: &Settings, found: &Found) -> Vec<(String, String)> {
    let here = |(name, expansion): (&String, &String)| {
        let (group, word) = place(name)?;
        (group == found.path.name()).then(|| (word, expansion.clone()))
    };
    settings.aliases.iter().filter_map(here).collect()
}

fn named_alias(found: &Found) -> Option<(usize, String)> {
    let at = found.stray?;
    let own = found.path.shortcuts.iter().find(|(name, _)| *name == found.rest[at]);
    // gh's default alias.
    let preset = (found.path.is_root() && found.rest[at] == "co").then_some("pr checkout");
    Some((at, own.map(|(_, expansion)| expansion.as_str()).or(preset)?.to_owned()))
}

/// The group that an alias of this name goes into, and its own word. `None` if it cannot go anywhere.
fn place(name: &str) -> Option<(String, String)> {
    let mut found = syntax::find(&ROOT, shlex::split(name)?);
    let fits = matches!(found.path.node.body, Body::Group { .. }) && found.rest.len() == 1;
    fits.then(|| (found.path.name(), found.rest.remove(0)))
}

/// Fills `$1`, `$2`... with the arguments, and appends those that are left.
fn expand(expansion: &str, arguments: Vec<String>) -> Result<Vec<String>> {
    if expansion.starts_with('!') {
        return Err(Error::gap("aliases that run a shell"));
    }
    let mut line = expansion.to_owned();
    let mut extra = Vec::new();
    for (at, argument) in arguments.into_iter().enumerate() {
        if line.contains('$') {
            line = line.replace(&format!("${}", at + 1), &argument);
        } else {
            extra.push(argument);
        }
    }
    if line.split('$').skip(1).any(|after| after.starts_with(|c: char| c.is_ascii_digit())) {
        return Err(Error::new(format!("not enough arguments for alias: {line}")));
    }
    let words = shlex::split(&line).ok_or_else(|| Error::new("EOF found when expecting closing quote"))?;
    Ok([words, extra].concat())
}

impl Settings {
    /// Whether a command line names an alias that can be given a secret. It reads the words alone,
    /// since a line that is refused or mistyped holds the value all the same.
    pub fn hides_a_secret(&self, line: &str) -> bool {
        if self.aliases.is_empty() {
            return false;
        }
        let mut named: HashSet<_> = words(line).into_iter().collect();
        let mut expansions = Vec::new();
        for _ in 0..DEEPEST {
            let used = self.aliases.iter().filter(|(name, _)| words(name).iter().all(|word| named.contains(word)));
            expansions = used.map(|(_, expansion)| words(expansion)).collect();
            named.extend(expansions.iter().flatten().cloned());
        }
        expansions.iter().any(|words| {
            let has = |signs: &[&str]| words.iter().any(|word| signs.contains(&word.as_str()));
            let sets = has(&["secret"]) && (has(&["set"]) || !has(&["list", "ls", "delete", "remove"]));
            sets || has(&["secrets", "encrypted_value", "--with-token"])
        })
    }
}

/// The words of a line, however they are quoted or joined to what is beside them.
fn words(line: &str) -> Vec<String> {
    let unquoted = line.replace("\\\n", "").replace(['"', '\'', '\\'], "");
    let words = unquoted.split(|c: char| c.is_whitespace() || "|;&<>(){},`$=/".contains(c));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

enum Saved {
    Added,
    Changed,
    NameTaken,
    Refused(&'static str),
}

/// Stores an alias, if its name is free and its expansion means something.
fn save(settings: &mut Settings, name: &str, expansion: &str, clobber: bool) -> Saved {
    let exists = settings.aliases.contains_key(name);
    if exists && !clobber {
        return Saved::NameTaken;
    }
    if place(name).is_none() {
        return Saved::Refused("already a gh command or extension");
    }
    let names_command = |words| {
        let mut found = syntax::find(&ROOT, words);
        found.path.shortcuts = below(settings, &found);
        !found.path.is_root() || named_alias(&found).is_some()
    };
    if !expansion.starts_with('!') && !shlex::split(expansion).is_some_and(names_command) {
        return Saved::Refused("expansion does not correspond to a gh command, extension, or alias");
    }
    settings.aliases.insert(name.to_owned(), expansion.to_owned());
    if exists { Saved::Changed } else { Saved::Added }
}

/// Tells a person how it is going, and a pipe nothing.
fn note(gh: &Context, line: String) -> Result {
    if gh.is_terminal() {
        writeln!(gh.err(), "{line}")?;
    }
    Ok(())
}

/// The line that says what became of an alias. `verb` is `create` or `import`.
fn describe(gh: &Context, saved: &Saved, name: &str, verb: &str) -> String {
    let colors = gh.colors();
    let name = gh.colors().bold(name);
    let failure = |why| format!("{} Could not {verb} alias {name}: {why}", colors.failure_icon());
    match saved {
        Saved::Added => format!("{} Added alias {name}", colors.success_icon()),
        Saved::Changed => format!("{} Changed alias {name}", colors.warning_icon()),
        Saved::NameTaken => failure("name already taken"),
        Saved::Refused(why) => failure(why),
    }
}
