"""Measures what the full campaign's rules are for, and prints those tables of docs/campaign-balance.md.

Usage: python3 scripts/full-campaign-balance.py target/release/michaelmas [--bot NAME] [--games N] [--only PART ...]
Exits with 1 if a game fails or a figure misses its mark.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

Report = dict[str, Any]

PARTS = ("war", "court", "winners", "counts", "tricks", "scenarios")
TASKS = ("crown", "wealth", "army", "allies", "fortresses")
TRICKS = ("pacifist", "recluse", "summer-soldier", "hoarder", "castle-taker", "suitor", "condottiere")
OTHER_SCENARIOS = {"interregnum-4": 4, "interregnum-3": 3, "konradin": 2, "thuringian-war": 2, "pay-day": 2}
COUNTS = (
    "defence/reserves",
    "defence/interceptions",
    "defence/reliefs",
    "defence/sallies",
    "defence/terms",
    "defence/armies-sheltered",
    "defence/armies-helping",
    "defence/works",
    "war/feuds",
    "war/cities-relieved",
    "war/seats-taken",
    "war/captives-traded",
    "war/foreign-service",
    "war/tolls-paid",
    "war/tolls-saved",
    "bargains/offers",
    "bargains/truces",
    "bargains/leagues",
    "bargains/captives",
    "bargains/fiefs",
    "bargains/faith-broken",
    "court/matches",
    "court/cards-played",
    "court/allies-lost-by-death",
    "raised/knights",
    "raised/pikemen",
    "raised/missile",
    "raised/specialists",
)


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = (" | ".join(str(cell) for cell in row) for row in (heads, ["---"] * len(heads), *rows))
    print("".join(f"| {line} |\n" for line in lines), flush=True)


def figure(report: Report, name: str, part: str = "total") -> float:
    return float(report["figures"].get(name, {}).get(part, 0))


def of_houses(report: Report, group: str, part: str = "total") -> float:
    """A figure that each house has, summed over the houses."""
    return sum(figure(report, f"{group}/{house}", part) for house in report["wins"])


def ratio(report: Report, part: str, whole: str) -> float:
    return figure(report, part) / max(figure(report, whole), 1)


def questions_a_year(report: Report) -> float:
    return 12 * ratio(report, "calendar/questions", "length") / len(report["wins"])


class Judge:
    """Runs batches, and keeps count of the figures that miss their marks."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.misses = 0

    def sim(self, scenario: str, seats: Sequence[str], games: int, *flags: str) -> Report:
        batch = [f"--games={games}", f"--seed={self.options.seed}", f"--threads={self.options.threads}"]
        command = [self.options.binary, "sim", scenario, "--json", f"--seats={','.join(seats)}", *batch, *flags]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        report: Report = json.loads(done.stdout or sys.exit(done.stderr))
        self.misses += report["failed"]
        return report

    @cached_property
    def main(self) -> Report:
        return self.sim(self.options.scenario, [self.options.bot] * 5, self.options.games, "--option=full")

    def judged(self, value: float, form: str, least: float = 0, most: float = float("inf")) -> str:
        """In bold if it misses its mark."""
        is_good = least <= value <= most
        self.misses += not is_good
        return format(value, form) if is_good else f"**{value:{form}}**"

    def war(self) -> None:
        report, judged = self.main, self.judged
        games, seats = report["games"], report["games"] * len(report["wins"])
        # Questions are many to a game, so a tenth of the games gives them closely.
        basic = questions_a_year(self.sim(self.options.scenario, [self.options.bot] * 5, max(games // 10, 1)))
        questions = questions_a_year(report)
        fallen = figure(report, "war/fortresses-taken") + figure(report, "war/fortresses-submitted")
        poorer, richer = (figure(report, f"money/houses-ending-{it}") for it in ("poorer", "richer"))
        even = ratio(report, "war/even-battles", "war/battles-between-houses")
        opposed = ratio(report, "defence/sieges-opposed", "defence/sieges-of-houses")
        successes = max(value for value, _ in report["figures"]["war/most-successes-at-a-fortress"]["counts"])
        years = [year for year in range(1, 7) if figure(report, f"money/income-{year}")]
        peaceful = 1 - of_houses(report, "battles", "games") / seats
        wages = (ratio(report, f"money/autumn-wages-{year}", f"money/income-{year}") for year in years)
        rows = [
            ["Battles a seat", "5 or more", judged(of_houses(report, "battles") / seats, ".1f", 5)],
            ["Against houses", "3 or more", judged(of_houses(report, "battles-with-houses") / seats, ".1f", 3)],
            ["Seats with none", "5% at most", judged(peaceful, ".1%", 0, 0.05)],
            ["Battles of houses within 3:2, with 8 bases a side", "40% or more", judged(even, ".0%", 0.4)],
            ["Sieges of a house's town or more, with a relief or sally", "25% or more", judged(opposed, ".0%", 0.25)],
            ["Fortresses that fall or submit in a game", "50 at most", judged(fallen / games, ".1f", 0, 50)],
            ["Most successes at one fortress in a year", "2 at most", judged(successes, ".0f", 0, 2)],
            ["Autumn wages against income, by year", "25% or more", ", ".join(judged(it, ".0%", 0.25) for it in wages)],
            ["Houses not seeking wealth that end poorer", "Over half", judged(poorer / (poorer + richer), ".0%", 0.5)],
            ["Games with an election", "80%", judged(figure(report, "court/elections", "games") / games, ".0%", 0.8)],
            ["Median months", "48 or more", judged(figure(report, "length", "median"), ".0f", 48)],
            ["Questions a seat a year", f"The basic game's {basic:.1f}", judged(questions, ".1f", 0, basic)],
        ]
        print_table(["Figure", "Aim", f"`{self.options.bot}`"], rows)

    def court(self) -> None:
        report, judged = self.main, self.judged
        cards = [name.split("/")[1] for name in report["figures"] if name.startswith("card-drawn/")]
        wins = [ratio(report, f"card-drawn-by-winner/{card}", f"card-drawn/{card}") for card in cards]
        played = sum(figure(report, f"card-played/{card}") > 0 for card in cards)
        offers = max(value for value, _ in report["figures"]["bargains/most-offers-to-a-seat-in-a-year"]["counts"])
        on_leader = ratio(report, "last-year/attacks-on-the-leader", "last-year/attacks")
        recovered = ratio(report, "recovery/wins", "recovery/poorest-after-two-years")
        rows = [
            ["Bargains in the median game", "5 or more", judged(figure(report, "bargains/struck", "median"), ".0f", 5)],
            ["Most offers to one seat in a year", "3 at most", judged(offers, ".0f", 0, 3)],
            ["Last year's attacks that fall on the house nearest to a task", "40%", judged(on_leader, ".0%", 0.4)],
            ["Wins of the house with least income after two years", "10%", judged(recovered, ".1%", 0.1)],
            ["Cards that were played", f"All {len(cards)}", judged(played, ".0f", len(cards))],
            ["Wins with the best card, less with the worst", "Under 10%", judged(max(wins) - min(wins), ".1%", 0, 0.1)],
        ]
        print_table(["Figure", "Aim", f"`{self.options.bot}`"], rows)

    def winners(self) -> None:
        report = self.main
        wins = {**report["wins"], **{task: figure(report, f"won-by-task/{task}") for task in TASKS}}
        shares = [self.judged(count / report["games"], ".0%", 0.12, 0.28) for count in wins.values()]
        print_table(["Wins (12-28%)", *wins], [[f"`{self.options.bot}`", *shares]])

    def counts(self) -> None:
        rows = [[f"`{name}`", f"{figure(self.main, name, 'mean'):,.1f}"] for name in COUNTS]
        print_table(["In one game", "Mean"], rows)

    def tricks(self) -> None:
        rows, houses = [], list(self.main["wins"])
        for trick in TRICKS:
            wins = dealt = dealt_and_won = 0.0
            for house in houses:
                seats = [trick if seat == house else self.options.bot for seat in houses]
                report = self.sim(self.options.scenario, seats, self.options.trick_games, "--option=full")
                wins += report["wins"][house]
                dealt += figure(report, f"dealt-allies/{house}")
                dealt_and_won += figure(report, f"won-when-dealt-allies/{house}")
            most = 0.15 if trick == "recluse" else 0.12
            share = self.judged(wins / self.options.trick_games / len(houses), ".1%", 0, most)
            with_allies = self.judged(dealt_and_won / max(dealt, 1), ".0%", 0, 0.3 if trick == "suitor" else 1)
            rows.append([f"`{trick}`", share, f"{with_allies} of {dealt:.0f}"])
        print_table(["One seat of five", "Wins (under 12%; the recluse 15%)", "When dealt the allies task"], rows)

    def scenarios(self) -> None:
        rows = []
        for scenario, seats in OTHER_SCENARIOS.items():
            report = self.sim(scenario, [self.options.bot] * seats, self.options.games, "--option=full")
            decided, even = sum(report["wins"].values()), 1 / seats
            shares = (
                f"{house} {self.judged(wins / decided, '.0%', even - 0.08, even + 0.08)}"
                for house, wins in report["wins"].items()
            )
            battles = of_houses(report, "battles") / report["games"] / seats
            rows.append([f"`{scenario}`", ", ".join(shares), f"{battles:.1f}"])
        print_table(["Scenario", "Wins (within 8 points of even)", "Battles a seat"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the michaelmas command")
    parser.add_argument("--scenario", default="interregnum", help="a five-house scenario, by name or path")
    parser.add_argument("--bot", default="captain", help="in every seat")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--trick-games", type=int, default=200, help="for each trick in each seat")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    judge = Judge(parser.parse_args())
    for part in judge.options.only:
        getattr(judge, part)()
    sys.exit(judge.misses > 0)


if __name__ == "__main__":
    main()
