"""Importing this registers "beecore_honeypot", "beecore_honey_moon" and the others with pyspiel.

Seats that move at once take turns here, lowest first, and see nothing of each other's secrets.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from beecore._core.backends import Bot, Engine, pick_backend
from beecore._core.rules import CHANCE, ONLOOKER, Event, Option, Setup
from beecore._errors import IllegalMove, needing
from beecore._games.registry import find_kit, games
from beecore._library.edition import edition_for
from beecore._library.setup import check_setup

with needing("rl"):
    import numpy
    import pyspiel

__all__ = ["RolloutEvaluator"]

_LONGEST_GAME = 5000
_SOLO_SCORES = 10_000.0
_Kind = pyspiel.GameType


def _usual_value(option: Option) -> Any:
    """OpenSpiel's parameters have no None, so -1 and "" stand for it."""
    if option.default is not None:
        return option.default
    return "" if isinstance(next(iter(option.codes)), str) else -1


@cache
def _setup_of(name: str, parameters: tuple[tuple[str, Any], ...]) -> Setup:
    options = {key: None if value in (-1, "") else value for key, value in parameters}
    players, edition = options.pop("players"), edition_for(name, options.pop("edition"))
    return check_setup(find_kit(name), players, options, edition)


def _game_type(name: str, players: int = 2) -> Any:
    kit = find_kit(name)
    usual = {option.name: _usual_value(option) for option in kit.rules.options}
    secrets = _Kind.Information.IMPERFECT_INFORMATION
    return _Kind(
        short_name="beecore_" + name.replace("-", "_"),
        long_name=f"beecore {kit.title}",
        dynamics=_Kind.Dynamics.SEQUENTIAL,
        chance_mode=_Kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=secrets if kit.rules.secret else _Kind.Information.PERFECT_INFORMATION,
        utility=_Kind.Utility.ZERO_SUM if players > 1 else _Kind.Utility.GENERAL_SUM,
        reward_model=_Kind.RewardModel.TERMINAL,
        min_num_players=kit.rules.players[0],
        max_num_players=kit.rules.players[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 2, "edition": "", **usual},
    )


def _returns(engine: Engine) -> list[float]:
    """The winners share 1 and the others -1 / (players - 1) each. Alone, it may be the score."""
    players, (scores, winners) = engine.setup.players, engine.standing()
    if engine.waiting():
        return [0.0] * players
    if players == 1:
        return [float(scores[0]) if len(scores) == 1 else 1.0 if 0 in winners else -1.0]
    sharers = winners or range(players)
    return [
        (players * (seat in sharers) / len(sharers) - 1) / (players - 1) for seat in range(players)
    ]


class _Position:
    """The engine, and all that each seat has seen. OpenSpiel copies and pickles it."""

    def __init__(self, key: tuple[str, Any], data: bytes = b"", seen: tuple[str, ...] = ()) -> None:
        self.key, self.seen = key, seen or ("",) * _setup_of(*key).players
        self.engine = _first_engine(key).copy()
        if data:
            self.engine.load(data)

    def __deepcopy__(self, memo: object) -> "_Position":
        twin = object.__new__(_Position)
        twin.key, twin.seen, twin.engine = self.key, self.seen, self.engine.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _Position, (self.key, bytes(self.engine), self.seen)

    def play(self, move: int) -> None:
        engine, events = self.engine, list[Event]()
        seat, secret, text = (
            engine.waiting()[0],
            engine.secret(),
            engine.setup.rules.lexicon.text(move),
        )
        if not engine.play(seat, move, events if engine.setup.rules.secret else None):
            raise IllegalMove(f"action {move} is not legal now")
        # Chance in a game with secrets is known by its events, since an outcome may be one.
        known = not secret and not (seat == CHANCE and engine.setup.rules.secret)
        news = [(0xFF if known else 1 << seat, f"{seat}: {text}")]
        news += [(each.audience, f" {each.kind} {each.seat} {each.values}") for each in events]
        self.seen = tuple(
            "".join([past, ";", *(text for audience, text in news if audience >> viewer & 1)])
            for viewer, past in enumerate(self.seen)
        )


