//! Keeping the head and tail of a stream in flat memory, and cutting it to a share of a budget.

use std::borrow::Cow;

/// However small the budget, this much of stderr survives, marker included.
pub const LEAST_FOR_ERRORS: usize = 400;

/// The start and the end of a stream.
pub struct Capture {
    /// The first `limit` bytes, then the latest ones: at least `limit`, once any were dropped.
    kept: Vec<u8>,
    limit: usize,
    total: u64,
    /// How to get less, for the marker.
    advice: Cow<'static, str>,
}

impl Capture {
    pub fn new(budget: usize) -> Self {
        Capture {
            kept: Vec::new(),
            limit: budget.max(LEAST_FOR_ERRORS),
            total: 0,
            advice: "narrow the output with grep, head, sed -n or --jq".into(),
        }
    }

    /// `text` cut to `budget`, for output that came from no pipeline and so needs other advice.
    pub fn cut(text: &str, budget: usize, advice: &'static str) -> String {
        let mut capture = Capture { advice: advice.into(), ..Self::new(budget) };
        capture.push(text.as_bytes());
        capture.text(capture.limit)
    }

    /// Changes what the marker tells the reader to do.
    pub fn advise(&mut self, advice: String) {
        self.advice = advice.into();
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        self.kept.extend(bytes);
        if self.kept.len() > self.limit.saturating_mul(3) {
            self.kept.drain(self.limit..self.kept.len() - self.limit);
        }
    }

    /// The whole stream, unless it was longer than the limit.
    pub(super) fn into_whole(self) -> Option<Vec<u8>> {
        (self.total <= self.limit as u64).then_some(self.kept)
    }

    pub fn first_line(&self) -> Option<String> {
        let line = self.kept.split(|&byte| byte == b'\n').find(|line| !line.is_empty())?;
        Some(super::syntax::excerpt_of(line, 200))
    }

    /// Its length as text, or if that is over the limit, some length that is too.
    pub(super) fn size(&self) -> usize {
        text_length(&self.kept)
    }

    /// As text of at most `room` bytes, or just the marker if that is longer.
    pub(super) fn text(&self, room: usize) -> String {
        if self.size() <= room {
            return String::from_utf8_lossy(&self.kept).into_owned();
        }
        let room = room.saturating_sub(self.marker(self.total).len());
        let head = head(&self.kept, room / 2);
        let tail = tail(&self.kept, room - room / 2);
        let marker = self.marker(self.total - (head.len() + tail.len()) as u64);
        let marker = if head.is_empty() || head.ends_with(b"\n") { &marker[1..] } else { &marker };
        [&*String::from_utf8_lossy(head), marker, &*String::from_utf8_lossy(tail)].concat()
    }

    fn marker(&self, missing: u64) -> String {
        format!("\n[... {missing} bytes cut; {} ...]\n", self.advice)
    }
}

/// Bytes that are not UTF-8 grow when they are replaced.
fn text_length(bytes: &[u8]) -> usize {
    String::from_utf8_lossy(bytes).len()
}

fn is_inside_character(bytes: &[u8], index: usize) -> bool {
    let continues = |index: usize| bytes.get(index).is_some_and(|byte| byte & 0xC0 == 0x80);
    continues(index) && (index.saturating_sub(3)..index).any(|earlier| !continues(earlier))
}

/// The most bytes that fit in `room` as text, for `part`, which gives that many or `None` inside a character.
fn fit<'a>(mut length: usize, room: usize, part: impl Fn(usize) -> Option<&'a [u8]>) -> &'a [u8] {
    while length > 0 {
        match part(length).map(|bytes| (bytes, text_length(bytes))) {
            Some((bytes, size)) if size <= room => return bytes,
            Some((_, size)) => length = length.saturating_sub((size - room).div_ceil(3)),
            None => length -= 1,
        }
    }
    &[]
}

/// It ends at a line's end if that loses less than half.
fn head(bytes: &[u8], room: usize) -> &[u8] {
    let head = fit(room.min(bytes.len()), room, |end| (!is_inside_character(bytes, end)).then(|| &bytes[..end]));
    let line_end = memchr::memrchr(b'\n', head).filter(|&index| index >= head.len() / 2);
    line_end.map_or(head, |index| &head[..=index])
}

fn tail(bytes: &[u8], room: usize) -> &[u8] {
    let tail = fit(room.min(bytes.len()), room, |length| {
        let start = bytes.len() - length;
        (!is_inside_character(bytes, start)).then(|| &bytes[start..])
    });
    let line_end = memchr::memchr(b'\n', tail).filter(|&index| index < tail.len() / 2);
    line_end.map_or(tail, |index| &tail[index + 1..])
}

/// Equal shares, with what the small ones leave over going to the large.
pub fn fair_shares(sizes: &[usize], mut budget: usize) -> Vec<usize> {
    let mut order: Vec<_> = (0..sizes.len()).collect();
    order.sort_by_key(|&index| sizes[index]);
    let mut shares = vec![0; sizes.len()];
    for (served, index) in order.into_iter().enumerate() {
        shares[index] = sizes[index].min(budget / (sizes.len() - served));
        budget -= shares[index];
    }
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    fn captured(budget: usize, chunk: &[u8], times: usize) -> Capture {
        let mut capture = Capture::new(budget);
        (0..times).for_each(|_| capture.push(chunk));
        capture
    }

    #[test]
    fn small_outputs_leave_their_share_to_large_ones() {
        assert_eq!(fair_shares(&[5000, 10, 9000, 0], 1010), [500, 10, 500, 0]);
    }

    #[test]
    fn cuts_fall_between_characters_and_the_marker_counts_the_rest() {
        let capture = captured(500, "é€😀".as_bytes(), 10_000);
        assert!(capture.kept.len() <= 1500);
        for room in 200..=500 {
            let text = capture.text(room);
            assert!(text.len() <= room && !text.contains('\u{fffd}'), "{text}");
            let [head, marker, tail] = text.split('\n').collect::<Vec<_>>()[..] else { panic!("{text}") };
            assert!(marker.starts_with(&format!("[... {} bytes cut", 90_000 - head.len() - tail.len())), "{text}");
        }
    }

    #[test]
    fn binary_output_keeps_to_the_budget() {
        for (byte, times) in [(0xff, 400), (0x80, 400), (0xe2, 100_000)] {
            let text = captured(500, &[byte], times).text(500);
            assert!((400..=500).contains(&text.len()) && text.contains("bytes cut"), "{text}");
        }
    }
}
