"""A Snakepit bot for Parlor. It heads for the nearest food, and looks only one step ahead.

Measure it:  parlor arena snakepit --exec "python3 snakepit-bot.py" --record games
Watch it:    parlor replay FILE, for any file in the folder games
Beat this:   parlor arena snakepit --bot hungry

To make it better, change choose():
- Keep away from the cells that the head of a longer snake can reach.
- Count the cells that each step leaves within reach, and keep out of small pockets.
"""

import json
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose(view):
    # view["snakes"]     each has a "body" (head first) and "health"; "out" is None while it is in
    # view["you"]        which of them you are
    # view["food"]       points such as {"x": 3, "y": 1}; y counts downward
    # view["map"][y][x]  "#" for a wall
    # A move is "up", "down", "left" or "right". All snakes move at once.
    width, height = view["width"], view["height"]
    head = view["snakes"][view["you"]]["body"][0]
    bodies = [
        (part["x"], part["y"])
        for snake in view["snakes"]
        if not snake["out"]
        for part in snake["body"][:-1]  # A tail moves away.
    ]
    best, least = "up", float("inf")
    for move, (across, down) in STEPS.items():
        x, y = head["x"] + across, head["y"] + down
        if view["wrap"]:
            x, y = x % width, y % height
        is_open = 0 <= x < width and 0 <= y < height and view["map"][y][x] != "#"
        distance = min((abs(x - f["x"]) + abs(y - f["y"]) for f in view["food"]), default=0)
        if is_open and (x, y) not in bodies and distance < least:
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
