//! Turns a query into a test of candidates, and deals with the qualifiers that every kind shares.

use super::range::Range;
use super::syntax::{self, Expr, Term};
use super::text::Needle;
use super::{Found, Search, invalid};
use crate::forge::records::Repo;
use crate::forge::{Error, Result, Sha, Time, View};

const SCOPES: &[&str] = &["repo", "user", "org", "owner"];
const NO_SUCH_SCOPE: &str = "The listed users and repositories cannot be searched either because the resources do not exist or you do not have permission to view them.";
const NO_SUCH_USER: &str = "The listed users cannot be searched either because the users do not exist or you do not have permission to view the users.";

type Check<'a, T> = dyn Fn(&T) -> Result<bool> + 'a;
type RepoCheck = Box<dyn Fn(&Repo) -> bool>;

pub struct Test<'a, T> {
    passes: Box<Check<'a, T>>,
    /// Whether it needs nothing loaded.
    is_cheap: bool,
}

impl<'a, T: 'a> Test<'a, T> {
    pub fn cheap(passes: impl Fn(&T) -> bool + 'a) -> Self {
        Self {
            passes: Box::new(move |candidate| Ok(passes(candidate))),
            is_cheap: true,
        }
    }

    pub fn dear(passes: impl Fn(&T) -> Result<bool> + 'a) -> Self {
        Self {
            passes: Box::new(passes),
            is_cheap: false,
        }
    }

    pub fn run(&self, candidate: &T) -> Result<bool> {
        (self.passes)(candidate)
    }

    fn any(tests: Vec<Self>) -> Self {
        let is_cheap = tests.iter().all(|test| test.is_cheap);
        let any = Expr::Any(tests.into_iter().map(Expr::Leaf).collect());
        Self {
            passes: Box::new(move |candidate| any.holds(&mut |test| test.run(candidate))),
            is_cheap,
        }
    }
}

/// Something that search finds.
pub trait Candidate<'a>: Sized + 'a {
    /// What `in:` can name. Without it, the first `USUAL_PLACES` are searched.
    const PLACES: &'static [&'static str];
    const USUAL_PLACES: usize = Self::PLACES.len();
    /// GitHub's qualifiers for this kind that standin lacks. One that ends in a dot is a prefix.
    const GAPS: &'static [&'static str] = &[];

    fn needle(term: &Term) -> Needle {
        Needle::words(&term.text, term.is_quoted)
    }

    /// Whether `needle` is in one of `PLACES`.
    fn has(&self, view: &View, place: &str, needle: &Needle) -> Result<bool>;

    /// A test for a word that also finds candidates in another way, as an issue's number does.
    fn word_test(_view: &'a View, _word: &str) -> Option<Test<'a, Self>> {
        None
    }

    /// The test for one value of a qualifier; none if this kind has no such qualifier.
    fn qualifier(
        context: &mut Context<'a>,
        name: &str,
        value: &str,
    ) -> Result<Option<Test<'a, Self>>>;
}

/// What qualifiers are worked out with.
pub struct Context<'a> {
    pub view: &'a View,
    negated: bool,
    /// For each repository or owner that the query asks for, whether it exists.
    scopes: Vec<bool>,
    users: Vec<bool>,
}

impl<'a> Context<'a> {
    pub fn times(&self, value: &str) -> Result<Range> {
        Range::of_times(value, self.view.now())
    }

    /// The login, as records have it, that `@me`, `app/name` or a name in any case stands for.
    pub fn login(&mut self, value: &str) -> Result<String> {
        let name = match (value, value.strip_prefix("app/")) {
            ("@me", _) => self.view.viewer()?.login.clone(),
            (_, Some(app)) => format!("{app}[bot]"),
            _ => value.trim_start_matches('@').to_owned(),
        };
        let account = self.view.db().account(&name);
        if !self.negated {
            self.users
                .push(account.is_some() || value.starts_with("app/"));
        }
        Ok(account.map_or(name, |account| account.login().to_owned()))
    }

