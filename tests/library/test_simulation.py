import sys

import pytest
from playing import call

import beecore


def test_threads_do_not_change_the_outcome_but_the_seed_does():
    runs = [beecore.simulate("honey-nectar", 5000, seed=1, threads=count) for count in (1, 2, 7)]
    assert len({(run.digest, run.moves, *run.wins) for run in runs}) == 1
    assert runs[0].games == sum(runs[0].wins) + runs[0].draws == 5000
    assert beecore.simulate("honey-nectar", 5000, seed=2).digest != runs[0].digest


def test_a_million_games_run_in_c_in_the_memory_of_ten_thousand():
    code = """
import beecore, resource
for games in 10_000, 1_000_000:
    run = beecore.simulate("honey-nectar", games)
    print(run.backend, run.games, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
    small, large = (line.split() for line in call(sys.executable, "-c", code).splitlines())
    assert large[:2] == ["c", "1000000"]
    assert int(large[2]) < 1.05 * int(small[2])


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ({"games": 0}, "games must be"),
        ({"threads": 0}, "threads must be"),
        ({"bots": "clever"}, 'unknown bot "clever"'),
        ({"bots": 3}, "bots must be"),
        ({"bots": ["bot"] * 3, "players": 2}, "one for each of 2 players"),
    ],
)
def test_bad_arguments_are_refused(how, message):
    with pytest.raises(beecore.BeecoreError, match=message):
        beecore.simulate("honey-nectar", **how)
