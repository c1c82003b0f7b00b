//! Escaping as Go's `net/url` does it.

/// Escapes text so that it is a value in a URL's query.
pub fn escape_query(text: &str) -> String {
    let escaped: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    escaped.replace('*', "%2A").replace("%7E", "~")
}
