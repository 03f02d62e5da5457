"""Measures what the full battle game's rules are for, and prints those tables of docs/battle-balance.md.

Usage: python3 scripts/full-battle-balance.py target/release/michaelmas [--games N] [--only PART ...]
Exits with 1 if a game fails or a figure misses its mark.
"""

import argparse
import itertools
import json
import re
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

Report = dict[str, Any]

PARTS = ("sizes", "odds", "habits", "hastings", "rules")
SIZES = {"smallest": "least", "usual": "usual", "largest": "most"}
BASES = re.compile(r"bases = \{ least = (?P<least>\d), usual = (?P<usual>\d), most = (?P<most>\d) \}")
POINTS_A_LEADER = 400
CAUSES = ("flank", "few", "friend", "general")
EQUALS = ("4 Thegns", "4 Housecarls", "6 Greater Fyrd", "3 Norman Knights", "3 Knights", "5 Pikemen")


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = (" | ".join(str(cell) for cell in row) for row in (heads, ["---"] * len(heads), *rows))
    print("".join(f"| {line} |\n" for line in lines), flush=True)


def with_number(rules: str, setting: str) -> str:
    """A rules file with one number changed, as in `shock.flank=9`."""
    name, value = setting.split("=")
    table, key = name.split(".")
    changed, count = re.subn(rf"(?ms)(^\[{table}\].*?^{key} = )[\d.]+", rf"\g<1>{value}", rules, count=1)
    return changed if count else sys.exit(f"the rules have no number {name}")


