//! The issues and people that a text mentions.

use super::records::{Db, IssueKey, Kind, Repo};

const CLOSING_WORDS: [&str; 9] =
    ["close", "closes", "closed", "fix", "fixes", "fixed", "resolve", "resolves", "resolved"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mention {
    pub issue: IssueKey,
    /// Whether a closing keyword comes before it: "Fixes #7".
    pub closes: bool,
}

/// The existing issues and pull requests that `text`, written in `repo`, refers to: as `#7`,
/// `GH-7`, `acme/webshop#7` or by their address. Each is listed once.
pub fn issues(db: &Db, repo: &Repo, text: &str) -> Vec<Mention> {
    let mut mentions: Vec<Mention> = Vec::new();
    if !text.contains('#') && !text.contains("github.com/") && !text.contains("GH-") {
        return mentions;
    }
    let mut previous = "";
    for word in words(text) {
        if let Some(issue) = referent(db, repo, word) {
            let keyword = previous.trim_end_matches(':');
            let closes = CLOSING_WORDS.iter().any(|closing| closing.eq_ignore_ascii_case(keyword));
            match mentions.iter_mut().find(|known| known.issue == issue) {
                Some(known) => known.closes |= closes,
                None => mentions.push(Mention { issue, closes }),
            }
        }
        previous = word;
    }
    mentions
}

/// Whether `text` has `@login`.
pub fn names_user(text: &str, login: &str) -> bool {
    let is_them = |word: &str| {
        let name = word.strip_prefix('@').map(|name| name.trim_end_matches(['.', ':']));
        name.is_some_and(|name| name.eq_ignore_ascii_case(login))
    };
    text.contains('@') && words(text).any(is_them)
}

/// The words outside code spans and blocks, where a mention does not count.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let prose = text.split("```").step_by(2).flat_map(|part| part.split('`').step_by(2));
    let is_gap = |character: char| !character.is_alphanumeric() && !"#@/-_.:&".contains(character);
    prose.flat_map(move |part| part.split(is_gap)).filter(|word| !word.is_empty())
}

fn referent(db: &Db, here: &Repo, word: &str) -> Option<IssueKey> {
    let word = word.trim_end_matches(['.', ':']);
    let (name, wants_pull, number) = if let Some(path) = word.strip_prefix("https://github.com/") {
        let (name, section, rest) = match path.split_once("/issues/") {
            Some((name, rest)) => (name, false, rest),
            None => path.split_once("/pull/").map(|(name, rest)| (name, true, rest))?,
        };
        (name, section, rest.split(['/', '#']).next()?)
    } else {
        let (name, number) = word.strip_prefix("GH-").map(|number| ("", number)).or_else(|| word.split_once('#'))?;
        (name, false, number)
    };
    let repo = match name {
        "" => here,
        name => db.repos().find(|repo| repo.full_name.eq_ignore_ascii_case(name))?,
    };
    let number = number.parse().ok()?;
    let kind = if wants_pull && repo.pulls.contains(number) { Kind::Pull } else { repo.kind_of(number)? };
    Some(IssueKey { repo: repo.id, kind, number })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::parse;

    #[test]
    fn finds_references_outside_code_and_their_closing_keywords() {
        let json = r#"{"repo": "a/b", "issues": [{"number": 1, "title": "x"}, {"number": 2, "title": "y"},
            {"number": 3, "title": "z"}], "pulls": [{"number": 4, "title": "p"}]}"#;
        let db = parse("db.json".as_ref(), json.as_bytes(), None).unwrap();
        let text = "Fixes: #1. See (A/b#2), `#3`, #99, x#3 and https://github.com/a/b/pull/4/files";
        let found: Vec<_> = issues(&db, &db.primary, text).iter().map(|m| (m.issue.to_string(), m.closes)).collect();
        assert_eq!(found, [("issue 1".into(), true), ("issue 2".into(), false), ("pull request 4".into(), false)]);
    }

    #[test]
    fn an_email_address_or_a_longer_login_is_no_mention() {
        assert!(names_user("cc @Sam.", "sam"));
        assert!(!names_user("me@sam, @sam-two, `@sam`", "sam"));
    }
}
