"""Measures beecore, beside its peers where it has any. See docs/performance.md."""

import argparse
import json
from importlib import import_module

parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
parser.add_argument(
    "part", nargs="?", default="speed", choices=["speed", "bots", "firmware", "kiosk", "files"]
)
parser.add_argument("--json", action="store_true")
flags = parser.parse_args()

rows, headings = [], list[str]()
for row in import_module(f"tools.benchmarks.{flags.part}").rows():
    rows.append(row)
    if not flags.json:
        if list(row) != headings:
            headings = list(row)
            print("\n|", " | ".join(headings), "|\n" + "|---" * len(row) + "|")
        print("|", " | ".join(map(str, row.values())), "|", flush=True)
if flags.json:
    print(json.dumps(rows, indent=2))
