"""A Hangman bot for Parlor. It guesses the commonest English letters in turn.

Measure it:  parlor arena hangman --exec "python3 hangman-bot.py" --record games
Watch it:    parlor replay FILE, for any file in the folder games
Beat this:   parlor arena hangman --bot greedy

To make it better, change choose():
- "hello" comes once, first. Its briefing["words"] is every word that may be played.
- Keep only the words that fit the pattern, and guess the letter that most of them have.
"""

import json
import sys

LETTERS = "esiarntolcdupmghbyfvkwzxjq"


def choose(view):
    # view["pattern"]      the word so far, such as "h_ll_"
    # view["guessed"]      every letter tried; view["wrong"] has those that missed
    # view["chancesLeft"]  how many more may miss
    # A move is one letter of view["alphabet"].
    for letter in LETTERS + view["alphabet"]:
        if letter in view["alphabet"] and letter not in view["guessed"]:
            return letter


# The referee sends one line of JSON at a time, and wants one line back for each turn.
# So print nothing else. To see what your bot is thinking, use print(..., file=sys.stderr),
# or add a "note" to the reply: the replay shows both, move by move.
sys.stdin.reconfigure(encoding="utf-8")
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        # Without flush, the reply would wait in a buffer and the referee would give up.
        print(json.dumps({"move": choose(message["view"])}), flush=True)
