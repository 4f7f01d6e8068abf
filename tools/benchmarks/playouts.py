"""Random playouts, ours and OpenSpiel's."""

import random
import time
from functools import cache
from typing import Any

import pyspiel

import beecore

SECONDS = 0.4
SAMPLED_STEPS = 1_000_000


def own_game(name: str, players: int) -> tuple[int, float]:
    """How many games fill a round, and the steps in each."""
    run = beecore.simulate(name, 50_000, players, seed=1, threads=1, backend="c")
    return int(run.games * SECONDS / run.seconds), (run.moves + run.chance_steps) / run.games


@cache
def first_decision(name: str) -> Any:
    state = pyspiel.load_game(name).new_initial_state()
    while state.is_chance_node():
        state.apply_action(random.choice(state.legal_actions()))
    return state


@cache
def peer_steps_per_game(name: str) -> float:
    """OpenSpiel does not count its rollouts' steps, so the same random play is sampled here."""
    games = steps = 0
    while steps < SAMPLED_STEPS:
        state, games = first_decision(name).clone(), games + 1
        while not state.is_terminal():
            # In these games all chance outcomes are equally likely.
            state.apply_action(random.choice(state.legal_actions()))
            steps += 1
    return steps / games


def peer_rate(name: str, games: int = 15_000) -> float:
    """A search with one simulation runs exactly its evaluator's rollouts, all in C++."""
    state, steps = first_decision(name), peer_steps_per_game(name)
    evaluator = pyspiel.RandomRolloutEvaluator(games, 1)
    bot = pyspiel.MCTSBot(state.get_game(), evaluator, 2.0, 1, 1000, False, 1, False)
    began = time.perf_counter()
    bot.mcts_search(state)
    return games * steps / (time.perf_counter() - began)