@cache
def _first_engine(key: tuple[str, Any]) -> Engine:
    return pick_backend().engine(_setup_of(*key))


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.position = _Position(game.key)

    def current_player(self) -> int:
        seats = self.position.engine.waiting()
        return int(
            pyspiel.PlayerId.TERMINAL
            if not seats
            else pyspiel.PlayerId.CHANCE
            if seats == [CHANCE]
            else seats[0]
        )

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.engine.legal(player)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        engine = self.position.engine
        weights = {outcome: engine.weight(outcome) for outcome in engine.legal(CHANCE)}
        total = sum(weights.values())
        return [(outcome, weight / total) for outcome, weight in weights.items()]

    def _apply_action(self, action: int) -> None:
        self.position.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.position.engine.setup.rules.lexicon.text(action)

    def is_terminal(self) -> bool:
        return not self.position.engine.waiting()

    def returns(self) -> list[float]:
        return _returns(self.position.engine)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """The others forget their old secrets, and know their new ones. `history` stays."""
        twin: _State = self.clone()
        position = twin.position
        if position.engine.setup.rules.secret:
            position.engine.resample(
                player, pick_backend().stream.seeded(int(sampler() * 2**53), 0)
            )
            position.seen = tuple(
                past if seat == player else position.engine.observe(seat).hex()
                for seat, past in enumerate(position.seen)
            )
        return twin

    def __str__(self) -> str:
        engine = self.position.engine
        return "\n".join(engine.setup.rules.display.status(engine.state, ONLOOKER))


class _Observer:
    def __init__(self, size: int, recalls: bool) -> None:
        self.recalls = recalls
        self.tensor = numpy.zeros(0 if recalls else size, numpy.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if not self.recalls:
            self.tensor[:] = numpy.frombuffer(state.position.engine.observe(player), numpy.uint8)

    def string_from(self, state: _State, player: int) -> str:
        if self.recalls:
            return f"seat {player};{state.position.seen[player]}"
        return f"seat {player};{state.position.engine.observe(player).hex()}"


class _Game(pyspiel.Game):  # type: ignore[misc]
    name = ""

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        given = _game_type(self.name).parameter_specification | (parameters or {})
        setup = _setup_of(self.name, tuple(sorted(given.items())))
        alone, limit = setup.players == 1, setup.rules.lexicon.limit
        scored = alone and len(pick_backend().engine(setup).standing().scores) == 1
        facts = pyspiel.GameInfo(
            num_distinct_actions=limit,
            max_chance_outcomes=limit,
            num_players=setup.players,
            min_utility=-_SOLO_SCORES if scored else -1 / max(setup.players - 1, 1),
            max_utility=_SOLO_SCORES if scored else 1.0,
            utility_sum=None if alone else 0.0,
            max_game_length=_LONGEST_GAME,
        )
        super().__init__(_game_type(self.name, setup.players), facts, given)
        self.key = self.name, tuple(sorted(given.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.get_type().short_name, self.get_parameters())

    def new_initial_state(self) -> _State:
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return _LONGEST_GAME

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> _Observer:
        recalls = bool(getattr(kind, "perfect_recall", False))
        return _Observer(find_kit(self.name).rules.observation_size, recalls)


def _load(name: str, parameters: dict[str, Any]) -> Any:
    return pyspiel.load_game(name, parameters)


class RolloutEvaluator:
    """For OpenSpiel's Python MCTS and ISMCTS: one random rollout, played in the C core."""

    def __init__(self, seed: int = 0) -> None:
        self._streams = [pick_backend().stream.seeded(seed, index) for index in (0, 1)]

    def evaluate(self, state: Any) -> Any:
        (engine := state.position.engine.copy()).play_out(Bot.RANDOM, *self._streams)
        return numpy.array(_returns(engine))

    def prior(self, state: Any) -> list[tuple[int, float]]:
        if state.is_chance_node():
            return list(state.chance_outcomes())
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


# pyspiel frees what it is given only after Python has stopped, so the classes must outlive that.
_CLASSES = [type("_Game", (_Game,), {"name": name}) for name in games()]
for _class in _CLASSES:
    pyspiel.register_game(_game_type(_class.name), _class)  # type: ignore[attr-defined]
