"""GitHub's OpenAPI description, as the npm package @octokit/openapi holds it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]


class Description:
    def __init__(self, package: Path) -> None:
        self.root: Node = json.loads((package / "generated/api.github.com.json").read_text())

    def resolve(self, node: Node) -> Node:
        """Follows `$ref`."""
        while "$ref" in node:
            keys = node["$ref"].split("/")[1:]
            node = self.root
            for key in keys:
                node = node[key]
        return node

    def operations(self) -> Iterator[tuple[str, str, Node]]:
        """Each method, path and operation."""
        for path, methods in self.root["paths"].items():
            for method, operation in methods.items():
                yield method.upper(), path, operation
