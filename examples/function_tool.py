"""standin as a function tool, for a framework without MCP. It needs only the standard library.

Give `definition()` to the model, and answer each of its calls with `run_command(...)`:

    STANDIN_WORLD=world python function_tool.py 'gh issue list --limit 3' 'git log -1'
"""

import json
import os
import subprocess
import sys

STANDIN = os.environ.get("STANDIN", "standin")


def definition(vendor: str = "openai") -> dict[str, object]:
    """The tool's definition, for openai, anthropic or mcp."""
    spec: dict[str, object] = json.loads(subprocess.check_output([STANDIN, "tool-spec", "--format", vendor]))
    return spec


def run_command(command: str | list[str]) -> str:
    """Runs the model's command lines, and returns a line of JSON for each."""
    lines = [command] if isinstance(command, str) else command
    # After "--", nothing that the model wrote can be taken for an option of standin's.
    ran = subprocess.run([STANDIN, "run", "--json", "--", *lines], capture_output=True, encoding="utf-8", check=False)
    if ran.returncode == 125 and not ran.stdout:
        raise RuntimeError(ran.stderr)  # No sandbox or no world: not the model's to mend.
    return ran.stdout or ran.stderr


if __name__ == "__main__":
    print(run_command(sys.argv[1:]), end="")
