"""Honey & Nectar."""

from beecore._core.rules import Option, Rules
from beecore._games.honey_nectar import bot, packing, panel, rules, story, view, words
from beecore._games.honey_nectar.edition import read_edition
from beecore._games.honey_nectar.observe import observe
from beecore._games.honey_nectar.scorepad import SCOREPAD
from beecore._games.honey_nectar.state import THRESHOLDS
from beecore._games.kit import Kit

KIT = Kit(
    rules=Rules(
        name="honey-nectar",
        players=range(2, 3),
        options=[
            Option("first", "the seat that starts", {0: 1, 1: 2}),
            Option(
                "threshold", "the least total banked with a guardian", {x: x for x in THRESHOLDS}
            ),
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
        blur=200,
        point_worth=0,
        iterations=8000,
        observe=observe,
        observation_size=37,
    ),
    title="Honey & Nectar",
    pitch="Roll three dice and race to exactly 100 litres of honey.",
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
