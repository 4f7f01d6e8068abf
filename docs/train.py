"""Trains a small policy to beat the random bot, by REINFORCE in plain NumPy.

python docs/train.py [GAME] [UPDATES]
"""

import sys

import numpy as np

import beecore

GAME = sys.argv[1] if len(sys.argv) > 1 else "honey-nectar"
UPDATES = int(sys.argv[2]) if len(sys.argv) > 2 else 300
GAMES, STEPS, HIDDEN, RATE, DISCOUNT = 256, 64, 64, 0.003, 0.98

rng = np.random.default_rng(1)
batch = beecore.Batch(GAME, GAMES, seed=1, bots=[None, "random"])
seen = np.zeros((STEPS + 1, GAMES, batch.observation_size), np.uint8)
masks = np.zeros((STEPS + 1, GAMES, batch.move_limit), bool)
rewards = np.zeros((STEPS, GAMES, 2), np.int8)
done = np.zeros((STEPS, GAMES), bool)
moves = np.zeros((STEPS, GAMES), int)
weights = [
    rng.normal(0, 0.1, (batch.observation_size, HIDDEN)),
    np.zeros((HIDDEN, batch.move_limit)),
]
squares = [np.zeros_like(layer) for layer in weights]


def policy(observations, legal):
    inputs = np.log1p(observations.astype(float))
    hidden = np.maximum(inputs @ weights[0], 0)
    scores = np.where(legal, hidden @ weights[1], -np.inf)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return inputs, hidden, odds / odds.sum(1, keepdims=True)


def play():
    batch.step(observations=seen[0], masks=masks[0])
    for at in range(STEPS):
        totals = policy(seen[at], masks[at])[2].cumsum(1)
        moves[at] = (totals > rng.random((GAMES, 1)) * totals[:, -1:]).argmax(1)
        batch.step(
            moves[at],
            observations=seen[at + 1],
            masks=masks[at + 1],
            rewards=rewards[at],
            done=done[at],
        )


def learn():
    """Moves of games that have not ended yet teach nothing."""
    returns, ahead = np.zeros((STEPS, GAMES)), np.full(GAMES, np.nan)
    for at in reversed(range(STEPS)):
        returns[at] = ahead = np.where(done[at], rewards[at, :, 0], DISCOUNT * ahead)
    known = ~np.isnan(returns)
    inputs, hidden, error = policy(seen[:-1][known], masks[:-1][known])
    error[np.arange(len(error)), moves[known]] -= 1
    error *= (returns[known] - returns[known].mean())[:, None]
    slopes = [inputs.T @ (error @ weights[1].T * (hidden > 0)), hidden.T @ error]
    for layer, square, slope in zip(weights, squares, slopes, strict=True):
        square += 0.1 * (slope**2 - square)
        layer -= RATE * slope / (np.sqrt(square) + 1e-8)


for update in range(UPDATES + 1):
    play()
    if update % (UPDATES // 5 or 1) == 0:
        print(f"update {update}: wins {(rewards[done][:, 0] == 1).mean():.0%}", flush=True)
    learn()