    /// The qualifiers about the repository that a candidate is in.
    pub fn repo_test<T: 'a>(
        &mut self,
        name: &str,
        value: &str,
        repo_of: fn(&T) -> &Repo,
    ) -> Result<Option<Test<'a, T>>> {
        let view = self.view;
        let word = value.to_ascii_lowercase();
        let (exists, test): (_, RepoCheck) = match (name, word.as_str()) {
            ("repo", _) => {
                let id = value
                    .split_once('/')
                    .and_then(|(owner, name)| view.repo(owner, name).ok())
                    .map(|repo| repo.id);
                (
                    Some(id.is_some()),
                    Box::new(move |repo| Some(repo.id) == id),
                )
            }
            ("user" | "org" | "owner", _) => {
                let owner = if value == "@me" {
                    view.viewer()?.login.clone()
                } else {
                    word
                };
                (
                    Some(view.db().account(&owner).is_some()),
                    Box::new(move |repo| repo.owner().eq_ignore_ascii_case(&owner)),
                )
            }
            ("is", "public") => (None, Box::new(|repo| !repo.private)),
            ("is", "private") => (None, Box::new(|repo| repo.private)),
            ("is", "internal") => (None, Box::new(|_| false)),
            ("is", "archived") => (None, Box::new(|repo| repo.archived_at.is_some())),
            ("archived", _) => {
                let wanted = truth(name, value)?;
                (
                    None,
                    Box::new(move |repo| repo.archived_at.is_some() == wanted),
                )
            }
            _ => return Ok(None),
        };
        self.scopes.extend(exists.filter(|_| !self.negated));
        Ok(Some(Test::cheap(move |candidate| test(repo_of(candidate)))))
    }

    /// The same for what is on [`Filter::default_branches`], which takes `fork:` too.
    pub fn branch_test<T: 'a>(
        &mut self,
        name: &str,
        value: &str,
        repo_of: fn(&T) -> &Repo,
    ) -> Result<Option<Test<'a, T>>> {
        Ok(match (self.repo_test(name, value, repo_of)?, name, value) {
            (None, "fork", "true") => Some(Test::cheap(|_| true)),
            (None, "fork", "false") => Some(Test::cheap(move |candidate| {
                repo_of(candidate).parent.is_none()
            })),
            (None, "fork", "only") | (None, "is", "fork") => Some(Test::cheap(move |candidate| {
                repo_of(candidate).parent.is_some()
            })),
            (None, "fork" | "is", _) => return Err(bad_value(name, value)),
            (test, ..) => test,
        })
    }
}

pub fn truth(name: &str, value: &str) -> Result<bool> {
    value
        .to_ascii_lowercase()
        .parse()
        .map_err(|_| bad_value(name, value))
}

pub fn bad_value(name: &str, value: &str) -> Error {
    invalid(format!(
        "\"{value}\" is not a value of the search qualifier \"{name}\"."
    ))
}

pub struct Filter<'a, T> {
    test: Option<Expr<Test<'a, T>>>,
    context: Context<'a>,
    /// The words that are asked for, rather than against.
    needles: Vec<Needle>,
    /// The field, and whether it ascends.
    sort: Option<(String, bool)>,
    terms: Vec<(String, String)>,
}

