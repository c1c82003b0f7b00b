"""Spreads trials over a Ray cluster, and gathers their grades. Every node needs standin's wheel.

    RAY_ADDRESS=auto python ray_trials.py R01 W02 W03

Each trial makes its own world on the node that runs it, so nodes share no files.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass

import ray

from standin import Grade, Task, World

# Takes the task and a world to work in, and returns its answer.
Agent = Callable[[Task, World], str]


@dataclass(frozen=True)
class Trial:
    grade: Grade
    node: str


@ray.remote
def run_trial(agent: Agent, task: Task) -> Trial:
    with World.temporary(user=task.user) as world:
        world.setup(task.id)
        answer = agent(task, world)
        return Trial(world.grade(task.id, answer), ray.get_runtime_context().get_node_id())


def run_trials(agent: Agent, ids: list[str], repeats: int = 1) -> list[Trial]:
    with World.temporary() as world:
        tasks = {task.id: task for task in world.tasks()}
    spread = run_trial.options(scheduling_strategy="SPREAD")
    return ray.get([spread.remote(agent, tasks[task]) for task in ids for _ in range(repeats)])


def scripted_agent(task: Task, world: World) -> str:
    """Put your model's loop here. This one can only close issue 9 and count bugs."""
    line = "gh issue close 9" if task.prompt == "Close issue 9." else "gh issue list --label bug | wc -l"
    return world.run(line, bash=task.shell == "bash").stdout


if __name__ == "__main__":
    for trial in run_trials(scripted_agent, sys.argv[1:], repeats=2):
        print(trial.grade.task, "pass" if trial.grade else "fail", trial.node[:8], *trial.grade.faults, sep="\t")
