#!/usr/bin/env python3
"""Times Michaelmas against icepool and OpenSpiel in one run.

    cargo build --release
    python3.12 scripts/peers.py target/release/michaelmas

The peers are installed from PyPI into a virtual environment under target/, made with the Python that runs this script.
Every first call is timed in a fresh process, without the time to start it or to import anything.
"""

from __future__ import annotations

import argparse
import json
import platform
import statistics
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

PEERS = ["icepool==2.2.*", "open_spiel==2.*"]
ENVIRONMENT = Path(__file__).resolve().parent.parent / "target" / f"peers-{platform.python_version()}"
CHESS_GAMES = 1000
MIRROR_GAMES = 2000

Result = dict[str, Any]


def icepool_strike() -> Result:
    """12d10 against d8, by icepool's own pairing of two pools."""
    import icepool

    started = time.perf_counter()
    contested = icepool.Die(range(2, 9))

    def wounds(counts: Sequence[int]) -> icepool.Die[int]:
        rolled_for, outright = counts
        return contested.pool(rolled_for).max_pair_drop("<=", icepool.d8.pool(rolled_for)).size() + outright

    kinds = icepool.d10.map(lambda score: icepool.Vector((int(2 <= score <= 8), int(score > 8))))
    strike = (12 @ kinds).map(wounds, star=False)
    chances = [strike.probability(count) for count in range(13)]
    return {"micros": (time.perf_counter() - started) * 1e6, "wounds": [str(chance) for chance in chances]}


def openspiel_chess() -> Result:
    """Random chess, with the game and both bots in C++."""
    import pyspiel

    game = pyspiel.load_game("chess")
    bots = [pyspiel.make_uniform_random_bot(player, player + 1) for player in range(2)]
    decisions = 0
    started = time.perf_counter()
    for seed in range(CHESS_GAMES):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        decisions += state.move_number()
    return {"decisions": decisions, "seconds": time.perf_counter() - started}


WORK: dict[str, Callable[[], Result]] = {"icepool": icepool_strike, "openspiel": openspiel_chess}


def install_peers() -> Path:
    """Gives the Python of an environment that holds the peers."""
    python = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *PEERS], check=True)
    return python


def runs(command: Sequence[str | Path], count: int) -> list[Result]:
    """The JSON that each of `count` fresh processes prints."""
    return [json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout) for _ in range(count)]


def median_micros(results: list[Result]) -> float:
    return float(statistics.median(result["micros"] for result in results))


def median_rate(results: list[Result]) -> float:
    return float(statistics.median(result["decisions"] / result["seconds"] for result in results))


def compare_odds(michaelmas: Path, python: Path, count: int) -> None:
    strike = [michaelmas, "odds", "strike", "--json"]
    ours = runs([*strike, "12d10", "--armour", "d8"], count)
    theirs = runs([python, __file__, "--peer", "icepool"], count)
    if list(map(Fraction, ours[0]["wounds"])) != list(map(Fraction, theirs[0]["wounds"])):
        sys.exit("Michaelmas and icepool disagree about 12d10 against d8")
    fast, slow = median_micros(ours), median_micros(theirs)
    print(f"12d10 against d8, first call: Michaelmas {fast:,.0f} µs, icepool {slow:,.0f} µs", end="")
    print(f" ({slow / fast:,.0f} times as long), with the same fractions")

    for die in ("d8", "d12"):
        command = [*strike, f"6{die}", "--armour", die]
        slowest = max(
            median_micros(runs([*command, f"--attack-rerolls={attack}", f"--armour-rerolls={armour}"], count))
            for attack, armour in [(6, 0), (0, 6), (1, 1), (3, 3), (6, 6)]
        )
        print(f"6{die} against {die}, first call, slowest of five mixes of re-rolls: {slowest / 1000:,.1f} ms")


def compare_play(michaelmas: Path, python: Path, count: int) -> None:
    sim = [michaelmas, "sim", "mirror", "--seats", "random,random", "--threads", "1", "--json"]
    ours = median_rate(runs([*sim, "--games", str(MIRROR_GAMES)], count))
    theirs = median_rate(runs([python, __file__, "--peer", "openspiel"], count))
    print(f"Random play, decisions a second: Michaelmas mirror {ours:,.0f}, OpenSpiel chess {theirs:,.0f}", end="")
    print(f" ({ours / theirs:.2f} times as many)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("michaelmas", nargs="?", type=Path, default=Path("target/release/michaelmas"))
    parser.add_argument("--runs", type=int, default=5, help="how many runs each median is taken over")
    parser.add_argument("--only", choices=["odds", "play"], help="make one of the two comparisons")
    parser.add_argument("--peer", choices=WORK, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.peer:
        print(json.dumps(WORK[args.peer]()))
        return
    if not args.michaelmas.is_file():
        parser.error(f"there is no {args.michaelmas}; build it with cargo build --release")
    if args.runs < 1:
        parser.error("--runs must be at least 1")

    python = install_peers()
    print(f"Python {platform.python_version()} on {platform.machine()}; medians of {args.runs} runs")
    if args.only != "play":
        compare_odds(args.michaelmas.resolve(), python, args.runs)
    if args.only != "odds":
        compare_play(args.michaelmas.resolve(), python, args.runs)


if __name__ == "__main__":
    main()