impl<'a, T: Candidate<'a>> Filter<'a, T> {
    pub fn new(view: &'a View, search: Search) -> Result<Self> {
        let alternatives: &[&[&str]] = if search.is_advanced {
            &[]
        } else {
            &[
                SCOPES,
                &["author"],
                &["language"],
                &["license"],
                &["extension"],
                &["filename"],
                &["path"],
            ]
        };
        let query = syntax::parse(search.query, alternatives)?;
        let mut terms = Vec::new();
        query.compile(false, &mut |term, _| {
            terms.extend(
                term.values
                    .iter()
                    .map(|value| (term.qualifier.clone(), value.to_ascii_lowercase())),
            );
            Ok(None::<()>)
        })?;
        let context = Context {
            view,
            negated: false,
            scopes: Vec::new(),
            users: Vec::new(),
        };
        let mut filter = Self {
            test: None,
            context,
            needles: Vec::new(),
            sort: None,
            terms,
        };
        let written_sort =
            filter
                .values("sort")
                .last()
                .map(|sort| match sort.strip_suffix("-asc") {
                    Some(field) => (field.to_owned(), true),
                    None => (sort.trim_end_matches("-desc").to_owned(), false),
                });
        let sort = search
            .sort
            .map(|field| (field.to_owned(), search.is_ascending))
            .or(written_sort);
        filter.sort =
            sort.filter(|(field, _)| !matches!(field.as_str(), "" | "relevance" | "best-match"));
        let places = filter.places()?;
        filter.test = query.compile(false, &mut |term, negated| {
            filter.term(term, negated, places.as_deref())
        })?;
        if let Some(test) = &mut filter.test {
            test.cheap_first(&|test| test.is_cheap);
        }
        Ok(filter)
    }

    /// Every value that the query gives `qualifier`, in lower case.
    pub fn values(&self, qualifier: &str) -> impl Iterator<Item = &str> {
        self.terms
            .iter()
            .filter(move |(name, _)| name == qualifier)
            .map(|(_, value)| value.as_str())
    }

    /// The visible repositories. Forks are left out unless the query asks for them.
    pub fn repos(&self) -> impl Iterator<Item = &'a Repo> {
        let wants_forks =
            self.values("fork").next().is_some() || self.values("is").any(|value| value == "fork");
        let is_named = |repo: &Repo| {
            self.values("repo")
                .any(|name| name.eq_ignore_ascii_case(&repo.full_name))
        };
        self.context
            .view
            .repos()
            .filter(move |repo| repo.parent.is_none() || wants_forks || is_named(repo))
    }

    pub fn default_branches(&self) -> impl Iterator<Item = (&'a Repo, Sha)> {
        self.repos()
            .filter_map(|repo| Some((repo, repo.branch(&repo.default_branch)?)))
    }

    fn places(&self) -> Result<Option<Vec<&'static str>>> {
        let place = |value| {
            T::PLACES
                .iter()
                .copied()
                .find(|place| *place == value)
                .ok_or_else(|| bad_value("in", value))
        };
        let places: Vec<_> = self.values("in").map(place).collect::<Result<_>>()?;
        Ok((!places.is_empty()).then_some(places))
    }

    fn term(
        &mut self,
        term: &Term,
        negated: bool,
        places: Option<&[&'static str]>,
    ) -> Result<Option<Test<'a, T>>> {
        let name = term.qualifier.as_str();
        if matches!(name, "in" | "sort") || term.text.is_empty() {
            return Ok(None);
        }
        if T::GAPS.contains(&name)
            || T::GAPS
                .iter()
                .any(|gap| gap.ends_with('.') && name.starts_with(gap))
        {
            return Err(Error::gap(format!("the search qualifier {name}:")));
        }
        self.context.negated = negated;
        let tests = term
            .values
            .iter()
            .map(|value| T::qualifier(&mut self.context, name, value));
        Ok(Some(match tests.collect::<Result<Option<Vec<_>>>>()? {
            Some(mut tests) if tests.len() == 1 => tests.remove(0),
            Some(tests) => Test::any(tests),
            None => self.text_test(term, negated, places),
        }))
    }

    fn text_test(
        &mut self,
        term: &Term,
        negated: bool,
        places: Option<&[&'static str]>,
    ) -> Test<'a, T> {
        let (view, needle) = (self.context.view, T::needle(term));
        if !negated {
            self.needles.push(needle.clone());
        }
        let mut tests: Vec<_> = places
            .is_none()
            .then(|| T::word_test(view, &term.text))
            .flatten()
            .into_iter()
            .collect();
        for &place in places.unwrap_or(&T::PLACES[..T::USUAL_PLACES]) {
            let needle = needle.clone();
            tests.push(Test::dear(move |candidate: &T| {
                candidate.has(view, place, &needle)
            }));
        }
        Test::any(tests)
    }

    pub fn passes(&self, candidate: &T) -> Result<bool> {
        self.test
            .as_ref()
            .map_or(Ok(true), |test| test.holds(&mut |test| test.run(candidate)))
    }

    pub fn sort_field(&self) -> Option<&str> {
        self.sort.as_ref().map(|(field, _)| field.as_str())
    }

    pub fn has_words(&self) -> bool {
        !self.needles.is_empty()
    }

    pub fn keep(&self, candidates: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
        self.keep_first(candidates, usize::MAX)
    }

    pub fn keep_first(
        &self,
        candidates: impl IntoIterator<Item = T>,
        count: usize,
    ) -> Result<Vec<T>> {
        let kept = |candidate| {
            self.passes(&candidate)
                .map(|passes| passes.then_some(candidate))
                .transpose()
        };
        candidates
            .into_iter()
            .filter_map(kept)
            .take(count)
            .collect()
    }

    /// Puts `items` in the order of `key`, which is given the field to sort by, or none for the
    /// best match. The highest key comes first unless the query says otherwise.
    pub fn sorted<K: Ord>(
        &self,
        items: Vec<T>,
        fields: &[&str],
        key: impl Fn(&T, Option<&str>, &[Needle]) -> Result<K>,
    ) -> Result<Vec<T>> {
        let field = self.sort_field();
        if let Some(field) = field.filter(|field| !fields.contains(field)) {
            return Err(bad_value("sort", field));
        }
        let mut keyed: Vec<_> = items
            .into_iter()
            .map(|item| Ok((key(&item, field, &self.needles)?, item)))
            .collect::<Result<_>>()?;
        let is_ascending = self
            .sort
            .as_ref()
            .is_some_and(|(_, is_ascending)| *is_ascending);
        keyed.sort_by(|(left, _), (right, _)| {
            if is_ascending {
                left.cmp(right)
            } else {
                right.cmp(left)
            }
        });
        Ok(keyed.into_iter().map(|(_, item)| item).collect())
    }

    /// The results, put in order as by [`sorted`](Self::sorted).
    pub fn finish<K: Ord>(
        self,
        items: Vec<T>,
        fields: &[&str],
        key: impl Fn(&T, Option<&str>, &[Needle]) -> Result<K>,
    ) -> Result<Found<T>> {
        let items = self.sorted(items, fields, key)?;
        Ok(self.found(items))
    }

    pub fn found(self, items: Vec<T>) -> Found<T> {
        let none_exists = |named: &[bool]| !named.is_empty() && !named.contains(&true);
        let objections = [
            (&self.context.scopes, NO_SUCH_SCOPE),
            (&self.context.users, NO_SUCH_USER),
        ];
        let objection = objections
            .into_iter()
            .find(|(named, _)| none_exists(named))
            .map(|(_, message)| message);
        Found {
            items,
            objection,
            needles: self.needles,
        }
    }
}

/// How many of the query's words are in `text`.
pub fn score(needles: &[Needle], text: &str) -> i64 {
    needles
        .iter()
        .map(|needle| i64::from(needle.is_in(text)))
        .sum()
}

pub fn time_test<'a, T: 'a>(range: Range, time: fn(&T) -> Time) -> Test<'a, T> {
    Test::cheap(move |candidate| range.has_time(time(candidate)))
}
