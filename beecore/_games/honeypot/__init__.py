"""Honeypot."""

from beecore._core.rules import Option, Rules, Setup
from beecore._errors import BeecoreError
from beecore._games.honeypot import (
    achievements,
    bot,
    packing,
    panel,
    rules,
    scoring,
    secrets,
    story,
    view,
)
from beecore._games.honeypot.edition import read_edition
from beecore._games.honeypot.observe import observe
from beecore._games.honeypot.scorepad import SCOREPAD
from beecore._games.honeypot.state import DIFFICULTIES
from beecore._games.honeypot.words import LEXICON
from beecore._games.kit import Kit


def check_setup(setup: Setup) -> None:
    if setup.options["difficulty"] and setup.players > 1:
        raise BeecoreError(f"option difficulty is for 1 player, not {setup.players}")


KIT = Kit(
    rules=Rules(
        name="honeypot",
        players=range(1, 7),
        options=[
            Option("family", "a simpler game", {False: 0, True: 1}, False),
            Option(
                "difficulty",
                "how strong the solo rival is",
                {name: code for code, name in enumerate(DIFFICULTIES, 1)},
            ),
        ],
        lexicon=LEXICON,
        display=panel.DISPLAY,
        state_layout=packing.STATE,
        edition_layout=packing.EDITION,
        start=rules.start,
        waiting=rules.waiting,
        legal=rules.legal,
        apply=rules.apply,
        sample=rules.sample,
        weight=rules.weight,
        standing=rules.standing,
        secret=secrets.secret,
        resample=secrets.resample,
        rate=bot.rate,
        blur=150,
        point_worth=12,
        iterations=1500,
        observe=observe,
        observation_size=476,
        score_rows=scoring.score_rows,
    ),
    title="Honeypot",
    pitch="Stack a cache of cards for your neighbour, and dare to dig into theirs.",
    how_to_play=story.HOW_TO_PLAY,
    lessons=story.LESSONS,
    legend=story.legend,
    read_edition=read_edition,
    view=view.view,
    breakdown=view.breakdown,
    sentence=story.sentence,
    question=story.question,
    describe=story.describe,
    explain=story.explain,
    check_setup=check_setup,
    scorepad=SCOREPAD,
    achievements=achievements.TITLES,
)
