//! The tree of commands. It is constant data, so only the command that runs is ever built.

use clap::{Arg, ArgAction, ArgMatches};

use crate::{Context, Error, Result};

/// A gh command: its flags and help are the struct's fields and doc comments, and its examples
/// are `#[command(after_help = ..)]`.
pub trait Command: clap::Args {
    const ALIASES: &[&str] = &[];
    /// When not empty, the command gains `--json`, `--jq` and `--template`; see [`Context::export`].
    const JSON_FIELDS: &[&str] = &[];
    const ARITY: Arity = Arity::Counted;
    /// A line to add to any error about a flag.
    const FLAG_HINT: &str = "";

    fn run(self, gh: &Context) -> Result;
}

/// How a wrong number of positional arguments is answered. The struct says how many are right.
#[derive(Clone, Copy)]
pub enum Arity {
    /// `accepts 1 arg(s), received 2` and its kin; `unknown argument "x"` if the command takes none.
    Counted,
    /// This usage error for too few, and `too many arguments`.
    Needs(&'static str),
    /// `unknown command "x" for "gh label list"`.
    NoSubcommand,
    /// `accepts 0 arg(s), received 1`.
    Zero,
    /// Extra arguments are dropped.
    Lenient,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The heading that the parent's help lists it under.
    pub heading: &'static str,
    /// Whether it and all below it take `-R`.
    pub repo_flag: bool,
    pub hidden: bool,
    pub body: Body,
}

#[derive(Clone, Copy)]
pub enum Body {
    Group {
        summary: &'static str,
        children: &'static [Node],
    },
    Leaf(Leaf),
    /// gh has this command and standin does not.
    Gap {
        summary: &'static str,
    },
    /// A page of help. Its first line is the summary.
    Topic {
        text: &'static str,
    },
}

#[derive(Clone, Copy)]
pub struct Leaf {
    augment: fn(clap::Command) -> clap::Command,
    pub run: fn(&mut ArgMatches, &Context) -> Result,
    pub json_fields: &'static [&'static str],
    pub arity: Arity,
    pub flag_hint: &'static str,
}

impl Node {
    const fn new(name: &'static str, body: Body) -> Self {
        Self { name, aliases: &[], heading: "", repo_flag: false, hidden: false, body }
    }

    pub const fn group(name: &'static str, summary: &'static str, children: &'static [Node]) -> Self {
        Self::new(name, Body::Group { summary, children })
    }

    pub const fn command<C: Command>(name: &'static str) -> Self {
        let leaf = Leaf {
            augment: augment::<C>,
            run: run::<C>,
            json_fields: C::JSON_FIELDS,
            arity: C::ARITY,
            flag_hint: C::FLAG_HINT,
        };
        Self::new(name, Body::Leaf(leaf)).aliases(C::ALIASES)
    }

    pub const fn gap(name: &'static str, summary: &'static str) -> Self {
        Self::new(name, Body::Gap { summary })
    }

    pub const fn topic(name: &'static str, text: &'static str) -> Self {
        Self::new(name, Body::Topic { text }).hidden()
    }

    pub const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn under(self, heading: &'static str) -> Self {
        Self { heading, ..self }
    }

    pub const fn with_repo_flag(self) -> Self {
        Self { repo_flag: true, ..self }
    }

    pub const fn hidden(self) -> Self {
        Self { hidden: true, ..self }
    }

    pub fn children(&self) -> &'static [Node] {
        match self.body {
            Body::Group { children, .. } => children,
            _ => &[],
        }
    }

    pub fn child(&self, word: &str) -> Option<&'static Node> {
        self.children().iter().find(|child| child.name == word || child.aliases.contains(&word))
    }

    /// The node as clap sees it, without its children or `-R`.
    pub fn describe(&self) -> clap::Command {
        let command = clap::Command::new(self.name);
        match self.body {
            Body::Leaf(leaf) => (leaf.augment)(command),
            Body::Group { summary, .. } | Body::Gap { summary } => command.about(summary),
            Body::Topic { text } => command.about(text.lines().next().unwrap_or_default()),
        }
    }

    /// The node and all below it as clap commands. Only completion scripts need so much.
    pub fn to_clap(&self) -> clap::Command {
        // The text of a usage line is no help to a shell, and its punctuation would upset it.
        let plain = |arg: Arg| {
            if arg.is_positional() { arg.clone().value_name(arg.get_id().to_string()) } else { arg }
        };
        let children = self.children().iter().filter(|child| !child.hidden);
        self.describe()
            .mut_args(plain)
            .visible_aliases(self.aliases)
            .args(self.repo_flag.then(|| repo_flag().global(true)))
            .subcommands(children.map(Node::to_clap))
    }
}

pub(super) fn repo_flag() -> Arg {
    let flag = Arg::new("repo").long("repo").short('R').value_name("[HOST/]OWNER/REPO");
    flag.help("Work on this repository, not the current one")
}

pub(super) fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).value_parser(clap::value_parser!(bool)).help(help)
}

fn run<C: Command>(matches: &mut ArgMatches, gh: &Context) -> Result {
    C::from_arg_matches_mut(matches).map_err(Error::new)?.run(gh)
}

fn augment<C: Command>(command: clap::Command) -> clap::Command {
    let command = C::augment_args(command);
    if C::JSON_FIELDS.is_empty() {
        return command;
    }
    let letters_free = command.get_arguments().all(|arg| !matches!(arg.get_short(), Some('q' | 't')));
    let flag = |name: &'static str, placeholder: &'static str| Arg::new(name).long(name).value_name(placeholder);
    command.args([
        flag("json", "fields").action(ArgAction::Append).value_delimiter(',').help("Print these fields as JSON"),
        flag("jq", "expression").short(letters_free.then_some('q')).help("Pass the JSON through a jq filter"),
        flag("template", "string")
            .short(letters_free.then_some('t'))
            .help("Print the JSON through a Go template (see \"gh help formatting\")"),
    ])
}
