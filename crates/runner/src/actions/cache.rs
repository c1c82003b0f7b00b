//! actions/cache, with its `restore` and `save`.

use std::io::{self, Read};

use workflow::Condition;

use super::{Inputs, PostWork};
use crate::contexts::Frame;
use crate::fault::{Fault, Result, error};
use crate::home::TEMP;
use crate::job::Runner;
use crate::task::{Work, sha256};

const LONGEST_KEY: usize = 512;
const MOST_KEYS: usize = 10;
const LARGEST_CACHE: u64 = 2 << 30;

pub struct Cache {
    pub key: String,
    pub paths: Vec<String>,
}

impl Cache {
    pub fn of(inputs: &Inputs) -> Result<Self> {
        inputs.required("path")?;
        Ok(Cache { key: checked(inputs.required("key")?)?, paths: inputs.lines("path") })
    }
}

fn checked(key: &str) -> Result<String> {
    if key.len() > LONGEST_KEY || key.contains(',') {
        return error(format!("Key Validation Error: {key} has a comma, or more than {LONGEST_KEY} characters."));
    }
    Ok(key.into())
}

fn archive() -> String {
    format!("{TEMP}/cache.tar")
}

impl Runner<'_> {
    pub(super) fn run_cache(&mut self, own: &Frame, inputs: &Inputs, saves_later: bool) -> Result {
        let cache = Cache::of(inputs)?;
        let others = inputs.lines("restore-keys").iter().map(|key| checked(key)).collect::<Result<Vec<_>>>()?;
        if others.len() >= MOST_KEYS {
            return error(format!("Key Validation Error: Keys are limited to a maximum of {MOST_KEYS}."));
        }
        let found = self.restore_cache(own, &cache, &others, inputs.is_on("lookup-only"))?;
        let is_exact = found.as_ref() == Some(&cache.key);
        if found.is_none() && inputs.is_on("fail-on-cache-miss") {
            return error(format!(
                "Failed to restore cache entry, and fail-on-cache-miss is set. Input key: {}",
                cache.key
            ));
        }
        // After a miss, `cache-hit` is empty and not `false`.
        let outputs = &mut self.heard.outputs;
        outputs.extend(found.is_some().then(|| ("cache-hit".into(), is_exact.to_string())));
        if saves_later {
            let work = if is_exact { PostWork::Nothing } else { PostWork::SaveCache(cache) };
            self.plan_post(own, Condition::default(), work);
        } else {
            outputs.insert("cache-primary-key".into(), cache.key);
            outputs.extend(found.map(|key| ("cache-matched-key".into(), key)));
        }
        Ok(())
    }

    /// Returns the key of the one that was found.
    pub(super) fn restore_cache(
        &mut self,
        own: &Frame,
        cache: &Cache,
        other_keys: &[String],
        only_looks: bool,
    ) -> Result<Option<String>> {
        let keys = [std::slice::from_ref(&cache.key), other_keys].concat();
        let Some((key, mut content)) = self.host.open_cache(&keys, &self.version_of(cache))? else {
            self.log.line(&format!("Cache not found for input keys: {}", keys.join(", ")));
            return Ok(None);
        };
        if only_looks {
            self.log.line(&format!("Cache found and can be restored from key: {key}"));
            return Ok(Some(key));
        }
        io::copy(&mut content, &mut self.home.create(&archive())?)?;
        let unpacked = self.task::<()>(own, Work::UnpackCache { archive: self.home.absolute(&archive()).into() });
        self.home.remove(&archive())?;
        if let Err(Fault::Error(cause)) = &unpacked {
            self.log.warning(&format!("Failed to restore: {cause}"));
            return Ok(None);
        }
        unpacked?;
        self.log.line(&format!("Cache restored from key: {key}"));
        Ok(Some(key))
    }

    /// As on GitHub, a cache that cannot be saved fails nothing.
    pub(super) fn save_cache(&mut self, own: &Frame, cache: &Cache) -> Result {
        match self.try_to_save(own, cache) {
            Ok(()) => self.log.line(&format!("Cache saved with key: {}", cache.key)),
            Err(Fault::Error(cause)) if !self.is_over => self.log.line(&format!("[warning]Failed to save: {cause}")),
            Err(fault) => return Err(fault),
        }
        Ok(())
    }

    fn try_to_save(&mut self, own: &Frame, cache: &Cache) -> Result {
        if self.log.masker.finds(&cache.key) {
            return error("the key holds a secret");
        }
        let work = Work::PackCache { patterns: cache.paths.clone(), archive: self.home.absolute(&archive()).into() };
        let packed = self.task::<()>(own, work);
        let file = self.home.take(&archive())?;
        packed?;
        let size = file.metadata()?.len();
        if size > LARGEST_CACHE {
            return error(format!("the cache is larger than {} GiB", LARGEST_CACHE >> 30));
        }
        match self.host.save_cache(&cache.key, &self.version_of(cache), &mut file.take(size)) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
                error(format!("there is a cache with the key {} already", cache.key))
            }
            saved => Ok(saved?),
        }
    }

    /// A cache is only for the paths that it was made of. Each job has another home.
    fn version_of(&self, cache: &Cache) -> String {
        sha256(cache.paths.join("|").replace(&self.home.path, "~").as_bytes())
    }
}