class Judge:
    """Runs batches of the full game, and keeps count of the figures that miss their marks."""

    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.misses = 0

    def run(self, *arguments: str) -> str:
        command = [self.options.binary, *arguments]
        done = subprocess.run(command, input="", capture_output=True, text=True, check=False)
        return done.stdout or sys.exit(done.stderr)

    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text, encoding="utf-8")
        return str(self.folder / name)

    def rules_file(self, *settings: str) -> str:
        rules = self.run("export", "battle")
        for setting in (*self.options.set, *settings):
            rules = with_number(rules, setting)
        return self.write("rules.toml", rules)

    def sim(self, scenario: str, *flags: str, settings: Sequence[str] = ()) -> Report:
        if settings or self.options.set:
            self.rules_file(*settings)
            scenario = self.write("scenario.toml", 'rules = "rules.toml"\n' + self.run("export", scenario))
        batch = [f"--games={self.options.games}", f"--seed={self.options.seed}", f"--threads={self.options.threads}"]
        report: Report = json.loads(self.run("sim", scenario, "--option=full", "--json", *batch, *flags))
        self.misses += report["failed"]
        return report

    def mean(self, report: Report, figure: str) -> float:
        return float(report["figures"][figure]["total"] / self.options.games)

    def score(self, report: Report, seat: int) -> float:
        """A draw is half a win."""
        return float((report["seats"][seat]["wins"] + report["draws"] / 2) / self.options.games)

    def judged(self, text: str, is_good: bool) -> str:
        """In bold if it misses its mark."""
        self.misses += not is_good
        return text if is_good else f"**{text}**"

    def percent(self, share: float, least: float = 0, most: float = 100) -> str:
        return self.judged(f"{share:.0%}", least <= 100 * share <= most)

    def picked_bases(self, army: str, size: str) -> Counter[str]:
        """The bases of each type in the force that the game picks, if units of this size are the usual ones."""
        usual = rf"bases = {{ least = \g<least>, usual = \g<{SIZES[size]}>, most = \g<most> }}"
        army_list = self.write("list.toml", BASES.sub(usual, self.run("export", army)))
        flags = [f"--armies={army_list},{army}", f"--points={self.options.points}", "--seats=human,human"]
        units = json.loads(self.run("play", "pitched-battle", "--json", *flags))["view"]["units"]
        own = (unit for unit in units if unit["side"] == units[0]["side"])
        return Counter(unit["kind"] for unit in own for _ in range(unit["bases"]))

    def roster(self, army: str, bases: Counter[str], size: str) -> str:
        """Those bases, parted evenly among units as near that size as the list allows."""
        rows = ["army,unit,bases", f"{army},Noble,{1 + self.options.points // POINTS_A_LEADER}"]
        for kind in tomllib.loads(self.run("export", army))["units"]:
            if total := bases[kind["name"]]:
                wanted = kind["bases"][SIZES[size]]
                units = max(1, min(total // kind["bases"]["least"], (2 * total + wanted) // (2 * wanted)))
                rows += [f"{army},{kind['name']},{total // units + (place < total % units)}" for place in range(units)]
        return self.write(f"{size}.csv", "\n".join(rows))

    def size_scores(self, army: str) -> Iterable[float]:
        """Both sides have the same bases, so that only the size of their units differs."""
        for smaller, larger in itertools.combinations(SIZES, 2):
            bases = self.picked_bases(army, larger)
            rosters = ",".join(self.roster(army, bases, size) for size in (smaller, larger))
            yield self.score(self.sim("pitched-battle", f"--rosters={rosters}"), 0)

    def sizes(self) -> None:
        armies = self.options.armies or [army["id"] for army in json.loads(self.run("list", "--json"))["armies"]]
        rows = [[army, *(self.percent(score, 42, 58) for score in self.size_scores(army))] for army in armies]
        heads = [f"{one} against {other}".capitalize() for one, other in itertools.combinations(SIZES, 2)]
        print_table(["List", *heads], rows)

    def fight(self, first: str, second: str) -> Report:
        rules = f"--rules={self.rules_file()}"
        odds: Report = json.loads(self.run("odds", "fight", first, second, "--option=full", rules, "--json"))
        return odds

    def odds(self) -> None:
        rows = []
        for bases in range(2, 6):
            faces = (f"{bases} Knights, charged{face}" for face in ("", ", flank"))
            front, flank = (self.fight(it, f"{bases} Pikemen, braced")["sides"][0]["wins"]["value"] for it in faces)
            rows.append([bases, self.percent(1 - front, least=50), self.percent(flank, least=50)])
        print_table(["Bases a side", "Pikes win or draw from the front", "Pikes lose from the flank"], rows)

        def breaks(unit: str, face: str, backed: str) -> float:
            odds = self.fight(f"{unit}, charged{face}", unit + backed)
            return float(odds["sides"][1]["units"][0]["breaks"]["value"])

        rows = []
        for unit in EQUALS:
            cells: list[object] = [unit]
            for backed in ("", ", backed"):
                front, flank = (breaks(unit, face, backed) for face in ("", ", flank"))
                cells += [f"{front:.0%}", self.judged(f"{flank:.0%}", flank >= 2 * front)]
            rows.append(cells)
        print_table(["Each side", "Breaks: front", "Flank", "Backed: front", "Flank"], rows)

    def habits(self) -> None:
        rows = []
        for bot in ("flank-blind", "loner"):
            reports = (self.sim(it, f"--seats={bot},captain", "--swap") for it in ("mirror", "pitched-battle"))
            rows.append([f"`{bot}`", *(self.percent(self.score(report, 0), most=40) for report in reports)])
        print_table(["Against the captain", "`mirror`", "`pitched-battle`"], rows)

    def hastings(self) -> None:
        holds, comes_down = (self.sim("hastings", f"--seats=captain,{bot}") for bot in ("captain", "hothead"))
        scores = [self.score(report, 1) for report in (holds, comes_down)]
        lured = self.percent(self.mean(holds, "play/lured-off-a-hill"), least=50)
        row = [self.judged(f"{scores[0]:.0%}", scores[0] > scores[1]), f"{scores[1]:.0%}", lured]
        print_table(["The English hold the ridge", "They come down", "A feigned flight draws someone off it"], [row])

    def rules(self) -> None:
        """What changes when a rule's numbers make nothing of it."""
        mirror, hastings = (self.sim(scenario) for scenario in ("mirror", "hastings"))
        counts = ([f"{self.mean(it, f'shock/broken-by-{cause}'):.2f}" for cause in CAUSES] for it in (mirror, hastings))
        rows = [[name, *each] for name, each in zip(("`mirror`", "`hastings`"), counts, strict=True)]
        print_table(["Units broken a game by", *CAUSES], rows)
        rows = []
        for rule, setting, figure in (
            ("Pinning", "pinning.depth=0", "play/flank-charges"),
            ("Hills", "hills.sight=72", "play/shots"),
        ):
            without = self.sim("mirror", settings=[setting])
            rows.append([rule, f"`{figure}`", *(f"{self.mean(it, figure):.2f}" for it in (mirror, without))])
        print_table(["Rule", "In a game of `mirror`", "With it", "Without"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the michaelmas command")
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--points", type=int, default=500, help="the size of the forces whose units are compared")
    parser.add_argument("--armies", nargs="+", metavar="ID", help="the lists whose units are compared")
    parser.add_argument("--set", nargs="+", default=[], metavar="TABLE.KEY=N", help="other numbers for the rules")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    with tempfile.TemporaryDirectory() as folder:
        judge = Judge(parser.parse_args(), Path(folder))
        for part in judge.options.only:
            getattr(judge, part)()
    sys.exit(judge.misses > 0)


if __name__ == "__main__":
    main()
