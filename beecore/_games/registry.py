"""The one place that names the games."""

from functools import cache
from importlib import import_module
from typing import Any

from beecore._errors import BeecoreError, unknown
from beecore._games.kit import Kit

NAMES = ("honey-nectar", "honeypot", "hornet", "honey-moon", "pig")


def games() -> list[str]:
    """The names of the games."""
    return list(NAMES)


def package_of(name: str) -> str:
    return "beecore._games." + name.replace("-", "_")


@cache
def load_kit(name: str) -> Kit[Any]:
    kit: Kit[Any] = import_module(package_of(name)).KIT
    return kit


def find_kit(name: object) -> Kit[Any]:
    """Takes a name as people write it, too: "Honey & Nectar"."""
    if isinstance(name, str):
        words = name.lower().replace("&", " ").replace("_", " ").replace("-", " ").split()
        for known in NAMES:
            if known.replace("-", "") == "".join(word for word in words if word != "and"):
                return load_kit(known)
    raise BeecoreError(unknown("game", name, NAMES))
