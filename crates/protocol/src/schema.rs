//! GitHub's schema, read in place from a sorted table, so that nothing is loaded at start-up.
//!
//! A line is `Type:KIND`, its interfaces and its members (possible types or enum values); or
//! `Type.field:Type=default` and its arguments in the same form; or `@directive:LOCATIONS` and its
//! arguments. Tabs part the columns, defaults are JSON, and `~` marks what is deprecated.

use std::fmt;

const TABLE: &str = include_str!("schema.tsv");

/// The table from its first line whose key is `key` or sorts after it.
fn lines_from(key: &str) -> impl Iterator<Item = &'static str> + use<> {
    let bytes = TABLE.as_bytes();
    let mut low = 0;
    let mut high = bytes.len();
    while low < high {
        let middle = low + (high - low) / 2;
        let start = memchr::memrchr(b'\n', &bytes[low..middle]).map_or(low, |at| low + at + 1);
        let colon = memchr::memchr2(b':', b'\n', &bytes[start..]).map_or(high, |at| start + at);
        if &bytes[start..colon] < key.as_bytes() {
            low = memchr::memchr(b'\n', &bytes[colon..]).map_or(high, |at| colon + at + 1);
        } else {
            high = start;
        }
    }
    TABLE[low..].lines()
}

/// The line with exactly this key.
fn line(key: &str) -> Option<&'static str> {
    let line = lines_from(key).next()?;
    line.strip_prefix(key)?.starts_with(':').then_some(line)
}

fn split(text: &str, at: char) -> (&str, &str) {
    text.split_once(at).unwrap_or((text, ""))
}

/// Takes the deprecation mark off a word.
fn unmark(word: &str) -> (&str, bool) {
    word.strip_prefix('~').map_or((word, false), |word| (word, true))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Scalar,
    Object,
    Interface,
    Union,
    Enum,
    InputObject,
}

/// A named type.
#[derive(Clone, Copy, Debug)]
pub struct TypeDef {
    pub name: &'static str,
    pub kind: Kind,
    interfaces: &'static str,
    members: &'static str,
}

impl TypeDef {
    pub fn named(name: &str) -> Option<Self> {
        line(name).and_then(Self::parse)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.lines().filter(|line| !line.starts_with('@')).filter_map(Self::parse)
    }

    fn parse(line: &'static str) -> Option<Self> {
        let (name, rest) = split(line, ':');
        let (kind, rest) = split(rest, '\t');
        let (interfaces, members) = split(rest, '\t');
        let kind = match kind {
            "SCALAR" => Kind::Scalar,
            "OBJECT" => Kind::Object,
            "INTERFACE" => Kind::Interface,
            "UNION" => Kind::Union,
            "ENUM" => Kind::Enum,
            "INPUT_OBJECT" => Kind::InputObject,
            _ => return None,
        };
        Some(Self { name, kind, interfaces, members })
    }

    /// Whether a query selects fields of it.
    pub fn is_composite(self) -> bool {
        matches!(self.kind, Kind::Object | Kind::Interface | Kind::Union)
    }

    pub fn field(self, name: &str) -> Option<FieldDef> {
        let line = line(&[self.name, name].join("."))?;
        Some(FieldDef::parse(&line[self.name.len() + 1..]))
    }

    pub fn fields(self) -> impl Iterator<Item = FieldDef> {
        lines_from(self.name)
            .skip(1)
            .map_while(move |line| line.strip_prefix(self.name)?.strip_prefix('.'))
            .map(FieldDef::parse)
    }

