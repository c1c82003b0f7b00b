//! `gh alias import`.

use std::collections::BTreeMap;

use yaml_rust2::{Yaml, YamlLoader};

use super::{describe, note, save};
use crate::text::quote;
use crate::{Arity, Command, Context, Error, Result};

/// Take aliases from a YAML file of names and expansions
///
/// `gh alias list` prints such a file. With `-`, or no name, it is read from stdin.
#[derive(clap::Args)]
#[command(after_help = "$ gh alias import aliases.yml")]
pub struct Args {
    #[arg(value_name = "[<filename> | -]")]
    file: Option<String>,
    /// Replace aliases of the same names
    #[arg(long)]
    clobber: bool,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("no filename passed and nothing on STDIN");

    fn run(self, gh: &Context) -> Result {
        if self.file.is_none() && gh.stdin_is_terminal() {
            return Err(Error::usage("no filename passed and nothing on STDIN"));
        }
        let file = self.file.as_deref().unwrap_or("-");
        let aliases = parse(&gh.read_text(file)?)?;
        gh.lacks("of aliases that run a shell", aliases.values().any(|expansion| expansion.starts_with('!')))?;
        let outcomes = gh.edit_settings(|settings| {
            aliases.iter().map(|(name, expansion)| save(settings, name, expansion, self.clobber)).collect::<Vec<_>>()
        })?;
        let source = if file == "-" { "standard input".to_owned() } else { format!("file {}", quote(file)) };
        note(gh, format!("- Importing aliases from {source}"))?;
        aliases.keys().zip(&outcomes).try_for_each(|(name, saved)| note(gh, describe(gh, saved, name, "import")))?;
        note(gh, String::new())
    }
}

fn parse(text: &str) -> Result<BTreeMap<String, String>> {
    let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'));
    let documents =
        documents.map_err(|error| Error::new(format!("yaml: line {}: {}", error.marker().line(), error.info())))?;
    let malformed = || Error::new("yaml: expected each line to be `name: expansion`");
    let scalar = |node: &Yaml| match node {
        Yaml::String(text) | Yaml::Real(text) => Ok(text.clone()),
        Yaml::Integer(number) => Ok(number.to_string()),
        Yaml::Boolean(flag) => Ok(flag.to_string()),
        Yaml::Null => Ok(String::new()),
        _ => Err(malformed()),
    };
    match documents.first() {
        None | Some(Yaml::Null) => Ok(BTreeMap::new()),
        Some(Yaml::Hash(pairs)) => {
            pairs.iter().map(|(name, expansion)| Ok((scalar(name)?, scalar(expansion)?))).collect()
        }
        Some(_) => Err(malformed()),
    }
}
