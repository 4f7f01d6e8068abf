"""The host's end of a serial line, as docs/protocol.md specifies it. It does no I/O."""

import secrets
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from beecore._core.rules import Cue
from beecore._core.wire.frame import MAX_MESSAGE, Reader, frame
from beecore._core.wire.messages import (
    GOT,
    HELLO,
    INPUT,
    PROMPT,
    PROTOCOL,
    RETRY_MS,
    WELCOME,
    Item,
    Message,
    Parts,
    is_newer,
    pack_item,
)

RETRY = RETRY_MS / 1000
# Longer than a bootloader listens, so that a board which resets on opening speaks first.
ASK_AFTER = 2.0
LOST_AFTER = 5.0
RUN = 20  # characters or LEDs in one item


@dataclass(frozen=True)
class Screen:
    """All that a device should be showing."""

    prompt: int
    buttons: Sequence[int] = ()
    rows: Sequence[str] = ()
    leds: Sequence[Sequence[int]] = ()
    dice: Sequence[int] = ()
    roll: bytes = b""

    def items(self) -> list[bytes]:
        """The prompt comes last: a press answers only what is wholly on show."""
        strips = [(Item.LEDS, zone, bytes(colours)) for zone, colours in enumerate(self.leds)]
        strips += [
            (Item.TEXT, row, text.encode("ascii", "replace")) for row, text in enumerate(self.rows)
        ]
        items = [
            pack_item(kind, bytes([strip, at]) + data[at : at + RUN])
            for kind, strip, data in strips
            for at in range(0, len(data), RUN)
        ]
        if self.dice:
            items.append(pack_item(Item.DICE, bytes(self.dice)))
        if self.roll:
            items.append(pack_item(Item.ROLL, self.roll))
        lit = sum(1 << button for button in self.buttons)
        return [*items, pack_item(Item.PROMPT, PROMPT.pack(self.prompt, lit))]


def slot_of(item: bytes) -> bytes:
    """Items with the same slot replace each other."""
    return item[:1] + item[2:4] if item[0] in (Item.TEXT, Item.LEDS) else item[:1]


class Answer(NamedTuple):
    """An input from the device."""

    prompt: int
    kind: int
    value: int


class Link:
    def __init__(self, now: float, applied: Mapping[int, int | None] | None = None) -> None:
        """`applied` has the last input that an earlier host took, by the device's tag."""
        self.applied = applied or {}
        self.reader = Reader()
        self.parts: Parts | None = None  # None until the device has said hello
        self.tag = 0
        self.former_tags: deque[int] = deque(maxlen=16)
        self.last_input: int | None = None
        self.replies: dict[int, bytes] = {}
        self.wanted: list[bytes] = []
        self.shown: dict[bytes, bytes] = {}
        self.cue = Cue.QUIET
        self.number = 0
        self.unconfirmed = b""
        self.heard_at = self.asked_at = self.sent_at = now

    def is_alive(self, now: float) -> bool:
        return self.parts is not None and now - self.heard_at < LOST_AFTER

    def take_hello(self, message: bytes) -> None:
        _, _, tag, shown = HELLO.unpack_from(message)
        if not tag:
            fresh = 1 + secrets.randbelow(0xFFFF)
            if fresh != self.tag and fresh not in self.former_tags:
                self.replies[Message.WELCOME] = WELCOME.pack(Message.WELCOME, PROTOCOL, fresh)
        elif tag != self.tag and tag not in self.former_tags:
            # The device has been reset, or is new to this host: it knows nothing.
            self.former_tags.append(self.tag)
            self.parts, self.tag, self.number = Parts.unpack(message[HELLO.size :]), tag, shown
            self.shown, self.wanted, self.unconfirmed = {}, [], b""
            self.last_input = self.applied.get(tag)

    def take_input(self, message: bytes) -> list[Answer]:
        _, tag, number, *answer = INPUT.unpack_from(message)
        if not self.parts or tag != self.tag:
            self.replies[Message.WHO] = bytes([Message.WHO, PROTOCOL])
            return []
        self.replies[Message.GOT] = GOT.pack(Message.GOT, tag, number)
        if self.last_input is not None and not is_newer(number, self.last_input):
            return []
        self.last_input = number
        return [Answer(*answer)]

    def receive(self, data: bytes, now: float) -> list[Answer]:
        """New inputs. Act on them, and save, before the next `send`, which acknowledges them."""
        answers = []
        for message in self.reader.read(data):
            self.heard_at = now
            if message[0] == Message.HELLO and len(message) >= HELLO.size:
                self.take_hello(message)
            elif message[0] == Message.INPUT and len(message) >= INPUT.size:
                answers += self.take_input(message)
            elif message[:2] == bytes([Message.SEEN, self.number]):
                self.unconfirmed = b""
        return answers

    def show(self, screen: Screen, cue: Cue = Cue.QUIET) -> None:
        self.wanted = screen.items()
        self.cue = max(self.cue, cue)

    def changes(self) -> list[bytes]:
        return [item for item in self.wanted if self.shown.get(slot_of(item)) != item]

    @property
    def settled(self) -> bool:
        """Whether the device has confirmed all that it should show."""
        return not (self.unconfirmed or self.cue or self.changes())

    def next_show(self) -> bytes:
        content = b""
        for item in self.changes() + ([pack_item(Item.CUE, bytes([self.cue]))] if self.cue else []):
            if 2 + len(content + item) > MAX_MESSAGE:
                break
            content += item
            self.shown[slot_of(item)] = item
            if item[0] == Item.CUE:
                self.cue = Cue.QUIET
        self.number = (self.number + 1) % 256
        return bytes([Message.SHOW, self.number]) + content

    def send(self, now: float) -> bytes:
        """What to write now. One SHOW at a time is under way, for a 64-byte receive buffer."""
        if now - max(self.heard_at, self.asked_at) >= ASK_AFTER:
            self.replies[Message.WHO] = bytes([Message.WHO, PROTOCOL])
            self.asked_at = now
        messages = list(self.replies.values())
        self.replies.clear()
        if self.parts and not self.unconfirmed and not self.settled:
            self.unconfirmed, self.sent_at = self.next_show(), now - 2 * RETRY
        if self.unconfirmed and now - self.sent_at >= RETRY and self.is_alive(now):
            messages.append(self.unconfirmed)
            self.sent_at = now
        return b"".join(map(frame, messages))
