//! `gh alias list`.

use yaml_rust2::Yaml;

use crate::text::{indent, quote};
use crate::{Arity, Command, Context, Error, Result};

/// Print your aliases as YAML
#[derive(clap::Args)]
pub struct Args {}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let aliases = gh.settings()?.aliases;
        if aliases.is_empty() {
            return Err(Error::no_results("no aliases configured"));
        }
        for (name, expansion) in &aliases {
            writeln!(gh.out(), "{}: {}", scalar(name), scalar(expansion))?;
        }
        Ok(())
    }
}

/// Text in the YAML style that gh would choose for it.
fn scalar(text: &str) -> String {
    let is_word = matches!(text.to_lowercase().as_str(), "y" | "n" | "yes" | "no" | "on" | "off");
    let odd_spacing = text.contains(" \n") || text.starts_with([' ', '\n']) || text.ends_with("\n\n");
    let has_controls = text.contains(|c: char| c.is_control() && c != '\n');
    if has_controls || is_word || Yaml::from_str(text).as_str().is_none() || (text.contains('\n') && odd_spacing) {
        return quote(text);
    }
    if text.contains('\n') {
        let (keep, lines) = text.strip_suffix('\n').map_or(("-", text), |lines| ("", lines));
        return format!("|{keep}\n{}", indent(lines, "    "));
    }
    let is_special = text.starts_with(|c| "!\"#%&'*,>@[]`{|} ".contains(c))
        || text.starts_with("- ")
        || text.ends_with([' ', ':'])
        || text.contains(": ")
        || text.contains(" #");
    if is_special { format!("'{}'", text.replace('\'', "''")) } else { text.to_owned() }
}
