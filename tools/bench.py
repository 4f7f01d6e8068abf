"""Races beecore's random playouts against OpenSpiel's, on one core."""

import argparse
import json
import random
import statistics
import time
from collections.abc import Callable
from functools import cache

import pyspiel

import beecore

ROUNDS = 5
SAMPLED_STEPS = 1_000_000
# Our game and players, and OpenSpiel's game.
RACES = [("honey-nectar", 2, "pig")]

Rates = tuple[float, float]  # games and steps a second


def first_decision(name: str) -> "pyspiel.State":
    state = pyspiel.load_game(name).new_initial_state()
    while state.is_chance_node():
        state.apply_action(random.choice(state.legal_actions()))
    return state


@cache
def peer_steps_per_game(name: str) -> float:
    """OpenSpiel does not count its rollouts' steps, so the same random play is sampled here."""
    start, games, steps = first_decision(name), 0, 0
    while steps < SAMPLED_STEPS:
        state, games = start.clone(), games + 1
        while not state.is_terminal():
            # In these games all chance outcomes are equally likely.
            state.apply_action(random.choice(state.legal_actions()))
            steps += 1
    return steps / games


def peer_rates(name: str, games: int) -> Rates:
    """A search with one simulation runs exactly its evaluator's rollouts, all in C++."""
    state = first_decision(name)
    evaluator = pyspiel.RandomRolloutEvaluator(games, 1)
    bot = pyspiel.MCTSBot(state.get_game(), evaluator, 2.0, 1, 1000, False, 1, False)
    began = time.perf_counter()
    bot.mcts_search(state)
    rate = games / (time.perf_counter() - began)
    return rate, rate * peer_steps_per_game(name)


def own_rates(name: str, players: int, games: int) -> Rates:
    run = beecore.simulate(name, games, players, seed=1, threads=1, backend="c")
    return games / run.seconds, (run.moves + run.chance_steps) / run.seconds


def race(runners: list[Callable[[int], Rates]], seconds: float) -> list[Rates]:
    """The runners take turns, so that a busy machine slows all alike. Gives the medians."""
    sizes = [max(1, int(runner(2000)[0] * seconds)) for runner in runners]
    rounds = [[run(size) for run, size in zip(runners, sizes, strict=True)] for _ in range(ROUNDS)]
    return [statistics.median_low(rates) for rates in zip(*rounds, strict=True)]


def playouts(name: str, players: int, peer: str, seconds: float) -> dict[str, object]:
    own, theirs = race(
        [lambda games: own_rates(name, players, games), lambda games: peer_rates(peer, games)],
        seconds,
    )
    return {
        "work": f"{name}, {players} players",
        "games_per_second": round(own[0]),
        "steps_per_second": round(own[1]),
        "peer": f"OpenSpiel {peer}",
        "peer_games_per_second": round(theirs[0]),
        "peer_steps_per_second": round(theirs[1]),
        "ratio": round(own[1] / theirs[1], 2),
    }


LINE = (
    "{work}: {steps_per_second:,} steps and {games_per_second:,} games a second\n"
    "  {peer}: {peer_steps_per_second:,} steps and {peer_games_per_second:,} games a second\n"
    "  ratio of steps: {ratio}"
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each of five rounds")
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    random.seed(1)
    results = [playouts(*entry, flags.seconds) for entry in RACES]
    print(json.dumps(results, indent=2) if flags.json else "\n".join(map(LINE.format_map, results)))


if __name__ == "__main__":
    main()
