"""No press is lost or repeated when the host restarts or the board moves to another port."""

import os
import queue
import time
import tty
from contextlib import closing
from dataclasses import replace

import pytest
from tables import new_match
from wiring import NEXT, SELECT, TABLE, Bench, CoreDevice

from beecore._table import ports, saving
from beecore._table.host import Host
from beecore._table.table import Table

PEOPLE = ["human", "human"]


@pytest.mark.parametrize("heard", [False, True], ids=["before it heard", "before it answered"])
def test_a_host_that_dies_at_every_press_ends_with_the_same_game(tmp_path, heard):
    presses, records = [NEXT, NEXT, SELECT, NEXT, SELECT, SELECT] * 4, []
    for dies in False, True:
        match, path, device = new_match("honey-moon"), tmp_path / f"{dies}.txt", CoreDevice()
        bench = Bench(
            Host(Table(match, PEOPLE, saving.save_as(path, match, print)), 0, print), device
        )
        for button in presses:
            device.press(button)
            if dies:
                if heard:
                    bench.host.receive(
                        bench.lines[device], device.send(int(bench.now * 1000)), bench.now
                    )
                bench.host.table.journal.close()
                match, journal = saving.reopen(path, print)
                bench = Bench(Host(Table(match, PEOPLE, journal), 0, print), device)
            bench.wait()
        records.append((path.read_text(), device.rows))
    assert records[0] == records[1]
    assert records[0][0].count(": dig") > 3


def plug(path):
    near, far = os.openpty()
    tty.setraw(far)
    os.set_blocking(near, False)
    path.symlink_to(os.ttyname(far))
    return near, far


def test_a_board_is_found_under_another_name_and_strangers_are_not_written_to(tmp_path):
    first, arrivals = plug(tmp_path / "ttyACM0"), queue.SimpleQueue()
    with closing(ports.Port(str(tmp_path / "ttyACM0"), lambda _, data: arrivals.put(data))) as port:
        port.parts = TABLE
        (tmp_path / "ttyACM0").unlink()
        for end in first:
            os.close(end)
        deadline = time.monotonic() + 30
        while port.line:
            assert time.monotonic() < deadline
        time.sleep(0.2)
        boards = {
            plug(tmp_path / "ttyACM1"): replace(TABLE, name="other"),
            plug(tmp_path / "ttyACM2"): TABLE,
        }
        while arrivals.empty():
            assert time.monotonic() < deadline
            port.write(b"for the table")
            for (near, _), parts in boards.items():
                os.write(near, CoreDevice(parts).send(0))
            time.sleep(0.05)
        assert port.name.endswith("ttyACM2")
    with pytest.raises(BlockingIOError):
        os.read(next(iter(boards))[0], 1)
