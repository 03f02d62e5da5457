#!/usr/bin/env python3
"""Compares two builds: whether captains write the same saved games, and how fast each plays."""

import argparse
import filecmp
import json
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

TIMED = [("mirror", "random", 4000), ("interregnum", "random", 150), ("mirror", "captain", 1500)]
TIMED += [("interregnum", "captain", 40)]


def run(build: Path, *arguments: object) -> str:
    return subprocess.run([build, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def scenarios(build: Path) -> dict[str, int]:
    """Each built-in scenario, with the number of its sides."""
    return {it["id"]: len(it["sides"]) for it in json.loads(run(build, "list", "--json"))["scenarios"]}


def differing_games(builds: list[Path], scenario: str, games: int) -> list[str]:
    with tempfile.TemporaryDirectory() as old, tempfile.TemporaryDirectory() as new:
        for build, folder in zip(builds, (old, new), strict=True):
            run(build, "sim", scenario, "--games", games, "--save-dir", folder)
        _, differing, missing = filecmp.cmpfiles(old, new, [f"game-{n}.json" for n in range(games)], shallow=False)
        return differing + missing


def processor_seconds(build: Path, scenario: str, seats: list[str], games: int) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    run(build, "sim", scenario, "--seats", ",".join(seats), "--games", games, "--threads", 1)
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", type=Path, nargs=2, metavar="BUILD", help="the old binary, then the new")
    parser.add_argument("--games", type=int, default=200, help="seeds of each scenario whose saves are compared")
    parser.add_argument("--runs", type=int, default=5, help="timed runs of each build, taken in turn")
    options = parser.parse_args()
    builds = [build.resolve() for build in options.builds]
    sides = scenarios(builds[0])

    any_differ = False
    for scenario in sides if options.games else ():
        differing = differing_games(builds, scenario, options.games)
        any_differ |= bool(differing)
        print(f"{scenario}: {options.games - len(differing)} of {options.games} saves the same", *differing[:3])

    for scenario, bot, games in TIMED if options.runs else ():
        seats = [bot] * sides[scenario]
        pairs = [[processor_seconds(build, scenario, seats, games) for build in builds] for _ in range(options.runs)]
        old, new = (statistics.median(times) for times in zip(*pairs, strict=True))
        print(f"{scenario}, {games} games of {bot}s: {old:.2f} s, then {new:.2f} s ({new / old:.0%})")
    return int(any_differ)


if __name__ == "__main__":
    sys.exit(main())
