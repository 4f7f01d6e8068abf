"""Installing as users do, from a copy of the tree."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playing import ROOT, call, needs

import beecore

PLAIN = {key: value for key, value in os.environ.items() if not key.startswith("BEECORE_")}
SIMULATE = ["simulate", "honey-nectar", "--games", "20", "--seed", "1", "--json"]


@pytest.fixture
def clone(tmp_path):
    ignored = shutil.ignore_patterns(".*", "build", "__pycache__")
    return shutil.copytree(ROOT, tmp_path / "a clone", ignore=ignored)


@needs("cc")
def test_tools_run_sets_a_fresh_clone_up_and_a_newcomer_finishes_a_game(clone, data_folder):
    environment = {**PLAIN, "XDG_DATA_HOME": str(data_folder.parent)}
    screen = call(clone / "tools" / "run", input="1\n" * 3000, env=environment)
    assert " wins!" in screen
    again = subprocess.run([clone / "tools" / "run", "--version"], capture_output=True, env=PLAIN)
    assert (again.stderr, b"on the c backend" in again.stdout) == (b"", True)


@pytest.mark.parametrize(
    ("compiler", "backend"), [pytest.param("cc", "c", marks=needs("cc")), ("/no/such/cc", "python")]
)
def test_pip_install_works_with_and_without_a_compiler(clone, tmp_path, compiler, backend):
    call(sys.executable, "-m", "venv", tmp_path / "env")
    call(tmp_path / "env/bin/pip", "install", clone, env={**PLAIN, "CC": compiler})
    shutil.rmtree(clone)
    command = [tmp_path / "env/bin/beecore", *SIMULATE]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=PLAIN)
    report = json.loads(done.stdout)
    assert report["backend"] == backend
    assert report["digest"] == beecore.simulate("honey-nectar", 20, seed=1).digest
    assert ("running on the Python mirror" in done.stderr) == (backend == "python")
