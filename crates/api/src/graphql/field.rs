//! The field that a resolver is asked for.

use std::ops::Deref;

use super::args::Args;
use super::error::Error;
use super::plan::Selected;
use super::value::{Resolved, Value};
use forge::View;

/// It dereferences to its [`Args`].
pub struct Field<'a> {
    pub name: &'static str,
    pub view: &'a View,
    pub(super) parent: &'static str,
    /// Every place where the document selects it; there is at least one.
    pub(super) selected: &'a [&'a Selected],
}

impl<'a> Field<'a> {
    /// The arguments, borrowed for as long as the answer.
    pub fn args(&self) -> &'a Args {
        &self.selected[0].args
    }

    /// The error for a field that GitHub has and standin lacks.
    pub fn gap(&self) -> Error {
        Error::Gap(format!("the GraphQL field {}.{}", self.parent, self.name))
    }

    /// Whether the document asks this field's value for the field `child`.
    pub fn selects(&self, child: &str) -> bool {
        self.selected.iter().flat_map(|field| &field.children).any(|field| field.definition.name == child)
    }

    pub fn selects_only(&self, child: &str) -> bool {
        self.selected.iter().flat_map(|field| &field.children).all(|field| field.definition.name == child)
    }

    /// For a pair of fields such as `"url" | "resourcePath"`: `path`, or its address on github.com.
    pub fn link(&self, path: impl std::fmt::Display) -> Value<'a> {
        let origin = if self.name.ends_with("Path") { "" } else { "https://github.com" };
        format!("{origin}/{path}").into()
    }

    /// This field's value among some that are worked out already.
    pub(super) fn pick<'v>(&self, fields: &[(&'static str, Value<'v>)]) -> Resolved<'v> {
        let found = fields.iter().find(|(name, _)| *name == self.name);
        found.map(|(_, value)| value.clone()).ok_or_else(|| self.gap())
    }

    pub(super) fn check_all_read(&self) -> Result<(), Error> {
        match self.unread() {
            Some(argument) => {
                Err(Error::Gap(format!("the argument {argument} of the GraphQL field {}.{}", self.parent, self.name)))
            }
            None => Ok(()),
        }
    }
}

impl Deref for Field<'_> {
    type Target = Args;

    fn deref(&self) -> &Args {
        self.args()
    }
}
