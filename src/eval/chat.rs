//! The two routes of an OpenAI-compatible server that the experiment uses.

use std::ops::AddAssign;

use http::header::{AUTHORIZATION, CONTENT_TYPE};
use http::{Request, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Error, Result};
use crate::outbound::Client;

const LONGEST_COMPLAINT: usize = 500;

/// It is neither `Debug` nor `Serialize`, so that its key cannot be written by accident.
#[derive(Clone)]
pub struct Endpoint {
    url: String,
    key: Option<String>,
    client: Client,
}

pub struct Model {
    pub endpoint: Endpoint,
    pub name: String,
    /// Further fields of each request, such as `temperature`.
    pub parameters: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub input: u64,
    /// The part of `input` that came from the provider's cache.
    pub cached: u64,
    /// With what was spent on reasoning.
    pub output: u64,
}

pub struct Completion {
    /// As it came, since some servers need their own fields back.
    pub message: Value,
    /// None if the server does not count tokens.
    pub usage: Option<Usage>,
    /// Whether it ended at the limit of tokens.
    pub is_cut_off: bool,
}

#[derive(Deserialize)]
struct Embeddings {
    data: Vec<Embedding>,
    #[serde(default)]
    usage: Value,
}

#[derive(Deserialize)]
struct Embedding {
    #[serde(default)]
    index: usize,
    embedding: Vec<f32>,
}

impl Endpoint {
    /// `url` is what `/chat/completions` is added to.
    pub fn new(url: &str, key: Option<String>) -> Result<Self> {
        let uri = url.parse::<http::Uri>().ok();
        if !uri.is_some_and(|uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.query().is_none()) {
            return Err(Error::Unusable(
                "an endpoint is an address without a query, such as http://127.0.0.1:8080/v1".into(),
            ));
        }
        let url = url.trim_end_matches('/').trim_end_matches("/chat/completions").to_owned();
        let key = key.map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        Ok(Self { url, key, client: Client::default() })
    }

    fn post<T: DeserializeOwned>(&self, route: &str, body: &Value) -> Result<T> {
        let mut request = Request::post(format!("{}/{route}", self.url)).header(CONTENT_TYPE, "application/json");
        if let Some(key) = &self.key {
            request = request.header(AUTHORIZATION, format!("Bearer {key}"));
        }
        let request = request
            .body(body.to_string().into_bytes())
            .map_err(|error| Error::Unusable(format!("the key cannot be sent: {error}")))?;
        let response = self.client.send(&request)?;
        let status = response.status();
        let text = String::from_utf8_lossy(response.body());
        let complaint = || format!("/{route} answered HTTP {}: {}", status.as_u16(), self.excerpt(&text));
        match status {
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN | StatusCode::NOT_FOUND => {
                Err(Error::Unusable(complaint()))
            }
            _ if status.is_success() => serde_json::from_str(&text).map_err(|_| Error::Request(complaint())),
            _ => Err(Error::Request(complaint())),
        }
    }

    /// A server may quote the key that it rejects.
    fn excerpt(&self, text: &str) -> String {
        let text = self.key.as_ref().map_or_else(|| text.to_owned(), |key| text.replace(key, "***"));
        text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_COMPLAINT).collect()
    }
}

impl Model {
    pub fn complete(&self, messages: &[Value], tools: &[Value]) -> Result<Completion> {
        let mut body = json!({"model": self.name, "messages": messages, "tools": tools});
        for (name, value) in &self.parameters {
            body[name] = value.clone();
        }
        let reply: Value = self.endpoint.post("chat/completions", &body)?;
        let choice = &reply["choices"][0];
        let unfinished = |why: &str| Error::Request(format!("{why}: {}", self.endpoint.excerpt(&choice.to_string())));
        if choice["finish_reason"] == "error" {
            return Err(unfinished("the reply's finish_reason is error"));
        }
        if !choice["message"].is_object() {
            let excerpt = self.endpoint.excerpt(&reply.to_string());
            return Err(Error::Request(format!("the reply holds no message: {excerpt}")));
        }
        Ok(Completion {
            message: choice["message"].clone(),
            usage: Usage::read(&reply["usage"]),
            is_cut_off: choice["finish_reason"] == "length",
        })
    }

    /// A vector for each text, and the tokens that they took.
    pub fn embed(&self, texts: &[String]) -> Result<(Vec<Vec<f32>>, u64)> {
        let Embeddings { mut data, usage } =
            self.endpoint.post("embeddings", &json!({"model": self.name, "input": texts}))?;
        if data.len() != texts.len() {
            return Err(Error::Request(format!("/embeddings gave {} vectors for {} texts", data.len(), texts.len())));
        }
        data.sort_by_key(|item| item.index);
        Ok((data.into_iter().map(|item| item.embedding).collect(), usage["prompt_tokens"].as_u64().unwrap_or(0)))
    }
}

impl Usage {
    fn read(usage: &Value) -> Option<Self> {
        let input = usage["prompt_tokens"].as_u64()?;
        let cached = usage["prompt_tokens_details"]["cached_tokens"].as_u64().unwrap_or(0).min(input);
        // Some servers leave reasoning out of `completion_tokens`, but not out of the total.
        let beyond_input = usage["total_tokens"].as_u64().and_then(|total| total.checked_sub(input));
        Some(Self { input, cached, output: beyond_input.max(usage["completion_tokens"].as_u64())? })
    }
}

impl AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        self.input = self.input.saturating_add(other.input);
        self.cached = self.cached.saturating_add(other.cached);
        self.output = self.output.saturating_add(other.output);
    }
}
