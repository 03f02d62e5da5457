"""Runs the battle game's balance simulations, and prints the tables of docs/battle-balance.md.

Usage: python3 scripts/battle-balance.py target/release/michaelmas [--full] [--games N] [--only PART ...]
Exits with 1 if a game fails or a figure misses its mark.
"""

import argparse
import itertools
import json
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

Report = dict[str, Any]

ARMIES = ("normans", "anglo-saxons", "vikings", "franks", "bretons", "hungarians", "townsmen")
WITH_OWN_AIM = (
    "capture-the-leaders",
    "hold-the-hill",
    "burn-the-settlement",
    "force-the-crossing",
    "escape-the-ambush",
    "hastings",
    "stamford-bridge",
)
SCENARIOS = ("example-turn", "mirror", "pitched-battle", *WITH_OWN_AIM, "invasion")
FULL_GAME_ONLY = ("tagliacozzo", "marchfeld", "worringen")
ACTIONS = ("forced-march", "reform", "regroup", "support", "shieldwall", "feigned-flight")
PARTS = ("scenarios", "pairings", "one-type", "random")
POINTS_A_LEADER = 400
MOST_UNITS = 32


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = (" | ".join(str(cell) for cell in row) for row in (heads, ["---"] * len(heads), *rows))
    print("".join(f"| {line} |\n" for line in lines), flush=True)


def total(report: Report, figure: str) -> int:
    return int(report["figures"].get(figure, {}).get("total", 0))


def first_sides_share(report: Report) -> float:
    """Of the decided games."""
    first, second = report["wins"].values()
    return float(first / max(first + second, 1))


class Judge:
    """Runs batches, and keeps count of the figures that miss their marks."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.misses = 0
        self.battles = (*SCENARIOS, *FULL_GAME_ONLY) if options.full else SCENARIOS

    def run(self, *arguments: str) -> str:
        done = subprocess.run([self.options.binary, *arguments], capture_output=True, text=True, check=False)
        return done.stdout or sys.exit(done.stderr)

    def sim(self, scenario: str, games: int, *flags: str) -> Report:
        batch = [f"--games={games}", f"--seed={self.options.seed}", f"--threads={self.options.threads}"]
        batch += ["--option=full"] if self.options.full else []
        report: Report = json.loads(self.run("sim", scenario, "--json", *batch, *flags))
        self.misses += report["failed"]
        return report

    def checked(self) -> list[str]:
        return [f"--checked={self.options.checked}"] if self.options.checked else []

    def percent(self, share: float, least: float = 0, most: float = 100) -> str:
        """In bold if it misses its mark."""
        if least <= 100 * share <= most:
            return f"{share:.0%}"
        self.misses += 1
        return f"**{share:.0%}**"

    def scenarios(self) -> None:
        games, rows, actions = self.options.games, [], Counter[str]()
        for scenario in self.battles:
            report = self.sim(scenario, games, *self.checked())
            share, is_judged = first_sides_share(report), scenario != "example-turn"
            wins = self.percent(share, 35, 65) if is_judged else self.percent(share)
            drawn = self.percent(report["draws"] / games, most=15 if is_judged else 100)
            has_own_aim = scenario in WITH_OWN_AIM + FULL_GAME_ONLY
            by_aim = self.percent(report["endings"].get("aim", 0) / games, 100 / 3 if has_own_aim else 0)
            length = f"{total(report, 'length') / games:.1f} {report['length_unit']}"
            rows.append([f"`{scenario}`", next(iter(report["wins"])), wins, drawn, by_aim, length, report["failed"]])
            actions.update({action: total(report, f"actions/{action}") for action in ACTIONS})
            if scenario == "mirror":
                first = self.percent(total(report, "wins/moved-first") / max(games - report["draws"], 1), 42, 58)
        print_table(["Scenario", "First side", "It wins", "Drawn", "Decided by the aim", "Mean length", "Failed"], rows)
        print(f"In `mirror` the side that moves first wins {first}.\n")
        self.misses += sum(actions[action] == 0 for action in ACTIONS)
        print_table(["Strategic action", *ACTIONS], [["Times used", *(f"{actions[action]:,}" for action in ACTIONS)]])

    def pairings(self) -> None:
        rows = []
        for pair in itertools.combinations(self.options.armies, 2):
            armies = [f"--armies={','.join(pair)}", f"--seats={self.options.bot},{self.options.bot}"]
            flags = [[*armies, f"--points={points}"] for points in self.options.points]
            shares = [first_sides_share(self.sim("pitched-battle", self.options.games, *each)) for each in flags]
            rows.append([*pair, *(self.percent(share, 40, 60) for share in shares)])
        print_table(["Army", "Against", *(f"Wins at {points} points" for points in self.options.points)], rows)

    def one_type(self) -> None:
        armies = self.options.armies
        rows, points, games = [], self.options.points[0], -(-self.options.games // len(armies))
        with tempfile.TemporaryDirectory() as folder:
            roster = Path(folder, "roster.csv")
            for army in armies:
                army_list = tomllib.loads(self.run("export", army))
                shares = []
                for unit in army_list["units"]:
                    roster.write_text(one_type_roster(army, army_list["leaders"][0], unit, points), encoding="utf-8")
                    flags = [f"--rosters={roster}", f"--points={points}"]
                    reports = [self.sim("pitched-battle", games, f"--armies={army},{foe}", *flags) for foe in armies]
                    share = sum(map(first_sides_share, reports)) / len(reports)
                    shares.append(f"{unit['name']} {self.percent(share, most=60)}")
                rows.append([army, ", ".join(shares)])
        print_table(["List", "Wins of an army of one unit type"], rows)

    def random(self) -> None:
        games = self.options.games
        flags = ["--seats=random,random", *self.checked()]
        failed = sum(self.sim(name, games, *flags)["failed"] for name in self.battles)
        print(f"Between random bots, {failed} of {games * len(self.battles):,} games failed.")
        seats = self.sim("mirror", games, "--seats=captain,random", "--swap")["seats"]
        print(f"In `mirror` the captain wins {self.percent(seats[0]['wins'] / games, 95)} against random play.\n")


def one_type_roster(army: str, noble: dict[str, Any], unit: dict[str, Any], points: int) -> str:
    """The usual leaders, and all the other points in units of about the usual size, whatever the list's limits."""
    leaders = 1 + points // POINTS_A_LEADER
    bases = (points - leaders * noble["points"]) // unit["points"]
    units = min(-(-bases // unit["bases"]["usual"]), MOST_UNITS)
    sizes = [min(bases // units + (place < bases % units), 8) for place in range(units)]
    rows = [f"{army},{unit['name']},{size}" for size in sizes]
    return "\n".join(["army,unit,bases", *rows, f"{army},{noble['name']},{leaders}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the michaelmas command")
    parser.add_argument("--full", action="store_true", help="play the full game")
    parser.add_argument("--games", type=int, default=1000, help="for each scenario and each pairing")
    parser.add_argument("--bot", default="captain", help="on both sides of each pairing")
    parser.add_argument("--armies", nargs="+", default=ARMIES, metavar="ID", help="the lists to pair")
    parser.add_argument("--points", type=int, nargs="+", default=[500], help="the sizes of force to pair")
    parser.add_argument("--checked", type=int, default=200, metavar="N", help="as for sim; 0 checks nothing")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    judge = Judge(parser.parse_args())
    for part in judge.options.only:
        getattr(judge, part.replace("-", "_"))()
    sys.exit(judge.misses > 0)


if __name__ == "__main__":
    main()
