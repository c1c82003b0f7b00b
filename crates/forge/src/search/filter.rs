//! Turns a query into a test of candidates, and puts those that pass in order.

use super::candidate::{Candidate, Context, Test, bad_value};
use super::syntax::{self, Expr, Term};
use super::text::Needle;
use super::{Found, Search};
use crate::records::Repo;
use crate::{Error, Result, Sha, View};

const SCOPES: &[&str] = &["repo", "user", "org", "owner"];
const COMMITS: &[&str] = &["sha", "hash"];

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
            &[COMMITS]
        } else {
            &[SCOPES, COMMITS, &["author"], &["language"], &["license"], &["extension"], &["filename"], &["path"]]
        };
        let query = syntax::parse(search.query, alternatives)?;
        let mut terms = Vec::new();
        query.compile(false, &mut |term, _| {
            terms.extend(term.values.iter().map(|value| (term.qualifier.clone(), value.to_ascii_lowercase())));
            Ok(None::<()>)
        })?;
        let context = Context::new(view);
        let mut filter = Self { test: None, context, needles: Vec::new(), sort: None, terms };
        let written_sort = filter.values("sort").last().map(|sort| match sort.strip_suffix("-asc") {
            Some(field) => (field.to_owned(), true),
            None => (sort.trim_end_matches("-desc").to_owned(), false),
        });
        let sort = search.sort.map(|field| (field.to_owned(), search.is_ascending)).or(written_sort);
        filter.sort = sort.filter(|(field, _)| !matches!(field.as_str(), "" | "relevance" | "best-match"));
        let places = filter.places()?;
        filter.test = query.compile(false, &mut |term, negated| filter.term(term, negated, places.as_deref()))?;
        if let Some(test) = &mut filter.test {
            test.cheap_first(&|test| test.is_cheap);
        }
        Ok(filter)
    }

    /// Every value that the query gives `qualifier`, in lower case.
    pub fn values(&self, qualifier: &str) -> impl Iterator<Item = &str> {
        self.terms.iter().filter(move |(name, _)| name == qualifier).map(|(_, value)| value.as_str())
    }

    /// The visible repositories. Forks are left out unless the query asks for them.
    pub fn repos(&self) -> impl Iterator<Item = &'a Repo> {
        let wants_forks = self.values("fork").next().is_some() || self.values("is").any(|value| value == "fork");
        let is_named = |repo: &Repo| self.values("repo").any(|name| name.eq_ignore_ascii_case(&repo.full_name));
        self.context.view.repos().filter(move |repo| repo.parent.is_none() || wants_forks || is_named(repo))
    }

    pub fn default_branches(&self) -> impl Iterator<Item = (&'a Repo, Sha)> {
        let view = self.context.view;
        let readable = self.repos().filter(|repo| view.token_opens(repo, crate::Part::Code, crate::Level::Read));
        readable.filter_map(|repo| Some((repo, repo.branch(&repo.default_branch)?)))
    }

    fn places(&self) -> Result<Option<Vec<&'static str>>> {
        let place =
            |value| T::PLACES.iter().copied().find(|place| *place == value).ok_or_else(|| bad_value("in", value));
        let places: Vec<_> = self.values("in").map(place).collect::<Result<_>>()?;
        Ok((!places.is_empty()).then_some(places))
    }

    fn term(&mut self, term: &Term, negated: bool, places: Option<&[&'static str]>) -> Result<Option<Test<'a, T>>> {
        let name = term.qualifier.as_str();
        if matches!(name, "in" | "sort") || term.text.is_empty() {
            return Ok(None);
        }
        if T::GAPS.contains(&name) || T::GAPS.iter().any(|gap| gap.ends_with('.') && name.starts_with(gap)) {
            return Err(Error::gap(format!("the search qualifier {name}:")));
        }
        self.context.negated = negated;
        let tests = term.values.iter().map(|value| T::qualifier(&mut self.context, name, value));
        Ok(Some(match tests.collect::<Result<Option<Vec<_>>>>()? {
            Some(mut tests) if tests.len() == 1 => tests.remove(0),
            Some(tests) => Test::any(tests),
            None => self.text_test(term, negated, places),
        }))
    }

    fn text_test(&mut self, term: &Term, negated: bool, places: Option<&[&'static str]>) -> Test<'a, T> {
        let view = self.context.view;
        let needle = T::needle(term);
        if !negated {
            self.needles.push(needle.clone());
        }
        let mut tests: Vec<_> =
            places.is_none().then(|| T::word_test(view, &term.text)).flatten().into_iter().collect();
        let clue = needle.clue().filter(|_| tests.is_empty());
        for &place in places.unwrap_or(&T::PLACES[..T::USUAL_PLACES]) {
            let needle = needle.clone();
            tests.push(Test::dear(move |candidate: &T| candidate.has(view, place, &needle)));
        }
        Test::any(tests).needing(clue.unwrap_or_default())
    }

    /// Tests that every result passes.
    pub fn required(&self) -> Vec<&Test<'a, T>> {
        self.test.as_ref().map(Expr::required).unwrap_or_default()
    }

    /// Whether anything in the same repository as `sample` can pass.
    pub fn covers_repo_of(&self, sample: &T) -> Result<bool> {
        self.test.as_ref().map_or(Ok(true), |test| can_come_out(true, test, sample))
    }

    pub fn passes(&self, candidate: &T) -> Result<bool> {
        self.context.view.budget().spend(1)?;
        self.test.as_ref().map_or(Ok(true), |test| test.holds(&mut |test| test.run(candidate)))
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

    pub fn keep_first(&self, candidates: impl IntoIterator<Item = T>, count: usize) -> Result<Vec<T>> {
        let kept = |candidate| self.passes(&candidate).map(|passes| passes.then_some(candidate)).transpose();
        candidates.into_iter().filter_map(kept).take(count).collect()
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
        let mut keyed: Vec<_> =
            items.into_iter().map(|item| Ok((key(&item, field, &self.needles)?, item))).collect::<Result<_>>()?;
        let is_ascending = self.sort.as_ref().is_some_and(|(_, is_ascending)| *is_ascending);
        keyed.sort_by(|(left, _), (right, _)| if is_ascending { left.cmp(right) } else { right.cmp(left) });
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
        let objection = self.context.objection();
        Found { items, objection, is_incomplete: false, needles: self.needles }
    }
}

/// Whether `test` can have the result `wanted` in the repository of `sample`.
fn can_come_out<'a, T: 'a>(wanted: bool, test: &Expr<Test<'a, T>>, sample: &T) -> Result<bool> {
    let (parts, needs_all) = match test {
        Expr::Leaf(leaf) => return Ok(!leaf.is_about_repo || leaf.run(sample)? == wanted),
        Expr::Not(inner) => return can_come_out(!wanted, inner, sample),
        Expr::All(parts) => (parts, wanted),
        Expr::Any(parts) => (parts, !wanted),
    };
    let possible = parts.iter().map(|part| can_come_out(wanted, part, sample)).collect::<Result<Vec<_>>>()?;
    Ok(if needs_all { !possible.contains(&false) } else { possible.contains(&true) })
}
