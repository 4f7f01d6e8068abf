"""Honey Moon."""

from beecore._core.rules import MAX_SEATS, Option, Rules
from beecore._games.honey_moon import bot, packing, panel, rules, story, view, words
from beecore._games.honey_moon.edition import read_edition
from beecore._games.honey_moon.observe import observe
from beecore._games.honey_moon.scorepad import SCOREPAD
from beecore._games.kit import Kit

KIT = Kit(
    rules=Rules(
        name="honey-moon",
        players=range(1, MAX_SEATS + 1),
        options=[
            Option("side", "the sheet; b is harder", {"a": 0, "b": 1}, "a"),
            Option("single_entrance", "only one tunnel from the rim", {False: 0, True: 1}, False),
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
        standing=rules.standing,
        rate=bot.rate,
        blur=60,
        point_worth=15,
        iterations=1800,
        observe=observe,
        observation_size=301,
    ),
    title="Honey Moon",
    pitch="Roll one die and tunnel through the moon for sweets.",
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
)
