//! The CODEOWNERS file: who owns which paths, and what is wrong with its lines.

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use crate::records::Repo;
use crate::{Result, Role, Sha, View};

/// Where GitHub looks, in order.
const PATHS: [&str; 3] = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];
/// GitHub does not load a larger one.
const LARGEST_FILE: usize = 3 << 20;

pub struct CodeOwners {
    globs: GlobSet,
    /// For each glob: logins, and teams as `ORG/SLUG`.
    owners: Vec<Vec<String>>,
    pub path: &'static str,
    pub errors: Vec<LineError>,
}

pub struct LineError {
    pub line: usize,
    pub column: usize,
    pub kind: &'static str,
    pub source: String,
    pub suggestion: Option<String>,
}

impl CodeOwners {
    /// Those of the last line that matches.
    pub fn of(&self, path: &str) -> &[String] {
        self.globs.matches(path).into_iter().max().map_or(&[], |last| &self.owners[last])
    }
}

impl LineError {
    pub fn message(&self) -> String {
        let advice = self.suggestion.as_ref().map(|advice| format!(" {advice}")).unwrap_or_default();
        format!("{} on line {}:{advice}\n\n  {}\n  {}^", self.kind, self.line, self.source, " ".repeat(self.column - 1))
    }
}

impl View {
    /// None if `commit` has no such file.
    pub fn code_owners(&self, repo: &Repo, commit: Sha) -> Result<Option<CodeOwners>> {
        let git = self.git(repo)?;
        for path in PATHS {
            if let Some(file) = git.item_at(commit, path)?.filter(|item| item.kind == crate::git::ObjectKind::Blob) {
                if git.size_of(file.sha)? > LARGEST_FILE {
                    return Ok(None);
                }
                return self
                    .parse_owners(repo, path, &String::from_utf8_lossy(git.read_blob(file.sha)?.content()))
                    .map(Some);
            }
        }
        Ok(None)
    }

    /// A line with wrong syntax is skipped. An owner who cannot write is left out of theirs.
    fn parse_owners(&self, repo: &Repo, path: &'static str, text: &str) -> Result<CodeOwners> {
        let mut globs = GlobSetBuilder::new();
        let mut owners = Vec::new();
        let mut errors = Vec::new();
        for (source, line) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
            self.budget().check()?;
            let words = words(source);
            let Some(((_, pattern), names)) = words.split_first() else {
                continue;
            };
            let mut complain = |column, kind, suggestion| {
                errors.push(LineError { line, column, kind, source: source.into(), suggestion });
            };
            let Some(compiled) = compile(pattern) else {
                complain(1, "Invalid pattern", None);
                continue;
            };
            if let Some((column, _)) = names.iter().find(|(_, name)| !name.contains('@')) {
                complain(*column, "Invalid owner", None);
                continue;
            }
            let mut known = Vec::new();
            for (column, name) in names {
                match self.writer_called(repo, name) {
                    Some(owner) => known.push(owner),
                    None => {
                        let advice = format!("make sure {name} exists and has write access to the repository");
                        complain(*column, "Unknown owner", Some(advice));
                    }
                }
            }
            for glob in compiled {
                globs.add(glob);
                owners.push(known.clone());
            }
        }
        let globs = globs.build().map_err(|_| crate::Error::TooLarge(format!("{path} is too large")))?;
        Ok(CodeOwners { globs, owners, path, errors })
    }

    /// The proper spelling of `@LOGIN`, `@ORG/SLUG` or the user with an email address, if they can write.
    fn writer_called(&self, repo: &Repo, name: &str) -> Option<String> {
        if let Some((org, team)) = name.strip_prefix('@').and_then(|name| self.db().team(name)) {
            return (!team.secret && team.roles.get(&repo.id) >= Some(&Role::Write)).then(|| team.full_name(org));
        }
        let user = name.strip_prefix('@').map_or_else(|| self.user_by_email(name), |login| self.find_user(login))?;
        (self.granted_role(repo, &user.login) >= Some(Role::Write)).then(|| user.login.clone())
    }
}

/// A line's words before any comment, each with its column. A backslash keeps a space in a word.
fn words(line: &str) -> Vec<(usize, String)> {
    let mut words: Vec<(usize, String)> = Vec::new();
    let mut is_in_word = false;
    for (letter, column) in line.chars().zip(1..) {
        let current = words.last_mut().map(|(_, word)| word).filter(|_| is_in_word);
        is_in_word = !letter.is_whitespace() || current.as_ref().is_some_and(|word| word.ends_with('\\'));
        match current {
            _ if !is_in_word => {}
            Some(word) => word.push(letter),
            _ if letter == '#' => break,
            _ => words.push((column, letter.into())),
        }
    }
    words
}

/// As in .gitignore, but without `!` and `[`, and `docs/*` does not reach into folders.
fn compile(pattern: &str) -> Option<Vec<globset::Glob>> {
    if pattern.starts_with('!') || pattern.contains("***") {
        return None;
    }
    let literal = pattern.replace('[', r"\[").replace(']', r"\]").replace('{', r"\{").replace('}', r"\}");
    let body = literal.trim_matches('/');
    let is_anchored = literal.trim_end_matches('/').contains('/');
    let glob = if is_anchored { body.to_owned() } else { format!("**/{body}") };
    let itself = (!literal.ends_with('/')).then(|| glob.clone());
    let inside = (!literal.ends_with("/*") && !literal.ends_with("/**")).then(|| format!("{glob}/**"));
    let build = |glob: String| GlobBuilder::new(&glob).literal_separator(true).backslash_escape(true).build().ok();
    itself.into_iter().chain(inside).map(build).collect()
}
