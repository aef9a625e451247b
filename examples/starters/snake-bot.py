"""A Snake bot for Parlor. It heads for the food, and looks only one step ahead.

Measure it:  parlor arena snake --size 12x10 --exec "python3 snake-bot.py" --record games
Watch it:    parlor replay FILE, for any file in the folder games
Beat this:   parlor arena snake --size 12x10 --bot autopilot

To make it better, change choose():
- Count the cells that each step leaves within reach, and keep out of small pockets.
- To fill the map, always keep a way back to your tail.
"""

import json
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose(view):
    # view["head"], view["food"]  points such as {"x": 3, "y": 1}; y counts downward
    # view["body"]                the whole snake, from head to tail
    # view["map"][y][x]           "#" for a wall
    # A move is "up", "down", "left" or "right", but never straight back.
    head, food = view["head"], view["food"]
    body = [(part["x"], part["y"]) for part in view["body"][:-1]]  # The tail moves away.
    best, least = view["heading"], float("inf")
    for move, (across, down) in STEPS.items():
        x, y = (head["x"] + across) % view["width"], (head["y"] + down) % view["height"]
        distance = abs(x - food["x"]) + abs(y - food["y"])
        if view["map"][y][x] != "#" and (x, y) not in body and distance < least:
            best, least = move, distance
    return best


# The referee sends one line of JSON at a time, and wants one line back for each turn.
# So print nothing else. To see what your bot is thinking, use print(..., file=sys.stderr),
# or add a "note" to the reply: the replay shows both, move by move.
sys.stdin.reconfigure(encoding="utf-8")
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        # Without flush, the reply would wait in a buffer and the referee would give up.
        print(json.dumps({"move": choose(message["view"])}), flush=True)
