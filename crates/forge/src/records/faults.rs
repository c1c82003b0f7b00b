//! Faults that make matching requests fail, as GitHub's sometimes do.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{choice, record};

/// For a delay, a lag and the wait that a rate limit asks for.
const MOST_SECONDS: f64 = 86_400.0;
const METHODS: [&str; 7] = ["*", "GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];

choice! { RateLimit { Primary = "primary", Secondary = "secondary" } }

record! {
    /// It matches the requests that fit its `route`, `graphql` and `user`, where it has them.
    Fault {
        optional {
            /// `METHOD PATH`. In the path `*` is one segment, and a last `**` is all the rest.
            route: Option<String>,
            /// The name of a GraphQL operation, or of a field at its top.
            graphql: Option<String>,
            user: Option<String>,
            /// Reply with this status.
            status: Option<u16>,
            /// Drop the connection without a reply.
            drop: bool,
            rate_limit: Option<RateLimit>,
            /// The seconds that the reply asks the client to wait.
            retry_after: Option<u64>,
            /// Wait this many seconds.
            delay: Option<f64>,
            /// Carry the request out first, so that a change is saved and its reply is lost or late.
            after: bool,
            /// A search does not find an issue or a pull request until it is this many seconds old.
            search_lag: Option<f64>,
            /// GitHub has not yet worked out whether a pull request can be merged.
            mergeable_unknown: bool,
            /// Strike only this many requests.
            times: Option<u64>,
            /// Strike only this share of the requests, from 0 to 1.
            share: Option<f64>,
            /// Decides which requests are in the share.
            seed: u64,
            /// How many requests have matched, where that matters.
            matched: u64,
            struck: u64,
        }
    }
}

impl Fault {
    /// What is wrong with it, if anything.
    pub fn check(&self) -> Result<(), String> {
        let fails = self.status.is_some() || self.drop || self.rate_limit.is_some();
        let disturbs = fails || self.delay.is_some();
        let is_too_long = |seconds: f64| !(0.0..=MOST_SECONDS).contains(&seconds);
        let mistakes = [
            (self.route.is_some() && self.method_and_path().is_none(), "write the route as 'GET /repos/*/*/issues'"),
            (self.route.as_ref().is_some_and(|route| route.contains('?')), "a route has no query"),
            (
                !disturbs && !self.distorts(),
                "it needs a status, drop, rate limit, delay, search lag or mergeable unknown",
            ),
            (disturbs && self.distorts(), "a search lag or an unknown mergeable is a fault of its own"),
            (self.status.is_some_and(|status| !(400..600).contains(&status)), "the status must be from 400 to 599"),
            (self.drop && (self.status.is_some() || self.rate_limit.is_some()), "a dropped connection has no reply"),
            (self.retry_after.is_some() && (!fails || self.drop), "retry after needs a status or a rate limit"),
            (self.after && !disturbs, "after needs a status, drop, rate limit or delay"),
            (self.delay.into_iter().chain(self.search_lag).any(is_too_long), "a time must be from 0 to one day"),
            (self.retry_after.is_some_and(|seconds| is_too_long(seconds as f64)), "a time must be from 0 to one day"),
            (self.times == Some(0), "times must be at least 1"),
            (self.share.is_some_and(|share| !(0.0..=1.0).contains(&share)), "the share must be from 0 to 1"),
            (self.seed != 0 && self.share.is_none(), "a seed needs a share"),
        ];
        match mistakes.iter().find(|(is_made, _)| *is_made) {
            Some((_, mistake)) => Err(format!("invalid fault: {mistake}")),
            None => Ok(()),
        }
    }

    /// Whether it changes what a good reply says, rather than the request's fate.
    pub fn distorts(&self) -> bool {
        self.search_lag.is_some() || self.mergeable_unknown
    }

    pub fn matches_route(&self, method: &str, path: &str) -> bool {
        let Some((wanted, pattern)) = self.method_and_path() else {
            return true;
        };
        let mut segments = path.trim_matches('/').split('/');
        for part in pattern.trim_matches('/').split('/') {
            if part == "**" {
                segments.by_ref().for_each(drop);
            } else if !segments.next().is_some_and(|segment| part == "*" || part.eq_ignore_ascii_case(segment)) {
                return false;
            }
        }
        segments.next().is_none() && (wanted == "*" || wanted.eq_ignore_ascii_case(method))
    }

    /// Whether it has to count requests, which costs a write for each.
    pub fn counts(&self) -> bool {
        self.times.is_some() || self.share.is_some()
    }

    pub fn is_spent(&self) -> bool {
        self.times.is_some_and(|times| self.struck >= times)
    }

    /// Whether it strikes the next request that matches.
    pub fn strikes_next(&self) -> bool {
        let draw = xxh3_64_with_seed(&self.matched.to_le_bytes(), self.seed) as f64 / u64::MAX as f64;
        !self.is_spent() && self.share.is_none_or(|share| draw < share)
    }

    /// Counts a request that matches, and says whether it is struck.
    pub fn count(&mut self) -> bool {
        let strikes = self.strikes_next();
        self.matched = self.matched.saturating_add(1);
        self.struck = self.struck.saturating_add(strikes.into());
        strikes
    }

    fn method_and_path(&self) -> Option<(&str, &str)> {
        let [method, path] = self.route.as_ref()?.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let is_plain = |part: &str| part == "*" || !part.contains(['*', '{', ':']);
        let is_usable = METHODS.iter().any(|known| known.eq_ignore_ascii_case(method))
            && path.strip_suffix("/**").unwrap_or(path).split('/').all(is_plain);
        is_usable.then_some((method, path))
    }
}
