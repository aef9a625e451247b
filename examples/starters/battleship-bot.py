"""A Battleship bot for Parlor. It fires at the first cell that it has not tried.

Measure it:  parlor arena battleship --exec "python3 battleship-bot.py" --record games
Watch it:    parlor replay FILE, for any file in the folder games
Beat this:   parlor arena battleship --bot thoughtful

To make it better, change choose():
- After a hit, try the cells beside it.
- No ship is shorter than two, so hunt on every other cell.
"""

import json
import sys


def choose(view):
    # view["enemy"]["grid"][row][column]  "." untried, "o" a miss, "x" a hit
    # view["enemy"]["afloat"]             the ships still to sink, each with its "length"
    # view["shotsDue"]                    1, or more in a salvo game
    # A move is a cell, such as "B7", or several with commas between them.
    if view["phase"] == "placing":
        return "auto"  # In a duel you hide a fleet first. Or place it: "A1 h, C2 v, ..."
    untried = [
        chr(ord("A") + row) + str(column + 1)
        for row, marks in enumerate(view["enemy"]["grid"])
        for column, mark in enumerate(marks)
        if mark == "."
    ]
    return ",".join(untried[: view["shotsDue"]])


# The referee sends one line of JSON at a time, and wants one line back for each turn.
# So print nothing else. To see what your bot is thinking, use print(..., file=sys.stderr),
# or add a "note" to the reply: the replay shows both, move by move.
sys.stdin.reconfigure(encoding="utf-8")
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        # Without flush, the reply would wait in a buffer and the referee would give up.
        print(json.dumps({"move": choose(message["view"])}), flush=True)
