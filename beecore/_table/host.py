"""Runs a table for its devices. It does no I/O, and keeps no clock of its own."""

from collections.abc import Callable
from dataclasses import dataclass

from beecore._core.panel.lights import panel_cue
from beecore._core.rules import Cue
from beecore._core.wire.messages import Input
from beecore._errors import printable
from beecore._table.link import Link
from beecore._table.station import Station
from beecore._table.table import Table

LEAST_BUTTONS = 3  # previous, next and select


@dataclass
class Connection:
    name: str
    link: Link
    station: Station | None = None
    alive: bool = False


class Host:
    def __init__(self, table: Table, pace: float, report: Callable[[str], None]) -> None:
        """`pace` is the seconds for which a step stays on show before a bot or chance goes on."""
        self.table = table
        self.pace = pace
        self.report = report
        self.connections: list[Connection] = []
        self.steps_shown = len(table.match.steps)
        self.next_step_at = 0.0

    def connect(self, name: str, now: float) -> Connection:
        self.connections.append(connection := Connection(name, Link(now)))
        return connection

    def stations(self) -> list[Station]:
        return [connection.station for connection in self.connections if connection.station]

    def seats_at(self, station: Station) -> list[int]:
        """A pad has its own seat. Shared devices have those of the people without a pad."""
        if station.parts.player:
            return [seat for seat in self.table.humans if seat == station.parts.player - 1]
        if station.parts.buttons < LEAST_BUTTONS:
            return []
        with_pads = {other.parts.player - 1 for other in self.stations()}
        return [seat for seat in self.table.humans if seat not in with_pads]

    def receive(self, connection: Connection, data: bytes, now: float) -> None:
        answers = connection.link.receive(data, now)
        parts, station = connection.link.parts, connection.station
        if parts and (station is None or station.parts != parts):
            station = connection.station = Station(self.table, parts)
        for answer in answers:
            if station and answer.kind == Input.PRESS:
                station.press(answer.prompt, answer.value)
                self.refresh(now)
        if parts and not connection.link.wanted:
            self.refresh(now)

    def refresh(self, now: float) -> None:
        match, cue = self.table.match, Cue.QUIET
        if self.steps_shown != len(match.steps):
            self.steps_shown = len(match.steps)
            last = match.happenings()[-1]
            cue = panel_cue(match.engine, last.events)
            self.next_step_at = now + (0 if last.secret else self.pace)
        for connection in self.connections:
            if station := connection.station:
                station.follow(self.seats_at(station))
                connection.link.show(station.screen(), cue)

    def tick(self, now: float) -> None:
        """Notices devices that come and go, and lets a bot or chance take one step."""
        for connection in self.connections:
            if connection.alive != connection.link.is_alive(now) and connection.link.parts:
                connection.alive = not connection.alive
                news = "is connected" if connection.alive else "is silent. The game waits for it"
                device = printable(connection.link.parts.name) or "a device"
                self.report(f"{connection.name}: {device} {news}.")
        if self.may_advance() and now >= self.next_step_at:
            self.table.advance()
            self.refresh(now)

    def may_advance(self) -> bool:
        watched = any(connection.alive for connection in self.connections)
        return watched and self.table.can_advance()

    def finished(self) -> bool:
        """Whether the game is over, and every device that is there shows it."""
        waiting = (each for each in self.connections if each.alive and not each.link.settled)
        return self.table.over and not any(waiting)

    def rest(self, now: float) -> float:
        """How long the caller may wait for bytes before the next `tick`."""
        rest = 0.25 if all(each.link.settled for each in self.connections) else 0.03
        return min(rest, max(self.next_step_at - now, 0)) if self.may_advance() else rest
