//! Makes `man/`, `completions/` and `docs/compatibility.md` from the code, and fails if the
//! committed files differ. `STANDIN_UPDATE=1 cargo test generated` writes them.

use std::collections::BTreeMap;
use std::fs;

use clap::CommandFactory;
use clap_complete::{Generator, Shell};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use gh::ROOT;
use gh::syntax::{Body, Flag, Path, help};
use standin::cli::Cli;

use super::in_project;
use super::surface::{find, surface};

/// What a flag's help says if the flag answers as a gap.
const LACKING: &str = "(not in standin)";

type Files = BTreeMap<String, String>;

fn check(files: &Files) {
    for (name, text) in files {
        let path = in_project(name);
        if std::env::var_os("STANDIN_UPDATE").is_some() {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, text).unwrap();
        }
        let is_fresh = fs::read_to_string(path).is_ok_and(|committed| committed == *text);
        assert!(is_fresh, "{name} is stale: run `STANDIN_UPDATE=1 cargo test generated`");
    }
}

/// Like [`check`], and `folder` must hold nothing else.
fn check_folder(folder: &str, files: &Files) {
    check(files);
    for entry in fs::read_dir(in_project(folder)).unwrap() {
        let name = format!("{folder}/{}", entry.unwrap().file_name().display());
        assert!(files.contains_key(&name), "{name} is left over: delete it");
    }
}

#[test]
fn completions_are_fresh() {
    let with_gh = Cli::command()
        .disable_help_subcommand(true)
        .mut_subcommand("gh", |own| gh::for_completion().about(own.get_about().cloned().unwrap_or_default()));
    let mut files = Files::new();
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        for (name, mut command) in [("standin", with_gh.clone()), ("gh", gh::for_completion())] {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command, name, &mut script);
            files.insert(format!("completions/{}", shell.file_name(name)), String::from_utf8(script).unwrap());
        }
    }
    check_folder("completions", &files);
}

fn add_standin_pages(command: &clap::Command, files: &mut Files) {
    let man = Man::new(command.clone()).source("standin");
    let mut page = Vec::new();
    man.render(&mut page).unwrap();
    files.insert(format!("man/{}", man.get_filename()), String::from_utf8(page).unwrap());
    command.get_subcommands().filter(|child| !child.is_hide_set()).for_each(|child| add_standin_pages(child, files));
}

/// One page with the help of each of `paths`. Its name cannot be taken for one of the real gh's.
fn gh_page(paths: &[Path]) -> (String, String) {
    let name = format!("standin-{}", paths[0].name().replace(' ', "-"));
    let mut page = Roff::new();
    page.control("TH", [name.as_str(), "1", " ", "standin"]).control("SH", ["NAME"]);
    page.text([roman(format!("{name} - {}", paths[0].describe().get_about().unwrap()))]);
    for path in paths.iter().filter(|path| !matches!(path.node.body, Body::Gap { .. })) {
        let (description, sections) = help::sections(path);
        page.control("SH", [path.name().as_str()]).text([roman(description)]);
        for (title, body) in sections.iter().filter(|(title, _)| title != "INHERITED FLAGS") {
            page.control("SS", [title.as_str()]).control("nf", []).text([roman(body.trim_end())]).control("fi", []);
        }
    }
    (format!("man/{name}.1"), page.render())
}

#[test]
fn man_pages_are_fresh() {
    let mut standin = Cli::command().disable_help_subcommand(true);
    standin.build();
    let mut files = Files::new();
    add_standin_pages(&standin, &mut files);
    let root = Path::new(&ROOT);
    let built = root.listed_children().into_iter().filter(|child| !matches!(child.body, Body::Gap { .. }));
    files.extend(built.map(|child| gh_page(&root.join(child).descendants())));
    files.extend([gh_page(&[root])]);
    check_folder("man", &files);
}

fn table_row(path: &Path) -> Option<String> {
    let Body::Leaf(leaf) = path.node.body else {
        return None;
    };
    let command = path.describe();
    let flags = Flag::among(command.get_arguments().filter(|arg| !arg.is_hide_set()));
    let is_lacking = |flag: &&Flag| flag.arg.get_help().is_some_and(|help| help.to_string().contains(LACKING));
    let lacking: Vec<_> = flags.iter().filter(is_lacking).map(|flag| format!("`--{}`", flag.long)).collect();
    let fields = if leaf.json_fields.is_empty() { String::new() } else { leaf.json_fields.len().to_string() };
    Some(format!("| `{}` | {} | {fields} | {} |\n", path.name(), flags.len() - lacking.len(), lacking.join(", ")))
}

#[test]
fn the_compatibility_table_is_fresh() {
    let commands: Vec<_> =
        surface().into_iter().filter(|known| !known.group).map(|known| find(&known.command)).collect();
    let rows: Vec<_> = commands.iter().filter_map(table_row).collect();
    let gaps = commands.iter().filter(|path| matches!(path.node.body, Body::Gap { .. }));
    let mut gaps: Vec<_> = gaps.map(|path| format!("`{}`", path.name())).collect();
    gaps.dedup();
    let page = format!(
        "# Compatibility with gh {}\n\n\
         <!-- Generated: STANDIN_UPDATE=1 cargo test generated -->\n\n\
         standin has {} of gh's {} commands. A command or flag that it lacks fails with\n\
         `standin: not implemented: ...`. [gh.md](gh.md) lists what differs on purpose.\n\n\
         ## Commands that standin lacks\n\n{}.\n\n\
         ## Commands that standin has\n\n\
         | command | flags that work | JSON fields | flags that standin lacks |\n|---|--:|--:|---|\n{}",
        gh::VERSION,
        rows.len(),
        commands.len(),
        gaps.join(", "),
        rows.concat(),
    );
    check(&[("docs/compatibility.md".to_owned(), page)].into());
}
