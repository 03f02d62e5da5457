"""Runs the campaign's balance simulations, and prints the tables of docs/campaign-balance.md.

Usage: python3 scripts/campaign-balance.py target/release/michaelmas [--games N] [--only PART ...]
Exits with 1 if a game fails or a figure misses its mark.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

Report = dict[str, Any]

TASKS = ("crown", "wealth", "army", "allies", "fortresses")
TRICKS = ("hoarder", "castle-taker", "suitor", "condottiere")
OTHER_SCENARIOS = {"interregnum-4": 4, "interregnum-3": 3, "thuringian-war": 2, "pay-day": 2}
# What is counted, and the least that the median game must have. None of them may be missing from all games.
COUNTS = {
    "calendar/armies-raised": 0,
    "calendar/autumn-wages-paid": 1,
    "calendar/autumn-wages-escaped": 1,
    "war/field-battles": 3,
    "war/sieges": 0,
    "war/storms": 0,
    "war/feuds": 0,
    "war/foreign-service": 0,
    "war/plunder": 0,
    "court/marriages": 0,
    "court/matches": 0,
    "court/church-posts": 0,
    "court/elections": 0,
    "court/coronations": 0,
}


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)


def figure(report: Report, name: str, part: str = "total") -> Any:
    return report["figures"].get(name, {}).get(part, 0)


class Balance:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.misses = 0

    def sim(self, seats: Sequence[str], games: int, *flags: str, scenario: str | None = None) -> Report:
        options = self.options
        command = [options.binary, "sim", scenario or options.scenario, "--json", "--seats", ",".join(seats), *flags]
        command += ["--games", str(max(games, 1)), "--seed", str(options.seed), "--threads", str(options.threads)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if not done.stdout:
            sys.exit(done.stderr)
        report: Report = json.loads(done.stdout)
        for failure in report["failures"]:
            print(f"{' '.join(command)}: seed {failure['seed']}: {failure['fault']}", file=sys.stderr)
        self.misses += report["failed"]
        return report

    def marked(self, shown: object, is_met: bool) -> str:
        self.misses += not is_met
        return f"{shown}" if is_met else f"{shown} (missed)"

    def share(self, part: int, whole: int, least: float = 0, most: float = 1) -> str:
        share = part / max(whole, 1)
        return self.marked(f"{share:.1%}", least <= share <= most)

    @cached_property
    def captains(self) -> Report:
        return self.checked("captain")

    def checked(self, bot: str, *flags: str) -> Report:
        return self.sim([bot] * 5, self.options.games, f"--checked={self.options.check_every}", *flags)

    def winners(self) -> None:
        report = self.captains
        games, by_task = report["games"], report["endings"].get("task", 0)
        rows = []
        for house, wins in report["wins"].items():
            task_wins = figure(report, f"task-winner/{house}")
            rows.append([house, self.share(wins, games, 0.12, 0.3), self.share(task_wins, by_task, 0.12, 0.3)])
        table(["House (12-30%)", f"Of all {games:,} games", f"Of the {by_task:,} that a task decided"], rows)
        rows = [[task, self.share(figure(report, f"won-by-task/{task}"), by_task, 0.1, 0.35)] for task in TASKS]
        table(["Task (10-35%)", "Of the games that a task decided"], rows)
        months = figure(report, "length", "median")
        rows = [
            ["Won by a task", self.share(by_task, games, 0.5), "50%"],
            ["Median months", self.marked(months, months >= 48), "48"],
        ]
        table(["Games", "Figure", "At least"], rows)

    def counts(self) -> None:
        report, rows = self.captains, []
        for name, least in COUNTS.items():
            median, games = figure(report, name, "median"), figure(report, name, "games")
            label = name.split("/")[1].replace("-", " ").capitalize()
            some = self.share(games, report["games"], 1 / report["games"])
            rows.append([label, self.marked(median, median >= least), f"{figure(report, name, 'mean'):.1f}", some])
        table(["In one game", "Median", "Mean", "Games with any"], rows)

    def tricks(self) -> None:
        houses, games = self.captains["wins"], max(self.options.games // 25, 1)
        usual = {house: wins / self.captains["games"] for house, wins in houses.items()}
        rows = [["captain", *(f"{share:.1%}" for share in usual.values())]]
        for trick in TRICKS:
            cells = []
            for house in houses:
                seats = [trick if seat == house else "captain" for seat in houses]
                share = self.sim(seats, games)["wins"][house] / games
                cells.append(self.marked(f"{share:.1%}", share < usual[house]))
            rows.append([trick, *cells])
        table([f"Wins among captains ({games:,} games a cell)", *houses], rows)

    def strength(self) -> None:
        report = self.sim(["captain", *["random"] * 4], self.options.games // 10, "--swap")
        row = [report["games"], self.share(report["seats"][0]["wins"], report["games"], 0.8)]
        table(["Games, seats rotated", "One captain among four random (80%)"], [row])

    def checks(self) -> None:
        rows = []
        for bot in ("captain", "random"):
            for option in ([], ["--option", "winter-quarters"]):
                report = self.checked(bot, *option) if option or bot != "captain" else self.captains
                rows.append([bot, "yes" if option else "no", f"{report['games']:,}", report["failed"]])
        table(["Bots", "Winter quarters", "Games checked", "Failed"], rows)

    def scenarios(self) -> None:
        rows = []
        for scenario, seats in OTHER_SCENARIOS.items():
            report = self.sim(["captain"] * seats, self.options.games // 5, scenario=scenario)
            wins = ", ".join(f"{house} {self.share(wins, report['games'])}" for house, wins in report["wins"].items())
            medians = [figure(report, name, "median") for name in ("length", "war/field-battles")]
            rows.append([f"`{scenario}`", report["games"], wins, *medians])
        table(["Scenario", "Games", "Wins", "Median months", "Median field battles"], rows)


def main() -> int:
    parts: list[Callable[[Balance], None]]
    parts = [Balance.winners, Balance.counts, Balance.strength, Balance.tricks, Balance.checks, Balance.scenarios]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the michaelmas command")
    parser.add_argument("--scenario", default="interregnum", help="a five-house scenario, by name or path")
    parser.add_argument("--games", type=int, default=1000, help="in the main runs; the others take a share of it")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--check-every", type=int, default=1000, help="orders between the harness's slow checks")
    parser.add_argument("--only", nargs="+", choices=[part.__name__ for part in parts])
    options = parser.parse_args()
    if options.games < 10:
        parser.error("--games must be 10 or more")
    balance = Balance(options)
    for part in parts:
        if not options.only or part.__name__ in options.only:
            part(balance)
    return int(balance.misses > 0)


if __name__ == "__main__":
    sys.exit(main())
