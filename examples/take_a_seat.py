#!/usr/bin/env python3
"""Take a seat through `michaelmas play --json`, and play a battle against the captain.

Usage: take_a_seat.py [PATH_TO_MICHAELMAS]
"""

import json
import subprocess
import sys

# The first verb in this list that is on offer is the one given.
LIKING: list[str] = ["charge", "shoot", "advance", "activate", "end", "pass"]


def choose(legal: list[str]) -> str:
    liked = (order for verb in LIKING for order in legal if order.split()[0] == verb)
    return next(liked, legal[0])


def main() -> int:
    program = sys.argv[1] if len(sys.argv) > 1 else "michaelmas"
    command = [program, "play", "example-turn", "--seats", "human,captain", "--seed", "1066", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        assert game.stdin and game.stdout
        for line in game.stdout:
            reply = json.loads(line)
            for event in reply["events"]:
                print(event["text"])
            if reply["error"]:
                print("Refused:", reply["error"]["message"], file=sys.stderr)
                return 1
            if reply["awaiting"] is None:
                return 0
            print(choose(reply["legal"]), file=game.stdin, flush=True)
    return 1


if __name__ == "__main__":
    sys.exit(main())
