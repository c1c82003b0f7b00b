"""Spreads trials over a Ray cluster, and gathers their grades. Every node needs standin's wheel.

    RAY_ADDRESS=auto python ray_trials.py R01 W02 W03

Each trial makes its own world on the node that runs it, so nodes share no files.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass

import ray

from standin import Change, Grade, Task, World

# Takes the prompt and a world to work in, and returns its answer.
Agent = Callable[[str, World], str]


@dataclass(frozen=True)
class Trial:
    grade: Grade
    changes: list[Change]
    node: str


@ray.remote
def run_trial(agent: Agent, task: Task) -> Trial:
    with World.temporary(user=task.user) as world:
        answer = agent(task.prompt, world)
        return Trial(world.grade(task.id, answer), world.diff(), ray.get_runtime_context().get_node_id())


def run_trials(agent: Agent, ids: list[str], repeats: int = 1) -> list[Trial]:
    with World.temporary() as world:
        tasks = {task.id: task for task in world.tasks()}
    spread = run_trial.options(scheduling_strategy="SPREAD")
    return ray.get([spread.remote(agent, tasks[task]) for task in ids for _ in range(repeats)])


def scripted_agent(prompt: str, world: World) -> str:
    """Put your model's loop here. This one can only close an issue and count bugs."""
    if prompt.startswith("Close issue"):
        return world.run(f"gh issue close {prompt.split()[2].rstrip('.')}").stdout
    return world.run("gh issue list --label bug | wc -l").stdout


if __name__ == "__main__":
    for trial in run_trials(scripted_agent, sys.argv[1:], repeats=2):
        print(trial.grade.task, "pass" if trial.grade else "fail", trial.node[:8], *trial.grade.faults, sep="\t")
