"""Follows tour.txt, and holds each reply against the OpenAPI description in the given package.

It fails if a reply does not fit, or if the tour leaves out a route that the server implements.
"""

import json
import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from string import Template
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from github.Auth import AppAuth
from jsonschema import Draft4Validator
from jsonschema.exceptions import best_match
from openapi import Description, Node
from serving import standin

REPOSITORY = "/repos/{owner}/{repo}"
PARAMETER = re.compile(r"\{(\w+)\}")
Route = tuple[str, str]


class Reply(NamedTuple):
    status: int
    body: Any


@cache
def token(user: str) -> str:
    return standin("token", user)


def send(method: str, path: str, body: str = "", bearer: str | None = None) -> Reply:
    connection = HTTPConnection(urlsplit(os.environ["GITHUB_API_URL"]).netloc)
    connection.request(method, path, body.encode(), {"Authorization": f"Bearer {bearer}"} if bearer else {})
    response = connection.getresponse()
    data = response.read()
    is_json = response.getheader("Content-Type", "").startswith("application/json")
    return Reply(response.status, json.loads(data) if is_json else None)


def is_implemented(method: str, path: str) -> bool:
    """Asks without a token, so that nothing changes."""
    return send(method, PARAMETER.sub("0", re.sub(r"^/repos/[^/]+/[^/]+", "/repos/acme/webshop", path))).status != 501


def as_json_schema(node: Any) -> Any:
    """GitHub means `nullable` to hold beside `enum` and `oneOf` too, and its `oneOf`s overlap."""
    if isinstance(node, list):
        return [as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    # An installation's account is described as a user and an enterprise at once, and is one of them.
    either = ("oneOf", "allOf") if {"$ref": "#/components/schemas/enterprise"} in node.get("allOf", ()) else ("oneOf",)
    schema = {"anyOf" if key in either else key: as_json_schema(value) for key, value in node.items()}
    return {"anyOf": [{"type": "null"}, schema]} if node.get("nullable") is True else schema


class Tour:
    def __init__(self, api: Description) -> None:
        self.api = api
        self.routes: dict[Route, Node] = {
            (method, path): operation for method, path, operation in api.operations() if is_implemented(method, path)
        }
        self.components = {"schemas": as_json_schema(api.root["components"]["schemas"])}
        self.values: dict[str, str] = {}
        self.visited: set[Route] = set()
        self.faults: dict[str, None] = {}
        self.replies = 0
        self.app: AppAuth | None = None

    def follow(self, line: str) -> None:
        line, _, captures = line.replace("~", REPOSITORY, 1).partition(" -> ")
        verb, _, rest = line.partition(" ")
        if verb == "set":
            self.values.update(re.findall(r"(\w+)=(\S+)", Template(rest).substitute(self.values)))
        elif verb == "store":
            path = Path(os.environ["STANDIN_WORLD"], "state/db.json")
            path.write_text(json.dumps(json.loads(path.read_text()) | json.loads(rest)))
        elif verb == "app":
            made = json.loads(standin("app", "create", "--json", *rest.split()))
            self.app = AppAuth(made["app_id"], made["private_key"])
            self.values.update(app_slug=made["app_slug"], installation_id=str(made["installation_id"]))
        elif verb == "settle":
            standin("advance")
        elif verb == "sweep":
            self.sweep(rest)
        else:
            target, _, body = rest.partition(" ")
            reply = self.request(verb, target, Template(body).substitute(self.values))
            if captures == str(reply.status):
                self.visited.add((verb, target))
                return
            if reply.status >= 400 or captures.isdigit():
                self.faults[f"{line}: {reply.status} {reply.body}"] = None
                return
            for name, place in (pair.split("=") for pair in captures.split()):
                self.values[name] = str(dig(reply.body, place))

    def sweep(self, prefix: str) -> None:
        """Reads each route under `prefix` whose parameters all have values."""
        for method, path in self.routes:
            if method == "GET" and path.startswith(prefix) and set(PARAMETER.findall(path)) <= set(self.values):
                self.request(method, path, "")

    def bearer(self) -> str:
        match self.values["as"]:
            case "@app" if self.app:
                return self.app.token
            case "@installation":
                return self.values["token"]
            case user:
                return token(user)

    def request(self, method: str, target: str, body: str) -> Reply:
        reply = send(method, target.format_map(self.values), body, self.bearer())
        route = (method, target.partition("?")[0])
        self.replies += 1
        if reply.status < 400:
            self.visited.add(route)
        self.faults.update((f"{' '.join(route)}: {fault}", None) for fault in self.check(route, reply))
        return reply

    def check(self, route: Route, reply: Reply) -> Iterator[str]:
        described = self.routes[route]["responses"].get(str(reply.status))
        if described is None:
            # GitHub leaves most of its refusals undescribed.
            if not 400 <= reply.status < 500:
                yield f"status {reply.status} is not described"
            return
        schema = self.api.resolve(described).get("content", {}).get("application/json", {}).get("schema")
        if schema and reply.body is None and reply.status != 302:
            yield "there is no JSON"
        elif schema:
            validator = Draft4Validator({**as_json_schema(schema), "components": self.components})
            for error in validator.iter_errors(reply.body):
                cause = best_match([error])
                yield re.sub(r"\[\d+\]", "[]", f"{cause.json_path}: {cause.message[-200:]}")


def dig(value: Any, place: str) -> Any:
    for key in place.split("."):
        value = value[int(key) if isinstance(value, list) else key]
    return value


def variants(line: str) -> list[str]:
    """The line once for each of its `<a|b>`."""
    choice = re.search(r"<([^>]*)>", line)
    return [line.replace(choice[0], word) for word in choice[1].split("|")] if choice else [line]


def main() -> int:
    tour = Tour(Description(Path(sys.argv[1])))
    for line in Path(__file__).with_name("tour.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            for variant in variants(line):
                tour.follow(variant)
    missed = [f"{method} {path}: the tour got no success" for method, path in tour.routes.keys() - tour.visited]
    for fault in [*tour.faults, *sorted(missed)]:
        print(fault)
    print(f"{tour.replies} replies from {len(tour.visited)} of {len(tour.routes)} routes: {len(tour.faults)} faults")
    return int(bool(tour.faults or missed))


if __name__ == "__main__":
    sys.exit(main())
