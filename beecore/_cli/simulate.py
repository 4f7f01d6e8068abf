"""`beecore simulate`: many games between bots."""

import time
from argparse import Namespace
from dataclasses import asdict

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from beecore._cli.flags import options_in
from beecore._cli.output import console, mention_fallback, print_json, say, warn
from beecore._errors import counted
from beecore._library.simulation import Run, Simulation

LONG_RUN_SECONDS = 0.5


def play_with_progress(run: Run) -> None:
    errors = Console(stderr=True)
    bar = Progress(console=errors, transient=True, disable=not errors.is_terminal)
    task, began = bar.add_task("Playing", total=run.games), time.monotonic()

    def progress(games: int) -> None:
        bar.update(task, completed=games)
        if time.monotonic() - began > LONG_RUN_SECONDS:
            bar.start()

    try:
        run.play(progress)
    finally:
        if bar.live.is_started:
            bar.stop()


def print_summary(summary: Simulation) -> None:
    games, steps = max(summary.games, 1), summary.moves + summary.chance_steps
    say(f"{summary.games:,} games of {summary.game}, seed {summary.seed}", "bold")
    table = Table("", "bot", box=box.SIMPLE_HEAD, show_edge=False)
    for heading in "wins", "rate", "mean score":
        table.add_column(heading, justify="right")
    for side, (wins, mean) in enumerate(zip(summary.wins, summary.mean_scores, strict=True)):
        who = (
            (f"Player {side + 1}", summary.bots[side]) if side < summary.players else ("Rival", "")
        )
        table.add_row(*who, f"{wins:,}", f"{wins / games:.1%}", f"{mean:.1f}")
    console.print(table)
    draws = counted(summary.draws, "draw")
    say(f"{draws}. {steps / games:.1f} steps a game. Digest {summary.digest}.")
    rates = f"{summary.games / summary.seconds:,.0f} games and {steps / summary.seconds:,.0f} steps"
    say(f"{summary.seconds:.2f} s on the {summary.backend} backend: {rates} a second.", "dim")


def simulate(flags: Namespace) -> None:
    run = Run(
        flags.game,
        flags.games,
        flags.players,
        flags.seed,
        flags.bots,
        flags.threads,
        options_in(flags),
        flags.edition,
        backend=None,
    )
    mention_fallback()
    try:
        play_with_progress(run)
    except KeyboardInterrupt:
        warn(f"stopped after {run.tally.games:,} of {run.games:,} games.")
        raise
    finally:
        if flags.json:
            print_json(asdict(run.summary()))
        else:
            print_summary(run.summary())
