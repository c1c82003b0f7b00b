//! Makes a world, runs two lines in it, and reads what changed.
//!
//! With `standin` on PATH: `cargo run --example trial`

use standin::{Error, Trial};

fn main() -> Result<(), Error> {
    let trial = Trial::new()?.with_user("sam");
    let bugs = trial.run("gh issue list --label bug --label payments | wc -l")?;
    println!("open payment bugs: {}", bugs.stdout.trim());

    trial.run("gh issue close 25 --comment 'Same as #24.'")?;
    for difference in trial.diff()? {
        println!("{difference}");
    }
    Ok(())
}
