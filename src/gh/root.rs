//! The top of gh's command tree.

use super::*;

const CORE: &str = "Core";
const ACTIONS: &str = "GitHub Actions";

pub static ROOT: Node = Node::group(
    "gh",
    "GitHub on the command line, answered offline by standin.",
    COMMANDS,
);

const COMMANDS: &[Node] = &[
    Node::gap("auth", "See and choose who gh acts as").under(CORE),
    Node::gap("browse", "Print the address of a page").under(CORE),
    Node::gap("codespace", "Work with codespaces")
        .aliases(&["cs"])
        .under(CORE),
    Node::gap("discussion", "Work with discussions").under(CORE),
    Node::gap("gist", "Work with gists").under(CORE),
    issue::GROUP.under(CORE),
    org::GROUP.under(CORE),
    pr::GROUP.under(CORE),
    Node::gap("project", "Work with projects").under(CORE),
    release::GROUP.under(CORE),
    repo::GROUP.under(CORE),
    Node::gap("skill", "Work with skills for agents")
        .aliases(&["skills"])
        .under(CORE),
    cache::GROUP.under(ACTIONS),
    run::GROUP.under(ACTIONS),
    workflow::GROUP.under(ACTIONS),
    Node::gap("agent-task", "Hand tasks to a coding agent").aliases(&[
        "agent-tasks",
        "agent",
        "agents",
    ]),
    Node::gap("alias", "Name your own shortcuts"),
    Node::gap("attestation", "Check where artifacts came from").aliases(&["at"]),
    Node::gap("api", "Send a request to the API"),
    Node::gap("copilot", "Start Copilot"),
    Node::gap("completion", "Print a completion script"),
    Node::gap("config", "Read and change gh's settings"),
    Node::gap("extension", "Work with extensions of gh").aliases(&["extensions", "ext"]),
    Node::gap("gpg-key", "Work with your GPG keys"),
    label::GROUP,
    Node::gap("licenses", "Show the licences of gh's parts"),
    Node::gap("preview", "Try features before their release"),
    Node::gap("ruleset", "Read a repository's rulesets").aliases(&["rs"]),
    search::GROUP,
    secret::GROUP,
    Node::gap("ssh-key", "Work with your SSH keys"),
    Node::gap("status", "Show what needs your attention"),
    variable::GROUP,
    Node::gap("credits", "Show who made gh").hidden(),
    Node::command::<help::Args>("help").hidden(),
    Node::command::<version::Args>("version").hidden(),
];
