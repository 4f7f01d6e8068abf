"""Pig, the smallest whole game: a pattern for a new one."""

from collections.abc import Mapping, Sequence
from typing import Any

from beecore._core.rules import MAX_SEATS, Options, Rules, Standing
from beecore._errors import located, whole
from beecore._games.entries import Entry, Scorepad, Verdict, Warn, fields
from beecore._games.kit import Kit
from beecore._games.pig import panel, rules, story

PLAYERS = range(2, MAX_SEATS + 1)


def read_edition(values: Mapping[str, Any]) -> rules.Edition:
    return rules.Edition(whole(values["goal"], "goal", 1, rules.HIGHEST_GOAL))


def judge(
    edition: rules.Edition, options: Options, entries: Sequence[Entry], warn: Warn
) -> Verdict:
    scores = []
    for entry in entries:
        with located(entry.place):
            scores.append(entry.number("points"))
    winners = [seat for seat, score in enumerate(scores) if score >= edition.goal]
    return Verdict(Standing(scores, winners), [{"points": score} for score in scores])


KIT = Kit(
    rules=Rules(
        name="pig",
        players=PLAYERS,
        options=[],
        lexicon=rules.LEXICON,
        display=panel.DISPLAY,
        state_layout=rules.STATE,
        edition_layout=rules.EDITION,
        start=rules.start,
        waiting=rules.waiting,
        legal=rules.legal,
        apply=rules.apply,
        sample=rules.sample,
        standing=rules.standing,
        rate=rules.rate,
        blur=20,
        point_worth=0,
        iterations=10000,
        observe=rules.observe,
        observation_size=8,
    ),
    title="Pig",
    pitch="Roll one die as often as you dare.",
    how_to_play=story.HOW_TO_PLAY,
    read_edition=read_edition,
    view=story.view,
    breakdown=story.breakdown,
    sentence=story.sentence,
    question=story.question,
    describe=story.describe,
    explain=story.explain,
    scorepad=Scorepad(fields({"points": []}), {"points": "Points"}, lambda options: PLAYERS, judge),
)
