"""A Battleship bot: it fires where the ships afloat have the most ways to lie.

parlor arena battleship --exec "python3 examples/battleship-bot.py"
"""

import json
import sys
from collections import Counter

UNTRIED, HIT = ".", "x"
LENGTHS = {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}
HIT_BONUS = 20  # A place that explains a hit is far likelier than one that does not.


def places(length, width, height):
    """Every way that a ship can lie, as a list of (row, column)."""
    for row in range(height):
        for column in range(width):
            if column + length <= width:
                yield [(row, column + part) for part in range(length)]
            if row + length <= height:
                yield [(row + part, column) for part in range(length)]


def wrecked_cells(view):
    """A guess at where the sunk ships lay. It can be wrong when ships touch: can you do better?"""
    rules, sea = view["rules"], view["enemy"]
    hits, wrecked = set(), set()
    for shot in sea["shots"]:
        cell = (shot["row"], shot["column"])
        if shot["result"] != "miss":
            hits.add(cell)
        if shot["result"] == "sunk":
            length = LENGTHS.get(shot["ship"].split()[0], 1)
            ways = places(length, rules["width"], rules["height"])
            wreck = next((way for way in ways if cell in way and hits.issuperset(way)), [cell])
            wrecked.update(wreck)
            hits.difference_update(wreck)
    return wrecked


def choose(view):
    if view["phase"] == "placing":
        return "auto"
    rules, grid = view["rules"], view["enemy"]["grid"]
    wrecked = wrecked_cells(view)
    scores = Counter()
    for ship in view["enemy"]["afloat"]:
        for way in places(ship["length"], rules["width"], rules["height"]):
            marks = [grid[row][column] for row, column in way]
            if set(marks) <= {UNTRIED, HIT} and wrecked.isdisjoint(way):
                for cell in way:
                    scores[cell] += HIT_BONUS ** marks.count(HIT)
    untried = [
        (row, column)
        for row, marks in enumerate(grid)
        for column, mark in enumerate(marks)
        if mark == UNTRIED
    ]
    best = sorted(untried, key=lambda cell: -scores[cell])[: view["shotsDue"]]
    return ",".join(f"{chr(ord('A') + row)}{column + 1}" for row, column in best)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        # Without flush, the reply would wait in a buffer and the referee would give up.
        print(json.dumps({"move": choose(message["view"])}), flush=True)
