"""Many games between bots."""

import os
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from beecore._core.backends import Tally, pick_backend
from beecore._errors import BeecoreError, whole
from beecore._games.registry import find_kit
from beecore._library.edition import edition_for
from beecore._library.files import FilePath
from beecore._library.setup import check_bot, check_seed, check_setup

# A share of the work takes about this long, so that progress and Ctrl-C are prompt.
SHARE_SECONDS = 0.05
MAX_THREADS = 1024


@dataclass(frozen=True)
class Simulation:
    """Sums over many games. Only `seconds` and `backend` depend on how they were run."""

    game: str
    games: int
    players: int
    bots: list[str]
    seed: int
    moves: int  # players' decisions
    chance_steps: int
    wins: list[int]  # by seat; a shared win counts for each winner
    draws: int
    mean_scores: list[float]
    digest: str  # of every game's length and result
    seconds: float
    backend: str


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Run:
    """A simulation that can be watched, and that keeps its sums if it is interrupted."""

    def __init__(
        self,
        name: str,
        games: int,
        players: int | None,
        seed: int | None,
        bots: str | Sequence[str],
        threads: int | None,
        options: Mapping[str, Any] | None,
        edition: FilePath | None,
        backend: str | None,
    ) -> None:
        kit = find_kit(name)
        if not isinstance(bots, str | list | tuple):
            raise BeecoreError("bots must be a bot's name, or a list with one for each player")
        names = [bot.strip() for bot in bots.split(",")] if isinstance(bots, str) else list(bots)
        if players is None and len(names) > 1:
            players = len(names)
        self.setup = check_setup(kit, players, options, edition_for(kit.rules.name, edition))
        self.names = names * self.setup.players if len(names) == 1 else names
        if len(self.names) != self.setup.players:
            raise BeecoreError(f"name one bot, or one for each of {self.setup.players} players")
        self.bots = [check_bot(bot) for bot in self.names]
        self.games = whole(games, "games", 1, 2**62)
        self.seed = check_seed(seed)
        self.backend = pick_backend(backend)
        if threads is None:
            threads = usable_cores() if self.backend.name == "c" else 1
        self.threads = whole(threads, "threads", 1, MAX_THREADS)
        self.tally = Tally()
        self.seconds = 0.0

    def play_share(self, numbers: range) -> tuple[Tally, float]:
        began = time.perf_counter()
        tally = self.backend.simulate(self.setup, self.bots, self.seed, numbers)
        return tally, time.perf_counter() - began

    def play(self, progress: Callable[[int], None] | None = None) -> None:
        from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

        began, left, size = time.perf_counter(), range(self.games), 1
        running: set[Future[tuple[Tally, float]]] = set()
        pool = ThreadPoolExecutor(self.threads)
        try:
            while left or running:
                # Twice as many shares as threads, so that no thread waits for its next.
                while left and len(running) < 2 * self.threads:
                    share = min(size, len(left) // (2 * self.threads) + size // 8 + 1)
                    running.add(pool.submit(self.play_share, left[:share]))
                    left = left[share:]
                done, running = wait(running, return_when=FIRST_COMPLETED)
                for future in done:
                    tally, seconds = future.result()
                    self.tally += tally
                    fitting = int(tally.games * SHARE_SECONDS / max(seconds, 1e-6))
                    size = max(1, min(fitting, 8 * size))
                if progress:
                    progress(self.tally.games)
        finally:
            pool.shutdown(cancel_futures=True)
            self.seconds = time.perf_counter() - began

    def summary(self) -> Simulation:
        tally = self.tally
        sides = len(self.backend.engine(self.setup).standing().scores)
        return Simulation(
            game=self.setup.rules.name,
            games=tally.games,
            players=self.setup.players,
            bots=self.names,
            seed=self.seed,
            moves=tally.moves,
            chance_steps=tally.chance_steps,
            wins=tally.wins[:sides],
            draws=tally.draws,
            mean_scores=[points / max(tally.games, 1) for points in tally.points[:sides]],
            digest=f"{tally.digest:016x}",
            seconds=self.seconds,
            backend=self.backend.name,
        )


def simulate(
    name: str,
    games: int = 10_000,
    players: int | None = None,
    seed: int | None = None,
    *,
    bots: str | Sequence[str] = "random",
    threads: int | None = None,
    options: Mapping[str, Any] | None = None,
    edition: FilePath | None = None,
    backend: str | None = None,
) -> Simulation:
    """Plays many games, on all cores unless told otherwise. `bots` names one, or one per seat."""
    run = Run(name, games, players, seed, bots, threads, options, edition, backend)
    run.play()
    return run.summary()
