//! `gh auth setup-git`.

use crate::repository::{HOST, require_github};
use crate::text::quote;
use crate::{Arity, Command, Context, Error, Result, at_most_one};

/// Make git act as the account that gh does
///
/// Until then it acts as the world's viewer. This is noted in the world, and your git configuration
/// is left as it is.
#[derive(clap::Args)]
pub struct Args {
    /// With --hostname, go on even if nobody is logged in there
    #[arg(short, long)]
    force: bool,
    /// The host to set up
    #[arg(short, long, default_value = "")]
    hostname: String,
}

impl Command for Args {
    const ARITY: Arity = Arity::Lenient;

    fn run(self, gh: &Context) -> Result {
        let host = self.hostname;
        at_most_one("`--force` must be used in conjunction with `--hostname`", [self.force, host.is_empty()])?;
        if self.force {
            require_github(&host)?;
        }
        match (host.as_str(), super::is_signed_out(gh)) {
            _ if self.force => set_up(gh),
            ("" | HOST, false) => set_up(gh),
            ("", true) => {
                Err(Error::new("You are not logged into any GitHub hosts. Run gh auth login to authenticate."))
            }
            _ => Err(Error::new(format!(
                "You are not logged into the GitHub host {}. Run gh auth login -h {host} to authenticate or provide `--force`",
                quote(&host)
            ))),
        }
    }
}

/// In the sandbox, git reaches no remote, so there is nothing to set up.
fn set_up(gh: &Context) -> Result {
    if gh.backend.is_confined() { Ok(()) } else { gh.edit_settings(|settings| settings.git_uses_account = true) }
}
