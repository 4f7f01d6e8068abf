"""Bee games for physical tables. What this module offers is public, and nothing else is."""

from beecore._core.backends import backend
from beecore._errors import BeecoreError, IllegalMove, UnknownMove
from beecore._games.registry import games
from beecore._library.chance import Stream
from beecore._library.game import Game, new_game, replay
from beecore._library.result import Result
from beecore._library.scoring import score, score_batch, score_columns
from beecore._library.simulation import Simulation, simulate

__version__ = "0.1.0"

__all__ = [
    "BeecoreError",
    "Game",
    "IllegalMove",
    "Result",
    "Simulation",
    "Stream",
    "UnknownMove",
    "backend",
    "games",
    "new_game",
    "replay",
    "score",
    "score_batch",
    "score_columns",
    "simulate",
]
