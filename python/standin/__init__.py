"""An offline GitHub and a sandboxed shell tool, for testing agents and gh scripts.

For example:

    with standin.World.temporary() as world:
        world.run("gh issue close 9")
        assert world.grade("W03").passed
"""

from standin._process import find_binary
from standin._results import Change, Grade, Report, Result, Server, StandinError, Task
from standin._world import World

__all__ = ["Change", "Grade", "Report", "Result", "Server", "StandinError", "Task", "World", "find_binary"]
