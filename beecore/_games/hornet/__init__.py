"""Hornet."""

from beecore._core.rules import Option, Rules, Setup
from beecore._errors import BeecoreError
from beecore._games.hornet import bot, packing, panel, rules, story, view, words
from beecore._games.hornet.edition import read_edition
from beecore._games.hornet.observe import observe
from beecore._games.hornet.scorepad import SCOREPAD
from beecore._games.hornet.state import SEATS
from beecore._games.kit import Kit


def check_setup(setup: Setup) -> None:
    if setup.options["first"] >= setup.players:
        raise BeecoreError(f"option first must be a seat from 0 to {setup.players - 1}")


KIT = Kit(
    rules=Rules(
        name="hornet",
        players=range(2, SEATS + 1),
        options=[
            Option("first", "the seat with the starting pawn", {x: x for x in range(SEATS)}, 0),
            Option("setup", "how the board is made", {"standard": 0, "random": 1}, "standard"),
        ],
        lexicon=words.LEXICON,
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
        secret=rules.secret,
        resample=rules.resample,
        rate=bot.rate,
        blur=150,
        point_worth=40,
        iterations=600,
        observe=observe,
        observation_size=364,
    ),
    title="Hornet",
    pitch="Fly two hornets, outguess the others and win three hives.",
    how_to_play=story.HOW_TO_PLAY,
    lessons=story.LESSONS,
    read_edition=read_edition,
    view=view.view,
    breakdown=view.breakdown,
    sentence=story.sentence,
    question=story.question,
    describe=story.describe,
    explain=story.explain,
    scorepad=SCOREPAD,
    check_setup=check_setup,
)
