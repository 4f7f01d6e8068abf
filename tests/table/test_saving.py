import errno
import os

import pytest
from tables import new_match, new_table, play_turns

import beecore
from beecore._table import saving
from beecore._table.table import Table

SEATS = ("human", "bot")


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def table(tmp_path, warnings):
    match = new_match()
    return Table(match, SEATS, saving.save_as(tmp_path / "game.txt", match, warnings.append))


def on_disk(table):
    return beecore.replay(table.journal.path.read_text())._match.steps


def reopened(table, warnings):
    match, journal = saving.reopen(table.journal.path, warnings.append)
    return Table(match, SEATS, journal)


def test_every_step_and_undo_is_on_disk_at_once(table):
    for _ in range(3):
        play_turns(table, 2)
        assert on_disk(table) == table.match.steps
        table.undo()
        assert on_disk(table) == table.match.steps


def test_undo_returns_to_the_persons_last_choice_and_the_same_rolls_come_again():
    table = new_table()
    assert table.undo() is None
    play_turns(table, 3)
    steps = table.match.steps
    table.undo()
    table.undo()
    assert table.asked() == [0]
    play_turns(table, 2)
    assert table.match.steps == steps


def test_a_resumed_game_goes_on_as_the_first_would_have(table, warnings):
    play_turns(table, 3)
    table.journal.close()
    play_turns(resumed := reopened(table, warnings), 5)
    play_turns(unbroken := new_table(), 8)
    assert on_disk(resumed) == unbroken.match.steps


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[:-3],
        lambda data: data[:-1],
        lambda data: data[:-5] + bytes(40),
        lambda data: data.decode().replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_a_torn_or_resaved_file_is_resumed_and_keeps_its_comments(table, warnings, spoil):
    table.journal.append("# my note\n")
    play_turns(table, 3)
    table.journal.close()
    table.journal.path.write_bytes(spoil(table.journal.path.read_bytes()))
    play_turns(resumed := reopened(table, warnings), 2)
    assert on_disk(resumed) == resumed.match.steps
    assert "# my note" in table.journal.path.read_text()


def test_a_full_disk_warns_once_and_the_record_catches_up(table, warnings, monkeypatch):
    write = os.write

    def fill_up(descriptor, data):
        write(descriptor, data[:4])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", fill_up)
        play_turns(table, 2)
    assert len(warnings) == 1
    assert "no space left on device. Play goes on" in warnings[0]
    play_turns(table, 1)
    assert on_disk(table) == table.match.steps


def test_a_data_folder_that_cannot_be_made_only_warns(tmp_path, warnings):
    (tmp_path / "games").write_text("in the way")
    match = new_match()
    play_turns(Table(match, SEATS, saving.save_in(tmp_path, match, warnings.append)), 2)
    assert len(warnings) == 1


def test_a_second_table_cannot_take_over_a_running_game(table, warnings):
    with pytest.raises(beecore.BeecoreError, match="another table is playing"):
        reopened(table, warnings)


def test_an_existing_file_is_never_written_over(tmp_path):
    (path := tmp_path / "diary.txt").write_text("mine")
    with pytest.raises(beecore.BeecoreError, match="already exists"):
        saving.save_as(path, new_match(), print)
    assert path.read_text() == "mine"


def test_saved_games_are_numbered_and_not_dated(tmp_path):
    paths = [saving.save_in(tmp_path, new_match(), print).path for _ in range(2)]
    assert [path.name for path in paths] == ["0001-honey-nectar.txt", "0002-honey-nectar.txt"]
