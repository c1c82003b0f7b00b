"""Finding and starting the binary."""

import os
import shlex
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from standin._results import Result, StandinError

StrPath = str | os.PathLike[str]

# With these, the caller's shell would choose the world, the user, the clock or the repository.
CALLERS_VARIABLES = {
    *("STANDIN_WORLD", "STANDIN_USER", "STANDIN_NOW", "GHDB", "GHREPO", "GITHUB_TOKEN", "CLICOLOR_FORCE"),
    *("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_EXEC_PATH"),
}
SECONDS_TO_STOP = 5
REMOVAL_ATTEMPTS = 5


def find_binary() -> Path:
    """The binary that was installed with this module, or the one that STANDIN_BINARY names."""
    named = os.environ.get("STANDIN_BINARY")
    return Path(named).absolute() if named else _installed_binary()


@cache
def _installed_binary() -> Path:
    site = Path(__file__).parent.parent
    # `pip install --target` puts it here, and records a path where it is not.
    candidates = [site / "bin" / "standin"]
    for distribution in metadata.distributions(name="standin"):
        candidates += [Path(file.locate()) for file in distribution.files or [] if file.name == "standin"]
    for candidate in candidates:
        if candidate.is_file():
            return candidate.resolve()
    raise StandinError("the standin binary is missing: install the wheel again, or set STANDIN_BINARY to its path")


def start(
    args: Sequence[StrPath], variables: Mapping[str, str], cwd: StrPath | None = None, *, own_group: bool = False
) -> subprocess.Popen[bytes]:
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name not in CALLERS_VARIABLES and not name.startswith("GH_")
    }
    try:
        return subprocess.Popen(
            [find_binary(), *args],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=cwd,
            env={**inherited, **variables},
            start_new_session=own_group,
        )
    except (OSError, ValueError) as error:
        raise StandinError(f"cannot start standin: {error}") from error


def stop(process: subprocess.Popen[bytes]) -> None:
    """Lets standin log the call and clean up, and kills it only if it does not."""
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(SECONDS_TO_STOP)
    process.kill()


def call(
    args: Sequence[StrPath],
    variables: Mapping[str, str],
    cwd: StrPath | None = None,
    input: str = "",
    timeout: float | None = None,
) -> Result:
    command = shlex.join(["standin", *(os.fspath(word) for word in args)])
    # A timeout must also end what the program has started.
    own_group = timeout is not None
    with start(args, variables, cwd, own_group=own_group) as process:
        try:
            stdout, stderr = process.communicate(input.encode(), timeout)
        except BaseException as error:
            stop(process)
            if own_group:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
            if isinstance(error, subprocess.TimeoutExpired):
                raise StandinError(f"`{command}` did not end within {timeout} seconds") from error
            raise
    return Result(command, process.returncode, stdout.decode(errors="replace"), stderr.decode(errors="replace"))


def remove(folder: str) -> None:
    """Uses rm, since an agent can leave locked folders, and deeper ones than shutil.rmtree can enter."""
    for attempt in range(REMOVAL_ATTEMPTS):
        # A job that is still running may write until it sees that its world is gone.
        time.sleep(attempt * 0.2)
        removal = subprocess.run(["rm", "-rf", "--", folder], capture_output=True, check=False)
        if removal.returncode == 0:
            return
        subprocess.run(["chmod", "-R", "u+rwX", folder], capture_output=True, check=False)
    raise StandinError(f"cannot remove {folder}: {removal.stderr.decode(errors='replace').strip()}")
