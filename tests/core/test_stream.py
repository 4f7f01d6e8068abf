import copy
import itertools
import pickle
from collections import Counter

import numpy as np
import pytest
from _beecore import ffi, lib

import beecore
from beecore._core import stream as mirror
from beecore._core.backends import pick_backend


def is_uniform(counts, kinds):
    """Pearson's test at about p = 0.001, by the Wilson-Hilferty approximation."""
    expected = sum(counts.values()) / kinds
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    free = kinds - 1
    return (
        len(counts) == kinds
        and statistic < free * (1 - 2 / (9 * free) + 3.09 * (2 / (9 * free)) ** 0.5) ** 3
    )


def test_the_uniformity_test_notices_a_loaded_die():
    assert not is_uniform({1: 10500, 2: 9900, 3: 9900, 4: 9900, 5: 9900, 6: 9900}, 6)


def test_generator_gives_the_published_xoshiro128starstar_vector(backend):
    stream = pick_backend().stream([1, 2, 3, 4])
    assert [stream.next() for _ in range(10)] == [
        11520, 0, 5927040, 70819200, 2031721883,
        1637235492, 1287239034, 3734860849, 3729100597, 4258142804,
    ]  # fmt: skip


@pytest.mark.parametrize("bound", [3, 6, 216, 40000])
def test_ranges_are_exactly_unbiased(bound):
    counts = Counter()
    for bits in range(65536):
        stream = mirror.Stream([1, 2, 3, 4])
        stream.next = lambda: (_ for _ in ()).throw(LookupError)  # a rejection asks for more
        try:
            counts[stream.scale(bits, bound)] += 1
        except LookupError:
            continue
    assert counts == dict.fromkeys(range(bound), 65536 // bound)


def test_dice_are_uniform(backend):
    stream = beecore.Stream(1)
    assert is_uniform(Counter(stream.roll() for _ in range(60000)), 6)


def test_bulk_dice_are_uniform_and_independent(backend):
    faces = bytearray(120003)
    beecore.Stream(2).fill_dice(faces)
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    for lag in 1, 2, 16:
        assert is_uniform(
            Counter(zip(faces[:: 2 * lag + 1], faces[lag :: 2 * lag + 1], strict=False)), 36
        )


@pytest.mark.parametrize(("cards", "orders"), [(4, 24), (5, 120)])
def test_every_order_of_a_shuffle_is_equally_likely(backend, cards, orders):
    decks = np.empty((24000, cards), np.uint8)
    beecore.Stream(3).fill_shuffles(decks, cards)
    counts = Counter(map(tuple, decks.tolist()))
    assert set(counts) == set(itertools.permutations(range(cards)))
    assert is_uniform(counts, orders)


def test_streams_of_neighbouring_games_and_seeds_are_unrelated():
    for pair in (lambda n: (7, n)), (lambda n: (n, 7)), (lambda n: (7, n << 32)):
        firsts = [beecore.Stream(*pair(n)).roll() for n in range(20000)]
        assert is_uniform(Counter(zip(firsts[::2], firsts[1::2], strict=True)), 36)


def test_draws_follow_the_counts_and_empty_the_deck(backend):
    stream = beecore.Stream(4)
    counts, hand = [3, 0, 5], bytearray(8)
    stream.fill_draws(hand, counts)
    assert (sorted(hand), counts) == ([0] * 3 + [2] * 5, [0, 0, 0])
    drawn = Counter(stream.draw([1, 0, 3]) for _ in range(8000))
    assert is_uniform({"a": drawn[0], **dict.fromkeys("bcd", drawn[2] / 3)}, 4)


@pytest.mark.parametrize("seed", [0, 1, 2**64 - 1])
def test_backends_give_the_same_numbers(seed):
    def use(stream):
        out = [stream.below(40000) for _ in range(50)] + [stream.roll(255), stream.draw([9, 200])]
        for size in 0, 1, 15, 16, 17, 5000:
            stream.fill_dice(faces := bytearray(size), 251)
            stream.fill_shuffles(decks := bytearray(size % 9 * 256), 256)
            stream.shuffle(cards := list(range(size)))
            out += [faces, decks, cards]
        return out

    assert use(beecore.Stream(seed, seed, backend="c")) == use(
        beecore.Stream(seed, seed, backend="python")
    )


def test_c_shuffles_as_the_public_shuffle_does():
    stream, cards = ffi.new("bee_stream *"), ffi.new("uint8_t[]", list(range(171)))
    lib.bee_seed(stream, 5, 0)
    lib.bee_shuffle(stream, cards, 171)
    beecore.Stream(5).shuffle(expected := list(range(171)))
    assert list(cards) == expected != sorted(expected)


def test_a_copied_stream_goes_on_alike():
    stream = beecore.Stream(6)
    twins = [stream, copy.copy(stream), pickle.loads(pickle.dumps(stream))]
    assert len({tuple(twin.roll() for _ in range(20)) for twin in twins}) == 1


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda s: s.below(0), "bound must be"),
        (lambda s: s.roll(2.5), "sides must be"),
        (lambda s: s.draw([0, 0]), "cannot draw 1 card from 0"),
        (lambda s: s.shuffle((1, 2)), "only a list"),
        (lambda s: s.shuffle(np.zeros((3, 3))), "one row"),
        (lambda s: s.fill_dice(b"abc"), "writable"),
        (lambda s: s.fill_dice([0, 0]), "not list"),
        (lambda s: s.fill_dice(np.zeros(4)), "uint8"),
        (lambda s: s.fill_dice(np.zeros(8, np.uint8)[::2]), "contiguous"),
        (lambda s: s.fill_shuffles(bytearray(5), 2), "do not divide"),
    ],
)
def test_bad_arguments_are_refused(use, message):
    with pytest.raises(beecore.BeecoreError, match=message):
        use(beecore.Stream(1))
