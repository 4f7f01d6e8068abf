"""Every firmware image that the project offers."""

import tempfile
from functools import cache
from pathlib import Path

import beecore
from beecore._table import firmware

FOLDER = tempfile.TemporaryDirectory()
IMAGES = [
    ("tethered", "uno", None),
    ("dice_tower", "uno", None),
    ("standalone", "mega", None),
    *(("standalone", "uno", game) for game in beecore.games()),
]
RAM = {"uno": 2048, "mega": 8192}


@cache
def image(sketch: str, board: str, game: str | None = None) -> firmware.Image:
    folder = Path(tempfile.mkdtemp(dir=FOLDER.name))
    return firmware.build(firmware.sketch_named(sketch), board, folder, game)
