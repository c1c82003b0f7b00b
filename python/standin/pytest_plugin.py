"""The `standin_world` fixture. pytest finds this module by its entry point."""

from collections.abc import Iterator

import pytest

from standin import World


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "standin(fixture, git, actions, user, now): how to make `standin_world`")


@pytest.fixture
def standin_world(request: pytest.FixtureRequest) -> Iterator[World]:
    """A fresh standin.World, deleted after the test. `@pytest.mark.standin` takes the keywords of World.temporary."""
    keywords = {}
    # The nearest mark comes first, and overrules those of its class and module.
    for mark in reversed(list(request.node.iter_markers("standin"))):
        if mark.args:
            pytest.fail("pytest.mark.standin takes only keywords, such as fixture=PATH", pytrace=False)
        keywords.update(mark.kwargs)
    with World.temporary(**keywords) as world:
        yield world
