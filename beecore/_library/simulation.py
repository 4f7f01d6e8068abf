"""Many games between bots, on threads or on a Dask cluster."""

import os
import socket
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any, NamedTuple

from beecore._core.backends import pick_backend
from beecore._core.tally import Tally
from beecore._errors import BeecoreError, needing, quoted, whole
from beecore._games.registry import find_kit
from beecore._library.bots import check_bot, lineup_of
from beecore._library.edition import edition_for
from beecore._library.files import FilePath
from beecore._library.setup import check_seed, check_setup
from beecore._library.shares import Work
from beecore._library.summary import Simulation, summarise

MAX_THREADS = 1024
CONNECT_SECONDS = 10

Bots = str | Callable[..., Any] | Sequence[str | Callable[..., Any]]


class Pool(NamedTuple):
    executor: Executor
    width: int
    share_seconds: float  # short, so that progress and Ctrl-C are prompt


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def open_pool(threads: int, cluster: str | None) -> Iterator[Pool]:
    if cluster is None:
        executor = ThreadPoolExecutor(threads)
        try:
            yield Pool(executor, threads, 0.05)
        finally:
            executor.shutdown(wait=False, cancel_futures=True)
        return
    with needing("cluster"):
        from distributed import Client
        from distributed.comm import get_address_host_port
    try:
        # A client that fails to connect would hang, and complain, when Python exits.
        socket.create_connection(get_address_host_port(str(cluster)), CONNECT_SECONDS).close()
        client = Client(str(cluster), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, OverflowError, NotImplementedError):
        raise BeecoreError(f"no Dask scheduler answers at {quoted(cluster)}") from None
    with client:
        if not (width := sum(client.nthreads().values())):
            raise BeecoreError(f"the cluster at {quoted(cluster)} has no workers")
        # Dask plays a lost worker's shares again.
        yield Pool(client.get_executor(pure=False), width, 0.5)


def plan(
    name: str,
    players: int | None,
    seed: int | None,
    bots: Any,
    rotate: bool,
    options: Mapping[str, Any] | None,
    edition: FilePath | None,
    backend: str | None,
) -> Work:
    kit = find_kit(name)
    bots = bots.split(",") if isinstance(bots, str) else [bots] if callable(bots) else bots
    if not isinstance(bots, list | tuple):
        raise BeecoreError("bots must be a bot's name, or a list with one for each player")
    values = edition_for(kit.rules.name, edition)
    setup = check_setup(
        kit, len(bots) if players is None and len(bots) > 1 else players, options, values
    )
    seated = list(map(check_bot, bots)) * (setup.players if len(bots) == 1 else 1)
    if len(seated) != setup.players:
        raise BeecoreError(f"name one bot, or one for each of {setup.players} players")
    return Work(values, dict(setup.options), seated, bool(rotate), check_seed(seed), backend)


class Run:
    """A simulation that can be watched, and that keeps its sums if it is interrupted."""

    def __init__(self, work: Work, games: int, threads: int | None, cluster: str | None) -> None:
        self.work, self.cluster = work, cluster
        self.games = whole(games, "games", 1, 2**62)
        in_c = pick_backend(work.backend).simulate and lineup_of(work.bots)
        self.threads = whole(
            threads if threads is not None else usable_cores() if in_c else 1,
            "threads",
            1,
            MAX_THREADS,
        )
        self.tally = Tally()
        self.seconds = 0.0

    def share_out(self, pool: Pool, progress: Callable[[int], None]) -> None:
        left, size = range(self.games), 1
        running: set[Future[tuple[Tally, float]]] = set()
        while left or running:
            # Twice as many shares as threads, so that no thread waits for its next.
            while left and len(running) < 2 * pool.width:
                share = min(size, len(left) // (2 * pool.width) + size // 8 + 1)
                running.add(pool.executor.submit(self.work.play, left[:share]))
                left = left[share:]
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for future in done:
                tally, seconds = future.result()
                self.tally.add(tally)
                fitting = int(tally.games * pool.share_seconds / max(seconds, 1e-6))
                size = max(1, min(fitting, 8 * size))
            progress(self.tally.games)

    def play(self, progress: Callable[[int], None] = lambda games: None) -> None:
        began = time.perf_counter()
        try:
            with open_pool(self.threads, self.cluster) as pool:
                self.share_out(pool, progress)
        except ImportError as error:
            raise BeecoreError(
                f"a worker lacks {error.name}: install it on every machine"
            ) from None
        finally:
            self.seconds = time.perf_counter() - began

    def summary(self) -> Simulation:
        return summarise(self.work, self.tally, self.seconds)


def simulate(
    name: str,
    games: int = 10_000,
    players: int | None = None,
    seed: int | None = None,
    *,
    bots: Bots = "random",
    rotate: bool = False,
    threads: int | None = None,
    cluster: str | None = None,
    options: Mapping[str, Any] | None = None,
    edition: FilePath | None = None,
    backend: str | None = None,
) -> Simulation:
    """Plays many games, on all cores unless told otherwise. `bots` names one, or one per seat.

    With `rotate`, the bots move on a seat for each game. `cluster` is a Dask scheduler's address.
    """
    run = Run(
        plan(name, players, seed, bots, rotate, options, edition, backend), games, threads, cluster
    )
    run.play()
    return run.summary()
