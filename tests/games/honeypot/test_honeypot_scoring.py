import random
from collections import Counter
from itertools import combinations_with_replacement

import numpy as np
import pytest
from playing import SETUPS, finished, setup_id

import beecore

pytestmark = pytest.mark.filterwarnings("ignore:the table has")
COLUMNS = beecore.score_columns("honeypot")


def counts_of(players):
    rows = np.zeros((1, len(players), len(COLUMNS)), np.uint8)
    for row, player in zip(rows[0], players, strict=True):
        for column, count in player.items():
            row[COLUMNS.index(column)] = count
    return rows


def score(*players, **how):
    """The result, which the batch scorers of both backends must share."""
    result = beecore.score("honeypot", players, **how)
    for backend in "c", "python":
        batch = beecore.score_batch("honeypot", counts_of(players), backend=backend, **how)
        assert batch.tolist() == [result.scores]
    return result


def test_josephs_39_by_category():
    joseph = {
        "cards": [
            "good 1 ruby",
            "good 1",
            "good 2",
            "good 3",
            "bad 2",
            "bad 3",
            "codebook ruby",
            "codebook ruby",
            "codebook",
            "berry ruby",
            "disguise c ruby",
            "disguise c",
            "disguise d",
            "disguise wild",
            "dipper",
            "dipper",
            "honeycomb",
            "berry jammer",
        ],
        "tokens": 1,
    }
    left, right = {"berry": 2, "rubies": 6, "bees": True}, {"berry": 5, "rubies": 5}
    result = beecore.score("honeypot", [joseph, left, {}, right])
    assert result.breakdown[0] == {
        "good_intel": 10, "bad_intel": -5, "codebooks": 7, "berries": 2, "disguises": 9,
        "dippers": 3, "honeycombs": 3, "bees": 0, "neighbours": 5, "tokens": 2, "rubies": 3,
        "bonus": 0,
    }  # fmt: skip
    assert (result.scores[0], result.winners) == (39, [0])


@pytest.mark.parametrize(
    ("rubies", "points"),
    [
        ([5, 3, 5, 1], [5, 2, 5, 0]),  # Ashwin, Shawn, Molly and Randy
        ([9, 4, 4, 4], [6, 2, 2, 2]),
        ([4, 3, 2, 1], [6, 4, 2, 0]),
        ([2] * 5, [3] * 5),
        ([3, 0, 0], [6, 0, 0]),
        ([3, 1], [6, 2]),
        ([3, 0], [6, 0]),
        ([3, 3], [4, 4]),
    ],
)
def test_ruby_places_and_ties_with_ruling_11(rubies, points):
    assert score(*({"rubies": count} for count in rubies)).scores == points


@pytest.mark.parametrize(
    ("card", "points"),
    [
        ("codebook", [0, 7, 7, 14]),
        ("berry", [2, 5, 9, 14, 0, 2]),
        ("dipper", [6, 3, 0, 6]),
        ("honeycomb", [3, 6, 9]),
        ("disguise a", [1, 2]),
        ("disguise wild", [1, 4, 8, 13, 20, 21]),
        ("bad 3", [-3, -6]),
        ("tokens", [2, 4]),
        ("bees", [-7]),
    ],
)
def test_sets_score_by_their_size_and_start_again(card, points):
    assert [score({card: count + 1}, {}).scores[0] for count in range(len(points))] == points


def test_ruling_9_each_set_of_good_intel_earns_the_bonus():
    assert score({"good 1": 3, "good 2": 2, "good 3": 2}).scores == [9 + 9 + 1]


def test_ruling_10_each_neighbour_card_picks_its_own_side_and_counts_cards():
    own = {"wire tap": 2, "spy camera": 1}
    left, right = {"good 3": 1, "good 1": 1}, {"disguise wild": 2, "disguise a": 1, "good 2": 1}
    assert score(own, left, {"good 1": 9}, right).scores[0] == 2 * 2 + 3
    assert score(own, right).scores[0] == 2 * 1 + 3


