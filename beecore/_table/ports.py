"""A serial port that stays open through unplugging."""

import errno
import threading
from collections.abc import Callable
from contextlib import suppress

import serial

from beecore._errors import BeecoreError, printable

BAUD = 115200
REOPEN_SECONDS = 0.3
ADVICE = {
    errno.ENOENT: "no such port. Is the board plugged in? `beecore device virtual` needs none.",
    errno.EACCES: "permission denied. Add yourself to the dialout group and log in again.",
    errno.EBUSY: "busy. Close the serial monitor or the other table that is using it.",
}
ADVICE[errno.EAGAIN] = ADVICE[errno.EBUSY]


def open_port(name: str) -> serial.Serial:
    try:
        return serial.serial_for_url(name, BAUD, timeout=0.2, write_timeout=1, exclusive=True)
    except (OSError, ValueError) as error:
        advice = ADVICE.get(getattr(error, "errno", None) or 0)
        cause = advice or f"cannot be opened as a serial port ({printable(str(error))})"
        raise BeecoreError(f"{printable(name)}: {cause}") from None


class Port:
    """Reads on a thread of its own, and hands what comes to `deliver`."""

    def __init__(self, name: str, deliver: Callable[["Port", bytes], None]) -> None:
        self.name = name
        self.line: serial.Serial | None = open_port(name)
        self.deliver = deliver
        self.closing = threading.Event()
        self.thread = threading.Thread(target=self.read, daemon=True)
        self.thread.start()

    def read(self) -> None:
        while not self.closing.is_set():
            if (line := self.line) is None:
                if not self.closing.wait(REOPEN_SECONDS):
                    with suppress(BeecoreError):
                        self.line = open_port(self.name)
                continue
            try:
                if data := line.read(1):
                    self.deliver(self, data + line.read(line.in_waiting))
            except OSError:
                self.hang_up()
        self.hang_up()

    def hang_up(self) -> None:
        line, self.line = self.line, None
        if line:
            with suppress(OSError):
                line.close()

    def write(self, data: bytes) -> None:
        """What is lost here, the protocol sends again."""
        if data and (line := self.line):
            # pyserial fails with TypeError if the reader closes the port meanwhile.
            with suppress(OSError, TypeError):
                line.write(data)

    def close(self) -> None:
        self.closing.set()
        self.thread.join()
