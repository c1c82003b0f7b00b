"""Makes a case of every flag, choice and JSON field in gh's surface, and of every command in awkward circumstances."""

import json
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

import belongings
import planning

DATA = Path(__file__).resolve().parents[2] / "tests/gh"


class Case(NamedTuple):
    line: str
    terminal: bool = False


class Flag(TypedDict):
    long: str
    type: str
    short: NotRequired[str]
    choices: NotRequired[list[str]]


class Command(TypedDict):
    command: str
    flags: NotRequired[list[Flag]]
    fields: NotRequired[list[str]]


SECRET = "gh secret set KEY -b one; "
VARIABLE = "gh variable set KEY -b one; "
ASSET = "gh release upload v2.3.1 README.md; "
KEY = "echo ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl > ../key; "

# A line that works, for each command that needs more than its name. `{}` is the name.
LINES = {
    **belongings.LINES,
    "alias delete": "gh alias set bugs 'issue list'; {} bugs",
    "alias import": "echo 'bugs: issue list' | {}",
    "alias set": "{} bugs 'issue list'",
    "api": "{} repos/acme/webshop/labels/bug",
    "browse": "{} -n",
    "cache delete": "{} 1",
    "config get": "{} git_protocol",
    "config set": "{} prompt disabled",
    "issue close": "{} 9",
    "issue comment": "{} 5 -b Thanks",
    "issue create": "{} -t Title -b Text",
    "issue delete": "{} 9",
    "issue develop": "{} 7",
    "issue edit": "{} 27 -t Title",
    "issue lock": "{} 9",
    "issue pin": "{} 9",
    "issue reopen": "{} 3",
    "issue transfer": "gh repo create acme/other --public; {} 9 acme/other",
    "issue unlock": "gh issue lock 9; {} 9",
    "issue unpin": "gh issue pin 9; {} 9",
    "issue view": "{} 5",
    "label clone": "{} acme/webshop",
    "label create": "{} regression -c B60205",
    "label delete": "{} bug",
    "label edit": "{} bug -d Broken",
    "pr checkout": "{} 19",
    "pr checks": "{} 21",
    "pr close": "{} 19",
    "pr comment": "{} 19 -b Thanks",
    "pr create": "{} -H feature/wishlist -t Title -b Text",
    "pr diff": "{} 19",
    "pr edit": "{} 20 -t Title",
    "pr lock": "{} 19",
    "pr merge": "{} 19 -s",
    "pr ready": "{} 22",
    "pr reopen": "{} 18",
    "pr revert": "{} 17",
    "pr review": "{} 19 -a",
    "pr unlock": "gh pr lock 19; {} 19",
    "pr update-branch": "{} 20",
    "pr view": "{} 20",
    "release create": "{} v2.4.0 -n Notes",
    "release delete": "{} v2.3.0",
    "release delete-asset": ASSET + "{} v2.3.1 README.md",
    "release download": ASSET + "{} v2.3.1 -D ../files",
    "release edit": "{} v2.3.1 -t Title",
    "release upload": "{} v2.3.1 README.md",
    "release verify-asset": "{} README.md",
    "repo clone": "{} acme/webshop ../copy",
    "repo create": "{} acme/other --public",
    "repo delete": "{} acme/webshop",
    "repo deploy-key add": KEY + "{} ../key",
    "repo deploy-key delete": "{} 1",
    "repo deploy-key list": KEY + "gh repo deploy-key add ../key; {}",
    "repo edit": "{} -d Shop",
    "repo fork": "{} acme/webshop",
    "repo list": "{} acme",
    "repo read-file": "{} README.md",
    "repo rename": "{} shop",
    "repo set-default": "{} acme/webshop",
    "run cancel": "{} 1004",
    "run delete": "{} 1004",
    "run download": "{} 1001",
    "run rerun": "{} 1004",
    "run view": "{} 1004",
    "run watch": "{} 1004",
    "search code": "{} discount",
    "search commits": "{} --repo acme/webshop",
    "search issues": "{} --repo acme/webshop",
    "search prs": "{} --repo acme/webshop",
    "search repos": "{} webshop",
    "secret delete": SECRET + "{} KEY",
    "secret list": SECRET + "{}",
    "secret set": "{} KEY -b one",
    "variable delete": VARIABLE + "{} KEY",
    "variable get": VARIABLE + "{} KEY",
    "variable list": VARIABLE + "{}",
    "variable set": "{} KEY -b one",
    "workflow disable": "{} CI",
    "workflow enable": "gh workflow disable CI; {} CI",
    "workflow run": "{} CI",
    "workflow view": "{} CI",
}

