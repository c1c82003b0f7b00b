"""What the wheel and the sdist hold, and how the module finds its binary."""

import os
import subprocess
import sys
import tarfile
import zipfile
from importlib import metadata
from pathlib import Path

import pytest

import standin

ROOT = Path(__file__).resolve().parents[2]


def built(pattern: str) -> Path:
    [path] = Path(os.environ["STANDIN_DIST"]).glob(pattern)
    return path


def files_of(*paths: str) -> set[str]:
    return set(subprocess.check_output(["git", "ls-files", *paths], cwd=ROOT, text=True).splitlines())


def test_the_wheel_holds_the_module_and_one_binary() -> None:
    with zipfile.ZipFile(built("*-py3-none-manylinux*.whl")) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
    module = {name.removeprefix("python/") for name in files_of("python")}
    assert "standin/py.typed" in module
    assert names == {*module, f"standin-{metadata.version('standin')}.data/scripts/standin"}
    assert not metadata.requires("standin")


def test_the_sdist_holds_what_a_build_needs() -> None:
    with tarfile.open(built("*.tar.gz")) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    needed = files_of("Cargo.lock", "Cargo.toml", "pyproject.toml", "LICENSE-*", "crates", "fixture", "python", "src")
    assert needed - names == set()
    assert ".cargo/config.toml" not in names


def test_the_binary_is_found_without_path(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PATH", "")
    assert standin.find_binary() == Path(sys.prefix, "bin/standin").resolve()
    version = subprocess.check_output([standin.find_binary(), "--version"], text=True)
    assert version == f"standin {metadata.version('standin')}\n"


def test_the_binary_is_found_after_an_install_into_a_folder(tmp_path: Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-index", "-t", tmp_path, built("*.whl")], check=True
    )
    command = [sys.executable, "-S", "-c", "import standin; print(standin.find_binary())"]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == f"{tmp_path}/bin/standin\n"


def test_a_missing_binary_is_named(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setenv("STANDIN_BINARY", str(tmp_path / "absent"))
    with pytest.raises(standin.StandinError, match="cannot start standin: .*absent"):
        standin.World.create(tmp_path / "world")
