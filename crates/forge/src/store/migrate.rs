//! Bringing the records of an older `db.json` up to the present format.

use crate::records::{Db, JobRule, VERSION};

pub(super) fn to_current(db: &mut Db) {
    // In format 1, a job that no rule decided passed.
    if db.version == 1 && !db.primary.job_rules.contains(&JobRule::passing_all()) {
        db.primary.job_rules.push(JobRule::passing_all());
    }
    db.version = VERSION;
}
