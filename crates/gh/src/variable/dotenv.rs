//! Dotenv files: `NAME=value` lines, with comments, quotes and `$NAME` for earlier values.

use std::collections::BTreeMap;

type Entries = BTreeMap<String, String>;

/// Far above GitHub's limit for a value, which a few lines that repeat each other would pass.
const LONGEST_VALUE: usize = 1 << 20;

/// An error names the line and never quotes it, since it may hold a secret.
pub fn parse(text: &str) -> Result<Entries, String> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut entries = Entries::new();
    let mut rest = text.trim_start();
    while let Some(line) = rest.lines().next() {
        rest = if line.starts_with('#') {
            &rest[line.len()..]
        } else {
            let number = || text[..text.len() - rest.len()].matches('\n').count() + 1;
            let (name, value, after) = entry(rest, &entries).map_err(|cause| format!("line {}: {cause}", number()))?;
            entries.insert(name.to_owned(), value);
            after
        }
        .trim_start();
    }
    Ok(entries)
}

/// The name and the value that `text` starts with, and what follows them.
fn entry<'a>(text: &'a str, earlier: &Entries) -> Result<(&'a str, String, &'a str), &'static str> {
    let is_name = |name: &str| {
        name.trim_end_matches([' ', '\t']).chars().all(|symbol| symbol.is_alphanumeric() || "_.".contains(symbol))
    };
    let assignment = text.strip_prefix("export ").unwrap_or(text).trim_start().split_once(['=', ':']);
    let (name, rest) = assignment.filter(|(name, _)| is_name(name)).ok_or("expected NAME=value")?;
    let name = name.trim_end();
    let rest = rest.trim_start_matches([' ', '\t']);
    let Some(quote) = rest.chars().next().filter(|first| "'\"".contains(*first)) else {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        let end = line.match_indices('#').map(|(at, _)| at).find(|at| line[..*at].ends_with([' ', '\t']));
        return Ok((name, expand(line[..end.unwrap_or(line.len())].trim_end(), earlier, false)?, after));
    };
    let inside = &rest[1..];
    let end = inside.match_indices(quote).map(|(at, _)| at).find(|at| !inside[..*at].ends_with('\\'));
    let (value, after) = inside.split_at(end.ok_or("unterminated quoted value")?);
    Ok((name, if quote == '"' { expand(value, earlier, true)? } else { value.to_owned() }, &after[1..]))
}

fn expand(value: &str, earlier: &Entries, has_escapes: bool) -> Result<String, &'static str> {
    let mut expanded = String::new();
    let mut symbols = value.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match (symbol, symbols.peek().copied()) {
            ('\\', Some(next)) if has_escapes || next == '$' => {
                symbols.next();
                expanded.push(match next {
                    'n' => '\n',
                    'r' => '\r',
                    other => other,
                });
            }
            ('$', Some('{' | 'A'..='Z' | '0'..='9' | '_')) => {
                symbols.next_if_eq(&'{');
                let name: String =
                    std::iter::from_fn(|| symbols.next_if(|next| matches!(next, 'A'..='Z' | '0'..='9' | '_')))
                        .collect();
                symbols.next_if_eq(&'}');
                expanded.extend(earlier.get(&name).map(String::as_str));
            }
            _ => expanded.push(symbol),
        }
        if expanded.len() > LONGEST_VALUE {
            return Err("the value is longer than 1 MiB");
        }
    }
    Ok(expanded)
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn a_file_reads_as_gh_reads_it() {
        let text = "\u{feff}# hosts\r\nexport HOST = shop.example # live\r\nURL=\"https://${HOST}/\\n\"\r\n\r\nRAW='$HOST\n#2'\r\nTAG: a#b";
        let expected =
            [("HOST", "shop.example"), ("RAW", "$HOST\n#2"), ("TAG", "a#b"), ("URL", "https://shop.example/\n")];
        assert_eq!(parse(text), Ok(expected.map(|(name, value)| (name.to_owned(), value.to_owned())).into()));
    }

    #[test]
    fn a_mistake_is_placed_without_being_quoted() {
        assert_eq!(parse("A=1\nhunter2\nB=2"), Err("line 2: expected NAME=value".into()));
        assert_eq!(parse("A='hunter2"), Err("line 1: unterminated quoted value".into()));
    }
}
