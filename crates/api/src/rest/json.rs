//! JSON that is written straight to bytes, with no tree in between.
//!
//! A shape is a function that returns `impl Json`:
//!
//! ```text
//! fn label(cx: &Context, repo: &Repo, label: &Label) -> impl Json {
//!     object! {
//!         let url = cx.api_url(repo);
//!         "id": label.id,
//!         "url": text!("{url}/labels/{}", urls::segment(&label.name)),
//!         "description": &label.description,
//!         "owners": list(&label.owners, |login| shapes::user(cx, login)),
//!         "parent": only(label.parent.as_ref()),
//!     }
//! }
//! ```
//!
//! The values are computed when the reply is written, and may use `?`. A variable that borrows from
//! two arguments belongs inside the macro, as `url` is, or the compiler cannot name its lifetime.

use std::borrow::Cow;
use std::fmt::{self, Write as _};

use serde::Serialize;
use serde_json::Value;

use super::error::{Error, Result};
use forge::{NodeId, Sha, Time};

/// An object whose keys keep the order given. It takes over the variables that it names.
macro_rules! object {
    ($(let $name:pat = $shared:expr;)* $($key:literal: $value:expr),* $(,)?) => {
        $crate::rest::json::lazy(move |out| {
            $(let $name = $shared;)*
            out.open(b'{');
            $(out.field(concat!("\"", $key, "\":"), $value)?;)*
            out.close(b'}');
            Ok(())
        })
    };
}

/// A string formatted in place. It lives as long as its statement: in a closure, use `format!`.
macro_rules! text {
    ($($format:tt)*) => { format_args!($($format)*) };
}

pub(crate) use {object, text};

pub const NULL: () = ();
/// `[]`.
pub const EMPTY: [(); 0] = [];

/// A value that can write itself as JSON.
pub trait Json: Sized {
    fn write(self, out: &mut Out) -> Result<()>;

    /// This object's fields, followed by those of `more`: an object, or `None`.
    fn and(self, more: impl Json) -> impl Json {
        lazy(move |out| {
            self.write(out)?;
            let seam = out.bytes.len();
            more.write(out)?;
            out.join_objects(seam);
            Ok(())
        })
    }

    /// One type for shapes that differ by branch or contain themselves.
    fn boxed<'a>(self) -> Boxed<'a>
    where
        Self: 'a,
    {
        Lazy(Box::new(move |out: &mut Out| self.write(out)))
    }

    fn into_bytes(self) -> Result<Vec<u8>> {
        let mut out = Out { bytes: Vec::with_capacity(8 << 10), repeats: Vec::new() };
        self.write(&mut out)?;
        Ok(out.bytes)
    }
}

/// The bytes written so far.
pub struct Out {
    bytes: Vec<u8>,
    /// The shapes that may come again, by their record's id.
    repeats: Vec<(u64, Vec<u8>)>,
}

impl Out {
    pub fn open(&mut self, bracket: u8) {
        self.bytes.push(bracket);
    }

    /// Writes `prefix`, `value` and a comma; nothing at all if `value` is absent.
    pub fn field(&mut self, prefix: &str, value: impl Json) -> Result<()> {
        let start = self.begin_field(prefix);
        value.write(self)?;
        self.end_field(start, prefix);
        Ok(())
    }

    pub fn close(&mut self, bracket: u8) {
        self.bytes.pop_if(|last| *last == b',');
        self.bytes.push(bracket);
    }

    /// One string of all the `parts`.
    pub(super) fn string(&mut self, parts: &[&str]) {
        self.bytes.push(b'"');
        let start = self.bytes.len();
        parts.iter().for_each(|part| self.raw(part));
        self.escape_from(start);
        self.bytes.push(b'"');
    }

    fn begin_field(&mut self, prefix: &str) -> usize {
        self.raw(prefix);
        self.bytes.len()
    }

    fn end_field(&mut self, start: usize, prefix: &str) {
        if self.bytes.len() == start {
            self.bytes.truncate(start - prefix.len());
        } else {
            self.bytes.push(b',');
        }
    }

    /// Makes one object of the two that meet at `seam`.
    fn join_objects(&mut self, seam: usize) {
        if matches!(&self.bytes[seam..], b"" | b"null" | b"{}") {
            self.bytes.truncate(seam);
        } else {
            self.bytes.splice(seam - 1..=seam, [b',']);
        }
    }

    fn raw(&mut self, json: &str) {
        self.bytes.extend_from_slice(json.as_bytes());
    }

    /// Escapes what has been written since `start`, which is seldom needed.
    fn escape_from(&mut self, start: usize) {
        let is_special = |byte: u8| (byte < 0x20) | (byte == b'"') | (byte == b'\\');
        // Without an early exit the compiler tests many bytes at once.
        if !self.bytes[start..].iter().fold(false, |found, &byte| found | is_special(byte)) {
            return;
        }
        for byte in self.bytes.split_off(start) {
            match byte {
                b'"' | b'\\' => self.bytes.extend([b'\\', byte]),
                b'\n' => self.raw("\\n"),
                b'\r' => self.raw("\\r"),
                b'\t' => self.raw("\\t"),
                0x08 => self.raw("\\b"),
                0x0c => self.raw("\\f"),
                ..0x20 => self.raw(&format!("\\u{byte:04x}")),
                _ => self.bytes.push(byte),
            }
        }
    }
}