    pub fn interfaces(self) -> impl Iterator<Item = &'static str> {
        self.interfaces.split_ascii_whitespace()
    }

    /// An enum's values or an abstract type's objects, each with whether it is deprecated.
    pub fn members(self) -> impl Iterator<Item = (&'static str, bool)> {
        self.members.split_ascii_whitespace().map(unmark)
    }

    /// Whether an object of the type `object` is one of these.
    pub fn includes(self, object: &str) -> bool {
        self.name == object || self.members().any(|(member, _)| member == object)
    }

    /// Whether any object can be of both types.
    pub fn overlaps(self, other: Self) -> bool {
        other.includes(self.name)
            || self.includes(other.name)
            || self.members().any(|(member, _)| other.includes(member))
    }
}

/// A field, an input field or an argument.
#[derive(Clone, Copy, Debug)]
pub struct FieldDef {
    pub name: &'static str,
    pub ty: TypeRef<'static>,
    pub is_deprecated: bool,
    default: &'static str,
    arguments: &'static str,
}

impl FieldDef {
    pub const TYPENAME: Self =
        Self { name: "__typename", ty: TypeRef("String!"), is_deprecated: false, default: "", arguments: "" };

    fn parse(text: &'static str) -> Self {
        let (spec, arguments) = split(text, '\t');
        let (name, rest) = split(spec, ':');
        let (ty, default) = split(rest, '=');
        let (ty, is_deprecated) = unmark(ty);
        Self { name, ty: TypeRef(ty), is_deprecated, default, arguments }
    }

    pub fn arguments(self) -> impl Iterator<Item = Self> {
        self.arguments.split_terminator('\t').map(Self::parse)
    }

    pub fn default(self) -> Option<serde_json::Value> {
        if self.default.is_empty() {
            return None;
        }
        serde_json::from_str(self.default).ok()
    }

    pub fn is_required(self) -> bool {
        self.ty.is_required() && self.default.is_empty()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct DirectiveDef(FieldDef);

impl DirectiveDef {
    pub fn named(name: &str) -> Option<Self> {
        line(&format!("@{name}")).map(|line| Self(FieldDef::parse(&line[1..])))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        lines_from("@").map_while(|line| Some(Self(FieldDef::parse(line.strip_prefix('@')?))))
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn locations(self) -> impl Iterator<Item = &'static str> {
        self.0.ty.0.split(' ')
    }

    pub fn arguments(self) -> impl Iterator<Item = FieldDef> {
        self.0.arguments()
    }
}

/// A type as GraphQL writes it, such as `[Label!]!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypeRef<'a>(pub &'a str);

impl<'a> TypeRef<'a> {
    pub fn is_required(self) -> bool {
        self.0.ends_with('!')
    }

    pub fn optional(self) -> Self {
        Self(self.0.trim_end_matches('!'))
    }

    /// The type of the items, if this is a list.
    pub fn item(self) -> Option<Self> {
        Some(Self(self.optional().0.strip_prefix('[')?.strip_suffix(']')?))
    }

    /// The named type inside any lists.
    pub fn name(self) -> &'a str {
        self.0.trim_matches(['[', ']', '!'])
    }

    pub fn definition(self) -> Option<TypeDef> {
        TypeDef::named(self.name())
    }
}

impl fmt::Display for TypeRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_type_and_field_is_found_by_name_and_has_a_type() {
        assert!(TypeDef::all().count() > 1500 && TypeDef::all().all(|ty| !ty.name.contains(['@', '.'])));
        for ty in TypeDef::all() {
            assert_eq!(TypeDef::named(ty.name).unwrap().kind, ty.kind);
            for field in ty.fields() {
                assert_eq!(ty.field(field.name).unwrap().ty, field.ty);
                for input in field.arguments().chain([field]) {
                    assert!(input.ty.definition().is_some(), "{}", input.ty);
                    assert_eq!(input.default().is_some(), !input.default.is_empty());
                }
            }
        }
    }

    #[test]
    fn near_misses_are_not_found() {
        for name in ["", "#", "Repositor", "Repository.id", "repository", "zzz"] {
            assert!(TypeDef::named(name).is_none(), "{name}");
        }
        assert!(TypeDef::named("Issue").unwrap().field("titl").is_none());
    }
}
