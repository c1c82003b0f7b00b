//! The top of gh's command tree.

use super::*;

const CORE: &str = "Core";
const ACTIONS: &str = "GitHub Actions";

pub static ROOT: Node = Node::group("gh", "GitHub on the command line, answered offline by standin.", COMMANDS);

const COMMANDS: &[Node] = &[
    auth::GROUP.under(CORE),
    Node::command::<browse::Args>("browse").with_repo_flag().under(CORE),
    Node::gap("codespace", "Work with codespaces").aliases(&["cs"]).under(CORE),
    discussion::GROUP.under(CORE),
    gist::GROUP.under(CORE),
    issue::GROUP.under(CORE),
    org::GROUP.under(CORE),
    pr::GROUP.under(CORE),
    project::GROUP.under(CORE),
    release::GROUP.under(CORE),
    repo::GROUP.under(CORE),
    Node::gap("skill", "Work with skills for agents").aliases(&["skills"]).under(CORE),
    cache::GROUP.under(ACTIONS),
    run::GROUP.under(ACTIONS),
    workflow::GROUP.under(ACTIONS),
    Node::gap("agent-task", "Hand tasks to a coding agent").aliases(&["agent-tasks", "agent", "agents"]),
    alias::GROUP,
    Node::gap("attestation", "Check where artifacts came from").aliases(&["at"]),
    Node::command::<api::Args>("api"),
    Node::gap("copilot", "Start Copilot"),
    Node::command::<completion::Args>("completion"),
    config::GROUP,
    Node::gap("extension", "Work with extensions of gh").aliases(&["extensions", "ext"]),
    gpg_key::GROUP,
    label::GROUP,
    Node::gap("licenses", "Show the licences of gh's parts"),
    Node::gap("preview", "Try features before their release"),
    ruleset::GROUP,
    search::GROUP,
    secret::GROUP,
    ssh_key::GROUP,
    Node::command::<status::Args>("status"),
    variable::GROUP,
    Node::topic("actions", include_str!("topics/actions.txt")),
    Node::topic("environment", include_str!("topics/environment.txt")),
    Node::topic("exit-codes", include_str!("topics/exit-codes.txt")),
    Node::topic("formatting", include_str!("topics/formatting.txt")),
    Node::command::<help::Reference>("reference").hidden(),
    Node::gap("accessibility", "Read about accessibility").aliases(&["a11y"]).hidden(),
    Node::gap("mintty", "Read about MinTTY").hidden(),
    Node::gap("telemetry", "Read about telemetry").hidden(),
    Node::gap("credits", "Show who made gh").hidden(),
    Node::command::<help::Args>("help").hidden(),
    Node::command::<version::Args>("version").hidden(),
];
