#!/usr/bin/env python3
"""Check that every throw and draw of a saved game follows from its seed, by docs/dice.md and without Michaelmas.

Usage: check_dice.py GAME.json
"""

import json
import struct
import sys
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

Json = dict[str, Any]

WORD = 2**32 - 1
COLUMNS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
DIAGONALS = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]


def stream(key: bytes, n: int) -> Iterator[int]:
    """The words of ChaCha8."""
    for block in count():
        start = struct.unpack("<16I", b"expand 32-byte k" + key + struct.pack("<2Q", block, n))
        x = list(start)
        for a, b, c, d in (COLUMNS + DIAGONALS) * 4:
            for total, term, mixed, turn in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
                x[total] = (x[total] + x[term]) & WORD
                bits = x[mixed] ^ x[total]
                x[mixed] = (bits << turn | bits >> (32 - turn)) & WORD
        yield from ((first + last) & WORD for first, last in zip(start, x, strict=True))


def below(words: Iterator[int], bound: int) -> int:
    return next(word for word in words if word < WORD - WORD % bound) % bound


def draw(words: Iterator[int], among: int, picks: int) -> list[int]:
    bag = list(range(among))
    for place in range(picks):
        other = place + below(words, among - place)
        bag[place], bag[other] = bag[other], bag[place]
    return bag[:picks]


def check(game: Json) -> int:
    """The number of throws and draws. Exits at the first that does not hold."""
    head, setup = game["head"], game["setup"]
    if head["partial"]:
        sys.exit("This is a seat's copy, made before the end and without the seed.")
    key, n = bytes.fromhex(head["seed"]), 0
    if sha256(key).hexdigest() != head["commitment"]:
        sys.exit("The seed does not match the commitment.")
    cards = len(setup.get("deck", [])) - len(setup.get("open", []))
    concealed, played = len(setup.get("intrigues", [])), 0
    for number, step in enumerate(game["steps"]):
        events, words = [event["type"] for event in step["events"]], stream(key, n)
        recorded: list[int] = []
        due: list[int] = []
        match step["cause"]:
            case {"stir": stir}:
                key = sha256(key + b"stir" + stir["randomness"].encode()).digest()
            case {"throw": {"typed": False, "die": die, "scores": recorded}}:
                due = [1 + below(words, int(die.removeprefix("d"))) for _ in recorded]
                n += 1
            case {"draw": {"picks": recorded}}:
                among = {
                    "lot-drawn": 2,
                    "task-dealt": len(setup.get("tasks", [])),
                    "order-drawn": len(recorded),
                    "field-laid-out": 65_535,
                    "opportunity-opened": cards,
                    "opportunity-lapsed": cards,
                    "intrigue-drawn": concealed,
                }
                due = draw(words, among[events[0]], len(recorded))
                n += 1
        if recorded != due:
            sys.exit(f"Step {number} does not hold: it records {recorded}, and the seed gives {due}.")
        cards += events.count("opportunity-lapsed") - events.count("opportunity-opened")
        concealed, played = concealed - events.count("intrigue-drawn"), played + events.count("intrigue-played")
        if concealed == 0 and "intrigue-drawn" in events:
            concealed, played = played, 0
    if n != game["latest"]["chances"]:
        sys.exit("A throw or a draw is missing.")
    return n


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    saved = json.loads(Path(sys.argv[1]).read_bytes())
    print(f"All {check(saved)} throws and draws follow from the seed of commitment {saved['head']['commitment']}.")
