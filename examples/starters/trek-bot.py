"""A Trek bot for Parlor. It wanders the galaxy, and fires phasers at whatever it meets.

Measure it:  parlor arena trek --exec "python3 trek-bot.py" --record games
Watch it:    parlor replay FILE, for any file in the folder games
Beat this:   parlor arena trek --bot autopilot

To make it better, change choose():
- Send "long" to chart the quadrants around you, and make for those with Klingons.
- Dock beside a base when energy runs low, and aim torpedoes, which cost none.
"""

import json
import sys


def choose(view):
    # view["ship"]   its "energy", "torpedoes", "quadrant", "sector" and "damage"
    # view["here"]   the "klingons", "stars" and "base" of this quadrant, once it is "scanned"
    # view["chart"]  by row and column: 100 x Klingons + 10 x bases + stars, or None
    # A move is "scan", "long", "phasers ENERGY", "torpedo COURSE" or "warp COURSE SECTORS".
    # Course 0 is north and 90 is east, and a quadrant is 8 sectors wide.
    ship, here = view["ship"], view["here"]
    if not here["scanned"] and not ship["damage"]["shortRangeSensor"]:
        return "scan"
    if here["klingons"] and ship["energy"] > 1000 and not ship["damage"]["phasers"]:
        return "phasers 700"
    if "rank" in view and ship["energy"] < 20:
        return "rest 1"  # With --rank, a warp that the ship cannot pay for is illegal.
    row, column = ship["quadrant"]["row"], ship["quadrant"]["column"]
    has_room = {0: row > 1, 90: column < 8, 180: row < 8, 270: column > 1}
    courses = [course for course in has_room if has_room[course]]
    course = courses[int(view["daysLeft"] ** 0.5 * 1000) % len(courses)]  # Any of them.
    can_go_far = ship["energy"] > 100 and not ship["damage"]["warpEngine"]
    return f"warp {course} {8 if can_go_far else 1}"


# The referee sends one line of JSON at a time, and wants one line back for each turn.
# So print nothing else. To see what your bot is thinking, use print(..., file=sys.stderr),
# or add a "note" to the reply: the replay shows both, move by move.
sys.stdin.reconfigure(encoding="utf-8")
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        # Without flush, the reply would wait in a buffer and the referee would give up.
        print(json.dumps({"move": choose(message["view"])}), flush=True)
