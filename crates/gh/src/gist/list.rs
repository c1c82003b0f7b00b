//! `gh gist list`.

use format::golang::regexp;
use regex::Regex;
use serde_json::Value;

use crate::text::{collapse_whitespace, pluralize};
use crate::{Arity, Cell, Color, Colors, Command, Context, Error, Json, Result, positive_limit};

/// List your gists
#[derive(clap::Args)]
#[command(after_help = "$ gh gist list --filter TODO --include-content")]
pub struct Args {
    /// Only those whose description or file names match this regular expression
    #[arg(long, value_name = "expression", default_value = "")]
    filter: String,
    /// Let the filter search the files too, and show the lines that match
    #[arg(long)]
    include_content: bool,
    /// The most gists to list
    #[arg(short = 'L', long, default_value_t = 10)]
    limit: i64,
    /// Only the public ones
    #[arg(long)]
    public: bool,
    /// Only the secret ones
    #[arg(long)]
    secret: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let limit = positive_limit(self.limit)?;
        if self.include_content && self.filter.is_empty() {
            return Err(Error::usage("cannot use --include-content without --filter"));
        }
        let filter = (!self.filter.is_empty()).then(|| compile(&self.filter)).transpose()?;
        let privacy = match self {
            Self { secret: true, .. } => "SECRET",
            Self { public: true, .. } => "PUBLIC",
            _ => "ALL",
        };
        let wanted = if filter.is_some() { usize::MAX } else { limit };
        let mut gists = super::newest(gh, privacy, self.include_content, wanted)?;
        gists.retain(|gist| filter.as_ref().is_none_or(|filter| matches(gist, filter)));
        gists.truncate(limit);
        if gists.is_empty() {
            return Err(Error::no_results("no gists found"));
        }
        gh.start_pager()?;
        match &filter {
            Some(filter) if self.include_content => print_matches(gh, &gists, filter),
            _ => print_table(gh, &gists, filter.as_ref()),
        }
    }
}

/// In POSIX's dialect `^` and `$` hold at every line.
fn compile(pattern: &str) -> Result<Regex> {
    regexp::compile(pattern, "").map_err(Error::new)?;
    Ok(Regex::clone(&*regexp::compile(&format!("(?m){pattern}"), "").map_err(Error::new)?))
}

fn matches(gist: &Value, filter: &Regex) -> bool {
    let texts = gist.at("files").items().iter().flat_map(|file| [file.at("name"), file.optional("text")]);
    texts.chain([gist.at("description")]).filter_map(Value::as_str).any(|text| filter.is_match(text))
}

fn print_table(gh: &Context, gists: &[Value], filter: Option<&Regex>) -> Result {
    let mut table = gh.table(&["ID", "Description", "Files", "Visibility", "Updated"]);
    for gist in gists {
        let names: Vec<_> = gist.at("files").items().iter().map(|file| file.at("name").text()).collect();
        let description = match gist.at("description").text() {
            "" => names.iter().find(|name| !name.starts_with("gistfile")).unwrap_or(&""),
            description => description,
        };
        let colors = gh.colors();
        let own_filter = filter.cloned();
        let paint = move |text: &str| match &own_filter {
            Some(filter) => highlighted(colors, text, filter, Color::Bold),
            None => colors.bold(text),
        };
        let has_match = filter.is_some_and(|filter| names.iter().any(|name| filter.is_match(name)));
        let (privacy, color) =
            if gist.at("isPublic").flag() { ("public", Color::Green) } else { ("secret", Color::Red) };
        table.row([
            Cell::new(gist.at("name").text()),
            Cell::new(collapse_whitespace(description)).painted_by(paint),
            Cell::new(pluralize(names.len(), "file")).color(if has_match { Color::Highlight } else { Color::Plain }),
            Cell::new(privacy).color(color),
            gh.time_cell(gist.at("updatedAt").time())?,
        ]);
    }
    gh.print_table(&table)
}

fn print_matches(gh: &Context, gists: &[Value], filter: &Regex) -> Result {
    let colors = gh.colors();
    for gist in gists {
        let description = gist.at("description").text();
        for file in gist.at("files").items() {
            let name = file.at("name").text();
            let lines = file.at("text").text().split(['\n', '\r']);
            let lines: Vec<_> = lines.filter(|line| !line.is_empty() && filter.is_match(line)).collect();
            if lines.is_empty() && !filter.is_match(name) && (description.is_empty() || !filter.is_match(description)) {
                continue;
            }
            let id = colors.blue(gist.at("name").text());
            writeln!(gh.out(), "{id} {}", highlighted(colors, name, filter, Color::Green))?;
            if !description.is_empty() {
                writeln!(gh.out(), "    {}", highlighted(colors, description, filter, Color::Bold))?;
            }
            for line in lines {
                writeln!(gh.out(), "        {}", highlighted(colors, line, filter, Color::Plain))?;
            }
            writeln!(gh.out())?;
        }
    }
    Ok(())
}

fn highlighted(colors: Colors, text: &str, filter: &Regex, rest: Color) -> String {
    let mut painted = String::new();
    let mut end = 0;
    for found in filter.find_iter(text) {
        painted += &colors.paint(rest, &text[end..found.start()]);
        painted += &colors.paint(Color::Highlight, found.as_str());
        end = found.end();
    }
    painted + &colors.paint(rest, &text[end..])
}
