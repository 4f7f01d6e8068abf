"""Checks an edition's values."""

from collections.abc import Mapping
from typing import Any

from beecore._errors import whole
from beecore._games.honey_nectar.state import MAX_COMBS, MIN_COMBS, Edition


def read_edition(values: Mapping[str, Any]) -> Edition:
    return Edition(whole(values["hive.combs"], "hive.combs", MIN_COMBS, MAX_COMBS))