impl fmt::Write for Out {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.raw(text);
        Ok(())
    }
}

pub struct Lazy<F>(F);

pub type Boxed<'a> = Lazy<Box<dyn FnOnce(&mut Out) -> Result<()> + 'a>>;

/// A shape that first works something out, and then ends with `shape.write(out)`.
pub fn lazy<F: FnOnce(&mut Out) -> Result<()>>(write: F) -> Lazy<F> {
    Lazy(write)
}

impl<F: FnOnce(&mut Out) -> Result<()>> Json for Lazy<F> {
    fn write(self, out: &mut Out) -> Result<()> {
        self.0(out)
    }
}

/// An array of each item's shape.
pub fn list<I: IntoIterator, J: Json>(items: I, mut shape: impl FnMut(I::Item) -> J) -> impl Json {
    lazy(move |out| {
        out.open(b'[');
        for item in items {
            out.field("", shape(item))?;
        }
        out.close(b']');
        Ok(())
    })
}

/// An object whose keys are data.
pub fn map<K: AsRef<str>, J: Json>(entries: impl IntoIterator<Item = (K, J)>) -> impl Json {
    lazy(move |out| {
        out.open(b'{');
        for (key, value) in entries {
            key.as_ref().write(out)?;
            out.field(":", value)?;
        }
        out.close(b'}');
        Ok(())
    })
}

/// Leaves the key or the item out when there is no value, where a plain `None` writes `null`.
pub fn only(value: Option<impl Json>) -> impl Json {
    lazy(move |out| value.map_or(Ok(()), |value| value.write(out)))
}

/// The one shape that a reply repeats for the record `id`. It is worked out once, and then copied.
pub fn repeated(id: u64, shape: impl Json) -> impl Json {
    lazy(move |out| {
        if let Some((_, bytes)) = out.repeats.iter().find(|(known, _)| *known == id) {
            out.bytes.extend_from_slice(bytes);
            return Ok(());
        }
        let start = out.bytes.len();
        shape.write(out)?;
        out.repeats.push((id, out.bytes[start..].to_vec()));
        Ok(())
    })
}

/// Anything that serde can write, such as a record's enum.
pub fn serialized(value: impl Serialize) -> impl Json {
    lazy(move |out| serde_json::to_writer(&mut out.bytes, &value).map_err(Error::internal))
}

/// The value as a string.
pub fn shown(value: impl fmt::Display) -> impl Json {
    lazy(move |out| format_args!("{value}").write(out))
}

impl Json for &str {
    fn write(self, out: &mut Out) -> Result<()> {
        out.string(&[self]);
        Ok(())
    }
}

impl Json for fmt::Arguments<'_> {
    fn write(self, out: &mut Out) -> Result<()> {
        out.bytes.push(b'"');
        let start = out.bytes.len();
        out.write_fmt(self).map_err(Error::internal)?;
        out.escape_from(start);
        out.bytes.push(b'"');
        Ok(())
    }
}

impl<T: Json> Json for Option<T> {
    fn write(self, out: &mut Out) -> Result<()> {
        match self {
            Some(value) => value.write(out),
            None => NULL.write(out),
        }
    }
}

impl<T: Json, E: Into<Error>> Json for std::result::Result<T, E> {
    fn write(self, out: &mut Out) -> Result<()> {
        self.map_err(Into::into)?.write(out)
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(self, out: &mut Out) -> Result<()> {
        list(self, |item| item).write(out)
    }
}

impl<T: Json, const N: usize> Json for [T; N] {
    fn write(self, out: &mut Out) -> Result<()> {
        list(self, |item| item).write(out)
    }
}

/// Writes each of the types as the value that the closure gives.
macro_rules! write_as {
    (|$value:ident| $other:expr; $($type:ty),*) => {$(
        impl Json for $type {
            fn write(self, out: &mut Out) -> Result<()> {
                let $value = self;
                $other.write(out)
            }
        }
    )*};
}

write_as!(|text| text[..]; String, &String, &&str, Cow<'_, str>);
write_as!(|text| text.as_deref(); &Option<String>);
write_as!(|texts| list(texts, String::as_str); &Vec<String>, &[String]);
write_as!(|value| (*value); &Time, &Sha, &u64);
write_as!(|value| shown(value); Time, Sha, NodeId);
write_as!(|value| serialized(value); (), bool, u8, u16, u32, u64, usize, i32, i64, f64, Value, &Value);

#[cfg(test)]
mod tests {
    use super::*;

    fn written(shape: impl Json) -> String {
        String::from_utf8(shape.into_bytes().unwrap()).unwrap()
    }

    #[test]
    fn absent_values_leave_no_key_and_no_comma() {
        let shape = object! { "a": only(None::<u64>), "b": None::<u64>, "c": [only(None), only(Some(1))], "d": only(None::<u64>) };
        assert_eq!(written(shape), r#"{"b":null,"c":[1]}"#);
    }

    #[test]
    fn objects_join() {
        let shape = object! { "a": 1 }.and(None::<u64>).and(Some(object! { "b": EMPTY }));
        assert_eq!(written(shape), r#"{"a":1,"b":[]}"#);
    }

    proptest::proptest! {
        #[test]
        fn text_is_escaped_as_serde_escapes_it(value in "(?s).*") {
            let expected = serde_json::to_string(&value).unwrap();
            assert_eq!(written(value.as_str()), expected);
            assert_eq!(written(shown(&value)), expected);
        }
    }
}
