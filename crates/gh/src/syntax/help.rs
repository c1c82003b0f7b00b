//! Help pages and usage blocks, in gh's layout.

use clap::Arg;

use super::{Body, Flag, Kind, Node, Path};
use crate::Colors;
use crate::text::{indent, quote};

const LEARN_MORE: &str = "\
Run `gh <command> <subcommand> --help` to read about one command.
Run `gh help exit-codes` to see what each exit code means.
This gh is standin's: it works offline, on a world's data.";

/// Such as `gh issue close {<number> | <url>} [flags]`.
pub fn usage_line(path: &Path, command: &clap::Command) -> String {
    let positionals =
        command.get_positionals().filter(|arg| !arg.is_hide_set()).filter_map(Arg::get_value_names).flatten();
    let middle = match path.node.body {
        _ if path.is_root() => " <command> <subcommand>".to_owned(),
        Body::Group { .. } => " <command>".to_owned(),
        _ => positionals.map(|name| format!(" {name}")).collect(),
    };
    match command.get_overridden_usage() {
        Some(usage) => usage.to_string(),
        None => format!("{}{middle} [flags]", path.name()),
    }
}

/// What follows a usage error.
pub fn usage(path: &Path) -> String {
    let command = path.describe();
    let head = format!("Usage:  {}", usage_line(path, &command));
    let children: String = path.subcommand_names().iter().map(|name| format!("  {name}\n")).collect();
    let flags = flag_table(command.get_arguments());
    if !children.is_empty() {
        format!("{head}\n\nAvailable commands:\n{children}")
    } else if !flags.is_empty() {
        format!("{head}\n\nFlags:\n{}", indent(&format!("{flags}\n"), "  "))
    } else {
        head
    }
}

/// A command's description, and then its sections by title.
pub fn sections(path: &Path) -> (String, Vec<(String, String)>) {
    let command = path.describe();
    let mut sections = vec![("USAGE".to_owned(), usage_line(path, &command))];
    let parent = path.name();
    let parent = parent.strip_suffix(path.node.name).unwrap_or_default();
    let aliases: Vec<_> = path.node.aliases.iter().map(|alias| format!("{parent}{alias}")).collect();
    sections.push(("ALIASES".into(), aliases.join(", ")));
    sections.extend(command_lists(path));
    sections.push(("FLAGS".into(), flag_table(command.get_arguments())));
    sections.push(("INHERITED FLAGS".into(), flag_table(&path.inherited_flags())));
    if let Body::Leaf(leaf) = path.node.body {
        sections.push(("JSON FIELDS".into(), field_list(leaf.json_fields)));
    }
    sections.push(("EXAMPLES".into(), command.get_after_help().map(ToString::to_string).unwrap_or_default()));
    sections.retain(|(_, body)| !body.is_empty());
    let description = command.get_long_about().or(command.get_about());
    (description.map(ToString::to_string).unwrap_or_default(), sections)
}

/// What `--help` prints.
pub fn page(path: &Path, colors: Colors) -> String {
    if let Body::Topic { text } = path.node.body {
        return text.split_once("\n\n").map_or(text, |(_summary, rest)| rest).to_owned();
    }
    let (description, mut sections) = sections(path);
    sections.push(("LEARN MORE".into(), LEARN_MORE.into()));
    let section =
        |(title, body): &(String, String)| format!("{}\n{}\n\n", colors.bold(title), indent(body.trim_end(), "  "));
    format!("{}\n\n{}", wrap(&description), sections.iter().map(section).collect::<String>())
}

fn command_lists(path: &Path) -> Vec<(String, String)> {
    let mut children = path.listed_children();
    let mut headings: Vec<&str> = Vec::new();
    for child in path.node.children().iter().filter(|child| !child.heading.is_empty()) {
        if !headings.contains(&child.heading) {
            headings.push(child.heading);
        }
    }
    let rest = if headings.is_empty() { "Available" } else { "Additional" };
    let topics: Vec<_> = path.node.children().iter().filter(|child| matches!(child.body, Body::Topic { .. })).collect();
    let width = children.iter().chain(&topics).map(|child| child.name.len() + 1).max().unwrap_or(0).max(14);
    let list = |nodes: Vec<&Node>| nodes.iter().map(|node| summary_line(node, width)).collect::<Vec<_>>().join("\n");
    let mut lists = Vec::new();
    for heading in headings {
        let members = children.extract_if(.., |child| child.heading == heading).collect();
        lists.push((format!("{heading} commands").to_uppercase(), list(members)));
    }
    let shortcut = |(name, expansion): &(String, String)| {
        format!("{:width$} Alias for {}\n", format!("{name}:"), quote(expansion))
    };
    lists.push(("ALIAS COMMANDS".into(), path.shortcuts.iter().map(shortcut).collect()));
    lists.push((format!("{rest} commands").to_uppercase(), list(children)));
    lists.push(("HELP TOPICS".into(), list(topics)));
    lists
}

fn summary_line(node: &Node, width: usize) -> String {
    let summary = node.describe().get_about().map(ToString::to_string).unwrap_or_default();
    let note = if matches!(node.body, Body::Gap { .. }) { " (not in standin)" } else { "" };
    format!("{:width$} {summary}{note}", format!("{}:", node.name))
}

fn flag_table<'a>(args: impl IntoIterator<Item = &'a Arg>) -> String {
    let mut flags = Flag::among(args.into_iter().filter(|arg| !arg.is_hide_set()));
    flags.sort_by_key(|flag| flag.long);
    let gap = if flags.iter().any(|flag| flag.arg.get_short().is_some()) { "    " } else { "" };
    let name = |flag: &Flag| {
        let short = flag.arg.get_short().map_or(gap.to_owned(), |letter| format!("-{letter}, "));
        let placeholder = flag.placeholder().map(|text| format!(" {text}")).unwrap_or_default();
        format!("{short}--{}{placeholder}", flag.long)
    };
    let width = flags.iter().map(|flag| name(flag).len()).max().unwrap_or(0);
    let lines: Vec<_> = flags.iter().map(|flag| format!("{:width$}   {}", name(flag), explain(*flag))).collect();
    lines.join("\n")
}

fn explain(flag: Flag) -> String {
    let mut text = flag.arg.get_help().map(ToString::to_string).unwrap_or_default();
    let choices = flag.choices();
    if !choices.is_empty() {
        text += &format!(": {{{}}}", choices.join("|"));
    }
    match (flag.default(), flag.kind()) {
        (None, _) => text,
        (Some(default), Kind::String) => format!("{text} (default {})", quote(&default)),
        (Some(default), Kind::Slice | Kind::Array) => format!("{text} (default [{default}])"),
        (Some(default), _) => format!("{text} (default {default})"),
    }
}

fn field_list(fields: &[&str]) -> String {
    let mut fields = fields.to_vec();
    fields.sort_unstable();
    wrap(&fields.join(", "))
}

/// Breaks lines at spaces so that they fit 80 columns.
fn wrap(text: &str) -> String {
    let mut wrapped = String::new();
    let mut column = 0;
    for word in text.split_inclusive([' ', '\n']) {
        if column > 0 && column + word.trim_end().len() > 80 {
            wrapped.truncate(wrapped.trim_end().len());
            wrapped.push('\n');
            column = 0;
        }
        wrapped.push_str(word);
        column = if word.ends_with('\n') { 0 } else { column + word.len() };
    }
    wrapped
}
