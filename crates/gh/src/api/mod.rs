//! `gh api`.

mod fields;
mod output;
mod request;

use format::golang;
use serde_json::Value;

use self::output::Output;
use self::request::Call;
use super::client::{Trace, next_page};
use super::repository::require_github;
use super::{Command, Context, Error, Json, MaxAge, Result, at_most_one};

/// Send a request to GitHub's REST or GraphQL API, and print the answer
///
/// The endpoint is a path, such as `repos/acme/webshop/issues`, or `graphql`. In the path and in
/// `--field` values, `{owner}`, `{repo}` and `{branch}` stand for those of the current repository.
///
/// The method is GET, or POST once there is a field or `--input`. Fields go into a JSON body, or
/// into the query for `--method GET` and `--input`. For `graphql`, all fields but `query` and
/// `operationName` are variables. `key[sub]=value` makes an object, `key[]=value` adds to an
/// array, and `key[]` alone makes an empty one.
///
/// `--paginate` follows the `Link` header. A GraphQL query must take `$endCursor: String` and
/// select `pageInfo { hasNextPage endCursor }`.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh api repos/{owner}/{repo}/pulls/19/files --jq '.[].filename'
$ gh api repos/{owner}/{repo}/issues/12/comments -f body='On it.'
$ gh api -X GET search/issues -f q='repo:acme/webshop is:open refund'
$ gh api repos/{owner}/{repo}/issues -f title=Typo -F body=@report.md -f 'labels[]=bug'
$ gh api graphql -f query='{ viewer { login } }'")]
pub struct Args {
    #[arg(value_name = "<endpoint>")]
    endpoint: String,
    /// Print a body even if it has terminal escape sequences
    #[arg(long)]
    allow_escape_sequences: bool,
    /// Keep the answer, and reuse one that is younger than this, such as "1h"
    #[arg(long, value_name = "duration")]
    cache: Option<String>,
    /// Add a field that may be true, false, null, an integer, or "@file" ("@-" is stdin)
    #[arg(short = 'F', long, value_name = "key=value")]
    field: Vec<String>,
    /// Add a header
    #[arg(short = 'H', long, value_name = "key:value")]
    header: Vec<String>,
    /// The host to ask
    #[arg(long, default_value = "github.com")]
    hostname: String,
    /// Print the status line and the headers too
    #[arg(short, long)]
    include: bool,
    /// Send this file as the body, or stdin for "-"
    #[arg(long, value_name = "file", default_value = "")]
    input: String,
    /// Pass the answer through a jq filter
    #[arg(short = 'q', long, default_value = "")]
    jq: String,
    /// The HTTP method (default "GET")
    #[arg(short = 'X', long)]
    method: Option<String>,
    /// Fetch every page
    #[arg(long)]
    paginate: bool,
    /// Ask for these API previews, named without "-preview"
    #[arg(short, long, value_delimiter = ',')]
    preview: Vec<String>,
    /// Add a field that is a string
    #[arg(short = 'f', long, value_name = "key=value")]
    raw_field: Vec<String>,
    /// Do not print the body
    #[arg(long)]
    silent: bool,
    /// With --paginate, print one array of all the pages
    #[arg(long)]
    slurp: bool,
    /// Print the answer through a Go template (see "gh help formatting")
    #[arg(short, long, default_value = "")]
    template: String,
    /// Print the whole request and response
    #[arg(long)]
    verbose: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let max_age = self.max_age()?;
        self.check()?;
        let mut call = Call::new(gh, &self)?;
        if !self.silent {
            gh.start_pager()?;
        }
        let mut output = Output::new(gh, &self)?;
        let fetched = self.fetch(gh, &mut call, max_age, &mut output);
        output.finish(fetched)
    }
}

impl Args {
    fn is_graphql(&self) -> bool {
        self.endpoint == "graphql"
    }

    fn max_age(&self) -> Result<Option<MaxAge>> {
        let age = self.cache.as_deref().unwrap_or("0");
        let seconds = golang::time::parse_duration(age).map_err(|why| {
            Error::usage(format!("invalid argument {} for \"--cache\" flag: {why}", super::text::quote(age)))
        })?;
        Ok((seconds > 0.0).then_some(MaxAge { seconds }))
    }

    fn check(&self) -> Result {
        let filters = !self.jq.is_empty() || !self.template.is_empty();
        let writes = self.method.as_ref().is_some_and(|method| !method.eq_ignore_ascii_case("GET"));
        let problem = match () {
            _ if self.hostname.trim().is_empty() => "error parsing `--hostname`: a value is required",
            _ if self.hostname.contains(['/', ':']) => "error parsing `--hostname`: invalid hostname",
            _ if self.paginate && writes && !self.is_graphql() => {
                "the `--paginate` option is not supported for non-GET requests"
            }
            _ if self.paginate && !self.input.is_empty() => "the `--paginate` option is not supported with `--input`",
            _ if self.slurp && filters => "the `--slurp` option is not supported with `--jq` or `--template`",
            _ if self.slurp && !self.paginate => "`--paginate` required when passing `--slurp`",
            _ => "",
        };
        if !problem.is_empty() {
            return Err(Error::usage(problem));
        }
        at_most_one(
            "only one of `--template`, `--jq`, `--silent`, or `--verbose` may be used",
            [self.verbose, self.silent, !self.jq.is_empty(), !self.template.is_empty()],
        )?;
        require_github(&self.hostname)
    }

    fn fetch(&self, gh: &Context, call: &mut Call, max_age: Option<MaxAge>, output: &mut Output) -> Result {
        loop {
            let mut request = call.request()?;
            if let Some(max_age) = max_age {
                request.extensions_mut().insert(max_age);
            }
            let response = match self.verbose.then(|| Trace { in_full: true, color: gh.colors().enabled }) {
                Some(trace) => gh.api().send_traced(request, Some(&trace), &mut gh.out())?,
                None => gh.api().send(request)?,
            };
            let next = next_page(&response).filter(|_| self.paginate && !self.is_graphql());
            output.page(&response, next.is_none())?;
            let cursor = if self.paginate && self.is_graphql() {
                serde_json::from_slice(response.body()).ok().and_then(|page| end_cursor(&page)).flatten()
            } else {
                None
            };
            match (next, cursor) {
                (Some(url), _) => call.follow(url),
                (_, Some(cursor)) => call.continue_after(cursor)?,
                _ => return Ok(()),
            }
            if self.include {
                writeln!(gh.out())?;
            }
        }
    }
}

/// What the first complete `pageInfo` in `value` says: the cursor, if there is a further page.
fn end_cursor(value: &Value) -> Option<Option<String>> {
    let Some(members) = value.as_object() else {
        return value.items().iter().find_map(end_cursor);
    };
    members.iter().find_map(|(key, member)| match (member.get("hasNextPage"), member.optional("endCursor").as_str()) {
        (Some(more), Some(cursor)) if key == "pageInfo" => Some(more.flag().then(|| cursor.to_owned())),
        _ => end_cursor(member),
    })
}
