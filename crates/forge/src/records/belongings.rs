//! A user's gists and keys, and a repository's autolinks.

use std::collections::BTreeMap;

use super::record;
use crate::{Sha, Time};

record! {
    Gist {
        always { owner: String, description: String }
        optional {
            /// Also the number of the store that holds its git objects.
            id: u64,
            /// The hexadecimal digits in its address.
            name: String,
            public: bool,
            /// For a fixture: each file's text, by its name. `init` makes the first commit of them.
            files: BTreeMap<String, String>,
            /// The tip of its one branch, `main`.
            head: Option<Sha>,
            created_at: Time,
            updated_at: Time,
        }
    }
}

record! {
    SshKey {
        required {
            /// The public key's type and data.
            key: String,
        }
        optional {
            id: u64,
            title: String,
            /// Whether it is for signing, rather than for signing in.
            signing: bool,
            created_at: Time,
        }
    }
}

record! {
    GpgKey {
        required {
            /// The public key, as `gpg --armor --export` prints it.
            armored: String,
        }
        optional { id: u64, name: Option<String>, created_at: Time }
    }
}

record! {
    Autolink {
        required {
            key_prefix: String,
            /// It must hold `<num>`.
            url_template: String,
        }
        optional {
            id: u64,
            /// Whether only digits may follow the prefix.
            numeric: bool,
        }
    }
}
