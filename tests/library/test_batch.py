import numpy as np
import pytest
from playing import each_game, each_setup, positions

import beecore


def arrays(batch):
    shapes = {
        "seats": (),
        "masks": (batch.move_limit,),
        "observations": (batch.observation_size,),
        "done": (),
    }
    made = {name: np.zeros((batch.games, *shape), np.uint8) for name, shape in shapes.items()}
    return made | {"rewards": np.zeros((batch.games, batch.players), np.int8)}


@each_setup
def test_observations_agree_between_backends(setup):
    twins = [
        beecore.new_game(**setup, seed=1, backend=backend, chance="manual")
        for backend in ("c", "python")
    ]
    seen = set()
    for step, (core, mirror) in enumerate(zip(*map(positions, twins), strict=True)):
        assert core.observation(seat := step % core.players) == mirror.observation(seat)
        seen.add(core.observation(0))
    assert (len(seen) > 8, len(set(map(len, seen)))) == (True, 1)


@each_game
def test_a_batch_plays_the_game_of_its_seed_and_then_starts_another(name, backend):
    game, batch = beecore.new_game(name, seed=5), beecore.Batch(name, 1, seed=5)
    out, rng = arrays(batch), np.random.default_rng(1)
    batch.step(**out)
    while not game.over:
        seat = game.waiting()[0]
        assert (out["seats"][0], out["done"][0], out["rewards"].any()) == (seat, 0, False)
        assert out["masks"][0].nonzero()[0].tolist() == game.legal(seat)
        assert out["observations"].tobytes() == game.observation(seat)
        game.play(seat, move := rng.choice(game.legal(seat)))
        batch.step([move], **out)
    assert out["rewards"][0].tolist() == [
        1 if seat in game.result().winners else -1 for seat in (0, 1)
    ]
    assert out["done"][0] and out["masks"].any()


def test_backends_agree_over_many_restarts_with_bots():
    batches = [
        beecore.Batch("honey-nectar", 5, seed=1, bots=["easy", None], backend=name)
        for name in ("c", "python")
    ]
    outs, moves, ended = list(map(arrays, batches)), None, 0
    for _ in range(150):
        for batch, out in zip(batches, outs, strict=True):
            batch.step(moves, **out)
        assert all((outs[0][name] == outs[1][name]).all() for name in outs[0])
        moves, ended = outs[0]["masks"].argmax(1), ended + int(outs[0]["done"].sum())
    assert ended > 10 and (outs[0]["seats"] == 1).all()


def test_an_illegal_move_changes_no_game(backend):
    out = arrays(batch := beecore.Batch("pig", 3, seed=1))
    with pytest.raises(beecore.IllegalMove, match="move 5 is not legal in game 2"):
        batch.step([1, 1, 5])
    batch.step(**out)
    assert out["seats"].tolist() == [0, 0, 0]


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ({"moves": [0]}, "moves must be 3"),
        ({"moves": [0, -1, 0.5]}, "moves must be 3"),
        ({"masks": np.zeros((3, 7), np.uint8)}, r"shaped \(3, 8\)"),
        ({"rewards": np.zeros((3, 2))}, "array of int8"),
        ({"done": bytes(3)}, "writable"),
    ],
)
def test_wrong_arrays_are_refused(how, message):
    with pytest.raises(beecore.BeecoreError, match=message):
        beecore.Batch("pig", 3).step(**how)
