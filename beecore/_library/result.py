"""How a game came out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    """The winning seats (none in a draw), each seat's score, and its points by category."""

    winners: list[int]
    scores: list[int]
    breakdown: list[dict[str, int]]
