# A Snakepit bot on Parlor's own protocol: one line of JSON in, one line out. Here y counts downward.
#
#   parlor snakepit --vs "exec:python3 examples/snakepit-bot.py"
#   parlor arena snakepit --exec "python3 examples/snakepit-bot.py" --against random
#
# It keeps clear of longer heads and goes for food, but it never notices that it is entering a pocket.

import json
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def cell(point):
    return point["x"], point["y"]


def open_neighbours(view, start):
    """The cell that each move leads to, leaving out walls and edges."""
    width, height = view["width"], view["height"]
    found = {}
    for move, (dx, dy) in STEPS.items():
        x, y = start[0] + dx, start[1] + dy
        if view["wrap"]:
            x, y = x % width, y % height
        if 0 <= x < width and 0 <= y < height and view["map"][y][x] != "#":
            found[move] = (x, y)
    return found


def choose(view):
    me = view["snakes"][view["you"]]
    snakes = [snake for snake in view["snakes"] if snake["out"] is None]
    # A tail moves on as its head does, so its cell counts as free.
    bodies = {cell(point) for snake in snakes for point in snake["body"][:-1]}
    threats = [snake for snake in snakes if snake is not me and len(snake["body"]) >= len(me["body"])]
    risky = {to for snake in threats for to in open_neighbours(view, cell(snake["body"][0])).values()}
    options = open_neighbours(view, cell(me["body"][0]))

    def cost(move):
        x, y = options[move]
        to_food = min((abs(x - food["x"]) + abs(y - food["y"]) for food in view["food"]), default=0)
        return (x, y) in bodies, (x, y) in risky, to_food

    return min(options, key=cost, default="up")


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(json.dumps({"move": choose(message["view"])}), flush=True)