def test_rubies_break_a_tie_and_then_the_win_is_shared():
    assert score({"tokens": 3}, {"rubies": 1}).winners == [1]
    assert score({"tokens": 3}, {"dipper": 1}, {}).winners == [0, 1]


def test_family_mode_ignores_rubies_even_in_a_tie():
    result = score({"tokens": 1, "rubies": 3}, {"tokens": 1}, options={"family": True})
    assert (result.scores, result.winners) == ([2, 2], [0, 1])


@pytest.mark.parametrize(
    ("difficulty", "scores"),
    [("easy", [6, 4 - 7 + 2]), ("medium", [4, 6 + 4]), ("hard", [2, 10 + 6])],
)
def test_the_rival_scores_by_the_difficulty(difficulty, scores):
    rival = {"tokens": 2, "bees": 1, "rubies": 1}
    assert score({"rubies": 3}, rival, options={"difficulty": difficulty}).scores == scores


def test_ruling_12_the_rivals_extra_rubies_break_a_tie_and_the_player_wins_a_full_one():
    assert score({"tokens": 3}, {}, options={"difficulty": "medium"}).winners == [1]
    assert score({}, {}, options={"difficulty": "easy"}).winners == [0]


def by_brute_force(counts, wilds, points):
    best = 0
    for uses in combinations_with_replacement(range(5), wilds):
        left, total = +Counter(dict(enumerate(counts))) + Counter(uses), 0
        while left:
            total += points[len(left) - 1]
            left -= Counter(left.keys())
        best = max(best, total)
    return best


@pytest.mark.parametrize("seed", range(12))
def test_wilds_are_used_as_well_as_by_brute_force(seed, tmp_path):
    rng, how, points = random.Random(seed), {}, [1, 4, 8, 13, 20]
    if seed:
        points = [rng.randrange(31) for _ in range(5)]
        points = sorted(points) if seed % 2 else points
        how["edition"] = tmp_path / "edition.toml"
        lines = (f"disguises.{size} = {worth}\n" for size, worth in enumerate(points, 1))
        how["edition"].write_text('game = "honeypot"\n' + "".join(lines))
    for _ in range(60):
        counts, wilds = [rng.randrange(4) for _ in range(5)], rng.randrange(6)
        player = {f"disguise {mark}": count for mark, count in zip("abcde", counts, strict=True)}
        result = score({**player, "disguise wild": wilds}, **how)
        assert result.scores == [by_brute_force(counts, wilds, points)]


@pytest.mark.parametrize("setup", [s for s in SETUPS if s["name"] == "honeypot"], ids=setup_id)
def test_a_finished_games_view_scores_to_its_result(setup):
    game = finished(beecore.new_game(**setup, seed=3))
    view = game.view()
    options = {key: view[key] for key in ("family", "difficulty")}
    assert beecore.score("honeypot", view["players"], options=options) == game.result()


def test_cards_may_carry_rubies_and_bonus_cards_and_extra_points_count():
    player = {"cards": ["disguise wild ruby"], "bonus": ["Spare Mask", "medal"], "extra": -1}
    assert beecore.score("honeypot", [player, {}]).scores == [4 + 6 + 4 - 1, 0]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cards.berry = 60", "the deck has 211, and the limit is 200"),
        ("rubies.berry = 22", "rubies.berry is 22, but cards.berry only 21"),
        ("points.bees = 7", "points.bees must be a whole number from -30 to 0"),
        ("points.rubies = [6, 4]", "points.rubies must be a list of 3, not 2"),
        ("bonus.cards = [" + '{name = "a", pints = 1},' * 8 + "]", 'card 1: unknown key "pints"'),
        ("bonus.cards = [" + '{name = "a", counts_as = "bad 1"},' * 8 + "]", "cannot count as"),
    ],
)
def test_a_bad_edition_is_explained(line, message, tmp_path):
    (path := tmp_path / "mine.toml").write_text('game = "honeypot"\n' + line)
    with pytest.raises(beecore.BeecoreError, match=message):
        beecore.new_game("honeypot", edition=path)
