"""The lines for rulesets, gists, keys and autolinks, whose commands first need something to work on."""

import json
import shlex
from pathlib import Path


def ruleset(owner: str, **fields: object) -> str:
    body = shlex.quote(json.dumps({"enforcement": "active", **fields}))
    return f'id=$(echo {body} | "$0" gh api {owner}/rulesets --input - -q .id); '


EVERY_BRANCH = {"ref_name": {"include": ["~ALL"], "exclude": ["refs/heads/tmp/*"]}}
CHECKS = {"required_status_checks": [{"context": "lint", "integration_id": 15368}]}
RULESETS = ruleset(
    "orgs/acme",
    name="Everywhere",
    conditions={**EVERY_BRANCH, "repository_name": {"include": ["~ALL"]}},
    rules=[{"type": "non_fast_forward"}],
) + ruleset(
    "repos/acme/webshop",
    name="Reviewed",
    conditions=EVERY_BRANCH,
    bypass_actors=[{"actor_type": "RepositoryRole", "actor_id": 5}, {"actor_type": "OrganizationAdmin"}],
    rules=[{"type": "required_status_checks", "parameters": CHECKS}, {"type": "pull_request"}, {"type": "deletion"}],
)

GIST = (
    'echo Draft | "$0" gh gist create -p 2>&- >/dev/null; '
    "printf '# Notes\\n\\nA sample' >../notes.md; "
    'url=$("$0" gh gist create -d "Two  sample files" README.md ../notes.md 2>&-); '
)
SSH_FILE = "echo ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl laptop >../key; "
SSH_KEY = SSH_FILE + 'id=$("$0" gh api user/keys -F key=@../key -q .id); "$0" gh ssh-key add ../key --type signing; '
GPG_FILE = shlex.quote(str(Path(__file__).resolve().parents[2] / "tests/gh/public-key.asc"))
GPG_KEY = f'"$0" gh gpg-key add {GPG_FILE}; '
TEMPLATE = "'https://example.com/<num>'"
AUTOLINK = f'id=$("$0" gh api repos/acme/webshop/autolinks -f key_prefix=T- -f url_template={TEMPLATE} -q .id); '

# For each command, what comes before its name and what comes after.
PLAIN_LINES = {
    "gist clone": (GIST, " $url ../copy"),
    "gist create": ("", " README.md"),
    "gist delete": (GIST, " $url"),
    "gist edit": (GIST, " $url .gitignore -f notes.md"),
    "gist list": (GIST, " --filter 'sample|Draft'"),
    "gist rename": (GIST, " $url notes.md new.md"),
    "gist view": (GIST, " $url"),
    "gpg-key add": ("", f" {GPG_FILE}"),
    "gpg-key delete": (GPG_KEY, " 4847F68FE310D847"),
    "gpg-key list": (GPG_KEY, ""),
    "repo autolink create": ("", f" T- {TEMPLATE}"),
    "repo autolink delete": (AUTOLINK, " $id"),
    "repo autolink list": (AUTOLINK, ""),
    "repo autolink view": (AUTOLINK, " $id"),
    "ruleset check": (RULESETS, ""),
    "ruleset list": (RULESETS, ""),
    "ruleset view": (RULESETS, " $id"),
    "ssh-key add": (SSH_FILE, " ../key"),
    "ssh-key delete": (SSH_KEY, " $id"),
    "ssh-key list": (SSH_KEY, ""),
}

LINES = {
    name: preparation.replace("{", "{{").replace("}", "}}") + "{}" + arguments
    for name, (preparation, arguments) in PLAIN_LINES.items()
}
