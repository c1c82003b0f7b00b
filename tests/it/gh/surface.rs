//! Holds our command tree against `tests/gh/surface.jsonl`: the names, flags and fields of gh 2.102.0.

use gh::ROOT;
use gh::syntax::{self, Body, Flag, Path, help};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Known {
    pub command: String,
    #[serde(default)]
    aliases: Vec<String>,
    #[serde(default)]
    pub group: bool,
    /// Given for the commands that standin means to have.
    usage: Option<String>,
    #[serde(default)]
    flags: Vec<KnownFlag>,
    #[serde(default)]
    fields: Vec<String>,
}

#[derive(Debug, Deserialize, PartialEq)]
struct KnownFlag {
    long: String,
    short: Option<char>,
    placeholder: Option<String>,
    #[serde(rename = "type")]
    kind: String,
    default: Option<String>,
    #[serde(default)]
    choices: Vec<String>,
}

/// Commands that need Sigstore's signatures, which a world does not have.
const UNVERIFIABLE: [&str; 2] = ["gh release verify", "gh release verify-asset"];

pub fn surface() -> Vec<Known> {
    include_str!("../../gh/surface.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn find(command: &str) -> Path {
    syntax::find(&ROOT, command.split(' ').skip(1).map(str::to_owned).collect()).path
}

/// A flag whose absence matters has no default in clap, and states it in its help.
fn default_in_help(flag: Flag) -> Option<String> {
    let help = flag.arg.get_help()?.to_string();
    let (_, default) = help.strip_suffix(')')?.rsplit_once("(default ")?;
    (!default.contains(' ')).then(|| default.trim_matches('"').to_owned())
}

fn our_flags(path: &Path) -> Vec<KnownFlag> {
    let (command, inherited) = (path.describe(), path.inherited_flags());
    let mut flags = Flag::among(command.get_arguments().chain(&inherited));
    flags.retain(|flag| flag.long != "help" && !flag.arg.is_hide_set());
    flags.sort_by_key(|flag| flag.long);
    let describe = |flag: Flag| KnownFlag {
        long: flag.long.to_owned(),
        short: flag.arg.get_short(),
        placeholder: flag.placeholder().map(str::to_owned),
        kind: format!("{:?}", flag.kind()).to_lowercase(),
        default: flag.default().or_else(|| default_in_help(flag)),
        choices: flag.choices(),
    };
    flags.into_iter().map(describe).collect()
}

fn differences(known: &Known) -> Vec<String> {
    let path = find(&known.command);
    let mut found = Vec::new();
    let mut compare = |what: &str, ours: String, theirs: String| {
        if ours != theirs {
            found.push(format!("{}: {what}\n  ours: {ours}\n  gh's: {theirs}", known.command));
        }
    };
    let is_gap = matches!(path.node.body, Body::Gap { .. });
    if is_gap && path.name() != known.command {
        return found;
    }
    compare("name", path.name(), known.command.clone());
    let mut aliases = path.node.aliases.to_vec();
    aliases.sort_unstable();
    compare("aliases", aliases.join(" "), known.aliases.join(" "));
    match (path.node.body, &known.usage) {
        (Body::Leaf(leaf), Some(usage)) => {
            compare("usage", help::usage_line(&path, &path.describe()), usage.clone());
            let mut fields = leaf.json_fields.to_vec();
            fields.sort_unstable();
            compare("JSON fields", fields.join(" "), known.fields.join(" "));
            let ours = our_flags(&path);
            let only = |these: &[KnownFlag], those: &[KnownFlag]| {
                these.iter().filter(|flag| !those.contains(flag)).map(|flag| format!("{flag:?}")).collect()
            };
            compare("flags", only(&ours, &known.flags), only(&known.flags, &ours));
        }
        (_, Some(_)) if !UNVERIFIABLE.contains(&known.command.as_str()) => {
            compare("state", "missing".into(), "built".into())
        }
        _ => {}
    }
    found
}

#[test]
fn every_command_has_the_flags_and_fields_of_the_real_one() {
    let differences: Vec<_> = surface().iter().flat_map(differences).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn we_have_no_command_that_gh_lacks() {
    let surface = surface();
    for path in Path::new(&ROOT).descendants() {
        assert!(surface.iter().any(|known| known.command == path.name()), "{}", path.name());
    }
}

#[test]
fn every_command_and_flag_is_explained_and_clap_accepts_it() {
    for path in Path::new(&ROOT).descendants() {
        let command = path.describe();
        assert!(command.get_about().is_some(), "{}", path.name());
        for flag in Flag::among(command.get_arguments()) {
            assert!(flag.arg.get_help().is_some() || flag.arg.is_hide_set(), "{} --{}", path.name(), flag.long);
        }
    }
    gh::for_completion().debug_assert();
}