# Each value, and the flags that get it. A flag goes by its name without `add-` or `remove-`.
VALUES = {
    "sam": "assignee author commenter committer involves mention mentions review-requested reviewed-by user",
    "liwei": "reviewer",
    "acme": "org owner",
    "acme/webshop": "repo branch-repo source repos",
    "bug": "label",
    "Bug": "type",
    "v2.4": "milestone",
    "11": "parent sub-issue blocked-by blocking duplicate-of",
    "README.md": "body-file notes-file filename pattern",
    "release-2.3": "base branch default-branch ref target",
    "feature/wishlist": "head",
    "v2.2.0": "notes-start-tag",
    "'>2026-01-01'": "author-date closed committer-date created merged-at updated",
    "'>0'": "comments followers forks good-first-issues help-wanted-issues interactions number-topics reactions size stars",
    "github.com": "host hostname",
    "'is:open cart'": "search",
    "python": "language",
    "push": "event",
    "ci.yml": "workflow",
    "FBCA04": "color",
    "a=1": "field raw-field",
    "../out": "dir output worktree",
    "1h": "cache",
    "zip": "archive",
    "GET": "method",
    "'Accept: application/json'": "header",
}
VALUE_OF = {flag: value for value, flags in VALUES.items() for flag in flags.split()}

# On a terminal these would wait for someone to type.
READ_STDIN = ("with-token",)

# Each command's line also runs after each of these. `$0` is standin.
CIRCUMSTANCES = [
    "export GH_REPO=webshop",
    "export GH_REPO=acme/missing",
    "export GH_REPO='acme/webshop#5'",
    "export GH_TOKEN=standin_0",
    "export GH_FORCE_TTY=40 GH_PAGER='sed s/^/paged:/'",
    "export GH_FORCE_TTY=1 NO_COLOR=1",
    "export CLICOLOR_FORCE=1",
    '"$0" gh repo archive --yes',
    '"$0" gh repo rename shop --yes --repo acme/webshop',
    '"$0" gh api -X PUT repos/acme/webshop/collaborators/sam -f permission=pull; export GH_TOKEN=$("$0" token sam)',
    '"$0" gh repo create acme/empty --private; export GH_REPO=acme/empty',
]


def uses(flag: Flag) -> list[str]:
    """The ways to give `flag`."""
    name = flag["long"]
    if flag["type"] == "bool":
        return [f"--{name}"]
    default = "2" if flag["type"] in ("int", "uint") else "sample"
    values = flag.get("choices") or [VALUE_OF.get(name.removeprefix("add-").removeprefix("remove-"), default)]
    return [f"--{name} '{value}'" if "choices" in flag else f"--{name}={value}" for value in values]


def cases_of(command: Command) -> Iterator[Case]:
    name = command["command"]
    pattern = (LINES | planning.LINES).get(name.removeprefix("gh "), "{}")
    line = pattern.format(name)
    fields = command.get("fields", [])
    yield from (Case(line), Case(line, terminal=True), Case(f"{line} one two three"))
    if line != name:
        yield Case(name)
    # What a script's unset variable makes of the first argument.
    yield Case(re.sub(r"\{\}( [^- ]\S*)?", "{} ''", pattern).format(name))
    preparation, separator, last = line.rpartition("; ")
    yield from (Case(f"{preparation}{separator}{circumstance}; {last}") for circumstance in CIRCUMSTANCES)
    for flag in command.get("flags", []):
        if not (fields and flag["long"] in ("json", "jq", "template")):
            yield from (Case(f"{line} {use}") for use in uses(flag))
            if flag["long"] not in READ_STDIN:
                yield Case(f"{line} {uses(flag)[0]}", terminal=True)
            if flag["type"] not in ("bool", "int", "uint"):
                yield Case(f"{line} --{flag['long']}=")
    yield from (Case(f"{line} --json {field}") for field in fields)
    if fields:
        yield Case(f"{name} --json")
        yield Case(f"{line} --json {','.join(fields)}", terminal=True)
        yield Case(f"{line} --json {fields[0]} --jq '[paths] | length'")
        yield Case(f"{line} --json {fields[0]} --template '{{{{len .}}}}'")


def markdown_cases() -> Iterator[Case]:
    """Each sample in each look, and every emoji code."""
    looks = (
        "",
        "NO_COLOR=1",
        "COLORFGBG='0;15'",
        "GH_ACCESSIBLE_COLORS=1",
        "GH_ACCESSIBLE_COLORS=1 COLORFGBG='0;15'",
        "GLAMOUR_STYLE=light GH_MDWIDTH=47",
        "GLAMOUR_STYLE=notty GH_FORCE_TTY=31",
        "GH_FORCE_TTY=200",
    )
    for sample in sorted(Path(__file__).resolve().parent.glob("markdown/*.md")):
        for look in looks:
            yield Case(f"gh issue edit 9 -F {shlex.quote(str(sample))} && {look} gh issue view 9", terminal=True)
    codes = shlex.quote(str(DATA.parents[1] / "crates/format/src/markdown/emoji.txt"))
    yield Case(f"sed '1d; s/ .*/:/; s/^/:/' {codes} | gh issue edit 9 -F - && gh issue view 9", terminal=True)
    yield Case("gh workflow view CI --yaml", terminal=True)


def generate() -> list[Case]:
    commands: list[Command] = [json.loads(line) for line in (DATA / "surface.jsonl").read_text().splitlines()]
    cases = [case for command in commands if "usage" in command for case in cases_of(command)]
    scenes = [Case(line, terminal) for line in planning.SCENES for terminal in (False, True)]
    return [*cases, *scenes, *markdown_cases()]
