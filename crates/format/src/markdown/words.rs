//! What gh notices in running text: bare addresses and emoji codes.

/// After a line of credit, one `code symbol` a line, sorted.
const EMOJI: &str = include_str!("emoji.txt");
const LONGEST_CODE: usize = 64;
const LONGEST_HOST: usize = 256;

#[derive(Clone, Copy)]
pub struct Address<'t> {
    pub text: &'t str,
    pub is_email: bool,
}

impl Address<'_> {
    pub fn url(self) -> String {
        format!("{}{}", if self.text.starts_with("www.") && !self.is_email { "http://" } else { "" }, self.text)
    }
}

/// The start of `text` that is letters, digits and `marks`, up to `most` of them.
fn leading<'t>(text: &'t str, marks: &str, most: usize) -> &'t str {
    let wanted = |byte: &u8| byte.is_ascii_alphanumeric() || marks.as_bytes().contains(byte);
    &text[..text.bytes().take(most).take_while(wanted).count()]
}

/// The length of the `:code:` that `text` starts with, and its symbol.
pub fn emoji_at(text: &str) -> Option<(usize, &'static str)> {
    let code = leading(text.strip_prefix(':')?, "_+-", LONGEST_CODE);
    text[1 + code.len()..].strip_prefix(':')?;
    let start = memchr::memmem::find(EMOJI.as_bytes(), format!("\n{code} ").as_bytes())?;
    Some((code.len() + 2, EMOJI[start + code.len() + 2..].lines().next()?))
}

/// The web or email address that `text` starts with.
pub fn address_at(text: &str) -> Option<Address<'_>> {
    let (text, is_email) = url_at(text).map(|url| (url, false)).or_else(|| Some((email_at(text)?, true)))?;
    Some(Address { text: without_closers(text), is_email })
}

fn url_at(text: &str) -> Option<&str> {
    let rest = ["https://", "http://", "ftp://", "www."].iter().find_map(|start| text.strip_prefix(start))?;
    let host = leading(rest, "-@:%._+~#=", LONGEST_HOST);
    let is_letter = |c: char| c.is_ascii_lowercase();
    let (dot, _) = host.rmatch_indices('.').find(|&(at, _)| at > 0 && host[at + 1..].starts_with(is_letter))?;
    let mut rest = rest[dot + 1..].trim_start_matches(is_letter);
    if let Some(port) = rest.strip_prefix(':').filter(|port| port.starts_with(|c: char| c.is_ascii_digit())) {
        rest = port.trim_start_matches(|c: char| c.is_ascii_digit());
    }
    if rest.starts_with(['/', '#', '?']) {
        rest = &rest[leading(rest, "-@:%_+.~#$!?&/=();,'\">^{}[]`", usize::MAX).len()..];
    }
    Some(&text[..text.len() - rest.len()])
}

/// Drops the punctuation at the end, with entities and the parentheses that the address did not open.
fn without_closers(mut address: &str) -> &str {
    let mut unopened = address.matches(')').count().saturating_sub(address.matches('(').count());
    loop {
        address = address.trim_end_matches(['?', '!', '.', ',', ':', '*', '_', '~']);
        let entity = address.strip_suffix(';').map(|rest| rest.trim_end_matches(|c: char| c.is_ascii_alphanumeric()));
        address = match (address.strip_suffix(')'), entity.and_then(|rest| rest.strip_suffix('&'))) {
            (Some(shorter), _) if unopened > 0 => {
                unopened -= 1;
                shorter
            }
            (_, Some(shorter)) => shorter,
            _ => return address,
        };
    }
}

fn email_at(text: &str) -> Option<&str> {
    let user = leading(text, ".!#$%&'*+/=?^_`{|}~-", LONGEST_HOST);
    let host = leading(text[user.len()..].strip_prefix('@')?, ".-", LONGEST_HOST).trim_end_matches('.');
    let (email, rest) = text.split_at(user.len() + 1 + host.len());
    let starts_well = |part: &str| part.starts_with(|c: char| c.is_ascii_alphanumeric());
    let is_whole = !host.ends_with('-') && !rest.starts_with('_');
    (starts_well(user) && host.contains('.') && host.split('.').all(starts_well) && is_whole).then_some(email)
}
