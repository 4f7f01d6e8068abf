import json
import os
import signal
import subprocess
from dataclasses import asdict

import pytest
from playing import COMMAND, SAMPLES, each_game, run

import beecore

RECORD = SAMPLES / "honey-nectar.record.txt"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play chess", 'unknown game "chess"'),
        ("play honey-nectar --option threshold=7", "option threshold must be 4, 6"),
        ("play honey-nectar --option threshold", "--option takes KEY=VALUE"),
        ("play honey-nectar --seats human,robot", 'unknown bot "robot"'),
        ("play honey-nectar --seats human", "players must be 2, not 1"),
        ("play honey-nectar --seed many", "invalid int value"),
        ("play honey-nectar --pace nan", "--pace must be"),
        ("play honey-nectar --record no/where.txt", "no/where.txt: no such file"),
        ("play --resume", "no unfinished game"),
        ("play --resume damaged.txt", "damaged.txt: line 3: "),
        ("replay damaged.txt", "damaged.txt: line 3: "),
        ("replay missing.txt", "missing.txt: no such file"),
        ("replay .", "is a directory"),
        ("table honey-nectar", "name a device with --port"),
        ("table honey-nectar --port ./ttyNone", "./ttyNone: no such port"),
        ("table honey-nectar --port damaged.txt", "cannot be opened as a serial port"),
        ("simulate honey-nectar --games -4", "games must be"),
        ("edition check damaged.txt", "damaged.txt: not valid TOML"),
        ("device", "required"),
        ("dance", "invalid choice"),
    ],
)
def test_a_mistake_exits_with_2_and_one_line(arguments, message, tmp_path, data_folder):
    (tmp_path / "damaged.txt").write_text("beecore record 1\ngame: honey-nectar\n1: bank 8\n")
    done = run(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines()), done.stdout) == (2, 1, "")
    assert message in done.stderr
    assert not data_folder.exists()


def test_replay_tells_the_story_and_reports_the_result():
    game = beecore.replay(RECORD.read_text())
    assert "\n".join(game.log()) in run("replay", RECORD).stdout
    report = json.loads(run("replay", "-", "--json", typed=RECORD.read_text()).stdout)
    assert asdict(game.result()).items() <= report.items()


def test_replay_says_when_it_leaves_a_torn_line_out():
    done = run("replay", "-", typed=RECORD.read_text()[:-4])
    assert (done.returncode, "unfinished last line" in done.stderr) == (0, True)
    assert "The game is not over." in done.stdout


def test_simulate_reports_the_contracts_keys(backend):
    report = json.loads(
        run("simulate", "honey-nectar", "--games", 20, "--seed", 1, "--json").stdout
    )
    assert {"moves", "chance_steps", "seconds", "wins"} < set(report)
    assert (report["games"], report["backend"]) == (20, backend)
    assert report["digest"] == beecore.simulate("honey-nectar", 20, seed=1, backend="c").digest


def test_a_long_run_shows_a_progress_bar_and_ctrl_c_prints_what_it_has():
    near, far = os.openpty()
    command = [*COMMAND, "simulate", "honey-nectar", "--games", str(10**12), "--json"]
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=far, env=environment) as process:
        os.close(far)
        screen = b""
        while b"%" not in screen:
            screen += os.read(near, 4096)
        process.send_signal(signal.SIGINT)
        assert json.load(process.stdout)["games"] > 0
    os.close(near)
    assert process.returncode == 130


@each_game
def test_edition_show_prints_a_file_that_check_accepts(name, tmp_path):
    (path := tmp_path / "mine.toml").write_text(run("edition", "show", name).stdout)
    assert "It changes 0 values." in run("edition", "check", path).stdout


def test_edition_check_lists_the_changes():
    done = run("edition", "check", SAMPLES / "format-1.edition.toml")
    assert "hive.combs: 21, in place of 19" in done.stdout


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_prints_no_traceback(flags):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, "replay", RECORD, *flags], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert done.stderr == b""
